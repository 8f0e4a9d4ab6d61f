// A scenario as the app holds it, with how it is run.
import { z } from "zod";
import { loadScenario, withInputs } from "../../scenario/load.ts";
import { validate } from "../../scenario/validate.ts";
import { attempt, InputError } from "../../sim/errors.ts";
import type { ScenarioFile } from "../../sim/havenshield/file.ts";
import { fields, given, isRecord, text, whole } from "../../sim/schema.ts";
import { MAX_FIGHTS } from "../../sim/tally/tally.ts";

export { unlessEmpty } from "../../sim/havenshield/file.ts";

export const MAX_SEED_LENGTH = 1000;
export const MAX_NAME_LENGTH = 200;

export interface Work {
  /** It passes the schema, though its names may not resolve. Another system's has only its `system` and `name` in common with this type. */
  scenario: ScenarioFile;
  seed?: string;
  fights?: number;
}

export interface Changed {
  scenario: ScenarioFile;
  /** Sentences on what could not be kept as it was. */
  told: string[];
}

export const FIRST_WORK: Work = {
  scenario: {
    party: [
      { class: "warrior", level: 3, count: 2 },
      { class: "rogue", level: 3 },
      { class: "mage", level: 3 },
    ],
    foes: [
      { monster: "goblin", count: 4 },
      { monster: "ogre", count: 4 },
    ],
  },
};

const workSchema = fields({
  scenario: z.unknown(),
  seed: z.string().max(MAX_SEED_LENGTH).optional(),
  fights: whole(1, MAX_FIGHTS).optional(),
});

/** Throws an `InputError` if it does not pass the schema. */
export function scenarioOf(data: unknown): ScenarioFile {
  return withInputs({ base: { data } }, (system, valid) => system.concise(valid) as ScenarioFile);
}

/** From a link or from storage, where anything may stand. */
export function workOf(data: unknown): Work {
  const { scenario, ...run } = validate(workSchema, data) as Work;
  if (!isRecord(scenario)) throw new InputError("there is no scenario in it");
  return { scenario: scenarioOf(scenario), ...run };
}

export function isSame(a: unknown, b: unknown): boolean {
  const inOrder = (_: string, value: unknown): unknown =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([x], [y]) => x.localeCompare(y))) : value;
  return a === b || JSON.stringify(a, inOrder) === JSON.stringify(b, inOrder);
}

/** A change to undefined, or to an empty list, takes the key away. */
export function patched<Value extends object>(value: Value, changes: Partial<Value>): Value {
  const kept = given(changes);
  return Object.fromEntries(Object.entries({ ...value, ...changes }).filter(([key]) => key in kept || !(key in changes))) as Value;
}

/** Only Havenshield has a builder, and only its files leave `system` out. The rest, and campaigns, are edited as text. */
export function hasBuilder({ system, campaign }: ScenarioFile): boolean {
  return system === undefined && campaign === undefined;
}

export function titleOf({ scenario }: Work): string {
  return scenario.name ?? attempt(() => loadScenario({ base: { data: scenario } }).scenario.name) ?? "An unfinished encounter";
}

/** Under the name that it is saved as, if a scenario can have that name. */
export function named(work: Work, name: string): Work {
  const valid = text(MAX_NAME_LENGTH).safeParse(name).data;
  return valid === undefined ? work : { ...work, scenario: { ...work.scenario, name: valid } };
}
