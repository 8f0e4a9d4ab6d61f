// How often the 95% intervals of fight and compare cover the exact answer. Run with `npm run coverage-of-intervals`.
import { readFileSync } from "node:fs";
import { compare, exact, fight } from "../../dist/index.js";

const SEEDS = 2000;
const FIGHTS = 2000;
const base = JSON.parse(readFileSync(new URL("../cases/duel-plain.json", import.meta.url), "utf8"));
const tougher = { ...base, foes: [{ ...base.foes[0], health: base.foes[0].health + 1 }] };
const [before, after] = [base, tougher].map((scenario) => exact(scenario).metrics.win.value);
const covers = ({ low, high }, truth) => Number(low <= truth && truth <= high);

const covered = { fight: 0, compare: 0 };
for (let seed = 0; seed < SEEDS; seed++) {
  covered.fight += covers((await fight(base, { fights: FIGHTS, seed })).metrics.win, before);
  covered.compare += covers((await compare(base, [tougher], { fights: FIGHTS, seed })).differences[0].metrics.win, after - before);
}
for (const [name, count] of Object.entries(covered)) {
  console.log(`${name}: ${((100 * count) / SEEDS).toFixed(2)}% of ${SEEDS} seeds of ${FIGHTS} fights; needs 93-97%`);
  if (Math.abs(count / SEEDS - 0.95) > 0.02) process.exitCode = 1;
}
