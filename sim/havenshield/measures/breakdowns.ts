import { titleCase } from "../../names.ts";
import type { BreakdownSpec } from "../../tally/measures.ts";
import type { Cause } from "../abilities/compiled.ts";
import { LASTING_HARMS } from "../abilities/terms.ts";
import type { Fight } from "../combat/fight.ts";
import { GRADES } from "./metrics.ts";

export const OUTCOMES = ["Win, nobody drops", "Win, someone drops", "Win, someone dies", "Escape", "Draw", "Loss"] as const;

export function causeLabel({ owner, ability }: Cause): string {
  return `${owner}: ${ability ?? "attacks"}`;
}

/** Crits can escalate a fight more often than once a round. Steps past this are counted with it. */
export function stepsTallied(fight: Fight): number {
  return (fight.start?.written.escalation ?? 0) + fight.rules.maxRounds + 20;
}

type Spec = Omit<BreakdownSpec, "id">;
type Axis = Pick<Spec, "axis" | "axisLabel">;

export function characterSpecs(fight: Fight, unit: "fight" | "day"): Record<"characters" | "lastingHarm", Spec> {
  const rate = { statistic: "rate", unit: "rate", valueLabel: `Share of ${unit}s` } as const;
  return {
    characters: {
      title: "Who falls",
      about: `Each character's chance of dropping at some point, of ending up dead, and of harm that outlasts the ${unit}.`,
      ...rate,
      series: ["Drops", "Dies", "Lasting harm"],
      axisLabel: "Character",
      axis: fight.muster.characters.map(({ name }) => name),
    },
    lastingHarm: {
      title: "Lasting harm",
      about: `The chance that some character carries this away from the ${unit}.`,
      ...rate,
      series: [titleCase(`${unit}s`)],
      axisLabel: "Harm",
      axis: LASTING_HARMS,
    },
  };
}

export function powerSpec({ book }: Fight, unit: "fight" | "day"): Spec {
  const names = book.powers.map(({ name }) => name);
  const shared = new Set(names.toSorted().filter((name, index, sorted) => name === sorted[index + 1]));
  return {
    title: "What the party uses",
    about: `How often each spell, item and power came into play, over all ${unit}s. What is simply always in effect is not counted.`,
    statistic: "mean",
    unit: "number",
    valueLabel: `Times a ${unit}`,
    series: ["Times"],
    axisLabel: "Spell, item or power",
    axis: book.powers.map(({ name, kind }) => (shared.has(name) ? `${name} (${kind})` : name)),
    sparse: true,
  };
}

function specsFor(fight: Fight) {
  const rounds: Axis = { axisLabel: "Round", axis: { first: fight.roundsBefore + 1, length: fight.rules.maxRounds } };
  const steps: Axis = { axisLabel: "Escalation step", axis: { first: 0, length: stepsTallied(fight) } };
  const causes: Axis = { axisLabel: "Cause", axis: fight.compiler.causes.map(causeLabel) };
  const ofFights = { statistic: "rate", unit: "rate", valueLabel: "Share of fights", series: ["Fights"] } as const;
  const perFight = { statistic: "mean", unit: "number" } as const;
  const damage = { unit: "number", valueLabel: "Mean damage in the round", series: ["Dealt to the foes", "Taken by the party"] } as const;
  const foes = fight.muster.foes.map(({ name }) => name);

  return {
    outcomes: { title: "How it ends", about: "Every fight falls in one of these.", ...ofFights, axisLabel: "Outcome", axis: OUTCOMES },
    grades: {
      title: "Difficulty",
      about: "Each fight is graded by who dropped and by the damage taken. The encounter's label is the median grade.",
      ...ofFights,
      axisLabel: "Grade",
      axis: GRADES,
    },
    rounds: {
      title: "How long it lasts",
      about: "The round in which each fight ended.",
      ...ofFights,
      series: ["Win", "Loss", "Draw", "Escape"],
      ...rounds,
    },
    roundsToKill: {
      title: "Rounds to kill",
      about:
        "The share of all fights in which the foe is dead, or knocked out, by each round. A foe that wins is never killed, so a line need not reach 100%.",
      ...ofFights,
      statistic: "cumulative-rate",
      valueLabel: "Dead by this round",
      series: foes,
      ...rounds,
    },
    ...characterSpecs(fight, "fight"),
    damageByRound: {
      title: "Damage by round",
      about:
        "Health taken, after armour and without overkill, in the fights that played that round. Late rounds come from few fights, and those the hard ones.",
      statistic: "conditional-mean",
      ...damage,
      ...rounds,
    },
    stillFighting: {
      title: "Fights still going",
      about: "The share of fights that played each round.",
      ...ofFights,
      valueLabel: "Fights still going",
      ...rounds,
    },
    damageByEscalation: {
      title: "Damage by escalation step",
      about:
        "Health taken in a round that began at each step, after armour and without overkill. Fewer combatants are left by the later steps.",
      statistic: "ratio",
      ...damage,
      ...steps,
    },
    health: {
      title: "Health by round",
      about:
        "Each side's health at the end of the round, as a share of its maximum. A finished fight keeps its last value. Allies and summons are left out.",
      statistic: "carried-mean",
      unit: "share",
      valueLabel: "Mean health left",
      series: ["Foes", "Party"],
      axisLabel: "Round",
      axis: { first: fight.roundsBefore, length: fight.rules.maxRounds + 1 },
    },
    escalation: { title: "Escalation reached", about: "The highest step of each fight.", ...ofFights, ...steps },
    powerUses: powerSpec(fight, "fight"),
    killers: {
      title: "What brings the party down",
      about: "Characters dropped in a fight by each cause, and those of them who ended up dead.",
      ...perFight,
      valueLabel: "Characters a fight",
      series: ["Drops", "Dies"],
      ...causes,
    },
    causeDamage: {
      title: "What hurts the party",
      about: "Health that each cause took from characters.",
      ...perFight,
      valueLabel: "Damage a fight",
      series: ["Damage"],
      ...causes,
    },
    causeUses: {
      title: "Times used",
      about: "How often each cause came into play.",
      ...perFight,
      valueLabel: "Times a fight",
      series: ["Times"],
      ...causes,
    },
    causeFired: {
      title: "How often abilities fire",
      about: "The share of fights in which each cause came into play.",
      ...ofFights,
      ...causes,
    },
    whenFired: {
      title: "When it fires",
      about:
        "How the fights went in which each cause came into play. Long fights give more chances to fire, so this is not the cause's effect alone.",
      statistic: "conditional-rate",
      unit: "rate",
      valueLabel: "Share of those fights",
      series: ["Win", "Someone dies"],
      ...causes,
    },
    unhurtable: {
      title: "Foes that cannot be hurt",
      about: "The share of fights in which nobody in the party had any way to hurt the foe.",
      ...ofFights,
      axisLabel: "Foe",
      axis: foes,
    },
  } satisfies Record<string, Spec>;
}

export type BreakdownId = keyof ReturnType<typeof specsFor>;

export function breakdownSpecs(fight: Fight): BreakdownSpec[] {
  return Object.entries<Spec>(specsFor(fight)).map(([id, spec]) => ({ id, ...spec }));
}
