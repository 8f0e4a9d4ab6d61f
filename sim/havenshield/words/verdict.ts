// A fight's or a day's result in words.

import { fightVerdict, lastingHarmIn } from "../../fights/verdict.ts";
import { listed } from "../../names.ts";
import { theRuling } from "../../setting-words.ts";
import type { Facts } from "../../system.ts";
import type { TrialWords } from "../../trial-words.ts";
import { DAY, FIGHT } from "../../trial-words.ts";
import { everyoneIn, thoseNamed } from "../characters/labels.ts";
import { OutOfActionRules } from "../encounter/combat-rules.ts";
import { settled } from "../levers/lever.ts";
import { RULE_LEVERS } from "../levers/rules.ts";
import type { HavenshieldScenario } from "../scenario.ts";
import { fightsOf } from "../scenario.ts";
import { planOf, TARGETING } from "../tactics/plan.ts";
import { singly } from "../terms/adventure.ts";
import { layoutOf } from "../terms/layout.ts";
import { FINAL_HARMS } from "../terms/statuses.ts";
import { TRIAL_SPELL_LIMIT } from "../trials/day-breakdowns.ts";
import { objectiveWords } from "./adventure.ts";

const USUALLY = 0.9;
const BACK_RANK = "That is from the back rank, which foes on foot reach only when they are more than three to each in front.";

type Figure = (metric: string) => string;

export function trialWords(scenario?: HavenshieldScenario): TrialWords {
  return scenario?.encounters === undefined ? FIGHT : DAY;
}

export function afterWipe({ tactics, rules, overrides }: HavenshieldScenario): string {
  if (tactics.foes.subdue) return "After a wipe, the party is taken alive.";
  if (rules.afterWipe === "die") return `After a wipe, the fallen are killed, by ${theRuling("afterWipe")}.`;
  const { rows, bonus, leastToLive } = new OutOfActionRules(settled(RULE_LEVERS, overrides));
  const deaths = rows.filter((_, index) => index + 1 + bonus < leastToLive).length;
  if (2 * deaths >= rows.length)
    return `After a wipe, the fallen roll on the Out of Action table, where ${deaths} in ${rows.length} die unless Luck saves them.`;
  return `After a wipe, the fallen roll on the Out of Action table, which most survive; ${theRuling("afterWipe")} can have them killed.`;
}

/** The rows of "Who falls" that are not asked after as those in danger: the allies, and those who start down. */
export function notInDanger(scenario: HavenshieldScenario): readonly string[] {
  const allies = fightsOf(scenario).flatMap((fight, index) =>
    everyoneIn(fight).flatMap(({ label, side }) => (side === "allies" ? [label, `${index + 1}. ${label}`] : [])),
  );
  return [...(scenario.start?.down ?? []), ...allies];
}

function rateOf({ leaders }: Facts, breakdown: string, row: string, series = 0): string {
  return leaders(breakdown, series).find(({ name }) => name === row)?.figure ?? "none";
}

/** How often each ward falls, and whether the foes were taken to go for it. */
function wardSentences(scenario: HavenshieldScenario, facts: Facts): string[] {
  const [fight] = fightsOf(scenario);
  const friends = everyoneIn(fight).filter(({ side }) => side !== "foes");
  const named = (scenario.objective?.protect ?? []).flatMap((name) => thoseNamed(friends, name));
  const wards = named.map(({ label }) => label).filter((label) => facts.isMeasured("characters", label));
  const isBehind = named.some((who) => (who.group ?? singly(fight.party)[friends.indexOf(who)]).rank === "back");
  if (wards.length === 0) return [];
  const isHunted = planOf(scenario.tactics, false, false, scenario.objective).foeTargeting === TARGETING.ward;
  const falls = listed(wards.slice(0, 4).map((label) => `${label} falls in ${rateOf(facts, "characters", label)}`));
  return [
    `${falls}${isHunted ? `, with the foes going for ${wards.length > 1 ? "them" : wards[0]} whenever they can` : ""}.`,
    ...(isBehind ? [BACK_RANK] : []),
  ];
}

