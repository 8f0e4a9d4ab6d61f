// The state of the regents and their lands. The rules that change it are in the files beside this one.

import type { Dice, DiceBag } from "../../dice/dice.ts";
import type { RosterEntry } from "../battle/muster.ts";
import { ACTIONS, type DomainEvent } from "./events.ts";
import type { Tax } from "./income.ts";
import { hasMap } from "./map.ts";
import type { DomainScenario, ProvinceSpec } from "./scenario.ts";
import { byText, REGENT_SLOTS, type RegentPlan, settingOf } from "./setting.ts";
import { type ClassId, GB, type HoldingType, isSeaport, LOYALTIES, REBELLIOUS, TERRAINS } from "./tables.ts";
import type { Campaign } from "./war/campaign.ts";

export interface Company extends RosterEntry {
  damage: number;
  /** The month from which it can fight. */
  readyIn: number;
  /** The last month in which it moved, fought or trained. */
  busyIn: number;
  campaign: Campaign | null;
  /** Where it is while on no campaign, and the movement points that it has spent towards the next province. Null without a map. */
  at: Province | null;
  progress: number;
  /** The castle that it has taken shelter in. */
  shelter: Province | null;
  /** For levies. */
  home: Province | null;
}

export interface Holding {
  type: HoldingType;
  owner: Regent;
  province: Province;
  level: number;
  contested: boolean;
  fort: number;
}

export interface Route {
  owner: Regent;
  /** A route to parts unknown has only one end. */
  guilds: Holding[];
  level: number;
  contested: boolean;
}

/** A road or a level of fortification, paid for as it is built. */
export interface Work {
  province: Province;
  of: "road" | "castle" | Holding;
  left: number;
  rush: boolean;
}

export class Regent {
  readonly spec = this.plan.spec;
  readonly name = this.spec.name;
  readonly bit: number;
  gold = Math.round(GB * this.spec.treasury);
  debt = 0;
  regency = this.spec.regency;
  bloodline = this.spec.bloodline;
  court = this.spec.court;
  palaces = this.spec.palaces ?? 0;
  leyLines = this.spec.leyLines ?? 0;
  army = this.plan.soldiers.map((soldiers) => companyOf(soldiers, 0));
  lieutenants: readonly ClassId[] = this.spec.lieutenants ?? [];
  works: Work[] = [];
  /** The army that it has sent out, which may have left others at a siege. */
  campaign: Campaign | null = null;
  /** Where its units gather, on a map. */
  post: Province | null = null;
  /** The last month in which it mustered, wanted more units than it could muster, and tried to agitate by Leadership. */
  musteredIn = -Infinity;
  wantedMoreIn = -Infinity;
  spokeIn = 0;
  /** The walls that were finished this season, which an engineer may improve. */
  newCastles: Province[] = [];
  /** The month before which it will not march again. */
  peaceUntil = 0;
  /** The months in which the regent failed to train a unit. */
  trainingFailures: number[] = [];
  surplusSeasons = 0;
  // Reset each season.
  income = 0;
  /** What that income would be on average dice. */
  usualIncome = 0;
  bill = 0;
  delegated = false;
  agitatedFreely = false;
  // Totals for the whole run.
  totalIncome = 0;
  /** The bill for the units and castles that it began with and has not disbanded, and what their loss has spared it. */
  armsBill = 0;
  spared = 0;
  insolvent = false;
  rebelled = false;
  /** It has had a war to decide on, its own or an invader's. Until then its temper counts for nothing. */
  facedWar = false;
  invaded = false;
  conquered = false;
  deposed = false;
  readonly tried = ACTIONS.map(() => 0);
  readonly succeeded = ACTIONS.map(() => 0);

  constructor(
    readonly plan: RegentPlan,
    index: number,
    /** For its actions, for what every season rolls, and for its skills in war. */
    readonly dice: Dice,
    readonly seasonDice: Dice,
    readonly warDice: Dice,
  ) {
    this.bit = 1 << index;
  }

  isRival(other: Regent | null): boolean {
    return other !== null && (this.plan.rivals & other.bit) !== 0;
  }

  isFriend(other: Regent | null): boolean {
    return other === this || (other !== null && (this.plan.allies & other.bit) !== 0);
  }
}

export function companyOf({ kind, damage = 0, spell, adventurers }: RosterEntry, readyIn: number, home: Province | null = null): Company {
  return { kind, damage, spell, adventurers, readyIn, busyIn: -1, campaign: null, at: null, progress: 0, shelter: null, home };
}

export class Province {
  readonly name = this.spec.name;
  readonly land = TERRAINS[this.spec.terrain];
  level = this.spec.level;
  potential = this.land.potential;
  castle = this.spec.castle ?? 0;
  loyalty = LOYALTIES.indexOf(this.spec.loyalty ?? "average");
  road = this.spec.road ?? false;
  holdings: Holding[] = [];
  contested = false;
  neighbours: readonly Province[] = [];
  occupation: Campaign | null = null;
  wasOccupied = false;
  /** The seasons in which Rule Province failed here. */
  failures: number[] = [];
  /** While levies have a level of it: the season at whose end it comes back, or `Infinity` until they are gone. */
  levyReturns: number | null = null;
  /** Grades lost since loyalty was last reckoned, besides those of tax and occupation. */
  grievances = 0;
  // Reset each season.
  taxed: Tax = "none";
  absorbed = 0;
  mustered = 0;
  ruledIn = 0;
  despoiled = false;

