import { describe, expect, test } from "vitest";
import { replayFight } from "../../../../analysis/replay.ts";
import { SeededBag } from "../../../../sim/dice/dice.ts";
import { keyOf } from "../../../../sim/dice/seed.ts";
import { ENGINES } from "../../../../sim/engines.ts";
import { dummy, hero, resolve } from "../../../support/battle.ts";
import { cell, simulate } from "../../../support/run.ts";
import { ambush, wound } from "./support.ts";

const named = (encounters) => encounters.map((encounter, index) => ({ name: "ABC"[index], ...encounter }));
const AT = ["1. A", "2. B", "3. C"];
const values = (result, breakdown, series) => AT.map((at) => cell(result, breakdown, series, at)?.value ?? 0);

test("the breakdowns are what the replays add up to", async () => {
  const fights = 60;
  const data = {
    party: "warrior:2, rogue:2",
    tactics: { party: { powers: "never", retreatAt: 0.2 } },
    rules: { maxRounds: 5 },
    encounters: named([{ foes: "4 goblins" }, { foes: "3 orcs", rest: "short" }, { foes: "ogre" }]),
  };
  const result = await simulate(data, { fights });
  const loaded = resolve(data);
  const counts = Object.fromEntries(["win", "loss", "escape", "draw", "arrives", "dies"].map((key) => [key, [0, 0, 0]]));
  let rounds = 0;
  for (let number = 0; number < fights; number++) {
    let [index, died] = [0, false];
    for (const event of replayFight(loaded, number).events) {
      if (event.type === "encounter") [index, died] = [event.number - 1, false];
      if (event.type === "encounter") counts.arrives[index]++;
      if (event.type === "round") rounds++;
      if (event.type === "end") counts[event.outcome][index]++;
      if (event.type === "out-of-action" && event.result <= 1 && !died) counts.dies[index]++;
      died ||= event.type === "out-of-action" && event.result <= 1;
    }
  }
  const ofDays = (key) => counts[key].map((count) => count / fights);
  const ofArrivals = (key) => counts[key].map((count, index) => count / counts.arrives[index]);
  expect(counts.win[2]).toBeGreaterThan(0);
  expect(counts.win[2]).toBeLessThan(counts.win[0]);
  expect(values(result, "through", "Gets through")).toEqual(ofDays("win"));
  expect(values(result, "givenArrival", "Gets through")).toEqual(ofArrivals("win"));
  expect(values(result, "givenArrival", "Someone dies")).toEqual(ofArrivals("dies"));
  for (const series of ["Loss", "Escape", "Draw"]) expect(values(result, "breaks", series)).toEqual(ofDays(series.toLowerCase()));
  expect([result.metrics.win.value, result.metrics.rounds.value]).toEqual([counts.win[2] / fights, rounds / fights]);
}, 30_000);

test("what is left is measured before resting, against a fresh party", async () => {
  const harmless = (damage, rest = "none") => ({ foes: [dummy({ ...ambush(wound(damage)).foes[0], damage: [0], crit: [] })], rest });
  const result = await simulate(
    {
      party: [hero({ luck: 4, items: [{ item: "healing-potion", count: 4 }] })],
      start: { spent: { Hero: { luck: 1, "healing-potion": 2 } } },
      tactics: { party: { healAt: 0, powers: "never", luck: [] } },
      overrides: { escalation: { cap: 0 } },
      encounters: named([harmless(50), harmless(50, "short"), harmless(20)]),
    },
    { fights: 1000 },
  );
  const [first, second, third] = values(result, "left", "Health");
  expect([first, second]).toEqual([0.75, 0.5]);
  expect(third).toBeCloseTo((80 + 3.5 + 1) / 200, 2);
  expect(values(result, "left", "Luck Points")).toEqual([0.75, 0.75, 0.75]);
  expect(values(result, "left", "Potions and charges")).toEqual([0.5, 0.5, 0.5]);
});

describe("unlimited Minor Heal, p. 49", () => {
  const data = {
    party: [hero({ class: "mage", weapon: "staff", schools: [], minorSpells: ["minor-heal"] })],
    tactics: { party: { healAt: 0 } },
    encounters: [ambush(wound(100)), ambush()],
  };

  test("fills the party between fights, with a warning", async () => {
    expect((await simulate(data, { fights: 50 })).warnings.join()).toMatch(/Unlimited Minor Heal refills the party between fights, so/);
    expect(replayFight(resolve(data), 0).events.findLast(({ type }) => type === "character").health).toBe(200);
  });

  test("does neither under a limit", async () => {
    const limited = { ...data, rules: { minorSpellLimit: 2 } };
    expect((await simulate(limited, { fights: 50 })).warnings.join()).not.toContain("Unlimited");
    expect(replayFight(resolve(limited), 0).events.findLast(({ type }) => type === "character").health).toBeLessThan(130);
  });
});

describe.each([
  [
    "a day",
    {
      party: [{ level: 5, count: 3 }, "2 mage:5", { class: "warrior", level: 5, descriptor: "ranger" }],
      allies: "mage:2, dog",
      gear: "by-level",
      tactics: { party: { powers: "all", holdBack: 0.5 } },
      encounters: [{ foes: "4 skeletons, mage:4", rest: "short" }, { foes: "basilisk, 2 orcs", distance: 20, rest: "long" }, "4 trolls"],
    },
  ],
  [
    "a fight in progress, with overrides and homebrew",
    {
      party: ["warrior:4", "rogue:4", { class: "mage", level: 4, schools: ["beasts"] }],
      foes: "2 trolls",
      spells: [{ name: "Wolves", school: "beasts", dn: 8, do: [{ summon: "wolf", count: 2 }] }],
      overrides: { escalation: { die: 4, cap: 3 }, armor: { "heavy-mail": { ap: 2 } }, spells: { wolves: { dn: 6 } } },
      start: {
        round: 3,
        escalation: 1,
        order: ["mage", "trolls", "warrior"],
        next: "Troll 2",
        down: ["rogue"],
        conditions: [{ who: "warrior", is: "prone" }],
        spent: { mage: { "usage points": 1 } },
      },
    },
  ],
])("%s", (_, data) => {
  test("does not depend on those played before it", () => {
    const { scenario } = resolve(data);
    const [forwards, backwards] = [0, 1].map(() => ENGINES.get("havenshield").prepare(scenario, new SeededBag(keyOf("order"))));
    const numbers = [...Array(100).keys()];
    const rows = numbers.map((number) => forwards.play(number).join());
    expect(numbers.toReversed().map((number) => backwards.play(number).join())).toEqual(rows.toReversed());
    expect(backwards.tally).toEqual(forwards.tally);
  }, 30_000);

  test("runs again from its saved result", async () => {
    const saved = JSON.stringify(await simulate(data, { fights: 30, seed: "saved" }));
    expect(JSON.stringify(await simulate(JSON.parse(saved), { fights: 30 }))).toBe(saved);
  }, 30_000);
});
