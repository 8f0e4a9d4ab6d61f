// Plays fights, and tallies what each one came to.

import { healthOf, isInCurves, maxHealthOf } from "../../fights/curves.ts";
import { WIN } from "../../fights/outcomes.ts";
import { tallyContribution } from "../../fights/specs.ts";
import { FightTallies } from "../../fights/tallies.ts";
import type { Findings, Trial } from "../../system.ts";
import type { Measures } from "../../tally/measures.ts";
import type { Tally } from "../../tally/tally.ts";
import { FIRST_POWER } from "../encounter/abilities.ts";
import { playFight, type RoundWatcher } from "../rules/round.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { partyCanHurt } from "../tactics/can-hurt.ts";
import { AWAITED, DEAD, REMOVED, STANDING } from "../terms/statuses.ts";
import { alliesOf, type BreakdownId, breakdownsOf, causeLabel, stepsTallied } from "./breakdowns.ts";
import { Curves } from "./curves.ts";
import { metricsFor, type Summary, setupOf } from "./metrics.ts";
import { rulingsTouched, tallyRulings } from "./rulings-touched.ts";
import { summarise, summaryFor, tallyAlly, tallyCharacters } from "./summary.ts";

export class FightTrial implements Trial, RoundWatcher {
  readonly measures: Measures;
  readonly tally: Tally;
  private readonly fight: Fight;
  private readonly summary: Summary;
  /** Its own kinds of example are one for each cause, by its index. */
  private readonly tallies: FightTallies<Summary, BreakdownId>;
  private readonly metricsOnly: boolean;
  private readonly curves: Curves;
  private readonly allies: readonly Combatant[];
  private talliesCurves = false;

  constructor(fight: Fight, metricsOnly: boolean) {
    this.fight = fight;
    this.summary = summaryFor(fight);
    this.tallies = new FightTallies(
      metricsFor(fight.encounter.scenario),
      setupOf([fight], false),
      breakdownsOf(fight),
      fight.encounter.compiler.causeCount,
    );
    this.measures = this.tallies.measures;
    this.tally = this.tallies.tally;
    this.metricsOnly = metricsOnly;
    this.allies = alliesOf(fight);
    this.curves = new Curves(fight, this.tallies.tables);
  }

  fightBegan(fight: Fight): void {
    const { characters } = fight;
    this.summary.maxHealth = maxHealthOf(characters);
    this.summary.startHealth = healthOf(characters);
    if (this.talliesCurves) this.curves.fightBegan(fight);
  }

  roundEnded(fight: Fight): void {
    if (fight.ended) this.summary.endHealth = healthOf(fight.characters);
    if (this.talliesCurves) this.curves.roundEnded(fight);
  }

  play(number: number): Int32Array {
    const { fight, summary, tallies, metricsOnly } = this;
    this.talliesCurves = !metricsOnly && isInCurves(number);
    summarise(summary, fight, playFight(fight, number, this));
    if (this.talliesCurves) this.curves.fightEnded(fight);
    if (!metricsOnly) {
      tallies.addEnding(summary, fight.round, number);
      tallies.tables.escalation.count(0, Math.min(fight.escalation.highestStep, stepsTallied(fight) - 1));
      tallyCharacters(summary, tallies.tables);
      for (let slot = 0; slot < fight.characters.length; slot++)
        tallyContribution(tallies.tables.contributions, slot, fight.characters[slot]);
      tallyRulings(tallies.tables.rulings, rulingsTouched(fight));
      for (const ally of this.allies) tallyAlly(tallies.tables.characters, ally.slot, ally);
      if (fight.encounter.waves.length > 0) this.tallyWaves();
      this.tallyFoes();
      this.tallyPowers(number);
      this.tallyCauses(number);
    }
    return tallies.finish(summary);
  }

  private tallyWaves(): void {
    const { listedFoes, encounter } = this.fight;
    const { roundsToKill, takesPart } = this.tallies.tables;
    for (const [index, { state, slot }] of listedFoes.entries()) {
      if (state >= AWAITED) continue;
      roundsToKill.takePart(index);
      if (encounter.waves.some(({ slots }) => slots.includes(slot))) takesPart.count(0, index);
    }
  }

  private tallyFoes(): void {
    const { fight } = this;
    const { roundsToKill, unhurtable } = this.tallies.tables;
    for (let index = 0; index < fight.listedFoes.length; index++) {
      const foe = fight.listedFoes[index];
      if (foe.state === DEAD || foe.state === REMOVED) roundsToKill.count(index, foe.fellInRound - 1);
      else if (this.summary.outcome !== WIN && foe.state === STANDING && foe.health >= foe.startHealth && !partyCanHurt(fight, foe))
        unhurtable.count(0, index);
    }
  }

  private tallyPowers(number: number): void {
    const { counts, rules } = this.fight;
    for (let at = 0; at < counts.usedCount; at++) {
      const index = counts.used[at];
      if (index < FIRST_POWER || index >= FIRST_POWER + rules.book.powers.length) continue;
      this.tallies.tables.powerUses.add(0, index - FIRST_POWER, counts.uses[index]);
      this.tallies.offerExample(index, number);
    }
  }

  private tallyCauses(number: number): void {
    const { tallies, summary } = this;
    const { counts, encounter, characters } = this.fight;
    const { causes } = encounter.compiler;
    for (let at = 0; at < causes.length; at++) {
      const { index } = causes[at];
      let deaths = 0;
      for (let slot = 0; summary.deaths > 0 && slot < characters.length; slot++)
        if (characters[slot].state === DEAD && characters[slot].felledBy?.harmIndex === index) deaths++;
      if (counts.uses[index] + counts.damage[index] + counts.drops[index] + deaths === 0) continue;
      tallies.addCause(at, counts.uses[index], counts.damage[index], counts.drops[index], deaths);
      tallies.tables.causeFired.count(0, at);
      tallies.tables.whenFired.attempt(0, at, summary.outcome === WIN ? 1 : 0);
      tallies.tables.whenFired.attempt(1, at, summary.deaths > 0 ? 1 : 0);
      tallies.offerExample(index, number);
    }
  }

  findings(tally: Tally): Findings {
    const { encounter, rules, listedFoes } = this.fight;
    const abilities = encounter.compiler.causes.filter(({ ability }) => ability !== null);
    const kinds = [
      ...abilities.map((cause) => ({ id: `ability:${cause.ability}`, label: causeLabel(cause), kind: cause.index })),
      ...rules.book.powers.map(({ name }, index) => ({ id: `ability:${name}`, label: `The party: ${name}`, kind: FIRST_POWER + index })),
    ];
    return this.tallies.findings(
      tally,
      kinds,
      listedFoes.map(({ member }) => `${member.kind.block?.name}`),
    );
  }
}
