// Files, flags and shorthand into one validated scenario.
import { InputError, type Path } from "../sim/errors.ts";
import { squash } from "../sim/names.ts";
import { isRecord } from "../sim/schema.ts";
import type { GameSystem, Scenario, Shorthand } from "../sim/system.ts";
import { systemNamed } from "../sim/systems.ts";
import { Draft } from "./draft.ts";
import { parseAssignment } from "./paths.ts";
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
}

const HOMEBREW = "bestiary";
const DATA_FILE = /\.(ya?ml|json|csv|tsv|txt)$/i;
const SHEET_FILE = /\.(csv|tsv|txt)$/i;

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

function baseOf({ base = { data: {} } }: Inputs): { document: Located<Record<string, unknown>>; seed?: string } {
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
  return { document, seed: typeof data.seed === "string" ? data.seed : undefined };
}

class Assembler {
  readonly draft: Draft;
  readonly system: GameSystem;
  private readonly inputs: Inputs;

  constructor(inputs: Inputs, document: Located<Record<string, unknown>>) {
    this.inputs = inputs;
    this.draft = new Draft(document);
    const named = this.draft.get("system");
    this.system = this.draft.explain(() => systemNamed(named === undefined || named === null ? undefined : String(named)));
  }

  /** A file holds the list itself, or has it under `key`. */
  private itemsOfFile(name: string, key: string, namedByBase: boolean): Located[] {
    if (this.inputs.read === undefined) throw new InputError(`cannot read the file '${name}' from here; write its contents in its place`);
    const source = this.inputs.read(name, namedByBase);
    if (SHEET_FILE.test(name) && key === HOMEBREW) return itemsOf(parseSheet(source, this.system.catalogue.sheet));
    const file = parseSource(source);
    if (file.data === null) throw new InputError(`${source.name}: is empty`);
    const entries = isRecord(file.data) ? Object.entries(file.data) : [];
    const inner = entries.find(([written]) => squash(written) === key || (key === HOMEBREW && squash(written) === "monsters"));
    if (inner === undefined) return itemsOf(file);
    const stray = entries.find(
      ([written]) => written !== inner[0] && !["name", "system", "formatversion", "schema"].includes(squash(written)),
    );
    if (stray === undefined) return itemsOf(within(file, [inner[0]], inner[1]));
    throw new InputError(`${file.locate([stray[0]])}: a ${key} file holds only '${inner[0]}'; move '${stray[0]}' to the scenario`);
  }

  private expand(item: Located, key: string, shorthand: Shorthand | undefined, namedByBase: boolean, mayBeFile = true): Located[] {
    const { data } = item;
    if (typeof data !== "string") return [item];
    if (mayBeFile && (shorthand === undefined || DATA_FILE.test(data))) {
      return this.itemsOfFile(data, key, namedByBase).flatMap((inner) => this.expand(inner, key, shorthand, namedByBase, false));
    }
    if (shorthand === undefined) return [item];
    const place = item.locate([]);
    return placed(place, () => expandShorthand(data, shorthand)).map((entry) => ({
      data: entry,
      locate: ([field]) => (field === "count" || field === "level" ? `${place}: ${field}` : place),
    }));
  }

  /** Turns every file name and piece of shorthand under `key` into entries. */
  expandList(key: string, shorthand: Shorthand | undefined, before: readonly Located[] = []): void {
    const flag = this.inputs.lists?.[key];
    const written = this.draft.get(key);
    const list: Located =
      flag === undefined ? { data: written ?? [], locate: this.draft.pin([key]) } : { data: flag, locate: () => `--${key}` };
    if (flag === undefined && (written === undefined || written === null) && before.length === 0) return;
    this.draft.setList(
      key,
      [...before, ...itemsOf(list).flatMap((item) => this.expand(item, key, shorthand, flag === undefined))],
      list.locate,
    );
  }

  assemble(): void {
    const { draft, inputs } = this;
    this.expandList(
      HOMEBREW,
      undefined,
      (inputs.bestiaries ?? []).flatMap((name) => this.itemsOfFile(name, HOMEBREW, false)),
    );
    const homebrew = [draft.get(HOMEBREW)].flat().filter(isRecord);
    const names = homebrew.flatMap((entry) =>
      Object.entries(entry).flatMap(([key, value]) => (["id", "name"].includes(squash(key)) && value ? [String(value)] : [])),
    );
    const shorthands = this.system.shorthands(names);
    for (const [key, shorthand] of Object.entries(shorthands)) this.expandList(key, shorthand);

    for (const text of inputs.set ?? []) {
      const place = `--set ${text.slice(0, 80)}`;
      const { path, value } = placed(place, () => parseAssignment(text));
      const [, shorthand] = Object.entries(shorthands).find(([key]) => path.length === 1 && key === path[0]) ?? [];
      placed(place, () =>
        draft.set(
          { path, value: shorthand !== undefined && typeof value === "string" ? expandShorthand(value, shorthand) : value },
          () => place,
        ),
      );
    }
  }
}

/** Validates the inputs and hands them to `use`. Its input errors, too, are given their file and line. */
export function withInputs<T>(inputs: Inputs, use: (system: GameSystem, valid: unknown, seed: string | undefined) => T): T {
  const { document, seed } = baseOf(inputs);
  const assembler = new Assembler(inputs, document);
  assembler.assemble();
  const { draft, system } = assembler;
  return draft.explain(() => use(system, validate(system.schema, draft.data), seed));
}

export function loadScenario(inputs: Inputs): Loaded {
  return withInputs(inputs, (system, valid, seed) => ({ ...system.resolve(valid), ...(seed === undefined ? {} : { seed }) }));
}
