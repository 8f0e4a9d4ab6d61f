import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { built, SAMPLE, workspace } from "../support/command.ts";

const text = (path) => readFileSync(path, "utf8");
const licenceOf = (name) => text(`node_modules/${name}/LICENSE`).trim();
const OURS = [text("LICENSE"), text("NOTICE.md")];
const CHARTS = ["vega", "vega-lite", "vega-embed", "d3-scale", "delaunator", "semver"].map(licenceOf);
const ENGINE = [...["zod", "yaml", "comlink"].map(licenceOf), "Copyright 2019 David Bau"];
const lacking = (whole, notices) => [...OURS, ...notices].filter((notice) => !whole.includes(notice));
const { run, read } = workspace();

test.each([
  ["licenses/command.md", [...ENGINE, licenceOf("commander"), licenceOf("@exodus/bytes")]],
  ["licenses/library.md", ENGINE],
  ["licenses/worker.md", [licenceOf("comlink")]],
  ["browser.js", ENGINE],
  ["app/licenses.md", [...ENGINE, ...CHARTS, licenceOf("preact"), licenceOf("workbox-core")]],
])("dist/%s has our terms, and a notice for each package", (name, notices) => {
  const whole = text(built(name));
  expect(lacking(whole, notices)).toEqual([]);
  // Vite gives only a heading for a package with no licence file; its notice belongs in notices/.
  const bare = [...whole.matchAll(/^## (\S+) - .*\n(?=\n#|$(?!\n))/gm)].map(([, bundled]) => bundled);
  expect(bare.filter((bundled) => !whole.includes(`## ${bundled}'s own notice`))).toEqual([]);
});

test("a report carries the notices of Vega and its kin inside its one script", async () => {
  await run("fight", ...SAMPLE, "--fights", "50", "--out", "report.html");
  const [, script] = /<script>(.*?)<\/script>/s.exec(read("report.html"));
  expect(lacking(script, [...CHARTS, "Joachim Wester"])).toEqual([]);
});
