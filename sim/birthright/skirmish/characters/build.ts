// A character's sheet, worked out into a stat block.

import type { Dice } from "../../../dice/dice.ts";
import { idWords, titleCase } from "../../../names.ts";
import { withBonus } from "../amount.ts";
import { type Attack, type Block, type Casting, joinTraits, modifier, type Save, sizeModifier, strengthDamage } from "../block.ts";
import { bonusAt } from "../blood/abilities.ts";
import { slotsOf } from "../magic/slots.ts";
import type { SkirmishRules } from "../rulings.ts";
import { baseSave, type CharacterClass, classOf } from "./classes.ts";
import type { Sheet } from "./entry.ts";
import { ARMORS, ARMS, type ArmId, type ArmorId, type BowId, itemOf, MIGHT, SHIELDS, WEAPONS, WEIGHTS, type WeaponId } from "./gear.ts";
import { bulkOf, classLevelOf, isTrained } from "./generate.ts";
import { forbiddenItems, isEriksWeapon } from "./oath.ts";
import { RACES, type Race } from "./races.ts";

const MAGE_ARMOR = 4;
const UNTRAINED = 4;

/** The values that each step of building a stat block reads. */
class BlockBuilder {
  readonly characterClass: CharacterClass;
  readonly race: Race = RACES[this.sheet.race];
  readonly level: number;
  readonly baseAttack: number;
  readonly armor = ARMORS[itemOf<ArmorId>(this.sheet.armor).id];
  readonly shield = SHIELDS[itemOf<keyof typeof SHIELDS>(this.sheet.shield).id];
  readonly lightlyArmored = this.armor.weight === "none" || this.armor.weight === "light";

  constructor(
    readonly sheet: Sheet,
    rules: SkirmishRules,
  ) {
    this.characterClass = classOf(sheet.class, rules.revisedRanger);
    this.level = classLevelOf(sheet, rules);
    this.baseAttack = Math.floor(this.level * this.characterClass.attack);
  }

  /** How many times it counts. Only Toughness adds up: a second Weapon Focus is for another weapon. */
  feat(id: string): number {
    const innate = this.characterClass.twoWeapons && this.lightlyArmored && ["ambidexterity", "two-weapon-fighting"].includes(id);
    const taken = this.sheet.feats.filter((feat) => feat === id).length;
    return id === "toughness" ? taken : Number(innate || taken > 0);
  }

  get ironWill(): number {
    const { bloodline, bloodAbilities } = this.sheet;
    return bloodline !== "none" && bloodAbilities?.includes("iron-will:minor") ? bonusAt("minor", bloodline) : 0;
  }
}

/** A further attack at -5 for every 5 of base attack past the first. */
function iterative(bonus: number, baseAttack: number): number[] {
  return Array.from({ length: Math.max(1, Math.ceil(baseAttack / 5)) }, (_, swing) => bonus - 5 * swing);
}

/** The feats that name a weapon are for the one that its style is built on. */
function attackWith(working: BlockBuilder, text: string, strength: number, penalty: number): Attack {
  const { sheet, characterClass, race, armor, shield, baseAttack } = working;
  const { id, plus, masterwork, bloodsilver } = itemOf<ArmId>(text);
  const weapon = ARMS[id];
  const { range, blunt, multiplier } = weapon;
  const chosen = (feat: string): number => (id === itemOf(sheet.style === "archer" ? sheet.bow : sheet.weapon).id ? working.feat(feat) : 0);
  const [str, dex] = [modifier(sheet.abilities.str), modifier(sheet.abilities.dex)];
  const finesse =
    range === undefined && dex - shield.penalty > str && chosen("weapon-finesse") > 0 && (id === "rapier" || bulkOf(weapon, race.size) < 0);
  const untrained =
    (isTrained(id, characterClass, race) || isEriksWeapon(id, sheet) || chosen("exotic-weapon-proficiency") > 0 ? 0 : UNTRAINED) +
    (WEIGHTS.indexOf(armor.weight) > WEIGHTS.indexOf(characterClass.armor) ? armor.penalty : 0) +
    (characterClass.shields && !finesse ? 0 : shield.penalty);
  const aim =
    (finesse || range !== undefined ? dex : str) + sizeModifier(race.size) + (plus || Number(masterwork)) + chosen("weapon-focus");
  const specialty = 2 * chosen("weapon-specialization");
  const force = range === undefined ? strengthDamage(str, strength) : id === "light-crossbow" ? 0 : Math.min(str, MIGHT[id as BowId] ?? 0);
  return {
    name: idWords(id),
    // A crossbow takes the rest of the turn to load.
    bonus: iterative(baseAttack + aim - untrained - penalty, id === "light-crossbow" ? 1 : baseAttack),
    damage: withBonus(weapon.damage, force + plus + (range === undefined ? specialty : 0)),
    ...(range !== undefined && specialty > 0 && { closeDamage: specialty }),
    threat: 21 - (21 - weapon.threat) * (1 + chosen("improved-critical")),
    multiplier,
    plus,
    strength,
    range,
    blunt,
    finesse,
    bloodsilver,
  };
}

function meleeOf(working: BlockBuilder): Pick<Block, "melee" | "twoWeapons"> {
  const { sheet, race } = working;
  const bulk = (text: string): number => bulkOf(WEAPONS[itemOf<WeaponId>(text).id], race.size);
  if (sheet.offHand === "none") {
    const bothHands = sheet.shield === "none" && bulk(sheet.weapon) >= 0 && itemOf(sheet.weapon).id !== "rapier";
    return { melee: [attackWith(working, sheet.weapon, bothHands ? 1.5 : 1, 0)] };
  }
  const twoWeapons = 6 - (bulk(sheet.offHand) < 0 ? 2 : 0) - 2 * working.feat("two-weapon-fighting");
  const second = attackWith(working, sheet.offHand, 0.5, twoWeapons + 4 * (1 - working.feat("ambidexterity")));
  const swings = second.bonus.slice(0, 1 + working.feat("two-weapon-fighting") * working.feat("improved-two-weapon-fighting"));
  return { melee: [attackWith(working, sheet.weapon, 1, twoWeapons), { ...second, bonus: swings }], twoWeapons };
}

