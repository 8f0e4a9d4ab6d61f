// YAML has many spellings of a number or a truth value. All but the plainest reach a schema as text, in case they are names.
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parseDocument, visit } from "yaml";
import { loadScenario } from "../../../scenario/load.ts";

/** Each key that takes a number or a truth value besides words or dice. */
const MIXED = `system: birthright-skirmish
party:
  - { class: fighter, armor: false, shield: false, bow: false, offHand: false, bloodline: 0 }
  - { class: rogue, bloodline: false }
  - { class: cleric, level: 3, bloodline: 14 }
foes:
  - monster: orog
    cr: 3
    hd: 4
    dr: 2
    sr: 12
    evasion: true
    melee: [{ name: claw, bonus: 3, damage: 2 }]
    specials:
      - { name: Burst, save: ref, dc: 12, damage: 6, onSave: 1, targets: 2, hitDice: 9, recharge: 3, condition: stunned, rounds: 2 }
      - { name: Venom, drain: str, points: 2, later: 1 }
      - { name: Mend, heal: 4 }
`;
const examples = readdirSync("examples/birthright")
  .filter((name) => name !== "house-rules.yaml")
  .map((name) => [name, readFileSync(`examples/birthright/${name}`, "utf8")]);
const load = (text) => loadScenario({ base: { name: "file.yaml", text } }).scenario;

function respelt(text, type, spell) {
  const ranges = [];
  visit(parseDocument(text), { Scalar: (key, { value, range }) => void (key !== "key" && typeof value === type && ranges.push(range)) });
  return ranges.reduceRight((done, [from, to]) => done.slice(0, from) + spell(done.slice(from, to)) + done.slice(to), text);
}

describe.each([
  ["2.0", "number", (plain) => plain.replace(/^-?\d+$/, "$&.0")],
  ["+2", "number", (plain) => plain.replace(/^\d/, "+$&")],
  ["02", "number", (plain) => plain.replace(/^\d/, "0$&")],
  ["2e0", "number", (plain) => `${plain}e0`],
  ["0x2", "number", (plain) => plain.replace(/^\d+$/, (digits) => `0x${Number(digits).toString(16)}`)],
  ["False", "boolean", (plain) => plain[0].toUpperCase() + plain.slice(1)],
  ["FALSE", "boolean", (plain) => plain.toUpperCase()],
])("spelled like %s", (_, type, spell) => {
  test("the file is another text", () => expect(respelt(MIXED, type, spell)).not.toBe(MIXED));
  test.each([["keys of mixed type", MIXED], ...examples])("%s: the same scenario", (_, text) =>
    expect(load(respelt(text, type, spell))).toEqual(load(text)),
  );
});
