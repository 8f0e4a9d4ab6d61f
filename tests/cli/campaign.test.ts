import { expect, test } from "vitest";
import { workspace } from "../support/command.ts";

const { run, json, read } = workspace();
const SHORT = ["--party", "2 warrior, rogue, mage", "--difficulty", "average", "--set", "campaign.toLevel=2"];

test("one seed gives the same bytes on any workers, and in shards", async () => {
  const play = (...more) => run("campaign", ...SHORT, "--fights", "30", ...more);
  await Promise.all([play("--workers", "1", "--out", "one.json"), play("--workers", "2", "--out", "two.json")]);
  await Promise.all([1, 2].map((part) => play("--shard", `${part}/2`, "--out", `part${part}.json`)));
  await run("merge", "part2.json", "part1.json", "--out", "merged.json");
  expect([read("two.json"), read("merged.json")]).toEqual([read("one.json"), read("one.json")]);
  const { metrics, levels } = JSON.parse(read("one.json"));
  expect(Object.keys(metrics)).toEqual(expect.arrayContaining(["retire", "deaths", "wipes", "sessions"]));
  expect(levels.map(({ level, metrics: own }) => [level, own.reach.value])).toEqual([
    [1, 1],
    [2, metrics.retire.value],
  ]);
});

test("replay tells the chronicle, and opens a night", async () => {
  const [whole, night] = await Promise.all([json("replay", ...SHORT), json("replay", ...SHORT, "--night", "1")]);
  expect(whole.sections[0].heading).toBe("The founders");
  expect(night.events[0]).toMatchObject({ type: "encounter", name: whole.events.find(({ type }) => type === "fight").name });
});

test("a fault in --difficulty is put down to that flag", async () => {
  const { code, stderr } = await run("campaign", "--difficulty", "avrage");
  expect([code, stderr]).toEqual([2, expect.stringMatching(/^havenlab: --difficulty.*'avrage'; did you mean '?average/)]);
});

test("a verdict says when the diet's labels do not hold for this party", async () => {
  const frail = ["--set", "party.*.health=1", "--set", "campaign.mostNights=2", "--fights", "20"];
  const [usual, outmatched] = await Promise.all([json("campaign", ...SHORT, "--fights", "20"), json("campaign", ...SHORT, ...frail)]);
  expect([usual.verdict, outmatched.verdict].map((text) => /for this one, \d+% of fights end in a wipe/.test(text))).toEqual([false, true]);
});
