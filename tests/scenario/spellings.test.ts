import { describe, expect, test } from "vitest";
import { parseRange } from "../../scenario/range.ts";
import { decodeSource, parseSource } from "../../scenario/source.ts";
import { FOES, faultOf, load, PARTY, refusal } from "./support.ts";

describe.each(["007", "1e3", "0x10", "0o17", "1.10", "1.000", "+3", ".5", "true", "False", "no", "12345678901234567890"])(
  "the name %s",
  (name) => {
    test("stays as typed in YAML", () => {
      const scenario = load({ text: `name: ${name}\nparty: [{ class: warrior, name: ${name} }]\n${FOES}` });
      expect([scenario.name, scenario.party[0].name]).toEqual([name, name]);
    });
    test("stays as typed after --set", () => expect(load({ set: [`party.0.name=${name}`] }).party[0].name).toBe(name));
    test("stays as typed in a cell", () => {
      const files = { "m.csv": `id,name,extends\nspy,${name},goblin\n` };
      expect(load({ files, bestiaries: ["m.csv"], foes: "spy" }).foes[0].name).toBe(name);
    });
  },
);

test.each(["007", "+7", "7.0", "7.", "0x7", "0o7", "7e0", "0.7E+01"])("level: %s is 7", (level) => {
  expect(load({ text: `party: [{ class: warrior, level: ${level} }]\n${FOES}` }).party[0].level).toBe(7);
  // After --set, a + could mean "more", and is refused.
  if (!level.startsWith("+")) expect(load({ set: [`party.0.level=${level}`] }).party[0].level).toBe(7);
});

test("a key that takes one fixed value takes any spelling of it", () => {
  const ability = "{ name: Roar, rules: [{ on: crit, do: [{ escalate: +1 }] }] }";
  const { foes } = load({ text: `formatVersion: 1.0\n${PARTY}foes: [{ monster: goblin, crit: [${ability}] }]` });
  expect(foes[0].crit.at(-1).rules[0].do).toEqual([{ escalate: 1 }]);
});

test("a JSON number is never thousands, and a typed 1.000 may be", () => {
  expect(parseSource({ name: "a.json", text: '{ "a": [128.985, 1.000, 1e-07] }' }).data).toEqual({ a: [128.985, 1, 1e-7] });
  expect(parseSource({ name: "a.yaml", text: "a: 128.985" }).data).toEqual({ a: 128.985 });
  expect(refusal({ set: ["foes.0.damage=[1.000]"] })).toContain("could be a thousand");
});

test("a list to vary holds numbers, unless it is of names", () => {
  expect(parseRange("tactics.party.healAt=0.50,1.0").values).toEqual([0.5, 1]);
  expect(parseRange("foes.0.name=007,7").values).toEqual(["007", 7]);
});

describe("bytes", () => {
  const text = "name: Zoë × 龍 🐉\ufffd\r\n";
  const little = Buffer.from(`\ufeff${text}`, "utf16le");
  test.each([
    ["UTF-8", Buffer.from(text)],
    ["UTF-8 with a mark", Buffer.from(`\ufeff${text}`)],
    ["UTF-16LE", little],
    ["UTF-16BE", Buffer.from(little).swap16()],
    ["an ArrayBuffer", new Uint8Array(little).buffer],
  ])("%s is read", (_, bytes) => expect(decodeSource("a", bytes).text).toBe(text));
  test.each([
    ["a local code page", Buffer.from("a: 1\nname: Zoë", "latin1"), 2],
    ["UTF-16 with no mark", Buffer.from("a: 1", "utf16le"), 1],
    ["UTF-16 cut short", little.subarray(0, 9), 1],
    ["half of a surrogate pair", Buffer.from("\ufeffa\ud83d", "utf16le"), 1],
    ["UTF-32", Buffer.from([0xff, 0xfe, 0, 0, 0x61, 0, 0, 0]), 1],
  ])("%s is refused", (_, bytes, line) => expect(faultOf(() => decodeSource("a", bytes))).toContain(`at line ${line}; save it as UTF-8`));
});
