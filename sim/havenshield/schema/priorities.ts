import { z } from "zod";
import { choice, fields, flag, list, share, text, whole } from "../../schema.ts";
import { STANCE_NAMES } from "../terms/choices.ts";
import { MAX_PER_SIDE, MAX_PRIORITIES } from "../terms/limits.ts";
import type { NeverPriority, StancePriority, UsePriority } from "../terms/priorities.ts";
import { guardSchema } from "./abilities.ts";

/** Which keys go together is judged as it is resolved. */
export type WrittenPriority = Partial<UsePriority & StancePriority & NeverPriority>;

export const prioritiesSchema: z.ZodType<(string | WrittenPriority)[]> = list(
  z.union(
    [
      text(1000),
      fields({
        use: text().optional(),
        never: text().optional(),
        stance: choice(STANCE_NAMES).optional(),
        on: choice(["self"]).optional(),
        ifKnown: flag.optional(),
        below: share.optional(),
        atLeast: whole(1, MAX_PER_SIDE).optional(),
        if: z.lazy(() => guardSchema).optional(),
      }),
    ],
    { error: "must be a sentence, or keys such as { use: healing, below: 0.33 }" },
  ),
  MAX_PRIORITIES,
);
