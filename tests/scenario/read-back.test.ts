// Whatever we write, we read back.
import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { listCreatures, rollCharacters } from "../../analysis/browse.ts";
import { parseBaseline, rounded } from "../../analysis/check/baseline.ts";
import { toJson } from "../../cli/output.ts";
import { fight, merge, shard } from "../../library/node.ts";
import { toCsv, withByteOrderMark } from "../../reports/csv.ts";
import { toYaml } from "../../reports/yaml.ts";
import { loadScenario } from "../../scenario/load.ts";
import { packLink, unpackLink } from "../../scenario/share-link.ts";
import { decodeSource, parseSource } from "../../scenario/source.ts";

const holds = (numRuns, ...property) => fc.assert(fc.asyncProperty(...property), { seed: 15, numRuns });
const saved = (name, text) => decodeSource(name, Buffer.from(text));

const LIKE_VALUES = ["007", "1e3", "0x10", "1.10", "1.000", "1,200", "1/2", "3-4", "12:30", "50%", "May 5", "+3", "-1", "true", "No"];
const LIKE_SYNTAX = ["null", "n/a", "=1+1", "'=x", "'007", "@a", "a: b", "a #b", 'a, "b"', "[a]", "*a", "Zoë × 龍", "a\ufffd"];
const name = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(...LIKE_VALUES, ...LIKE_SYNTAX) },
  fc.string({ minLength: 1 }).map((text) => `Q${text}`.replace(/\s+/g, " ").trim()),
);
const thousandths = fc.integer({ min: 1000, max: 99_999 }).map((count) => count / 1000);
const number = fc.oneof(thousandths, fc.double({ noNaN: true, min: 1e-30, max: 1e30 }));
const ogre = (own) => ({ monster: "ogre", name: own });

const scenario = fc.oneof(
  fc.record({
    name,
    party: name.map((own) => [{ class: "warrior", name: own }]),
    foes: name.map((own) => [ogre(own)]),
    expect: thousandths.map((max) => ({ rounds: { max } })),
  }),
  fc.record({ name, system: fc.constant("birthright-battle"), attacker: fc.constant("2 knights"), defender: fc.constant("archers") }),
  fc
    .tuple(name, thousandths)
    .map(([own, cr]) => ({ system: "birthright-skirmish", party: "fighter", foes: [{ monster: "goblin", name: own, cr }] })),
  fc.tuple(name, thousandths).map(([own, treasury]) => ({
    system: "birthright-domain",
    name: own,
    seasons: 1,
    regents: [{ name: "A", class: "fighter", bloodline: 14, treasury }],
    provinces: [{ name: "P", level: 5, ruler: "A" }],
  })),
);

test.each([toJson, toYaml])("any data, by %o", (write) =>
  holds(200, fc.array(fc.oneof(number, name, fc.string({ unit: "binary" }), fc.dictionary(name, number))), async (data) => {
    expect(parseSource(saved("a", write(data))).data).toEqual(data);
  }),
);

test("a baseline", () =>
  holds(100, name, number, thousandths, async (id, value, error) => {
    const scenarios = [{ id, fights: 1000, metrics: { treasury: rounded(value, error) } }];
    const baseline = {
      formatVersion: 1,
      engine: "0.1.0",
      seed: id,
      scenarios,
      monsters: [{ id, hd: error, rating: rounded(error, value) }],
    };
    expect(parseBaseline(saved("b.json", toJson(baseline)))).toEqual(baseline);
  }));

test("a result, its shards, and its scenario as YAML and as a link", () =>
  holds(40, scenario, name, async (data, seed) => {
    const options = { fights: 4, seed };
    const result = await fight(data, options);
    // A result spells out the defaults, so fewer things are warned of as made up.
    const again = await fight(saved("r.json", toJson(result)).text, { fights: 4 });
    expect(toJson({ ...again, warnings: result.warnings })).toBe(toJson(result));
    const shards = await Promise.all(["1/2", "2/2"].map((part) => shard(data, part, options)));
    expect(toJson(await merge(shards.map((each) => parseSource(saved("s.json", toJson(each, 0))).data)))).toBe(toJson(result));
    expect(loadScenario({ base: saved("s.yaml", toYaml(result.scenario)) }).scenario).toEqual(result.scenario);
    expect(loadScenario({ base: { data: await unpackLink(await packLink(result.scenario)) } }).scenario).toEqual(result.scenario);
  }));

