// Options given twice, of which the second would silently replace the first.
import type { Command } from "commander";
import { InputError } from "../sim/errors.ts";
import { collect } from "./options.ts";

export function refuseRepeats(command: Command): void {
  for (const option of command.options.filter(({ parseArg }) => parseArg !== collect)) {
    const values = new Set<unknown>();
    command.on(`option:${option.name()}`, (value: unknown) => {
      if (values.add(value).size > 1) throw new InputError(`${option.long} is given twice; keep one`);
    });
  }
}
