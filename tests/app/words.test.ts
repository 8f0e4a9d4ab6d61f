import { expect, test } from "vitest";
import { flightHeadline, withFieldNames } from "../../app/model/words.ts";
import { resolve } from "../support/battle.ts";

test("the warning about Minor Heal calls its ruling what its field is", () => {
  expect(withFieldNames("(p. 49); rules.minorSpellLimit sets one.")).toBe("(p. 49); the ruling “Minor spell limit” sets one.");
});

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
