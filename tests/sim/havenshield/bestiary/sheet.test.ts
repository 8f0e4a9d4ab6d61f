import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { load, refusal } from "../../../scenario/support.ts";

const sheet = (text, foes = "brute") => ({ foes, bestiaries: ["h.csv"], files: { "h.csv": text } });
const BRUTE = { Name: "Brute", HD: "3", Health: "30", Attk: "11", Dmg: "8", Defense: "9" };
const withCells = (cells) => sheet(Papa.unparse([{ ...BRUTE, ...cells }]));

describe("a sheet as people save it", () => {
  const head = "Name,HD,Health,No. of Attacks,Attk,Dmg,Defense,AP";
  const body = 'Brute,1/2,30,3 (2 claws & bite),11,"8 (claw), 12 (bite)",9,2';
  const parted = (separator) => Papa.unparse(Papa.parse(`${head}\n${body}`).data, { delimiter: separator });

  test.each([
    ["clean", `${head}\n${body}\n`],
    ["semicolons", parted(";").replaceAll('"', "")],
    ["tabs", parted("\t")],
    ["a byte-order mark and CRLF", `\ufeff${head}\r\n${body}\r\n`],
    ["a title and blank rows", `My monsters, by name\n\n${parted(";")}\r\n;;;;\r\n\r\n`],
    ["Excel's sep= line", `sep=;\n${parted(";")}`],
    ["upper-case headings", `${head.toUpperCase()}\n${body}`],
    ["an empty first column", `,${head}\n,${body}`],
    ["a separator after every row", `${head}\n${body},\n`],
    ["the header repeated", `${head}\n${body}\n${head}`],
    ["columns for people", `${head},Treasure:,Remarks,Special:\n${body},3 gold,"smells, badly",-`],
    ["a decimal comma", parted(";").replace("1/2", "0,50")],
  ])("%s", (_, text) => {
    expect(load(sheet(text)).foes).toMatchObject([
      { name: "Brute", hd: 0.5, health: 30, attk: 11, damage: [8, 8, 12], attacks: ["claw", "claw", "bite"], defense: 9, ap: 2 },
    ]);
  });

  test.each([
    ["", "h.csv: has no header row"],
    [head, "h.csv: has a header and no monsters"],
    [`Title\n${head},Helth\n${body}`, "h.csv: row 2: unknown column 'Helth'; did you mean health?"],
    [`${head},HP\n${body}`, "h.csv: row 1: two columns both mean 'health'"],
    [`${head}\n\n${body.replace("30", "lots")}`, "h.csv: row 3: Health: cannot read 'lots'"],
    [`${head}\n${body.replace(",30", ",")}`, "h.csv: row 2: 'Brute' needs 'health'"],
    [`${head}\n${body.replace('(bite)"', "(bite)")}`, "h.csv: row 2: a quotation mark is not closed"],
    [`${head}\n${body.replaceAll('"', "")}`, "h.csv: row 2: '2' is under no heading"],
    ["Name,HD,Health,Attk,Dmg,Defense,AP\nBrute,3,30,11,8 (claw), 12 (bite),9", "h.csv: row 2: Defense: cannot read '12 (bite)'"],
    ["Name,HD,Health,Attk,Dmg,Defense,AP\nImp,1,5,8,4,9,\nBrute,3,30,11,8, 12,9,", "h.csv: row 3: has more cells than the header"],
    [`Name,HD,Health,Attk,Dmg,Defense\nImp,1,5,8,4,9\n\n${head}\n${body}`, "h.csv: row 4: 'Defense' is under no heading"],
  ])("%j is refused", (text, message) => expect(refusal(sheet(text))).toContain(message));
});

