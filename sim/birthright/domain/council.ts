// A regent's estimates are rough. So before the first run each one at war plays it out under other tempers, on dice that no seed
// changes, and takes one that clearly leaves it more provinces.
import { mean, sampleVariance } from "simple-statistics";
import { SeededBag } from "../../dice/dice.ts";
import { type Realm, realmsOf } from "./realm.ts";
import type { DomainScenario } from "./scenario.ts";
import { playToTheEnd } from "./season.ts";
import { byText, plansOf, type RegentPlan } from "./setting.ts";
import { commanderOf } from "./skills.ts";
import type { Temper } from "./temper.ts";
import { EVEN, SLIM, SURE } from "./war/odds.ts";
import { remembered } from "./war/staging.ts";

const KEY = [5, 6, 7, 8] as const;
/** The runs played by each look. A temper is dropped once it is clearly no better. */
const LOOKS = [32, 96, 288, 576];
/** In provinces a run: a gain that is not worth a change. */
const SLIGHT = 0.03;
/** In standard errors. */
const CLEAR = 2;
/** Regents times seasons. A larger realm would take minutes to rehearse, and keeps the usual tempers. */
const LARGEST_REHEARSED = 150;

type Change = Partial<Temper>;
type Plans = readonly RegentPlan[];

const FORLORN = 0.01;
const IN_DEFENCE: Change[] = [{ fightsAt: FORLORN }, { fightsAt: SLIM }, { fightsAt: EVEN }, { leastToFight: EVEN }];
const AT_WALLS: Change[] = [{ trustsWalls: false }, { keepsGarrisonIn: true }];
const OF_GROUND: Change[] = [{ laysCard: true }, { laysCard: false }];
const IN_ATTACK: Change[] = [{ leastToMarch: 0.7 }, { leastToMarch: SURE }, { waits: false }];

function makesWar({ priorities }: RegentPlan): boolean {
  return priorities.some((order) => order.do === "war");
}

class Council {
  private readonly begin: ReturnType<typeof realmsOf>;
  private readonly endings = new Map<Plans, Realm[]>();

  constructor(private readonly scenario: DomainScenario) {
    this.begin = realmsOf(scenario, new SeededBag(KEY));
  }

  /** `known` gives a run's ending where it need not be played. */
  private played(plans: Plans, runs: number, known?: (run: number) => Realm | undefined): Realm[] {
    const endings = this.endings.get(plans) ?? [];
    this.endings.set(plans, endings);
    for (let run = endings.length; run < runs; run++) endings.push(known?.(run) ?? playToTheEnd(this.begin(run, plans)));
    return endings.slice(0, runs);
  }

  /** The plans with the best of these changes to one regent's temper, if any is clearly better than none. */
  private improved(plans: Plans, place: number, changes: readonly Change[]): Plans {
    const own = plans[place];
    const provincesIn = (realm: Realm): number => realm.provincesOf(realm.regents[place]).length;
    let options = changes.map((change) => plans.with(place, { ...own, temper: { ...own.temper, ...change } }));
    for (const runs of LOOKS) {
      if (options.length === 0) break;
      const before = this.played(plans, runs);
      const unchanged = (run: number): Realm | undefined => (before[run].regents[place].facedWar ? undefined : before[run]);
      const leads = options.map((option) => {
        const gains = this.played(option, runs, unchanged).map((realm, run) => provincesIn(realm) - provincesIn(before[run]));
        return { option, gain: mean(gains), doubt: CLEAR * Math.sqrt(sampleVariance(gains) / runs) };
      });
      leads.sort((a, b) => b.gain - a.gain);
      const [best] = leads;
      const left = leads.filter(({ gain, doubt }) => gain + doubt > Math.max(SLIGHT, best.gain - best.doubt));
      const isLast = runs === LOOKS.at(-1);
      const isClear = best.gain > Math.max(SLIGHT, (isLast ? 0.4 : 1.5) * best.doubt);
      if (isClear && (isLast || left.every(({ gain }) => gain === best.gain))) return best.option;
      options = left.map(({ option }) => option);
    }
    return plans;
  }

  /** For a regent who loses provinces as things stand, or to whom an invader's defeat might open the invader's land. */
  defending(plans: Plans, place: number): Plans {
    const { name } = plans[place].spec;
    const lost = this.played(plans, LOOKS[0]).flatMap(({ provinces }) =>
      provinces.filter(({ spec, ruler, wasOccupied }) => spec.ruler === name && ruler?.name !== name && wasOccupied),
    );
    const mayStrikeBack = makesWar(plans[place]) && plans.filter(makesWar).length > 1;
    if (lost.length === 0 && !mayStrikeBack) return plans;
    const grounded = lost.some(({ land }) => land.card !== undefined) ? this.improved(plans, place, OF_GROUND) : plans;
    const hasWalls = this.scenario.provinces.some(({ ruler, castle = 0 }) => ruler === name && castle > 0);
    return this.improved(this.commanding(grounded, place), place, hasWalls ? [...IN_DEFENCE, ...AT_WALLS] : IN_DEFENCE);
  }

  attacking(plans: Plans, place: number): Plans {
    const wars = plans[place].priorities.filter((order) => order.do === "war");
    const commanded = wars.length > 0 ? this.commanding(plans, place) : plans;
    return wars.some((order) => order.with === undefined) ? this.improved(commanded, place, IN_ATTACK) : commanded;
  }

  private commanding(plans: Plans, place: number): Plans {
    return commanderOf(plans[place].spec).strategy === undefined ? plans : this.improved(plans, place, [{ movesFirst: true }]);
  }
}

/** Defenders choose first, and again if an invader has changed its mind since. */
function rehearse(scenario: DomainScenario): Plans {
  const usual = plansOf(scenario);
  if (!usual.some(makesWar) || usual.length * scenario.seasons > LARGEST_REHEARSED) return usual;
  const council = new Council(scenario);
  const places = [...usual.keys()].sort((a, b) => byText(usual[a].spec.name, usual[b].spec.name));
  const defended = (start: Plans): Plans => places.reduce((plans, place) => council.defending(plans, place), start);
  const first = defended(usual);
  const second = places.reduce((plans, place) => council.attacking(plans, place), first);
  return second === first ? first : defended(second);
}

export function rehearsedPlansOf(scenario: DomainScenario): Plans {
  return remembered({ scenario }, "plans", () => rehearse(scenario));
}
