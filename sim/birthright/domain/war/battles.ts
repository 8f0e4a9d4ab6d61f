// A war's battle, and what it leaves of the armies.
import { GONE } from "../../battle/battle.ts";
import type { BattleEvent, Ending } from "../../battle/events.ts";
import { ATTACKER, DEFENDER } from "../../battle/field.ts";
import { NEITHER, type Plan } from "../../battle/plan.ts";
import { playBattle } from "../../battle/round.ts";
import { PASSED } from "../../battle/setup.ts";
import { note } from "../checks.ts";
import type { Company, Province, Realm } from "../realm.ts";
import { dismiss } from "./campaign.ts";
import { cardFor, stormOf } from "./rehearsals.ts";
import { battleOf, type Sides } from "./staging.ts";

/** In the field, or at walls of the level `castle`. */
export function fight(realm: Realm, where: Province, castle: number, sides: Sides<Company>): Ending {
  const [attacker, defender] = sides.map(({ regent }) => regent);
  const ground = castle > 0 ? stormOf(realm, castle, sides).ground : { card: cardFor(realm, where, attacker, defender) };
  const events: BattleEvent[] | null = realm.events && [];
  const battle = battleOf(realm, ground, sides, () => where.battleDice, events);
  const ifWonBy = (side: number): Plan =>
    sides[side].regent.plan.temper.movesFirst ? { ...battle.plans[side], firstMover: side } : battle.plans[side];
  battle.plans = [ifWonBy(ATTACKER), ifWonBy(DEFENDER), battle.plans[NEITHER]];
  const ending = playBattle(battle);
  for (const [side, { regent, troops }] of sides.entries()) {
    const { units } = battle.armies[side];
    for (const [index, company] of troops.entries())
      Object.assign(company, { damage: Math.min(units[index].taken, company.kind.hits - 1), busyIn: realm.month, progress: 0 });
    const lost = troops.filter((_, index) => units[index].area === GONE);
    dismiss(regent, lost);
    note(regent, "Battle", (ending === "win") === (side === ATTACKER));
  }
  const told = events?.filter((event) => event.type !== "check" || event.bonus !== PASSED) ?? [];
  realm.events?.push({ type: "battle", attacker: attacker.name, defender: defender.name, where: where.name, events: told });
  return ending;
}
