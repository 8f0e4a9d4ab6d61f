// The last step of a survey: what a point of each combatant's health is worth, and what its fall is.

import { isBehindTheFront } from "../rules/ranks.ts";
import type { Fight } from "../state/fight.ts";
import type { Side } from "../state/side.ts";
import { UNLIMITED } from "../terms/limits.ts";
import { ON } from "../terms/moments.ts";
import type { Outlook } from "./outlook.ts";
import { activityOf, effectiveHealth, fightsLike, LEAST_STRIKING } from "./strength.ts";

/** Escalation adds about this share to a side's damage with each round. */
const QUICKENING = 0.1;
/** Nobody plans further ahead, in rounds. */
const HORIZON = 9;
/** However bad things look, a point of our health counts for no more than this many times its worth in an even fight. */
const MOST_PRESSURE = 4;
/** Our side loses some of its own on the way, so the enemies stand this much longer than they would against all of it. */
const SLOWING = 1.2;
/** Of the blows that an enemy would strike while it waits its turn to fall, the share that its early fall is credited with. */
const BLOWS_SPARED = 0.8;
/** A point of our health against its plain share of our endurance, since a win leaves some unspent; and more for each time that it will run out. */
const HEALTH_USED = 0.7;
const HEALTH_RUNNING_OUT = 0.1;
/** Of a character's life: what it costs to drop. */
const PRICE_OF_DROPPING = 0.1;
/** The most of its worth that harm to an enemy loses for what its death will do to us, since it must still be killed. */
const WORST_BURST = -0.9;

/** Puts the enemies in the order in which they will fall. */
export function queueEnemies(fight: Fight, outlook: Outlook, side: Side): void {
  const { queue } = outlook;
  const { standing, count } = side.enemy;
  const byThreat = fight.policy.picksByThreat(fight, side);
  for (let index = 0; index < count; index++) {
    const who = standing[index];
    const { memory } = who;
    const threat = (memory.output * activityOf(who) * memory.strain) / effectiveHealth(who);
    // Until it is priced, its lifetime holds its place in the queue.
    memory.lifetime = (isBehindTheFront(who) ? UNLIMITED : 0) + (byThreat ? -threat : who.health + 1 / (2 + threat));
    let at = index;
    for (; at > 0 && queue[at - 1].memory.lifetime > memory.lifetime; at--) queue[at] = queue[at - 1];
    queue[at] = who;
  }
  outlook.mark = queue[0];
}

/** Damage to an enemy hastens its fall, and that of all who come after it. */
export function priceEnemies(fight: Fight, outlook: Outlook, count: number): void {
  const { queue, ours, theirs } = outlook;
  const quickening = fight.rules.escalates ? QUICKENING : 0;
  let work = 0;
  let striking = 1;
  let suffered = 0;
  let elapsed = 0;
  outlook.rounds = 0;
  for (let index = 0; index < count; index++) {
    const who = queue[index];
    const { memory } = who;
    const share = (memory.output * activityOf(who)) / theirs.output;
    const health = effectiveHealth(who);
    const wait = elapsed;
    work += health / memory.strain;
    elapsed = Math.min(HORIZON, (SLOWING * 2 * work) / (1 + Math.sqrt(1 + 2 * quickening * work)));
    memory.lifetime = elapsed;
    memory.healthWorth = (Math.max(LEAST_STRIKING, striking) * ours.output) / memory.strain;
    memory.fallWorth = (health - who.health) * memory.healthWorth + BLOWS_SPARED * wait * share * ours.output;
    suffered += share * work;
    outlook.rounds += share * elapsed;
    striking -= share;
  }
  outlook.length = elapsed;
  outlook.rounds = Math.max(0.5, outlook.rounds);
  outlook.danger = suffered / ours.endurance;
  outlook.pressure = Math.min(MOST_PRESSURE, Math.sqrt(Math.max(1, outlook.danger)));
}

/** Harm to an enemy also brings on what it does as it dies, to both sides. Everyone is priced already. */
export function priceBursts(fight: Fight, { queue }: Outlook, side: Side): void {
  const { count } = side.enemy;
  const [killer] = side.standing;
  for (let index = 0, gain = 0; index < count; index++) {
    const who = queue[index];
    if (index === 0 || !fightsLike(queue[index - 1], who)) {
      gain = 0;
      for (const rule of who.kind.rules[ON.death]) gain += rule.chance(fight, who, killer) * rule.worth(fight, who, killer);
    }
    who.memory.burst = Math.max(WORST_BURST, gain / (who.memory.healthWorth * effectiveHealth(who)));
  }
  for (let index = 0; index < count; index++) queue[index].memory.healthWorth *= 1 + queue[index].memory.burst;
}

/** Health counts for more in one who is likely to run out of it. */
export function priceFriends(outlook: Outlook, { standing, count }: Side): void {
  let atRisk = 0;
  for (let index = 0; index < count; index++) {
    const who = standing[index];
    const { memory } = who;
    const needed = (outlook.rounds * memory.strain * outlook.shareOfBlows(who)) / effectiveHealth(who);
    memory.lifetime = outlook.length;
    memory.healthWorth =
      ((HEALTH_USED + HEALTH_RUNNING_OUT * Math.min(2, needed)) * outlook.pressure * outlook.ours.output) / memory.strain;
    atRisk += memory.output * Math.min(1, needed);
    memory.fallWorth =
      (memory.output * outlook.rounds) / Math.max(1, needed) + (who.hero === null ? 0 : PRICE_OF_DROPPING * outlook.worthOfALife());
  }
  // A side whose strength lies in a frail member is in danger, however long the others could stand.
  outlook.danger = Math.max(outlook.danger, atRisk / outlook.ours.output);
}
