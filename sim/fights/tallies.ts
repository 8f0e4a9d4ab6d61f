// The tallying that fights, days and skirmishes share.

import { withThe } from "../names.ts";
import type { Example, Findings } from "../system.ts";
import type { Measures } from "../tally/measures.ts";
import { COUNT, type Table } from "../tally/table.ts";
import { addRow, EXAMPLE_RANKS, emptyTally, examplesOf, offerExample, type Tally, tablesOf } from "../tally/tally.ts";
import { FIGHT } from "../trial-words.ts";
import { type FightSummary, gradeIn, healthLostIn, type Metric, type Metrics, metricSpecs, type Setup } from "./metrics.ts";
import { FAILED, outcomeBar, severityOf, TYPICAL_ENDINGS } from "./outcomes.ts";
import type { fightSpecs, Spec } from "./specs.ts";

/** The kind of example that every trial keeps first. */
const WORST = 0;

/** A trial's measures, tally and tables. It turns summaries into rows of metrics. */
export class Tallies<Summary extends FightSummary, TableId extends string> {
  readonly measures: Measures;
  readonly tally: Tally;
  readonly tables: Readonly<Record<TableId, Table>>;
  private readonly row: Int32Array;
  private readonly metrics: readonly Metric<Summary>[];

  /** `exampleKinds` is how many the trial keeps besides the worst. */
  constructor(metrics: Metrics<Summary>, setup: Setup, specs: Readonly<Record<TableId, Spec>>, exampleKinds: number) {
    const breakdowns = Object.entries<Spec>(specs).map(([id, spec]) => ({ id, ...spec }));
    this.measures = { metrics: metricSpecs(metrics, setup), breakdowns, exampleKinds: 1 + exampleKinds };
    this.tally = emptyTally(this.measures);
    this.tables = tablesOf(this.measures, this.tally);
    // With every key, so that all have one shape.
    this.metrics = Object.values(metrics).map(({ label, noun, unit, value, overFights }) => ({ label, noun, unit, value, overFights }));
    this.row = new Int32Array(this.metrics.length);
  }

  /** For a trial of several fights, after each of them. */
  addFight(summary: Summary, isFirst: boolean): void {
    for (const [index, { value, overFights }] of this.metrics.entries()) {
      const before = isFirst ? 0 : this.row[index];
      this.row[index] = overFights === "sum" ? before + value(summary) : Math.max(before, value(summary));
    }
  }

  /** Adds the trial's metrics to the tally, and returns them in a row that the next trial reuses. */
  finish(summary: Summary, hadSeveralFights = false): Int32Array {
    const { metrics, row } = this;
    for (let index = 0; index < metrics.length; index++) {
      if (!hadSeveralFights || metrics[index].overFights === undefined) row[index] = metrics[index].value(summary);
    }
    addRow(this.tally, row);
    return row;
  }

  offerExample(kind: number, number: number): void {
    offerExample(this.tally, 1 + kind, number);
  }

  offerAsWorst(summary: Summary, number: number): void {
    offerExample(
      this.tally,
      WORST,
      number,
      EXAMPLE_RANKS - 1 - severityOf(summary.deaths, summary.outcome, summary.dropped, healthLostIn(summary)),
    );
  }

  /** The typical ones, then the worst, then the rest. */
  examples(tally: Tally, noun: string, typical: readonly ExampleKind[], others: readonly ExampleKind[] = []): Example[] {
    const shifted = (kinds: readonly ExampleKind[]): ExampleKind[] => kinds.map((each) => ({ ...each, kind: 1 + each.kind }));
    return examplesOf(tally, [...shifted(typical), { id: "worst", label: `The worst ${noun}`, kind: WORST }, ...shifted(others)]);
  }
}

export interface ExampleKind {
  id: string;
  label: string;
  kind: number;
}

type FightTableId = keyof ReturnType<typeof fightSpecs>;

/** For a trial of one fight: how it ends, and what each of the foes' causes did. */
export class FightTallies<Summary extends FightSummary, TableId extends string> extends Tallies<Summary, TableId | FightTableId> {
  /** Examples of each outcome in each round follow the trial's own kinds. */
  private readonly ownKinds: number;
  private readonly maxRounds: number;

  constructor(metrics: Metrics<Summary>, setup: Setup, specs: Readonly<Record<TableId | FightTableId, Spec>>, ownKinds: number) {
    const maxRounds = setup.rounds[1] - setup.rounds[0] + 1;
    super(metrics, setup, specs, ownKinds + (FAILED + 1) * maxRounds);
    this.ownKinds = ownKinds;
    this.maxRounds = maxRounds;
  }

  private endingKind(outcome: number, round: number): number {
    return this.ownKinds + outcome * this.maxRounds + round - 1;
  }

  /** `round` counts from the first that was played. */
  addEnding(summary: Summary, round: number, number: number): void {
    const { outcome, dropped, deaths } = summary;
    this.tables.outcomes.count(0, outcomeBar(outcome, dropped > 0 ? 1 : 0, deaths > 0 ? 1 : 0));
    this.tables.grades.count(0, gradeIn(summary));
    this.tables.rounds.count(outcome, round - 1);
    this.offerAsWorst(summary, number);
    this.offerExample(this.endingKind(outcome, round), number);
  }

  addCause(index: number, uses: number, damage: number, drops: number, deaths: number): void {
    const { causeUses, causeDamage, killers } = this.tables;
    causeUses.add(0, index, uses);
    causeDamage.add(0, index, damage);
    killers.add(0, index, drops);
    killers.add(1, index, deaths);
  }

  /** `foes` names each by its stat block. */
  findings(tally: Tally, ownKinds: readonly ExampleKind[], foes: readonly string[], { one, many } = FIGHT): Findings {
    const { rounds, unhurtable } = tablesOf<FightTableId>(this.measures, tally);
    const endings = this.measures.breakdowns.find(({ id }) => id === "rounds")?.series.length ?? 0;
    const typical = TYPICAL_ENDINGS.filter(({ outcome }) => outcome < endings).map(({ outcome, id, label }) => ({
      id,
      label,
      kind: this.endingKind(outcome, medianRound(rounds, outcome, this.maxRounds)),
    }));
    const helpless = (name?: string): number =>
      Math.max(...foes.map((foe, at) => ((name ?? foe) === foe ? unhurtable.read(0, at, COUNT) : 0)));
    return {
      examples: this.examples(tally, one, typical, ownKinds),
      warnings: [...new Set(foes)].flatMap((name) =>
        helpless(name) === 0 ? [] : [unhurtableWarning(name, helpless(name), tally.fights, many)],
      ),
      helpless: helpless() / tally.fights,
    };
  }
}

/** Among the fights with this outcome, from the `rounds` table. */
function medianRound(rounds: Table, outcome: number, maxRounds: number): number {
  const counts = Array.from({ length: maxRounds }, (_, at) => rounds.read(outcome, at, COUNT));
  let round = 0;
  for (let left = counts.reduce((sum, count) => sum + count) / 2; left > 0; round++) left -= counts[round];
  return Math.max(1, round);
}

function unhurtableWarning(foe: string, fights: number, of: number, many: string): string {
  const often = fights === of ? "" : ` in ${Math.max(1, Math.round((100 * fights) / of))}% of ${many}`;
  return `The party cannot hurt ${withThe(foe)} at all${often}: nothing that it carries gets through.`;
}
