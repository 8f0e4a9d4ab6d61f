import type { FightResult } from "../analysis/fight.ts";
import { nodePlatform } from "../workers/node.ts";
import { fightOn, type RunOptions, type ScenarioInput } from "./core.ts";

export * from "./common.ts";

/** Plays a scenario many times, on worker threads. Bad input rejects with an `InputError`. */
export function fight(scenario: ScenarioInput, options: RunOptions = {}): Promise<FightResult> {
  return fightOn(nodePlatform(), scenario, options);
}
