// Whether a ruler who is invaded should give battle, and with whom.
import { seasonsToRebel } from "../loyalty.ts";
import type { Company, Province, Realm, Regent } from "../realm.ts";
import { MONTHS_A_SEASON, WEEKS_A_MONTH } from "../tables.ts";
import { type Campaign, facesWalls, freeTroops, isArming, troopsOf } from "./campaign.ts";
import { chanceInField, EVEN, SLIM, SURE } from "./odds.ts";
import { monthsOfGold } from "./outlook.ts";
import { friendlyWays, moveCost } from "./routes.ts";
import { prefersStorm, siegeOf } from "./siege.ts";
import { canBesiege, chanceToTake, INVESTITURE_CHANCE, monthsToWear } from "./walls.ts";

/** How many months past the first Investiture a ruler would think of waiting. */
const DELAYS = [0, 1, 2];

/** An invader in one of a ruler's provinces. */
export interface Threat {
  campaign: Campaign;
  ruler: Regent;
  where: Province;
}

interface Choice {
  troops: readonly Company[];
  chance: number;
  isWorthIt: boolean;
}

/** The ruler defends if it is there first, and always while it holds the castle (p. 47). */
export function chanceOf(realm: Realm, { campaign, ruler, where }: Threat, troops: readonly Company[], defends: boolean): number {
  const invaders = troopsOf(campaign);
  if (defends || facesWalls(campaign)) return 1 - chanceInField(realm, where, [campaign.regent, invaders], [ruler, troops]);
  return chanceInField(realm, where, [ruler, troops], [campaign.regent, invaders]);
}

/** The month in which each free unit could join a battle there. */
function arrivals(realm: Realm, { ruler, where }: Threat): Map<Company, number> {
  const ways = realm.hasMap ? friendlyWays(realm, ruler, where) : undefined;
  const weeksFor = ({ at, progress, kind }: Company): number =>
    ways === undefined || at === null ? 0 : Math.ceil(((at === where ? moveCost(where) : ways.costFrom(at)) - progress) / kind.move);
  return new Map(
    freeTroops(ruler).map((company) => {
      const start = Math.max(realm.week, WEEKS_A_MONTH * (company.readyIn - 1) - 1);
      return [company, 1 + Math.floor((start + Math.max(0, weeksFor(company))) / WEEKS_A_MONTH)];
    }),
  );
}

/**
 * The months that end before the province rebels under the siege (p. 39). That contests it, and an invader with a holding there could
 * then invest it even after a defeat, whatever is left of the walls.
 */
function monthsToRebel(realm: Realm, { campaign, where }: Threat): number {
  const { regent } = campaign;
  if (where.contested || !where.concerns(regent)) return Infinity;
  return MONTHS_A_SEASON * (realm.season - 1 + seasonsToRebel(where, troopsOf(campaign).length, regent.plan.tax)) - realm.month;
}

/** The best chance of a battle that is put off until more units have come, less the risk of an Investiture in the meantime. */
function chanceLater(realm: Realm, threat: Threat, garrison: readonly Company[], safeMonths: number): number {
  const coming = [...arrivals(realm, threat)];
  const chances = DELAYS.map((delay) => {
    const troops = coming.filter(([, month]) => month <= realm.month + safeMonths + delay).map(([company]) => company);
    const all = delay === 0 ? [...new Set([...troops, ...garrison])] : troops;
    return chanceOf(realm, threat, all, false) * (1 - INVESTITURE_CHANCE) ** delay;
  });
  return Math.max(...chances, safeMonths > 0 && isArming(realm, threat.ruler) ? SURE : 0);
}

/**
 * Who would give battle: those in the field, or those in the castle too, whichever is likelier to keep the province. It is worth
 * giving if nearly sure; or if waiting promises no better, and the chance is even, or the province or the army is about to be lost.
 */
export function weighBattle(
  realm: Realm,
  threat: Threat,
  field: readonly Company[],
  garrison: readonly Company[],
  defends: boolean,
  isCornered = false,
): Choice {
  const { campaign, ruler, where } = threat;
  const { fightsAt, leastToFight, trustsWalls, keepsGarrisonIn } = ruler.plan.temper;
  const walled = facesWalls(campaign) && trustsWalls;
  const siege = siegeOf(campaign, where, garrison);
  const [outside, all] = [field, keepsGarrisonIn ? field : [...field, ...garrison]].map((troops) => ({
    troops,
    chance: chanceOf(realm, threat, troops, defends),
  }));
  const dangerWith = (inside: readonly Company[]): number => (walled ? chanceToTake(realm, { ...siege, garrison: inside }) : 1);
  if (all.chance >= fightsAt) return { ...all, isWorthIt: true };
  if (all.chance < Math.max(SLIM, leastToFight)) {
    // Those outside will fight in any case, so the garrison joins them unless it does better behind the walls.
    if (isCornered) {
      const joins = garrison.length > 0 && (1 - all.chance) * dangerWith([]) < (1 - outside.chance) * dangerWith(garrison);
      return { ...(joins ? all : outside), isWorthIt: true };
    }
    // Those who would be lost with the walls this month sally whatever the odds.
    const isDoomed = facesWalls(campaign) && garrison.length > 0 && canBesiege(siege) && monthsToWear(realm, siege, where.castle) === 0;
    return isDoomed
      ? { troops: garrison, chance: chanceOf(realm, threat, garrison, true), isWorthIt: true }
      : { ...outside, isWorthIt: false };
  }
  const sallies =
    garrison.length > 0 && (1 - all.chance) * dangerWith([]) < (outside.chance < SLIM ? 1 : 1 - outside.chance) * dangerWith(garrison);
  const { troops, chance } = sallies ? all : outside;
  const isStormed = walled && prefersStorm(realm, siege);
  if (chance >= SURE || (walled && !isStormed && !canBesiege(siege))) return { troops, chance, isWorthIt: chance >= SURE };

  const safeMonths = walled && !isStormed ? Math.min(monthsToWear(realm, siege, where.castle), monthsToRebel(realm, threat)) : 0;
  const isUrgent = (safeMonths === 0 && campaign.route.length === 0) || (walled && monthsOfGold(realm, ruler) < MONTHS_A_SEASON);
  const later = chanceLater(realm, threat, sallies && !isStormed ? garrison : [], safeMonths);
  return { troops, chance, isWorthIt: chance >= (isUrgent ? SLIM : EVEN) && chance >= later - 1e-9 };
}
