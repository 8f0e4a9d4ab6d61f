// Plays days, and tallies what each one came to.

import { healthOf } from "../../fights/curves.ts";
import { gradeIn } from "../../fights/metrics.ts";
import { shareOf, WIN } from "../../fights/outcomes.ts";
import type { Contribution } from "../../fights/specs.ts";
import { tallyContribution } from "../../fights/specs.ts";
import { Tallies } from "../../fights/tallies.ts";
import { theRuling } from "../../setting-words.ts";
import type { Findings, Trial } from "../../system.ts";
import type { Measures } from "../../tally/measures.ts";
import type { Table } from "../../tally/table.ts";
import { COUNT } from "../../tally/table.ts";
import type { Tally } from "../../tally/tally.ts";
import { tablesOf } from "../../tally/tally.ts";
import { FIRST_POWER } from "../encounter/abilities.ts";
import type { HavenshieldScenario } from "../scenario.ts";
import type { Fight } from "../state/fight.ts";
import { DEAD } from "../terms/statuses.ts";
import type { Day, DayWatcher } from "./day.ts";
import { alliesOfDay, breaksOf, dayBreakdownsOf, resourcesOf, TRIAL_SPELL_LIMIT } from "./day-breakdowns.ts";
import type { Summary } from "./metrics.ts";
import { METRICS, metricsFor, setupOf } from "./metrics.ts";
import { rulingsTouched, tallyRulings } from "./rulings-touched.ts";
import { summarise, summaryFor, tallyAlly, tallyCharacters } from "./summary.ts";

export type DayTableId = keyof ReturnType<typeof dayBreakdownsOf>;

/** The kinds of example: a day got through, and one that broke at each encounter. */
const GOT_THROUGH = 0;
const BROKE_AT = 1;
/** The days that are played again with a limit on Minor Spells. Enough for a rate to two points. */
const DAYS_WITH_LIMIT = 2000;

export class DayTrial implements Trial, DayWatcher {
  readonly measures: Measures;
  readonly tally: Tally;
  private readonly day: Day;
  private readonly summary: Summary;
  private readonly tallies: Tallies<Summary, DayTableId>;
  private readonly breaks: readonly number[];
  private readonly allies: ReturnType<typeof alliesOfDay>;
  /** The same day with a limit on Minor Spells, made when first wanted. Null where it is never played. */
  private readonly withLimit: (() => Day) | null;
  /** The slots of those who have dropped today. */
  private readonly dropped = new Set<number>();
  /** Bits of `RULING`. */
  private rulings = 0;
  private hardestGrade = 0;
  /** By slot, added up as each fight ends. */
  private contributions: Contribution[] = [];

  constructor(scenario: HavenshieldScenario, dayOf: (scenario: HavenshieldScenario) => Day, metricsOnly: boolean) {
    const day = dayOf(scenario);
    const { fights } = day;
    this.day = day;
    this.summary = summaryFor(fights[0]);
    this.tallies = new Tallies(metricsFor(scenario), setupOf(fights, true), dayBreakdownsOf(day, scenario), BROKE_AT + fights.length);
    this.measures = this.tallies.measures;
    this.tally = this.tallies.tally;
    this.breaks = breaksOf(scenario).map(({ outcome }) => outcome);
    this.allies = alliesOfDay(day);
    let limited: Day | undefined;
    const limitedDay = (): Day => {
      limited ??= dayOf({ ...scenario, rules: { ...scenario.rules, minorSpellLimit: TRIAL_SPELL_LIMIT } });
      return limited;
    };
    this.withLimit = metricsOnly || fights.length === 1 || scenario.rules.minorSpellLimit !== "none" ? null : limitedDay;
  }

  private tallyResources(table: Table, fight: Fight, index: number): void {
    for (const [series, [left, full]] of resourcesOf(fight).entries()) if (full > 0) table.add(series, index, shareOf(left, full));
  }

  private noteOutset({ characters }: Fight): void {
    this.summary.startHealth = healthOf(characters);
    this.summary.maxHealth = characters.reduce((sum, { hero }) => sum + (hero?.sheet.health ?? 0), 0);
    this.summary.deaths = characters.filter(({ state }) => state === DEAD).length;
  }

  arrived(fight: Fight, index: number): void {
    if (this.day.played.length === 1) this.noteOutset(fight);
    this.tallies.tables.reached.count(0, index);
    this.tallyResources(this.tallies.tables.onArrival, fight, index);
  }

  fightEnded(fight: Fight, index: number, outcome: number): void {
    const { summary, tallies } = this;
    const { characters, counts, encounter } = fight;
    const deadBefore = summary.deaths;
    summarise(summary, fight, outcome);
    summary.endHealth = healthOf(characters);
    tallies.addFight(summary, this.day.played.length === 1);
    this.rulings |= rulingsTouched(fight);
    this.hardestGrade = Math.max(this.hardestGrade, gradeIn(summary));
    for (const [slot, sums] of this.contributions.entries())
      for (const key of ["damageDealt", "damageTaken", "healingGiven"] as const) sums[key] += characters[slot][key];
    tallies.tables.givenArrival.attempt(1, index, Number(summary.deaths > deadBefore));
    for (const { hero, slot } of characters) if (hero?.dropped) this.dropped.add(slot);
    const firstCause = this.day.fights.slice(0, index).reduce((sum, earlier) => sum + earlier.encounter.compiler.causes.length, 0);
    for (const [at, cause] of encounter.compiler.causes.entries()) {
      if (counts.uses[cause.index] + counts.damage[cause.index] + counts.drops[cause.index] > 0)
        tallies.tables.causeFired.count(0, firstCause + at);
      if (counts.drops[cause.index] > 0) tallies.tables.killers.add(0, firstCause + at, counts.drops[cause.index]);
    }
  }

