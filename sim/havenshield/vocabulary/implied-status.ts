import { squash } from "../../names.ts";
import { STATUSES, type Status } from "../terms/ability-words.ts";
import type { ConditionEffect } from "./types.ts";

/** The status that a condition is named after, unless it gives a `status` of its own. */
export function statusNamedBy({ condition, status }: ConditionEffect): Status | undefined {
  return status === undefined ? STATUSES.find((each) => squash(each) === squash(condition)) : undefined;
}

/** `condition: stunned` stuns. One that spells out what it does to its bearer, as `modify` does, means only that. */
export function withImpliedStatus(spec: ConditionEffect): ConditionEffect {
  const named = statusNamedBy(spec);
  const isSpelledOut = (spec.advantage ?? spec.disadvantage ?? spec.modify ?? spec.resist) !== undefined;
  return named === undefined || isSpelledOut ? spec : { ...spec, status: [named] };
}
