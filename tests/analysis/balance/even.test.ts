import { expect, test } from "vitest";
import { runEven } from "../../../analysis/balance/even/even.ts";
import { fitSurface } from "../../../analysis/balance/even/surface.ts";
import { rulesFileOf } from "../../../reports/studies/balance-even.ts";
import { Subject } from "../../../scenario/subject.ts";
import { subject } from "../../support/study.ts";
import { expectWhole } from "./formats.ts";
import { madeUpGame } from "./made-up-game.ts";

const bonusOf = (id) => `overrides.classes.${id}.damageBonus`;
const even = (vary, set = [], options = {}) =>
  runEven(subject({}, set), "classes", madeUpGame, { vary, levels: [1], fights: 6000, ...options });
const valueIn = ({ set }, path) => Number(set.find((text) => text.startsWith(path))?.split("=")[1]);

test("it finds the setting that evens the classes, leaves an idle lever alone, and gives a rules file that loads", async () => {
  const progress = [];
  const onProgress = (played, expected) => progress.push(played / expected);
  const result = await even([`${bonusOf("rogue")}=0..12`, "overrides.classes.mage.healthDie"], [], { onProgress });
  const [best] = result.proposals;
  expect(best.set).toHaveLength(1);
  // 5 points make the Rogue's 25% the others' 50%.
  expect(Math.abs(valueIn(best, bonusOf("rogue")) - 5)).toBeLessThanOrEqual(1);
  expect([best.isEven, best.keepsDifficulty, result.spread.low > 1.5]).toEqual(["yes", true, true]);
  expect(new Set(result.proposals.map(({ set }) => set.join())).size).toBeGreaterThan(1);
  const rules = [{ name: "kept.yaml", text: rulesFileOf(result, best, 0) }];
  const { scenario } = new Subject({ base: { data: { party: "rogue", foes: "orc" } }, rules }).loaded;
  expect(scenario.overrides.classes.rogue.damageBonus).toBe(valueIn(best, bonusOf("rogue")));
  await expectWhole(result);
  expect(progress.at(-1)).toBeGreaterThan(0.9);
});

test("it undoes a planted imbalance, though that moves difficulty back", async () => {
  const planted = [`${bonusOf("rogue")}=5`, `${bonusOf("warrior")}=20`];
  const [best] = (await even([`${bonusOf("warrior")}=0..20`], planted)).proposals;
  expect(valueIn(best, bonusOf("warrior"))).toBeLessThanOrEqual(2);
  expect([best.keepsDifficulty, best.pace.strength.moved]).toEqual([true, "down"]);
});

test("it uses a second lever to keep difficulty where it was", async () => {
  // Evening out makes the typical party 17% weaker, and each point of the second lever gives it 10%.
  const vary = [`${bonusOf("warrior")}=-8..0`, `${bonusOf("mage")}=-8..0`, "overrides.healthSurge.bonus=0..6"];
  const [best] = (await even(vary, [], { drift: 0.05 })).proposals;
  expect(best.keepsDifficulty).toBe(true);
  expect(best.spread.value).toBeLessThan(1.4);
  expect([1, 2]).toContain(valueIn(best, "overrides.healthSurge.bonus"));
});

test("it says so when the levers cannot do it", async () => {
  const idle = await even(["overrides.escalation.die=4..8"], [], { fights: 400 });
  expect([idle.proposals, idle.verdict]).toEqual([[], expect.stringContaining("cannot even out")]);
  const weak = await even([`${bonusOf("rogue")}=0..1`]);
  expect([weak.proposals[0].isEven, weak.verdict]).toEqual(["no", expect.stringContaining("cannot bring the classes within 1.25")]);
  expect(weak.verdict).toMatch(/ With “Rogue: [\w ]+” at 1, /);
});

test.each([
  [[], "needs levers"],
  [["classes.rogue.hitDice=1..3"], "did you mean overrides.classes.rogue.hitDice"],
  [["overrides.classes.rogue.hitDise"], "is no lever"],
  [["overrides.classes.rogue.hitDice=0..3"], "--vary overrides.classes.rogue.hitDice=0"],
  [["overrides.classes.rogue.hitDice=1"], "in force already"],
  [["overrides.classes.rogue.hitDice=x1..x2"], "not factors"],
  [["overrides.classes.rogue.hitDice=1..3", "Overrides.Classes.Rogue.hitdice"], "given twice"],
])("--vary %j is refused", async (vary, message) => {
  await expect(even(vary)).rejects.toThrow(message);
});

test("a range may run between two of a lever's choices", async () => {
  const { levers } = await even(["overrides.classes.rogue.damage=l..2"], [], { fights: 8 });
  expect(levers).toEqual([{ path: "overrides.classes.rogue.damage", value: "H", values: ["L", "H", "2"] }]);
});

test("the surface follows a curve between the settings that it has seen", () => {
  const truth = ([a, b]) => a * a - b;
  const grid = [0, 0.25, 0.5, 0.75, 1].flatMap((a) => [0, 0.5, 1].map((b) => [a, b]));
  const surface = fitSurface(grid.map((at) => ({ at, fights: 1, figures: [{ value: truth(at), error: 0.001 }] })));
  expect(surface([0.6, 0.3])[0]).toBeCloseTo(truth([0.6, 0.3]), 1.5);
});
