// A fault in the words of the forms, in place of a file's paths.
import { valueAt } from "../../scenario/paths.ts";
import type { InputError, Path } from "../../sim/errors.ts";
import { capitalised, keyWords } from "../../sim/names.ts";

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

/** What one entry of each of a sheet's lists is called. */
const ENTRIES: Readonly<Record<string, string>> = { items: "item", powers: "power", priorities: "priority", abilities: "ability" };

/** An entry of a list goes by the name that the user gave it, or else by its number. */
function wordsFor(path: Path, from: number, file: object): string {
  const steps = path.map((key, at) => {
    if (at < from) return "";
    if (typeof key === "number") return at === from || typeof path[at - 1] === "number" ? String(key + 1) : "";
    const part = Object.hasOwn(PARTS, key) ? PARTS[key] : keyWords(key);
    const index = path[at + 1];
    if (typeof index !== "number") return part;
    const name = valueAt(file, [...path.slice(0, at + 2), "name"]);
    return typeof name === "string" ? name : `${ENTRIES[key] ?? part} ${index + 1}`;
  });
  return steps.filter(Boolean).join(", ");
}

/** Without the path that it begins with, or advice that only the command line could follow. */
export function bareMessage({ message, path }: InputError): string {
  return message.replace(`${path.join(".")}: `, "").replace(/; 'havenlab .*/, "");
}

/** A fault, with its place in words. `from` is how much of its path goes without saying, and `file` is what the path leads into. */
export function faultInWords(fault: InputError, from = 0, file: object = {}): string {
  const [place, message] = [wordsFor(fault.path, from, file), bareMessage(fault)];
  return capitalised(sentence(place === "" ? message : `${place}${/^(is|has|must) /.test(message) ? "" : ":"} ${message}`));
}
