// Which unit is worth its price, and who counters whom?

import { sum } from "simple-statistics";
import { withInputs } from "../../scenario/load.ts";
import type { Subject } from "../../scenario/subject.ts";
import { InputError } from "../../sim/errors.ts";
import type { Runner } from "../../sim/job.ts";
import { isRecord } from "../../sim/schema.ts";
import type { League } from "../../sim/studies.ts";
import type { GameSystem } from "../../sim/system.ts";
import { SYSTEMS } from "../../sim/systems.ts";
import { countText, figure } from "../figures.ts";
import { type Estimate, wilson } from "../intervals.ts";
import { positiveNumber, runOptions, type ValuesOf, wholeNumber } from "../options.ts";
import { type StudyResult, StudyRunner, tacticsNote, trialOf } from "../study.ts";
import { ENCOUNTER_KEYS, refuseSets } from "../unused.ts";

const DEFAULT_FIGHTS = 200;
const DEFAULT_BUDGET = 36;
const DEFAULT_SEASONS = 4;
const MOST_COUNT = 200;

export const LEAGUE_OPTIONS = {
  budget: positiveNumber("--budget <gb>", `for units: what each side spends (default: ${DEFAULT_BUDGET})`),
  seasons: wholeNumber("--seasons <n>", `for units: seasons of upkeep in the cost (default: ${DEFAULT_SEASONS})`),
  ...runOptions("fights for each match tried"),
};

export type LeagueOptions = ValuesOf<typeof LEAGUE_OPTIONS>;

type Entrant = League["entrants"][number] & { cost: number; count: number };

export interface LeagueRow extends Entrant {
  /** Its share of wins against every other, attacking and defending. */
  rating: Estimate;
  attacking: Estimate;
  defending: Estimate;
  against: { id: string; name: string; rating: Estimate }[];
}

export interface LeagueResult extends StudyResult<"rank-units"> {
  budget: number;
  seasons: number;
  /** The best first. */
  rows: LeagueRow[];
}

export function leagueNamed(name: string): GameSystem | undefined {
  return SYSTEMS.find(({ studies }) => studies.league?.name === name);
}

/** A budget that buys 3.4 units fields 4 of them in two fifths of its fights, and 3 in the rest. */
function roundings({ count }: Entrant): { count: number; share: number }[] {
  const fewer = Math.floor(count + 1e-9);
  const more = Math.max(0, count - fewer);
  return [
    { count: fewer, share: 1 - more },
    { count: fewer + 1, share: more },
  ];
}

/** The attacker's wins. */
async function meet(
  study: StudyRunner,
  league: League,
  win: number,
  attacker: Entrant,
  defender: Entrant,
  fights: number,
): Promise<number> {
  let [share, from, wins] = [0, 0, 0];
  for (const first of roundings(attacker)) {
    for (const second of roundings(defender)) {
      share += first.share * second.share;
      const to = Math.round(share * fights);
      if (to === from) continue;
      const scenario = league.match({ id: attacker.id, count: first.count }, { id: defender.id, count: second.count });
      wins += (await study.run(study.job({ scenario }, { purpose: `league ${attacker.id} ${defender.id}` }), from, to)).sums[win];
      from = to;
    }
  }
  return wins;
}

function entrantsOf(league: League, budget: number, seasons: number): Entrant[] {
  if (!(budget > 0 && seasons >= 0)) throw new InputError("the budget must be above 0, and the seasons 0 or more");
  return league.entrants.map((entrant) => {
    const cost = entrant.price + seasons * entrant.upkeep;
    if (cost > budget) throw new InputError(`a budget of ${budget} buys no ${entrant.name}, which cost ${cost} over ${seasons} seasons`);
    if (budget > cost * MOST_COUNT)
      throw new InputError(
        `a budget of ${budget} buys more ${entrant.name} than the limit of ${MOST_COUNT}; lower it, or count more seasons`,
      );
    return { ...entrant, cost, count: budget / cost };
  });
}

export async function rankLeague(subject: Subject, system: GameSystem, runner: Runner, options: LeagueOptions = {}): Promise<LeagueResult> {
  const { league: plan, metrics } = system.studies;
  if (plan === undefined) throw new InputError(`${system.id} has nothing to rank by its price`);
  if (subject.module !== undefined) throw new InputError(`${system.id} takes no rules module`);
  const { base, set } = subject.inputs;
  refuseSets(set, (key) => ENCOUNTER_KEYS.includes(key), "this study picks its own armies");
  const setting = base !== undefined && "data" in base && isRecord(base.data) ? base.data : {};
  const league = withInputs(
    { system: system.id, ...subject.inputs, base: { data: { system: system.id, ...plan.setting, ...setting } } },
    (_, valid) => plan.open(valid),
  );
  const { budget = DEFAULT_BUDGET, seasons = DEFAULT_SEASONS, fights = DEFAULT_FIGHTS } = options;
  const entrants = entrantsOf(league, budget, seasons);
  const study = new StudyRunner(runner, options);
  const sample = league.match({ id: entrants[0].id, count: 1 }, { id: entrants[0].id, count: 1 });
  const win = trialOf({ scenario: sample }).measures.metrics.findIndex(({ id }) => id === metrics[0]);
  const pairs = entrants.flatMap((attacker) => entrants.flatMap((defender) => (attacker === defender ? [] : [{ attacker, defender }])));
  study.expectFights(pairs.length * fights);
  const wins = await study.each(pairs, ({ attacker, defender }) => meet(study, league, win, attacker, defender, fights));
  const won = (attacker: Entrant, defender: Entrant): number =>
    wins[pairs.findIndex((pair) => pair.attacker === attacker && pair.defender === defender)];

  const rows = entrants
    .map((entrant): LeagueRow => {
      const others = entrants.filter((other) => other !== entrant);
      const [attacking, defending] = [others.map((other) => won(entrant, other)), others.map((other) => fights - won(other, entrant))];
      return {
        ...entrant,
        rating: wilson(sum(attacking) + sum(defending), 2 * fights * others.length),
        attacking: wilson(sum(attacking), fights * others.length),
        defending: wilson(sum(defending), fights * others.length),
        against: others.map(({ id, name }, index) => ({ id, name, rating: wilson(attacking[index] + defending[index], 2 * fights) })),
      };
    })
    .sort((a, b) => b.rating.value - a.rating.value);
  const [best, second, worst] = [rows[0], rows[1], rows[rows.length - 1]];
  const overlap = best.rating.low <= second.rating.high ? ` The interval of ${second.name} overlaps the first.` : "";
  return {
    ...study.head("rank-units", { system: system.id, name: "Units, for equal gold" }),
    verdict: `For equal gold, ${best.name} win most, ${figure(best.rating, "rate")} of their battles, and ${worst.name} least, ${figure(worst.rating, "rate")}.${overlap}`,
    warnings: [league.caveat],
    notes: [
      `Each side spends ${budget} GB on one kind of unit: its muster, and ${seasons} seasons of upkeep. Each pair fought ${countText(fights)} battles each way. A defender wins whatever the attacker does not.`,
      tacticsNote(sample),
    ],
    measures: [],
    budget,
    seasons,
    rows,
  };
}
