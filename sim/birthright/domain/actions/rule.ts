// Rule Province and Rule Holding, pp. 43-45.
import { type Actor, attempt, attemptEach } from "../checks.ts";
import { setHolding, setProvince } from "../land.ts";
import { type Holding, nameOf, type Province, type Realm, type Regent } from "../realm.ts";
import type { Priority } from "../scenario.ts";
import { HOLDINGS, type HoldingType, REBELLIOUS } from "../tables.ts";
import { type ActionHandler, friendlyLand, friendlyLevels, hostileLand, hostileLevels, isWithin } from "./common.ts";

export function mayRaise(realm: Realm, contested: boolean): boolean {
  return !contested || realm.rules.contestedRecovery === "clears-and-raises";
}

function canGrow({ level, land, levyReturns }: Province): boolean {
  return level < land.topLevel && levyReturns === null;
}

export function tryProvince(realm: Realm, regent: Regent, province: Province, actor: Actor): boolean {
  if (province.ruledIn === realm.season || province.occupier !== null || province.loyalty === REBELLIOUS) return false;
  const level = province.level + Number(mayRaise(realm, province.contested) && canGrow(province));
  const window = realm.rules.ruleProvinceWindow === "four-seasons" ? 4 : 3;
  const bonus = province.failures.filter((season) => realm.season - season <= window).length;
  const task = { what: province.name, where: province, gold: level, regency: level, bonus, dc: 10 + province.level, noBids: true };
  const result = attempt(realm, regent, { action: "Rule Province", ...task }, actor);
  if (result === undefined) return false;
  province.ruledIn = realm.season;
  province.failures = result.passed ? [] : [...province.failures.slice(-window), realm.season];
  province.contested &&= !result.passed;
  if (result.passed && level > province.level) setProvince(realm, province, level);
  return true;
}

/** The lowest first, where a level is cheapest and surest. */
export const ruleProvince: ActionHandler = (realm, regent, priority, actor) =>
  realm.provinces
    .filter(
      (province) =>
        province.ruler === regent && isWithin(priority, province) && canGrow(province) && province.level < (priority.to ?? Infinity),
    )
    .sort((a, b) => a.level - b.level)
    .some((province) => tryProvince(realm, regent, province, actor));

/** A contested holding of the same type gives up a level to one that is raised. */
function weakRival({ owner, type, province }: Pick<Holding, "owner" | "type" | "province">): Holding | undefined {
  return province.holdings.find((other) => other.type === type && other.owner !== owner && other.contested && other.level > 0);
}

function hasRoom(holding: Pick<Holding, "owner" | "type" | "province">): boolean {
  return holding.province.levelsOf(holding.type) < holding.province.roomFor(holding.type) || weakRival(holding) !== undefined;
}

function holdingCheck(realm: Realm, holding: Holding, level: number, actor: Actor): boolean | undefined {
  const { owner, type, province } = holding;
  const itself = realm.rules.selfSupport || holding.contested ? 0 : holding.level;
  const bonus = friendlyLand(owner, province) + friendlyLevels(owner, province, type) - itself;
  const dc = 10 + hostileLand(owner, province) + hostileLevels(owner, province, type);
  return attempt(
    realm,
    owner,
    { action: "Rule Holding", what: nameOf(holding), where: province, gold: 1, regency: level, bonus, dc, skill: type },
    actor,
  )?.passed;
}

export function tryHolding(realm: Realm, holding: Holding, actor: Actor): boolean {
  const level = holding.level + Number(mayRaise(realm, holding.contested) && hasRoom(holding));
  const passed = holdingCheck(realm, holding, level, actor);
  if (!passed) return passed === false;
  holding.contested = false;
  if (level === holding.level) return true;
  const rival = weakRival(holding);
  if (rival !== undefined) setHolding(realm, rival, rival.level - 1);
  setHolding(realm, holding, level);
  return true;
}

/** The one that is named, or else those that give the regent's class regency. */
export function typesFor({ plan }: Regent, { type }: Priority): readonly HoldingType[] {
  return type === undefined ? plan.trades : HOLDINGS.filter((each) => each === type);
}

export const ruleHolding: ActionHandler = (realm, regent, priority, actor) => {
  const able = realm
    .holdingsOf(regent)
    .filter(
      (holding) =>
        !holding.contested && isWithin(priority, holding.province) && holding.level < (priority.to ?? Infinity) && hasRoom(holding),
    );
  return (
    able.length > 0 &&
    typesFor(regent, priority).some((type) =>
      attemptEach(
        able.filter((holding) => holding.type === type),
        actor,
        (holding) => tryHolding(realm, holding, actor),
      ),
    )
  );
};

/** In the richest province that has room for it, or a rival's to contest. */
export const createHolding: ActionHandler = (realm, regent, priority, actor) =>
  typesFor(regent, priority).some((type) =>
    realm.provinces
      .filter((province) => isWithin(priority, province) && province.occupier === null && province.holdingOf(regent, type) === undefined)
      .filter((province) => priority.in !== undefined || type !== "law" || province.ruler === regent || regent.isRival(province.ruler))
      .filter((province) => hasRoom({ owner: regent, type, province }) || hostileLevels(regent, province, type) > 0)
      .sort((a, b) => b.level - a.level)
      .some((province) => {
        const holding = { type, owner: regent, province, level: 0, contested: false, fort: 0 };
        const passed = holdingCheck(realm, holding, 0, actor);
        if (passed) province.holdings.push(holding);
        return passed !== undefined;
      }),
  );
