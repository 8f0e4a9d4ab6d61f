import type { Expectations } from "../../scenario-keys.ts";
import type { Commander, Orders } from "../battle/scenario.ts";
import type { Improvement, Troops } from "../units/kind.ts";
import type { UnitStats } from "../units/standard.ts";
import type { Tax } from "./income.ts";
import type { PolicyId } from "./policies.ts";
import type { DomainRules } from "./rulings.ts";
import type { Asset, ClassId, HoldingType, LOYALTIES, TerrainId } from "./tables.ts";

export const MAX_SEASONS = 200;
export const MAX_REGENTS = 20;
export const MAX_PROVINCES = 150;

/** Each action, with the keys that it takes besides `from` and `until`. */
export const ACTION_KEYS = {
  recover: [],
  "rule-province": ["in", "to"],
  "rule-holding": ["in", "type", "to"],
  "create-holding": ["in", "type"],
  "rule-route": ["in", "to"],
  "create-route": ["in"],
  road: ["in"],
  fortify: ["in", "to", "rush"],
  calm: ["in"],
  incite: ["in"],
  contest: ["in", "type"],
  invest: ["in", "type"],
  muster: ["in", "unit", "to"],
  train: ["unit", "improve"],
  disband: ["unit"],
  lieutenant: [],
  war: ["in", "with", "distance", "storm", "pillage"],
} as const;
export type ActionName = keyof typeof ACTION_KEYS;

export interface Priority {
  do: ActionName;
  /** A province. By default, whichever serve. */
  in?: string;
  type?: Asset;
  /** The level, or the number of units, to stop at. */
  to?: number;
  unit?: string;
  improve?: Improvement;
  rush?: boolean;
  /** The fewest units to march with. */
  with?: number;
  distance?: number;
  storm?: boolean;
  pillage?: boolean;
  /** Seasons, from 1. */
  from?: number;
  until?: number;
}

export interface RegentSpec {
  name: string;
  class: ClassId;
  bloodline: number;
  treasury: number;
  regency: number;
  court: number;
  units: Troops[];
  /** A regent with neither a policy nor priorities does nothing. */
  policy?: PolicyId;
  priorities?: Priority[];
  tax?: Tax;
  /** GB that actions leave untouched. By default, a season's bills. */
  keep?: number;
  /** The most RP that it adds to one check, and the chance that it bids towards. */
  bid?: number;
  bidTo?: number;
  claims?: "all" | "rivals" | "none";
  rivals?: string[];
  allies?: string[];
  lieutenants?: ClassId[];
  administration?: number;
  palaces?: number;
  leyLines?: number;
  commander?: Commander;
  tactics?: Orders;
}

/** Holdings are levels by regent. */
export interface ProvinceSpec extends Partial<Record<HoldingType, Record<string, number>>> {
  name: string;
  level: number;
  terrain: TerrainId;
  ruler?: string;
  castle?: number;
  loyalty?: (typeof LOYALTIES)[number];
  road?: boolean;
  coastal?: boolean;
  fortified?: { regent: string; holding: HoldingType; level: number }[];
}

/** Without `to`, it runs from a seaport to parts unknown. */
export interface RouteSpec {
  owner: string;
  from: string;
  to?: string;
  level: number;
}

/** Itself a valid scenario file, which resolves to itself. The metrics are the first regent's. */
export interface DomainScenario {
  system: "birthright-domain";
  name: string;
  seasons: number;
  regents: RegentSpec[];
  provinces: ProvinceSpec[];
  routes?: RouteSpec[];
  units?: UnitStats[];
  rules: DomainRules;
  expect?: Expectations;
}
