// Bringing everyone onto the field.

import { healthAtStart } from "../characters/blueprint.ts";
import { generate } from "../characters/generate.ts";
import { minorSpellsKnown, type Sheet } from "../characters/sheet.ts";
import type { Kind } from "../encounter/kind.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Hero } from "../state/hero.ts";
import { SIZES } from "../terms/tags.ts";
import { applyPartyState, type PartyState } from "./party-state.ts";
import { refresh } from "./refresh.ts";
import { summonCreature } from "./summoning.ts";
import { fillSupplies } from "./supplies.ts";
import { holdBackWaves } from "./waves.ts";

const SMALL = SIZES.indexOf("S");
const MAN_SIZED = SIZES.indexOf("M");

/** Readies fight `number`. Characters are generated, unless `party` says who they are and how they stand. */
export function lineUp(fight: Fight, number: number, part = 0, party: PartyState | null = null): void {
  const { everyone, characters } = fight;
  fight.reset(number, part);
  let companions = false;
  for (let slot = 0; slot < characters.length; slot++) {
    const who = characters[slot];
    who.dice.rewind();
    if (who.hero !== null) readyCharacter(fight, who, who.hero, party?.[slot].hero?.sheet);
    companions ||= who.kind.companion !== null;
    enter(fight, who);
  }
  for (let slot = characters.length; slot < fight.present; slot++) {
    const who = everyone[slot];
    const { kind, group } = who.member;
    who.dice.rewind();
    if (who.needsReset || kind.rollHealth !== null) {
      who.restore();
      takeStatBlock(fight, who, kind);
      who.startHealth = Math.min(group?.currentHealth ?? who.maxHealth, who.maxHealth);
    }
    enter(fight, who);
  }
  if (fight.encounter.waves.length > 0) holdBackWaves(fight);
  fight.checkOver();
  if (companions) bringCompanions(fight);
  if (party !== null) applyPartyState(fight, party);
  for (let slot = 0; slot < characters.length; slot++) if (characters[slot].hero?.lasting.luck) fight.inPlay.interruptions = true;
  fight.inPlay.review();
}

export function enter(fight: Fight, who: Combatant): void {
  who.enter();
  who.home.tags |= who.current.tags;
  if (hasPolearm(who)) fight.inPlay.polearms = true;
  fight.inPlay.triggers |= who.kind.triggers;
  if (who.kind.hasPowers) readyPowers(fight, who);
}

/** One who came with a polearm goes first in round 1 (p. 34). */
export function hasPolearm({ hero, member }: Combatant): boolean {
  return hero === null ? member.kind.polearm : hero.sheet.weapon.strikesFirst;
}

export function readyPowers(fight: Fight, who: Combatant): void {
  fight.inPlay.reactions |= who.kind.reactions;
  fight.inPlay.refills ||= who.kind.refillsEachRound;
  fillSupplies(fight, who);
  fight.policy.join(fight, who);
}

function bringCompanions(fight: Fight): void {
  for (const who of fight.characters) {
    const { companion } = who.kind;
    if (companion === null || who.hero === null) continue;
    fight.counts.addUse(companion.cause);
    who.hero.companion = summonCreature(fight, who, companion.kind, fight.party, true);
  }
}

/** Gives a creature the stat block of this kind. */
export function takeStatBlock(fight: Fight, who: Combatant, kind: Kind): void {
  who.kind = kind;
  who.level = kind.level;
  who.size = kind.size;
  who.maxHealth = kind.rollHealth === null ? kind.health : Math.max(1, kind.rollHealth(fight, who, who));
  fight.inPlay.triggers |= kind.triggers;
  if (kind.resists.length > 0) fight.inPlay.resistances = fight.inPlay.needsFullTargetSearch = true;
  refresh(fight, who);
}

function readyCharacter(fight: Fight, who: Combatant, hero: Hero, given: Sheet | undefined): void {
  const isNew = given !== undefined || !(hero.hasSheet && hero.blueprint.fixed);
  if (isNew) {
    hero.dice.rewind();
    if (given === undefined) generate(hero.blueprint, hero.dice, hero.sheet);
    else hero.sheet.copy(given);
    hero.hasSheet = given === undefined;
  }
  const { character } = who.member;
  if (isNew && character !== null) who.kind = given === undefined ? character.kindOfGenerated(hero.sheet) : character.kindOf(given);
  if (isNew || who.needsReset) takeSheet(fight, who, hero);
  else hero.reset(who.kind);
}

function takeSheet(fight: Fight, who: Combatant, hero: Hero): void {
  const { sheet } = hero;
  who.restore();
  who.level = sheet.level;
  who.size = sheet.race.small ? SMALL : MAN_SIZED;
  who.back = sheet.back;
  who.maxHealth = sheet.health;
  who.startHealth = healthAtStart(hero.blueprint, sheet.health);
  who.supplies.usage = who.supplies.maxUsage = 0;
  who.current.schools = sheet.schools;
  who.current.minorSpells = minorSpellsKnown(sheet);
  hero.attacks.hasBlast = sheet.class.like === "mage";
  hero.reset(who.kind);
  refresh(fight, who);
}
