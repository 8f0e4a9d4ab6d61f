// Monsters as rows of a spreadsheet, in and out.
import { nameCell, type SheetFormat } from "../../catalogue.ts";
import { attempt, InputError, under } from "../../errors.ts";
import { kebab, NameIndex, squash } from "../../names.ts";
import type { Ability } from "../vocabulary/types.ts";
import { BOOK } from "./book/index.ts";
import { defenseCell, moveCell, numberCell, routineCells } from "./cells.ts";
import type { Monster } from "./monster.ts";
import { damageText, moveText } from "./stat-line.ts";

export const COLUMNS = {
  id: [],
  name: ["monster", "creature", "monster name"],
  extends: ["base", "based on"],
  kind: [],
  page: [],
  hd: ["hit dice", "hit die"],
  initiative: ["init", "ini"],
  health: ["hp", "health points"],
  healthRoll: [],
  attacks: ["no. of attacks", "no. of attack", "number of attacks"],
  attk: ["attack"],
  damage: ["dmg"],
  defense: ["def"],
  magDefense: ["mag def", "magic defense"],
  ap: ["armor", "armor points"],
  perception: [],
  size: [],
  move: ["movement"],
  dex: [],
  scores: [],
  shieldBonus: [],
  escalationDamage: [],
  tags: [],
  abilities: ["special", "specials"],
  crit: ["crits"],
};

const NUMBERS = ["page", "initiative", "health", "attk", "magDefense", "ap", "perception", "dex", "shieldBonus", "escalationDamage"];
const WORDS = ["id", "name", "kind", "hd", "healthRoll", "size", "tags"];

const BOOK_BY_NAME = new NameIndex<Monster>(BOOK.map((monster) => [monster.id, monster]));

export function bookMonster(name: string): Monster | undefined {
  return BOOK_BY_NAME.find(name);
}

/** A name that the book's monster of the same name has means that one's. */
export function ownOrNamed(name: string, key: "abilities" | "crit", namesake: Monster | undefined): string {
  return namesake?.[key].some((ability) => squash(ability.name) === squash(name)) ? `${namesake.id}/${name}` : name;
}

/** Names, or abilities written out in YAML. */
function abilitiesCell(
  cell: string,
  key: "abilities" | "crit",
  namesake: Monster | undefined,
  parse: (text: string) => unknown,
): unknown[] {
  const items = /^[[{]/.test(cell) ? [under([key], () => parse(cell))].flat() : cell.split(/[,;\n]/).map((name) => name.trim());
  return items.filter((item) => item !== "").map((item) => (typeof item === "string" ? ownOrNamed(item, key, namesake) : item));
}

export const SHEET: SheetFormat = {
  columns: COLUMNS,
  needs: "Name, HD, Health, Attk, Dmg and Defense",
  ignored: ["treasure", "notes", "note", "description", "comment", "comments", "remarks", "source", "author"],

  entry(cells, parse) {
    const entry: Record<string, unknown> = { monster: cells.get("extends") };
    const namesake = bookMonster(cells.get("extends") ?? cells.get("id") ?? cells.get("name") ?? "");
    const yamlIn = (column: string): unknown => (cells.has(column) ? under([column], () => parse(cells.get(column) ?? "")) : undefined);
    for (const [column, cell] of cells) {
      if (WORDS.includes(column)) entry[column] = cell;
      else if (NUMBERS.includes(column)) entry[column] = numberCell(cell, column);
      else if (column === "defense") Object.assign(entry, defenseCell(cell));
      else if (column === "scores") entry.scores = yamlIn(column);
      else if (column === "move") Object.assign(entry, moveCell(cell));
      else if (column === "damage" && cell.startsWith("[")) Object.assign(entry, { damage: yamlIn("damage"), attacks: yamlIn("attacks") });
      else if (column === "damage") Object.assign(entry, routineCells(cell, cells.get("attacks")));
      else if (column === "abilities" || column === "crit") entry[column] = abilitiesCell(cell, column, namesake, parse);
    }
    if (cells.has("attacks") && !cells.has("damage")) throw new InputError("needs the Dmg cell too", ["attacks"]);
    if (cells.has("magDefense") && cells.has("defense") && "magDefense" in defenseCell(cells.get("defense") ?? ""))
      throw new InputError("is given in the Defense cell too; keep one", ["magDefense"]);
    return entry;
  },
};

/** In ASCII, which a spreadsheet reads alike in every code page. A routine that the book's notation cannot hold goes as two lists. */
function routineOf(monster: Monster): Record<string, string> {
  const { damage, attacks } = monster;
  // 3 x 2 could be read either way round, so it is written out.
  const cell = damageText(monster).replace(/(\d+) × (\d+)( \([^)]*\))?/g, (_, count: string, each: string, name = "") =>
    Number(count) > Number(each) ? Array(Number(count)).fill(`${each}${name}`).join(", ") : `${count} x ${each}${name}`,
  );
  const read = attempt(() => routineCells(cell, undefined));
  const same = JSON.stringify([read?.damage, read?.attacks ?? damage.map(() => "attack")]) === JSON.stringify([damage, attacks]);
  return same ? { damage: cell } : { damage: JSON.stringify(damage), attacks: JSON.stringify(attacks) };
}

export function rowOf(monster: Monster): Record<string, string | number> {
  const namesake = bookMonster(monster.id);
  const cell = (key: "abilities" | "crit"): string => {
    const isBooks = (ability: Ability): boolean => namesake?.[key].some((own) => JSON.stringify(own) === JSON.stringify(ability)) ?? false;
    const items = monster[key].map((ability) => (isBooks(ability) ? ability.name : ability));
    return items.every((item) => typeof item === "string") ? items.join(", ") || "none" : JSON.stringify(items);
  };
  const { id, name, kind, hd, initiative, health, attk, defense, ap, perception, size } = monster;
  return {
    id: nameCell(id || kebab(name)),
    name: nameCell(name),
    kind,
    page: monster.page ?? "",
    // Not 1/2, which a spreadsheet would turn into a date.
    hd,
    initiative,
    health,
    healthRoll: monster.healthRoll ?? "",
    attk,
    ...routineOf(monster),
    defense,
    magDefense: monster.magDefense ?? "",
    ap,
    perception,
    size,
    move: moveText(monster),
    dex: monster.dex ?? "",
    scores: monster.scores === undefined ? "" : JSON.stringify(monster.scores),
    shieldBonus: monster.shieldBonus ?? "",
    escalationDamage: monster.escalationDamage ?? "",
    tags: monster.tags?.join(", ") ?? "",
    abilities: cell("abilities"),
    crit: cell("crit"),
  };
}
