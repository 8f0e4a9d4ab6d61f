// Whether a run will take minutes, from the pace of its first fights.

/** The pace is the best of the last few spells, since the first is a warm-up and any may be stalled by a busy machine. */
const SPELLS = 3;
const SPELL_MS = 1500;
/** A spell this many times as fast as those before it is still part of the warm-up. */
const STILL_WARMING = 1.1;
const LONG_MS = 90_000;

export interface Forecast {
  minutes: number;
  fightsInAMinute: number;
}

/** Returns a function to give the progress to. It answers once, as soon as the rest of the run is seen to be long. */
export function forecaster(): (elapsedMs: number, played: number, expected: number) => Forecast | undefined {
  const msEachBySpell: number[] = [];
  let start = { elapsedMs: 0, played: 0 };
  let said = false;
  return (elapsedMs, played, expected) => {
    if (said || elapsedMs - start.elapsedMs < SPELL_MS || played === start.played) return undefined;
    msEachBySpell.push((elapsedMs - start.elapsedMs) / (played - start.played));
    start = { elapsedMs, played };
    const msEach = Math.min(...msEachBySpell.slice(-SPELLS));
    const left = (expected - played) * msEach;
    const isSettled = msEachBySpell.length >= SPELLS && Math.min(...msEachBySpell.slice(-SPELLS, -1)) < STILL_WARMING * msEach;
    said = isSettled && left >= LONG_MS;
    return said ? { minutes: Math.round(left / 60_000), fightsInAMinute: Math.ceil(60_000 / msEach) } : undefined;
  };
}
