// How often the 95% intervals of fight and compare cover the exact answer. Run with `npm run coverage-of-intervals`.
import { readFileSync } from "node:fs";
import { compare, exact, fight } from "../../dist/index.js";

const SEEDS = 2000;
const FIGHTS = 2000;
const base = JSON.parse(readFileSync(new URL("../cases/duel-plain.json", import.meta.url), "utf8"));
const tougher = { ...base, foes: [{ ...base.foes[0], health: base.foes[0].health + 1 }] };
const [before, after] = [base, tougher].map((scenario) => exact(scenario).metrics.win.value);
const covers = ({ low, high }, truth) => Number(low <= truth && truth <= high);

async function report(name, seeds, isCovered) {
  let count = 0;
  for (let seed = 0; seed < seeds; seed++) count += await isCovered(seed);
  console.log(`${name}: ${((100 * count) / seeds).toFixed(2)}% of ${seeds} seeds; needs 93-97%`);
  if (Math.abs(count / seeds - 0.95) > 0.02) process.exitCode = 1;
}

// Weak foes, so that the default rule stops early, and at different looks.
for (const health of [12, 18]) {
  const duel = { ...base, foes: [{ ...base.foes[0], health }] };
  const truth = exact(duel).metrics.win.value;
  await report(`a default fight, won ${(100 * truth).toFixed(1)}% of the time`, SEEDS / 2, async (seed) =>
    covers((await fight(duel, { seed })).metrics.win, truth),
  );
}
await report(`fight, ${FIGHTS} fights`, SEEDS, async (seed) => covers((await fight(base, { fights: FIGHTS, seed })).metrics.win, before));
await report(`compare, ${FIGHTS} fights`, SEEDS, async (seed) =>
  covers((await compare(base, [tougher], { fights: FIGHTS, seed })).differences[0].metrics.win, after - before),
);
