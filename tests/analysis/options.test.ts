import { expect, test } from "vitest";
import { parseWholeNumber } from "../../analysis/options.ts";

test.each([
  ["200000", 200_000],
  ["200,000", 200_000],
  ["200k", 200_000],
  ["1.1k", 1100],
  ["2M", 2_000_000],
  ["2e6", 2_000_000],
])("%s is a count of %i", (text, count) => {
  expect(parseWholeNumber(text)).toBe(count);
});

// 10.000 is ten thousand in much of the world, so it is not taken for ten.
test.each(["", "ten", "-5", "1,5", "10.000", "0x10"])("'%s' is refused as a count", (text) => {
  expect(() => parseWholeNumber(text)).toThrow("whole number");
});
