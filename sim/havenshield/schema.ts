import { z } from "zod";
import { choice, decimal, fields, list, text, whole, words } from "../schema.ts";
import { groupEntrySchema, monsterEntrySchema } from "./bestiary/schema.ts";
import { characterEntrySchema } from "./characters/entry.ts";
import { MAX_PER_SIDE } from "./limits.ts";
import { METRIC_IDS } from "./measures/metrics.ts";
import { rulesSchema } from "./rulings.ts";
import { SCENE_TAGS } from "./scene.ts";
import { tacticsSchema } from "./tactics/settings.ts";

export const MAX_HOMEBREW = 2000;

const bound = z
  .preprocess((value) => (typeof value === "string" && value.endsWith("%") ? Number(value.slice(0, -1)) / 100 : value), decimal(0, 1e9))
  .optional();
const expectation = fields({ min: bound, max: bound }).optional();

export const scenarioSchema = fields({
  $schema: z.string().optional(),
  formatVersion: z.literal(1, { error: "is from a later havenlab than this one, which reads version 1; upgrade havenlab" }).optional(),
  name: text(200).optional(),
  system: choice(["havenshield"]).optional(),
  party: list(characterEntrySchema, MAX_PER_SIDE).meta({
    shorthand: true,
    description: "The characters. What an entry leaves out is generated anew for every fight.",
  }),
  allies: list(groupEntrySchema, MAX_PER_SIDE)
    .meta({ shorthand: true, description: "Hirelings and animals on the party's side." })
    .default([]),
  foes: list(groupEntrySchema, MAX_PER_SIDE).meta({ shorthand: true, description: "Monsters and NPCs." }),
  bestiary: list(monsterEntrySchema, MAX_HOMEBREW)
    .meta({ shorthand: true, description: "Homebrew, for foes, allies and summons to name." })
    .default([]),
  distance: whole(0, 1000).default(0).describe("Yards between the two front ranks at the start."),
  scene: words(
    choice(SCENE_TAGS, {
      dark: "darkness",
      sun: "sunlight",
      smoke: "fog",
      "surprise foes": "foes-surprised",
      "surprise party": "party-surprised",
    }),
  ).default([]),
  tactics: tacticsSchema.prefault({}),
  rules: rulesSchema.prefault({}),
  expect: fields(Object.fromEntries(METRIC_IDS.map((id) => [id, expectation])))
    .optional()
    .describe("The ranges that the metrics are meant to fall in."),
});

export type WrittenScenario = z.output<typeof scenarioSchema>;
