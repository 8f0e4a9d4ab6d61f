// A fault in the words of the forms, in place of a file's paths.
import type { InputError, Path } from "../../sim/errors.ts";
import { capitalised } from "../../sim/names.ts";

export function sentence(text: string): string {
  return /[.?!]$/.test(text) ? text : `${text}.`;
}

const PARTS: Readonly<Record<string, string>> = {
  party: "character",
  foes: "foe",
  allies: "ally",
  encounters: "encounter",
  bestiary: "homebrew monster",
  hazards: "hazard",
  arrives: "arrival",
  turnBack: "turning back",
  backup: "second weapon",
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

/** Without the path that it begins with, or advice that only the command line could follow. */
export function bareMessage({ message, path }: InputError): string {
  return message.replace(`${path.join(".")}: `, "").replace(/; 'havenlab .*/, "");
}

/** A fault, with its place in words. `from` is how much of its path goes without saying. */
export function faultInWords(fault: InputError, from = 0): string {
  const [place, message] = [wordsFor(fault.path.slice(from)), bareMessage(fault)];
  return capitalised(sentence(place === "" ? message : `${place}${/^(is|has|must) /.test(message) ? "" : ":"} ${message}`));
}
