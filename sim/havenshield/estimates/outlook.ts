// How a fight stands, as a player would size it up. Every figure is rough, and is used only to choose.
//
// A fight is a race. Our side brings the enemies down one after another, and each of them strikes back until its own turn to fall.
// Anything is worth as much as it spares us of those blows, or as much as it helps us to bear them. The unit is a point of damage
// on the enemy whom we are attacking, so a round's respite from all the enemies is worth what our side deals in a round.

import { type Edge, PLAIN } from "../../dice/pair.ts";
import { isBehindTheFront } from "../rules/ranks.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Side } from "../state/side.ts";
import { ON } from "../terms/moments.ts";
import { expectedDamage } from "./blows.ts";
import { changeInMenace, recogniseNewcomers, sizeUpNewcomers } from "./menace.ts";
import { priceObjective } from "./objective.ts";
import { priceBursts, priceEnemies, priceFriends, queueEnemies } from "./pricing.ts";
import { activityOf, effectiveHealth, forceAhead, Strength } from "./strength.ts";

/** A blow's damage is spread over about this share of its mean. */
const SPREAD = 0.6;
/** The part of this round that is over before a change to our side is felt. */
const ROUND_UNDER_WAY = 0.3;
/** Between fights: what all that a party could lose is taken to be worth. */
const STAKE_AT_REST = 200;

/** What it would do to the target in a round besides, with this much more aim, damage and edge. `usual` is the survey's figure, or −1. */
function moreDamage(fight: Fight, who: Combatant, target: Combatant, usual: number, aim: number, force: number, edge: Edge): number {
  const ahead = forceAhead(fight, who);
  const before = usual < 0 ? expectedDamage(fight, who, target, 0, ahead, PLAIN) : usual;
  const more = expectedDamage(fight, who, target, aim, ahead + force, edge) - before;
  return who.hero === null && who.memory.menace > 0 ? more + who.memory.menace * changeInMenace(who, target, aim, edge) : more;
}

/** From the point of view of whoever is choosing. */
export class Outlook {
  readonly ours = new Strength();
  readonly theirs = new Strength();
  side: Side | null = null;
  /** The enemies in the order in which they will fall, and the first of them. */
  readonly queue: Combatant[] = [];
  mark: Combatant | null = null;
  /** The rounds that the fight has left, and the same with each counted by the share of the enemies still striking. */
  length = 0.5;
  rounds = 0.5;
  /** What a point of the enemies' damage is worth. */
  rate = 0.5;
  /** The share of our side's endurance or strength that the rest of the fight will cost, and what all of its endurance is worth. */
  danger = 0.5;
  stake = 0.5;
  /** How much more our own health and the enemies' blows count, in a fight that would outlast us. */
  pressure = 0.5;
  /** Only with an objective: how many times as much it makes our own health count. */
  caution = 0.5;
  /** What the chooser's Attack Rolls would have besides, while it weighs a stance. */
  edge: Edge = PLAIN;
  /** What the chooser's ordinary attack is worth, or −1 until that is wanted. */
  plainTurn = 0.5;
  /** The worth of an escalation is being worked out. */
  weighsEscalation = false;
  /** Stances are being declared since the survey, so what it found that each attack deals no longer holds. */
  stancesShift = false;
  /** The figures are of the choice under way. */
  surveyed = false;

  /** A new choice begins. */
  forget(): void {
    this.surveyed = false;
    this.plainTurn = -1;
  }

  surveyOnce(fight: Fight, who: Combatant): void {
    if (!this.surveyed) this.survey(fight, who);
  }

  survey(fight: Fight, who: Combatant): void {
    this.surveyed = true;
    this.stancesShift = false;
    this.side = who.side;
    if (fight.ended || who.side.enemy.count === 0 || who.side.count === 0) {
      this.surveyAtRest(fight);
      return;
    }
    fight.surveyedInRound = fight.round;
    const anyUnknown = fight.sizedUp < fight.present && recogniseNewcomers(fight);
    this.surveyRace(fight, who.side);
    if (anyUnknown && sizeUpNewcomers(fight)) this.surveyRace(fight, who.side);
    fight.sizedUp = fight.present;
  }

  /** Enough to choose a target by: each enemy is priced at the blows that its fall would stop. This round's survey serves, if there was one. */
  glance(fight: Fight, who: Combatant): void {
    if (fight.surveyedInRound !== fight.round || fight.sizedUp < fight.present) this.survey(fight, who);
    this.surveyed = false;
    this.side = who.side;
    const { standing, count } = who.side.enemy;
    for (let index = 0; index < count; index++) {
      const enemy = standing[index];
      const { memory } = enemy;
      const health = effectiveHealth(enemy);
      memory.healthWorth = ((0.1 + memory.output) * activityOf(enemy) * (1 + memory.burst)) / health;
      memory.fallWorth = (health - enemy.health) * memory.healthWorth;
    }
  }

