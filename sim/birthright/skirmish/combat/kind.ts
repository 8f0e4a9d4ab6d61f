// A stat block compiled for play: no strings, and every gap filled.

import { bitsWhere, lowestBit, maskOf } from "../../../bits.ts";
import { Amount } from "../amount.ts";
import {
  type Affliction,
  type Attack,
  type Block,
  type ByDanger,
  CONDITIONS,
  DANGER,
  DANGERS,
  modifier,
  SAVE,
  SIZES,
  SORT,
  SORTS,
  type Special,
  sizeModifier,
} from "../block.ts";
import { withBlood } from "../blood/abilities.ts";
import { PLAYED_FEATS } from "../characters/feats.ts";
import { spellsOf } from "../magic/spells.ts";
import type { SkirmishScenario } from "../scenario.ts";

export const NO_SAVE = -1;
/** Longer than any fight. */
export const FOR_GOOD = 10_000;

/** What one of a group's attacks or powers has done in this fight. */
export class Cause {
  readonly index: number;
  uses = 0;
  damage = 0;
  drops = 0;
  deaths = 0;

  constructor(index: number) {
    this.index = index;
  }

  clear(): void {
    this.uses = this.damage = this.drops = this.deaths = 0;
  }
}

const amountOf = (text: string | undefined): Amount | null => (text === undefined ? null : new Amount(text));

export class Outcome {
  readonly condition: Affliction;
  /** Its place among `CONDITIONS`, or -1 for a fate. */
  readonly timer: number;
  readonly rounds: Amount;
  readonly maxHd: number;

  constructor(condition: Affliction, rounds = `${FOR_GOOD}`, maxHd = FOR_GOOD) {
    this.condition = condition;
    this.timer = (CONDITIONS as readonly string[]).indexOf(condition);
    this.rounds = new Amount(rounds);
    this.maxHd = maxHd;
  }
}

export class Power {
  readonly special: Special;
  readonly cause: Cause;
  /** The level of spell slot that it takes, or 0. */
  readonly slot: number;
  /** Where its uses and its recharge are kept. */
  readonly pool: number;
  readonly tags: number;
  readonly range: number;
  readonly save: number;
  readonly secondSave: number;
  readonly dc: number;
  readonly targets: Amount;
  readonly hitDice: Amount | null;
  readonly recharge: Amount | null;
  readonly damage: Amount | null;
  /** On a save, the victim takes this share of `damage`, and `savedDamage`. */
  readonly savedShare: number;
  readonly savedDamage: Amount | null;
  readonly points: Amount | null;
  readonly later: Amount | null;
  readonly heal: Amount | null;
  /** The first outcome that fits the victim's Hit Dice applies. */
  readonly outcomes: readonly Outcome[];

  constructor(special: Special, cause: Cause, slot: number, pool: number) {
    const { save, secondSave, onSave, condition, lesser = [] } = special;
    this.special = special;
    this.cause = cause;
    this.slot = slot;
    this.pool = pool;
    this.tags = maskOf(DANGER, special.tags);
    this.range = special.range ?? 0;
    this.save = save === undefined ? NO_SAVE : SAVE[save];
    this.secondSave = secondSave === undefined ? NO_SAVE : SAVE[secondSave];
    this.dc = special.dc ?? 0;
    this.targets = new Amount(special.targets ?? "1");
    this.hitDice = amountOf(special.hitDice);
    this.recharge = amountOf(special.recharge);
    this.damage = amountOf(special.damage);
    this.savedShare = onSave === "half" ? 0.5 : onSave === "full" ? 1 : 0;
    this.savedDamage = this.savedShare > 0 ? null : amountOf(onSave);
    this.points = amountOf(special.points);
    this.later = amountOf(special.later);
    this.heal = amountOf(special.heal);
    this.outcomes = [
      ...lesser.map((each) => new Outcome(each.condition, each.rounds, each.maxHd)),
      ...(condition === undefined ? [] : [new Outcome(condition, special.rounds)]),
    ];
  }

  outcomeFor(hd: number): Outcome | null {
    for (const outcome of this.outcomes) if (hd <= outcome.maxHd) return outcome;
    return null;
  }
}

