import { expect, test } from "vitest";
import { resolve } from "../../../support/battle.ts";

const warningsOf = (effects) =>
  resolve({ party: "warrior", foes: "ogre", powers: [{ name: "Shove", of: "warrior", takes: "fast", target: "enemy", do: effects }] })
    .warnings;

test("an action with an effect that tactics do not value says so", () => {
  expect(warningsOf({ push: 60 })).toEqual([expect.stringContaining("no worth to 'push' in Shove")]);
  expect(warningsOf({ save: { str: 9 }, fail: [{ damage: 2 }, { scene: "fog" }] })).toEqual([
    expect.stringContaining("no worth to 'scene'"),
  ]);
  expect(warningsOf([{ damage: 2 }, { scene: "torchlight" }])).toEqual([]);
});
