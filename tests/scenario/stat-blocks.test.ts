// Every block here is of our own invention.
import { describe, expect, test } from "vitest";
import { loadScenario } from "../../scenario/load.ts";
import { load, refusal } from "./support.ts";

const CELLS = {
  Initiative: "12",
  Health: "41",
  "No. of Attacks": "3 (2 claws & bite)",
  Attk: "11",
  Dmg: "6 (claw), 9 (bite)",
  Defense: "10 (MAG Def: 13)",
  AP: "2 (natural)",
  Perception: "14",
  Size: "L",
  Move: "8 (fly 16)",
  HD: "4",
  Special: "Regenerate (Troll), Magic Resistance",
  Crit: "Massive Attack",
  Treasure: "2d6 sp",
};
const STALKER = {
  ...{ name: "Mire Stalker", initiative: 12, health: 41, attacks: ["claw", "claw", "bite"], attk: 11, damage: [6, 6, 9], defense: 10 },
  ...{ magDefense: 13, ap: 2, perception: 14, size: "L", move: 8, fly: 16, hd: 4 },
};

function block(changes = {}, { name = "Mire Stalker\n", within = "\n", between = "\n" } = {}) {
  const cells = Object.entries({ ...CELLS, ...changes }).filter(([, value]) => value !== undefined);
  return name + cells.map((cell) => cell.join(within)).join(between);
}

const inputs = (text, foes = "mire stalker") => ({ files: { "m.txt": text }, bestiaries: ["m.txt"], foes });
const read = (text) => load(inputs(text)).foes[0];
const unread = ({ abilities, crit }) => [...abilities, ...crit].filter(({ status }) => status === "not-simulated");
const names = (abilities) => abilities.map(({ name }) => name);

describe("a block is read whole", () => {
  test.each([
    ["with each value under its label", block()],
    ["with colons", block({}, { within: ": " })],
    ["with no colons", block({}, { within: " " })],
    ["with tabs, and Windows' line ends", block({}, { within: "\t", between: "\r\n" })],
    ["with blank lines", block({}, { within: "\n\n", between: "\n\n" })],
    ["on one line", block({}, { name: "Mire Stalker ", within: ": ", between: " " })],
    ["on one line with no colons", block({}, { name: "Mire Stalker ", within: " ", between: " " })],
    ["with semicolons", block({}, { name: "Mire Stalker: ", within: " ", between: "; " })],
    ["as a Markdown table", `${block({}, { name: "## Mire Stalker\n|---|---|\n| **", within: "** | ", between: " |\n| **" })} |`],
    ["with its name run into the first label", block({}, { name: "Mire Stalker " })],
    ["with no space there", block({}, { name: "Mire Stalker" })],
    ["with its heading twice, and the page's number", `${block({}, { name: "Mire Stalker\n88\nMire Stalker Mire Stalker " })}\n89`],
    ["with a label for its name", block({}, { name: "Name: Mire Stalker\n" })],
    ["with a broken label", block().replace("No. of ", "No. of\n").replace("Perception", "Percep-\ntion")],
    ["with broken cells", block({ Dmg: "6 (claw)\n9 (bite)", Defense: "10 (MAG\nDef: 13)", Move: "8\n(fly 16)" })],
    ["with broken names", block({ Special: "Regenerate (Troll), Magic\nResistance", Crit: "Massive\nAttack" })],
    ["with a label's word in a value", block({ Treasure: "guards some treasure" }, { within: " " })],
    ["with a ligature", block({ Move: "8 (ﬂy 16)" })],
    ["with a lost ligature", block({ Move: "8 (!  y 16)" })],
    ["with units, and names out of brackets", block({ Health: "41 HP", Dmg: "9 bite, 6 claw", Move: "8 yards (fly 16 yards)" })],
    ["with a Crit that is described as the book's is", `${block()}\nMassive Attack: Deals double damage.`],
  ])("%s", (_, text) => {
    const monster = read(text);
    expect(monster).toMatchObject(STALKER);
    expect(monster.abilities).toMatchObject([{ name: "Regenerate", rules: [{ do: [{ heal: 20 }] }] }, { name: "Magic Resistance" }]);
    expect(monster.crit).toMatchObject([{ rules: [{ do: [{ hit: 2 }] }] }]);
  });

  test.each([22, 30, 37, 45, 52, 61])("when it is wrapped as a paragraph of %i letters' width", (width) => {
    const wrapped = block({}, { name: "", within: ": ", between: " " }).replace(new RegExp(`(.{1,${width}})( |$)`, "g"), "$1\n");
    expect(read(`Mire Stalker\n${wrapped}`)).toEqual(read(block()));
  });

  test("among others, each with its own prose", () => {
    const newt = "Ash Newt\nHD 1/2\nHealth 3\nAttk 8\nDmg 2\nDefense 9";
    const { foes } = load(inputs(`${block()}\nIt hunts at dusk.\n${newt}\nIt basks.`, "mire stalker, ash newt"));
    expect(foes).toMatchObject([STALKER, { name: "Ash Newt", hd: 0.5, health: 3, attk: 8, damage: [2], defense: 9 }]);
    expect(foes.map((foe) => unread(foe)[0].note)).toEqual([
      expect.stringContaining("“It hunts at dusk.”"),
      expect.stringContaining("“It basks.”"),
    ]);
  });

  test("under a name that is made of two of the book's", () => {
    expect(load(inputs(block({}, { name: "Ogre Troll\n" }), "ogre troll")).foes[0].name).toBe("Ogre Troll");
  });

  test("and a sheet in a text file is still a sheet", () => {
    expect(read("Our monsters\nName\tHD\tHealth\tAttk\tDmg\tDefense\nMire Stalker\t4\t41\t11\t6\t10")).toMatchObject({
      health: 41,
      abilities: [],
    });
  });
});

