import { describe, expect, test } from "vitest";
import { alone, encountersOf, withEncounter, withEncounters } from "../../app/model/day.ts";
import { followEdit, neededBy, withHomebrew } from "../../app/model/homebrew.ts";
import { EMPTY_SHELF, withAdded, withMonsters, withRecent } from "../../app/model/shelf.ts";
import { FIRST_WORK, workOf } from "../../app/model/work.ts";

const party = [{ class: "warrior" }];
const imp = { name: "Imp", monster: "goblin" };
const boss = { name: "Imp Boss", monster: "Imp", health: 30 };
const other = { name: "Wisp", monster: "rat" };

test.each([null, [], { scenario: 3 }, { scenario: { party: [], foes: 7 } }, { scenario: { party }, fights: 1e12 }])(
  "%j is no work",
  (data) => {
    expect(() => workOf(data)).toThrow(expect.objectContaining({ name: "InputError" }));
  },
);

describe("a day", () => {
  const single = { party, foes: [{ monster: "rat" }], scene: ["fog"], distance: 10 };
  const day = withEncounters(single, [...encountersOf(single), { foes: [{ monster: "ogre" }] }]);

  test("leaves the first encounter's place with it alone, and folds back", () => {
    expect(day).toEqual({ party, encounters: [{ foes: single.foes, scene: ["fog"], distance: 10 }, { foes: [{ monster: "ogre" }] }] });
    expect(alone(day, 0)).toEqual(single);
  });

  test("can clear in one encounter a scene that all of them shared", () => {
    const shared = { party, scene: ["fog"], encounters: [{ foes: [] }, { foes: [] }] };
    expect(withEncounter(shared, 1, { scene: [] })).toEqual({ party, encounters: [{ foes: [], scene: ["fog"] }, { foes: [] }] });
  });
});

describe("homebrew", () => {
  const saved = [imp, boss, other];

  test("comes into a scenario with what it leans on, and leaves with its last user", () => {
    const foes = [{ monster: "imp-boss" }];
    const filled = withHomebrew({ party, foes }, saved, foes);
    expect(filled.bestiary).toEqual([imp, boss]);
    expect(withHomebrew({ ...filled, foes: [] }, saved).bestiary).toBeUndefined();
    expect(neededBy({ abilities: ["Bite (Wisp)"], summon: "imps" }, saved)).toEqual([imp, other]);
  });

  test("that is not saved is never dropped, nor hidden by a saved namesake", () => {
    const theirs = { ...imp, health: 99 };
    expect(withHomebrew({ party, bestiary: [theirs] }, saved, [{ monster: "imp" }]).bestiary).toEqual([theirs]);
  });

  test("is followed through a renaming, but a different namesake is left alone", () => {
    const renamed = { ...other, name: "Spark" };
    const file = { party, allies: [{ monster: "wisp" }], foes: [{ monster: "Wisp", count: 2 }], bestiary: [other] };
    expect(followEdit(file, other, renamed, [renamed])).toEqual({
      party,
      allies: [{ monster: "Spark" }],
      foes: [{ monster: "Spark", count: 2 }],
      bestiary: [renamed],
    });
    const theirs = { ...file, bestiary: [{ ...other, health: 9 }] };
    expect(followEdit(theirs, other, renamed, [renamed])).toBe(theirs);
  });
});

describe("the shelf", () => {
  test("numbers a newcomer in place of overwriting, and skips a twin", () => {
    const list = [{ name: "Ours", item: 1 }];
    expect([1, 2].map((item) => withAdded(list, { name: "Ours", item }).map(({ name }) => name))).toEqual([["Ours"], ["Ours", "Ours 2"]]);
    const { shelf, renamed } = withMonsters({ ...EMPTY_SHELF, monsters: [imp] }, [imp, { ...imp, health: 2 }]);
    expect([shelf.monsters, renamed]).toEqual([[imp, { ...imp, name: "Imp 2", health: 2 }], ["Imp 2"]]);
  });

  test("renames a newcomer in whatever extends it, and knows it again under that name", () => {
    const theirs = [boss, { ...imp, health: 2 }];
    const { shelf } = withMonsters({ ...EMPTY_SHELF, monsters: [imp] }, theirs);
    expect(shelf.monsters).toEqual([imp, { ...imp, name: "Imp 2", health: 2 }, { ...boss, monster: "Imp 2" }]);
    expect(withMonsters(shelf, theirs).shelf).toEqual(shelf);
  });

  test("keeps the last thirty replaced, but not the opening example", () => {
    const works = [FIRST_WORK, ...Array.from({ length: 32 }, (_, seed) => ({ ...FIRST_WORK, seed: String(seed) })), FIRST_WORK];
    const { recent } = works.reduce((shelf, item) => withRecent(shelf, { name: "", item }), EMPTY_SHELF);
    expect([recent.length, recent[0].item.seed, recent[29].item.seed]).toEqual([30, "31", "2"]);
  });

  test("never pushes out a copy that has text that is not applied", () => {
    const drafted = { name: "", item: FIRST_WORK, draft: { text: "foes: gobiln", base: {} } };
    const others = Array.from({ length: 40 }, (_, seed) => ({ name: "", item: { ...FIRST_WORK, seed: String(seed) } }));
    expect([drafted, ...others].reduce(withRecent, EMPTY_SHELF).recent.at(-1)).toEqual(drafted);
  });
});
