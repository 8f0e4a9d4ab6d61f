import { opposite, PLAIN } from "../../dice/pair.ts";
import type { StanceRules } from "../encounter/combat-rules.ts";
import type { Option } from "../encounter/option.ts";
import { chanceOf, expectedDamage } from "../estimates/blows.ts";
import { activityOf } from "../estimates/strength.ts";
import { mayUseOptions } from "../rules/options.ts";
import { gapBetween } from "../rules/ranks.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { TargetList } from "../state/scratch.ts";
import type { Side } from "../state/side.ts";
import type { Stance } from "../terms/choices.ts";
import { STANCES } from "../terms/edges.ts";
import { ON } from "../terms/moments.ts";
import { CANNOT_ACT } from "../terms/statuses.ts";
import { isOnOffer, needsOf, netWorthOf } from "./options.ts";
import { entryPlanOf } from "./repertoire.ts";
import { isWard, worthOfPlainTurn } from "./targeting.ts";

// Full Attack and Defensive Fighting (p. 47), chosen for each round by what they trade.

/** A blow avoided is worth more than the survey makes it, since the fights that matter are those that go badly. */
const CAUTION = 1.35;
const NO_OPTIONS: readonly Option[] = [];
/** An objective is felt once it makes health count this many times more, or less. */
const PRESSED = 1.3;
/** Working space, by stance: what its Full Action is worth at best, and what the enemies' blows on it will cost. */
const TURN_WORTHS = new Float64Array(3);
const BLOW_PRICES = new Float64Array(3);

/** What a stance's bonuses add to an ordinary attack that is worth `plain` without them. Only overrides give any. */
function worthOfBonuses(fight: Fight, who: Combatant, { attack, attackBonus, damageBonus }: StanceRules, plain: number): number {
  const { mark } = fight.policy.outlook;
  if (mark === null) return 0;
  const before = expectedDamage(fight, who, mark, 0, 0, attack);
  const after = expectedDamage(fight, who, mark, attackBonus, damageBonus, attack);
  return before === 0 ? after : plain * (after / before - 1);
}

/** Fills `TURN_WORTHS` from the ordinary attack, and from the options that need a roll to hit. The survey is already made. */
function weighAttacks(fight: Fight, who: Combatant, options: readonly Option[], needs: number, targets: TargetList): void {
  const { outlook } = fight.policy;
  let best: Option | null = null;
  let most = 0;
  for (let index = 0; index < options.length; index++) {
    const option = options[index];
    const worth = option.isAimed && isOnOffer(fight, who, option, needs) ? netWorthOf(fight, who, option, targets, most) : 0;
    if (worth <= most) continue;
    most = worth;
    best = option;
  }
  for (let index = 0; index < TURN_WORTHS.length; index++) {
    const stance = fight.rules.stances[index];
    const edge = stance.attack;
    outlook.edge = edge;
    const plain = worthOfPlainTurn(fight, who);
    TURN_WORTHS[index] = Math.max(plain, best === null || edge === PLAIN ? most : netWorthOf(fight, who, best, targets, plain));
    if ((stance.attackBonus | stance.damageBonus) !== 0) TURN_WORTHS[index] += worthOfBonuses(fight, who, stance, plain);
  }
  outlook.edge = PLAIN;
}

/** For one who could do something worth `unaffected` in any stance. */
function bestStance(unaffected: number): Stance {
  const normal = Math.max(unaffected, TURN_WORTHS[STANCES.normal]) - BLOW_PRICES[STANCES.normal];
  const bold = Math.max(unaffected, TURN_WORTHS[STANCES["full-attack"]]) - BLOW_PRICES[STANCES["full-attack"]];
  const wary = Math.max(unaffected, TURN_WORTHS[STANCES.defensive]) - BLOW_PRICES[STANCES.defensive];
  return Math.max(bold, wary) <= normal ? "normal" : bold >= wary ? "full-attack" : "defensive";
}