export class Weapon {
  readonly name: string;
  readonly bonuses: readonly number[];
  readonly damage: Amount;
  readonly threat: number;
  readonly multiplier: number;
  readonly plus: number;
  readonly strength: number;
  readonly range: number;
  readonly closeDamage: number;
  readonly byDex: boolean;
  /** A crossbow shoots once a round, whatever the feats. */
  readonly isSlow: boolean;
  readonly blunt: boolean;
  readonly natural: boolean;
  readonly bloodsilver: boolean;
  /** What a hit with it can set off. */
  readonly riders: readonly Power[];

  constructor(attack: Attack, powers: readonly Power[], ownPlus: number) {
    this.name = attack.name;
    this.bonuses = attack.bonus;
    this.damage = new Amount(attack.damage);
    this.threat = attack.threat ?? 20;
    this.multiplier = attack.multiplier ?? 2;
    this.natural = attack.natural ?? false;
    // A creature's natural weapons get through the kind of damage reduction that it has itself.
    this.plus = attack.plus ?? (this.natural ? ownPlus : 0);
    this.range = attack.range ?? 0;
    this.closeDamage = attack.closeDamage ?? 0;
    this.strength = attack.strength ?? 1;
    this.byDex = this.range > 0 || (attack.finesse ?? false);
    this.isSlow = attack.name.includes("crossbow");
    this.blunt = attack.blunt ?? false;
    this.bloodsilver = attack.bloodsilver ?? false;
    this.riders = powers.filter(
      ({ special }) => ["hit", "critical", "sneak-attack"].includes(special.when) && (special.with ?? attack.name) === attack.name,
    );
  }
}

/** A number for each of some dangers or sorts, looked up by a mask of them. */
export class ByMask {
  private readonly mask: number;
  private readonly values: readonly number[];

  constructor(all: readonly string[], values: Readonly<Record<string, number | undefined>> = {}) {
    this.mask = bitsWhere(all, (word) => word in values);
    this.values = all.map((word) => values[word] ?? 0);
  }

  most(mask: number): number {
    let most = 0;
    for (let left = mask & this.mask; left !== 0; left &= left - 1) most = Math.max(most, this.values[lowestBit(left)]);
    return most;
  }

  sum(mask: number): number {
    let sum = 0;
    for (let left = mask & this.mask; left !== 0; left &= left - 1) sum += this.values[lowestBit(left)];
    return sum;
  }
}

const byDanger = (values: ByDanger | undefined): ByMask => new ByMask(DANGERS, values);

export type Scene = Pick<SkirmishScenario, "light" | "inWater">;

export class Kind {
  readonly block: Block;
  readonly cause: Cause;
  readonly hd: number;
  readonly str: number;
  readonly dex: number;
  readonly con: number;
  readonly ac: number;
  readonly touchAc: number;
  readonly dexAc: number;
  readonly saves: readonly number[];
  readonly initiative: number;
  readonly speed: number;
  readonly reach: number;
  readonly baseAttack: number;
  readonly sizeModifier: number;
  readonly twoWeapons: number;
  /** How many can fight it hand to hand. */
  readonly room: number;
  readonly feats: number;
  readonly sorts: number;
  readonly wary: number;
  readonly immune: number;
  readonly vulnerable: number;
  readonly sr: ByMask;
  readonly saveBonus: ByMask;
  readonly resists: ByMask;
  readonly favored: ByMask;
  readonly dr: number;
  readonly drPlus: number;
  readonly shrugs: number;
  readonly halvesBlunt: boolean;
  readonly regeneration: number;
  readonly sneakAttack: number;
  readonly keepsDex: boolean;
  readonly rage: number;
  readonly smite: number;
  readonly bloodline: number;
  readonly wrath: boolean;
  readonly shadowForm: boolean;
  readonly hasAura: boolean;
  readonly melee: readonly Weapon[];
  readonly ranged: Weapon | null;
  readonly rearAttack: Weapon | null;
  readonly powers: readonly Power[];
  readonly actions: readonly Power[];
  readonly cures: readonly Power[];
  readonly gazes: readonly Power[];
  readonly presences: readonly Power[];
  /** Spell slots from level 1, and then the uses of each pool. */
  readonly stock: readonly number[];
  /** The mean damage of a full attack that all hits. */
  readonly menace: number;

