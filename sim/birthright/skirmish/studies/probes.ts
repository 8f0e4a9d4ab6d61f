// What `sensitivity` tries.

import { settingText } from "../../../setting-words.ts";
import type { Probe } from "../../../studies.ts";
import { rulingProbes } from "../../../switches.ts";
import { animalsOf } from "../animals.ts";
import { traitsOf } from "../bestiary/traits.ts";
import { HIGHEST_LEVEL, OF_ITS_LEVEL } from "../characters/entry.ts";
import { classLevelOf } from "../characters/generate.ts";
import { mostHitPoints } from "../characters/most-hp.ts";
import { groupLabels } from "../labels.ts";
import { SKIRMISH_SWITCHES } from "../rulings.ts";
import { type Group, isCreatures, LIGHTS, MAX_COMBATANTS, SIDES, type SkirmishScenario, TARGETS } from "../scenario.ts";

/** Each is the group as it would be. */
function changesTo(group: Group, { rules }: SkirmishScenario, heads: number): [name: string, changed: object][] {
  const counts: [string, object][] = [
    ...(heads < MAX_COMBATANTS ? [["one more", { ...group, count: group.count + 1 }] as [string, object]] : []),
    ...(heads > 1 ? [["one fewer", { ...group, count: group.count - 1 }] as [string, object]] : []),
    ...animalsOf(group, rules).map(({ role }): [string, object] => [`without its ${role}`, { ...group, [role]: "none" }]),
  ];
  if (!isCreatures(group)) {
    const levels = OF_ITS_LEVEL.every((key) => group[key] === undefined) ? [group.level + 1, group.level - 1] : [];
    const possible = levels.filter((level) => level <= HIGHEST_LEVEL && classLevelOf({ ...group, level }, rules) >= 1);
    const atLevel = (level: number): Group => {
      const { currentHp } = group;
      const changed = { ...group, level };
      return currentHp === undefined ? changed : { ...changed, currentHp: Math.min(currentHp, mostHitPoints(changed, rules, currentHp)) };
    };
    return [...counts, ...possible.map((level): [string, object] => [`level ${level}`, atLevel(level)])];
  }
  const { monster: _, ...block } = group;
  return [
    ...counts,
    ["hp +10%", { ...group, hp: group.hp + Math.max(1, Math.round(group.hp / 10)) }],
    ["AC +1", { ...group, ac: group.ac + 1 }],
    ["melee attacks +1", { ...group, melee: group.melee.map((attack) => ({ ...attack, bonus: attack.bonus.map((bonus) => bonus + 1) })) }],
    ...traitsOf(block).flatMap(({ name, removed }): [string, object][] => (removed === undefined ? [] : [[`without ${name}`, removed]])),
  ];
}

export function probesOf(scenario: SkirmishScenario): Probe[] {
  const labels = groupLabels(scenario);
  const set = (group: string, name: string, path: string, value: unknown): Probe => ({ group, name, set: [`${path}=${value}`] });
  const sides = SIDES.flatMap((side) => {
    const who = side === "party" ? "Party" : "Foes";
    const whose = side === "party" ? "Party's" : "Foes'";
    const heads = scenario[side].reduce((sum, { count }) => sum + count, 0);
    const groups = scenario[side].flatMap((group, index) =>
      (group.count === 0 ? [] : changesTo(group, scenario, heads)).map(
        ([name, changed]): Probe => ({
          group: who,
          name: `${labels[side][index].label}: ${name}`,
          scenario: { ...scenario, [side]: scenario[side].with(index, changed as Group) },
        }),
      ),
    );
    const { target, healAt: _, ...flags } = scenario.tactics[side];
    const tactics = [
      ...TARGETS.filter((other) => other !== target).map((other) => ["target", other]),
      ...Object.entries(flags).map(([key, value]) => [key, !value]),
    ];
    return [
      ...groups,
      ...tactics.map(([key, value]) => ({
        ...set("Tactics", `${whose} ${key}: ${value}`, `tactics.${side}.${key}`, value),
        label: `${whose} ${settingText(String(key), value).toLowerCase()}`,
      })),
    ];
  });
  const scene = [
    ...LIGHTS.map((light) => ["light", light]),
    ...["none", ...SIDES].map((side) => ["surprised", side]),
    ...[0, 30, 120].map((feet) => ["distance", feet]),
    ["gear", scenario.gear === "magic" ? "mundane" : "magic"],
  ].filter(([key, value]) => scenario[key as keyof SkirmishScenario] !== value);
  return [
    ...rulingProbes(Object.fromEntries(Object.entries(SKIRMISH_SWITCHES).filter(([key]) => key in scenario.rules)), scenario.rules),
    ...sides,
    ...scene.map(([key, value]) => ({ ...set("Scene", `${key}: ${value}`, `${key}`, value), label: settingText(String(key), value) })),
  ];
}
