// Firing a creature's rules.

import { InputError } from "../../errors.ts";
import type { Cause, FiringRule } from "../encounter/abilities.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { MAX_ABILITY_DEPTH, MAX_ABILITY_STEPS_PER_TURN } from "../terms/limits.ts";
import { ON } from "../terms/moments.ts";
import { RULING } from "../terms/open-rulings.ts";
import { STANDING } from "../terms/statuses.ts";

/** Counts one step of an ability's work, and stops the run if there is no end to it. */
export function guardAgainstLoops(fight: Fight, cause: Cause): void {
  if (fight.scratch.depth < MAX_ABILITY_DEPTH && ++fight.scratch.steps < MAX_ABILITY_STEPS_PER_TURN) return;
  throw new InputError(
    `abilities keep triggering without end, ${cause.owner}'s ${cause.ability ?? "attack"} among them; give one of them 'uses', or an 'if' that stops it`,
  );
}

function usesSpent(owner: Combatant, rule: FiringRule): number {
  let spent = 0;
  for (let index = 0; index < owner.spent.length; index++) if (owner.spent[index] === rule) spent++;
  return spent;
}

/** The foremost of its kind acts for the group. */
export function leadsItsKin(owner: Combatant): boolean {
  const { standing, count } = owner.side;
  for (let index = 0; index < count; index++) {
    const other = standing[index];
    if (other.kind.species !== owner.kind.species || other === owner) continue;
    if (other.back === owner.back ? other.slot < owner.slot : owner.back) return false;
  }
  return true;
}

export function mayFire(fight: Fight, owner: Combatant, rule: FiringRule, victim: Combatant): boolean {
  if (rule.withAttack >= 0 && rule.withAttack !== fight.scratch.blow.attack?.nameId) return false;
  if (rule.uses > 0 && usesSpent(owner, rule) >= rule.uses) return false;
  if (rule.stock >= 0 && owner.supplies.stock[rule.stock] === 0) return false;
  if (owner.hero !== null && owner.side !== owner.home) return false;
  if (rule.onlySummons && owner.summoned) {
    fight.counts.rulings |= RULING.summonsSummon;
    return false;
  }
  if (rule.shared && !leadsItsKin(owner)) return false;
  if (rule.guard !== null && !rule.guard(fight, owner, victim)) return false;
  return !rule.optional || fight.policy.usesOptionalRule(fight, owner);
}

/** Returns whether it found anyone to act on. */
export function runRule(fight: Fight, owner: Combatant, rule: FiringRule, victim: Combatant): boolean {
  const { scratch } = fight;
  const targets = scratch.borrowList();
  rule.aim(fight, owner, victim, targets);
  if (targets.count > 0) {
    guardAgainstLoops(fight, rule.cause);
    fight.counts.addUse(rule.cause);
    if (rule.stock >= 0) owner.supplies.stock[rule.stock]--;
    if (rule.uses > 0) {
      owner.spent.push(rule);
      owner.needsReset = true;
    }
    fight.recorder?.ability(owner, rule.cause);
    scratch.depth++;
    for (let index = 0; index < targets.count; index++) rule.run(fight, owner, targets.members[index]);
    scratch.depth--;
  }
  scratch.giveBack(targets);
  return targets.count > 0;
}

/** `victim` is the other party to the trigger, or the owner if there is none. */
export function fire(fight: Fight, owner: Combatant, trigger: number, victim: Combatant): void {
  const rules = owner.kind.rules[trigger];
  for (let index = 0; index < rules.length; index++) {
    if (mayFire(fight, owner, rules[index], victim)) runRule(fight, owner, rules[index], victim);
  }
}

/** What goes off at one moment does so for the characters, then the creatures by Initiative, then the summoned, however they are listed. */
function inFiringOrder({ everyone, characters, creaturesByInitiative }: Fight, place: number): Combatant {
  const amongCreatures = place - characters.length;
  return amongCreatures >= 0 && amongCreatures < creaturesByInitiative.length ? creaturesByInitiative[amongCreatures] : everyone[place];
}

/** For everyone who was standing when it happened. */
export function broadcast(fight: Fight, trigger: number): void {
  const bit = 1 << trigger;
  if ((fight.inPlay.triggers & bit) === 0) return;
  const { present } = fight;
  for (let index = 0; index < present && !fight.over; index++) {
    const owner = inFiringOrder(fight, index);
    if (owner.state === STANDING && owner.kind.triggers & bit) fire(fight, owner, trigger, owner);
  }
}

export function fireAtEnemyTurn(fight: Fight, who: Combatant): void {
  const { present } = fight;
  for (let index = 0; index < present && who.canBeTargeted(); index++) {
    const owner = inFiringOrder(fight, index);
    if (owner.state === STANDING && owner.side !== who.side) fire(fight, owner, ON["enemy-turn"], who);
  }
}

/** The first `action` rule that applies takes the place of its attacks. */
export function takeSpecialAction(fight: Fight, owner: Combatant): boolean {
  if (owner.grip?.condition.holder?.busy) return false;
  for (const rule of owner.kind.rules[ON.action]) {
    if (mayFire(fight, owner, rule, owner) && runRule(fight, owner, rule, owner)) return true;
  }
  return false;
}
