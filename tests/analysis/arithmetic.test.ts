import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { exp, hypot, ln, power } from "../../analysis/arithmetic.ts";
import { check, rank } from "../../library/node.ts";

afterEach(() => vi.restoreAllMocks());

test.each([1e-300, 1e-9, 0.3, 0.999_999, 1.000_001, 1.41, 1.42, 2, 55, 1e12])("ln %d agrees with the engine's", (number) => {
  expect(Math.abs(ln(number) / Math.log(number) - 1)).toBeLessThan(1e-15);
});

test.each([-30, -0.35, 0, 1e-9, 0.34, 1, 4.9])("exp %d agrees with the engine's", (number) => {
  expect(Math.abs(exp(number) / Math.exp(number) - 1)).toBeLessThan(1e-14);
});

test("exact cases", () => {
  expect([ln(1), ln(0), ln(Infinity), hypot(3, 4), power(3, 5), power(7, 0)]).toEqual([0, -Infinity, Infinity, 5, 243, 1]);
});

test("an engine that rounds otherwise gives the same bytes", async () => {
  const duel = readFileSync("examples/duel.yaml", "utf8").replace(/^expect:.*\n( .*\n)*/m, "");
  const gate = { duel: `${duel}expect: { win: { min: 1% }, rounds: { max: 50 } }` };
  const bytes = async () =>
    JSON.stringify([await check(gate, { fights: 200 }), await rank("monsters", { name: "ogre", levels: [3], fights: 8 })]);
  const before = await bytes();
  for (const name of ["hypot", "log", "exp"]) {
    const own = Math[name];
    vi.spyOn(Math, name).mockImplementation((...numbers) => own(...numbers) * (1 + 2 * Number.EPSILON));
  }
  expect(await bytes()).toBe(before);
});
