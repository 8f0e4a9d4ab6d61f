// npm run battle-sense -- --seed WORD --cases 100: no advantage may hurt its owner in a Birthright battle, and no order of a list matter.
import { register } from "node:module";
import { parseArgs } from "node:util";

register("../support/typescript-hooks.mjs", import.meta.url);
const { caseOf, offendersIn } = await import("../support/battle-sense.ts");

const { seed, cases, from } = parseArgs({
  options: {
    seed: { type: "string", default: "havenlab" },
    cases: { type: "string", default: "100" },
    from: { type: "string", default: "0" },
  },
}).values;
if (!/^[1-9]\d*$/.test(cases) || !/^\d+$/.test(from)) {
  console.error("--cases takes a whole number from 1, and --from one from 0");
  process.exit(2);
}

const percent = (share) => `${(100 * share).toFixed(1)}%`;
let [compared, offences] = [0, 0];
for (let number = Number(from); number < Number(from) + Number(cases); number++) {
  const battle = caseOf(seed, number);
  compared += battle.changes.length;
  for (const { name, side, base, changed, from: before, to: after } of offendersIn(battle, seed)) {
    offences++;
    console.log(`With ${name}${side ? ` for the ${side}` : ""}, the attacker's wins go from ${percent(before)} to ${percent(after)}.`);
    console.log(`  Again:  npm run battle-sense -- --seed ${JSON.stringify(seed)} --from ${number} --cases 1`);
    console.log(`  Before: ${JSON.stringify(base)}\n  After:  ${JSON.stringify(changed)}`);
  }
}
console.log(`Seed ${seed}: ${offences} of ${compared} comparisons in ${cases} battles went the wrong way.`);
process.exitCode = offences > 0 ? 1 : 0;
