// Finds the labels of a stat block in a line, and tells them from the same words in a sentence.
import { squash } from "../../../names.ts";
import { COLUMNS } from "../sheet.ts";
import type { Line } from "./lines.ts";

/** The sheet's columns that a block can have, as the book prints them. */
export const LABELS = {
  name: "Name",
  initiative: "Initiative",
  health: "Health",
  attacks: "No. of Attacks",
  attk: "Attk",
  damage: "Dmg",
  defense: "Defense",
  magDefense: "MAG Def",
  ap: "AP",
  perception: "Perception",
  size: "Size",
  move: "Move",
  hd: "HD",
  abilities: "Special",
  crit: "Crit",
  treasure: "Treasure",
} as const;
export type Column = keyof typeof LABELS;

/** A label with the rest of its cell on that line, or a line with no label. */
export interface Piece extends Line {
  column?: Column;
  /** It stands before a label on the same line, as a name does. */
  runsIn?: boolean;
  /** It ends the cell that the line above left open, and another label follows it. */
  flowsOn?: boolean;
}

const MORE_SPELLINGS: Partial<Record<Column, string[]>> = {
  health: ["hit points"],
  attacks: ["# of attacks", "# attacks"],
  attk: ["atk"],
  defense: ["defence"],
  magDefense: ["mag defense", "mag defence", "magic defence"],
  ap: ["armour", "armour points"],
  move: ["speed"],
};
const SPELLINGS = (Object.keys(LABELS) as Column[]).flatMap((column) =>
  [LABELS[column], ...(column === "treasure" ? [] : [column, ...COLUMNS[column]]), ...(MORE_SPELLINGS[column] ?? [])].map(
    (spelling) => [spelling, column] as const,
  ),
);
const COLUMN_OF = new Map(SPELLINGS.map(([spelling, column]) => [squash(spelling), column]));
const ANY_LABEL = SPELLINGS.map(([spelling]) => spelling.replaceAll(".", "\\.?").replaceAll(" ", " ?"))
  .sort((a, b) => b.length - a.length)
  .join("|");
/** Brackets are matched only so that the labels inside them are passed over. */
const LABEL = new RegExp(`\\([^()]*\\)|(?<!\\p{L})(${ANY_LABEL})(?!\\p{L})( ?[:=]| [-–—](?= \\w)|[,;](?= ?\\w))? ?`, "giu");
const STARTS_WITH_LABEL = new RegExp(`^(${ANY_LABEL})(?!\\p{L})`, "iu");
const NUMBER = /^([+-]?\d|½|[-–—]( |$))/;
const OTHER_VALUES: Partial<Record<Column, RegExp>> = {
  size: /^([TSMLHG]|tiny|small|medium|large|huge|gargantuan)\b/i,
  move: /^(fly|swim|climb|burrow|none)\b/i,
};

export function isStat(column: Column | undefined): boolean {
  return column !== undefined && !["name", "abilities", "crit", "treasure"].includes(column);
}

/** Outside brackets. */
export function wordCount(text: string): number {
  return text.replace(/\([^()]*\)/g, "").match(/\p{L}+/gu)?.length ?? 0;
}

/** Short, and no sentence. */
export function isHeading(text: string): boolean {
  return /^["'“]?\p{L}[^:;.?]{0,59}(?<![,!])$/u.test(text.replace(/\b(St|Mr|Mrs|Dr)\./, "$1")) && wordCount(text) <= 6;
}

interface Found {
  column: Column;
  before: string;
  after: string;
  hasColon: boolean;
  isBooks: boolean;
  /** The line below, for a label that ends its own. */
  below: string;
}

function hasValue({ column, after, below }: Found): boolean {
  return [NUMBER, OTHER_VALUES[column]].some((start) => start?.test(after || below));
}

function isLabel(found: Found, open: Column | undefined): boolean {
  const { column, before, after, hasColon, isBooks } = found;
  const isEmpty = after === "" || STARTS_WITH_LABEL.test(after);
  if (before === "") {
    if (column === "name") return hasColon || (isBooks && after === "");
    if (!isStat(column)) return hasColon || (isBooks && wordCount(after) <= 12 && !/\.$|^\w+:/.test(after));
    return hasValue(found) || (isBooks && isEmpty) || (hasColon && wordCount(after) <= 3);
  }
  // A name that ends in a number may be a value that stands before its label, as in "Ogre 4 HD".
  if (open === undefined)
    return (
      isStat(column) &&
      isHeading(before.replace(/ ?[:,–—-]$/, "")) &&
      (column === "initiative" ? hasValue(found) || isEmpty : hasValue(found) && /^\p{Lu}/u.test(before) && !/\d$/.test(before))
    );
  if (isStat(column)) return (hasValue(found) && (isBooks || after !== "")) || (isBooks && isEmpty && isStat(open));
  return column !== "name" && (hasColon || (isBooks && column !== open && !/([+&]|\b(and|plus|see|or))$/i.test(before)));
}

/** Where a block was wrapped as a paragraph, a line may begin with the end of the cell `above`. */
function endsCell(found: Found, above: Piece | undefined): boolean {
  if (above?.column === undefined || found.before === "" || found.column === "initiative" || !isLabel(found, above.column)) return false;
  if (!isStat(above.column)) return found.hasColon && !isStat(found.column) && above.column !== "name";
  return (
    wordCount(found.before) <= 4 &&
    (above.text === "" || !isHeading(found.before) || /[+&,]$/.test(above.text) || /^(fly|special)\b/i.test(found.before))
  );
}

/** `above` is the cell that the lines before left open, and `below` is the text of the next line. */
export function piecesOf({ number, text: written }: Line, above: Piece | undefined, below: string): Piece[] {
  const text = written.replace(/(?<=[\p{Ll})])(?=Initiative)/u, " ");
  const pieces: Piece[] = [];
  let open: Column | undefined;
  let from = 0;
  let flowsOn = false;
  const close = (to: number): void => {
    const value = text.slice(from, to).trim();
    if (open !== undefined) pieces.push({ number, column: open, text: to < text.length ? value.replace(/ ?[,;.·•]$/, "") : value });
    else if (to === text.length) pieces.push({ number, text: value });
    else if (flowsOn) pieces.push({ number, text: value.replace(/ ?[,;.·•]$/, ""), flowsOn });
    else if (value !== "") pieces.push({ number, text: value.replace(/ ?[:,–—-]$/, ""), runsIn: true });
  };
  for (const { 0: whole, 1: label, 2: mark = "", index } of text.matchAll(LABEL)) {
    const column = label === undefined ? undefined : COLUMN_OF.get(squash(label));
    if (column === undefined) continue;
    const end = index + whole.length;
    // No name or value is longer than this, and a line may be a whole file.
    const [before, after] = [text.slice(Math.max(0, index - 100), index).trim(), text.slice(end, end + 200)];
    const isBooks = squash(label) === squash(LABELS[column]);
    const found = { column, before, after, hasColon: /[:=]/.test(mark), isBooks, below };
    flowsOn = open === undefined && endsCell(found, above);
    if (!flowsOn && !isLabel(found, open)) continue;
    close(index);
    [open, from] = [column, end];
  }
  close(text.length);
  // "Pack Attack: 2 to 1 odds raise its Attk…" is no monster named Pack.
  const isSentence =
    pieces[0].runsIn && pieces[1].column !== "initiative" && pieces.some((each) => isStat(each.column) && wordCount(each.text) > 3);
  return isSentence ? [{ number, text }] : pieces;
}
