// Files, flags and shorthand into one draft.

import { attempt, InputError, type Path, placed } from "../sim/errors.ts";
import { hint, listed, squash } from "../sim/names.ts";
import { isRecord } from "../sim/schema.ts";
import type { GameSystem, Shorthand } from "../sim/system.ts";
import { SYSTEMS, systemNamed } from "../sim/systems.ts";
import { Draft } from "./draft.ts";
import { assign, parseAssignment, valueAt } from "./paths.ts";
import { expandShorthand, shorthandOfKeys } from "./shorthand.ts";
import { type Located, parseSource, type Source } from "./source.ts";
import { parseMonsters } from "./stat-blocks.ts";

export interface Inputs {
  /** A scenario or a saved result: the text of a file, or plain data. */
  base?: Source | { data: unknown };
  /** For a base that does not say. Failing that, its keys do. */
  system?: string;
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
export const HOMEBREW = "bestiary";
const FILE_HEADINGS = ["name", "system", "formatversion", "schema"];
/** Past this, the schema's own limit refuses the list. */
const MAX_NESTED = 100;
export const DATA_FILE = /\.(ya?ml|json|csv|tsv|txt)$/i;
export const SHEET_FILE = /\.(csv|tsv|txt)$/i;

function isWord(value: unknown): boolean {
  return typeof value === "string" || typeof value === "number";
}

function namesOf(entry: unknown): string[] {
  return Object.entries(isRecord(entry) ? entry : {}).flatMap(([key, value]) =>
    ["id", "name"].includes(squash(key)) && isWord(value) ? [String(value)] : [],
  );
}

export function placeOfSet(text: string): string {
  return `--set ${text.slice(0, 80)}`;
}

/** Whether this is a fault in the value that a `--set` gave. Shorthand adds the field to the place, as in `--set foes=900 orcs: count`. */
export function isFaultOfSet(error: unknown, text: string): error is InputError {
  return error instanceof InputError && `${error.place}: `.startsWith(`${placeOfSet(text)}: `);
}

export function within({ locate }: Located, prefix: Path, data: unknown): Located {
  return { data, locate: (rest) => locate([...prefix, ...rest]) };
}

function itemsOf(list: Located): Located[] {
  return Array.isArray(list.data) ? list.data.map((item, index) => within(list, [index], item)) : [list];
}

export function systemOf(data: unknown, { system, lists }: Pick<Inputs, "system" | "lists">): GameSystem {
  const named = valueAt(data, ["system"]);
  const implied = SYSTEMS.find(({ leadKey }) => (lists?.[leadKey] ?? valueAt(data, [leadKey])) !== undefined)?.id;
  return systemNamed(isWord(named) ? String(named) : (system ?? implied));
}

export class Assembler {
  readonly draft: Draft;
  readonly system: GameSystem;
  /** Some of its monsters are rows of a sheet, or pasted stat blocks. */
  hasSheet = false;

  constructor(
    private readonly inputs: Inputs,
    document: Located<Record<string, unknown>>,
  ) {
    this.draft = new Draft(document);
    this.system = this.draft.explain(() => systemOf(document.data, inputs));
    if (inputs.system !== undefined && placed("--system", () => systemNamed(inputs.system)) !== this.system)
      throw new InputError(`--system: the scenario is for ${this.system.id}`);
    this.draft.data = this.system.editable(this.draft.data);
  }

  private read(name: string, namedByBase: boolean): Source {
    if (this.inputs.read === undefined) throw new InputError(`cannot read the file '${name}' from here; write its contents in its place`);
    return this.inputs.read(name, namedByBase);
  }

