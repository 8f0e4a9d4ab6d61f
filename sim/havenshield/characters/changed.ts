// A class, a descriptor class or a race, with a scenario's overrides.
import { maskOf } from "../../bits.ts";
import { InputError, under } from "../../errors.ts";
import { ARMOR, SHIELDS } from "../items/armor.ts";
import { familiesIn, familyMask, WEAPON_IDS, WEAPONS, type WeaponId } from "../items/weapons.ts";
import type { CLASS_LEVERS, DESCRIPTOR_LEVERS, RACE_LEVERS, Scores } from "../levers/characters.ts";
import type { Written } from "../levers/lever.ts";
import { ATTRIBUTES } from "../terms/attributes.ts";
import type { Ladder } from "../terms/ladder.ts";
import { IS } from "../terms/tags.ts";
import type { CharacterClass } from "./classes.ts";
import type { Descriptor } from "./descriptors.ts";
import type { Race } from "./races.ts";

type Change<Levers> = Omit<Written<Levers>, "like">;
type ClassChange = Change<typeof CLASS_LEVERS>;

function withScores(scores: readonly number[], changes: Scores | undefined): number[] {
  return ATTRIBUTES.map((name, index) => changes?.[name] ?? scores[index]);
}

/** What the class is no longer trained in is left out. */
function changedKit({ kit }: CharacterClass, change: ClassChange, families: number): CharacterClass["kit"] {
  const isTrained = (id: WeaponId): boolean => (WEAPONS[id].family & families) !== 0;
  const chosen = (key: "weapon" | "backup"): WeaponId | null => {
    const id = change[key] ?? kit[key];
    if (id === null || id === "best" || id === "none") return null;
    if (isTrained(id)) return id;
    if (change[key] === undefined) return null;
    throw new InputError(`the class is not trained in the ${id}; add ${familiesIn(WEAPONS[id].family)} to its 'weapons'`, [key]);
  };
  const others = ["one-handed", "two-handed", "polearm", "small", "unarmed"].flatMap((grip) =>
    WEAPON_IDS.filter((id) => WEAPONS[id].grip === grip),
  );
  const usual = kit.melee.filter(isTrained);
  return {
    melee: usual.length > 0 ? usual : others.filter(isTrained).slice(0, 1),
    weapon: chosen("weapon"),
    backup: chosen("backup"),
    armor: change.startingArmor ?? kit.armor,
    shield: change.startingShield ?? kit.shield,
  };
}

export function changedClass(row: CharacterClass, change: ClassChange, ladder: Ladder): CharacterClass {
  const { damage, heaviestArmor, heaviestShield, weapons, rank, attributeOrder = [], ...others } = change;
  const { weapon: _weapon, backup: _backup, startingArmor: _armor, startingShield: _shield, ...numbers } = others;
  const weaponFamilies = weapons === undefined ? row.weaponFamilies : familyMask(weapons);
  return {
    ...row,
    ...numbers,
    damageStep: damage === undefined ? row.damageStep : under(["damage"], () => ladder.stepNamed(damage)),
    weaponFamilies,
    heaviestArmor: heaviestArmor === undefined ? row.heaviestArmor : ARMOR[heaviestArmor].weight,
    heaviestShield: heaviestShield === undefined ? row.heaviestShield : SHIELDS[heaviestShield].weight,
    back: rank === undefined ? row.back : rank === "back",
    priorities: [...new Set([...attributeOrder.map((name) => ATTRIBUTES.indexOf(name)), ...row.priorities])],
    kit: changedKit(row, change, weaponFamilies),
  };
}

export function changedDescriptor(row: Descriptor, { requires, class: _, ...others }: Change<typeof DESCRIPTOR_LEVERS>): Descriptor {
  return { ...row, ...others, requires: withScores(row.requires, requires) };
}

export function changedRace(row: Race, { bonuses, weapons, tags, ...others }: Change<typeof RACE_LEVERS>): Race {
  return {
    ...row,
    ...others,
    bonuses: withScores(row.bonuses, bonuses),
    weaponFamilies: weapons === undefined ? row.weaponFamilies : familyMask(weapons),
    tags: tags === undefined ? row.tags : maskOf(IS, tags),
  };
}
