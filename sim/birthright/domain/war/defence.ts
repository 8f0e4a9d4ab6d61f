// How a ruler answers an invasion: by battle, behind its walls, or by giving ground. Pp. 45, 47 and 50.
import type { Company, Province, Realm, Regent } from "../realm.ts";
import { fight } from "./battles.ts";
import { dismiss, endCampaign, facesWalls, freeTroops, garrisonOf, isFriendly, tell, troopsOf } from "./campaign.ts";
import { SURE } from "./odds.ts";
import { moveCost } from "./routes.ts";
import { chanceOf, type Threat, weighBattle } from "./threat.ts";
import { garrisonFor } from "./walls.ts";

/** The friendly province next door that it would retreat to: its post, or else the greatest. */
function refugeOf(realm: Realm, regent: Regent, from: Province): Province | undefined {
  const open = (realm.hasMap ? from.neighbours : realm.provinces).filter(
    (province) =>
      province !== from &&
      (isFriendly(realm, regent, province) || province.occupier === regent) &&
      (!realm.hasMap || moveCost(province) < Infinity),
  );
  return open.find((province) => province === regent.post) ?? open[0];
}

/** A beaten side that has no friendly province next door is destroyed (p. 50). Returns whether the invader is still there. */
function giveBattle(
  realm: Realm,
  { campaign, ruler, where }: Threat,
  troops: readonly Company[],
  chance: number,
  arrives: boolean,
): boolean {
  const { regent, advantage } = campaign;
  const isCutOff = realm.hasMap && !arrives && refugeOf(realm, regent, where) === undefined;
  const invader = { regent, troops: troopsOf(campaign), noRetreat: isCutOff, hasAdvantage: advantage === regent };
  const own = { regent: ruler, troops, noRetreat: refugeOf(realm, ruler, where) === undefined, hasAdvantage: advantage === ruler };
  const defends = arrives || facesWalls(campaign);
  campaign.foughtIn = realm.week;
  tell(realm, ruler, arrives ? "stands" : "relieves", where, { units: troops.length, chance });
  for (const company of troops) company.shelter = null;
  const ending = fight(realm, where, 0, defends ? [invader, own] : [own, invader]);
  const isFreed = (ending === "win") !== defends || troopsOf(campaign).length === 0;
  if (isFreed) endCampaign(realm, campaign);
  if (isFreed && realm.hasMap) for (const company of troops) company.at = where;
  return !isFreed;
}

/** Its units outside the castle leave the province, or are lost. */
function giveGround(realm: Realm, { ruler, where }: Threat): void {
  const leaving = freeTroops(ruler).filter(({ at }) => !realm.hasMap || at === where);
  if (leaving.length === 0) return;
  const refuge = refugeOf(realm, ruler, where);
  if (refuge === undefined) dismiss(ruler, leaving);
  if (refuge === undefined || realm.hasMap) tell(realm, ruler, refuge ? "retreats" : "trapped", refuge ?? where, { units: leaving.length });
  if (realm.hasMap) for (const company of leaving) Object.assign(company, { at: refuge ?? null, progress: 0, busyIn: realm.month });
}

/** A ruler calls its own army back, unless that is about to take its prize, or those at home are enough. */
export function recallArmy(realm: Realm, threat: Threat): void {
  const { ruler, where } = threat;
  const own = ruler.campaign;
  if (own === null || (own.target.occupation === own && !facesWalls(own))) return;
  if (own.at !== where && chanceOf(realm, threat, freeTroops(ruler), false) >= SURE) return;
  tell(realm, ruler, "recalls", where);
  endCampaign(realm, own);
  // It has not been beaten, so it may set out again as soon as its land is free.
  ruler.peaceUntil = realm.month;
}

/** As an invader enters. Returns whether it is still there. */
export function meet(realm: Realm, threat: Threat): boolean {
  const { campaign, ruler, where } = threat;
  ruler.facedWar = true;
  recallArmy(realm, threat);
  const here = freeTroops(ruler).filter(({ at }) => !realm.hasMap || at === where);
  const present = here.filter(({ readyIn }) => readyIn <= realm.month);
  const room = Math.max(0, where.castle - garrisonOf(where).length);
  const garrison = garrisonFor(where, present, campaign.order).slice(0, room);
  const field = present.filter((company) => !garrison.includes(company));
  const isCornered = field.length > 0 && refugeOf(realm, ruler, where) === undefined;
  const { troops, chance, isWorthIt } = weighBattle(realm, threat, field, garrison, true, isCornered);
  const fights = troops.length > 0 && (isWorthIt || isCornered);
  // Those who are still in training cannot take the field, but can man the walls.
  const recruits = here.filter((company) => !present.includes(company));
  const staying = garrison.filter((company) => !fights || !troops.includes(company));
  const inside = garrisonFor(where, [...recruits, ...staying], campaign.order).slice(0, room);
  for (const company of inside) company.shelter = where;
  if (inside.length > 0) tell(realm, ruler, "shelters", where, { units: inside.length });
  if (!fights && troops.length > 0) tell(realm, ruler, "declines", where, { chance });
  if (fights && !giveBattle(realm, threat, troops, chance, true)) return false;
  giveGround(realm, threat);
  return true;
}

/** In each war move, with the units next door that have the movement to enter, and perhaps those in the castle. */
export function relieve(realm: Realm, threat: Threat): Company[] {
  const { campaign, ruler, where } = threat;
  const canEnter = (company: Company): boolean =>
    !realm.hasMap || (company.at !== null && where.neighbours.includes(company.at) && company.progress >= moveCost(where, [company]));
  const field = freeTroops(ruler).filter((company) => company.readyIn <= realm.month && canEnter(company));
  const garrison = garrisonOf(where);
  if (campaign.foughtIn === realm.week || field.length + garrison.length === 0) return [];
  const { troops, chance, isWorthIt } = weighBattle(realm, threat, field, garrison, false);
  if (!isWorthIt) return [];
  if (giveBattle(realm, threat, troops, chance, false)) giveGround(realm, threat);
  return field;
}
