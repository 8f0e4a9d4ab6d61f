// What a creature's abilities and spells add to its ordinary attacks, as damage in a round. It is judged once in a fight.
import { type Edge, PLAIN } from "../../dice/pair.ts";
import { AIM } from "../encounter/option.ts";
import { actionOf, mayUse } from "../rules/options.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { ON } from "../terms/moments.ts";
import { STANDING } from "../terms/statuses.ts";
import { chanceToLand } from "./blows.ts";
import { chanceOn } from "./chances.ts";
import type { Strength } from "./strength.ts";

const ESCALATIONS_IN_A_ROUND = 0.35;
/** The share of turns on which a GM uses an optional attack. */
const SOMETIMES = 1 / 3;
/** Nobody is taken to bring down more than this share of a side in a round. */
const MOST_OF_A_SIDE = 0.5;
const COUNTED = [ON.round, ON["round-end"], ON.escalation, ON.turn, ON.action, ON["turn-end"], ON["enemy-turn"], ON.hit];
const COUNTED_BITS = COUNTED.reduce((bits, trigger) => bits | (1 << trigger), 0);

function timesInARound(trigger: number, who: Combatant, victim: Combatant, onEveryAttack: boolean): number {
  const { attacks } = who.kind;
  if (trigger === ON.hit)
    return attacks.length === 0 ? 0 : (onEveryAttack ? attacks.length : 1) * chanceToLand(who, attacks[0].attk, victim, PLAIN);
  return trigger === ON.escalation ? ESCALATIONS_IN_A_ROUND : trigger === ON["enemy-turn"] ? victim.side.count : 1;
}

/** `unit` is what a point of its damage is worth, which is negative for an enemy. */
function menaceOf(fight: Fight, who: Combatant, victim: Combatant, unit: number): number {
  const { output } = who.memory;
  let added = 0;
  let instead = 0;
  for (const trigger of COUNTED) {
    for (const rule of who.kind.rules[trigger]) {
      const subject = trigger === ON.hit || trigger === ON["enemy-turn"] ? victim : who;
      const limited = rule.uses === 0 ? 1 : Math.min(1, rule.uses / fight.policy.outlook.rounds);
      const often =
        rule.chance(fight, who, subject) * limited * (rule.optional ? SOMETIMES : 1) * (rule.shared ? 1 / who.side.kinOf(who) : 1);
      if (often === 0) continue;
      const worth = (timesInARound(trigger, who, victim, rule.withAttack < 0) * rule.worth(fight, who, subject)) / unit;
      if (trigger === ON.action || rule.instead) instead = Math.max(instead, often * (worth - output));
      else added += often * worth;
    }
  }
  for (const option of who.memory.repertoire?.full ?? []) {
    if (!option.isEverydayAttack || option.needsContact || !mayUse(fight, who, option)) continue;
    const compiled = actionOf(fight, who, option);
    const { count } = victim.side;
    const targets = option.aim === AIM.enemy ? 1 : Math.min(count, compiled.meanCount?.(fight, who, who) ?? count);
    // Harm that is spread about ends nobody's blows as soon as harm on one does.
    const focused = targets * (1 - (targets - 1) / (2 * count));
    const more = (focused * chanceOn(fight, who, option, compiled, victim) * compiled.worth(fight, who, victim)) / unit - output;
    if (more <= instead) continue;
    instead = more;
    who.memory.spellTargets = targets;
  }
  return Math.max(0, Math.min(added + instead, MOST_OF_A_SIDE * victim.side.count * victim.maxHealth));
}

function mayMenace({ kind, state }: Combatant): boolean {
  return state === STANDING && ((kind.triggers & COUNTED_BITS) !== 0 || kind.fullOptions.length > 0);
}

/** For all who have joined since the last survey. Returns whether any is left whom the policy does not know. */
export function recogniseNewcomers(fight: Fight): boolean {
  let anyUnknown = false;
  for (let slot = fight.sizedUp; slot < fight.present; slot++) {
    const who = fight.everyone[slot];
    const known = mayMenace(who) ? fight.policy.knownMenaceOf(fight, who) : 0;
    who.memory.menace = known ?? 0;
    who.memory.spellTargets = 1;
    who.memory.burst = 0;
    anyUnknown ||= known === undefined;
  }
  return anyUnknown;
}

/** For those who are left, by the survey just made. Returns whether any of them has more than its attacks. */
export function sizeUpNewcomers(fight: Fight): boolean {
  const { outlook } = fight.policy;
  let any = false;
  for (let slot = fight.sizedUp; slot < fight.present; slot++) {
    const who = fight.everyone[slot];
    if (!mayMenace(who) || fight.policy.knownMenaceOf(fight, who) !== undefined) continue;
    const isFriend = who.side === outlook.side;
    const victim = (isFriend ? outlook.theirs : outlook.ours).mainstay as Combatant;
    // It holds for the whole fight, so it is judged toe to toe, with nothing out of range.
    const { advance } = who;
    who.advance = Math.max(advance, fight.encounter.distance);
    who.memory.menace = menaceOf(fight, who, victim, (isFriend ? 1 : -1) * victim.memory.healthWorth);
    who.advance = advance;
    any ||= who.memory.menace > 0;
  }
  return any;
}

/** As a share. A stat block's spells all need a hit, and so does most of what comes with its attacks. */
export function changeInMenace(creature: Combatant, victim: Combatant, aim: number, edge: Edge): number {
  const { hasPowers, level, attacks, triggers } = creature.kind;
  if (!hasPowers && (triggers & (1 << ON.hit)) === 0) return 0;
  const attk = hasPowers || attacks.length === 0 ? 7 + level : attacks[0].attk;
  const before = chanceToLand(creature, attk, victim, PLAIN);
  return ((hasPowers ? 1 : 0.7) * (chanceToLand(creature, attk + aim, victim, edge) - before)) / Math.max(0.1, before);
}

const WITHOUT_A_TURN = (1 << ON.round) | (1 << ON["round-end"]) | (1 << ON.escalation) | (1 << ON["enemy-turn"]);

/** What a creature goes on doing in a round even if it cannot act, such as a breath that comes with each escalation. */
export function harmNeedingNoTurn({ hero, kind, memory }: Combatant): number {
  return hero === null && !kind.hasPowers && kind.triggers & WITHOUT_A_TURN ? Math.min(memory.menace, memory.output) : 0;
}

/** The share of a side's harm that falls on several enemies at once with no blow struck, as a breath does. */
export function shareOfAreaHarm(side: Strength): number {
  return Math.min(1, side.total((who) => (who.kind.strikesMany ? harmNeedingNoTurn(who) : 0)) / side.output);
}
