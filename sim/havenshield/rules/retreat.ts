import { ADVANTAGE, DISADVANTAGE, PLAIN, SUM } from "../../dice/pair.ts";
import { findAffliction } from "../state/affliction.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { REACTION } from "../terms/choices.ts";
import { edgeOn, PHYSICAL_TEST } from "../terms/edges.ts";
import { SCENE } from "../terms/scene.ts";
import { CANNOT_ACT, DOWN, FLED, STANDING, STATUS } from "../terms/statuses.ts";
import { IS, SIZES } from "../terms/tags.ts";
import { attackRoll } from "./attack-roll.ts";
import { afflict } from "./conditions.ts";
import { removeFromFight } from "./damage.ts";
import { strikeAt } from "./defense-roll.ts";
import { gapBetween, isBehindTheFront } from "./ranks.ts";
import { react } from "./reactions.ts";
import { countUse } from "./traits.ts";

// Fleeing a fight (p. 47), and the chase that follows (pp. 41-42).

const CLOSE = 0;
const NEAR = 1;
const GONE = 4;
const BASE_DN = 7;
const HUGE = SIZES.indexOf("H");

function canRun({ state, current: { status, speed }, side, home }: Combatant): boolean {
  return state === STANDING && side === home && speed > 0 && (status & (CANNOT_ACT | STATUS.swallowed)) === 0;
}

function canStrike({ current: { status }, kind }: Combatant): boolean {
  return (status & (CANNOT_ACT | STATUS.swallowed)) === 0 && kind.attacks.length > 0;
}

/** Each runner who is toe to toe makes one Defense Roll, against the foes in turn. */
function breakAway(fight: Fight, runners: readonly Combatant[]): void {
  const foes = fight.foes.standing.slice(0, fight.foes.count).filter(canStrike);
  for (const [index, who] of runners.filter((runner) => runner.canBeTargeted() && !isBehindTheFront(runner)).entries()) {
    const near = foes.filter((foe) => foe.state === STANDING && gapBetween(fight, foe, who) === 0);
    if (near.length === 0 || fight.over) continue;
    const foe = near[index % near.length];
    fight.turn.attacksMade = 0;
    countUse(fight, foe, foe.kind.attacks[0].cause);
    strikeAt(fight, foe, foe.kind.attacks[0], who);
  }
}

function dnOf({ current: { speed }, size }: Combatant): number {
  return BASE_DN + speed + 2 * Math.max(0, size - HUGE + 1);
}

/** A shot at the slowest, who defends with Advantage. Returns whether it hit. */
function shootAt(fight: Fight, archer: Combatant, target: Combatant): boolean {
  const attack = archer.kind.attacks.find(({ range }) => range > 0);
  if (attack === undefined) return false;
  countUse(fight, archer, attack.cause);
  return strikeAt(fight, archer, { ...attack, edge: ADVANTAGE, range: 0 }, target);
}

function huntersIn({ foes, policy }: Fight): Combatant[] {
  return policy.foesPursue ? foes.standing.slice(0, foes.count).filter(canRun) : [];
}

/** What the slowest runner's dice would have to show, at each step of a chase. */
export function numberToOutrun(fight: Fight): number {
  const speeds = fight.party.standing.slice(0, fight.party.count).flatMap((who) => (canRun(who) ? [who.current.speed] : []));
  return Math.max(...huntersIn(fight).map(dnOf)) - Math.min(...speeds);
}

/** Returns whether the runners get away. */
function chase(fight: Fight, runners: readonly Combatant[]): boolean {
  const hunters = huntersIn(fight);
  if (hunters.length === 0) return true;
  const dn = Math.max(...hunters.map(dnOf));
  const slowest = runners.reduce((least, who) => (who.current.speed < least.current.speed ? who : least));
  const archer = hunters.find(({ current }) => current.tags & IS.archer);
  const tracker = hunters.find(({ kind }) => kind.trackingCause !== null);
  if (tracker?.kind.trackingCause) countUse(fight, tracker, tracker.kind.trackingCause);
  const burdened = fight.carryingTheFallen && fight.characters.some((who) => who.state !== FLED && !runners.includes(who));
  const edge =
    edgeOn(slowest.current.edges, PHYSICAL_TEST) |
    (burdened || tracker !== undefined ? DISADVANTAGE : PLAIN) |
    (fight.scene & SCENE.fog ? ADVANTAGE : PLAIN);
  const gap = Math.min(...hunters.map((hunter) => gapBetween(fight, hunter, slowest)));
  // A step for each full run that lies between them already.
  let step = Math.min(GONE - 1, NEAR + Math.floor(gap / (2 * Math.max(...hunters.map(({ current }) => current.speed)))));
  while (step > CLOSE && step < GONE) {
    if (step === NEAR && archer !== undefined) step = shootAt(fight, archer, slowest) ? CLOSE : step + 1;
    else {
      const roll = slowest.dice.roll(edge);
      step += SUM[roll] + slowest.current.speed >= dn ? 1 : -1;
      fight.recorder?.chase(slowest, roll, dn, step);
    }
  }
  return step === GONE;
}

/** If they are caught, they have spent the round running. Whoever cannot run is left, and is lost with the fight. */
export function retreat(fight: Fight): void {
  const ableToRun = (): Combatant[] => fight.party.standing.slice(0, fight.party.count).filter(canRun);
  const first = ableToRun().find(({ hero }) => hero !== null);
  // Nobody is left behind for being a round late.
  const anySurprised = fight.characters.some((who) => findAffliction(who, fight.encounter.compiler.common.surprised.identity) !== null);
  if (first === undefined || anySurprised) return;
  fight.retreated = true;
  fight.carryingTheFallen = fight.policy.carriesTheFallen;
  fight.recorder?.flight(first, fight.inPlay.fallen ? (fight.carryingTheFallen ? "carries" : "abandons") : "retreats");
  breakAway(fight, ableToRun());
  const runners = fight.over ? [] : ableToRun();
  if (!runners.some(({ hero }) => hero !== null)) return;

  const away = chase(fight, runners);
  const cause = (fight.foes.standing[0] ?? fight.listedFoes[0]).kind.attackCause;
  if (!away) fight.recorder?.flight(first, "caught");
  for (const who of runners) {
    if (fight.over || who.state !== STANDING) continue;
    if (away || react(fight, who, REACTION.evade, who)) removeFromFight(fight, who, who, FLED, cause);
    else afflict(fight, who, who, fight.encounter.compiler.common.running);
  }
  if (away) {
    for (const left of fight.everyone.slice(0, fight.present))
      if (left.home === fight.party && left.state === STANDING) removeFromFight(fight, left, left, DOWN, cause);
    return;
  }
  fight.carryingTheFallen = false;
  for (const who of runners) who.advance = fight.encounter.distance;
}

/** A foe that flees is open to one last attack from each character who is toe to toe with it (p. 47). */
export function partingBlows(fight: Fight, runner: Combatant): void {
  fight.recorder?.flight(runner, "breaks");
  for (const character of fight.characters) {
    const { hero } = character;
    if (runner.state !== STANDING) return;
    if (
      hero === null ||
      character.state !== STANDING ||
      character.side === runner.side ||
      character.current.status & (CANNOT_ACT | STATUS.swallowed | STATUS.sheltered)
    )
      continue;
    const engaged = !isBehindTheFront(character) && gapBetween(fight, character, runner) === 0;
    if (engaged && hero.attacks.weapon.range === 0 && runner.canBeTargeted())
      attackRoll(fight, character, hero.attacks.weapon, runner, false);
  }
}