  constructor(
    readonly spec: ProvinceSpec,
    public ruler: Regent | null,
    /** The tax has dice of its own, so that a rise in level is measured against the same luck. */
    readonly taxDice: Dice,
    readonly dice: Dice,
    readonly battleDice: Dice,
  ) {}

  get occupier(): Regent | null {
    return this.occupation?.regent ?? null;
  }

  get isSeaport(): boolean {
    return isSeaport({ coastal: this.spec.coastal, level: this.level });
  }

  /** The most that the holdings of a type may come to. */
  roomFor(type: HoldingType, level = this.level): number {
    return type === "source" ? Math.max(0, this.potential - level) : level;
  }

  levelsOf(type: HoldingType, counts: (holding: Holding) => boolean = () => true): number {
    let levels = 0;
    for (const holding of this.holdings) if (holding.type === type && counts(holding)) levels += holding.level;
    return levels;
  }

  /** A rebellion contests the province and its ruler's holdings there (p. 39). */
  rebel(): void {
    if (this.ruler === null) return;
    this.contested = this.ruler.rebelled = true;
    for (const holding of this.holdings) if (holding.owner === this.ruler) holding.contested = true;
  }

  holdingOf(regent: Regent, type: HoldingType): Holding | undefined {
    return this.holdings.find((holding) => holding.owner === regent && holding.type === type);
  }

  /** Its ruler, and those with holdings in it, may bid on what is done there (p. 39). */
  concerns(regent: Regent): boolean {
    return this.ruler === regent || this.holdings.some(({ owner }) => owner === regent);
  }
}

/** Each regent has three streams of dice, and after all of those each province has three. */
const STREAMS_EACH = 3;

export class Realm {
  readonly rules = this.scenario.rules;
  /** As the file lists them. */
  readonly regents: Regent[];
  /** The greatest at the start come first. */
  readonly provinces: Province[];
  readonly hasMap = hasMap(this.scenario);
  routes: Route[];
  campaigns: Campaign[] = [];
  /** By this season's initiative. */
  order: Regent[];
  season = 0;
  /** Months count from 1 and war moves from 0, through the whole run. */
  month = 0;
  week = 0;

  /** `diceFor` gives a stream from its start. */
  constructor(
    readonly scenario: DomainScenario,
    plans: readonly RegentPlan[],
    diceFor: (stream: number) => Dice,
    readonly events: DomainEvent[] | null = null,
  ) {
    const { sites, routes } = settingOf(scenario);
    const diceAt = (slot: number): [Dice, Dice, Dice] => [0, 1, 2].map((use) => diceFor(STREAMS_EACH * slot + use)) as [Dice, Dice, Dice];
    this.regents = plans.map((plan, index) => new Regent(plan, index, ...diceAt(plan.slot)));
    this.order = this.regents.toSorted((a, b) => byText(a.name, b.name));
    const regent = (name: string | undefined): Regent => this.regents.find((each) => each.name === name) as Regent;
    this.provinces = sites.map(({ spec, slot, holdings }) => {
      const province = new Province(spec, regent(spec.ruler) ?? null, ...diceAt(REGENT_SLOTS + slot));
      province.holdings = holdings.map(({ type, owner, level, fort }) => ({
        type,
        owner: regent(owner),
        province,
        level,
        contested: false,
        fort,
      }));
      if (province.loyalty === REBELLIOUS) province.rebel();
      return province;
    });
    for (const [index, { neighbours }] of sites.entries())
      this.provinces[index].neighbours = neighbours.map((site) => this.provinces[sites.indexOf(site)]);
    this.routes = routes.map(({ owner, from, to, level }) => {
      const ends = this.provinces.filter(({ name }) => name === from || name === to);
      return {
        owner: regent(owner),
        guilds: ends.map((province) => guildFor(regent(owner), province) as Holding),
        level,
        contested: false,
      };
    });
  }

  holdingsOf(regent: Regent): Holding[] {
    const own: Holding[] = [];
    for (const { holdings } of this.provinces) for (const holding of holdings) if (holding.owner === regent) own.push(holding);
    return own;
  }

  provincesOf(regent: Regent): Province[] {
    return this.provinces.filter(({ ruler }) => ruler === regent);
  }
}

/** The guild that a route ends at: its owner's, or else the largest. */
function guildFor(owner: Regent, province: Province): Holding | undefined {
  return (
    province.holdingOf(owner, "guild") ?? province.holdings.filter(({ type }) => type === "guild").sort((a, b) => b.level - a.level)[0]
  );
}

export function nameOf({ owner, type, province }: Holding): string {
  return `${owner.name}'s ${type} in ${province.name}`;
}

export function routeName({ guilds: [from, to] }: Pick<Route, "guilds">): string {
  return `the route from ${from.province.name} to ${to?.province.name ?? "parts unknown"}`;
}

/** Gives the realm at the start of a run, on that run's dice. */
export function realmsOf(
  scenario: DomainScenario,
  bag: DiceBag,
): (number: number, plans: readonly RegentPlan[], events?: DomainEvent[]) => Realm {
  const streams: Dice[] = [];
  const diceFor = (stream: number): Dice => {
    streams[stream] ??= bag.stream(stream);
    streams[stream].rewind();
    return streams[stream];
  };
  return (number, plans, events) => {
    bag.beginFight(number);
    return new Realm(scenario, plans, diceFor, events);
  };
}
