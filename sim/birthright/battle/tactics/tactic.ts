import type { Battle, Unit } from "../battle.ts";
import type { Reach } from "../movement.ts";

/** A commander's choices. The rules say what is allowed. */
export interface Tactic {
  /** How well it likes this unit for that area of its line. */
  post(battle: Battle, unit: Unit, area: number): number;
  /** A place in `reach`; 0 is to stay. */
  move(battle: Battle, unit: Unit, reach: Reach): number;
  evades(battle: Battle, rider: Unit, foot: Unit): boolean;
  /** What a shot is worth, where `friend` would be attacked too. At 0 or less it is not taken. */
  shot(battle: Battle, unit: Unit, target: Unit, friend: Unit | null): number;
}
