import type { Monster } from "./bestiary/monster.ts";
import type { CharacterEntry } from "./characters/entry.ts";
import type { Rules } from "./rulings.ts";
import type { SceneTag } from "./scene.ts";
import type { Tactics } from "./tactics/settings.ts";

export type Rank = "front" | "back";

/** Some number of one stat block, on either side. */
export interface Group extends Monster {
  count: number;
  rank: Rank;
  /** No Lethal Attack kills it outright (p. 46). */
  named?: boolean;
  mounted?: boolean;
  currentHealth?: number;
}

/** Itself a valid scenario file, which resolves to itself. */
export interface HavenshieldScenario {
  system: "havenshield";
  name: string;
  party: CharacterEntry[];
  allies: Group[];
  foes: Group[];
  /** Whatever can be summoned, or turned into. */
  bestiary: Monster[];
  distance: number;
  scene: SceneTag[];
  tactics: Tactics;
  rules: Rules;
  expect?: Record<string, { min?: number; max?: number }>;
}
