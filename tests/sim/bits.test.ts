import { expect, test } from "vitest";
import { bitsOf, bitsWhere } from "../../sim/bits.ts";

const words = (count) => Array.from({ length: count }, (_, index) => `w${index}`);

test("a mask holds 31 bits, and one more is refused", () => {
  expect(bitsOf(words(31)).w30).toBe(2 ** 30);
  expect(() => bitsOf(words(32))).toThrow("room for 31");
  expect(() => bitsWhere(words(32), () => true)).toThrow("room for 31");
});
