// What a regent expects of a war that it has not yet begun, and whether to begin it.
import type { Company, Province, Realm, Regent } from "../realm.ts";
import { regencyIncome } from "../revenue.ts";
import type { Priority } from "../scenario.ts";
import { GB, MONTHS_A_SEASON, RP_FOR_A_BAR, WEEKS_A_MONTH } from "../tables.ts";
import { freeTroops, garrisonOf, isArming, type Leg, targetOf } from "./campaign.ts";
import { chanceInField, EVEN, SLIM, SURE } from "./odds.ts";
import { chanceByTrial } from "./rehearsals.ts";
import { friendlyWays, moveCost, priceOf } from "./routes.ts";
import { canBesiege, chanceByStorm, chanceInTime, garrisonFor } from "./walls.ts";

/** A gain in its chance that is not worth a wait. */
const SLIGHT = 0.02;
const HANDFUL = 5;
/** The chance that it needs where a defeat would cost it a province of its own. */
const WORTH_THE_RISK = 2 / 3;

export interface Expedition {
  regent: Regent;
  order: Priority;
  troops: readonly Company[];
  route: readonly Leg[];
}

/** One way of getting past the castles on a route. */
interface Course {
  chance: number;
  months: number;
}

export function wallsOn(route: readonly Leg[]): Province[] {
  const { ruler } = targetOf(route);
  return route.map(({ to }) => to).filter((province) => ruler !== null && province.ruler === ruler && province.castle > 0);
}

/** The ruler's whole army, but for recruits who would be lost untrained, with no walls and no other province to go to. */
function defendersOf(realm: Realm, target: Province, ruler: Regent, months: number): readonly Company[] {
  const hasShelter = target.castle > 0 || realm.provinces.some((other) => other !== target && ruler.isFriend(other.ruler));
  return hasShelter ? ruler.army : ruler.army.filter(({ readyIn }) => readyIn <= realm.month + months);
}

/** If it arrives in so many months. The formula is too rough for a handful of units, whose battles are quick to try. */
function chanceToBeat(realm: Realm, target: Province, { regent, troops }: Expedition, months: number): number {
  const { ruler } = target;
  const foes = ruler === null ? [] : defendersOf(realm, target, ruler, months);
  if (ruler === null || foes.length === 0) return 1;
  if (troops.length + foes.length > HANDFUL) return chanceInField(realm, target, [regent, troops], [ruler, foes]);
  return chanceByTrial(realm, target, [
    { regent, troops },
    { regent: ruler, troops: foes },
  ]);
}

/** By siege wherever it can, and by storm wherever it can. Either way it must beat the ruler's army. It sets out in `delay` months. */
function coursesOf(realm: Realm, expedition: Expedition, delay = 0): Course[] {
  const { regent, order, troops, route } = expedition;
  const target = targetOf(route);
  const { ruler } = target;
  const pace = Math.min(...troops.map(({ kind }) => kind.move));
  const weeks = realm.hasMap ? route.reduce((sum, { to }) => sum + moveCost(to, troops), 0) / pace : 1;
  const months = Math.ceil(weeks / WEEKS_A_MONTH) - 1;
  const march = { chance: chanceToBeat(realm, target, expedition, delay + months), months };
  const choices = wallsOn(route).map((where) => {
    const garrison = [...garrisonOf(where), ...garrisonFor(where, freeTroops(ruler as Regent), order)].slice(0, where.castle);
    const siege = { regent, order, troops, where, garrison, weeks: 0 };
    const [slowly, atOnce] = [
      { chance: 1, months: MONTHS_A_SEASON * where.castle - 1 },
      { chance: chanceByStorm(realm, siege), months: 0 },
    ];
    return canBesiege(siege) ? [slowly, atOnce.chance > 0 ? atOnce : slowly] : [atOnce, atOnce];
  });
  return [0, 1].map((way) =>
    choices.reduce((all, each) => ({ chance: all.chance * each[way].chance, months: all.months + each[way].months }), march),
  );
}

/** The chance of winning through, however long it takes. */
export function outlookOf(realm: Realm, expedition: Expedition): number {
  return expedition.troops.length === 0 ? 0 : coursesOf(realm, expedition)[0].chance;
}

/** The chance of having the province before the last season ends, if it sets out in so many months. */
function chanceAfter(realm: Realm, courses: readonly Course[], delay: number): number {
  return Math.max(...courses.map(({ chance, months }) => chance * chanceInTime(realm, delay + months)));
}

