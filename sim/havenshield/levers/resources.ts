// The levers of what a party spends and regains: rests, Usage Points and Luck, pp. 41 and 51.
import { LUCK_USES } from "../terms/choices.ts";
import { FLAG, rule, someOf, wholeFrom, wholeOr } from "./lever.ts";

function rest(name: string, dice: number, dicePerLevel: number, healthPerLevel: number, restoresDaily: boolean) {
  return {
    dice: rule(`${name}: dice`, "41", "It heals so many d6.", wholeFrom(0, 100, [0, 4]), dice),
    dicePerLevel: rule(
      `${name}: dice for each level`,
      "41",
      "It heals so many more d6 for each level.",
      wholeFrom(0, 20, [0, 3]),
      dicePerLevel,
    ),
    healthPerLevel: rule(
      `${name}: health for each level`,
      "41",
      "It heals so much more for each level.",
      wholeFrom(0, 1000, [0, 6]),
      healthPerLevel,
    ),
    restoresDaily: rule(`${name}: daily powers`, "19", "Whether uses a day come back.", FLAG, restoresDaily),
  };
}

export const REST_LEVERS = { short: rest("Short rest", 1, 0, 1, false), long: rest("Long rest", 0, 1, 0, true) };

export const USAGE = {
  bonus: rule("More Usage Points", "51", "Added to MAG, which gives the most that a caster has.", wholeFrom(-6, 100, [-2, 4]), 0),
  lostOn: rule("Usage check", "51", "A Major Spell costs a point if its d6 shows this or less.", wholeFrom(0, 6), 1),
  shortRestOn: rule(
    "Usage from a short rest",
    "41, 51",
    "A point comes back if a d6 shows this or more, once a day.",
    wholeOr("never", 1, 6, [1, 6]),
    6,
  ),
  longRest: rule("Usage from a long rest", "41, 51", "The points that come back.", wholeOr("all", 0, 100, [0, 6]), 1),
};

export const LUCK_LEVERS = {
  points: rule("Luck Points", "27, 41", "What a character has, unless its entry says.", wholeFrom(0, 100, [0, 4]), 1),
  uses: rule("Uses of Luck", "41", "What a point may buy. The party's tactics choose among these.", someOf(LUCK_USES), [...LUCK_USES]),
  outOfAction: rule("Luck on the Out of Action table", "41, 46", "What each point adds to the roll.", wholeFrom(1, 100, [1, 4]), 1),
};
