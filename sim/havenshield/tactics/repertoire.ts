import type { Combatant } from "../combat/combatant.ts";
import type { Fight } from "../combat/fight.ts";
import { isKnown, minorSpellsKnown } from "../magic/casting.ts";
import type { Option } from "../powers/option.ts";

// Which of a kind's options its owner knows, and has the wits to think of.

export function thinksOf(fight: Fight, who: Combatant, option: Option): boolean {
  const { casting } = option;
  const wits = who.home === fight.party ? fight.plan.partyWits : fight.plan.foeWits;
  return wits >= option.wits && (casting === null || who.hero === null || isKnown(who.hero.sheet, casting));
}

export interface Repertoire {
  full: readonly Option[];
  quick: readonly Option[];
}

export function drawUpShortlists(fight: Fight, who: Combatant): void {
  const { kind, hero } = who;
  const key = hero === null ? -1 - Number(who.home === fight.party) : hero.sheet.schools * 32 + minorSpellsKnown(hero.sheet);
  let repertoire = kind.repertoires.get(key);
  if (repertoire === undefined) {
    const thought = (options: readonly Option[]): Option[] => options.filter((option) => thinksOf(fight, who, option));
    repertoire = { full: thought(kind.fullOptions), quick: thought(kind.quickOptions) };
    kind.repertoires.set(key, repertoire);
  }
  who.fullShortlist.reset(repertoire.full);
  who.quickShortlist.reset(repertoire.quick);
}
