import type { DiceBag } from "../../dice/dice.ts";
import { compileEncounter } from "../compile/encounter.ts";
import type { Recorder } from "../replay/recorder.ts";
import type { RulesModule } from "../rules/module-hooks.ts";
import type { Policy } from "../rules/policy.ts";
import type { HavenshieldScenario } from "../scenario.ts";
import { Fight } from "../state/fight.ts";
import { impose } from "../tactics/imposed.ts";
import { planOf } from "../tactics/plan.ts";
import { policyOf } from "../tactics/policy.ts";
import { stancesOf } from "../terms/priorities.ts";

export interface FightExtras {
  recorder?: Recorder | null;
  module?: RulesModule;
  /** No later fight needs what the party could hold back. */
  spendsAll?: boolean;
  /** How many of the last allies are there for this fight only. */
  visitors?: number;
}

/** The players that a scenario's tactics describe. */
export function policyFor(scenario: HavenshieldScenario, spendsAll = false): Policy {
  const ordersStances = scenario.party.some((entry) => stancesOf(entry).length > 0);
  return impose(policyOf(planOf(scenario.tactics, spendsAll, ordersStances, scenario.objective)), scenario.imposed);
}

/** A scenario of one fight, compiled and given its players. `lineUp` readies each fight of it. */
export function createFight(
  scenario: HavenshieldScenario,
  bag: DiceBag,
  { recorder, module, spendsAll, visitors }: FightExtras = {},
): Fight {
  return new Fight(compileEncounter(scenario, module, visitors), policyFor(scenario, spendsAll), bag, recorder);
}
