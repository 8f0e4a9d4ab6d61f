import type { DiceBag } from "../../dice/dice.ts";
import type { Trial } from "../../system.ts";
import { checkModule } from "../rules/module-hooks.ts";
import { type HavenshieldScenario, isCampaign } from "../scenario.ts";
import { prepare as prepareFights } from "../trials/prepare.ts";
import { Campaign } from "./campaign.ts";
import { CampaignTrial } from "./campaign-trial.ts";

/** Any scenario of Havenshield: a campaign, or else a fight or a day. */
export function prepare(scenario: HavenshieldScenario, bag: DiceBag, module?: object, metricsOnly = false): Trial {
  if (!isCampaign(scenario)) return prepareFights(scenario, bag, module, metricsOnly);
  return new CampaignTrial(scenario, new Campaign(scenario, bag, { module: module && checkModule(module) }));
}
