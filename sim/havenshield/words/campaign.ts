// A campaign's plan and its result, in words.

import { GRADES } from "../../fights/outcomes.ts";
import { idWords, listed } from "../../names.ts";
import { settingName } from "../../setting-words.ts";
import type { Assumptions, Facts, Reading } from "../../system.ts";
import { MOST_LOSSES } from "../campaign/measures.ts";
import { Menu, type Outing } from "../campaign/menu.ts";
import type { CampaignScenario } from "../scenario.ts";
import { singly } from "../terms/adventure.ts";
import { type CampaignPlan, levelOfParty, USUAL_TURN_BACK } from "../terms/campaign.ts";
import { turnBackWords } from "./adventure.ts";
import { assumptionsOf } from "./assumptions.ts";

/** Of a party's fights. A diet's labels would mislead about one that loses so many. */
const OFTEN_WIPED = 0.05;

const CURES: Readonly<Record<CampaignPlan["cures"], string>> = {
  "each-level": "A Cure is bought for the maimed and the injured when they gain a level",
  "each-night": "A Cure is bought for the maimed and the injured after every game night",
  never: "No Cure is bought",
};

const SUCCESSORS: Readonly<Record<CampaignPlan["successors"], string>> = {
  "below-the-lost": "one level below the one who was lost (p. 63)",
  "below-the-party": "one level below the highest in the party",
};

const ON_WIPE: Readonly<Record<CampaignPlan["onWipe"], string>> = {
  regroup: "Whoever survives goes on, and the lost are replaced.",
  "new-party": "Everyone is replaced, one level lower.",
  end: "It ends the campaign.",
};

export function dietWords({ diet, boss, perNight }: CampaignPlan): string {
  const labels = GRADES.flatMap((grade) => (diet?.[grade] ? [`${diet[grade]} ${idWords(grade)}`] : []));
  const fights = /^[01]\b/.test(labels.at(-1) ?? "") ? "fight" : "fights";
  const meals = [
    perNight !== undefined && "its own encounters",
    diet !== undefined && `${listed(labels) || "no"} ${fights} a night`,
  ].filter(Boolean);
  return `${meals.join(" or ")}${boss === undefined ? "" : `, with a boss at each level that is ${idWords(boss)}`}`;
}

/** A few campaigns lose successor after successor, so the mean is far above this. */
function medianLoss({ leaders }: Facts): number {
  const rows = leaders("losses").toSorted((a, b) => Number(a.name) - Number(b.name));
  return Number(rows.find((_, at) => rows.slice(0, at + 1).reduce((sum, { value }) => sum + value, 0) >= 0.5)?.name);
}

export function campaignVerdict({ party, campaign: plan }: CampaignScenario, figure: (metric: string) => string, facts: Facts): string {
  const first = Math.min(plan.toLevel - 1, levelOfParty(singly(party).map(({ level }) => level)));
  const [nights, lost] = [Math.round(facts.value("sessions")), medianLoss(facts)];
  const span = `about ${nights} game ${nights === 1 ? "night" : "nights"}`;
  const length =
    facts.value("finished") > 0.99
      ? `level ${first} to ${plan.toLevel} takes ${span}`
      : `a campaign lasts ${span}, ${figure("finished")} of parties get to its end`;
  const typical = lost === 0 ? "nobody" : `${lost}${lost === MOST_LOSSES ? " or more" : ""} ${lost === 1 ? "character" : "characters"}`;
  const replaced =
    plan.onWipe === "new-party" && facts.value("wipes") > 0 ? " Each wipe also replaces its survivors, who are not counted as lost." : "";
  const wiped = facts.value("wipes") / facts.value("encounters");
  const outmatched =
    plan.diet !== undefined && wiped >= OFTEN_WIPED
      ? ` Those labels are for a standard party with typical players; for this one, ${Math.round(100 * wiped)}% of fights end in a wipe.`
      : "";
  return `With ${dietWords(plan)}, ${length}, ${figure("retire")} of the founders retire, and a typical campaign loses ${typical} (on average, ${figure("deaths")} deaths and ${figure("wipes")} wipes).${outmatched}${replaced}`;
}

/** What the book leaves to the table, and a campaign hangs on. */
export function campaignReadings({ campaign: plan, rules }: CampaignScenario, facts: Facts): Reading[] {
  const readings = [
    {
      name: "luckPerNight",
      page: 41,
      note: `Luck Points that are not spent are kept, and each night adds ${plan.luckPerNight}. Labels are measured with 1 Luck Point.`,
    },
    { name: "cures", page: 63, note: `The book gives a Cure no price. ${CURES[plan.cures]}.` },
    {
      name: "minorSpellLimit",
      page: 49,
      note: `A Minor Heal with no limit refills the party between fights. Here the limit is ${rules.minorSpellLimit}.`,
    },
    ...(facts.value("wipes") > 0
      ? [
          {
            name: "afterWipe",
            page: 46,
            note: `Whether the fallen roll to survive a wipe. Here it is “${rules.afterWipe}”.`,
          },
        ]
      : []),
  ];
  return readings.map((reading) => ({ ...reading, label: settingName(reading.name) }));
}

function planItems({ campaign: plan, turnBack = USUAL_TURN_BACK }: CampaignScenario): Assumptions["items"] {
  const filters = [plan.only && `only ${listed(plan.only, "or")}`, plan.without && `no ${listed(plan.without, "or")}`].filter(Boolean);
  return [
    { term: "Meets", text: `${[dietWords(plan), ...filters].join("; ")}. The rest between two is ${plan.rest}.` },
    { term: "A night ends early", text: "After a fight that is not won, or when the party turns back." },
    { term: "The party turns back", text: turnBackWords(turnBack) },
    {
      term: "XP",
      text: `By each fight's grade (p. 43); each night, ${plan.otherXp} more for everyone and ${plan.bestPlayerXp} for one player.`,
    },
    { term: "Luck Points", text: `${plan.luckPerNight} each night and 1 each level, kept until spent (p. 41).` },
    {
      term: "Between nights",
      text: `${plan.downtime} days of rest. ${CURES[plan.cures]}. Drained attributes, diseases, poisons and ruined gear are made good.`,
    },
    { term: "The lost", text: `A new character of the same class joins, ${SUCCESSORS[plan.successors]}.` },
    { term: "A wipe", text: ON_WIPE[plan.onWipe] },
  ];
}

export function campaignAssumptions(scenario: CampaignScenario): Assumptions[] {
  const line = (label: string, outings: readonly Outing[]): string[] =>
    outings.length === 0 ? [] : [`${label}: ${outings.map(({ encounters }) => encounters[0].name).join(", ")}.`];
  const tables = new Menu(scenario).offers.flatMap(({ byGrade, bosses }, index) => {
    const lines = [...Object.entries(byGrade).flatMap(([grade, outings]) => line(idWords(grade), outings)), ...line("boss", bosses)];
    return lines.map((text, at) => ({ term: at === 0 ? `Level ${index + 1}` : "", text }));
  });
  const ofFights = assumptionsOf(scenario).map(({ heading, items }) => ({
    heading,
    items: items.map(({ term, text }) => ({ term, text: text.replace("anew for every fight", "anew for every campaign") })),
  }));
  return [
    { heading: "Campaign", items: planItems(scenario) },
    ...ofFights,
    ...(tables.length === 0 ? [] : [{ heading: "The diet", items: tables }]),
  ];
}
