// An NPC's stat block from its class and level, pp. 65-66, with the weapon sizes of p. 47.
import { InputError, under } from "../../errors.ts";
import { titleCase } from "../../names.ts";
import type { Monster } from "../bestiary/monster.ts";
import { CLASSES, type ClassId } from "../characters/classes.ts";
import { SHIELDS } from "../items/armor.ts";
import { allowsShield, isBow, type Weapon } from "../items/weapons.ts";
import type { Rulebook } from "../powers/rulebook.ts";
import type { WrittenCharacter } from "../schema/characters.ts";
import { ATTRIBUTES, DEX, HIGHEST_ATTRIBUTE, KNO, PER, STA } from "../terms/attributes.ts";
import { schoolsAt } from "../terms/schools.ts";
import { HARM, HARM_TAGS, IS, NATURE_TAGS } from "../terms/tags.ts";
import type { Ability, Rule } from "../vocabulary/types.ts";
import { checkRaceAndClass, resolveSpellsKnown } from "./character.ts";

export type NpcEntry = { npc: ClassId } & Pick<
  WrittenCharacter,
  "level" | "race" | "attributes" | "weapon" | "armor" | "shield" | "schools" | "minorSpells"
>;

const BASE = 7;
const BASE_DAMAGE = { warrior: 7, rogue: 4, mage: 2 } as const;
const PINPOINT_BONUS = 3;
/** In the order in which an NPC Mage learns them, unless its entry says. */
const NPC_SCHOOLS = ["elemental", "heal", "illusions", "necromancy"];
const BLAST_RANGE = 12;

/** The first level gives only the base, as the Mage's printed list shows. */
function healthOf(npc: ClassId, level: number, stamina: number): number {
  if (npc === "mage") return 8 + 4 * (level - 1) + (level * (level + 1)) / 2 - 1;
  const [base, each] = npc === "warrior" ? [14, 7] : [10, 4];
  return Math.max(1, base + stamina + (each + stamina) * (level - 1));
}

/** The book has the GM pick them. These are near a generated character's of the same level. */
function attributesOf({ npc, attributes }: NpcEntry, level: number): number[] {
  const [first, second] = CLASSES[npc].priorities;
  const best = Math.min(HIGHEST_ATTRIBUTE, 2 + (level >> 1));
  return ATTRIBUTES.map((name, index) => attributes?.[name] ?? (index === first ? best : index === second ? best - 1 : 1));
}

function weaponRules(weapon: Weapon): Rule[] {
  const type = HARM_TAGS.filter((tag) => weapon.tags & HARM[tag] && tag !== "weapon" && tag !== "melee");
  const strikes = { type, ...(weapon.range > 0 ? { range: weapon.range } : {}), ...(weapon.grip === "polearm" ? { first: true } : {}) };
  const slow = weapon.reload === "full" || weapon.reload === "retrieve";
  const reloading: Rule = { on: ["turn-end"], target: "self", do: [{ condition: "readying the next shot", status: ["idle"], rounds: 1 }] };
  return slow ? [{ strikes }, reloading] : [{ strikes }];
}

export function npcBlock(entry: NpcEntry, book: Rulebook): Monster {
  const { npc, level = 1, weapon: written } = entry;
  checkRaceAndClass(entry.race, npc);
  const casting = (["schools", "minorSpells"] as const).find((key) => entry[key] !== undefined);
  if (npc !== "mage" && casting !== undefined) throw new InputError("is for a Mage; set npc: mage", [casting]);
  const { kit } = CLASSES[npc];
  const race = book.races[entry.race ?? "human"];
  const scores = attributesOf(entry, level);
  const blasts = npc === "mage" && written === undefined;
  const weapon = under(["weapon"], () => book.weapon(written ?? kit.melee[0]));
  const armor = under(["armor"], () => book.armorNamed(entry.armor ?? kit.armor));
  const carried = under(["shield"], () => book.shieldNamed(entry.shield ?? (isBow(weapon) ? "none" : kit.shield)));
  const shield = allowsShield(weapon) ? carried : SHIELDS.none;
  const trained = book.classAttributeAt(level);
  const small = weapon.grip === "small";
  const twoHanded = weapon.grip === "two-handed";
  const withWeapon = (base: number): number =>
    Math.max(1, (base + scores[weapon.damageAttribute] + weapon.plus + weapon.damageBonus) >> (small ? 1 : 0));

  const attackName = blasts ? "Magic Blast" : titleCase(weapon.id);
  const abilities: Ability[] = [
    { name: attackName, rules: blasts ? [{ strikes: { type: ["spell", "magic"], range: BLAST_RANGE } }] : weaponRules(weapon) },
  ];
  if (npc === "rogue") {
    const add = { damage: withWeapon(BASE_DAMAGE.rogue + PINPOINT_BONUS) - withWeapon(BASE_DAMAGE.rogue) };
    abilities.push({ name: "Pinpoint Attack", rules: [{ if: { victim: { dex: { below: scores[DEX] } } }, add }] });
  }
  if (npc === "mage") {
    const { schools = NPC_SCHOOLS.slice(0, schoolsAt(level)), minorSpells = [] } = resolveSpellsKnown(entry, book);
    // Armour rules out Major Spells (p. 51).
    const casts = { schools: armor.weight > 0 ? [] : schools, spells: minorSpells, usage: true, attack: BASE + scores[KNO] + trained };
    abilities.push({ name: "Spells", rules: [{ casts }] });
  }
  for (const id of [weapon.item, armor.magic ? armor.id : "", shield.magic ? shield.id : ""]) {
    const item = book.find("items", id);
    if (item !== undefined && item.rules.length + item.actions.length > 0)
      abilities.push({ name: item.name, status: "not-simulated", note: "An NPC gets only its plain numbers.", rules: [] });
  }
  if (race.id === "stoneborn-dwarf")
    abilities.push({ name: "Magic Resistance", rules: [{ resist: { to: ["magic", "spell"], unless: ["weapon"], takes: 0.5 } }] });

  return {
    id: `${npc}-${level}`,
    name: `Level ${level} ${titleCase(npc)}`,
    kind: "npc",
    page: 65,
    hd: level,
    initiative: BASE + level,
    health: healthOf(npc, level, scores[STA]),
    attk: BASE + (blasts ? scores[KNO] + trained : scores[weapon.attackAttribute] + weapon.plus + (npc === "warrior" ? trained : 0)),
    damage: [blasts ? Math.round(book.ladder.means[book.stepOfDice("single", level)]) : withWeapon(BASE_DAMAGE[npc])],
    attacks: [attackName.toLowerCase()],
    defense: BASE + scores[DEX] + shield.defense + (small ? 3 : twoHanded ? -3 : 0),
    ap: armor.ap,
    perception: BASE + scores[PER],
    size: race.small ? "S" : "M",
    move: Math.max(1, race.move + scores[DEX] - armor.penalty - shield.penalty),
    dex: scores[DEX],
    scores: Object.fromEntries(ATTRIBUTES.map((name, index) => [name, scores[index]])),
    ...(shield.defense > 0 ? { shieldBonus: shield.defense } : {}),
    tags: NATURE_TAGS.filter((tag) => race.tags & IS[tag]),
    abilities,
    crit: [{ name: "Massive Attack", rules: [{ on: ["crit"], do: [{ hit: 2 }] }] }],
  };
}
