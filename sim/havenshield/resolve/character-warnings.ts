import { keyWords, listed, titleCase } from "../../names.ts";
import { blueprintOf } from "../characters/blueprint.ts";
import { DESCRIPTOR_LEVEL, hasSchoolsFor } from "../characters/descriptors.ts";
import { THIRD_PRIMARY_LEVEL } from "../characters/generate.ts";
import { characterLabel } from "../characters/labels.ts";
import { BARD_SCHOOL_LEVEL, hasGearFor } from "../characters/vocation.ts";
import { ARMOR } from "../items/armor.ts";
import { allowsShield, isBow, needsBothArms } from "../items/weapons.ts";
import type { Power } from "../powers/power.ts";
import type { Rulebook } from "../powers/rulebook.ts";
import type { HavenshieldScenario } from "../scenario.ts";
import type { CharacterEntry, WrittenCharacter } from "../schema/characters.ts";
import { ATTRIBUTES } from "../terms/attributes.ts";
import { citingByName } from "../terms/citations.ts";
import { UNLIMITED } from "../terms/limits.ts";
import { FAVORED, schoolsAt } from "../terms/schools.ts";
import { priorityWarnings } from "./priority-warnings.ts";
import { itemsIn, reachOf } from "./reach.ts";

// What a character's entry leaves to chance, and what in it will not work as its writer may think.

const SHEET_KEYS = ["class", "level", "race", "health", "weapon", "armor", "shield"] as const;

export function madeUp(written: WrittenCharacter, entry: CharacterEntry, book: Rulebook): string[] {
  if (written.name === undefined) return [];
  const scores = ATTRIBUTES.filter((attribute) => written.attributes?.[attribute] === undefined);
  const lacks = (key: keyof WrittenCharacter): boolean => (key === "level" ? written : entry)[key] === undefined;
  const casts = book.casts(entry);
  const missing = [
    ...SHEET_KEYS.filter(lacks).map((key) => (key === "level" ? "level (1)" : key)),
    ...(scores.length === 0 ? [] : [scores.length === ATTRIBUTES.length ? "attributes" : `attributes (${scores.join(", ")})`]),
    ...((written.primary?.length ?? 0) < 2 ? ["primary"] : []),
    ...(entry.level >= DESCRIPTOR_LEVEL && lacks("descriptor") ? ["descriptor"] : []),
    ...(casts ? (["schools", "minorSpells"] as const).filter(lacks).map(keyWords) : []),
    ...(entry.schools?.includes("elemental") && lacks("element") ? ["element"] : []),
  ];
  return missing.length === 0 ? [] : [`Made up for ${written.name}: ${listed(missing)}. Give them to fix the sheet.`];
}

function gearWarnings(entry: CharacterEntry, book: Rulebook): string[] {
  const who = characterLabel(entry);
  const armor = book.armorNamed(entry.armor ?? "none");
  const shield = book.shieldNamed(entry.shield ?? "none");
  const shieldless = entry.weapon !== undefined && !allowsShield(book.weapon(entry.weapon));
  const calling = entry.class === undefined ? undefined : book.classes[entry.class];
  const reach = reachOf(entry, book);
  const trained = Math.max(
    ...reach.flatMap(({ rules }) => rules.map(({ trains }) => ARMOR[trains?.armor ?? "none"].weight)),
    calling?.heaviestArmor ?? UNLIMITED,
  );
  const untrained = armor.weight > trained || (calling !== undefined && !shieldless && shield.weight > calling.heaviestShield);
  const named = (power: Power): boolean =>
    power.kind === "item" || entry.powers?.includes(power.id) === true || power.of?.includes(entry.descriptor ?? "") === true;
  return [
    shieldless && shield.weight > 0 ? `${who}'s shield adds nothing while the ${entry.weapon} is in hand (pp. 33-34).` : "",
    shield.weight > 0 && entry.weapon !== undefined && !shieldless && needsBothArms(book.weapon(entry.weapon))
      ? `${who} keeps the shield's bonus while shooting, since the book forbids that only with two-handed weapons (pp. 33-34).`
      : "",
    untrained ? `${who} is not trained in that armour or shield, and has Disadvantage on every roll (p. 32).` : "",
    calling?.like === "mage" && armor.weight > trained ? `${who} can cast no Major Spell in that armour (p. 51).` : "",
    ...itemsIn(entry, book).map((item) =>
      reach.includes(item) ? "" : `${who}'s ${item.name} has its powers only for a ${listed((item.of ?? []).map(titleCase), "or")}.`,
    ),
    ...reach.map((power) =>
      named(power) && (power.status === "partial" || power.status === "not-simulated")
        ? `${who}'s ${power.name} is ${power.status === "partial" ? "only partly" : "not"} simulated. ${citingByName(power.note ?? "")}`.trim()
        : "",
    ),
  ];
}

