// Stat blocks into kinds, once for each scenario.
import { PLAIN } from "../../dice/pair.ts";
import { squash } from "../../names.ts";
import type { Monster } from "../bestiary/monster.ts";
import { edgesOf } from "../combat/edges.ts";
import type { Rules } from "../rulings.ts";
import type { HavenshieldScenario } from "../scenario.ts";
import { SCENE } from "../scene.ts";
import { HARM, IS, maskOf, SIZES } from "../tags.ts";
import { compileAmount } from "./compile-amounts.ts";
import { compileCondition } from "./compile-conditions.ts";
import { compileEffects, type Scope } from "./compile-effects.ts";
import { compileGuard, splitOdds } from "./compile-guards.ts";
import { compileAim } from "./compile-targets.ts";
import { Cause, type Condition, type FiringRule, Kind, ON } from "./compiled.ts";
import type { Ability, Rule } from "./vocabulary.ts";
import { abilitiesOf, flatten, replacesTheHit } from "./walk.ts";

/** 7 + the DEX that p. 62 asks the GM to estimate from size, from Tiny to Gargantuan. */
const AMBUSH_DN_BY_SIZE = [11, 10, 9, 8, 7, 6];

const POSTHUMOUS: readonly string[] = ["death", "attacked", "struck"];

function numberIn(table: Map<string, number>, key: string): number {
  if (!table.has(key)) table.set(key, table.size);
  return table.get(key) ?? 0;
}

export class Compiler {
  readonly rules: Rules;
  /** The foes' attacks and abilities, which results report on. */
  readonly causes: Cause[] = [];
  /** A bit for each trigger that anything in the scenario answers. */
  triggers = 0;
  /** Some stat block resists something. */
  anyResists = false;
  readonly character: Kind;
  readonly stoneborn: Kind;
  readonly surprised: Condition;
  readonly surprising: Condition;
  readonly shaken: Condition;
  readonly burntOut: Condition;

  private readonly scene: number;
  private readonly bestiary: readonly Monster[];
  private readonly names = new Map<string, number>();
  private readonly conditions = new Map<string, number>();
  private readonly kinds = { foe: new Map<Monster, Kind>(), friend: new Map<Monster, Kind>() };

  constructor(scenario: HavenshieldScenario, scene: number) {
    this.rules = scenario.rules;
    this.scene = scene;
    this.bestiary = scenario.bestiary;
    const cause = new Cause("The party", null);
    this.character = new Kind(null, -1, cause);
    this.stoneborn = new Kind(null, -1, cause);
    // pp. 10-11
    this.stoneborn.resists.push({ to: HARM.magic | HARM.spell, unless: HARM.weapon, takes: 0.5, cause });
    this.stoneborn.hardy = true;

    const scope: Scope = { compiler: this, kind: this.character, foe: false, cause, inCrit: false };
    this.surprised = compileCondition(scope, { condition: "surprised", status: ["idle"], disadvantage: "defense", until: ["round"] });
    this.surprising = compileCondition(scope, { condition: "striking by surprise", advantage: "attack", until: ["round"] });
    this.burntOut = compileCondition(scope, { condition: "burnt out", at: "round", each: [{ takeOut: "down" }] });
    this.shaken = compileCondition(scope, { condition: "shaken", disadvantage: "all" });
  }

  /** A number for the name of an attack, a condition or a species. */
  intern(name: string): number {
    return numberIn(this.names, squash(name));
  }

  identify(condition: object): number {
    return numberIn(this.conditions, JSON.stringify(condition));
  }

  summonedKind(id: unknown, foe: boolean): Kind {
    const block = this.bestiary.find((monster) => monster.id === id);
    if (block === undefined) throw new Error(`the scenario was not resolved: it summons ${JSON.stringify(id)}`);
    return this.kindOf(block, foe);
  }

  kindOf(block: Monster, foe: boolean): Kind {
    const kinds = foe ? this.kinds.foe : this.kinds.friend;
    const known = kinds.get(block);
    if (known !== undefined) return known;

    const kind = new Kind(block, this.intern(`species ${block.id}`), this.causeOf(block, null, foe));
    kinds.set(block, kind);
    this.copyStats(kind, block);
    const abilities = abilitiesOf(block).filter((ability) => ability.rules.length > 0);
    const scopeOf = (ability: Ability): Scope => ({
      compiler: this,
      kind,
      foe,
      cause: this.causeOf(block, ability, foe),
      inCrit: block.crit.includes(ability),
    });
    // Traits first, since rules may borrow the attacks that traits change.
    for (const ability of abilities) for (const rule of ability.rules) addTraits(scopeOf(ability), rule, this.scene);
    for (const ability of abilities) for (const rule of ability.rules) addFiringRule(scopeOf(ability), rule);
    if (this.rules.criticalFail === "double-damage") kind.critCause = this.causeOf(block, { name: "double damage", rules: [] }, foe);

    kind.hardy = kind.resists.length > 0 || kind.heads !== null;
    for (const attack of kind.attacks)
      attack.varies = this.rules.sizeEdges === "both" || kind.boosts.attk.length > 0 || kind.edgeTraits.length > 0 || attack.range > 0;
    this.anyResists ||= kind.resists.length > 0;
    this.triggers |= kind.triggers;
    return kind;
  }

  /** Foes of one name share their causes, so that a summoned Grim counts with the first. */
  private causeOf(block: Monster, ability: Ability | null, foe: boolean): Cause {
    const name = ability?.name ?? null;
    const known = this.causes.find((cause) => cause.owner === block.name && cause.ability === name);
    const cause = (foe ? known : undefined) ?? new Cause(block.name, name);
    if (foe && known === undefined) this.causes.push(cause);
    return cause;
  }

