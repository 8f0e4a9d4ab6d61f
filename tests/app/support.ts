// The built app, used as a GM would use it.
import { readFileSync } from "node:fs";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { packLink } from "../../scenario/share-link.ts";
import { openBrowser } from "../support/browser.ts";
import { built } from "../support/command.ts";

export const DUEL = { party: "2 warrior:2", foes: "2 goblins, ogre" };
export const linkTo = async (scenario, run = {}) => `#open=${await packLink({ scenario, fights: 400, ...run })}`;
export const fileOf = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

export function helpers(page) {
  const button = (name) => page.getByRole("button", { name, exact: true });
  const settled = (selector) => page.waitForSelector(`${selector}[data-status=done]`);
  return {
    page,
    button,
    settled,
    click: (name) => button(name).click(),
    field: (name) => page.getByLabel(name, { exact: true }),
    go: (name) => page.getByRole("link", { name, exact: true }).click(),
    unfold: (title) => page.locator("summary b").getByText(title, { exact: true }).click(),
    stored: (key) => page.evaluate((name) => localStorage.getItem(name), key),
    choose: (files) => page.locator("input[type=file]").setInputFiles(files),
    /** The open scenario, the fight at the table and so on, as they are stored. */
    desk: () => page.evaluate(() => JSON.parse(localStorage.getItem("havenlab-open"))),
    shelf: () => page.evaluate(() => JSON.parse(localStorage.getItem("havenlab-saved"))),
    startFight: () => page.getByRole("button", { name: /^Start the fight/ }).click(),
    async save(opener, name) {
      await button(opener).click();
      await page.keyboard.type(name);
      await page.keyboard.press("Enter");
    },
    /** Follows a link in this tab. */
    async follow(link) {
      await page.goto(page.url().replace(/#.*|$/, link));
      await page.waitForURL(/#encounter$/);
    },
    async anotherTab(address = "") {
      const other = await page.context().newPage();
      await other.goto(page.url().replace(/#.*|$/, address));
      await other.locator("main").waitFor();
      return helpers(other);
    },
    async download(name) {
      const [file] = await Promise.all([page.waitForEvent("download"), button(name).click()]);
      return readFileSync(await file.path(), "utf8");
    },
    async result() {
      await settled("#verdict");
      return JSON.parse(await this.download("Download the JSON"));
    },
  };
}

/** After each test, no page may have complained or reached beyond its own origin. */
export function useApp() {
  let browser = null;
  const visits = [];
  beforeAll(async () => {
    browser = await openBrowser(built("app"));
  });
  afterEach(async () => {
    const ended = visits.splice(0);
    await Promise.all(ended.map(({ page }) => page.context().close()));
    expect(ended.flatMap(({ complaints, strays }) => [...complaints, ...strays()])).toEqual([]);
  });
  afterAll(() => browser?.close());
  return async (address, width = 1440, options = {}) => {
    const visit = await browser.visit(address, width, options);
    visits.push(visit);
    await visit.page.locator("main").waitFor();
    return { ...helpers(visit.page), serve: browser.serve, complaints: visit.complaints };
  };
}