/** What needs no roll to hit can only make defence cheaper, so it is weighed only until defence is best. */
function weighStances(fight: Fight, who: Combatant): Stance {
  const options = who.kind.hasPowers && mayUseOptions(fight, who) ? (who.memory.repertoire?.full ?? NO_OPTIONS) : NO_OPTIONS;
  const needs = options.length === 0 ? 0 : needsOf(fight, who);
  const targets = fight.scratch.borrowList();
  const crits = priceOfCrits(fight, who);
  for (let index = 0; index < BLOW_PRICES.length; index++) BLOW_PRICES[index] = priceOfBlows(fight, who, fight.rules.stances[index], crits);
  weighAttacks(fight, who, options, needs, targets);
  let unaffected = Math.min(TURN_WORTHS[0], TURN_WORTHS[1], TURN_WORTHS[2]);
  let stance = bestStance(unaffected);
  for (let index = 0; index < options.length && stance !== "defensive"; index++) {
    const option = options[index];
    if (option.isAimed || !isOnOffer(fight, who, option, needs)) continue;
    unaffected = Math.max(unaffected, netWorthOf(fight, who, option, targets, unaffected));
    stance = bestStance(unaffected);
  }
  fight.scratch.giveBack(targets);
  return stance;
}

/** What it would cost if every Defense Roll that it makes this round were a Crit, beyond the hits themselves. */
function priceOfCrits(fight: Fight, who: Combatant): number {
  const { outlook } = fight.policy;
  const { groups, groupCount } = outlook.theirs;
  let price = 0;
  for (let index = 0; index < groupCount && who.hero !== null && fight.rules.written.criticalFail === "monster-crit"; index++) {
    const { first, size } = groups[index];
    let loss = 0;
    for (const rule of first.kind.rules[ON.crit])
      if (first.hero === null) loss -= rule.chance(fight, first, who) * rule.worth(fight, first, who);
    price += size * first.kind.attacks.length * activityOf(first) * Math.max(0, loss);
  }
  return price * outlook.shareOfBlows(who);
}

/** What the enemies' blows on it will cost this round, in this stance. */
function priceOfBlows(fight: Fight, who: Combatant, { defense, defenseBonus }: StanceRules, crits: number): number {
  const { outlook } = fight.policy;
  const { striker } = outlook.theirs;
  const isOutOfReach =
    striker !== null && striker.kind.attacks[0]?.range === 0 && gapBetween(fight, striker, who) > striker.current.speed + who.current.speed;
  if (isOutOfReach) return 0;
  const doubleOnes = 1 - chanceOf(3, defense);
  return CAUTION * outlook.worthOfChange(who, 0, outlook.incoming(fight, who, 0 - defenseBonus, 0, opposite(defense))) + doubleOnes * crits;
}

/** The first of a character's stance priorities that applies. */
function orderedStance(fight: Fight, who: Combatant): Stance | null {
  if (who.hero === null || who.side !== who.home) return null;
  const { stances } = entryPlanOf(fight, who.hero);
  for (let index = 0; index < stances.length; index++) if (stances[index].applies(fight, who)) return stances[index].stance;
  return null;
}

export function chooseStance(fight: Fight, who: Combatant): Stance {
  const { outlook, plan } = fight.policy;
  const usual = (who.side === fight.party ? plan.party : plan.foes).stance;
  const leans = plan.leansToObjective && who.side === fight.party;
  // The side sizes the fight up once, before anyone has declared.
  if ((usual === "adaptive" || leans) && who === who.side.standing[0]) outlook.survey(fight, who);
  outlook.stancesShift = true;
  const ordered = plan.ordersStances ? orderedStance(fight, who) : null;
  if (ordered !== null) return ordered;
  if (usual !== "adaptive" && !leans) return usual;
  if (outlook.mark === null) return "normal";
  if (isWard(fight, who)) return "defensive";
  if (who.current.status & CANNOT_ACT) return leans ? "normal" : "defensive";
  if (!leans) return weighStances(fight, who);
  // Ordinary players change their stance only for the objective's sake.
  const wanted = outlook.caution > PRESSED ? "defensive" : outlook.caution < 1 / PRESSED ? "full-attack" : "normal";
  return wanted !== "normal" && weighStances(fight, who) === wanted ? wanted : "normal";
}

export function changesStance({ policy: { plan }, party }: Fight, side: Side): boolean {
  return side === party ? plan.ordersStances || plan.leansToObjective || plan.party.stance === "adaptive" : plan.foes.stance === "adaptive";
}
