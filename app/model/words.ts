// The results' words as the app shows them.
import type { FlightResult } from "../../analysis/compare/flight.ts";
import { theRuling } from "../../sim/setting-words.ts";

/** A day's warning about Minor Heal names its ruling by the key in a file. */
export function withFieldNames(text: string): string {
  return text.replace("rules.minorSpellLimit", theRuling("minorSpellLimit"));
}

/** A chance of disaster that is surely under this leaves running nothing to save. */
const SAFE = 0.02;

export function flightHeadline({ advice, choices }: Pick<FlightResult, "advice" | "choices">, reading: number): string {
  const stay = choices.find((choice) => choice.reading === advice[reading].reading);
  return advice[reading].choice ?? (stay !== undefined && stay.metrics.disaster.high < SAFE ? "No need to run" : "No clear difference");
}
