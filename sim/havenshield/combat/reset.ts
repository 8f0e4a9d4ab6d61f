import type { Kind } from "../abilities/kind.ts";
import { summon } from "../abilities/summoning.ts";
import { generate } from "../characters/generate.ts";
import { improved, type Weapon } from "../items/weapons.ts";
import { minorSpellsKnown } from "../magic/casting.ts";
import { loadoutOf } from "../powers/loadout.ts";
import { fillStocks } from "../powers/stock.ts";
import { habitsOf, repertoireOf } from "../tactics/repertoire.ts";
import { SIZES } from "../tags.ts";
import { type Combatant, STANDING } from "./combatant.ts";
import type { Fight } from "./fight.ts";
import type { Hero } from "./hero.ts";
import { refresh, takeOff } from "./refresh.ts";

// Readies the same objects for the next fight.

const SMALL = SIZES.indexOf("S");
const MAN_SIZED = SIZES.indexOf("M");

export function resetFight(fight: Fight, number: number): void {
  const { characters, creatures } = fight.muster;
  fight.bag.beginFight(number);
  fight.escalationDice.rewind();
  fight.scene = fight.givenScene;
  fight.round = fight.escalation = fight.climb = fight.highestEscalation = fight.escalations = 0;
  fight.afflicted = fight.clock = fight.delays = fight.depth = fight.steps = fight.top = 0;
  fight.partyLedger.taken = fight.allyLedger.taken = fight.foeLedger.taken = 0;
  fight.escalationCount = fight.escalationRules.startCount;
  fight.streakVictim = null;
  fight.present = characters.length + creatures.length;
  fight.triggers = fight.compiler.triggers;
  fight.anyResists = fight.compiler.anyResists;
  fight.intricate = fight.alwaysIntricate;
  fight.apart = fight.distance > 0;
  fight.reactions = fight.corpsesRaised = fight.blow.dealt = 0;
  fight.tangled = fight.curable = fight.moments = fight.foeHealth = 0;
  fight.compiler.party.unsettled = true;
  fight.anyRefills = fight.anyPolearm = fight.anyFallen = fight.suddenDrop = fight.ended = fight.retreated = fight.carried = false;
  fight.hazards?.reset();
  fight.module?.reset();
  fight.party.clear();
  fight.foes.clear();

  let companions = false;
  for (let index = 0; index < characters.length; index++) {
    const character = characters[index];
    if (character.hero !== null) resetCharacter(fight, character, character.hero);
    companions ||= character.kind.companion !== null;
    enter(fight, character);
  }
  for (let index = 0; index < creatures.length; index++) {
    const { combatant, kind, currentHealth } = creatures[index];
    combatant.dice.rewind();
    if (combatant.altered || kind.rollHealth !== null) {
      forget(combatant);
      embody(fight, combatant, kind);
      combatant.startHealth = Math.min(currentHealth ?? combatant.maxHealth, combatant.maxHealth);
    }
    enter(fight, combatant);
    if (combatant.home === fight.foes) fight.foeHealth += combatant.health;
  }
  fight.countSides();
  if (companions) bringCompanions(fight);
}

export function enter(fight: Fight, who: Combatant): void {
  const { home, kind } = who;
  who.state = STANDING;
  who.health = who.startHealth;
  who.advance = who.fellInRound = who.escalationsSeen = 0;
  home.add(who);
  home.tags |= who.tags;
  if (who.polearm === true) fight.anyPolearm = true;
  fight.triggers |= kind.triggers;
  if (kind.busy === true) admit(fight, who);
}

export function admit(fight: Fight, who: Combatant): void {
  fight.reactions |= who.kind.reactions;
  fight.anyRefills ||= who.kind.refillsEachRound;
  fillStocks(fight, who);
  const repertoire = repertoireOf(fight, who);
  who.repertoire = repertoire;
  who.habits = habitsOf(who, repertoire.full);
  who.quickHabits = habitsOf(who, repertoire.quick);
}

function bringCompanions(fight: Fight): void {
  for (const who of fight.muster.characters) {
    const { companion } = who.kind;
    if (companion === null || who.hero === null) continue;
    companion.cause.fire();
    who.hero.companion = summon(fight, who, companion.kind, fight.party, true);
  }
}

/** Undoes whatever the last fight did to it. */
export function forget(who: Combatant): void {
  if (who.altered === false) return;
  who.altered = who.sustains = false;
  who.side = who.home;
  who.stance = who.home.stance;
  takeOff(who);
  for (let stat = 0; stat < who.modifiers.length; stat++) who.modifiers[stat] = 0;
  for (let index = 0; index < who.afflictions.length; index++) who.afflictions[index].live = false;
  who.afflicted = who.burned = 0;
  if (who.spent.length > 0) who.spent.length = 0;
  who.grip = null;
}

/** Gives a creature the stat block of this kind. */
export function embody(fight: Fight, who: Combatant, kind: Kind): void {
  who.kind = kind;
  who.level = kind.level;
  who.size = kind.size;
  who.maxHealth = kind.rollHealth === null ? kind.health : Math.max(1, kind.rollHealth(fight, who, who));
  fight.triggers |= kind.triggers;
  if (kind.resists.length > 0) fight.anyResists = fight.intricate = true;
  refresh(fight, who);
}

function resetCharacter(fight: Fight, who: Combatant, hero: Hero): void {
  const fresh = !(hero.generated === true && hero.blueprint.fixed === true);
  if (fresh) {
    // Later in a day it is the same character as before.
    const earlier = fight.previous?.muster.characters[who.slot].hero;
    hero.generatorDice.rewind();
    if (earlier) hero.sheet.copy(earlier.sheet);
    else generate(hero.blueprint, hero.generatorDice, hero.sheet);
    hero.generated = true;
  }
  if (fresh || who.altered === true) equip(fight, who, hero);
  who.dice.rewind();
  hero.loaded = hero.stowedLoaded = true;
  hero.luck = hero.startingLuck;
  hero.surges = hero.sheet.class.id === "warrior" ? 1 : 0;
  hero.minorSpellsCast = hero.harms = hero.harmsIfDead = hero.outOfAction = 0;
  hero.dropped = hero.finished = hero.raged = false;
  hero.grappling = null;
}

function inTheHandsOf({ kind }: Combatant, weapon: Weapon): Weapon {
  return weapon.item === "" || kind.wields.includes(weapon.item) ? weapon : improved(weapon, 0, false);
}

function equip(fight: Fight, who: Combatant, hero: Hero): void {
  const { sheet } = hero;
  forget(who);
  who.kind = loadoutOf(fight.compiler, hero);
  who.level = sheet.level;
  who.size = sheet.race.small === true ? SMALL : MAN_SIZED;
  who.back = sheet.back;
  who.polearm = sheet.weapon.grip === "polearm";
  who.maxHealth = sheet.health;
  who.startHealth = Math.min(hero.blueprint.currentHealth || sheet.health, sheet.health);
  who.usage = who.maxUsage = 0;
  who.schools = sheet.schools;
  who.minorSpells = minorSpellsKnown(sheet);
  hero.weapon = inTheHandsOf(who, sheet.weapon);
  hero.stowed = sheet.backup === null ? null : inTheHandsOf(who, sheet.backup);
  hero.usingBackup = hero.reloadsFree = false;
  hero.armorAp = sheet.armor.ap;
  hero.shield = sheet.shield;
  hero.blasts = sheet.class.id === "mage";
  hero.companion = null;
  refresh(fight, who);
}
