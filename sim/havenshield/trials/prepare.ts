import type { DiceBag } from "../../dice/dice.ts";
import type { Trial } from "../../system.ts";
import { checkModule } from "../rules/module-hooks.ts";
import type { HavenshieldScenario } from "../scenario.ts";
import { createFight } from "./create-fight.ts";
import { Day } from "./day.ts";
import { DayTrial } from "./day-trial.ts";
import { FightTrial } from "./fight-trial.ts";

export function prepare(scenario: HavenshieldScenario, bag: DiceBag, module?: object, metricsOnly = false): Trial {
  const extras = { module: module === undefined ? undefined : checkModule(module) };
  return scenario.encounters === undefined
    ? new FightTrial(createFight(scenario, bag, extras), metricsOnly)
    : new DayTrial(scenario, (played) => new Day(played, bag, extras), metricsOnly);
}
