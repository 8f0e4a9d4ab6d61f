// Zod's issues, as the one message that best says what to mend.
import { z } from "zod";
import { InputError } from "../sim/errors.ts";
import { listed } from "../sim/names.ts";
import { isRecord, shown } from "../sim/schema.ts";

type Issue = z.core.$ZodIssue;

const KINDS: Readonly<Record<string, string>> = { object: "a set of keys and values", array: "a list", string: "text", number: "a number" };

const MOST_KEYS_LISTED = 6;

/** For a lone value where keys belong, as in `round: 2` and `party: novice`. */
function keysHint({ inst, input }: z.core.$ZodRawIssue): string {
  if (!(inst instanceof z.ZodObject) || typeof input === "object") return "";
  const keys = Object.keys(inst.shape);
  const example = inst.shape[keys[0]]?.safeParse(input).success ? `; write it as in { ${keys[0]}: ${shown(input)} }` : "";
  return keys.length > 1 && keys.length <= MOST_KEYS_LISTED ? `${example}; its keys are ${listed(keys)}` : example;
}

function plainWords(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return "is missing; add it";
  if (issue.code !== "invalid_type") return undefined;
  return `must be ${KINDS[issue.expected] ?? issue.expected}, not ${shown(issue.input)}${keysHint(issue)}`;
}

/** How far a value is from being this branch of a union: Infinity if it is not that sort of thing at all. */
function misfit(issues: readonly Issue[], input: unknown): number {
  let strangers = 0;
  for (const issue of issues.filter(({ path }) => path.length === 0)) {
    if (issue.code === "invalid_type" || issue.code === "invalid_value") return Infinity;
    if (issue.code === "unrecognized_keys") strangers = issue.keys.length;
  }
  const missing = issues.filter((issue) => issue.path.length === 1 && issue.input === undefined).length;
  const allStrange = isRecord(input) && strangers === Object.keys(input).length && missing > 0;
  return allStrange ? Infinity : 2 * strangers + missing;
}

function errorOf(issues: readonly Issue[], above: readonly PropertyKey[] = []): InputError {
  // A misspelt key also leaves the right one missing; the misspelling is the cause.
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  const path = [...above, ...issue.path];
  if (issue.code === "invalid_union") {
    const misfits = issue.errors.map((branch) => misfit(branch, issue.input));
    const least = Math.min(...misfits);
    if (least < Infinity) return errorOf(issue.errors[misfits.indexOf(least)], path);
  }
  if (issue.code === "unrecognized_keys") path.push(issue.keys[0].trim().slice(0, 60));
  return new InputError(
    issue.message,
    path.map((key) => (typeof key === "number" ? key : String(key))),
  );
}

export function validate(schema: z.ZodType, data: unknown): unknown {
  const result = schema.safeParse(data, { error: plainWords, reportInput: true });
  if (result.success) return result.data;
  throw errorOf(result.error.issues);
}
