// One action round: free actions, one action for the regent, and perhaps one for a lieutenant (pp. 39 and 42-43).
import { disband, muster, train, trainLieutenant } from "./actions/army.ts";
import { buildRoad, fortify, improveCastle } from "./actions/build.ts";
import type { ActionHandler } from "./actions/common.ts";
import { agitateAll, agitateFreely, contest, invest, recover } from "./actions/rivalry.ts";
import { createHolding, ruleHolding, ruleProvince } from "./actions/rule.ts";
import { createRoute, ruleRoute } from "./actions/trade.ts";
import { PERSONALLY } from "./checks.ts";
import type { Realm, Regent } from "./realm.ts";
import type { ActionName, Priority } from "./scenario.ts";
import { targetOf } from "./war/campaign.ts";
import { planWar, setOut } from "./war/invasion.ts";
import { leadArmy } from "./war/moves.ts";

type ActionHandlers = Partial<Record<ActionName, ActionHandler>>;

function isDue({ season }: Realm, { from = 0, until = Infinity }: Priority): boolean {
  return from <= season && season <= until;
}

/** Returns whether it has mustered any. */
function musterNow(realm: Realm, regent: Regent): boolean {
  const due = regent.plan.priorities.filter((each) => each.do === "muster" && isDue(realm, each));
  return due.filter((each) => muster(realm, regent, each, PERSONALLY)).length > 0;
}

/**
 * One who is about to march musters first, wherever that is in its list, since the new units may be worth waiting for. So does an
 * enemy who has yet to act this month, so that the invader judges the army that it will meet.
 */
function makeWar(realm: Realm, regent: Regent, order: Priority): boolean {
  const planned = planWar(realm, regent, order);
  if (planned === undefined) return false;
  const enemies = realm.order.slice(realm.order.indexOf(regent) + 1).filter((each) => each === targetOf(planned.route).ruler);
  const mustered = [regent, ...enemies].filter((each) => musterNow(realm, each));
  const expedition = mustered.length === 0 ? planned : planWar(realm, regent, order);
  if (expedition !== undefined) setOut(realm, expedition);
  return expedition !== undefined;
}

const FREE: ActionHandlers = { muster, disband, road: buildRoad, calm: agitateFreely, incite: agitateFreely };
/** These take the regent's time, but not the domain's officers. */
const PERSONAL: ActionHandlers = { train, lieutenant: trainLieutenant, war: makeWar };
/** A domain manages only one of these in a month, whoever directs it. */
const OFFICIAL: ActionHandlers = {
  recover,
  "rule-province": ruleProvince,
  "rule-holding": ruleHolding,
  "create-holding": createHolding,
  "rule-route": ruleRoute,
  "create-route": createRoute,
  fortify,
  calm: agitateAll,
  incite: agitateAll,
  contest,
  invest,
};

export function act(realm: Realm, regent: Regent): void {
  const { priorities } = regent.plan;
  let busy = (leadArmy(realm, regent) && regent.lieutenants.length === 0) || improveCastle(realm, regent);
  let governed = false;
  for (const priority of priorities) {
    if (!isDue(realm, priority)) continue;
    if (FREE[priority.do]?.(realm, regent, priority, PERSONALLY)) continue;
    const [personal, official] = [PERSONAL[priority.do], OFFICIAL[priority.do]];
    const mayDelegate = regent.lieutenants.length > (regent.campaign === null ? 0 : 1) && !regent.delegated;
    // A lieutenant may lead the army, which is a character action and so not limited to one a season.
    if (priority.do === "war" && regent.lieutenants.length > 0) makeWar(realm, regent, priority);
    else if (personal !== undefined && !busy) busy = personal(realm, regent, priority, PERSONALLY);
    else if (official !== undefined && !governed && (!busy || mayDelegate)) {
      governed = official(realm, regent, priority, busy ? { lieutenants: regent.lieutenants } : PERSONALLY);
      regent.delegated ||= governed && busy;
      busy ||= governed;
    }
  }
}

/** A hit heals in each month of rest at home (p. 47). */
export function recoverUnits(realm: Realm, regent: Regent): void {
  for (const company of regent.army)
    if (company.damage > 0 && company.campaign === null && company.shelter === null && company.busyIn < realm.month) company.damage--;
}
