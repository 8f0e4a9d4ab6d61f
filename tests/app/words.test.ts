import { expect, test } from "vitest";
import { faultInWords } from "../../app/model/faults.ts";
import { flightHeadline } from "../../app/model/words.ts";
import { InputError } from "../../sim/errors.ts";
import { resolve } from "../support/battle.ts";

test("a wound with no full health points to the sheet's field", () => {
  const { warnings } = resolve({ party: [{ class: "rogue", level: 4, currentHealth: 12 }], foes: "ogre" });
  expect(warnings.join(" ")).toContain("give its Full health");
});

test.each([
  [undefined, 0.013, "No need to run"],
  [undefined, 0.3, "No clear difference"],
  ["Flee now", 0.013, "Flee now"],
])("with the choice %s and a disaster in at most %d, the table says “%s”", (choice, high, headline) => {
  const stay = (reading, most) => ({ name: "Fight on", reading, metrics: { disaster: { value: 0, low: 0, high: most } } });
  const result = { advice: [{ reading: "roll" }, { reading: "die", choice }], choices: [stay("roll", 1), stay("die", high)] };
  expect(flightHeadline(result, 1)).toBe(headline);
});

test.each([
  [["party", 1, "items", 0], 0, "Tam, item 1: no such item."],
  [["party", 0, "backup"], 0, "Character 1, second weapon: no such item."],
  [["party", 1, "items", 0], 2, "Item 1: no such item."],
])("a fault at %j, from step %d, is placed by name where there is one", (path, from, text) => {
  expect(faultInWords(new InputError("no such item", path), from, { party: [{ class: "mage" }, { name: "Tam" }] })).toBe(text);
});
