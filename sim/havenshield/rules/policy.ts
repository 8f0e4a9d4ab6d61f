// Every choice that the rules leave to someone. A rule checks what is allowed, asks here, and carries out the answer.
// A policy reads the fight and changes none of it, but for each combatant's `memory`. It may roll a chooser's dice to pick at random.
import { bitsOf } from "../../bits.ts";
import type { Roll } from "../../dice/pair.ts";
import type { Attack } from "../encounter/abilities.ts";
import type { Option } from "../encounter/option.ts";
import type { Outlook } from "../estimates/outlook.ts";
import type { Weapon } from "../items/weapons.ts";
import type { Affliction } from "../state/affliction.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Hero } from "../state/hero.ts";
import type { TargetList } from "../state/scratch.ts";
import type { Side } from "../state/side.ts";
import type { Strike } from "../state/strike.ts";
import type { Plan } from "../tactics/plan.ts";
import type { BattleBonus } from "../terms/choices.ts";
import type { StanceNumber } from "../terms/edges.ts";

/** What may be spent on a roll that has gone wrong, or might. The rules use the first that the character has. */
export const REMEDY = bitsOf(["cancelByPower", "rerollByPower", "rerollByLuck", "advantageByLuck"]);

type Ask<Answer, Details extends unknown[] = []> = (fight: Fight, who: Combatant, ...details: Details) => Answer;

/** What is settled before the fight, so that the rules need not ask each time. */
export interface StandingOrders {
  readonly partyStance: StanceNumber;
  readonly foeStance: StanceNumber;
  /** Bits of `LUCK`. The rules ask about no other use. */
  readonly luckUses: number;
  /** It has something to decide as a round begins: a stance, or a retreat. */
  readonly decidesEachRound: boolean;
  /** A foe's turn may go on running away, or on a coup de grace. */
  readonly foesMayHoldOff: boolean;
  /** It reads each combatant's `pickedBy`. */
  readonly countsAttackers: boolean;
  readonly avertsGaze: boolean;
  /** Knocking out in place of killing, p. 48. */
  readonly partySubdues: boolean;
  readonly foesSubdue: boolean;
  readonly carriesTheFallen: boolean;
  readonly foesPursue: boolean;
}

export interface Policy extends StandingOrders {
  /** The policy's own: its settings, and its estimate of how the fight stands, which the worth of effects reads. */
  readonly plan: Plan;
  readonly outlook: Outlook;
  /** Someone who has powers has come into the fight. */
  join: Ask<void>;
  /** What its abilities or spells add to its damage in a round, if the policy knew that before the fight. */
  knownMenaceOf: Ask<number | undefined>;

  // As a round begins.
  retreats(fight: Fight): boolean;
  /** Whether the side declares stances anew. If so, each member is first put in the normal one, and then asked in order. */
  changesStance(fight: Fight, side: Side): boolean;
  chooseStance: Ask<"normal" | "full-attack" | "defensive">;

  // On a turn.
  usesHealthSurge: Ask<boolean>;
  /** An option that `mayUse` allows, with those whom `mayAimAt` allows put in `targets`. Asked again after each, with the number taken. */
  chooseQuickOption: Ask<Option | null, [targets: TargetList, taken: number]>;
  /** Likewise. Null is the ordinary attack. */
  chooseFullOption: Ask<Option | null, [targets: TargetList]>;
  /** In place of the ordinary attack, for one who stands over the bones of a creature that will rise. */
  destroysBones: Ask<boolean, [dead: Combatant]>;
  /** Magic Blast, rather than a weapon. */
  choosesBlast: Ask<boolean, [hero: Hero]>;
  /** Asked before a target is chosen, with null, and again against one that resists something. */
  drawsOtherWeapon: Ask<boolean, [hero: Hero, other: Weapon, target: Combatant | null]>;
  /** A condition that `mayRescue` allows, to spend the Full Action on. */
  chooseRescue: Ask<Affliction | null>;
  /** Who looks for a trap or disarms it, by a test of this attribute. Null if nobody can. */
  handiestAt(fight: Fight, attribute: number): Combatant | null;
  /** A hazard's release, which takes a test of this attribute. */
  worksOnRelease: Ask<boolean, [attribute: number]>;
  spendsTurnEscaping(affliction: Affliction): boolean;
  tearsFree(affliction: Affliction): boolean;
  /** An attack that the book leaves to the GM. */
  usesOptionalRule: Ask<boolean>;
  flees: Ask<boolean>;
  dealsCoupDeGrace: Ask<boolean>;

  // Whom.
  /** Whether the side goes for those whose fall helps most, and not for the weakest. */
  picksByThreat(fight: Fight, side: Side): boolean;
  /** One of the first `count` candidates, which are as listed. */
  pickTarget: Ask<Combatant, [candidates: readonly Combatant[], count: number]>;
  /** For an attack with these types and this range, where candidates may resist it or be far off. It may shorten the list. */
  pickTargetOfAttack: Ask<Combatant, [candidates: TargetList, tags: number, range: number]>;

  // In answer to a roll.
  chooseBattleBonus: Ask<BattleBonus, [strike: Strike, target: Combatant, roll: Roll]>;
  /** Whether it would spend this power on a reaction that is wanted. */
  spendsOnReaction: Ask<boolean, [option: Option, friend: Combatant]>;
  /** These three return bits of `REMEDY`. */
  remediesForMiss: Ask<number, [strike: Strike, target: Combatant]>;
  remediesForHit: Ask<number, [attacker: Combatant, attack: Attack, canDefend: boolean, isCrit: boolean]>;
  remediesForSave(takesOut: boolean, canPass: boolean, canFail: boolean): number;
  buysAdvantageOnDefense: Ask<boolean, [attacker: Combatant, attack: Attack]>;
  buysBestDamage(target: Combatant, rolled: number, best: number): boolean;
  buysSurvival(hero: Hero, pointsNeeded: number): boolean;
  /** Whether to spend one more point on a roll that would leave it maimed or injured. */
  buysRecovery(fight: Fight, hero: Hero): boolean;
  /** Whether to spend a Luck Point on a friend who is down. */
  buysRevival(fight: Fight, who: Combatant): boolean;

  // After a fight.
  chooseCare: Ask<Option | null, [options: readonly Option[], targets: TargetList]>;
  usesFreeHealing: Ask<boolean, [option: Option]>;
}
