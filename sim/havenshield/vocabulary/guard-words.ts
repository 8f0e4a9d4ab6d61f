// `if`, `where` and `target` in words.

import { idWords, listed, titleCase } from "../../names.ts";
import { theRuling } from "../../setting-words.ts";
import type { Target } from "../terms/ability-words.ts";
import { amountWords, anyOf, phrasesFor } from "./phrases.ts";
import type { Aim, Check, Guard, Range } from "./types.ts";

function rangeWords({ min, max, above, below }: Range, show: (value: number) => string = String): string {
  if (min !== undefined && min === max) return show(min);
  const bounds = [
    [min, "at least"],
    [above, "more than"],
    [max, "at most"],
    [below, "less than"],
  ] as const;
  return listed(bounds.flatMap(([value, word]) => (value === undefined ? [] : [`${word} ${show(value)}`])));
}

/** What follows the subject: "is evil and has AP at most 4". */
export function checkWords({ own, ...check }: Check): string {
  const whose = own ? " (by this one)" : "";
  return listed(
    phrasesFor(check, {
      is: (tags) => `is tagged ${listed(tags, "or")}`,
      isNot: (tags) => `is not tagged ${listed(tags, "or")}`,
      has: (names) => `is ${listed(names, "or")}${whose}`,
      lacks: (names) => `is not yet ${listed(names, "or")}${whose}`,
      sizeAtMost: (size) => `is size ${size} or smaller`,
      level: (range) => `has a level or HD of ${rangeWords(range)}`,
      levelsBelow: (range) =>
        range.min === 0
          ? "is of no higher level or HD"
          : range.above === 0
            ? "is of lower level or HD"
            : `is ${rangeWords(range)} levels below its HD`,
      ap: (range) => `has ${rangeWords(range)} AP`,
      dex: (range) => `has a DEX of ${rangeWords(range)}`,
      health: (range) => `has ${rangeWords(range, (share) => `${Math.round(100 * share)}%`)} health`,
      maxHealth: (range) => `has a maximum health of ${rangeWords(range)}`,
      within: (yards) => `is within ${yards} yards`,
      left: (range) => `has ${rangeWords(range)} health left`,
      larger: (range) => (range.max === 0 ? "is no larger" : `is ${rangeWords(range)} sizes larger`),
      calling: (ids) => `is a ${listed(ids.map(titleCase), "or")}`,
      deals: (tags) => `deals harm of the type ${anyOf(tags)}`,
      owner: (so) => (so ? "is itself" : "is not itself"),
      flying: (so) => (so ? "is in the air" : "is on the ground"),
      holding: (holding) => (holding ? "is holding someone" : "is holding nobody"),
    }),
  );
}

export function guardWords(guard: Guard): string {
  const whether = (yes: string, no: string) => (holds: boolean) => (holds ? yes : no);
  return listed(
    phrasesFor(guard, {
      scene: (tags) =>
        `the scene has ${listed(
          tags.map((tag) => `“${idWords(tag)}”`),
          "or",
        )}`,
      round: (range) => `the round is ${rangeWords(range)}`,
      odds: (range) => `the odds are ${rangeWords(range, (odds) => (odds < 1 ? `1 to ${Math.round(1 / odds)}` : `${odds} to 1`))}`,
      escalated: whether("the fight has escalated since its last turn", "the fight has not escalated since its last turn"),
      outOfReach: whether("no enemy is in reach", "an enemy is in reach"),
      facing: (tags) => `any of its enemies counts as ${anyOf(tags)}`,
      self: (check) => `it ${checkWords(check)}`,
      victim: (check) => `the victim ${checkWords(check)}`,
      anyEnemy: (check) => `an enemy ${checkWords(check)}`,
      blowIs: (tags) => `the attack is ${anyOf(tags)}`,
      blowIsNot: (tags) => `the attack is not ${anyOf(tags)}`,
      dealt: (range) => `the attack dealt ${rangeWords(range)}`,
      hits: (range) => `this is hit number ${rangeWords(range)} on that victim this turn`,
      firstAttack: whether("it is its first attack of the turn", "it is not its first attack of the turn"),
      bowIs: (tags) => `its bow is ${anyOf(tags)}`,
      enemies: (range) => `its enemies number ${rangeWords(range)}`,
      lethal: whether("a Lethal Attack would kill outright", "no Lethal Attack would kill outright"),
      foremost: whether("it is the first of its kind", "it is not the first of its kind"),
      feyCharm: (reading) => `${theRuling("feyCharm")} is ${reading}`,
      any: (guards) => `either ${guards.map(guardWords).join(" or ")}`,
      not: (inner) => `it is not so that ${guardWords(inner)}`,
      chance: (inSix) => `a d6 shows ${inSix} or less`,
    }),
  );
}

const TARGET_WORDS: Readonly<Record<Target, string>> = {
  self: "itself",
  kin: "all of its kind",
  allies: "each ally",
  side: "everyone on its side",
  friend: "a random ally",
  all: "everyone",
  anyone: "anyone, at random",
  enemies: "each enemy",
  others: "each other enemy",
  everyone: "everyone else",
  area: "each enemy",
  line: "one enemy in each rank",
  chosen: "an enemy of its choice",
  another: "another enemy",
  random: "a random enemy",
  strongest: "the strongest enemy",
  largest: "the largest enemy",
};

export function aimWords({ target, within, where }: Aim): string {
  const centre = target === "area" ? " of one" : target === "others" || target === "another" ? " of the victim" : "";
  return `${target === undefined ? "the victim" : TARGET_WORDS[target]}${within === undefined || within === 1000 ? "" : ` within ${amountWords(within)} yards${centre}`}${where === undefined ? "" : ` who ${checkWords(where)}`}`;
}
