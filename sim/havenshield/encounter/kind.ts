import type { Monster } from "../bestiary/monster.ts";
import type { Compiler } from "../compile/compiler.ts";
import { TRIGGERS } from "../terms/ability-words.ts";
import { ON_HIT_OR_CRIT } from "../terms/moments.ts";
import { HARM } from "../terms/tags.ts";
import type { Attack, Boost, Cause, CompiledModifier, EdgeTrait, FiringRule, Resist, Step } from "./abilities.ts";
import type { Option, Stock } from "./option.ts";

export interface Passive {
  guard: Step<boolean> | null;
  modifiers: CompiledModifier[];
  reloadsFree: boolean;
}

export interface Empowerment {
  guard: Step<boolean> | null;
  schools: number;
  favored: boolean;
  levels: number;
  /** Made of the bits below. */
  how: number;
}

export const SURE = 1;
export const FREE = 2;
export const ANY_RANGE = 4;

const LISTS = [
  "edgeTraits",
  "resists",
  "passives",
  "empowers",
  "wields",
  "options",
  "fullOptions",
  "quickOptions",
  "reactingOptions",
  "mendingOptions",
  "stocks",
  "luckStocks",
] as const;

type Lists = Readonly<Record<string, readonly unknown[]>> | readonly (readonly unknown[])[];

function copyOf(group: Lists, into: object): object {
  return Object.assign(into, Object.fromEntries(Object.entries(group).map(([key, list]) => [key, [...list]])));
}

/** Puts back each of the old lists that has not grown, and returns the old group if none has. */
function sharedWith(old: Lists, group: Lists): Lists {
  const grown = new Map(Object.entries(group).map(([key, list]) => [key, list.length]));
  const same = Object.entries(old).filter(([key, list]) => list.length === grown.get(key));
  return same.length === grown.size ? old : Object.assign(group, Object.fromEntries(same));
}

/** A stat block, or a character's powers and items, compiled. */
export class Kind {
  readonly compiler: Compiler;
  readonly block: Monster | null;
  /** Its place among the characters' kinds. */
  number = 0;
  /** Equal for creatures with the same id. */
  readonly species: number;
  readonly foe: boolean;
  readonly attackCause: Cause;
  /** What a Crit is put down to when the rules make it plain double damage. */
  critCause: Cause;

  level = 0;
  size = 0;
  tags = 0;
  /** The types that all of its harm has. */
  nature = 0;
  /** The types that any of its harm has. */
  deals = 0;
  scores: readonly number[] = [];
  health = 0;
  rollHealth: Step<number> | null = null;
  defense = 0;
  magDefense = 0;
  ap = 0;
  perception = 0;
  initiative = 0;
  /** An NPC, unlike a monster, is not at home in the dark. */
  needsLight = false;
  pinpointAbove = 0;
  escalationDamage = 0;
  /** Its damage in a round, weighed by its Attk. */
  threat = 0;
  /** It has an ability or a spell that strikes several enemies, so that more of them only give it more to hit. */
  strikesMany = false;
  /** It has an ability that needs no blow and turns an enemy against its own side. */
  enslaves = false;
  speed = 0;
  stride = 0;
  airborne = false;
  reachesBack = false;
  /** The ability by which it leaps, burrows or teleports. */
  movementCause: Cause | null = null;
  ambushCause: Cause | null = null;
  trackingCause: Cause | null = null;
  polearm = false;
  ambushDn = 0;
  hardToNotice = false;
  attacks: Attack[] = [];

  /** A bit for each trigger that has rules. */
  triggers = 0;
  readonly rules: FiringRule[][] = TRIGGERS.map(() => []);
  readonly boosts: Record<"attk" | "damage" | "defense" | "perception", Boost[]> = { attk: [], damage: [], defense: [], perception: [] };
  readonly edgeTraits: EdgeTrait[] = [];
  readonly resists: Resist[] = [];
  heads: { health: number; cause: Cause } | null = null;
  /** It has resistances or heads. */
  modifiesIncomingDamage = false;

  readonly passives: Passive[] = [];
  readonly empowers: Empowerment[] = [];
  savesWell = 0;
  savesAgainstFavored = false;
  trainedArmor = 0;
  trainedWeapons = 0;
  /** The magic weapons that are magic in its hands. */
  readonly wields: string[] = [];
  companion: { kind: Kind; cause: Cause } | null = null;

  /** Everything that it can choose to use. The next two lists part them into Full Actions and quicker ones. */
  readonly options: Option[] = [];
  readonly fullOptions: Option[] = [];
  readonly quickOptions: Option[] = [];
  /** The options that answer a roll. */
  readonly reactingOptions: Option[] = [];

  /** Those that heal, cure or raise. */
  readonly mendingOptions: Option[] = [];
  reactions = 0;
  readonly stocks: Stock[] = [];
  readonly luckStocks: number[] = [];
  hasUsage = false;
  refillsEachRound = false;
  /** It has options or stocks. */
  hasPowers = false;
  /** None of its abilities has a say in its turn, or in an attack on it. */
  hasPlainTurn = true;
  isPlainTarget = true;
  /** The level at which a stat block casts. */
  casterLevel = 1;

  constructor(compiler: Compiler, block: Monster | null, species: number, attackCause: Cause, foe: boolean) {
    this.compiler = compiler;
    this.block = block;
    this.species = species;
    this.foe = foe;
    this.attackCause = attackCause;
    this.critCause = attackCause;
  }

  /** Works out its flags, once everything is added. */
  finish(): void {
    const { attacks, boosts, edgeTraits } = this;
    this.modifiesIncomingDamage = this.resists.length > 0 || this.heads !== null;
    this.hasPowers = this.options.length + (this.block === null ? this.stocks.length : 0) > 0;
    this.isPlainTarget = !this.modifiesIncomingDamage && edgeTraits.length + boosts.defense.length === 0;
    const isPlainRoutine =
      attacks.length === 1 && attacks[0].simple && attacks[0].area + attacks[0].range + (attacks[0].tags & HARM.fire) === 0;
    this.hasPlainTurn =
      this.options.length + edgeTraits.length === 0 && (this.block === null ? (this.triggers & ON_HIT_OR_CRIT) === 0 : isPlainRoutine);
  }

  /** This with more added. They share all that they can, so that the hundreds of kinds in a generated party fit in the CPU's cache. */
  extended(add: (kind: Kind) => void): Kind {
    const listsOf = (kind: Kind): Lists => Object.fromEntries(LISTS.map((key) => [key, kind[key]]));
    const kind = Object.assign(new Kind(this.compiler, this.block, this.species, this.attackCause, this.foe), this);
    Object.assign(kind, copyOf(listsOf(this), {}), { rules: copyOf(this.rules, []), boosts: copyOf(this.boosts, {}) });
    add(kind);
    return Object.assign(kind, sharedWith(listsOf(this), listsOf(kind)), {
      rules: sharedWith(this.rules, kind.rules),
      boosts: sharedWith(this.boosts, kind.boosts),
    });
  }
}
