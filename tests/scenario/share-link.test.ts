import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { packLink, unpackLink } from "../../scenario/share-link.ts";

const DATA = { scenario: { name: "Ünder the 橋 🐉", party: "2 warrior:3", foes: "6 goblins, ogre" }, seed: "7" };
const byHand = (text) => `1.${deflateSync(text).toString("base64url")}z`;

test("version 1 is zlib and base64url, and a full stop after it does no harm", async () => {
  const link = byHand(JSON.stringify(DATA));
  expect(await Promise.all([link, `${link}).`, await packLink(DATA)].map(unpackLink))).toEqual([DATA, DATA, DATA]);
});

test("a link with a letter changed, or cut short, never opens as something else", async () => {
  const link = await packLink(DATA);
  const damaged = [...link].flatMap((letter, at) => [
    link.slice(0, at),
    `${link.slice(0, at)}z`,
    link.slice(0, at) + (letter === "A" ? "B" : "A") + link.slice(at + 1),
  ]);
  for (const text of damaged) expect([DATA, "InputError"]).toContainEqual(await unpackLink(text).catch(({ name }) => name));
});

test("any text gives a clear error", async () => {
  const refused = async (text) => {
    await expect(unpackLink(`1.${text}z`)).rejects.toThrow("damaged or cut short");
  };
  await fc.assert(fc.asyncProperty(fc.string(), refused), { seed: 1 });
});

test.each([
  ["2.abcz", "from a later havenlab"],
  [byHand(" ".repeat(50_000_000)), "larger than the limit of 4 MB"],
  [byHand(`${"[".repeat(100)}${"]".repeat(100)}`), "nested more than the limit"],
])("it names what it refuses: %#", async (link, message) => {
  await expect(unpackLink(link)).rejects.toThrow(message);
});
