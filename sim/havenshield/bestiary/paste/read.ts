// Stat blocks as the book prints them, or as a PDF's copy leaves them, into homebrew entries. Their cells go to the sheet's readers.
import { BLANK_CELL, type PastedBlock } from "../../../catalogue.ts";
import { InputError } from "../../../errors.ts";
import { listed, squash } from "../../../names.ts";
import { given } from "../../../schema.ts";
import type { Ability } from "../../vocabulary/types.ts";
import { bookMonster, SHEET } from "../sheet.ts";
import { abilitiesNamed, GAP, NATURE, namesIn, proseOf, quoted, unread } from "./abilities.ts";
import { type Block, blocksOf, NEEDED } from "./blocks.ts";
import { type Column, isStat, LABELS, wordCount } from "./labels.ts";
import type { Line } from "./lines.ts";
import { partedCell, remarksIn } from "./riders.ts";

/** What a monster has for a cell that it can do without. */
const STAND_INS: Partial<Record<Column, string>> = {
  initiative: "Initiative 7 + HD",
  attacks: "one attack for each number under Dmg",
  ap: "AP 0",
  perception: "Perception 12",
  size: "Size M",
  move: "Move 10",
  abilities: "no Special",
  crit: "no Crit",
};
const LONGEST_STAT = 200;

function labelsOf(columns: readonly Column[]): string {
  return listed(
    columns.map((column) => LABELS[column]),
    "or",
  );
}

/** A PDF often gives a heading twice. */
function once(heading: string): string {
  return heading.replace(/^(.+) \1$/, "$1");
}

function nameOf({ headings, cells }: Block): string | undefined {
  return cells.find(({ column }) => column === "name")?.text || (headings[0] && once(headings[0].text));
}

function isNumber({ text }: Line): boolean {
  return /^\d+$/.test(text);
}

/** A PDF runs the headings of two columns into one line, as in "Dretch Dragon", and gives one of them again on a line of its own. */
function namesRunTogether(name: string, nearby: readonly Line[]): string[] | undefined {
  if (bookMonster(name) !== undefined) return undefined;
  const words = name.split(" ");
  const standsAlone = (half: string): boolean => nearby.some(({ text }) => squash(text) === squash(half));
  return words
    .map((_, at) => [words.slice(0, at).join(" "), words.slice(at).join(" ")])
    .find((halves) => halves.every((half) => bookMonster(half) !== undefined) && halves.some(standsAlone));
}

/** Throws an `InputError` unless it is sure which monster each value is of, and which label it goes with. */
function checkLayout(block: Block, name: string | undefined): asserts name is string {
  const { cells, headings, above, prose } = block;
  const seen = new Map<Column, Line>();
  for (const cell of cells) {
    const first = seen.get(cell.column);
    seen.set(cell.column, cell);
    if (first === undefined) continue;
    const lacking = NEEDED.filter((column) => !seen.has(column));
    const between = cell.column === cells[0].column && lacking.length > 0 ? `, with no ${labelsOf(lacking)} between` : "";
    throw new InputError(
      `has ${LABELS[cell.column]} twice, on lines ${first.number} and ${cell.number}${between}. If two blocks are mixed, as a PDF's columns can be, copy one at a time`,
    );
  }
  const stats = cells.filter(({ column }) => isStat(column));
  const empty = stats.find(({ text }, index) => text === "" && (index === stats.length - 1 || prose.some(isNumber)));
  if (empty !== undefined) throw new InputError("has no value after it; write one, or remove the label", [empty.column]);
  const long = stats.find(({ text }) => text.length > LONGEST_STAT);
  if (long !== undefined) throw new InputError("runs on into other text; start a new line after its value", [long.column]);
  const missing = NEEDED.filter((column) => BLANK_CELL.test(cells.find((cell) => cell.column === column)?.text ?? ""));
  if (missing.length > 0) throw new InputError(`has no ${labelsOf(missing)}, which a monster cannot do without`);
  // It may be the missing cell, under a label that is misspelt.
  const stray = prose.find(
    ({ number, text }) => number > stats[0].number && number < stats[stats.length - 1].number && /\d/.test(text) && wordCount(text) <= 6,
  );
  const unseen = (Object.keys(STAND_INS) as Column[]).filter((column) => isStat(column) && !seen.has(column));
  if (stray !== undefined && unseen.length > 0)
    throw new InputError(
      `has no ${labelsOf(unseen)}, and line ${stray.number}, ${quoted(stray.text)}, has no label that is known; mend or remove that line`,
    );
  if (name === undefined) throw new InputError("has no name; write it on the line above the block");
  // Under the wrong one, it would take the place of a book monster and borrow its abilities.
  const rival = headings.map(({ text }) => once(text)).find((other) => squash(other) !== squash(name));
  if (rival !== undefined && bookMonster(name) !== undefined && !seen.has("name"))
    throw new InputError(`could be named '${rival}' or '${name}'; remove the heading that is not its name`);
  const both = seen.has("name") ? undefined : namesRunTogether(name, [...above, ...prose]);
  if (both !== undefined) throw new InputError(`could be named '${both[0]}' or '${both[1]}'; remove the heading that is not its name`);
}

