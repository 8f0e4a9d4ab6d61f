import { InputError } from "../../errors.ts";
import { hint, NameIndex } from "../../names.ts";
import { improved, isSilvered, WEAPONS, type Weapon } from "./weapons.ts";

const MAX_PLUS = 9;

const BY_NAME = new NameIndex<Weapon>([
  ...Object.entries(WEAPONS),
  ["none", WEAPONS.unarmed],
  ["fists", WEAPONS.unarmed],
  ["bare hands", WEAPONS.unarmed],
  ["one handed bastard sword", WEAPONS["bastard-sword"]],
  ["improvised weapon", WEAPONS.improvised],
]);

/** Reads `long-sword`, `Longsword +1`, `+2 mace` or `silvered dagger`. */
export function parseWeapon(written: string): Weapon {
  const plus = Number(/\+\s*(\d+)/.exec(written)?.[1] ?? 0);
  const silvered = /\bsilver(ed)?\b/i.test(written);
  const name = written
    .replace(/\+\s*\d+/, "")
    .replace(/\bsilver(ed)?\b/i, "")
    .trim();
  const base = BY_NAME.find(name);
  if (base === undefined) throw new InputError(`no weapon '${name}'; ${hint(name, Object.keys(WEAPONS))}`);
  if (plus > MAX_PLUS) throw new InputError(`a weapon's bonus may be at most +${MAX_PLUS}`);
  return improved(base, plus, silvered);
}

export function weaponName(weapon: Weapon): string {
  return `${isSilvered(weapon) ? "silvered " : ""}${weapon.id}${weapon.plus > 0 ? ` +${weapon.plus}` : ""}`;
}
