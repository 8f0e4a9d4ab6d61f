// Plays fights, and tallies what each one came to.
import type { DiceBag } from "../dice/dice.ts";
import type { Example, Trial } from "../system.ts";
import type { Measures } from "../tally/measures.ts";
import { COUNT, Table } from "../tally/table.ts";
import { addRow, EXAMPLE_RANKS, emptyTally, exampleOf, offerExample, type Tally } from "../tally/tally.ts";
import { DEAD, STANDING } from "./combat/combatant.ts";
import { Fight } from "./combat/fight.ts";
import { DRAW, LOSS, playFight, WIN } from "./combat/round.ts";
import { type BreakdownId, breakdownSpecs, causeLabel, stepsTallied } from "./measures/breakdowns.ts";
import { partyCanHurt } from "./measures/can-hurt.ts";
import { Curves } from "./measures/curves.ts";
import { gradeOf, METRIC, METRIC_IDS, metricSpecs, shareOf, XP_BY_GRADE } from "./measures/metrics.ts";
import type { HavenshieldScenario } from "./scenario.ts";

const WORST = 0;
const TYPICAL = [
  { outcome: WIN, id: "typical-win", label: "A typical win" },
  { outcome: LOSS, id: "typical-loss", label: "A typical loss" },
  { outcome: DRAW, id: "draw", label: "A draw" },
];

class HavenshieldTrial implements Trial {
  readonly measures: Measures;
  readonly tally: Tally;
  private readonly fight: Fight;
  private readonly tables: Readonly<Record<BreakdownId, Table>>;
  private readonly curves: Curves;
  private readonly row = new Int32Array(METRIC_IDS.length);

  constructor(scenario: HavenshieldScenario, bag: DiceBag) {
    const fight = new Fight(scenario, bag);
    this.fight = fight;
    this.measures = {
      metrics: metricSpecs(fight.muster.characters.length, fight.rules.maxRounds),
      breakdowns: breakdownSpecs(fight),
      exampleKinds: this.endingKind(DRAW, fight.rules.maxRounds) + 1,
    };
    this.tally = emptyTally(this.measures);
    this.tables = this.tablesOf(this.tally);
    this.curves = new Curves(fight, this.tables);
  }

  private tablesOf(tally: Tally): Record<BreakdownId, Table> {
    return Object.fromEntries(this.measures.breakdowns.map((spec, index) => [spec.id, new Table(spec, tally.tables[index])])) as Record<
      BreakdownId,
      Table
    >;
  }

  /** The kinds of example are the worst fight, one for each cause, and one for each outcome in each round. */
  private endingKind(outcome: number, round: number): number {
    return this.fight.compiler.causes.length + outcome * this.fight.rules.maxRounds + round;
  }

  play(number: number): Int32Array {
    const { fight, row, tables, curves, tally } = this;
    const outcome = playFight(fight, number, curves);
    curves.fightEnded(fight);
    row[METRIC.win] = outcome === WIN ? 1 : 0;
    row[METRIC.loss] = outcome === LOSS ? 1 : 0;
    row[METRIC.draw] = outcome === DRAW ? 1 : 0;
    row[METRIC.rounds] = fight.round;
    row[METRIC.escalation] = fight.highestEscalation;
    row[METRIC.healthLost] = shareOf(Math.max(0, curves.partyStartHealth - curves.partyHealth), curves.partyMaxHealth);
    const dropped = this.tallyCharacters();
    const grade = gradeOf(
      outcome === LOSS,
      outcome === WIN,
      dropped,
      fight.muster.characters.length,
      fight.partyLedger.taken,
      curves.partyMaxHealth,
    );
    row[METRIC.xp] = XP_BY_GRADE[grade];

    tables.outcomes.count(0, outcome === WIN ? row[METRIC.anyDown] + row[METRIC.anyDeath] : outcome === DRAW ? 3 : 4);
    tables.grades.count(0, grade);
    tables.rounds.count(outcome, fight.round - 1);
    tables.escalation.count(0, Math.min(fight.highestEscalation, stepsTallied(fight) - 1));
    this.tallyFoes(outcome);
    this.tallyCauses(number);

    // The worst fight has the most deaths; then it is a loss, then has the most drops, then the most health lost.
    const severity = ((row[METRIC.deaths] * 2 + row[METRIC.loss]) * 256 + dropped) * 128 + (row[METRIC.healthLost] >> 7);
    offerExample(tally, WORST, number, EXAMPLE_RANKS - 1 - severity);
    offerExample(tally, this.endingKind(outcome, fight.round), number);
    addRow(tally, row);
    return row;
  }

