// Runs the commands in the manual's code blocks, and names any that fails, or whose output is no longer what the page shows.
// Give pages to run only theirs: `npm run manual -- README.md docs/for-gms.md`.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { here } from "./measure.mjs";

/** The commands of a page, each with the lines of output that are shown under it. */
function commandsOn(page) {
  const blocks = [...readFileSync(here(`../../${page}`), "utf8").matchAll(/^```(?:sh|console)\n(.*?)^```/gms)];
  return blocks
    .flatMap(([, block]) => block.replaceAll("\\\n", "").split(/^(?=(?:\$ )?np[mx] )/m))
    .map((text) => text.replace(/^\$ /, "").trimEnd().split("\n"))
    .map(([command, ...shown]) => ({ command, shown }))
    .filter(({ command }) => command.startsWith("npx havenlab ") && !command.startsWith("npx havenlab app"));
}

/** A page may leave out lines and columns, and wrap a sentence elsewhere, but the words that it keeps stay in order. */
function isPrinted(line, output) {
  const wanted = line.match(/\S+/g) ?? [];
  const lines = output.split("\n");
  const isRow = /\S {2,}\S/.test(line);
  if (!isRow) return output.replace(/\s+/g, " ").includes(wanted.join(" "));
  return lines.some((row) => row.split(/\s+/).reduce((found, word) => found + (word === wanted[found]), 0) === wanted.length);
}

const folder = mkdtempSync(join(tmpdir(), "havenlab-manual-"));
cpSync(here("../../examples"), join(folder, "examples"), { recursive: true });
cpSync(here("../../examples/duel.yaml"), join(folder, "encounters/duel.yaml"));
cpSync(here("../../examples/homebrew/bog-hag.yaml"), join(folder, "monsters/bog-hag.yaml"));

const named = process.argv.slice(2);
for (const page of named.length > 0 ? named : ["README.md", ...readdirSync(here("../../docs")).map((name) => `docs/${name}`)]) {
  if (!page.endsWith(".md")) continue;
  for (const { command, shown } of commandsOn(page)) {
    const script = command.replace("npx havenlab", `"${process.execPath}" "${here("../../dist/cli.js")}"`);
    const { status, stdout, stderr } = spawnSync("bash", ["-c", script], { cwd: folder, encoding: "utf8" });
    const stale = shown.filter((line) => !isPrinted(line, stdout));
    // A gate that is shown failing exits with 1.
    const failed = status !== 0 && !(status === 1 && shown.length > 0);
    console.log(`${failed ? "FAILS" : stale.length > 0 ? "STALE" : "ok   "} ${page}: ${command}`);
    if (!failed && stale.length === 0) continue;
    process.exitCode = 1;
    console.log(failed ? stderr : `${stale.map((line) => `- ${line}`).join("\n")}\n\n${stdout}`);
  }
}
rmSync(folder, { recursive: true });
