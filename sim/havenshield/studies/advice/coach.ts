import type { Coach, Edit, Side, Survey } from "../../../advice.ts";
import { given } from "../../../schema.ts";
import { Rulebook } from "../../powers/rulebook.ts";
import type { HavenshieldScenario } from "../../scenario.ts";
import { ownSettings } from "../../terms/presets.ts";
import { gameOptions } from "./game-options.ts";
import { turnOf } from "./moves.ts";
import { barringChanges, droppingChanges, entryName, favouringChanges, stanceChanges } from "./orders.ts";
import { asWritten } from "./sentences.ts";
import { type Change, presetsOf, settingChanges } from "./settings.ts";
import { survey } from "./survey.ts";

/** The first of each list, then the second of each, and so on. */
function interleaved(...lists: Change[][]): Change[] {
  return lists
    .flatMap((list) => [...list.entries()])
    .sort(([a], [b]) => a - b)
    .map(([, change]) => change);
}

function surveyOf(scenario: HavenshieldScenario, side: Side): Survey<HavenshieldScenario> {
  const seen = survey(scenario);
  const [ofEntries, favoured] =
    side === "party" ? [[...stanceChanges(scenario), ...droppingChanges(scenario)], favouringChanges(scenario, seen)] : [[], []];
  const others = interleaved(barringChanges(scenario, side, seen), favoured, settingChanges(scenario, side, true));
  return { work: seen.work, tweaks: [...settingChanges(scenario, side, false), ...ofEntries, ...others] };
}

function editsOf(own: HavenshieldScenario, { tactics, party }: HavenshieldScenario): Edit[] {
  const differs = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);
  const written = (side: Side): object | undefined => {
    const { preset, never, ...settings } = ownSettings(side, tactics[side]);
    const all = { ...given({ preset: preset === "typical" ? undefined : preset }), ...settings, ...given({ never }) };
    return Object.keys(all).length === 0 ? undefined : all;
  };
  const book = new Rulebook(own);
  const value = given({ party: written("party"), foes: written("foes") });
  return [
    ...(differs(own.tactics, tactics) ? [{ path: ["tactics"], where: "In the scenario", value }] : []),
    ...party.flatMap(({ priorities = [] }, index) =>
      differs(own.party[index].priorities ?? [], priorities)
        ? [
            {
              path: ["party", index, "priorities"],
              where: `In the party's entry for ${entryName(party, index)}`,
              value: asWritten(priorities, book),
            },
          ]
        : [],
    ),
  ];
}

export const coach: Coach<HavenshieldScenario> = {
  metrics: { win: "win", disaster: "disaster", stalemate: "draw" },
  presets: presetsOf,
  survey: surveyOf,
  edits: editsOf,
  turn: turnOf,
  options: gameOptions,
};
