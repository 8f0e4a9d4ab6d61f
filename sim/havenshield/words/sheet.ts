// A character in words.
import { listed, titleCase } from "../../names.ts";
import { ATTRIBUTES } from "../characters/attributes.ts";
import type { WrittenCharacter } from "../characters/entry.ts";

export function callingOf({ level = 1, race, secondRace, class: calling }: WrittenCharacter): string {
  const races = [race, secondRace].flatMap((id) => (id === undefined ? [] : [titleCase(id)]));
  return [`level ${level}`, races.join("/"), titleCase(calling ?? "character")].filter((part) => part !== "").join(" ");
}

/** Primary Attributes are starred. */
export function attributeLine({ attributes = {}, primary = [] }: WrittenCharacter): string {
  return ATTRIBUTES.flatMap((name) =>
    attributes[name] === undefined ? [] : [`${name.toUpperCase()} ${attributes[name]}${primary.includes(name) ? "*" : ""}`],
  ).join(", ");
}

export function gearLine({ weapon, backup = "none", armor, shield, items = [] }: WrittenCharacter): string {
  const gear = [
    weapon,
    backup === "none" ? undefined : `a spare ${backup}`,
    armor === "none" ? "no armour" : armor,
    shield === undefined || shield === "none" ? undefined : `${shield} shield`,
    ...items,
  ];
  return listed(gear.filter((item) => item !== undefined));
}

/** Only what the entry gives. */
export function sheetLine(entry: WrittenCharacter): string {
  return [callingOf(entry), attributeLine(entry), gearLine(entry), entry.rank === "back" ? "back rank" : ""]
    .filter((part) => part !== "")
    .join("; ");
}
