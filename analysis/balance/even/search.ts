// The search itself. Many settings get a few fights, the surface through them picks fewer for more, and the last race on paired dice.
import { mean } from "simple-statistics";
import { ln } from "../../arithmetic.ts";
import { bestSetting, distinctSettings, spreadOut, startOf } from "./choose.ts";
import { type Dial, distanceBetween, positionsOf, type Setting } from "./dials.ts";
import { fitSurface, type Observation } from "./surface.ts";

/** `effort` multiplies the fights of the first look. */
const FIRST_LOOK = { settings: 10, forEachLever: 4 };
const ROUNDS = [
  { settings: 6, effort: 2, isPaired: false },
  { settings: 6, effort: 2, isPaired: false },
  { settings: 6, effort: 2, isPaired: false },
  { settings: 6, effort: 3, isPaired: true },
];
export const MOST_PROPOSALS = 3;
/** In whole ranges of a lever: settings that are tried together differ, and proposals differ by more than one small step. */
const APART = { tried: 0.01, proposed: 0.45 };
/** Difficulty past its bounds weighs this many times as much as unevenness. */
const WEIGHT_OF_DRIFT = 2;
/** The search aims this share of the way to the wanted spread, since fresh fights will show a little more than it expects. */
const AIM = 0.6;

/** What is expected of a setting. All are logarithms. */
export interface Outlook {
  /** For each field that is judged. */
  spreads: number[];
  /** How far difficulty is outside its bounds. */
  drift: number;
}

export interface Problem {
  dials: readonly Dial[];
  seed: string;
  within: number;
  /** Settings with the same `purpose` play on the same dice. */
  measure(settings: readonly { setting: Setting; purpose: string }[], effort: number): Promise<Omit<Observation, "at">[]>;
  outlookOf(figures: readonly number[], atTheStart: readonly number[]): Outlook;
}

type Taste = (worst: number, usual: number, size: number, within: number) => number;

/** The most even; the smallest change that is even enough; and the most gained for the least change. */
const TASTES: readonly Taste[] = [
  (worst, usual, size) => (worst + usual) / 2 + 0.015 * size,
  (worst, usual, size, within) => Math.max(0, worst - AIM * ln(within)) + 0.3 * usual + 0.08 * size,
  (worst, usual, size) => (worst + usual) / 2 + 0.25 * size,
];

function firstLookAt({ dials, seed }: Pick<Problem, "dials" | "seed">): Setting[] {
  return distinctSettings([startOf(dials), ...spreadOut(dials, FIRST_LOOK.settings + FIRST_LOOK.forEachLever * dials.length, seed)]);
}

/** In settings at an effort of 1, at most. */
export function effortOf(problem: Pick<Problem, "dials" | "seed">): number {
  return ROUNDS.reduce((total, { settings, effort }) => total + settings * effort, firstLookAt(problem).length);
}

function lossesOf(problem: Problem, seen: readonly Observation[]): ((setting: Setting) => number)[] {
  const { dials, within } = problem;
  const surface = fitSurface(seen);
  const start = startOf(dials);
  const atTheStart = surface(positionsOf(dials, start));
  const known = new Map<string, Outlook>();
  return TASTES.map((taste) => (setting) => {
    const outlook = known.get(setting.join()) ?? problem.outlookOf(surface(positionsOf(dials, setting)), atTheStart);
    known.set(setting.join(), outlook);
    const { spreads, drift } = outlook;
    return taste(Math.max(...spreads), mean(spreads), distanceBetween(dials, setting, start), within) + WEIGHT_OF_DRIFT * drift;
  });
}

/** The settings to confirm, each the best for one taste, and how many were tried in all. */
export async function search(problem: Problem): Promise<{ finalists: Setting[]; tried: number }> {
  const { dials } = problem;
  const [tried, seen]: [Setting[], Observation[]] = [[], []];
  // But for the last round each has dice of its own, so that their errors cancel in the surface.
  const play = async (settings: readonly Setting[], effort: number, isPaired = false): Promise<void> => {
    const trials = settings.map((setting, index) => ({ setting, purpose: `even ${seen.length + (isPaired ? 0 : index)}` }));
    const measured = await problem.measure(trials, effort);
    seen.push(...measured.map((each, index) => ({ ...each, at: positionsOf(dials, settings[index]) })));
    tried.push(...settings);
  };
  await play(firstLookAt(problem), 1);

  let last: Setting[] = [];
  for (const [round, { settings, effort, isPaired }] of ROUNDS.entries()) {
    const losses = lossesOf(problem, seen);
    last = [];
    for (let pick = 0; pick < settings; pick++) {
      const apart = round === 0 || (isPaired && pick < MOST_PROPOSALS) ? APART.proposed : APART.tried;
      const choose = (by: number) => bestSetting(dials, losses[pick % losses.length], tried, { taken: last, apart: by });
      const found = choose(apart) ?? choose(APART.tried);
      if (found !== undefined) last.push(found);
    }
    await play(last, effort, isPaired);
  }

  const finalists: Setting[] = [];
  for (const lossOf of lossesOf(problem, seen)) {
    const ranked = last.filter((setting) => !finalists.includes(setting)).sort((a, b) => lossOf(a) - lossOf(b));
    const isNew = (setting: Setting): boolean => finalists.every((other) => distanceBetween(dials, setting, other) >= APART.proposed);
    finalists.push(...[...ranked.filter(isNew), ...ranked].slice(0, 1));
  }
  return { finalists, tried: distinctSettings(tried).length };
}
