// The state of the regents and their lands. The rules that change it are in the files beside this one.

import { bitsWhere } from "../../bits.ts";
import type { Dice } from "../../dice/dice.ts";
import type { RosterEntry } from "../battle/muster.ts";
import { soldiersOf } from "../units/kind.ts";
import { ACTIONS, type DomainEvent } from "./events.ts";
import type { Tax } from "./income.ts";
import { areAllies, opposes, prioritiesOf, taxOf } from "./policies.ts";
import type { DomainScenario, Priority, ProvinceSpec, RegentSpec } from "./scenario.ts";
import { type ClassId, GB, HOLDINGS, type HoldingType, LOYALTIES, REBELLIOUS, regencyShare, TERRAINS } from "./tables.ts";

export interface Company extends RosterEntry {
  damage: number;
  /** The month from which it can fight. */
  readyIn: number;
  /** The last month in which it moved, fought or trained. */
  busyIn: number;
  away: boolean;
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

export interface Campaign {
  target: Province;
  order: Priority;
  siegeMonths: number;
  /** It has stormed the castle. */
  inside: boolean;
}

/** What does not change from one run to the next. */
export interface RegentPlan {
  spec: RegentSpec;
  priorities: readonly Priority[];
  tax: Tax;
  soldiers: readonly RosterEntry[];
  /** The holdings that give its class regency. */
  trades: readonly HoldingType[];
  /** Bits for other regents' places. */
  rivals: number;
  allies: number;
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
  campaign: Campaign | null = null;
  /** The month before which it will not march again. */
  peaceUntil = 0;
  /** The months in which the regent failed to train a unit. */
  trainingFailures: number[] = [];
  surplusSeasons = 0;
  // Reset each season.
  income = 0;
  bill = 0;
  delegated = false;
  agitatedFreely = false;
  // Totals for the whole run.
  totalIncome = 0;
  insolvent = false;
  rebelled = false;
  invaded = false;
  conquered = false;
  readonly tried = ACTIONS.map(() => 0);
  readonly succeeded = ACTIONS.map(() => 0);

  constructor(
    readonly plan: RegentPlan,
    index: number,
    /** One stream for its actions, and one for what every season rolls. */
    readonly dice: Dice,
    readonly seasonDice: Dice,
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
  return { kind, damage, spell, adventurers, readyIn, busyIn: -1, away: false, shelter: null, home };
}

export class Province {
  readonly name = this.spec.name;
  readonly land = TERRAINS[this.spec.terrain];
  level = this.spec.level;
  castle = this.spec.castle ?? 0;
  loyalty = LOYALTIES.indexOf(this.spec.loyalty ?? "average");
  road = this.spec.road ?? false;
  holdings: Holding[] = [];
  contested = false;
  occupier: Regent | null = null;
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

  constructor(
    readonly spec: ProvinceSpec,
    public ruler: Regent | null,
    /** The tax has dice of its own, so that a rise in level is measured against the same luck. */
    readonly taxDice: Dice,
    readonly dice: Dice,
  ) {}

  /** The most that the holdings of a type may come to. */
  roomFor(type: HoldingType, level = this.level): number {
    return type === "source" ? Math.max(0, this.land.potential - level) : level;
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

export function plansOf({ regents, units = [], rules }: DomainScenario): RegentPlan[] {
  return regents.map((spec) => ({
    spec,
    priorities: prioritiesOf(spec),
    tax: taxOf(spec),
    trades: HOLDINGS.filter((type) => regencyShare(spec.class, type) > 0),
    soldiers: soldiersOf(spec.units, units, rules),
    rivals: bitsWhere(regents, (other) => opposes(spec, other) || opposes(other, spec)),
    allies: bitsWhere(regents, (other) => areAllies(spec, other)),
  }));
}

/** Where each kind of stream begins. */
const STREAM = { actions: 0, seasons: 50, taxes: 100, collections: 300, battles: 500 };

export class Realm {
  readonly rules = this.scenario.rules;
  readonly regents: Regent[];
  readonly provinces: Province[];
  readonly battleDice: Dice;
  routes: Route[];
  /** By this season's initiative. */
  order: Regent[];
  season = 0;
  month = 0;

  /** `diceFor` gives a stream from its start. */
  constructor(
    readonly scenario: DomainScenario,
    plans: readonly RegentPlan[],
    diceFor: (stream: number) => Dice,
    readonly events: DomainEvent[] | null = null,
  ) {
    this.battleDice = diceFor(STREAM.battles);
    this.regents = plans.map((plan, index) => new Regent(plan, index, diceFor(STREAM.actions + index), diceFor(STREAM.seasons + index)));
    this.order = this.regents;
    const regent = (name: string | undefined): Regent => this.regents.find((each) => each.name === name) as Regent;
    this.provinces = scenario.provinces.map((spec, index) => {
      const province = new Province(spec, regent(spec.ruler) ?? null, diceFor(STREAM.taxes + index), diceFor(STREAM.collections + index));
      for (const type of HOLDINGS) {
        for (const [name, level] of Object.entries(spec[type] ?? {})) {
          const fort = spec.fortified?.find((each) => each.regent === name && each.holding === type)?.level ?? 0;
          province.holdings.push({ type, owner: regent(name), province, level, contested: false, fort });
        }
      }
      if (province.loyalty === REBELLIOUS) province.rebel();
      return province;
    });
    this.routes = (scenario.routes ?? []).map(({ owner, from, to, level }) => {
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
