import { type Edge, PLAIN } from "../../dice/pair.ts";
import { meanDamage } from "../rules/attack-roll.ts";
import { isBehindTheFront } from "../rules/ranks.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Side } from "../state/side.ts";
import { CANNOT_ACT } from "../terms/statuses.ts";
import { chanceToStrike, expectedDamage, usualStrike } from "./blows.ts";

// How a fight stands, as a player would size it up. Every figure is rough, and is used only to choose.

/** Nobody plans further ahead. */
const HORIZON = 5;
const LEAST_RATE = 0.4;
const MOST_RATE = 2.5;
/** The blows that reach the back rank, as against the front. */
const BACK_EXPOSURE = 0.15;

/** One side's strength. */
class Strength {
  health = 0;
  output = 0;
  exposure = 0;
  /** Whom its enemies are likeliest to attack, and who among it does most harm. */
  mark: Combatant | null = null;
  striker: Combatant | null = null;

  findMark({ standing, count, inBack }: Side): void {
    this.mark = null;
    this.health = 0;
    this.exposure = inBack === count ? count : count - inBack + BACK_EXPOSURE * inBack;
    for (let index = 0; index < count; index++) {
      const who = standing[index];
      this.health += who.health;
      if (this.mark === null || (this.mark.back === who.back ? who.health < this.mark.health : this.mark.back)) this.mark = who;
    }
  }

  weigh(fight: Fight, { standing, count }: Side, target: Combatant | null): void {
    this.striker = null;
    this.output = 0;
    for (let index = 0; index < count; index++) {
      const who = standing[index];
      const like =
        index > 0 &&
        who.hero === null &&
        who.conditionCount === 0 &&
        standing[index - 1].kind === who.kind &&
        standing[index - 1].conditionCount === 0;
      who.memory.output = like ? standing[index - 1].memory.output : target === null ? 0 : expectedDamage(fight, who, target, 0, 0, PLAIN);
      if ((who.current.status & CANNOT_ACT) === 0) this.output += who.memory.output;
      if (this.striker === null || who.memory.output > this.striker.memory.output) this.striker = who;
    }
  }
}

/** From the point of view of whoever is choosing. */
export class Outlook {
  readonly ours = new Strength();
  readonly theirs = new Strength();
  side: Side | null = null;
  /** The enemy that it would attack. */
  mark: Combatant | null = null;
  /** Rounds left, this one included. */
  rounds = 1;
  /** What a point of its side's health is worth, in points of damage dealt: each counts as a share of what its side has left. */
  rate = 1;
  /** The share of its side's health that the rest of the fight will cost. */
  danger = 0;
  /** What its ordinary attack is worth. */
  plainTurn = 0;

  private surveyed = false;

  /** A new choice begins. */
  forget(): void {
    this.surveyed = false;
  }

  surveyOnce(fight: Fight, who: Combatant): void {
    if (!this.surveyed) this.survey(fight, who);
  }

  survey(fight: Fight, who: Combatant): void {
    this.surveyed = true;
    const { ours, theirs } = this;
    const { side } = who;
    this.side = side;
    ours.findMark(side);
    theirs.findMark(side.enemy);
    ours.weigh(fight, side, theirs.mark);
    theirs.weigh(fight, side.enemy, ours.mark);
    this.mark = theirs.mark;
    this.rounds = Math.max(1, Math.min(HORIZON, theirs.health / (ours.output + 1) + 0.5));
    this.rate = fight.ended ? 1 : Math.max(LEAST_RATE, Math.min(MOST_RATE, theirs.health / (ours.health + 1)));
    this.danger = fight.ended ? 1 : (theirs.output * this.rounds) / (ours.health + 1);
    this.plainTurn = this.mark === null ? 0 : this.worthOfTurn(fight, who, this.mark);
  }

  private worthOfTurn(fight: Fight, who: Combatant, mark: Combatant): number {
    if (who.hero === null) return this.worthOfDamage(mark, who.memory.output);
    const strike = usualStrike(fight, who.hero);
    return chanceToStrike(who, strike, mark) * this.worthOfDamage(mark, meanDamage(fight, who, strike, mark));
  }

  /** A kill also spares the other side some of the victim's blows. */
  worthOfDamage(victim: Combatant, amount: number): number {
    const lost = Math.min(victim.health, amount);
    const silenced = amount >= victim.health ? victim.memory.output : 0;
    return victim.side === this.side ? -(lost * this.rate + silenced * this.rounds) : lost + 0.5 * silenced * this.rate;
  }

  /** What it stands to take in a round, if its enemies had this much more aim, damage and edge. */
  incoming(fight: Fight, who: Combatant, aim: number, force: number, edge: Edge): number {
    const own = who.side === this.side ? this.ours : this.theirs;
    const { striker, output } = who.side === this.side ? this.theirs : this.ours;
    if (striker === null || striker.memory.output === 0) return 0;
    const share = (isBehindTheFront(who) ? BACK_EXPOSURE : 1) / own.exposure;
    return (expectedDamage(fight, striker, who, aim, force, edge) * share * output) / striker.memory.output;
  }

  /** What a round is worth in which `who` deals `more` and takes `less`. */
  worthOfChange(who: Combatant, more: number, less: number): number {
    return who.side === this.side ? more + less * this.rate : -(more * this.rate + less);
  }

  /** Whom `who` would attack. */
  markOf(who: Combatant): Combatant | null {
    return who.side === this.side ? this.theirs.mark : this.ours.mark;
  }
}

export function worthOfAReroll({ policy: { outlook } }: Fight): number {
  return 0.4 * (outlook.theirs.striker?.memory.output ?? 0) * outlook.rate;
}
