import type { Condition } from "../encounter/abilities.ts";
import { LASTING } from "../terms/statuses.ts";
import { compileCondition } from "../vocabulary/conditions.ts";
import type { Scope } from "../vocabulary/scope.ts";
import type { ConditionEffect } from "../vocabulary/types.ts";

// The conditions that the rules themselves give.

/** With an `atEnd`, a condition stays on one who falls. */
const KEPT = { atEnd: [] };

export const COMMON_CONDITIONS = {
  surprised: { condition: "surprised", status: ["idle"], disadvantage: "defense", until: ["round"] },
  surprising: { condition: "striking by surprise", advantage: "attack", until: ["round"] },
  running: { condition: "out of breath", status: ["idle"], until: ["round"] },
  burntOut: { condition: "burnt out", at: "round", each: [{ takeOut: "down" }] },
  prone: { condition: "prone", status: ["prone"], escape: { action: "fast" } },
  stunned: { condition: "stunned", status: ["stunned"], rounds: 1 },
  // The Out of Action table, pp. 46-47.
  maimed: { condition: "maimed", modify: { str: -2, dex: -2, soc: -1 }, cureDn: 15, stacks: true, ...KEPT },
  injured: { condition: "injured", modify: { str: -1, dex: -1, soc: -1 }, cureDn: 12, stacks: true, ...KEPT },
  beaten: { condition: "beaten", disadvantage: "all", cureDn: 10, ...KEPT },
  shaken: { condition: "shaken", disadvantage: "all", cureDn: 8, ...KEPT },
  // A Barbarian's, after a rage with no rest (p. 17).
  winded: { condition: "winded", disadvantage: "physical", ...KEPT },
} satisfies Record<string, ConditionEffect>;

export type CommonConditions = Readonly<Record<keyof typeof COMMON_CONDITIONS, Condition>>;

export function commonConditions(scope: Scope): CommonConditions {
  return Object.fromEntries(
    Object.entries(COMMON_CONDITIONS).map(([key, spec]) => [
      key,
      compileCondition({ ...scope, harmsBeside: key === "maimed" ? LASTING.maimed : key === "injured" ? LASTING.injury : 0 }, spec),
    ]),
  ) as CommonConditions;
}
