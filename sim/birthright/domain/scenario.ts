import type { z } from "zod";
import type { Expectations } from "../../scenario-keys.ts";
import type { Orders } from "../battle/scenario.ts";
import type { Troops } from "../units/kind.ts";
import type { UnitStats } from "../units/standard.ts";
import type { DomainRules } from "./rulings.ts";
import type { prioritySchema, provinceSchema, regentSchema } from "./schema.ts";
import type { TerrainId } from "./tables.ts";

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
  war: ["in", "with", "distance", "by", "storm", "pillage", "despoil", "holdings", "whose"],
} as const;
export type ActionName = keyof typeof ACTION_KEYS;

export type Priority = z.output<typeof prioritySchema>;

export type WrittenRegent = z.output<typeof regentSchema>;

export interface RegentSpec extends WrittenRegent {
  treasury: number;
  regency: number;
  court: number;
  units: Troops[];
  tactics?: Orders;
}

export type ProvinceSpec = z.output<typeof provinceSchema> & { terrain: TerrainId };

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
