import { beforeAll, expect, test } from "vitest";
import { workspace } from "../support/command.ts";

const { read, run, write } = workspace();

beforeAll(async () => {
  write("s.yaml", "party: warrior:3\nfoes: goblin\nexpect: { win: { min: 1% } }\n");
  write("m.yaml", "- { name: Snag, monster: goblin }");
  write("w.yaml", "Snag: meant");
  write("r.yaml", "rules: { escalation: off }");
  await run("fight", "s.yaml", "--fights", "20", "--shard", "1/1", "--out", "shard.json");
});

test.each([
  ["check s.yaml --tolerance 5%", "--tolerance is for drift, so it needs --baseline"],
  ["check s.yaml --hd-tolerance 2", "--hd-tolerance is for rating monsters"],
  ["check s.yaml --levels 3", "--levels is for rating monsters"],
  ["check s.yaml --waivers w.yaml", "--waivers is for rating monsters"],
  ["check s.yaml --update --baseline new.json --levels 3", "--levels is for rating monsters"],
  ["check --bestiary m.yaml --fights 20", "--fights is for scenarios"],
  ["check shard.json --seed 1", "--seed does not go with shards"],
  ["check shard.json --fights 20", "--fights does not go with shards"],
  ["check shard.json --allies dog", "--allies does not go with shards"],
  ["check s.yaml --out a.xml --junit a.xml", "--out and --junit both name a.xml"],
  ["replay s.yaml --fight 3 --fights 20", "--fights is for finding an example"],
  ["replay s.yaml --precision 1%", "--precision is for finding an example"],
  ["fight s.yaml --fights 20 --shard 1/2 --chart rounds", "a shard is written as JSON"],
  ["fight s.yaml --fights 20 --fights 30", "--fights is given twice"],
  ["fight s.yaml --out a.json --out b.json", "--out is given twice"],
  ["fight s.yaml --set foes.0.count=2 --set foes.0.count=3", "foes.0.count is given twice"],
  ["rank monsters --budget 20", "--budget does not go with ranking monsters"],
  ["rank monsters --set foes=ogre", "picks its own encounters"],
  ["rank classes --set party.*.level=3", "sets the party's level"],
  ["rank units --set attacker=knights", "picks its own armies"],
  ["suggest s.yaml --with ogre --shape solo --hd 3", "--hd has nothing to filter"],
  ["bestiary ogre --kind animal", "--kind filters the list"],
  ["bestiary --set party=mage", "no fight is played here"],
  ["spells --set distance=10", "no fight is played here"],
  ["character --set foes=ogre", "only characters are rolled here"],
  ["exact --attack 3 --bestiary m.yaml", "--bestiary does not go with a dice question"],
])("%s", async (line, message) => {
  expect(await run(...line.split(" "))).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("character does not write over its rules file", async () => {
  expect((await run("character", "--rules", "r.yaml", "--out", "r.yaml")).stderr).toContain("is also an input");
  expect(read("r.yaml")).toBe("rules: { escalation: off }");
});

test("bad rows get a line each", async () => {
  write("bad.csv", "name,extends,health\nA,goblin,x\nB,goblin,0\n");
  expect((await run("bestiary", "--bestiary", "bad.csv")).stderr).toMatch(/faults:\nbad.csv: row 2: .*\nbad.csv: row 3: .*\n$/);
});
