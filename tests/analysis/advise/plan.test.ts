import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { runAdvise } from "../../../analysis/advise/advise.ts";
import { solveExactly } from "../../../analysis/exact.ts";
import { runFight } from "../../../analysis/fight.ts";
import { reportOf } from "../../../library/studies.ts";
import { assign } from "../../../scenario/paths.ts";
import { SeededBag } from "../../../sim/dice/dice.ts";
import { lineUp } from "../../../sim/havenshield/rules/line-up.ts";
import { coach } from "../../../sim/havenshield/studies/advice/coach.ts";
import { createFight } from "../../../sim/havenshield/trials/create-fight.ts";
import { dummy, hero } from "../../support/battle.ts";
import { covers, recorder, runner, subject } from "../../support/study.ts";

/** The foe hits nearly always and is hard to hit, so Full Attack costs little and gains much. */
const DUEL = {
  party: [hero({ health: 60 })],
  foes: [dummy({ health: 30, defense: 10, attk: 13, damage: [6] })],
  rules: { escalation: "off" },
};
const exactWin = (tactics) => solveExactly(subject({ ...DUEL, tactics }).loaded).metrics.win.value;
const choice = ({ choices }, name) => choices.find((each) => each.name === name).metrics;

/** The file, with the YAML that the report prints pasted in. */
function pasted(data, result) {
  const blocks = reportOf(result).sections.flatMap((section) => section.blocks.filter(({ type }) => type === "picture"));
  return result.plan.edits.reduce(
    (file, { path }, index) => assign(file, { path, value: parse(blocks[index].lines.join("\n"))[path.at(-1)] }),
    data,
  );
}

describe("a plan", () => {
  test("comes within 3 points of the stance that the exact solver finds best, and reports the present play truly", async () => {
    const [usual, bold] = ["normal", "full-attack"].map((stance) => exactWin({ party: { stance } }));
    expect(bold - usual).toBeGreaterThan(0.15);
    const result = await runAdvise(subject(DUEL), runner, { fights: 1500 });
    expect(covers(choice(result, "As written").win, usual)).toBe(true);
    expect(choice(result, "The plan").win.value).toBeGreaterThan(bold - 0.03);
    expect(result.plan.steps[0].name).toMatch(/Full Attack/);
    expect(result.verdict).toMatch(/Full Attack.*: \+\d+ points\./);
  });

  test("for the foes, wins the party fewer fights", async () => {
    const data = { party: "3 warrior:1", foes: "7 orcs", tactics: { foes: { stance: "defensive", target: "spread" } } };
    const { plan, choices } = await runAdvise(subject(data), runner, { for: "foes", fights: 400 });
    expect(plan.gain.win.high).toBeLessThan(0);
    expect(plan.edits.map(({ path, value }) => [path, Object.keys(value)])).toEqual([[["tactics"], ["foes"]]]);
    expect(choices[0].metrics.win.value).toBeLessThan(choices.at(-1).metrics.win.value);
  });

  test.each([
    ["a fight", { foes: "9 orcs" }],
    ["a day", { encounters: ["5 orcs", "5 orcs"] }],
  ])("pasted into %s gives the very figures that were promised", async (_, rest) => {
    const party = [
      { class: "warrior", level: 1, count: 2, priorities: "full attack" },
      { class: "mage", level: 1, schools: ["elemental", "heal"], priorities: "weapon" },
    ];
    const data = { party, ...rest, tactics: { party: { preset: "novice" }, foes: { target: "weakest" } } };
    const result = await runAdvise(subject(data), runner, { fights: 200 });
    expect(result.plan.edits.length).toBeGreaterThan(1);
    const played = await runFight(subject(pasted(data, result)).loaded, runner, { fights: 200 });
    expect(played.metrics).toEqual(choice(result, "The plan"));
  });

  test("is confirmed on fights that the search never saw", async () => {
    const seen = recorder();
    await runAdvise(subject(DUEL), seen, { fights: 200 });
    const paired = seen.runs.filter(({ job }) => job.variants.length > 0).map(({ job }) => job.key.join());
    expect(paired.indexOf(paired.at(-1))).toBe(paired.length - 1);
  });

  test("is the same on any number of workers, and every step of its search is shared among them", async () => {
    const seen = { ...recorder(), lanes: 3 };
    expect(await runAdvise(subject(DUEL), seen, { fights: 200 })).toEqual(await runAdvise(subject(DUEL), runner, { fights: 200 }));
    const paired = seen.runs.filter(({ job }) => job.variants.length > 0);
    expect(Math.min(...paired.map(({ job }) => paired.filter((other) => other.job === job).length))).toBeGreaterThan(1);
  });

  test("is not given where nothing can be gained", async () => {
    const result = await runAdvise(subject({ party: [hero()], foes: [dummy({ health: 1, damage: [1] })] }), runner, { fights: 200 });
    expect([result.plan, result.choices.some(({ name }) => name === "The plan")]).toEqual([undefined, false]);
    expect(result.verdict).toMatch(/^Nothing that was tried clearly beats/);
  });

  test("goes by disasters where every fight is won", async () => {
    // The sturdy one always wins. The frail one, at Full Attack, is hit more often for no gain that matters.
    const party = [hero({ name: "Sturdy", health: 5000 }), hero({ name: "Frail", health: 10, priorities: "full attack" })];
    const { plan } = await runAdvise(subject({ party, foes: [dummy({ health: 40, attk: 7, damage: [30] })] }), runner, { fights: 2000 });
    expect(plan.gain.win.value).toBe(0);
    expect(plan.gain.disaster.high).toBeLessThan(0);
  });

  test("never plays for a stalemate", async () => {
    const hopeless = {
      party: [hero({ health: 50 })],
      foes: [dummy({ health: 9000, attk: 7 })],
      rules: { maxRounds: 10, escalation: "off" },
    };
    expect((await runAdvise(subject(hopeless), runner, { fights: 500 })).plan?.gain.draw.low ?? 0).toBeLessThanOrEqual(0);
  });

  test("is refused for a system with no coach, and with --who", async () => {
    const battle = subject({ system: "birthright-battle", attacker: "knights", defender: "archers" });
    await expect(runAdvise(battle, runner)).rejects.toThrow(/no advice for birthright-battle/);
    await expect(runAdvise(subject(DUEL), runner, { plan: true, who: "Hero" })).rejects.toThrow(/cannot go with --plan/);
  });
});

