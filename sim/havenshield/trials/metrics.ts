// What is measured of a Havenshield fight, or of a day of them.

import { FIGHT_METRICS, type FightSummary, gradeIn, type Metrics, rate, type Setup } from "../../fights/metrics.ts";
import { FAILED, TURNED_BACK } from "../../fights/outcomes.ts";
import type { HavenshieldScenario } from "../scenario.ts";
import { hasObjective } from "../scenario.ts";
import type { Fight } from "../state/fight.ts";

/** p. 43, for each of the grades. */
export const XP_BY_GRADE: readonly number[] = [0, 1, 2, 4, 6];

export interface Summary extends FightSummary {
  /** Bits of `LASTING`, on any character. */
  harms: number;
  /** For whatever else a metric would read. In a day, it is the last that was played. */
  fight: Fight;
}

const { win, loss, draw, escape: runs, deaths, damageTaken, ...others } = FIGHT_METRICS;

export const METRICS: Metrics<Summary> = {
  ...{ win, loss, draw, escape: runs },
  failed: rate("Objective missed", "a missed objective", ({ outcome }) => outcome === FAILED),
  turnedBack: rate("Turns back", "turning back", ({ outcome }) => outcome === TURNED_BACK),
  ...others,
  lastingHarm: rate("Someone takes lasting harm", "lasting harm", ({ harms }) => harms !== 0),
  deaths,
  escalation: {
    label: "Escalation reached",
    noun: "the escalation reached",
    unit: "number",
    value: ({ fight }) => fight.escalation.highestStep,
    overFights: "most",
  },
  xp: {
    label: "XP",
    noun: "the XP",
    unit: "number",
    range: ({ fights }) => [0, 6 * fights],
    value: (summary) => (summary.fight.encounter.isEmpty ? 0 : XP_BY_GRADE[gradeIn(summary)]),
    overFights: "sum",
  },
  damageTaken,
  suddenDrop: { ...rate("A drop from above half health", "a sudden drop", ({ fight }) => fight.counts.suddenDrop), overFights: "most" },
};

/** With a win named for what it is here, and the outcomes that cannot come about marked. */
export function metricsFor(scenario: HavenshieldScenario): Metrics<Summary> {
  const { encounters = [], objective, turnBack, foes } = scenario;
  const winning =
    encounters.length > 1
      ? { label: "Gets through the day", noun: "the chance of getting through" }
      : objective !== undefined
        ? { label: "Objective met", noun: "the chance of meeting the objective" }
        : encounters.length + foes.length === 0 && { label: "Gets through", noun: "the chance of getting through" };
  return {
    ...METRICS,
    win: { ...METRICS.win, ...winning },
    failed: { ...METRICS.failed, unused: !hasObjective(scenario) },
    turnedBack: { ...METRICS.turnedBack, unused: turnBack === undefined },
  };
}

/** In a day, nothing need happen at all. */
export function setupOf(fights: readonly Fight[], isDay: boolean): Setup {
  const [{ characters, encounter }] = fights;
  const most = fights.reduce((sum, { rules }) => sum + rules.maxRounds, encounter.roundsBefore);
  return { characters: characters.length, fights: fights.length, rounds: [encounter.roundsBefore + Number(!isDay), most] };
}
