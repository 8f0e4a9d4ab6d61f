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

export function moduleWarning({ name }: LoadedModule): string {
  return `The module ${name} changed the rules. It is not part of the scenario, so give it again to repeat or replay these fights.`;
}

export function withModule(loaded: Loaded, module: LoadedModule | undefined): Loaded {
  if (module !== undefined) return { ...loaded, module, warnings: [moduleWarning(module), ...loaded.warnings] };
  if (loaded.savedModule === undefined) return loaded;
  const lacking = `This result was made with the module ${loaded.savedModule}, and these fights were played without it. Give it again to repeat them.`;
  return { ...loaded, warnings: [lacking, ...loaded.warnings] };
}
