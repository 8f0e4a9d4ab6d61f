import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { workspace } from "../support/command.ts";

const { run, json, read, write } = workspace();
const LISTS = ["spells", "items", "powers"];
const ids = (rows) => rows.map(({ id }) => id);

describe.concurrent("spells, items and powers", { timeout: 60_000 }, () => {
  test.each(LISTS)("%s lists the same in JSON and CSV, each with a page", async (list) => {
    const [rows, csv] = await Promise.all([json(list), run(list, "--format", "csv")]);
    expect(ids(Papa.parse(csv.stdout.trim(), { header: true }).data)).toEqual(ids(rows));
    expect(rows.filter(({ page, text }) => !(page > 0 && text.length > 0))).toEqual([]);
  });

  test("a school has four spells (p. 51), and a name shows one", async () => {
    const [school, one] = await Promise.all([json("spells", "elemental"), run("spells", "youre not dead yet")]);
    expect(ids(school)).toEqual(["summon-element", "elemental-armor", "elemental-blast", "elemental-storm"]);
    expect(one.stdout).toMatch(/^You're Not Dead Yet \(Heal, p\. 54.*DN 12/s);
  });

  test("homebrew and overrides are shown", async () => {
    write("ice.json", {
      spells: [{ name: "Frost Lance", school: "ice", dn: 9, target: "enemy", do: [{ damage: 12 }] }],
      overrides: { spells: { "frost-lance": { dn: 11 } } },
    });
    expect((await run("spells", "ice", "--rules", "ice.json")).stdout).toMatch(/^Frost Lance \(Ice, homebrew.*DN 11/s);
  });

  test("a misspelt name gets a hint", async () => {
    expect(await run("items", "healing-poton")).toMatchObject({ code: 2, stderr: expect.stringContaining("did you mean Healing Potion") });
  });

  test("the book's YAML, as homebrew, gives the same fights and a result that runs again", async () => {
    await Promise.all(LISTS.map((list) => run(list, "--out", `${list}.yaml`)));
    // The engine itself plays these few, so they have nothing to write down.
    const isWritten = ({ rules, actions, status }) => rules.length + actions.length > 0 || status !== undefined;
    write("powers.yaml", { powers: parse(read("powers.yaml")).powers.filter(isWritten) });
    write("all.json", {
      party: "3 warrior:9, 3 rogue:9, 4 mage:9",
      gear: "by-level",
      foes: "4 trolls, 2 mage:8, 9 skeletons, 3 ogres",
      tactics: { party: { powers: "all" } },
    });
    const quick = ["--fights", "100", "--workers", "1"];
    const rules = LISTS.flatMap((list) => ["--rules", `${list}.yaml`]);
    const [book] = await Promise.all([
      json("fight", "all.json", ...quick),
      run("fight", "all.json", ...quick, ...rules, "--out", "brewed.json"),
    ]);
    const brewed = JSON.parse(read("brewed.json"));
    expect([brewed.metrics, brewed.breakdowns]).toEqual([book.metrics, book.breakdowns]);
    await run("fight", "brewed.json", ...quick, "--out", "again.json");
    expect(read("again.json")).toBe(read("brewed.json"));
  });

  test("every power's YAML loads again", async () => {
    await run("powers", "--out", "every-power.yaml");
    expect(await run("fight", "--party", "warrior:3", "--foes", "ogre", "--fights", "1", "--rules", "every-power.yaml")).toMatchObject({
      code: 0,
    });
  });
});

describe.concurrent("character", { timeout: 60_000 }, () => {
  test("--descriptor gives its class and meets its requirements (p. 18)", async () => {
    for (const entry of await json("character", "--descriptor", "paladin", "--level", "3", "--count", "20")) {
      expect(entry).toMatchObject({ class: "warrior", descriptor: "paladin" });
      expect(Math.min(entry.attributes.str - 2, entry.attributes.kno - 2, entry.attributes.soc - 3)).toBeGreaterThanOrEqual(0);
    }
  });

  test("--gear by-level gives magic weapons, which a party file keeps", async () => {
    const roll = ["character", "--class", "warrior", "--level", "9", "--count", "10"];
    const [plain] = await Promise.all([json(...roll), run(...roll, "--gear", "by-level", "--out", "rich.json")]);
    const rich = JSON.parse(read("rich.json"));
    expect([plain, rich].map((party) => party.some(({ weapon }) => weapon.includes("+")))).toEqual([false, true]);
    const { scenario } = await json("fight", "--party", "rich.json", "--foes", "ogre", "--fights", "10");
    expect(scenario.party).toMatchObject(rich.map(({ weapon, armor }) => ({ weapon, armor })));
  });

  test.each([
    [["--descriptor", "paladin"], "comes at level 3"],
    [["--descriptor", "paladin", "--class", "mage", "--level", "4"], "a descriptor of the warrior"],
    [["--gear", "rich"], "use ordinary, starting or by-level"],
  ])("%j is refused", async (flags, message) => {
    expect(await run("character", ...flags)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  });
});
