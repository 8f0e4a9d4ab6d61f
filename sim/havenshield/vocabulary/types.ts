// The words in which every ability is written, the book's and users' alike. docs/homebrew.md is the manual for them.
import type { MonsterEntry } from "../bestiary/monster.ts";
import type { ArmorId } from "../items/armor.ts";
import type { WeaponFamily } from "../items/weapons.ts";
import type { Rules } from "../schema/rulings.ts";
import type { AbilityStatus, Ending, Rolls, Stat, Status, Target, Trigger } from "../terms/ability-words.ts";
import type { Attribute } from "../terms/attributes.ts";
import type { SceneTag } from "../terms/scene.ts";
import type { MagicElement } from "../terms/schools.ts";
import type { CreatureTag, HarmTag, Size } from "../terms/tags.ts";
import type { Effect } from "./effects.ts";

/** A whole number, or dice arithmetic such as `1d6+4` or `3*victim.sta`. */
export type Amount = number | string;

export interface Range {
  min?: number;
  max?: number;
  above?: number;
  below?: number;
}

/** A test of one creature. Every key must hold; a list asks for any one of its words. */
export interface Check {
  is?: CreatureTag[];
  isNot?: CreatureTag[];
  has?: string[];
  lacks?: string[];
  /** `has` and `lacks` count only the conditions that the owner gave. */
  own?: boolean;
  sizeAtMost?: Size;
  level?: Range;
  /** How far its level or HD is below the owner's HD. */
  levelsBelow?: Range;
  ap?: Range;
  dex?: Range;
  /** As a share of its maximum. */
  health?: Range;
  maxHealth?: Range;
  /** Yards from the owner. */
  within?: number;
  holding?: boolean;
  flying?: boolean;
  /** Its health, in points. */
  left?: Range;
  /** How many sizes larger than the owner it is. */
  larger?: Range;
  /** A character's class or descriptor class. */
  calling?: string[];
  /** A stat block has an attack or an ability of this type. */
  deals?: HarmTag[];
  /** It is the owner itself. */
  owner?: boolean;
}

/** Every key must hold. */
export interface Guard {
  scene?: SceneTag[];
  round?: Range;
  /** Its side's numbers over the other's. */
  odds?: Range;
  /** The fight has escalated since the owner's last turn. */
  escalated?: boolean;
  /** It has no enemy that it could strike in melee this turn. */
  outOfReach?: boolean;
  /** The other side came with one of these, standing or not. */
  facing?: CreatureTag[];
  self?: Check;
  victim?: Check;
  anyEnemy?: Check;
  /** The attack is one of these, and none of `blowIsNot`. */
  blowIs?: HarmTag[];
  blowIsNot?: HarmTag[];
  /** Health that the attack took. */
  dealt?: Range;
  /** Hits on this victim this turn, by attacks of this one's name. */
  hits?: Range;
  firstAttack?: boolean;
  /** The character's bow, in hand or stowed, deals one of these. */
  bowIs?: HarmTag[];
  /** How many stand on the other side. */
  enemies?: Range;
  /** The character would take a Lethal Attack, and it would kill the victim outright. */
  lethal?: boolean;
  /** Holds on a d6 roll of this or less. */
  chance?: number;
  /** It is the first of its kind on its side, so a group does this only once. */
  foremost?: boolean;
  /** The reading of the Forest Fey's charm that is in force. */
  feyCharm?: Rules["feyCharm"];
  any?: Guard[];
  not?: Guard;
}

/** The DN for each attribute that may be used. The victim takes the better chance. */
export type Save = { [Key in Attribute]?: Amount } & { spell?: boolean; trap?: boolean; disadvantage?: boolean };
export type Modifiers = { [Key in Stat]?: Amount };

export interface Escape {
  save?: Save;
  action?: "free" | "fast" | "full";
  /** When a free try comes, if not at the start of the bearer's turn. */
  at?: "turn-end" | "round" | "escalation" | "damaged";
}

/** A web, a stomach or a tongue that can be attacked. Without a Defense of its own, it has its source's Defense and AP. */
export interface Bond {
  health?: number;
  /** In place of health: the Full Actions that it takes, with no roll. */
  turns?: number;
  defense?: number;
  by?: "self" | "allies";
  disadvantage?: boolean;
  hurtsSource?: boolean;
  /** Breaking it only earns the bearer an escape roll with Advantage. */
  loosens?: boolean;
}

/** What holding a victim means for the holder. */
export interface Holder {
  busy?: boolean;
  /** Busy, and out of everyone's reach. */
  inside?: boolean;
  /** It makes only the attack of this name. */
  keeps?: string;
  sharesDamage?: boolean;
  missesHitVictim?: boolean;
}

