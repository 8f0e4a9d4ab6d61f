import { z } from "zod";
import { choice, fields, list, share, text, whole } from "../../schema.ts";
import type { Priority } from "../tactics/orders.ts";
import { MAX_PER_SIDE } from "../terms/limits.ts";
import { guardSchema } from "./abilities.ts";

export const MAX_PRIORITIES = 20;

export const prioritiesSchema: z.ZodType<(string | Priority)[]> = list(
  z.union(
    [
      text(1000),
      fields({
        use: text(),
        on: choice(["self"]).optional(),
        below: share.optional(),
        atLeast: whole(1, MAX_PER_SIDE).optional(),
        if: z.lazy(() => guardSchema).optional(),
      }),
    ],
    { error: "must be a sentence, or keys such as { use: healing, below: 0.33 }" },
  ),
  MAX_PRIORITIES,
);
