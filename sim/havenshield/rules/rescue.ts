// Spending a Full Action on a web, a stomach or a spell that holds someone.
import { DISADVANTAGE, PLAIN, SUM } from "../../dice/pair.ts";
import type { Affliction } from "../state/affliction.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Hero } from "../state/hero.ts";
import type { Strike } from "../state/strike.ts";
import { KNO } from "../terms/attributes.ts";
import { edgeOn, SPELL_ROLL } from "../terms/edges.ts";
import { STATUS } from "../terms/statuses.ts";
import type { Bond } from "../vocabulary/types.ts";
import { damageOf, stepOf } from "./attack-roll.ts";
import { tryEscape } from "./condition-timing.ts";
import { endAffliction, endStack, strengthOf } from "./conditions.ts";
import { wound } from "./damage.ts";
import { gapBetween } from "./ranks.ts";
import { expend } from "./weapon-handling.ts";

/** Whether this character could cut at the condition, or dispel it. */
export function mayRescue(fight: Fight, who: Combatant, { live, bearer, condition: { cut, dispel } }: Affliction): boolean {
  const own = bearer === who;
  if (!live || who.side !== who.home || (!own && who.current.status & (STATUS.swallowed | STATUS.held))) return false;
  if (cut === null) return dispel > 0 && (who.hero?.attacks.hasBlast ?? false);
  return cut.by !== (own ? "allies" : "self") && gapBetween(fight, who, bearer) === 0;
}

export function rescue(fight: Fight, who: Combatant, hero: Hero, strike: Strike, affliction: Affliction): void {
  if (affliction.condition.cut === null) castDispel(fight, who, hero, affliction);
  else cutAt(fight, who, strike, affliction, affliction.condition.cut);
  expend(fight, who, hero, strike);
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
  const defense = bond.defense ?? source.current.defense;
  const roll = who.dice.roll(strike.edge | (bond.disadvantage ? DISADVANTAGE : PLAIN));
  const hit = SUM[roll] + strike.bonus >= defense;
  fight.recorder?.attackRoll(who, strike, affliction, roll, defense, hit);
  if (!hit) return;

  const ap = bond.defense === undefined ? source.current.ap : 0;
  const step = stepOf(fight, strike, null);
  const amount = damageOf(fight, who, strike, step, roll, 1, ap);
  fight.recorder?.ladder(fight, who, strike, step, roll, 1, ap);
  affliction.bondHealth -= amount;
  fight.recorder?.cut(who, affliction);
  if (bond.hurtsSource) wound(fight, who, source, amount, strike.tags, who.kind.attackCause);
}

/** A Spellcasting Roll (p. 49) that ends the condition on everyone who has it. */
function castDispel(fight: Fight, mage: Combatant, hero: Hero, { condition }: Affliction): void {
  const roll = mage.dice.roll(edgeOn(mage.current.edges, SPELL_ROLL));
  const bonus = mage.attribute(KNO) + hero.classAttribute;
  const passed = SUM[roll] + bonus >= condition.dispel;
  fight.recorder?.test(mage, "dispel", KNO, roll, bonus, condition.dispel, passed);
  for (let index = 0; passed && index < fight.present; index++) {
    for (const affliction of fight.everyone[index].afflictions) {
      if (affliction.live && affliction.condition.nameId === condition.nameId) endAffliction(fight, affliction);
    }
  }
}
