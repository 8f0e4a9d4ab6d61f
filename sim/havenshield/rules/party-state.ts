// What a party takes from one fight to the next, as a value that belongs to no fight.
import { Sheet } from "../characters/sheet.ts";
import { CAMP } from "../encounter/encounter.ts";
import type { Combatant, Supplies } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { Gear, Lasting } from "../state/hero.ts";
import { DEAD, LASTING, REMOVED, STANDING } from "../terms/statuses.ts";
import { afflict, removeModifiersOf } from "./conditions.ts";
import { leaveOut } from "./in-progress.ts";
import { refresh } from "./refresh.ts";
import { refill } from "./supplies.ts";

/** The conditions that outlast a fight. */
export const AILMENTS = ["maimed", "injured", "beaten", "shaken", "winded"] as const;

export interface TravellerState {
  /** `STANDING`, `DEAD`, or `REMOVED` for one who is lost for good. */
  state: number;
  level: number;
  health: number;
  maxHealth: number;
  /** Drained attributes and the like, apart from what its gear and its ailments give. */
  modifiers: Int32Array;
  /** One for each time that it was suffered. */
  ailments: (typeof AILMENTS)[number][];
  /** The id of the stat block that its supplies are for, since it may have become another creature. */
  block: string | undefined;
  supplies: Supplies;
  hero: { sheet: Sheet; gear: Gear; lasting: Lasting } | null;
  companion: TravellerState | null;
}

/** The characters and their allies, by slot. */
export type PartyState = readonly TravellerState[];

function stateOf(fight: Fight, who: Combatant): TravellerState {
  const { level, health, maxHealth, hero } = who;
  const modifiers = who.modifiers.map((modifier, stat) => modifier - who.current.fromGear[stat]);
  const ailments = who.afflictions.flatMap((affliction) => {
    const key = AILMENTS.find((each) => fight.encounter.compiler.common[each] === affliction.condition);
    if (!affliction.live || key === undefined) return [];
    removeModifiersOf(affliction, modifiers);
    return Array<typeof key>(affliction.stacks).fill(key);
  });
  return {
    state: who.state === STANDING || who.state === REMOVED ? who.state : DEAD,
    level,
    health: Math.min(health, maxHealth),
    maxHealth,
    modifiers,
    ailments,
    block: who.kind.block?.id,
    supplies: structuredClone(who.supplies),
    hero: hero && {
      sheet: new Sheet().copy(hero.sheet),
      gear: Object.assign(new Gear(), hero.gear),
      lasting: Object.assign(new Lasting(), hero.lasting),
    },
    companion: hero?.companion ? stateOf(fight, hero.companion) : null,
  };
}

/** Take it once the party has come round, and everything that lasts only for a fight has ended. */
export function partyStateOf(fight: Fight): PartyState {
  return fight.everyone.filter((who) => who.camp !== CAMP.foes && !who.summoned).map((who) => stateOf(fight, who));
}

function apply(fight: Fight, who: Combatant, given: TravellerState): void {
  const { hero } = who;
  who.needsReset = true;
  who.level = given.level;
  who.maxHealth = given.maxHealth;
  who.health = given.health;
  for (const [stat, modifier] of given.modifiers.entries()) who.modifiers[stat] += modifier;
  if (who.kind.block?.id === given.block) {
    Object.assign(who.supplies, structuredClone(given.supplies), { maxUsage: who.supplies.maxUsage });
    refill(who, "perFight");
  }
  if (hero !== null && given.hero !== null) {
    const { gear, lasting } = given.hero;
    // What was thrown is picked up, and what was ruined is gone.
    const { weapon, stowed, usingBackup } = lasting.harms & LASTING["ruined-gear"] ? gear : hero.gear;
    Object.assign(hero.gear, gear, { weapon, stowed, usingBackup, loaded: true, stowedLoaded: true });
    Object.assign(hero.lasting, lasting);
  }
  for (const ailment of given.ailments) afflict(fight, who, who, fight.encounter.compiler.common[ailment]);
  refresh(fight, who);
  if (given.state !== STANDING) leaveOut(fight, who, given.state);
  if (hero?.companion && given.companion !== null) apply(fight, hero.companion, given.companion);
}

export function applyPartyState(fight: Fight, party: PartyState): void {
  // The story of a fight begins with its line-up, not with how that came about.
  fight.recorder?.hush(true);
  for (const [slot, given] of party.entries()) apply(fight, fight.everyone[slot], given);
  fight.recorder?.hush(false);
}
