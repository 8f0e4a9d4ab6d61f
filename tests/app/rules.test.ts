import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { hasChromium } from "../support/browser.ts";
import { DUEL, fileOf, linkTo, useApp } from "./support.ts";

describe.skipIf(!hasChromium)("the Rules screen", () => {
  const open = useApp();

  test("a changed rule is compared, swept, exported, undone and backed up, and leaves the encounter alone", async () => {
    const { page, go, click, field, settled, download, desk, choose } = await open(await linkTo(DUEL));
    await go("Rules");
    await click("Compare");
    await field("Damage bonus").fill("9");
    await settled(".study");
    const { differences } = JSON.parse(await download("Download the JSON"));
    expect(differences[0].metrics.rounds.high).toBeLessThan(0);
    expect(parse(await download("Export")).overrides).toEqual({ classes: { warrior: { damageBonus: 9 } } });
    expect((await desk()).work.scenario.overrides).toBeUndefined();

    await click("Sweep");
    await field("Vary the encounter").selectOption("foes.0.count");
    await field("Goblin: number").fill("1,2");
    await click("Play the sweep");
    await settled(".study");
    expect(JSON.parse(await download("Download the JSON")).scenario.overrides.classes.warrior.damageBonus).toBe(9);

    await click("Sensitivity");
    await page.getByText("This is a first look").waitFor();

    await go("Saved");
    const [backup] = await Promise.all([
      page.waitForEvent("download"),
      page
        .getByRole("button", { name: /back ?up/i })
        .first()
        .click(),
    ]);
    await go("Rules");
    await page.getByRole("button", { name: /^Undo/ }).click();
    await page.getByText("These are the book's rules").waitFor();
    await go("Saved");
    await choose(await backup.path());
    await go("Rules");
    expect(await page.getByLabel("Changes from the book").innerText()).toContain("Warrior: Damage bonus: 9");
  });

  test("the game is set beside the book under a rules file, and a bad file changes nothing", async () => {
    const { page, click, choose, field, settled, download } = await open("#rules", 390);
    await field("Show").selectOption("pace");
    for (const level of ["3", "5", "7", "10"]) await click(level);
    await choose(fileOf("good.yaml", "overrides: { classes: { warrior: { defenseBonus: 3 } } }"));
    await page.getByLabel("Changes from the book").waitFor();
    await choose(fileOf("bad.yaml", "overrides: { classes: { warrior: { hitDice: 0 } } }"));
    await page.getByText(/Nothing was opened: bad.yaml/).waitFor();
    await settled(".study");
    const { pace, levels, rules } = JSON.parse(await download("Download the JSON"));
    expect([levels, pace.strength.moved, rules.overrides.classes.warrior]).toEqual([[1], "up", { defenseBonus: 3 }]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
    expect(await page.locator(".levers").evaluate((levers) => levers.scrollHeight - levers.clientHeight)).toBe(0);
    await field("Hit dice").scrollIntoViewIfNeeded();
    await click("See what they do ↓");
    expect((await field("Show").boundingBox()).y).toBeLessThan(450);
  });
});
