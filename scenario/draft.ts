// A scenario being put together from files and flags, which remembers where each part came from.
import { InputError, type Path } from "../sim/errors.ts";
import { squash } from "../sim/names.ts";
import { type Assignment, assign, has, valueAt } from "./paths.ts";
import type { Located } from "./source.ts";

interface Origin {
  prefix: Path;
  locate(rest: Path): string;
}

/** A `*` in the prefix stands for any entry. */
export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.length <= path.length && prefix.every((key, index) => key === "*" || squash(String(key)) === squash(String(path[index])));
}

export class Draft {
  data: Record<string, unknown>;
  /** The latest that covers a path is where it was written. */
  private readonly origins: Origin[];

  constructor({ data, locate }: Located<Record<string, unknown>>) {
    this.data = data;
    this.origins = [{ prefix: [], locate }];
  }

  get(...path: Path): unknown {
    return valueAt(this.data, path);
  }

  locate(path: Path): string {
    return this.pin([])(path);
  }

  /** Where this part is now, whatever takes its place later. */
  pin(path: Path): Located["locate"] {
    const origins = [...this.origins];
    return (rest) => {
      const whole = [...path, ...rest];
      const origin = origins.findLast(({ prefix }) => startsWith(whole, prefix)) ?? origins[0];
      return origin.locate(whole.slice(origin.prefix.length));
    };
  }

  set(assignment: Assignment, locate: Located["locate"]): void {
    const { path } = assignment;
    // A key made on the way to the value is this assignment's doing too.
    const made = path.findIndex((_, index) => !has(this.data, path.slice(0, index + 1)));
    this.data = assign(this.data, assignment) as Record<string, unknown>;
    this.origins.push({ prefix: made < 0 ? path : path.slice(0, made + 1), locate });
  }

  setList(path: Path, items: readonly Located[], locate: Located["locate"]): void {
    this.set({ path, value: items.map(({ data }) => data) }, ([index, ...rest]) => items[Number(index)]?.locate(rest) ?? locate([]));
  }

  /** Runs `work`, and puts the place of the fault before the message of any input error. */
  explain<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw error instanceof InputError ? new InputError(error.message, error.path, this.locate(error.path)) : error;
    }
  }
}
