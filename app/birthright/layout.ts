// What the schemas cannot say about Birthright's forms: what comes first, what a new entry is, and what a closed row shows.
import { ACTION_KEYS, type ActionName } from "../../sim/birthright/domain/scenario.ts";
import { blockKeys } from "../../sim/birthright/skirmish/bestiary/schema.ts";
import { commonKeys, scoreKeys } from "../../sim/birthright/skirmish/characters/common-keys.ts";
import { characterKeys } from "../../sim/birthright/skirmish/characters/schema.ts";
import type { Labels } from "../../sim/controls.ts";
import { capitalised, idWords, titleCase } from "../../sim/names.ts";
import { freeName } from "../model/homebrew.ts";
import { type Entry, namesUnder } from "./names.ts";

export interface ListLayout {
  /** The buttons that add an entry. */
  adds: Readonly<Record<string, (scenario: Entry) => Entry>>;
  title(entry: Entry): string;
  /** The keys whose values a closed row shows. */
  gist: readonly string[];
  first(entry: Entry): readonly string[];
  /** The order of its entries matters. */
  ordered?: boolean;
  /** Those under "More". Without it, all the others are. */
  more?(entry: Entry): readonly string[];
}

export interface Layout {
  /** The name of the kind of scenario, and one to start from. */
  label: string;
  start: Entry;
  /** Each list has a card. */
  lists: readonly string[];
  /** The other keys that have a form, and the title of their fold. */
  setting: string;
  settings: readonly string[];
}

export const LABELS: Labels = {
  ...Object.fromEntries([...Object.keys(scoreKeys), "ac"].map((key) => [key, key.toUpperCase()])),
  ...{ count: "Number", def: "Defense", vs: "Bonus against", damage: "Hits taken", inCastle: "In the castle", spell: "Battle spell" },
  ...{ muster: "Muster, in GB", upkeep: "Upkeep, in GB", minProvince: "Least province level", minHolding: "Least holding level" },
  ...{ treasury: "Treasury, in GB", regency: "Regency, in RP", do: "Action", in: "Province", preset: "Plan", whose: "Whose holdings" },
  ...{ hp: "Hit points", currentHp: "Current hit points", armor: "Armour", abilities: "Ability scores", healAt: "Heal at hit points" },
  ...{ law: "Law holdings", guild: "Guild holdings", temple: "Temple holdings", source: "Source holdings", routes: "Trade routes" },
  ...{ fortified: "Fortified holdings", noRetreat: "Cannot retreat", card: "Terrain", castle: "Castle level", distance: "Distance" },
};

/** Where a key means something else in one list. The list is named as in `LISTS`. */
export const LABELS_WITHIN: Readonly<Record<string, Labels>> = {
  "": { units: "Your own units" },
  units: { unit: "Start from" },
  regents: { units: "Army" },
  "regents.priorities": { to: "Stop at", with: "Fewest units", from: "From season", until: "Until season", by: "Travel by" },
};

function named(...keys: string[]): ListLayout["title"] {
  return (entry) => titleCase(String(keys.map((key) => entry[key]).find((value) => value !== undefined) ?? "character"));
}

function isCharacter(entry: Entry): boolean {
  return !Object.keys(entry).some((key) => key in blockKeys);
}

const ARMY: ListLayout = {
  adds: { "Add a unit": () => ({ unit: "infantry" }) },
  title: named("name", "unit"),
  gist: ["improvements", "damage"],
  first: () => ["unit", "damage", "improvements"],
};

const SIDE: ListLayout = {
  adds: { "Add a character": () => ({ class: "fighter", level: 1 }), "Add a monster": () => ({ monster: "orog" }) },
  title: named("name", "class", "monster"),
  gist: ["class", "level", "race", "bloodline"],
  first: (entry) =>
    isCharacter(entry) ? ["name", "class", "level", "race", "bloodline", "rank"] : ["monster" in entry ? "monster" : "name", "rank"],
  more: (entry) =>
    isCharacter(entry)
      ? [...Object.keys(characterKeys), "currentHp", "mount", "lance", "ride", "companion", ...Object.keys(commonKeys)]
      : ["name", "hp", "currentHp", "ac", "initiative", "mount"],
};

