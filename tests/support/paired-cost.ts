// Whether a change costs its owner more than a limit, from as few paired trials as will tell.
const FIRST_BATCH = 100;
/** In standard errors. */
const CLEAR = 2.5;

/** Gives trial `number` on some dice, and plays each only once. `playerFor(dice)` plays them. */
export function remembering(playerFor) {
  const known = new Map();
  return (number, dice) => {
    if (!known.has(dice)) known.set(dice, { play: playerFor(dice), results: [] });
    const { play, results } = known.get(dice);
    while (results.length <= number) results.push(play(results.length));
    return results[number];
  };
}

/** Of the first so many trials, which each give 0 or 1. */
export function shareOf(trials, count, dice) {
  let sum = 0;
  for (let number = 0; number < count; number++) sum += trials(number, dice);
  return sum / count;
}

/** Plays both on the same dice, and only while it is in doubt on which side of the limit the cost lies. `costOf` takes the rise in the share. */
export function weigh({ before, after, costOf, limit }, dice, most) {
  const differs = (number) => Number(before(number, dice) !== after(number, dice));
  for (let count = FIRST_BATCH; ; count = Math.min(most, count + Math.max(FIRST_BATCH, count >> 2))) {
    const [from, to] = [shareOf(before, count, dice), shareOf(after, count, dice)];
    const cost = costOf(to - from);
    // One more than were seen, since a few trials may all agree by luck.
    const doubt = (CLEAR * Math.sqrt(count * shareOf(differs, count) + 1)) / count;
    if (Math.abs(cost - limit) > doubt || count >= most) return { from, to, cost, doubt };
  }
}

/** A change that is not clearly harmless is a suspect, and up to `most` fresh trials decide. */
export function offenceOf(comparison, seed, most) {
  const first = weigh(comparison, seed, most / 4);
  if (first.cost + first.doubt < comparison.limit) return undefined;
  const { from, to, cost } = weigh(comparison, `${seed} again`, most);
  return cost > comparison.limit ? { from, to, cost } : undefined;
}
