// Headless Chromium, and pages served to it from loopback.
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import sirv from "sirv";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  // These runs are too short to repay the last tier of optimising.
  "--js-flags=--no-turbofan",
  // The window's own pages cost two seconds a visit. This flag replaces Playwright's, so the rest keep it off the network.
  "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,SpareRendererForSitePerProcess,MediaRouter,DialMediaRouteProvider,OptimizationHints,Translate,HttpsUpgrades,PaintHolding",
];

const folders = (process.env.PATH ?? "").split(delimiter);
export const onPath = (names) => folders.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
const executablePath = process.env.CHROMIUM ?? onPath(NAMES);

/** Browser tests are skipped without one, so that the rest of the suite runs on any machine. */
export const hasChromium = executablePath !== undefined;
if (!hasChromium) console.warn("Skipping the tests that need a browser: put Chromium on PATH, or its path in CHROMIUM.");

/** Where a folder is served, so that nothing can lean on being at the root. */
const PREFIX = "/some/path/";

function serving(files) {
  if (typeof files === "string") {
    const folder = sirv(files);
    return (request, response) =>
      folder(Object.assign(request, { url: request.url.startsWith(PREFIX) ? request.url.slice(PREFIX.length - 1) : "/none" }), response);
  }
  return (request, response) => {
    const name = request.url.slice(PREFIX.length);
    response.setHeader("content-type", name.endsWith(".js") ? "text/javascript" : "text/html");
    response.end(files[name] ?? "");
  };
}

/** `files` is a folder, or maps each name to its text. */
export async function openServer(files) {
  let answer = serving(files);
  const server = createServer((request, response) => answer(request, response));
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    base: `http://127.0.0.1:${server.address().port}${PREFIX}`,
    /** Serves other files at the same address. */
    serve(others) {
      answer = serving(others);
    },
    close: () => server.close(),
  };
}

export async function openBrowser(files) {
  const browser = await chromium.launch({ executablePath, args: FLAGS });
  const server = await openServer(files);
  const { base, serve } = server;
  return {
    base,
    serve,
    /** Each visit is a new visitor, with nothing stored. */
    async visit(name, width = 1280, { script, ...options } = {}) {
      const context = await browser.newContext({ viewport: { width, height: 900 }, ...options });
      const [requests, complaints] = [[], []];
      context.on("request", (request) => requests.push(request.url()));
      context.on("console", (message) => complaints.push(message.text()));
      context.on("weberror", (error) => complaints.push(error.error().message));
      context.on("dialog", (dialog) => complaints.push(`a script opened a dialog: ${dialog.message()}`) && dialog.dismiss());
      if (script !== undefined) await context.addInitScript(script);
      const page = await context.newPage();
      page.setDefaultTimeout(60_000);
      await page.goto(new URL(name, base).href);
      const { origin } = new URL(page.url());
      const strays = () => requests.filter((url) => !url.startsWith("data:") && new URL(url).origin !== origin);
      return { page, requests, complaints, strays };
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
