import { expect, test } from "vitest";
import { SeededBag } from "../../../../sim/dice/dice.ts";
import { keyOf } from "../../../../sim/dice/seed.ts";
import { Sheet } from "../../../../sim/havenshield/characters/sheet.ts";
import { lineUp } from "../../../../sim/havenshield/rules/line-up.ts";
import { partyStateOf } from "../../../../sim/havenshield/rules/party-state.ts";
import { playFight } from "../../../../sim/havenshield/rules/round.ts";
import { Gear, Lasting } from "../../../../sim/havenshield/state/hero.ts";
import { createFight } from "../../../../sim/havenshield/trials/create-fight.ts";
import { resolve } from "../../../support/battle.ts";

const fightOf = (party, foes) => createFight(resolve({ party, foes }).scenario, new SeededBag(keyOf("party")));

test("a party's state is a value: later fights leave it alone, and it lines up the same party anywhere", () => {
  const first = fightOf("warrior:5, mage:5", "ogre");
  lineUp(first, 0);
  first.characters[0].health = 7;
  first.characters[1].supplies.usage = 1;
  first.characters[1].hero.lasting.luck = 0;
  const party = partyStateOf(first);
  const before = JSON.stringify(party);
  playFight(first, 1, null);

  const second = fightOf("warrior:5, mage:5", "3 goblins");
  lineUp(second, 99, 0, party);
  const [warrior, mage] = second.characters;
  expect([warrior.health, mage.supplies.usage, mage.hero.lasting.luck]).toEqual([7, 1, 0]);
  expect(JSON.stringify(partyStateOf(second))).toBe(before);
  playFight(second, 2, null);
  expect(JSON.stringify(party)).toBe(before);
});

test("a sheet's powers follow its level and its items, and not the first sheet of its entry", () => {
  const fight = fightOf([{ descriptor: "paladin", level: 3, race: "human", items: [] }], "ogre");
  lineUp(fight, 0);
  const { hero, member } = fight.characters[0];
  const powersWith = (changes) =>
    member.character.kindOf(Object.assign(new Sheet().copy(hero.sheet), changes)).options.map(({ power }) => power.id);
  const plain = powersWith({});
  expect(powersWith({ items: ["healing-potion"] })).toEqual([...plain, "healing-potion"]);
  const epic = fight.rules.book.powers
    .filter(({ of, level, actions }) => of?.includes("paladin") && level > 3 && actions.length > 0)
    .map(({ id }) => id);
  expect(epic).not.toEqual([]);
  expect(powersWith({ level: 10 })).toEqual(expect.arrayContaining(epic));
  expect(powersWith({})).toEqual(plain);
});

test.each([[Sheet], [Gear], [Lasting]])("a copy of %o has every field", (Part) => {
  const original = new Part();
  for (const [index, key] of Object.keys(original).entries())
    if (key === "attributes") original.attributes.fill(index);
    else original[key] = `field ${index}`;
  expect(new Part().copy(original)).toEqual(original);
});
