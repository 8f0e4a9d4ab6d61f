import { kebab } from "../../names.ts";
import type { Compiler } from "../abilities/compile.ts";
import { compileGuard } from "../abilities/compile-guards.ts";
import type { Step } from "../abilities/compiled.ts";
import type { Guard } from "../abilities/vocabulary.ts";
import type { Hero } from "../combat/hero.ts";
import { MAGIC_BLAST } from "../magic/casting.ts";
import type { Option } from "../powers/option.ts";
import { NUDGE } from "./plan.ts";

// A character's own priority list, compiled.

/** What a priority may name besides a spell, an item or a power. */
export const ANY_HEALING = "healing";
export const PLAIN_ATTACK = "attack";
export const WEAPON_ATTACK = "weapon";

export interface Priority {
  use: string;
  on?: "self";
  /** The target's share of health. */
  below?: number;
  /** Targets. */
  atLeast?: number;
  if?: Guard;
}

export interface Order {
  /** It asks for the ordinary attack. */
  attacks(hero: Hero): boolean;
  insists: Hero["ordered"];
  names(option: Option): boolean;
  on: "self" | undefined;
  below: number | undefined;
  atLeast: number;
  guard: Step<boolean> | null;
}

export function compileOrders(compiler: Compiler, priorities: readonly Priority[] = []): Order[] {
  return priorities.map(({ use, on, below, atLeast = 1, if: guard }) => ({
    attacks: (hero) => use === PLAIN_ATTACK || use === WEAPON_ATTACK || (use === MAGIC_BLAST && hero.blasts),
    insists: use === WEAPON_ATTACK ? "weapon" : use === MAGIC_BLAST ? "blast" : null,
    names: (option) => (use === ANY_HEALING ? option.heals : option.power.id === use || kebab(option.name) === use),
    on,
    below: below === undefined ? undefined : below / NUDGE,
    atLeast,
    guard: guard === undefined ? null : compileGuard(compiler, guard),
  }));
}
