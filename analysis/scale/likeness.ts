// Whether one fight is about as hard as another.
import type { Estimate } from "../intervals.ts";
import type { Label } from "../label.ts";

/**
 * How far a rate may stray, on the scale of `evened`. From a risk of 1% that allows 0.2% to 2.5%,
 * from 5% it allows 3% to 7.5%, and from 25% it allows 21% to 29%.
 */
const RISK_ROOM = 0.06;
const WIN_ROOM = 0.08;
/** In shares of the party's health. It counts only where there is too little risk to go by, or where wounds carry over. */
const WEAR_ROOM = 0.08;
const LEAST_TELLING_RISK = 0.01;
/** The least gap of a fight whose label is one grade off. */
const OTHER_LABEL = 1.25;

export interface Hardness {
  metrics: Record<string, Estimate>;
  label: Label;
}

export interface Yardstick {
  target: Hardness;
  /** The ids of metrics. */
  risk: string;
  win: string;
  wear: string;
  /** It is a room, and what it costs the party matters to the next. */
  carriesOver: boolean;
}

/** On this scale a rare rate and a common one have about the same error. */
function evened(rate: number): number {
  return Math.sqrt(rate) - Math.sqrt(1 - rate);
}

/** Above 0 for a harder fight than the target, and between −1 and 1 for one with about the same risk. */
export function riskGap({ target, risk, win, wear, carriesOver }: Yardstick, { metrics }: Hardness): number {
  const change = (id: string, scale: (value: number) => number): number => scale(metrics[id].value) - scale(target.metrics[id].value);
  const wearCounts = carriesOver || target.metrics[risk].value < LEAST_TELLING_RISK;
  const gaps = [change(risk, evened) / RISK_ROOM, -change(win, evened) / WIN_ROOM, wearCounts ? change(wear, Number) / WEAR_ROOM : 0];
  return gaps.reduce((widest, gap) => (Math.abs(gap) > Math.abs(widest) ? gap : widest));
}

/** The same, and past 1 or −1 for a fight with another label. */
export function gapFrom(yardstick: Yardstick, hardness: Hardness): number {
  const gap = riskGap(yardstick, hardness);
  const grades = hardness.label.value - yardstick.target.label.value;
  return grades === 0 ? gap : Math.sign(grades) * Math.max(Math.abs(gap), OTHER_LABEL * Math.abs(grades));
}
