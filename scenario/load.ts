// Files, flags and shorthand into one validated scenario.
import { attempt, InputError, type Path } from "../sim/errors.ts";
import { hint, listed, squash } from "../sim/names.ts";
import { isRecord } from "../sim/schema.ts";
import type { GameSystem, Scenario, Shorthand } from "../sim/system.ts";
import { systemNamed } from "../sim/systems.ts";
import { completeAssignment } from "./complete-path.ts";
import { Draft } from "./draft.ts";
import type { LoadedModule } from "./module.ts";
import { assign, parseAssignment } from "./paths.ts";
import { parseSheet } from "./sheet.ts";
import { expandShorthand } from "./shorthand.ts";
import { checkNesting, type Located, parseSource, type Source } from "./source.ts";
import { validate } from "./validate.ts";

export interface Inputs {
  /** A scenario or a saved result: the text of a file, or plain data. */
  base?: Source | { data: unknown };
  /** Shorthand or a file's name, for keys such as `party` and `foes`. Each replaces the base's. */
  lists?: Readonly<Record<string, string | undefined>>;
  /** Names of homebrew files. */
  bestiaries?: readonly string[];
  /** Rules files or their names, each laid over the scenario. */
  rules?: readonly (string | Source)[];
  /** `PATH=VALUE` */
  set?: readonly string[];
  /** Reads a file that a flag or the base names. Without it, no file can be named. */
  read?: (name: string, namedByBase: boolean) => Source;
}

export interface Loaded {
  scenario: Scenario;
  warnings: string[];
  /** If the base was a saved result, the seed that it was run with. */
  seed?: string;
  /** And the name of any module that it was run with. */
  savedModule?: string;
  module?: LoadedModule;
}

type Saved = Pick<Loaded, "seed" | "savedModule">;

/** A list on its way from files and shorthand to entries. */
interface Expansion {
  key: string;
  shorthand: Shorthand | undefined;
  namedByBase: boolean;
  entries: Located[];
}

/** Above any list's own limit, which is checked only once it is expanded. */
const MAX_ENTRIES = 5000;
const NAMED_IN_SHORTHAND: Path = ["count", "level", "race"];
const HOMEBREW = "bestiary";
const FILE_HEADINGS = ["name", "system", "formatversion", "schema"];
/** Past this, the schema's own limit refuses the list. */
const MAX_NESTED = 100;
const DATA_FILE = /\.(ya?ml|json|csv|tsv|txt)$/i;
const SHEET_FILE = /\.(csv|tsv|txt)$/i;

function isWord(value: unknown): boolean {
  return typeof value === "string" || typeof value === "number";
}

function namesOf(entry: unknown): string[] {
  return Object.entries(isRecord(entry) ? entry : {}).flatMap(([key, value]) =>
    ["id", "name"].includes(squash(key)) && isWord(value) ? [String(value)] : [],
  );
}

function placeOfSet(text: string): string {
  return `--set ${text.slice(0, 80)}`;
}

function placed<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;
  }
}

function within({ locate }: Located, prefix: Path, data: unknown): Located {
  return { data, locate: (rest) => locate([...prefix, ...rest]) };
}

function itemsOf(list: Located): Located[] {
  return Array.isArray(list.data) ? list.data.map((item, index) => within(list, [index], item)) : [list];
}

function baseOf({ base = { data: {} } }: Inputs): { document: Located<Record<string, unknown>>; saved?: Saved } {
  if ("data" in base) checkNesting(base.data);
  const whole: Located = "data" in base ? { data: base.data, locate: (path) => path.join(".") } : parseSource(base);
  const { data } = whole;
  if (!isRecord(data)) {
    const fix = Array.isArray(data) ? "; a list of characters goes to --party, and one of monsters to --bestiary" : "";
    throw new InputError(
      `${whole.locate([]) || "the scenario"}: ${data === null ? "is empty" : "is not a scenario"}; it needs the keys 'party' and 'foes'${fix}`,
    );
  }
  if (!isRecord(data.scenario) || !isRecord(data.metrics)) return { document: { data, locate: whole.locate } };
  const document = { data: { formatVersion: data.formatVersion, ...data.scenario }, locate: within(whole, ["scenario"], null).locate };
  const seed = typeof data.seed === "string" ? { seed: data.seed } : {};
  return { document, saved: { ...seed, ...(typeof data.module === "string" ? { savedModule: data.module } : {}) } };
}

class Assembler {
  readonly draft: Draft;
  readonly system: GameSystem;
  private readonly inputs: Inputs;

  constructor(inputs: Inputs, document: Located<Record<string, unknown>>) {
    this.inputs = inputs;
    this.draft = new Draft(document);
    const named = this.draft.get("system");
    this.system = this.draft.explain(() => systemNamed(isWord(named) ? String(named) : undefined));
    this.draft.data = this.system.editable(this.draft.data);
  }

