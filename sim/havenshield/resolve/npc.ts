// An NPC's stat block from its class and level, pp. 65-66, with the weapon sizes of p. 47.

import { ADVANTAGE, DISADVANTAGE, type Edge } from "../../dice/pair.ts";
import { InputError, under } from "../../errors.ts";
import { titleCase } from "../../names.ts";
import type { Monster } from "../bestiary/monster.ts";
import type { CharacterClass } from "../characters/classes.ts";
import { rowNamed } from "../characters/in-force.ts";
import { isAdded, type Origin } from "../characters/origin.ts";
import { SHIELDS } from "../items/armor.ts";
import { WEAPON_GROUPS } from "../items/weapon-groups.ts";
import { allowsShield, isBow, type Weapon } from "../items/weapons.ts";
import { BOOK_POWERS } from "../powers/book/index.ts";
import { hasUses, type Power } from "../powers/power.ts";
import type { Rulebook } from "../powers/rulebook.ts";
import type { WrittenCharacter } from "../schema/characters.ts";
import { ATTRIBUTES, DEX, HIGHEST_ATTRIBUTE, KNO, PER, STA } from "../terms/attributes.ts";
import { UNLIMITED } from "../terms/limits.ts";
import { schoolsAt } from "../terms/schools.ts";
import { HARM, HARM_TAGS, IS, NATURE_TAGS } from "../terms/tags.ts";
import type { Ability, Rule } from "../vocabulary/types.ts";
import { checkRaceAndClass, resolveSpellsKnown } from "./character.ts";
import { npcDamage, npcHealth, npcKit } from "./npc-numbers.ts";

export type NpcEntry = { npc: string } & Pick<
  WrittenCharacter,
  "level" | "race" | "attributes" | "weapon" | "armor" | "shield" | "schools" | "minorSpells"
>;

const BASE = 7;
/** What an NPC has in place of a weapon's edge on Initiative (p. 47). */
const DEFENSE_FOR_INITIATIVE = { [ADVANTAGE]: 3, [DISADVANTAGE]: -3 } as Readonly<Partial<Record<Edge, number>>>;
/** In the order in which an NPC Mage learns them, unless its entry says. */
const NPC_SCHOOLS = ["elemental", "heal", "illusions", "necromancy"];
const BLAST_RANGE = 12;

/** The book has the GM pick them. These are near a generated character's of the same level. */
function attributesOf({ attributes }: NpcEntry, { priorities }: CharacterClass, level: number): number[] {
  const [first, second] = priorities;
  const best = Math.min(HIGHEST_ATTRIBUTE, 2 + (level >> 1));
  return ATTRIBUTES.map((name, index) => attributes?.[name] ?? (index === first ? best : index === second ? best - 1 : 1));
}

function weaponRules(weapon: Weapon): Rule[] {
  const type = HARM_TAGS.filter((tag) => weapon.tags & HARM[tag] && tag !== "weapon" && tag !== "melee");
  const strikes = { type, ...(weapon.range > 0 ? { range: weapon.range } : {}), ...(weapon.strikesFirst ? { first: true } : {}) };
  const slow = weapon.reload === "full" || weapon.reload === "retrieve";
  const reloading: Rule = { on: ["turn-end"], target: "self", do: [{ condition: "readying the next shot", status: ["idle"], rounds: 1 }] };
  return slow ? [{ strikes }, reloading] : [{ strikes }];
}

/** What overrides or homebrew have given them, beyond the book's own. */
function powersAddedTo(origins: readonly Origin<string>[], book: Rulebook): Power[] {
  const isPrinted = ({ id }: Power, { like }: Origin<string>): boolean =>
    BOOK_POWERS.some((each) => each.id === id && each.of?.includes(like));
  const isChanged = (origin: Origin<string>): boolean => isAdded(origin) || origin.powers.length > 0;
  return book.innate.filter(
    (power) => hasUses(power) && origins.some((origin) => power.of?.includes(origin.id) && isChanged(origin) && !isPrinted(power, origin)),
  );
}

