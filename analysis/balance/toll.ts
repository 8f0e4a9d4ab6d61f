// What a class is worth outside fights, such as against traps, on the scale of the fights.
// The toll that it spares its party is measured in a room with no foes, where fights cost next to nothing.
// One measure of what a toll costs a party in the fight that follows then turns that into foes.
import type { Toll } from "../../sim/studies.ts";
import { ln } from "../arithmetic.ts";
import { average, derived, meanOf, minus, type Noisy, over } from "../noisy.ts";
import { matchAgainst } from "../rank/context.ts";
import { foesBeaten, type Ground } from "../rank/standards.ts";
import type { Entry, Plan } from "../rank/worth.ts";
import { trialOf } from "../study.ts";

/** For each fight that a restraint has. */
const ROOMS = 6;

async function tollOn(
  { study, context, purpose }: Ground,
  { contest, splitFights = 0 }: Plan,
  toll: Toll,
  level: number,
  party: readonly object[],
  restraint: string,
): Promise<Noisy> {
  const dice = `${purpose} toll ${level}`;
  const match = matchAgainst(context, [{ id: contest.foes(level)[0], count: 1 }], { level, party, restraint });
  const metric = trialOf(context.sample).measures.metrics.findIndex(({ id }) => id === toll.metric);
  study.expectFights(ROOMS * splitFights);
  return meanOf(await study.play(match, ROOMS * splitFights, { purpose: dice, byFold: true }), metric, dice);
}

/** By how much the logarithm of the foes beaten falls for each unit of toll, over all levels. The first entrant's party measures it. */
async function priceOf(ground: Ground, plan: Plan, toll: Toll, [first]: readonly Entry[]): Promise<Noisy> {
  const { contest, splitFights = 0 } = plan;
  const { party } = contest.entrants[0];
  const measure = async ({ level, with: fresh }: Entry["levels"][number]) => {
    ground.study.expectFights(2 * splitFights * contest.foes(level).length);
    const [hurt, paid] = await Promise.all([
      foesBeaten(ground, { level, party, restraint: toll.paidThenFight }, 2 * splitFights, fresh),
      tollOn(ground, plan, toll, level, party, toll.paid),
    ]);
    return { fall: derived(ln, over(fresh.foes, hurt.foes)), paid };
  };
  const measured = await Promise.all(first.levels.map(measure));
  const [fall, paid] = [average(measured.map((each) => each.fall)), average(measured.map((each) => each.paid))];
  return derived((lost, units) => (units > 0 ? lost / units : 0), fall, paid);
}

/** The entries, each with the share of more foes that its party beats for the toll that it spares. */
export async function withTolls(ground: Ground, plan: Plan, entries: readonly Entry[]): Promise<Entry[]> {
  const { toll, entrants } = plan.contest;
  if (toll === undefined || plan.splitFights === undefined) return [...entries];
  const paidBy = (party: readonly object[]): Promise<Noisy[]> =>
    Promise.all(plan.levels.map((level) => tollOn(ground, plan, toll, level, party, toll.room)));
  const [price, alone, ...joined] = await Promise.all([
    priceOf(ground, plan, toll, entries),
    paidBy(toll.companions),
    ...entrants.map(({ party }) => paidBy([...toll.companions, ...party.slice(-1)])),
  ]);
  return entries.map((entry, index) => ({
    ...entry,
    levels: entry.levels.map((worth, at) => ({
      ...worth,
      spares: derived((spared, each) => spared * each, minus(alone[at], joined[index][at]), price),
    })),
  }));
}
