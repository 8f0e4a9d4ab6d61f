// What a campaign's party may meet at each level, and the draw of one night. None of it depends on who is in the party.

import type { Dice } from "../../dice/dice.ts";
import { fraction } from "../../dice/dice.ts";
import { GRADES } from "../../fights/outcomes.ts";
import { counted } from "../../names.ts";
import { given } from "../../schema.ts";
import { Library } from "../bestiary/library.ts";
import type { CampaignScenario, Encounter, HavenshieldScenario } from "../scenario.ts";
import { singly } from "../terms/adventure.ts";
import { type Grade, isForLevel, MOST_OF_A_GRADE, MOST_PER_NIGHT, type Placing } from "../terms/campaign.ts";
import { usualRank } from "../vocabulary/walk.ts";
import { bossesAmong, courseOf, gradesOf, type Helping } from "./diet.ts";

/** What a night draws: one encounter, or an adventure of several. */
export interface Outing extends Placing {
  id: number;
  encounters: Encounter[];
  /** It is one of the scenario's own, and not of the diet. */
  isOwn: boolean;
}

/** An outing's place in its night says which dice it is played with, so more of one label leaves the others' alone. */
export interface Draw {
  outing: Outing;
  place: number;
}

export const BOSS_PLACE = Math.max(MOST_PER_NIGHT, GRADES.length * MOST_OF_A_GRADE);

function drawFrom(outings: readonly Outing[], dice: Dice): Outing {
  let left = fraction(dice) * outings.reduce((sum, { weight = 1 }) => sum + weight, 0);
  return outings.find(({ weight = 1 }) => {
    left -= weight;
    return left < 0;
  }) as Outing;
}

/** Encounters that name no adventure, level or weight are one adventure together. A single fight is an encounter too. */
export function ownOutings({ encounters, foes, distance, scene, hazards, objective }: HavenshieldScenario): Outing[] {
  const name = foes.map((group) => counted(group.count, group.name)).join(", ") || "Hazards";
  const single: Encounter = { name, foes, distance, scene, ...given({ hazards, objective }), rest: "none" };
  const outings = new Map<unknown, Outing>();
  for (const encounter of encounters ?? (foes.length > 0 || hazards?.length ? [single] : [])) {
    const { adventure, levels, weight } = encounter;
    const key = adventure ?? ((levels ?? weight) === undefined ? undefined : encounter);
    const outing = outings.get(key) ?? { id: outings.size, encounters: [], isOwn: true };
    outing.encounters.push(encounter);
    outings.set(key, Object.assign(outing, given({ adventure, levels, weight })));
  }
  return [...outings.values()];
}

interface Offer {
  own: Outing[];
  byGrade: Partial<Record<Grade, Outing[]>>;
  bosses: Outing[];
}

export class Menu {
  /** By level, from 1. */
  readonly offers: Offer[];
  /** Each once. */
  readonly outings: Outing[];

  constructor(private readonly scenario: CampaignScenario) {
    const { campaign: plan, distance, scene, bestiary, rules } = scenario;
    const own = ownOutings(scenario);
    const size = singly(scenario.party).length;
    const library = new Library([], rules.errata);
    this.outings = [...own];
    const outingOf = ({ id, count }: Helping): Outing => {
      const block = bestiary.find((monster) => monster.id === id) ?? library.define({ monster: id });
      const foes = [{ ...block, count, rank: usualRank(block) }];
      const encounters: Encounter[] = [{ name: counted(count, block.name), foes, distance, scene, rest: "none" }];
      return this.outings[this.outings.push({ id: this.outings.length, encounters, isOwn: false }) - 1];
    };
    this.offers = Array.from({ length: plan.toLevel - 1 }, (_, index): Offer => {
      const here = own.filter((outing) => isForLevel(outing, index + 1));
      const helpings = (grade: Grade): Helping[] => courseOf(plan, size, index + 1, grade)?.helpings ?? [];
      const grades = here.length > 0 ? [] : gradesOf({ ...plan, boss: undefined });
      return {
        own: here,
        byGrade: Object.fromEntries(grades.map((grade) => [grade, helpings(grade).map(outingOf)])),
        bosses: plan.boss === undefined ? [] : bossesAmong(helpings(plan.boss)).map(outingOf),
      };
    });
  }

  /** The easiest come first. Every place takes its dice, filled or not, so that variants draw alike. */
  drawNight(level: number, dice: Dice): { draws: Draw[]; boss: Draw | undefined } {
    const { diet = {}, perNight = 0 } = this.scenario.campaign;
    const { own, byGrade, bosses } = this.offers[level - 1];
    const start = dice.position;
    const drawAt = (place: number, outings: readonly Outing[]): Draw => {
      dice.position = start + 4 * place;
      return { outing: drawFrom(outings, dice), place };
    };
    const draws: Draw[] = [];
    for (let held = 0; own.length > 0 && held < perNight; held += draws[draws.length - 1].outing.encounters.length)
      draws.push(drawAt(draws.length, own));
    for (const [index, grade] of GRADES.entries()) {
      const [outings, wanted = 0] = [byGrade[grade], diet[grade]];
      for (let nth = 0; outings !== undefined && nth < wanted; nth++) {
        const draw = drawAt(index * MOST_OF_A_GRADE + nth, outings);
        if (fraction(dice) < wanted - nth) draws.push(draw);
      }
    }
    return { draws, boss: bosses.length === 0 ? undefined : drawAt(BOSS_PLACE, bosses) };
  }
}
