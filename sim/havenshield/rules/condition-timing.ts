// What conditions do as time passes. On the bearer's turn the escape comes first, then the harm.
import { ADVANTAGE, PLAIN } from "../../dice/pair.ts";
import type { Affliction } from "../state/affliction.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { MOMENT, UNTIL } from "../terms/moments.ts";
import { CANNOT_ACT, STANDING, STATUS } from "../terms/statuses.ts";
import { endAffliction } from "./conditions.ts";
import { wound } from "./damage.ts";
import { PASSED, rollSave } from "./saves.ts";
import { guardAgainstLoops } from "./triggers.ts";

type Visit = (fight: Fight, affliction: Affliction) => void;

/** Conditions that began at this very moment are left out. */
function visit(fight: Fight, bearer: Combatant, action: Visit): void {
  for (let index = 0; index < bearer.afflictions.length && bearer.state === STANDING && !fight.over; index++) {
    const affliction = bearer.afflictions[index];
    if (affliction.live && affliction.since !== fight.clock) action(fight, affliction);
  }
}

function visitAll(fight: Fight, moment: number, action: Visit): void {
  for (let index = 0; index < fight.present; index++) {
    if (fight.everyone[index].current.moments & moment) visit(fight, fight.everyone[index], action);
  }
}

function endIf(fight: Fight, bearer: Combatant, endings: number): void {
  for (const affliction of bearer.afflictions) if (affliction.condition.until & endings) endAffliction(fight, affliction);
}

function tick(fight: Fight, affliction: Affliction): void {
  const { condition, source, bearer } = affliction;
  if (condition.each === null || !affliction.live) return;
  fight.recorder?.tick(affliction);
  for (let stack = affliction.stacks; stack > 0 && affliction.live; stack--) {
    guardAgainstLoops(fight, condition.cause);
    condition.each(fight, source, bearer);
  }
}

function countDown(fight: Fight, affliction: Affliction): void {
  const { condition, source, bearer } = affliction;
  if (!affliction.live || affliction.roundsLeft < 0 || --affliction.roundsLeft > 0) return;
  endAffliction(fight, affliction);
  condition.expire?.(fight, source, bearer);
}

export function tryEscape(fight: Fight, affliction: Affliction, helped: boolean): void {
  const save = affliction.condition.escape?.save ?? null;
  if (
    save === null ||
    rollSave(fight, affliction.source, affliction.bearer, save, "escape", false, helped ? ADVANTAGE : PLAIN) === PASSED
  ) {
    endAffliction(fight, affliction);
  }
}

/** Whether some other condition leaves the bearer unable to struggle. */
function isHinderedBesides(affliction: Affliction, statuses: number): boolean {
  for (const other of affliction.bearer.afflictions) {
    if (other.live && other !== affliction && other.condition.status & statuses) return true;
  }
  return false;
}

function struggle(fight: Fight, affliction: Affliction): void {
  const { condition, bearer, source } = affliction;
  const way = condition.escape;
  if (way?.at === "turn") {
    const physical = way.action !== "free" || (condition.status & STATUS.held) !== 0;
    const hindered = physical && isHinderedBesides(affliction, way.action === "free" ? STATUS.helpless : CANNOT_ACT);
    const willing =
      way.action === "free" ||
      (way.action === "fast" ? fight.turn.fastAction : fight.turn.fullAction && fight.policy.spendsTurnEscaping(affliction));
    if (willing && !hindered) {
      if (way.action === "fast") fight.turn.fastAction = false;
      if (way.action === "full") fight.turn.fullAction = false;
      if (way.action !== "free") fight.recorder?.effort(affliction, way.action);
      tryEscape(fight, affliction, false);
    }
  }
  if (
    affliction.live &&
    condition.tearFree > 0 &&
    fight.turn.fastAction &&
    fight.policy.tearsFree(affliction) &&
    (bearer.current.status & CANNOT_ACT) === 0
  ) {
    fight.turn.fastAction = false;
    fight.recorder?.effort(affliction, "tear");
    endAffliction(fight, affliction);
    wound(fight, source, bearer, condition.tearFree, 0, condition.cause);
  }
}

