// What users stored: folder 1 with havenlab 0.1.0, and folder 2 with 0.2.0. These files are never edited or made again.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { parseBaseline } from "../../analysis/check/baseline.ts";
import { restored } from "../../app/model/restore.ts";
import { EMPTY_SHELF } from "../../app/model/shelf.ts";
import { backupOf, deskOf, shelfOf } from "../../app/model/stored.ts";
import { balance, charts, fight } from "../../library/node.ts";
import { loadScenario } from "../../scenario/load.ts";
import { unpackLink } from "../../scenario/share-link.ts";

/** A scenario that names a book monster, or leaves a ruling unsaid, follows the book where 0.1.0 did not. A result keeps what it recorded. */
function withCorrections(scenario) {
  const bones = { "Like Biscuits They Rise": { bones: "1d6", crushedBy: ["blunt"] }, Rise: { bones: "1d6" } };
  return JSON.parse(JSON.stringify(scenario), (key, value) => {
    if (key === "groupSaves") return "each-creature";
    return bones[value?.name] ? { name: value.name, rules: [{ ...value.rules[0], do: [bones[value.name]] }] } : value;
  });
}

/** Tests what a folder holds of the command's files: `NAME.yaml` with its result `NAME.json` for each name, and a baseline. */
function opensFilesOf(folder, names, { rulesOf = {}, corrected = (scenario) => scenario }) {
  const read = (name) => ({ name, text: readFileSync(`tests/stored/${folder}/${name}`, "utf8") });
  const parsed = (name) => JSON.parse(read(name).text);

  describe.each(names)("%s", (name) => {
    const result = parsed(`${name}.json`);

    test("its scenario means what it did", () => {
      const rules = rulesOf[name] ?? [];
      expect(loadScenario({ base: read(`${name}.yaml`), rules, read }).scenario).toMatchObject(corrected(result.scenario));
    });

    test("its result can be charted, and runs again to a result with every key that it has", async () => {
      expect(Object.keys(charts(result))).not.toEqual([]);
      const again = await fight(result, { fights: result.fights });
      expect(again).toMatchObject({ scenario: result.scenario, seed: "stored" });
      for (const part of [(whole) => whole, ({ metrics }) => metrics])
        expect(Object.keys(part(again))).toEqual(expect.arrayContaining(Object.keys(part(result))));
    });
  });

  test("a baseline opens whole", () => {
    expect(parseBaseline(read("baseline.json"))).toEqual(parsed("baseline.json"));
  });

  return { read, parsed };
}

describe("0.1.0", () => {
  const names = ["homebrew", "day", "mid-fight", "bloodtheft", "assault", "war"];
  const { read, parsed } = opensFilesOf(1, names, { rulesOf: { homebrew: ["frost.yaml"] }, corrected: withCorrections });

  test("a link opens whole", async () => {
    const scenario = { name: "The bridge", party: "2 warrior:3, mage:3", foes: "6 goblins, ogre" };
    expect(await unpackLink(read("link.txt").text.trim())).toEqual({ scenario, seed: "stored", fights: 2000 });
  });

  test("what the app had open opens whole", () => {
    const { formatVersion: _, ...kept } = parsed("app-open.json");
    expect(deskOf(parsed("app-open.json"))).toEqual(kept);
  });

  test("what the app saved opens whole, and as a backup keeps for good what was open", () => {
    const stored = parsed("app-saved.json");
    const { encounters, monsters, recent } = stored;
    const parties = [{ name: "Ours", item: { party: stored.parties[0].item } }];
    expect(shelfOf(stored)).toEqual({ parties, encounters, monsters, recent });
    expect(restored(EMPTY_SHELF, backupOf(stored)).shelf).toEqual({
      parties,
      encounters: [...encounters, ...recent],
      monsters,
      recent: [],
    });
  });
});

describe("0.2.0", () => {
  const { read, parsed } = opensFilesOf(2, ["dungeon", "campaign", "marches", "added"], { rulesOf: { added: ["duelist.yaml"] } });

  test("a balance report is a baseline that brings back its rules", async () => {
    const options = { only: ["classes"], levels: [1], fights: 30, workers: 1 };
    const { tables } = await balance({ ...options, baseline: read("balance.json").text, rules: read("duelist.yaml").text });
    expect(tables.classes.map(({ id }) => id).sort()).toEqual(["duelist", "mage", "rogue", "warrior"]);
    for (const { change } of tables.classes) expect(change).toMatchObject({ low: 0, high: 0 });
  });

  test("a link to a dungeon opens whole", async () => {
    expect(await unpackLink(read("link.txt").text.trim())).toEqual({
      scenario: parse(read("dungeon.yaml").text),
      seed: "stored",
      fights: 2000,
    });
  });

  test("a backup with a day in progress and a rules variant opens whole", () => {
    const { formatVersion: _, desk, edition, ...shelf } = parsed("app-adventure.json");
    expect(backupOf(parsed("app-adventure.json"))).toEqual({ shelf, desk, edition });
  });

  test.each([
    ["app-saved.json", shelfOf],
    ["app-open.json", deskOf],
    ["app-backup.json", (data) => ({ ...backupOf(data).shelf, desk: backupOf(data).desk })],
  ])("%s opens whole, and that of a later version not at all", (name, open) => {
    const { formatVersion, ...kept } = parsed(name);
    expect(open({ formatVersion, ...kept })).toEqual(kept);
    expect(() => open({ formatVersion: 3, ...kept, more: 1 })).toThrow("from a later havenlab");
  });
});
