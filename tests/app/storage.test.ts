import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { hasChromium } from "../support/browser.ts";
import { DUEL, fileOf, linkTo, useApp } from "./support.ts";

/** Fills the browser's real quota to the last character. */
function fillStorage() {
  let filler = "";
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.setItem("filler", filler + "x".repeat(size));
      filler += "x".repeat(size);
    } catch {}
  }
}

/** A browser that gives this answer when it is asked to keep the storage. */
const answering = (answer) => `navigator.storage && Object.assign(navigator.storage, {
  persist: async () => { localStorage.asked = Number(localStorage.asked ?? 0) + 1; return ${answer}; },
  persisted: async () => ${answer} && "asked" in localStorage,
})`;

describe.skipIf(!hasChromium)("the app's storage", () => {
  const open = useApp();

  test("when it is full, nothing claims to be saved, and each failure offers a download", async () => {
    const app = await open(await linkTo(DUEL), 390);
    const { page, click } = app;
    await page.evaluate(fillStorage);
    for (const opener of ["Save", "Save party"]) {
      await app.save(opener, "Ford");
      expect(await page.getByRole("alert").innerText()).toBe("Not saved. This browser's storage is full or turned off.");
      expect(await app.download("Download it instead")).toContain("warrior");
      await click("Close");
    }
    expect([await page.getByText("is in Saved").count(), await app.shelf()]).toEqual([0, null]);

    await click("Add a character");
    expect(JSON.parse(await app.download("Download a backup")).desk.work.scenario.party).toHaveLength(2);
    await app.follow(await linkTo({ party: "mage", foes: "rat" }));
    await app.button("Remove Ogre").waitFor();
    expect(JSON.parse(await app.download("Download a backup and go on")).desk.work.scenario.foes).toHaveLength(2);
    await app.button("Remove Rat").waitFor();

    await app.go("Saved");
    await app.choose(fileOf("imp.yaml", "- { name: Imp, monster: goblin }"));
    await page.getByText("What you opened is in this tab only").waitFor();
    await page.evaluate(() => localStorage.removeItem("filler"));
    await app.go("Encounter");
    await app.save("Save", "Ford");
    expect(await app.shelf()).toMatchObject({ encounters: [{ name: "Ford" }], monsters: [{ name: "Imp" }] });
    expect(await app.button("Download a backup").count()).toBe(0);
  });

  test("changes that could not be stored can still be downloaded after another tab's take their place", async () => {
    const app = await open(await linkTo(DUEL));
    await app.page.evaluate(fillStorage);
    await app.click("Add a character");
    const other = await app.anotherTab();
    await other.click("Remove Ogre");
    expect(JSON.parse(await app.download("Download this tab's")).desk.work.scenario.party).toHaveLength(2);
  });

  test("a backup's encounter, pin and fight are kept for good, and restoring twice changes nothing", async () => {
    const app = await open(await linkTo({ ...DUEL, name: "Ford" }));
    await app.save("Save party", "Ours");
    await app.click("Pin to compare");
    await app.click("Number of Ogre: 1 more");
    await app.go("At the table");
    await app.startFight();
    await app.field("Health of Ogre 1").fill("7");
    await app.go("Saved");
    const backup = fileOf("backup.json", await app.download("Back up everything"));
    const { work, pinned, table } = await app.desk();

    // Here each name is taken already, so the backup's get numbers.
    const elsewhere = await open(await linkTo({ party: "mage", foes: "rat" }));
    await elsewhere.save("Save party", "Ours");
    await elsewhere.save("Save", "Ford");
    await elsewhere.go("Saved");
    await elsewhere.choose(backup);
    await elsewhere.page.getByText("Added the backup").waitFor();
    const once = await elsewhere.shelf();
    expect(once.encounters.slice(1)).toEqual([
      { name: "Ford 2", item: work },
      { name: "Ford 3", item: pinned },
      { name: "Ford 4", item: table, fight: true },
    ]);
    await elsewhere.choose(backup);
    await elsewhere.page.getByText("is in Saved already").waitFor();
    expect(await elsewhere.shelf()).toEqual(once);
    await elsewhere.click("Resume: Ford 4");
    expect(await elsewhere.field("Health of Ogre 1").inputValue()).toBe("7");
  });

  test("what version 1 stored is shown, and is written back whole", async () => {
    const [saved, desk] = ["saved", "open"].map((name) => readFileSync(`tests/stored/1/app-${name}.json`, "utf8"));
    const stored = JSON.stringify({ "havenlab-saved": saved, "havenlab-open": desk });
    const app = await open("#table", 1440, { script: `if (origin !== "null") Object.assign(localStorage, ${stored})` });
    expect(await app.field("Health of Goblin 2").inputValue()).toBe("9");
    await app.go("Saved");
    await app.click("Open: The barrow");
    expect(await app.field("Name of the encounter").inputValue()).toBe("The barrow");
    await app.field("Use a saved party").selectOption("Ours");
    await app.button("Remove Brunna").waitFor();
    const { encounters, monsters } = JSON.parse(saved);
    const { pinned, table } = JSON.parse(desk);
    expect([await app.shelf(), await app.desk()]).toMatchObject([
      { formatVersion: 2, encounters, monsters },
      { formatVersion: 2, pinned, table },
    ]);
  });

  test("the browser is asked to keep it at the first save, and a refusal is told once", async () => {
    const advice = ({ page }) => page.getByRole("complementary", { name: "Keeping your work" });
    const app = await open(await linkTo(DUEL), 1440, { script: answering(false) });
    expect([await app.stored("asked"), await advice(app).count()]).toEqual([null, 0]);
    await app.save("Save", "Ford");
    expect(JSON.parse(await app.download("Back up")).encounters).toHaveLength(1);
    await app.page.reload();
    await app.save("Save", "Mill");
    await app.go("Saved");
    await app.page.getByText("Add to Home Screen").waitFor();
    expect([await app.stored("asked"), await advice(app).count()]).toEqual(["1", 0]);

    const promised = await open("#table", 1440, { script: answering(true) });
    await promised.startFight();
    await promised.go("Saved");
    await promised.page.getByText("This browser has promised").waitFor();
    expect(await advice(promised).count()).toBe(0);
  });
});
