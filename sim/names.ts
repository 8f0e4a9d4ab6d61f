import { closest, distance } from "fastest-levenshtein";
import { InputError } from "./errors.ts";

const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/armour/g, "armor"],
  [/defence/g, "defense"],
  [/sylvan/g, "wood"],
];

/** Compiling a scenario asks for the same few thousand names again and again. */
const MOST_REMEMBERED = 20_000;
const squashedNames = new Map<string, string>();

/** What stays of a name once case, spacing, punctuation and British spelling are set aside. */
export function squash(name: string): string {
  const known = squashedNames.get(name);
  if (known !== undefined) return known;
  const bare = name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, "");
  const squashed = SPELLINGS.reduce((text, [spelling, ours]) => text.replace(spelling, ours), bare) || name.trim();
  if (squashedNames.size === MOST_REMEMBERED) squashedNames.clear();
  squashedNames.set(name, squashed);
  return squashed;
}

export function kebab(name: string): string {
  const words = name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.join("-") ?? name.trim();
}

/** `very-difficult` as "very difficult". */
export function idWords(id: string): string {
  return id.replaceAll("-", " ");
}

/** `escalationDamage` as "escalation damage". */
export function keyWords(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

export function titleCase(id: string): string {
  return idWords(id).replace(/(^| )\p{Ll}/gu, (letter) => letter.toUpperCase());
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function withThe(name: string): string {
  return /^the /i.test(name) ? name : `the ${name}`;
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function counted(count: number | string, name: string): string {
  return typeof count === "string" || count > 1 ? `${count} × ${name}` : name;
}

export function listed(items: readonly string[], conjunction: "and" | "or" = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** Two slips make a short word into any other, unless they only swap its letters. */
function isSlip(typed: string, meant: string): boolean {
  const letters = (word: string): string => [...word].sort().join("");
  return distance(typed, meant) <= Math.max(typed.length > 5 || letters(typed) === letters(meant) ? 2 : 1, typed.length / 4);
}

/** The fix for an unknown name: the nearest known one, or else the choices if they are few. */
export function hint(name: string, known: readonly string[], otherwise?: string): string {
  const typed = squash(name).slice(0, 80);
  const squashed = known.map(squash);
  const near = squashed.filter((each) => isSlip(typed, each));
  if (near.length > 0) return `did you mean ${known[squashed.indexOf(closest(typed, near))]}?`;
  const longer = typed.length < 3 ? [] : known.filter((_, index) => squashed[index].includes(typed));
  if (longer.length > 0 && longer.length <= 6) return `did you mean ${listed(longer, "or")}?`;
  return otherwise ?? `use ${listed(known, "or")}`;
}

/** What `hint` offers for a thing that has a name. An id of one word reads as well as the name, and is what the manual writes. */
export function suggestionFor({ id, name }: { id: string; name: string }): string {
  return id.includes("-") && squash(id) === squash(name) ? name : idWords(id);
}

const PLURALS: readonly (readonly [RegExp, string])[] = [
  [/s$/, ""],
  [/es$/, ""],
  [/ies$/, "y"],
  [/ves$/, "f"],
  [/i$/, "us"],
];

/** As "Wolves" and "Beasts of the Greenwood". */
export function plural(name: string): string {
  const [, head = name, tail = ""] = /^(.+?)( of .*)$/.exec(name) ?? [];
  if (/(l|ar|ie)f$/i.test(head)) return `${head.slice(0, -1)}ves${tail}`;
  if (/[^aeiou]y$/i.test(head)) return `${head.slice(0, -1)}ies${tail}`;
  return `${head}${/(s|x|ch|sh)$/i.test(head) ? "es" : "s"}${tail}`;
}

/** Finds things by name as people type it: `Giant Spider`, `Spider, Giant`, `GIANT-SPIDERS`. */
export class NameIndex<T> {
  private readonly byName = new Map<string, T>();

  constructor(entries: Iterable<readonly [name: string, value: T]> = []) {
    for (const [name, value] of entries) this.set(name, value);
  }

  copy(): NameIndex<T> {
    const copy = new NameIndex<T>();
    for (const [name, value] of this.byName) copy.byName.set(name, value);
    return copy;
  }

  set(name: string, value: T): void {
    this.byName.set(squash(name), value);
  }

  find(name: string): T | undefined {
    const asTyped = this.byName.get(squash(name));
    if (asTyped !== undefined) return asTyped;
    const inverted = name.split(/[,(]/).reverse().join(" ");
    const forms = [squash(name), squash(inverted)];
    const singulars = forms.flatMap((form) => PLURALS.map(([ending, singular]) => form.replace(ending, singular)));
    for (const form of [...forms, ...singulars]) {
      const found = this.byName.get(form);
      if (found !== undefined) return found;
    }
    return undefined;
  }
}

/** The known word that was meant. `what` names their kind, for the error if there is none. */
export function wordAmong<Word extends string>(what: string, given: string, known: readonly Word[]): Word {
  const words = [...new Set(known)];
  const found = new NameIndex(words.map((word) => [word, word])).find(given);
  if (found === undefined) throw new InputError(`no ${what} '${given}'; ${hint(given, words)}`);
  return found;
}
