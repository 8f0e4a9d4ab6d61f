// What a GM changes to make a fight harder or easier: how many foes there are, and how much they can take.

import { sum } from "simple-statistics";
import { counted, listed } from "../../names.ts";
import type { Change } from "../../studies.ts";
import type { Group, HavenshieldScenario } from "../scenario.ts";
import type { Count } from "../terms/adventure.ts";
import { countWith, usualCount } from "../terms/adventure.ts";
import { MAX_HEALTH, MAX_PER_SIDE } from "../terms/limits.ts";

const MOST_FOES = 60;
/** Past this many entries, only all of them together are tried. */
const MOST_SINGLED_OUT = 4;
/** Further than this and it is another monster. */
const HEALTH_FACTORS = [0.25, 0.33, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.1, 1.25, 1.4, 1.6, 1.8, 2, 2.25, 2.5, 3, 3.5, 4];

function lineup(foes: readonly Group[], counts: readonly Count[]): string {
  return listed(foes.map(({ name }, index) => counted(counts[index], name)));
}

function countLevers(foes: readonly Group[]): Change[][] {
  const own = foes.map(({ count }) => usualCount(count));
  const largest = Math.max(...own);
  const most = Math.min(MAX_PER_SIDE, Math.max(MOST_FOES, 2 * sum(own)));
  const lever = (countsAt: (count: number) => number[]): Change[] =>
    Array.from({ length: most }, (_, index) => countsAt(index + 1))
      .filter((counts) => sum(counts) <= most)
      .map((counts) => foes.map(({ count }, index) => countWith(count, counts[index] - own[index]) ?? count))
      .map((counts) => ({ name: lineup(foes, counts), set: counts.map((count, index) => `foes.${index}.count=${count}`) }));
  const singled = foes.length > 1 && foes.length <= MOST_SINGLED_OUT ? [...foes.keys()] : [];
  return [
    lever((count) => own.map((each) => Math.max(1, Math.round((each * count) / largest)))),
    ...singled.map((index) => lever((count) => own.with(index, count))),
  ];
}

function healthLever(foes: readonly Group[]): Change[] {
  const counts = foes.map(({ count }) => count);
  return HEALTH_FACTORS.map((factor) => {
    const healths = foes.map(({ health }) => Math.max(1, Math.min(MAX_HEALTH, Math.round(health * factor))));
    return {
      name: `${lineup(foes, counts)}, with ${listed(healths.map(String))} health`,
      set: healths.map((health, index) => `foes.${index}.health=${health}`),
    };
  });
}

export function leversOf({ foes }: HavenshieldScenario): Change[][] {
  const fixedHealth = foes.every(({ healthRoll, currentHealth }) => healthRoll === undefined && currentHealth === undefined);
  return foes.length === 0 ? [] : [...countLevers(foes), ...(fixedHealth ? [healthLever(foes)] : [])].filter((lever) => lever.length > 0);
}