test.each([
  ["", "8 (claw), 12 (bite)", "8 claw, 12 bite"],
  ["", "2x8 (claw) & 12", "8 claw, 8 claw, 12 attack"],
  ["", "3 × 2", "2 attack, 2 attack, 2 attack"],
  ["2", "8", "8 attack, 8 attack"],
  ["2", "8 (claw), 12 (bite)", "8 claw, 12 bite"],
  ["2 (hooves)", "8", "8 hoof, 8 hoof"],
  ["2 (claws)", "8, 10", "8 claw, 10 claw"],
  ["2 (claws)", "8 (claw), 10 (claw)", "8 claw, 10 claw"],
  ["3 (tentacles)", "12 per tentacle", "12 tentacle, 12 tentacle, 12 tentacle"],
  ["3 (bite & 2 claws)", "6 (claws), 10 (bite)", "10 bite, 6 claw, 6 claw"],
  ["3 (2 claws & bite)", "8/12", "8 claw, 8 claw, 12 bite"],
  ["3 (2 claws & bite)", "8, 8, 12", "8 claw, 8 claw, 12 bite"],
  ["3 (2 claws & bite)", "2 × 8 (claw), 12 (bite)", "8 claw, 8 claw, 12 bite"],
  ["2 (bite and tail slap)", "12 (tail), 10 (bite)", "10 bite, 12 tail slap"],
  ["2 (weapon and bite)", "8 (weapon or bite)", "8 weapon, 8 bite"],
  ["0", "none", ""],
])("No. of Attacks %j with Dmg %j", (Attacks, Dmg, expected) => {
  const [{ damage, attacks }] = load(withCells({ Attacks, Dmg })).foes;
  expect(damage.map((each, index) => `${each} ${attacks[index]}`).join(", ")).toBe(expected);
});

test.each([
  [
    { HD: "10+", Health: "30.0", AP: "4 (natural)", Attk: "7 (bite)" },
    { hd: 10, health: 30, ap: 4, attk: 7 },
  ],
  [{ Defense: "8 (MAG Def: 7)" }, { defense: 8, magDefense: 7 }],
  [{ Move: "10 (Fly: 18, swim 12)" }, { move: 10, fly: 18, swim: 12 }],
  [{ Move: "15 (Flight)" }, { move: 0, fly: 15 }],
  [{ Special: "troll/regenerate; Angry Strength" }, { abilities: [{ name: "Regenerate" }, { name: "Angry Strength" }] }],
  [
    { Extends: "Trolls", Dmg: "5/5/9" },
    { damage: [5, 5, 9], attacks: ["claw", "claw", "bite"], abilities: [{ name: "Regenerate" }] },
  ],
  [
    { Extends: "Spider, Giant", Special: "none", Crit: "none" },
    { abilities: [], crit: [] },
  ],
])("%j", (cells, expected) => expect(load(withCells(cells)).foes[0]).toMatchObject(expected));

test.each([
  [{ HD: "2-Jan" }, "HD: '2-Jan' is a date, as a spreadsheet makes of 1/2; write 0.5"],
  [{ HD: "01/02/2026" }, "HD: '01/02/2026' is a date"],
  [{ Health: "1,200" }, "Health: '1,200' could be a thousand"],
  [{ Health: "10 (per head)" }, "Health: cannot read"],
  [{ Defense: "10 (12 with shield)" }, "Defense: cannot read"],
  [{ Defense: "8 (MAG Def: 7)", "Mag Def": "9" }, "Mag Def: is given in the Defense cell too"],
  [{ Move: "()" }, "Move: cannot read"],
  [{ Dmg: "1,200" }, "Dmg: '1,200' could be a thousand"],
  [{ Dmg: "2d6" }, "Dmg: cannot read '2d6'"],
  [{ Dmg: "8x2" }, "Dmg: '8x2' could be 8 attacks or 2"],
  [{ Dmg: "8 (2 claws)" }, "Dmg: cannot read"],
  [{ Dmg: "6 (+Poison)" }, "Dmg: cannot read"],
  [{ Dmg: "15 (ignores Armor)" }, "Dmg: cannot read"],
  [{ Dmg: "5 per HD", Attacks: "2" }, "Dmg: cannot read"],
  [{ Dmg: "12 per tentacle" }, "Dmg: '12 per tentacle' does not say how many"],
  [{ Dmg: "31 × 40" }, "Dmg: has more attacks than the limit of 30"],
  [{ Dmg: "2 × 8", Attacks: "1" }, "Attacks: '1' does not say which attack"],
  [{ Dmg: "8 (claw), 12 (bite)", Attacks: "3" }, "Attacks: '3' does not say which attack"],
  [{ Dmg: "8 (weapon), 4 (unarmed)", Attacks: "2 (weapons)" }, "Attacks: '2 (weapons)' does not say which attack"],
  [{ Dmg: "8 (claw)", Attacks: "3 (2 claws & bite)" }, "Attacks: '3 (2 claws & bite)' does not say which attack"],
  [{ Special: "Sings badly" }, "Special: no ability 'Sings badly'"],
])("%j is refused by row and column", (cells, message) => expect(refusal(withCells(cells))).toContain(`h.csv: row 2: ${message}`));
