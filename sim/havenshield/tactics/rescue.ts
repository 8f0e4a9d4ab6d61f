// When a character spends a turn on a web, a stomach or a spell that holds someone.
import { DISADVANTAGE, PLAIN, SUM } from "../../dice/pair.ts";
import { type Affliction, endAffliction, endStack, strengthOf } from "../abilities/affliction.ts";
import { tryEscape } from "../abilities/affliction-timing.ts";
import type { Bond } from "../abilities/vocabulary.ts";
import { KNO } from "../characters/attributes.ts";
import { damageOf, stepOf } from "../combat/attack-roll.ts";
import { CANNOT_ACT, type Combatant, STANDING, STATUS } from "../combat/combatant.ts";
import { wound } from "../combat/damage.ts";
import { edgeOn, SPELL_ROLL } from "../combat/edges.ts";
import type { Fight } from "../combat/fight.ts";
import type { Hero, Strike } from "../combat/hero.ts";
import { gapBetween } from "../combat/ranks.ts";

/** About what one good blow takes. */
export const ONE_BLOW = 10;

/** The condition, on this character or a friend, that a turn is worth spending on. */
export function needOfRescue(fight: Fight, who: Combatant, hero: Hero): Affliction | null {
  if (who.side !== who.home) return null;
  let need = needOf(fight, who, hero, who);
  const { standing, count } = who.side;
  for (let index = 0; need === null && index < count && (who.status & (STATUS.swallowed | STATUS.held)) === 0; index++) {
    if (standing[index] !== who) need = needOf(fight, who, hero, standing[index]);
  }
  return need;
}

function needOf(fight: Fight, who: Combatant, hero: Hero, bearer: Combatant): Affliction | null {
  for (let index = 0; bearer.afflicted > 0 && index < bearer.afflictions.length; index++) {
    const affliction = bearer.afflictions[index];
    const { cut, dispel } = affliction.condition;
    if (!affliction.live) continue;
    if (cut !== null ? isWorthCutting(fight, who, affliction, cut) : dispel > 0 && hero.blasts && fight.plan.rescue !== "never")
      return affliction;
  }
  return null;
}

/** Returns whether the Full Action went on it. */
export function attemptRescue(fight: Fight, who: Combatant, hero: Hero, strike: Strike): boolean {
  const need = needOfRescue(fight, who, hero);
  if (need === null) return false;
  if (need.condition.cut === null) castDispel(fight, who, hero, need);
  else cutAt(fight, who, strike, need, need.condition.cut);
  return true;
}

function isWorthCutting(fight: Fight, who: Combatant, affliction: Affliction, bond: Bond): boolean {
  const { bearer, source, condition } = affliction;
  const own = bearer === who;
  if (bond.by === (own ? "allies" : "self") || gapBetween(fight, who, bearer) > 0) return false;
  if (own && condition.status & STATUS.swallowed) return true;
  if (fight.plan.rescue !== "sensible") return fight.plan.rescue === "always";

  const killingIsQuicker =
    source.state === STANDING && source.health <= affliction.bondHealth && (condition.endsWithSource || source.side.count === 1);
  if (killingIsQuicker) return false;
  const failing = condition.tickDamage > 0 && 2 * bearer.health <= bearer.maxHealth;
  return failing || (own ? strengthOf(condition) <= ONE_BLOW : (bearer.status & CANNOT_ACT) !== 0);
}

function cutAt(fight: Fight, who: Combatant, strike: Strike, affliction: Affliction, bond: Bond): void {
  if (bond.turns === undefined) strikeBond(fight, who, strike, affliction, bond);
  else {
    affliction.bondHealth--;
    fight.recorder?.cut(who, affliction);
  }
  if (!affliction.live || affliction.bondHealth > 0) return;
  affliction.bondHealth = strengthOf(affliction.condition);
  if (bond.loosens) tryEscape(fight, affliction, true);
  else endStack(fight, affliction);
}

function strikeBond(fight: Fight, who: Combatant, strike: Strike, affliction: Affliction, bond: Bond): void {
  const { source } = affliction;
  const defense = bond.defense ?? source.defense;
  const roll = who.dice.roll(strike.edge | (bond.disadvantage ? DISADVANTAGE : PLAIN));
  const hit = SUM[roll] + strike.bonus >= defense;
  fight.recorder?.attackRoll(who, strike, affliction, roll, defense, hit);
  if (!hit) return;

  const ap = bond.defense === undefined ? source.ap : 0;
  const step = stepOf(fight, strike, null);
  const amount = damageOf(fight, who, strike, step, roll, 1, ap);
  fight.recorder?.ladder(fight, who, strike, step, roll, 1, ap);
  affliction.bondHealth -= amount;
  fight.recorder?.cut(who, affliction);
  if (bond.hurtsSource) wound(fight, who, source, amount, strike.tags, who.kind.attackCause);
}

/** A Spellcasting Roll (p. 49) that ends the condition on everyone who has it. */
function castDispel(fight: Fight, mage: Combatant, hero: Hero, { condition }: Affliction): void {
  const roll = mage.dice.roll(edgeOn(mage.edges, SPELL_ROLL));
  const bonus = mage.attribute(KNO) + hero.classAttribute;
  const passed = SUM[roll] + bonus >= condition.dispel;
  fight.recorder?.test(mage, "dispel", KNO, roll, bonus, condition.dispel, passed);
  for (let index = 0; passed && index < fight.present; index++) {
    for (const affliction of fight.everyone[index].afflictions) {
      if (affliction.live && affliction.condition.nameId === condition.nameId) endAffliction(fight, affliction);
    }
  }
}
