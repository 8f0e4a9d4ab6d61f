// What does not change from one run to the next. Lists are ranked by what their entries are, so the order of a file never matters.
import { bitsWhere } from "../../bits.ts";
import type { RosterEntry } from "../battle/muster.ts";
import { soldiersOf } from "../units/kind.ts";
import type { Tax } from "./income.ts";
import { areNeighbours } from "./map.ts";
import { areAllies, opposes, prioritiesOf, taxOf } from "./policies.ts";
import type { DomainScenario, Priority, ProvinceSpec, RegentSpec, RouteSpec } from "./scenario.ts";
import { HOLDINGS, type HoldingType, regencyShare, TERRAINS } from "./tables.ts";
import { type Temper, USUAL_TEMPER } from "./temper.ts";

/** How many names each kind of thing has dice for. */
export const REGENT_SLOTS = 64;
export const PROVINCE_SLOTS = 256;

export interface RegentPlan {
  spec: RegentSpec;
  /** Which dice are its own. */
  slot: number;
  priorities: readonly Priority[];
  tax: Tax;
  temper: Temper;
  soldiers: readonly RosterEntry[];
  /** The holdings that give its class regency. */
  trades: readonly HoldingType[];
  /** Bits for other regents' places. */
  rivals: number;
  allies: number;
}

export interface Site {
  spec: ProvinceSpec;
  slot: number;
  neighbours: readonly Site[];
  holdings: readonly { type: HoldingType; owner: string; level: number; fort: number }[];
}

export interface Setting {
  /** The greatest first. */
  sites: readonly Site[];
  routes: readonly RouteSpec[];
}

export function byText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** A name picks its dice, so that adding or moving another entry leaves them alone. One that is taken gives way to the next. */
function slotsOf(entries: readonly { name: string }[], count: number): Map<string, number> {
  const slots = new Map<string, number>();
  const taken = new Set<number>();
  for (const name of entries.map((entry) => entry.name).sort()) {
    let slot = [...name].reduce((hash, letter) => (31 * hash + letter.charCodeAt(0)) % count, 0);
    while (taken.has(slot)) slot = (slot + 1) % count;
    taken.add(slot);
    slots.set(name, slot);
  }
  return slots;
}

/** The dearest first, so that the cheapest are the ones to go unpaid. */
function byPrice(a: RosterEntry, b: RosterEntry): number {
  const particulars = ({ kind, damage, spell, adventurers }: RosterEntry): string =>
    JSON.stringify([{ ...kind, improvements: kind.improvements.toSorted() }, damage, spell, adventurers]);
  return b.kind.price - a.kind.price || byText(particulars(a), particulars(b));
}

export function plansOf({ regents, units = [], rules }: DomainScenario): RegentPlan[] {
  const slots = slotsOf(regents, REGENT_SLOTS);
  return regents.map((spec) => ({
    spec,
    slot: slots.get(spec.name) as number,
    priorities: prioritiesOf(spec),
    tax: taxOf(spec),
    temper: USUAL_TEMPER,
    trades: HOLDINGS.filter((type) => regencyShare(spec.class, type) > 0),
    soldiers: soldiersOf(spec.units, units, rules).sort(byPrice),
    rivals: bitsWhere(regents, (other) => opposes(spec, other) || opposes(other, spec)),
    allies: bitsWhere(regents, (other) => areAllies(spec, other)),
  }));
}

function holdingsIn(spec: ProvinceSpec): Site["holdings"] {
  return HOLDINGS.flatMap((type) =>
    Object.entries(spec[type] ?? {})
      .sort(([a, first], [b, second]) => second - first || byText(a, b))
      .map(([owner, level]) => {
        const fort = spec.fortified?.find(({ regent, holding }) => regent === owner && holding === type)?.level ?? 0;
        return { type, owner, level, fort };
      }),
  );
}

/** By level, then by the levels held there, then by how far it can grow. */
function byGreatness(a: Site, b: Site): number {
  const held = ({ holdings }: Site): number => holdings.reduce((sum, { level }) => sum + level, 0);
  const top = ({ spec }: Site): number => TERRAINS[spec.terrain].topLevel;
  return b.spec.level - a.spec.level || held(b) - held(a) || top(b) - top(a) || byText(a.spec.name, b.spec.name);
}

const settings = new WeakMap<DomainScenario, Setting>();

export function settingOf(scenario: DomainScenario): Setting {
  const known = settings.get(scenario);
  if (known !== undefined) return known;
  const slots = slotsOf(scenario.provinces, PROVINCE_SLOTS);
  const sites = scenario.provinces
    .map((spec): Site => ({ spec, slot: slots.get(spec.name) as number, neighbours: [], holdings: holdingsIn(spec) }))
    .sort(byGreatness);
  for (const site of sites) site.neighbours = sites.filter((other) => other !== site && areNeighbours(site.spec, other.spec));
  const words = ({ owner, from, to }: RouteSpec): string => JSON.stringify([[from, to].sort(), owner]);
  const routes = (scenario.routes ?? []).toSorted((a, b) => b.level - a.level || byText(words(a), words(b)));
  settings.set(scenario, { sites, routes });
  return { sites, routes };
}