/** How many months until a unit is whole and in the camp. */
function delaysOf(realm: Realm, { regent, troops: [{ at: camp }] }: Expedition): [Company, number][] {
  const ways = camp !== null && camp === regent.post ? friendlyWays(realm, regent, camp) : undefined;
  return freeTroops(regent).map((company) => {
    const { at, kind, damage, readyIn } = company;
    const cost = at === camp || at === null ? 0 : (ways?.costFrom(at) ?? Infinity);
    return [company, Math.max(0, readyIn - realm.month) + Math.ceil(cost / kind.move / WEEKS_A_MONTH) + damage];
  });
}

/** How long it can keep its army: for ever, if its income would do once its court is cut and its RP are spent. */
export function monthsOfGold(realm: Realm, regent: Regent): number {
  const { gold, bill, usualIncome, spec } = regent;
  const stopgap = GB * (spec.court + regencyIncome(realm, regent) / RP_FOR_A_BAR);
  return bill > usualIncome + stopgap ? (MONTHS_A_SEASON * gold) / (bill - usualIncome) : Infinity;
}

/** The months until it can hope to be the far stronger: by next season's muster, or when its enemy can no longer pay an army. */
function monthsToHope(realm: Realm, { regent, route }: Expedition): number {
  const { ruler } = targetOf(route);
  const nextSeason = MONTHS_A_SEASON * realm.season - realm.month + 1;
  if (isArming(realm, regent)) return nextSeason + 1;
  const lasts = ruler === null ? Infinity : monthsOfGold(realm, ruler);
  return lasts < monthsOfGold(realm, regent) ? Math.floor(lasts) + nextSeason : Infinity;
}

/** Whether `enemy` is after its land, and would march in once its army was beaten. */
function isCovetedBy(realm: Realm, regent: Regent, enemy: Regent): boolean {
  const wants = (aim?: string): boolean =>
    aim === undefined ? enemy.isRival(regent) : realm.provincesOf(regent).some(({ name }) => name === aim);
  return enemy.plan.priorities.some((order) => order.do === "war" && wants(order.in));
}

/** The best chance of having the province in time, if it waits for more of its units or for a turn in its fortunes. */
function chanceByWaiting(realm: Realm, expedition: Expedition, courses: readonly Course[]): number {
  const [{ chance }] = courses;
  const delays = delaysOf(realm, expedition);
  const waits = [...new Set(delays.map(([, delay]) => delay))].filter((delay) => delay > 0 && delay < Infinity);
  const reinforced = waits.map((delay) => {
    const more = delays.filter(([, each]) => each <= delay).map(([company]) => ({ ...company, damage: 0 }));
    return chanceAfter(realm, coursesOf(realm, { ...expedition, troops: more }, delay), delay);
  });
  const hopes = expedition.order.with === undefined || (chance < SLIM && isArming(realm, expedition.regent));
  const hoped = courses.map(({ chance: each, months }) => ({ chance: each > 0 || chance === 0 ? SURE : 0, months }));
  return Math.max(...reinforced, hopes ? chanceAfter(realm, hoped, monthsToHope(realm, expedition)) : 0);
}

/** It needs its `with`, or else a chance that is worth the stakes. */
function dares(realm: Realm, { regent, order, route }: Expedition, chance: number): boolean {
  const { ruler } = targetOf(route);
  const usual = ruler !== null && isCovetedBy(realm, regent, ruler) ? WORTH_THE_RISK : EVEN;
  return order.with !== undefined || chance >= Math.max(usual, regent.plan.temper.leastToMarch);
}

/** The first that it dares, unless it would do better to wait, for that one or for one that it prefers. */
export function firstReady(realm: Realm, expeditions: readonly Expedition[]): Expedition | undefined {
  let later = 0;
  return expeditions.find((expedition) => {
    const { regent, order, troops, route } = expedition;
    if (troops.length < (order.with ?? 1) || priceOf(regent, route, troops.length, order) > regent.gold) return false;
    const courses = coursesOf(realm, expedition);
    const [{ chance }] = courses;
    const { ruler } = targetOf(route);
    if (!dares(realm, expedition, chance)) return false;
    regent.facedWar = true;
    if (!regent.plan.temper.waits || (chance >= SURE && ruler !== null && isArming(realm, ruler))) return true;
    later = Math.max(later, chanceByWaiting(realm, expedition, courses));
    return later <= chanceAfter(realm, courses, 0) + SLIGHT;
  });
}
