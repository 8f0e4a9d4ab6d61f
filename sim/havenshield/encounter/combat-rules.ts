// Battle Bonuses, stances and the Out of Action table as a scenario's overrides have them, worked out so that a roll only reads them.
import { type Edge, HIGH, LOW, PLAIN, type Roll, SUM, THROWS } from "../../dice/pair.ts";
import type { RuleValues } from "../levers/rules.ts";
import { type BattleBonus, OUT_OF_ACTION_RESULTS } from "../terms/choices.ts";
import { DEFENSE_ROLL, EDGE, type Edges, SPELL_ROLL, WEAPON_ROLL } from "../terms/edges.ts";
import { UNLIMITED } from "../terms/limits.ts";

/** The numbers that an Attack Roll may need, from 0 to 12. */
const NEEDS = 13;

/** p. 46 */
export class BattleBonusRules {
  /** By roll: 1 if a hit with it earns one. */
  readonly earns: Uint8Array;
  /** The middle one of those rolls. */
  readonly usualRoll: Roll;
  readonly choices: readonly BattleBonus[];
  readonly hasLethal: boolean;
  readonly hasBypass: boolean;
  readonly hasSecondAttack: boolean;
  /** 1 if there is no Lethal Attack. */
  readonly lethalTimes: number;
  readonly secondAttacks: number;
  readonly bypassAp: number;
  readonly armorDamage: number;
  readonly escalationSteps: number;
  /** By edge and number needed: the throws that hit and earn one. */
  private readonly ways = new Int32Array((SUM.length / THROWS) * NEEDS);

  constructor({ from, doubles, choices, lethalTimes, secondAttacks, bypassAp, armorDamage, escalationSteps }: RuleValues["battleBonus"]) {
    this.earns = Uint8Array.from(SUM, (sum, roll) => Number(sum >= from || (doubles && LOW[roll] === HIGH[roll])));
    const rolls = [...this.earns.keys()].filter((roll) => this.earns[roll] === 1);
    for (const roll of rolls) for (let needed = 0; needed <= SUM[roll]; needed++) this.ways[Math.floor(roll / THROWS) * NEEDS + needed]++;
    const plain = rolls.filter((roll) => roll < THROWS).sort((a, b) => SUM[a] - SUM[b]);
    this.usualRoll = plain[plain.length >> 1];
    this.choices = choices;
    this.hasLethal = choices.includes("lethal");
    this.hasBypass = choices.includes("bypass-armor");
    this.hasSecondAttack = choices.includes("second-attack");
    this.lethalTimes = this.hasLethal ? lethalTimes : 1;
    this.secondAttacks = secondAttacks;
    this.bypassAp = bypassAp === "all" ? UNLIMITED : bypassAp;
    this.armorDamage = armorDamage;
    this.escalationSteps = escalationSteps;
  }

  /** For an Attack Roll whose dice must show `needed`, which is at most 12. */
  chance(needed: number, edge: Edge): number {
    return this.ways[edge * NEEDS + Math.max(0, needed)] / THROWS;
  }
}

/** p. 47. With nothing given, it is the normal stance. */
export class StanceRules {
  readonly attack: Edge;
  readonly defense: Edge;
  readonly edges: Edges;
  readonly attackBonus: number;
  readonly defenseBonus: number;
  readonly damageBonus: number;

  constructor(given?: RuleValues["stances"]["defensive"]) {
    this.attack = given === undefined ? PLAIN : EDGE[given.attack];
    this.defense = given === undefined ? PLAIN : EDGE[given.defense];
    this.edges = (this.attack << WEAPON_ROLL) | (this.attack << SPELL_ROLL) | (this.defense << DEFENSE_ROLL);
    this.attackBonus = given?.attackBonus ?? 0;
    this.defenseBonus = given?.defenseBonus ?? 0;
    this.damageBonus = given?.damageBonus ?? 0;
  }
}

/** pp. 46-47 */
export class OutOfActionRules {
  /** For each roll from 1, the row of the book's table that it gives. */
  readonly rows: readonly number[];
  /** No Luck is needed from this total up. */
  readonly leastToLive: number;
  readonly bonus: number;
  readonly coupDeGrace: number;
  readonly health: number;
  readonly perLuckPoint: number;

  constructor({ outOfAction: { table, bonus, coupDeGrace, health }, luck }: RuleValues) {
    this.rows = table.map((result) => OUT_OF_ACTION_RESULTS.indexOf(result) + 1);
    const deaths = table.lastIndexOf("dead") + 1;
    this.leastToLive = deaths === 0 ? -UNLIMITED : deaths === table.length ? UNLIMITED : deaths + 1;
    this.bonus = bonus;
    this.coupDeGrace = coupDeGrace;
    this.health = health;
    this.perLuckPoint = luck.outOfAction;
  }

  rowAt(total: number): number {
    return this.rows[Math.max(1, Math.min(this.rows.length, total)) - 1];
  }
}