function castingOf({ sheet, characterClass: { casts }, level, armor, shield }: BlockBuilder): Casting | undefined {
  const slots = casts === undefined ? [] : slotsOf(casts.table, level, sheet.abilities[casts.by]);
  if (casts === undefined || slots.every((count) => count === 0) || forbiddenItems(sheet).length > 0) return undefined;
  return {
    level: casts.halfLevel ? level >> 1 : level,
    dc: 10 + modifier(sheet.abilities[casts.by]),
    slots,
    list: casts.list,
    concentration: level + 3 + modifier(sheet.abilities.con),
    ...(["arcane", "magician", "bard"].includes(casts.list) && { failure: armor.failure + shield.failure }),
    ...(sheet.race === "elf" && { barred: ["necromancy", "conjuration"] }),
  };
}

/** One who has a mount has all the ranks in Ride that its class allows. */
function ridingOf(working: BlockBuilder): Pick<Block, "ride" | "lanceAttack"> {
  const { sheet, characterClass, level } = working;
  const { mount = "none", lance = "none", abilities } = sheet;
  if (mount === "none") return {};
  const { ride = modifier(abilities.dex) + (characterClass.rides ? level + 3 : (level + 3) >> 1) } = sheet;
  if (lance === "none") return { ride };
  const attack = attackWith(working, lance, 1, 0);
  return { ride, lanceAttack: { ...attack, bonus: attack.bonus.slice(0, 1) } };
}

/** `hp` is what it has beside its hit dice; `rollHitPoints` gives the whole. */
export function blockOf(sheet: Sheet, rules: SkirmishRules): Block {
  const working = new BlockBuilder(sheet, rules);
  const { characterClass, race, level, armor, shield, lightlyArmored, baseAttack } = working;
  const { abilities, bloodline, derivation, bloodAbilities = [] } = sheet;
  const quickness = lightlyArmored ? (race.quickness ?? 0) : 0;
  const grace = sheet.class === "paladin" ? Math.max(0, modifier(abilities.cha)) : 0;
  const save = (which: Save, score: number, feat: string): number =>
    baseSave(characterClass.goodSaves.includes(which), level) +
    modifier(score) +
    (race.saves?.[which] ?? 0) +
    2 * working.feat(feat) +
    grace +
    sheet.cloak;
  const casting = castingOf(working);
  // It lasts for hours, so it is cast beforehand, from a slot of its own.
  const mageArmor = casting?.list === "arcane" && armor.bonus === 0 && casting.barred === undefined;
  if (mageArmor) casting.slots[0]--;
  const dexAc = Math.min(modifier(abilities.dex), armor.maxDex);
  const worn = armor.bonus + shield.bonus + itemOf(sheet.armor).plus + itemOf(sheet.shield).plus;
  const touchAc = 10 + dexAc + sizeModifier(race.size);
  const speed = race.speed + (sheet.class === "barbarian" && armor.weight !== "heavy" ? 10 : 0);
  const { specials = [], evasion, ...powers } = characterClass.powers?.(level, abilities) ?? {};
  const block: Block = {
    id: sheet.class,
    name: sheet.name ?? `${titleCase(sheet.race)} ${sheet.class}`,
    kind: "character",
    elite: true,
    hd: level,
    hp: 3 * working.feat("toughness") + 2 * working.ironWill,
    size: race.size,
    tags: ["humanoid", ...(race.tags ?? []), ...(sheet.evil ? (["evil"] as const) : [])],
    initiative: modifier(abilities.dex) + 4 * working.feat("improved-initiative") + quickness,
    speed: lightlyArmored ? speed : 5 * Math.ceil((2 * speed) / 15),
    ...(armor.weight === "heavy" && { heavyArmor: true }),
    reach: (race.size === "large" ? 10 : 5) + (WEAPONS[itemOf<WeaponId>(sheet.weapon).id].reach ? 5 : 0),
    ac: touchAc + Math.max(mageArmor ? MAGE_ARMOR : 0, worn),
    touchAc,
    dexAc,
    baseAttack,
    ...abilities,
    ...meleeOf(working),
    ranged: sheet.bow === "none" ? undefined : attackWith(working, sheet.bow, 0, 0),
    fort: save("fort", abilities.con, "great-fortitude"),
    ref: save("ref", abilities.dex, "lightning-reflexes") + quickness,
    will: save("will", abilities.wis, "iron-will") + working.ironWill,
    healSkill: modifier(abilities.wis) + (characterClass.heals ? level + 3 : 0),
    ...ridingOf(working),
    feats: sheet.feats,
    specials,
    casting,
    leavesOut: [],
    ...(bloodline !== "none" && { bloodline, derivation, bloodAbilities }),
  };
  return joinTraits(joinTraits(block, race.traits ?? {}), { ...powers, ...(evasion && lightlyArmored && { evasion }) });
}

/** The first die is at its most, and each gives at least 1. Fixed hit points are the average, rounded down (p. 60). */
export function rollHitPoints({ hd, hp, con }: Block, hitDie: number, fixed: boolean, dice: Dice): number {
  let total = hp + Math.max(1, hitDie + modifier(con));
  for (let level = 2; level <= hd; level++) total += Math.max(1, (fixed ? hitDie >> 1 : dice.die(hitDie)) + modifier(con));
  return total;
}
