// The tables that a day is tallied in.

import { DRAW, ESCAPE, FAILED, LOSS, TURNED_BACK } from "../../fights/outcomes.ts";
import { gradesSpec } from "../../fights/specs.ts";
import type { BreakdownSpec } from "../../tally/measures.ts";
import { DAY } from "../../trial-words.ts";
import type { HavenshieldScenario } from "../scenario.ts";
import { hasObjective } from "../scenario.ts";
import type { Fight } from "../state/fight.ts";
import { STANDING } from "../terms/statuses.ts";
import { alliesOf, causeLabel, characterSpecs, powerSpec, rulingsSpec } from "./breakdowns.ts";
import type { Day } from "./day.ts";
import { isCertain } from "./itinerary.ts";

const BREAKS = [
  { outcome: LOSS, name: "Loss" },
  { outcome: ESCAPE, name: "Escape" },
  { outcome: DRAW, name: "Draw" },
  { outcome: FAILED, name: "Objective missed" },
  { outcome: TURNED_BACK, name: "Turns back" },
];

/** The ways in which this day can end early. */
export function breaksOf(scenario: HavenshieldScenario): typeof BREAKS {
  return BREAKS.filter(({ outcome }) => (outcome === FAILED ? hasObjective(scenario) : outcome !== TURNED_BACK || scenario.turnBack));
}

/** The allies who go all the way, and then those of each encounter, with the index of that. */
export function alliesOfDay({ fights }: Day): { name: string; slot: number; room?: number }[] {
  return fights.flatMap((fight, room) =>
    alliesOf(fight).flatMap(({ name, slot }) =>
      slot >= fight.encounter.travellers ? [{ name: `${room + 1}. ${name}`, slot, room }] : room === 0 ? [{ name, slot }] : [],
    ),
  );
}

/** The book sets no limit (p. 49). This one leaves a caster a few for each fight of a usual day. */
export const TRIAL_SPELL_LIMIT = 12;

const LEFT = ["Health", "Usage Points", "Daily powers", "Luck Points", "Potions and charges"] as const;

export function dayBreakdownsOf(day: Day, scenario: HavenshieldScenario) {
  const { fights, encounters, layout } = day;
  const axis = { axisLabel: "Encounter", axis: encounters.map(({ name }, index) => `${index + 1}. ${name}`) };
  const ofDays = { statistic: "rate", unit: "rate", valueLabel: "Share of days" } as const;
  const causes = fights.flatMap((fight, index) => fight.encounter.compiler.causes.map((cause) => `${index + 1}. ${causeLabel(cause)}`));
  return {
    grades: gradesSpec(DAY),
    reached: {
      title: "Where the party gets to",
      about: "The share of all days on which the party meets each encounter, and on which it has a whole rest after it.",
      ...ofDays,
      series: ["Reaches it", "Rests after it"],
      ...axis,
    },
    through: {
      title: "How far the day goes",
      about: `The share of all days on which the party gets through each encounter.${isCertain(layout) ? "" : " One that comes by chance, or lies on one route, has a short bar because some days never meet it."}`,
      ...ofDays,
      series: ["Gets through"],
      ...axis,
    },
    givenArrival: {
      title: "Each encounter, given arrival",
      about: "Among the days that reach it, the share on which the party gets through, and on which someone dies there.",
      ...ofDays,
      statistic: "conditional-rate",
      valueLabel: "Share of arrivals",
      series: ["Gets through", "Someone dies"],
      ...axis,
    },
    breaks: {
      title: "Where the day breaks",
      about: "The share of all days that end at each encounter, and how. A party turns back at the one that it does not enter.",
      ...ofDays,
      series: breaksOf(scenario).map(({ name }) => name),
      ...axis,
    },
    left: {
      title: "What is left",
      about:
        "After each encounter that the party gets through, before it rests or heals, as a share of what it has when fresh. Only those days count, and only parties that have such a thing.",
      statistic: "conditional-mean",
      unit: "share",
      most: 1,
      valueLabel: "Mean share left",
      series: LEFT,
      ...axis,
    },
    onArrival: {
      title: "What is left on arrival",
      about:
        "On reaching each encounter, after any rest and healing, as a share of what the party has when fresh. Only the days that reach it count, and only parties that have such a thing.",
      statistic: "conditional-mean",
      unit: "share",
      most: 1,
      valueLabel: "Mean share left",
      series: LEFT,
      ...axis,
    },
    routes: {
      title: "The routes compared",
      about: "How whole days go on which the party takes each route, or would have if it had got as far as the fork.",
      ...ofDays,
      statistic: "conditional-rate",
      valueLabel: "Share of those days",
      series: ["Gets through the day", "A disaster"],
      axisLabel: "Route",
      axis: layout.forks.flat(),
    },
    withLimit: {
      title: "With a limit on Minor Spells",
      about: `The first days again, on the same dice, with ${TRIAL_SPELL_LIMIT} Minor Spells a day for each caster.`,
      ...ofDays,
      statistic: "conditional-rate",
      series: ["Days"],
      axisLabel: "Outcome",
      axis: ["Gets through the day", "A disaster"],
    },
    ...characterSpecs(
      fights[0],
      "day",
      alliesOfDay(day).map(({ name }) => name),
    ),
    rulings: rulingsSpec(DAY),
    killers: {
      title: "What brings the party down",
      about: "Characters dropped in a day by each cause, after the number of its encounter.",
      statistic: "mean",
      unit: "number",
      valueLabel: "Characters a day",
      series: ["Drops"],
      axisLabel: "Cause",
      axis: causes,
    },
    causeFired: {
      title: "How often abilities fire",
      about: "The share of days on which each cause came into play, after the number of its encounter.",
      ...ofDays,
      series: ["Days"],
      axisLabel: "Cause",
      axis: causes,
    },
    powerUses: powerSpec(fights[0], "day"),
    refills: {
      title: "Refills",
      about: "The share of days on which healing with no limit filled the party's health between fights.",
      ...ofDays,
      series: ["Days"],
      axisLabel: "Healing",
      axis: ["Unlimited"],
    },
  } satisfies Record<string, Omit<BreakdownSpec, "id">>;
}

/** What the characters have of each of `LEFT`, and what they have when fresh. */
export function resourcesOf({ characters }: Fight): [left: number, full: number][] {
  const sums = LEFT.map((): [number, number] => [0, 0]);
  const add = (series: number, left: number, full: number): void => {
    sums[series][0] += Math.min(left, full);
    sums[series][1] += full;
  };
  for (const who of characters) {
    const alive = who.state === STANDING ? 1 : 0;
    add(0, alive * who.health, who.maxHealth);
    add(1, alive * who.supplies.usage, who.supplies.maxUsage);
    add(3, alive * (who.hero?.lasting.luck ?? 0), who.hero?.blueprint.luck ?? 0);
    for (const [index, { limit, power }] of who.kind.stocks.entries()) {
      if (power.kind !== "spell" && (limit === "perDay" || limit === "charges"))
        add(limit === "perDay" ? 2 : 4, alive * who.supplies.stock[index], who.supplies.fullStock[index]);
    }
  }
  return sums;
}