  private copyStats(kind: Kind, block: Monster): void {
    const { fly = 0, swim = 0, burrow = 0 } = block;
    kind.level = Math.floor(block.hd);
    kind.size = SIZES.indexOf(block.size);
    kind.tags = maskOf(IS, block.tags);
    kind.health = block.health;
    kind.rollHealth = block.healthRoll === undefined ? null : compileAmount(block.healthRoll);
    kind.defense = block.defense;
    kind.ap = block.ap;
    kind.perception = block.perception;
    kind.pinpointAbove = block.dex ?? kind.level;
    kind.escalationDamage = block.escalationDamage ?? this.rules.escalationDamage;
    kind.threat = block.damage.reduce((sum, damage) => sum + damage, 0) * block.attk;
    kind.airborne = fly > 0 && (block.move === 0 || (this.scene & SCENE["open-sky"]) !== 0);
    kind.speed = kind.airborne ? fly : swim > 0 && (block.move === 0 || this.scene & SCENE.underwater) ? swim : block.move;
    kind.reachesBack = kind.airborne || burrow > 0;
    kind.ambushDn = block.dex === undefined ? AMBUSH_DN_BY_SIZE[kind.size] : 7 + block.dex;
    kind.attacks = block.damage.map((damage, index) => {
      const name = block.attacks[index];
      return {
        name,
        nameId: this.intern(name),
        attk: block.attk,
        damage,
        times: 1,
        minimum: this.rules.minimumDamage,
        tags: HARM.weapon | HARM.melee,
        range: 0,
        area: 0,
        ignoresAp: false,
        routine: true,
        escalates: true,
        mayCrit: true,
        varies: false,
        edge: PLAIN,
        onHit: null,
        cause: kind.attackCause,
      };
    });
  }
}

function addTraits({ compiler, kind, cause }: Scope, rule: Rule, scene: number): void {
  if (rule.do !== undefined) return;
  const guard = rule.if === undefined ? null : compileGuard(compiler, rule.if);
  for (const stat of ["attk", "damage", "defense", "perception"] as const) {
    const atLeast = rule.raise?.[stat];
    const add = rule.add?.[stat];
    if (atLeast === undefined && add === undefined) continue;
    kind.boosts[stat].push({ ...splitOdds(compiler, rule.if), atLeast: atLeast ?? 0, add: add ?? 0, cause });
    // The highest first, so that a lower step need not be tested.
    kind.boosts[stat].sort((a, b) => b.atLeast - a.atLeast);
  }
  if (rule.advantage !== undefined || rule.disadvantage !== undefined) kind.edgeTraits.push({ guard, edges: edgesOf(rule), cause });

  // The rest are settled here, so they may depend on the scene alone.
  if (rule.if?.scene !== undefined && (scene & maskOf(SCENE, rule.if.scene)) === 0) return;
  const { resist, strikes, ambush } = rule;
  if (resist !== undefined)
    kind.resists.push({ to: maskOf(HARM, resist.to), unless: maskOf(HARM, resist.unless), takes: resist.takes, cause });
  if (rule.heads !== undefined) kind.heads = { health: rule.heads, cause };
  if (rule.teleports !== undefined || rule.burrows) kind.reachesBack = true;
  if (rule.teleports !== undefined || rule.leaps !== undefined || rule.burrows) kind.movementCause = cause;
  kind.stride = Math.max(kind.stride, rule.teleports ?? 0, rule.leaps ?? 0);
  if (ambush !== undefined) {
    kind.ambushDn = ambush.dn ?? kind.ambushDn;
    kind.hardToNotice = ambush.disadvantage ?? false;
    kind.ambushCause = cause;
  }
  if (strikes === undefined) return;
  for (const attack of kind.attacks) {
    if (rule.with !== undefined && attack.nameId !== compiler.intern(rule.with)) continue;
    attack.tags |= maskOf(HARM, strikes.type);
    attack.ignoresAp ||= strikes.ignoresAp ?? false;
    attack.minimum = Math.max(attack.minimum, strikes.minimum ?? 0);
    attack.area = strikes.area ?? attack.area;
    attack.range = strikes.range ?? attack.range;
    attack.cause = cause;
    if (attack.range > 0) attack.tags = (attack.tags & ~HARM.melee) | HARM.ranged;
    if (attack.tags & HARM.spell) attack.tags &= ~HARM.weapon;
    kind.polearm ||= strikes.first ?? false;
  }
}

function addFiringRule(scope: Scope, rule: Rule): void {
  const { compiler, kind, cause } = scope;
  if (rule.do === undefined) return;
  const triggers = rule.on ?? ["crit"];
  const acting = !triggers.some((trigger) => POSTHUMOUS.includes(trigger));
  const compiled: FiringRule = {
    cause,
    withAttack: rule.with === undefined ? -1 : compiler.intern(rule.with),
    guard: rule.if === undefined ? null : compileGuard(compiler, rule.if),
    aim: compileAim(compiler, rule),
    run: compileEffects({ ...scope, acting, inCrit: triggers.includes("crit") }, rule.do),
    uses: rule.uses ?? 0,
    shared: rule.shared === true && compiler.rules.groupSaves === "once",
    onlySummons:
      !compiler.rules.summonsSummon &&
      flatten(rule.do).every((effect) => ["summon", "after", "repeat", "oneOf"].some((key) => key in effect)),
    optional: rule.optional ?? false,
    instead: replacesTheHit(rule),
  };
  for (const trigger of triggers) {
    kind.rules[ON[trigger]].push(compiled);
    kind.triggers |= 1 << ON[trigger];
  }
}
