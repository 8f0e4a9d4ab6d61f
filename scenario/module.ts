// A user's own rules, as code. Only a flag or a library option can name one: no scenario, saved result or link can.
import { InputError } from "../sim/errors.ts";
import type { Loaded } from "./load.ts";

export interface LoadedModule {
  name?: string;
  /** For workers to import it by. */
  url?: string;
  exports: object;
}

export async function importModule(given: string | URL | undefined): Promise<LoadedModule | undefined> {
  if (given === undefined) return undefined;
  const url = String(given);
  const name = decodeURIComponent(url.split("/").at(-1) ?? "").slice(0, 120);
  try {
    return { name, url, exports: await import(/* @vite-ignore */ url) };
  } catch (error) {
    throw new InputError(
      `cannot load the module ${name}: ${error instanceof Error ? error.message.replace(/ imported from .*/s, "") : String(error)}`,
    );
  }
}

/** For a module that is given, or one that a saved result was made with and that is not. */
export function moduleWarnings(module: LoadedModule | undefined, savedModule: string | undefined): string[] {
  if (module !== undefined)
    return [
      `The module ${module.name} changed the rules. It is not part of the scenario, so give it again to repeat or replay these fights.`,
    ];
  if (savedModule === undefined) return [];
  return [`This result was made with the module ${savedModule}, and these fights were played without it. Give it again to repeat them.`];
}

export function withModule(loaded: Loaded, module: LoadedModule | undefined): Loaded {
  return { ...loaded, ...(module && { module }), warnings: [...moduleWarnings(module, loaded.savedModule), ...loaded.warnings] };
}
