// Working space within a turn. Nothing in it outlasts the turn, so it is neither copied nor part of any result.
import type { Roll } from "../../dice/pair.ts";
import type { Attack } from "../encounter/abilities.ts";
import type { BattleBonus } from "../terms/choices.ts";
import type { Combatant } from "./combatant.ts";
import type { Strike } from "./strike.ts";

/** Some combatants, of which only the first `count` are in the list. */
export class TargetList {
  readonly members: Combatant[] = [];
  /** Beside each, what a policy found it to be worth. It starts with a fraction so that V8 stores them unboxed. */
  readonly worths: number[] = [0.5];
  count = 0;
  /** How many there were before a policy cut the list down. The rest are still in it, past `count`. */
  gathered = 0;

  add(who: Combatant): void {
    this.members[this.count++] = who;
  }

  swap(a: number, b: number): void {
    const { members, worths } = this;
    const member = members[a];
    const worth = worths[a];
    members[a] = members[b];
    worths[a] = worths[b];
    members[b] = member;
    worths[b] = worth;
  }
}

/** What abilities may ask about the attack that triggered them. An attack within an attack takes the next in the chain. */
export class Blow {
  attack: Attack | null = null;
  tags = 0;
  dealt = 0;
  /** What a character's hit has earned. */
  bonus: BattleBonus | null = null;
  inner: Blow | null = null;
}

export class Scratch {
  /** The attack in progress. */
  blow = new Blow();
  /** The dice that lie on the table, for effects that read them. */
  roll: Roll = 0;
  /** How deeply, and how often, abilities have set one another off. */
  depth = 0;
  steps = 0;
  /** By slot: a character's strike as it is against one target. */
  readonly strikes: Strike[] = [];
  private readonly lists: TargetList[] = [];
  private lent = 0;

  /** Whether all that was borrowed has been given back. */
  get isIdle(): boolean {
    return this.lent === 0 && this.depth === 0;
  }

  reset(): void {
    this.lent = this.depth = this.steps = this.blow.dealt = this.blow.tags = 0;
  }

  /** An empty list. Lists are given back in the opposite order. */
  borrowList(): TargetList {
    if (this.lent === this.lists.length) this.lists.push(new TargetList());
    const list = this.lists[this.lent++];
    list.count = 0;
    return list;
  }

  giveBack(list: TargetList): void {
    if (this.lists[--this.lent] !== list) throw new Error("a list of targets was given back out of turn");
  }
}
