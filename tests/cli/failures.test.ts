import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, createWriteStream, mkdirSync, openSync, statSync, symlinkSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { describe, expect, test } from "vitest";
import { SAMPLE, start, workspace } from "../support/command.ts";

const { run, read, write, path } = workspace();
const FIGHT = ["fight", ...SAMPLE];
/** It would outlast the test, so whatever ends it did not wait for the fights. */
const ENDLESS = [...FIGHT, "--fights", "50m"];
const onWindows = process.platform === "win32";

/** Node's flags to run `code` for each worker that the command starts. */
const eachWorker = (name, code) => ["--require", write(name, `process.on("worker", (worker) => { ${code} });`)];

write("typo.yaml", "party: warrior\nfoes:\n  - monster: gobiln\n");
write("good.yaml", "party: warrior\nfoes: goblin\n");
mkdirSync(path("folder.json"));

describe.concurrent("bad input gets exit 2 and one line on stderr", () => {
  test.each([
    [["figth"], /Did you mean fight/],
    [["fight"], /give a scenario file, or both --party and --foes/],
    [["fight", "absent.yaml"], /absent\.yaml: cannot be read: no such file/],
    [["fight", "typo.yaml"], /typo\.yaml.*3.*no monster 'gobiln'; did you mean goblin\?/],
    [[...FIGHT, "--fights", "1.5"], /--fights.*whole number/],
    [[...FIGHT, "--fights", "10", "--precision", "1%"], /cannot be used with/],
    [[...FIGHT, "--precision", "0.5"], /Write 0\.5%/],
    [[...FIGHT, "--workers", "0"], /workers must be a whole number from 1/],
    [[...ENDLESS, "--format", "jsno"], /did you mean json/],
    [[...ENDLESS, "--format", "csv", "--out", "a.json"], /disagree/],
    [[...ENDLESS, "--out", "a.pdf"], /cannot tell the format of 'a\.pdf'/],
    [[...ENDLESS, "--out", "absent/a.json"], /absent\/a\.json: cannot be written: no such file/],
    [[...ENDLESS, "--out", "folder.json"], /folder\.json: cannot be written/],
    [[...ENDLESS, "--chart", "helth", "--out", "a.svg"], /did you mean health/],
    [["replay", ...SAMPLE, "--fight", "-1"], /whole number from 0/],
    [["replay", ...SAMPLE, "--fights", "20", "--fight", "angry strenght"], /did you mean Angry Strength/],
    [["character", "--level", "11"], /--level: .*1 to 10/],
    [["sweep", ...SAMPLE, "--vary", "foes.0.cuont=1..2"], /^havenlab: --vary foes\.0\.cuont=1: .*did you mean count/],
    [["fight", "--attacker", "2-3 knights", "--defender", "levies"], /as in "2 knights, archers"/],
    [["compare", "--attacker", "knights", "--set", "castle=1"], /both --attacker and --defender/],
    [["bestiary", "--hd", "5..3"], /one HD or a range/],
  ])("%#: %j", async (args, message) => {
    const { code, stdout, stderr } = await run(...args);
    expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
    expect(stderr).toMatch(/^havenlab: [^\n]+\n$/);
    expect(stderr).toMatch(message);
  });
});

