// How hard the game is, and how long and how swingy its fights are.
import { systemNamed } from "../../sim/systems.ts";
import { partsOf } from "../../sim/tally/measures.ts";
import { exp, ln } from "../arithmetic.ts";
import { countText } from "../figures.ts";
import { average, derived, estimateOf, meanOf, minus, type Noisy } from "../noisy.ts";
import { matchAgainst, type RatingContext } from "../rank/context.ts";
import { foesBeaten, type Ground, leadContest, type Standards } from "../rank/standards.ts";
import { ODDS } from "../rank/win-curve.ts";
import { type Measure, shownMeasures, trialOf } from "../study.ts";
import type { Both } from "./editions.ts";
import { compared, movesOf } from "./judge.ts";
import type { Pace, PaceRow } from "./result.ts";

/** Of the foes that the party can just beat, the share that a GM might field. */
const SHARE_FIELDED = 2 / 3;
/** The smallest changes that count: in the foes beaten or a mean, as a share, and in a rate. */
export const SMALLEST_SHARE = 0.03;
const SMALLEST_RATE = 0.01;

type Gauge = Measure & { metric: string; isSpread?: boolean };

/** By level. */
export interface PaceFigures {
  /** The logarithm of the foes that the typical party beats. */
  strength: Noisy[];
  gauges: Noisy[][];
}

function gaugesOf({ system, sample, words }: RatingContext): Gauge[] {
  const { metrics, swing } = systemNamed(system).studies;
  const named = (ids: readonly string[]): Gauge[] =>
    shownMeasures(system, trialOf(sample).measures.metrics, undefined, ids).map((measure) => ({ ...measure, metric: measure.id }));
  const spreads = named(swing.spreads).flatMap((mean): Gauge[] => [
    mean,
    { ...mean, id: `${mean.id}Spread`, label: `${mean.label}: deviation between ${words.many}`, isSpread: true },
  ]);
  return [...named(metrics.slice(0, 2)), ...spreads, ...named(swing.rates)];
}

export async function strengthAt(ground: Ground, level: number, fights: number): Promise<Noisy> {
  return derived(ln, (await foesBeaten(ground, { level, party: leadContest(ground.context).typical }, fights)).foes);
}

/** Every edition meets the numbers of `fielded`. `fights` find the strength, and half as many the rest. */
export async function measurePace(ground: Ground, fielded: Standards, levels: readonly number[], fights: number): Promise<PaceFigures> {
  const { study, context, purpose } = ground;
  const gauges = gaugesOf(context);
  const { metrics } = trialOf(context.sample).measures;
  const { typical } = leadContest(context);
  const inOneFight = async (level: number, id: string, count: number): Promise<Noisy[]> => {
    const dice = `${purpose} pace ${level} ${id}`;
    const match = matchAgainst(context, [{ id, count: Math.max(1, Math.round(SHARE_FIELDED * count)) }], { level, party: typical });
    const tally = await study.play(match, Math.ceil(fights / 2), { purpose: dice, byFold: true });
    return gauges.map(({ metric, isSpread }) => {
      const index = metrics.findIndex((each) => each.id === metric);
      const figure = (mean: number, squares: number): number => (isSpread ? Math.sqrt(Math.max(0, squares - mean * mean)) : mean);
      const parts = partsOf(metrics[index]);
      return derived((mean, squares) => figure(mean, squares) / parts, meanOf(tally, index, dice), meanOf(tally, index, dice, true));
    });
  };
  const atLevel = async (level: number): Promise<Noisy[]> => {
    const played = await Promise.all((await fielded.at(level)).map(({ id, count }) => inOneFight(level, id, count)));
    return gauges.map((_, index) => average(played.map((each) => each[index])));
  };
  const [strength, byLevel] = await Promise.all([
    Promise.all(levels.map((level) => strengthAt(ground, level, fights))),
    Promise.all(levels.map(atLevel)),
  ]);
  return { strength, gauges: byLevel };
}

export function fightsInPace(context: RatingContext, levels: readonly number[], fights: number): number {
  return 1.5 * fights * levels.flatMap(leadContest(context).foes).length;
}

function strengthOf(levels: readonly number[], after: readonly Noisy[], before: readonly Noisy[]): Pace["strength"] {
  const gain = (log: Noisy) => estimateOf(derived((value) => exp(value) - 1, log));
  const logs = after.map((each, index) => minus(each, before[index]));
  const change = gain(average(logs));
  return { change, moved: movesOf([change], SMALLEST_SHARE)[0], levels: levels.map((level, at) => ({ level, change: gain(logs[at]) })) };
}

export function paceOf(context: RatingContext, levels: readonly number[], fights: number, { after, before }: Both<PaceFigures>): Pace {
  const rows = gaugesOf(context).map(({ metric: _, isSpread: _spread, ...measure }, index): PaceRow => {
    const overall = ({ gauges }: PaceFigures): Noisy => average(gauges.map((each) => each[index]));
    const within = (figure: Noisy) => {
      const { value, low, high } = estimateOf(figure);
      return { value, low: Math.max(0, low), high: measure.unit === "number" ? high : Math.min(1, high) };
    };
    const byLevel = levels.map((level, at) => ({ level, value: within(after.gauges[at][index]) }));
    const comparison = before && { ...compared(overall(after), overall(before)), before: within(overall(before)) };
    return { ...measure, value: within(overall(after)), ...comparison, levels: byLevel };
  });
  // In units of the smallest change that counts, so that rates and means share one correction.
  const sizes = rows.flatMap(({ unit, change, before: old }) => {
    const step = unit === "number" ? SMALLEST_SHARE * Math.max(1, old?.value ?? 0) : SMALLEST_RATE;
    return change ? [{ value: change.value / step, low: change.low / step, high: change.high / step }] : [];
  });
  const moves = movesOf(sizes, 1);
  const { many } = context.words;
  return {
    about: `The typical party meets two thirds of the foes that it beats ${ODDS}${before ? " before the change" : ""}, in ${countText(Math.ceil(fights / 2))} ${many} of each standard foe.`,
    ...(before && { strength: strengthOf(levels, after.strength, before.strength) }),
    rows: rows.map((row, index) => (before ? { ...row, moved: moves[index] } : row)),
  };
}
