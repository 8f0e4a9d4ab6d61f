// Turns what the rules report into events. A fight without a recorder skips all of this.

import { lowestBit } from "../../bits.ts";
import type { Roll } from "../../dice/pair.ts";
import { edgeOf, facesOf, HIGH, LOW, SUM } from "../../dice/pair.ts";
import { entryOf } from "../characters/roster.ts";
import type { Attack, Cause } from "../encounter/abilities.ts";
import type { OutOfActionRules } from "../encounter/combat-rules.ts";
import type { Option } from "../encounter/option.ts";
import { weaponName } from "../items/weapon-names.ts";
import type { Weapon } from "../items/weapons.ts";
import { OUT_OF_ACTION } from "../levers/combat.ts";
import type { Ruin } from "../rules/ruin.ts";
import { Affliction } from "../state/affliction.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Strike } from "../state/strike.ts";
import { type LastingHarm, STATS } from "../terms/ability-words.ts";
import { ATTRIBUTES } from "../terms/attributes.ts";
import { type BattleBonus, LUCK_USES, REACTION } from "../terms/choices.ts";
import { FATAL } from "../terms/ladder.ts";
import type { SceneTag } from "../terms/scene.ts";
import { CANNOT_ACT, STANDING, STATUS } from "../terms/statuses.ts";
import type { Fate, FightEvent, Flight, Journey, Rolled, TestPurpose, Working } from "./events.ts";

const FATES: readonly Fate[] = ["down", "dead", "removed", "fled"];

export class Recorder {
  readonly events: FightEvent[] = [];
  private hushed = false;
  /** Reported just before the wound or the cut that it explains. */
  private working: Working | undefined;
  private roundsBefore = 0;

  private add(event: FightEvent): void {
    if (!this.hushed) this.events.push(event);
  }

  hush(hushed: boolean): void {
    this.hushed = hushed;
  }

  private takeWorking(): { working?: Working } {
    const { working } = this;
    this.working = undefined;
    return working === undefined ? {} : { working };
  }

  begin(fight: Fight): void {
    for (const who of fight.everyone.slice(0, fight.present)) if (who.state === STANDING) this.add(introduction(fight, who));
  }

  arrival(fight: Fight, who: Combatant): void {
    const event = introduction(fight, who);
    if (event.type === "creature") this.add({ ...event, arrives: true });
  }

  initiative(who: Combatant, roll: Roll): void {
    this.add({ type: "initiative", who: who.name, ...rolled(roll, who.level) });
  }

  order(fight: Fight): void {
    this.add({
      type: "order",
      order: fight.order.members.slice(0, fight.order.count).flatMap(({ name, state }) => (state === STANDING ? [name] : [])),
    });
  }

  round({ tableRound, encounter, escalation }: Fight): void {
    this.roundsBefore = encounter.roundsBefore;
    this.add({ type: "round", round: tableRound, escalation: escalation.step });
  }

  attackRoll(who: Combatant, strike: Strike, target: Combatant | Affliction, roll: Roll, against: number, hit: boolean): void {
    const name = target instanceof Affliction ? `what has ${target.bearer.name} ${target.condition.name}` : target.name;
    this.add({
      type: "attack",
      who: who.name,
      target: name,
      with:
        strike.weapon === null
          ? strike.name
          : `${strike.aimedWith === null ? "" : `${weaponName(strike.aimedWith)}, then `}${weaponName(strike.weapon)}`,
      against,
      hit,
      ...rolled(roll, strike.bonus),
    });
  }

  statBlockRoll(who: Combatant, attack: Attack, target: Combatant, roll: Roll, bonus: number, against: number, hit: boolean): void {
    this.add({ type: "attack", who: who.name, target: target.name, with: attack.name, against, hit, ...rolled(roll, bonus) });
  }

  defenseRoll(attacker: Combatant, attack: Attack, who: Combatant, roll: Roll, bonus: number, against: number, result: number): void {
    this.add({
      type: "defense",
      who: who.name,
      attacker: attacker.name,
      with: attack.name,
      against,
      result: (["miss", "hit", "crit"] as const)[result],
      ...rolled(roll, bonus),
    });
  }

  test(who: Combatant, purpose: TestPurpose, attribute: number, roll: Roll, bonus: number, dn: number, passed: boolean): void {
    this.add({ type: "test", who: who.name, purpose, attribute: ATTRIBUTES[attribute], dn, passed, ...rolled(roll, bonus) });
  }

  battleBonus(who: Combatant, bonus: BattleBonus, roll: Roll): void {
    this.add({ type: "battle-bonus", who: who.name, bonus, ...(SUM[roll] < 12 && { kept: [LOW[roll], HIGH[roll]] }) });
  }

  ladder(fight: Fight, who: Combatant, strike: Strike, step: number, roll: Roll, times: number, ap: number): void {
    const fatal = step < 0 || fight.rules.ladder.value(step, roll) === FATAL;
    const dice = fatal ? 0 : fight.rules.ladder.value(step, roll);
    this.rung(
      fatal ? "fatal blow" : fight.rules.ladder.names[step],
      dice,
      times,
      strike.damageBonus,
      (who.current.status & STATUS.weakened) !== 0,
      ap,
    );
  }

