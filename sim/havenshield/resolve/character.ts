import { attempt, InputError, under } from "../../errors.ts";
import { titleCase } from "../../names.ts";
import { DESCRIPTOR_LEVEL, mayTake } from "../characters/descriptors.ts";
import { type Rows, rowNamed } from "../characters/in-force.ts";
import { GEAR_PRESETS } from "../items/gear-preset.ts";
import { weaponName } from "../items/weapon-names.ts";
import { isBow, isOneHanded, type Weapon } from "../items/weapons.ts";
import { type Carried, carriedOf, type Power } from "../powers/power.ts";
import type { Rulebook } from "../powers/rulebook.ts";
import type { CharacterEntry, WrittenCharacter } from "../schema/characters.ts";
import { MAX_CARRIED, MAX_HEALTH } from "../terms/limits.ts";
import { MINOR } from "../terms/schools.ts";
import { resolvePriorities } from "./priorities.ts";

// A character's entry with every name looked up, and checked for what cannot go together.

type OriginKey = "class" | "descriptor" | "race" | "secondRace";

/** The ids of what an entry names under these keys. */
export function originIds(entry: Pick<WrittenCharacter, OriginKey>, book: Rulebook): Pick<WrittenCharacter, OriginKey> {
  const tables = { class: book.classes, descriptor: book.descriptors, race: book.races, secondRace: book.races };
  return Object.fromEntries(
    Object.entries<Rows<{ id: string }>>(tables).flatMap(([key, rows]) => {
      const name = entry[key as OriginKey];
      return name === undefined || (key === "descriptor" && name === "none") ? [] : [[key, under([key], () => rowNamed(rows, name).id)]];
    }),
  );
}

export function checkRaceAndClass(raceId: string | undefined, calling: string | undefined, book: Rulebook): void {
  if (book.isMage(calling) && raceId !== undefined && !book.races[raceId].mayBeMage) {
    throw new InputError(`a ${titleCase(raceId)} cannot be a ${titleCase(calling ?? "")} (p. 10); change the race or the class`, ["race"]);
  }
}

/** Reads `2 healing potions`, `wand of lightning (12 charges)` and `runestone of heal`. */
function parseItem(written: string, book: Rulebook): Carried {
  const [, before, name = "", charges, after] =
    /^(?:(\d+)\s*[x×]?\s+)?(.*?)(?:\s*\((\d+) charges?\))?(?:\s+[x×]\s*(\d+))?$/is.exec(written) ?? [];
  const count = before ?? after;
  const [, holder = "", spell] = /^(.*?) of (.*)$/i.exec(name) ?? [];
  const holds = book.find("items", name) === undefined && book.find("items", holder)?.holdsSpell;
  return {
    item: holds ? holder : name,
    ...(holds ? { spell } : {}),
    ...(count === undefined ? {} : { count: Number(count) }),
    ...(charges === undefined ? {} : { charges: Number(charges) }),
  };
}

function itemNamed(name: string, book: Rulebook): Power {
  if (book.find("items", name) === undefined) {
    const slots = { weapon: () => book.weapon(name), armor: () => book.armorNamed(name), shield: () => book.shieldNamed(name) };
    const slot = Object.entries(slots).find(([, read]) => attempt<object>(read) !== undefined)?.[0];
    if (slot !== undefined)
      throw new InputError(`'${name}' is ordinary gear; give it as '${slot}'${slot === "weapon" ? " or 'backup'" : ""}`);
  }
  return book.named("items", name);
}

function resolveItem(written: string | Carried, book: Rulebook): string | Carried {
  const { item: name, count = 1, charges, spell, level } = typeof written === "string" ? parseItem(written, book) : written;
  const item = itemNamed(name, book);
  if (count < 1 || count > MAX_CARRIED || (charges ?? 0) > MAX_CARRIED)
    throw new InputError(`a count or a number of charges may be at most ${MAX_CARRIED}, and a count at least 1`);
  if (charges !== undefined && item.charges === undefined) throw new InputError(`the ${item.name} has no charges`);
  if (item.holdsSpell && spell === undefined) throw new InputError(`say which spell the ${item.name} holds, as in '${item.name} of Heal'`);
  if (!item.holdsSpell && (spell ?? level) !== undefined)
    throw new InputError(`the ${item.name} holds no spell, so it takes no 'spell' or 'level'`);
  const more = { count: count > 1 ? count : undefined, charges, spell: spell && book.named("spells", spell).id, level };
  const given = Object.entries(more).filter(([, value]) => value !== undefined);
  return given.length === 0 ? item.id : { item: item.id, ...Object.fromEntries(given) };
}

/** A backup with the same reach is hardly ever drawn, so the better of the two belongs in the hand. */
function replacesWeapon(magic: Weapon, { weapon = "unarmed", twoWeapons }: CharacterEntry, book: Rulebook): boolean {
  const held = book.weapon(weapon);
  return !twoWeapons && held.item === "" && held.plus <= magic.plus && isBow(held) === isBow(magic);
}

/** A magic weapon, armour or shield among the items goes where it is worn. */
function wearItems(entry: CharacterEntry, book: Rulebook): void {
  entry.items = entry.items?.filter((carried, index) => {
    const item = book.named("items", carriedOf(carried).item);
    const slots =
      item.weapon !== undefined
        ? (["weapon", "backup"] as const)
        : item.armor !== undefined
          ? (["armor"] as const)
          : item.shield !== undefined
            ? (["shield"] as const)
            : [];
    const free = slots.find((slot) => entry[slot] === undefined || entry[slot] === item.id);
    if (slots.length > 0 && free === undefined)
      throw new InputError(`there is no room for the ${item.name}; give it as '${slots[0]}', in place of the one there`, ["items", index]);
    const takesTheHand = free === "backup" && entry.backup === undefined && replacesWeapon(book.weapon(item.id), entry, book);
    if (takesTheHand) [entry.weapon, entry.backup] = [item.id, entry.weapon === "unarmed" ? "none" : entry.weapon];
    else if (free !== undefined) entry[free] = item.id;
    return free === undefined;
  });
}

