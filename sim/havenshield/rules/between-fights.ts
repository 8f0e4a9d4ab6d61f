import { AIM, type Option } from "../encounter/option.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Rest } from "../terms/choices.ts";
import { UNLIMITED } from "../terms/limits.ts";
import { DEAD, DOWN, FLED, LASTING, REMOVED, STANDING, STATUS } from "../terms/statuses.ts";
import { knows } from "./casting.ts";
import { afflict, endAffliction } from "./conditions.ts";
import { MAGICAL, raise, regainHealth } from "./damage.ts";
import { leaveOut } from "./in-progress.ts";
import { mayUse, mayUseOptions } from "./options.ts";
import { comeTo, rollForTheFallen } from "./out-of-action.ts";
import { ailmentOf } from "./party-state.ts";
import { restOne } from "./rest.ts";
import { useIfChosen } from "./use-option.ts";

// After a fight: raising the dead, coming round, resting (p. 41) and tending wounds.

const ENDS_THE_DAY = LASTING.petrified | LASTING.transformed | LASTING.enslaved | LASTING["passing-transformation"];
/** These end it for one whom they took out of the fight. */
const KEEPS_OUT = LASTING.undeath | LASTING.madness | LASTING["passing-madness"];
/** Spells that cost nothing and keep failing are given up after this many. */
const MOST_TRIES = 60;

/** Lets each character use options of this sort, for as long as the policy wants to. */
function offerCare(fight: Fight, serves: (option: Option) => boolean): void {
  const targets = fight.scratch.borrowList();
  for (const who of fight.characters) {
    const options: Option[] = [];
    for (const option of who.kind.mendingOptions) if (serves(option) && knows(who, option)) options.push(option);
    for (let tries = 0; options.length > 0 && tries < MOST_TRIES; tries++) {
      fight.turn.fastAction = true;
      if (!mayUseOptions(fight, who) || !useIfChosen(fight, who, fight.policy.chooseCare(fight, who, options, targets), targets)) break;
    }
  }
  fight.scratch.giveBack(targets);
}

/** You're Not Dead Yet has minutes to work in (p. 54), so it is tried until it succeeds or the Usage Points are gone. */
export function raiseTheDead(fight: Fight): void {
  offerCare(fight, ({ aim }) => aim === AIM.fallen);
}

/** The characters, their allies and their companions. */
function travellersOf({ everyone, characters, encounter }: Fight): Combatant[] {
  const travellers = everyone.slice(0, encounter.travellers);
  for (const { hero } of characters) if (hero?.companion) travellers.push(hero.companion);
  return travellers;
}

/** Everything that only lasts for an encounter ends, and the survivors come round. */
export function recover(fight: Fight): void {
  const { common } = fight.encounter.compiler;
  for (const who of travellersOf(fight)) {
    const { hero } = who;
    if (who.conditionCount > 0)
      for (const affliction of who.afflictions)
        if (affliction.live && ailmentOf(fight, affliction) === undefined) endAffliction(fight, affliction);
    const lost = hero !== null && (hero.lasting.harms & (who.state === REMOVED ? ENDS_THE_DAY | KEEPS_OUT : ENDS_THE_DAY)) !== 0;
    if (lost && who.state === STANDING) leaveOut(fight, who, REMOVED);
    else if (lost && who.state !== DEAD) who.state = REMOVED;
    else if (who.state === DOWN && hero !== null) comeTo(fight, who, hero);
    else if (who.state === REMOVED || who.state === FLED) raise(fight, who, Math.max(1, who.health));
    if (hero !== null && who.statusesHad & STATUS.raging) afflict(fight, who, who, common.winded);
    who.statusesHad = 0;
  }
}

/** `regained` is those whose short rest has already given a Usage Point today. */
export function takeRest(fight: Fight, rest: Rest, regained: Set<number>): void {
  if (rest === "none") return;
  const { shaken, winded } = fight.encounter.compiler.common;
  fight.recorder?.rest(rest);
  for (const who of travellersOf(fight)) {
    if (who.state !== STANDING) continue;
    if (who.conditionCount > 0)
      for (const affliction of who.afflictions)
        if (affliction.condition === shaken || affliction.condition === winded) endAffliction(fight, affliction);
    restOne(fight, who, rest, regained);
  }
}

function healsForNothing(fight: Fight, who: Combatant): Option | undefined {
  if (who.hero === null || !mayUseOptions(fight, who)) return undefined;
  return who.kind.mendingOptions.find((option) => {
    if (!fight.policy.usesFreeHealing(fight, who, option)) return false;
    const { heals, aim, stock, casting } = option;
    const limited =
      stock >= 0 ||
      (casting !== null && (casting.major || casting.ownStock >= 0 || (casting.ownMinor && fight.rules.minorSpellLimit < UNLIMITED)));
    return heals && aim !== AIM.self && !limited && mayUse(fight, who, option);
  });
}

/** Returns whether healing with no limit, as a Mage's Minor Heal is (p. 49), filled anyone's health. */
export function healForNothing(fight: Fight): boolean {
  const hurt = travellersOf(fight).filter(({ state, health, maxHealth }) => state === STANDING && health < maxHealth);
  fight.turn.fastAction = true;
  const healer = hurt.length === 0 ? undefined : fight.characters.find((who) => healsForNothing(fight, who) !== undefined);
  if (healer === undefined) return false;
  fight.recorder?.refill(healer, healsForNothing(fight, healer)?.name ?? "");
  for (const who of hurt) regainHealth(fight, who, who.maxHealth, MAGICAL);
  return true;
}

export function isCare({ mends, reactions, aim }: Option): boolean {
  return mends && reactions === 0 && aim !== AIM.fallen;
}

/** Returns what `healForNothing` does. */
export function tendWounds(fight: Fight): boolean {
  const refilled = healForNothing(fight);
  offerCare(fight, isCare);
  // A spell that went wrong may have brought someone down.
  rollForTheFallen(fight, false);
  recover(fight);
  return refilled;
}
