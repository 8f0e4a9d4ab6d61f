// Plays skirmishes, and tallies what each came to.
import type { DiceBag } from "../../dice/dice.ts";
import { RoundCurves } from "../../fights/curves.ts";
import { DRAW, ESCAPE, gradeOf, LOSS, outcomeBar, severityOf, TYPICAL_ENDINGS, WIN } from "../../fights/outcomes.ts";
import { medianRound, unhurtableWarning } from "../../fights/specs.ts";
import type { Findings, Trial } from "../../system.ts";
import type { Measures } from "../../tally/measures.ts";
import { COUNT, type Table } from "../../tally/table.ts";
import { addRow, EXAMPLE_RANKS, emptyTally, examplesOf, offerExample, type Tally, tablesOf } from "../../tally/tally.ts";
import { refuseModule } from "../common.ts";
import { AWAY, type Combatant, DEAD, STANDING } from "./combat/combatant.ts";
import { Fight } from "./combat/fight.ts";
import { affects } from "./combat/powers.ts";
import { type BreakdownId, METRIC, METRIC_IDS, measuresOf } from "./measures.ts";
import { playFight, type Watcher } from "./round.ts";
import type { SkirmishScenario } from "./scenario.ts";
import { canHurt } from "./tactics/targeting.ts";

/** The kinds of example: these two, one for each cause, and one for each outcome in each round. */
const WORST = 0;
const CONVERSION = 1;
const FIRST_CAUSE = 2;

class SkirmishTrial implements Trial, Watcher {
  readonly measures: Measures;
  readonly tally: Tally;
  private readonly fight: Fight;
  private readonly tables: Readonly<Record<BreakdownId, Table>>;
  private readonly curves: RoundCurves;
  private readonly row = new Int32Array(METRIC_IDS.length);
  /** The place of the foes' first among the causes. */
  private readonly foeCauses: number;

  constructor(scenario: SkirmishScenario, bag: DiceBag) {
    this.fight = new Fight(scenario, bag);
    this.foeCauses = this.fight.causes.findIndex(({ ofParty }) => !ofParty);
    this.measures = measuresOf(this.fight, this.endingKind(ESCAPE + 1, 1));
    this.tally = emptyTally(this.measures);
    this.tables = tablesOf(this.measures, this.tally);
    this.curves = new RoundCurves(this.fight.party.members, this.fight.foes.members, this.tables);
  }

  private endingKind(outcome: number, round: number): number {
    return FIRST_CAUSE + this.fight.causes.length + outcome * this.fight.rules.maxRounds + round - 1;
  }

  began(): void {
    this.curves.begin();
  }

  roundEnded(): void {
    const { round, foes, party } = this.fight;
    this.curves.endRound(round, foes.taken, party.taken);
  }

  ended(): void {
    const { fight, row, tables } = this;
    const { members } = fight.foes;
    this.curves.end(fight.round);
    row[METRIC.damageTaken] = fight.party.taken;
    for (let index = 0; index < members.length; index++) {
      const foe = members[index];
      if (foe.state !== STANDING && foe.state !== AWAY) tables.roundsToKill.count(index, Math.max(0, foe.fellInRound - 1));
      else if (foe.health >= foe.maxHealth && this.isProof(foe)) tables.unhurtable.count(0, index);
    }
  }

  private isProof(foe: Combatant): boolean {
    return this.fight.party.members.every((who) => {
      const { melee, ranged, actions } = who.kind;
      const weapons = ranged === null ? melee : [...melee, ranged];
      const hurts = weapons.some((weapon) => canHurt(this.fight, who, foe, weapon, weapon.multiplier));
      return !hurts && !(who.side.tactics.powers && actions.some((power) => affects(power, foe)));
    });
  }

