// What can come of each turn of a duel. These are the rules of pp. 44-46 as chances, written apart from the engine that they check.
import { HIGH, LOW, opposite, PLAIN, type Roll, SUM } from "../../dice/pair.ts";
import { edgeFromSize, edgeFromTarget } from "../rules/attack-roll.ts";
import { killsOutright } from "../rules/battle-bonus.ts";
import { STA } from "../terms/attributes.ts";
import { type BattleBonus, LUCK } from "../terms/choices.ts";
import { DEFENSE_ROLL, edgeOn, PHYSICAL_TEST, WEAPON_ROLL } from "../terms/edges.ts";
import { FATAL } from "../terms/ladder.ts";
import { afterRound, type Chances, type Clock, escalated, gathered, rollsWith } from "./chances.ts";
import type { Terms } from "./terms.ts";

/** All that matters of a duel but the foe's health, which changes nothing until it runs out. */
export interface State extends Clock {
  health: number;
  foeAp: number;
  luck: number;
  surges: number;
  /** The character goes first. */
  leads: boolean;
  /** It has seized the Initiative for the next round. */
  seized: boolean;
}

export interface Outcome {
  state: State;
  chance: number;
  /** To the foe. */
  damage?: number;
  /** After the damage. */
  escalates?: boolean;
}

const FATAL_ESCALATION = 6;
const D6 = [1, 2, 3, 4, 5, 6];

function sumsOfD6(count: number): Chances<number> {
  if (count === 0) return [[0, 1]];
  return gathered(sumsOfD6(count - 1).flatMap(([sum, chance]) => D6.map((die): [number, number] => [sum + die, chance / D6.length])));
}

function chanceOf(rolls: Chances<Roll>, passes: (sum: number) => boolean): number {
  return rolls.reduce((total, [roll, chance]) => total + (passes(SUM[roll]) ? chance : 0), 0);
}

export class Turns {
  private readonly leadChance: number;
  private readonly attackRolls: Chances<Roll>;
  private readonly bonusRolls: Chances<Roll>;
  private readonly defense: { miss: number; hit: number; crit: number };
  private readonly plainBlows = new Map<string, Chances<number>>();

  constructor(private readonly terms: Terms) {
    const { fight, who, hero, strike, foe } = terms;
    this.leadChance = chanceOf(
      rollsWith(hero.gear.weapon.initiative | edgeOn(who.current.edges, PHYSICAL_TEST)),
      (sum) => sum + who.level >= foe.initiative,
    );
    this.attackRolls = rollsWith(strike.edge | edgeFromTarget(fight, who, foe, strike.tags));
    this.bonusRolls = this.attackRolls.filter(([roll]) => this.earnsBonus(roll));

    const bySize = fight.rules.sizeOnDefense ? opposite(edgeFromSize(foe, who)) : PLAIN;
    const rolls = rollsWith(edgeOn(who.current.edges, DEFENSE_ROLL) | opposite(edgeOn(foe.current.edges, WEAPON_ROLL)) | bySize);
    const needed = fight.encounter.scenario.foes[0].attk + foe.current.attkBonus - who.current.defense;
    this.defense = {
      miss: chanceOf(rolls, (sum) => sum > 2 && sum >= needed),
      hit: chanceOf(rolls, (sum) => (sum > 2 ? sum < needed : sum >= needed)),
      crit: chanceOf(rolls, (sum) => sum === 2 && sum < needed),
    };
  }

  private damage(step: number, roll: Roll, times: number, ap: number): number {
    const { fight, strike, foe } = this.terms;
    const climb = strike.climbs ? step * fight.rules.escalation.partySteps : 0;
    const rung = Math.min(
      strike.step + (strike.pinpointDex > foe.kind.pinpointAbove ? strike.pinpointRungs : 0) + climb,
      fight.rules.topStep,
    );
    const dice = fight.rules.ladder.value(rung, roll);
    return dice === FATAL ? FATAL : Math.max(fight.rules.minimumDamage, dice * times + strike.damageBonus - ap);
  }

  private hits(roll: Roll): boolean {
    return SUM[roll] + this.terms.strike.bonus >= this.terms.foe.current.defense;
  }

  private earnsBonus(roll: Roll): boolean {
    const { from, doubles, choices } = this.terms.fight.rules.book.values.battleBonus;
    return choices.length > 0 && this.hits(roll) && (SUM[roll] >= from || (doubles && LOW[roll] === HIGH[roll]));
  }

  /** The damage of an Attack Roll, leaving out the rolls that would earn a Battle Bonus. */
  private blows({ step, foeAp }: State, earnsBonus: boolean): Chances<number> {
    const key = `${step} ${foeAp} ${earnsBonus}`;
    const known =
      this.plainBlows.get(key) ??
      gathered(
        this.attackRolls
          .filter(([roll]) => !(earnsBonus && this.earnsBonus(roll)))
          .map(([roll, chance]) => [this.hits(roll) ? this.damage(step, roll, 1, foeAp) : 0, chance]),
      );
    this.plainBlows.set(key, known);
    return known;
  }

