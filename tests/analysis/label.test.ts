import { describe, expect, test } from "vitest";
import { makeBaseline, runCheck } from "../../analysis/check/check.ts";
import { caseOf } from "../../analysis/check/scenarios.ts";
import { labelOf, labelText } from "../../analysis/label.ts";
import { present } from "../../analysis/presentation.ts";
import { runSuggest } from "../../analysis/suggest.ts";
import { outlookOf } from "../../reports/outlook.ts";
import { SeededBag } from "../../sim/dice/dice.ts";
import { keyOf } from "../../sim/dice/seed.ts";
import { BOOK } from "../../sim/havenshield/bestiary/book/index.ts";
import { dummy, hero, resolve } from "../support/battle.ts";
import { cell, simulate } from "../support/run.ts";
import { PLAIN_PARTY, runner, subject } from "../support/study.ts";
import { DROPS, duel, expectNear, KILLS, SUDDEN_DEATH } from "./duels.ts";

const GRADES = ["super-easy", "easy", "average", "difficult", "very-difficult"];
const floorOf = (risk) => (risk >= 0.25 ? 4 : risk >= 0.05 ? 3 : risk >= 0.02 ? 2 : risk >= 0.005 ? 1 : 0);

/** As the fight starts, this befalls one of three characters, on so many faces of a d6. The foe itself is harmless. */
function ambush(effects, faces = 6) {
  const ability = { name: "Curse", on: "start", target: "strongest", if: faces < 6 ? { chance: faces } : undefined, do: effects };
  const party = [hero({ name: "Big", health: 300 }), hero({ name: "Second" }), hero({ name: "Third" })];
  return { party, foes: [dummy({ health: 1, defense: 0, damage: [0], abilities: [ability] })], rules: { escalation: "off" } };
}
const STONE = [{ takeOut: "removed" }, { harm: "petrified" }];

test.each([
  [0, 49, "super-easy"],
  [0, 50, "easy"],
  [0, 199, "easy"],
  [0, 200, "average"],
  [0, 500, "difficult"],
  [0, 2499, "difficult"],
  [0, 2500, "very-difficult"],
  [3, 50, "difficult"],
])("median grade %i with %i disasters in 10,000 is %s", (median, disasters, expected) => {
  const rows = GRADES.map((at, index) => ({ at, value: Number(index === median), fights: 10_000 }));
  const label = labelOf({
    scenario: { system: "havenshield" },
    metrics: { disaster: { value: disasters / 10_000 } },
    breakdowns: { grades: { rows } },
  });
  expect(label.grades[label.value]).toBe(expected);
  if (disasters === 200) expect(labelText(label)).toBe("easy to average");
});

describe("a disaster", () => {
  test("is every wipe, though five in six of the fallen live", async () => {
    const { metrics, verdict } = await simulate(SUDDEN_DEATH, { fights: 4000 });
    expectNear(metrics.disaster, DROPS / (KILLS + DROPS));
    expect(metrics.disaster).toEqual(metrics.loss);
    expect(verdict).toMatch(/^Difficult: a disaster .* about 1 fight in 4\. .*Most in danger: Hero.*After a wipe, the fallen roll/);
  });

  test("is a character turned to stone in a fight that is won", async () => {
    const { metrics, difficulty, verdict } = await simulate(ambush(STONE, 1), { fights: 3000 });
    expectNear(metrics.disaster, 1 / 6);
    expect([metrics.win.value, metrics.anyDeath.value, metrics.anyDown.value, difficulty]).toEqual([
      1,
      0,
      metrics.disaster.value,
      "difficult",
    ]);
    expect(verdict).toMatch(/about 1 fight in 6\..*Most in danger: Big.*“Dummy: Curse”.*gone for good: petrified/);
  });

  test("is not a nap, which is no drop either", async () => {
    const { metrics, difficulty } = await simulate(ambush({ takeOut: "removed" }), { fights: 200 });
    expect([metrics.disaster.value, metrics.anyDown.value, difficulty]).toEqual([0, 0, "super-easy"]);
  });

  test("adds up over a day", async () => {
    const { party, foes, rules } = ambush(STONE, 1);
    const { metrics, difficulty, verdict } = await simulate({ party, rules, encounters: [{ foes }, { foes }] }, { fights: 3000 });
    expectNear(metrics.disaster, 1 - (5 / 6) ** 2);
    expect(difficulty).toBe("very-difficult");
    expect(verdict).toContain("about 1 day in 3");
  });
});

