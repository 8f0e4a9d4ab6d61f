// Headless Chromium, and pages served to it from loopback.
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);

/** Browser tests are skipped without one, so that the rest of the suite runs on any machine. */
export const hasChromium = executablePath !== undefined;

/** `files` maps a name to its text. */
export async function openBrowser(files) {
  const server = createServer((request, response) => {
    const name = request.url.slice(1);
    response.setHeader("content-type", name.endsWith(".js") ? "text/javascript" : "text/html");
    response.end(files[name] ?? "");
  });
  const browser = await chromium.launch({ executablePath, args: FLAGS });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    async visit(name, width = 1280) {
      const page = await browser.newPage({ viewport: { width, height: 900 } });
      const [requests, complaints] = [[], []];
      page.on("request", (request) => requests.push(request.url()));
      page.on("console", (message) => complaints.push(message.text()));
      page.on("pageerror", (error) => complaints.push(error.message));
      await page.goto(`http://127.0.0.1:${server.address().port}/${name}`);
      return { page, requests, complaints };
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
