import { InputError } from "./errors.ts";
import { havenshield } from "./havenshield/system.ts";
import { hint, squash } from "./names.ts";
import type { GameSystem } from "./system.ts";

const SYSTEMS: readonly GameSystem[] = [havenshield];

export function systemNamed(name: string = havenshield.id): GameSystem {
  const system = SYSTEMS.find(({ id }) => squash(id) === squash(name));
  if (system !== undefined) return system;
  const known = SYSTEMS.map(({ id }) => id);
  throw new InputError(`no game system '${name}'; ${hint(name, known)}`, ["system"]);
}