/** By the list's key, after that of the list that holds it. */
export const LISTS: Readonly<Record<string, ListLayout>> = {
  attacker: ARMY,
  defender: ARMY,
  "regents.units": ARMY,
  party: SIDE,
  foes: SIDE,
  units: {
    adds: { "Write a unit": (scenario) => ({ name: freeName("Household Guard", namesUnder("units", scenario)), unit: "infantry" }) },
    title: named("name", "id", "unit"),
    gist: ["melee", "def", "hits"],
    first: () => ["name", "unit", "move", "def", "hits", "morale", "melee", "missile", "charge"],
  },
  terrain: {
    adds: { "Add terrain": () => ({ card: "hill" }) },
    title: named("card"),
    gist: ["column", "line"],
    first: () => ["card", "column", "line"],
  },
  regents: {
    adds: {
      "Add a regent": (scenario) => ({ name: freeName("Regent", namesUnder("regents", scenario)), class: "fighter", bloodline: 12 }),
    },
    title: ({ name }) => String(name),
    ordered: true,
    gist: ["class", "bloodline", "policy"],
    first: () => ["name", "class", "bloodline", "policy", "treasury", "regency", "units", "priorities"],
  },
  "regents.priorities": {
    adds: { "Add a priority": () => ({ do: "rule-province" }) },
    title: (entry) => capitalised(idWords(String(entry.do))),
    ordered: true,
    gist: ["in", "type", "unit", "to"],
    first: (entry) => ["do", ...ACTION_KEYS[entry.do as ActionName]],
    more: () => ["from", "until"],
  },
  provinces: {
    adds: { "Add a province": (scenario) => ({ name: freeName("Province", namesUnder("provinces", scenario)), level: 3 }) },
    title: ({ name }) => String(name),
    gist: ["level", "terrain", "ruler"],
    first: () => ["name", "level", "terrain", "ruler", "castle", "loyalty", "law", "guild", "temple", "source"],
  },
  "provinces.fortified": {
    adds: { "Fortify a holding": (scenario) => ({ regent: namesUnder("regents", scenario)[0], holding: "law", level: 1 }) },
    title: named("holding"),
    gist: ["regent", "level"],
    first: () => ["regent", "holding", "level"],
  },
  routes: {
    adds: {
      "Add a route": (scenario) => ({ owner: namesUnder("regents", scenario)[0], from: namesUnder("provinces", scenario)[0], level: 1 }),
    },
    title: ({ from, to = "parts unknown" }) => `${from} to ${to}`,
    gist: ["owner", "level"],
    first: () => ["owner", "level", "from", "to"],
  },
};

/** By system. */
export const LAYOUTS: Readonly<Record<string, Layout | undefined>> = {
  "birthright-battle": {
    label: "Battle",
    start: { attacker: "2 knights, 2 infantry", defender: "2 pikemen, 2 archers" },
    lists: ["attacker", "defender"],
    setting: "Field and commanders",
    settings: ["castle", "magicPotential", "noRetreat", "terrain", "units", "commanders", "tactics"],
  },
  "birthright-domain": {
    label: "Realm",
    start: {
      regents: [{ name: "Aldric", class: "fighter", bloodline: 14, treasury: 20, policy: "build", units: "2 infantry" }],
      provinces: [{ name: "Highcrest", level: 5, ruler: "Aldric", law: { Aldric: 3 } }],
    },
    lists: ["regents", "provinces"],
    setting: "Seasons, routes and units",
    settings: ["seasons", "routes", "units"],
  },
  "birthright-skirmish": {
    label: "Skirmish",
    start: { party: "fighter:3, rogue:3, cleric:3", foes: "4 orogs" },
    lists: ["party", "foes"],
    setting: "Scene and tactics",
    settings: ["gear", "distance", "light", "inWater", "surprised", "tactics"],
  },
};
