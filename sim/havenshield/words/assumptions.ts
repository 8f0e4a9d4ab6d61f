// What a result rests on, for reports.
import { listed } from "../../names.ts";
import type { Assumptions } from "../../system.ts";
import { abilitiesOf } from "../abilities/walk.ts";
import type { Monster } from "../bestiary/monster.ts";
import { blueprintOf } from "../characters/blueprint.ts";
import type { CharacterEntry } from "../characters/entry.ts";
import { characterLabel } from "../labels.ts";
import { RULINGS } from "../rulings.ts";
import type { Group, HavenshieldScenario } from "../scenario.ts";
import { SCENES } from "../scene.ts";
import { describeAbility } from "./abilities.ts";
import { capitalised } from "./phrases.ts";
import { sheetLine } from "./sheet.ts";
import { statLine } from "./stat-block.ts";

type Item = Assumptions["items"][number];

function counted(count: number, name: string): string {
  return count > 1 ? `${count} × ${name}` : name;
}

function character(entry: CharacterEntry): Item {
  const health = entry.currentHealth === undefined ? entry.health : `${entry.currentHealth} of ${entry.health ?? "a rolled maximum"}`;
  const rest = blueprintOf(entry, false).fixed ? "" : " The rest is generated anew for every fight.";
  return {
    term: counted(entry.count, characterLabel(entry)),
    text: `${capitalised(sheetLine(entry))}${health === undefined ? "" : `; health ${health}`}; Luck ${entry.luck}.${rest}`,
  };
}

function creatures(monsters: readonly (Monster & Partial<Group>)[]): Item[] {
  return monsters.flatMap((monster) => {
    const notes = [
      monster.currentHealth === undefined ? "" : ` Starts with ${monster.currentHealth} health.`,
      monster.rank === "back" ? " Back rank." : "",
      monster.named ? " Named." : "",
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

function settings(values: object): string {
  return Object.entries(values)
    .map(([key, value]) => `${key}: ${Array.isArray(value) ? listed(value) || "none" : value}`)
    .join("; ");
}

export function assumptionsOf({ party, allies, foes, bestiary, scene, distance, tactics, rules }: HavenshieldScenario): Assumptions[] {
  const chosen: Readonly<Record<string, unknown>> = rules;
  const changed = RULINGS.filter((ruling) => chosen[ruling.key] !== ruling.default);
  const usual = Object.fromEntries(RULINGS.filter((ruling) => !changed.includes(ruling)).map((ruling) => [ruling.key, ruling.default]));
  const sections: Assumptions[] = [
    { heading: "Party", items: party.map(character) },
    { heading: "Allies", items: creatures(allies) },
    { heading: "Foes", items: creatures(foes) },
    { heading: "May join the fight", items: creatures(bestiary.filter(({ id }) => !foes.some((foe) => foe.id === id))) },
    {
      heading: "Scene and tactics",
      items: [
        { term: "Distance", text: distance === 0 ? "The front ranks start toe to toe." : `The front ranks start ${distance} yards apart.` },
        ...scene.map((tag) => ({ term: tag, text: SCENES[tag] })),
        { term: "Party tactics", text: settings(tactics.party) },
        { term: "Foe tactics", text: settings(tactics.foes) },
      ],
    },
    {
      heading: "Rulings",
      items: [
        ...changed.map(({ key, about, default: fallback }) => ({ term: key, text: `${chosen[key]}, in place of ${fallback}. ${about}` })),
        { term: "Defaults", text: settings(usual) },
      ],
    },
  ];
  return sections.filter(({ items }) => items.length > 0);
}
