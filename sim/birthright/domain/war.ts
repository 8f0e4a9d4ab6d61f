// Invasion, siege, occupation and pillage, pp. 45-46. Battles are the battle system's.
import { Battle, GONE } from "../battle/battle.ts";
import type { BattleEvent, Ending } from "../battle/events.ts";
import { Field } from "../battle/field.ts";
import { armySetupOf } from "../battle/muster.ts";
import { playBattle } from "../battle/round.ts";
import type { Orders } from "../battle/scenario.ts";
import { note } from "./checks.ts";
import { collect, taxOn } from "./income.ts";
import { setProvince } from "./land.ts";
import type { Campaign, Company, Province, Realm, Regent } from "./realm.ts";
import type { Priority } from "./scenario.ts";
import { GB } from "./tables.ts";

const MARCH_COST = 0.2;
const MONTHS_A_SEASON = 3;
const USUAL_ORDERS: Orders = { preset: "counter-pick", withdrawAt: 0 };

/** Fields are cached, since building one takes longer than a battle on it. */
const fields = new WeakMap<object, Map<string, Field[]>>();

function fieldsFor({ rules }: Realm, { land: { card } }: Province, castle: number): Field[] {
  const known = fields.get(rules) ?? new Map<string, Field[]>();
  const key = `${card} ${castle}`;
  const laid =
    known.get(key) ?? [0, 1].map((layer) => new Field(card === undefined ? [] : [{ card }], castle, rules, castle > 0 ? 1 : layer));
  fields.set(rules, known.set(key, laid));
  return laid;
}

type Force = [regent: Regent, companies: readonly Company[]];

function fight(realm: Realm, where: Province, castle: number, ...forces: [attacker: Force, defender: Force]): Ending {
  // Those who defend a castle here were besieged in it, so they are inside whatever they face.
  const setups = forces.map(([regent, soldiers], side) => {
    const { commander = {}, tactics = USUAL_ORDERS } = regent.spec;
    const cornered = regent === where.ruler && where.castle === 0 && realm.provincesOf(regent).length === 1;
    return armySetupOf(
      {
        side,
        soldiers,
        commander,
        orders: tactics,
        noRetreat: cornered,
        castle: side === 1 ? castle : 0,
        facesGuns: false,
        diceAt: () => realm.battleDice,
      },
      realm.rules,
    );
  });
  const events: BattleEvent[] | null = realm.events && [];
  const battle = new Battle(setups, fieldsFor(realm, where, castle), realm.rules, events);
  const ending = playBattle(battle);
  for (const [side, [regent, companies]] of forces.entries()) {
    const { units } = battle.armies[side];
    for (const [index, company] of companies.entries())
      Object.assign(company, { damage: Math.min(units[index].taken, company.kind.hits - 1), busyIn: realm.month });
    regent.army = regent.army.filter((company) => units[companies.indexOf(company)]?.area !== GONE);
    if (battle.round > 0) note(regent, "Battle", (ending === "win") === (side === 0));
  }
  if (events !== null)
    realm.events?.push({ type: "battle", attacker: forces[0][0].name, defender: forces[1][0].name, where: where.name, events });
  return ending;
}

function strengthOf(companies: readonly Company[]): number {
  return companies.reduce(
    (sum, { kind, damage }) => sum + (kind.hits - damage) * (kind.def + Math.max(kind.melee[damage], kind.missile[damage] ?? 0)),
    0,
  );
}

function atHome(realm: Realm, regent: Regent): Company[] {
  return regent.army.filter(({ away, shelter, readyIn }) => !away && shelter === null && readyIn <= realm.month);
}

function inField(regent: Regent): Company[] {
  return regent.army.filter(({ away }) => away);
}

function sheltered(province: Province): Company[] {
  return province.ruler?.army.filter(({ shelter }) => shelter === province) ?? [];
}

export function hasWalls({ castle }: Province, campaign: Campaign | null): boolean {
  return castle > 0 && !campaign?.inside;
}

export function endCampaign(realm: Realm, regent: Regent): void {
  const target = regent.campaign?.target;
  if (target === undefined) return;
  for (const company of sheltered(target)) company.shelter = null;
  for (const company of regent.army) company.away = false;
  regent.campaign = target.occupier = null;
  regent.peaceUntil = realm.month + MONTHS_A_SEASON;
  realm.events?.push({ type: "war", who: regent.name, where: target.name, step: "leaves" });
}

function canStorm(regent: Regent, army: readonly Company[]): boolean {
  return regent.spec.commander?.engineering !== undefined || army.some(({ kind }) => kind.artillery);
}

/** The ruler meets the invader in the field, unless it is the weaker and has walls. Returns whether the invader is still there. */
function meet(realm: Realm, invader: Regent, target: Province): boolean {
  const { ruler, castle } = target;
  if (ruler === null) return true;
  const defenders = atHome(realm, ruler);
  const stands = defenders.length > 0 && (castle === 0 || strengthOf(defenders) >= strengthOf(inField(invader)));
  if (stands && fight(realm, target, 0, [invader, inField(invader)], [ruler, defenders]) !== "win") return false;
  const foot = atHome(realm, ruler).filter(({ kind }) => !kind.mounted);
  for (const company of foot.sort((a, b) => Number(b.kind.shooter) - Number(a.kind.shooter)).slice(0, castle)) company.shelter = target;
  return true;
}