  /** Returns how many dropped. */
  private tallyCharacters(): number {
    const { row, tables } = this;
    const { characters } = this.fight.muster;
    let dropped = 0;
    let deaths = 0;
    let harms = 0;
    for (let index = 0; index < characters.length; index++) {
      const { hero, state, felledBy } = characters[index];
      if (hero === null) continue;
      if (hero.dropped) {
        dropped++;
        tables.characters.count(0, index);
      }
      if (state === DEAD) {
        deaths++;
        if (felledBy !== null) felledBy.deaths++;
        tables.characters.count(1, index);
      }
      if (hero.harms !== 0) tables.characters.count(2, index);
      harms |= hero.harms;
    }
    for (let harm = 0; harms >> harm !== 0; harm++) if ((harms >> harm) & 1) tables.lastingHarm.count(0, harm);
    row[METRIC.anyDown] = dropped > 0 ? 1 : 0;
    row[METRIC.anyDeath] = deaths > 0 ? 1 : 0;
    row[METRIC.lastingHarm] = harms === 0 ? 0 : 1;
    row[METRIC.deaths] = deaths;
    return dropped;
  }

  private tallyFoes(outcome: number): void {
    const { fight, tables } = this;
    const { foes } = fight.muster;
    for (let index = 0; index < foes.length; index++) {
      const foe = foes[index];
      if (foe.state === DEAD) tables.roundsToKill.count(index, foe.fellInRound - 1);
      else if (outcome !== WIN && foe.state === STANDING && foe.health >= foe.startHealth && !partyCanHurt(fight, foe))
        tables.unhurtable.count(0, index);
    }
  }

  private tallyCauses(number: number): void {
    const { row, tables } = this;
    const { causes } = this.fight.compiler;
    for (let index = 0; index < causes.length; index++) {
      const cause = causes[index];
      if (cause.fired + cause.damage + cause.drops + cause.deaths === 0) continue;
      tables.causeFired.count(0, index);
      tables.causeUses.add(0, index, cause.fired);
      tables.causeDamage.add(0, index, cause.damage);
      tables.killers.add(0, index, cause.drops);
      tables.killers.add(1, index, cause.deaths);
      tables.whenFired.attempt(0, index, row[METRIC.win]);
      tables.whenFired.attempt(1, index, row[METRIC.anyDeath]);
      offerExample(this.tally, 1 + index, number);
      cause.fired = cause.damage = cause.drops = cause.deaths = 0;
    }
  }

  findings(tally: Tally): { examples: Example[]; warnings: string[] } {
    const { rounds, unhurtable } = this.tablesOf(tally);
    const kinds = [
      ...TYPICAL.map(({ outcome, id, label }) => ({ id, label, kind: this.endingKind(outcome, this.medianRound(rounds, outcome)) })),
      { id: "worst", label: "The worst fight", kind: WORST },
      ...this.fight.compiler.causes.flatMap((cause, index) =>
        cause.ability === null ? [] : [{ id: `ability:${cause.ability}`, label: causeLabel(cause), kind: 1 + index }],
      ),
    ];
    const examples = kinds.flatMap(({ id, label, kind }) => {
      const fight = exampleOf(tally, kind);
      return fight === undefined ? [] : [{ id, label, fight }];
    });
    const warnings = this.fight.muster.creatures.slice(-this.fight.muster.foes.length).flatMap(({ kind }, index, foes) => {
      const fights = Math.max(...foes.map((other, at) => (other.kind === kind ? unhurtable.read(0, at, COUNT) : 0)));
      const often = fights === tally.fights ? "" : ` in ${Math.max(1, Math.round((100 * fights) / tally.fights))}% of fights`;
      return fights === 0 || foes.findIndex((other) => other.kind === kind) < index
        ? []
        : [`The party cannot hurt the ${kind.block?.name} at all${often}: nothing that it carries gets through.`];
    });
    return { examples, warnings: [...new Set(warnings)] };
  }

  /** Among the fights with this outcome. */
  private medianRound(rounds: Table, outcome: number): number {
    const counts = Array.from({ length: this.fight.rules.maxRounds }, (_, at) => rounds.read(outcome, at, COUNT));
    let round = 0;
    for (let left = counts.reduce((sum, count) => sum + count) / 2; left > 0; round++) left -= counts[round];
    return Math.max(1, round);
  }
}

export function prepare(scenario: HavenshieldScenario, bag: DiceBag): Trial {
  return new HavenshieldTrial(scenario, bag);
}
