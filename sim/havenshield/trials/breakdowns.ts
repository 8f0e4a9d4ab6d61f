import { contributionsSpec, DAMAGE, fightSpecs, OF_FIGHTS, type Spec, shareOfAll } from "../../fights/specs.ts";
import { titleCase } from "../../names.ts";
import { FIGHT, type TrialWords } from "../../trial-words.ts";
import type { Cause } from "../encounter/abilities.ts";
import { CAMP } from "../encounter/encounter.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { LASTING_HARMS } from "../terms/ability-words.ts";
import { OPEN_RULINGS } from "../terms/open-rulings.ts";

export function causeLabel({ owner, ability }: Cause): string {
  return `${owner}: ${ability ?? "attacks"}`;
}

/** Crits can escalate a fight more often than once a round. Steps past this are counted with it. */
export function stepsTallied(fight: Fight): number {
  return (fight.encounter.start?.written.escalation ?? 0) + fight.rules.maxRounds + 20;
}

type Axis = Pick<Spec, "axis" | "axisLabel">;

/** They follow the characters, so a slot is also a row of the `characters` table. */
export function alliesOf({ everyone, encounter }: Fight): Combatant[] {
  return everyone.slice(0, encounter.members.length).filter(({ camp }) => camp === CAMP.allies);
}

export function characterSpecs(
  fight: Fight,
  unit: "fight" | "day",
  allies: readonly string[],
): Record<"characters" | "contributions" | "lastingHarm", Spec> {
  const rate = { statistic: "rate", unit: "rate", valueLabel: `Share of ${unit}s` } as const;
  return {
    characters: {
      title: "Who falls",
      about: `Each character's chance of dropping at some point, of ending up dead, and of harm that outlasts the ${unit}.${allies.length > 0 ? " An ally who is brought to 0 health is dead (p. 46)." : ""}`,
      ...rate,
      series: ["Drops", "Dies", "Lasting harm"],
      axisLabel: "Character",
      axis: [...fight.characters.map(({ name }) => name), ...allies],
    },
    contributions: contributionsSpec(
      unit,
      fight.characters.map(({ name }) => name),
    ),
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

export function powerSpec({ rules: { book } }: Fight, unit: "fight" | "day"): Spec {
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

export function rulingsSpec(words: TrialWords): Spec {
  return {
    title: "Rulings that came up",
    about: `The share of ${words.many} in which the case that each ruling settles came up.`,
    ...shareOfAll(words),
    axisLabel: "Ruling",
    axis: OPEN_RULINGS,
    sparse: true,
  };
}

export function breakdownsOf(fight: Fight) {
  const steps: Axis = { axisLabel: "Escalation step", axis: { first: 0, length: stepsTallied(fight) } };
  const causes: Axis = { axisLabel: "Cause", axis: fight.encounter.compiler.causes.map(causeLabel) };
  const foes = fight.listedFoes.map(({ name }) => name);
  const { roundsBefore, objective, waves } = fight.encounter;
  const plot = { hasObjective: objective !== null, hasWaves: waves.length > 0 };

  return {
    ...fightSpecs({ roundsBefore, maxRounds: fight.rules.maxRounds, foes, causes, ...plot }, FIGHT),
    ...characterSpecs(
      fight,
      "fight",
      alliesOf(fight).map(({ name }) => name),
    ),
    takesPart: {
      title: "Who comes",
      about: "The share of fights in which each foe takes part, of those whose number is rolled or who come late.",
      ...OF_FIGHTS,
      axisLabel: "Foe",
      axis: foes,
      sparse: true,
    },
    damageByEscalation: {
      title: "Damage by escalation step",
      about:
        "Health taken in a round that began at each step, after armour and without overkill. Fewer combatants are left by the later steps.",
      statistic: "ratio",
      ...DAMAGE,
      ...steps,
    },
    escalation: { title: "Escalation reached", about: "The highest step of each fight.", ...OF_FIGHTS, ...steps },
    powerUses: powerSpec(fight, "fight"),
    rulings: rulingsSpec(FIGHT),
    causeFired: {
      title: "How often abilities fire",
      about: "The share of fights in which each cause came into play.",
      ...OF_FIGHTS,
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
  } satisfies Record<string, Spec>;
}

export type BreakdownId = keyof ReturnType<typeof breakdownsOf>;
