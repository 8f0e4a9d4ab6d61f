// What no formula tells a regent, found by playing battles out on dice that no seed changes.
import { type Dice, SeededBag } from "../../../dice/dice.ts";
import { particularsOf } from "../../battle/muster.ts";
import { playBattle } from "../../battle/round.ts";
import type { Card } from "../../battle/scenario.ts";
import type { Province, Realm, Regent } from "../realm.ts";
import { commanderOf } from "../skills.ts";
import { battleOf, type Ground, remembered, type Side, type Sides } from "./staging.ts";

const KEY = [1, 2, 3, 4] as const;
/** Whole armies meet in many runs, so their estimate is worth more battles than that of the many kinds of hurt ones. */
const TRIALS = { whole: [20, 50, 120], hurt: [5, 12] };
const CARD_TRIALS = { least: 100, most: 600 };
/** In standard errors. */
const CLEAR_LEAD = 2.5;

interface Defence {
  ground: Ground;
  chance: number;
}

/** Without what only helps to rally, which is worth less than the luck of a few trials, and so could only mislead. */
function onTrial({ regent, troops }: Side): Side {
  const { leadership: _, courage: __, ...commander } = commanderOf(regent.spec);
  return { regent, troops, commander };
}

/** Each call plays the next battle, and gives whether the attacker won and the share of its hits that each side had left. */
function rehearsalOf(realm: Realm, ground: Ground, sides: Sides): () => { won: boolean; left: number[] } {
  const bag = new SeededBag(KEY);
  const streams: Dice[] = [];
  // Each unit has dice of its own, so that armies which differ a little have much the same luck.
  const diceAt = (side: number, place: number): Dice => streams[streams.push(bag.stream(2 * place + side)) - 1];
  const battle = battleOf(realm, ground, [onTrial(sides[0]), onTrial(sides[1])], diceAt);
  const full = battle.armies.map(({ hitsLeft }) => hitsLeft);
  let played = 0;
  return () => {
    bag.beginFight(played++);
    for (const dice of streams) dice.rewind();
    const won = playBattle(battle) === "win";
    return { won, left: battle.armies.map(({ hitsLeft }, side) => hitsLeft / full[side]) };
  };
}

/** Walls take "up to" one area for two levels (p. 48), and hold only the garrison if they take one. So the besieged may do better outside. */
function defencesOf({ rules }: Realm, castle: number, isManned: boolean): Ground[] {
  if (!isManned) return [{ castle, walls: 1 }];
  const widest = Math.min(rules.battleMap, Math.ceil(castle / 2));
  const inside = Array.from({ length: widest - 1 }, (_, narrower) => ({ castle, walls: widest - narrower }));
  return [...inside, ...[1, 0].map((walls) => ({ castle, walls, sallies: true }))];
}

/** The ground that suits the defender best, and the attacker's chance on it. `name` tells one set of grounds from another. */
function bestOf(realm: Realm, name: string, grounds: () => Ground[], sides: Sides): Defence {
  const armies = sides.map(({ regent, troops }) => `${regent.bit}:${troops.map(particularsOf).join("|")}`);
  return remembered(realm, `${name} ${armies.join("/")}`, () => {
    let options = grounds().map((ground) => ({ ground, play: rehearsalOf(realm, ground, sides), wins: 0 }));
    let played = 0;
    for (const count of sides.some(({ troops }) => troops.some(({ damage }) => damage)) ? TRIALS.hurt : TRIALS.whole) {
      for (; played < count; played++) for (const option of options) option.wins += Number(option.play().won);
      options.sort((a, b) => a.wins - b.wins);
      const [{ wins }] = options;
      // It stops while the best has always gone one way, and drops those that are clearly worse.
      if (wins % played === 0) break;
      options = options.filter((option) => option.wins - wins < Math.sqrt(played));
    }
    return { ground: options[0].ground, chance: options[0].wins / played };
  });
}

/** The best way to meet an assault on walls of that level, and the chance that it succeeds all the same. */
export function stormOf(realm: Realm, castle: number, sides: Sides): Defence {
  return bestOf(realm, `storm ${castle}`, () => defencesOf(realm, castle, sides[1].troops.length > 0), sides);
}

/** The chance that the attacker wins the field. */
export function chanceByTrial(realm: Realm, where: Province, sides: Sides): number {
  const card = cardFor(realm, where, sides[0].regent, sides[1].regent);
  return bestOf(realm, `open ${card}`, () => [{ card }], sides).chance;
}

/** A defender "may" lay its card (p. 47). It does unless the armies that the two began with show that the ground would hinder it. */
export function cardFor(realm: Realm, { land: { card } }: Province, attacker: Regent, defender: Regent): Card | undefined {
  const { laysCard } = defender.plan.temper;
  if (laysCard !== undefined) return laysCard ? card : undefined;
  const [ours, theirs] = [attacker, defender].map((regent) => ({ regent, troops: regent.plan.soldiers }));
  if (card === undefined || ours.troops.length === 0 || theirs.troops.length === 0) return card;
  return remembered(realm, `card ${card} ${attacker.bit} ${defender.bit}`, () => {
    const plays = [{}, { card }].map((ground) => rehearsalOf(realm, ground, [ours, theirs]));
    let [played, sum, squares] = [0, 0, 0];
    while (played < CARD_TRIALS.least || (played < CARD_TRIALS.most && sum ** 2 < CLEAR_LEAD ** 2 * squares)) {
      const [bare, laid] = plays.map((play) => play()).map(({ won, left }) => Number(won) + left[0] - left[1]);
      [played, sum, squares] = [played + 1, sum + bare - laid, squares + (bare - laid) ** 2];
    }
    return sum >= 0 ? card : undefined;
  });
}
