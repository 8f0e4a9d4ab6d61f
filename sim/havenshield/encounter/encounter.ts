// One fight's scenario, compiled. It never changes, so any number of fights can share it.
import type { Dice } from "../../dice/dice.ts";
import type { Blueprint } from "../characters/blueprint.ts";
import type { Sheet } from "../characters/sheet.ts";
import type { Compiler } from "../compile/compiler.ts";
import type { RulesModule } from "../rules/module-hooks.ts";
import type { Group, HavenshieldScenario, Start } from "../scenario.ts";
import type { CharacterEntry } from "../schema/characters.ts";
import type { HazardTerms } from "../terms/hazards.ts";
import { MAX_PER_SIDE } from "../terms/limits.ts";
import type { Cause, Condition } from "./abilities.ts";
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

export interface CompiledHazard extends HazardTerms {
  name: string;
  round: number;
  /** It holds the hazard's rules. */
  kind: Kind;
}

/** The creatures of one entry whose number is rolled, or who come late. Everyone is given by slot. */
export interface Wave {
  slots: readonly number[];
  areFoes: boolean;
  rollCount: ((dice: Dice) => number) | null;
  /** Its cues. A `round` of 1 is there from the start, and `UNLIMITED` stands for a cue that it lacks. */
  round: number;
  escalation: number;
  falls: readonly number[];
  bloodied: readonly number[];
  after: number;
}

/** `survive` is 0 and `within` is `UNLIMITED` where they are not asked for. */
export interface CompiledObjective {
  survive: number;
  within: number;
  slay: readonly number[];
  protect: readonly number[];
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
  readonly waves: readonly Wave[];
  readonly objective: CompiledObjective | null;
  /** It has no foes. */
  readonly isEmpty: boolean;
  /** It has hazards, waves or an objective, or is empty, so it may end otherwise than by one side's fall. */
  readonly hasPlot: boolean;
  /** The slots of the characters and of the allies who go on with them. */
  readonly travellers: number;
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
  counts: 4 * MAX_PER_SIDE + 3,
  itinerary: 4 * MAX_PER_SIDE + 4,
} as const;

/** For whatever a scenario does not list: a summoned creature, or the owner of hazards. */
export function unlisted(name: string, kind: Kind, stream: number): Member {
  return { name, camp: CAMP.foes, stream, kind, mounted: false, character: null, group: null };
}
