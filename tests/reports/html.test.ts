import { execFileSync } from "node:child_process";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { AWKWARD } from "../support/awkward-names.ts";
import { hasChromium, openBrowser } from "../support/browser.ts";
import { built, workspace } from "../support/command.ts";

const HARD = ["--party", "2 warrior:5, rogue:5, mage:5", "--foes", "basilisk, 2 trolls", "--set", "rules.minimumDamage=1"];
const RUN = ["--fights", "300", "--seed", "it's $5"];

describe.skipIf(!hasChromium)("the HTML report", () => {
  const { run, json, read, write, path } = workspace();
  let browser = null;
  let [wide, narrow, result] = [];

  async function open(name, width) {
    const visit = await browser.visit(name, width);
    await visit.page.waitForFunction(() =>
      [...document.querySelectorAll(".view")].every((view) => view.querySelector("svg.marks .role-mark")),
    );
    return visit;
  }

  beforeAll(async () => {
    [result] = await Promise.all([
      json("fight", ...HARD, ...RUN),
      run("fight", ...HARD, ...RUN, "--out", "hard.html"),
      run("fight", write("names.json", AWKWARD), "--fights", "50", "--out", "names.html"),
    ]);
    browser = await openBrowser({ "hard.html": read("hard.html"), "names.html": read("names.html") });
    [wide, narrow] = await Promise.all([open("hard.html", 1280), open("hard.html", 390)]);
  }, 120_000);
  afterAll(() => browser?.close());

  test("it draws every chart, with no request and no complaint", async () => {
    const ids = await wide.page.locator("figure").evaluateAll((figures) => figures.map(({ id }) => id));
    expect(ids).toEqual(expect.arrayContaining(["outcomes", "rounds-to-kill", "damage", "health", "who-falls", "killers"]));
    expect(await wide.page.textContent("header .lead")).toBe(result.verdict);
    expect(wide.requests).toEqual([wide.page.url()]);
    expect(wide.complaints).toEqual([]);
  });

  test("nothing is cut off, on a desk or on a phone", async () => {
    for (const { page } of [wide, narrow]) {
      const cut = await page.evaluate(() => {
        const labels = [...document.querySelectorAll("svg.marks text:not([opacity='0'])")].filter((text) => {
          const [inner, outer] = [text, text.ownerSVGElement].map((element) => element.getBoundingClientRect());
          return inner.left < outer.left - 1 || inner.right > outer.right + 1;
        });
        const scrolling = [...document.querySelectorAll("html, .scrolls")].filter((box) => box.scrollWidth > box.clientWidth);
        return [...labels, ...scrolling].map(({ textContent }) => textContent.slice(0, 40));
      });
      expect(cut).toEqual([]);
    }
  });

  test("a mark shows its interval, and a chart saves from its menu", async () => {
    const { page, complaints } = wide;
    await page.locator("#outcomes .mark-rect path").first().hover();
    expect(await page.textContent("#vg-tooltip-element")).toMatch(/Win, nobody drops.*95% interval/s);
    await page.click("#health summary");
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#health >> text=Save as PNG")]);
    expect(download.suggestedFilename()).toBe("health.png");
    expect(complaints).toEqual([]);
  });

  test.skipIf(process.platform === "win32")("both of its recipes, pasted into a shell, reproduce it", async () => {
    const { page } = wide;
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("text=the whole scenario")]);
    await download.saveAs(path(download.suggestedFilename()));
    const [original, portable] = await page.locator("section > pre").allTextContents();
    const paste = (line) =>
      execFileSync("sh", ["-c", line.replace("npx havenlab", '"$0" "$1"'), process.execPath, built("cli.js")], {
        cwd: path("."),
        stdio: "pipe",
      });
    expect(JSON.parse(paste(`${portable} --format json`))).toEqual(result);
    const before = read("hard.html");
    write("hard.html", "");
    paste(original);
    expect(read("hard.html") === before).toBe(true);
  });

  test("users' names stay text, in the page, its charts and their tooltips", async () => {
    const { page, requests, complaints } = await open("names.html");
    expect(await page.textContent("h1")).toBe("</title><script>window.ran=1</script> [2J*a*");
    expect(await page.locator("#rounds-to-kill .role-legend-label").allTextContents()).toEqual(AWKWARD.foes.map(({ name }) => name));
    await page.locator("#killers .mark-rect path[aria-label*='<script>: attacks']").first().hover();
    expect(await page.textContent("#vg-tooltip-element")).toContain("<script>: attacks");
    expect(await page.evaluate(() => [window.ran, document.scripts.length])).toEqual([undefined, 1]);
    expect(requests).toHaveLength(1);
    expect(complaints).toEqual([]);
  });
});
