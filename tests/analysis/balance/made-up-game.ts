// A runner that plays no fights. Each is a draw from a logistic curve whose crossing is known, so the truth is arithmetic.
import { FOLDS, foldIndex } from "../../../sim/tally/pairing.ts";

const METRICS = 20;
const SLOPE = 4;
/** What the companions beat by themselves, 7 times in 10. */
const ALONE = 5;

/** The share of more foes that each adds under the book, and for each point of `damageBonus`. */
export const WORTH = { warrior: 0.5, rogue: 0.25, mage: 0.5 };
export const PER_POINT = 0.05;

function uniform(words) {
  let hash = 0x9e3779b9;
  for (const word of words) {
    hash = Math.imul(hash ^ word, 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35);
    hash ^= hash >>> 16;
  }
  return (hash >>> 0) / 2 ** 32;
}

/** `escalation.partySteps` multiplies everyone's strength, and `healthSurge.bonus` the companions' with it, by 10% a point. */
function beatenBy({ party, overrides = {}, start }) {
  const joined = party[3];
  const calling = joined?.class ?? "warrior";
  const whole = (WORTH[calling] ?? 0.1) + PER_POINT * (overrides.classes?.[calling]?.damageBonus ?? 0);
  // Standing by, anyone adds 10%. Without support, a Mage adds no more than that.
  const adds = joined === undefined ? 0 : start !== undefined || (joined.priorities && calling === "mage") ? 0.1 : whole;
  return ALONE * (1 + adds) * (overrides.escalation?.partySteps ?? 1) * (1 + 0.1 * (overrides.healthSurge?.bonus ?? 0));
}

export const madeUpGame = {
  async run({ scenario, key }, from, to, { onFights } = {}) {
    const odds = (7 / 3) * (beatenBy(scenario) / (scenario.foes[0]?.count ?? 1)) ** SLOPE;
    const [sums, folds] = [new Float64Array(METRICS), new Float64Array(foldIndex(1, 0, 0, METRICS))];
    for (let fight = from; fight < to; fight++) {
      const win = Number(uniform([...key, fight]) < odds / (1 + odds));
      const at = foldIndex(0, fight % FOLDS, 0, METRICS);
      sums[0] += win;
      folds[at] += win;
      folds[at + 1] += win;
    }
    onFights?.(to - from);
    const pairing = { folds, squaredGaps: new Float64Array(), variants: [] };
    return { fights: to - from, sums, squares: sums.slice(), tables: [], examples: new Float64Array(), pairing };
  },
};
