// The domain sequence of play, pp. 36-39.
import { advanceWorks } from "./actions/build.ts";
import { setProvince } from "./land.ts";
import { reckonLoyalty } from "./loyalty.ts";
import { act, recoverUnits } from "./month.ts";
import type { Province, Realm } from "./realm.ts";
import { collectGold, collectRegency, domainPower, growBloodline } from "./revenue.ts";
import { MONTHS_A_SEASON } from "./tables.ts";
import { armsBillOf, payUpkeep } from "./upkeep.ts";
import { choosePosts } from "./war/invasion.ts";
import { playWarMoves } from "./war/moves.ts";

/** So many that a second tie is rare. */
const TIE_BREAKS = 1024;

/** A tie is settled by lot. */
function rollInitiative(realm: Realm): void {
  if (realm.regents.length === 1) return;
  const rolls = realm.order.map((regent) => {
    const { seasonDice, bloodline } = regent;
    return { regent, die: seasonDice.die(20), bonus: Math.floor((bloodline - 10) / 2), lot: seasonDice.pick(TIE_BREAKS) };
  });
  rolls.sort((a, b) => b.die + b.bonus - a.die - a.bonus || a.lot - b.lot);
  realm.order = rolls.map(({ regent }) => regent);
  realm.events?.push({ type: "initiative", order: rolls.map(({ regent, die, bonus }) => ({ who: regent.name, die, bonus })) });
}

/** At the end of a season, so that the next tax after a muster is always at the lower level (p. 46). */
function returnLevies(realm: Realm, province: Province): void {
  const serving = (): boolean => realm.regents.some(({ army }) => army.some(({ home }) => home === province));
  if (province.levyReturns === Infinity && !serving()) province.levyReturns = realm.season + 1;
  if (province.levyReturns !== realm.season) return;
  province.levyReturns = null;
  setProvince(realm, province, province.level + 1);
}

function stationArmies(realm: Realm): void {
  if (realm.hasMap) choosePosts(realm);
  for (const regent of realm.regents) {
    regent.armsBill = armsBillOf(realm, regent);
    for (const company of regent.army) company.at = regent.post;
  }
}

export function playSeason(realm: Realm): void {
  const { provinces, regents, rules, events } = realm;
  if (realm.season === 0) stationArmies(realm);
  realm.season++;
  events?.push({ type: "season", number: realm.season });
  for (const province of provinces) {
    province.absorbed = province.mustered = 0;
    province.despoiled = false;
  }
  rollInitiative(realm);
  for (const regent of realm.order) {
    regent.income = regent.usualIncome = 0;
    regent.delegated = regent.agitatedFreely = false;
    collectRegency(realm, regent);
  }
  collectGold(realm);
  for (const regent of realm.order) {
    regent.totalIncome += regent.income;
    payUpkeep(realm, regent);
    if (regent.works.length > 0) advanceWorks(realm, regent);
  }
  if (rules.loyaltyTiming === "before-actions") for (const province of provinces) reckonLoyalty(realm, province);
  for (let month = 1; month <= MONTHS_A_SEASON; month++) {
    realm.month++;
    events?.push({ type: "month", number: month });
    for (const regent of realm.order) act(realm, regent);
    playWarMoves(realm);
    for (const regent of regents) recoverUnits(realm, regent);
  }
  for (const province of provinces) {
    if (rules.loyaltyTiming === "season-end") reckonLoyalty(realm, province);
    if (province.levyReturns !== null) returnLevies(realm, province);
  }
  for (const regent of realm.order) growBloodline(realm, regent);
  events?.push({
    type: "standing",
    regents: regents.map((regent) => ({
      who: regent.name,
      gold: regent.gold - regent.debt,
      regency: regent.regency,
      bloodline: regent.bloodline,
      power: domainPower(realm, regent),
      units: regent.army.length,
    })),
  });
}

/** Plays the seasons that are left. */
export function playToTheEnd(realm: Realm): Realm {
  while (realm.season < realm.scenario.seasons) playSeason(realm);
  return realm;
}
