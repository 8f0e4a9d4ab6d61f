import { expect, test } from "vitest";
import { blockMarkup } from "../../reports/html/markup.ts";

test("a phone can tell a cell's figures, which must not wrap, from its words, and a bare level from a name", () => {
  const rows = [
    ["3", "−1 pt", "may be none"],
    ["Ogre 2", "0%", "clear"],
  ];
  const { text } = blockMarkup({ type: "table", head: ["Level", "Change", "Moved"], rows, numbersFrom: 1 });
  const kinds = [...text.matchAll(/<td class="([^"]*)"/g)].map(([, kind]) => kind);
  expect(kinds).toEqual(["bare", "number", "number words", "", "number", "number words"]);
});
