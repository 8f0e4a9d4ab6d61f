// Advantage and Disadvantage on each kind of roll that a combatant makes, two bits for each.
import { ADVANTAGE, DISADVANTAGE, type Edge, PLAIN } from "../../dice/pair.ts";
import type { Rolls } from "./ability-words.ts";

export type Edges = number;

/** From worst to best. */
export const EDGE_NAMES = ["disadvantage", "plain", "advantage"] as const;
export type EdgeName = (typeof EDGE_NAMES)[number];
export const EDGE: Readonly<Record<EdgeName, Edge>> = { disadvantage: DISADVANTAGE, plain: PLAIN, advantage: ADVANTAGE };

export const WEAPON_ROLL = 0;
export const DEFENSE_ROLL = 2;
export const SPELL_ROLL = 4;
export const PHYSICAL_TEST = 6;
export const MENTAL_TEST = 8;
export const SAVE_ROLL = 10;
/** Against a DN, where `SPELL_ROLL` is against an enemy. */
export const CASTING_ROLL = 12;

const COVERED: Readonly<Record<Rolls, readonly number[]>> = {
  all: [WEAPON_ROLL, DEFENSE_ROLL, SPELL_ROLL, PHYSICAL_TEST, MENTAL_TEST, CASTING_ROLL],
  physical: [WEAPON_ROLL, DEFENSE_ROLL, PHYSICAL_TEST],
  mental: [SPELL_ROLL, MENTAL_TEST, CASTING_ROLL],
  combat: [WEAPON_ROLL, DEFENSE_ROLL, SPELL_ROLL],
  attack: [WEAPON_ROLL, SPELL_ROLL],
  defense: [DEFENSE_ROLL],
  spell: [SPELL_ROLL, CASTING_ROLL],
  save: [SAVE_ROLL],
};

export function edgesOf({ advantage, disadvantage }: { advantage?: Rolls; disadvantage?: Rolls }): Edges {
  const spread = (rolls: Rolls | undefined, edge: Edge): Edges =>
    rolls === undefined ? 0 : COVERED[rolls].reduce((edges, roll) => edges | (edge << roll), 0);
  return spread(advantage, ADVANTAGE) | spread(disadvantage, DISADVANTAGE);
}

export function edgeOn(edges: Edges, roll: number): Edge {
  return (edges >> roll) & 3;
}

/** p. 47. Each is a place in the `stances` of the rules in force. */
export const STANCES = {
  normal: 0,
  /** One of the others, declared anew each round. */
  adaptive: 0,
  "full-attack": 1,
  defensive: 2,
} as const;
export type StanceNumber = (typeof STANCES)[keyof typeof STANCES];
