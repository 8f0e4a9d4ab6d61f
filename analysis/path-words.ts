// A path of `--vary`, as a reader would say it: "Goblin count" for `foes.0.count`.
import { placesOf } from "../scenario/complete-path.ts";
import { parsePath, valueAt } from "../scenario/paths.ts";
import { attempt, type Path } from "../sim/errors.ts";
import { capitalised, squash, titleCase } from "../sim/names.ts";
import { isRecord } from "../sim/schema.ts";

/** The keys that say what an entry of a list is, the most telling first. */
const NAMING_KEYS = ["name", "monster", "unit", "class", "card", "do"];
/** These add nothing to the key that follows them. */
const UNSPOKEN = ["rules", "overrides", "attributes"];
/** Both of these lists may hold the same kind of unit, so the list is named too. */
const SIDES = ["attacker", "defender"];
const ABBREVIATIONS = /\b(ap|hd|hp|ac|cr|dn|xp|str|dex|sta|kno|soc|mag)\b/g;

function keyWords(key: string): string {
  const spaced = key.replace(/([a-z])([A-Z])/g, (_, end: string, start: string) => `${end} ${start.toLowerCase()}`).replaceAll("-", " ");
  return spaced.replace(ABBREVIATIONS, (letters) => letters.toUpperCase());
}

function nameOf(entry: unknown): string | undefined {
  const key = NAMING_KEYS.find((each) => isRecord(entry) && typeof entry[each] === "string");
  const name = key && String(valueAt(entry, [key]));
  // It goes into the titles of charts, which Vega-Lite quotes in its expressions.
  return name && (key === "name" ? name : titleCase(name)).replace(/[\p{Cc}\p{Zl}\p{Zp}\\]/gu, "").replaceAll('"', "'");
}

/** An entry goes by its name, unless it has none, shares it, or is to have it changed. */
function entryWords(scenario: object, path: Path, at: number): string {
  const [list, index] = [valueAt(scenario, path.slice(0, at)), Number(path[at])];
  const names = Array.isArray(list) ? list.map(nameOf) : [];
  const name = names[index];
  const isRenamed = at === path.length - 1 || [...NAMING_KEYS, "id", "extends"].includes(String(path[at + 1]));
  const owner = SIDES.includes(String(path[at - 1])) ? "" : `${keyWords(String(path[at - 1]))} `;
  if (name === undefined || isRenamed) return `${owner}entry ${index + 1}`;
  const namesakes = names.flatMap((other, place) => (other === name ? [place] : []));
  return namesakes.length === 1 ? name : `${name} ${namesakes.indexOf(index) + 1}`;
}

/** `scenario` is resolved. */
export function pathWords(scenario: object, text: string): string {
  const typed = parsePath(text);
  const found = typed.includes("*") ? undefined : attempt(() => placesOf(scenario, typed)[0]);
  // The whole path may pass through keys that the user had no need to type.
  const path =
    found === undefined || found.length === typed.length
      ? (found ?? typed)
      : [...found.slice(0, typed.length - 1), found[found.length - 1]];
  const words = path.flatMap((key, at) => {
    if (typeof key === "number") return entryWords(scenario, path, at);
    const isList = typeof path[at + 1] === "number" && !SIDES.includes(key);
    const isUnspoken = key === "*" || isList || (at < path.length - 1 && UNSPOKEN.includes(squash(key)));
    return isUnspoken ? [] : path[at + 1] === "*" ? keyWords(key).replace(/s$/, "s'") : keyWords(key);
  });
  return capitalised(words.join(" "));
}
