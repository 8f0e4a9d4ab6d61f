// A fight's or a day's result in words, with what a GM needs first.

import { capitalised, idWords, listed } from "../names.ts";
import type { Facts } from "../system.ts";
import { DAY, type TrialWords } from "../trial-words.ts";

/** What is rarer than this goes without remark. */
const WORTH_A_REMARK = 0.01;
const COMMON = 0.05;

interface Telling {
  words: TrialWords;
  /** The party's tactics let it run. */
  retreats: boolean;
  /** What the rules in force do with the fallen after a wipe. */
  afterWipe: string;
  /** What can take the party away against its will. */
  scatteredBy: string;
  /** Allies, and the characters who are down before the fight is taken up. */
  notInDanger?: readonly string[];
  /** A row of `killers` as the verdict names it, where quoting it would not do. */
  causeWords?(cause: string): string;
  /** In place of the usual words for a win. Empty where they have been said already. */
  wins?: string;
  /** Sentences to follow those on how it ends. */
  more?: readonly (string | false)[];
}

/** As "about 1 fight in 12". Empty where a percentage says it better. */
export function oddsText(chance: number, noun: string): string {
  return chance < 0.001 || chance > 0.4 ? "" : `about 1 ${noun} in ${Number(Math.round(1 / chance).toPrecision(2))}`;
}

/** Everyone whose chance of dropping cannot be told from the highest is named. */
function dangerIn({ leaders }: Facts, { notInDanger = [], causeWords = (cause) => `“${cause}”` }: Telling): string {
  const characters = leaders("characters").filter(({ name }) => !notInDanger.includes(name));
  const [threat] = leaders("killers");
  if (characters.length === 0 || characters[0].low < WORTH_A_REMARK) return "";
  const [first] = characters;
  const names = characters.filter(({ high }) => high >= first.low).map(({ name }) => name);
  const who = `Most in danger: ${listed(names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} others`] : names)}`;
  return `${who}${names.length > 1 ? "; the likeliest of them drops in" : ", who drops in"} ${first.figure}.${threat ? ` The main threat is ${causeWords(threat.name)}.` : ""}`;
}

export function fightVerdict(figure: (metric: string) => string, facts: Facts, telling: Telling): string {
  const { words, retreats, afterWipe, scatteredBy, notInDanger = [], wins: ownWins, more = [] } = telling;
  const { label = "", value } = facts;
  const leastDropping = facts.leaders("characters").findLast(({ name }) => !notInDanger.includes(name))?.high ?? 0;
  const odds = oddsText(value("disaster"), words.one);
  const usualWins =
    words === DAY
      ? `gets through the day ${figure("win")} of the time`
      : `wins ${figure("win")} of ${words.many}, in ${figure("rounds")} rounds on average`;
  const wins = ownWins ?? usualWins;
  const endings = `${retreats ? `${wins === "" ? "the party" : "it"} escapes in ${figure("escape")}, ` : ""}someone dies in ${figure("anyDeath")}, and there is a wipe (the whole party down or helpless) in ${figure("loss")}.`;
  return [
    `${capitalised(idWords(label))}: a disaster (a wipe, or a character dead or gone for good) in ${figure("disaster")} of ${words.many}${odds && `, ${odds}`}.`,
    wins === "" ? capitalised(endings) : `The party ${wins}; ${endings}`,
    ...more,
    dangerIn(facts, telling),
    value("loss") >= WORTH_A_REMARK && afterWipe,
    value("loss") >= WORTH_A_REMARK && leastDropping < value("loss") && "Some wipes leave characters standing, but charmed or helpless.",
    value("draw") >= WORTH_A_REMARK && `${capitalised(figure("draw"))} end in a stalemate, with neither side beaten by the round limit.`,
    !retreats &&
      value("escape") >= WORTH_A_REMARK &&
      `In ${figure("escape")} the party is scattered by ${scatteredBy}, and does not finish the ${words.one}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** For a system that has lasting harm. `final` names the harms that leave a character gone for good. */
export function lastingHarmIn(figure: (metric: string) => string, { value, leaders }: Facts, final: readonly string[]): string {
  const harms = leaders("lastingHarm");
  const gone = harms
    .filter(({ name, low }) => final.includes(name) && low >= WORTH_A_REMARK / 4)
    .map((harm) => `${harm.name} in ${harm.figure}`);
  const isLikely = value("lastingHarm") >= COMMON && !final.includes(harms[0].name);
  return [
    gone.length > 0 ? ` Someone is gone for good: ${listed(gone)}.` : "",
    isLikely ? ` Someone takes lasting harm in ${figure("lastingHarm")}, most often “${idWords(harms[0].name)}”.` : "",
  ].join("");
}
