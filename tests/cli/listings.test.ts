import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { workspace } from "../support/command.ts";

const { run, json, read } = workspace();
const rowsOf = ({ stdout }) => Papa.parse(stdout.trim(), { header: true }).data;

describe.concurrent("character", () => {
  test.each(["json", "yaml"])("its %s is a party file that leaves nothing to make up", async (extension) => {
    const file = `party.${extension}`;
    const roll = ["character", "--level", "4", "--count", "5"];
    const [entries] = await Promise.all([json(...roll), run(...roll, "--out", file)]);
    const { scenario, warnings } = await json("fight", "--party", file, "--foes", "ogre", "--fights", "10");
    expect(entries.map(({ level }) => level)).toEqual([4, 4, 4, 4, 4]);
    expect(scenario.party).toMatchObject(entries.map(({ attributes, health, race }) => ({ attributes, health, race })));
    expect(warnings.join()).not.toContain("Made up");
  });

  test("its sheet and its CSV show the same character", async () => {
    const roll = ["character", "--class", "rogue", "--race", "orc", "--level", "2"];
    const [sheet, csv] = await Promise.all([run(...roll), run(...roll, "--format", "csv")]);
    const [row] = rowsOf(csv);
    expect(row).toMatchObject({ class: "rogue", race: "orc", level: "2" });
    expect(sheet.stdout).toMatch(new RegExp(`^Level 2 Orc Rogue\n.*STR ${row.str}\\b.*Health ${row.health},`, "s"));
  });
});

describe.concurrent("bestiary", () => {
  const KEYS = "id name kind page hd initiative health attk damage defense magDefense ap perception size move abilities".split(" ");

  test("it lists 137 monsters and 24 animals with the fixed keys, and filters them", async () => {
    const filters = [[], ["--kind", "animals"], ["--hd", "1/2"], ["--hd", "3..5", "--kind", "monster"], ["--hd", "8+"]];
    const [all, animals, half, middle, high] = await Promise.all(filters.map((filter) => json("bestiary", ...filter)));
    expect([all.length, animals.length]).toEqual([161, 24]);
    for (const creature of all) expect(Object.keys(creature)).toEqual(expect.arrayContaining(KEYS));
    expect(half).toEqual(all.filter(({ hd }) => hd === 0.5));
    expect(middle).toEqual(all.filter(({ hd, kind }) => hd >= 3 && hd <= 5 && kind === "monster"));
    expect(high).toEqual(all.filter(({ hd }) => hd >= 8));
  });

  test("a name prints its stat block (p. 187)", async () => {
    expect((await run("bestiary", "OGRES")).stdout).toMatch(
      /^Ogre \(monster, p\. 187\)\n.*Health +45.*Angry Strength.*Crit: Massive Attack/s,
    );
  });

  test("piped, it keeps each creature on one line", async () => {
    expect((await run("bestiary")).stdout.split("\n\n")[0].split("\n")).toHaveLength(1 + 161);
  });

  test("a filter that matches nothing is an empty sheet, not a failure", async () => {
    expect(await run("bestiary", "--hd", "99", "--format", "csv")).toEqual({ code: 0, stdout: "", stderr: "" });
  });

  test.each(["csv", "yaml"])("a monster saved as %s fights the same when read back", async (extension) => {
    const file = `troll.${extension}`;
    await run("bestiary", "troll", "--out", file);
    expect(read(file)).toContain("Regenerate");
    const fight = ["fight", "--party", "3 warrior:4", "--foes", "troll", "--fights", "200"];
    const [book, saved] = await Promise.all([json(...fight), json(...fight, "--bestiary", file)]);
    expect(saved.metrics).toEqual(book.metrics);
  });
});

test("rulings gives each switch its page, default and alternatives, in every format", async () => {
  const [all, table, md, csv] = await Promise.all([json("rulings"), ...["table", "md", "csv"].map((f) => run("rulings", "--format", f))]);
  expect(all[0]).toMatchObject({ key: "escalation", page: "45", default: "rolled", alternatives: ["off", "every-round"] });
  expect(table.stdout).toMatch(/^escalation +rolled \(or off, every-round\)/);
  expect(md.stdout).toMatch(/^- \*\*escalation:\*\* rolled/);
  expect(rowsOf(csv).map(({ key }) => key)).toEqual(all.map(({ key }) => key));
});

test("overrides gives what can be changed, with the book's value and the one in force", async () => {
  const set = ["--set", "overrides.classes.rogue.hitDice=2"];
  const [found, table, wrong] = await Promise.all([
    json("overrides", "Rogue", "hit dice", ...set),
    run("overrides", ...set),
    run("overrides", "rouge"),
  ]);
  expect(found).toMatchObject([{ path: "overrides.classes.rogue.hitDice", book: 1, value: 2, page: "16-21" }]);
  expect(table.stdout).toMatch(/^classes\.ID\.hitDice +Hit dice.*^classes\.rogue\.hitDice +2, in place of the book's 1\./ms);
  expect(wrong.stderr).toContain("did you mean rogue?");
});

test("schema prints a JSON Schema that refuses unknown keys", async () => {
  expect(JSON.parse((await run("schema")).stdout).definitions.havenshield).toMatchObject({ properties: { party: {}, foes: {} } });
});