/** A quarry who waits for a cue may never be there to slay. */
function quarrySentences(scenario: HavenshieldScenario, facts: Facts): string[] {
  const foes = everyoneIn(scenario).filter(({ side }) => side === "foes");
  return (scenario.objective?.slay ?? []).flatMap((name) => {
    const [{ label, group }] = thoseNamed(foes, name);
    const isSeldom = (facts.leaders("takesPart").find((row) => row.name === label)?.high ?? 0) < USUALLY;
    return group?.arrives !== undefined && isSeldom ? [`${name} comes at all in ${rateOf(facts, "takesPart", label)}.`] : [];
  });
}

/** What an objective asks comes before all else. */
function objectiveSentences(scenario: HavenshieldScenario, figure: Figure, facts: Facts): string[] {
  const { objective, encounters } = scenario;
  if (objective === undefined) return [];
  const order = objectiveWords(objective).replace(/^win/, encounters === undefined ? "win" : "get through the day");
  const missed = facts.value("failed") > 0 ? `, and misses it with someone standing in ${figure("failed")}` : "";
  return [
    `The objective is to ${order}: the party does so in ${figure("win")} of ${trialWords(scenario).many}${missed}.`,
    ...wardSentences(scenario, facts),
    ...quarrySentences(scenario, facts),
  ];
}

/** A day's rows begin with their encounter's number, as in "2. Ogre: attacks". */
function causeInADay(row: string): string {
  const [number, ...cause] = row.split(". ");
  return `“${cause.join(". ")}”, in encounter ${number}`;
}

function daySentences(scenario: HavenshieldScenario, figure: Figure, facts: Facts): (string | false)[] {
  const { encounters = [], objective, turnBack, take = [] } = scenario;
  const forks = layoutOf(encounters).forks.filter((routes) => !routes.some((route) => take.includes(route)));
  const isRefilled = facts.leaders("refills").length > 0 && encounters.length > 1;
  return [
    objective === undefined && facts.value("failed") > 0 && `It misses an objective in ${figure("failed")}.`,
    turnBack !== undefined && `It turns back, spent, in ${figure("turnedBack")}.`,
    isRefilled &&
      facts.isMeasured("withLimit", "A disaster") &&
      `That is with the book's unlimited Minor Heal; with ${TRIAL_SPELL_LIMIT} Minor Spells a day it gets through in ${rateOf(facts, "withLimit", "Gets through the day")}, with a disaster in ${rateOf(facts, "withLimit", "A disaster")}.`,
    ...forks
      .flat()
      .map((route) =>
        facts.isMeasured("routes", route)
          ? `By way of “${route}” it gets through in ${rateOf(facts, "routes", route)}, with a disaster in ${rateOf(facts, "routes", route, 1)}.`
          : `Too few days went by way of “${route}” to judge it.`,
      ),
  ];
}

export function verdictOf(scenario: HavenshieldScenario, figure: Figure, facts: Facts): string {
  const { tactics, encounters, objective, foes } = scenario;
  const usual = fightVerdict(figure, facts, {
    words: trialWords(scenario),
    retreats: tactics.party.retreatAt > 0 || tactics.party.retreatInRound > 0,
    afterWipe: afterWipe(scenario),
    scatteredBy: `a botched spell of its own, by fear or by a charm${tactics.party.hopeless === "fight" ? "" : ", or runs from a foe that it cannot hurt"}`,
    notInDanger: notInDanger(scenario),
    causeWords: encounters && causeInADay,
    wins: objective !== undefined ? "" : (encounters ?? foes).length === 0 ? `gets through ${figure("win")} of the time` : undefined,
    more: encounters === undefined ? [] : daySentences(scenario, figure, facts),
  });
  return [...objectiveSentences(scenario, figure, facts), usual + lastingHarmIn(figure, facts, FINAL_HARMS)].join(" ");
}
