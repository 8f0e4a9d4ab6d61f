// What reports need to know of a result's game system, so that they need not know the system.

import type { LoadedModule } from "../scenario/module.ts";
import type { Assumptions, Atlas, GameSystem, Scenario } from "../sim/system.ts";
import { systemFor } from "../sim/systems.ts";
import type { MetricSpec } from "../sim/tally/measures.ts";
import type { TrialWords } from "../sim/trial-words.ts";
import type { FightResult } from "./fight.ts";
import { type ReplayResult, replayFight } from "./replay.ts";
import { trialOf } from "./study.ts";

export type { CharacterCard, CreatureCard, PowerCard } from "../sim/catalogue.ts";
export type { Lever } from "../sim/levers.ts";
export type { ExactTable } from "../sim/studies.ts";
export type { Assumptions, Atlas, ChartPlan, OutlookPlan, Reading, Ruling, TablePlan } from "../sim/system.ts";
export type { Scale, Unit } from "../sim/tally/measures.ts";
export type { TrialWords };

export interface Presentation extends Pick<GameSystem, "charts" | "tables" | "outlook" | "credit" | "caveat"> {
  words: TrialWords;
  headlines: readonly string[];
  result: FightResult;
  metrics: readonly MetricSpec[];
  assumptions: Assumptions[];
  atlas?: Atlas;
  replay(fight: number, night?: number): ReplayResult;
}

/** `module` is needed to replay the fights of a result that was made with one. */
export function present(result: FightResult, module?: LoadedModule): Presentation {
  const { scenario, seed } = result;
  const system = systemFor(scenario);
  const metrics = trialOf({ scenario, module }).measures.metrics.filter(({ id, unused }) => id in result.metrics && !unused);
  return {
    result,
    metrics,
    headlines: system.headlines(scenario).filter((headline) => metrics.some(({ id }) => id === headline)),
    charts: system.charts.filter(({ breakdown }) => result.breakdowns[breakdown]?.rows.length > 0),
    tables: system.tables.filter(({ breakdowns }) => breakdowns.every((id) => id in result.breakdowns)),
    outlook: system.outlook,
    assumptions: system.assumptions(scenario),
    atlas: system.atlas?.(scenario),
    credit: system.credit,
    caveat: system.caveat,
    words: system.words(scenario),
    replay: (fight, night) => replayFight({ scenario, warnings: [], module }, fight, seed, night),
  };
}

export function swingNotesOf({ system, scenario }: { system: string; scenario?: Scenario }): readonly string[] {
  return systemFor(scenario ?? { system }).studies.swing.notes ?? [];
}

export function studyWordsOf({ system, scenario }: { system: string; scenario?: Scenario }): TrialWords {
  return systemFor(scenario ?? { system }).words(scenario);
}

/** For a study's report. One with no scenario of its own has no assumptions to list. */
export function backgroundOf({ system, scenario }: { system: string; scenario?: Scenario }): Pick<Presentation, "assumptions" | "credit"> {
  const { assumptions, credit } = systemFor(scenario ?? { system });
  return { assumptions: scenario === undefined ? [] : assumptions(scenario), credit };
}
