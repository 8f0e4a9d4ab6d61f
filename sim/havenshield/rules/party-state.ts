// What a party takes from one fight to the next, as a value that belongs to no fight.
import { Sheet } from "../characters/sheet.ts";
import type { CommonConditions } from "../compile/common-conditions.ts";
import type { Condition } from "../encounter/abilities.ts";
import type { Affliction } from "../state/affliction.ts";
import { type Combatant, Supplies } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { Gear, Lasting } from "../state/hero.ts";
import { DEAD, LASTING, REMOVED, STANDING } from "../terms/statuses.ts";
import { afflict, removeModifiersOf } from "./conditions.ts";
import { leaveOut } from "./in-progress.ts";
import { refresh } from "./refresh.ts";
import { refill } from "./supplies.ts";

/** The conditions that outlast a fight. */
export const AILMENTS = ["maimed", "injured", "beaten", "shaken", "winded"] as const;
type Ailment = (typeof AILMENTS)[number];

/** The supplies of one who sets out on a new day, perhaps with new powers and gear. All are full but for these. */
export interface Restocked {
  usageSpent: number;
  /** What is left of each item that could not be replaced, by its id. */
  charges: ReadonlyMap<string, number>;
}

export interface TravellerState {
  /** `STANDING`, `DEAD`, or `REMOVED` for one who is lost for good. */
  state: number;
  level: number;
  health: number;
  maxHealth: number;
  /** Drained attributes and the like, apart from what its gear and its ailments give. */
  modifiers: readonly number[];
  /** One for each time that it was suffered. */
  ailments: Ailment[];
  /** The id of the stat block that its supplies are for, since it may have become another creature. */
  block: string | undefined;
  supplies: Supplies | Restocked;
  /** With no `gear`, it is as the sheet lists it. */
  hero: { sheet: Sheet; gear: Gear | null; lasting: Lasting } | null;
  companion: TravellerState | null;
}

/** The characters and their allies, by slot. Allies that it leaves out come fresh. */
export type PartyState = readonly TravellerState[];

/** All but the most Usage Points, which follow from the sheet. */
function copySupplies(into: Supplies, { stock, fullStock, usage }: Supplies): Supplies {
  for (let index = 0; index < stock.length; index++) {
    into.stock[index] = stock[index];
    into.fullStock[index] = fullStock[index];
  }
  into.usage = usage;
  return into;
}

function findAilment(common: CommonConditions, condition: Condition): Ailment | undefined {
  return AILMENTS.find((key) => common[key] === condition);
}

/** Undefined for one that has ended, or that lasts only for a fight. */
export function ailmentOf({ encounter }: Fight, { live, condition }: Affliction): Ailment | undefined {
  // Only a condition that stays on one who falls can be one, which spares most of them the search.
  return live && condition.atEnd !== null ? findAilment(encounter.compiler.common, condition) : undefined;
}

/** What they add to its stats is taken out of `modifiers`, if given. */
export function ailmentsOf(fight: Fight, who: Combatant, modifiers?: number[]): TravellerState["ailments"] {
  const ailments: TravellerState["ailments"] = [];
  if (who.conditionCount === 0) return ailments;
  for (const affliction of who.afflictions) {
    const key = ailmentOf(fight, affliction);
    if (key === undefined) continue;
    if (modifiers !== undefined) removeModifiersOf(affliction, modifiers);
    for (let times = 0; times < affliction.stacks; times++) ailments.push(key);
  }
  return ailments;
}

function stateOf(fight: Fight, who: Combatant): TravellerState {
  const { level, health, maxHealth, hero } = who;
  const modifiers = Array<number>(who.modifiers.length);
  for (let stat = 0; stat < modifiers.length; stat++) modifiers[stat] = who.modifiers[stat] - who.current.fromGear[stat];
  const ailments = ailmentsOf(fight, who, modifiers);
  return {
    state: who.state === STANDING || who.state === REMOVED ? who.state : DEAD,
    level,
    health: Math.min(health, maxHealth),
    maxHealth,
    modifiers,
    ailments,
    block: who.kind.block?.id,
    supplies: copySupplies(new Supplies(), who.supplies),
    hero: hero && {
      sheet: new Sheet().copy(hero.sheet),
      gear: new Gear().copy(hero.gear),
      lasting: new Lasting().copy(hero.lasting),
    },
    companion: hero?.companion ? stateOf(fight, hero.companion) : null,
  };
}

/** Take it once the party has come round, and everything that lasts only for a fight has ended. */
export function partyStateOf(fight: Fight): PartyState {
  return fight.everyone.slice(0, fight.encounter.travellers).map((who) => stateOf(fight, who));
}

/** Returns the Luck Points that its items give, which a charm does only once (p. 79). */
function restock({ kind, supplies, hero }: Combatant, { usageSpent, charges }: Restocked): number {
  supplies.usage = Math.max(0, supplies.usage - usageSpent);
  for (let index = 0; charges.size > 0 && index < kind.stocks.length; index++)
    supplies.stock[index] = charges.get(kind.stocks[index].power.id) ?? supplies.stock[index];
  const isSpent = kind.luckStocks.some((index) => charges.has(kind.stocks[index].power.id));
  return hero === null || isSpent ? 0 : hero.lasting.luck - hero.blueprint.luck;
}

/** What was thrown is picked up, and what was ruined is gone. */
function takeOverGear(fresh: Gear, worn: Gear, { harms }: Lasting): void {
  if (harms & LASTING["ruined-gear"]) fresh.copy(worn);
  fresh.armorAp = worn.armorAp;
  fresh.shield = worn.shield;
  fresh.loaded = fresh.stowedLoaded = true;
}

function apply(fight: Fight, who: Combatant, given: TravellerState): void {
  const { hero } = who;
  who.needsReset = true;
  who.level = given.level;
  who.maxHealth = given.maxHealth;
  who.health = given.health;
  for (let stat = 0; stat < given.modifiers.length; stat++) who.modifiers[stat] += given.modifiers[stat];
  const luck = given.supplies instanceof Supplies ? 0 : restock(who, given.supplies);
  if (given.supplies instanceof Supplies && who.kind.block?.id === given.block) {
    copySupplies(who.supplies, given.supplies);
    refill(who, "perFight");
  }
  if (hero !== null && given.hero !== null) {
    const { gear, lasting } = given.hero;
    if (gear !== null) takeOverGear(hero.gear, gear, lasting);
    hero.lasting.copy(lasting).luck += luck;
  }
  for (const ailment of given.ailments) afflict(fight, who, who, fight.encounter.compiler.common[ailment]);
  refresh(fight, who);
  if (given.state !== STANDING) leaveOut(fight, who, given.state);
  if (hero?.companion && given.companion !== null) apply(fight, hero.companion, given.companion);
}

export function applyPartyState(fight: Fight, party: PartyState): void {
  // The story of a fight begins with its line-up, not with how that came about.
  fight.recorder?.hush(true);
  for (let slot = 0; slot < party.length; slot++) apply(fight, fight.everyone[slot], party[slot]);
  fight.recorder?.hush(false);
}
