// The breakdowns that every fight between a party and its foes has.

import { capitalised } from "../names.ts";
import type { BreakdownSpec } from "../tally/measures.ts";
import type { Table } from "../tally/table.ts";
import { DAY, FIGHT, type TrialWords } from "../trial-words.ts";
import { GRADES, OUTCOMES } from "./outcomes.ts";

export type Spec = Omit<BreakdownSpec, "id">;

/** Programs find its one series by name, and no report shows that name. */
export function shareOfAll({ many }: TrialWords): Pick<Spec, "statistic" | "unit" | "valueLabel" | "series"> {
  return { statistic: "rate", unit: "rate", valueLabel: `Share of ${many}`, series: ["Fights"] };
}

export const OF_FIGHTS = shareOfAll(FIGHT);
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
  hasObjective?: boolean;
  /** Some foes are rolled for, or come late. */
  hasWaves?: boolean;
}

export function gradesSpec(words: TrialWords): Spec {
  const graded =
    words === DAY ? "A day has the grade of its hardest fight" : `Each ${words.one} is graded by who dropped and by the damage taken`;
  return {
    title: "Difficulty",
    about: `${graded}. The label is the median grade, or harder if the chance of a disaster calls for it.`,
    ...shareOfAll(words),
    ...(words === DAY && { series: ["Days"] }),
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

export function contributionsSpec(noun: string, names: readonly string[]): Spec {
  return {
    title: `Who carries the ${noun}`,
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

export function fightSpecs({ roundsBefore, maxRounds, foes, causes, hasObjective, hasWaves }: Axes, words: TrialWords) {
  const { one, many } = words;
  const ofAll = shareOfAll(words);
  const rounds = { axisLabel: "Round", axis: { first: roundsBefore + 1, length: maxRounds } };
  const failed = hasObjective ? ["Objective missed"] : [];
  return {
    outcomes: {
      title: "How it ends",
      about: `Every ${one} falls in one of these.`,
      ...ofAll,
      axisLabel: "Outcome",
      axis: [...OUTCOMES, ...failed],
    },
    grades: gradesSpec(words),
    rounds: {
      title: "How long it lasts",
      about: `The round in which each ${one} ended.`,
      ...ofAll,
      series: ["Win", "Loss", "Draw", "Escape", ...failed],
      ...rounds,
    },
    roundsToKill: {
      title: "Rounds to kill",
      about: `${hasWaves ? `Of the ${many} that a foe takes part in, the share in which it` : `The share of all ${many} in which the foe`} is dead, or knocked out, by each round${hasWaves ? ` of the ${one}` : ""}. A foe that wins is never killed, so a line need not reach 100%.`,
      ...ofAll,
      statistic: hasWaves ? "conditional-cumulative-rate" : "cumulative-rate",
      valueLabel: "Dead by this round",
      series: foes,
      ...rounds,
    },
    damageByRound: {
      title: "Damage by round",
      about: `Health taken, after armour and without overkill, in the ${many} that played that round. Late rounds come from few ${many}, and those the hard ones.`,
      statistic: "conditional-mean",
      ...DAMAGE,
      ...rounds,
    },
    stillFighting: {
      title: `${capitalised(many)} still going`,
      about: `The share of ${many} that played each round.`,
      ...ofAll,
      sampled: true,
      valueLabel: `${capitalised(many)} still going`,
      ...rounds,
    },
    health: {
      title: "Health by round",
      about: `Each side's health at the end of the round, as a share of its maximum. A finished ${one} keeps its last value. Allies and summons are left out${hasWaves ? ", and foes count from when they come" : ""}.`,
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
      about: `Characters dropped in a ${one} by each cause, and those of them who ended up dead.`,
      ...PER_FIGHT,
      valueLabel: `Characters a ${one}`,
      series: ["Drops", "Dies"],
      ...causes,
    },
    causeDamage: {
      title: "What hurts the party",
      about: "Health that each cause took from characters.",
      ...PER_FIGHT,
      valueLabel: `Damage a ${one}`,
      series: ["Damage"],
      ...causes,
    },
    causeUses: {
      title: "Times used",
      about: "How often each cause came into play.",
      ...PER_FIGHT,
      valueLabel: `Times a ${one}`,
      series: ["Times"],
      ...causes,
    },
    unhurtable: {
      title: "Foes that cannot be hurt",
      about: `The share of ${many} in which nobody in the party had any way to hurt the foe.`,
      ...ofAll,
      axisLabel: "Foe",
      axis: foes,
    },
  } satisfies Record<string, Spec>;
}
