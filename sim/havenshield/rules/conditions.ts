// How a condition begins and ends.
import type { Cause, Condition } from "../encounter/abilities.ts";
import { needsBothArms } from "../items/weapons.ts";
import { Affliction, findAffliction } from "../state/affliction.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { UNTIL } from "../terms/moments.ts";
import { STANDING, STATUS } from "../terms/statuses.ts";
import { refresh } from "./refresh.ts";
import { shrugsOff } from "./traits.ts";
import { loseWeapon } from "./weapon-handling.ts";

export function removeModifiersOf({ condition: { modifiers }, applied }: Affliction, from: Int32Array | number[]): void {
  for (let index = 0; index < modifiers.length; index++) from[modifiers[index].stat] -= applied[modifiers[index].stat];
}

/** The health of its bond, or the turns that it takes to cut. */
export function strengthOf({ cut }: Condition): number {
  return cut?.health ?? cut?.turns ?? 0;
}

/** What a charmed or berserk character's blows are put down to. */
export function controllerOf(who: Combatant): Cause {
  for (const { live, condition } of who.afflictions)
    if (live && condition.status & (STATUS.controlled | STATUS.berserk)) return condition.cause;
  return who.kind.attackCause;
}

function spareAffliction(bearer: Combatant, source: Combatant, condition: Condition): Affliction {
  for (const spare of bearer.afflictions) {
    if (spare.live) continue;
    spare.source = source;
    spare.condition = condition;
    return spare;
  }
  const added = new Affliction(bearer, source, condition);
  bearer.afflictions.push(added);
  return added;
}

export function mayAfflict(source: Combatant, bearer: Combatant, condition: Condition): boolean {
  if (bearer.state !== STANDING && (condition.atEnd === null || bearer.hero === null)) return false;
  if (condition.endsWithSource && source.state !== STANDING) return false;
  if (condition.status & STATUS.controlled && source.side === bearer.home) return false;
  return condition.holder === null || source.grip === null || source.grip.bearer === bearer;
}

function givenBy(source: Combatant, bearer: Combatant, { identity }: Condition): Affliction | null {
  return bearer.afflictions.find((it) => it.live && it.source === source && it.condition.identity === identity) ?? null;
}

export function afflict(fight: Fight, source: Combatant, bearer: Combatant, condition: Condition, perSource = false): void {
  if (!mayAfflict(source, bearer, condition) || shrugsOff(fight, bearer, condition.tags)) return;
  const earlier = perSource ? givenBy(source, bearer, condition) : findAffliction(bearer, condition.identity);
  // Each holder has a grip of its own, as when several Stirges feed on one victim.
  const existing = condition.holder === null || earlier?.source === source ? earlier : null;
  const rounds = condition.rounds === null ? -1 : Math.max(1, condition.rounds(fight, source, bearer));
  if (existing !== null && !condition.stacks) {
    // A second dose prolongs what wears off, but does not put off what is coming.
    if (condition.expire === null && rounds > existing.roundsLeft) existing.roundsLeft = rounds;
    return;
  }

  const affliction = existing ?? begin(fight, source, bearer, condition);
  affliction.stacks++;
  affliction.roundsLeft = rounds;
  for (const { stat, amount } of condition.modifiers) {
    const change = amount(fight, source, bearer);
    affliction.applied[stat] += change;
    bearer.modifiers[stat] += change;
  }
  fight.recorder?.condition(affliction);
  settle(fight, affliction);
  const { hero } = bearer;
  bearer.statusesHad |= condition.status;
  if (hero !== null && condition.status & STATUS["one-armed"] && needsBothArms(hero.gear.weapon)) loseWeapon(fight, bearer, hero);
}

function begin(fight: Fight, source: Combatant, bearer: Combatant, condition: Condition): Affliction {
  if (condition.holder !== null && source.grip !== null) endAffliction(fight, source.grip);
  const affliction = spareAffliction(bearer, source, condition);
  affliction.live = true;
  affliction.stacks = 0;
  affliction.since = fight.clock;
  for (let index = 0; index < condition.modifiers.length; index++) affliction.applied[condition.modifiers[index].stat] = 0;
  affliction.bondHealth = strengthOf(condition);

  bearer.needsReset = true;
  bearer.conditionCount++;
  fight.inPlay.conditions++;
  fight.inPlay.review();
  fight.inPlay.moments |= condition.moments;
  if (condition.affectsOthers) fight.inPlay.entanglements++;
  if (condition.at === "caster") source.timesConditions = source.needsReset = true;
  if (condition.cureDn > 0) fight.inPlay.curableConditions++;
  if (condition.holder !== null) {
    source.grip = affliction;
    source.needsReset = true;
  }
  return affliction;
}

/** Brings the bearer's numbers and side into line with its conditions. */
function settle(fight: Fight, { bearer, source, condition }: Affliction): void {
  refresh(fight, bearer);
  if (condition.holder !== null) refresh(fight, source);
  const side = bearer.current.status & STATUS.controlled ? bearer.home.enemy : bearer.home;
  if (side === bearer.side) return;
  const standing = bearer.state === STANDING;
  if (standing) fight.setStanding(bearer, false);
  bearer.side = side;
  if (standing) fight.setStanding(bearer, true);
}

export function endAffliction(fight: Fight, affliction: Affliction): void {
  const { bearer, source } = affliction;
  if (!affliction.live) return;
  affliction.live = false;
  bearer.conditionCount--;
  fight.inPlay.conditions--;
  fight.inPlay.review();
  if (affliction.condition.affectsOthers) fight.inPlay.entanglements--;
  if (affliction.condition.cureDn > 0) fight.inPlay.curableConditions--;
  removeModifiersOf(affliction, bearer.modifiers);
  if (source.grip === affliction) source.grip = null;
  fight.recorder?.conditionEnds(affliction);
  settle(fight, affliction);
}

export function endStack(fight: Fight, affliction: Affliction): void {
  if (affliction.stacks > 1) affliction.stacks--;
  else endAffliction(fight, affliction);
}

/** The fallen keep only what waits for the end of the fight, and let go of everyone else. */
export function endAfflictionsOnFall(fight: Fight, fallen: Combatant): void {
  const lastOfItsKind = fallen.home.kinOf(fallen) === 0;
  for (let index = 0; index < fight.present; index++) {
    const bearer = fight.everyone[index];
    for (let slot = 0; bearer.conditionCount > 0 && slot < bearer.afflictions.length; slot++) {
      const affliction = bearer.afflictions[slot];
      const { condition, source } = affliction;
      const shed = bearer === fallen && (condition.atEnd === null || condition.holder !== null);
      const released = source === fallen && condition.endsWithSource;
      const kinGone = lastOfItsKind && condition.until & UNTIL["kin-die"] && source.kind.species === fallen.kind.species;
      if (shed || released || kinGone) endAffliction(fight, affliction);
    }
  }
}
