export type Path = readonly (string | number)[];

/** A fault in what the user gave us. `path` is the key at fault, from the root of their document. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly path: Path;
  /** Where the user wrote it, such as a file's line or a flag. The message begins with this. */
  readonly place: string;

  constructor(message: string, path: Path = [], place = "") {
    super(place === "" ? message : `${place}: ${message}`);
    this.path = path;
    this.place = place;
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
    throw error instanceof InputError ? new InputError(error.message, [], place) : error;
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
