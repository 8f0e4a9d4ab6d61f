import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { hasChromium } from "../support/browser.ts";
import { built, start } from "../support/command.ts";
import { DUEL, linkTo, useApp } from "./support.ts";

const controlled = ({ page }) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
const filesOf = (folder) => readdirSync(folder, { recursive: true }).filter((name) => name.includes("."));

/** The built app as another release would be: another page, and other names for all its scripts. */
function anotherVersion() {
  const folder = mkdtempSync(join(tmpdir(), "havenlab-app-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(built("app"), folder, { recursive: true });
  const scripts = filesOf(folder).filter((name) => /^assets.*\.js$/.test(name));
  for (const name of [...scripts, "index.html", "sw.js"]) {
    const text = scripts.reduce(
      (all, script) => all.replaceAll(basename(script), basename(script).replace(/js$/, "next.js")),
      readFileSync(join(folder, name), "utf8"),
    );
    writeFileSync(join(folder, name), text.replace("<title>havenlab", "<title>next").replace(/(url:"index.html",revision:")/, "$1next"));
  }
  for (const name of scripts) renameSync(join(folder, name), join(folder, name.replace(/js$/, "next.js")));
  return folder;
}

async function drawsAChart({ page, settled }) {
  await settled("#verdict");
  await page.locator("figure").first().scrollIntoViewIfNeeded();
  await page.locator("figure svg.marks .role-mark").first().waitFor();
}

describe.skipIf(!hasChromium)("the app without its server", () => {
  const open = useApp();

  test("havenlab app can be installed, and starts and plays once the server has stopped", async () => {
    const server = start(["app", "--port", "0"]);
    onTestFinished(() => server.child.kill());
    const address = String(await once(server.child.stdout, "data")).trim();
    const app = await open(`${address}#saved`);
    const { page } = app;
    await controlled(app);
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
    // Every visit of a test is in a private window.
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    const manifest = await fetch(`${address}manifest.webmanifest`);
    expect(manifest.headers.get("content-type")).toBe("application/manifest+json");
    for (const { src, sizes } of (await manifest.json()).icons) {
      const png = Buffer.from(await (await fetch(address + src)).arrayBuffer());
      expect([png.toString("latin1", 1, 4), `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`]).toEqual(["PNG", sizes]);
    }
    const { headers } = await fetch(`${address}sw.js`);
    expect(["content-type", "cache-control", "etag"].map((name) => headers.get(name))).toEqual(["text/javascript", "no-cache", null]);
    const cached = await page.evaluate(async () =>
      (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => new URL(url).pathname.slice(1)),
    );
    expect([...cached, "sw.js"].sort()).toEqual(
      filesOf(built("app"))
        .map((name) => name.replaceAll("\\", "/"))
        .sort(),
    );

    server.child.kill();
    await server.done;
    await page.context().setOffline(true);
    await page.goto(`${address}?from=chat${await linkTo(DUEL)}`);
    await drawsAChart(app);
    expect((await app.download("Download the report")).length).toBeGreaterThan(500_000);
  });

  test("a new version waits until it is accepted, and then every tab changes over with its work", async () => {
    const first = await open("#saved");
    onTestFinished(() => first.serve(built("app")));
    await controlled(first);
    first.serve(anotherVersion());
    const second = await first.anotherTab(await linkTo({ ...DUEL, name: "Ford" }));
    await second.button("Update and reload").waitFor();
    await second.page.reload();
    // The server has none of this version's scripts, and the charts' are loaded only at this point.
    await drawsAChart(second);
    expect([await first.page.title(), await second.page.title()]).toEqual(["havenlab", "havenlab"]);

    await second.click("Update and reload");
    for (const { page } of [first, second]) await page.waitForFunction(() => document.title === "next");
    await drawsAChart(second);
    expect(await second.field("Name of the encounter").inputValue()).toBe("Ford");
  });

  test("it offers to give way when its address serves something with no service worker", async () => {
    const app = await open("#saved");
    await controlled(app);
    const folder = mkdtempSync(join(tmpdir(), "havenlab-app-"));
    onTestFinished(() => {
      app.serve(built("app"));
      rmSync(folder, { recursive: true });
    });
    writeFileSync(join(folder, "index.html"), '<title>older</title><link rel="icon" href="data:,">');
    app.serve(folder);
    await app.page.reload();
    await app.click("Update and reload");
    await app.page.waitForFunction(() => document.title === "older");
    expect(app.complaints.splice(0).filter((text) => !text.includes("404"))).toEqual([]);
  });
});