function resolveGear(entry: CharacterEntry, book: Rulebook): void {
  for (const key of ["weapon", "backup"] as const) {
    const name = entry[key];
    if (name === undefined) continue;
    const canonical = under([key], () => weaponName(book.weapon(name)));
    entry[key] = key === "backup" && canonical === "unarmed" ? "none" : canonical;
  }
  const { armor, shield, items } = entry;
  if (armor !== undefined) entry.armor = under(["armor"], () => book.armorNamed(armor).id);
  if (shield !== undefined) entry.shield = under(["shield"], () => book.shieldNamed(shield).id);
  if (items === undefined) return;
  entry.items = items.map((item, index) => under(["items", index], () => resolveItem(item, book)));
  wearItems(entry, book);
}

function checkTwoWeapons({ class: calling, weapon, backup, shield = "none" }: CharacterEntry, book: Rulebook): void {
  const fitsOneHand = (name: string | undefined): boolean => name === undefined || (name !== "none" && isOneHanded(book.weapon(name)));
  const fault =
    calling === undefined || book.isMage(calling)
      ? "is for a Warrior or a Rogue (p. 47)"
      : !fitsOneHand(weapon) || !fitsOneHand(backup) || (weapon !== undefined && backup === undefined)
        ? "needs a one-handed 'weapon' and a one-handed 'backup' (p. 47)"
        : shield === "none"
          ? undefined
          : "leaves no hand for a shield; remove one of them";
  if (fault !== undefined) throw new InputError(fault, ["twoWeapons"]);
}

export function resolveSpellsKnown<Entry extends Pick<WrittenCharacter, "schools" | "minorSpells">>(entry: Entry, book: Rulebook): Entry {
  const { schools, minorSpells } = entry;
  const minorId = (name: string): string => {
    const spell = book.named("spells", name);
    if (spell.school !== MINOR)
      throw new InputError(`${spell.name} is a Major Spell, which comes with its school; add ${spell.school} to 'schools'`);
    return spell.id;
  };
  return {
    ...entry,
    ...(schools === undefined
      ? {}
      : { schools: [...new Set(schools.map((name, index) => under(["schools", index], () => book.schoolNamed(name))))] }),
    ...(minorSpells === undefined
      ? {}
      : { minorSpells: [...new Set(minorSpells.map((name, index) => under(["minorSpells", index], () => minorId(name))))] }),
  };
}

function resolveDescriptor(entry: CharacterEntry, book: Rulebook): void {
  const { descriptor = "none", level } = entry;
  if (descriptor === "none") return;
  const owner = book.descriptors[descriptor].class;
  if (entry.class !== undefined && !mayTake(book.classes[entry.class], book.descriptors[descriptor]))
    throw new InputError(`${descriptor} is a descriptor of the ${owner}; set class: ${owner}`, ["descriptor"]);
  if (level < DESCRIPTOR_LEVEL)
    throw new InputError(`a descriptor class comes at level ${DESCRIPTOR_LEVEL} (p. 27), and this character is level ${level}`, [
      "descriptor",
    ]);
  entry.class ??= owner;
}

/** `gear` is the scenario's preset. */
export function resolveCharacter(written: WrittenCharacter, book: Rulebook, gear: CharacterEntry["gear"]): CharacterEntry {
  const { race: raceId, health = MAX_HEALTH, currentHealth = 1, primary = [], favoredSchool, powers, priorities } = written;
  const { priorities: _, ...plain } = resolveSpellsKnown(written, book);
  const entry: CharacterEntry = {
    ...plain,
    ...originIds(written, book),
    count: written.count ?? 1,
    level: written.level ?? 1,
    luck: written.luck ?? book.values.luck.points,
  };
  if (entry.sheetLevel === entry.level) delete entry.sheetLevel;
  if ((entry.sheetLevel ?? 1) > entry.level)
    throw new InputError(`is below the 'sheetLevel' of ${entry.sheetLevel}, and a sheet cannot shrink`, ["level"]);
  resolveDescriptor(entry, book);
  checkRaceAndClass(entry.race, entry.class, book);
  if (written.secondRace !== undefined && raceId === undefined) throw new InputError("needs 'race' too, for the main race", ["secondRace"]);
  if (currentHealth > health) throw new InputError(`is above the maximum 'health' of ${health}`, ["currentHealth"]);
  if (new Set(primary).size < primary.length) throw new InputError("names an attribute twice", ["primary"]);
  const casting = (["schools", "minorSpells", "element", "favoredSchool", "bloodMagic"] as const).find((key) => written[key] !== undefined);
  if (casting !== undefined && !book.casts(entry))
    throw new InputError("is for a Mage or a Bard; set class: mage, or descriptor: bard", [casting]);

  resolveGear(entry, book);
  if (entry.twoWeapons) checkTwoWeapons(entry, book);
  if (gear !== undefined && gear !== GEAR_PRESETS[0]) entry.gear ??= gear;
  if (favoredSchool !== undefined) entry.favoredSchool = under(["favoredSchool"], () => book.schoolNamed(favoredSchool));
  if (powers !== undefined) entry.powers = powers.map((name, index) => under(["powers", index], () => book.named("powers", name).id));
  if (priorities !== undefined) entry.priorities = under(["priorities"], () => resolvePriorities(priorities, book));
  return entry;
}
