// Luck Points, p. 41. `use` is a bit of `LUCK`.
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";

/** Whether it has a point to spend, and the rules and its player would ever spend one so. */
export function maySpendLuck(fight: Fight, { hero, side, home }: Combatant, use: number): boolean {
  return hero !== null && hero.lasting.luck > 0 && (fight.policy.luckUses & fight.rules.luckUses & use) !== 0 && side === home;
}

/** Returns whether it could. */
export function spendLuck(fight: Fight, who: Combatant, use: number): boolean {
  if (who.hero === null || !maySpendLuck(fight, who, use)) return false;
  who.hero.lasting.luck--;
  fight.recorder?.luck(who, use, fight.rules.outOfAction);
  return true;
}
