// Stat blocks as rows of a spreadsheet, in and out.
import { nameCell, type SheetFormat } from "../../../catalogue.ts";
import { attempt, InputError, under } from "../../../errors.ts";
import { isRecord } from "../../../schema.ts";
import type { Attack, Block } from "../block.ts";
import { attackLine, parseAttack } from "./attack-line.ts";

const PLAIN = {
  name: ["monster", "creature", "monster name"],
  cr: ["challenge rating"],
  hd: ["hit dice"],
  hp: ["hit points"],
  size: [],
  initiative: ["init"],
  speed: [],
  reach: [],
  ac: ["armor class"],
  touchAc: ["touch"],
  baseAttack: ["bab"],
  fort: ["fortitude"],
  ref: ["reflex"],
  will: [],
  str: [],
  dex: [],
  con: [],
  int: [],
  wis: [],
  cha: [],
  tags: ["type"],
  feats: [],
};
/** `more` holds any other keys, in YAML. */
const COLUMNS = {
  ...PLAIN,
  extends: ["base", "based on"],
  melee: ["attack", "attacks"],
  ranged: [],
  dr: ["damage reduction"],
  sr: ["spell resistance"],
  more: [],
};

/** A spreadsheet keeps only some digits of a third, and makes a date of 1/2. */
function fractionCell(cell: string, column: string): string {
  if (/^\d+([-/.])\d+\1\d|^\d+[-. ]+[a-z]{3}\.?$|^[a-z]{3}[-. ]+\d+$/i.test(cell))
    throw new InputError(`'${cell.slice(0, 60)}' is a date, as a spreadsheet makes of 1/2; write a decimal, such as 0.5`, [column]);
  const text = cell.replace(/^(0|\d+(?=,\d{1,2}$)),(\d+)$/, "$1.$2");
  const under = Math.round(1 / Number(text));
  return under > 1 && under < 100 && Math.abs(Number(text) - 1 / under) < 1e-6 ? `1/${under}` : text;
}

export const SHEET: SheetFormat = {
  columns: COLUMNS,
  needs: "Name, HD, HP, AC and Melee",
  ignored: ["treasure", "notes", "note", "description", "comment", "comments", "remarks", "source", "author", "alignment"],

  entry(cells, parse) {
    const { extends: monster, melee, ranged, more, ...plain } = Object.fromEntries(cells);
    const structured = (column: string, cell: string): unknown => (/^[[{]/.test(cell) ? under([column], () => parse(cell)) : undefined);
    const others = more === undefined ? {} : structured("more", more);
    if (!isRecord(others)) throw new InputError("must be keys and values in braces, as in { regeneration: 2 }", ["more"]);
    for (const column of ["speed", "reach"]) if (column in plain) plain[column] = plain[column].replace(/\s*(ft\.?|feet|')$/i, "");
    for (const column of ["cr", "hd"]) if (column in plain) plain[column] = fractionCell(plain[column], column);
    return {
      ...others,
      ...plain,
      monster,
      melee: melee && (structured("melee", melee) ?? melee.split(/;|\n|\sand\s/).filter((line) => line.trim() !== "")),
      ranged: ranged && (structured("ranged", ranged) ?? ranged),
    };
  },
};

/** As lines where they say it all. */
function attacksCell(attacks: readonly Attack[], whole: unknown): string {
  const isPlain = (attack: Attack): boolean => JSON.stringify(parseAttack(attackLine(attack))) === JSON.stringify(attack);
  return attacks.every((attack) => attempt(() => isPlain(attack))) ? attacks.map(attackLine).join("; ") : JSON.stringify(whole);
}

export function rowOf({ melee, ranged, page: _, ...block }: Block): Record<string, string | number> {
  const entries = Object.entries(block);
  const more = entries.filter(([key, value]) => !(key in PLAIN) && !(Array.isArray(value) && value.length === 0));
  return {
    ...Object.fromEntries(Object.keys(PLAIN).map((key) => [key, [block[key as keyof typeof PLAIN] ?? ""].flat().join(", ")])),
    name: nameCell(block.name),
    melee: attacksCell(melee, melee),
    ranged: ranged === undefined ? "" : attacksCell([ranged], ranged),
    more: JSON.stringify(Object.fromEntries(more)),
  };
}
