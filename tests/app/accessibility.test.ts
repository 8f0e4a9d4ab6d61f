// axe on every screen. The screens are found from the app's own navigation, so a new one is checked too.
import axe from "axe-core";
import { describe, expect, test } from "vitest";
import { hasChromium } from "../support/browser.ts";
import { DUEL, linkTo, useApp } from "./support.ts";

/** These change what is stored, and bring out the rest of their screen. */
const STARTERS = /^(Start the (fight|day)|New monster)/;

describe.skipIf(!hasChromium)("axe", () => {
  const open = useApp();

  test("finds no fault on any screen, tab, fold or dialog, in either theme", async () => {
    const { page, go } = await open(await linkTo(DUEL, { fights: 100 }), 390, { script: axe.source });
    const faults = new Set();

    async function check(place, within) {
      // Text that is faded while it waits for a result has too little contrast, on purpose.
      await page.waitForFunction((selector) => !document.querySelector(`${selector} .stale`), within);
      for (const colorScheme of ["light", "dark"]) {
        await page.emulateMedia({ colorScheme });
        await page.waitForSelector(`html[data-theme=${colorScheme}]`);
        // Only colours differ between the themes.
        const options = {
          resultTypes: ["violations"],
          ...(colorScheme === "dark" && { runOnly: ["color-contrast", "link-in-text-block"] }),
        };
        const found = await page.evaluate(
          async ([selector, given]) => (await window.axe.run(selector, given)).violations,
          [within, options],
        );
        for (const { id, nodes } of found) faults.add(`${place}, ${colorScheme}: ${id}: ${nodes[0].html.slice(0, 160)}`);
      }
    }

    const screens = await page.getByRole("navigation", { name: "Views" }).getByRole("link").allTextContents();
    expect(await page.locator(".top nav").evaluate((nav) => nav.scrollWidth - nav.clientWidth), "the views fit a phone").toBe(0);
    const dialogs = new Set();
    for (const screen of screens) {
      await go(screen);
      await page.locator("nav [aria-current]", { hasText: screen }).waitFor();
      const starter = page.getByRole("button", { name: STARTERS });
      if ((await starter.count()) > 0) {
        await check(`${screen}, at first`, "html");
        await starter.first().click();
      }
      // A fold may hold further folds.
      const closed = page.locator("main details:not([open], .vega-embed *) > summary:visible");
      while ((await closed.count()) > 0) await closed.first().click();
      await check(screen, "html");
      for (const tab of await page.locator("main .tabs button:not(:first-child)").all()) {
        await tab.click();
        await check(`${screen}, ${await tab.innerText()}`, "main section:has(.tabs)");
      }
      for (const opener of await page.locator("[aria-haspopup=dialog]:enabled:visible").all()) {
        const name = await opener.innerText();
        if (dialogs.has(name)) continue;
        dialogs.add(name);
        await opener.click();
        await page.locator("dialog[open]").waitFor();
        await check(`${screen}, ${name}`, "dialog[open]");
        await page.keyboard.press("Escape");
      }
    }
    expect([screens, [...dialogs]]).toEqual([expect.arrayContaining(["Encounter", "Saved"]), expect.arrayContaining(["Add foes"])]);
    expect([...faults]).toEqual([]);
  }, 300_000);
});
