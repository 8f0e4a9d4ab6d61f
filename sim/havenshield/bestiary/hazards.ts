// The traps and hazards of p. 69, and any hazard as the stat block that the engine plays.
import type { BookHazard, Hazard, HazardTerms } from "../terms/hazards.ts";
import type { Ability, ConditionEffect } from "../vocabulary/types.ts";
import type { Monster } from "./monster.ts";

export type WholeHazard = Ability & HazardTerms & { round: number };

const FALLEN: ConditionEffect = { condition: "prone", status: ["prone"], escape: { save: { dex: 10 }, action: "fast" } };
const SLIPPING = "on a slick floor";

const BOOK_HAZARDS: Readonly<Record<BookHazard, Ability & HazardTerms>> = {
  pit: {
    name: "Pit",
    notice: 12,
    rules: [
      {
        on: ["start"],
        target: "random",
        where: { isNot: ["back-rank"], flying: false },
        do: [
          {
            save: { dex: 10, trap: true },
            fail: [
              { damage: 10, type: ["piercing"] },
              { condition: "in the pit", status: ["held", "idle"], escape: { save: { str: 8 }, action: "full" } },
            ],
          },
        ],
      },
    ],
  },
  "crushing-room": {
    name: "Crushing Room",
    // A room of 35 yards, which loses 5 on each side a round.
    round: 3,
    release: { find: 12, work: 12 },
    rules: [{ on: ["round-end"], target: "all", do: [{ damage: 20, type: ["blunt"] }] }],
  },
  "slick-floor": {
    name: "Slick Floor",
    rules: [
      {
        on: ["round"],
        target: "enemies",
        where: { flying: false, lacks: [SLIPPING] },
        do: [{ condition: SLIPPING, disadvantage: "combat", missed: [{ save: { dex: 10 }, fail: [FALLEN] }] }],
      },
    ],
  },
};

/** The book lets a pit be found only by those who are searching, and a party that meets foes is not. */
export function wholeHazard(written: Hazard, hasFoes: boolean): WholeHazard {
  if (!("hazard" in written)) return { round: 1, ...written };
  const { hazard, ...own } = written;
  const { notice, ...book } = BOOK_HAZARDS[hazard];
  return { round: 1, ...book, ...(hasFoes || notice === undefined ? {} : { notice }), ...own };
}

/** It is never in the fight, so its numbers are never read. */
export function blockOfHazard({ name, rules }: Ability): Monster {
  const numbers = { hd: 0, initiative: 0, health: 1, attk: 0, defense: 0, ap: 0, perception: 0, move: 0 };
  return {
    id: "hazard",
    name: "Hazard",
    kind: "monster",
    size: "M",
    ...numbers,
    damage: [],
    attacks: [],
    abilities: [{ name, rules }],
    crit: [],
  };
}
