import { expect, test } from "vitest";
import { load, refusal } from "./support.ts";

const sheet = (...rows) => ({ files: { "m.csv": rows.join("\n") }, bestiaries: ["m.csv"] });
const SKIRMISH = { system: "birthright-skirmish", party: "fighter" };

test("scientific format is a number in every numeric cell", () => {
  const head = "id;name;hd;init;health;healthRoll;attacks;attk;dmg;defense;magDefense;ap;perception;move;dex";
  const plain = "own;1E3;0.5;11;6;6;2;12;8;9;10;0;13;12;-1";
  const scientific = "own;1E3;5E-01;1.1E+01;6E+00;6E+00;2E+00;1,20E+01;8.00E+00;9e0;1E+01;0E+00;1.3E+01;1.200E+01;-1E+00";
  const [foe] = load({ ...sheet(head, scientific), foes: "own" }).foes;
  expect(foe).toMatchObject({ name: "1E3", hd: 0.5, health: 6, attk: 12, damage: [8, 8], defense: 9, move: 12 });
  expect(foe).toEqual(load({ ...sheet(head, plain), foes: "own" }).foes[0]);
});

test("and in a skirmish sheet, where a third may be cut to nine digits", () => {
  const { foes } = load({ ...SKIRMISH, ...sheet("name,extends,cr,hp,dr", "Snag,goblin,0.333333333,6E+00,2E+00"), foes: "snag" });
  expect(foes[0]).toMatchObject({ cr: 1 / 3, hp: 6, dr: { amount: 2 } });
  expect(refusal({ ...SKIRMISH, ...sheet("name,extends,cr", "Snag,goblin,02-Jan") })).toContain("'02-Jan' is a date");
});

test.each([
  [{}, "health"],
  [SKIRMISH, "hp"],
])("every bad row is named, whether its cell, its value or its meaning is wrong: %j", (system, health) => {
  const rows = ["A,nobody,5", "Good,goblin,5", "B,goblin,0", "C,goblin,lots", "Child,B,5", "D,goblin,5,6"];
  const lines = refusal({ ...system, ...sheet(`name,extends,${health}`, ...rows) }).split("\n");
  expect(lines.map((line) => line.split(": ").slice(0, 2).join(": "))).toEqual([
    "4 monsters have faults:",
    ...[2, 4, 5, 7].map((row) => `m.csv: row ${row}`),
  ]);
  expect(lines[1]).toContain("no monster 'nobody'");
});

test("up to twenty", () => {
  const lines = refusal(sheet("name,extends,health", ...Array.from({ length: 50 }, (_, row) => `M${row},goblin,0`))).split("\n");
  expect([lines[0], lines.length]).toEqual(["more than 20 monsters have faults, among them:", 21]);
});

test("a pasted fence and full-width digits change nothing", () => {
  expect(load({ ...sheet("```csv", "name,extends,health", "Snag,goblin,１６", "```"), foes: "snag" }).foes[0].health).toBe(16);
});
