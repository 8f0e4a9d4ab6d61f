// What is measured of a Havenshield fight, or of a day of them.
import { FIGHT_METRICS, type FightSummary, gradeIn, type Metrics, rate, type Setup } from "../../fights/metrics.ts";
import type { Fight } from "../state/fight.ts";

/** p. 43, for each of the grades. */
export const XP_BY_GRADE: readonly number[] = [0, 1, 2, 4, 6];

export interface Summary extends FightSummary {
  /** Bits of `LASTING`, on any character. */
  harms: number;
  /** For whatever else a metric would read. In a day, it is the last that was played. */
  fight: Fight;
}

const { deaths, damageTaken, ...first } = FIGHT_METRICS;

export const METRICS: Metrics<Summary> = {
  ...first,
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
    value: (summary) => XP_BY_GRADE[gradeIn(summary)],
    overFights: "sum",
  },
  damageTaken,
  suddenDrop: { ...rate("A drop from above half health", "a sudden drop", ({ fight }) => fight.counts.suddenDrop), overFights: "most" },
};

export function setupOf({ characters, encounter, rules }: Fight, fights: number): Setup {
  return { characters: characters.length, fights, rounds: [encounter.roundsBefore + 1, encounter.roundsBefore + fights * rules.maxRounds] };
}
