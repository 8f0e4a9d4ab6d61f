import { expect, test } from "vitest";
import { counts, load, refusal } from "./support.ts";

test.each([
  ["6 goblins, ogre", "6 goblin, 1 ogre"],
  ["6 GOBLINS; an Ogre", "6 goblin, 1 ogre"],
  ["3 wolves and 2 harpies + succubi", "3 wolf, 2 harpy, 1 succubus"],
  ["6x goblins, 2 × orc, rat x3", "6 goblin, 2 orc, 3 rat"],
  ["2 Spider, Giant, ogre", "2 giant-spider, 1 ogre"],
  ["Spider, Giant x2", "2 giant-spider"],
  ["Bear (Brown), giant-spiders", "1 brown-bear, 1 giant-spider"],
  ["Rat, Ogre", "1 rat, 1 ogre"],
  ["doppleganger", "1 doppelganger"],
  ["2 warriors:4", "2 warrior-4"],
  ["Goblin (3), Ogre (x2), Spider, Giant (2)", "3 goblin, 2 ogre, 2 giant-spider"],
  ["three goblins and an ogre", "3 goblin, 1 ogre"],
  ["a dozen rats, a pair of wolves, One Ogre", "12 rat, 2 wolf, 1 ogre"],
  ["“6 goblins, ogre”", "6 goblin, 1 ogre"],
  ["‘2 orcs’ and “an ogre”", "2 orc, 1 ogre"],
  ["two level 4 warriors", "2 warrior-4"],
])("foes: %s", (foes, expected) => expect(counts(load({ foes }).foes)).toBe(expected));

test.each(["awakened tree:6", "Tree, Awakened:6"])("%s has 10 Health and 5 Dmg for each HD", (foes) => {
  const [tree] = load({ foes }).foes;
  expect([tree.hd, tree.health, tree.damage[0]]).toEqual([6, 60, 30]);
});

test.each([
  [
    "2 warrior:3, rogue",
    [
      { class: "warrior", count: 2, level: 3 },
      { class: "rogue", count: 1, level: 1 },
    ],
  ],
  [
    "Wood Elf Rogue:2 and 3 MAGES",
    [
      { class: "rogue", race: "tawarwaith-elf", level: 2 },
      { class: "mage", count: 3 },
    ],
  ],
  ["human/orc warrior:10 x2", [{ race: "human", secondRace: "orc", level: 10, count: 2 }]],
])("party: %s", (party, expected) => expect(load({ party }).party).toMatchObject(expected));

test.each([
  [{ foes: "6 gobiln" }, "--foes: no monster 'gobiln'; did you mean goblin?"],
  [{ foes: "constructor" }, "--foes: no monster 'constructor'; 'havenlab bestiary' lists them all"],
  [{ foes: "remorhaz" }, "has no entry, so write your own"],
  [{ foes: "goblin:3" }, `for 3 of them, write "3 goblin"`],
  [{ foes: "Spider, Giant:3" }, "gives a monster a level"],
  [{ foes: "goblin 3" }, `for 3 of them, write "3 goblin"`],
  [{ foes: "2 goblins (3)" }, "has two counts"],
  [{ foes: "gobiln (3)" }, "no monster 'gobiln'; did you mean goblin?"],
  [{ party: "warrior (3)" }, "could mean a count or a level"],
  [{ party: "4 warriors 3" }, `for a level, write "4 warriors:3"`],
  [{ party: "level 2 warrior:3" }, "cannot read"],
  [{ foes: "0 goblins" }, "--foes: count: must be a whole number from 1 to 250, not 0"],
  [{ foes: "2-3 goblins" }, "--foes: cannot read '2-3 goblins'"],
  [{ foes: "1,000 goblins" }, "--foes: cannot read '1'"],
  [{ foes: "," }, "--foes: is empty"],
  [{ foes: "rat,".repeat(2501) }, "--foes: is longer than the limit of 10000 characters"],
  [{ party: "warior:3" }, "did you mean warrior?"],
  [{ party: "warrior 3" }, `could mean a count or a level; write "3 warrior" or "warrior:3"`],
  [{ party: "warrior:11" }, "--party: level: must be a whole number from 1 to 10, not 11"],
  [{ party: "elf rogue" }, "--party: race: 'elf' is not a choice here; did you mean adunaic-elf or tawarwaith-elf?"],
])("refusal %#", (inputs, message) => expect(refusal(inputs)).toContain(message));

test.each([
  "4 level 3 warriors",
  "4 warriors level 3",
  "four warriors of level 3",
  "4 warrior L3",
  "4x Lvl. 3 Warrior",
  "4 3rd-level warriors",
  "4 level-3 warriors",
  "Warrior (level 3) x4",
])("party: %s", (party) => expect(load({ party }).party).toMatchObject([{ class: "warrior", count: 4, level: 3 }]));

test.each([
  "foes:\n  - 3: Goblin\n  - 1: Ogre",
  "foes:\n  - Goblin: 3\n  - Ogre",
  "foes: { goblins: 3, ogre: 1 }",
  "foes: [“3 goblins”, “ogre”]",
])("a list as YAML reads it: %j", (foes) => expect(counts(load({ text: `party: warrior\n${foes}` }).foes)).toBe("3 goblin, 1 ogre"));

test("a class before a colon takes a level, with or without a space", () => {
  expect(load({ text: "party:\n  - 2 warriors: 3\nfoes: rat" }).party).toMatchObject([{ class: "warrior", count: 2, level: 3 }]);
});

test.each(["Three Eyed Ogre", "Level 3 Warrior", "Unit 7"])("homebrew may be called %s", (name) => {
  const text = `party: warrior\nbestiary: [{ name: ${name}, monster: ogre }]\nfoes: 2 ${name}, ${name}`;
  expect(load({ text }).foes).toMatchObject([
    { name, count: 2 },
    { name, count: 1 },
  ]);
});
