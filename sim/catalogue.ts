// What a game system offers for browsing, besides its fights.

import type { DiceBag } from "./dice/dice.ts";
import type { Lever } from "./levers.ts";

export interface CreatureCard {
  id: string;
  name: string;
  kind: string;
  page?: number;
  /** For one that has no page and is not homebrew. */
  source?: string;
  hd: number;
  /** What sort of thing it is, such as undead. */
  tags: readonly string[];
  stats: [label: string, value: string][];
  abilities: { name: string; status: string; crit: boolean; text: string }[];
  /** Other ways to field it, and the like. */
  notes: string[];
  /** What `bestiary --format json` lists. */
  summary: object;
  /** As homebrew, to start from. */
  entry: object;
  /** As a spreadsheet row that imports again. */
  row: Record<string, string | number>;
}

export interface CharacterCard {
  /** A party entry with every field given. */
  entry: object;
  heading: string;
  stats: [label: string, value: string][];
}

/** A spell, an item or a class power. */
export interface PowerCard {
  /** `group` is its school, or who has it. */
  summary: {
    id: string;
    name: string;
    kind: string;
    group: string | null;
    level: number | null;
    page: number | null;
    status: string;
    text: string;
  };
  /** As homebrew, to start from. */
  entry: object;
}

/** What people put in a cell to leave it empty. */
export const BLANK_CELL = /^(|-+|–|—|n\/?a|null)$/i;
const MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*";
/** What a spreadsheet would make a formula, a number, a date, a time or a truth value. */
const NOT_TEXT = new RegExp(
  String.raw`^([=+\-@]|[($€£]*[.,]?\d[\d\s.,/:%)$€£e+-]*([ap]m?)?$|(\d+[\s./-]*)${MONTH}[\d\s.,/-]*$|${MONTH}[\s.,/-]*\d[\d\s.,/-]*$|(true|false)$)`,
  "i",
);

function needsApostrophe(name: string): boolean {
  const bare = name.replace(/^'+/, "");
  return NOT_TEXT.test(bare) || BLANK_CELL.test(bare);
}

/** A name as a cell that a spreadsheet keeps as it is: `007` and `1/2` get an apostrophe. */
export function nameCell(name: string): string {
  return needsApostrophe(name) ? `'${name}` : name;
}

export function nameInCell(cell: string): string {
  return needsApostrophe(cell) ? cell.replace(/^'(?=.)/, "") : cell;
}

/** A spreadsheet of homebrew. */
export interface SheetFormat {
  /** Each column's other headings. */
  columns: Readonly<Record<string, readonly string[]>>;
  /** The main columns, for a message. */
  needs: string;
  /** Columns for people only. */
  ignored: readonly string[];
  /** `cells` has no blanks. `parse` reads a cell that holds YAML. An error's path is the column. */
  entry(cells: ReadonlyMap<string, string>, parse: (text: string) => unknown): Record<string, unknown>;
}

/** A stat block that was found in pasted text. */
export interface PastedBlock {
  name: string | undefined;
  /** As homebrew. An error's path is the key at fault. */
  read(): Record<string, unknown>;
  /** Where the cell for this key is, or else the block. */
  placeOf(key: unknown): { line: number; label?: string };
}

/** Each function takes part of a scenario, as the system's schema returned it. */
export interface Catalogue<Written = unknown> {
  sheet: SheetFormat;
  /** The stat blocks in a text, if it has any. */
  blocksIn?(text: string): PastedBlock[];
  /** The labels of the stats that a list of creatures shows. */
  listedStats: readonly string[];
  /** All of them, or the one of this name. */
  creatures(written: Written, name?: string): CreatureCard[];
  /** One of the system's homebrew lists, whole, or only the one or the group of this name. */
  powers(written: Written, list: string, name?: string): PowerCard[];
  /** What `overrides` can change, with the values in force. */
  levers?(written: Written): Lever[];
  /** Its `characters` takes a whole party, whose written sheets can grow to a later level. */
  growsSheets?: boolean;
  /** Rolls the first entry of the party `count` times, or all of it with `growsSheets`. */
  characters(written: Written, count: number, dice: DiceBag): CharacterCard[];
}