  private surveyAtRest({ everyone, present }: Fight): void {
    this.mark = this.ours.striker = this.ours.mainstay = this.theirs.striker = this.theirs.mainstay = null;
    this.length = this.rounds = this.rate = this.danger = this.pressure = this.ours.output = this.theirs.output = 1;
    this.stake = STAKE_AT_REST;
    for (let index = 0; index < present; index++) {
      const { memory } = everyone[index];
      memory.output = memory.strain = memory.blow = 0;
      memory.healthWorth = memory.lifetime = 1;
      memory.fallWorth = STAKE_AT_REST / 4;
    }
  }

  private surveyRace(fight: Fight, side: Side): void {
    const { ours, theirs } = this;
    ours.muster(side);
    theirs.muster(side.enemy);
    ours.weighAgainst(fight, theirs);
    theirs.weighAgainst(fight, ours);
    ours.shareBlows(side, theirs);
    ours.shareFigures(side);
    theirs.shareFigures(side.enemy);
    this.rate = ours.output / theirs.output;
    this.stake = ours.endurance * ours.output;
    queueEnemies(fight, this, side);
    priceEnemies(fight, this, side.enemy.count);
    priceFriends(this, side);
    if (fight.inPlay.triggers & (1 << ON.death)) priceBursts(fight, this, side);
    if (fight.encounter.objective !== null) priceObjective(fight, this, side, fight.encounter.objective);
  }

  /** What the loss of a character costs beyond its part in this fight: as much as it takes to make a disaster likely. */
  worthOfALife(): number {
    return this.stake * Math.max(0.1, 1 - this.danger);
  }

  /** Negative for a friend. A fall also ends the victim's part in the fight. */
  worthOfDamage({ health, memory, side }: Combatant, amount: number): number {
    if (amount <= 0) return 0;
    const falls = Math.max(0, Math.min(1, 0.5 + (amount - health + 0.5) / Math.max(1, SPREAD * amount)));
    const worth = Math.min(health, amount) * memory.healthWorth + falls * memory.fallWorth;
    return side === this.side ? -worth : worth;
  }

  /** The share of its enemies' blows that will fall on it. Ours go to one enemy at a time. */
  shareOfBlows(who: Combatant): number {
    if (who.side === this.side) return isBehindTheFront(who) ? this.ours.backShare : this.ours.frontShare;
    return Math.min(1, effectiveHealth(who) / (who.memory.strain * who.memory.lifetime));
  }

  /** What it stands to take in a round, if its enemies had this much more aim, damage and edge. */
  incoming(fight: Fight, who: Combatant, aim: number, force: number, edge: Edge): number {
    if (this.mark === null) return 0;
    let change = 0;
    if (aim !== 0 || force !== 0 || edge !== PLAIN) {
      const { groups, groupCount } = who.side === this.side ? this.theirs : this.ours;
      const place = this.stancesShift ? -1 : (who.side === this.side ? this.ours : this.theirs).placeOf(who);
      for (let index = 0; index < groupCount; index++) {
        const { first, size, attacks } = groups[index];
        change += size * activityOf(first) * moreDamage(fight, first, who, place < 0 ? -1 : attacks[place], aim, force, edge);
      }
    }
    return Math.max(0, who.memory.strain + change) * this.shareOfBlows(who);
  }

  /** What it would deal in a round besides, with this much more aim, damage and edge. */
  moreOutput(fight: Fight, who: Combatant, aim: number, force: number, edge: Edge): number {
    const own = who.side === this.side ? this.ours : this.theirs;
    const { mainstay, mainstayPlace } = who.side === this.side ? this.theirs : this.ours;
    if (mainstay === null || (aim === 0 && force === 0 && edge === PLAIN)) return 0;
    const place = this.stancesShift ? -1 : own.placeOf(who);
    const usual = place < 0 ? -1 : own.groups[place].attacks[mainstayPlace];
    return (moreDamage(fight, who, mainstay, usual, aim, force, edge) * own.output) / mainstay.memory.strain;
  }

  /** What a round is worth in which `who` deals `more` and takes `less`. */
  worthOfChange(who: Combatant, more: number, less: number): number {
    const spared = less * who.memory.healthWorth;
    return who.side === this.side ? more + spared : -(more * this.rate * this.pressure + spared);
  }

  /** How many rounds' worth comes of a change to `who` that lasts for so many. */
  span(who: Combatant, rounds: number): number {
    if (who.side !== this.side) return Math.min(rounds, who.memory.lifetime);
    const { length } = this;
    const whole = Math.max(0.25, this.rounds - ROUND_UNDER_WAY);
    return rounds >= length ? whole : Math.min(whole, rounds - (rounds / length) ** 2 * (length - this.rounds));
  }
}

export function worthOfAReroll({ policy: { outlook } }: Fight, who: Combatant): number {
  return 0.4 * who.memory.blow * outlook.rate * Math.min(1, Math.max(0, outlook.rounds - 1));
}
