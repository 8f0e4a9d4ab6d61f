import { existsSync, mkdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { workspace } from "../support/command.ts";
import { PLAIN_PARTY, referenceCase } from "../support/study.ts";

const { run, json, write, read, path } = workspace();
const DUEL = referenceCase("duel-plain");
write("duel.json", DUEL);
write("party.json", { party: PLAIN_PARTY.party });

test("compare starts another variant where a path comes again in another spelling", async () => {
  const sets = ["--set", "foes.0.count=2", "--set", "foes.orcs.count=3"];
  const { differences } = await json("compare", "--party", "warrior", "--foes", "orc", ...sets, "--fights", "20");
  expect(differences.map(({ name }) => name)).toEqual(["foes.0.count=2", "foes.orcs.count=3"]);
});

test("compare takes rules files, scenarios, modules, changes and --set, each as a variant", async () => {
  write("calm.yaml", "name: Calm\nrules: { escalation: off }");
  write("twin.json", DUEL);
  write("hurt.mjs", "export const damage = ({ amount }) => 2 * amount;");
  const sets = ["--set", "foes.0.ap=0", "--set", "foes.0.attk=9", "--set", "foes.0.ap=5"];
  const { base, differences } = await json(
    "compare",
    "duel.json",
    "calm.yaml",
    "twin.json",
    "hurt.mjs",
    "foes.0.health=40",
    ...sets,
    "--fights",
    "2000",
  );
  const names = ["Calm", "twin.json", "hurt.mjs", "foes.0.health=40", "foes.0.ap=0, foes.0.attk=9", "foes.0.ap=5"];
  expect(differences.map(({ name }) => name)).toEqual(names);
  expect(differences.map(({ metrics }) => Math.sign(metrics.rounds.value))).toEqual([1, 0, -1, 1, -1, 1]);
  expect(base.metrics.win.value).toBeCloseTo(0.755, 1);
});

test("a study gives the same bytes on any number of workers", async () => {
  const rank = (workers) => run("rank", "--hd", "9", "--levels", "5", "--fights", "8", "--format", "json", "--workers", workers);
  const [one, three] = await Promise.all([rank("1"), rank("3")]);
  expect(JSON.parse(one.stdout).rows).toHaveLength(9);
  expect(three.stdout).toBe(one.stdout);
});

test.each([
  [
    ["sweep", "duel.json", "--vary", "foes.0.health=20,30", "--fights", "50"],
    /^The chance of a win/,
    "csv",
    "foes.0.health,fights,win,winLow,winHigh",
  ],
  [
    ["tune", "duel.json", "--vary", "foes.0.health=20..40", "--target", "win=75%", "--fights", "200"],
    / health = \d+/,
    "md",
    "| Measure | Estimate |",
  ],
  [["sensitivity", "duel.json", "--fights", "50"], /^The chance of a win is/, "svg", "What moves the chance of a win"],
  [
    ["suggest", "--party", "party.json", "--shape", "horde", "--count", "1", "--fights", "300"],
    /for this party/,
    "html",
    "havenlab suggestions",
  ],
  [["rank", "class", "--party", "party.json", "--levels", "1", "--fights", "20"], /^What they add/, "txt", "More foes beaten"],
  [["exact", "duel.json"], /75.5483%/, "vl.json", "vega-lite"],
])("%j", async (words, verdict, extension, text) => {
  const { code, stdout } = await run(...words, "--out", `out.${extension}`);
  expect([code, stdout]).toEqual([0, expect.stringMatching(verdict)]);
  expect(read(`out.${extension}`)).toContain(text);
});

test.each([
  [["compare", "duel.json"], "give a variant"],
  [["compare", "duel.json", "--flee", "--retune"], "--retune does not go with --flee"],
  [["rank", "goblin"], "monsters NAME"],
  [["rank", "--levels", "0..3"], "from 1 to 10"],
  [["exact", "--party", "2 warrior", "--foes", "ogre"], "a duel has one"],
  [["sweep", "duel.json", "--vary", "foes.0.ap=1,2", "--fights", "5", "--out", "duel.json"], "is also an input"],
  [["rank", "--party", "party.json", "--hd", "0.5", "--levels", "1", "--out", "party.json"], "is also an input"],
])("%j is refused", async (words, message) => {
  expect(await run(...words)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

describe("shards", () => {
  const FIGHT = ["--party", "warrior:2, rogue:2", "--foes", "ogre, 2 goblins", "--fights", "1001", "--seed", "7"];
  const shard = (part, name, ...more) => run("fight", ...FIGHT, "--shard", part, "--out", name, ...more);

  test("merge to the single run, byte for byte, in any order, and not with one missing", async () => {
    await Promise.all([shard("1/3", "1.json"), shard("2/3", "2.json"), shard("3/3", "3.json")]);
    const [single, merged] = await Promise.all([
      run("fight", ...FIGHT, "--format", "json"),
      run("merge", "3.json", "1.json", "2.json", "--format", "json"),
    ]);
    expect(JSON.parse(merged.stdout).fights).toBe(1001);
    expect(merged.stdout).toBe(single.stdout);
    expect(await run("merge", "1.json", "2.json")).toMatchObject({ code: 2, stderr: "havenlab: shard 3 of 3 is missing\n" });
  });

  test("check judges them without playing again", async () => {
    await Promise.all(["1", "2"].map((index) => shard(`${index}/2`, `e${index}.json`, "--set", "expect.win.max=0.01")));
    expect(await run("check", "e1.json", "e2.json")).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/outside the expected 1% or less\s+Shards are judged as they were played/),
    });
  });
});

describe("check", () => {
  const scenario = (name, expectations) =>
    `name: ${name}\nparty: ${JSON.stringify(DUEL.party)}\nfoes: ${JSON.stringify(DUEL.foes)}\nexpect:\n${expectations}\n`;

  test("a failure exits with 1, and names its file and line in the log, in JUnit and in the summary", async () => {
    write("bad.yaml", scenario("A <b> & c", "  rounds: { max: 9 }\n  win: { min: 90% }"));
    write("summary.md", "Earlier\n");
    const { code, stdout } = await run("check", "bad.yaml", "--junit", "junit.xml", "--summary", "summary.md");
    expect([code, /^bad.yaml:6: A <b> & c: win is .* outside the expected 90% or more$/m.test(stdout)]).toEqual([1, true]);
    expect(read("junit.xml")).toMatch(
      /tests="2" failures="1".*name="A &#60;b&#62; &#38; c: win" file="bad.yaml" line="6" time="0"><failure/s,
    );
    expect(read("summary.md")).toMatch(/^Earlier\n\*\*The balance check fails: 1 failed, 1 passed/);
  });

  test("a folder passes, is saved as a baseline inside itself, and then drifts", async () => {
    mkdirSync(path("suite"));
    write("suite/good.yaml", scenario("Good", "  win: { min: 0.3 }"));
    const baseline = ["check", "suite", "--baseline", "suite/baseline.json", "--tolerance", "8%"];

    expect(await run(...baseline)).toMatchObject({ code: 2, stderr: expect.stringContaining("same command with --update") });
    expect((await run(...baseline, "--update", "--fights", "3000")).code).toBe(0);
    expect(JSON.parse(read("suite/baseline.json"))).toMatchObject({ engine: expect.any(String), scenarios: [{ id: "good.yaml" }] });
    expect((await run(...baseline)).code).toBe(0);
    expect(await run(...baseline, "--set", "foes.0.health=40")).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/with\s+--update.*the baseline's \d+% ± 8 points.*Moved +good.yaml/s),
    });
  });

  test("an update never overwrites a file that is no baseline", async () => {
    expect((await run("check", "suite/good.yaml", "--baseline", "duel.json", "--update")).code).toBe(2);
    expect(JSON.parse(read("duel.json"))).toEqual(DUEL);
  });

  test("a folder of monsters needs no scenario", async () => {
    mkdirSync(path("monsters"));
    const check = (...more) => run("check", "--bestiary", "monsters", "--party", "party.json", "--levels", "2,4", ...more);
    expect(await check()).toMatchObject({ code: 1, stdout: expect.stringContaining("nothing to check") });
    write("monsters/all.csv", "Name,HD,Health,Attk,Dmg,Defense,AP\nFair,2,20,10,11,10,1\nBrute,2,90,13,30,12,3\n");
    expect(await check()).toMatchObject({ code: 1, stdout: expect.stringContaining("monsters/all.csv: row 3: Brute: it rates") });
    write("monsters/waivers.yaml", "Brute: The tomb's guardian");
    // This scenario names the same file as the folder does.
    write("uses.yaml", "party: party.json\nbestiary: monsters/all.csv\nfoes: fair\nexpect: { win: { min: 0.1 } }");
    expect((await check("uses.yaml", "--waivers", "monsters/waivers.yaml", "--out", "gate.xml")).code).toBe(0);
    expect(existsSync(path("gate.xml"))).toBe(true);
  });
});

test("check takes a folder whole: a party's file is part of its scenario, and homebrew goes to its own system", async () => {
  for (const folder of ["mixed", "mine"]) mkdirSync(path(folder));
  const expectation = "expect: { win: { min: 0.5 } }";
  write("mixed/heroes.yaml", "party: 4 warrior:5");
  write("mixed/den.yaml", `party: heroes.yaml\nfoes: whelp\n${expectation}`);
  write("mixed/field.yaml", `attacker: 4 knights\ndefender: levies\n${expectation}`);
  write("mine/whelp.yaml", "{ name: Whelp, extends: goblin }");
  const { stdout } = await run("check", "mixed", "--bestiary", "mine", "--levels", "1", "--fights", "1000", "--format", "json");
  expect(JSON.parse(stdout).checks.map(({ kind, status }) => `${kind} ${status}`)).toEqual([
    "expect pass",
    "expect pass",
    "rating pass",
    "rating pass",
  ]);
  expect(await json("bestiary", "whelp", "--bestiary", "mine")).toMatchObject([{ name: "Whelp" }]);
});
