import { readFileSync } from "node:fs";
import semver from "semver";
import { expect, test } from "vitest";

const json = (name) => JSON.parse(readFileSync(name, "utf8"));
const ours = json("package.json").engines.node;

// The tools count too, since an install from git builds the package.
test("every dependency admits each Node that we do", () => {
  const declared = Object.entries(json("package-lock.json").packages).filter(([, { engines }]) => engines?.node !== undefined);
  expect(declared.length).toBeGreaterThan(50);
  const narrower = declared.filter(([, { engines }]) => !semver.subset(ours, engines.node));
  expect(narrower.map(([name, { engines }]) => `${name}: ${engines.node}`)).toEqual([]);
});
