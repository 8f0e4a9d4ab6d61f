// `npm run bench` measures the targets, and fails if any is missed. Name parts to run only those: `npm run bench -- start workers`.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { inChromium } from "./chromium.mjs";
import { firstRelease } from "./first-release.mjs";
import { engine, floor, here, inTurns, node, wallSeconds } from "./measure.mjs";

const GOBLINS = JSON.parse(readFileSync(here("../cases/party-goblins.json"), "utf8"));
const TROLLS = { party: "2 warrior:5, rogue:5, mage:5", foes: "2 trolls" };
const BATTLE = { attacker: "2 knights, 2 infantry, archers, cavalry", defender: "2 pikemen, 2 archers, 2 elite infantry" };
const SKIRMISH = { system: "birthright-skirmish", party: "4 fighter:3", foes: "4 orogs" };
/** There are never five foes, so the Mage weighs the storm on every turn, and then does what it would have done unbidden. */
const PRIORITIES = "Elemental Storm on five or more; else Magic Blast";
const pair = (warrior, mage) => ({
  party: [
    { class: "warrior", priorities: warrior },
    { class: "mage", schools: ["elemental", "heal"], priorities: mage },
  ].map((entry) => ({ ...entry, level: 3, descriptor: "none", items: [] })),
  foes: "4 orcs",
  tactics: { party: { powers: "never" } },
});
/** As many as the floor plays. */
const FIGHTS = 2_000_000;

const count = (number) => Math.round(number).toLocaleString("en-US");

const note = (work, text) => console.log(`${work.padEnd(46)}${text}`);

function report(work, measured, needed, met) {
  note(work, `${measured.padEnd(50)}needs ${needed}: ${met ? "met" : "MISSED"}`);
  if (!met) process.exitCode = 1;
}

const rateOf =
  (...work) =>
  async () =>
    (await engine(...work)).fightsPerSecond;

const TARGETS = {
  async floor() {
    const measures = [async () => (await floor()).fightsPerSecond, rateOf(GOBLINS, FIGHTS), rateOf(GOBLINS, FIGHTS, { brief: true })];
    const [fastest, charted, brief] = await inTurns(3, ...measures);
    note("The floor", `${count(fastest)} fights/s`);
    const beside = (work, ours, share) =>
      report(work, `${count(ours)} fights/s, 1/${(fastest / ours).toFixed(2)} of the floor`, `1/${share}`, fastest / ours <= share);
    beside("party-goblins, every chart tallied", charted, 4);
    beside("party-goblins, metrics only", brief, 3.3);
  },

  async trolls() {
    const work = "Four of level 5 against two trolls";
    const dist = firstRelease();
    if (dist === undefined) return note(work, "skipped, since this copy lacks the git history that holds 0.1.0");
    const [ours, before] = await inTurns(3, rateOf(TROLLS, FIGHTS / 4), rateOf(TROLLS, FIGHTS / 4, { dist }));
    report(work, `${count(ours)} fights/s, ${(ours / before).toFixed(2)} times 0.1.0's ${count(before)}`, "1.1", ours >= 1.1 * before);
  },

  async priorities() {
    const digests = new Set();
    const rate = (scenario) => async () => {
      const { fightsPerSecond, digest } = await engine(scenario, FIGHTS / 8);
      digests.add(digest);
      return fightsPerSecond;
    };
    const [bidden, unbidden] = await inTurns(3, rate(pair("attack", PRIORITIES)), rate(pair()));
    if (digests.size > 1) throw new Error("the priorities changed the fights, so the two speeds cannot be compared");
    const measured = `${count(bidden)} fights/s, ${(bidden / unbidden).toFixed(2)} times ${count(unbidden)}`;
    report("With priorities, against the same unbidden", measured, "0.5", bidden >= 0.5 * unbidden);
  },

  async start() {
    const [command, fastest] = await inTurns(
      5,
      () => wallSeconds(() => node("../../dist/cli.js", "fight", "--party", "2 warrior:3, rogue:3, mage:3", "--foes", "6 goblins, ogre")),
      () => wallSeconds(floor),
    );
    const measured = `${command.toFixed(2)} s, ${(command / fastest).toFixed(2)} of the floor's ${fastest.toFixed(2)} s`;
    report("A default fight, wall time", measured, "0.35", command <= 0.35 * fastest);
  },
};

const EXTRAS = {
  async birthright() {
    for (const [work, scenario, fights, needed] of [
      ["Six units against six", BATTLE, 100_000, 5000],
      ["Four level 3 fighters against four orogs", SKIRMISH, 500_000, 30_000],
    ]) {
      const [rate] = await inTurns(3, rateOf(scenario, fights));
      report(work, `${count(rate)} fights/s`, count(needed), rate >= needed);
    }
  },

  async workers() {
    const onWorkers = (workers) => async () => (await engine(GOBLINS, 2 * FIGHTS, { workers })).wallSeconds;
    const floors = (processes) => () => wallSeconds(() => Promise.all(Array.from({ length: processes }, floor)));
    const [one, two, oneFloor, twoFloors] = await inTurns(5, onWorkers(1), onWorkers(2), floors(1), floors(2));
    const [gain, floorGain] = [one / two, (2 * oneFloor) / twoFloors];
    const measured = `${gain.toFixed(2)} times, ${Math.round((100 * gain) / floorGain)}% of the floor's ${floorGain.toFixed(2)}`;
    report("Two workers against one, wall time", measured, "90%", gain >= 0.9 * floorGain);
  },

  async chromium() {
    const [browser, usual] = await inTurns(3, () => inChromium(GOBLINS, FIGHTS), rateOf(GOBLINS, FIGHTS));
    report("Chromium against Node", `${count(browser)} fights/s, ${(browser / usual).toFixed(2)} times`, "0.7", browser >= 0.7 * usual);
  },

  async scaling() {
    const [few, many] = [await engine(GOBLINS, FIGHTS / 2), await engine(GOBLINS, 5 * FIGHTS)];
    const longer = (10 * few.fightsPerSecond) / many.fightsPerSecond;
    report("Ten times the fights", `${longer.toFixed(1)} times the time`, "11", longer <= 11);
    const isLevel = many.megabytes < Math.min(300, 1.1 * few.megabytes);
    report("Their memory", `${few.megabytes} MB, then ${many.megabytes} MB`, "the same, under 300 MB", isLevel);

    const roundTime = (times) => async () => {
      const sides = Object.fromEntries(["party", "foes"].map((side) => [side, GOBLINS[side].map((entry) => multiplied(entry, times))]));
      const { fightsPerSecond, rounds } = await engine({ ...GOBLINS, ...sides }, FIGHTS / 2 / times);
      return 1 / (fightsPerSecond * rounds);
    };
    const [small, large] = await inTurns(3, roundTime(1), roundTime(10));
    report("Ten times the combatants", `${(large / small).toFixed(1)} times the time for a round`, "25", large <= 25 * small);
  },
};

function multiplied(entry, times) {
  return { ...entry, count: times * (entry.count ?? 1) };
}

const PARTS = { ...TARGETS, ...EXTRAS };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(TARGETS);
if (!chosen.every((part) => Object.hasOwn(PARTS, part))) throw new Error(`the parts are ${Object.keys(PARTS).join(", ")}`);
console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}; medians, by CPU time on one worker unless said`);
for (const part of chosen) await PARTS[part]();
