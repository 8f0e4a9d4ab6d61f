import { describe, expect, test } from "vitest";
import { fileOf } from "../../../../sim/havenshield/file.ts";
import { scenarioSchema } from "../../../../sim/havenshield/schema/scenario.ts";
import { battle, dummy, hero, resolve } from "../../../support/battle.ts";
import { cell, simulate } from "../../../support/run.ts";

const QUIET = "1 2 miss, 6 6 defends";
const AS_TOLD = { party: { stance: "normal", target: "weakest" }, foes: { target: "random" } };
const told = (more) => battle({ tactics: AS_TOLD, ...more });
const WARRIORS = [{ class: "warrior", level: 3, count: 4, descriptor: "none", items: [] }];
const values = ({ metrics }, ...ids) => ids.map((id) => metrics[id].value);

describe("survive", () => {
  test("is won as that round ends, and not before", () => {
    const after = (rounds) => told({ objective: { survive: 2 }, dice: Array(rounds).fill(QUIET).join() }).outcome;
    expect([after(1), after(2)]).toEqual([undefined, "win"]);
  });

  test("is won sooner by beating the foes, and lost by a wipe", () => {
    expect(told({ objective: { survive: 5 }, foes: [dummy({ health: 7 })], dice: "3 4" }).outcome).toBe("win");
    expect(told({ objective: { survive: 5 }, party: [hero({ health: 10 })], dice: "1 2, 1 2, 6" }).outcome).toBe("loss");
  });

  test("is missed if only an ally is left standing", () => {
    const ally = dummy({ name: "Mule", damage: [], attacks: [] });
    expect(told({ objective: { survive: 1 }, party: [hero({ health: 10 })], allies: [ally], dice: "1 2, #0, 1 2, 6" }).outcome).toBe(
      "failed",
    );
  });

  test("is not losing by then, fight for fight", async () => {
    const data = { party: WARRIORS, foes: "12 ogres", tactics: AS_TOLD };
    const [held, faked] = await Promise.all(
      [{ objective: { survive: 5 } }, { rules: { maxRounds: 5 } }].map((more) => simulate({ ...data, ...more })),
    );
    expect(held.metrics.win.value).toBeCloseTo(1 - faked.metrics.loss.value, 12);
    expect(held.metrics.loss.value).toBeGreaterThan(0.05);
    expect(held.verdict).toMatch(/^The objective is to hold out for 5 rounds: the party does so in \d/);
  });
});

describe("slay", () => {
  const foes = [dummy({ name: "Guard" }), dummy({ name: "Abbot", health: 7 })];

  test("is won the moment that the quarry falls, with others standing", () => {
    const fight = told({ objective: { slay: "abbot" }, foes, dice: "3 4" });
    expect([fight.outcome, fight.state("Guard")]).toEqual(["win", "standing"]);
  });

  test("is missed if the quarry gets away", () => {
    const coward = dummy({ abilities: [{ name: "Bolt", on: "turn", target: "self", do: { takeOut: "fled" } }] });
    expect(told({ objective: { slay: "Dummy" }, foes: [coward], dice: "1 2, 1 2 parting blow" }).outcome).toBe("failed");
  });

  test("waits for a quarry who goes on as another creature", () => {
    const abilities = [{ name: "Second phase", on: "death", uses: 1, do: { become: dummy({ name: "Shade", health: 9 }) } }];
    const fight = (dice) => told({ objective: { slay: "Abbot" }, foes: [dummy({ name: "Abbot", health: 7, abilities })], dice });
    expect([fight("3 4").outcome, fight("3 4, 6 6, 4 5").outcome]).toEqual([undefined, "win"]);
  });

  test.each([{ become: dummy({ health: 9 }) }, { rise: true }])("waits for one who is to come back later, by %j", (later) => {
    const lich = dummy({ name: "Lich", health: 7, abilities: [{ name: "Back", on: "death", uses: 1, do: { after: 1, later } }] });
    for (const objective of [undefined, { slay: "Lich" }])
      expect(["3 4", "3 4, 4 5"].map((dice) => told({ objective, foes: [lich], dice }).outcome)).toEqual([undefined, "win"]);
  });

  test("with survive, needs both", () => {
    const fight = (dice) => told({ objective: { slay: "Abbot", survive: 1 }, foes, dice });
    expect([fight("3 4").outcome, fight("3 4, 6 6").outcome, fight("1 2, 6 6, 6 6").outcome]).toEqual([undefined, "win", undefined]);
  });
});

describe("a deadline", () => {
  test("is missed as its round ends", () => {
    expect(told({ objective: { within: 1 }, dice: QUIET }).outcome).toBe("failed");
  });

  test("is missed in just the fights that a round limit would call a draw", async () => {
    const data = { party: WARRIORS, foes: "4 ogres", tactics: AS_TOLD };
    const [timed, faked] = await Promise.all(
      [{ objective: { within: 6 } }, { rules: { maxRounds: 6 } }].map((more) => simulate({ ...data, ...more })),
    );
    expect(values(timed, "win", "loss", "failed", "draw")).toEqual([...values(faked, "win", "loss", "draw"), 0]);
    expect(Math.min(...values(timed, "win", "failed"))).toBeGreaterThan(0.1);
  });

  test("that is never near changes nothing", async () => {
    const data = { party: WARRIORS, foes: "4 ogres" };
    const [timed, plain] = await Promise.all(
      [{ objective: { within: 90 } }, {}].map((more) => simulate({ ...data, ...more }, { fights: 300 })),
    );
    expect(timed.metrics).toEqual(plain.metrics);
  });
});

