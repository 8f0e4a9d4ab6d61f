import { kebab } from "../../names.ts";
import type { FiringRule } from "../encounter/abilities.ts";
import type { CompiledStart } from "../encounter/encounter.ts";
import { findAffliction } from "../state/affliction.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { DEAD, DOWN } from "../terms/statuses.ts";
import { afflict } from "./conditions.ts";
import { setEscalation } from "./escalation.ts";

// Taking up a fight that has already begun.

function spendBeforehand(who: Combatant, what: string, uses: number): void {
  const { hero, kind } = who;
  const { stock } = who.supplies;
  if (what === "usage") who.supplies.usage = Math.max(0, who.supplies.usage - uses);
  if (hero !== null && what === "luck") hero.lasting.luck = Math.max(0, hero.lasting.luck - uses);
  if (hero !== null && what === "health-surge") hero.healthSurges = Math.max(0, hero.healthSurges - uses);
  if (hero !== null && what === "minor-spells") hero.lasting.minorSpellsCast += uses;
  for (const [index, { power }] of kind.stocks.entries()) if (power.id === what) stock[index] = Math.max(0, stock[index] - uses);
  for (const rule of new Set(kind.rules.flat())) {
    if (rule.uses === 0 || kebab(rule.cause.ability ?? "") !== what) continue;
    who.spent.push(...Array<FiringRule>(Math.min(uses, rule.uses)).fill(rule));
    who.needsReset = true;
  }
}

/** Takes it out of the fight with nothing set off, since it fell before this. */
export function leaveOut(fight: Fight, who: Combatant, state: number): void {
  who.state = state;
  if (state <= DEAD) who.health = 0;
  fight.setStanding(who, false);
  fight.recorder?.fall(who, state);
}

export function resume(fight: Fight, { written, down, conditions, spent }: CompiledStart): void {
  const { everyone } = fight;
  setEscalation(fight, written.escalation ?? 0);
  fight.escalation.threshold = written.count ?? fight.escalation.threshold;
  for (const who of down.map((slot) => everyone[slot])) {
    leaveOut(fight, who, who.hero === null ? DEAD : DOWN);
    who.fellInRound = 1;
    if (who.hero !== null) who.hero.dropped = true;
  }
  for (const { who, what, uses } of spent) spendBeforehand(everyone[who], what, uses);
  for (const { who, from, condition, rounds } of conditions) {
    afflict(fight, everyone[from], everyone[who], condition);
    const affliction = findAffliction(everyone[who], condition.identity);
    if (affliction !== null && rounds !== undefined) affliction.roundsLeft = rounds;
  }
}

/** Returns whether the order was given. Companions follow it. */
export function setOrder(fight: Fight, start: CompiledStart): boolean {
  if (start.order === null) return false;
  const order = start.order.map((slot) => fight.everyone[slot]);
  for (let index = 0; index < fight.present; index++) {
    const who = order[index] ?? fight.everyone[index];
    fight.order.members[index] = who;
    // So that the summoned find a place among them.
    if (who.hero !== null) who.initiative = order.slice(index).find(({ hero }) => hero === null)?.initiative ?? 0;
  }
  fight.order.count = fight.present;

  fight.recorder?.order(fight);
  return true;
}
