import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { SAMPLE, workspace } from "../support/command.ts";

const { run, json, read, write, path } = workspace();
const FIGHT = ["fight", ...SAMPLE, "--fights", "500"];
const METRICS = ["win", "loss", "draw", "escape", "rounds", "anyDown", "anyDeath", "healthLost"];
const oneLine = (text) => text.replace(/\s+/g, " ");

const result = await json(...FIGHT);

describe.concurrent("fight", () => {
  test("JSON has the fixed keys", () => {
    expect(result).toMatchObject({ formatVersion: 1, seed: "havenlab", fights: 500, scenario: { system: "havenshield" } });
    expect(result.warnings).toBeInstanceOf(Array);
    for (const id of METRICS) expect(Object.keys(result.metrics[id])).toEqual(["value", "low", "high"]);
    expect(METRICS.slice(0, 4).reduce((sum, id) => sum + result.metrics[id].value, 0)).toBeCloseTo(1, 12);
  });

  test("1, 2 and 5 workers print the same bytes, and another seed does not", async () => {
    const runs = await Promise.all(["1", "2", "5"].map((workers) => run(...FIGHT, "--workers", workers, "--format", "json")));
    for (const { stdout } of runs) expect(stdout).toBe(`${JSON.stringify(result, null, 2)}\n`);
    expect((await json(...FIGHT, "--seed", "7")).metrics).not.toEqual(result.metrics);
  });

  test("the table leads with the verdict; warnings go to stderr, and a pipe gets no colour or progress bar", async () => {
    const { code, stdout, stderr } = await run(...FIGHT);
    expect(code).toBe(0);
    expect(oneLine(stdout.split("\n\n")[0])).toBe(result.verdict);
    expect(stdout).not.toContain("\u001b");
    expect(stdout).not.toContain("warning");
    expect(stderr).toBe(result.warnings.map((warning) => `warning: ${warning}\n`).join(""));
  });

  test("CSV holds the JSON's estimates in full", async () => {
    const { data } = Papa.parse((await run(...FIGHT, "--format", "csv")).stdout.trim(), { header: true, dynamicTyping: true });
    for (const id of METRICS) expect(data).toContainEqual({ table: "metrics", series: id, at: null, ...result.metrics[id], fights: 500 });
    expect(data).toContainEqual({ table: "characters", ...result.breakdowns.characters.rows[0] });
  });

  test.each([
    ["a.md", /^\*\*.*The party wins.*\| Measure \| Estimate \| 95% interval \|.*CC BY 3\.0/s],
    ["a.svg", /^<svg .*>How it ends<.*>Rounds to kill<.*<\/svg>$/s],
    ["a.vl.json", /^\{\n {2}"\$schema": "https:\/\/vega\.github\.io\/schema\/vega-lite\/v6\.json"/],
    ["A.HTML", /^<!doctype html>/],
  ])("--out %s picks its format, and the verdict is still printed", async (name, content) => {
    const { code, stdout, stderr } = await run(...FIGHT, "--out", name);
    expect(code).toBe(0);
    expect(read(name)).toMatch(content);
    expect(oneLine(stdout).trim()).toBe(result.verdict);
    expect(stderr).toContain(`Wrote ${name}\n`);
  });

  test("--chart saves one chart as a PNG, at twice its 460 pixels and margins", async () => {
    await run(...FIGHT, "--chart", "health", "--out", "one.png");
    const png = readFileSync(path("one.png"));
    expect(png.toString("latin1", 1, 4)).toBe("PNG");
    expect(png.readUInt32BE(16)).toBeGreaterThan(920);
    expect(png.readUInt32BE(16)).toBeLessThan(1840);
  });

  test("--precision plays until the win rate is that tight, and not much longer", async () => {
    const { fights, metrics } = await json("fight", "--party", "warrior:2", "--foes", "ogre", "--precision", "1%");
    const { value, low, high } = metrics.win;
    expect((high - low) / 2).toBeLessThanOrEqual(0.01);
    const needed = (1.96 / 0.01) ** 2 * value * (1 - value);
    expect(needed).toBeGreaterThan(2000);
    expect(fights).toBeLessThan(1.3 * needed + 1000);
  });

  test("a saved result runs again as a scenario, with its seed", async () => {
    await run(...FIGHT, "--seed", "saved", "--out", "saved.json");
    expect(await json("fight", "saved.json", "--fights", "500")).toEqual(JSON.parse(read("saved.json")));
  });

  test("--set gives what the shorthand would", async () => {
    write("few.yaml", "party: 2 warrior:3, rogue:3, mage:3\nfoes: 2 goblins, ogre\n");
    expect((await json("fight", "few.yaml", "--set", "foes.0.count=6", "--fights", "500")).metrics).toEqual(result.metrics);
  });
});

describe.concurrent("replay", () => {
  const REPLAY = ["replay", ...SAMPLE, "--fights", "500"];

  test("a name tells the fight that the result gave that name", async () => {
    const { fight } = result.examples.find(({ id }) => id === "typical-win");
    const { stdout } = await run(...REPLAY, "--fight", "typical-win");
    expect(stdout).toContain("The party wins.");
    expect(stdout).toBe((await run("replay", ...SAMPLE, "--fight", String(fight))).stdout);
  });

  test("an ability's name finds a fight in which it fires", async () => {
    const { sections } = await json(...REPLAY, "--fight", "massive attack");
    const rounds = sections.filter(({ heading }) => heading.startsWith("Round"));
    expect(rounds.flatMap(({ lines }) => lines).join("\n")).toContain("Massive Attack");
  });

  test("Markdown has a heading for each round", async () => {
    expect((await run("replay", ...SAMPLE, "--format", "md")).stdout).toMatch(/^### Round 1\n\n- .*^### Round 2$/ms);
  });
});
