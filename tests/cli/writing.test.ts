// Full disks and open streams, by way of the shell.
import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { built, workspace } from "../support/command.ts";

const { path, read, write, run } = workspace();
const FIGHT = "havenlab fight s.yaml --fights 20";
const CHECK = "havenlab check s.yaml --fights 20";
write(
  "s.yaml",
  `name: ${"x".repeat(200)}\nparty: warrior:3\nfoes: goblin\nexpect: { win: { min: 1% }, rounds: { max: 90 }, loss: { max: 99% } }\n`,
);

function shell(line) {
  const script = `havenlab() { "$0" --no-opt "$CLI" "$@"; }; ${line}`;
  const options = { cwd: path(""), env: { ...process.env, CLI: built("cli.js") } };
  return new Promise((done) =>
    execFile("sh", ["-c", script, process.execPath], options, (error, stdout, stderr) => done({ code: error?.code ?? 0, stdout, stderr })),
  );
}

describe.skipIf(process.platform === "win32")("with room for only 512 bytes", () => {
  const old = readFileSync("tests/stored/1/baseline.json", "utf8");
  test.each([
    ["result.json", `${FIGHT} --out result.json`],
    ["shard.json", `${FIGHT} --shard 1/2 --out shard.json`],
    ["baseline.json", `${CHECK} --update --baseline baseline.json`],
    ["junit.xml", `${CHECK} --junit junit.xml`],
  ])("%s is left whole", async (name, command) => {
    write(name, old);
    const { code, stderr } = await shell(`ulimit -f 1; ${command}`);
    expect([code, stderr]).toEqual([2, `havenlab: ${name}: cannot be written: file too large\n`]);
    expect(read(name)).toBe(old);
    expect(readdirSync(path("")).filter((each) => each.startsWith("."))).toEqual([]);
  });

  test.each([
    ["summary.md", `${CHECK} --summary summary.md`],
    ["stdout", `${FIGHT} --format json > cut.json`],
    ["stdout", "havenlab schema > cut.json"],
    ["/dev/fd/3", `${FIGHT} --format json --out /dev/fd/3 3> cut.json`],
  ])("a cut %s is a failure", async (name, command) => {
    expect(await shell(`ulimit -f 1; ${command}`)).toMatchObject({
      code: 2,
      stderr: `havenlab: ${name}: cannot be written: file too large\n`,
    });
  });
});

describe.skipIf(!existsSync("/proc/self/fd"))("a stream that is open", () => {
  test("a full stdout is no internal failure", async () => {
    const stderr = "havenlab: stdout: cannot be written: no space left on device\n";
    expect(await shell(`${FIGHT} > /dev/full`)).toMatchObject({ code: 2, stderr });
  });

  test.each([
    ["/dev/stdout", 1],
    ["/dev/stderr", 2],
    ["/dev/fd/3", 3],
    ["/proc/self/fd/1", 1],
    ["link.json", 1],
  ])("%s gets the result and nothing else, between what comes before and after", async (name, descriptor) => {
    if (name === "link.json") symlinkSync("/dev/stdout", path(name));
    const say = (word) => `echo ${word} >&${descriptor}`;
    await shell(`(${say("before")}; ${FIGHT} --format json --out ${name}; ${say("after")}) ${descriptor}> log`);
    expect(JSON.parse(/^before\n(.*)after\n$/s.exec(read("log"))[1]).fights).toBe(20);
  });

  test("a log that is appended to keeps its past", async () => {
    write("log", "earlier\n");
    await shell(`(${CHECK} --junit /dev/stdout --summary /dev/stdout; echo later) >> log`);
    expect(read("log")).toMatch(/^earlier\nThe balance check.*<\/testsuites>\n\*\*The balance check.*later\n$/s);
  });

  test("a shard can go down a pipe", async () => {
    const { stdout } = await shell(`${FIGHT} --shard 1/2 --out /dev/fd/3 3>&1 >/dev/null | cat`);
    expect(JSON.parse(stdout).tally.fights).toBe(10);
  });
});

describe("check --update", () => {
  const update = (...more) => run("check", "s.yaml", "--fights", "20", "--update", "--baseline", "b.json", ...more);
  const entry = { id: "old.yaml", fights: 100, metrics: { treasury: { value: 128.985, error: 1.234 } } };
  const old = JSON.stringify({ formatVersion: 1, engine: "0.1.0", seed: "havenlab", scenarios: [entry], monsters: [] }, null, 2);

  test.each([
    ["a baseline of 0.1.0", old],
    ["one that was cut short", old.slice(0, 100)],
  ])("overwrites %s", async (_, text) => {
    write("b.json", text);
    expect((await update()).code).toBe(0);
    expect(JSON.parse(read("b.json")).scenarios.map(({ id }) => id)).toEqual(["s.yaml"]);
  });

  test("leaves any other file", async () => {
    write("b.json", '{ "party": "mage" }');
    expect(await update()).toMatchObject({ code: 2, stderr: expect.stringContaining("--update leaves it") });
    expect(read("b.json")).toBe('{ "party": "mage" }');
  });

  test("checks what it wrote, if asked for a report", async () => {
    write("b.json", old);
    expect((await update("--junit", "u.xml", "--summary", "u.md", "--out", "u.json")).code).toBe(0);
    // Three ranges, and six metrics and the label for drift.
    expect(JSON.parse(read("u.json")).checks).toHaveLength(10);
    expect(read("u.xml").match(/<test(suites|suite|case) [^>]*time="0"/g)).toHaveLength(12);
    expect(read("u.md")).toContain("The balance check passes");
  });
});

test("a CSV file has a byte-order mark only where Excel needs one, and stdout never", async () => {
  write("m.yaml", "- { name: Zoë, monster: goblin }");
  await run("bestiary", "--out", "book.csv");
  expect(read("book.csv")).toMatch(/^id,\p{ASCII}*$/u);
  await run("bestiary", "Zoë", "--bestiary", "m.yaml", "--out", "own.csv");
  const { stdout } = await run("bestiary", "Zoë", "--bestiary", "m.yaml", "--format", "csv");
  expect([stdout.slice(0, 3), read("own.csv")]).toEqual(["id,", `\ufeff${stdout}`]);
});