/** With every whole unit that is ready: once it has `with` of them, or with no number once it is the stronger. */
export function march(realm: Realm, regent: Regent, order: Priority): boolean {
  if (regent.campaign !== null || realm.month < regent.peaceUntil) return false;
  const army = atHome(realm, regent).filter(({ damage }) => damage === 0);
  const gold = Math.round(GB * MARCH_COST * army.length * (order.distance ?? 1));
  const isReady = ({ ruler, castle }: Province): boolean =>
    order.with === undefined
      ? army.length >= 2 * castle && strengthOf(army) > strengthOf(ruler === null ? [] : atHome(realm, ruler))
      : army.length >= order.with;
  const isWanted = ({ name, ruler, level }: Province): boolean =>
    (order.in === undefined ? regent.isRival(ruler) : order.in === name && !regent.isFriend(ruler)) && (level > 0 || !order.pillage);
  const free = (province: Province): boolean => realm.regents.every(({ campaign }) => campaign?.target !== province);
  const [target] = realm.provinces
    .filter((province) => isWanted(province) && free(province) && isReady(province))
    .sort((a, b) => a.castle - b.castle || b.level - a.level);
  if (target === undefined || army.length === 0 || gold > regent.gold) return false;

  regent.gold -= gold;
  regent.campaign = { target, order, siegeMonths: 0, inside: false };
  for (const company of army) company.away = true;
  for (const home of new Set(army.map((company) => company.home))) if (home !== null) home.grievances++;
  realm.events?.push({ type: "war", who: regent.name, where: target.name, step: "marches" });
  if (meet(realm, regent, target)) press(realm, regent, regent.campaign);
  else endCampaign(realm, regent);
  return true;
}

/** The ruler's unfortified holdings are contested. */
function occupy(realm: Realm, regent: Regent, target: Province): void {
  if (target.occupier === regent) return;
  target.occupier = regent;
  if (target.ruler !== null) target.ruler.invaded = true;
  for (const holding of target.holdings)
    holding.contested ||= holding.owner === target.ruler && holding.fort === 0 && holding.type !== "source";
  realm.events?.push({ type: "war", who: regent.name, where: target.name, step: "occupies" });
}

/** A severe tax on the lesser of its level and the units there, which costs it a level. */
export function pillage(realm: Realm, regent: Regent, target: Province): void {
  const gold = collect(taxOn("severe", Math.min(target.level, inField(regent).length)), realm.rules.incomeMode, target.dice);
  regent.gold += gold;
  realm.events?.push({ type: "income", who: regent.name, source: "pillage", where: target.name, gold });
  setProvince(realm, target, target.level - 1);
}

/** A siege takes a unit for each level and each unit inside, and wears a level away each season. Returns whether it holds. */
function besiege(realm: Realm, regent: Regent, campaign: Campaign): boolean {
  const { target } = campaign;
  const inside = sheltered(target);
  if (inField(regent).length < target.castle + inside.length) return false;
  if (campaign.siegeMonths === 0) realm.events?.push({ type: "war", who: regent.name, where: target.name, step: "besieges" });
  if (++campaign.siegeMonths % MONTHS_A_SEASON !== 0) return true;
  target.castle--;
  realm.events?.push({ type: "level", what: `the castle in ${target.name}`, level: target.castle });
  if (target.castle === 0 && target.ruler !== null) target.ruler.army = target.ruler.army.filter((company) => !inside.includes(company));
  return true;
}

/** One month of a siege or an occupation. Returns whether there was an assault. */
function press(realm: Realm, regent: Regent, campaign: Campaign): boolean {
  const { target, order } = campaign;
  const storms = hasWalls(target, campaign) && order.storm === true && target.ruler !== null && canStorm(regent, inField(regent));
  if (storms) {
    realm.events?.push({ type: "war", who: regent.name, where: target.name, step: "storms" });
    const ending = fight(
      realm,
      target,
      target.castle,
      [regent, inField(regent)],
      [target.ruler as Regent, sheltered(target).slice(0, target.castle)],
    );
    campaign.inside = ending === "win";
    if (campaign.inside && target.ruler !== null) target.ruler.army = target.ruler.army.filter(({ shelter }) => shelter !== target);
    if (ending === "loss" || ending === "draw") {
      endCampaign(realm, regent);
      return true;
    }
  }
  if (inField(regent).length === 0 || (hasWalls(target, campaign) && !besiege(realm, regent, campaign))) endCampaign(realm, regent);
  else {
    occupy(realm, regent, target);
    if (order.pillage && target.level > 0) pillage(realm, regent, target);
    if (order.pillage && target.level === 0) endCampaign(realm, regent);
  }
  return storms;
}

/** The ruler comes to the relief once it is the stronger. Returns whether the month took the army's leader. */
export function campaignOn(realm: Realm, regent: Regent): boolean {
  const { campaign } = regent;
  if (campaign === null) return false;
  const { target } = campaign;
  const relief = target.ruler === null ? [] : atHome(realm, target.ruler);
  const relieves = inField(regent).length > 0 && strengthOf(relief) > strengthOf(inField(regent));
  if (relieves && fight(realm, target, 0, [target.ruler as Regent, relief], [regent, inField(regent)]) === "win")
    endCampaign(realm, regent);
  else return press(realm, regent, campaign) || relieves;
  return true;
}
