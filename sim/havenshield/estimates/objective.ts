// What an objective changes in a survey's prices: the worth of a side's own health against time, and of those whom it names.

import type { CompiledObjective } from "../encounter/encounter.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Side } from "../state/side.ts";
import { MAX_ROUNDS, UNLIMITED } from "../terms/limits.ts";
import { STANDING } from "../terms/statuses.ts";
import type { Outlook } from "./outlook.ts";
import { activityOf, effectiveHealth } from "./strength.ts";

/** How many times as much the health of a ward or a quarry counts, and the share of all that is at stake that its fall costs. */
const NAMED_HEALTH = 3;
const NAMED_FALL = 0.5;
/** What is left of the worth of a blow on a foe who need not be beaten. */
const BESIDE_THE_POINT = 0.4;
/** Blows struck, and blows taken, never count for less than these shares of their usual worth. */
const LEAST_WORTH = 0.15;
const LEAST_CAUTION = 0.05;
/** A deadline is no worry while the work would take less than this share of the time. */
const AMPLE = 0.4;

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

function roundsToFell(who: Combatant): number {
  return effectiveHealth(who) / who.memory.strain;
}

/** The rounds that are left, this one among them, until the end of round `last`. */
function roundsUntil(fight: Fight, last: number): number {
  return last - fight.tableRound + 1;
}

/**
 * Whom to attack of these foes, to bring down the objective's quarry. Null if that is not among them.
 * Another comes first only if the blows that its fall spares are more than those that the delay lets in, and there is time.
 */
export function focusAmong(fight: Fight, { slay, within }: CompiledObjective, foes: readonly Combatant[], count: number): Combatant | null {
  let quarry: Combatant | null = null;
  let [work, output] = [0, 0];
  for (let index = 0; index < fight.foes.count; index++) {
    const foe = fight.foes.standing[index];
    output += foe.memory.output * activityOf(foe);
    if (slay.includes(foe.slot)) work += roundsToFell(foe);
  }
  for (let index = 0; index < count; index++)
    if (slay.includes(foes[index].slot) && (quarry === null || foes[index].health < quarry.health)) quarry = foes[index];
  if (quarry === null) return null;

  let [best, mostGain] = [quarry, 0];
  const spare = AMPLE * roundsUntil(fight, within) - work;
  for (let index = 0; index < count; index++) {
    const foe = foes[index];
    const gain = (foe.memory.output * activityOf(foe) * (work + roundsToFell(foe))) / roundsToFell(foe) - output;
    if (!slay.includes(foe.slot) && roundsToFell(foe) <= spare && gain > mostGain) [best, mostGain] = [foe, gain];
  }
  return best;
}

/** For a side that need only last so many rounds: a blow is worth striking only on those who will fall in that time. */
function cautionToLast({ queue, theirs }: Outlook, enemies: number, rounds: number): number {
  let [felled, work] = [0, 0];
  for (const enemy of queue.slice(0, enemies)) {
    work += roundsToFell(enemy);
    felled += ((enemy.memory.output * activityOf(enemy)) / theirs.output) * clamp((rounds - work) / 2, 0, 1);
  }
  return 1 / clamp(felled, LEAST_WORTH, 1);
}

/** For a side that must finish in so many rounds: its health counts by the chance of a wipe, against that of being late. */
function cautionToFinish({ danger, ours }: Outlook, work: number, rounds: number): number {
  const late = clamp((work / rounds - AMPLE) / (1 - AMPLE), 0, 1) ** 2;
  const wiped = Math.min(1, danger, rounds / ours.endurance) ** 4;
  return late === 0 ? 1 : Math.max(LEAST_CAUTION, wiped / (wiped + late));
}

/** After the rest of a survey, from the point of view of `side`. */
export function priceObjective(fight: Fight, outlook: Outlook, side: Side, objective: CompiledObjective): void {
  const { survive, within, slay, protect } = objective;
  const isParty = side === fight.party;
  const enemies = side.enemy.standing.slice(0, side.enemy.count);
  const quarries = isParty ? enemies.filter(({ slot }) => slay.includes(slot)) : [];
  const toHold = survive >= fight.tableRound ? roundsUntil(fight, survive) : UNLIMITED;
  // What the party must outlast is a deadline for the foes, and the other way about.
  const [last, finish] = isParty
    ? [quarries.length > 0 ? UNLIMITED : toHold, roundsUntil(fight, within)]
    : [roundsUntil(fight, within), toHold];
  const work = (quarries.length > 0 ? quarries : enemies).reduce((sum, enemy) => sum + roundsToFell(enemy), 0);
  outlook.caution = (last > MAX_ROUNDS ? 1 : cautionToLast(outlook, enemies.length, last)) * cautionToFinish(outlook, work, finish);
  outlook.rate *= outlook.caution;
  // What lasts is worth nothing once the fight is over.
  outlook.length = Math.min(outlook.length, last, finish);
  outlook.rounds = Math.min(outlook.rounds, outlook.length);
  const hurry = Math.max(0, 1 - outlook.caution);
  for (const { memory } of side.standing.slice(0, side.count)) {
    memory.healthWorth *= outlook.caution;
    // A fall still costs the blows that it would have struck.
    memory.fallWorth += hurry * (memory.output * Math.max(0, outlook.rounds - 1) - memory.fallWorth);
  }
  // In a hurry, a foe who is doing no harm is as much in the way as any.
  for (const { memory } of enemies) memory.healthWorth += hurry * (outlook.ours.output / memory.strain - memory.healthWorth);

  const focus = quarries.length > 0 ? focusAmong(fight, objective, enemies, enemies.length) : null;
  for (const enemy of focus === null ? [] : enemies) {
    const { memory } = enemy;
    const isWanted = enemy === focus || quarries.includes(enemy);
    memory.healthWorth = isWanted ? outlook.ours.output / memory.strain : BESIDE_THE_POINT * memory.healthWorth;
    if (!isWanted) memory.fallWorth *= BESIDE_THE_POINT;
  }
  outlook.mark = focus ?? outlook.mark;
  for (const slot of [...(fight.plot.wardFell ? [] : protect), ...(isParty ? [] : slay)]) {
    const { memory, state } = fight.everyone[slot];
    if (state !== STANDING) continue;
    memory.healthWorth *= NAMED_HEALTH;
    memory.fallWorth += NAMED_FALL * outlook.stake;
  }
}
