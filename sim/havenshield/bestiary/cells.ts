// The cells of a stat block, as the book prints them and as people copy them.
import { InputError } from "../../errors.ts";
import { NameIndex, squash } from "../../names.ts";
import { MAX_ATTACKS } from "../limits.ts";
import type { Stats } from "./monster.ts";

function unreadable(cell: string, column: string, example: string): never {
  throw new InputError(`cannot read '${cell.slice(0, 60)}'; write it as in ${example}`, [column]);
}

/** `12`, `12.0` or `4 (natural)`. */
export function numberCell(cell: string, column: string): number {
  if (/^\d{1,3}[.,]\d{3}$/.test(cell))
    throw new InputError(`'${cell}' could be a thousand or a fraction; write it with digits alone`, [column]);
  const digits = /^([+-]?\d+)(?:[.,]0+)?\s*(?:\((?![^)]*(?:\d|\bper\b))[^)]*\))?$/i.exec(cell)?.[1];
  return digits === undefined ? unreadable(cell, column, "12, with one whole number") : Number(digits);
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
  const rest = text.replace(/([a-z]+)?[\s:]*(\d+)/gi, (_, word: string | undefined, yards: string, at: number) => {
    const way = word === undefined ? (at === 0 ? "move" : undefined) : WAYS.find(word);
    movement[way ?? unreadable(cell, "move", "10 (fly 18)")] = Number(yards);
    return "";
  });
  return /^[\s(),;]*$/.test(rest) ? movement : unreadable(cell, "move", "10 (fly 18)");
}

interface Part {
  count: number | undefined;
  name: string | undefined;
}

function singular(name: string): string {
  return name
    .trim()
    .toLowerCase()
    .replace(/ves$/, "f")
    .replace(/(?<=ch|sh|ss)es$|(?<!s)s$/, "");
}

/** `8 (claw), 12 (bite)`, `2 × 8 (claw)`, `8/8/12` or `12 per tentacle`. */
function damageParts(cell: string): (Part & { damage: number })[] {
  if (squash(cell) === "none") return [];
  return cell
    .replace(/^(\d+)[.,]0+$/, "$1")
    .split(/(?:[,;/&]|\band\b)(?![^(]*\))/i)
    .map((part) => {
      const match = /^(?:(\d+)\s*[x×*]\s*)?(\d+)\s*(?:\(\s*(?:(?:each|per)\s+)?([^)]+)\)|per\s+(.+))?$/i.exec(part.trim());
      if (match === null) return unreadable(cell, "damage", "8 (claw), 12 (bite), with fixed numbers and no dice");
      return {
        count: match[1] === undefined ? undefined : Number(match[1]),
        damage: Number(match[2]),
        name: (match[3] ?? match[4])?.trim(),
      };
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

function routineOf(parts: readonly (Part & { damage: number })[]): Pick<Stats, "damage" | "attacks"> {
  if (parts.reduce((sum, { count = 1 }) => sum + count, 0) > MAX_ATTACKS)
    throw new InputError(`has more attacks than the limit of ${MAX_ATTACKS}`, ["damage"]);
  const each = parts.flatMap((part) => Array<typeof part>(part.count ?? 1).fill(part));
  return { damage: each.map(({ damage }) => damage), attacks: each.map(({ name }) => name ?? "attack") };
}

/** The "Dmg" cell, with "No. of Attacks" to say how many of each and in what order. */
export function routineCells(damageCell: string, attacksCell: string | undefined): Pick<Stats, "damage" | "attacks"> {
  const damages = damageParts(damageCell);
  if (attacksCell === undefined) return routineOf(damages);
  const { total, parts } = attackParts(attacksCell);
  const kinds = parts.length > 1 ? parts : [{ count: total, name: parts[0]?.name }];
  const damageFor = ({ name = "" }: Part): (typeof damages)[number] | undefined =>
    damages.length === 1 ? damages[0] : damages.find((each) => squash(singular(each.name ?? "?")) === squash(name));

  const matched = kinds.flatMap((kind) => {
    const found = damageFor(kind);
    return found === undefined ? [] : [{ count: kind.count, name: kind.name ?? found.name, damage: found.damage }];
  });
  const everyOneUsed = damages.every((each) => kinds.some((kind) => damageFor(kind) === each));
  const named = damages.some(({ name }) => name !== undefined);
  const inOrder =
    !named && damages.length === kinds.length ? kinds.map((kind, index) => ({ ...kind, damage: damages[index].damage })) : damages;
  const routine = routineOf(matched.length === kinds.length && everyOneUsed ? matched : inOrder);
  if (routine.damage.length === total) return routine;
  throw new InputError(
    `'${attacksCell}' does not say which attack does which damage of '${damageCell}'; write them as in 3 (2 claws & bite) and 8 (claw), 12 (bite)`,
    ["attacks"],
  );
}
