// Rolled numbers, waves, objectives and rests, as users write them.

import { z } from "zod";
import { parseFormula, rangeOf } from "../../dice/formula.ts";
import { InputError } from "../../errors.ts";
import { choice, fields, lineOrKeys, list, mayBeThousands, optionals, share, shown, text, thousandsFault, whole } from "../../schema.ts";
import type { Arrival, Count, Objective, RestOnCondition, TurnBack } from "../terms/adventure.ts";
import type { Rest } from "../terms/choices.ts";
import { RESTS } from "../terms/choices.ts";
import { MAX_PER_SIDE, MAX_ROUNDS } from "../terms/limits.ts";

/** "round 3" and "3 rounds" are 3. */
const round = z.preprocess(
  (value) => (typeof value === "string" ? value.replace(/^\s*(in\s+)?round\s*|\s*rounds?\s*$/gi, "") : value),
  whole(1, MAX_ROUNDS),
);

/** Text with no dice in it is handed on as no text at all, so that it gets the message for a number. */
const dice = z.preprocess(
  (value) => (typeof value === "string" && /d\s*\d/i.test(value) ? value.replace(/\s/g, "").toLowerCase() : null),
  z.string().superRefine((written, context) => {
    try {
      const [least, most] = rangeOf(parseFormula(written, []));
      if (most < 1 || most > MAX_PER_SIDE)
        throw new InputError(`'${written}' comes to ${least} to ${most}; its most must be from 1 to ${MAX_PER_SIDE}`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      context.addIssue({ code: "custom", message: error.message });
    }
  }),
);

export const countSchema: z.ZodType<Count> = z.union([whole(1, MAX_PER_SIDE), dice], {
  error: ({ input }) =>
    mayBeThousands(input)
      ? thousandsFault(input)
      : `must be a whole number from 1 to ${MAX_PER_SIDE}, not ${shown(input)}; dice such as 1d6+2 will do too`,
});

const cues = fields(
  optionals({
    round,
    escalation: whole(1, 100).describe("The step that the fight reaches."),
    falls: text().describe("The name of someone who is out of the fight."),
    bloodied: text().describe("The name of someone who has half health or less."),
    after: whole(0, MAX_ROUNDS).describe("Whole rounds between the cue and their coming."),
  }),
  { dies: "falls", drops: "falls" },
);

export const arrivalSchema: z.ZodType<Arrival> = z.union([round, cues], {
  error: ({ input }) => `must be a round, or a cue such as { falls: Ogre }, { bloodied: Ogre } or { escalation: 2 }, not ${shown(input)}`,
});

const names = list(text(), MAX_PER_SIDE);

export const objectiveSchema: z.ZodType<Objective> = fields(
  optionals({
    survive: round.describe("A character must be standing as this round ends, unless the foes are beaten first."),
    slay: names.describe("The foes whose fall wins the fight."),
    protect: names.describe("Allies or characters who must not fall."),
    within: round.describe("The round by whose end it must be done."),
  }),
  { kill: "slay", hold: "survive", deadline: "within" },
);

const restLength = choice(RESTS, { "short rest": "short", "long rest": "long", false: "none", no: "none" });
const CONDITION = /^(.*?),?\s+(?:(?:if|when)\s+)?(?:below|under)\s+(.*?)(?:\s+health)?$/i;

/** "short below half" is { length: short, below: half }. */
const restOnCondition = lineOrKeys(
  (line) => {
    const [, length, below] = CONDITION.exec(line) ?? [];
    return length === undefined ? line : { length, below };
  },
  fields({ length: restLength, below: share.optional() }),
);

export const restSchema: z.ZodType<Rest | RestOnCondition> = z.union([restLength, restOnCondition], {
  error: ({ input }) => `${restLength.safeParse(input).error?.issues[0].message} A condition goes after it, as in short below half`,
});

/** "below half" and a bare share are { below: … }. */
export const turnBackSchema: z.ZodType<TurnBack> = lineOrKeys(
  (line) => ({ below: line.replace(/^\s*(?:below|under)\s+|\s+health\s*$/gi, "") }),
  fields(
    optionals({
      below: share.describe("With less than this share of the party's health."),
      usageBelow: share.describe("With less than this share of its Usage Points."),
      deaths: whole(1, MAX_PER_SIDE).describe("With this many dead or lost for good."),
    }),
  ),
);
