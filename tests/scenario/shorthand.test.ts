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
