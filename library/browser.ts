import type { FightResult } from "../analysis/fight.ts";
import { webPlatform } from "../workers/web.ts";
import { fightOn, type RunOptions, type ScenarioInput } from "./core.ts";

export * from "./common.ts";

/** Plays a scenario many times, on Web Workers. Bad input rejects with an `InputError`. */
export function fight(scenario: ScenarioInput, options: RunOptions = {}): Promise<FightResult> {
  return fightOn(webPlatform(), scenario, options);
}
