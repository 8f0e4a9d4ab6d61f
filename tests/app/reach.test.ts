// On a phone, what a tap brings about is in sight, and what is wanted next is in reach.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { hasChromium } from "../support/browser.ts";
import { DUEL, fileOf, linkTo, useApp } from "./support.ts";

const example = (path) => fileOf(path.replace(/.*\//, ""), readFileSync(`examples/${path}`, "utf8"));

/** Nothing lies over its top or its foot, and both are on the screen. */
const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { left, width, top, bottom } = element.getBoundingClientRect();
    return [top + 3, bottom - 3].every((y) => element.contains(document.elementFromPoint(left + width / 2, y)));
  });

describe.skipIf(!hasChromium)("on a phone", () => {
  const open = useApp();

  test("a link opens with its = escaped; the pin, the replay and Undo are in sight; each credit is given once", async () => {
    const link = (await linkTo(DUEL, { fights: 100 })).replace("=", "%3D");
    const { page, button, click, desk, settled } = await open(link, 390, { viewport: { width: 390, height: 700 } });
    await settled("#verdict");
    expect((await desk()).work.scenario.foes).toMatchObject([{ count: 2 }, { monster: "ogre" }]);
    expect((await page.locator("#app > footer").innerText()).match(/Travis Doom|Myers|Wizards/g)).toEqual([
      "Myers",
      "Travis Doom",
      "Wizards",
    ]);

    await page.locator("h1").click();
    let tabs = 0;
    for (; !(await button("Watch a fight").evaluate((element) => element === document.activeElement)); tabs++)
      await page.keyboard.press("Tab");
    expect(tabs).toBeLessThan(20);
    await page.keyboard.press("Enter");
    await page.waitForFunction(() => document.activeElement.textContent === "Next step");
    for (let step = 0; step < 8; step++) {
      await page.keyboard.press("Enter");
      expect(await isInSight(page.locator(".latest p").last())).toBe(true);
    }
    expect(await isInSight(page.getByRole("button", { name: /^Undo/ }))).toBe(true);

    await click("Pin to compare");
    expect(await isInSight(page.locator(".pinned h3"))).toBe(true);
  });

  test("a scenario asks for the files that it names, a folder at a time, and then stands alone", async () => {
    const { page, go, choose, desk, click } = await open("", 390);
    const answer = async (label, file) => (await Promise.all([page.waitForEvent("filechooser"), click(label)]))[0].setFiles(file);
    await go("Saved");
    await choose(example("bog.yaml"));
    await page.getByText("bog.yaml also needs homebrew/bog-hag.yaml and homebrew/monsters.csv.").waitFor();
    await answer("Choose them", example("homebrew/bog-hag.yaml"));
    await answer("Choose it", example("homebrew/monsters.csv"));
    await page.getByText("Opened bog.yaml.").waitFor();
    expect((await desk()).work.scenario.bestiary.map(({ name }) => name)).toEqual(expect.arrayContaining(["Bog Hag", "Fen Stalker"]));
  });

  test("what is saved takes the place of missing files, and is named", async () => {
    const { page, go, choose, desk } = await open("", 390);
    const opening = async (files, text) => {
      await go("Saved");
      await choose(files);
      await page.getByText(text).waitFor();
    };
    await opening(["homebrew/bog-hag.yaml", "homebrew/monsters.csv", "our-party.yaml"].map(example), /now under Monsters/);
    await opening(example("bog.yaml"), /In place of homebrew\/bog-hag.yaml and homebrew\/monsters.csv, it uses your saved Bog Hag, /);
    expect((await desk()).work.scenario.bestiary.map(({ name }) => name).sort()).toEqual(["Bog Hag", "Fen Stalker", "Marsh Imp"]);
    await opening(example("tonight.yaml"), /it uses your saved party “our-party”/);
    // This file might change the Goblin, and nothing saved shows that it does not.
    await opening(fileOf("den.yaml", "party: warrior\nfoes: goblin\nbestiary: mine.yaml"), "den.yaml also needs mine.yaml.");
  });
});
