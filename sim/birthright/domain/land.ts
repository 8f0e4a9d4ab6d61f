// Changes of level, and what follows from them: pp. 36 and 43-45.
import { type Holding, nameOf, type Province, type Realm, type Route } from "./realm.ts";
import { HOLDINGS } from "./tables.ts";

export function setHolding(realm: Realm, holding: Holding, level: number): void {
  holding.level = level;
  realm.events?.push({ type: "level", what: nameOf(holding), level });
}

/** The holding's trade routes are removed with it. */
export function removeHolding(realm: Realm, holding: Holding): void {
  holding.province.holdings = holding.province.holdings.filter((other) => other !== holding);
  realm.routes = realm.routes.filter(({ guilds }) => !guilds.includes(holding));
}

/** Where holdings no longer fit, the largest give way. Those of a province that has only lent a level to its levies stay. */
function fitHoldings(realm: Realm, province: Province): void {
  const { level } = province;
  const lent = province.levyReturns === null ? 0 : 1;
  for (const type of HOLDINGS) {
    while (province.levelsOf(type) > province.roomFor(type, level + lent)) {
      const [largest] = province.holdings.filter((holding) => holding.type === type).sort((a, b) => b.level - a.level);
      setHolding(realm, largest, largest.level - 1);
    }
  }
}

export function setProvince(realm: Realm, province: Province, level: number): void {
  province.level = level;
  realm.events?.push({ type: "level", what: province.name, level });
  fitHoldings(realm, province);
}

export function setPotential(realm: Realm, province: Province, level: number): void {
  province.potential = level;
  realm.events?.push({ type: "level", what: `the source potential of ${province.name}`, level });
  fitHoldings(realm, province);
}

export function topLevelOf({ guilds }: Pick<Route, "guilds">): number {
  return Math.floor((guilds[0].level + guilds[guilds.length - 1].level) / 2);
}

/** A route's income. It is suppressed while a guild is contested or a province occupied. */
export function tradeOf(route: Route): number {
  const suppressed = route.contested || route.guilds.some(({ contested, province }) => contested || province.occupier !== null);
  return suppressed ? 0 : Math.min(route.level, topLevelOf(route));
}

export function yields({ contested, occupier }: Province): boolean {
  return !contested && occupier === null;
}

export function unitsOccupying({ occupation }: Province): number {
  return occupation?.regent.army.filter(({ campaign }) => campaign === occupation).length ?? 0;
}
