// Makes sim/havenshield/campaign/rated.json, from which a campaign's diet is drawn. Run it after a change that moves many labels.
// It runs from source on one core: `npm run rate-diet`, or `npm run rate-diet -- 4 5` for some sizes of party.
import { readFileSync, writeFileSync } from "node:fs";
import { register } from "node:module";

register("../support/typescript-hooks.mjs", import.meta.url);
const { keyOf } = await import("../../sim/dice/seed.ts");
const { GRADES } = await import("../../sim/fights/outcomes.ts");
const { candidatesAt, countsByGrade, USUAL, WIDER } = await import("../support/diet-rating.ts");

const FILE = new URL("../../sim/havenshield/campaign/rated.json", import.meta.url);
const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1, 2, 3, 4, 5, 6];

/** The search for a grade stops once it has this many. The usual party of four gets every monster in the grades most asked for. */
const enough = (size, grade) => (size === 4 && grade >= 1 && grade <= 3 ? Infinity : grade === 0 || grade === 4 ? 6 : 10);

/** Adds to each grade's list until it has `wanted(grade)`. */
function fill(lists, size, level, search, wanted) {
  // In an order of its own for each table, so that no part of the alphabet is favoured.
  const shuffled = candidatesAt(level, search).sort((a, b) => keyOf(`${a} ${size} ${level}`)[0] - keyOf(`${b} ${size} ${level}`)[0]);
  for (const id of shuffled) {
    const grades = [...GRADES.keys()].filter(
      (grade) => lists[grade].length < wanted(grade) && !lists[grade].some((each) => each.id === id),
    );
    const counts = grades.length === 0 ? [] : countsByGrade(id, size, level, grades, search);
    for (const [at, count] of counts.entries()) if (count > 0) lists[grades[at]].push({ id, count });
  }
}

function rate(size, level) {
  const lists = GRADES.map(() => []);
  fill(lists, size, level, USUAL, (grade) => enough(size, grade));
  // Average is the usual diet, and the hardest label to hit, since it is mostly set by a risk of 2 to 5%.
  fill(lists, size, level, WIDER, (grade) => (GRADES[grade] === "average" ? (size === 4 ? 12 : 8) : 0));
  console.log(
    `${size} of level ${level}: ${lists.map(({ length }) => length).join(", ")}, after ${Math.round(process.cpuUsage().user / 1e6)} s`,
  );
  const line = (list) => list.sort((a, b) => (a.id < b.id ? -1 : 1)).map(({ id, count }) => `${count} ${id}`);
  return Object.fromEntries(GRADES.map((grade, index) => [grade, line(lists[index]).join(", ")]));
}

for (const size of sizes) {
  const tables = Object.fromEntries(LEVELS.map((level) => [level, rate(size, level)]));
  writeFileSync(FILE, `${JSON.stringify({ ...JSON.parse(readFileSync(FILE, "utf8")), [size]: tables }, null, 2)}\n`);
}