  play(number: number): Int32Array {
    const { fight, row, tables, tally, curves } = this;
    row.fill(0);
    const outcome = playFight(fight, number, this);
    row[METRIC.win] = Number(outcome === WIN);
    row[METRIC.loss] = Number(outcome === LOSS);
    row[METRIC.draw] = Number(outcome === DRAW);
    row[METRIC.escape] = Number(outcome === ESCAPE);
    row[METRIC.rounds] = fight.round;
    row[METRIC.healthLost] = curves.healthLost;
    const dropped = this.tallyParty();
    this.tallyCauses(number);
    tables.outcomes.count(0, outcomeBar(outcome, row[METRIC.anyDown], row[METRIC.anyDeath]));
    tables.grades.count(0, gradeOf(outcome, dropped, fight.party.members.length, row[METRIC.damageTaken], curves.partyMaxHealth));
    tables.rounds.count(outcome, fight.round - 1);
    offerExample(tally, WORST, number, EXAMPLE_RANKS - 1 - severityOf(row[METRIC.deaths], outcome, dropped, row[METRIC.healthLost]));
    offerExample(tally, this.endingKind(outcome, fight.round), number);
    if (row[METRIC.converted] > 0) offerExample(tally, CONVERSION, number);
    addRow(tally, row);
    return row;
  }

  /** Returns how many dropped. The invulnerable do not stay dead, and the dead keep nothing that they absorbed. */
  private tallyParty(): number {
    const { row, tables } = this;
    const { members } = this.fight.party;
    let dropped = 0;
    for (let index = 0; index < members.length; index++) {
      const who = members[index];
      if (who.dropped) {
        dropped++;
        tables.characters.count(0, index);
      }
      if (who.state === DEAD && who.returnsIn === 0) {
        row[METRIC.deaths]++;
        tables.characters.count(1, index);
        if (who.felledBy !== null) who.felledBy.deaths++;
        continue;
      }
      if (who.regency > 0) tables.regency.add(0, index, who.regency);
      if (who.converted) tables.bloodlines.count(0, index);
      if (who.blooded) tables.bloodlines.count(1, index);
      row[METRIC.regency] += who.regency;
      row[METRIC.converted] |= Number(who.converted);
      row[METRIC.blooded] |= Number(who.blooded);
    }
    row[METRIC.anyDown] = Number(dropped > 0);
    row[METRIC.anyDeath] = Number(row[METRIC.deaths] > 0);
    return dropped;
  }

  private tallyCauses(number: number): void {
    const { fight, tables } = this;
    for (let at = 0; at < fight.usedCount; at++) {
      const { index, uses, damage, drops, deaths } = fight.used[at];
      const ofFoes = index - this.foeCauses;
      if (fight.causes[index].name !== undefined) offerExample(this.tally, FIRST_CAUSE + index, number);
      if (ofFoes >= 0) {
        tables.causeUses.add(0, ofFoes, uses);
        tables.causeDamage.add(0, ofFoes, damage);
        tables.killers.add(0, ofFoes, drops);
        tables.killers.add(1, ofFoes, deaths);
      } else if (fight.causes[index].name !== undefined) tables.powerUses.add(0, index, uses);
    }
  }

  findings(tally: Tally): Findings {
    const { causes, foes, rules } = this.fight;
    const { rounds, unhurtable } = tablesOf<BreakdownId>(this.measures, tally);
    const kinds = [
      ...TYPICAL_ENDINGS.map(({ outcome, id, label }) => ({
        id,
        label,
        kind: this.endingKind(outcome, medianRound(rounds, outcome, rules.maxRounds)),
      })),
      { id: "worst", label: "The worst fight", kind: WORST },
      { id: "conversion", label: "A derivation changes", kind: CONVERSION },
      ...causes.map(({ label, name }, index) => ({ id: `ability:${name}`, label, kind: FIRST_CAUSE + index })),
    ];
    const helpless = foes.members.map((_, index) => unhurtable.read(0, index, COUNT));
    const worst = helpless.indexOf(Math.max(...helpless));
    return {
      examples: examplesOf(tally, kinds),
      warnings: helpless[worst] === 0 ? [] : [unhurtableWarning(foes.members[worst].kind.block.name, helpless[worst], tally.fights)],
      helpless: helpless[worst] / tally.fights,
    };
  }
}

export function prepare(scenario: SkirmishScenario, bag: DiceBag, module?: object): Trial {
  refuseModule(scenario.system, module);
  return new SkirmishTrial(scenario, bag);
}