export function npcBlock(entry: NpcEntry, book: Rulebook): Monster {
  const { level = 1, weapon: written } = entry;
  const calling = under(["npc"], () => rowNamed(book.classes, entry.npc));
  const race = under(["race"], () => rowNamed(book.races, entry.race ?? "human"));
  const npc = calling.id;
  const isMage = calling.like === "mage";
  checkRaceAndClass(entry.race && race.id, npc, book);
  const casting = (["schools", "minorSpells"] as const).find((key) => entry[key] !== undefined);
  if (!isMage && casting !== undefined) throw new InputError("is for a Mage; set npc: mage", [casting]);
  const kit = npcKit(calling);
  const scores = attributesOf(entry, calling, level);
  const blasts = isMage && written === undefined && calling.kit.weapon === null;
  const weapon = under(["weapon"], () => book.weapon(written ?? kit.weapon));
  const armor = under(["armor"], () => book.armorNamed(entry.armor ?? kit.armor));
  const carried = under(["shield"], () => book.shieldNamed(entry.shield ?? (isBow(weapon) ? "none" : kit.shield)));
  const shield = allowsShield(weapon) ? carried : SHIELDS.none;
  const trained = book.classAttributeAt(level);
  const aim = weapon.plus + weapon.attackBonus + calling.attackBonus + (calling.addsClassAttribute ? trained : 0);
  const damageWith = (rungs: number): number => npcDamage(book, calling, weapon, scores[weapon.damageAttribute], rungs);

  const attackName = blasts ? "Magic Blast" : titleCase(weapon.id);
  const abilities: Ability[] = [
    { name: attackName, rules: blasts ? [{ strikes: { type: ["spell", "magic"], range: BLAST_RANGE } }] : weaponRules(weapon) },
  ];
  // The book gives an NPC its Pinpoint Attack with any weapon, so only a group that an override has struck out loses it.
  if (calling.pinpointRungs > 0 && !blasts && (weapon.pinpoints || !WEAPON_GROUPS[weapon.grip].pinpoints)) {
    const add = { damage: damageWith(calling.pinpointRungs) - damageWith(0) };
    const guard = book.pinpointLead === UNLIMITED ? {} : { if: { victim: { dex: { below: scores[DEX] + book.pinpointLead } } } };
    abilities.push({ name: "Pinpoint Attack", rules: [{ ...guard, add }] });
  }
  if (isMage) {
    const { schools = NPC_SCHOOLS.slice(0, schoolsAt(level)), minorSpells = [] } = resolveSpellsKnown(entry, book);
    // Armour rules out Major Spells (p. 51).
    const casts = {
      schools: armor.weight > calling.heaviestArmor ? [] : schools,
      spells: minorSpells,
      usage: true,
      attack: BASE + scores[KNO] + trained,
    };
    abilities.push({ name: "Spells", rules: [{ casts }] });
  }
  for (const id of [weapon.item, armor.magic ? armor.id : "", shield.magic ? shield.id : ""]) {
    const item = book.find("items", id);
    if (item !== undefined && item.rules.length + item.actions.length > 0)
      abilities.push({ name: item.name, status: "not-simulated", note: "An NPC gets only its plain numbers.", rules: [] });
  }
  const resistance = book.find("powers", "magic-resistance");
  for (const power of powersAddedTo([calling, race], book).filter((each) => each !== resistance))
    abilities.push({ name: power.name, status: "not-simulated", note: "An NPC gets only its class's numbers.", rules: [] });
  if (resistance?.of?.some((id) => id === race.id || id === npc))
    abilities.push({ name: "Magic Resistance", rules: [{ resist: { to: ["magic", "spell"], unless: ["weapon"], takes: 0.5 } }] });

  return {
    id: `${npc}-${level}`,
    name: npcName(npc, level),
    kind: "npc",
    page: 65,
    hd: level,
    initiative: BASE + level,
    health: npcHealth(calling, level, scores[STA]),
    attk: BASE + (blasts ? scores[KNO] + trained : scores[weapon.attackAttribute] + aim),
    damage: [blasts ? Math.round(book.ladder.means[book.stepOfDice("single", level)]) : damageWith(0)],
    attacks: [attackName.toLowerCase()],
    defense: BASE + scores[DEX] + shield.defense + calling.defenseBonus + (DEFENSE_FOR_INITIATIVE[weapon.initiative] ?? 0),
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

export function npcName(npc: string, level = 1): string {
  return `Level ${level} ${titleCase(npc)}`;
}
