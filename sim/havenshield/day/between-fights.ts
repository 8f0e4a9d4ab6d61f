import { sumOfD6 } from "../../dice/dice.ts";
import { afflict, endAffliction } from "../abilities/affliction.ts";
import { type Combatant, DEAD, DOWN, FLED, REMOVED, STANDING } from "../combat/combatant.ts";
import { heal, MAGICAL, NATURAL, raise } from "../combat/damage.ts";
import type { Fight } from "../combat/fight.ts";
import { UNLIMITED } from "../combat/house-rules.ts";
import { leaveOut } from "../combat/in-progress.ts";
import { comeTo, LASTING, rollForTheFallen } from "../combat/out-of-action.ts";
import { AIM, type Option } from "../powers/option.ts";
import { isOpen, refill } from "../powers/stock.ts";
import { mayUseOptions, useBestOf } from "../tactics/options.ts";
import { WITS } from "../tactics/plan.ts";
import { thinksOf } from "../tactics/repertoire.ts";

// After a fight: raising the dead, coming round, resting (p. 41) and tending wounds.

export const RESTS = ["none", "short", "long"] as const;
export type Rest = (typeof RESTS)[number];

export const AILMENTS = ["maimed", "injured", "beaten", "shaken", "winded"] as const;
const LOST_FOR_GOOD = LASTING.petrified | LASTING.transformed | LASTING.enslaved;
/** Spells that cost nothing and keep failing are given up after this many. */
const MOST_TRIES = 60;

function useWhileWorthIt(fight: Fight, optionsOf: (who: Combatant) => readonly Option[]): void {
  for (const who of fight.muster.characters) {
    if (who.kind.options.length === 0) continue;
    const options = optionsOf(who).filter((option) => thinksOf(fight, who, option));
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      fight.fastAction = true;
      if (!mayUseOptions(fight, who) || !useBestOf(fight, who, options, 0)) break;
    }
  }
}

/** You're Not Dead Yet has minutes to work in (p. 54), so it is tried until it succeeds or the Usage Points are gone. */
export function raiseTheDead(fight: Fight): void {
  useWhileWorthIt(fight, ({ kind }) => kind.options.filter(({ aim }) => aim === AIM.fallen));
}

/** The characters, their allies and their companions. */
function travellersOf({ muster, everyone }: Fight): Combatant[] {
  const { characters, creatures, foes } = muster;
  return [
    ...everyone.slice(0, characters.length + creatures.length - foes.length),
    ...characters.flatMap(({ hero }) => hero?.companion ?? []),
  ];
}

/** Everything that only lasts for an encounter ends, and the survivors come round. */
export function recover(fight: Fight): void {
  const { common } = fight.compiler;
  for (const who of travellersOf(fight)) {
    const { hero } = who;
    for (const affliction of who.afflictions)
      if (!AILMENTS.some((key) => common[key] === affliction.condition)) endAffliction(fight, affliction);
    const lost =
      hero !== null && (hero.harms & (who.state === REMOVED ? LOST_FOR_GOOD | LASTING.undeath | LASTING.madness : LOST_FOR_GOOD)) !== 0;
    if (lost && who.state === STANDING) leaveOut(fight, who, REMOVED);
    else if (lost && who.state !== DEAD) who.state = REMOVED;
    else if (who.state === DOWN && hero !== null) comeTo(fight, who, hero);
    else if (who.state === REMOVED || who.state === FLED) raise(fight, who, Math.max(1, who.health));
    if (hero?.raged) afflict(fight, who, who, common.winded);
    if (hero !== null) hero.raged = false;
  }
}

/** `regained` is those whose short rest has already given a Usage Point today. */
export function takeRest(fight: Fight, rest: Rest, regained: Set<number>): void {
  if (rest === "none") return;
  const { shaken, winded } = fight.compiler.common;
  fight.recorder?.rest(rest);
  for (const who of travellersOf(fight).filter(({ state }) => state === STANDING)) {
    for (const affliction of who.afflictions)
      if (affliction.condition === shaken || affliction.condition === winded) endAffliction(fight, affliction);
    const level = Math.max(1, who.level);
    if (who.health < who.maxHealth) heal(fight, who, rest === "short" ? who.dice.die(6) + level : sumOfD6(who.dice, level), NATURAL);
    if (who.usage < who.maxUsage && (rest === "long" || (!regained.has(who.slot) && who.dice.die(6) === 6))) {
      who.usage++;
      regained.add(who.slot);
      fight.recorder?.usage(who, 0);
    }
    if (rest === "short") continue;
    refill(who, "perDay");
    regained.delete(who.slot);
    if (who.hero !== null) who.hero.minorSpellsCast = 0;
  }
}

function healsForNothing(fight: Fight, who: Combatant): Option | undefined {
  if (who.hero === null || !mayUseOptions(fight, who) || fight.plan.partyWits === WITS.never) return undefined;
  return who.kind.options.find((option) => {
    const { heals, aim, stock, casting } = option;
    const limited =
      stock >= 0 ||
      (casting !== null && (casting.major || casting.ownStock >= 0 || (casting.ownMinor && fight.rules.minorSpellLimit < UNLIMITED)));
    return heals && aim !== AIM.self && !limited && isOpen(fight, who, option);
  });
}

/** Returns whether healing with no limit, as a Mage's Minor Heal is (p. 49), filled anyone's health. */
export function tendWounds(fight: Fight): boolean {
  const hurt = travellersOf(fight).filter(({ state, health, maxHealth }) => state === STANDING && health < maxHealth);
  fight.fastAction = true;
  const healer = hurt.length === 0 ? undefined : fight.muster.characters.find((who) => healsForNothing(fight, who) !== undefined);
  if (healer !== undefined) {
    fight.recorder?.refill(healer, healsForNothing(fight, healer)?.name ?? "");
    for (const who of hurt) heal(fight, who, who.maxHealth, MAGICAL);
  }
  useWhileWorthIt(fight, ({ kind }) => kind.options.filter(({ tends, reactions, aim }) => tends && reactions === 0 && aim !== AIM.fallen));
  // A spell that went wrong may have brought someone down.
  rollForTheFallen(fight, false);
  recover(fight);
  return healer !== undefined;
}