export interface ConditionEffect {
  condition: string;
  type?: HarmTag[];
  status?: Status[];
  advantage?: Rolls;
  disadvantage?: Rolls;
  modify?: Modifiers;
  each?: Effect[];
  /** When `each` happens, if not on the bearer's turn. */
  at?: "source-turn" | "round";
  rounds?: Amount;
  /** When `rounds` run out. */
  finally?: Effect[];
  /** If it is still there when the fight ends, even on the fallen. */
  atEnd?: Effect[];
  until?: Ending[];
  escape?: Escape;
  cut?: Bond;
  /** Damage that the bearer may take, as a Fast Action, to end it. */
  tearFree?: number;
  /** The DN at which a Mage ends it for everyone. */
  dispel?: number;
  holder?: Holder;
  resist?: Resistance;
  /** The DN at which Cure ends it. */
  cureDn?: number;
  /** When the bearer misses an Attack Roll. */
  missed?: Effect[];
  stacks?: boolean;
  /** Each source gives one of its own. */
  perSource?: boolean;
}

export interface Aim {
  target?: Target;
  /** Yards from the owner; for `others`, `another` and `area`, from the victim. */
  within?: Amount;
  where?: Check;
}

export interface Resistance {
  to: HarmTag[];
  unless?: HarmTag[];
  /** 0 is immunity, 0.5 half damage, 2 double. */
  takes: number;
}

export interface Boosts {
  attk?: number;
  damage?: number;
  defense?: number;
  perception?: number;
}

/** Spells that it can cast. A character's are limited by the power that grants them, and a stat block's by Usage Points. */
export interface Casts {
  spells?: string[];
  schools?: string[];
  /** The Minor Spells, or the schools, on the character's sheet. */
  known?: "minor" | "schools";
  level?: Amount;
  /** The roll adds MAG; Major Spells risk Usage Points. */
  addsMag?: boolean;
  usage?: boolean;
  /** It needs no roll; it cannot fail critically. */
  sure?: boolean;
  safe?: boolean;
  /** Charges for each casting. */
  cost?: number;
  element?: MagicElement;
  /** A stat block's magical attack, and its damage or healing, where it is not 7 + HD and the table's mean. */
  attack?: number;
  single?: number;
  area?: number;
}

/** What is always so, or so while the rule's `if` holds. */
export interface Traits {
  /** Raises a stat to at least this. */
  raise?: Boosts;
  add?: Boosts;
  /** On enemies' rolls against it. */
  advantage?: "attack" | "defense" | "combat" | "spell";
  disadvantage?: "attack" | "defense" | "combat" | "spell";
  resist?: Resistance;
  /** What its routine's attacks are like. With `first`, it acts first in round 1, as a polearm does. */
  strikes?: { type?: HarmTag[]; ignoresAp?: boolean; minimum?: number; area?: number; range?: number; first?: boolean };
  /** Health comes in heads of this much, and no attack takes more than one. */
  heads?: number;
  teleports?: number;
  leaps?: number;
  burrows?: boolean;
  /** The PER test to notice it sneaking up. */
  ambush?: { dn?: number; disadvantage?: boolean };
  /** Chase Rolls to escape it have Disadvantage. */
  tracks?: boolean;
  casts?: Casts;
  /** Spells of these schools, or of the `favored` one, are cast better. */
  empowers?: { schools: string[]; levels?: number; sure?: boolean; free?: boolean; anyRange?: boolean };
  /** Advantage on saves against these types; `favored` is against the favoured school. */
  savesWell?: (HarmTag | "favored")[];
  // The rest are for characters.
  modify?: Modifiers;
  trains?: { armor?: ArmorId; weapons?: WeaponFamily[] };
  reloadsFree?: boolean;
  companion?: string | MonsterEntry;
}

export interface Rule extends Aim, Traits {
  on?: Trigger[];
  /** Only for the routine's attacks of this name. */
  with?: string;
  if?: Guard;
  do?: Effect[];
  uses?: number;
  /** One of each kind acts for the whole group. */
  shared?: boolean;
  /** The book leaves it to the GM whether to use it; the foes' `alternatives` tactic decides. */
  optional?: boolean;
  /** A Crit that replaces the normal hit. One with a `hit` effect always does. */
  instead?: boolean;
}

export interface Ability {
  name: string;
  /** Simulated, unless given. */
  status?: AbilityStatus;
  /** What is left out, what it does outside a fight, or how the book was read. */
  note?: string;
  rules: Rule[];
}
