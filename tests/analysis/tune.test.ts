import { describe, expect, test } from "vitest";
import { solveExactly } from "../../analysis/exact.ts";
import { runFight } from "../../analysis/fight.ts";
import { search } from "../../analysis/tune/search.ts";
import { runTune } from "../../analysis/tune/tune.ts";
import { recorder, referenceCase, runner, subject } from "../support/study.ts";
import { duel, SUDDEN_DEATH } from "./duels.ts";

const plain = subject(referenceCase("duel-plain"));
const tune = (base, vary, target, on = runner) => runTune(base, on, { vary, target, fights: 10_000 });

describe("the search", () => {
  const along = (curve) => async (index) => ({ value: curve(index), low: curve(index) - 0.001, high: curve(index) + 0.001 });

  test("finds the nearer of the two values that straddle the target, rising or falling", async () => {
    expect(
      await search(
        1001,
        0.3372,
        along((at) => at / 1000),
      ),
    ).toMatchObject({ best: 337, neighbour: 338, monotonic: true });
    expect(
      await search(
        1001,
        0.3372,
        along((at) => 1 - at / 1000),
      ),
    ).toMatchObject({ best: 663, neighbour: 662 });
  });

  test("notices a hump, and a target above it", async () => {
    const hump = along((at) => 0.8 - ((at - 40) / 60) ** 2);
    expect(await search(81, 0.9, hump)).toMatchObject({ best: 40, neighbour: undefined, monotonic: false });
  });

  test("takes a range of one value", async () => {
    expect(
      await search(
        1,
        0.5,
        along(() => 0.2),
      ),
    ).toMatchObject({ best: 0, neighbour: undefined });
  });
});

test("it finds the health whose exact win rate is the target, and confirms it on the fights that fight plays", async () => {
  const tuned = plain.with(["foes.0.health=40"]);
  const watched = recorder();
  const result = await tune(plain, "foes.0.health=10..100", `win=${solveExactly(tuned.loaded).metrics.win.value}`, watched);
  expect(result).toMatchObject({ value: 40, status: "reached", monotonic: true });
  expect(result.metrics).toEqual((await runFight(tuned.loaded, runner, { fights: 10_000 })).metrics);
  const keys = watched.runs.map(({ job }) => job.key.join());
  expect(keys.filter((key) => key === keys.at(-1))).toHaveLength(1);
});

test("it says when the target is out of reach, or falls between two values", async () => {
  const far = await tune(plain, "foes.0.health=10..20", "win=10%");
  expect([far.status, far.value, far.verdict.includes("out of reach")]).toEqual(["out-of-reach", 20, true]);
  // Defense 8 gives 77%, and 9 gives 63%.
  const stepped = await tune(subject(SUDDEN_DEATH), "foes.0.defense=5..12", "win=72%");
  expect([stepped.status, stepped.value]).toEqual(["between-steps", 8]);
});

test("a few fights confirm nothing", async () => {
  const { status, verdict } = await runTune(plain, runner, { vary: "foes.0.health=10..100", target: "win=50%", fights: 30 });
  expect([status, verdict]).toEqual(["unconfirmed", expect.stringContaining("too few to tell")]);
});

test("it says when the response is not monotonic", async () => {
  // Fights lengthen with the foe's numbers, until the Hero is overrun at once.
  const { monotonic, verdict } = await tune(
    subject(duel({ health: 60 }, { health: 1, defense: 8, attk: 7 })),
    "foes.0.count=1..17",
    "rounds=50",
  );
  expect([monotonic, verdict.includes("not monotonic")]).toEqual([false, true]);
});

test("it tunes an ability's number by name, and a day", async () => {
  const troll = subject({
    ...referenceCase("duel-plain"),
    foes: [{ ...referenceCase("duel-plain").foes[0], abilities: ["ogre/angry strength"] }],
  });
  const goal = solveExactly(troll.with(["foes.0.abilities.angry-strength.heal=4"]).loaded).metrics.win.value;
  expect((await tune(troll, "foes.0.abilities.angry-strength.heal=0..12:4", `win=${goal}`)).value).toBe(4);
  const { foes, ...rest } = SUDDEN_DEATH;
  // Two fights at 77% each.
  expect((await tune(subject({ ...rest, encounters: [{ foes }, { foes }] }), "encounters.*.foes.0.defense=5..12", "win=59%")).value).toBe(
    8,
  );
});

test("a rating of 2 is reached near the health of the HD 2 yardstick", async () => {
  const foes = [{ name: "Thing", hd: 2, health: 5, attk: 10, damage: [11], defense: 10, ap: 1, crit: "massive-attack" }];
  const { value, metrics } = await runTune(subject({ party: "warrior", foes }), runner, {
    vary: "foes.0.health=8,20",
    target: "rating=2",
    fights: 100,
  });
  expect(value).toBe(20);
  expect(Math.abs(metrics.rating.value - 2)).toBeLessThan(0.25);
});

test.each([
  ["win=75", "write 75% if"],
  ["wins=0.5", "did you mean win?"],
  ["rounds=5%", "is not a rate"],
  ["win", "cannot read"],
])("the target %s is refused", async (target, message) => {
  await expect(tune(plain, "foes.0.health=10..20", target)).rejects.toThrow(message);
});
