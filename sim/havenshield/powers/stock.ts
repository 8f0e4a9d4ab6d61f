import type { Combatant } from "../combat/combatant.ts";
import type { Fight } from "../combat/fight.ts";
import { knows, mayCast } from "../magic/casting.ts";
import { type Option, TAKES } from "./option.ts";
import type { Limit } from "./power.ts";

// Limited uses: charges, uses a day, and Usage Points.

/** At the start of a day. A stat block has a Mage's Usage Points. */
export function fillStocks(fight: Fight, who: Combatant): void {
  const { kind, hero, stock, fullStock } = who;
  const { stocks } = kind;
  for (let index = 0; index < stocks.length; index++) {
    const each = stocks[index];
    if (each.knownAt !== who.level) {
      each.known = each.amount(fight, who, who);
      if (each.byLevel) each.knownAt = who.level;
    }
    stock[index] = fullStock[index] = each.known;
  }
  const usage = hero === null ? fight.book.classAttributeAt(kind.casterLevel) : hero.classAttribute + hero.bloodUsage;
  who.usage = who.maxUsage = kind.hasUsage ? usage : 0;
  for (let index = 0; hero !== null && index < kind.luckStocks.length; index++) {
    hero.luck += stock[kind.luckStocks[index]];
    stock[kind.luckStocks[index]] = fullStock[kind.luckStocks[index]] = 0;
  }
}

export function refill(who: Combatant, limit: Limit): void {
  const { stocks } = who.kind;
  for (let index = 0; index < stocks.length; index++) if (stocks[index].limit === limit) who.stock[index] = who.fullStock[index];
}

/** Whether the rules allow it just now. */
export function isOpen(fight: Fight, who: Combatant, option: Option): boolean {
  const { casting, stock, guard } = option;
  if (stock >= 0 && who.stock[stock] < option.cost) return false;
  if (casting !== null && option.isCast === true && !(knows(who, option) && mayCast(fight, who, casting))) return false;
  if (option.takes === TAKES.fast && fight.fastAction === false) return false;
  const { hero } = who;
  if (
    option.usesWeapon === true &&
    hero !== null &&
    hero.loaded === false &&
    hero.reloadsFree === false &&
    !(hero.weapon.reload === "fast" && fight.fastAction === true)
  )
    return false;
  return guard === null || guard(fight, who, who);
}
