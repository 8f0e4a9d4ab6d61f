// Regency and gold, as a season brings them in: pp. 21 and 37-38.
import { claimOn, collect, collectionOf, taxOn } from "./income.ts";
import { tradeOf, unitsAway, yields } from "./land.ts";
import type { Province, Realm, Regent } from "./realm.ts";
import { type Asset, GB, REBELLIOUS, regencyShare } from "./tables.ts";

const RAISE_COST = 4;
const SEASONS_OF_SURPLUS = 2;

export function domainPower(realm: Realm, regent: Regent): number {
  const each = realm.rules.rounding === "each-holding";
  const worth = (asset: Asset, level: number): number => {
    const share = level * regencyShare(regent.spec.class, asset);
    return each ? Math.floor(share) : share;
  };
  let power = 0;
  for (const province of realm.provinces) {
    if (province.ruler === regent && yields(province)) power += province.level;
    for (const { owner, type, level, contested } of province.holdings) if (owner === regent && !contested) power += worth(type, level);
  }
  for (const route of realm.routes) if (route.owner === regent) power += worth("route", tradeOf(route));
  return Math.floor(power);
}

export function collectRegency(realm: Realm, regent: Regent): void {
  const power = domainPower(realm, regent);
  const gained = Math.min(power, 2 * regent.bloodline);
  regent.regency += gained;
  realm.events?.push({ type: "regency", who: regent.name, gained, power });
}

export function growBloodline(realm: Realm, regent: Regent): void {
  const cost = RAISE_COST * regent.bloodline;
  regent.surplusSeasons = regent.regency > cost ? regent.surplusSeasons + 1 : 0;
  if (!realm.rules.bloodlineAutoRaise || regent.surplusSeasons < SEASONS_OF_SURPLUS) return;
  regent.regency -= cost;
  regent.surplusSeasons = 0;
  realm.events?.push({ type: "bloodline", who: regent.name, bloodline: regent.bloodline + 1, regency: cost });
  regent.bloodline++;
}

export function earn(regent: Regent, gold: number): void {
  regent.gold += gold;
  regent.income += gold;
}

type Law = { owner: Regent; level: number };

/** The highest first. Occupying units serve as law, one level for each. */
function lawIn(province: Province): Law[] {
  const law: Law[] = province.holdings.filter(({ type, contested }) => type === "law" && !contested);
  if (province.occupier !== null) law.push({ owner: province.occupier, level: unitsAway(province) });
  return law.length > 1 ? law.sort((a, b) => b.level - a.level) : law;
}

function mayClaim(claimant: Regent, from: Regent): boolean {
  const { claims = "all" } = claimant.spec;
  return !claimant.isFriend(from) && (claims === "all" || (claims === "rivals" && claimant.isRival(from)));
}

/** `level` is that of whatever earned it, which the law is set against. */
function receive(realm: Realm, regent: Regent, province: Province, source: string, level: number, gross: number): void {
  realm.events?.push({ type: "income", who: regent.name, source, where: province.name, gold: gross });
  let left = gross;
  for (const law of lawIn(province)) {
    if (left === 0 || !mayClaim(law.owner, regent)) continue;
    const basis = realm.rules.lawClaims === "from-gross" ? gross : left;
    const gold = Math.min(left, collect(claimOn(basis, law.level, level), realm.rules.incomeMode, province.dice));
    left -= gold;
    earn(law.owner, gold);
    if (gold > 0) realm.events?.push({ type: "claim", who: law.owner.name, from: regent.name, where: province.name, gold });
  }
  earn(regent, left);
}

export function collectGold(realm: Realm): void {
  const { incomeMode } = realm.rules;
  for (const province of realm.provinces) {
    const taker = province.loyalty === REBELLIOUS ? null : (province.occupier ?? (province.contested ? null : province.ruler));
    province.taxed = taker?.plan.tax ?? "none";
    const tax = collect(taxOn(province.taxed, province.level), incomeMode, province.taxDice);
    if (taker !== null && province.taxed !== "none") receive(realm, taker, province, `${province.taxed} tax`, province.level, tax);
    for (const { type, owner, level, contested } of province.holdings) {
      if (type !== "guild" && type !== "temple") continue;
      const gold = collect(collectionOf(level, province.level), incomeMode, province.dice);
      if (!contested && level > 0) receive(realm, owner, province, type, level, gold);
    }
  }
  for (const route of realm.routes) {
    const level = tradeOf(route);
    if (level > 0)
      for (const { owner, province } of route.guilds) receive(realm, owner, province, "trade", level, (GB * level) / route.guilds.length);
  }
}
