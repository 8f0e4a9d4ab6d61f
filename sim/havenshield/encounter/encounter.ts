// One fight's scenario, compiled. It never changes, so any number of fights can share it.
import type { Blueprint } from "../characters/blueprint.ts";
import type { Sheet } from "../characters/sheet.ts";
import type { Compiler } from "../compile/compiler.ts";
import type { RulesModule } from "../rules/module-hooks.ts";
import type { Group, HavenshieldScenario, Start } from "../scenario.ts";
import type { CharacterEntry } from "../schema/characters.ts";
import type { Hazard } from "../terms/hazards.ts";
import { MAX_PER_SIDE } from "../terms/limits.ts";
import type { Cause, Condition, Step } from "./abilities.ts";
import type { HouseRules } from "./house-rules.ts";
import type { Kind } from "./kind.ts";

/** Whose losses a combatant's wounds count towards. */
export const CAMP = { characters: 0, allies: 1, foes: 2 } as const;

/** Someone who comes to the fight. */
export interface Member {
  name: string;
  camp: number;
  /** The id of its stream of dice. */
  stream: number;
  /** A character's is replaced once its sheet is rolled. */
  kind: Kind;
  mounted: boolean;
  /** Null for a stat block. */
  character: CompiledCharacter | null;
  /** Null for a character, a summoned creature or a hazard. */
  group: Pick<Group, "named" | "rank" | "currentHealth"> | null;
}

export interface CompiledCharacter {
  entry: CharacterEntry;
  blueprint: Blueprint;
  /** The kind that carries the powers and items of a sheet. */
  kindOf(sheet: Sheet): Kind;
  /** The same, but quicker, for a sheet just as the blueprint generated it. */
  kindOfGenerated(sheet: Sheet): Kind;
}

/** A fight in progress, with everyone by slot. */
export interface CompiledStart {
  written: Start;
  order: number[] | null;
  /** Whose turn it is, as a place in `order`, in a round that is under way. */
  next: number | null;
  down: number[];
  conditions: { who: number; from: number; condition: Condition; rounds: number | undefined }[];
  spent: { who: number; what: string; uses: number }[];
}

export interface CompiledHazard extends Required<Hazard> {
  cause: Cause;
  run: Step;
}

export interface CompiledEncounter {
  readonly scenario: HavenshieldScenario;
  readonly rules: HouseRules;
  /** It knows what can harm the party, and compiles a character's powers when they first come up. */
  readonly compiler: Compiler;
  /** Characters, then allies, then foes. A combatant's slot is its place here. */
  readonly members: readonly Member[];
  readonly distance: number;
  /** Bits of `SCENE`. */
  readonly scene: number;
  /** Rounds played before a fight in progress is taken up. `Fight.round` counts from there. */
  readonly roundsBefore: number;
  readonly start: CompiledStart | null;
  readonly hazards: readonly CompiledHazard[];
  readonly module: { hooks: RulesModule; cause: Cause } | null;
  /** A rider's Move. */
  readonly mountSpeed: number;
}

/** Where each run of dice streams begins. They are fixed, so that adding a foe changes nobody else's dice. */
export const STREAM = {
  party: 0,
  generator: MAX_PER_SIDE,
  foes: 2 * MAX_PER_SIDE,
  summoned: 3 * MAX_PER_SIDE,
  escalation: 4 * MAX_PER_SIDE,
  hazards: 4 * MAX_PER_SIDE + 1,
  module: 4 * MAX_PER_SIDE + 2,
} as const;

/** For whatever a scenario does not list: a summoned creature, or the owner of hazards. */
export function unlisted(name: string, kind: Kind, stream: number): Member {
  return { name, camp: CAMP.foes, stream, kind, mounted: false, character: null, group: null };
}
