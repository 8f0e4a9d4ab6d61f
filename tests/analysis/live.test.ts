// What the app asks of the analyses: estimates on the way, a grade to tune to, and a rating that follows edits.

import { describe, expect, test } from "vitest";
import { runFight } from "../../analysis/fight.ts";
import { regrade } from "../../analysis/tune/regrade.ts";
import { outlookOf } from "../../reports/outlook.ts";
import { havenshield } from "../../sim/havenshield/system.ts";
import { recorder, runner, subject } from "../support/study.ts";

const base = subject({ party: "3 warrior:2", foes: "2 orcs, ogre" });

describe("onEstimate", () => {
  test("gives what shorter runs would, and changes nothing in the end", async () => {
    const seen = [];
    const whole = await runFight(base.loaded, runner, { fights: 400, onEstimate: (result) => seen.push(result) });
    const apart = await Promise.all([25, 100, 400].map((fights) => runFight(base.loaded, runner, { fights })));
    expect([...seen, whole]).toEqual(apart);
  });

  test("does not move where a precision stops", async () => {
    const seen = [];
    const { loaded } = base.with(["foes.1.count=3"]);
    const watched = await runFight(loaded, runner, { precision: 0.01, onEstimate: ({ fights }) => seen.push(fights) });
    expect(watched).toEqual(await runFight(loaded, runner, { precision: 0.01 }));
    expect(seen.slice(0, 5)).toEqual([25, 100, 400, 1000, 2000]);
  });
});

test("each regrading has the grade on another seed, and was confirmed on dice that its search did not see", async () => {
  const watched = recorder();
  const found = await regrade(base, "difficult", watched, { fights: 1000 });
  expect(found.map(({ set }) => set[0].replace(/.*\.|=.*/g, ""))).toEqual(expect.arrayContaining(["count", "health"]));
  for (const { set } of found)
    expect((await runFight(base.with(set).loaded, runner, { seed: "other", fights: 1000 })).difficulty).toBe("difficult");
  const keys = (fights) => new Set(watched.runs.filter(({ to }) => to === fights).map(({ job }) => String(job.key)));
  expect(new Set([...keys(300), ...keys(1000)]).size).toBe(2);
});

describe("the outlook", () => {
  const rows = (shares, fights) => ({ rows: Object.entries(shares).map(([at, value]) => ({ at, value, fights })) });
  const never = { low: 0 };
  const nobody = { rows: [], series: [] };
  const outlook = (given, metrics = {}) => {
    const breakdowns = { grades: rows({ easy: 1 }, 10_000), characters: nobody, killers: nobody, ...given };
    const ends = { loss: never, draw: never, escape: never, failed: never, disaster: { value: 0 }, ...metrics };
    return outlookOf({ scenario: { system: "havenshield" }, metrics: ends, breakdowns }, havenshield.outlook);
  };

  // 55 of 100 has the Wilson interval 45-64%, and 5,500 of 10,000 has 54-56%.
  test.each([
    [100, "easy to very difficult"],
    [10_000, "easy"],
  ])("of %i fights, 55%% easy is %s", (fights, grade) => {
    expect(outlook({ grades: rows({ "super-easy": 0, easy: 0.55, average: 0, difficult: 0, "very-difficult": 0.45 }, fights) }).grade).toBe(
      grade,
    );
  });

  test("the usual length leaves out a tenth at each end, and a likely wipe is said outright", () => {
    const { usualRounds, gist } = outlook({ rounds: rows({ 1: 0.05, 2: 0.3, 3: 0.5, 4: 0.1, 9: 0.05 }) }, { loss: { low: 0.6 } });
    expect([usualRounds, gist]).toEqual([[2, 4], "It ends in a wipe more often than not."]);
  });
});
