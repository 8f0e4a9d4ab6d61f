// Which settings to try next: spread out at first, and then wherever the surface promises most.
import seedrandom from "seedrandom";
import { shuffle } from "simple-statistics";
import { type Dial, distanceBetween, type Setting } from "./dials.ts";

const RESTARTS = 6;

export function startOf(dials: readonly Dial[]): Setting {
  return dials.map(({ start }) => start);
}

export function distinctSettings(settings: readonly Setting[]): Setting[] {
  return [...new Map(settings.map((setting) => [setting.join(), setting])).values()];
}

/** Every setting if there are few. Otherwise a Latin hypercube, in which each lever takes its values equally often. */
export function spreadOut(dials: readonly Dial[], count: number, seed: string): Setting[] {
  if (dials.reduce((size, { values }) => size * values.length, 1) <= count)
    return dials.reduce<Setting[]>((all, { values }) => all.flatMap((setting) => values.map((_, at) => [...setting, at])), [[]]);
  const random = seedrandom(`${seed}\nsettings`);
  const columns = dials.map(({ values }) =>
    shuffle(
      Array.from({ length: count }, (_, at) => Math.floor(((at + 0.5) * values.length) / count)),
      random,
    ),
  );
  return distinctSettings(Array.from({ length: count }, (_, at) => columns.map((column) => column[at])));
}

/** One lever to any value, or two by a step each, as when one makes up for the other. */
function* neighboursOf(dials: readonly Dial[], setting: Setting): Generator<Setting> {
  for (const [index, { values }] of dials.entries()) {
    for (const at of values.keys()) yield setting.with(index, at);
    for (let other = 0; other < index; other++)
      for (const first of [setting[index] - 1, setting[index] + 1].filter((at) => at in values))
        for (const second of [setting[other] - 1, setting[other] + 1].filter((at) => at in dials[other].values))
          yield setting.with(index, first).with(other, second);
  }
}

/** The change of least loss that is at least `apart` from each of `taken`, if there is one. It descends from the best of `from`. */
export function bestSetting(
  dials: readonly Dial[],
  lossOf: (setting: Setting) => number,
  from: readonly Setting[],
  { taken, apart }: { taken: readonly Setting[]; apart: number },
): Setting | undefined {
  const scored = (setting: Setting) => {
    const isTaken = setting.join() === startOf(dials).join() || taken.some((other) => distanceBetween(dials, setting, other) < apart);
    return { setting, loss: isTaken ? Infinity : lossOf(setting) };
  };
  type Scored = ReturnType<typeof scored>;
  const least = (all: readonly Scored[]): Scored => all.reduce((a, b) => (b.loss < a.loss ? b : a));
  const descend = (here: Scored): Scored => {
    const next = least([here, ...[...neighboursOf(dials, here.setting)].map(scored)]);
    return next === here ? here : descend(next);
  };
  const promising = from.toSorted((a, b) => lossOf(a) - lossOf(b)).slice(0, RESTARTS);
  const best = least([startOf(dials), ...promising].map(scored).map(descend));
  return best.loss < Infinity ? best.setting : undefined;
}
