import { expect, test } from "vitest";
import { flightHeadline, withFieldNames } from "../../app/model/words.ts";
import { resolve } from "../support/battle.ts";

test.each([
  ["most survive; the afterWipe ruling can have them killed.", "most survive; the ruling “After a wipe” can have them killed."],
  ["(p. 49); rules.minorSpellLimit sets one.", "(p. 49); the ruling “Minor spell limit” sets one."],
  ["rules.escalation=off, by the same ruling", "rules.escalation=off, by the same ruling"],
])("a ruling is called what its field is: %s", (text, shown) => {
  expect(withFieldNames(text)).toBe(shown);
});

test("a wound with no full health points to the sheet's field", () => {
  const { warnings } = resolve({ party: [{ class: "rogue", level: 4, currentHealth: 12 }], foes: "ogre" });
  expect(warnings.map(withFieldNames).join(" ")).toContain("give its Full health");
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
