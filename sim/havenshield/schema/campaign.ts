// What a file may say of a campaign.
import { z } from "zod";
import { GRADES } from "../../fights/outcomes.ts";
import { choice, decimal, fields, lenient, text, whole, words } from "../../schema.ts";
import { HIGHEST_LEVEL } from "../terms/attributes.ts";
import {
  CURES,
  type Diet,
  MOST_NIGHTS,
  MOST_OF_A_GRADE,
  MOST_PER_NIGHT,
  SUCCESSORS,
  USUAL_PER_NIGHT,
  WIPE_CHOICES,
} from "../terms/campaign.ts";
import { RESTS } from "../terms/choices.ts";

/** A label alone is a usual night of it. Among several, one without a number is one encounter. */
function dietFromText(value: unknown, context: z.RefinementCtx): unknown {
  if (typeof value !== "string") return value;
  const terms = value.split(/[,;+]|\sand\s/i).filter((term) => term.trim() !== "");
  const entries = terms.map((term) => {
    const [, count = terms.length > 1 ? 1 : USUAL_PER_NIGHT, label] = /^\s*(?:(\d*\.?\d+)\s*[x×]?\s*)?(.*?)\s*$/is.exec(term) ?? [];
    return [label, count] as const;
  });
  if (new Set(entries.map(([label]) => label)).size < entries.length)
    context.addIssue({ code: "custom", message: "names one label twice; give each once, with its number" });
  return Object.fromEntries(entries);
}

const diet = lenient(
  { orText: true },
  dietFromText,
  fields(Object.fromEntries(GRADES.map((grade) => [grade, decimal(0, MOST_OF_A_GRADE).optional()]))) as z.ZodType<Diet>,
);

export const campaignSchema = fields(
  {
    diet: diet.optional().describe("The encounters of a game night by their labels, as in 2 average, 1 difficult. By default 3 average."),
    boss: choice(["none", ...GRADES])
      .optional()
      .describe("The label of one more encounter as each level nears its end."),
    only: words(text()).optional().describe("The tags and monsters that the diet is drawn from, where it can be."),
    without: words(text()).optional().describe("The tags and monsters that the diet leaves out."),
    perNight: whole(1, MOST_PER_NIGHT).optional().describe("The scenario's own encounters are drawn until a night has this many."),
    rest: choice(RESTS).default("short").describe("Between one encounter or adventure and the next."),
    toLevel: whole(2, HIGHEST_LEVEL).default(HIGHEST_LEVEL).describe("The level at which the party retires (p. 63)."),
    mostNights: whole(1, MOST_NIGHTS).default(500).describe("A campaign that has not ended by then is cut off."),
    otherXp: whole(0, 600).default(0).describe("What play outside fights earns everyone each night (p. 42)."),
    bestPlayerXp: whole(0, 600).default(2).describe("For one character each night, at random (p. 43)."),
    luckPerNight: decimal(0, 10).default(1).describe("Luck Points for each character as a night begins (p. 41)."),
    downtime: whole(1, 365).default(7).describe("The days of rest between two game nights."),
    cures: choice(CURES).default(CURES[0]).describe("When a Cure is bought for the maimed and the injured (p. 63)."),
    successors: choice(SUCCESSORS)
      .default(SUCCESSORS[0])
      .describe("Whose level a new character starts one below: the lost one's (p. 63), or the highest in the party."),
    onWipe: choice(WIPE_CHOICES).default(WIPE_CHOICES[0]).describe("The survivors go on, a new party starts, or the campaign ends."),
  },
  { difficulty: "diet" },
);

function levelsFromText(value: unknown): unknown {
  const [, first, last = first] = /^(\d+)(?:(?:\.\.|-|–|to)(\d+))?$/.exec(String(value).replace(/\s/g, "").replace(/\+$/, "..10")) ?? [];
  if (first === undefined) return typeof value === "number" ? String(value) : value;
  return Number(first) === Number(last) ? String(Number(first)) : `${Number(first)}..${Number(last)}`;
}

function isRunOfLevels(levels: string): boolean {
  const [first, last = first] = levels.split("..").map(Number);
  return /^\d+(\.\.\d+)?$/.test(levels) && first >= 1 && first <= last && last <= HIGHEST_LEVEL;
}

const LEVELS_FAULT = `must be a level from 1 to ${HIGHEST_LEVEL}, or a run of them such as 1..3`;

/** The keys that an encounter has in a campaign. */
export const PLACING = {
  levels: lenient({ scalar: "text" }, levelsFromText, z.string(LEVELS_FAULT).refine(isRunOfLevels, LEVELS_FAULT))
    .optional()
    .describe("In a campaign: the party's levels at which it is met."),
  weight: whole(1, 1000).optional().describe("In a campaign: how often it is drawn, against the others. By default 1."),
  adventure: text().optional().describe("In a campaign: the encounters with one such name are drawn together, and played in order."),
};