  private damageWith(bonus: BattleBonus | null, { step, foeAp }: State, roll: Roll): number {
    const { lethalTimes, bypassAp } = this.terms.fight.rules.battleBonus;
    return this.damage(step, roll, bonus === "lethal" ? lethalTimes : 1, bonus === "bypass-armor" ? Math.max(0, foeAp - bypassAp) : foeAp);
  }

  /** `best` also takes a second attack when the first has killed, which in a duel ends it. */
  private bonusFor(state: State, roll: Roll): BattleBonus {
    const { fight, who, foe } = this.terms;
    const { choices, lethalTimes } = fight.rules.battleBonus;
    const planned = choices.find((each) => each === fight.policy.plan.party.battleBonus);
    if (planned !== undefined) return planned;
    if (killsOutright(fight, who, foe)) return "lethal";
    const bypasses = this.damageWith("bypass-armor", state, roll) > this.damageWith("lethal", state, roll);
    const wishes: (BattleBonus | false)[] = [bypasses && "bypass-armor", lethalTimes > 1 && "lethal", "second-attack", "lethal"];
    return wishes.find((each): each is BattleBonus => each !== false && choices.includes(each)) ?? choices[0];
  }

  private withBonus(state: State, roll: Roll, chance: number): Outcome[] {
    const { fight, who, foe } = this.terms;
    const bonus = this.bonusFor(state, roll);
    const outright = bonus === "lethal" && killsOutright(fight, who, foe);
    const damage = outright ? FATAL : this.damageWith(bonus, state, roll);
    if (bonus === "second-attack")
      return this.blows(state, false).map(([more, second]) => ({ state, chance: chance * second, damage: damage + more }));
    if (bonus === "escalate" && fight.rules.escalates)
      return [{ state: { ...state, ...escalated(state, fight.rules.escalation) }, chance, damage, escalates: true }];
    const step = Math.max(0, state.step - Number(bonus === "deescalate"));
    const foeAp = Math.max(0, state.foeAp - (bonus === "damage-armor" ? fight.rules.battleBonus.armorDamage : 0));
    return [{ state: { ...state, step, foeAp, seized: bonus === "initiative-seize" }, chance, damage }];
  }

  initiative(state: State): Outcome[] {
    const lead = state.seized ? 1 : this.leadChance;
    return [true, false].map((leads) => ({ state: { ...state, leads, seized: false }, chance: leads ? lead : 1 - lead }));
  }

  endRound(state: State, round: number): Outcome[] {
    const { rules } = this.terms.fight;
    const escalationRules = rules.escalation;
    const clocks = afterRound(state, round, rules.written.escalation, escalationRules);
    return clocks.map(([{ step, count, escalates }, chance]) => ({ state: { ...state, step, count }, chance, escalates }));
  }

  wantsSurge({ surges, health }: State): boolean {
    const { fight, who } = this.terms;
    return surges > 0 && health <= fight.policy.plan.healAt * who.maxHealth;
  }

  /** p. 17 */
  surge(state: State): Outcome[] {
    const { fight, who } = this.terms;
    const { dice, bonus, perLevel } = fight.rules.healthSurge;
    const added = who.attribute(STA) + bonus + perLevel * who.level;
    const healed = (sum: number): number => Math.min(who.maxHealth, state.health + Math.max(0, sum + added));
    return sumsOfD6(dice).map(([sum, chance]) => ({ state: { ...state, surges: state.surges - 1, health: healed(sum) }, chance }));
  }

  attack(state: State): Outcome[] {
    const plain = this.blows(state, true).map(([damage, chance]) => ({ state, chance, damage }));
    return [...plain, ...this.bonusRolls.flatMap(([roll, chance]) => this.withBonus(state, roll, chance))];
  }

  /** The foe's attack of this place in its routine. A Luck Point rerolls a Crit that bites, or a hit that would drop the character. */
  defend(state: State, index: number): Outcome[] {
    const { fight, who, foe, doublesOnCrit } = this.terms;
    const { damage, attk } = fight.encounter.scenario.foes[0];
    const { rules } = fight;
    const escalates = index === 0 || !rules.onlyFirstAttackEscalates;
    const full = damage[index] + foe.current.damageBonus + (escalates ? state.step * foe.kind.escalationDamage : 0);
    const fatal = rules.foesStrikeFatally && state.step >= FATAL_ESCALATION;
    const dealt = (times: number): number =>
      damage[index] === 0 ? 0 : fatal ? FATAL : Math.max(rules.minimumDamage, full * times - who.current.ap);
    const { miss, hit, crit } = this.defense;
    const rolled = (from: State, share: number): Outcome[] => [
      { state: from, chance: share * miss },
      { state: { ...from, health: Math.max(0, from.health - dealt(1)) }, chance: share * hit },
      { state: { ...from, health: Math.max(0, from.health - dealt(doublesOnCrit ? 2 : 1)) }, chance: share * crit },
    ];
    const first = rolled(state, 1);
    if (state.luck === 0 || (fight.policy.luckUses & rules.luckUses & LUCK.reroll) === 0) return first;
    const deadly = attk + foe.current.attkBonus - who.current.defense <= 12 && dealt(1) >= state.health;
    const rerolled = [false, deadly, deadly || doublesOnCrit];
    return first.flatMap((outcome, result) => (rerolled[result] ? rolled({ ...state, luck: state.luck - 1 }, outcome.chance) : [outcome]));
  }
}
