// Plays runs of seasons, and tallies what each came to.

import type { DiceBag } from "../../dice/dice.ts";
import type { Findings, Trial } from "../../system.ts";
import type { Measures } from "../../tally/measures.ts";
import { COUNT, type Table } from "../../tally/table.ts";
import { addRow, EXAMPLE_RANKS, emptyTally, examplesOf, offerExample, type Tally, tablesOf } from "../../tally/tally.ts";
import { GOLD_PARTS, measuresOf, refuseModule } from "../common.ts";
import { rehearsedPlansOf } from "./council.ts";
import { type BreakdownId, METRIC, METRICS, provinceSpecsFor, specsFor } from "./measures.ts";
import { prioritiesOf } from "./policies.ts";
import { type Realm, type Regent, realmsOf } from "./realm.ts";
import { domainPower } from "./revenue.ts";
import type { DomainScenario } from "./scenario.ts";
import { playSeason } from "./season.ts";
import type { RegentPlan } from "./setting.ts";
import { GB } from "./tables.ts";
import { worthOf } from "./worth.ts";

const EXAMPLES = [
  { id: "first", label: "The first run" },
  { id: "worst", label: "The poorest ending" },
  { id: "insolvency", label: "A run with insolvency" },
  { id: "rebellion", label: "A run with a rebellion" },
  { id: "conquest", label: "A run with a conquest" },
].map((example, kind) => ({ ...example, kind }));

function tenths(gold: number): number {
  return Math.round((gold * GOLD_PARTS) / GB);
}

function treasuryOf({ gold, debt }: Regent): number {
  return gold - debt;
}

/** What the first regent has, without the upkeep that the loss of its units and castles has spared it. */
function standingOf(realm: Realm): number {
  return worthOf(realm, realm.regents[0]) - realm.regents[0].spared;
}

class DomainTrial implements Trial {
  readonly measures: Measures;
  readonly tally: Tally;
  private readonly scenario: DomainScenario;
  private readonly begin: ReturnType<typeof realmsOf>;
  private readonly tables: Readonly<Record<BreakdownId, Table> & Partial<Record<"taken" | "occupied", Table>>>;
  private readonly row = new Int32Array(Object.keys(METRICS).length);
  private readonly idleWorth: number[] = [];

  constructor(scenario: DomainScenario, bag: DiceBag) {
    this.scenario = scenario;
    this.begin = realmsOf(scenario, bag);
    this.measures = measuresOf(METRICS, { ...specsFor(scenario), ...provinceSpecsFor(scenario) }, EXAMPLES.length);
    this.tally = emptyTally(this.measures);
    this.tables = tablesOf(this.measures, this.tally);
  }

  /** `after` sees the start, and the end of each season. */
  private run(number: number, plans: readonly RegentPlan[], after: (realm: Realm) => void): Realm {
    const realm = this.begin(number, plans);
    after(realm);
    while (realm.season < this.scenario.seasons) {
      playSeason(realm);
      after(realm);
    }
    return realm;
  }

  private tallySeason(realm: Realm): void {
    const { tables } = this;
    for (const [index, regent] of realm.regents.entries()) {
      const power = domainPower(realm, regent);
      tables.treasuries.add(index, realm.season, tenths(treasuryOf(regent)));
      tables.regencies.add(index, realm.season, regent.regency);
      tables.powers.add(index, realm.season, power);
      if (index > 0) continue;
      tables.treasury.bin(realm.season, Math.round(treasuryOf(regent) / GB));
      tables.regency.bin(realm.season, regent.regency);
      tables.power.bin(realm.season, power);
      this.row[METRIC.power] = power;
    }
  }

  private tallyProvinces({ provinces, scenario }: Realm): void {
    for (const { spec, ruler, wasOccupied } of provinces) {
      if (ruler?.name !== spec.ruler) this.tables.taken?.count(0, scenario.provinces.indexOf(spec));
      if (wasOccupied) this.tables.occupied?.count(0, scenario.provinces.indexOf(spec));
    }
  }

  play(number: number): Int32Array {
    const { row, tables, tally, idleWorth } = this;
    // Not before the first run, since many a trial is made only for its measures.
    const plans = rehearsedPlansOf(this.scenario);
    // The same run with the first regent idle, unless that regent is idle anyway.
    const idlePlans = plans[0].priorities.length === 0 ? null : plans.with(0, { ...plans[0], priorities: [] });
    if (idlePlans !== null) this.run(number, idlePlans, (realm) => idleWorth.splice(realm.season, 1, standingOf(realm)));
    let [gain, lastBehind] = [0, 0];
    const ending = this.run(number, plans, (realm) => {
      this.tallySeason(realm);
      gain = idlePlans === null ? 0 : standingOf(realm) - idleWorth[realm.season];
      if (gain < 0) lastBehind = realm.season;
      tables.gain.add(0, realm.season, tenths(gain));
    });
    const { regents } = ending;
    const [first] = regents;
    this.tallyProvinces(ending);
    row[METRIC.treasury] = tenths(treasuryOf(first));
    row[METRIC.worth] = tenths(worthOf(ending, first));
    row[METRIC.regency] = first.regency;
    row[METRIC.bloodline] = first.bloodline;
    row[METRIC.income] = tenths(first.income);
    row[METRIC.gain] = tenths(gain);
    row[METRIC.repaid] = Number(gain > 0);
    row[METRIC.insolvency] = Number(first.insolvent);
    row[METRIC.rebellion] = Number(first.rebelled);
    row[METRIC.conquest] = Number(first.conquered);
    row[METRIC.loss] = Number(first.deposed);
    row[METRIC.occupation] = Number(first.invaded);
    if (gain > 0) tables.payback.count(0, lastBehind + 1);
    for (const [index, { insolvent, rebelled, invaded }] of regents.entries())
      for (const [series, happened] of [insolvent, rebelled, invaded].entries()) if (happened) tables.risks.count(series, index);
    for (const [series, counts] of [first.tried, first.succeeded].entries())
      for (const [action, count] of counts.entries()) tables.actions.add(series, action, count);
    const ranks = [
      0,
      Math.max(0, Math.min(EXAMPLE_RANKS - 1, row[METRIC.treasury] + EXAMPLE_RANKS / 2)),
      ...[first.insolvent, first.rebelled, first.conquered].map((happened) => (happened ? 0 : -1)),
    ];
    for (const [kind, rank] of ranks.entries()) if (rank >= 0) offerExample(tally, kind, number, rank);
    addRow(tally, row);
    return row;
  }

  findings(tally: Tally): Findings {
    const { payback } = tablesOf<BreakdownId>(this.measures, tally);
    let [season, repaid] = [0, 0];
    while (season < this.scenario.seasons && 2 * repaid < tally.fights) repaid += payback.read(0, ++season, COUNT);
    const remark =
      2 * repaid >= tally.fights
        ? `In half of the runs, its actions have repaid their cost by season ${season}.`
        : "In most runs, its actions have not repaid their cost by the end.";
    return {
      examples: examplesOf(tally, EXAMPLES),
      warnings: [],
      ...(prioritiesOf(this.scenario.regents[0]).length === 0 ? {} : { remark }),
    };
  }
}

export function prepare(scenario: DomainScenario, bag: DiceBag, module?: object): Trial {
  refuseModule(scenario.system, module);
  return new DomainTrial(scenario, bag);
}
