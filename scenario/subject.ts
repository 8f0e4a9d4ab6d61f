// A scenario as it was given, which a study can load again with changes.

import { InputError } from "../sim/errors.ts";
import { squash } from "../sim/names.ts";
import { isRecord } from "../sim/schema.ts";
import { LEAD_KEYS } from "../sim/systems.ts";
import { refuseOverwritten } from "./complete-path.ts";
import { withSheetsGrowing } from "./level-change.ts";
import { type Inputs, type Loaded, loadScenario } from "./load.ts";
import { type LoadedModule, withModule } from "./module.ts";
import { parseSource, type Source } from "./source.ts";

/** One that is compared with a base. */
export interface Variant {
  name: string;
  subject: Subject;
}

export class Subject {
  readonly inputs: Inputs;
  readonly module: LoadedModule | undefined;
  /** The latest changes, which may replace those of the subject that they were made to, but not each other. */
  private readonly changes: Inputs["set"];
  private known: Loaded | undefined;

  constructor(inputs: Inputs, module?: LoadedModule, changes = inputs.set) {
    this.changes = changes;
    this.inputs = inputs;
    this.module = module;
  }

  get loaded(): Loaded {
    if (this.known !== undefined) return this.known;
    const loaded = loadScenario(withSheetsGrowing(this.inputs));
    refuseOverwritten(this.changes, loaded.scenario);
    this.known = withModule(loaded, this.module);
    return this.known;
  }

  /** `set` holds `PATH=VALUE`s, to follow its own. */
  with(set: readonly string[]): Subject {
    return new Subject({ ...this.inputs, set: [...(this.inputs.set ?? []), ...set] }, this.module, set);
  }

  /** A whole scenario stands in the base's place, and any other is laid over it. `read` finds what the first kind names. */
  variantFrom(source: Source, read = this.inputs.read): Variant {
    const { data } = parseSource(source);
    if (!isRecord(data)) throw new InputError(`${source.name}: is neither a scenario nor a rules file`);
    const entries = new Map(Object.entries(data).map(([key, value]) => [squash(key), value]));
    const whole = ["scenario", ...LEAD_KEYS].some((key) => entries.has(key));
    const inputs = whole ? { ...this.inputs, base: source, read } : { ...this.inputs, rules: [...(this.inputs.rules ?? []), source] };
    const title = entries.get("name");
    return { name: typeof title === "string" && !whole ? title : source.name, subject: new Subject(inputs, this.module) };
  }
}