test.each(["party", "foes"])("every change for the %s can be pasted, and leaves the characters as they are", (side) => {
  const data = {
    party: [
      { class: "warrior", level: 5, count: 2, priorities: "grapple on 3 or more; never Rage" },
      { class: "mage", level: 5, priorities: "heal below a third; Elemental Storm on three or more; Shield in round 1" },
    ],
    foes: "2 mage:4, 3 ogres",
    tactics: { party: { preset: "expert", never: "Flame" } },
  };
  const own = subject(data).loaded.scenario;
  const sheetsOf = (scenario) => {
    const fight = createFight(scenario, new SeededBag([1, 2, 3, 4]));
    return [0, 1, 2, 3].map((number) => {
      lineUp(fight, number);
      return fight.characters.map(({ current, kind, maxHealth }) => [current.schools, kind.options.length, maxHealth]);
    });
  };
  const { tweaks } = coach.survey(own, side);
  expect(tweaks.filter(({ name }) => name.startsWith("Never use")).length).toBeGreaterThan(1);
  expect(new Set(tweaks.map(({ name }) => name)).size).toBe(tweaks.length);
  const play = ({ party, tactics }) => [party.map(({ priorities = [] }) => priorities), { never: [], ...tactics.party }, tactics.foes];
  for (const { name, apply } of tweaks) {
    const changed = apply(own);
    const file = coach.edits(own, changed).reduce((each, edit) => assign(each, edit), data);
    expect(play(subject(file).loaded.scenario), name).toEqual(play(changed));
    expect(sheetsOf(changed), name).toEqual(sheetsOf(own));
  }
});

test("a plan leaves out the settings of a preset that add nothing", async () => {
  // Against a lone foe, and with no healing, only the stance and the Battle Bonus can matter; the bonus comes up in few fights.
  const { plan } = await runAdvise(subject({ ...DUEL, party: [hero({ health: 60 })] }), runner, { fights: 1500 });
  expect(plan.steps.filter(({ metrics }) => Math.abs(metrics.win.value) < 0.002)).toEqual([]);
});

test("advice leaves a party to run from a hopeless fight or not, as the scenario says", () => {
  const own = subject({ ...DUEL, tactics: { party: { hopeless: "fight" } } }).loaded.scenario;
  const changes = [...coach.survey(own, "party").tweaks, ...coach.presets(own, "party").flatMap(({ tweaks }) => tweaks)];
  expect(new Set(changes.map(({ apply }) => apply(own).tactics.party.hopeless))).toEqual(new Set(["fight"]));
});
