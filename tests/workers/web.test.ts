import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { hasChromium, openBrowser } from "../support/browser.ts";
import { built, workspace } from "../support/command.ts";

const SCENARIO = { party: "2 warrior:5, rogue:5, mage:5", foes: "basilisk, 2 trolls" };
const PAGE = `<script type="module">
import * as havenlab from "./browser.js";
window.havenlab = havenlab;
window.started = [];
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    started.push(this);
  }
};
</script>`;

describe.skipIf(!hasChromium)("the browser build", () => {
  const folder = workspace();
  let browser = null;
  let inNode = "";
  beforeAll(async () => {
    browser = await openBrowser({ "index.html": PAGE, "browser.js": readFileSync(built("browser.js"), "utf8") });
    inNode = JSON.stringify(await folder.json("fight", folder.write("hard.json", SCENARIO), "--fights", "1500"));
  }, 60_000);
  afterAll(() => browser?.close());

  test("gives Node's bytes on Web Workers", async () => {
    const { page, complaints } = await browser.visit("index.html");
    const text = await page.evaluate(async (data) => JSON.stringify(await havenlab.fight(data, { fights: 1500, workers: 3 })), SCENARIO);
    expect(text).toBe(inNode);
    expect(await page.evaluate(() => started.length)).toBe(3);
    expect(complaints).toEqual([]);
  });

  test("replaces a Web Worker that crashes", async () => {
    const { page } = await browser.visit("index.html");
    const running = page.waitForEvent("worker").then((worker) =>
      worker.evaluate(() => {
        // It holds back its next reply, so the run cannot end without replacing it.
        self.postMessage = () => setTimeout(() => self.reportError(new Error("crash")));
      }),
    );
    await page.evaluate((data) => {
      const send = Worker.prototype.postMessage;
      const ready = new Promise((resolve) => Object.assign(window, { release: resolve }));
      Worker.prototype.postMessage = function (...message) {
        ready.then(() => send.apply(this, message));
      };
      window.result = havenlab.fight(data, { fights: 1500, workers: 1 }).then(JSON.stringify);
    }, SCENARIO);
    await running;
    await page.evaluate(() => release());
    expect(await page.evaluate(() => result)).toBe(inNode);
    expect(await page.evaluate(() => started.length)).toBe(2);
  });
});
