// Plays campaigns, and tallies what each one came to.
import { metricSpecs } from "../../fights/metrics.ts";
import { GRADES, shareOf } from "../../fights/outcomes.ts";
import type { Findings, Trial } from "../../system.ts";
import type { Measures } from "../../tally/measures.ts";
import { COUNT, type Table } from "../../tally/table.ts";
import { addRow, EXAMPLE_RANKS, emptyTally, examplesOf, offerExample, type Tally, tablesOf } from "../../tally/tally.ts";
import type { CampaignScenario } from "../scenario.ts";
import { LASTING_HARMS } from "../terms/ability-words.ts";
import { FATES, isDeath, levelOfParty } from "../terms/campaign.ts";
import type { Campaign } from "./campaign.ts";
import { BETWEEN_FIGHTS, type CampaignEvent } from "./events.ts";
import { CAMPAIGN_METRICS, campaignBreakdowns, MOST_LOSSES, TENTHS, type Totals } from "./measures.ts";
import { foeOf } from "./night.ts";

type TableId = keyof ReturnType<typeof campaignBreakdowns>;
type Night = Extract<CampaignEvent, { type: "night" }>;

/** The kinds of example. One for each number of characters lost follows them. */
const WORST = 0;
const CUT_OFF = 1;
const LOSING = 2;

/** A campaign's own sums, since a trial writes to each cell of a table only once. A cell with a `per` is posted as a mean. */
class Ledger {
  private readonly cells = new Map<Table, Map<number, [series: number, at: number, total: number, per: number]>>();

  add(table: Table, series: number, at: number, total = 1, per = 0): void {
    const cells = this.cells.get(table) ?? new Map();
    const key = at * 1024 + series;
    const cell = cells.get(key) ?? [series, at, 0, 0];
    cell[2] += total;
    cell[3] += per;
    this.cells.set(table, cells.set(key, cell));
  }

  post(): void {
    for (const [table, cells] of this.cells)
      for (const [series, at, total, per] of cells.values()) table.add(series, at, per > 0 ? Math.round(total / per) : total);
  }
}

export class CampaignTrial implements Trial {
  readonly measures: Measures;
  readonly tally: Tally;
  private readonly tables: Record<TableId, Table>;
  private readonly row: Int32Array;
  private readonly firstLevel: number;
  private readonly classes: string[];
  private readonly foes: string[];

  constructor(
    private readonly scenario: CampaignScenario,
    private readonly campaign: Campaign,
  ) {
    const { outings, menu } = campaign;
    const lastLevel = scenario.campaign.toLevel;
    this.firstLevel = Math.min(lastLevel - 1, levelOfParty(outings.seats.map(({ founder }) => founder.level)));
    this.classes = [...new Set(outings.seats.flatMap((_, slot) => outings.blueprintOf(slot).classes.map(({ id }) => id)))];
    this.foes = [...new Set([...menu.outings.flatMap((outing) => outing.encounters.map((_, at) => foeOf(outing, at))), BETWEEN_FIGHTS])];
    const specs = campaignBreakdowns({ firstLevel: this.firstLevel, lastLevel, classes: this.classes, foes: this.foes });
    this.measures = {
      metrics: metricSpecs(CAMPAIGN_METRICS, { characters: outings.seats.length, fights: 0, rounds: [0, 0] }),
      breakdowns: Object.entries(specs).map(([id, spec]) => ({ id, ...spec })),
      exampleKinds: LOSING + MOST_LOSSES + 1,
    };
    this.tally = emptyTally(this.measures);
    this.tables = tablesOf(this.measures, this.tally);
    this.row = new Int32Array(this.measures.metrics.length);
  }

  /** Returns how many founders there were, and how many retired. */
  private tallySurvival(events: readonly CampaignEvent[]): Pick<Totals, "founders" | "retired"> {
    const gains = events.flatMap((event) => ("isFounder" in event && event.isFounder ? [event] : []));
    // Each at the highest level that it reached.
    const founders = [...new Map(gains.sort((a, b) => a.level - b.level).map((event) => [event.who, event])).values()];
    const { toLevel } = this.scenario.campaign;
    for (const [series, calling] of [undefined, ...this.classes].entries()) {
      const own = founders.filter((who) => calling === undefined || who.class === calling);
      for (let level = this.firstLevel; own.length > 0 && level <= toLevel; level++)
        this.tables.survival.add(series, level - this.firstLevel, shareOf(own.filter((who) => who.level >= level).length, own.length));
    }
    return { founders: founders.length, retired: founders.filter(({ level }) => level >= toLevel).length };
  }

