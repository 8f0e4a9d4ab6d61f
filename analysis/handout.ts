// An adventure as a GM runs it: each room's sheet, with what the lab found of it.

import type { Subject } from "../scenario/subject.ts";
import type { RoomSheet } from "../sim/authoring.ts";
import type { Runner } from "../sim/job.ts";
import type { Scenario } from "../sim/system.ts";
import { systemNamed } from "../sim/systems.ts";
import type { FightResult } from "./fight.ts";
import { runFight } from "./fight.ts";
import { countText } from "./figures.ts";
import type { Estimate } from "./intervals.ts";
import { onOff, runOptions, type ValuesOf } from "./options.ts";
import type { ScaleRow } from "./scale/scale.ts";
import { CONFIRMING, SCALE_OPTIONS, scaleWith } from "./scale/scale.ts";
import { authoringOf } from "./scale/scaler.ts";
import type { StudyResult } from "./study.ts";
import { distinct, StudyRunner, shownMeasures, tacticsNote, trialOf } from "./study.ts";
import { refuseOptions } from "./unused.ts";

export const HANDOUT_OPTIONS = {
  players: { ...SCALE_OPTIONS.players, help: "party sizes for the sidebars, as in 3..6 or 3,5 (default: 3..6)" },
  levels: { ...SCALE_OPTIONS.levels, help: "party levels for the sidebars, as in 2..4 (default: the party's own)" },
  scaling: onOff("--no-scaling", "leave out the sidebars, which take most of the time"),
  ...runOptions(`fights for each figure (default: ${CONFIRMING})`),
};

export type HandoutOptions = ValuesOf<typeof HANDOUT_OPTIONS>;

export interface Room extends RoomSheet {
  name: string;
  xp: number;
  /** As a fresh party would meet it. */
  result: FightResult;
  /** In a day: the chance of reaching it, and among those who do, the share of health left and the chance of getting through. */
  inTheDay?: Partial<Record<"reached" | "health" | "through", Estimate>>;
  scaling: { party: string; change: string; difficulty: string; isKept: boolean }[];
}

export interface HandoutResult extends StudyResult<"handout"> {
  party: string;
  facts: RoomSheet["facts"];
  rooms: Room[];
  /** For a day: how the whole goes for each other party, with its rooms' changes made. */
  scaled: Pick<ScaleRow, "name" | "partyWords" | "difficulty" | "metrics">[];
  scenario: Scenario;
}

export async function runHandout(subject: Subject, runner: Runner, options: HandoutOptions = {}): Promise<HandoutResult> {
  const { loaded } = subject;
  const { scenario } = loaded;
  const authoring = authoringOf(scenario);
  const { players, level, words } = authoring.partyOf(scenario);
  if (options.scaling === false) refuseOptions({ players: options.players, levels: options.levels }, "does not go with --no-scaling");
  const study = new StudyRunner(runner, options, loaded);
  const { fights = CONFIRMING } = options;
  const scale = options.scaling === false ? undefined : await scaleWith(study, subject, options);
  const others = scale?.rows.filter(({ isOwn }) => !isOwn) ?? [];
  const fightsOfDay = authoring.roomsOf(scenario);
  const [whole, ...each] = await study.each([scenario, ...(fightsOfDay ?? [])], (fight) => {
    study.expectFights(fights);
    return runFight({ ...loaded, scenario: fight }, study, { fights, seed: study.seed });
  });

  const inTheDay = (index: number): Room["inTheDay"] =>
    Object.fromEntries(
      Object.entries(authoring.breakdowns).flatMap(([key, id]) => {
        const { rows, series } = whole.breakdowns[id];
        const row = rows.find((one) => one.series === series[0] && Number.parseInt(String(one.at), 10) === index + 1);
        return row === undefined ? [] : [[key, { value: row.value, low: row.low, high: row.high }]];
      }),
    );
  const rooms = (fightsOfDay === undefined ? [whole] : each).map((result, index): Room => {
    const scaling = others.map((row) => {
      const { change, difficulty, isKept } = row.encounters?.[index] ?? row;
      return { party: row.name, change, difficulty, isKept };
    });
    return {
      name: result.scenario.name,
      ...authoring.sheetOf(scenario, index),
      xp: authoring.xpOf(result.scenario, result.difficulty ?? ""),
      ...(fightsOfDay && { inTheDay: inTheDay(index) }),
      scaling: authoring.foesOf(result.scenario).length === 0 ? [] : scaling,
      result,
    };
  });
  const { risk = "" } = systemNamed(scenario.system).grading ?? {};
  return {
    ...study.head("handout", scenario),
    verdict: whole.verdict,
    warnings: distinct(whole.warnings, scale?.warnings ?? []),
    notes: [
      `Each figure is from ${countText(fights)} plays.${fightsOfDay === undefined ? "" : " A room's label, XP and risk are for a party that comes to it fresh."}`,
      tacticsNote(scenario),
    ],
    measures: shownMeasures(scenario.system, trialOf(loaded).measures.metrics, authoring.metrics.win, [risk, authoring.metrics.wear]),
    party: `${players} characters of level ${level}: ${words}`,
    facts: authoring.factsOf(scenario),
    rooms,
    scaled:
      fightsOfDay === undefined
        ? []
        : others.map(({ name, partyWords, difficulty, metrics }) => ({ name, partyWords, difficulty, metrics })),
    scenario,
  };
}
