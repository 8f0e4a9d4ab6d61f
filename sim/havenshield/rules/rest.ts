// What a rest gives back to one who takes it, pp. 41 and 51.
import { sumOfD6 } from "../../dice/dice.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { NATURAL, regainHealth } from "./damage.ts";
import { refill } from "./supplies.ts";

function usageFrom(fight: Fight, who: Combatant, rest: "short" | "long", regained: Set<number>): number {
  const { shortRestOn, longRest } = fight.rules.book.values.usage;
  const lacking = who.supplies.maxUsage - who.supplies.usage;
  if (rest === "long") return longRest === "all" ? lacking : Math.min(lacking, longRest);
  return Number(lacking > 0 && shortRestOn !== "never" && !regained.has(who.slot) && who.dice.die(6) >= shortRestOn);
}

/** `regained` is those whose short rest has already given a Usage Point today. */
export function restOne(fight: Fight, who: Combatant, rest: "short" | "long", regained: Set<number>): void {
  const { dice, dicePerLevel, healthPerLevel, restoresDaily } = fight.rules.book.values.rests[rest];
  const level = Math.max(1, who.level);
  if (who.health < who.maxHealth)
    regainHealth(fight, who, sumOfD6(who.dice, dice + dicePerLevel * level) + healthPerLevel * level, NATURAL);
  for (let points = usageFrom(fight, who, rest, regained); points > 0; points--) {
    who.supplies.usage++;
    regained.add(who.slot);
    fight.recorder?.usage(who, 0);
  }
  if (rest === "long") regained.delete(who.slot);
  if (!restoresDaily) return;
  refill(who, "perDay");
  if (who.hero !== null) who.hero.lasting.minorSpellsCast = 0;
}