  private enter(ledger: Ledger, totals: Totals, event: CampaignEvent, night: Night): void {
    const { toll, nights, strength, strain, reserves, foes, fates, harms, fightGrades } = this.tables;
    const level = night.level - 1;
    const suffer = (key: "deaths" | "gone" | "harms" | "wipes", series: number, foe: string): void => {
      totals[key]++;
      ledger.add(toll, series, level);
      ledger.add(foes, Math.max(0, series - 1), this.foes.indexOf(foe));
    };
    if (event.type === "night") {
      totals.sessions++;
      ledger.add(nights, 0, level);
      ledger.add(reserves, 0, level, TENTHS * event.health, totals.founders);
      ledger.add(reserves, 1, level, TENTHS * event.luck, totals.founders);
    } else if (event.type === "fight") {
      totals.encounters++;
      ledger.add(strength, 0, level, TENTHS * event.hd, 1);
      ledger.add(strength, 1, level, TENTHS * night.levels, 1);
      ledger.add(strain, 0, level, shareOf(event.damageTaken, night.health), 1);
      ledger.add(fightGrades, 0, GRADES.indexOf(event.grade));
    } else if (event.type === "lost") {
      suffer(isDeath(event.fate) ? "deaths" : "gone", isDeath(event.fate) ? 0 : 1, event.foe);
      ledger.add(fates, 0, Object.keys(FATES).indexOf(event.fate));
    } else if (event.type === "harm") {
      suffer("harms", 2, event.foe);
      ledger.add(harms, 0, LASTING_HARMS.indexOf(event.harm));
    } else if (event.type === "wipe") suffer("wipes", 3, event.foe);
  }

  play(number: number): Int32Array {
    const { tally, row } = this;
    const events = this.campaign.play(number);
    const endsAs = (how: string): boolean => events.some((event) => event.type === "ends" && event.how === how);
    const none = { deaths: 0, gone: 0, harms: 0, wipes: 0, sessions: 0, encounters: 0 };
    const totals: Totals = { ...this.tallySurvival(events), ...none, isFinished: endsAs("retired") };
    const ledger = new Ledger();
    let night: Night | undefined;
    for (const event of events) {
      if (event.type === "night") night = event;
      if (night !== undefined) this.enter(ledger, totals, event, night);
    }
    ledger.post();

    const lost = totals.deaths + totals.gone;
    this.tables.losses.count(0, Math.min(lost, MOST_LOSSES));
    offerExample(tally, LOSING + Math.min(lost, MOST_LOSSES), number);
    offerExample(tally, WORST, number, EXAMPLE_RANKS - 1 - lost);
    if (endsAs("cut-off")) offerExample(tally, CUT_OFF, number);
    for (const [index, { value }] of Object.values(CAMPAIGN_METRICS).entries()) row[index] = value(totals);
    addRow(tally, row);
    return row;
  }

  findings(tally: Tally): Findings {
    const { losses } = tablesOf<TableId>(this.measures, tally);
    let median = 0;
    for (let left = tally.fights / 2 - losses.read(0, 0, COUNT); left > 0; left -= losses.read(0, median, COUNT)) median++;
    const examples = examplesOf(tally, [
      { id: "typical", label: "A typical campaign", kind: LOSING + median },
      { id: "worst", label: "The worst campaign", kind: WORST },
      { id: "cut-off", label: "A campaign that was cut off", kind: CUT_OFF },
    ]);
    const { mostNights } = this.scenario.campaign;
    const warning = `Some campaigns were cut off after ${mostNights} game ${mostNights === 1 ? "night" : "nights"}, and their founders count as not retired; campaign.mostNights sets that limit.`;
    return { examples, warnings: examples.some(({ id }) => id === "cut-off") ? [warning] : [] };
  }
}
