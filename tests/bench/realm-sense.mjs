// Looks for random realms that go against common sense. Run with `npm run realm-sense -- --seed 7 --cases 30`.
// `--case 5` plays that one alone.
import { register } from "node:module";
import { parseArgs } from "node:util";

register("../support/typescript-hooks.mjs", import.meta.url);
const { caseOf, offendersIn } = await import("../support/realm-sense.ts");

const options = { seed: { type: "string", default: "1" }, cases: { type: "string", default: "30" }, case: { type: "string" } };
const { seed, cases, case: only } = parseArgs({ options }).values;
if (!/^[1-9]\d*$/.test(cases)) throw new Error(`--cases must be a whole number from 1, not '${cases}'`);
if (only !== undefined && !/^\d+$/.test(only)) throw new Error(`--case must be a whole number from 0, not '${only}'`);
const numbers = only === undefined ? Array.from({ length: Number(cases) }, (_, number) => number) : [Number(only)];

const percent = (share) => `${(100 * share).toFixed(1)}%`;
const moved = ({ what, from, to }) => `${what} from ${percent(from)} to ${percent(to)}`;
let [comparisons, explained, failures] = [0, 0, 0];
for (const number of numbers) {
  const realm = caseOf(seed, number);
  comparisons += realm.advantages.length + 1;
  for (const { name, what, besides, base, changed, from, to, rule } of offendersIn(realm, seed)) {
    const effect = from === undefined ? "changes the runs" : `moves ${moved({ what, from, to })}, and ${moved(besides)}`;
    console.log(`Case ${number}: ${name} ${effect}. ${rule === undefined ? "No rule explains it." : `The rule is ${rule}.`}`);
    console.log(`  Before, as a scenario file: ${JSON.stringify(base)}\n  After: ${JSON.stringify(changed)}`);
    if (rule === undefined) failures++;
    else explained++;
  }
}
console.log(
  `Seed ${seed}: ${comparisons} comparisons in ${numbers.length} realms. Offenders: ${failures}, besides ${explained} that a rule explains.`,
);
process.exitCode = failures > 0 ? 1 : 0;
