// What a printed cell says besides its numbers, such as the poison of `1 + poison`.
import { squash } from "../../../names.ts";
import { means } from "../cells.ts";
import type { Column } from "./labels.ts";
import { withLigatures } from "./lines.ts";

export interface Parted {
  /** As the sheet's readers take it. */
  cell: string;
  riders: string[];
}

/** `+ poison`, with any bracket that has numbers in it, as `+ poison (STA 12)` has. */
const ADDED =
  /\([^()]*\)|(?:[+&]|\b(?:plus|and|with)\b|,(?= ?see\b)) ?(\p{L}[\p{L}' -]*?(?: ?\([^()]*\d[^()]*\))?)(?= ?(?:$|[,;(+&]|and\b))/giu;
/** `(+poison)`, `(bite + poison)` and `(ignores armour)`. */
const IN_BRACKETS = /\((?:([^()+]*?) ?(?:\+|\bplus\b) ?(\p{L}[^()]*)|((?:see|ignor)[^()]*))\)/giu;
/** A name in brackets would keep the word and lose its meaning. */
const MEANINGS =
  /^(fire|cold|acid|electric|lightning|poison\w*|venom\w*|disease\w*|paraly\w+|psychic|magic|magical|ranged?|thrown|area|saves?|half|see|special|if|when|only)$/i;

export function partedCell(column: Column, written: string): Parted {
  const riders: string[] = [];
  let cell = withLigatures(written).replace(/(?<=[\w)]) ?[.,;]$/, "");
  const take = (rider: string, left = ""): string => {
    riders.push(rider.trim());
    return left;
  };
  if (column === "health" || column === "damage") cell = cell.replace(/(?<=\d) ?(hp|damage|dmg)\b/gi, "");
  if (column === "move") cell = cell.replace(/(?<=\d) ?(yards|yds?)\b/gi, "");
  if (column === "damage") cell = cell.replace(IN_BRACKETS, (_, name, added, remark) => take(added ?? remark, name ? `(${name})` : ""));
  // In "2 claws & bite", the bite is an attack.
  if (column === "damage" || column === "attk" || (column === "attacks" && /^\d+ ?[(+]/.test(cell)))
    cell = cell.replace(ADDED, (whole, rider) => (rider === undefined ? whole : take(rider)));
  cell = cell.replace(/ +/g, " ").trim();
  if (column === "attacks") cell = cell.replace(/^(\d+) (\p{L}+)$/u, "$1 ($2)");
  if (column === "damage")
    cell = cell
      .replace(/^(\d+) each$/i, "$1 (each attack)")
      .replace(/(?<=^|[,;/&] ?)(\d+) (?!(?:per|or|to|and|x|times|twice)\b)(\p{L}+(?: \p{L}+)?)(?= ?(?:$|[,;/&]))/giu, "$1 ($2)")
      .replace(/\) ?(?=\d)/g, "), ");
  return { cell, riders };
}

/** The words in a cell's brackets that are more than the name of an attack: of one of these, if they are given. */
export function remarksIn(cell: string, attacks?: readonly string[]): string[] {
  const isName = (words: string): boolean =>
    attacks === undefined ||
    ["attack", "melee"].includes(squash(words)) ||
    attacks.some((attack) => words.split(/[,&]| and /).some((part) => means(part, attack)));
  return [...cell.matchAll(/\((?:(?:each|per) )?([^()]+)\)/gi)]
    .map(([, words]) => words.trim())
    .filter((words) => !isName(words) || words.split(/\W+/).some((word) => MEANINGS.test(word)));
}
