import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BOOK_POWERS } from "../../../../sim/havenshield/powers/book/index.ts";

/** With the classes, and under magic/. */
const TESTED_ELSEWHERE = ["Health Surge", "Pinpoint Attack", "Magic Use", "Blood Magic"];
/** A block of its own, or a row of a `describe.each` that begins with the name and the page. */
const HEADING = /^describe\("(.+), p\. (\d+)"|^ {2}\[\s*"([^"]+)",\s*(\d+)/gm;

test("every item and power that bears on a fight has a block of tests, under its name and page", () => {
  const folder = new URL(".", import.meta.url);
  const source = readdirSync(folder).map((file) => readFileSync(new URL(file, folder), "utf8"));
  const tested = [...source.join("\n").matchAll(HEADING)].map((match) => match.slice(1).filter(Boolean).join(", p. "));
  const wanted = BOOK_POWERS.filter(
    ({ kind, status, name }) => kind !== "spell" && status !== "non-combat" && !TESTED_ELSEWHERE.includes(name),
  );
  expect(wanted.length).toBeGreaterThan(100);
  expect(wanted.map(({ name, page }) => `${name}, p. ${page}`).filter((heading) => !tested.includes(heading))).toEqual([]);
});
