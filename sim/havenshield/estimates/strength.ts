// One side's strength against the other: how hard it hits, and how long it can stand being hit.
import { PLAIN } from "../../dice/pair.ts";
import { ATTACKERS_PER_FRONT_RANKER } from "../../fights/ranks.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Side } from "../state/side.ts";
import { UNTIL } from "../terms/moments.ts";
import { CANNOT_ACT, STATUS } from "../terms/statuses.ts";
import { expectedDamage, RUNG } from "./blows.ts";

/** Some blows reach the back rank in any fight, if only once the front has fallen. */
const LEAST_OPENNESS = 0.15;
/** Sides are measured as they will be this many escalations on, since most of a fight lies ahead. */
const STEPS_AHEAD = 0.6;
const DISABLED = CANNOT_ACT | STATUS.berserk;
/** What a condition's rounds are set against, and what is left even of one that has no end in sight. */
const USUAL_ROUNDS = 6;
const LEAST_ACTIVITY = 0.3;
export const USUAL_CHANCE_TO_HIT = 0.65;
/** Even a harmless enemy must be killed, so its health is priced as if this share of the enemies' blows waited on it. */
export const LEAST_STRIKING = 0.25;
/** Even one who cannot be hurt just now is taken to lose this much a round. */
const LEAST_STRAIN = 0.4;

/** Those who stand side by side and fight alike, whatever their wounds, are weighed once. */
class Group {
  size = 0;
  health = 0;
  /** What one of them deals to the enemy being weighed. */
  dealt = 0.5;
  /** What its ordinary attacks deal to each group of enemies, by that group's place. */
  readonly attacks: number[] = [0.5];
  /** The part of the side's work that one of them does. */
  share = 0.5;
  first: Combatant;

  constructor(first: Combatant) {
    this.first = first;
  }
}

export function fightsLike(one: Combatant, other: Combatant): boolean {
  return (
    one.hero === null &&
    one.kind === other.kind &&
    one.conditionCount + other.conditionCount === 0 &&
    one.current.ap === other.current.ap &&
    one.stance === other.stance &&
    one.back === other.back
  );
}

/** The share of the rest of the fight in which it will do its part. */
export function activityOf({ current, afflictions }: Combatant): number {
  if ((current.status & DISABLED) === 0) return 1;
  let lost = 0;
  for (const { live, condition, roundsLeft } of afflictions)
    if (live && condition.status & DISABLED)
      lost = Math.max(lost, roundsLeft >= 0 ? roundsLeft : condition.escape !== null || condition.until & UNTIL.round ? 1.5 : USUAL_ROUNDS);
  return Math.max(LEAST_ACTIVITY, 1 - lost / USUAL_ROUNDS);
}

/** Its health, with the part of the last blow that is wasted. */
export function effectiveHealth({ health, memory: { blow } }: Combatant): number {
  return Math.max(blow, health + blow / 2);
}

/** What the escalations to come will add to its blows. */
export function forceAhead({ rules }: Fight, { hero, kind }: Combatant): number {
  return rules.escalates ? STEPS_AHEAD * (hero === null ? kind.escalationDamage : RUNG) : 0;
}

export class Strength {
  health = 0;
  /** What it deals in a round. */
  output = 0.5;
  /** The rounds that it would take all its enemies to bring it down. */
  endurance = 0.5;
  /** The share of its enemies' blows that falls on one in its front rank, and on one behind. */
  frontShare = 0.5;
  backShare = 0.5;
  /** One of those who do most of its harm, and one of those who take most of its enemies' time. */
  striker: Combatant | null = null;
  mainstay: Combatant | null = null;
  mainstayPlace = 0;
  readonly groups: Group[] = [];
  groupCount = 0;

  muster({ standing, count }: Side): void {
    const { groups } = this;
    this.health = this.groupCount = 0;
    for (let index = 0; index < count; index++) {
      const who = standing[index];
      if (index === 0 || !fightsLike(who, standing[index - 1])) {
        groups[this.groupCount] ??= new Group(who);
        const group = groups[this.groupCount++];
        group.first = who;
        group.size = group.health = group.share = 0;
      }
      groups[this.groupCount - 1].size++;
      groups[this.groupCount - 1].health += who.health;
      this.health += who.health;
    }
  }

