import { describe, expect, test } from "vitest";
import { hasChromium } from "../support/browser.ts";
import { DUEL, linkTo, useApp } from "./support.ts";

describe.skipIf(!hasChromium)("the campaign view", () => {
  const open = useApp();

  test("a run shows its progress and can be cancelled; another gives a verdict, and a chronicle whose nights open", async () => {
    const app = await open(await linkTo(DUEL), 390);
    const { page, click, field } = app;
    await app.go("Campaign");
    await click("Play the campaigns");
    await field("Campaigns played").waitFor();
    await click("Cancel");
    expect(await page.locator("#campaign-verdict").getAttribute("data-status")).toBe("idle");

    await app.unfold("More settings");
    await field("Retires at level").fill("2");
    await field("Campaigns to play").selectOption("50");
    await click("Play the campaigns");
    await app.settled("#campaign-verdict");
    const { verdict, fights, scenario } = JSON.parse(await app.download("Download the JSON"));
    expect([fights, scenario.party]).toMatchObject([50, [{ class: "warrior", count: 2, level: 1 }]]);
    expect(await page.locator("#campaign-verdict .lead").innerText()).toBe(verdict);

    await page.getByText("Chronicle", { exact: true }).click();
    await page.getByText("The founders", { exact: true }).waitFor();
    expect(await page.locator(".details pre").count()).toBe(0);
    await field("Night").selectOption("1");
    expect(await page.locator(".details .blocks").innerText()).toContain("Round 1");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  });
});
