// Input to a battle or a domain has its effect, or is refused.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadScenario } from "../../../scenario/load.ts";
import { withoutDeadPriorities } from "../../../sim/birthright/domain/ineffective.ts";
import { POLICIES } from "../../../sim/birthright/domain/policies.ts";
import { ACTION_KEYS } from "../../../sim/birthright/domain/scenario.ts";
import { SeededBag } from "../../../sim/dice/dice.ts";
import { keyOf } from "../../../sim/dice/seed.ts";
import { systemNamed } from "../../../sim/systems.ts";
import { field, land, lord, reopened, resolved } from "./support.ts";

const warningsOf = (data) => loadScenario({ base: { data } }).warnings.join("\n");
const story = (scenario) => systemNamed(scenario.system).replay(scenario, new SeededBag(keyOf("ineffective")), 0).events;
const battle = (more) => ({ attacker: "2 infantry", defender: "2 archers", ...more });
const realm = (first, more = {}) => ({
  seasons: 8,
  regents: [lord(first), lord({ name: "B" })],
  provinces: [land({ law: { A: 2 } }), land({ name: "Away", ruler: "B", law: { B: 1 } })],
  ...more,
});

describe("a battle", () => {
  test.each([
    [{ commanders: { defender: { engineering: 5 } } }, /commanders.defender.engineering: serves only to storm/],
    [{ terrain: [{ card: "river", line: "defender" }] }, /terrain.0.line: cannot move a river/],
    [{ terrain: "river, river" }, /terrain.1: lies where the first river does/],
    [{ attacker: [{ unit: "scouts", improvements: "scout" }] }, /attacker.0.improvements: Scouts can scout already/],
    [{ tactics: { attacker: { withdrawAt: 50 } } }, /did you mean 50%/],
  ])("refuses %j", (more, message) => expect(() => resolved(battle(more))).toThrow(message));

  test.each(["50%", "1/2", 0.5])("reads withdrawAt: %s as half", (withdrawAt) =>
    expect(resolved(battle({ tactics: { attacker: { withdrawAt } } })).tactics.attacker.withdrawAt).toBe(0.5),
  );

  test("warns of terrain that has no room: a map of one column has two places for a hill", () => {
    const hills = (terrain) => warningsOf(battle({ terrain, rules: { battleMap: 1 } }));
    expect(hills("hill, hill, hill")).toMatch(/room for only 2 of the 3/);
    expect(hills("hill, hill")).not.toMatch(/room/);
  });

  test("a unit with an id of its own does not stand in for the one that it starts from", () => {
    const game = field({ attacker: "crossbows", defender: "archers", units: [{ id: "crossbows", unit: "archers", move: 1 }] });
    expect([game.unit("A1").kind.move, game.unit("D1").kind.move]).toEqual([1, 2]);
  });

  test("a saved result plays the preset that it is edited to", () => {
    const saved = resolved(battle());
    const edited = reopened({
      ...saved,
      tactics: { ...saved.tactics, attacker: { ...saved.tactics.attacker, preset: "random" } },
    }).scenario;
    expect(story(edited)).toEqual(story(resolved(battle({ tactics: { attacker: "random" } }))));
    expect(story(edited)).not.toEqual(story(saved));
  });
});