/** A model of what Excel does to a file that it opens and saves again, with no mark meaning the local code page. */
function throughExcel(csv) {
  const text = csv.startsWith("\ufeff") ? csv.slice(1) : Buffer.from(csv).toString("latin1");
  const cell = (typed) => {
    if (/^[+-]?\d+(\.\d+)?(e[+-]?\d+)?$/i.test(typed)) return String(Number(Number(typed).toPrecision(9)));
    if (/^(true|false)$/i.test(typed)) return typed.toUpperCase();
    if (/^(\d+[/:,-]\d+|may \d+|\d+%)$/i.test(typed)) return "02-Jan";
    return /^[=+@-]/.test(typed) ? "#NAME?" : typed;
  };
  return `\ufeff${Papa.unparse(Papa.parse(text.trimEnd(), { delimiter: "," }).data.map((row) => row.map(cell)))}`;
}

const attack = fc.tuple(fc.constantFrom("claw", "attack", "claw +1", "bite, then tail", "each (big) paw", "épée"), fc.nat(4));
const MONSTERS = {
  havenshield: fc.tuple(name, fc.array(attack, { minLength: 1, maxLength: 5 }), fc.constantFrom(0.5, 3)).map(([own, attacks, hd]) => ({
    ...ogre(own),
    id: "own",
    hd,
    attacks: attacks.map(([each]) => each),
    damage: attacks.map(([, each]) => each),
  })),
  "birthright-skirmish": fc.record({
    monster: fc.constant("goblin"),
    id: fc.constant("own"),
    name,
    cr: fc.oneof(thousandths, fc.constantFrom(1 / 2, 1 / 3, 1 / 6)),
    initiative: fc.integer({ min: -5, max: 5 }),
  }),
};
const csvOf = (cards) => withByteOrderMark(toCsv(cards.map(({ row }) => row)));

describe.each(Object.entries(MONSTERS))("%s", (system, monster) => {
  const listed = (file, text) => listCreatures({}, { system, bestiaries: [file], read: () => saved(file, text) });

  test("a monster as YAML, as CSV, and as CSV saved by Excel", () =>
    holds(60, monster, async (entry) => {
      const own = (...file) => listed(...file).filter(({ id }) => id === "own");
      const cards = own("m.json", toJson([entry]));
      expect(cards.map((card) => card.name)).toEqual([entry.name]);
      // A row's JSON may have its keys in another order.
      const same = (read) => expect(read.map(({ row: _, ...card }) => card)).toEqual(cards.map(({ row: _, ...card }) => card));
      same(own("m.yaml", toYaml(cards.map((card) => card.entry))));
      same(own("m.csv", csvOf(cards)));
      same(own("m.csv", throughExcel(csvOf(cards))));
    }));

  test("the whole book is ASCII, and survives Excel", () => {
    const csv = csvOf(listCreatures({}, { system }));
    expect(csv).toMatch(/^\p{ASCII}+$/u);
    expect(listed("m.csv", throughExcel(csv))).toEqual(listed("m.csv", csv));
  });

  test("characters as YAML and JSON", () =>
    holds(20, name, fc.integer({ min: 1, max: 10 }), fc.nat(), async (own, level, seed) => {
      const party = rollCharacters({ name: own, level }, 1, seed, { system }).map(({ entry }) => entry);
      const wanted = loadScenario({ system, base: { data: { party, foes: "goblin" } } }).scenario;
      for (const write of [toYaml, toJson])
        expect(
          loadScenario({ system, lists: { party: "p.yaml", foes: "goblin" }, read: () => saved("p.yaml", write(party)) }).scenario,
        ).toEqual(wanted);
    }));
});
