// What a result rests on, for reports.

import { rulingItems, sectionsOf, tacticsItem } from "../../assumptions.ts";
import { capitalised, counted, idWords, keyWords, listed, titleCase } from "../../names.ts";
import { settingText } from "../../setting-words.ts";
import type { Assumptions } from "../../system.ts";
import { wholeHazard } from "../bestiary/hazards.ts";
import type { Monster } from "../bestiary/monster.ts";
import { statLine } from "../bestiary/stat-line.ts";
import { blueprintOf } from "../characters/blueprint.ts";
import { characterLabel } from "../characters/labels.ts";
import { tacticControls } from "../controls.ts";
import { POWER_LISTS } from "../powers/power.ts";
import { Rulebook } from "../powers/rulebook.ts";
import type { Encounter, Group, HavenshieldScenario } from "../scenario.ts";
import type { CharacterEntry } from "../schema/characters.ts";
import type { Rules } from "../schema/rulings.ts";
import { SWITCHES } from "../schema/rulings.ts";
import type { Priority } from "../terms/priorities.ts";
import { SCENES } from "../terms/scene.ts";
import { guardWords } from "../vocabulary/guard-words.ts";
import { abilitiesOf } from "../vocabulary/walk.ts";
import { describeAbility } from "./abilities.ts";
import { arrivalWords, hazardWords, objectiveWords, occasionWords, restWords, turnBackWords } from "./adventure.ts";
import { describePower } from "./powers.ts";
import { sheetLine } from "./sheet.ts";

type Item = Assumptions["items"][number];

function priorityWords(priority: Priority): string {
  if ("never" in priority) return `never ${titleCase(priority.never)}`;
  const { below, atLeast, if: guard } = priority;
  const parts = [
    "use" in priority ? titleCase(priority.use) : `${priority.stance} stance`,
    "on" in priority && "on self",
    "ifKnown" in priority && priority.ifKnown && "if known",
    below && `below ${Math.round(100 * below)}%`,
    atLeast && `on ${atLeast} or more`,
    guard && `if ${guardWords(guard)}`,
  ];
  return parts.filter(Boolean).join(" ");
}

function character(entry: CharacterEntry, book: Rulebook): Item {
  const notes = [
    entry.gear === "by-level" ? " Treasure by level." : entry.gear === "starting" ? " Starting equipment only." : "",
    entry.sheetLevel === undefined ? "" : ` That is its sheet at level ${entry.sheetLevel}, which grows from there by the book (p. 27).`,
    entry.powers === undefined ? "" : ` Also has ${listed(entry.powers.map(titleCase))}.`,
    entry.priorities === undefined ? "" : ` Priorities: ${entry.priorities.map(priorityWords).join("; ")}.`,
  ];
  const health = entry.currentHealth === undefined ? entry.health : `${entry.currentHealth} of ${entry.health ?? "a rolled maximum"}`;
  const rest = blueprintOf(entry, book, false).fixed ? "" : " The rest is generated anew for every fight.";
  return {
    term: counted(entry.count, characterLabel(entry)),
    text: `${capitalised(sheetLine(entry))}${health === undefined ? "" : `; health ${health}`}; Luck ${entry.luck}.${notes.join("")}${rest}`,
  };
}

function creatures(monsters: readonly (Monster & Partial<Group>)[]): Item[] {
  return monsters.flatMap((monster) => {
    const notes = [
      monster.currentHealth === undefined ? "" : ` Starts with ${monster.currentHealth} health.`,
      monster.rank === "back" ? " Back rank." : "",
      monster.named ? " Named." : "",
      monster.arrives === undefined ? "" : ` Arrives ${arrivalWords(monster.arrives)}.`,
    ];
    const abilities = abilitiesOf(monster).filter(({ status }) => status !== "non-combat");
    return [
      {
        term: counted(monster.count ?? 1, monster.name),
        text: `${statLine(monster)}${monster.page === undefined ? "" : ` (p. ${monster.page})`}.${notes.join("")}`,
      },
      ...abilities.map((ability) => ({ term: "", text: `${ability.name}. ${describeAbility(ability)}` })),
    ];
  });
}

function settingsIn(values: object = {}): [key: string, value: unknown][] {
  return Object.entries(values).filter(([key]) => key !== "spelledOutFrom" && key !== "kept");
}

function helpOf(side: "party" | "foes", key: string): string | undefined {
  return tacticControls(side).find((control) => control.key === key)?.about;
}

/** Each setting with what it means, for a reader who has no manual at hand. */
function explained(values: object | undefined, aboutOf: (key: string) => string | undefined): string {
  return settingsIn(values)
    .map(([key, value]) => `${settingText(key, value)}. ${aboutOf(key) ?? ""}`.trim())
    .join(" ");
}

