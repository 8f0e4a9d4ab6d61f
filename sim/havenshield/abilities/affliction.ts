// A condition on a combatant: how it begins and ends.
import { type Combatant, STANDING, STATUS } from "../combat/combatant.ts";
import type { Fight } from "../combat/fight.ts";
import { refresh } from "../combat/refresh.ts";
import { loseWeapon } from "../combat/weapon-handling.ts";
import { needsBothArms } from "../tactics/weapon-choice.ts";
import { type Cause, type Condition, UNTIL } from "./compiled.ts";
import { STATS } from "./terms.ts";
import { shrugsOff } from "./traits.ts";

export class Affliction {
  readonly bearer: Combatant;
  condition: Condition;
  source: Combatant;
  live = false;
  stacks = 0;
  /** −1 if it has no time limit. */
  roundsLeft = -1;
  bondHealth = 0;
  /** The fight's clock when it began. */
  since = 0;
  /** What it has added to the bearer's modifiers, to be taken back. Only its condition's own stats are kept up. */
  readonly applied = new Int32Array(STATS.length);

  constructor(bearer: Combatant, source: Combatant, condition: Condition) {
    this.bearer = bearer;
    this.source = source;
    this.condition = condition;
  }
}

export function takeBack({ condition: { modifiers }, applied }: Affliction, from: Combatant): void {
  for (let index = 0; index < modifiers.length; index++) from.modifiers[modifiers[index].stat] -= applied[modifiers[index].stat];
}

/** The health of its bond, or the turns that it takes to cut. */
export function strengthOf({ cut }: Condition): number {
  return cut?.health ?? cut?.turns ?? 0;
}

export function findAffliction(bearer: Combatant, identity: number): Affliction | null {
  for (let index = 0; bearer.afflicted > 0 && index < bearer.afflictions.length; index++) {
    const affliction = bearer.afflictions[index];
    if (affliction.live && affliction.condition.identity === identity) return affliction;
  }
  return null;
}

export function hasCondition(bearer: Combatant, nameIds: readonly number[]): boolean {
  for (const { live, condition } of bearer.afflictions) if (live && nameIds.includes(condition.nameId)) return true;
  return false;
}

/** The first condition that a cure of this strength would end. */
export function curableOn(bearer: Combatant, strength: number): Affliction | null {
  for (const affliction of bearer.afflictions) {
    if (affliction.live && affliction.condition.cureDn > 0 && affliction.condition.cureDn <= strength) return affliction;
  }
  return null;
}

export function isEntrancedBy(bearer: Combatant, other: Combatant): boolean {
  for (const { live, condition, source } of bearer.afflictions) {
    if (live && condition.status & STATUS.entranced && source.kind.species === other.kind.species) return true;
  }
  return false;
}

/** What a charmed character's blows are put down to. */
export function controllerOf(who: Combatant): Cause {
  for (const { live, condition } of who.afflictions) if (live && condition.status & STATUS.controlled) return condition.cause;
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

export function afflict(fight: Fight, source: Combatant, bearer: Combatant, condition: Condition): void {
  if (!mayAfflict(source, bearer, condition) || shrugsOff(fight, bearer, condition.tags)) return;
  const earlier = findAffliction(bearer, condition.identity);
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
  if (hero !== null && condition.status & STATUS.raging) hero.raged = true;
  if (hero !== null && condition.status & STATUS["one-armed"] && needsBothArms(hero.weapon)) loseWeapon(fight, bearer, hero);
}

function begin(fight: Fight, source: Combatant, bearer: Combatant, condition: Condition): Affliction {
  if (condition.holder !== null && source.grip !== null) endAffliction(fight, source.grip);
  const affliction = spareAffliction(bearer, source, condition);
  affliction.live = true;
  affliction.stacks = 0;
  affliction.since = fight.clock;
  for (let index = 0; index < condition.modifiers.length; index++) affliction.applied[condition.modifiers[index].stat] = 0;
  affliction.bondHealth = strengthOf(condition);

  bearer.altered = true;
  bearer.afflicted++;
  fight.afflicted++;
  fight.moments |= condition.moments;
  if (condition.tangles) fight.tangled++;
  if (condition.at === "caster") source.sustains = source.altered = true;
  if (condition.cureDn > 0) fight.curable++;
  if (condition.holder !== null) {
    source.grip = affliction;
    source.altered = true;
  }
  return affliction;
}

/** Brings the bearer's numbers and side into line with its conditions. */
function settle(fight: Fight, { bearer, source, condition }: Affliction): void {
  refresh(fight, bearer);
  if (condition.holder !== null) refresh(fight, source);
  const side = bearer.status & STATUS.controlled ? bearer.home.enemy : bearer.home;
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
  bearer.afflicted--;
  fight.afflicted--;
  if (affliction.condition.tangles) fight.tangled--;
  if (affliction.condition.cureDn > 0) fight.curable--;
  takeBack(affliction, bearer);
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
    for (let slot = 0; bearer.afflicted > 0 && slot < bearer.afflictions.length; slot++) {
      const affliction = bearer.afflictions[slot];
      const { condition, source } = affliction;
      const shed = bearer === fallen && (condition.atEnd === null || condition.holder !== null);
      const released = source === fallen && condition.endsWithSource;
      const kinGone = lastOfItsKind && condition.until & UNTIL["kin-die"] && source.kind.species === fallen.kind.species;
      if (shed || released || kinGone) endAffliction(fight, affliction);
    }
  }
}
