import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BOOK_POWERS } from "../../../../sim/havenshield/powers/book/index.ts";

const blocks = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(".test.ts"))
  .flatMap((file) => readFileSync(join(import.meta.dirname, file), "utf8").split(/^describe\(/m));
const blockOf = ({ name, page }) => blocks.find((block) => block.startsWith(`"${name}, p. ${page}"`));
const spells = BOOK_POWERS.filter(({ kind, actions }) => kind === "spell" && actions.length > 0);

test("every spell that bears on a fight has tests under its name and page", () => {
  expect(spells.length).toBeGreaterThan(0);
  expect(spells.filter((spell) => blockOf(spell) === undefined).map(({ name }) => name)).toEqual([]);
});

test("every critical failure that bears on a fight has a test", () => {
  const untested = spells.filter(
    (spell) => spell.actions.some(({ backfire }) => backfire !== undefined) && !blockOf(spell)?.includes('("critical failure'),
  );
  expect(untested.map(({ name }) => name)).toEqual([]);
});
