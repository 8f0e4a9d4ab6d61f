// A scenario being put together from files and flags, which remembers where each part came from.
import { InputError, type Path } from "../sim/errors.ts";
import { squash } from "../sim/names.ts";
import { type Assignment, assign } from "./paths.ts";
import type { Located } from "./source.ts";

interface Origin {
  prefix: Path;
  locate(rest: Path): string;
}

function startsWith(path: Path, prefix: Path): boolean {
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

  get(key: string): unknown {
    return Object.entries(this.data).find(([written]) => squash(written) === squash(key))?.[1];
  }

  locate(path: Path): string {
    const origin = this.origins.findLast(({ prefix }) => startsWith(path, prefix)) ?? this.origins[0];
    return origin.locate(path.slice(origin.prefix.length));
  }

  /** Where this part is now, whatever takes its place later. */
  pin(path: Path): Located["locate"] {
    const origin = this.origins.findLast(({ prefix }) => startsWith(path, prefix)) ?? this.origins[0];
    return (rest) => origin.locate([...path, ...rest].slice(origin.prefix.length));
  }

  set(assignment: Assignment, locate: Located["locate"]): void {
    this.data = assign(this.data, assignment) as Record<string, unknown>;
    // An unknown key on the way to the value is this assignment's fault too.
    for (let length = 1; length < assignment.path.length; length++) {
      const prefix = assignment.path.slice(0, length);
      const earlier = this.pin(prefix);
      if (!prefix.includes("*")) this.origins.push({ prefix, locate: (rest) => (rest.length === 0 ? locate([]) : earlier(rest)) });
    }
    this.origins.push({ prefix: assignment.path, locate });
  }

  setList(key: string, items: readonly Located[], locate: Located["locate"]): void {
    this.set({ path: [key], value: items.map(({ data }) => data) }, ([index, ...rest]) => items[Number(index)]?.locate(rest) ?? locate([]));
  }

  /** Runs `work`, and puts the place of the fault before the message of any input error. */
  explain<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const place = this.locate(error.path);
      throw new InputError(place === "" ? error.message : `${place}: ${error.message}`, error.path);
    }
  }
}
