export type { Breakdown, BreakdownRow } from "../analysis/estimates.ts";
export type { FightResult } from "../analysis/fight.ts";
export type { Estimate } from "../analysis/intervals.ts";
export type { ReplayResult } from "../analysis/replay.ts";
export { InputError } from "../sim/errors.ts";
export type { Fighter, GameTable, RulesModule } from "../sim/havenshield/variants/module.ts";
export { bestiary, characters, charts, powers, type RunOptions, replay, type ScenarioInput } from "./core.ts";