  gotThrough(fight: Fight, index: number): void {
    this.tallies.tables.through.count(0, index);
    this.tallyResources(this.tallies.tables.left, fight, index);
  }

  private tallyTheWay(outcome: number, disaster: number): void {
    const { day, tallies } = this;
    const { tables } = tallies;
    const isThrough = (index: number): boolean => index !== day.endedAt || outcome === WIN;
    for (const index of day.played) tables.givenArrival.attempt(0, index, Number(isThrough(index)));
    for (const index of day.rested) tables.reached.count(1, index);
    if (outcome !== WIN) tables.breaks.count(this.breaks.indexOf(outcome), day.endedAt);
    for (const route of day.routes) {
      const at = day.layout.forks.flat().indexOf(route);
      tables.routes.attempt(0, at, Number(outcome === WIN));
      tables.routes.attempt(1, at, disaster);
    }
    for (const [at, { slot, room = day.last }] of this.allies.entries())
      if (day.played.includes(room)) tallyAlly(tables.characters, this.contributions.length + at, day.fights[room].everyone[slot]);
    if (day.refilled) tables.refills.count(0, 0);
    for (const power of day.fights[0].rules.book.powers.keys()) {
      const times = day.played.reduce((sum, index) => sum + day.fights[index].counts.uses[FIRST_POWER + power], 0);
      if (times > 0) tables.powerUses.add(0, power, times);
    }
  }

  /** A party that cast no Minor Spell would have had the same day. */
  private tallyWithLimit(limitedDay: () => Day, number: number): void {
    let { summary } = this;
    if (
      this.day.refilled ||
      this.day.played.some((index) => this.day.fights[index].characters.some(({ hero }) => hero?.lasting.minorSpellsCast))
    ) {
      const day = limitedDay();
      summary = summaryFor(day.fights[0]);
      const outcome = day.play(number, null);
      summarise(summary, day.fights[day.last], outcome);
    }
    for (const [at, metric] of [METRICS.win, METRICS.disaster].entries())
      this.tallies.tables.withLimit.attempt(0, at, metric.value(summary));
  }

  play(number: number): Int32Array {
    const { day, summary, tallies } = this;
    const { tables } = tallies;
    this.dropped.clear();
    this.hardestGrade = this.rulings = 0;
    this.contributions = day.fights[0].characters.map(() => ({ damageDealt: 0, damageTaken: 0, healingGiven: 0 }));
    const outcome = day.play(number, this);

    // The last fight now stands for the whole day.
    const fight = day.fights[day.last];
    for (const { hero, slot } of fight.characters) if (hero !== null) hero.dropped = this.dropped.has(slot);
    if (day.played.length === 0) this.noteOutset(fight);
    summarise(summary, fight, outcome);
    if (day.played.length === 0) tallies.addFight(Object.assign(summary, { endHealth: summary.startHealth }), true);
    this.tallyTheWay(outcome, METRICS.disaster.value(summary));
    tallyCharacters(summary, tables);
    tallyRulings(tables.rulings, this.rulings);
    tables.grades.count(0, this.hardestGrade);
    for (const [slot, sums] of this.contributions.entries()) tallyContribution(tables.contributions, slot, sums);
    tallies.offerAsWorst(summary, number);
    tallies.offerExample(outcome === WIN ? GOT_THROUGH : BROKE_AT + day.endedAt, number);
    const row = tallies.finish(summary, true);
    if (this.withLimit !== null && number < DAYS_WITH_LIMIT) this.tallyWithLimit(this.withLimit, number);
    return row;
  }

  findings(tally: Tally): Findings {
    const { breaks, refills } = tablesOf<DayTableId>(this.measures, tally);
    const ends = this.day.encounters.map((_, index) =>
      this.breaks.reduce((sum, _outcome, series) => sum + breaks.read(series, index, COUNT), 0),
    );
    const usual = ends.indexOf(Math.max(...ends));
    const kinds = [
      { id: "typical-win", label: "A day got through", kind: GOT_THROUGH },
      { id: "typical-loss", label: "A day that breaks", kind: BROKE_AT + usual },
    ];
    const refilled = refills.read(0, 0, COUNT);
    const often = refilled === tally.fights ? "" : ` on ${Math.max(1, Math.min(99, Math.round((100 * refilled) / tally.fights)))}% of days`;
    return {
      examples: this.tallies.examples(tally, "day", kinds),
      warnings:
        refilled === 0
          ? []
          : [
              `Unlimited Minor Heal refills the party between fights${often}, so wounds do not add up. The book sets no limit (p. 49); ${theRuling("minorSpellLimit")} sets one.`,
            ],
      remark: ends[usual] === 0 ? undefined : `It breaks most often at encounter ${usual + 1}, ${this.day.encounters[usual].name}.`,
    };
  }
}
