// Which open rulings a fight touched. The rules mark most as they come up; the rest can be read from how the fight ended.
import { lowestBit } from "../../bits.ts";
import { PLAIN } from "../../dice/pair.ts";
import type { Table } from "../../tally/table.ts";
import { brewsOf } from "../characters/kit.ts";
import { AIM } from "../encounter/option.ts";
import { edgeFromSize } from "../rules/attack-roll.ts";
import { FATAL_ESCALATION } from "../rules/defense-roll.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Hero } from "../state/hero.ts";
import { DEX, KNO } from "../terms/attributes.ts";
import { RULING } from "../terms/open-rulings.ts";

function hasHealer({ characters }: Fight, patient: Combatant): boolean {
  return characters.some(
    (who) => who !== patient && who.kind.mendingOptions.some(({ heals, aim, action }) => heals && aim !== AIM.self && !action.between),
  );
}

function hasSpent({ kind, supplies }: Combatant, items: readonly string[]): boolean {
  return items.length > 0 && kind.stocks.some(({ power }, at) => supplies.stock[at] < supplies.fullStock[at] && items.includes(power.id));
}

function touchedBy(fight: Fight, who: Combatant, { sheet, entry, dropped }: Hero): number {
  const rolled = (1 << DEX) | (1 << sheet.weapon.attackAttribute) | (who.kind.hasUsage ? 1 << KNO : 0);
  let touched = sheet.primary & rolled ? RULING.primaryAdvantage : 0;
  if (dropped && hasHealer(fight, who)) touched |= RULING.healingRevives;
  if (sheet.descriptor !== null && entry.items === undefined && hasSpent(who, brewsOf(entry, fight.rules.book, sheet.descriptor.id)))
    touched |= RULING.brewedDoses;
  return touched;
}

/** Whether a foe that attacked was so much larger or smaller than a character that it gave an edge. */
function sizeGaveAnEdge({ characters, listedFoes, counts }: Fight): boolean {
  for (let index = 0; index < listedFoes.length; index++) {
    const foe = listedFoes[index];
    const { attacks } = foe.kind;
    const isLikeTheLast = index > 0 && listedFoes[index - 1].kind === foe.kind && listedFoes[index - 1].size === foe.size;
    if (isLikeTheLast || attacks.length === 0 || counts.uses[attacks[0].cause.index] === 0) continue;
    for (let slot = 0; slot < characters.length; slot++) if (edgeFromSize(foe, characters[slot]) !== PLAIN) return true;
  }
  return false;
}

/** Bits of `RULING`. */
export function rulingsTouched(fight: Fight): number {
  const { characters, counts, escalation } = fight;
  let touched = counts.rulings;
  if (fight.round > 1) touched |= RULING.initiative;
  if (escalation.highestStep >= FATAL_ESCALATION) touched |= RULING.fatalBlows;
  if (sizeGaveAnEdge(fight)) touched |= RULING.sizeEdges;
  for (let index = 0; index < characters.length; index++) {
    const { hero } = characters[index];
    if (hero !== null) touched |= touchedBy(fight, characters[index], hero);
  }
  return touched;
}

export function tallyRulings(table: Table, touched: number): void {
  for (let rest = touched; rest !== 0; rest &= rest - 1) table.count(0, lowestBit(rest));
}
