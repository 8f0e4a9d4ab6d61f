// A pasted block's Special and Crit. What cannot be borrowed becomes an ability that is not simulated, which every result names.
import { InputError } from "../../../errors.ts";
import { capitalised, squash } from "../../../names.ts";
import type { Ability } from "../../vocabulary/types.ts";
import { checkAttackNames, missingTrigger } from "../../vocabulary/validate.ts";
import { BOOK } from "../book/index.ts";
import { notSimulated } from "../book/patterns.ts";
import { borrow } from "../borrow.ts";
import type { Monster } from "../monster.ts";
import { bookMonster, ownOrNamed } from "../sheet.ts";
import { wordCount } from "./labels.ts";
import { type Line, withLigatures } from "./lines.ts";

const LONGEST_NAME = 60;
const LONGEST_QUOTATION = 300;
/** Each is an ability, of which a monster can have only so many. */
const MOST_DESCRIBED = 15;
const DESCRIPTION = /(?<=^|[.!?] |\n)(\p{Lu}[\p{L}'’&-]*(?: [\p{L}'’&-]+){0,4}): ?/u;
const ONLY_DOUBLES = /^((it )?(does|deals) )?double (its |the )?(normal )?(damage|dmg)\.?$/i;

export const GAP = "Missing part";
export const NATURE = "Nature";
const TEXT_FOR = "Text for ";

/** Whether a note of this name is about the block, and so stands for no ability that is yet to be written. */
export function isRemark(name: string): boolean {
  return name === GAP || name === NATURE || name.startsWith(TEXT_FOR);
}

function cut(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1).trim()}…` : text;
}

export function quoted(text: string): string {
  return `“${cut(text, LONGEST_QUOTATION)}”`;
}

export function unread(name: string, note: string): Ability {
  return notSimulated(capitalised(cut(name, LONGEST_NAME)), cut(note, 1000));
}

export interface Prose {
  /** Paragraphs that begin as "Name: " does. */
  described: { name: string; text: string }[];
  rest: string;
}

export function proseOf(lines: readonly Line[]): Prose {
  const [rest, ...parts] = lines
    .map(({ text }) => text)
    .join("\n")
    .split(DESCRIPTION)
    .map((part) => part.replaceAll("\n", " ").trim());
  const described = parts.flatMap((name, index) => (index % 2 === 0 ? [{ name, text: parts[index + 1] }] : []));
  const others = described.slice(MOST_DESCRIBED).map(({ name, text }) => `${name}: ${text}`);
  return { rest: [...others, rest].join(" ").trim(), described: described.slice(0, MOST_DESCRIBED) };
}

/** A cell that holds a sentence is one item, since its commas do not part names. */
export function namesIn(cell = ""): string[] {
  if (cell.length > LONGEST_QUOTATION) return [cell];
  const names = withLigatures(cell)
    .split(/[,;](?![^()]*\))/)
    .map((name) => name.trim().replace(/\.$/, ""));
  return names.some((name) => wordCount(name) > 5 || /^(or|and|but)\b|^[^(]*:/.test(name))
    ? [cell]
    : names.filter((name, index) => !["", "none"].includes(squash(name)) && names.indexOf(name) === index);
}

interface Borrower {
  name: string;
  attacks: readonly string[];
}

/** What is in brackets after a name is seldom the monster that lends it. */
function lender(name: string): Monster {
  const found = bookMonster(name);
  if (found === undefined) throw new InputError("no ability of that name");
  return found;
}

/** Why it cannot be borrowed, if it cannot. */
function obstacleTo(written: string, isCrit: boolean, { attacks }: Borrower): string | undefined {
  try {
    const ability = borrow(written, isCrit, BOOK, lender);
    const awaited = missingTrigger(ability, attacks);
    if (awaited !== undefined) return `the book's needs an attack named '${awaited}'`;
    checkAttackNames(ability, attacks, ability.note === undefined);
    return undefined;
  } catch (error) {
    if (error instanceof InputError)
      return error.message.replace(/^no /, "the book has no ").replace(/; (write it out|name one so|put it under).*/, "");
    throw error;
  }
}

/** Each name borrowed, or else not simulated. `notes` are for the descriptions of those borrowed, which may say otherwise than the book. */
export function abilitiesNamed(
  names: readonly string[],
  key: "abilities" | "crit",
  borrower: Borrower,
  { described }: Prose,
): { items: (string | Ability)[]; notes: Ability[] } {
  const notes: Ability[] = [];
  const items = names.map((name) => {
    const written = ownOrNamed(name, key, bookMonster(borrower.name));
    const obstacle = obstacleTo(written, key === "crit", borrower);
    const texts = described.filter((each) => squash(each.name) === squash(name)).map(({ text }) => text);
    const text = texts.join(" ") || (name.length > LONGEST_NAME ? name : "");
    if (obstacle !== undefined)
      return unread(name, `It was not borrowed: ${obstacle.replace(/(?<!\?)$/, ".")}${text && ` Its text is ${quoted(text)}`}`);
    if (text !== "" && !(squash(name) === "massiveattack" && ONLY_DOUBLES.test(text)))
      notes.push(unread(TEXT_FOR + name, `The book's ${name} is played in its place, and may differ from ${quoted(text)}`));
    return written;
  });
  return { items, notes };
}
