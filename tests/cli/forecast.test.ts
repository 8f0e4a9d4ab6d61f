import { expect, test } from "vitest";
import { forecaster } from "../../cli/forecast.ts";
import { SAMPLE, start } from "../support/command.ts";

/** What is said in the first ten seconds, given each tenth of a second's fights. */
function forecasts(expected, fightsAt) {
  const forecastAt = forecaster();
  let played = 0;
  return Array.from({ length: 100 }, (_, tick) => {
    played += fightsAt(tick);
    return forecastAt(100 * (tick + 1), played, expected) ?? [];
  }).flat();
}

test("a long run is told of once, at its pace after warming up", () => {
  expect(forecasts(60_000, (tick) => (tick < 15 ? 1 : 10))).toEqual([{ minutes: 10, fightsInAMinute: 6000 }]);
});

test("a run of a minute is not, though it starts slowly and stalls", () => {
  expect(forecasts(6000, (tick) => (tick < 15 || (tick >= 30 && tick < 60) ? 1 : 10))).toEqual([]);
});

test("nor is one whose pace is still rising", () => {
  expect(forecasts(3000, (tick) => Math.min(5, 2 ** Math.floor(tick / 15) / 4))).toEqual([]);
});

test.each([
  [["fight"], "lower --fights"],
  [["sweep", "--vary", "foes.0.count=4..9"], "lower --fights"],
])("%j says so on a stderr that is no terminal", async (command, advice) => {
  const { child, done } = start([...command, ...SAMPLE, "--fights", "50m", "--workers", "1"]);
  child.stderr.once("data", () => child.kill());
  expect((await done).stderr).toMatch(new RegExp(`^This will take about [\\d,]+ (minutes|hours): .*${advice}`));
});
