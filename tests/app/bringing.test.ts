import { describe, expect, test } from "vitest";
import { hasChromium } from "../support/browser.ts";
import { DUEL, fileOf, linkTo, useApp } from "./support.ts";

describe.skipIf(!hasChromium)("what goes into and out of an encounter", () => {
  const open = useApp();

  test("a saved party keeps its gear by level", async () => {
    const app = await open(await linkTo({ ...DUEL, gear: "by-level" }));
    await app.save("Save party", "Ours");
    await app.follow(await linkTo({ party: "mage", foes: "rat" }));
    await app.go("Saved");
    expect(await app.download("Export the characters: Ours")).toContain("gear: by-level");
    await app.click("Use: Ours");
    expect((await app.result()).scenario.party).toMatchObject([{ class: "warrior", gear: "by-level" }]);
  });

  test("text can name a saved monster, and a book name stays the book's", async () => {
    const app = await open(await linkTo(DUEL));
    await app.go("Saved");
    await app.choose(fileOf("m.yaml", "- { name: Zoë, monster: orc, health: 77 }\n- { name: Goblin, monster: goblin, health: 99 }"));
    await app.page.getByText("under Monsters").waitFor();
    await app.go("Encounter");
    await app.unfold("As text");
    await app.field("The scenario as YAML").fill("party: 2 warrior:2\nfoes: 2 Zoës, goblin");
    await app.page.getByLabel("Number of Zoë", { exact: true }).waitFor();
    expect((await app.result()).scenario.foes.map(({ health }) => health)).toEqual([77, 10]);
    expect(await app.download("Download the CSV")).toMatch(/^\ufeff.*Zoë/s);
  });

  test("each bad row of a sheet has a line of its own", async () => {
    const app = await open("#saved");
    await app.choose(fileOf("m.csv", "name,hd,health,attk,damage,defense\nA,1,lots,8,4,8\nB,1,5,high,4,8"));
    const lines = (await app.page.getByRole("alert").innerText()).split("\n");
    expect(lines.filter((line) => /row \d/.test(line))).toHaveLength(2);
  });
});
