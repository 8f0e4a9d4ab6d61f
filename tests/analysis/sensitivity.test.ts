import { beforeAll, expect, test } from "vitest";
import { solveExactly } from "../../analysis/exact.ts";
import { runSensitivity } from "../../analysis/sensitivity.ts";
import { RULINGS } from "../../sim/havenshield/schema/rulings.ts";
import { studies } from "../../sim/havenshield/studies/studies.ts";
import { referenceCase, runner, subject } from "../support/study.ts";
import { expectNear } from "./duels.ts";

const base = subject(referenceCase("duel-ogre"));
let result = null;
beforeAll(async () => {
  result = await runSensitivity(base, runner, { fights: 3000 });
});
const row = (name) => result.rows.find((each) => each.name.startsWith(name));
const namesFor = (data) => studies.probes(subject(data).loaded.scenario).map(({ name }) => name);

test.each([
  ["escalation: off", "rules.escalation=off"],
  ["Ogre: Attk +1", "foes.0.attk=x1.1"],
  ["Ogre: without Angry Strength", "foes.0.without=[Angry Strength]"],
  ["Warrior: Luck +1", "party.0.luck=1"],
])("%s moves the win rate as the exact answer does", (name, set) => {
  const [before, after] = [base, base.with([set])].map(({ loaded }) => solveExactly(loaded).metrics.win.value);
  expectNear(row(name).metrics.win, after - before);
  if (Math.abs(after - before) > 0.05) expect(row(name).matters).toBe(true);
});

test("what cannot bear on a duel changes nothing, and the largest effect comes first", () => {
  for (const name of ["Warrior: SOC +1", "summonsSummon"])
    expect(row(name)).toMatchObject({ matters: false, metrics: { win: { value: 0 } } });
  const sizes = result.rows.map(({ metrics }) => Math.abs(metrics.win.value));
  expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
  expect(result.verdict).toContain("hangs on how the rules are read");
  expect(row("summonsSummon").label).toBe("Summons summon: yes (p. 171)");
  expect(result.warnings).toEqual([]);
});

test("every ruling and every other preset is tried", () => {
  expect(RULINGS.filter(({ key }) => row(`${key}:`) === undefined).map(({ key }) => key)).toEqual(["maxRounds"]);
  expect(result.rows.filter(({ group }) => group === "Tactics")).toHaveLength(4);
  // The case spells out the typical target, which must not hold the expert back.
  const expert = studies.probes(base.loaded.scenario).find(({ name }) => name === "Party: expert tactics");
  expect(base.with(expert.set).loaded.scenario.tactics.party).toMatchObject({ target: "best", stance: "adaptive" });
});

test("each character, item and ally can be taken away, in a day too", () => {
  const party = [{ descriptor: "paladin", level: 3, items: ["healing potion"] }, "2 rogue:3"];
  expect(namesFor({ party, allies: "dog", encounters: ["troll", "2 orcs"] })).toEqual(
    expect.arrayContaining([
      "Paladin: absent",
      "Paladin: without Paladin powers",
      "Paladin: without Healing Potion",
      "Rogue: one fewer",
      "Allied Dog: absent",
      "1. Troll: without Regenerate",
      "2. Orc: one fewer",
      "Everyone's rolled DEX +1",
    ]),
  );
});

test("a change that a fight in progress cannot take is named, and not dropped in silence", async () => {
  const { party, foes } = referenceCase("duel-plain");
  const started = subject({ party: [party[0], { ...party[0], name: "Tam" }], foes, start: { down: ["Tam"] } });
  expect((await runSensitivity(started, runner, { fights: 5 })).warnings.join()).toMatch(/not tried.*Tam: absent/);
});
