import type { Combatant } from "../combat/combatant.ts";
import type { Fight } from "../combat/fight.ts";
import { MAX_PER_SIDE } from "../limits.ts";
import { isKnown, minorSpellsKnown } from "../magic/casting.ts";
import type { Option } from "../powers/option.ts";
import { WITS } from "./plan.ts";
import type { Rehearsal } from "./rehearsal.ts";
import { rehearsalOf } from "./rehearsal.ts";

// Which of a kind's options its owner knows and thinks of, and which of them it uses by habit.

/** Bits in a mask. Any habits past these are weighed afresh. */
const MOST_HABITS = 30;

export interface Habit {
  option: Option;
  /** On one target if it does harm, and otherwise in all, as the fight begins. */
  worth: number;
  mostTargets: number;
  /** Its price, and the ordinary attack that it replaces. */
  cost: number;
}

/** The options for one kind of action. */
export interface Choices {
  all: readonly Option[];
  /** Null for those who weigh everything, every turn. */
  habits: readonly Habit[] | null;
  /** Beside the habits: what only the state of the fight can decide, as healing is. */
  weighed: readonly Option[];
}

export interface Repertoire {
  full: Choices;
  quick: Choices;
}

export function thinksOf(fight: Fight, who: Combatant, option: Option): boolean {
  const { casting } = option;
  const wits = who.home === fight.party ? fight.plan.partyWits : fight.plan.foeWits;
  return wits >= option.wits && (casting === null || who.hero === null || isKnown(who.hero.sheet, casting));
}

function gainOf({ worth, mostTargets, cost }: Habit): number {
  return worth * mostTargets - cost;
}

function choicesOf(all: readonly Option[], rehearsal: Rehearsal | null): Choices {
  if (rehearsal === null) return { all, habits: null, weighed: all };
  const rehearsed = all.flatMap((option): Habit[] => {
    const found = rehearsal.get(option.action);
    return found ? [{ option, worth: found.worth, mostTargets: found.mostTargets, cost: found.cost }] : [];
  });
  const staples = rehearsed.filter(({ option }) => option.staple && option.action.follows === undefined);
  const singleGain = ({ worth, cost }: Habit): number => worth - cost;
  const staple = Math.max(0, ...staples.map(singleGain));
  // A form or a summoned weapon is no use to one whose everyday spells do more.
  const isOutdone = ({ option }: Habit): boolean =>
    rehearsed.some(
      (other) =>
        other.option.power === option.power &&
        other.option.action.follows !== undefined &&
        singleGain(other) <= staple &&
        other.option !== option,
    );
  const habits = rehearsed.filter((habit) => gainOf(habit) > 0 && !isOutdone(habit)).sort((a, b) => gainOf(b) - gainOf(a));
  const weighed = [...all.filter(({ action }) => !rehearsal.has(action)), ...habits.slice(MOST_HABITS).map(({ option }) => option)];
  return { all, habits: habits.slice(0, MOST_HABITS), weighed };
}

export function repertoireOf(fight: Fight, who: Combatant): Repertoire {
  const { kind, hero } = who;
  const spells = hero === null ? Number(who.home === fight.party) : hero.sheet.schools * 32 + minorSpellsKnown(hero.sheet);
  // Kinds are shared, and habits are each character's own.
  const key = (spells * MAX_PER_SIDE + (hero === null ? 0 : who.slot)) * 32 + (hero?.sheet.descriptor?.number ?? 0);
  let repertoire = kind.repertoires.get(key);
  if (repertoire === undefined) {
    const byHabit = hero !== null && fight.plan.partyWits !== WITS.all && fight.plan.partyWits !== WITS.never && !fight.isRehearsal;
    const rehearsal = byHabit && kind.fullOptions.length + kind.quickOptions.length > 0 ? rehearsalOf(fight, who, hero) : null;
    const choices = (options: readonly Option[]): Choices =>
      choicesOf(
        options.filter((option) => thinksOf(fight, who, option)),
        rehearsal,
      );
    repertoire = { full: choices(kind.fullOptions), quick: choices(kind.quickOptions) };
    kind.repertoires.set(key, repertoire);
  }
  return repertoire;
}
