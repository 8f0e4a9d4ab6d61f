// The package as its users get it: packed, installed in a folder of its own, and used there. Run with `npm run test-install`.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, before, test } from "node:test";

const folder = mkdtempSync(join(tmpdir(), "havenlab-installed-"));
const COMMAND = join(folder, "node_modules/.bin/havenlab");
const FIGHT = ["fight", "node_modules/havenlab/examples/tonight.yaml", "--fights", "400"];

const run = (program, args, cwd = folder) => execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });
const read = (name) => readFileSync(join(folder, name), "latin1");
const write = (name, text) => writeFileSync(join(folder, name), text);

before(() => {
  const [{ filename }] = JSON.parse(run("npm", ["pack", "--json", "--pack-destination", folder], "."));
  write("package.json", '{ "type": "module" }');
  run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", `./${filename}`]);
});
after(() => rmSync(folder, { recursive: true }));

test("the command gives the checkout's result, on workers", () => {
  const json = ["--format", "json", "--workers", "2"];
  assert.equal(run(COMMAND, [...FIGHT, ...json]), run(process.execPath, [resolve("dist/cli.js"), ...FIGHT, ...json]));
});

test("it writes a page and a picture", () => {
  for (const name of ["report.html", "chart.png"]) run(COMMAND, [...FIGHT, "--out", name]);
  assert.match(read("report.html"), /<script.*vega/s);
  assert.match(read("chart.png"), /^.PNG/);
});

test("it carries its licence, the books' terms, and the notices of what it bundles", () => {
  assert.equal(JSON.parse(read("node_modules/havenlab/package.json")).license, "MIT");
  assert.match(read("node_modules/havenlab/LICENSE"), /^MIT License.*the havenlab authors/s);
  assert.match(read("node_modules/havenlab/NOTICE.md"), /Myers.*CC BY 3\.0.*Travis Doom/s);
  assert.match(read("node_modules/havenlab/dist/licenses/command.md"), /^## zod - /m);
});

test("it exports the schema that the command prints", () => {
  const path = createRequire(join(folder, "package.json")).resolve("havenlab/scenario.schema.json");
  assert.equal(readFileSync(path, "utf8"), run(COMMAND, ["schema"]));
});

test("the manual's example passes a strict type check, and prints what the manual says", () => {
  const [, code, printed] = /```js\n(.*?)```.*?```text\n(.*?)```/s.exec(readFileSync("docs/library.md", "utf8"));
  write("example.js", code);
  write("wrong.ts", 'import { fight } from "havenlab";\n// @ts-expect-error\n(await fight({})).metrics.win.value.length;');
  const compilerOptions = {
    strict: true,
    checkJs: true,
    noEmit: true,
    module: "nodenext",
    target: "es2023",
    types: [],
    skipLibCheck: true,
  };
  write("tsconfig.json", JSON.stringify({ compilerOptions, files: ["example.js", "wrong.ts"] }));
  run(resolve("node_modules/.bin/tsc"), []);
  assert.equal(run(process.execPath, ["example.js"]), printed);
});

test("it serves the app, with its scripts", async () => {
  const server = spawn(COMMAND, ["app", "--port", "0"], { cwd: folder });
  try {
    const address = String(await once(server.stdout, "data")).trim();
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(address)).text());
    assert.match((await fetch(new URL(script, address))).headers.get("content-type"), /javascript/);
  } finally {
    server.kill();
  }
});
