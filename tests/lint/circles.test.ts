import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const lint = (root) => spawnSync(process.execPath, ["tests/lint/circles.mjs", root], { encoding: "utf8" });

function lintOf(files) {
  const root = mkdtempSync(join(tmpdir(), "havenlab-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, text] of Object.entries({ "../tsconfig.json": '{ "include": ["src"] }', ...files })) {
    mkdirSync(dirname(join(root, "src", name)), { recursive: true });
    writeFileSync(join(root, "src", name), text);
  }
  return lint(root);
}

/** No file is in a circle, but one more import from `two` to `one` puts the folders in one. */
const FOLDERS = { "deep/one/a.ts": 'import { b } from "../two/b.ts";', "deep/one/c.ts": "", "deep/two/b.ts": "" };

test.each([
  ['import { c } from "../one/c.ts";', 1],
  ['import "../one/c.ts";', 1],
  ['import { type C } from "../one/c.ts";', 1],
  ['export { c } from "../one/c.ts";', 1],
  ['export * from "../one/c.ts";', 1],
  ['const later = () => <p>{import("../one/c.ts")}</p>;', 1],
  ['import type { C } from "../one/c.ts";', 0],
  ['export type { C } from "../one/c.ts";', 0],
  ['// import "../one/c.ts";', 0],
])("between folders, %s closes %i circles", (line, circles) => {
  const { status, stdout } = lintOf({ ...FOLDERS, "deep/two/d.tsx": line });
  expect(stdout).toContain(`Checked 4 files for circles of imports, and found ${circles}.`);
  expect(status).toBe(circles);
});

test("a circle through a folder's own files and a subfolder is shown import by import", () => {
  const { status, stdout } = lintOf({ "a.ts": 'import "./b.ts";', "b.ts": 'import "./sub/c.ts";', "sub/d.ts": 'import "../a.ts";' });
  expect(stdout).toMatch(/src\/a.ts imports src\/b.ts/);
  expect(stdout).toMatch(/src\/b.ts imports src\/sub\/c.ts/);
  expect(stdout).toMatch(/src\/sub\/d.ts imports src\/a.ts/);
  expect(status).toBe(1);
});

test("files of one folder may import each other", () => {
  expect(lintOf({ "a.ts": 'import "./b.ts";', "b.ts": 'import "./a.ts";' }).status).toBe(0);
});

test("it reads every source file of ours", () => {
  const listing = ["ls-files", "--cached", "--others", "--exclude-standard", "*/*.ts", "*/*.tsx", ":!tests", ":!notices"];
  const files = execFileSync("git", listing, { encoding: "utf8" }).trim().split("\n");
  expect(files.length).toBeGreaterThan(500);
  expect(lint(".").stdout).toContain(`Checked ${files.length} files`);
});
