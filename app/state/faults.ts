// A scenario's fault, placed as the builder shows things.
import type { Path } from "../../sim/errors.ts";
import { capitalised } from "../../sim/names.ts";
import { encounterAt, file, opened, type Side } from "./desk.ts";
import { sentence } from "./notices.ts";

const PARTS: Readonly<Record<string, string>> = {
  party: "character",
  foes: "foe",
  allies: "ally",
  encounters: "encounter",
  bestiary: "homebrew monster",
  start: "the fight in progress",
};

function wordsFor(path: Path): string {
  return path
    .map((key) =>
      typeof key === "number" ? ` ${key + 1}` : `, ${Object.hasOwn(PARTS, key) ? PARTS[key] : key.replace(/[A-Z]/g, " $&").toLowerCase()}`,
    )
    .join("")
    .slice(2);
}

/** What is wrong at or under `path`, if anything is. */
export function faultUnder(path: Path): string | undefined {
  const { fault } = opened.value;
  if (fault === undefined || !path.every((key, index) => fault.path[index] === key)) return undefined;
  const place = wordsFor(fault.path.slice(path.length));
  const message = fault.message.replace(`${fault.path.join(".")}: `, "");
  return capitalised(sentence(place === "" ? message : `${place}${message.startsWith("is ") ? "" : ":"} ${message}`));
}

export function pathOf(side: Side): Path {
  return side === "foes" && file.value.encounters !== undefined ? ["encounters", encounterAt.value, "foes"] : [side];
}
