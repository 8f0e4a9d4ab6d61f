import { expect, test } from "vitest";
import { rulingControls, tacticControls } from "../../../sim/havenshield/controls.ts";
import { rulesSchema } from "../../../sim/havenshield/schema/rulings.ts";
import { tacticsSchema } from "../../../sim/havenshield/schema/tactics.ts";

const valuesOf = ({ type, options, min, max, or }) =>
  ({ choice: options, several: [[], options], flag: [true, false], share: [0, 0.5, 1], whole: [min, max, or ?? min] })[type];

test.each([
  ["rulings", rulingControls(), (given) => rulesSchema.parse(given)],
  ["party", tacticControls("party"), (party) => tacticsSchema.parse({ party }).party],
  ["foes", tacticControls("foes"), (foes) => tacticsSchema.parse({ foes }).foes],
])("%s: every setting has a control with help, and takes all that the control offers", (_, controls, parse) => {
  const { spelledOutFrom: _record, ...settings } = parse({});
  expect(controls.map(({ key }) => key).sort()).toEqual(Object.keys(settings).sort());
  for (const { key, about, input } of controls) {
    expect(about).toMatch(/^[A-Z].{12,}\.$/);
    for (const value of valuesOf(input)) expect(parse({ [key]: value })[key]).toEqual(value);
  }
});

test("a tactic's page is taken from its description", () => {
  expect(tacticControls("party").find(({ key }) => key === "battleBonus")).toMatchObject({
    page: "46",
    about: "What a hit on double 6s earns.",
  });
});
