// What a character brings to an easy fight from the rehearsal.
import { bitsWhere, MOST_BITS } from "../../bits.ts";
import { AIM, NEED, type Option } from "../encounter/option.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Hero } from "../state/hero.ts";
import { WORTH_A_CHARGE } from "./prices.ts";
import { EASY, rehearsalOf, type Worths } from "./rehearsal.ts";
import { needsAmong } from "./repertoire.ts";

/** An option is poor if it is worth less than this share of an attack that can be made every turn. */
export const POOR = 0.8;

export interface Opening {
  /** A bit for each of its options that is poor here, and for those of them that are no attacks. */
  poor: number;
  poorLasting: number;
  /** What its best spell adds to its damage in a round. */
  menace: number;
  /** Its best first turn, and then its best attack on several enemies and on one. Null is the ordinary attack. */
  routine: { first: Option | null; onMany: Option | null; onOne: Option | null } | null;
  /** What makes it leave that routine: one of these options on offer, or one of these bits of `NEED`. */
  unrehearsed: readonly Option[];
  needs: number;
}

function openingFrom(options: readonly Option[], found: Worths, danger: number): Opening {
  const worthOf = (option: Option | null): number => found.get(option)?.value ?? 0;
  const bestOf = (some: readonly Option[]): Option | null =>
    some.reduce<Option | null>((best, option) => (worthOf(option) > worthOf(best) ? option : best), null);
  const attacks = options.filter(({ isEverydayAttack }) => isEverydayAttack);
  const [first, onMany, onOne] = [options, attacks, attacks.filter(({ aim }) => aim === AIM.enemy)].map(bestOf);
  // An area spell outdoes a single blow only while the enemies are many.
  const isPoor = (option: Option): boolean =>
    found.has(option) && worthOf(option) < POOR * worthOf(option.hurts && option.aim === AIM.enemy ? onOne : onMany);
  // Nobody leaves off a Major Spell for a Minor one.
  const heeded = options.filter(({ casting }) => casting?.major !== false || onOne?.casting?.major !== true);
  const counted = options.slice(0, MOST_BITS);
  return {
    poor: bitsWhere(counted, isPoor),
    poorLasting: bitsWhere(counted, (option) => isPoor(option) && !option.hurts),
    menace: worthOf(onMany) - worthOf(null),
    routine: first?.follower ? null : { first, onMany, onOne },
    unrehearsed: options.filter(
      (option) => !found.has(option) && option.need === NEED.none && (!option.spendsCharges || danger >= WORTH_A_CHARGE),
    ),
    needs: needsAmong(heeded) & ~NEED.none,
  };
}

function rehearsedOpening(fight: Fight, { entry }: Hero, options: readonly Option[]): Opening | null {
  const { worths, danger } = rehearsalOf(fight);
  if (danger >= EASY) return null;
  const found: Worths = worths.get(entry) ?? new Map();
  const isKnown = options.every((option) => !option.isEverydayAttack || option.guard !== null || found.has(option));
  return isKnown ? openingFrom(options, found, danger) : null;
}

/** Null in a fight that does not look easy, for a creature, and for a spellcaster of a sort that the rehearsal did not include. */
export function openingOf(fight: Fight, { hero, memory: { repertoire } }: Combatant): Opening | null {
  if (repertoire === null || hero === null) return null;
  if (repertoire.opening === undefined) repertoire.opening = rehearsedOpening(fight, hero, repertoire.full);
  return repertoire.opening;
}

/** Undefined where it has to be judged in the fight. */
export function knownMenaceOf(fight: Fight, who: Combatant): number | undefined {
  if (who.hero !== null) return who.kind.hasPowers ? openingOf(fight, who)?.menace : 0;
  const { menaces, danger } = rehearsalOf(fight);
  return danger < EASY ? menaces.get(who.kind)?.value : undefined;
}
