import { ADVANTAGE, DISADVANTAGE, type Edge, PLAIN } from "../../dice/pair.ts";
import { expectedDamage } from "../estimates/blows.ts";
import type { Policy } from "../rules/policy.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Side } from "../state/side.ts";
import { CANNOT_ACT } from "../terms/statuses.ts";

// Full Attack and Defensive Fighting (p. 47), chosen for each round by what they trade.

function gainFrom(fight: Fight, who: Combatant, mark: Combatant, edge: Edge): number {
  const { outlook } = fight.policy;
  const incoming = outlook.incoming(fight, who, 0, 0, PLAIN);
  // Health counts for more in one who is close to falling.
  const frailty = 1 + Math.min(1, (2 * incoming) / who.health);
  const more = who.current.status & CANNOT_ACT ? 0 : expectedDamage(fight, who, mark, 0, 0, edge) - who.memory.output;
  return outlook.worthOfChange(who, more, frailty * (incoming - outlook.incoming(fight, who, 0, 0, edge)));
}

export function chooseStance(fight: Fight, who: Combatant): ReturnType<Policy["chooseStance"]> {
  const { outlook } = fight.policy;
  // The side sizes the fight up once, before anyone has declared.
  if (who === who.side.standing[0]) outlook.survey(fight, who);
  if (outlook.mark === null) return "normal";
  const bold = gainFrom(fight, who, outlook.mark, ADVANTAGE);
  const wary = gainFrom(fight, who, outlook.mark, DISADVANTAGE);
  return Math.max(bold, wary) <= 0 ? "normal" : bold >= wary ? "full-attack" : "defensive";
}

export function changesStance({ policy: { plan }, party }: Fight, side: Side): boolean {
  return (side === party ? plan.party : plan.foes).stance === "adaptive";
}
