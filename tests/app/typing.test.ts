import { describe, expect, test } from "vitest";
import { hasChromium } from "../support/browser.ts";
import { DUEL, fileOf, linkTo, useApp } from "./support.ts";

describe.skipIf(!hasChromium)("what is typed into the app", () => {
  const open = useApp();

  test("text with an error outlasts other controls, a reload and another encounter, until it is applied or discarded", async () => {
    const app = await open(await linkTo({ ...DUEL, name: "Ford" }));
    const { page, click } = app;
    const text = app.field("The scenario as YAML");
    const typed = "# mine\nparty: 3 rogue:2\nfoes: gobiln";
    await app.unfold("As text");
    await text.fill(typed);
    await click("Number of Ogre: 1 more");
    await page.reload();
    expect([await text.inputValue(), await page.getByRole("alert").innerText()]).toEqual([typed, expect.stringContaining("line 3")]);
    await click("Discard the text");
    expect(await text.inputValue()).toContain("ogre");
    await click("Undo: discard the text");
    await app.follow(await linkTo({ party: "mage", foes: "rat" }));
    await app.go("Saved");
    await click("Open: Ford");
    expect(await text.inputValue()).toBe(typed);

    // Mended, it would take the second Ogre away, so it waits to be told.
    await text.fill(typed.replace("gobiln", "goblin"));
    const { work } = await app.desk();
    expect(work.scenario.foes[1].count).toBe(2);
    await click("Apply");
    const { draft, work: applied } = await app.desk();
    expect([draft, applied.scenario.foes, (await app.shelf()).recent[0].item]).toEqual([undefined, [{ monster: "goblin" }], work]);

    await text.fill("party: 3 rogue:2\nfoes: orgre");
    await page.reload();
    await text.fill("party: 3 rogue:2\nfoes: ogre");
    expect((await app.desk()).work.scenario.foes).toEqual([{ monster: "ogre" }]);
  });

  test("a monster is renamed when the name is finished, and whatever names it follows", async () => {
    const monsters = [
      { name: "My Goblin", monster: "goblin", health: 30 },
      { name: "Chief", extends: "My Goblin", abilities: [{ name: "Call", on: "start", do: { summon: "my goblins" } }] },
    ];
    const app = await open(await linkTo({ party: "warrior:5", foes: "2 goblins, my goblin, chief", bestiary: monsters }));
    const { page, click, field } = app;
    await app.go("Monsters");
    await click("Keep the encounter's 2 monsters");
    await click("My Goblin");
    await app.unfold("As text");
    const text = field("The monster as YAML");
    const original = await text.inputValue();
    for (const name of ["Goblin", "Goblin W", "Goblin Warlord"]) await text.fill(original.replace("My Goblin", name));
    await page.reload();
    await click("Apply");
    expect(await text.inputValue()).toContain("Goblin Warlord");
    expect(await app.button("Discard the text").count()).toBe(0);

    for (const [name, reason] of [
      ["Goblin", "the book's Goblin is in use"],
      ["Chief", "another monster is called Chief"],
      ["", "needs a name"],
    ]) {
      await field("Name").fill(name);
      await page.keyboard.press("Enter");
      expect(await page.locator(".editor [role=alert]").innerText()).toContain(reason);
    }
    await app.go("Encounter");
    const { foes, bestiary } = (await app.result()).scenario;
    expect([...foes, ...bestiary].map(({ name, health }) => `${name} ${health}`)).toEqual([
      "Goblin 10",
      "Goblin Warlord 30",
      "Chief 30",
      "Goblin Warlord 30",
    ]);
    expect((await app.shelf()).monsters).toEqual((await app.desk()).work.scenario.bestiary);
  });

  test("a monster's text with an error outlasts its other controls, and goes into a backup", async () => {
    const app = await open("#monsters");
    await app.click("New monster");
    await app.unfold("As text");
    await app.field("The monster as YAML").fill("name: Imp\nhealth: lots");
    await app.field("Name").fill("Sprite");
    await app.field("Attk").fill("12");
    await app.go("Saved");
    const backup = fileOf("backup.json", await app.download("Back up everything"));
    const elsewhere = await open("#saved");
    await elsewhere.choose(backup);
    await elsewhere.page.getByText("Added the backup").waitFor();
    await elsewhere.go("Monsters");
    expect(await elsewhere.field("The monster as YAML").inputValue()).toBe("name: Imp\nhealth: lots");
  });

  test("9/24 is a current health of 9, and a number that cannot be taken stays, with the reason", async () => {
    const app = await open(await linkTo(DUEL), 390);
    const { page, field } = app;
    const type = async (label, text) => {
      await field(label).fill("");
      await page.keyboard.type(text);
      await page.keyboard.press("Tab");
      return [await field(label).inputValue(), (await field(label).locator("+ small").allInnerTexts()).join()];
    };
    const first = async () => (await app.desk()).work.scenario.party[0];
    await app.click("Sheet of character 1");
    expect(await type("Current health", "9/24")).toEqual(["9", ""]);
    expect(await first()).toMatchObject({ currentHealth: 9, health: 24 });
    expect(await type("Current health", "8 of 30")).toEqual(["8 of 30", "Read as 8. Full health is 24, not 30."]);
    expect(await type("Current health", "0")).toEqual(["0", expect.stringContaining("Out of Action")]);
    expect(await type("STR", "35")).toEqual(["35", "Not applied: use a whole number from -5 to 20."]);
    expect(await type("Number of character 1", "")).toEqual(["", expect.stringContaining("Not applied")]);
    expect(await first()).toEqual({ class: "warrior", level: 2, count: 2, health: 24, currentHealth: 8 });
    expect(await page.getByText("Not applied").count()).toBe(3);
    await field("Number of character 1").press("ArrowUp");
    expect(await field("Number of character 1").inputValue()).toBe("3");

    await app.go("At the table");
    await app.startFight();
    expect(await type("Health of Ogre", "9/45")).toEqual(["9", ""]);
    expect(await type("Health of Ogre", "48")).toEqual(["48", "Not applied: use a whole number from 0 to 45."]);
    expect(await page.getByRole("button", { name: /^Ogre/ }).innerText()).toContain("9 of 45");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
