// Armour and shields, p. 32.

export interface Armor {
  id: string;
  ap: number;
  penalty: number;
  /** Its place in the book's list, which is what training and spellcasting ask. */
  weight: number;
  metal: boolean;
  magic: boolean;
}

export interface Shield {
  id: string;
  defense: number;
  penalty: number;
  weight: number;
  magic: boolean;
}

const armor = (id: string, ap: number, penalty: number, metal: boolean): Armor => ({ id, ap, penalty, weight: ap, metal, magic: false });
const shield = (id: string, defense: number, penalty: number): Shield => ({ id, defense, penalty, weight: defense, magic: false });

export const ARMOR = {
  none: armor("none", 0, 0, false),
  "light-leather": armor("light-leather", 1, 0, false),
  "heavy-leather": armor("heavy-leather", 2, 0, false),
  "light-mail": armor("light-mail", 3, 1, true),
  "heavy-mail": armor("heavy-mail", 4, 2, true),
  "light-plate": armor("light-plate", 5, 3, true),
  "heavy-plate": armor("heavy-plate", 6, 4, true),
} as const;

export const SHIELDS = {
  none: shield("none", 0, 0),
  light: shield("light", 1, 0),
  medium: shield("medium", 2, 0),
  heavy: shield("heavy", 3, 1),
} as const;

export type ArmorId = keyof typeof ARMOR;
export type ShieldId = keyof typeof SHIELDS;
export const ARMOR_IDS = Object.keys(ARMOR) as ArmorId[];
export const SHIELD_IDS = Object.keys(SHIELDS) as ShieldId[];
