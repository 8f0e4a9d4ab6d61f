// A scenario's fault, placed as the builder shows things.
import type { Path } from "../../sim/errors.ts";
import { faultInWords } from "../model/faults.ts";
import { encounterAt, file, isDay, opened, type Side } from "./desk.ts";

/** What is wrong at or under `path`, if anything is. */
export function faultUnder(path: Path): string | undefined {
  const { fault } = opened.value;
  return fault !== undefined && path.every((key, index) => fault.path[index] === key)
    ? faultInWords(fault, path.length, file.value)
    : undefined;
}

export function pathOf(part: Side | "objective" | "hazards"): Path {
  return part === "allies" || !isDay.value ? [part] : ["encounters", encounterAt.value, part === "visitors" ? "allies" : part];
}
