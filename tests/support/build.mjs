// Builds dist/ before each run that has a test of it, and before no other.
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";

/** The command and the pages are reached through the first of these, and workers through the others. */
const DOORS_TO_DIST = ["tests/support/command.ts", "library/node.ts", "workers/node.ts"].map((name) => resolve(name));

/** The files, what they import, and what any helper of the tests among those imports. */
function withImports(files) {
  const found = new Set(files.map((file) => resolve(file)));
  for (const file of found)
    if (file.startsWith(resolve("tests")))
      for (const [, name] of readFileSync(file, "utf8").matchAll(/^(?:import|export|\}) .*"(\.[^"]+)";$/gm))
        found.add(resolve(dirname(file), name));
  return found;
}

export function needsDist(files) {
  const used = withImports(files);
  return DOORS_TO_DIST.some((door) => used.has(door));
}

function buildFor(files) {
  if (process.env.HAVENLAB_SKIP_BUILD === undefined && needsDist(files)) execSync("npm run build", { stdio: "pipe" });
}

export default function setUp(project) {
  buildFor(project.vitest.state.getPaths());
  project.onTestsRerun((tests) => buildFor(tests.map(({ moduleId }) => moduleId)));
}
