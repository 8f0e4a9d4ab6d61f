// Reading what users name, and writing what they ask for.
import { randomUUID } from "node:crypto";
import {
  accessSync,
  appendFileSync,
  chmodSync,
  closeSync,
  constants,
  existsSync,
  fstatSync,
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
import { descriptorOf, writeToStream } from "./streams.ts";

/** What the system refused, in plain words. Any other error is left as it is. */
export function fileFault(name: string, verb: "read" | "written", error: unknown): unknown {
  const { errno = 0 } = error as NodeJS.ErrnoException;
  const reason = getSystemErrorMap().get(errno)?.[1];
  return reason === undefined ? error : new InputError(`${name}: cannot be ${verb}: ${reason}`);
}

function onFile<T>(name: string, verb: "read" | "written", work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw fileFault(name, verb, error);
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

/** `toFile` is for a name that stands for no open stream. */
async function writeTo(name: string, content: string | Uint8Array, toFile: () => void): Promise<void> {
  const descriptor = descriptorOf(name);
  if (descriptor === undefined) return onFile(name, "written", toFile);
  await writeToStream(descriptor, content).catch((error: unknown) => Promise.reject(fileFault(name, "written", error)));
}

export function appendTo(name: string, text: string): Promise<void> {
  return writeTo(name, text, () => appendFileSync(name, text));
}

/** `names` are by flag. Two outputs in one file would leave only the last. */
export function checkDistinct(names: Readonly<Record<string, string | undefined>>): void {
  const flagByFile = new Map<string, string>();
  for (const [flag, name] of Object.entries(names)) {
    if (name === undefined || descriptorOf(name) !== undefined || (exists(name) && !statSync(name).isFile())) continue;
    const file = exists(name) ? realpathSync(name) : resolve(name);
    if (flagByFile.has(file))
      throw new InputError(`--${flagByFile.get(file)} and --${flag} both name ${name}; give each a file of its own`);
    flagByFile.set(file, flag);
  }
}

/** Checked before a run, so that a long one is not lost to a mistyped folder. */
export function checkWritable(name: string, inputs: readonly string[]): void {
  onFile(name, "written", () => {
    const descriptor = descriptorOf(name);
    if (descriptor !== undefined) return void fstatSync(descriptor);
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
export function writeWhole(name: string, content: string | Uint8Array): Promise<void> {
  return writeTo(name, content, () => {
    const isOther = (existsSync(name) ? statSync(name) : lstatSync(name, { throwIfNoEntry: false }))?.isFile() === false;
    if (isOther) writeFileSync(name, content);
    else replaceFile(name, content);
  });
}
