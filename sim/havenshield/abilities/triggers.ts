// Firing a creature's rules.
import { InputError } from "../../errors.ts";
import { type Combatant, STANDING } from "../combat/combatant.ts";
import type { Fight } from "../combat/fight.ts";
import { MAX_ABILITY_DEPTH, MAX_ABILITY_STEPS_PER_TURN } from "../limits.ts";
import { type Cause, type FiringRule, ON } from "./compiled.ts";

/** An optional attack is used on this d6 roll or less. */
const SOMETIMES = 2;

/** Counts one step of an ability's work, and stops the run if there is no end to it. */
export function guardAgainstLoops(fight: Fight, cause: Cause): void {
  if (fight.depth < MAX_ABILITY_DEPTH && ++fight.steps < MAX_ABILITY_STEPS_PER_TURN) return;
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
  if (rule.withAttack >= 0 && rule.withAttack !== fight.blow.attack?.nameId) return false;
  if (rule.uses > 0 && usesSpent(owner, rule) >= rule.uses) return false;
  if (rule.stock >= 0 && owner.stock[rule.stock] === 0) return false;
  if (owner.hero !== null && owner.side !== owner.home) return false;
  if (rule.onlySummons && owner.summoned) return false;
  if (rule.shared && !leadsItsKin(owner)) return false;
  if (rule.guard !== null && !rule.guard(fight, owner, victim)) return false;
  const { alternatives } = fight.plan;
  return !rule.optional || alternatives === "always" || (alternatives === "sometimes" && owner.dice.die(6) <= SOMETIMES);
}

/** Returns whether it found anyone to act on. */
export function runRule(fight: Fight, owner: Combatant, rule: FiringRule, victim: Combatant): boolean {
  const start = fight.top;
  rule.aim(fight, owner, victim);
  const end = fight.top;
  if (end === start) return false;

  guardAgainstLoops(fight, rule.cause);
  rule.cause.fire();
  if (rule.stock >= 0) owner.stock[rule.stock]--;
  if (rule.uses > 0) {
    owner.spent.push(rule);
    owner.altered = true;
  }
  fight.recorder?.ability(owner, rule.cause);
  fight.depth++;
  for (let index = start; index < end; index++) rule.run(fight, owner, fight.stack[index]);
  fight.depth--;
  fight.top = start;
  return true;
}

/** `victim` is the other party to the trigger, or the owner if there is none. */
export function fire(fight: Fight, owner: Combatant, trigger: number, victim: Combatant): void {
  const rules = owner.kind.rules[trigger];
  for (let index = 0; index < rules.length; index++) {
    if (mayFire(fight, owner, rules[index], victim)) runRule(fight, owner, rules[index], victim);
  }
}

/** For everyone who was standing when it happened. */
export function broadcast(fight: Fight, trigger: number): void {
  const bit = 1 << trigger;
  if ((fight.triggers & bit) === 0) return;
  const { everyone, present } = fight;
  for (let index = 0; index < present && fight.over === false; index++) {
    const owner = everyone[index];
    if (owner.state === STANDING && owner.kind.triggers & bit) fire(fight, owner, trigger, owner);
  }
}

export function fireAtEnemyTurn(fight: Fight, who: Combatant): void {
  const { everyone, present } = fight;
  for (let index = 0; index < present && who.canBeTargeted(); index++) {
    const owner = everyone[index];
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
