import type { Monster } from "./bestiary/monster.ts";
import type { CharacterEntry } from "./characters/entry.ts";
import type { Hazard } from "./combat/hazards.ts";
import type { Start } from "./combat/in-progress.ts";
import type { Rest } from "./day/between-fights.ts";
import type { Power } from "./powers/power.ts";
import type { Rules } from "./rulings.ts";
import type { SceneTag } from "./scene.ts";
import type { Tactics } from "./tactics/settings.ts";
import type { Overrides } from "./variants/overrides.ts";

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

export interface Encounter {
  name: string;
  foes: Group[];
  distance: number;
  scene: SceneTag[];
  hazards?: Hazard[];
  /** After it. */
  rest: Rest;
}

/** Itself a valid scenario file, which resolves to itself. */
export interface HavenshieldScenario {
  system: "havenshield";
  name: string;
  party: CharacterEntry[];
  allies: Group[];
  /** Empty in a day, which has `encounters`. */
  foes: Group[];
  encounters?: Encounter[];
  /** Whatever can be summoned, or turned into. */
  bestiary: Monster[];
  distance: number;
  scene: SceneTag[];
  hazards?: Hazard[];
  start?: Start;
  spells?: Power[];
  items?: Power[];
  powers?: Power[];
  overrides?: Overrides;
  tactics: Tactics;
  rules: Rules;
  expect?: Record<string, { min?: number; max?: number }>;
}
