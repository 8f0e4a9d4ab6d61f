// When the pool leaves the main thread, by a clock on which every batch takes about a tenth of a second.
import { expect, onTestFinished, test, vi } from "vitest";
import { keyOf } from "../../sim/dice/seed.ts";
import { Pool } from "../../workers/pool.ts";
import { resolve } from "../support/battle.ts";

const { scenario } = resolve({ party: "warrior", foes: "goblin" });
const jobOf = (seed) => ({ scenario, key: keyOf(seed) });
const spawn = () => {
  throw new Error("a worker was wanted");
};

/** Plays the jobs one after another, as a run that stops on precision does. It rejects if a worker is wanted. */
async function playInSteps(jobs, fights = 10, options = {}) {
  let now = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 33));
  onTestFinished(() => clock.mockRestore());
  const pool = new Pool({ cores: 2, spawn });
  for (const [step, job] of jobs.entries()) await pool.run(job, fights * step, fights * (step + 1), options);
  return "all played here";
}

test("one job that ends within two seconds starts no worker, however many steps it takes", async () => {
  expect(await playInSteps(Array(18).fill(jobOf("a")))).toBe("all played here");
});

test("a step goes on at the pace of the one before, so its first fights do not make it seem long", async () => {
  expect(await playInSteps(Array(4).fill(jobOf("a")), 4000)).toBe("all played here");
});

test("one job that goes on and on moves to workers", async () => {
  await expect(playInSteps(Array(60).fill(jobOf("a")))).rejects.toThrow("a worker was wanted");
});

test("a study of many jobs moves to workers sooner", async () => {
  await expect(playInSteps([..."abcdefghijklmnopqr"].map(jobOf))).rejects.toThrow("a worker was wanted");
});

test("the short runs that end the work start no worker", async () => {
  expect(await playInSteps([..."abcdefghijklmnopqr"].map(jobOf), 10, { isLast: true })).toBe("all played here");
});

/** By a clock on which compiling takes 300 ms, and each fight `msEach`. */
async function playAfterCompiling(msEach) {
  let now = 0;
  const clone = structuredClone;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  // A batch ends by copying its tally.
  vi.spyOn(globalThis, "structuredClone").mockImplementation((value) => {
    if (value?.fights > 0) now += (now === 0 ? 300 : 0) + msEach * value.fights;
    return clone(value);
  });
  onTestFinished(() => vi.restoreAllMocks());
  return (await new Pool({ cores: 2, spawn }).run(jobOf("a"), 0, 4000)).fights;
}

test("a slow start does not make a short run seem long", async () => {
  expect(await playAfterCompiling(0.2)).toBe(4000);
});

test("slow fights do", async () => {
  await expect(playAfterCompiling(5)).rejects.toThrow("a worker was wanted");
});

const campaigns = { ...jobOf("a"), scenario: resolve({ party: "warrior", campaign: { mostNights: 2 } }).scenario };

test("a hundred campaigns go to workers at once, though a hundred fights would not", async () => {
  expect(await playInSteps([jobOf("a")], 100)).toBe("all played here");
  await expect(playInSteps([campaigns], 100)).rejects.toThrow("a worker was wanted");
});

test("a few campaigns report their progress from the first", async () => {
  const counts = [];
  await new Pool({ cores: 1, spawn }).run(campaigns, 0, 10, { onFights: (count) => counts.push(count) });
  expect([counts[0], counts.reduce((sum, count) => sum + count)]).toEqual([1, 10]);
});
