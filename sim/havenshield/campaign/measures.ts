// What is measured of a campaign.
import { type Metrics, rate } from "../../fights/metrics.ts";
import { GRADES, shareOf } from "../../fights/outcomes.ts";
import type { Spec } from "../../fights/specs.ts";
import { titleCase } from "../../names.ts";
import { LASTING_HARMS } from "../terms/ability-words.ts";
import { FATES } from "../terms/campaign.ts";

/** What one campaign came to. */
export interface Totals {
  founders: number;
  retired: number;
  deaths: number;
  gone: number;
  harms: number;
  wipes: number;
  sessions: number;
  encounters: number;
  isFinished: boolean;
}

function count(label: string, noun: string, key: Exclude<keyof Totals, "isFinished">): Metrics<Totals>[string] {
  return { label, noun: `the number of ${noun}`, unit: "number", value: (totals) => totals[key] };
}

export const CAMPAIGN_METRICS = {
  retire: {
    label: "Founders who retire",
    noun: "the share of founders who retire",
    unit: "share",
    value: ({ retired, founders }) => shareOf(retired, founders),
  },
  deaths: count("Deaths", "deaths", "deaths"),
  gone: count("Gone for good", "characters gone for good", "gone"),
  wipes: count("Wipes", "wipes", "wipes"),
  sessions: count("Game nights", "game nights", "sessions"),
  harms: count("Lasting harms", "lasting harms", "harms"),
  encounters: count("Fights", "fights", "encounters"),
  anyDeath: rate("Someone dies", "a death", ({ deaths }) => deaths > 0),
  anyWipe: rate("Some wipe", "a wipe", ({ wipes }) => wipes > 0),
  finished: rate("The party retires", "finishing", ({ isFinished }) => isFinished),
} satisfies Metrics<Totals>;

export const TOLL = ["Deaths", "Gone for good", "Lasting harms", "Wipes"] as const;
/** The last column of `losses` takes any more. */
export const MOST_LOSSES = 20;
export const TENTHS = 10;

interface Axes {
  /** The party's as it sets out, and the one at which it retires. */
  firstLevel: number;
  lastLevel: number;
  classes: readonly string[];
  foes: readonly string[];
}

export function campaignBreakdowns({ firstLevel, lastLevel, classes, foes }: Axes) {
  // Nothing is played at the last level. Successors can pull a party below its first.
  const byLevel = { axisLabel: "Party's level", axis: { first: 1, length: lastLevel - 1, usualFirst: firstLevel } };
  const perCampaign = { statistic: "mean", unit: "number", valueLabel: "In a campaign" } as const;
  return {
    survival: {
      title: "Who survives to each level",
      about: "The share of the founding characters who reach each level. One who is replaced is not counted again.",
      statistic: "conditional-mean",
      unit: "share",
      most: 1,
      valueLabel: "Share of founders",
      series: ["Everyone", ...classes.map(titleCase)],
      axisLabel: "Level",
      axis: { first: firstLevel, length: lastLevel - firstLevel + 1 },
    },
    toll: {
      title: "The toll of each level",
      about: "The mean in a campaign, by the party's level at the time. Successors count too.",
      ...perCampaign,
      series: TOLL,
      ...byLevel,
    },
    nights: {
      title: "How long each level lasts",
      about: "The mean number of game nights that a campaign spends at each level of the party.",
      ...perCampaign,
      valueLabel: "Game nights",
      series: ["Game nights"],
      ...byLevel,
    },
    strength: {
      title: "The party against the bestiary",
      about: "The foes' HD in one fight and the characters' levels, each added up, as means over the fights of each level.",
      statistic: "conditional-mean",
      unit: "number",
      parts: TENTHS,
      valueLabel: "Added up",
      series: ["Foes' HD", "Party's levels"],
      ...byLevel,
    },
    strain: {
      title: "What a fight costs",
      about: "The damage that the characters take in one fight, as a share of their health.",
      statistic: "conditional-mean",
      unit: "share",
      valueLabel: "Share of health",
      series: ["Damage taken"],
      ...byLevel,
    },
    reserves: {
      title: "What a character has",
      about: "The mean maximum health, and the Luck Points in hand, as a game night begins.",
      statistic: "conditional-mean",
      unit: "number",
      parts: TENTHS,
      valueLabel: "For each character",
      series: ["Health", "Luck Points"],
      ...byLevel,
    },
    losses: {
      title: "How many characters a campaign loses",
      about: `The share of campaigns with so many dead or gone for good. ${MOST_LOSSES} stands for that many or more.`,
      statistic: "rate",
      unit: "rate",
      valueLabel: "Share of campaigns",
      series: ["Campaigns"],
      axisLabel: "Characters lost",
      axis: { first: 0, length: MOST_LOSSES + 1 },
    },
    foes: {
      title: "What takes the toll",
      about: "The mean in a campaign, by the foe that the party was fighting. Lost is dead or gone for good.",
      ...perCampaign,
      series: ["Characters lost", "Lasting harms", "Wipes"],
      axisLabel: "Foe",
      axis: foes,
    },
    fates: {
      title: "How characters are lost",
      about: "The mean in a campaign.",
      ...perCampaign,
      series: ["Characters"],
      axisLabel: "Fate",
      axis: Object.values(FATES),
    },
    harms: {
      title: "Lasting harm",
      about: "The mean in a campaign, among those who go on.",
      ...perCampaign,
      series: ["Times"],
      axisLabel: "Harm",
      axis: LASTING_HARMS,
    },
    fightGrades: {
      title: "How the fights went",
      about: "The fights of a campaign by the grade that each turned out to have, which gives its XP (p. 43).",
      ...perCampaign,
      series: ["Fights"],
      axisLabel: "Grade",
      axis: GRADES,
    },
  } satisfies Record<string, Spec>;
}
