// Regents' armies, into a battle of the battle system's.
import type { Dice } from "../../../dice/dice.ts";
import { Battle } from "../../battle/battle.ts";
import type { BattleEvent } from "../../battle/events.ts";
import { ATTACKER, DEFENDER, Field } from "../../battle/field.ts";
import { armySetupOf, type RosterEntry } from "../../battle/muster.ts";
import type { Card, Commander, Orders } from "../../battle/scenario.ts";
import { PASSED } from "../../battle/setup.ts";
import type { Realm, Regent } from "../realm.ts";
import { commanderOf } from "../skills.ts";
import { STRATEGIC_ADVANTAGE } from "./strategy.ts";

const USUAL_ORDERS: Orders = { preset: "counter-pick", withdrawAt: 0 };

export interface Side<Troop extends RosterEntry = RosterEntry> {
  regent: Regent;
  troops: readonly Troop[];
  noRetreat?: boolean;
  hasAdvantage?: boolean;
  /** In place of the regent's own skills. */
  commander?: Commander;
}

export type Sides<Troop extends RosterEntry = RosterEntry> = readonly [attacker: Side<Troop>, defender: Side<Troop>];

/** The one card that the defender lays: its terrain, or its walls (pp. 47-48). */
export interface Ground {
  card?: Card;
  castle?: number;
  /** How many areas are walled, if not as many as may be; and whether the besieged fight in front of them. */
  walls?: number;
  sallies?: boolean;
}

const memories = new WeakMap<object, Map<string, unknown>>();

/** For what takes longer than a battle. It must hang on the scenario and the key alone, so as to be the same on every worker. */
export function remembered<Value>({ scenario }: Pick<Realm, "scenario">, key: string, work: () => Value): Value {
  const memory = memories.get(scenario) ?? new Map<string, unknown>();
  if (!memory.has(key)) memories.set(scenario, memory.set(key, work()));
  return memory.get(key) as Value;
}

export function hasGuns(troops: readonly RosterEntry[]): boolean {
  return troops.some(({ kind }) => kind.artillery);
}

export function battleOf(
  realm: Realm,
  { card, castle = 0, walls, sallies = false }: Ground,
  sides: Sides,
  diceAt: (side: number, place: number) => Dice,
  events: BattleEvent[] | null = null,
): Battle {
  const { rules } = realm;
  const fields = remembered(realm, `field ${card} ${castle} ${walls}`, () =>
    [ATTACKER, DEFENDER].map(
      (layer) => new Field(card === undefined ? [] : [{ card }], castle, rules, castle > 0 ? DEFENDER : layer, { walls }),
    ),
  );
  const setups = sides.map(({ regent, troops, noRetreat = false, hasAdvantage, commander: skills }, side) => {
    const commander = { ...(skills ?? commanderOf(regent.spec)) };
    if (hasAdvantage && commander.strategy !== undefined) commander.strategy += STRATEGIC_ADVANTAGE;
    // An engineer who leads an assault has passed its check already.
    if (castle > 0 && side === ATTACKER && !hasGuns(troops)) commander.engineering = PASSED;
    const orders = regent.spec.tactics ?? USUAL_ORDERS;
    const held = { castle: side === DEFENDER ? castle : 0, facesGuns: sallies };
    return armySetupOf({ side, soldiers: troops, commander, orders, noRetreat, ...held, diceAt: (place) => diceAt(side, place) }, rules);
  });
  return new Battle(setups, fields, rules, events);
}
