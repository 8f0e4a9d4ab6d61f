import { beforeAll, describe, expect, test } from "vitest";
import { listCreatures } from "../../analysis/browse.ts";
import { present } from "../../analysis/presentation.ts";
import { findExample, replayFight } from "../../analysis/replay.ts";
import { resolve } from "../support/battle.ts";
import { simulate } from "../support/run.ts";

const FIGHTS = 300;
const SCENARIO = { party: "2 warrior:2, rogue:2, mage:2", foes: "3 goblins, 3 ogres", rules: { maxRounds: 6 } };

/** What a reader of the replay would say happened. */
function read({ events }) {
  const of = (type) => events.filter((event) => event.type === type);
  const characters = of("character").map(({ who }) => who);
  const falls = of("fall").filter(({ who }) => characters.includes(who));
  const dead = new Set();
  for (const { type, who, fate, result } of events.filter((event) => characters.includes(event.who))) {
    if (fate === "dead" || (type === "out-of-action" && result <= 1)) dead.add(who);
    if (type === "rise") dead.delete(who);
  }
  const gone = new Set(
    of("harm")
      .filter(({ harm }) => /petrified|enslaved|transformed|madness/.test(harm))
      .map(({ who }) => who),
  );
  return {
    outcome: of("end")[0].outcome,
    rounds: of("round").length,
    drops: new Set(falls.filter(({ fate, who }) => fate !== "fled" && (fate !== "removed" || gone.has(who))).map(({ who }) => who)).size,
    deaths: dead.size,
    gone: gone.size,
    abilities: of("ability").map(({ ability }) => ability),
  };
}

describe("a result, against the replays of all its fights", async () => {
  const result = await simulate(SCENARIO, { fights: FIGHTS, seed: "examples" });
  const loaded = resolve(SCENARIO);
  const fights = Array.from({ length: FIGHTS }, (_, fight) => read(replayFight(loaded, fight, "examples")));

  test("the metrics are their means", () => {
    const mean = (measure) => fights.reduce((sum, fight) => sum + Number(measure(fight)), 0) / FIGHTS;
    expect(result.metrics).toMatchObject({
      win: { value: mean(({ outcome }) => outcome === "win") },
      loss: { value: mean(({ outcome }) => outcome === "loss") },
      rounds: { value: mean(({ rounds }) => rounds) },
      anyDown: { value: mean(({ drops }) => drops > 0) },
      anyDeath: { value: mean(({ deaths }) => deaths > 0) },
      disaster: { value: mean(({ outcome, deaths, gone }) => outcome === "loss" || deaths + gone > 0) },
      deaths: { value: mean(({ deaths }) => deaths) },
    });
  });

  test.each([
    ["typical-win", "win"],
    ["typical-loss", "loss"],
    ["draw", "draw"],
  ])("%s is the first %s of median length", (id, outcome) => {
    const lengths = fights.flatMap((fight) => (fight.outcome === outcome ? [fight.rounds] : [])).sort((a, b) => a - b);
    const median = lengths[Math.ceil(lengths.length / 2) - 1];
    expect(findExample(result, id)).toBe(fights.findIndex((fight) => fight.outcome === outcome && fight.rounds === median));
  });

  test("the worst has the most deaths; among those it is a loss, with the most drops", () => {
    const badness = ({ deaths, outcome, drops }) => 100 * deaths + (outcome === "loss" ? 10 : 0) + drops;
    expect(badness(fights[findExample(result, "worst")])).toBe(Math.max(...fights.map(badness)));
  });

  test.each(["Angry Strength", "Massive Attack"])("the example of %s is the first fight in which it fired", (ability) => {
    expect(findExample(result, ability)).toBe(fights.findIndex(({ abilities }) => abilities.includes(ability)));
  });

  test("a result read back from JSON replays the same fights", () => {
    const worst = findExample(result, "The worst fight");
    expect(read(present(JSON.parse(JSON.stringify(result))).replay(worst))).toEqual(fights[worst]);
  });
});

describe("the ability examples of every book monster", () => {
  const examples = [];
  beforeAll(async () => {
    for (const { id, hd } of listCreatures({ kind: "monster" })) {
      const level = Math.max(1, Math.min(10, Math.round(hd)));
      const party = `2 warrior:${level}, rogue:${level}, mage:${level}`;
      const result = await simulate({ party, foes: [{ monster: id, count: 2 }] }, { fights: 40 });
      const { replay } = present(result);
      const [{ abilities, crit }] = result.scenario.foes;
      for (const { name, rules } of [...abilities, ...crit]) {
        const example = result.examples.find((each) => each.id === `ability:${name}`);
        if (example === undefined) continue;
        const shown = read(replay(example.fight)).abilities.includes(name);
        examples.push({ label: example.label, triggered: rules.every(({ on }) => on !== undefined), shown });
      }
    }
  });

  test("name the ability in the replay, where something sets it off", () => {
    const triggered = examples.filter((example) => example.triggered);
    expect(triggered.length).toBeGreaterThan(100);
    expect(triggered.filter(({ shown }) => !shown)).toEqual([]);
  });

  test("name a standing trait too, such as an immunity", () => {
    expect(examples.filter(({ shown }) => !shown)).toEqual([]);
  });
});

test("an outcome that never happened has no example, and asking for it says so", async () => {
  const result = await simulate({ party: "4 warrior:10", foes: "goblin" }, { fights: 50 });
  expect(() => findExample(result, "typical-loss")).toThrow(/none of 50 fights is an example of 'typical-loss'/);
});

test.each([-1, 0.5, 50_000_000])("there is no fight %d", (fight) => {
  expect(() => replayFight(resolve(SCENARIO), fight)).toThrow(/whole number from 0 to 49,999,999/);
});
