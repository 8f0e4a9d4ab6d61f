import { expect, test } from "vitest";
import { runCompare } from "../../analysis/compare/compare.ts";
import { solveExactly } from "../../analysis/exact.ts";
import { changed, covers, referenceCase, runner, subject } from "../support/study.ts";

// `npm run coverage-of-intervals` does this at full size.
test("over 300 seeds, the intervals of a win rate and of a paired difference cover the exact answers about 95% of the time", async () => {
  const base = subject(referenceCase("duel-plain"));
  const variant = changed(base, "foes.0.health=33");
  const [before, after] = [base, variant.subject].map(({ loaded }) => solveExactly(loaded).metrics.win.value);
  const covered = [0, 0];
  for (let seed = 0; seed < 300; seed++) {
    const result = await runCompare(base, [variant], runner, { fights: 500, seed });
    covered[0] += Number(covers(result.base.metrics.win, before));
    covered[1] += Number(covers(result.differences[0].metrics.win, after - before));
  }
  // Three standard errors of 3.8 about 285.
  for (const count of covered) expect(Math.abs(count - 285)).toBeLessThanOrEqual(11);
});
