// Files chosen together, with no flag to say what each is.
import { InputError } from "../sim/errors.ts";
import { listed, squash } from "../sim/names.ts";
import { isRecord } from "../sim/schema.ts";
import { catalogueOf, LEAD_KEYS } from "../sim/systems.ts";
import { DATA_FILE, SHEET_FILE } from "./assemble.ts";
import { type Inputs, refuseIneffective, resolveStrictly, withInputs } from "./load.ts";
import { parseSource, type Source } from "./source.ts";

export type FileKind = "scenario" | "party" | "monsters" | "rules";

export interface Opened {
  name: string;
  kind: FileKind;
  /** A scenario that names no other file. A party's or a monsters' file gives one with only that key. */
  data: object;
  /** A saved result's. */
  seed?: string;
  fights?: number;
}

const MONSTER_KEYS = ["hd", "monster", "extends", "attk"];
const PARTY_FILE_KEYS = ["party", "name", "system", "formatversion", "schema"];

function keysOf(data: unknown): string[] {
  return Object.keys(isRecord(data) ? data : {}).map(squash);
}

function kindOf(source: Source): FileKind {
  if (SHEET_FILE.test(source.name)) return "monsters";
  if (/\.[cm]?js$/i.test(source.name))
    throw new InputError(`${source.name}: is a rules module, which is code; only the command runs those`);
  const { data } = parseSource(source);
  const keys = keysOf(data);
  const has = (...wanted: string[]): boolean => wanted.some((key) => keys.includes(key));
  if (Array.isArray(data)) return data.flatMap(keysOf).some((key) => MONSTER_KEYS.includes(key)) ? "monsters" : "party";
  if (has("engine", "command", "shard"))
    throw new InputError(`${source.name}: is a baseline, a shard or a study's result, which only the command reads`);
  if (has("party") && keys.every((key) => PARTY_FILE_KEYS.includes(key))) return "party";
  if (has(...LEAD_KEYS, "foes", "encounters", "scenario")) return "scenario";
  if (has("rules", "overrides", "tactics", "spells", "powers", "units") || (has("items") && !has("class", "descriptor"))) return "rules";
  if (has("bestiary", "monsters", ...MONSTER_KEYS)) return "monsters";
  return has("class", "descriptor") ? "party" : "scenario";
}

export function baseName(name: string): string {
  return name.replace(/^.*[/\\]/, "").toLowerCase();
}

/** `source` names these files, and they were not chosen with it. */
export class MissingFiles extends InputError {
  constructor(
    readonly source: Source,
    readonly names: readonly string[],
  ) {
    super(`${source.name}: it needs ${listed(names.map((name) => `the file '${name}'`))}; choose them together`);
  }
}

/** Free text may end as a file's name does. */
const TEXT_KEYS = ["name", "notes", "note", "schema"];

function filesNamedIn(data: unknown): string[] {
  if (typeof data === "string") return DATA_FILE.test(data) ? [data] : [];
  const entries = typeof data === "object" && data !== null ? Object.entries(data) : [];
  return entries.flatMap(([key, value]) => (TEXT_KEYS.includes(squash(key)) ? [] : filesNamedIn(value)));
}

/** A rules file is laid over `current`. A file that another names is opened only as a part of that one. Any fault refuses them all. */
export function openBundle(sources: readonly Source[], current: object): Opened[] {
  const named = new Set<Source>();
  const find = (name: string): Source | undefined => sources.find((source) => baseName(source.name) === baseName(name));
  const opened: Opened[] = [];
  const order: FileKind[] = ["scenario", "rules", "party", "monsters"];
  const sorted = sources.map((source) => ({ source, kind: kindOf(source) })).sort((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
  for (const { source, kind } of sorted) {
    if (named.has(source)) continue;
    const { name } = source;
    const read = (wanted: string): Source => {
      const found = find(wanted);
      if (found === undefined) {
        const all = new Set([...filesNamedIn(parseSource(source).data), wanted]);
        throw new MissingFiles(
          source,
          [...all].filter((each) => find(each) === undefined),
        );
      }
      named.add(found);
      return found;
    };
    const latest = opened.at(-1);
    const inputs: Record<FileKind, Inputs> = {
      scenario: { base: source },
      rules: { base: { data: latest?.data ?? current }, rules: [source] },
      party: { lists: { party: "chosen.yaml" }, read: () => source },
      monsters: { base: { data: { party: [] } }, bestiaries: [name], read: () => source },
    };
    opened.push(
      withInputs({ read, ...inputs[kind] }, (system, valid, origins) => {
        const { saved } = origins;
        // Checked inside `withInputs`, so that a fault is reported with its line.
        if (kind === "monsters") catalogueOf(system).creatures(valid);
        else if (kind === "party") refuseIneffective(system.studies.arena?.open(valid).ineffective ?? [], saved);
        else resolveStrictly(system, valid, origins);
        return { name, kind, data: system.concise(valid), seed: saved?.seed, fights: saved?.savedFights };
      }),
    );
  }
  return opened;
}
