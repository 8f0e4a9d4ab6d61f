// The built command, run as a user runs it.
import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const built = (name) => fileURLToPath(new URL(`../../dist/${name}`, import.meta.url));

// Node reads these at every start, which can take a fifth of a short command's time. No test opens a secure connection.
delete process.env.NODE_EXTRA_CA_CERTS;

export const SAMPLE = ["--party", "2 warrior:3, rogue:3, mage:3", "--foes", "6 goblins, ogre"];

/** `done` resolves when the process has ended. `node` holds flags for Node itself. */
export function start(
  args,
  { node = ["--min-semi-space-size=32", "--max-semi-space-size=32"], script = built("cli.js"), ...options } = {},
) {
  const child = spawn(process.execPath, [...node, script, ...args], options);
  const [out, err] = [[], []];
  child.stdout?.on("data", (chunk) => out.push(chunk));
  child.stderr?.on("data", (chunk) => err.push(chunk));
  const done = new Promise((resolve) => {
    child.on("close", (code) => resolve({ code, stdout: Buffer.concat(out).toString(), stderr: Buffer.concat(err).toString() }));
  });
  return { child, done };
}

/** A folder to run the command in, removed after the file's tests. */
export function workspace() {
  const cwd = mkdtempSync(join(tmpdir(), "havenlab-"));
  afterAll(() => rmSync(cwd, { recursive: true, force: true }));
  const path = (name) => join(cwd, name);
  const run = (...args) => start(args, { cwd }).done;
  return {
    path,
    run,
    read: (name) => readFileSync(path(name), "utf8"),
    write(name, content) {
      writeFileSync(path(name), typeof content === "string" ? content : JSON.stringify(content));
      return path(name);
    },
    async json(...args) {
      const { code, stdout, stderr } = await run(...args, "--format", "json");
      if (code !== 0) throw new Error(`exit ${code}: ${stderr}`);
      return JSON.parse(stdout);
    },
  };
}
