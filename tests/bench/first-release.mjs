// havenlab 0.1.0, built once from this repository's history, to measure against.
import { execSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { here } from "./measure.mjs";

const COMMIT = "25904e1";
const CACHE = here(`../../node_modules/.cache/havenlab-${COMMIT}`);

/** Returns its dist folder, or undefined in a copy that lacks the commit. */
export function firstRelease() {
  const [dist, manifest] = [join(CACHE, "dist"), join(CACHE, "package.json")];
  if (existsSync(manifest)) return dist;
  const archive = spawnSync("git", ["archive", COMMIT], { cwd: here("../.."), maxBuffer: Infinity });
  if (archive.status !== 0) return undefined;
  // Vite would ignore its tsconfig.json under node_modules, and the fights would run at another speed.
  const cwd = mkdtempSync(join(tmpdir(), "havenlab-"));
  try {
    execSync("tar -xf -", { cwd, input: archive.stdout });
    execSync("npm ci --ignore-scripts && npx vite build --mode node && npx vite build --mode worker", { cwd });
    cpSync(join(cwd, "dist"), dist, { recursive: true });
    // Last, since it marks the cache as whole.
    cpSync(join(cwd, "package.json"), manifest);
  } finally {
    rmSync(cwd, { recursive: true });
  }
  return dist;
}
