import type { DiceBag } from "../../dice/dice.ts";
import { Fight } from "../combat/fight.ts";
import { playFight } from "../combat/round.ts";
import { Day } from "../day/day.ts";
import type { HavenshieldScenario } from "../scenario.ts";
import type { RulesModule } from "../variants/module.ts";
import type { FightEvent } from "./events.ts";
import { Recorder } from "./recorder.ts";

/** The same code as any other fight, with a recorder attached. */
export function record(scenario: HavenshieldScenario, bag: DiceBag, number: number, module?: RulesModule): FightEvent[] {
  const recorder = new Recorder();
  if (scenario.encounters === undefined) playFight(new Fight(scenario, bag, { recorder, module }), number, null);
  else new Day(scenario, bag, { recorder, module }).play(number, null);
  return recorder.events;
}
