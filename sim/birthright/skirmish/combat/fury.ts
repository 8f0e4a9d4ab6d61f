// A barbarian's rage, Divine Wrath (p. 17) and Berserker's Blood (p. 19). No two are in effect at once.
import { modifier } from "../block.ts";
import { BERSERK, type Combatant, GREATER_RAGE, RAGING, WRATHFUL } from "./combatant.ts";
import type { Fight } from "./fight.ts";
import { FOR_GOOD } from "./kind.ts";

export function beginRage(fight: Fight, who: Combatant): void {
  who.fury = RAGING;
  who.furyHp = (who.kind.rage >= GREATER_RAGE ? 3 : 2) * Math.ceil(who.kind.hd);
  who.furyLeft = 3 + modifier(who.con);
  who.refresh();
  fight.tell(who, "rage", who.furyLeft);
}

/** Wrath lasts ten minutes or more, and so outlasts the fight. */
export function beginWrath(fight: Fight, who: Combatant, berserk: boolean): void {
  const wasWrathful = who.isWrathful;
  who.fury = berserk ? BERSERK : WRATHFUL;
  who.furyLeft = FOR_GOOD;
  who.wentBerserk ||= berserk;
  who.furyHp = berserk ? who.kind.bloodline : 0;
  who.refresh();
  fight.tell(who, berserk ? "berserk" : "wrath");
  for (const power of who.kind.powers) if (power.special.when === "wrath" && !wasWrathful) fight.releasePower(who, power);
}
