// Reading what users name, and writing what they ask for.
import { randomUUID } from "node:crypto";
import {
  accessSync,
  appendFileSync,
  chmodSync,
  closeSync,
  constants,
  existsSync,
  lstatSync,
  openSync,
  readdirSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import { checkSize, decodeSource, MAX_FILE_BYTES, type Source } from "../scenario/source.ts";
import { InputError } from "../sim/errors.ts";

function onFile<T>(name: string, verb: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { errno = 0 } = error as NodeJS.ErrnoException;
    const reason = getSystemErrorMap().get(errno)?.[1];
    throw reason === undefined ? error : new InputError(`${name}: cannot be ${verb}: ${reason}`);
  }
}

/** A pipe does not say how long it is. */
function readUpToLimit(name: string): Uint8Array {
  const bytes = Buffer.allocUnsafe(MAX_FILE_BYTES + 1);
  const file = openSync(name, "r");
  let size = 0;
  try {
    for (let count = 1; count > 0 && size < bytes.length; size += count) count = readSync(file, bytes, size, bytes.length - size, null);
  } finally {
    closeSync(file);
  }
  checkSize(name, size);
  return bytes.subarray(0, size);
}

export function readSource(name: string): Source {
  return onFile(name, "read", () => {
    const stats = statSync(name);
    if (stats.isDirectory() || (stats.isCharacterDevice() && name !== "/dev/stdin")) throw new InputError(`${name}: is not a file`);
    return decodeSource(name, readUpToLimit(name));
  });
}

export function exists(name: string): boolean {
  return onFile(name, "read", () => statSync(name, { throwIfNoEntry: false }) !== undefined);
}

/** Each file once, with a folder standing for the files at any depth in it that match and are not hidden. */
export function filesIn(paths: readonly string[], wanted: RegExp, except: readonly string[]): string[] {
  const files = paths.flatMap((path) =>
    onFile(path, "read", () => {
      if (!statSync(path).isDirectory()) return [path];
      const names = readdirSync(path, { recursive: true, encoding: "utf8" }).filter(
        (name) => wanted.test(name) && !/(^|[\\/])(\.|~\$|node_modules)/.test(name),
      );
      return names.sort().map((name) => join(path, name));
    }),
  );
  const excepted = new Set(except.map((name) => resolve(name)));
  return [...new Map(files.map((name) => [resolve(name), name]))].flatMap(([whole, name]) => (excepted.has(whole) ? [] : [name]));
}

export function bestiariesIn(paths: readonly string[], except: readonly string[] = []): string[] {
  return filesIn(paths, /\.(ya?ml|json|[ct]sv)$/i, except);
}

export function appendTo(name: string, text: string): void {
  onFile(name, "written", () => appendFileSync(name, text));
}

/** Checked before a run, so that a long one is not lost to a mistyped folder. */
export function checkWritable(name: string, inputs: readonly string[]): void {
  onFile(name, "written", () => {
    const existing = statSync(name, { throwIfNoEntry: false });
    if (existing?.isDirectory() || /[\\/]$|^$/.test(name) || !statSync(dirname(name)).isDirectory())
      throw new InputError(`${name}: cannot be written: it is not the name of a file`);
    if (existing !== undefined) accessSync(name, constants.W_OK);
    if (existing === undefined || existing.isFile()) accessSync(dirname(name), constants.W_OK);
    if (existing?.isFile() && inputs.some((input) => statSync(input).isFile() && realpathSync(input) === realpathSync(name)))
      throw new InputError(`${name}: is also an input, and would be overwritten; choose another name`);
  });
}

/** By hand, since write-file-atomic and atomically both take a short write for a whole one. */
function replaceFile(name: string, content: string | Uint8Array): void {
  const old = statSync(name, { throwIfNoEntry: false });
  const target = old === undefined ? name : realpathSync(name);
  const temporary = join(dirname(target), `.havenlab-${randomUUID()}`);
  try {
    writeFileSync(temporary, content, { flag: "wx", flush: true });
    if (old !== undefined) chmodSync(temporary, old.mode);
    renameSync(temporary, target);
  } finally {
    rmSync(temporary, { force: true });
  }
}

/** An existing file is replaced in one step, or not at all. A pipe, a device or a dangling link is written into, since replacing it would destroy it. */
export async function writeWhole(name: string, content: string | Uint8Array): Promise<void> {
  onFile(name, "written", () => {
    const isOther = (existsSync(name) ? statSync(name) : lstatSync(name, { throwIfNoEntry: false }))?.isFile() === false;
    if (isOther) writeFileSync(name, content);
    else replaceFile(name, content);
  });
}