function atOwnTurn(fight: Fight, affliction: Affliction): void {
  if (affliction.condition.until & UNTIL.turn) endAffliction(fight, affliction);
  else struggle(fight, affliction);
  if (affliction.condition.at === "turn") tick(fight, affliction);
}

export function afflictionsAtTurnStart(fight: Fight, who: Combatant): void {
  // Settled first: a holder whose victim falls to this turn's squeeze has spent its turn.
  if (who.grip?.condition.holder?.busy) fight.turn.fullAction = false;
  if (who.current.moments & MOMENT.turn) visit(fight, who, atOwnTurn);
  for (let index = 0; fight.inPlay.entanglements > 0 && index < fight.present && !fight.over; index++) {
    const bearer = fight.everyone[index];
    for (let slot = 0; bearer.conditionCount > 0 && bearer.state === STANDING && slot < bearer.afflictions.length; slot++) {
      const affliction = bearer.afflictions[slot];
      if (!affliction.live || affliction.source !== who || affliction.condition.at !== "source-turn") continue;
      tick(fight, affliction);
      countDown(fight, affliction);
    }
  }
}

function atOwnTurnEnd(fight: Fight, affliction: Affliction): void {
  if (affliction.condition.escape?.at === "turn-end") tryEscape(fight, affliction, false);
  const { at } = affliction.condition;
  if (at === "turn" || (at === "caster" && affliction.source.state !== STANDING)) countDown(fight, affliction);
}

export function afflictionsAtCastersTurnEnd(fight: Fight, caster: Combatant): void {
  for (let index = 0; index < fight.present; index++) {
    const { afflictions, conditionCount } = fight.everyone[index];
    for (let slot = 0; conditionCount > 0 && slot < afflictions.length; slot++) {
      const affliction = afflictions[slot];
      if (affliction.source === caster && affliction.condition.at === "caster" && affliction.since !== fight.clock)
        countDown(fight, affliction);
    }
  }
}

export function afflictionsAtTurnEnd(fight: Fight, who: Combatant): void {
  visit(fight, who, atOwnTurnEnd);
}

function atRoundStart(fight: Fight, affliction: Affliction): void {
  const { condition } = affliction;
  if (condition.until & UNTIL.round) endAffliction(fight, affliction);
  else if (condition.escape?.at === "round") tryEscape(fight, affliction, false);
  if (condition.at !== "round") return;
  tick(fight, affliction);
  countDown(fight, affliction);
}

export function afflictionsAtRoundStart(fight: Fight): void {
  visitAll(fight, MOMENT.round, atRoundStart);
}

function atEscalation(fight: Fight, affliction: Affliction): void {
  if (affliction.condition.until & UNTIL.escalation) endAffliction(fight, affliction);
  else if (affliction.condition.escape?.at === "escalation") tryEscape(fight, affliction, false);
}

export function afflictionsAtEscalation(fight: Fight): void {
  fight.clock++;
  if (fight.inPlay.moments & MOMENT.escalation) visitAll(fight, MOMENT.escalation, atEscalation);
}

export function afflictionsOnWound(fight: Fight, bearer: Combatant): void {
  for (const affliction of bearer.afflictions) {
    if (affliction.live && affliction.condition.escape?.at === "damaged") tryEscape(fight, affliction, false);
  }
}

export function afflictionsOnHit(fight: Fight, bearer: Combatant): void {
  endIf(fight, bearer, UNTIL.hit);
}

export function afflictionsOnAttacking(fight: Fight, bearer: Combatant, hit: boolean): void {
  endIf(fight, bearer, UNTIL.attacks);
  for (const { live, condition, source } of bearer.afflictions) if (live && !hit) condition.missed?.(fight, source, bearer);
}

export function afflictionsOnHealing(fight: Fight, bearer: Combatant, magical: boolean): void {
  endIf(fight, bearer, UNTIL.healed | (magical ? UNTIL["magic-healing"] : 0));
}

export function afflictionsAtFightEnd(fight: Fight): void {
  for (const bearer of fight.characters) {
    // Only those it has now: what an ending leaves behind is not looked at again.
    const ending = ++fight.clock;
    for (const { live, condition, source, since } of bearer.afflictions) {
      if (live && since < ending) condition.atEnd?.(fight, source, bearer);
    }
  }
}
