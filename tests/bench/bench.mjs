// Fights a CPU second on one thread, statistics included, as a share of the floor's. Run with `npm run bench`.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";

const ROUNDS = 3;
// As many as the floor plays.
const FIGHTS = 2_000_000;
const PLAIN = { level: 5, descriptor: "none", items: [] };
const here = (name) => fileURLToPath(new URL(name, import.meta.url));

const WORK = [
  { name: "party-goblins", needs: 5, scenario: JSON.parse(readFileSync(here("../cases/party-goblins.json"), "utf8")) },
  {
    name: "level 5 against two trolls, no powers",
    needs: 12,
    scenario: {
      party: [
        { ...PLAIN, class: "warrior", count: 2 },
        { ...PLAIN, class: "rogue" },
        { ...PLAIN, class: "mage" },
      ],
      foes: "2 trolls",
      tactics: { party: { powers: "never" } },
    },
  },
  {
    name: "the same, with descriptors and spells",
    needs: 20,
    scenario: { party: "2 warrior:5, rogue:5, mage:5", foes: "2 trolls" },
  },
];

const BATTLES = 100_000;
const BATTLES_NEEDED = 5000;
const BATTLE = { attacker: "2 knights, 2 infantry, archers, cavalry", defender: "2 pikemen, 2 archers, 2 elite infantry" };

// Each in a process of its own, as a user's run would be, and warm-up counts against it.
function fightsPerSecond(script, ...words) {
  return JSON.parse(execFileSync(process.execPath, [here(script), ...words], { encoding: "utf8" })).fightsPerSecond;
}

const median = (rates) => rates.sort((a, b) => a - b)[ROUNDS >> 1];
const rounds = (measure) => Array.from({ length: ROUNDS }, measure);
const line = (name, rate, rest = "") => console.log(`${name.padEnd(40)}${rate.toLocaleString("en-US").padStart(10)} fights/s  ${rest}`);

console.log(`${cpus()[0].model}, Node ${process.versions.node}; median of ${ROUNDS}, by CPU time`);
const battles = median(rounds(() => fightsPerSecond("engine.mjs", JSON.stringify(BATTLE), String(BATTLES))));
line("Birthright, six units against six", battles, `needs ${BATTLES_NEEDED}: ${battles >= BATTLES_NEEDED ? "met" : "MISSED"}`);
if (battles < BATTLES_NEEDED) process.exitCode = 1;

// In turns with the floor, so that a slow spell of the machine falls on both.
const samples = rounds(() => [
  fightsPerSecond("floor.mjs"),
  ...WORK.map(({ scenario }) => fightsPerSecond("engine.mjs", JSON.stringify(scenario), String(FIGHTS))),
]);
const [floor, ...rates] = samples[0].map((_, column) => median(samples.map((sample) => sample[column])));
line("floor", floor);
for (const [index, { name, needs }] of WORK.entries()) {
  const slowdown = floor / rates[index];
  line(name, rates[index], `1/${slowdown.toFixed(1)} of the floor; needs 1/${needs}: ${slowdown <= needs ? "met" : "MISSED"}`);
  if (slowdown > needs) process.exitCode = 1;
}
