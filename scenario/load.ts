// What users give, into one validated and resolved scenario.
import { attempt, InputError, type Path, placed } from "../sim/errors.ts";
import { squash } from "../sim/names.ts";
import { backwardRanges } from "../sim/scenario-keys.ts";
import { isRecord } from "../sim/schema.ts";
import type { GameSystem, Scenario } from "../sim/system.ts";
import { Assembler, HOMEBREW, type Inputs, isFaultOfSet, placeOfSet, within } from "./assemble.ts";
import { badRows } from "./bad-rows.ts";
import { completeAssignment } from "./complete-path.ts";
import type { LoadedModule } from "./module.ts";
import { assign, parseAssignment } from "./paths.ts";
import { checkNesting, type Located, parseSource } from "./source.ts";
import { validate } from "./validate.ts";

export type { Inputs };

export interface Loaded {
  scenario: Scenario;
  warnings: string[];
  /** If the base was a saved result, the seed that it was run with. */
  seed?: string;
  /** And its number of fights, unless other inputs change the scenario. */
  savedFights?: number;
  /** And the name of any module that it was run with. */
  savedModule?: string;
  module?: LoadedModule;
}

type Saved = Pick<Loaded, "seed" | "savedFights" | "savedModule">;

function baseOf({ base = { data: {} } }: Inputs): { document: Located<Record<string, unknown>>; saved?: Saved } {
  if ("data" in base) checkNesting(base.data);
  const whole: Located = "data" in base ? { data: base.data, locate: (path) => path.join(".") } : parseSource(base);
  const { data } = whole;
  if (!isRecord(data)) {
    const fix = Array.isArray(data) ? "; a list of characters goes to --party, and one of monsters to --bestiary" : "";
    throw new InputError(
      `${whole.locate([]) || "the scenario"}: ${data === null ? "is empty" : "is not a scenario"}; it needs two sides, such as the keys 'party' and 'foes'${fix}`,
    );
  }
  if (!isRecord(data.scenario) || !isRecord(data.metrics)) return { document: { data, locate: whole.locate } };
  const document = { data: { formatVersion: data.formatVersion, ...data.scenario }, locate: within(whole, ["scenario"], null).locate };
  const seed = typeof data.seed === "string" ? { seed: data.seed } : {};
  return {
    document,
    saved: {
      ...seed,
      ...(typeof data.fights === "number" ? { savedFights: data.fights } : {}),
      ...(typeof data.module === "string" ? { savedModule: data.module } : {}),
    },
  };
}

interface Origins {
  saved?: Saved;
  /** Where a part was written, as `file:line: key`. */
  locate(path: Path): string;
}

/** Validates the inputs and hands them to `use`. Its input errors, too, are given their file and line. */
export function withInputs<T>(inputs: Inputs, use: (system: GameSystem, valid: unknown, origins: Origins) => T): T {
  const { document, saved } = baseOf(inputs);
  const assembler = new Assembler(inputs, document);
  assembler.assemble();
  const { draft, system } = assembler;
  const load = (data: object): T => use(system, validate(system.schema, data), { saved, locate: (path) => draft.locate(path) });
  try {
    return draft.explain(() => load(draft.data));
  } catch (error) {
    const inSheet = assembler.hasSheet && error instanceof InputError && error.path[0] === HOMEBREW;
    throw (inSheet && badRows(draft, load)) || error;
  }
}

/** The rules and homebrew that the inputs add up to, as they were written. It is one rules file that does what they all do. */
export function rulesOf(inputs: Inputs): Record<string, unknown> {
  const assembler = new Assembler(inputs, baseOf(inputs).document);
  assembler.assemble();
  const { draft, system } = assembler;
  const entries = [...system.variantKeys, ...system.homebrewKeys].map((key) => [key, draft.get(key)] as const);
  return Object.fromEntries(entries.filter(([, value]) => Object.keys(value ?? {}).length > 0));
}

/** Input that could have no effect is refused. In a saved result, which must still open, it gives warnings instead. */
export function refuseIneffective(ineffective: readonly InputError[], saved: Saved | undefined): string[] {
  if (saved === undefined && ineffective.length > 0) throw ineffective[0];
  return ineffective.map(({ path, message }) => `${path.join(".")}: ${message}.`);
}

export function resolveStrictly(
  system: GameSystem,
  valid: unknown,
  { saved }: Pick<Origins, "saved">,
): Pick<Loaded, "scenario" | "warnings"> {
  const { scenario, warnings, ineffective = [] } = system.resolve(valid);
  return { scenario, warnings: [...refuseIneffective([...ineffective, ...backwardRanges(scenario.expect)], saved), ...warnings] };
}

/** `savedBefore` is for a scenario that was resolved from a saved result. */
function loadAsWritten(inputs: Inputs, savedBefore?: Saved): Loaded {
  return withInputs(inputs, (system, valid, { saved = savedBefore }) => {
    const { scenario, warnings } = resolveStrictly(system, valid, { saved });
    // The schema puts the keys in its own order, so that a saved result runs again to the same bytes.
    const ordered = system.schema.safeParse(scenario).data as Scenario | undefined;
    return { scenario: ordered ?? scenario, warnings, ...saved };
  });
}

export function loadScenario(inputs: Inputs): Loaded {
  const { savedFights, ...loaded } = loadWithChanges(inputs);
  const { lists = {}, bestiaries = [], rules = [], set = [] } = inputs;
  const isChanged = [...Object.values(lists), ...bestiaries, ...rules, ...set].some((input) => input !== undefined);
  return isChanged || savedFights === undefined ? loaded : { ...loaded, savedFights };
}

/** A `set` that the scenario as written cannot take is tried on the scenario resolved, which has every stat and ability. */
function loadWithChanges(inputs: Inputs, savedBefore?: Saved): Loaded {
  try {
    return loadAsWritten(inputs, savedBefore);
  } catch (error) {
    const { set = [] } = inputs;
    const at = set.findIndex((text) => isFaultOfSet(error, text));
    if (at < 0) throw error;
    const place = placeOfSet(set[at]);
    const assignment = placed(place, () => parseAssignment(set[at]));
    // Resolved, the bestiary holds only what can be summoned, so a change to it would miss the foes.
    if (squash(String(assignment.path[0])) === HOMEBREW) throw error;
    const before = attempt(() => loadWithChanges({ ...inputs, set: set.slice(0, at) }, savedBefore));
    const assignments = before === undefined ? [] : placed(place, () => completeAssignment(before.scenario, assignment));
    if (assignments.length === 0) throw error;
    const { saved = savedBefore } = baseOf(inputs);
    const data = assignments.reduce<unknown>((scenario, each) => assign(scenario, each), before?.scenario);
    const load = (): Loaded => loadAsWritten({ base: { data } }, saved);
    const changed = JSON.stringify(assignments) === JSON.stringify([assignment]) ? attempt(load) : placed(place, load);
    if (changed === undefined) throw error;
    const later = set.slice(at + 1);
    return later.length === 0 ? changed : loadWithChanges({ base: { data: changed.scenario }, set: later, read: inputs.read }, saved);
  }
}
