// What becomes of the blows of a creature that attacks anyone at random.
import { PLAIN } from "../../dice/pair.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { expectedDamage } from "./blows.ts";
import type { Outlook } from "./outlook.ts";

/** The share of them that fall on its own side. */
export function shareOnFriends({ side, kind }: Combatant): number {
  const reachesBack = kind.reachesBack || kind.attacks[0]?.range > 0;
  const enemies = (reachesBack ? 0 : side.enemy.count - side.enemy.inBack) || side.enemy.count;
  // Its friends fall while it raves, so the first of them is there only half the time.
  const friends = Math.max(0, side.count - 1.5);
  return friends / Math.max(1, enemies + friends);
}

/** What a round of them is worth if they all do. It has at least one friend, and one from the middle of the line stands for the rest. */
export function worthOfTurningOnFriends(fight: Fight, who: Combatant): number {
  const { standing, count } = who.side;
  let healthWorth = 0;
  for (let index = 0; index < count; index++) healthWorth += standing[index].memory.healthWorth / count;
  const middle = count >> 1;
  const worth = healthWorth * expectedDamage(fight, who, standing[standing[middle] === who ? middle - 1 : middle], 0, 0, PLAIN);
  return who.side === fight.policy.outlook.side ? -worth : worth;
}

/** Raving pays over several rounds, which a side that is badly outmatched may not have. Found by play. */
export function shareSeenThrough({ danger }: Outlook): number {
  return danger <= 1 ? 1 : danger ** -0.3;
}