  private read(name: string, namedByBase: boolean): Source {
    if (this.inputs.read === undefined) throw new InputError(`cannot read the file '${name}' from here; write its contents in its place`);
    return this.inputs.read(name, namedByBase);
  }

  /** A file holds the list itself, or has it under `key`. */
  private itemsOfFile(name: string, key: string, namedByBase: boolean): Located[] {
    const source = this.read(name, namedByBase);
    if (SHEET_FILE.test(name) && key === HOMEBREW) return itemsOf(parseSheet(source, this.system.catalogue.sheet));
    if (/\.[ct]sv$/i.test(name))
      throw new InputError(`${source.name}: a sheet can hold only monsters, for --bestiary; write the ${key} in YAML or JSON`);
    const file = parseSource(source);
    if (file.data === null) throw new InputError(`${source.name}: is empty`);
    const entries = isRecord(file.data) ? Object.entries(file.data) : [];
    const inner = entries.find(([written]) => squash(written) === key || (key === HOMEBREW && squash(written) === "monsters"));
    if (inner === undefined) return itemsOf(file);
    const stray = entries.find(([written]) => written !== inner[0] && !FILE_HEADINGS.includes(squash(written)));
    if (stray === undefined) return itemsOf(within(file, [inner[0]], inner[1]));
    throw new InputError(`${file.locate([stray[0]])}: a ${key} file holds only '${inner[0]}'; move '${stray[0]}' to the scenario`);
  }

  private expand(item: Located, into: Expansion, mayBeFile = true): void {
    const { data } = item;
    const { key, shorthand, namedByBase, entries } = into;
    if (entries.length > MAX_ENTRIES)
      throw new InputError(`${item.locate([])}: ${key} has more than ${MAX_ENTRIES} entries, far past its limit`);
    if (typeof data === "string" && mayBeFile && (shorthand === undefined || DATA_FILE.test(data))) {
      for (const inner of this.itemsOfFile(data, key, namedByBase)) this.expand(inner, into, false);
    } else if (typeof data === "string" && shorthand !== undefined) {
      const place = item.locate([]);
      const locate = ([field]: Path): string => (NAMED_IN_SHORTHAND.includes(field) ? `${place}: ${field}` : place);
      entries.push(...placed(place, () => expandShorthand(data, shorthand)).map((entry) => ({ data: entry, locate })));
    } else entries.push(item);
  }

  /** Turns every file name and piece of shorthand in `list` into the entries of `key`. */
  private expandList(path: Path, list: Located, namedByBase: boolean, before: readonly Located[] = []): void {
    if (list.data === undefined && before.length === 0) return;
    const key = String(path.at(-1));
    const shorthand = this.system.homebrewKeys.includes(key) ? undefined : this.shorthands()[key];
    const entries = [...before];
    for (const item of itemsOf({ ...list, data: list.data ?? [] })) this.expand(item, { key, shorthand, namedByBase, entries });
    // What a flag brings takes the place of the scenario's own of that name, so a saved result can be given the same flags again.
    const brought = new Set(before.flatMap(({ data }) => namesOf(data)).map(squash));
    const kept = entries.filter(
      ({ data }, index) => key === HOMEBREW || index < before.length || !namesOf(data).some((each) => brought.has(squash(each))),
    );
    this.draft.setList(path, kept, list.locate);
  }

  private written(...path: Path): Located {
    return { data: this.draft.get(...path) ?? undefined, locate: this.draft.pin(path) };
  }

  /** The lists inside each entry of a key such as `encounters`. An entry that is only a line of shorthand is its foes. */
  private expandNested(key: string, namedByBase: boolean): void {
    const list = this.written(key);
    if (list.data === undefined) return;
    const entries = itemsOf(list).map((item) =>
      typeof item.data === "string" ? { data: { foes: item.data }, locate: () => item.locate([]) } : item,
    );
    this.draft.setList([key], entries, list.locate);
    if (entries.length > MAX_NESTED) return;
    for (const index of entries.keys()) this.expandList([key, index, "foes"], this.written(key, index, "foes"), namedByBase);
  }

