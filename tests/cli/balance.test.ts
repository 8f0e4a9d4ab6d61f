import { mkdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { balance } from "../../library/node.ts";
import { workspace } from "../support/command.ts";

const { run, json, path, read, write } = workspace();
const SMALL = ["--only", "classes", "--levels", "1", "--fights", "16"];
const RULES = "overrides: { classes: { rogue: { damageBonus: 30, attackBonus: 5, defenseBonus: 6 } } }\n";
write("rules.yaml", RULES);

test("the example workflow's commands post the report that one run gives, and fail on its bounds", async () => {
  mkdirSync(path("base"));
  write("base/rules.yaml", "name: The book\n");
  const { jobs } = parse(readFileSync("examples/rules-review.yml", "utf8"));
  const commandsOf = ({ steps }) => steps.flatMap((step) => /^npx havenlab ([^>]+)/.exec(step.run ?? "")?.[1].trim() ?? []);
  const [shard] = commandsOf(jobs.shard);
  const { part } = jobs.shard.strategy.matrix;
  const wordsOf = (line, index) =>
    line
      .replace("--fights 1000", SMALL.join(" "))
      .replace(/\$\{\{ matrix.part \}\}/g, index)
      .replace("shard-*.json", part.map((each) => `shard-${each}.json`).join(" "))
      .split(/\s+/);
  for (const index of part) expect((await run(...wordsOf(shard, index))).code).toBe(0);
  const [summary, page, gate] = await Promise.all(commandsOf(jobs.report).map((line) => run(...wordsOf(line))));
  await run("balance", "--rules", "rules.yaml", "--baseline", "base/rules.yaml", ...SMALL, "--workers", "2", "--summary", "whole.md");
  expect(`${summary.stdout}\n`).toBe(read("whole.md"));
  expect([page.code, read("balance.html")]).toEqual([0, expect.stringContaining("against base/rules.yaml")]);
  expect([gate.code, gate.stdout]).toEqual([1, expect.stringContaining("outside ±10%")]);
});

test("the library gives the command's report", async () => {
  const result = await balance({ rules: RULES, only: ["classes"], levels: [1], fights: 16 });
  expect(JSON.parse(JSON.stringify(result))).toEqual(await json("balance", "--rules", "rules.yaml", ...SMALL));
});

test("a search undoes a planted imbalance, and saves a rules file that keeps the rest", async () => {
  write("planted.yaml", "overrides: { classes: { rogue: { damageBonus: 30, defenseBonus: 8 } } }");
  const vary = ["--vary", "overrides.classes.rogue.defenseBonus=0,8"];
  const args = ["--even", "classes", "--rules", "planted.yaml", ...vary, "--levels", "1", "--fights", "100", "--save", "fix.yaml"];
  const { proposals, spread } = await json("balance", ...args);
  expect(proposals[0].spread.value).toBeLessThan(spread.value);
  expect(parse(read("fix.yaml")).overrides.classes.rogue).toEqual({ damageBonus: 30, defenseBonus: 0 });
});

test.each([
  ["balance --save fix.yaml", "needs --even"],
  ["balance --even classes --vary overrides.usage.bonus --shard 1/2", "--shard does not go with --even"],
  ["balance --rules rules.yaml --out rules.yaml --format table", "rules.yaml"],
  ["check rules.yaml --balance classes", "Write a name and a number"],
])("%s is refused", async (line, message) => {
  expect(await run(...line.split(" "))).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});