/** The lines that no cell took, less its name and the numbers of pages. */
function leftOver({ prose, cells }: Block, name: string): Line[] {
  const treasure = cells.filter(({ column, text }) => column === "treasure" && (text.includes(":") || wordCount(text) > 25));
  const lastStat = cells.findLast(({ column }) => isStat(column));
  const mayBeValue = (line: Line): boolean =>
    lastStat === cells.at(-1) && line === prose.find(({ number }) => number > (lastStat?.number ?? 0));
  const kept = prose.filter((line) => squash(once(line.text)) !== squash(name) && (!isNumber(line) || mayBeValue(line)));
  return [...kept, ...treasure].sort((a, b) => a.number - b.number);
}

function gapsIn({ cells }: Block, name: string): Ability[] {
  const has = (column: Column): boolean =>
    cells.some((cell) => cell.column === column && (isStat(column) ? !BLANK_CELL.test(cell.text) : cell.text !== ""));
  const missing = (Object.keys(STAND_INS) as Column[]).filter((column) => !has(column));
  const standIns = listed(missing.map((column) => STAND_INS[column] ?? ""));
  const { tags = [] } = bookMonster(name) ?? {};
  return [
    missing.length > 0 && unread(GAP, `The block had no ${labelsOf(missing)}, so the monster began with ${standIns}.`),
    tags.length > 0 &&
      unread(NATURE, `The book's ${name} has the tags ${listed(tags)}. A block does not give tags, so this one began with none.`),
  ].filter((note) => note !== false);
}

function entryOf(block: Block, name: string | undefined): Record<string, unknown> {
  checkLayout(block, name);
  const stats = block.cells
    .filter(({ column, text }) => isStat(column) && !BLANK_CELL.test(text))
    .map(({ column, text }) => ({ column, text, ...partedCell(column, text) }));
  const entry = SHEET.entry(new Map([["name", name], ...stats.map(({ column, cell }) => [column, cell] as const)]), () => undefined);
  const attacks = (entry.attacks as string[] | undefined) ?? ["attack"];

  const prose = proseOf(leftOver(block, name));
  const [special, crit] = (["abilities", "crit"] as const).map((key) => {
    const cell = block.cells.find(({ column }) => column === key)?.text ?? "";
    const names = BLANK_CELL.test(cell) ? [] : namesIn(cell);
    return { names, ...abilitiesNamed(names, key, { name, attacks }, prose) };
  });
  const isAmong = (names: readonly string[], word: string): boolean => names.some((each) => squash(each) === squash(word));
  const riders = stats.flatMap(({ column, text, cell, riders: added }) =>
    [...added, ...(["damage", "attk", "attacks"].includes(column) ? remarksIn(cell, column === "attacks" ? undefined : attacks) : [])]
      // One that the Special cell names is borrowed or listed there.
      .filter((rider) => !isAmong(special.names, rider.replace(/^see /i, "")))
      .map((rider) => unread(`${rider} in ${LABELS[column]}`, `Only the numbers of ${quoted(text)} were read.`)),
  );
  const notes = [
    ...riders,
    ...special.notes,
    ...crit.notes,
    ...prose.described
      .filter((each) => !isAmong([...special.names, ...crit.names], each.name))
      .map((each) => unread(each.name, `No cell names it. Its text is ${quoted(each.text)}`)),
    ...(prose.rest === "" ? [] : [unread("Other text", `This was not read: ${quoted(prose.rest)}`)]),
    ...gapsIn(block, name),
  ].filter((note, index, all) => all.findIndex((other) => other.name === note.name && other.note === note.note) === index);
  return given({ ...entry, abilities: [...special.items, ...notes], crit: crit.items });
}

/** None, unless the text has at least two labels with numbers. */
export function readBlocks(text: string): PastedBlock[] {
  const blocks = blocksOf(text);
  if (!blocks.some(({ cells }) => cells.filter((cell) => isStat(cell.column) && /^\d/.test(cell.text)).length >= 2)) return [];
  return blocks.map((block) => {
    const name = nameOf(block);
    return {
      name,
      read: () => entryOf(block, name),
      placeOf(key) {
        const cell = block.cells.find(({ column }) => column === key);
        return cell === undefined ? { line: block.cells[0].number } : { line: cell.number, label: LABELS[cell.column] };
      },
    };
  });
}
