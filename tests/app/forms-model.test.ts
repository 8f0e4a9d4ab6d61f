import { describe, expect, test } from "vitest";
import { LAYOUTS, LISTS } from "../../app/birthright/layout.ts";
import { changed } from "../../app/birthright/names.ts";
import { scenarioOf } from "../../app/model/work.ts";
import { AFFLICTIONS, abilityFrom, formOf, KIND_IDS, KINDS, newForm } from "../../app/monsters/ability-form.ts";
import { withAbility, withAttackNamed, withBorrowed, withoutAbility } from "../../app/monsters/entry-changes.ts";
import { loadScenario } from "../../scenario/load.ts";
import { Library } from "../../sim/havenshield/bestiary/library.ts";

const ADDER = { name: "Adder", hd: 1, health: 5, attk: 9, damage: [1, 2], attacks: ["bite", "tail"], defense: 9 };
const wholeOf = (entry) => new Library([entry]).homebrew[0];

describe("an ability's form", () => {
  test("writes a poison bite as a file would", () => {
    const form = { ...newForm("hit"), attack: "bite", dn: 11, amount: 7, halfOnSave: true };
    const fail = [{ damage: 7, type: ["poison"] }];
    expect(abilityFrom(form).rules).toEqual([
      { on: ["hit"], with: "bite", do: [{ save: { sta: 11 }, fail, pass: [{ damage: 3, type: ["poison"] }] }] },
    ]);
  });

  test.each(KIND_IDS)("of the kind %s can be played, and reopens to the same ability, whatever is chosen", (kind) => {
    const afflictions = kind === "regeneration" ? [undefined] : [undefined, ...Object.keys(AFFLICTIONS)];
    const forms = afflictions.flatMap((affliction, index) =>
      KINDS[kind].timings.map((timing) => ({
        ...newForm(kind),
        ...{ name: `${timing} ${index}`, timing, affliction, amount: index % 2 ? "2d6+1" : 9, rounds: index % 3 ? "1d3" : undefined },
        ...{
          attribute: index % 4 === 3 ? undefined : "dex",
          halfOnSave: true,
          savesAgain: index > 3,
          doubles: index > 1,
          inLine: index > 4,
        },
      })),
    );
    const key = kind === "crit" ? "crit" : "abilities";
    const { scenario } = loadScenario({ base: { data: { party: "warrior", foes: [{ ...ADDER, [key]: forms.map(abilityFrom) }] } } });
    const reopened = scenario.foes[0][key].map((ability) => formOf(ability, kind === "crit"));
    expect(reopened.map(abilityFrom)).toEqual(forms.map(abilityFrom));
    expect(reopened.map((form) => [form.kind, form.amount, form.affliction])).toEqual(
      forms.map((form) => [kind, form.amount, form.affliction]),
    );
  });

  test("is not offered for an ability that says more", () => {
    const { name, rules } = abilityFrom(newForm("hit"));
    expect(formOf({ name, rules: [{ ...rules[0], uses: 1 }] }, false)).toBeUndefined();
    expect(formOf({ name, rules: [...rules, ...rules] }, false)).toBeUndefined();
    expect(formOf({ name, note: "Only at night.", rules }, false)).toBeUndefined();
  });

  test("changes an inherited ability, and leaves the rest", () => {
    const entry = { name: "Bog Troll", monster: "troll" };
    const whole = wholeOf(entry);
    const [ability] = whole.abilities;
    const faster = abilityFrom({ ...formOf(ability, false), amount: 30 });
    const after = wholeOf({ ...entry, ...withAbility(entry, whole, { ability: faster, isCrit: false }, { ability, isCrit: false }) });
    expect(after).toEqual({
      ...whole,
      abilities: [{ name: "Regenerate", rules: [{ on: ["escalation"], target: "self", do: [{ heal: 30, exceptFire: true }] }] }],
    });
  });

  test("one of two Crits can be taken away", () => {
    const entry = { ...ADDER, crit: ["Massive Attack", abilityFrom(newForm("crit"))] };
    const whole = wholeOf(entry);
    expect(withoutAbility(entry, whole, { ability: whole.crit[1], isCrit: true })).toEqual({ crit: ["Massive Attack"] });
  });

  test.each([
    [{ ...ADDER, abilities: [{ name: "Regenerate", status: "not-simulated", note: "Say whose.", rules: [] }] }, "Regenerate (Troll)"],
    [{ ...ADDER, abilities: ["Regenerate (Aalosis)"] }, "troll/regenerate"],
    [{ name: "Elder", monster: "aalosis" }, "Regenerate (Troll)"],
    [ADDER, "Regenerate (Troll)"],
  ])("a borrowed ability is the only one of its name, case %#", (entry, written) => {
    const regenerations = (each) => wholeOf(each).abilities.filter(({ name }) => name === "Regenerate");
    const borrowed = { ...entry, ...withBorrowed(entry, wholeOf(entry), written) };
    expect(regenerations(borrowed)).toEqual(regenerations({ name: "Elder", monster: "troll" }));
  });

  test("follows its attack to a new name", () => {
    const entry = { ...ADDER, abilities: [abilityFrom({ ...newForm("hit"), attack: "bite" })] };
    expect(withAttackNamed(entry, wholeOf(entry), 0, "fang")).toMatchObject({
      attacks: ["fang", "tail"],
      abilities: [{ rules: [{ with: "fang" }] }],
    });
  });
});

describe("a new name in a Birthright form", () => {
  const realm = (regent, province) => ({
    regents: [
      { name: regent, station: province, priorities: [{ do: "fortify", in: province, to: 3 }] },
      { name: "Odo", rivals: [regent] },
    ],
    provinces: [{ name: province, ruler: regent, law: { [regent]: 2, Odo: 1 } }],
    routes: [{ owner: regent, from: province }],
  });

  test("is followed wherever it is used, and only for its own kind of thing", () => {
    expect(changed(realm("Elin", "Elin"), ["regents", 0, "name"], "Wren", [])).toEqual(realm("Wren", "Elin"));
    expect(changed(realm("Elin", "Elin"), ["provinces", 0, "name"], "Moor", [])).toEqual(realm("Elin", "Moor"));
  });

  test("is refused if another has it", () => {
    expect(() => changed(realm("Elin", "Moor"), ["regents", 0, "name"], "odo", [])).toThrow("another is named odo");
  });

  test("for a unit leaves the book's unit that it starts from", () => {
    const battle = { units: [{ name: "Archers", unit: "archers" }], attacker: [{ unit: "archers" }] };
    expect(changed(battle, ["units", 0, "name"], "Bowmen of Elin", [])).toEqual({
      units: [{ name: "Bowmen of Elin", unit: "archers" }],
      attacker: [{ unit: "Bowmen of Elin" }],
    });
  });
});

test.each(Object.entries(LAYOUTS))("a new %s can be played, and so can each thing that its cards add", (system, { start, lists }) => {
  const scenario = scenarioOf({ system, ...start });
  const additions = lists.flatMap((key) => Object.values(LISTS[key].adds).map((make) => ({ [key]: [...scenario[key], make(scenario)] })));
  for (const added of [{}, ...additions]) expect(loadScenario({ base: { data: { ...scenario, ...added } } }).scenario.system).toBe(system);
});