  rung(step: string, dice: number, times: number, bonus: number, halved: boolean, ap: number): void {
    this.working = { from: "ladder", step, dice, times, bonus, halved, ap };
  }

  damage(base: number, escalation: number, times: number, ap: number): void {
    this.working = { from: "stat", base, escalation, times, ap };
  }

  wound(who: Combatant, given: number, felt: number, lost: number): void {
    const fatal = felt === FATAL;
    const resistance = given === felt ? {} : { beforeResistance: given === FATAL ? ("fatal" as const) : given };
    this.add({
      type: "damage",
      who: who.name,
      amount: fatal ? lost : felt,
      fatal,
      ...resistance,
      health: who.health,
      ...this.takeWorking(),
    });
  }

  heal(who: Combatant, amount: number): void {
    this.add({ type: "heal", who: who.name, amount, health: who.health });
  }

  surge(who: Combatant, dice: number, die: number, stamina: number, bonus: number): void {
    this.add({ type: "surge", who: who.name, die, stamina, ...(dice !== 1 && { dice }), ...(bonus !== 0 && { bonus }) });
  }

  fall(who: Combatant, state: number): void {
    this.add({ type: "fall", who: who.name, fate: FATES[state - 1] });
  }

  rise(who: Combatant): void {
    this.add({ type: "rise", who: who.name, health: who.health });
  }

  luck(who: Combatant, bit: number, { perLuckPoint }: OutOfActionRules): void {
    const use = LUCK_USES[lowestBit(bit)];
    this.add({ type: "luck", who: who.name, use, ...(use === "out-of-action" && perLuckPoint !== 1 && { adds: perLuckPoint }) });
  }

  move(who: Combatant, yards: number, toward: Combatant, gap: number): void {
    this.add({ type: "move", who: who.name, yards, toward: toward.name, gap });
  }

  draw(who: Combatant, weapon: Weapon): void {
    this.add({ type: "draw", who: who.name, weapon: weaponName(weapon) });
  }

  reload(who: Combatant, takes: "free" | "fast" | "full"): void {
    this.add({ type: "reload", who: who.name, takes });
  }

  /** With no condition to blame, it had nobody to attack. */
  idle(who: Combatant): void {
    const conditions = who.afflictions
      .filter(({ live, condition }) => live && condition.status & (CANNOT_ACT | STATUS.sheltered))
      .map(({ condition }) => condition.name);
    if (who.grip === null) this.add({ type: "idle", who: who.name, conditions });
  }

  ability(who: Combatant, { ability }: Cause): void {
    this.add({ type: "ability", who: who.name, ability: ability ?? "attack" });
  }

  /** Told once for each creature, since a trait may be at work on every blow. */
  trait(who: Combatant, { ability }: Cause): void {
    if (ability === null || this.events.some((event) => event.type === "ability" && event.who === who.name && event.ability === ability))
      return;
    this.add({ type: "ability", who: who.name, ability });
  }

  condition({ bearer, condition, roundsLeft, stacks }: Affliction): void {
    this.add({ type: "condition", who: bearer.name, condition: condition.name, ...(roundsLeft < 0 ? {} : { rounds: roundsLeft }), stacks });
  }

  conditionEnds({ bearer, condition }: Affliction): void {
    if (bearer.state === STANDING) this.add({ type: "condition-ends", who: bearer.name, condition: condition.name });
  }

  tick({ bearer, condition }: Affliction): void {
    this.add({ type: "ongoing", who: bearer.name, condition: condition.name });
  }

  effort({ bearer, condition }: Affliction, how: "fast" | "full" | "tear"): void {
    this.add({ type: "effort", who: bearer.name, condition: condition.name, how });
  }

  cut(who: Combatant, { bearer, condition, bondHealth }: Affliction): void {
    this.add({
      type: "cut",
      who: who.name,
      bearer: bearer.name,
      condition: condition.name,
      left: Math.max(0, bondHealth),
      ...this.takeWorking(),
    });
  }

  change(who: Combatant, stat: number, by: number): void {
    this.add({ type: "change", who: who.name, stat: STATS[stat], by });
  }

  levelLost(who: Combatant): void {
    this.add({ type: "change", who: who.name, stat: "level", by: -1 });
  }

  ruin(who: Combatant, what: Ruin): void {
    this.add({ type: "ruin", who: who.name, what });
  }

  harm(who: Combatant, harm: LastingHarm, ifDies: boolean): void {
    this.add({ type: "harm", who: who.name, harm, ifDies });
  }

  delay(who: Combatant, { ability }: Cause, round: number): void {
    this.add({ type: "delay", who: who.name, ability: ability ?? "attack", round: this.roundsBefore + round });
  }

