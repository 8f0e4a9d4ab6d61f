import { InputError, under } from "../../errors.ts";
import { hint, idWords, listed, NameIndex, suggestionFor } from "../../names.ts";
import type { Armor, Shield } from "../items/armor.ts";
import { USUAL_DOSES } from "../items/gear-preset.ts";
import { parseWeapon } from "../items/weapon-names.ts";
import { enchanted, type Weapon } from "../items/weapons.ts";
import { POWER_LEVERS } from "../levers/gear.ts";
import type { Overrides } from "../schema/overrides.ts";
import type { Rules } from "../schema/rulings.ts";
import { MINOR, SCHOOL_NICKNAMES, SCHOOLS } from "../terms/schools.ts";
import { BOOK_POWERS } from "./book/index.ts";
import { underRulings } from "./book/readings.ts";
import { asInForce, BUILT_IN } from "./built-in.ts";
import { checkOwner, grantPowers } from "./grants.ts";
import { hasUses, isBuiltIn, LIMITS, LIST_OF, misfitOf, POWER_LISTS, type Power, type PowerList } from "./power.ts";
import { Tables } from "./tables.ts";

// Everything that a scenario can name: the tables, and the book's and the user's spells, items and powers.

const MAX_SCHOOLS = 30;

export type Homebrew = Partial<Record<PowerList, readonly Power[]>> & { overrides?: Overrides; rules?: Partial<Rules> };

function changed(power: Power, { dn, count, within, ...limits }: NonNullable<Overrides["spells"]>[string]): Power {
  const builtIn = isBuiltIn(power) ? BUILT_IN[power.id] : undefined;
  if (builtIn !== undefined) throw new InputError(`${power.name} is changed elsewhere: ${builtIn.levers}`);
  const refuse = (key: string): never => {
    const keys = Object.entries(POWER_LEVERS).flatMap(([each, { read }]) => (read(power, []) === undefined ? [] : [each]));
    const instead = keys.length === 0 || !hasUses(power) ? "" : `change its ${listed(keys, "or")}, or `;
    throw new InputError(`${power.name} has no '${key}' to change; ${instead}write homebrew of the same name`, [key]);
  };
  const changes = Object.entries({ dn, count, within }).filter(([, value]) => value !== undefined);
  for (const [key] of changes) if (!power.actions.some((action) => key in action)) refuse(key);
  const actions = power.actions.map((action) => ({ ...action, ...Object.fromEntries(changes.filter(([key]) => key in action)) }));
  // A limit of another kind takes the place of those that it has.
  const others = LIMITS.some((key) => limits[key as keyof typeof limits] !== undefined && power[key] === undefined)
    ? Object.fromEntries(LIMITS.map((key) => [key, undefined]))
    : {};
  const misfit = misfitOf({ ...power, ...limits });
  if (misfit !== undefined) refuse(misfit);
  if (!hasUses(power)) throw new InputError(`${power.name} has no uses that an override can change; write homebrew of the same name`);
  return { ...power, ...others, ...limits, actions };
}

type Names = Record<PowerList, NameIndex<number>>;

function indexPower(byName: Names, { kind, id, name, aliases = [] }: Power, index: number): void {
  const names = byName[LIST_OF[kind]];
  for (const other of [name, ...aliases]) if (names.find(other) === undefined) names.set(other, index);
  names.set(id, index);
}

let bookNames: Names | undefined;

/** Made once, since it takes longer than the rest of a rulebook. */
function namesInTheBook(): Names {
  if (bookNames === undefined) {
    bookNames = { spells: new NameIndex(), items: new NameIndex(), powers: new NameIndex() };
    for (const [index, power] of BOOK_POWERS.entries()) indexPower(bookNames, power, index);
  }
  return { spells: bookNames.spells.copy(), items: bookNames.items.copy(), powers: bookNames.powers.copy() };
}

export class Rulebook extends Tables {
  /** The book's in its order, then homebrew, which takes the place of any of the same name. */
  readonly powers: Power[];
  /** Those of them that are neither spells nor items. */
  readonly innate: readonly Power[];
  readonly schools: readonly string[];
  readonly brewedDoses: number;
  private readonly byName = namesInTheBook();
  private readonly gear = new Map<Power, Weapon | Armor | Shield>();

