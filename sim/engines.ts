// Apart from systems.ts so that a worker starts without loading schemas or bestiaries.
import { prepare as battle } from "./birthright/battle/trial.ts";
import { prepare as domain } from "./birthright/domain/trial.ts";
import { prepare as skirmish } from "./birthright/skirmish/trial.ts";
import { prepare } from "./havenshield/campaign/prepare.ts";
import { isCampaign } from "./havenshield/scenario.ts";
import type { Engine, Scenario } from "./system.ts";

export const ENGINES: ReadonlyMap<string, Engine> = new Map<string, Engine>([
  ["havenshield", { prepare, isDear: isCampaign }],
  ["birthright-battle", { prepare: battle }],
  ["birthright-domain", { prepare: domain }],
  ["birthright-skirmish", { prepare: skirmish }],
]);

export function isDear(scenario: Scenario): boolean {
  return ENGINES.get(scenario.system)?.isDear?.(scenario) ?? false;
}