describe("a domain", () => {
  const DEAD = [
    [{ do: "rule-province", from: 5, until: 2 }, /'from' is season 5, after 'until'/],
    [{ do: "rule-province", in: "Away" }, /A does not rule Away/],
    [{ do: "rule-holding", type: "temple" }, /A has no temple anywhere/],
    [{ do: "rule-holding", in: "Away" }, /A has no law in Away/],
    [{ do: "rule-route" }, /A has no route/],
    [{ do: "create-route" }, /A has no guild/],
    [{ do: "road" }, /say where with 'in'/],
    [{ do: "fortify", in: "Away" }, /no province, law, guild or temple in Away/],
    [{ do: "calm", in: "Away" }, /no holding under an ally/],
    [{ do: "incite" }, /no holding under a rival ruler/],
    [{ do: "contest", type: "guild" }, /no rival has a guild/],
    [{ do: "contest" }, /A has no holding in Away to act from/],
    [{ do: "invest", type: "temple" }, /no rival has a temple/],
    [{ do: "muster", in: "Away", unit: "knights" }, /no province in Away to raise Knights/],
    [{ do: "train", unit: "knights" }, /no elite-infantry or cavalry to upgrade/],
    [{ do: "train", improve: "missile" }, /have no missile attack/],
    [{ do: "disband", unit: "archers" }, /A has no archers/],
    [{ do: "war", in: "Home" }, /Home is ruled by A/],
  ];

  test.each(DEAD)("refuses the priority %j, and only warns in a saved result", (priority, message) => {
    const data = realm({ units: "infantry", priorities: [priority] });
    expect(() => resolved(data)).toThrow(/regents.0.priorities.0: \S+ can never apply/);
    expect(reopened(data).warnings[0]).toMatch(message);
  });

  test.each([
    [[{ do: "rule-province", in: "Away" }, "war", "invest"]],
    [
      [
        { do: "rule-holding", type: "temple" },
        { do: "create-holding", type: "temple" },
      ],
    ],
    [["contest", "incite", "create-holding"]],
    [
      [
        { do: "train", unit: "knights" },
        { do: "train", unit: "cavalry" },
      ],
    ],
    [[{ do: "muster", in: "Away", unit: "mercenary infantry" }, "recover", "calm"]],
  ])("takes %j, where one priority opens the way for another", (priorities) =>
    expect(warningsOf(realm({ units: "infantry", priorities }))).not.toMatch(/priority/),
  );

  test.each([
    [{ do: "rule-province", from: 9 }, /begins in season 9 of 8/],
    [{ do: "rule-province", to: 3 }, /no level is below its 'to'/],
    [{ do: "rule-province", to: 12 }, /stops at level 10/],
    [{ do: "rule-holding", to: 2 }, /no holding is below its 'to'/],
    [{ do: "create-holding", in: "Home" }, /the holding is there already/],
    [{ do: "fortify", to: 0 }, /no castle is below/],
    [{ do: "muster", unit: "knights" }, /Knights need a province of level 4/],
    [{ do: "war", with: 2 }, /waits for 2 units and can have 1/],
    [{ do: "war", storm: true }, /cannot storm/],
  ])("only warns of %j, which a sweep may pass through", (priority, message) =>
    expect(warningsOf(realm({ units: "infantry", priorities: [priority] }))).toMatch(message),
  );

  test.each([
    [{ priorities: "war" }, /A has no army/],
    [{ bidTo: "75%" }, /bidTo: does nothing without 'bid'/],
    [{ bid: 2, bidTo: 75 }, /did you mean 75%/],
    [{ rivals: "B", allies: "B" }, /rivals: B is an ally too/],
    [{ rivals: "A" }, /rivals: A is this regent/],
    [{ allies: "A" }, /allies: A is this regent/],
    [{ units: "infantry", commander: { leadership: 5, with: "knights" } }, /with: A has no knights/],
    [{ units: [{ unit: "archers", inCastle: true }] }, /inCastle: is for a battle/],
  ])("refuses a regent with %j", (first, message) => expect(() => resolved(realm(first))).toThrow(message));

  test("refuses two walls round one holding", () => {
    const fortified = [1, 2].map((level) => ({ regent: "A", holding: "law", level }));
    expect(() => resolved(realm({}, { provinces: [land({ law: { A: 2 }, fortified })] }))).toThrow(/lists A's law twice/);
  });

  test("a saved result plays the policy that it is edited to, with that policy's tax", () => {
    const saved = resolved(realm({ policy: "build" }));
    const edited = reopened({ ...saved, regents: saved.regents.with(0, { ...saved.regents[0], policy: "tax-hard" }) }).scenario;
    expect(story(edited)).toEqual(story(resolved(realm({ policy: "tax-hard" }))));
    expect(JSON.stringify(story(edited))).toMatch(/severe tax/);
  });

  test("every policy that sensitivity tries loads, though a priority leans on the present one", () => {
    const scenario = resolved(realm({ policy: "conquer", priorities: [{ do: "rule-province", in: "Away" }] }));
    const tried = systemNamed(scenario.system)
      .studies.probes(scenario)
      .filter(({ name }) => name.includes("the policy"));
    expect(tried.map((probe) => resolved(probe.scenario).regents[0].policy)).toEqual(
      Object.keys(POLICIES).filter((id) => id !== "conquer"),
    );
  });

  test("no priority that is refused would ever have acted", () => {
    const some = (keys) => fc.record(keys, { requiredKeys: [] });
    const options = {
      in: fc.constantFrom("X", "Y", "Z"),
      type: fc.constantFrom("law", "guild", "temple"),
      unit: fc.constantFrom("cavalry", "knights"),
    };
    const priority = fc.oneof(
      fc.constantFrom(...["contest", "invest"].flatMap((actionName) => ["province", "route"].map((type) => ({ do: actionName, type })))),
      fc.constantFrom("infantry", "scouts", "levies").map((unit) => ({ do: "muster", unit })),
      ...Object.entries(ACTION_KEYS).map(([actionName, keys]) =>
        some(Object.fromEntries(Object.entries(options).filter(([key]) => keys.includes(key)))).map((more) => ({
          do: actionName,
          ...more,
        })),
      ),
    );
    const regent = (name) =>
      fc
        .record({
          class: fc.constantFrom("fighter", "rogue", "cleric"),
          units: fc.constantFrom([], "infantry", "4 cavalry"),
          policy: fc.constantFrom("idle", "idle", "idle", "idle", ...Object.keys(POLICIES)),
          priorities: fc.array(priority, { minLength: 2, maxLength: 5 }),
          allies: fc.constantFrom([], [], name === "C" ? "A" : []),
        })
        .map((more) => lord({ name, ...more }));
    const holders = some({ A: fc.constant(1), B: fc.constant(1) });
    const province = (name) =>
      fc
        .tuple(
          fc.record({
            level: fc.constantFrom(3, 5),
            terrain: fc.constantFrom("plains", "hills"),
            coastal: fc.boolean(),
            road: fc.boolean(),
          }),
          some({ ruler: fc.constantFrom("A", "B", "C"), loyalty: fc.constantFrom("poor", "rebellious"), law: holders, guild: holders }),
        )
        .map((parts) => Object.assign({ name }, ...parts));
    const domain = fc.record({
      regents: fc.tuple(...["A", "B", "C"].map(regent)),
      provinces: fc.tuple(...["X", "Y", "Z"].map(province)),
    });
    let pruned = 0;
    fc.assert(
      fc.property(domain, (data) => {
        const { scenario } = reopened({ seasons: 8, ...data });
        const lean = withoutDeadPriorities(scenario);
        pruned += Number(lean !== scenario);
        expect(story(resolved(lean))).toEqual(story(scenario));
      }),
      { seed: 2001, numRuns: Number(process.env.PROPERTY_RUNS ?? 100) },
    );
    expect(pruned).toBeGreaterThan(50);
  });
});