test("a stalemate and a scattered party are named", async () => {
  const stalemate = await simulate(duel({}, { health: 10_000, damage: [0] }, { maxRounds: 2 }), { fights: 200 });
  expect(stalemate.verdict).toContain("end in a stalemate");
  const ability = { name: "Panic", on: "start", target: "enemies", do: { takeOut: "fled" } };
  expect((await simulate(duel({}, { abilities: [ability] }), { fights: 200 })).verdict).toContain("the party is scattered");
});

test("a party that runs from a hopeless fight is not said only to be scattered", async () => {
  const { metrics, verdict } = await simulate(duel({}, { move: 1, abilities: [{ name: "Proof", resist: { to: "weapon", takes: 0 } }] }), {
    fights: 200,
  });
  expect(metrics.escape.value).toBeGreaterThan(0.1);
  expect(verdict).toContain("runs from a foe that it cannot hurt");
});

test("a default run plays to its cap while the label is in doubt, and otherwise stops early", async () => {
  // Three d6 make 1 in 216, too near the floor of 1 in 200 to tell.
  const rare = (effects) => [{ if: { chance: 1 }, so: [{ if: { chance: 1 }, so: effects }] }];
  expect((await simulate(ambush(rare(STONE), 1), { fights: undefined })).fights).toBeGreaterThan(4000);
  expect((await simulate(ambush({ takeOut: "removed" }), { fights: undefined })).fights).toBe(4000);
});

test("no label is below its floor, over 300 seeded encounters", async () => {
  const bag = new SeededBag(keyOf("labels"));
  bag.beginFight(0);
  const dice = bag.stream(0);
  let raised = 0;
  for (let count = 0; count < 300; count++) {
    const level = dice.die(6);
    const near = BOOK.filter(({ hd }) => hd <= level + 2);
    const foes = [{ monster: near[dice.pick(near.length)].id, count: dice.die(4) }];
    const result = await simulate({ party: `2 warrior:${level}, rogue:${level}`, foes }, { fights: 60 });
    const { disaster, loss, anyDeath } = result.metrics;
    expect(disaster.value).toBeGreaterThanOrEqual(Math.max(loss.value, anyDeath.value));
    expect(GRADES.indexOf(result.difficulty)).toBeGreaterThanOrEqual(floorOf(disaster.value));
    if (labelOf(result).isSetByRisk) raised++;
  }
  expect(raised).toBeGreaterThan(10);
}, 240_000);

describe("check", () => {
  const suiteOf = (difficulty, faces = 1) => ({
    cases: [caseOf("curse", subject({ ...ambush(STONE, faces), expect: difficulty && { difficulty } }))],
  });

  test.each([
    ["Difficult", "pass"],
    ["average", "fail"],
    [{ max: "average" }, "fail"],
    [{ min: "easy", max: "difficult" }, "pass"],
    [{ min: "very difficult" }, "fail"],
  ])("1 disaster in 6 against %j: %s", async (difficulty, status) => {
    expect((await runCheck(suiteOf(difficulty), runner)).checks).toMatchObject([{ metric: "difficulty", status }]);
  });

  test("a backward range and an unknown grade are refused", () => {
    expect(() => resolve({ expect: { difficulty: { min: "difficult", max: "easy" } }, ...SUDDEN_DEATH })).toThrow(/min is above its max/);
    expect(() => resolve({ expect: { difficulty: "hard" }, ...SUDDEN_DEATH })).toThrow(/super-easy, easy, average/);
  });

  test("a label that leaves its baseline's is drift", async () => {
    const baseline = await makeBaseline(suiteOf(undefined), runner, { fights: 4000 });
    const labelCheck = async (faces) => (await runCheck(suiteOf(undefined, faces), runner, { baseline, fights: 4000 })).checks.at(-1);
    expect(await labelCheck(1)).toMatchObject({ kind: "drift", metric: "difficulty", status: "pass" });
    expect(await labelCheck(3)).toMatchObject({ kind: "drift", metric: "difficulty", status: "fail" });
  });
});

