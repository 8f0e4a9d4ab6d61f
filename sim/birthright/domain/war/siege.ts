// What an army does where it has halted: assault, siege, occupation and pillage, pp. 10 and 45.
import { engineeringDc } from "../../battle/setup.ts";
import { collect, taxOn } from "../income.ts";
import { setHolding, setPotential, setProvince } from "../land.ts";
import { type Company, nameOf, type Province, type Realm, type Regent } from "../realm.ts";
import { passes } from "../skills.ts";
import { fight } from "./battles.ts";
import { type Campaign, dismiss, endCampaign, facesWalls, freeTroops, garrisonOf, haltOf, tell, troopsOf } from "./campaign.ts";
import { chanceInField, SLIM, SURE } from "./odds.ts";
import { outlookOf } from "./outlook.ts";
import { hasGuns } from "./staging.ts";
import { canBesiege, chanceBySiege, chanceByStorm, chanceInTime, mayStorm, type Siege, WEEKS_A_SEASON } from "./walls.ts";

export function siegeOf(campaign: Campaign, where: Province, garrison: readonly Company[] = garrisonOf(where)): Siege {
  const { regent, order, siegeWeeks } = campaign;
  return { regent, order, troops: troopsOf(campaign), where, garrison, weeks: siegeWeeks };
}

/** Whether an assault is nearly sure, or likelier to take the province than a siege that may be relieved. */
export function prefersStorm(realm: Realm, siege: Siege): boolean {
  const { regent, troops, where } = siege;
  if (where.castle === 0 || where.ruler === null || !mayStorm(siege)) return false;
  if (realm.rules.storming === "at-once") return true;
  const chance = chanceByStorm(realm, siege);
  if (chance >= SURE || chance < SLIM) return chance >= SURE;
  const relief = [...freeTroops(where.ruler), ...siege.garrison];
  const [besieging, storming] = [relief, relief.slice(0, relief.length - siege.garrison.length)].map((foes) =>
    chanceInField(realm, where, [regent, troops], [where.ruler as Regent, foes]),
  );
  return chance * chanceInTime(realm, 0) * storming > chanceBySiege(realm, siege) * besieging;
}

/** An engineer who fails may try again in the next war move (p. 10). */
function storm(realm: Realm, campaign: Campaign, { regent, troops, where, garrison }: Siege): void {
  const { engineering = 0 } = regent.spec.commander ?? {};
  if (!hasGuns(troops) && !passes(realm, regent, regent.warDice, "Engineering", engineering, engineeringDc(where.castle))) return;
  const ruler = where.ruler as Regent;
  campaign.stormedIn = realm.month;
  tell(realm, regent, "storms", where);
  const ending = fight(realm, where, where.castle, [
    { regent, troops, hasAdvantage: campaign.advantage === regent },
    { regent: ruler, troops: garrison.slice(0, where.castle), hasAdvantage: campaign.advantage === ruler },
  ]);
  campaign.pastWalls = ending === "win";
  if (campaign.pastWalls) dismiss(ruler, garrison);
  else if (ending === "loss" || ending === "draw") endCampaign(realm, campaign);
}

/** Each season of siege wears a level away. Those inside are lost with the last. */
function besiege(realm: Realm, campaign: Campaign, where: Province): void {
  if (campaign.siegeWeeks === 0) tell(realm, campaign.regent, "besieges", where);
  if (++campaign.siegeWeeks % WEEKS_A_SEASON !== 0) return;
  where.castle--;
  realm.events?.push({ type: "level", what: `the castle in ${where.name}`, level: where.castle });
  if (where.castle === 0) dismiss(where.ruler as Regent, garrisonOf(where));
}

/** A besieged castle bars nobody, so an army that can spare the besiegers leaves them and marches on. */
function leaveBesiegers(realm: Realm, campaign: Campaign, { regent, order, troops, where, garrison }: Siege): void {
  const ranked = troops.toSorted((a, b) => a.kind.price - b.kind.price);
  const staying = ranked.splice(0, where.castle + garrison.length);
  if (outlookOf(realm, { regent, order, troops: ranked, route: campaign.route }) < SURE) return;
  const besiegers = { ...campaign, target: where, route: [], order: { ...order, storm: false, pillage: false } };
  for (const company of staying) company.campaign = besiegers;
  realm.campaigns.push(besiegers);
  where.occupation = besiegers;
  campaign.pastWalls = true;
  tell(realm, regent, "detaches", where, { units: staying.length });
}

/** The occupier may contest or destroy any law, guild or temple that has no walls, and lower the source potential once a season. */
function occupy(realm: Realm, campaign: Campaign, where: Province): void {
  const { regent, order } = campaign;
  if (where.occupation === null) tell(realm, regent, "occupies", where);
  where.occupation = campaign;
  where.wasOccupied = true;
  if (where.ruler !== null) where.ruler.invaded = true;
  if (order.despoil && !where.despoiled && where.potential > 0) {
    where.despoiled = true;
    setPotential(realm, where, where.potential - 1);
  }
  const { holdings: deed = "contest", whose = "ruler" } = order;
  for (const holding of deed === "spare" ? [] : where.holdings) {
    const { owner, type, fort, level, contested } = holding;
    const isFoe = owner === where.ruler || (whose === "rivals" && regent.isRival(owner)) || (whose === "all" && !regent.isFriend(owner));
    if (!isFoe || fort > 0 || type === "source" || (deed === "contest" ? contested : level === 0)) continue;
    realm.events?.push({ type: "seizure", who: regent.name, what: nameOf(holding), deed });
    if (deed === "contest") holding.contested = true;
    else setHolding(realm, holding, 0);
  }
}

/** One war move of an army that has halted. */
export function press(realm: Realm, campaign: Campaign): void {
  const where = haltOf(campaign);
  if (where === null || (where.occupation ?? campaign) !== campaign) return;
  if (facesWalls(campaign) && campaign.ledIn === realm.month && campaign.stormedIn < realm.month) {
    const siege = siegeOf(campaign, where);
    if (prefersStorm(realm, siege)) storm(realm, campaign, siege);
    if (campaign.at === null) return;
  }
  const siege = siegeOf(campaign, where);
  if (!facesWalls(campaign)) occupy(realm, campaign, where);
  else if (canBesiege(siege)) {
    besiege(realm, campaign, where);
    occupy(realm, campaign, where);
    if (campaign.route.length > 0 && where.castle > 0) leaveBesiegers(realm, campaign, siege);
  } else if (prefersStorm(realm, siege)) {
    where.occupation = null;
    campaign.siegeWeeks = 0;
  } else {
    tell(realm, campaign.regent, "too-few", where, { units: where.castle + siege.garrison.length });
    endCampaign(realm, campaign);
  }
}

/** Each month, a severe tax on the lesser of its level and the units there, which costs it a level. */
export function pillage(realm: Realm, campaign: Campaign): void {
  const { regent, target, order } = campaign;
  if (!order.pillage || target.occupation !== campaign) return;
  const gold = collect(taxOn("severe", Math.min(target.level, troopsOf(campaign).length)), realm.rules.incomeMode, target.dice);
  regent.gold += gold;
  realm.events?.push({ type: "income", who: regent.name, source: "pillage", where: target.name, gold });
  setProvince(realm, target, Math.max(0, target.level - 1));
  if (target.level === 0) endCampaign(realm, campaign);
}