function descriptorWarnings(entry: CharacterEntry, book: Rulebook): string[] {
  const { descriptor: id = "none", attributes = {}, schools, level } = entry;
  const who = characterLabel(entry);
  const most = book.isMage(entry.class) ? schoolsAt(level) : 1;
  const surplus =
    (schools?.length ?? 0) > most ? `${who} has ${schools?.length} schools, where level ${level} allows ${most} (p. 49).` : "";
  if (id === "none") return [surplus];
  const descriptor = book.descriptors[id];
  const unmet = [
    ...ATTRIBUTES.flatMap((name, index) =>
      (attributes[name] ?? UNLIMITED) < descriptor.requires[index] ? [`${name.toUpperCase()} ${descriptor.requires[index]}`] : [],
    ),
    ...(schools === undefined ||
    hasSchoolsFor(
      descriptor,
      schools.reduce((mask, school) => mask | book.schoolBit(school), 0),
    )
      ? []
      : ["schools"]),
    ...(hasGearFor(blueprintOf(entry, book, false), descriptor) ? [] : ["gear"]),
  ];
  return [
    surplus,
    unmet.length === 0
      ? ""
      : `${who} lacks the ${listed(unmet)} that a ${titleCase(id)} requires${descriptor.page === undefined ? "" : ` (p. ${descriptor.page})`}, and is played as one all the same.`,
  ];
}

/** Keys that are taken, but do less than their writer may think. */
function idleKeyWarnings(entry: CharacterEntry, book: Rulebook): string[] {
  const { currentHealth, health, weapon, backup = "none", favoredSchool, schools = [], descriptor, level } = entry;
  const who = characterLabel(entry);
  const spare = book.weapon(backup);
  const isSpareIdle = spare.item !== "" && !entry.twoWeapons && isBow(spare) === isBow(book.weapon(weapon ?? "unarmed"));
  const favors = (): boolean =>
    reachOf(entry, book).some(({ rules }) =>
      rules.some(({ empowers, savesWell }) => [...(empowers?.schools ?? []), ...(savesWell ?? [])].includes(FAVORED)),
    );
  return [
    currentHealth !== undefined && health === undefined
      ? `${who}'s maximum health is rolled for each fight. Where that is under ${currentHealth}, the character starts unhurt; give its Full health ('health' in a file) to fix it.`
      : "",
    isSpareIdle
      ? `${who}'s ${titleCase(spare.item)} is drawn only if the weapon in hand is lost or resisted; give it as 'weapon' to fight with it.`
      : "",
    favoredSchool !== undefined && schools.length > 0 && !favors()
      ? `${who} gains nothing from a favoured school, which is an Arcanist's (p. 22).`
      : "",
    book.isBard(descriptor) && level < BARD_SCHOOL_LEVEL && schools.length > 0
      ? `${who} has no school of magic until level ${BARD_SCHOOL_LEVEL}, so casts no Major Spell.`
      : "",
    entry.backpack !== undefined && entry.carrying === undefined ? `${who}'s 'backpack' changes nothing without 'carrying' (p. 32).` : "",
  ];
}

/** `rank` places a character and leaves its gear alone. */
export function rankWarnings({ party, allies }: HavenshieldScenario, book: Rulebook): string[] {
  const anyInFront = [...party, ...allies].some(({ rank }) => rank !== "back");
  return party.flatMap((entry) => {
    const isHandToHand = anyInFront && entry.rank === "back" && !book.isMage(entry.class) && entry.weapon === undefined;
    return isHandToHand ? [`${characterLabel(entry)} fights hand to hand from the back rank; for an archer, give weapon: long-bow.`] : [];
  });
}

export function characterWarnings(entry: CharacterEntry, book: Rulebook): string[] {
  // A sheet that grows past that level gains its third.
  const { level, sheetLevel = level } = entry;
  const short = sheetLevel >= THIRD_PRIMARY_LEVEL && entry.primary?.length === 2;
  return [
    ...gearWarnings(entry, book),
    ...priorityWarnings(entry, book),
    short ? `${characterLabel(entry)} has two Primary Attributes, where level ${sheetLevel} allows three (p. 25).` : "",
    ...descriptorWarnings(entry, book),
    ...idleKeyWarnings(entry, book),
  ].filter((warning) => warning !== "");
}
