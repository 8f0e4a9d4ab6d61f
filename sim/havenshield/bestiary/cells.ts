// The cells of a stat block, as the book prints them and as people copy them.
import { InputError } from "../../errors.ts";
import { NameIndex, squash } from "../../names.ts";
import { mayBeThousands, thousandsFault } from "../../schema.ts";
import { MAX_ATTACKS } from "../terms/limits.ts";
import type { Stats } from "./monster.ts";

function unreadable(cell: string, column: string, example: string): never {
  throw new InputError(`cannot read '${cell.slice(0, 60)}'; write it as in ${example}`, [column]);
}

/** Words in brackets that change the number before them, as in `8 (+poison)`, `8 (x2)` and `5 (per HD)`. */
const MORE_THAN_A_NAME = /[\d+]|\b(ignor|twice\b|(hd|level|round)$)/i;
/** Other words after a number may be a piece of a Dmg cell, which a comma has pushed into this column. */
const REMARKS = /^(natural|stationary|[a-z ]*(armou?r(ed)?|hide|shield))$/i;

/** `12`, `12.0` or `4 (natural)`. */
export function numberCell(cell: string, column: string): number {
  if (mayBeThousands(cell)) throw new InputError(thousandsFault(cell), [column]);
  const [, digits, remark] = /^([+-]?\d+)(?:[.,]0+)?\s*(?:\(([^)]*)\))?$/.exec(cell) ?? [];
  const harmless = remark === undefined || (column === "attk" ? !MORE_THAN_A_NAME.test(remark) : REMARKS.test(remark.trim()));
  return digits !== undefined && harmless ? Number(digits) : unreadable(cell, column, "12, with one whole number");
}

/** `8` or `8 (MAG Def: 7)`. */
export function defenseCell(cell: string): Pick<Stats, "defense" | "magDefense"> {
  const both = /^(\d+)\s*\(\s*mag[a-z .:]*(\d+)\s*\)$/i.exec(cell);
  return both === null ? { defense: numberCell(cell, "defense") } : { defense: Number(both[1]), magDefense: Number(both[2]) };
}

type Movement = Pick<Stats, "move" | "fly" | "swim" | "climb" | "burrow">;
const WAYS = new NameIndex<keyof Movement>(
  Object.entries({ fly: "fly", flight: "fly", swim: "swim", climb: "climb", burrow: "burrow", float: "move" } as const),
);

/** `12`, `10 (Fly 18, Swim 12)`, `Fly 14` or `15 (fly)`. */
export function moveCell(cell: string): Movement {
  if (squash(cell) === "none") return { move: 0 };
  const only = /^(\d+)\s*\(\s*([a-z]+)\s*\)$/i.exec(cell);
  const text = only === null ? cell.replace(/^(\d+)[.,]0+$/, "$1") : `${only[2]} ${only[1]}`;
  const movement: Movement = { move: 0 };
  const rest = text.replace(/(?:\b([a-z]+)[\s:]*)?(\d+)/gi, (_, word: string | undefined, yards: string, at: number) => {
    const way = word === undefined ? (at === 0 ? "move" : undefined) : WAYS.find(word);
    movement[way ?? unreadable(cell, "move", "10 (fly 18)")] = Number(yards);
    return "";
  });
  return rest !== text && /^[\s(),;]*$/.test(rest) ? movement : unreadable(cell, "move", "10 (fly 18)");
}

interface Part {
  count: number | undefined;
  name: string | undefined;
}

interface Blow extends Part {
  damage: number;
}

function singular(name: string): string {
  return name
    .trim()
    .toLowerCase()
    .replace(/ves$/, "f")
    .replace(/(?<=ch|sh|ss)es$|(?<!s)s$/, "");
}

/** `8 (claw), 12 (bite)`, `2 × 8 (claw)`, `8/8/12` or `12 per tentacle`. */
function damageParts(cell: string): Blow[] {
  if (squash(cell) === "none") return [];
  if (mayBeThousands(cell)) throw new InputError(thousandsFault(cell), ["damage"]);
  return cell
    .replace(/^(\d+)[.,]0+$/, "$1")
    .split(/(?:[,;/&]|\band\b)(?![^(]*\))/i)
    .map((part) => {
      const match = /^(?:(\d+)\s*[x×*]\s*)?(\d+)\s*(?:\(\s*(?:(?:each|per)\s+)?([^)]+)\)|per\s+(.+))?$/i.exec(part.trim());
      if (match === null) return unreadable(cell, "damage", "8 (claw), 12 (bite), with fixed numbers and no dice");
      const count = match[1] === undefined ? undefined : Number(match[1]);
      const damage = Number(match[2]);
      const name = (match[3] ?? match[4])?.trim();
      if (MORE_THAN_A_NAME.test(name ?? "")) return unreadable(cell, "damage", "2 x 8 (claw), with only the attack's name in brackets");
      if (count !== undefined && count > damage && !part.includes("×"))
        throw new InputError(
          `'${part.trim()}' could be ${count} attacks or ${damage}; write the damage alone, and their number under No. of Attacks`,
          ["damage"],
        );
      return { count, damage, name };
    });
}

