import { InputError, type Path } from "../errors.ts";
import type { Resolution, Scenario } from "../system.ts";

/** An error for each key under `path` that has a message. A key of digits is a place in a list. */
export function faultsAt(path: Path, messages: Readonly<Record<string, string | false | undefined>>): InputError[] {
  return Object.entries(messages).flatMap(([key, message]) =>
    message ? [new InputError(message, [...path, /^\d+$/.test(key) ? Number(key) : key])] : [],
  );
}

/** For a study that builds its own scenarios, which are never loaded and so would escape the refusal. */
export function strictly<S extends Scenario>({ scenario, ineffective = [] }: Resolution<S>): S {
  if (ineffective.length > 0) throw ineffective[0];
  return scenario;
}