test("a fight that is safe but often failed is not labelled easy", async () => {
  // The only blow hits on 7 or more, which misses 15 times in 36.
  const result = await simulate({
    party: [hero()],
    foes: [dummy({ health: 1, defense: 8, damage: [0] })],
    objective: { within: "1 round" },
    tactics: AS_TOLD,
  });
  expect([Math.abs(result.metrics.failed.value - 15 / 36) < 0.03, result.difficulty]).toEqual([true, "difficult"]);
});

describe("protect", () => {
  const data = { party: WARRIORS, allies: [{ name: "Prince", npc: "rogue", level: 2, rank: "front" }], foes: "4 ogres", tactics: AS_TOLD };

  test("parts the wins by whether the ward fell, and the fight is fought out", async () => {
    const [guarded, plain] = await Promise.all([{ objective: { protect: "Prince" } }, {}].map((more) => simulate({ ...data, ...more })));
    expect(guarded.metrics.win.value + guarded.metrics.failed.value).toBeCloseTo(plain.metrics.win.value, 12);
    expect(guarded.metrics.win.value).toBeCloseTo(1 - cell(plain, "characters", "Dies", "Prince").value, 12);
    expect(guarded.metrics.loss).toEqual(plain.metrics.loss);
    expect(guarded.verdict).toMatch(/keep Prince standing.* Prince falls in \d/);
    expect(plain.verdict).not.toMatch(/Prince/);
  });

  test("is missed though the ward is raised again", () => {
    const party = [hero({ name: "Ward", health: 10 }), hero({ luck: 1 })];
    const tactics = { ...AS_TOLD, party: { ...AS_TOLD.party, luck: ["revive"] } };
    const fight = battle({
      objective: { protect: "Ward" },
      party,
      foes: [dummy({ health: 7 })],
      tactics,
      first: "foes",
      dice: "#0, 1 2, 6 revived, 3 4",
    });
    expect([fight.state("Ward"), fight.outcome]).toEqual(["standing", "failed"]);
  });
});

describe("both sides pursue it", () => {
  const winOf = async (data) => (await simulate({ party: WARRIORS, ...data }, { fights: 600 })).metrics.win;
  const isClearlyBetter = async (better, worse) => (await winOf(better)).low > (await winOf(worse)).high;

  test.each([
    ["holding out", { foes: "11 ogres", objective: { survive: 5 } }],
    ["a deadline", { foes: "4 ogres", objective: { within: 5 } }],
    ["a quarry", { foes: ["8 goblins", { monster: "ogre", name: "Chief" }], objective: { slay: "Chief", within: 3 } }],
  ])("the party does better at %s than one that is told to fight as usual", async (_, data) => {
    expect(await isClearlyBetter(data, { ...data, tactics: AS_TOLD })).toBe(true);
  });

  test("it first clears away what would kill it before a tough quarry fell", async () => {
    const foes = [
      dummy({ name: "Idol", health: 250, damage: [2] }),
      { ...dummy({ name: "Wasp", health: 8, attk: 13, damage: [12] }), count: 3 },
    ];
    expect((await winOf({ foes, objective: { slay: "Idol" } })).high).toBeGreaterThanOrEqual((await winOf({ foes })).low);
  });

  test("foes go for the ward, unless their target is set", () => {
    const first = (tactics) =>
      battle({
        party: [hero(), hero({ name: "Ward" })],
        objective: { protect: "Ward" },
        first: "foes",
        tactics: { party: AS_TOLD.party, ...tactics },
        dice: "6 6",
      }).of("defense")[0].who;
    expect([first({}), first({ foes: { target: "random" } }), first({ foes: { preset: "mindless", target: "weakest" } })]).toEqual([
      "Ward",
      "Hero",
      "Hero",
    ]);
  });

  test("the ward keeps to the back, unless its rank is set", () => {
    const rankOf = (more) =>
      resolve({ party: "warrior", foes: "ogre", allies: [{ name: "Prince", npc: "warrior", ...more }], objective: { protect: "Prince" } })
        .scenario.allies[0].rank;
    expect([rankOf({}), rankOf({ rank: "front" })]).toEqual(["back", "front"]);
  });

  test("a usual tactic that was asked for stays so in a saved result, and in a file", () => {
    const data = { party: [hero()], foes: [dummy()], objective: { survive: 3 }, tactics: { party: { stance: "normal" } } };
    const { scenario } = resolve(data);
    expect(resolve(scenario).scenario).toEqual(scenario);
    expect(scenario.tactics.party.kept).toEqual(["stance"]);
    expect(fileOf(scenarioSchema.parse(data)).tactics).toEqual(data.tactics);
  });

  test("a party that need only hold out does not run from a foe that it cannot hurt", async () => {
    const foes = [dummy({ ap: 500, damage: [1], move: 1 })];
    expect([(await winOf({ foes, objective: { survive: 12 }, rules: { escalation: "off" } })).value]).toEqual([1]);
  });
});
