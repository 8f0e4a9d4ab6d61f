import type { Limit } from "../powers/power.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";

// Limited uses: charges, uses a day, and Usage Points.

/** At the start of a day. A stat block has a Mage's Usage Points. */
export function fillSupplies(fight: Fight, who: Combatant): void {
  const { kind, hero } = who;
  const { stock, fullStock } = who.supplies;
  const { stocks } = kind;
  for (let index = 0; index < stocks.length; index++) {
    const each = stocks[index];
    if (each.knownAt !== who.level) {
      each.known = each.amount(fight, who, who);
      if (each.byLevel) each.knownAt = who.level;
    }
    stock[index] = fullStock[index] = each.known;
  }
  const usage =
    hero === null ? fight.rules.book.classAttributeAt(kind.casterLevel) : hero.classAttribute + (hero.blueprint.bloodMagic?.usage ?? 0);
  who.supplies.usage = who.supplies.maxUsage = kind.hasUsage ? Math.max(0, usage + fight.rules.moreUsage) : 0;
  for (let index = 0; hero !== null && index < kind.luckStocks.length; index++) {
    hero.lasting.luck += stock[kind.luckStocks[index]];
    stock[kind.luckStocks[index]] = fullStock[kind.luckStocks[index]] = 0;
  }
}

export function refill(who: Combatant, limit: Limit): void {
  const { stocks } = who.kind;
  for (let index = 0; index < stocks.length; index++)
    if (stocks[index].limit === limit) who.supplies.stock[index] = who.supplies.fullStock[index];
}
