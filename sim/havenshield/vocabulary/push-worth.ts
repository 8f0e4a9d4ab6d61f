// What it is worth to push an enemy away: the turns that it loses in coming back.
import type { Cause, Step } from "../encounter/abilities.ts";
import { shareFromAfar } from "../estimates/reach.ts";
import { mayUse } from "../rules/options.ts";
import { gapBetween } from "../rules/ranks.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { patienceLeft } from "./condition-worth.ts";

/** Those who fight it hand to hand cannot reach it either, so for them only part of its absence is a gain. */
const WHILE_AWAY = 0.75;
/** The further rounds that one who cannot move is taken to be left out of reach, by a side that need not come to it. */
const ROUNDS_STRANDED = 3;

/** The turns that it loses before it can attack from so far. One who cannot move loses those until its enemies come to it. */
function turnsToReturn({ current: { speed }, hero, kind, side }: Combatant, yards: number): number {
  const stride = speed === 0 ? 0 : Math.max(speed >> 1, kind.stride);
  const beyond = yards - stride - (hero?.attacks.weapon.range ?? kind.attacks[0]?.range ?? 0);
  return beyond <= 0 ? 0 : speed === 0 ? 1 + ROUNDS_STRANDED * shareFromAfar(side.enemy) : Math.ceil(beyond / (2.5 * speed));
}

/** The owner, and each friend who could do the same this round. */
function pushersOf(fight: Fight, owner: Combatant, cause: Cause): number {
  const { standing, count } = owner.side;
  let pushers = 1;
  for (let index = 0; index < count; index++) {
    const friend = standing[index];
    if (
      friend !== owner &&
      friend.memory.repertoire?.full.some((option) => option.cause.index === cause.index && mayUse(fight, friend, option))
    )
      pushers++;
  }
  return pushers;
}

export function worthOfPush(yards: number, cause: Cause): Step<number> {
  return (fight, owner, subject) => {
    const { outlook } = fight.policy;
    // A caster goes on casting from where it lands.
    if (subject.home === owner.home || (subject.kind.hasPowers && subject.memory.menace > 0)) return 0;
    const { standing, count, inBack } = owner.side;
    let gap = gapBetween(fight, owner, subject);
    for (let index = 0; index < count; index++) gap = Math.min(gap, gapBetween(fight, standing[index], subject));
    const before = outlook.span(subject, turnsToReturn(subject, gap));
    let lost = outlook.span(subject, turnsToReturn(subject, gap + yards)) - before;
    if (lost === 0 && before === 0) {
      // Pushes add up, so one that is too short by itself has its share of what all of them would do.
      const pushers = pushersOf(fight, owner, cause);
      lost = outlook.span(subject, turnsToReturn(subject, gap + pushers * yards)) / pushers;
    }
    return outlook.worthOfChange(subject, -subject.memory.output, 0) * lost * patienceLeft(fight) * (inBack === count ? 1 : WHILE_AWAY);
  };
}
