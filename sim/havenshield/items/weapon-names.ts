import { InputError } from "../../errors.ts";
import { hint, idWords, NameIndex } from "../../names.ts";
import { improved, isSilvered, WEAPON_IDS, WEAPONS, type Weapon, type WeaponId } from "./weapons.ts";

const MAX_PLUS = 9;
const IDS = new NameIndex<WeaponId>([
  ...WEAPON_IDS.map((id) => [id, id] as const),
  ["none", "unarmed"],
  ["fists", "unarmed"],
  ["bare hands", "unarmed"],
  ["one handed bastard sword", "bastard-sword"],
  ["improvised weapon", "improvised"],
]);

/** Reads `long-sword`, `Longsword +1`, `+2 mace` or `silvered dagger`. `others` are further names to suggest. */
export function parseWeapon(written: string, weapons = WEAPONS, others: readonly string[] = []): Weapon {
  const plus = Number(/\+\s*(\d+)/.exec(written)?.[1] ?? 0);
  const silvered = /\bsilver(ed)?\b/i.test(written);
  const name = written
    .replace(/\+\s*\d+/, "")
    .replace(/\bsilver(ed)?\b/i, "")
    .trim();
  const id = IDS.find(name);
  if (id === undefined) throw new InputError(`no weapon '${name}'; ${hint(name, [...WEAPON_IDS.map(idWords), ...others])}`);
  if (plus > MAX_PLUS) throw new InputError(`a weapon's bonus may be at most +${MAX_PLUS}`);
  return improved(weapons[id], plus, silvered);
}

export function weaponName(weapon: Weapon): string {
  return weapon.item || `${isSilvered(weapon) ? "silvered " : ""}${weapon.id}${weapon.plus > 0 ? ` +${weapon.plus}` : ""}`;
}
