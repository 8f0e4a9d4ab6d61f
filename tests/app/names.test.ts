import { describe, expect, test } from "vitest";
import { followEdit, neededBy, withEdit } from "../../app/model/homebrew.ts";
import { withDayExtended, withParty } from "../../app/model/joining.ts";
import { EMPTY_SHELF, withMonsters } from "../../app/model/shelf.ts";
import { scenarioOf } from "../../app/model/work.ts";
import { loadScenario } from "../../scenario/load.ts";

const party = [{ class: "warrior" }];
const resolved = (data) => loadScenario({ base: { data } }).scenario;
const healths = (groups) => groups.map(({ name, health }) => `${name} ${health}`);
const calling = (summon) => [{ name: "Call", rules: [{ on: ["start"], do: [{ summon }] }] }];

describe("renaming a monster", () => {
  const imp = { name: "Imp", monster: "troll", abilities: calling("imps") };
  const spark = { ...imp, name: "Spark" };

  test("is followed by what extends, borrows from or summons it, and by no other text", () => {
    const user = { name: "Boss", monster: "imp", attacks: ["imp"], abilities: ["imp/regenerate", "Call (Imp)", ...calling("Imp")] };
    expect(withEdit([imp, user], imp, spark)).toEqual([
      { ...spark, abilities: calling("Spark") },
      { ...user, monster: "Spark", abilities: ["Spark/regenerate", "Call (Spark)", ...calling("Spark")] },
    ]);
  });

  test("is followed by a spell's summons and by a fight in progress", () => {
    const [before, after] = [
      { name: "Imp", monster: "ogre" },
      { name: "Spark", monster: "ogre" },
    ];
    const spells = [{ name: "Conjure", school: "elemental", do: { summon: "imp" } }];
    const start = { down: ["Imp 1"], health: { "Imp 2": 3, "Allied Imp": 4 } };
    const file = scenarioOf({ party, allies: "imp", foes: "2 imps", bestiary: [before], spells, start });
    expect(resolved(followEdit(file, before, after, [after]))).toMatchObject({
      start: { down: ["Spark 1"], health: { "Spark 2": 3, "Allied Spark": 4 } },
      bestiary: [{ name: "Spark" }],
    });
  });

  test("leaves a homebrew Goblin extending the book's, and never captures the book's", () => {
    const goblin = { name: "Goblin", monster: "goblin", health: 30 };
    const gob = { ...goblin, name: "Gob" };
    expect(withEdit([goblin], goblin, gob)).toEqual([gob]);
    expect(withEdit([gob], gob, goblin)).toEqual([goblin]);
    expect(() => withEdit([gob, { name: "Boss", monster: "goblins" }], gob, goblin)).toThrow("the book's Goblin is in use");
    const earlier = { party, foes: [{ monster: "goblin" }, { monster: "Gob" }], bestiary: [gob] };
    expect(followEdit(earlier, gob, goblin, [goblin])).toBe(earlier);
  });
});

describe("bringing one scenario's creatures into another", () => {
  const goblin = { name: "Goblin", monster: "goblin", health: 30 };
  const theirs = { party, allies: [{ monster: "Goblin" }], bestiary: [goblin] };

  test("finds a monster by any plural", () => {
    const wolf = { name: "Fen Wolf", monster: "wolf" };
    expect(neededBy({ summon: "fen wolves" }, [wolf])).toEqual([wolf]);
  });

  test("a party's homebrew does not take the place of the book's foes, however often it is used", () => {
    const once = withParty({ party, foes: [{ monster: "goblin" }] }, theirs).scenario;
    const { allies, foes } = resolved(once);
    expect(healths([...allies, ...foes])).toEqual(["Goblin 2 30", "Goblin 10"]);
    expect(withParty(once, theirs).scenario).toEqual(once);
  });

  test("a day's homebrew does not take the place of an added encounter's book foes", () => {
    const day = { party, foes: [{ monster: "Goblin" }], bestiary: [goblin] };
    const { encounters } = resolved(withDayExtended(day, "Cave", { party, foes: [{ monster: "goblin" }] }, "nowhere").scenario);
    expect(healths(encounters.flatMap(({ foes }) => foes))).toEqual(["Goblin 2 30", "Goblin 10"]);
  });

  const boss = { name: "Boss", monster: "goblin" };
  const swift = { name: "Goblin", monster: "goblin", move: 20 };
  test.each([
    [boss, goblin, [10, 30]],
    [goblin, boss, [30, 10]],
    [goblin, swift, [30, 10]],
  ])("importing changes no monster's stats, and twice adds nothing: %j and %j", (own, imported, expected) => {
    const { shelf } = withMonsters({ ...EMPTY_SHELF, monsters: [own] }, [imported]);
    const foes = shelf.monsters.map(({ name }) => ({ monster: name }));
    expect(resolved({ party, foes, bestiary: shelf.monsters }).foes.map(({ health }) => health)).toEqual(expected);
    expect(withMonsters(shelf, [imported]).shelf).toEqual(shelf);
  });

  test("an added encounter brings the items that its foes use, and no others", () => {
    const items = ["Frostbrand", "Sunblade"].map((name) => ({ name, weapon: "long-sword +1" }));
    const other = { party, foes: [{ npc: "warrior", weapon: "frostbrand" }], items };
    const { scenario } = withDayExtended({ party, foes: [{ monster: "rat" }] }, "Duel", other, "nowhere");
    expect(resolved(scenario).items).toMatchObject([{ name: "Frostbrand" }]);
  });

  test("a party's item takes the place of a different one of the same name, and says so", () => {
    const [own, brought] = ["dagger", "long-sword"].map((weapon) => [{ name: "Fang", weapon }]);
    expect(withParty({ party, items: own }, { party, items: brought })).toEqual({
      scenario: { party, items: brought },
      told: ["The party's own Fang took the place of the encounter's."],
    });
  });
});
