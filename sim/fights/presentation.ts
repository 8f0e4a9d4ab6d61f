// How a fight between a party and its foes is told and charted.
import type { ChartPlan, ShownAs } from "../system.ts";

/** Programs find a wipe in a breakdown as "Loss", like the metric `loss`. */
export const OUTCOME_NAMES: ShownAs = { Loss: "Wipe" };

/** A system's own charts go in among them: `middle` after the first two, and `late` after the damage. */
export function fightCharts(middle: readonly ChartPlan[] = [], late: readonly ChartPlan[] = []): ChartPlan[] {
  return [
    { id: "outcomes", breakdown: "outcomes", form: "bars", shownAs: OUTCOME_NAMES },
    { id: "difficulty", breakdown: "grades", form: "bars" },
    ...middle,
    { id: "who-falls", breakdown: "characters", form: "bars" },
    { id: "who-carries", breakdown: "contributions", form: "bars" },
    { id: "killers", breakdown: "killers", form: "ranked-bars" },
    { id: "rounds", breakdown: "rounds", form: "columns", shownAs: OUTCOME_NAMES },
    { id: "rounds-to-kill", breakdown: "roundsToKill", form: "lines" },
    { id: "damage", breakdown: "damageByRound", form: "lines", beneath: "stillFighting" },
    ...late,
    { id: "health", breakdown: "health", form: "lines" },
    { id: "powers", breakdown: "powerUses", form: "ranked-bars" },
  ];
}