  constructor(homebrew: Homebrew = {}) {
    super(homebrew.overrides, homebrew.rules?.maxPlusTwo === "flat");
    this.brewedDoses = homebrew.rules?.brewedDoses ?? USUAL_DOSES;
    this.powers = BOOK_POWERS.map((power) => asInForce(underRulings(power, homebrew.rules ?? {}), this));

    for (const key of POWER_LISTS) {
      for (const [place, power] of (homebrew[key] ?? []).entries()) {
        for (const [at, id] of (power.of ?? []).entries()) under([key, place, "of", at], () => checkOwner(id, this));
        const known = this.powers.findIndex(({ id, kind }) => id === power.id && kind === power.kind);
        const index = known < 0 ? this.powers.length : known;
        this.powers[index] = asInForce(power, this);
        indexPower(this.byName, power, index);
      }
      for (const [name, change] of Object.entries(homebrew.overrides?.[key] ?? {})) {
        under(["overrides", key, name], () => {
          const power = this.named(key, name);
          this.powers[this.powers.indexOf(power)] = changed(power, change);
        });
      }
    }
    grantPowers(this);
    this.innate = this.powers.filter(({ kind }) => kind === "power");
    this.schools = [...new Set([...SCHOOLS, ...this.powers.flatMap(({ school = MINOR }) => (school === MINOR ? [] : [school]))])];
    if (this.schools.length > MAX_SCHOOLS) throw new InputError(`there are more schools than the limit of ${MAX_SCHOOLS}`, ["spells"]);
  }

  find(key: PowerList, name: string): Power | undefined {
    return this.powers[this.byName[key].find(name) ?? -1];
  }

  named(key: PowerList, name: string): Power {
    const found = this.find(key, name);
    if (found !== undefined) return found;
    const known = this.powers.filter(({ kind }) => LIST_OF[kind] === key).map(suggestionFor);
    throw new InputError(`no ${key.slice(0, -1)} '${name}'; ${hint(name, known, `'havenlab ${key}' lists them all`)}`);
  }

  findSchool(name: string): string | undefined {
    return new NameIndex([...Object.entries(SCHOOL_NICKNAMES), ...[MINOR, ...this.schools].map((id) => [id, id] as const)]).find(name);
  }

  schoolNamed(name: string): string {
    const found = this.findSchool(name);
    if (found === undefined || found === MINOR) throw new InputError(`no school '${name}'; ${hint(name, this.schools)}`);
    return found;
  }

  schoolBit(school: string | undefined): number {
    const index = this.schools.indexOf(school ?? MINOR);
    return index < 0 ? 0 : 1 << index;
  }

  /** The same item always gives the same object. */
  private gearOf<Gear extends Weapon | Armor | Shield>(item: Power, make: () => Gear): Gear {
    if (!this.gear.has(item)) this.gear.set(item, make());
    return this.gear.get(item) as Gear;
  }

  private magicGearNames(slot: "weapon" | "armor" | "shield"): string[] {
    return this.powers.filter((power) => power[slot] !== undefined).map(suggestionFor);
  }

  /** Reads `long-sword`, `Longsword +1`, `silvered dagger` or a magic weapon's name. */
  weapon(written: string): Weapon {
    const item = this.find("items", written);
    const base = item?.weapon;
    if (item === undefined || base === undefined) return parseWeapon(written, this.weapons, this.magicGearNames("weapon"));
    return this.gearOf(item, () => enchanted(parseWeapon(base, this.weapons), item.id));
  }

  armorNamed(written: string): Armor {
    const item = this.find("items", written);
    if (item?.armor === undefined) return this.plain("armor", written, this.armor);
    const { like, ...changes } = item.armor;
    return this.gearOf(item, () => ({ ...this.armor[like], ...changes, id: item.id, magic: true }));
  }

  shieldNamed(written: string): Shield {
    const item = this.find("items", written);
    if (item?.shield === undefined) return this.plain("shield", written.replace(/[\s-]*shield$/i, ""), this.shields);
    const { like, ...changes } = item.shield;
    return this.gearOf(item, () => ({ ...this.shields[like], ...changes, id: item.id, magic: true }));
  }

  private plain<Gear>(slot: "armor" | "shield", name: string, rows: Readonly<Record<string, Gear>>): Gear {
    const found = new NameIndex(Object.entries(rows)).find(name);
    if (found === undefined)
      throw new InputError(`no ${slot} '${name}'; ${hint(name, [...Object.keys(rows).map(idWords), ...this.magicGearNames(slot)])}`);
    return found;
  }
}
