// What a rules variant can change in a game, as listings, searches and forms need it.
import { capitalised, keyWords } from "./names.ts";

export type LeverInput =
  /** `or` is a word that may stand in place of a number. */
  | { type: "whole"; min: number; max: number; or?: string }
  | { type: "choice" | "several"; options: string[] }
  /** A list is written as `--set` takes it, as in `[1, 2]`. */
  | { type: "flag" | "text" | "list" };

export interface Lever {
  /** As `--set` takes it, such as `overrides.classes.rogue.hitDice`. */
  path: string;
  /** The first key under `overrides`. */
  group: string;
  /** In a table, whose lever it is. */
  row?: { id: string; name: string };
  label: string;
  about: string;
  /** Empty where the book has no such rule. */
  page: string;
  /** Undefined where the book has none, as for a class of the user's own. */
  book: unknown;
  /** In force. */
  value: unknown;
  input: LeverInput;
  /** The values that are worth trying, from least to most where they have an order. A list or a text has none. */
  range: readonly (number | string | boolean)[];
}

/** With whose it is, or with its group where several groups have one of that name. */
export function fullLabel({ label, row, path }: Lever, all: readonly Lever[]): string {
  if (row !== undefined) return `${row.name}: ${label}`;
  const isShared = all.some((other) => other.label === label && other.path !== path);
  return isShared ? `${capitalised(path.split(".").slice(1, -1).map(keyWords).join(", "))}: ${label}` : label;
}
