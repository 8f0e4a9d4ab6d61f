// Reading what users name, and writing what they ask for.
import { accessSync, constants, existsSync, readFileSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import { checkSize, type Source } from "../scenario/source.ts";
import { InputError } from "../sim/errors.ts";

function onFile<T>(name: string, verb: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const { code, errno = 0 } = error as NodeJS.ErrnoException;
    if (code === "ERR_ENCODING_INVALID_ENCODED_DATA")
      throw new InputError(`${name}: is not UTF-8 text; save it as UTF-8 (in a spreadsheet, as "CSV UTF-8")`);
    const reason = getSystemErrorMap().get(errno)?.[1];
    throw reason === undefined ? error : new InputError(`${name}: cannot be ${verb}: ${reason}`);
  }
}

export function readSource(name: string): Source {
  return onFile(name, "read", () => {
    const stats = statSync(name);
    if (stats.isDirectory() || (stats.isCharacterDevice() && name !== "/dev/stdin")) throw new InputError(`${name}: is not a file`);
    checkSize(name, stats.size);
    return { name, text: new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(name)) };
  });
}

/** Checked before a run, so that a long one is not lost to a mistyped folder. */
export function checkWritable(name: string, inputs: readonly string[]): void {
  if (inputs.some((input) => resolve(input) === resolve(name)))
    throw new InputError(`${name}: is also an input, and would be overwritten; choose another name`);
  onFile(name, "written", () => {
    accessSync(dirname(name), constants.W_OK);
    if (!statSync(dirname(name)).isDirectory() || (existsSync(name) && statSync(name).isDirectory()))
      throw new InputError(`${name}: cannot be written: it is not the name of a file`);
  });
}

/** An existing file is replaced in one step, or not at all. */
export async function writeWhole(name: string, content: string | Uint8Array): Promise<void> {
  const { default: writeFileAtomic } = await import("write-file-atomic");
  onFile(name, "written", () => writeFileAtomic.sync(name, Buffer.from(content)));
}
