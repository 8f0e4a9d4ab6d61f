// Fails the tests that could not fail by themselves. This runs for every test file.
import { afterAll, beforeEach, expect } from "vitest";

// Not Vitest's `requireAssertions`, since tests that run together share one count.
beforeEach(({ task }) => {
  if (!task.concurrent) expect.hasAssertions();
});

/** Where each block of tests is named after a monster or a power of the book. */
const OF_THE_BOOK = /\/havenshield\/(bestiary\/abilities|magic|powers)\//;

// biome-ignore lint/correctness/noEmptyPattern: Vitest reads the first parameter as a list of fixtures.
afterAll(async ({}, file) => {
  if (!OF_THE_BOOK.test(file.name)) return;
  const { unproven } = await import("./depends.ts");
  expect(await unproven(file), "these have no test that fails when they are taken out of the book").toEqual([]);
});
