// The results' words as the app shows them.
import type { FlightResult } from "../../analysis/compare/flight.ts";

/** A chance of disaster that is surely under this leaves running nothing to save. */
const SAFE = 0.02;

export function flightHeadline({ advice, choices }: Pick<FlightResult, "advice" | "choices">, reading: number): string {
  const stay = choices.find((choice) => choice.reading === advice[reading].reading);
  return advice[reading].choice ?? (stay !== undefined && stay.metrics.disaster.high < SAFE ? "No need to run" : "No clear difference");
}
