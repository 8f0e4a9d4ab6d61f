// What a recorded fight is made of. Names are the combatants' labels.

import type { Ruin } from "../rules/ruin.ts";
import type { WrittenCharacter } from "../schema/characters.ts";
import type { LastingHarm, Stat } from "../terms/ability-words.ts";
import type { Attribute } from "../terms/attributes.ts";
import type { BattleBonus, LuckUse } from "../terms/choices.ts";
import type { SceneTag } from "../terms/scene.ts";

export type TestPurpose = "save" | "escape" | "stealth" | "notice" | "dispel" | "grapple" | "search" | "disable" | "find-trap" | "disarm";

export interface Rolled {
  /** As thrown: three under Advantage or Disadvantage. */
  dice: number[];
  edge: "plain" | "advantage" | "disadvantage";
  kept: [number, number];
  bonus: number;
  total: number;
}

/** How a damage figure was reached. */
export type Working =
  | { from: "ladder"; step: string; dice: number; times: number; bonus: number; halved: boolean; ap: number }
  | { from: "stat"; base: number; escalation: number; times: number; ap: number };

export type Flight = "breaks" | "retreats" | "carries" | "abandons" | "caught";

export type Journey = { takes: string } | "interrupted" | "turns back" | "uneventful";

export type Fate = "down" | "dead" | "removed" | "fled";

export type FightEvent =
  | { type: "character"; who: string; sheet: WrittenCharacter; health: number; defense: number; ap: number }
  | {
      type: "creature";
      who: string;
      ally: boolean;
      health: number;
      attk: number;
      damage: number[];
      defense: number;
      ap: number;
      initiative: number;
      /** It joins a fight that is under way. */
      arrives?: true;
    }
  | ({ type: "initiative"; who: string } & Rolled)
  | { type: "order"; order: string[] }
  | { type: "round"; round: number; escalation: number }
  | ({ type: "attack"; who: string; target: string; with: string; against: number; hit: boolean } & Rolled)
  | ({ type: "defense"; who: string; attacker: string; with: string; against: number; result: "miss" | "hit" | "crit" } & Rolled)
  | ({ type: "test"; who: string; purpose: TestPurpose; attribute: Attribute; dn: number; passed: boolean } & Rolled)
  /** `kept` is the dice that earned it, unless they are double 6s. */
  | { type: "battle-bonus"; who: string; bonus: BattleBonus; kept?: number[] }
  /** `amount` is after AP and resistances, with any overkill. A fatal blow's is the health that it took. */
  | { type: "damage"; who: string; amount: number; fatal: boolean; beforeResistance?: number | "fatal"; health: number; working?: Working }
  | { type: "heal"; who: string; amount: number; health: number }
  /** Under overrides, `die` is the sum of so many `dice`, and there may be a `bonus`. */
  | { type: "surge"; who: string; die: number; stamina: number; dice?: number; bonus?: number }
  | { type: "fall"; who: string; fate: Fate }
  | { type: "rise"; who: string; health: number }
  | { type: "luck"; who: string; use: LuckUse; adds?: number }
  | { type: "move"; who: string; yards: number; toward: string; gap: number }
  | { type: "draw"; who: string; weapon: string }
  | { type: "reload"; who: string; takes: "free" | "fast" | "full" }
  | { type: "use"; who: string; power: string; kind: "spell" | "item" | "power"; cancels: boolean; targets: string[] }
  | ({
      type: "casting";
      who: string;
      spell: boolean;
      against: number;
      number: "DN" | "Defense" | "MAG Defense";
      result: "success" | "failure" | "critical";
    } & Rolled)
  /** `die` is 0 when a point is regained. */
  /** A 1 loses a point, unless `lost` says otherwise. */
  | { type: "usage"; who: string; die: number; left: number; lost?: boolean }
  | { type: "dice"; who: string; dice: number[] }
  | { type: "unaffected"; who: string }
  | { type: "pushed"; who: string; yards: number }
  /** With no `damage`, it has just been raised. */
  | { type: "barrier"; who: string; damage: number; health: number }
  | { type: "scene"; tag: SceneTag }
  | { type: "stance"; who: string; stance: "full-attack" | "defensive" }
  | { type: "flight"; who: string; how: Flight }
  | { type: "subdued"; who: string; rounds: number }
  /** `step` is on the chase graph, from 0 for Close to 4 for Gone. */
  | ({ type: "chase"; who: string; dn: number; step: number } & Rolled)
  | { type: "coup-de-grace"; who: string; victim: string }
  | { type: "encounter"; name: string; number: number }
  | { type: "hazard"; name: string; news: "lies ahead" | "is avoided" | "is disarmed" }
  | { type: "journey"; news: Journey }
  | { type: "rest"; rest: "short" | "long" }
  | { type: "refill"; who: string; power: string }
  | { type: "idle"; who: string; conditions: string[] }
  | { type: "ability"; who: string; ability: string }
  | { type: "condition"; who: string; condition: string; rounds?: number; stacks: number }
  | { type: "condition-ends"; who: string; condition: string }
  | { type: "ongoing"; who: string; condition: string }
  | { type: "effort"; who: string; condition: string; how: "fast" | "full" | "tear" }
  | { type: "cut"; who: string; bearer: string; condition: string; left: number; working?: Working }
  | { type: "change"; who: string; stat: Stat | "level"; by: number }
  | { type: "ruin"; who: string; what: Ruin }
  | { type: "harm"; who: string; harm: LastingHarm; ifDies: boolean }
  | { type: "delay"; who: string; ability: string; round: number }
  | { type: "summon"; who: string; summoned: string; side: "party" | "foes"; health: number }
  | { type: "become"; who: string; creature: string; health: number }
  | { type: "escalation-roll"; die: number; count: number }
  | { type: "escalation"; step: number; up: boolean }
  | { type: "end"; outcome: "win" | "loss" | "draw" | "escape" | "failed" }
  /** `row` is of the book's table, and `penalty` is for the coup de grace. Each is given only where an override changes it. */
  | { type: "out-of-action"; who: string; die: number; finished: boolean; result: number; row?: number; penalty?: number };
