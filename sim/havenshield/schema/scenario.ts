import type { z } from "zod";
import type { Path } from "../../errors.ts";
import { expectKey, headKeys } from "../../scenario-keys.ts";
import { choice, fields, list, share, text, whole, words } from "../../schema.ts";
import { CAMPAIGN_METRICS } from "../campaign/measures.ts";
import { GEAR_PRESETS } from "../items/gear-preset.ts";
import { MAX_ENCOUNTERS, MAX_PER_SIDE } from "../terms/limits.ts";
import { SCENE_TAGS } from "../terms/scene.ts";
import { METRICS } from "../trials/metrics.ts";
import { objectiveSchema, restSchema, turnBackSchema } from "./adventure.ts";
import { campaignSchema, PLACING } from "./campaign.ts";
import { characterEntrySchema } from "./characters.ts";
import { hazardsSchema } from "./hazards.ts";
import { type GroupEntry, groupEntrySchema, monsterEntrySchema } from "./monsters.ts";
import { overridesSchema } from "./overrides.ts";
import { powerEntrySchema } from "./powers.ts";
import { ownRulesSchema, rulesSchema } from "./rulings.ts";
import { startSchema } from "./start.ts";
import { ownTacticsSchema, tacticsSchema } from "./tactics.ts";

export const MAX_HOMEBREW = 2000;

const foes = list(groupEntrySchema, MAX_PER_SIDE).meta({ shorthand: true, description: "Monsters and NPCs." });
const distance = whole(0, 1000).describe("Yards between the two front ranks at the start.");
const scene = words(
  choice(SCENE_TAGS, {
    dark: "darkness",
    sun: "sunlight",
    smoke: "fog",
    "surprise foes": "foes-surprised",
    "surprise party": "party-surprised",
  }),
);
const hazards = hazardsSchema;
const allies = list(groupEntrySchema, MAX_PER_SIDE).meta({ shorthand: true, description: "Hirelings and animals on the party's side." });
const objective = objectiveSchema.optional().describe("What wins the fight, if not simply beating the foes.");

const encounter = fields({
  name: text(200).optional(),
  notes: text(4000).optional().describe("For the handout."),
  foes: foes.default([]),
  allies: allies.optional(),
  distance: distance.optional(),
  scene: scene.optional(),
  hazards: hazards.optional(),
  objective,
  tactics: ownTacticsSchema.optional(),
  rules: ownRulesSchema.optional(),
  chance: share.optional().describe("That it happens at all."),
  table: text().optional().describe("Of encounters in a row with one table's name, at most one happens."),
  route: text().optional().describe("Encounters in a row that have routes are a fork, where the party takes one route."),
  during: choice(["rest"]).optional().describe("It happens only if the party takes the rest before it, which is then lost."),
  ...PLACING,
  rest: restSchema.optional().describe("After this encounter; none by default. It may have a condition, as in short below half."),
});

const homebrew = (what: string) =>
  list(powerEntrySchema, MAX_HOMEBREW)
    .meta({ shorthand: true, description: `Homebrew ${what}.` })
    .optional();

export const scenarioSchema = fields({
  ...headKeys("havenshield"),
  party: list(characterEntrySchema, MAX_PER_SIDE).meta({
    shorthand: true,
    description: "The characters. What an entry leaves out is generated anew for every fight.",
  }),
  allies: allies.default([]),
  foes: foes.default([]),
  encounters: list(encounter, MAX_ENCOUNTERS).meta({ shorthand: true, description: "A day of fights, in place of foes." }).optional(),
  objective,
  turnBack: turnBackSchema.optional().describe("When the party gives up a day."),
  take: words(text()).optional().describe("The routes that the party takes. At any other fork it picks at random."),
  campaign: campaignSchema.optional().describe("The party plays night after night, until it retires."),
  bestiary: list(monsterEntrySchema, MAX_HOMEBREW)
    .meta({ shorthand: true, description: "Homebrew, for foes, allies and summons to name." })
    .default([]),
  spells: homebrew("spells"),
  items: homebrew("items"),
  powers: homebrew("class powers"),
  gear: choice(GEAR_PRESETS)
    .optional()
    .describe("What generated characters carry: the best ordinary gear, only the starting equipment, or treasure by level too."),
  distance: distance.default(0),
  scene: scene.default([]),
  hazards: hazards.optional(),
  start: startSchema.optional().describe("A fight in progress."),
  tactics: tacticsSchema.prefault({}),
  rules: rulesSchema.prefault({}),
  overrides: overridesSchema.optional().describe("Changes to the book's tables."),
  expect: expectKey({ ...METRICS, ...CAMPAIGN_METRICS }),
});

export type WrittenScenario = z.output<typeof scenarioSchema>;

/** The allies, the foes, and those of each encounter, with their paths. */
export function groupListsOf({ allies, foes, encounters = [] }: WrittenScenario): [Path, GroupEntry[]][] {
  return [
    [["allies"], allies],
    [["foes"], foes],
    ...encounters.flatMap((each, index): [Path, GroupEntry[]][] => [
      [["encounters", index, "allies"], each.allies ?? []],
      [["encounters", index, "foes"], each.foes],
    ]),
  ];
}