describe.concurrent("a run that fails leaves an existing file whole", () => {
  test("on bad input", async () => {
    write("kept.json", "before");
    expect((await run("fight", "typo.yaml", "--out", "kept.json")).code).toBe(2);
    expect(read("kept.json")).toBe("before");
  });

  test("when every worker is killed: exit 3, and no stack trace", async () => {
    const node = eachWorker("kill.cjs", "worker.terminate();");
    const { code, stdout, stderr } = await start([...ENDLESS, "--workers", "2", "--out", write("killed.json", "before")], { node }).done;
    expect({ code, stdout }).toEqual({ code: 3, stdout: "" });
    expect(stderr).toMatch(/^havenlab: internal failure: a worker died 3 times[^\n]+\n$/);
    expect(read("killed.json")).toBe("before");
  });

  test.skipIf(onWindows)("on Ctrl-C: exit 130", async () => {
    const node = eachWorker("tell.cjs", 'worker.once("message", () => console.error("playing"));');
    const { child, done } = start([...ENDLESS, "--workers", "2", "--out", write("stopped.json", "before")], { node });
    await once(child.stderr, "data");
    child.kill("SIGINT");
    expect(await done).toMatchObject({ code: 130, stdout: "" });
    expect(read("stopped.json")).toBe("before");
  });

  test.skipIf(onWindows).each([
    ["fight", { code: 130 }],
    // The signal itself ends it, which a shell reports as 130.
    ["replay", { code: null }],
  ])("on Ctrl-C while %s is stuck in a module", async (command, end) => {
    const stuck = write(
      `${command}.mjs`,
      'import { writeSync } from "node:fs"; export function roundEnds() { writeSync(2, "stuck"); for (;;); }',
    );
    const { child, done } = start([command, ...SAMPLE, "--module", stuck, command === "fight" ? "--fights" : "--fight", "1"]);
    await once(child.stderr, "data");
    child.kill("SIGINT");
    expect(await done).toMatchObject(end);
  });

  test.skipIf(onWindows)("when --out is an input under another name", async () => {
    symlinkSync("good.yaml", path("link.json"));
    expect(await run("fight", "good.yaml", "--out", "link.json")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("also an input"),
    });
    expect(read("good.yaml")).toBe("party: warrior\nfoes: goblin\n");
  });
});

describe.concurrent("pipes", () => {
  test("a reader that leaves early is no failure", async () => {
    const { child, done } = start(["bestiary", "--format", "json"]);
    child.stdout.destroy();
    expect(await done).toMatchObject({ code: 0, stderr: "" });
  });

  test("nor is it when the warnings go down the same pipe", async () => {
    const { child, done } = start([...FIGHT, "--fights", "10"]);
    child.stdout.destroy();
    child.stderr.destroy();
    expect((await done).code).toBe(0);
  });

  test.skipIf(onWindows)("a pipe that never ends is refused at the limit", async () => {
    execFileSync("mkfifo", [path("endless.yaml")]);
    const writer = createWriteStream(path("endless.yaml")).on("error", () => {});
    writer.write("#".repeat(5_000_000));
    expect(await run("fight", "endless.yaml")).toMatchObject({ code: 2, stderr: expect.stringContaining("limit of 4 MB") });
    writer.destroy();
  });

  test.skipIf(onWindows)("--out writes through a link to a file that is not there yet", async () => {
    symlinkSync("target.json", path("dangling.json"));
    await run("rulings", "--out", "dangling.json");
    expect(JSON.parse(read("target.json"))[0].key).toBe("escalation");
  });

  test("a stdout that cannot be written is a failure", async () => {
    const readOnly = openSync(write("read-only", ""), "r");
    const { code } = await start(["schema"], { stdio: ["ignore", readOnly, "pipe"] }).done;
    closeSync(readOnly);
    expect(code).toBe(2);
  });

  test.skipIf(onWindows)("--out writes into a named pipe, and does not replace it", async () => {
    execFileSync("mkfifo", [path("pipe.json")]);
    const [text] = await Promise.all([readFile(path("pipe.json"), "utf8"), run("rulings", "--out", "pipe.json")]);
    expect(JSON.parse(text)[0].key).toBe("escalation");
    expect(statSync(path("pipe.json")).isFIFO()).toBe(true);
  });
});

test("--help lists each command under a question, and none under a heading of leftovers", async () => {
  const { stdout } = await run("--help");
  expect(stdout).toMatch(/^How will it go\?\n {2}fight .*^What should the party meet\?\n {2}suggest .*^Is it balanced\?\n {2}rank /ms);
  expect(stdout).not.toContain("Commands:");
});

test("--help is not an error", async () => {
  expect(await run("fight", "--help")).toMatchObject({ code: 0, stdout: expect.stringContaining("--precision"), stderr: "" });
});
