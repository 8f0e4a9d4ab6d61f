import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { loadScenario } from "../../../../scenario/load.ts";
import { SeededBag } from "../../../../sim/dice/dice.ts";
import { Rulebook } from "../../../../sim/havenshield/powers/rulebook.ts";
import { callingsIn, listLevers } from "../../../../sim/havenshield/schema/levers.ts";
import { prepare } from "../../../../sim/havenshield/trials/prepare.ts";
import { brokenInvariants } from "../../../support/invariants.ts";

const DAY = {
  party: "warrior:1, rogue:1, mage:1, 2 warrior:4, 2 rogue:5, mage:9",
  gear: "by-level",
  tactics: { party: { preset: "expert" } },
  encounters: [{ foes: "3 ogres, warrior:3, rogue:4, mage:3", rest: "short" }, { foes: "4 ettins", rest: "long" }, { foes: "3 gorgons" }],
};

const load = (set: readonly string[]) => loadScenario({ base: { data: DAY }, set }).scenario;
const assignment = (path: string, value: unknown) => `${path}=${JSON.stringify(value)}`;

function played(set: readonly string[]): number[][] {
  const trial = prepare(load(set), new SeededBag([1, 2, 3, 4]));
  return Array.from({ length: 12 }, (_, day) => [...trial.play(day)]);
}

describe("the levers", () => {
  const levers = listLevers();
  const at = (path: string, setting = {}) => listLevers(setting).find((lever) => lever.path === `overrides.${path}`);

  test("each has the book's value and page", () => {
    expect(at("classes.rogue.hitDice")).toMatchObject({ book: 1, value: 1, range: [1, 2, 3], row: { name: "Rogue" } });
    expect(at("classes.rogue.heaviestArmor")?.book).toBe("heavy-leather");
    expect(at("descriptors.paladin.requires.soc")).toMatchObject({ book: 3, page: "18" });
    expect(at("spellDamage.area")?.book).toEqual(["L", "H", "2", "max", "max+L", "max+H"]);
    expect(at("weapons.mace.range")).toBeUndefined();
    expect(new Set(levers.map(({ path }) => path)).size).toBe(levers.length);
    expect(levers.filter(({ book, value }) => JSON.stringify(book) !== JSON.stringify(value))).toEqual([]);
  });

  test("each has its value in force", () => {
    const setting = { overrides: { classes: { rogue: { damage: "max" } }, escalation: { die: 8 } }, rules: { escalationDamage: 2 } };
    expect(at("classes.rogue.damage", setting)).toMatchObject({ book: "H", value: "max" });
    expect([at("escalation.die", setting)?.value, at("escalation.foeDamage", setting)?.value]).toEqual([8, 2]);
  });

  test("setting every lever to the book's own value changes nothing", () => {
    const set = levers.flatMap(({ path, book }) => (book === undefined ? [] : [assignment(path, book)]));
    expect(played(set)).toEqual(played([]));
    expect(new Rulebook(load(set)).powers).toEqual(new Rulebook().powers);
  });

  test("either end of each range can be set, and is then the value in force", () => {
    const oneOfEach = [...new Map(levers.map((lever) => [lever.path.replace(`.${lever.row?.id}.`, "."), lever])).values()];
    const withRanges = oneOfEach.filter(({ path, range }) => range.length > 0 && !/\.(weapon|backup)$/.test(path));
    for (const end of [0, -1]) {
      const set = withRanges.map(({ path, range }) => assignment(path, range.at(end)));
      const inForce = new Map(listLevers(load(set)).map(({ path, value }) => [path, value]));
      expect(withRanges.map(({ path }) => assignment(path, inForce.get(path)))).toEqual(set);
      expect(played(set)).toHaveLength(12);
    }
  });

  test("the classes, descriptors and races in force are listed", () => {
    const { classes, descriptors, races } = callingsIn();
    expect([classes, descriptors.length, races.length]).toEqual([["warrior", "rogue", "mage"], 18, 8]);
  });
});

test("any mix of levers keeps the invariants of a fight", () => {
  const added = { classes: { hexer: { like: "mage" }, brute: { like: "warrior" } }, races: { kin: { like: "gnome" } } };
  // A weapon that the class is not trained in is refused.
  const levers = listLevers({ overrides: added }).filter(
    ({ path, group }) =>
      !["spells", "items", "powers", "weapons"].includes(group) && !/\.(weapon|backup|like|lowest|mayBeMage)$/.test(path),
  );
  const changes = levers.flatMap(({ path, range, input }) => {
    const values = input.type === "several" ? fc.subarray(input.options) : range.length > 0 ? fc.constantFrom(...range) : undefined;
    return values === undefined
      ? []
      : [
          fc.option(
            values.map((value) => assignment(path, value)),
            { freq: 2 },
          ),
        ];
  });
  const keeps = fc.property(fc.tuple(...changes), fc.constantFrom("typical", "expert"), (set, preset) => {
    const data = { party: [{ level: 4, count: 4 }], foes: "2 ogres, rogue:3, brute:2", overrides: added, tactics: { party: { preset } } };
    expect(brokenInvariants(loadScenario({ base: { data }, set: set.filter((each) => each !== null) }).scenario, 4)).toEqual([]);
  });
  fc.assert(keeps, { seed: 1, numRuns: 10, endOnFailure: true, includeErrorInReport: true });
});
