// Armies as they are written, into a battle.

import type { Dice } from "../../dice/dice.ts";
import type { Troops } from "../units/kind.ts";
import { cardOf, type Improvement, type Kind, kindOf } from "../units/kind.ts";
import type { ArmySetup, Recruit } from "./battle.ts";
import { strengthOf } from "./ratings.ts";
import type { BattleRules } from "./rulings.ts";
import type { Commander } from "./scenario.ts";
import { TACTIC_NAMED } from "./tactics/index.ts";

const ATTACKS_AND_DEF: readonly Improvement[] = ["melee", "missile", "charge", "def"];

/** Without `inCastle`, its place is left to the commander. */
export interface RosterEntry extends Pick<Troops, "damage" | "inCastle" | "spell" | "adventurers"> {
  kind: Kind;
}

export interface ArmyRoster extends Pick<ArmySetup, "commander" | "orders" | "noRetreat"> {
  side: number;
  soldiers: readonly RosterEntry[];
  /** The level of the castle that it defends. */
  castle: number;
  /** Whether the enemy has artillerists. */
  facesGuns: boolean;
  /** Place 0 is the commander's, and the rest are its units', by rank. */
  diceAt(place: number): Dice;
}

/** A war musters the same kinds for many battles. */
const statLines = new WeakMap<Kind, string>();

/** All that tells one unit from another in a battle, with its name last. */
export function particularsOf({ kind, damage = 0, inCastle, spell, adventurers }: RosterEntry): string {
  if (!statLines.has(kind)) {
    const { card: _, improvements: __, ...stats } = kind;
    statLines.set(kind, Object.values(stats).join(";"));
  }
  const { save, id, name } = kind.card;
  return `${statLines.get(kind)};${save};${damage};${inCastle ?? ""};${spell ?? ""};${adventurers ?? ""};${id};${name}`;
}

/** The strongest first. */
function byRank(a: RosterEntry, b: RosterEntry): number {
  const stronger = strengthOf(b) - strengthOf(a);
  if (stronger !== 0 || a === b) return stronger;
  const [first, second] = [particularsOf(a), particularsOf(b)];
  return Number(first > second) - Number(first < second);
}

/** Foot fill whatever room is left in the castle, shooters first. Against guns, which would trap them there, they stay out. */
function stationed(soldiers: readonly RosterEntry[], castle: number, facesGuns: boolean): Set<number> {
  const ordered = [...soldiers.keys()].filter((index) => soldiers[index].inCastle ?? !(facesGuns || soldiers[index].kind.mounted));
  const claim = (index: number): number => (soldiers[index].inCastle ? 2 : Number(soldiers[index].kind.shooter));
  return new Set(ordered.sort((a, b) => claim(b) - claim(a)).slice(0, castle));
}

function leaderOf(soldiers: readonly RosterEntry[], commander: Commander): number {
  if (Object.keys(commander).length === 0) return -1;
  if (commander.with !== undefined && soldiers.some(({ kind }) => kind.card.id === commander.with))
    return soldiers.findIndex(({ kind }) => kind.card.id === commander.with);
  return soldiers.reduce((best, { kind }, index) => (kind.price > soldiers[best].kind.price ? index : best), 0);
}

/** Units are named `A1 Knights` and `D2 Archers`, and the map shows the first word. */
export function armySetupOf(
  { side, soldiers: listed, commander, orders, noRetreat, castle, facesGuns, diceAt }: ArmyRoster,
  rules: BattleRules,
): ArmySetup {
  const places = [...listed.keys()].sort((a, b) => byRank(listed[a], listed[b]));
  const soldiers = places.map((place) => listed[place]);
  const inside = stationed(soldiers, castle, facesGuns);
  const leader = leaderOf(soldiers, commander);
  const name = (index: number, title: string): string => `${"AD"[side]}${index + 1} ${title}`;
  const ranked = soldiers.map(({ kind, damage, inCastle, spell, adventurers }, index): Recruit => {
    const wise = index === leader && commander.battlewise;
    const boosts = [
      ...(wise && rules.battlewise === "move-and-hits-too" ? (["move", "hit"] as const) : []),
      ...(adventurers && rules.adventurersCard ? ATTACKS_AND_DEF : []),
    ];
    const fielded = boosts.length === 0 ? kind : kindOf(kind.card, kind.improvements, rules, boosts);
    return {
      kind: fielded,
      name: name(places[index], kind.card.name),
      rank: index,
      sort: soldiers.findIndex((other) => byRank(other, soldiers[index]) === 0),
      dice: diceAt(index + 1),
      damage,
      inCastle: inside.has(index),
      mustStay: inCastle !== undefined,
      spell,
      leads: index === leader,
      battlewise: wise,
    };
  });
  const recruits = ranked.toSorted((a, b) => places[a.rank] - places[b.rank]);
  if (castle > 0) {
    const card = cardOf({ unit: rules.fortification === "level" ? "infantry" : "irregulars", count: 1, muster: 0 }, [], rules);
    const place = soldiers.length;
    recruits.push({
      kind: kindOf(card, [], rules),
      name: name(place, "Garrison"),
      rank: place,
      sort: place,
      dice: diceAt(place + 1),
      inCastle: true,
      garrison: true,
      leads: place === leader,
    });
  }
  return { recruits, dice: diceAt(0), commander, orders, tactic: TACTIC_NAMED[orders.preset], noRetreat };
}
