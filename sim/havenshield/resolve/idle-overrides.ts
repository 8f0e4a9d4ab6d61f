// Overrides that others make idle, and tactics that overrides make idle.
// They are not refused, since a variant may be laid over any scenario, and a search may try any mix of them.

import { listed, titleCase } from "../../names.ts";
import { theRuling } from "../../setting-words.ts";
import { descriptorOf } from "../characters/fit.ts";
import { characterLabel } from "../characters/labels.ts";
import { ARMOR, SHIELDS } from "../items/armor.ts";
import type { Rulebook } from "../powers/rulebook.ts";
import type { HavenshieldScenario } from "../scenario.ts";
import type { BattleBonus } from "../terms/choices.ts";
import { useOfLuck } from "../terms/choices.ts";

/** The Battle Bonuses that each lever is for. */
const BONUSES_OF: Readonly<Record<string, readonly BattleBonus[]>> = {
  lethalTimes: ["lethal"],
  secondAttacks: ["second-attack"],
  bypassAp: ["bypass-armor"],
  armorDamage: ["damage-armor"],
  escalationSteps: ["escalate", "deescalate"],
};

function classWarnings({ overrides = {} }: HavenshieldScenario, book: Rulebook): (string | false)[] {
  const classes = Object.values(book.classes);
  const ofKits = classes.flatMap(({ id, heaviestArmor, heaviestShield }) => {
    const { startingArmor = "none", startingShield = "none" } = overrides.classes?.[id] ?? {};
    const untrained = (gear: string, key: string): string =>
      `The ${titleCase(id)} is not trained in its starting ${gear}, so is given lighter; raise its ${key}.`;
    return [
      ARMOR[startingArmor].weight > heaviestArmor && untrained("armour", "heaviestArmor"),
      SHIELDS[startingShield].weight > heaviestShield && untrained("shield", "heaviestShield"),
    ];
  });
  return [
    ...ofKits,
    overrides.pinpoint !== undefined &&
      classes.every(({ pinpointRungs }) => pinpointRungs === 0) &&
      "No class has Pinpoint Attack, so overrides.pinpoint changes nothing.",
    overrides.healthSurge !== undefined &&
      classes.every(({ healthSurges }) => healthSurges === 0) &&
      "No class has Health Surge, so overrides.healthSurge changes nothing.",
  ];
}

function ruleWarnings({ overrides = {}, party, tactics, rules }: HavenshieldScenario, book: Rulebook): (string | false)[] {
  const { pointBuy, battleBonus, luck } = book.values;
  const isRolled = pointBuy.points === "rolled";
  const planned = tactics.party.battleBonus;
  const barred = [...new Set(tactics.party.luck.map(useOfLuck))].filter((use) => !luck.uses.includes(use));
  const withOwnLuck = party.filter((entry) => entry.luck !== luck.points).map(characterLabel);
  const ofBonuses = Object.entries(BONUSES_OF).flatMap(([key, bonuses]) =>
    key in (overrides.battleBonus ?? {}) && !bonuses.some((bonus) => battleBonus.choices.includes(bonus)) ? [key] : [],
  );
  const overspent = party.filter((entry) => {
    const costs = (descriptorOf(entry, book)?.requires ?? []).map((needed) => Math.max(0, needed - pointBuy.lowest));
    const { points, lowest, highest } = pointBuy;
    return points !== "rolled" && (costs.reduce((sum, cost) => sum + cost, 0) > points || costs.some((cost) => lowest + cost > highest));
  });
  return [
    overspent.length > 0 &&
      `overrides.pointBuy cannot buy all that the descriptor of ${listed([...new Set(overspent.map(characterLabel))])} requires. What is still lacking at level 3 is given for nothing.`,
    isRolled &&
      (overrides.pointBuy?.lowest ?? overrides.pointBuy?.highest) !== undefined &&
      "overrides.pointBuy changes nothing without its points.",
    !isRolled && overrides.attributeRolls !== undefined && "overrides.pointBuy takes the place of overrides.attributeRolls.",
    planned !== "best" &&
      battleBonus.choices.length > 0 &&
      !battleBonus.choices.includes(planned) &&
      `The Battle Bonus ${planned} is not among overrides.battleBonus.choices, so the party takes the best that is.`,
    ofBonuses.length > 0 && `overrides.battleBonus has ${listed(ofBonuses)} for what is not among its choices.`,
    barred.length > 0 && `The party's tactics would spend Luck on ${listed(barred)}, which overrides.luck.uses does not allow.`,
    overrides.luck?.points !== undefined &&
      withOwnLuck.length > 0 &&
      `overrides.luck.points does not reach ${listed([...new Set(withOwnLuck)])}, whose luck is written out; set party.*.luck.`,
    overrides.outOfAction !== undefined &&
      rules.afterWipe === "die" &&
      `By ${theRuling("afterWipe")}, a wipe brings no rolls on the Out of Action table that the overrides change.`,
  ];
}

export function idleOverrides(scenario: HavenshieldScenario, book: Rulebook): string[] {
  return [...classWarnings(scenario, book), ...ruleWarnings(scenario, book)].filter((warning) => warning !== false);
}

/** For a scenario that is no campaign. */
export function idleWithoutRests({ overrides = {}, encounters }: HavenshieldScenario): string[] {
  const { rests, usage } = overrides;
  const given = { rests, "usage.shortRestOn": usage?.shortRestOn, "usage.longRest": usage?.longRest };
  const keys = Object.entries(given).flatMap(([key, value]) => (value === undefined ? [] : [`overrides.${key}`]));
  return encounters === undefined && keys.length > 0
    ? [`A single fight has no rest, so only a day or a campaign measures ${listed(keys)}.`]
    : [];
}