type Place = Pick<HavenshieldScenario, "distance" | "scene" | "hazards" | "objective" | "foes">;

/** One that `isUsual` goes without saying at the table. */
type Fact = Item & { isUsual?: boolean };

export function placeItems({ distance, scene, hazards = [], objective, foes }: Place): Fact[] {
  const apart = distance === 0 ? "The front ranks start toe to toe." : `The front ranks start ${distance} yards apart.`;
  return [
    ...(objective === undefined ? [] : [{ term: "Objective", text: `${capitalised(objectiveWords(objective))}.` }]),
    ...(foes.length === 0 ? [] : [{ term: "Distance", text: apart, isUsual: distance === 0 }]),
    ...scene.map((tag) => ({ term: titleCase(tag), text: SCENES[tag] })),
    ...hazards.map((written) => {
      const hazard = wholeHazard(written, foes.length > 0);
      return { term: `${hazard.name}${"hazard" in written ? " (p. 69)" : ""}`, text: hazardWords(written, foes.length > 0) };
    }),
  ];
}

/** What one encounter of a day says, but for who is in it. */
export function roomItems(encounters: readonly Encounter[], index: number): Fact[] {
  const encounter = encounters[index];
  const { tactics, rules, rest } = encounter;
  const { breakAt, ...foeTactics } = tactics?.foes ?? {};
  return [
    { term: "When", text: occasionWords(encounters, index) },
    ...placeItems(encounter),
    { term: "Party tactics here", text: explained(tactics?.party, (key) => helpOf("party", key)) },
    { term: "Morale", text: breakAt ? `The foes run once their health is down to ${Math.round(100 * Number(breakAt))}%.` : "" },
    { term: "Foe tactics here", text: explained(breakAt ? foeTactics : tactics?.foes, (key) => helpOf("foes", key)) },
    { term: "Rulings here", text: explained(rules, (key) => SWITCHES[key as keyof Rules].about) },
    { term: "Rest afterwards", text: `${capitalised(restWords(encounter))}.`, isUsual: rest === "none" },
  ].filter(({ text }) => text !== "");
}

/** A key may also be a character's name, which stays as it is. */
function stepWords(key: string): string {
  return /^[a-z]/.test(key) ? idWords(keyWords(key)) : key;
}

/** One item for each value, under its path in words. */
function leaves(value: unknown, path: readonly string[] = []): Item[] {
  const term = capitalised(path.join(", "));
  if (Array.isArray(value) && value.every((item) => typeof item !== "object")) return [{ term, text: value.join(", ") || "none" }];
  if (typeof value !== "object" || value === null) return value === undefined ? [] : [{ term, text: String(value) }];
  return Object.entries(value).flatMap(([key, inner]) =>
    leaves(inner, [...path, Array.isArray(value) ? String(Number(key) + 1) : stepWords(key)]),
  );
}

export function dayItems({ objective, turnBack, take }: HavenshieldScenario): Item[] {
  return [
    objective && { term: "Objective", text: `Keep ${listed(objective.protect ?? [])} standing all the way.` },
    turnBack && { term: "The party turns back", text: turnBackWords(turnBack) },
    take && { term: "Routes taken", text: listed(take) },
  ].filter((item) => item !== undefined);
}

export function assumptionsOf(scenario: HavenshieldScenario): Assumptions[] {
  const { party, allies, foes, encounters, bestiary, tactics, rules, overrides, start } = scenario;
  const book = new Rulebook(scenario);
  const conditions = start?.conditions?.map(({ who, is }) => `${who} is ${is.condition}`);
  const day = (encounters ?? []).map((encounter, index) => [
    `Encounter ${index + 1}: ${encounter.name}`,
    [
      ...creatures([...encounter.foes, ...(encounter.allies ?? []).map((ally) => ({ ...ally, name: `${ally.name} (ally)` }))]),
      ...roomItems(encounters ?? [], index),
    ],
  ]);
  return sectionsOf({
    Party: party.map((entry) => character(entry, book)),
    Allies: creatures(allies),
    Foes: creatures(foes),
    ...Object.fromEntries(day),
    "The fight so far": leaves({ ...start, conditions }),
    Homebrew: POWER_LISTS.flatMap((key) => scenario[key] ?? []).map((power) => ({ term: power.name, text: describePower(power) })),
    Overrides: leaves(overrides),
    "May join the fight": creatures(bestiary.filter(({ id }) => !foes.some((foe) => foe.id === id))),
    "Scene and tactics": [
      ...(encounters === undefined ? placeItems(scenario) : dayItems(scenario)),
      tacticsItem("Party tactics", settingsIn(tactics.party)),
      tacticsItem("Foe tactics", settingsIn(tactics.foes)),
    ],
    Rulings: rulingItems(SWITCHES, rules),
  });
}
