import { describe, expect, test } from "vitest";
import { hasChromium } from "../support/browser.ts";
import { DUEL, linkTo, useApp } from "./support.ts";

const names = (list) => list.map(({ name }) => name);

describe.skipIf(!hasChromium)("Undo and Redo", () => {
  const open = useApp();

  test("each screen undoes its own last change, says which, and can redo it", async () => {
    const app = await open(await linkTo(DUEL));
    const { page, click, go, desk, field } = app;
    await click("Add foes");
    await click("Add Troll");
    await click("Done");
    await go("At the table");
    await app.startFight();
    await click("Next round");
    await go("Encounter");
    await field("Name of the encounter").pressSequentially("Ford");
    await click("Undo: rename the encounter");
    await click("Undo: add Troll");
    const state = async () => {
      const { work, table } = await desk();
      return [work.scenario.name, work.scenario.foes.length, table.scenario.start.round];
    };
    expect(await state()).toEqual([undefined, 2, 2]);
    await click("Redo: add Troll");
    await go("At the table");
    await click("Undo: go to round 2");
    expect(await state()).toEqual([undefined, 3, 1]);
    await click("Redo: go to round 2");
    await go("Encounter");
    await click("Redo: rename the encounter");
    expect(await state()).toEqual(["Ford", 3, 2]);

    await click("Pin to compare");
    await click("Undo: pin it");
    await click("Remove Troll");
    expect([(await desk()).pinned, await page.getByRole("button", { name: /^Redo/ }).innerText()]).toEqual([undefined, "Redo"]);
  });

  test("another tab's encounter and fight survive an Undo, and so does what they replaced", async () => {
    const older = await open(await linkTo({ ...DUEL, name: "Mine" }));
    await older.click("Number of Ogre: 1 more");
    const newer = await older.anotherTab(await linkTo({ name: "Theirs", party: "mage:4", foes: "troll" }));
    await newer.go("At the table");
    await newer.startFight();
    const theirs = await newer.desk();
    await older.click("Undo: change the number of Ogre");
    expect(await older.page.getByRole("alert").innerText()).toContain("another tab");
    expect(await older.desk()).toEqual(theirs);
    expect((await older.shelf()).recent).toMatchObject([{ name: "Mine", item: { scenario: { foes: [{}, { count: 2 }] } } }]);
  });

  test("a tab that slept through another's changes does not write over them", async () => {
    const deaf = () => addEventListener("storage", (event) => event.stopImmediatePropagation());
    const older = await open(await linkTo(DUEL), 1440, { script: deaf });
    const newer = await older.anotherTab("#table");
    await newer.startFight();
    await older.click("Number of Ogre: 1 more");
    await older.click("Undo: change the number of Ogre");
    expect((await older.desk()).table.scenario.start.round).toBe(1);
  });

  test("deleting and replacing what is saved can be undone, whatever was saved since", async () => {
    const app = await open(await linkTo(DUEL));
    const { click, go, shelf } = app;
    await app.save("Save", "Ford");
    await click("Number of Ogre: 1 more");
    await app.save("Save", "Ford");
    expect(names((await shelf()).recent)).toEqual(["Ford, as saved before"]);
    await go("Saved");
    await click("Delete: Ford");
    await go("Encounter");
    await app.save("Save", "Mill");
    await go("Saved");
    await click("Undo: delete Ford");
    await click("Undo: replace Ford");
    expect((await shelf()).encounters.map(({ name, item }) => [name, item.scenario.foes[1].count ?? 1])).toEqual([
      ["Ford", 1],
      ["Mill", 2],
    ]);

    await go("Monsters");
    await click("New monster");
    await app.field("Attk").fill("17");
    await click("Delete");
    await click("Undo: delete Unnamed Beast");
    expect((await shelf()).monsters).toMatchObject([{ attk: 17 }]);
    await click("Undo: change the Attk of Unnamed Beast");
    expect((await shelf()).monsters[0].attk).toBeLessThan(17);
  });
});
