import { InputError } from "../sim/errors.ts";
import type { Loaded } from "./load.ts";

// A user's own rules, as code. Only a flag or a library option can name one: no scenario, saved result or link can.

export interface LoadedModule {
  /** For workers to import it by. */
  url?: string;
  exports: object;
}

export async function withModule(loaded: Loaded, given: string | URL | undefined): Promise<Loaded> {
  if (given === undefined) return loaded;
  const url = String(given);
  const name = decodeURIComponent(url.split("/").at(-1) ?? "").slice(0, 120);
  try {
    const exports: object = await import(/* @vite-ignore */ url);
    const warning = `The module ${name} changed the rules. It is not part of the scenario, so give it again to repeat or replay these fights.`;
    return { ...loaded, module: { url, exports }, warnings: [warning, ...loaded.warnings] };
  } catch (error) {
    throw new InputError(
      `cannot load the module ${name}: ${error instanceof Error ? error.message.replace(/ imported from .*/s, "") : String(error)}`,
    );
  }
}
