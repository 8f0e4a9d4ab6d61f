import { z } from "zod";
import { expectKey, headKeys } from "../../scenario-keys.ts";
import { byName, choice, decimal, fields, flag, list, share, text, whole, words } from "../../schema.ts";
import { schemaOf } from "../../switches.ts";
import { commanderSchema, ordersSchema } from "../battle/schema.ts";
import { MAX_UNITS } from "../units/kind.ts";
import { armySchema, homebrewSchema, improvement } from "../units/schema.ts";
import { TAXES } from "./income.ts";
import { METRICS } from "./measures.ts";
import { POLICIES, type PolicyId } from "./policies.ts";
import { DOMAIN_SWITCHES, type DomainRules } from "./rulings.ts";
import { ACTION_KEYS, type ActionName, MAX_PROVINCES, MAX_REGENTS, MAX_SEASONS } from "./scenario.ts";
import { FEATS } from "./skills.ts";
import { CLASSES, type ClassId, HOLDINGS, LOYALTIES, TERRAINS, type TerrainId } from "./tables.ts";

const MAX_PRIORITIES = 40;
const MAX_GOLD = 10_000;

const regentClass = choice(Object.keys(CLASSES) as ClassId[], { priest: "cleric", thief: "rogue" });
const level = whole(0, 10);
const season = whole(1, MAX_SEASONS).optional();
const holders = byName(level).optional().describe("Levels, by regent.");

export const prioritySchema = z.preprocess(
  (value) => (typeof value === "string" ? { do: value } : value),
  fields({
    do: choice(Object.keys(ACTION_KEYS) as ActionName[], {
      agitate: "calm",
      investiture: "invest",
      "trade route": "rule-route",
      "train lieutenant": "lieutenant",
    }),
    /** A province. By default, whichever serve. */
    in: text().optional(),
    type: choice([...HOLDINGS, "route", "province"]).optional(),
    /** The level, or the number of units, to stop at. */
    to: whole(0, MAX_UNITS).optional(),
    unit: text().optional(),
    improve: improvement.optional(),
    rush: flag.optional(),
    /** The fewest units to march with. */
    with: whole(1, MAX_UNITS).optional(),
    distance: whole(1, 20).optional(),
    storm: flag.optional(),
    pillage: flag.optional(),
    /** An occupier lowers the source potential by 1 each season. */
    despoil: flag.optional(),
    by: choice(["land", "sea"], { ship: "sea", ships: "sea" }).optional(),
    /** What an occupier does to the holdings that have no walls, and to whose. */
    holdings: choice(["contest", "destroy", "spare"]).optional(),
    whose: choice(["ruler", "rivals", "all"]).optional(),
    from: season,
    until: season,
  }),
);

export const regentSchema = fields(
  {
    name: text(),
    class: regentClass,
    bloodline: whole(1, 100),
    treasury: decimal(0, MAX_GOLD).optional(),
    regency: whole(0, 10_000).optional(),
    court: whole(0, 100).optional().describe("GB a season."),
    units: armySchema.optional(),
    /** A regent with neither a policy nor priorities does nothing. */
    policy: choice(Object.keys(POLICIES) as PolicyId[]).optional(),
    priorities: z
      .preprocess((value) => (typeof value === "string" ? value.split(/[,;]/) : value), list(prioritySchema, MAX_PRIORITIES))
      .meta({ shorthand: true })
      .optional(),
    tax: choice(TAXES).optional(),
    keep: decimal(0, MAX_GOLD).optional().describe("GB that actions leave untouched; by default a season's bills."),
    bid: whole(0, 1000).optional().describe("The most RP added to one check."),
    bidGold: whole(0, 1000).optional().describe("The most GB added to one Agitate or Train Unit."),
    burnTo: whole(1, 100).optional().describe("The bloodline that it will burn down to, for RP that it lacks."),
    bidTo: share.optional().describe("The chance that it bids towards; 90% by default."),
    claims: choice(["all", "rivals", "none"]).optional(),
    rivals: words(text()).optional(),
    allies: words(text()).optional(),
    lieutenants: words(regentClass).optional(),
    administration: whole(-10, 200).optional().describe("The skill's whole bonus."),
    nobility: whole(0, 50).optional().describe("Ranks of Knowledge (nobility and royalty)."),
    feats: words(choice(FEATS)).optional(),
    station: text().optional().describe("The province where its army stands, on a map."),
    palaces: whole(0, 20).optional(),
    leyLines: whole(0, 100).optional(),
    commander: commanderSchema.optional(),
    tactics: ordersSchema.optional(),
  },
  { bld: "bloodline", rp: "regency", gb: "treasury", army: "units" },
);

export const provinceSchema = fields(
  {
    name: text(),
    level,
    terrain: choice(Object.keys(TERRAINS) as TerrainId[], { highlands: "steppes", hill: "hills" }).optional(),
    ruler: text().optional(),
    castle: whole(0, 20).optional(),
    loyalty: choice(LOYALTIES).optional(),
    neighbours: words(text()).optional().describe("A border need be named on one side only."),
    road: flag.optional(),
    coastal: flag.optional(),
    law: holders,
    guild: holders,
    temple: holders,
    source: holders,
    fortified: list(fields({ regent: text(), holding: choice(HOLDINGS), level: whole(1, 20) })).optional(),
  },
  { neighbors: "neighbours" },
);

export const domainSchema = fields({
  ...headKeys("birthright-domain"),
  seasons: season,
  regents: list(regentSchema, MAX_REGENTS).describe("The metrics are the first one's."),
  provinces: list(provinceSchema, MAX_PROVINCES),
  routes: list(fields({ owner: text(), from: text(), to: text().optional().describe("Parts unknown, if left out."), level })).optional(),
  units: homebrewSchema,
  rules: schemaOf(DOMAIN_SWITCHES).prefault({} as DomainRules),
  expect: expectKey(METRICS),
});

export type WrittenDomain = z.output<typeof domainSchema>;
