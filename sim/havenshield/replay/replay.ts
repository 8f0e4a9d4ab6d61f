import type { DiceBag } from "../../dice/dice.ts";
import type { RulesModule } from "../rules/module-hooks.ts";
import { playFight } from "../rules/round.ts";
import type { HavenshieldScenario } from "../scenario.ts";
import { createFight } from "../trials/create-fight.ts";
import { Day } from "../trials/day.ts";
import type { FightEvent } from "./events.ts";
import { Recorder } from "./recorder.ts";

/** The same code as any other fight, with a recorder attached. */
export function record(scenario: HavenshieldScenario, bag: DiceBag, number: number, module?: RulesModule): FightEvent[] {
  const recorder = new Recorder();
  if (scenario.encounters === undefined) playFight(createFight(scenario, bag, { recorder, module }), number, null);
  else new Day(scenario, bag, { recorder, module }).play(number, null);
  return recorder.events;
}
