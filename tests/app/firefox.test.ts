// The main flows in a stock Firefox. Puppeteer drives it over WebDriver BiDi, since Playwright needs commands that an ESR lacks.
import { launch } from "puppeteer-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { onPath, openServer } from "../support/browser.ts";
import { built } from "../support/command.ts";
import { simulate } from "../support/run.ts";
import { DUEL, linkTo } from "./support.ts";

const executablePath = process.env.FIREFOX ?? onPath(["firefox-esr", "firefox"]);
if (executablePath === undefined) console.warn("Skipping the test in Firefox: put it on PATH, or its path in FIREFOX.");

/** Spare processes and frames would be a large part of so short a run. */
const extraPrefsFirefox = { "dom.ipc.processPrelaunch.enabled": false, "layout.frame_rate": 10 };

describe.skipIf(executablePath === undefined)("in Firefox", () => {
  let [browser, server] = [];
  beforeAll(async () => {
    server = await openServer(built("app"));
    browser = await launch({
      browser: "firefox",
      executablePath,
      timeout: 100_000,
      defaultViewport: { width: 390, height: 844 },
      extraPrefsFirefox,
    });
  }, 120_000);
  afterAll(async () => {
    await browser?.close();
    server?.close();
  });

  test("a GM opens a link, adds a foe, gets the figures that Node gets, saves, reloads and plays at the table", async () => {
    const [page] = await browser.pages();
    const errors = [];
    page.on("pageerror", ({ message }) => errors.push(message));
    page.setDefaultTimeout(60_000);
    const click = async (name) => {
      const found = await page.waitForSelector(
        `::-p-xpath(//*[self::button or self::a][normalize-space()="${name}" or @aria-label="${name}"])`,
      );
      await found.evaluate((element) => element.scrollIntoView({ block: "center" }));
      await found.click();
    };
    const shows = (selector, text) =>
      page.waitForFunction((within, wanted) => document.querySelector(within)?.textContent.includes(wanted), {}, selector, text);
    const stored = (key) => page.evaluate((name) => JSON.parse(localStorage.getItem(name)), key);

    await page.goto(`${server.base}${await linkTo(DUEL, { fights: 200 })}`);
    await click("Add foes");
    await page.waitForSelector("dialog[open]");
    await page.keyboard.type("orc");
    await click("Add Orc");
    await page.keyboard.press("Escape");
    const { scenario } = (await stored("havenlab-open")).work;
    expect(scenario.foes.map(({ monster }) => monster).join()).toMatch(/^goblins?,ogre,orc$/i);
    await page.waitForSelector("#verdict[data-status=done]");
    const { verdict } = await simulate(scenario, { fights: 200 });
    expect(await page.$eval("#verdict .unseen[role=status]", ({ textContent }) => textContent)).toBe(verdict);
    await page.$eval(".view", (chart) => chart.scrollIntoView());
    await page.waitForSelector("svg.marks .role-mark");

    await click("Save");
    await page.waitForSelector("dialog[open]");
    await page.keyboard.type("The ford");
    await page.keyboard.press("Enter");
    await page.reload();
    await click("Saved");
    await shows("main", "The ford");

    await click("At the table");
    await page.locator("::-p-xpath(//button[starts-with(., 'Start the fight')])").click();
    await shows("main", "Round 1");
    await page.waitForSelector("main [data-status=done]");
    await click("Next round");
    await shows("main", "Round 2");
    expect((await stored("havenlab-open")).table.scenario.start.round).toBe(2);
    expect(errors).toEqual([]);
  }, 240_000);
});
