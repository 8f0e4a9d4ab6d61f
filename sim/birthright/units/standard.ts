// The Standard Anuirean Units, p. 50. Ratings after the first are from the war cards, which the book does not print.

/** What a "+1 vs" can name. A mercenary is of its regular's family. */
export const FAMILIES = ["archers", "cavalry", "infantry", "irregulars", "knights", "levies", "pikemen", "scouts"] as const;
export const TRAITS = ["mounted", "unchargeable", "artillery", "scout", "mercenary"] as const;
export const MORALES = { poor: -5, average: 0, high: 5 } as const;

export type Family = (typeof FAMILIES)[number];
export type Trait = (typeof TRAITS)[number];

export interface UnitStats {
  id: string;
  name: string;
  family: Family;
  move: number;
  /** When fresh, and after each hit. Empty if it has no such attack. */
  melee: number[];
  missile: number[];
  charge: number[];
  def: number;
  hits: number;
  morale: keyof typeof MORALES;
  vs: Family[];
  save: number;
  muster: number;
  upkeep: number;
  minProvince: number;
  /** The law, guild or temple holding that can muster it without a province. A Scout's must be a guild. */
  minHolding?: number;
  traits: Trait[];
}

const HORSE: Family[] = ["cavalry", "knights"];
const LIGHT_FOOT: Family[] = ["pikemen", "irregulars"];

type Row = [name: string, family: Family, move: number, melee: number[], missile: number[], charge: number[], def: number, hits: number];
type Rest = [
  morale: UnitStats["morale"],
  vs: Family[],
  save: number,
  muster: number,
  upkeep: number,
  minProvince: number,
  minHolding?: number,
];

// biome-ignore format: a table
const ROWS: Readonly<Record<string, [Row, Rest, Trait[]]>> = {
  archers:                [["Archers",              "archers",    2, [2, 1],    [4, 2], [],        2, 2], ["average", HORSE,      2, 2, 1, 2, 4], []],
  artillerists:           [["Artillerists",         "archers",    1, [1, 0],    [5, 3], [],        1, 2], ["average", [],         3, 4, 2, 5],    ["artillery"]],
  cavalry:                [["Cavalry",              "cavalry",    3, [3, 2],    [1, 0], [5, 3],    3, 2], ["average", [],         3, 4, 2, 3],    ["mounted"]],
  infantry:               [["Infantry",             "infantry",   1, [3, 2],    [],     [],        3, 2], ["average", LIGHT_FOOT, 2, 2, 1, 1, 4], []],
  "elite-infantry":       [["Elite Infantry",       "infantry",   1, [4, 3, 2], [],     [],        4, 3], ["high",    LIGHT_FOOT, 4, 4, 2, 3],    []],
  irregulars:             [["Irregulars",           "irregulars", 2, [3, 1],    [2, 1], [],        2, 2], ["average", [],         2, 2, 1, 0, 3], []],
  knights:                [["Knights",              "knights",    2, [4, 3, 2], [],     [6, 4, 3], 4, 3], ["high",    [],         4, 6, 2, 4],    ["mounted"]],
  levies:                 [["Levies",               "levies",     1, [2, 1, 1], [],     [],        1, 3], ["poor",    [],         0, 0, 1, 1],    []],
  "mercenary-cavalry":    [["Mercenary Cavalry",    "cavalry",    3, [3, 2],    [1, 0], [5, 3],    3, 2], ["poor",    [],         2, 6, 2, 0],    ["mounted", "mercenary"]],
  "mercenary-infantry":   [["Mercenary Infantry",   "infantry",   1, [3, 2],    [],     [],        3, 2], ["poor",    LIGHT_FOOT, 1, 4, 2, 0],    ["mercenary"]],
  "mercenary-irregulars": [["Mercenary Irregulars", "irregulars", 2, [3, 1],    [2, 1], [],        2, 2], ["poor",    [],         1, 3, 1, 0],    ["mercenary"]],
  pikemen:                [["Pikemen",              "pikemen",    1, [3, 2],    [],     [],        3, 2], ["average", HORSE,      2, 2, 1, 0, 4], ["unchargeable"]],
  scouts:                 [["Scouts",               "scouts",     3, [2],       [3],    [],        2, 1], ["average", [],         2, 2, 1, 0, 2], ["scout"]],
};

export const STANDARD_UNITS: readonly UnitStats[] = Object.entries(ROWS).map(([id, [row, rest, traits]]) => {
  const [name, family, move, melee, missile, charge, def, hits] = row;
  const [morale, vs, save, muster, upkeep, minProvince, minHolding] = rest;
  return { id, name, family, move, melee, missile, charge, def, hits, morale, vs, save, muster, upkeep, minProvince, minHolding, traits };
});

export const UNIT_NICKNAMES: Readonly<Record<string, string>> = {
  archer: "archers",
  artillery: "artillerists",
  artillerist: "artillerists",
  calvary: "cavalry",
  irregular: "irregulars",
  knight: "knights",
  levy: "levies",
  militia: "levies",
  "merc cavalry": "mercenary-cavalry",
  "merc infantry": "mercenary-infantry",
  "merc irregulars": "mercenary-irregulars",
  pike: "pikemen",
  pikeman: "pikemen",
  scout: "scouts",
};