  constructor(plain: Block, causeNamed: (name?: string) => Cause, { inWater }: Scene) {
    const block = withBlood(plain);
    const { specials, casting } = block;
    this.block = block;
    this.cause = causeNamed();
    this.hd = block.hd;
    this.str = block.str;
    this.dex = block.dex;
    this.con = block.con;
    this.ac = block.ac;
    this.touchAc = block.touchAc;
    this.dexAc = block.dexAc;
    this.saves = [block.fort, block.ref, block.will];
    this.initiative = block.initiative;
    this.speed = block.speed;
    this.reach = block.reach;
    this.baseAttack = block.baseAttack;
    this.sizeModifier = sizeModifier(block.size);
    this.twoWeapons = block.twoWeapons ?? 0;
    this.room = 8 + 4 * Math.max(0, SIZES.indexOf(block.size) - SIZES.indexOf("medium"));
    this.feats = bitsWhere(PLAYED_FEATS, (feat) => block.feats.includes(feat) && !(feat === "spring-attack" && block.heavyArmor));
    this.sorts = maskOf(SORT, block.tags);
    this.wary = maskOf(SORT, block.wary);
    this.immune = maskOf(DANGER, block.immune);
    this.vulnerable = maskOf(DANGER, block.vulnerable);
    this.sr = byDanger(block.sr);
    this.saveBonus = byDanger(block.saveBonus);
    this.resists = byDanger(block.resists);
    this.favored = new ByMask(SORTS, block.favored);
    this.dr = block.dr?.amount ?? 0;
    this.drPlus = block.dr?.plus ?? FOR_GOOD;
    this.shrugs = block.shrugs ?? 0;
    this.halvesBlunt = block.halvesBlunt ?? false;
    this.regeneration = block.regeneratesOnlyInWater && !inWater ? 0 : (block.regeneration ?? 0);
    this.sneakAttack = block.sneakAttack ?? 0;
    this.keepsDex = block.uncannyDodge !== undefined;
    this.rage = block.rage ?? 0;
    this.smite = block.smite ?? 0;
    this.bloodline = block.bloodline ?? 0;
    this.wrath = block.wrath ?? false;
    this.shadowForm = block.shadowForm ?? false;
    this.hasAura = Boolean(block.heartens || block.heartensAll || block.wardsEvil);

    const slots = casting?.slots ?? [];
    const poolOf = ({ name, shares = name }: Special): number => slots.length + specials.findIndex((other) => other.name === shares);
    const powers = [
      ...specials.map((special) => new Power(special, causeNamed(special.name), 0, poolOf(special))),
      ...(casting === undefined ? [] : spellsOf(casting)).map(({ special, slot }) => new Power(special, causeNamed(special.name), slot, 0)),
    ];
    const when = (...triggers: Special["when"][]): Power[] => powers.filter(({ special }) => triggers.includes(special.when));
    this.powers = powers;
    this.actions = when("action", "full-round", "gaze").filter(({ heal }) => heal === null);
    this.cures = powers.filter(({ heal }) => heal !== null);
    this.gazes = when("gaze");
    this.presences = when("presence");
    this.stock = [...slots, ...specials.map(({ uses = FOR_GOOD }) => uses)];

    const weaponOf = (attack: Attack): Weapon => new Weapon(attack, powers, block.dr?.plus ?? 0);
    this.melee = block.melee.map(weaponOf);
    this.ranged = block.ranged === undefined ? null : weaponOf({ strength: 0, ...block.ranged });
    this.rearAttack = block.rearAttack === undefined ? null : weaponOf(block.rearAttack);
    this.menace = this.melee.reduce((sum, { bonuses, damage }) => sum + bonuses.length * damage.mean, 0);
  }

  get isEvil(): boolean {
    return (this.sorts & SORT.evil) !== 0;
  }

  get casterLevel(): number {
    return this.block.casting?.level ?? this.hd;
  }

  get healSkill(): number {
    return this.block.healSkill ?? modifier(this.block.wis);
  }
}
