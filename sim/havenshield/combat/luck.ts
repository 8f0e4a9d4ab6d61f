// Luck Points, p. 41.
import type { Combatant } from "./combatant.ts";
import type { Fight } from "./fight.ts";

/** Spends a point if there is one and the party's tactics allow this use, a bit of `LUCK`. */
export function spendLuck(fight: Fight, who: Combatant, use: number): boolean {
  const { hero } = who;
  if (hero === null || hero.luck === 0 || (fight.plan.luck & use) === 0 || who.side !== who.home) return false;
  hero.luck--;
  fight.recorder?.luck(who, use);
  return true;
}