describe("what was not understood is listed", () => {
  const bite = { "No. of Attacks": "1 (bite)" };
  test.each([
    [{ ...bite, Dmg: "1 + poison" }, [1], "Poison in Dmg"],
    [{ ...bite, Dmg: "1\n+ poison" }, [1], "Poison in Dmg"],
    [{ ...bite, Dmg: "1 (+Poison)" }, [1], "Poison in Dmg"],
    [{ ...bite, Dmg: "1 (poison)" }, [1], "Poison in Dmg"],
    [{ ...bite, Dmg: "5 fire" }, [5], "Fire in Dmg"],
    [{ ...bite, Dmg: "5 plus venom (STA 12)" }, [5], "Venom (STA 12) in Dmg"],
    [{ ...bite, Dmg: "5 (ignores armour)" }, [5], "Ignores armour in Dmg"],
    [{ Dmg: "6 (claw), 9 & Special (bite)" }, [6, 6, 9], "Special in Dmg"],
    [{ "No. of Attacks": "3 (2 claws & bite) + gaze" }, [6, 6, 9], "Gaze in No. of Attacks"],
    [{ Attk: "11 (with Advantage)" }, [6, 6, 9], "With Advantage in Attk"],
    [{ "No. of Attacks": "1 (ranged)", Dmg: "5" }, [5], "Ranged in No. of Attacks"],
    [{ Special: "Marsh Light" }, [6, 6, 9], "Marsh Light"],
    [{ Special: "Immunities" }, [6, 6, 9], "Immunities"],
    [{ Special: "Whoever it bites must save, or sleep" }, [6, 6, 9], "Whoever it bites must save, or sleep"],
    [{ Crit: "Drown" }, [6, 6, 9], "Drown"],
    [{ AP: undefined }, [6, 6, 9], "Missing part"],
    [{ Initiative: "" }, [6, 6, 9], "Missing part"],
  ])("%j", (changes, damage, name) => {
    const monster = read(block(changes));
    expect(monster.damage).toEqual(damage);
    expect(names(unread(monster))).toEqual([name]);
  });

  test("numbers in a description change no cell", () => {
    const prose = "Spawn: It calls a newt, which has\nAttk 15 and bites for a lot.\nMovement: It walks on water at will.";
    const monster = read(`${block({ Special: "Spawn" })}\n${prose}`);
    expect(monster).toMatchObject(STALKER);
    expect(unread(monster)).toMatchObject([
      { name: "Spawn", note: expect.stringContaining("which has Attk 15 and") },
      { name: "Movement" },
    ]);
  });

  test("on every result, as is the description of an ability that is borrowed", () => {
    const text = `${block({ Dmg: "6 (claw), 9 + poison (bite)" })}\nMagic Resistance: Spells fail on a 1.`;
    const base = { name: "s.yaml", text: "party: warrior\nfoes: mire stalker\nbestiary: m.txt" };
    const { warnings, scenario } = loadScenario({ base, read: (name) => ({ name, text }) });
    expect(warnings.join("\n")).toMatch(/Poison in Dmg.*9 \+ poison \(bite\).*\n.*book's Magic Resistance is played.*Spells fail on a 1/);
    expect(loadScenario({ base: { data: scenario } }).warnings).toEqual(warnings);
  });
});

describe("a block that cannot be read safely is refused", () => {
  const mixed = Object.entries(CELLS).flatMap((cell) => [...cell, ...cell]);
  test.each([
    [`Mire Stalker\n${mixed.join("\n")}`, "has Initiative twice, on lines 2 and 4"],
    [`${block()}\nHealth 50`, "has Health twice"],
    [block({ Health: undefined }), "m.txt:2: Mire Stalker: has no Health"],
    [block({ Health: "4\n1" }), "m.txt:4: Mire Stalker: Health: cannot read '4 1'"],
    [block({ Health: "41²" }), "Health: cannot read"],
    [block({ Health: "10 per head" }), "Health: cannot read"],
    [block({ Dmg: "1d6 + 2" }), "no dice"],
    [block({ Dmg: "7 + 3 fire" }), "Dmg: cannot read"],
    [block({ "No. of Attacks": "1", Dmg: "9 (club), 4 (fist)" }), "does not say which attack"],
    [block({ "No. of Attacks": "2 claws & bite" }), "No. of Attacks: cannot read"],
    [block({ Size: "9" }), "m.txt:18: Mire Stalker: Size: '9' is not a choice"],
    [block({}, { within: " " }).replace("of Attacks", "of Atacks"), "has no No. of Attacks, and line 4"],
    [block({}, { name: "" }), "has no name"],
    [block({}, { name: "Mire Stalker\nTroll\n" }), "could be named 'Mire Stalker' or 'Troll'"],
    [`${block()}\n${block({}, { name: "Orc\nOgre Orc " })}`, "could be named 'Ogre' or 'Orc'"],
    [block({}, { name: "Troll\nOgre Troll " }), "could be named 'Ogre' or 'Troll'"],
    ["Mire Stalker\n4\nHD\n41\nHealth\n11\nAttk\n6\nDmg\n10\nDefense\n2\nAP", "AP: has no value"],
    ["It hunts at dusk.", "has no stat block and no header row"],
  ])("%#", (text, message) => expect(refusal(inputs(text))).toContain(message));
});
