import { expect, test } from "vitest";
import { counts, FOES, load, PARTY, refusal } from "./support.ts";

const text = "party: [warrior, rogue:2]\nfoes:\n  - monster: goblin\n  - monster: ogre\nallies: []\n";
const after = (...set) => load({ text, set });

test("* changes every entry, and a later --set wins", () => {
  expect(after("party.*.level=5", "party.1.level=7").party.map(({ level }) => level)).toEqual([5, 7]);
});

test.each([
  ["foes.0.count=8", "8 goblin, 1 ogre"],
  ["Foes[1].Count = 2", "1 goblin, 2 ogre"],
  ["foes=2 orcs, rat", "2 orc, 1 rat"],
  ["Foes=[orc, { monster: rat, count: 3 }]", "1 orc, 3 rat"],
  ["foes.0=4 kobolds", "4 kobold, 1 ogre"],
])("%s", (set, expected) => expect(counts(after(set).foes)).toBe(expected));

test.each([
  ["foes.1.damage=[8, 9]", { damage: [8, 9] }],
  ["foes.1.hd=1/2", { hd: 0.5 }],
  ["foes.1.name=Ogre #2: the return", { name: "Ogre #2: the return" }],
  ["foes.1.named=true", { named: true }],
])("%s", (set, expected) => expect(after(set).foes[1]).toMatchObject(expected));

test("keys on the way are made", () => {
  const { rules, party } = after("rules.escalation=off", "party.0.attributes.str=-1");
  expect([rules.escalation, party[0].attributes]).toEqual(["off", { str: -1 }]);
});

test.each([
  ["foes.0.count", "needs a path and a value"],
  ["foes.0.count= ", "needs a path and a value"],
  ["foes.0.count=#3", 'must be a whole number from 1 to 250, not "#3"'],
  ["foes.0.health=1.000", "could be a thousand"],
  ["foes..count=2", "is not a path"],
  ["foes.2.count=2", "foes has no entry 2; it has 2, counted from 0"],
  ["foes.count=2", "foes is a list; name an entry, as in foes.0.count or foes.*.count"],
  ["foe.0.count=2", "the scenario gives no 'foe'; did you mean foes?"],
  ["allies.*.count=2", "allies has no entries to change"],
  ["foes.0.damage.7=5", "set the whole list, as in foes.0.damage=[…]"],
  ["foes.0.monster.x=1", "foes.0.monster is a single value"],
  ["foes.0=gobiln", "no monster 'gobiln'; did you mean goblin?"],
  ["party.*.levl=3", "unknown key 'levl'; did you mean level?"],
  ["party.*.atributes.str=3", "unknown key 'atributes'; did you mean attributes?"],
  ["rule.escalation=off", "unknown key 'rule'; did you mean rules?"],
  ["foes.0.damage=[8", "is not valid YAML or JSON"],
])("%s is refused by name", (set, message) => {
  const fault = refusal({ text, set: [set] });
  expect(fault).toContain(`--set ${set}: `);
  expect(fault).toContain(message);
});

test.each(["__proto__.tainted=1", "constructor.prototype.tainted=1", "foes.0.__proto__.tainted=1", "rules={ __proto__: { tainted: 1 } }"])(
  "%s is an unknown key like any other",
  (set) => {
    expect(refusal({ text, set: [set] })).toMatch(/unknown key '(__proto__|constructor)'/);
    expect({}.tainted).toBeUndefined();
  },
);

test.each([
  [`${PARTY}foes: [{ name: X, hd: 2 }]`, "foes.0.count=2", "s.yaml:2: foes.0: 'X' needs"],
  [`${PARTY}foes:\n  - gobiln\n  - ogre`, "foes.1=orc", "s.yaml:3: foes.0: no monster 'gobiln'"],
  [`party: [{ level: 30 }]\n${FOES}`, "party.*.class=mage", "s.yaml:1: party.0.level: must be"],
])("a fault in the file stays the file's: %j", (file, set, message) => expect(refusal({ text: file, set: [set] })).toContain(message));
