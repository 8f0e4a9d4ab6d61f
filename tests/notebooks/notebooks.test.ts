import { execSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { hasChromium, openBrowser } from "../support/browser.ts";
import { workspace } from "../support/command.ts";

const NAMES = readdirSync("notebooks").filter((name) => name.endsWith(".html") && name !== "index.html");

/** An input to change in each, and what its findings must then say. */
const CHANGES = {
  "birthright.html": [
    (page) => page.getByRole("spinbutton").fill("1"),
    /With upkeep for 1 season,.*Knights costs 2 GB on top.*In the open.*from 3 to 4.*chance of a rebellion is 0%/s,
  ],
  "deadly.html": [
    // One level, since the whole of a campaign is hundreds of fights.
    (page) => page.getByLabel("Retires at level").selectOption({ label: "2" }),
    /level 1 to 2 takes about \d game nights.*No Luck each night: /s,
  ],
  "escalation.html": [
    // One goblin never beats three characters, so there is no win rate to match.
    (page) =>
      page
        .getByLabel("Foes", { exact: true })
        .fill("goblin")
        .then(() => page.keyboard.press("Enter")),
    /wins 100% of the time.*could not be matched/s,
  ],
  "hit-dice.html": [(page) => page.getByLabel("Creatures").selectOption({ label: "Dragons" }), /of these \d creatures.*Dragon/],
  "classes.html": [
    (page) => page.getByRole("checkbox", { name: "10" }).uncheck(),
    /^At level 1, Warrior leads\. At level 5, [^.]*\.\s+What they add/,
  ],
  "monster.html": [(page) => page.getByLabel("Attk").fill("15"), /stronger than its HD of 5/],
  "variant.html": [
    (page) => page.getByLabel("Start from").selectOption({ label: "Two attackers at most" }),
    /helps the party against 20 gnolls/,
  ],
};

test("the index lists every notebook", () => {
  const index = readFileSync("notebooks/index.html", "utf8");
  expect(NAMES.filter((name) => !index.includes(`(./${name})`))).toEqual([]);
});

describe.skipIf(!hasChromium)("the built notebooks", () => {
  const folder = workspace().path("notebooks");
  let browser = null;
  beforeAll(async () => {
    execSync(`npx vite build --config notebooks/vite.config.ts --outDir "${folder}"`, { stdio: "pipe" });
    browser = await openBrowser(folder);
  });
  afterAll(() => browser?.close());

  test("one typo is reported once", async () => {
    const { page } = await browser.visit("escalation.html");
    await page.getByLabel("Foes", { exact: true }).fill("5 gobblins");
    await page.keyboard.press("Enter");
    await page.waitForFunction(() => document.querySelectorAll(".observablehq--error").length > 5);
    expect(await page.locator(".observablehq--error:visible").allInnerTexts()).toEqual([expect.stringMatching(/did you mean goblin/)]);
    await page.context().close();
  });

  test.each(NAMES)("%s follows an input on workers, and draws its charts, offline", async (name) => {
    const { page, complaints, strays } = await browser.visit(name);
    const [change, finding] = CHANGES[name] ?? [];
    await page.waitForSelector("body[aria-busy=true]");
    // While the first run is still going, so that this cancels it too.
    await change?.(page);
    await page.waitForFunction(() => {
      const holders = [...document.querySelectorAll("figure > div")];
      const drawn = holders.length > 0 && holders.every((holder) => holder.querySelector("svg.marks .role-mark"));
      return (
        (drawn &&
          document.body.ariaBusy === "false" &&
          document.querySelector("main").textContent.includes("95% intervals of the estimate")) ||
        document.querySelector(".observablehq--error")
      );
    });
    expect(await page.locator(".observablehq--error").allInnerTexts()).toEqual([]);
    const findings = (await page.locator("blockquote").allInnerTexts()).join(" ").trim();
    expect(findings).toMatch(finding ?? /./);
    expect(findings).not.toMatch(/NaN|undefined|\[object/);
    expect(page.workers().length).toBeGreaterThan(0);
    await page.context().close();
    expect([...complaints, ...strays()]).toEqual([]);
  });
});
