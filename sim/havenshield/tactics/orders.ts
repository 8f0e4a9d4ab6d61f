import type { Compiler } from "../compile/compiler.ts";
import type { Step } from "../encounter/abilities.ts";
import type { Kind } from "../encounter/kind.ts";
import type { Option } from "../encounter/option.ts";
import type { Memory } from "../state/memory.ts";
import { ANY_HEALING, PLAIN_ATTACK, WEAPON_ATTACK } from "../terms/choices.ts";
import { MAGIC_BLAST } from "../terms/schools.ts";
import { compileGuard } from "../vocabulary/guards.ts";
import type { Guard } from "../vocabulary/types.ts";
import { ROUNDING_MARGIN } from "./plan.ts";

// A character's own priority list, compiled.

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
  /** Whether it asks for the ordinary attack: for anyone, or only for one who has Magic Blast. */
  attacks: "always" | "by blast" | null;
  insists: Memory["orderedAttack"];
  /** The options of a kind that it names: those that take a Full Action, and the quicker ones. */
  optionsOf(kind: Kind): { full: readonly Option[]; quick: readonly Option[] };
  on: "self" | undefined;
  below: number | undefined;
  atLeast: number;
  guard: Step<boolean> | null;
}

function optionsNamed(use: string): Order["optionsOf"] {
  const isNamed = (option: Option): boolean => (use === ANY_HEALING ? option.heals : option.power.id === use || option.id === use);
  const known: ReturnType<Order["optionsOf"]>[] = [];
  return ({ number, fullOptions, quickOptions }) => {
    known[number] ??= { full: fullOptions.filter(isNamed), quick: quickOptions.filter(isNamed) };
    return known[number];
  };
}

export function compileOrders(compiler: Compiler, priorities: readonly Priority[] = []): Order[] {
  return priorities.map(({ use, on, below, atLeast = 1, if: guard }) => ({
    attacks: use === PLAIN_ATTACK || use === WEAPON_ATTACK ? "always" : use === MAGIC_BLAST ? "by blast" : null,
    insists: use === WEAPON_ATTACK ? "weapon" : use === MAGIC_BLAST ? "blast" : null,
    optionsOf: optionsNamed(use),
    on,
    below: below === undefined ? undefined : below / ROUNDING_MARGIN,
    atLeast,
    guard: guard === undefined ? null : compileGuard(compiler, guard),
  }));
}