  /** Its settings are laid over the scenario's one by one. Returns its homebrew, by key. */
  private layRules(given: string | Source): [string, Located[]][] {
    const { homebrewKeys, variantKeys } = this.system;
    const name = typeof given === "string" ? given : given.name;
    const file = parseSource(typeof given === "string" ? this.read(given, false) : given);
    const known = [...variantKeys, ...homebrewKeys];
    if (!isRecord(file.data)) throw new InputError(`${file.locate([])}: is not a rules file; it needs the key ${listed(known, "or")}`);
    const lay = (path: Path, value: unknown): void => {
      if (isRecord(value) && isRecord(this.draft.get(...path)))
        for (const [key, inner] of Object.entries(value)) lay([...path, key], inner);
      else this.draft.set({ path, value }, (rest) => file.locate([...path, ...rest]));
    };
    return Object.entries(file.data).flatMap(([written, value]): [string, Located[]][] => {
      const key = known.find((each) => each === squash(written));
      if (key === undefined && !FILE_HEADINGS.includes(squash(written)))
        throw new InputError(`${file.locate([written])}: a rules file has no '${written}'; ${hint(written, known)}`);
      if (key !== undefined && variantKeys.includes(key) && value !== null) lay([written], value);
      if (key === undefined || !homebrewKeys.includes(key) || value === null) return [];
      // A file that it names is found beside it.
      const beside = (other: string): string => (/^([/\\]|\w:)/.test(other) ? other : name.replace(/[^/\\]*$/, () => other));
      return [
        [
          key,
          itemsOf(within(file, [written], value)).flatMap((item) =>
            typeof item.data === "string" ? this.itemsOfFile(beside(item.data), key, false) : [item],
          ),
        ],
      ];
    });
  }

  private shorthands(): Readonly<Record<string, Shorthand>> {
    return this.system.shorthands([this.draft.get(HOMEBREW)].flat().flatMap(namesOf));
  }

  assemble(): void {
    const { lists = {}, bestiaries = [], rules = [], set = [] } = this.inputs;
    const { homebrewKeys, nestingKeys } = this.system;
    const fromFlags = [
      ...bestiaries.map((name): [string, Located[]] => [HOMEBREW, this.itemsOfFile(name, HOMEBREW, false)]),
      ...rules.flatMap((name) => this.layRules(name)),
    ];
    for (const key of homebrewKeys)
      this.expandList(
        [key],
        this.written(key),
        true,
        fromFlags.flatMap(([into, items]) => (into === key ? items : [])),
      );
    const keys = Object.keys(this.shorthands());
    for (const key of keys) {
      const flag = lists[key];
      this.expandList([key], flag === undefined ? this.written(key) : { data: flag, locate: () => `--${key}` }, flag === undefined);
    }
    for (const key of nestingKeys) this.expandNested(key, true);
    for (const text of set) {
      const place = placeOfSet(text);
      const assignment = placed(place, () => parseAssignment(text));
      placed(place, () => this.draft.set(assignment, () => place));
      // A whole list or a whole entry may be shorthand, or a file's name.
      const key = [...homebrewKeys, ...keys, ...nestingKeys].find((each) => each === squash(String(assignment.path[0])));
      if (key !== undefined && nestingKeys.includes(key)) this.expandNested(key, false);
      else if (key !== undefined && assignment.path.length <= 2) this.expandList([key], this.written(key), false);
    }
  }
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
  return draft.explain(() => use(system, validate(system.schema, draft.data), { saved, locate: (path) => draft.locate(path) }));
}

function loadAsWritten(inputs: Inputs): Loaded {
  return withInputs(inputs, (system, valid, { saved }) => {
    const { scenario, warnings } = system.resolve(valid);
    // The schema puts the keys in its own order, so that a saved result runs again to the same bytes.
    const ordered = system.schema.safeParse(scenario).data as Scenario | undefined;
    return { scenario: ordered ?? scenario, warnings, ...saved };
  });
}

/** A `set` that the scenario as written cannot take is tried on the scenario resolved, which has every stat and ability. */
export function loadScenario(inputs: Inputs): Loaded {
  try {
    return loadAsWritten(inputs);
  } catch (error) {
    const { set = [] } = inputs;
    const at = set.findIndex((text) => error instanceof InputError && error.message.startsWith(`${placeOfSet(text)}: `));
    if (at < 0) throw error;
    const place = placeOfSet(set[at]);
    const assignment = placed(place, () => parseAssignment(set[at]));
    // Resolved, the bestiary holds only what can be summoned, so a change to it would miss the foes.
    if (squash(String(assignment.path[0])) === HOMEBREW) throw error;
    const before = attempt(() => loadScenario({ ...inputs, set: set.slice(0, at) }));
    const assignments = before === undefined ? [] : placed(place, () => completeAssignment(before.scenario, assignment));
    if (assignments.length === 0) throw error;
    const data = assignments.reduce<unknown>((scenario, each) => assign(scenario, each), before?.scenario);
    const asGiven = JSON.stringify(assignments) === JSON.stringify([assignment]);
    const changed = asGiven ? attempt(() => loadAsWritten({ base: { data } })) : placed(place, () => loadAsWritten({ base: { data } }));
    if (changed === undefined) throw error;
    return {
      ...before,
      ...(at + 1 < set.length ? loadScenario({ base: { data: changed.scenario }, set: set.slice(at + 1), read: inputs.read }) : changed),
    };
  }
}
