// How many of a creature a party beats half of the time.

import type { Lineup, Troop } from "../../sim/studies.ts";
import { square } from "../arithmetic.ts";
import { constant, derived, meanOf, type Noisy } from "../noisy.ts";
import { type StudyRunner, trialOf } from "../study.ts";
import { matchAgainst, type RatingContext } from "./context.ts";

/** The counts that are played. They are far enough apart that the win rate clearly falls from each to the next. */
const COUNTS = [0, 1, 2, 3, 4, 6, 8, 11, 15, 20, 27, 37, 50];
/** The win rate falls by about this much or more from one count to the next. A smaller fall is luck, and would blow the error up. */
const LEAST_FALL = 0.25;
/** From this many on, a fight costs more and the win rate falls more steeply, so half as many are played. */
const CROWD = 8;
export const MOST_FOES = COUNTS[COUNTS.length - 1];
/** On average, a crowd counting half. */
export const PROBES_FOR_A_COUNT = 1.6;

interface Probe {
  count: number;
  win: number;
  variance: number;
  noisy: Noisy;
}

export interface EvenCount {
  /** Where a line between the two counts that straddle a 50% win crosses it. With no foes the party always wins, so this is at least ½. */
  count: number;
  error: number;
  /** The count again. It has its noise only if the search was `byFold`. */
  noisy: Noisy;
  /** The party beats even `MOST_FOES`. */
  tooWeak: boolean;
  /** In most fights, nothing that the party has can hurt it. */
  unhurtable: boolean;
  /** The whole number that makes the most even fight. */
  nearest: Probe;
}

export interface CountSearch {
  /** At each count short of a crowd. */
  fights: number;
  purpose: string;
  guess?: number;
  byFold?: boolean;
}

function crossing(few: Probe, many: Probe): Pick<EvenCount, "count" | "error" | "noisy"> {
  const fall = few.win - many.win;
  const along = (few.win - 0.5) / fall;
  const span = many.count - few.count;
  return {
    count: few.count + along * span,
    noisy: derived((more, less) => few.count + (span * (more - 0.5)) / (more - less), few.noisy, many.noisy),
    error: (span * Math.sqrt(square(1 - along) * few.variance + square(along) * many.variance)) / Math.max(fall, LEAST_FALL),
  };
}

export async function findEvenCount(
  study: StudyRunner,
  context: RatingContext,
  troop: Omit<Troop, "count">,
  lineup: Lineup,
  search: CountSearch,
): Promise<EvenCount> {
  const { purpose, byFold, guess = context.stage.partySize } = search;
  let unhurtable = false;
  const probe = async (count: number): Promise<Probe> => {
    const fights = count < CROWD ? search.fights : Math.ceil(search.fights / 2);
    const playable = matchAgainst(context, [{ ...troop, count }], lineup);
    // Each level and count has dice of its own, so that their errors are independent.
    const dice = `${purpose} ${lineup.level} ${count}`;
    const tally = await study.play(playable, fights, { purpose: dice, brief: count > 1, byFold });
    const wins = tally.sums[context.winIndex];
    if (count === 1 && 2 * wins < fights) unhurtable = (trialOf(playable).findings(tally).helpless ?? 0) >= 0.5;
    const shrunk = (wins + 1) / (fights + 2);
    const noisy = byFold ? meanOf(tally, context.winIndex, dice) : constant(wins / fights);
    return { count, win: wins / fights, variance: (shrunk * (1 - shrunk)) / fights, noisy };
  };

  const probes = new Map<number, Probe>([[0, { count: 0, win: 1, variance: 0, noisy: constant(1) }]]);
  let [beaten, unbeaten] = [0, COUNTS.length];
  let wanted = COUNTS.findLastIndex((count, index) => count * (COUNTS[index - 1] ?? 0) <= square(guess));
  for (let steps = 0; unbeaten - beaten > 1; steps++) {
    const at = Math.max(beaten + 1, Math.min(unbeaten - 1, wanted));
    const found = await probe(COUNTS[at]);
    probes.set(at, found);
    if (found.win >= 0.5) beaten = at;
    else unbeaten = at;
    const stride = steps > 0 && Math.abs(found.win - 0.5) > 0.45 ? 2 : 1;
    wanted = found.win >= 0.5 ? at + stride : at - stride;
  }
  const [few, many] = [probes.get(beaten) as Probe, probes.get(unbeaten)];
  if (many === undefined) return { count: MOST_FOES, error: 0, noisy: constant(MOST_FOES), tooWeak: true, unhurtable, nearest: few };
  return { ...crossing(few, many), tooWeak: false, unhurtable, nearest: beaten > 0 && few.win - 0.5 < 0.5 - many.win ? few : many };
}
