// The results' words as the app shows them.
import type { FlightResult } from "../../analysis/compare/flight.ts";
import { rulingControls } from "../../sim/havenshield/controls.ts";

const RULING_LABELS = new Map(rulingControls().map(({ key, label }) => [key, label]));

/** A result names a setting by its key in a file. This names it by the label of its field. */
export function withFieldNames(text: string): string {
  return text
    .replace(/\bthe (\w+) ruling\b|\brules\.(\w+)\b(?!=)/g, (whole, named?: string, path?: string) => {
      const label = RULING_LABELS.get(named ?? path ?? "");
      return label === undefined ? whole : `the ruling “${label}”`;
    })
    .replace("give 'health'", "give its Full health");
}

/** A chance of disaster that is surely under this leaves running nothing to save. */
const SAFE = 0.02;

export function flightHeadline({ advice, choices }: Pick<FlightResult, "advice" | "choices">, reading: number): string {
  const stay = choices.find((choice) => choice.reading === advice[reading].reading);
  return advice[reading].choice ?? (stay !== undefined && stay.metrics.disaster.high < SAFE ? "No need to run" : "No clear difference");
}