  /** A file holds the list itself, or has it under `key`. */
  private itemsOfFile(name: string, key: string, namedByBase: boolean): Located[] {
    const source = this.read(name, namedByBase);
    const { catalogue } = this.system;
    if (SHEET_FILE.test(name) && key === HOMEBREW && catalogue !== undefined) {
      this.hasSheet = true;
      return itemsOf(parseMonsters(source, catalogue));
    }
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
    const { key, shorthand, namedByBase, entries } = into;
    const data = (shorthand && shorthandOfKeys(item.data, shorthand)) ?? item.data;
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
    const like = path.length > 1 ? this.system.nesting?.like : this.system.homebrewKeys.includes(key) ? undefined : key;
    const shorthand = like === undefined ? undefined : this.shorthands()[like];
    const entries = [...before];
    for (const item of itemsOf({ ...list, data: list.data ?? [] })) this.expand(item, { key, shorthand, namedByBase, entries });
    // What a flag brings takes the place of the scenario's own of that name, so a saved result can be given the same flags again.
    const brought = new Set(before.flatMap(({ data }) => namesOf(data)).map(squash));
    // A monster gives way only to its own twin, as when the scenario names the same file as the flag.
    const twins = new Set(before.map(({ data }) => JSON.stringify(data)));
    const givesWay = (data: unknown): boolean =>
      key === HOMEBREW ? twins.has(JSON.stringify(data)) : namesOf(data).some((each) => brought.has(squash(each)));
    const kept = entries.filter(({ data }, index) => index < before.length || !givesWay(data));
    this.draft.setList(path, kept, list.locate);
  }

  private written(...path: Path): Located {
    return { data: this.draft.get(...path) ?? undefined, locate: this.draft.pin(path) };
  }

  /** The lists inside each entry of a key such as `encounters`. An entry that is only a line of shorthand is that list. */
  private expandNested(namedByBase: boolean): void {
    if (this.system.nesting === undefined) return;
    const { key, list: inner, others = [] } = this.system.nesting;
    const list = this.written(key);
    if (list.data === undefined) return;
    const entries = itemsOf(list).map((item) =>
      typeof item.data === "string" ? { data: { [inner]: item.data }, locate: () => item.locate([]) } : item,
    );
    this.draft.setList([key], entries, list.locate);
    if (entries.length > MAX_NESTED) return;
    for (const index of entries.keys())
      for (const each of [inner, ...others]) this.expandList([key, index, each], this.written(key, index, each), namedByBase);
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
    return this.system.shorthands([this.draft.get(this.system.homebrewKeys[0])].flat().flatMap(namesOf), (...path) => this.variantAt(path));
  }

  /** With what `--set` will put there, since that comes only after the lists are expanded. */
  private variantAt(path: readonly string[]): unknown {
    const sets = (this.inputs.set ?? []).filter((text) => squash(text).startsWith(squash(path[0])));
    const data = sets.reduce<unknown>((so, text) => attempt(() => assign(so, parseAssignment(text))) ?? so, this.draft.data);
    return valueAt(data, path);
  }

  assemble(): void {
    const { lists = {}, bestiaries = [], rules = [], set = [] } = this.inputs;
    const { homebrewKeys, nesting } = this.system;
    const fromFlags = [
      ...bestiaries.map((name): [string, Located[]] => [homebrewKeys[0], this.itemsOfFile(name, homebrewKeys[0], false)]),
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
    const stray = Object.keys(lists).find((key) => lists[key] !== undefined && !keys.includes(key));
    if (stray !== undefined) throw new InputError(`--${stray}: a ${this.system.id} scenario has no ${stray}`);
    for (const key of keys) {
      const flag = lists[key];
      this.expandList([key], flag === undefined ? this.written(key) : { data: flag, locate: () => `--${key}` }, flag === undefined);
    }
    this.expandNested(true);
    for (const text of set) {
      const place = placeOfSet(text);
      const assignment = placed(place, () => parseAssignment(text));
      const parent = assignment.path.slice(0, -1);
      const usual = valueAt(this.draft.data, parent) === undefined ? this.system.usualAt?.(parent, this.draft.data) : undefined;
      if (usual !== undefined) placed(place, () => this.draft.set({ path: parent, value: usual }, () => place));
      placed(place, () => this.draft.set(assignment, () => place));
      // A whole list or a whole entry may be shorthand, or a file's name.
      const key = [...homebrewKeys, ...keys, nesting?.key].find((each) => each === squash(String(assignment.path[0])));
      if (key !== undefined && key === nesting?.key) this.expandNested(false);
      else if (key !== undefined && assignment.path.length <= 2) this.expandList([key], this.written(key), false);
    }
  }
}
