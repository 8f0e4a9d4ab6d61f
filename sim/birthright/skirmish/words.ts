// Stat blocks and a skirmish's assumptions, in words.

import { rulingItems, sectionsOf, tacticsItem } from "../../assumptions.ts";
import { capitalised, counted, listed, signed, titleCase } from "../../names.ts";
import type { Assumptions } from "../../system.ts";
import { animalsOf, withLance } from "./animals.ts";
import { attackLine } from "./bestiary/attack-line.ts";
import { traitsOf } from "./bestiary/traits.ts";
import { type Block, SAVES, SCORES } from "./block.ts";
import { abilityName } from "./blood/abilities.ts";
import { strengthOf } from "./blood/strength.ts";
import type { CharacterEntry } from "./characters/entry.ts";
import { labelOf } from "./labels.ts";
import { SKIRMISH_SWITCHES, type SkirmishRules } from "./rulings.ts";
import { type Group, isCreatures, type SkirmishScenario } from "./scenario.ts";

export function statsOf(block: Block): [label: string, value: string][] {
  const { cr, hd, hp, size, tags, initiative, speed, reach, ac, touchAc, dexAc, melee, ranged, bloodline, derivation = "" } = block;
  const stats: [string, string][] = [
    ["CR", cr === undefined ? "" : cr > 0 && cr < 1 ? `1/${Math.round(1 / cr)}` : `${cr}`],
    ["HD", `${hd}`],
    ["hp", `${hp}`],
    ["AC", `${ac} (touch ${touchAc}, flat-footed ${ac - Math.max(0, dexAc)})`],
    ["Melee", melee.map(attackLine).join(" and ")],
    ["Lance", block.lanceAttack === undefined ? "" : attackLine(block.lanceAttack)],
    ["Ranged", ranged === undefined ? "" : attackLine(ranged)],
    ["Body", `${capitalised([size, ...tags].join(", "))}; initiative ${signed(initiative)}, speed ${speed} ft, reach ${reach} ft`],
    ["Saves", SAVES.map((save) => `${titleCase(save)} ${signed(block[save])}`).join(", ")],
    ["Scores", SCORES.map((score) => `${titleCase(score)} ${block[score]}`).join(", ")],
    ["Bloodline", bloodline === undefined ? "" : `${titleCase(derivation)} ${bloodline} (${strengthOf(bloodline)})`],
  ];
  return stats.filter(([, text]) => text !== "");
}

export function gearLine({ weapon, offHand, lance, bow, armor, shield, cloak }: CharacterEntry): string {
  const items = [
    weapon,
    offHand,
    lance,
    bow,
    armor,
    shield?.replace(/^(small|large)/, "$1 shield"),
    cloak ? `cloak of resistance +${cloak}` : undefined,
  ];
  return listed(items.flatMap((item) => (item === undefined || item === "none" ? [] : [item.replace(/(?<!half)-/g, " ")])));
}

function characterText(entry: CharacterEntry): string {
  const { level, style, abilities = {}, hp, bloodline, derivation, bloodAbilities, feats } = entry;
  const given = [
    `Level ${level}`,
    style,
    ...Object.entries(abilities).map(([score, value]) => `${titleCase(score)} ${value}`),
    hp && `${hp} hp`,
    typeof bloodline === "number" && `${derivation === undefined ? "a" : titleCase(derivation)} bloodline of ${bloodline}`,
    ...(bloodAbilities ?? []).map(abilityName),
    ...(feats ?? []).map(titleCase),
    gearLine(entry),
  ];
  return `${given.filter(Boolean).join(", ")}. Anything else is generated for each skirmish.`;
}

/** `ride` is the rider's skill, where it is known. */
export function animalStats(group: Group, rules: SkirmishRules, ride = group.ride): [label: string, value: string][] {
  return animalsOf(group, rules).map(({ role, block: { name, hp, ac, speed, melee } }) => [
    titleCase(role),
    `${name}, ${hp} hp, AC ${ac}, speed ${speed} ft, ${melee.map(attackLine).join(" and ")}${role === "mount" && ride !== undefined ? `; Ride ${signed(ride)}` : ""}`,
  ]);
}

function groupItem(group: Group, rules: SkirmishRules): Assumptions["items"][number] {
  const wounded = group.currentHp === undefined ? "" : ` It starts with ${group.currentHp} hp.`;
  const more = `${wounded}${animalStats(group, rules)
    .map(([label, text]) => ` ${label}: ${text}.`)
    .join("")}`;
  const term = counted(group.count, labelOf(group));
  if (!isCreatures(group)) return { term, text: `${characterText(group)}${more}` };
  const stats = statsOf(withLance(group)).filter(([label]) => ["hp", "AC", "Melee", "Lance", "Ranged", "Bloodline"].includes(label));
  const traits = traitsOf(group).flatMap(({ name, removed }) => (removed === undefined ? [] : [name]));
  return { term, text: `${[...stats.map((stat) => stat.join(" ")), listed(traits)].filter(Boolean).join("; ")}.${more}` };
}

export function assumptionsOf(scenario: SkirmishScenario): Assumptions[] {
  const { party, foes, gear, distance, light, inWater, surprised, tactics, rules } = scenario;
  const items = (groups: readonly Group[]): Assumptions["items"] =>
    groups.filter(({ count }) => count > 0).map((group) => groupItem(group, rules));
  const scene = [`${distance} ft apart`, `light: ${light}`, inWater && "in water", surprised !== "none" && `surprised: ${surprised}`];
  return sectionsOf({
    "The party": items(party),
    "The foes": items(foes),
    "The scene and tactics": [
      { term: "Scene", text: `${scene.filter(Boolean).join(", ")}. Generated characters have ${gear} gear.` },
      tacticsItem("Party tactics", Object.entries(tactics.party)),
      tacticsItem("Foe tactics", Object.entries(tactics.foes)),
    ],
    Rulings: rulingItems(SKIRMISH_SWITCHES, rules),
  });
}
