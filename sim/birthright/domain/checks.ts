// A domain action's cost, the bidding on it, and its roll: pp. 38-39 and 42-43.
import { ACTIONS, type Action } from "./events.ts";
import type { Province, Realm, Regent } from "./realm.ts";
import { type Asset, type ClassId, GB, POOR, REBELLIOUS, regencyShare } from "./tables.ts";

const USUAL_CHANCE = 0.9;

/** Who acts. A lieutenant takes one target only, and no RP can be bid for it. */
export interface Actor {
  lieutenant?: ClassId;
}
export const PERSONALLY: Actor = {};

export interface ActionCheck {
  action: Action;
  what: string;
  /** The action's province, which may raise its cost and decides who may bid. */
  where?: Province;
  /** In GB and RP. */
  gold: number;
  regency: number;
  bonus: number;
  dc: number;
  /** What a lieutenant must know, to do it at the full chance. */
  skill?: Asset;
  /** The regent whom the action harms, who may bid against it even if not a rival. */
  against?: Regent | null;
  noBids?: boolean;
  goldOnSuccess?: boolean;
}

export function costOf({ where, gold, regency }: Pick<ActionCheck, "where" | "gold" | "regency">): { gold: number; regency: number } {
  const grade = where?.loyalty;
  const dearer = (cost: number): number => (grade === POOR ? cost + 1 : grade === REBELLIOUS ? 2 * cost : cost);
  return { gold: Math.round(GB * dearer(gold)), regency: dearer(regency) };
}

/** Gold that actions may use. */
export function spareGold({ gold, debt, bill, spec: { keep } }: Regent): number {
  return Math.max(0, gold - debt - (keep === undefined ? bill : GB * keep));
}

export function note(regent: Regent, action: Action, succeeded: boolean): void {
  const index = ACTIONS.indexOf(action);
  regent.tried[index]++;
  regent.succeeded[index] += Number(succeeded);
}

/** As in poker: each raises in turn, towards the chance that it wants, until nobody does. Returns the net support. */
function bid(
  realm: Realm,
  regent: Regent,
  { where, against }: ActionCheck,
  faces: number,
  actor: Actor,
  bids: Map<Regent, number>,
): number {
  const opposed = (other: Regent): boolean => other === against || (regent.isRival(other) && (where?.concerns(other) ?? false));
  const bidders = [
    ...(actor.lieutenant === undefined ? [regent] : []),
    ...realm.order.filter((other) => other !== regent && opposed(other)),
  ];
  let support = 0;
  for (let raised = true; raised; ) {
    raised = false;
    for (const bidder of bidders) {
      const { bid: most = 0, bidTo = USUAL_CHANCE } = bidder.spec;
      const wanted = Math.ceil(20 * bidTo - 1e-9) - (bidder === regent ? faces + support : 20 - faces - support);
      const raise = Math.min(wanted, most - (bids.get(bidder) ?? 0), bidder.regency);
      if (raise <= 0) continue;
      bidder.regency -= raise;
      bids.set(bidder, (bids.get(bidder) ?? 0) + raise);
      support += bidder === regent ? raise : -raise;
      raised = true;
    }
  }
  return support;
}

/** Undefined if it cannot be afforded, or could not succeed whatever the regent bid. `margin` is the roll less the DC. */
export function attempt(realm: Realm, regent: Regent, task: ActionCheck, actor: Actor): { passed: boolean; margin: number } | undefined {
  const { action, what, skill, noBids, goldOnSuccess = realm.rules.failedActionCost === "gold-on-success" } = task;
  const { gold, regency } = costOf(task);
  const least = realm.rules.dcComparison === "exceed" ? 1 : 0;
  const faces = 21 - (task.dc + least - task.bonus);
  const mostBid = noBids || actor.lieutenant !== undefined ? 0 : Math.min(regent.spec.bid ?? 0, regent.regency - regency);
  if (gold > spareGold(regent) || regency > regent.regency || faces + mostBid < 1) return undefined;
  regent.regency -= regency;

  const bids = new Map<Regent, number>();
  const support = noBids || !realm.regents.some(({ spec }) => spec.bid) ? 0 : bid(realm, regent, task, faces, actor, bids);
  const own = bids.get(regent) ?? 0;
  const opposing = own - support;
  const misprinted = action === "Agitate" && realm.rules.checkTypos === "literal";
  const [bonus, dc] = [task.bonus + (misprinted ? opposing : own), task.dc + opposing];
  const die = regent.dice.die(20);
  const margin = die + bonus - dc;
  const untrained = actor.lieutenant !== undefined && skill !== undefined && regencyShare(actor.lieutenant, skill) === 0;
  const bungled = margin >= least && untrained && regent.dice.die(2) === 1;
  const passed = margin >= least && !bungled;
  const paid = passed || !goldOnSuccess ? gold : 0;
  regent.gold -= paid;
  note(regent, action, passed);
  realm.events?.push({
    type: "check",
    who: regent.name,
    action,
    what,
    die,
    bonus,
    dc,
    passed,
    gold: paid,
    regency,
    bungled,
    bids: [...bids].map(([bidder, spent]) => ({ who: bidder.name, regency: spent })),
    byLieutenant: actor.lieutenant !== undefined,
  });
  return { passed, margin };
}

/** A realm action: every target that can be afforded, or for a lieutenant the first. Returns whether any was tried. */
export function attemptEach<Target>(targets: readonly Target[], actor: Actor, act: (target: Target) => boolean): boolean {
  let acted = false;
  for (const target of targets) if (!acted || actor.lieutenant === undefined) acted = act(target) || acted;
  return acted;
}
