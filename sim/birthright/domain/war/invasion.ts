// Where armies stand in peace, and when and where a regent goes to war.
import { cheapest } from "../map.ts";
import type { Company, Province, Realm, Regent } from "../realm.ts";
import type { Priority } from "../scenario.ts";
import { type Campaign, freeTroops, type Leg, targetOf, tell } from "./campaign.ts";
import { type Expedition, firstReady, wallsOn } from "./outlook.ts";
import { nearestOf, routeTo } from "./routes.ts";

/** The routes to the provinces that it wants: those with the fewest walls to pass first, then the nearest, then the greatest. */
function routesFor(realm: Realm, regent: Regent, order: Priority, troops: readonly Company[], start: Province | null): Leg[][] {
  const isWanted = ({ name, ruler, level }: Province): boolean =>
    (order.in === undefined ? regent.isRival(ruler) : order.in === name && !regent.isFriend(ruler)) && (level > 0 || !order.pillage);
  const walls = (route: readonly Leg[]): number => wallsOn(route).reduce((sum, { castle }) => sum + castle, 0);
  const wanted = realm.provinces.filter((province) => isWanted(province) && realm.campaigns.every(({ target }) => target !== province));
  const near = wanted.length > 1 && realm.hasMap && start !== null ? nearestOf(realm, regent, order, start, wanted) : wanted;
  return near
    .map((target) => routeTo(realm, regent, order, troops, start, target))
    .filter((route) => route !== undefined)
    .sort((a, b) => walls(a) - walls(b) || a.length - b.length);
}

/** A regent's `station`; or else its province that another would march on first; or else its greatest with a way to its own target. */
export function choosePosts(realm: Realm): void {
  const { provinces, regents } = realm;
  const stationOf = (regent: Regent): Province | undefined =>
    provinces.find((province) => province.name === regent.spec.station && (realm.season === 0 || regent.isFriend(province.ruler)));
  const aimsFrom = (regent: Regent, start: Province | null): Province[] =>
    regent.plan.priorities
      .flatMap((order) => (order.do === "war" ? routesFor(realm, regent, order, regent.army, start).slice(0, 1) : []))
      .map(targetOf);
  for (const regent of regents) {
    const own = realm.provincesOf(regent);
    const homes = own.length > 0 ? own : provinces.filter((each) => each.concerns(regent));
    const kept = own.find((province) => province === regent.post);
    regent.post = stationOf(regent) ?? kept ?? homes.find((home) => aimsFrom(regent, home).length > 0) ?? homes[0] ?? null;
  }
  const wanted = regents.flatMap((regent) => aimsFrom(regent, regent.post));
  for (const regent of regents)
    regent.post = stationOf(regent) ?? realm.provincesOf(regent).find((province) => wanted.includes(province)) ?? regent.post;
}

/** Where most of them are. */
function campOf(realm: Realm, troops: readonly Company[]): Province | null {
  return realm.hasMap ? (cheapest(realm.provinces, (province) => -troops.filter(({ at }) => at === province).length) ?? null) : null;
}

/** With every whole unit that is ready in its camp, if the time has come. Nobody sets out while an enemy occupies its own land. */
export function planWar(realm: Realm, regent: Regent, order: Priority): Expedition | undefined {
  if (regent.campaign !== null || realm.month < regent.peaceUntil || realm.provincesOf(regent).some(({ occupier }) => occupier !== null))
    return undefined;
  const fit = freeTroops(regent).filter(({ damage, readyIn }) => damage === 0 && readyIn <= realm.month);
  if (fit.length < (order.with ?? 1)) return undefined;
  const camp = campOf(realm, fit);
  const troops = fit.filter(({ at }) => at === camp);
  const expeditions = routesFor(realm, regent, order, troops, camp).map((route) => ({ regent, order, troops, route }));
  return firstReady(realm, expeditions);
}

export function setOut(realm: Realm, { regent, order, troops, route }: Expedition): void {
  const [target, camp] = [targetOf(route), troops[0].at];
  const campaign: Campaign = {
    ...{ regent, order, target, enemy: target.ruler, at: camp === target ? null : camp, base: camp, route: [...route] },
    ...{ progress: 0, atSea: false, pastWalls: false, siegeWeeks: 0, advantage: null },
    ...{ ledIn: realm.month, soughtShipsIn: 0, stormedIn: 0, foughtIn: -1 },
  };
  regent.campaign = campaign;
  realm.campaigns.push(campaign);
  for (const company of troops) company.campaign = campaign;
  for (const home of new Set(troops.map((company) => company.home))) if (home !== null) home.grievances++;
  tell(realm, regent, "marches", target, { units: troops.length });
}
