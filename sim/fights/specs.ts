// The breakdowns that every fight between a party and its foes has.

import type { BreakdownSpec } from "../tally/measures.ts";
import type { Table } from "../tally/table.ts";
import { GRADES, OUTCOMES } from "./outcomes.ts";

export type Spec = Omit<BreakdownSpec, "id">;

export const OF_FIGHTS = { statistic: "rate", unit: "rate", valueLabel: "Share of fights", series: ["Fights"] } as const;
export const PER_FIGHT = { statistic: "mean", unit: "number" } as const;
export const DAMAGE = {
  unit: "number",
  valueLabel: "Mean damage in the round",
  series: ["Dealt to the foes", "Taken by the party"],
} as const;

interface Axes {
  /** Rounds that were played before the fight as it is simulated. */
  roundsBefore: number;
  maxRounds: number;
  foes: readonly string[];
  /** What the foes can do. */
  causes: Pick<Spec, "axis" | "axisLabel" | "sparse">;
}

export function gradesSpec(noun: "fight" | "day"): Spec {
  const graded =
    noun === "day" ? "A day has the grade of its hardest fight" : "Each fight is graded by who dropped and by the damage taken";
  return {
    title: "Difficulty",
    about: `${graded}. The label is the median grade, or harder if the chance of a disaster calls for it.`,
    ...OF_FIGHTS,
    valueLabel: `Share of ${noun}s`,
    series: [noun === "day" ? "Days" : "Fights"],
    axisLabel: "Grade",
    axis: GRADES,
  };
}

/** What a character did in one fight, in points of health. */
export interface Contribution {
  damageDealt: number;
  damageTaken: number;
  healingGiven: number;
}

export function contributionsSpec(noun: "fight" | "day", names: readonly string[]): Spec {
  return {
    title: "Who carries the fight",
    about:
      "Health that each character took from foes, lost, and restored to anyone while fighting, without overkill. What its summons do is left out.",
    ...PER_FIGHT,
    valueLabel: `Health a ${noun}`,
    series: ["Damage dealt", "Damage taken", "Healing"],
    axisLabel: "Character",
    axis: names,
  };
}

export function tallyContribution(table: Table, at: number, { damageDealt, damageTaken, healingGiven }: Contribution): void {
  table.add(0, at, damageDealt);
  table.add(1, at, damageTaken);
  table.add(2, at, healingGiven);
}

export function fightSpecs({ roundsBefore, maxRounds, foes, causes }: Axes) {
  const rounds = { axisLabel: "Round", axis: { first: roundsBefore + 1, length: maxRounds } };
  return {
    outcomes: { title: "How it ends", about: "Every fight falls in one of these.", ...OF_FIGHTS, axisLabel: "Outcome", axis: OUTCOMES },
    grades: gradesSpec("fight"),
    rounds: {
      title: "How long it lasts",
      about: "The round in which each fight ended.",
      ...OF_FIGHTS,
      series: ["Win", "Loss", "Draw", "Escape"],
      ...rounds,
    },
    roundsToKill: {
      title: "Rounds to kill",
      about:
        "The share of all fights in which the foe is dead, or knocked out, by each round. A foe that wins is never killed, so a line need not reach 100%.",
      ...OF_FIGHTS,
      statistic: "cumulative-rate",
      valueLabel: "Dead by this round",
      series: foes,
      ...rounds,
    },
    damageByRound: {
      title: "Damage by round",
      about:
        "Health taken, after armour and without overkill, in the fights that played that round. Late rounds come from few fights, and those the hard ones.",
      statistic: "conditional-mean",
      ...DAMAGE,
      ...rounds,
    },
    stillFighting: {
      title: "Fights still going",
      about: "The share of fights that played each round.",
      ...OF_FIGHTS,
      sampled: true,
      valueLabel: "Fights still going",
      ...rounds,
    },
    health: {
      title: "Health by round",
      about:
        "Each side's health at the end of the round, as a share of its maximum. A finished fight keeps its last value. Allies and summons are left out.",
      statistic: "carried-mean",
      sampled: true,
      unit: "share",
      valueLabel: "Mean health left",
      series: ["Foes", "Party"],
      axisLabel: "Round",
      axis: { first: roundsBefore, length: maxRounds + 1 },
    },
    killers: {
      title: "What brings the party down",
      about: "Characters dropped in a fight by each cause, and those of them who ended up dead.",
      ...PER_FIGHT,
      valueLabel: "Characters a fight",
      series: ["Drops", "Dies"],
      ...causes,
    },
    causeDamage: {
      title: "What hurts the party",
      about: "Health that each cause took from characters.",
      ...PER_FIGHT,
      valueLabel: "Damage a fight",
      series: ["Damage"],
      ...causes,
    },
    causeUses: {
      title: "Times used",
      about: "How often each cause came into play.",
      ...PER_FIGHT,
      valueLabel: "Times a fight",
      series: ["Times"],
      ...causes,
    },
    unhurtable: {
      title: "Foes that cannot be hurt",
      about: "The share of fights in which nobody in the party had any way to hurt the foe.",
      ...OF_FIGHTS,
      axisLabel: "Foe",
      axis: foes,
    },
  } satisfies Record<string, Spec>;
}
