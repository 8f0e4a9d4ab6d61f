// Each ability and power has a block of tests. tests/support/setup.ts then checks that the block fails without it.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ofAbilities, ofPowers } from "../../support/depends.ts";

/** A block of its own, or a row of a `describe.each` that begins with the name and the page. */
const HEADING = /^describe\("(.+), p\. (\d+)"|^ {2}\[\s*"([^"]+)",\s*(\d+)/gm;

function lackingBlocks(subjects, folders) {
  const files = folders
    .map((name) => join(import.meta.dirname, name))
    .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
  const headings = files.flatMap((file) => [...readFileSync(file, "utf8").matchAll(HEADING)]);
  const tested = new Set(headings.map((match) => match.slice(1).filter(Boolean).join(", p. ")));
  expect(subjects.length).toBeGreaterThan(100);
  return [...new Set(subjects.map(({ source }) => `${source.name}, p. ${source.page}`))].filter((heading) => !tested.has(heading));
}

test("every monster with a combat ability has a block under its name and page", () => {
  // The animals share one Crit, which a table of cases covers.
  const ofMonsters = ofAbilities.filter(({ source }) => source.kind === "monster");
  expect(lackingBlocks(ofMonsters, ["bestiary/abilities"])).toEqual([]);
});

test("every spell, item and power that bears on a fight has a block under its name and page", () => {
  expect(lackingBlocks(ofPowers, ["magic", "powers"])).toEqual([]);
});