  /** The place of the group that was measured by this one, or by one just like it and as healthy. Otherwise −1. */
  placeOf(who: Combatant): number {
    for (let index = 0; index < this.groupCount; index++) {
      const { first } = this.groups[index];
      if (first === who || (first.health === who.health && fightsLike(first, who))) return index;
    }
    return -1;
  }

  /** Adds up a figure over all its members. */
  total(figureOf: (who: Combatant) => number): number {
    let sum = 0;
    for (let index = 0; index < this.groupCount; index++) sum += this.groups[index].size * figureOf(this.groups[index].first);
    return sum;
  }

  /** The share of its blows that can reach a back rank: those of all who shoot or fly, or of those past three for each in `front`. */
  opennessOf(front: number): number {
    let count = 0;
    let reaching = 0;
    for (let index = 0; index < this.groupCount; index++) {
      const { first, size } = this.groups[index];
      count += size;
      if (first.kind.reachesBack || (first.hero?.attacks.weapon ?? first.kind.attacks[0])?.range > 0) reaching += size;
    }
    return Math.max(LEAST_OPENNESS, Math.max(reaching, count - ATTACKERS_PER_FRONT_RANKER * front) / count);
  }

  shareBlows({ count, inBack }: Side, enemies: Strength): void {
    const front = count - inBack || count;
    const open = enemies.opennessOf(front);
    this.backShare = open / count;
    this.frontShare = this.backShare + (1 - open) / front;
  }

  /** Works out what this side does to each of the other, and each member's part in that. */
  weighAgainst(fight: Fight, enemies: Strength): void {
    const { groups, groupCount } = this;
    let longest = -1;
    this.output = enemies.endurance = 0;
    for (let at = 0; at < enemies.groupCount; at++) {
      const { first: target, size, health } = enemies.groups[at];
      let strain = 0;
      let blows = 0;
      for (let index = 0; index < groupCount; index++) {
        const group = groups[index];
        const { first: who } = group;
        group.attacks[at] = expectedDamage(fight, who, target, 0, forceAhead(fight, who), PLAIN);
        group.dealt = group.attacks[at] + who.memory.menace;
        strain += group.size * group.dealt * activityOf(who);
        // A spell on several enemies is that many small blows, and wastes less than one great one would.
        blows += group.size * Math.max(Math.min(who.memory.spellTargets, target.side.count), who.kind.attacks.length);
      }
      strain = Math.max(LEAST_STRAIN, strain);
      target.memory.strain = strain;
      target.memory.blow = strain / (USUAL_CHANCE_TO_HIT * blows);
      const rounds = (health + (size * target.memory.blow) / 2) / strain;
      for (let index = 0; index < groupCount; index++) groups[index].share += (rounds * groups[index].dealt) / strain;
      this.output += (strain * health) / enemies.health;
      enemies.endurance += rounds;
      if (rounds > longest) enemies.mainstayPlace = at;
      longest = Math.max(longest, rounds);
    }
    enemies.mainstay = enemies.groups[enemies.mainstayPlace].first;
    let most = -1;
    for (let index = 0; index < groupCount; index++) {
      const { first, size, share } = groups[index];
      first.memory.output = (this.output * share) / enemies.endurance;
      if (size * share > most) this.striker = first;
      most = Math.max(most, size * share);
    }
  }

  /** Gives the rest of each group the figures of its first. */
  shareFigures({ standing }: Side): void {
    for (let at = 0, index = 0; at < this.groupCount; at++) {
      const { first, size } = this.groups[at];
      for (const end = index++ + size; index < end; index++) {
        const { memory } = standing[index];
        memory.output = first.memory.output;
        memory.strain = first.memory.strain;
        memory.blow = first.memory.blow;
      }
    }
  }
}
