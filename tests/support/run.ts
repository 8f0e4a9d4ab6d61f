import { runFight } from "../../analysis/fight.ts";
import { createWorkerApi } from "../../workers/api.ts";
import { resolve } from "./battle.ts";

export const inThisThread = { run: async (job, from, to) => createWorkerApi().play(JSON.stringify(job), from, to) };

export function simulate(data, options = {}) {
  return runFight(resolve(data), inThisThread, { fights: 2000, ...options });
}

/** A breakdown's estimate. */
export function cell(result, breakdown, series, at) {
  return result.breakdowns[breakdown].rows.find((row) => row.series === series && row.at === at);
}
