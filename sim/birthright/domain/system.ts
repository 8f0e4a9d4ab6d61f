import { rulingItems, sectionsOf } from "../../assumptions.ts";
import { listed } from "../../names.ts";
import type { Assumptions, Atlas, GameSystem } from "../../system.ts";
import { RUN_OF_SEASONS } from "../../trial-words.ts";
import { commanderLine } from "../battle/system.ts";
import { CREDIT, refuseModule } from "../common.ts";
import { conciseOf } from "../rulings.ts";
import { unitShorthand } from "../units/schema.ts";
import { armyLine } from "../units/words.ts";
import { rehearsedPlansOf } from "./council.ts";
import type { DomainEvent } from "./events.ts";
import { areNeighbours } from "./map.ts";
import { narrate } from "./narrate.ts";
import { realmsOf } from "./realm.ts";
import { resolveDomain } from "./resolve.ts";
import { DOMAIN_RULINGS, DOMAIN_SWITCHES } from "./rulings.ts";
import type { DomainScenario, ProvinceSpec } from "./scenario.ts";
import { domainSchema, type WrittenDomain } from "./schema.ts";
import { playToTheEnd } from "./season.ts";
import { settingOf } from "./setting.ts";
import { policyLine, stakesOf, studies } from "./studies.ts";
import { HOLDINGS } from "./tables.ts";
import { prepare } from "./trial.ts";
import { verdict } from "./verdict.ts";

function provinceLine(province: ProvinceSpec, neighbours: readonly ProvinceSpec[] = []): string {
  const { level, terrain, ruler, castle, loyalty, road, coastal } = province;
  const holdings = HOLDINGS.flatMap((type) => Object.entries(province[type] ?? {}).map(([name, held]) => `${name}'s ${type} ${held}`));
  const parts = [
    `Level ${level} ${terrain}`,
    ruler && `ruled by ${ruler}`,
    castle && `castle ${castle}`,
    loyalty && `${loyalty} loyalty`,
    road && "a road",
    coastal && "coastal",
    neighbours.length > 0 && `next to ${listed(neighbours.map(({ name }) => name))}`,
    ...holdings,
  ];
  return `${parts.filter(Boolean).join("; ")}.`;
}

const UNRULED = "No ruler";

function atlas(scenario: DomainScenario): Atlas {
  const { sites } = settingOf(scenario);
  return {
    places: sites.map(({ spec }) => ({ name: spec.name, owner: spec.ruler ?? UNRULED, note: provinceLine(spec) })),
    owners: [...scenario.regents.map(({ name }) => name), UNRULED],
    borders: sites.flatMap(({ neighbours }, from) =>
      neighbours.map((site): [number, number] => [from, sites.indexOf(site)]).filter(([, to]) => from < to),
    ),
  };
}

function assumptions({ regents, provinces, routes = [], units = [], rules }: DomainScenario): Assumptions[] {
  return sectionsOf({
    Regents: regents.flatMap((regent) => {
      const { name, bloodline, treasury, regency, court, lieutenants = [], commander, feats = [], nobility, station } = regent;
      const parts = [
        `A ${regent.class} of Bld ${bloodline}`,
        `${treasury} GB and ${regency} RP`,
        `a court of ${court} GB`,
        armyLine(regent.units, units, rules),
        lieutenants.length > 0 && `a lieutenant`,
        station && `stationed in ${station}`,
        commander && commanderLine(commander),
        nobility && `${nobility} ranks of nobility`,
        ...feats.toSorted(),
      ];
      return [
        { term: name, text: `${parts.filter(Boolean).join("; ")}.` },
        { term: `${name}'s policy`, text: policyLine(regent) },
      ];
    }),
    Provinces: provinces.map((province) => ({
      term: province.name,
      text: provinceLine(
        province,
        provinces.filter((other) => areNeighbours(province, other)),
      ),
    })),
    "Trade routes": routes.map(({ owner, from, to = "parts unknown", level }) => ({
      term: `${from} to ${to}`,
      text: `${owner}'s, of level ${level}.`,
    })),
    Rulings: rulingItems(DOMAIN_SWITCHES, rules),
  });
}

export const birthrightDomain: GameSystem<DomainScenario, WrittenDomain, DomainEvent> = {
  id: "birthright-domain",
  credit: CREDIT,
  words: () => RUN_OF_SEASONS,
  usualFights: 4000,
  schema: domainSchema,
  rulings: DOMAIN_RULINGS,
  leadKey: "regents",
  homebrewKeys: ["units"],
  variantKeys: ["rules"],
  nesting: { key: "regents", list: "units", like: "army" },
  shorthands: (names) => ({ army: unitShorthand(names) }),
  editable: (data) => data,
  concise: (written) => conciseOf("birthright-domain", DOMAIN_SWITCHES, written),
  resolve: resolveDomain,
  prepare,
  assumptions,
  studies,

  replay(scenario, bag, number, module) {
    refuseModule(scenario.system, module);
    const events: DomainEvent[] = [];
    playToTheEnd(realmsOf(scenario, bag)(number, rehearsedPlansOf(scenario), events));
    return { events, sections: narrate(events) };
  },

  atlas,
  verdict,

  headlines: (scenario) => [...stakesOf(scenario), "treasury", "regency", "power", "insolvency", "rebellion", "repaid"],

  charts: [
    { id: "map", breakdown: "taken", form: "map" },
    { id: "treasury", breakdown: "treasury", form: "band" },
    { id: "regency", breakdown: "regency", form: "band" },
    { id: "power", breakdown: "power", form: "band" },
    { id: "risks", breakdown: "risks", form: "bars" },
    { id: "gain", breakdown: "gain", form: "lines" },
    { id: "payback", breakdown: "payback", form: "lines" },
    { id: "treasuries", breakdown: "treasuries", form: "lines" },
    { id: "regencies", breakdown: "regencies", form: "lines" },
    { id: "powers", breakdown: "powers", form: "lines" },
    { id: "actions", breakdown: "actions", form: "ranked-bars" },
  ],

  tables: [
    { title: "Which provinces change hands", breakdowns: ["taken", "occupied"], keepEmpty: true },
    { title: "What goes wrong", breakdowns: ["risks"], keepEmpty: true },
    { title: "What the first regent does", breakdowns: ["actions"], ranked: true },
  ],
};
