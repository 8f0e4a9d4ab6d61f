export type Path = readonly (string | number)[];

/** A fault in what the user gave us. `path` is the key at fault, from the root of their document. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly path: Path;

  constructor(message: string, path: Path = []) {
    super(message);
    this.path = path;
  }
}

/** Runs `work`, and places any input error that it throws under `path`. */
export function under<T>(path: Path, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.message, [...path, ...error.path]) : error;
  }
}

/** Runs `work`, and puts `place` before the message of any input error. */
export function placed<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;
  }
}

/** What `work` returns, or undefined if it finds fault with its input. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