  /** Only a recorded fight needs a name for the newcomer. A companion has the number 0, and is in the line-up. */
  summon(who: Combatant, newcomer: Combatant, number: number): void {
    newcomer.name = number === 0 ? `${who.name}'s ${newcomer.kind.block?.name}` : `${newcomer.kind.block?.name} (summoned ${number})`;
    if (number > 0)
      this.add({
        type: "summon",
        who: who.name,
        summoned: newcomer.name,
        side: newcomer.kind.foe ? "foes" : "party",
        health: newcomer.health,
      });
  }

  become(who: Combatant): void {
    this.add({ type: "become", who: who.name, creature: who.kind.block?.name ?? "", health: who.maxHealth });
  }

  escalationRoll(die: number, count: number): void {
    this.add({ type: "escalation-roll", die, count });
  }

  escalation(step: number, up: boolean): void {
    this.add({ type: "escalation", step, up });
  }

  end(outcome: number): void {
    this.add({ type: "end", outcome: (["win", "loss", "draw", "escape", "failed"] as const)[outcome] });
  }

  outOfAction(who: Combatant, die: number, finished: boolean, result: number, rules: OutOfActionRules): void {
    const row = rules.rowAt(result);
    const changes = {
      ...(row !== Math.max(1, result) && { row }),
      ...(finished && rules.coupDeGrace !== OUT_OF_ACTION.coupDeGrace.book && { penalty: rules.coupDeGrace }),
    };
    this.add({ type: "out-of-action", who: who.name, die, finished, result, ...changes });
  }

  // Spells and powers, flight, and the time between fights.

  use(who: Combatant, { name, power, isCast, reactions }: Option, targets: readonly Combatant[]): void {
    const kind = power.kind === "spell" && !isCast ? "power" : power.kind;
    this.add({
      type: "use",
      who: who.name,
      power: name,
      kind,
      cancels: (reactions & REACTION["sunder-shield"]) !== 0,
      targets: targets.map((target) => target.name),
    });
  }

  casting(who: Combatant, option: Option, roll: Roll, bonus: number, against: number, result: "success" | "failure" | "critical"): void {
    const number = option.against === undefined ? "DN" : option.against === "defense" ? "Defense" : "MAG Defense";
    this.add({ type: "casting", who: who.name, spell: option.casting !== null, against, number, result, ...rolled(roll, bonus) });
  }

  usage(who: Combatant, die: number, lost = false): void {
    this.add({ type: "usage", who: who.name, die, left: who.supplies.usage, ...(lost !== (die === 1) && { lost }) });
  }

  dice(who: Combatant, roll: Roll): void {
    this.add({ type: "dice", who: who.name, dice: facesOf(roll) });
  }

  unaffected(who: Combatant): void {
    this.add({ type: "unaffected", who: who.name });
  }

  pushed(who: Combatant, yards: number): void {
    this.add({ type: "pushed", who: who.name, yards });
  }

  barrier(who: Combatant, damage: number, health: number): void {
    this.add({ type: "barrier", who: who.name, damage, health });
  }

  scene(tag: SceneTag): void {
    this.add({ type: "scene", tag });
  }

  stance(who: Combatant, stance: "full-attack" | "defensive"): void {
    this.add({ type: "stance", who: who.name, stance });
  }

  flight(who: Combatant, how: Flight): void {
    this.add({ type: "flight", who: who.name, how });
  }

  chase(who: Combatant, roll: Roll, dn: number, step: number): void {
    this.add({ type: "chase", who: who.name, dn, step, ...rolled(roll, who.current.speed) });
  }

  subdued(who: Combatant, rounds: number): void {
    this.add({ type: "subdued", who: who.name, rounds });
  }

  coupDeGrace(who: Combatant, victim: Combatant): void {
    this.add({ type: "coup-de-grace", who: who.name, victim: victim.name });
  }

  encounter(name: string, number: number): void {
    this.add({ type: "encounter", name, number });
  }

  hazard(name: string, news: Extract<FightEvent, { type: "hazard" }>["news"]): void {
    this.add({ type: "hazard", name, news });
  }

  journey(news: Journey): void {
    this.add({ type: "journey", news });
  }

  rest(rest: "short" | "long"): void {
    this.add({ type: "rest", rest });
  }

  refill(who: Combatant, power: string): void {
    this.add({ type: "refill", who: who.name, power });
  }
}

function introduction(fight: Fight, { name: who, hero, kind, health, current, initiative, home }: Combatant): FightEvent {
  const { defense, ap } = current;
  if (hero !== null)
    return { type: "character", who, sheet: { ...entryOf(hero, fight.rules.book), luck: hero.lasting.luck }, health, defense, ap };
  const { attk = 0, damage = [] } = kind.block ?? {};
  return { type: "creature", who, ally: home === fight.party, health, attk, damage, defense, ap, initiative };
}

function rolled(roll: Roll, bonus: number): Rolled {
  return {
    dice: facesOf(roll),
    edge: (["plain", "advantage", "disadvantage"] as const)[edgeOf(roll)],
    kept: [LOW[roll], HIGH[roll]],
    bonus,
    total: SUM[roll] + bonus,
  };
}