/** `3 (2 claws & bite)`, `2 (fists)` or `1`. */
function attackParts(cell: string): { total: number; parts: Part[] } {
  const match = /^(\d+)(?:[.,]0+)?\s*(?:\(([^)]+)\))?$/.exec(cell) ?? unreadable(cell, "attacks", "3 (2 claws & bite)");
  const parts = (match[2]?.split(/[,&+]|\band\b/i) ?? []).map((part): Part => {
    const [, count, name] = /^\s*(\d+)?(.*)$/s.exec(part) ?? [];
    return { count: count === undefined ? undefined : Number(count), name: singular(name) || undefined };
  });
  return { total: Number(match[1]), parts };
}

/** Where no attack is named, those of the monster that it extends stand. */
type Routine = Pick<Stats, "damage"> & Partial<Pick<Stats, "attacks">>;

function oneByOne<T extends Part>(parts: readonly T[]): T[] {
  if (parts.reduce((sum, { count = 1 }) => sum + count, 0) > MAX_ATTACKS)
    throw new InputError(`has more attacks than the limit of ${MAX_ATTACKS}`, ["damage"]);
  return parts.flatMap((part) => Array.from({ length: part.count ?? 1 }, () => ({ ...part, count: 1 })));
}

function routineOf(parts: readonly Blow[]): Routine {
  const each = oneByOne(parts);
  const damage = each.map((part) => part.damage);
  return each.some(({ name }) => name !== undefined) ? { damage, attacks: each.map(({ name }) => name ?? "attack") } : { damage };
}

/** Whether `claw` is among the words of `claws`, `weapon/claw` or `bite or claw`; `tail` also stands for `tail slap`. */
export function means(damageName: string | undefined, kind: string | undefined): boolean {
  const wordsOf = (name = ""): string[] =>
    name
      .split(/[\s/]+/)
      .map(singular)
      .filter((word) => word !== "");
  const [given, wanted] = [wordsOf(damageName), wordsOf(kind)];
  const within = (few: string[], many: string[]): boolean => few.length > 0 && few.every((word) => many.includes(word));
  return within(given, wanted) || within(wanted, given);
}

/** Each attack of `kinds` with its damage, or nothing if the two cells do not settle that. */
function paired(kinds: readonly Part[], damages: readonly Blow[]): Blow[] | undefined {
  const [attacks, blows] = [oneByOne(kinds), oneByOne(damages)];
  const counted = damages.some(({ count }) => count !== undefined);
  if (counted && attacks.length !== blows.length) return undefined;
  const inOrder = (names: readonly Part[], numbers: readonly Blow[]): Blow[] =>
    names.map(({ count, name }, index) => ({ count, name: name ?? numbers[index].name, damage: numbers[index].damage }));

  if (damages.length === 1 && (kinds.length === 1 || damages[0].name === undefined))
    return inOrder(
      attacks,
      attacks.map(() => damages[0]),
    );
  if (damages.every(({ name }) => name === undefined) || kinds.every(({ name }) => name === undefined)) {
    if (blows.length === attacks.length) return inOrder(attacks, blows);
    return damages.length === kinds.length ? inOrder(kinds, damages) : undefined;
  }
  const fitting = kinds.map((kind) => blows.filter(({ name }) => means(name, kind.name)));
  const settled = fitting.every(({ length }, index) => length === (kinds[index].count ?? 1) || (length === 1 && !counted));
  if (!settled || new Set(fitting.flat()).size < blows.length) return undefined;
  return kinds.flatMap((kind, index) =>
    fitting[index].map(({ damage }) => ({ ...kind, count: fitting[index].length > 1 ? 1 : kind.count, damage })),
  );
}

/** The "Dmg" cell, with "No. of Attacks" to say how many of each and in what order. */
export function routineCells(damageCell: string, attacksCell: string | undefined): Routine {
  const damages = damageParts(damageCell);
  if (attacksCell === undefined) {
    if (!/\b(each|per)\b/i.test(damageCell)) return routineOf(damages);
    throw new InputError(`'${damageCell.slice(0, 60)}' does not say how many; fill in No. of Attacks`, ["damage"]);
  }
  const { total, parts } = attackParts(attacksCell);
  const blows = paired(parts.length > 1 ? parts : [{ count: total, name: parts[0]?.name }], damages);
  const routine = blows === undefined ? undefined : routineOf(blows);
  if (routine?.damage.length === total) return routine;
  throw new InputError(
    `'${attacksCell}' does not say which attack does which damage of '${damageCell}'; write them as in 3 (2 claws & bite) and 8 (claw), 12 (bite)`,
    ["attacks"],
  );
}
