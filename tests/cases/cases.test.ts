import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { simulate } from "../support/run.ts";

const FIGHTS = 200_000;
const read = (file) => JSON.parse(readFileSync(new URL(file, import.meta.url), "utf8"));
const answers = read("expected.json");

test("every case has an answer", () => {
  const cases = readdirSync(new URL(".", import.meta.url)).filter((file) => file.endsWith(".json") && file !== "expected.json");
  expect(cases.sort()).toEqual(
    Object.keys(answers)
      .map((name) => `${name}.json`)
      .sort(),
  );
});

// Duels were solved exactly; the others were sampled by an independent program.
test.each(Object.keys(answers))("%s agrees with its answer within four standard errors", async (name) => {
  const { sampled = Infinity, roundsSd, ...expected } = answers[name];
  const { metrics } = await simulate(read(`${name}.json`), { fights: FIGHTS });
  for (const [metric, value] of Object.entries(expected)) {
    const deviation = metric === "rounds" ? roundsSd : Math.sqrt(value * (1 - value));
    const error = deviation * Math.sqrt(1 / FIGHTS + 1 / sampled);
    expect(Math.abs(metrics[metric].value - value) / error, metric).toBeLessThan(4);
  }
});