test("suggestions stay under the next label's floor, and under a cap", async () => {
  for (const [difficulty, maxRisk, most] of [
    ["average", undefined, 0.05],
    ["difficult", 0.12, 0.12],
  ]) {
    const { suggestions } = await runSuggest(subject(PLAIN_PARTY), runner, { difficulty, maxRisk, shapes: ["solo", "group"], count: 1 });
    expect(suggestions.length).toBeGreaterThan(0);
    for (const { metrics } of suggestions) expect(metrics.disaster.high).toBeLessThanOrEqual(most);
  }
});

test("who carries the fight: a foe of 1 health is dealt that in every win, and a defeat costs the Hero its 10", async () => {
  const result = await simulate(SUDDEN_DEATH, { fights: 1000 });
  const [dealt, taken, healed] = ["Damage dealt", "Damage taken", "Healing"].map(
    (series) => cell(result, "contributions", series, "Hero").value,
  );
  expect([dealt, healed]).toEqual([result.metrics.win.value, 0]);
  expect(taken).toBeCloseTo(10 * result.metrics.loss.value, 9);
});

test("healing is credited to the healer: a Health Surge with STA 0 averages 3.5", async () => {
  const ability = { name: "Ambush", on: "start", target: "enemies", do: { damage: 150 } };
  const scenario = {
    party: [hero()],
    foes: [dummy({ health: 1, damage: [0], abilities: [ability] })],
    tactics: { party: { healAt: 0.5 } },
  };
  expectNear(cell(await simulate(scenario, { fights: 2000 }), "contributions", "Healing", "Hero"), 3.5);
});

test("a figure that is conditional on fewer than 30 fights is left out", async () => {
  const firedIn = async (fights) =>
    (await simulate(ambush(STONE, 1), { fights })).breakdowns.whenFired.rows.filter(({ at }) => /Curse/.test(at));
  expect([(await firedIn(60)).length, (await firedIn(600)).length]).toEqual([0, 2]);
});

test("an expected label with no bound is refused, since it could never fail", () => {
  expect(() => subject({ ...SUDDEN_DEATH, expect: { difficulty: {} } }).loaded).toThrow("is empty; give a min or a max");
});

test("one who is down at the start is not the one in danger", async () => {
  const party = [hero({ name: "Fallen" }), hero({ name: "Standing", health: 12 })];
  const result = await simulate({ party, foes: [dummy({ health: 20 })], start: { down: ["Fallen"] } }, { fights: 300 });
  expect(result.verdict).toContain("Most in danger: Standing, who drops in");
  expect(outlookOf(result, present(result).outlook).endangered.map(({ name }) => name)).toEqual(["Standing"]);
});

test("a party that is wiped out asleep is not said to have dropped", async () => {
  const ability = { name: "Lullaby", on: "start", target: "enemies", do: { takeOut: "removed" } };
  const { verdict } = await simulate(duel({}, { abilities: [ability] }), { fights: 200 });
  expect(verdict).toMatch(/a wipe \(the whole party down or helpless\) in over 98%.*Some wipes leave characters standing/);
  expect((await simulate(SUDDEN_DEATH)).verdict).not.toContain("without dropping");
});

test("too few fights for a label, or for a cap on the risk, are said to be", async () => {
  // None in 100 has a Wilson bound of 3.7%.
  expect((await simulate(ambush({ takeOut: "removed" }), { fights: 100 })).verdict).toContain("in doubt, from super easy to average");
  await expect(runSuggest(subject(PLAIN_PARTY), runner, { maxRisk: 0.01, fights: 300 })).rejects.toThrow(/cannot show that a risk/);
});
