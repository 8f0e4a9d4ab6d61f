import type { DiceBag } from "../../dice/dice.ts";
import { Fight } from "../combat/fight.ts";
import { playFight } from "../combat/round.ts";
import type { HavenshieldScenario } from "../scenario.ts";
import type { FightEvent } from "./events.ts";
import { Recorder } from "./recorder.ts";

/** The same code as any other fight, with a recorder attached. */
export function record(scenario: HavenshieldScenario, bag: DiceBag, number: number): FightEvent[] {
  const recorder = new Recorder();
  playFight(new Fight(scenario, bag, recorder), number, null);
  return recorder.events;
}
