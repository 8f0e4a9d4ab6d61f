// Units as people write them, and with their names looked up.

import type { z } from "zod";
import { InputError, type Path, under } from "../../errors.ts";
import { hint, kebab, listed, NameIndex, suggestionFor, titleCase } from "../../names.ts";
import { choice, decimal, fields, flag, given, list, text, whole, words } from "../../schema.ts";
import { theRuling } from "../../setting-words.ts";
import type { Shorthand } from "../../system.ts";
import { faultsAt } from "../common.ts";
import { type CardRules, cardOf, IMPROVEMENTS, kindOf, MAX_UNITS, type Troops } from "./kind.ts";
import { FAMILIES, STANDARD_UNITS, TRAITS, UNIT_NICKNAMES, type UnitStats } from "./standard.ts";

const MAX_HITS = 20;
const MAX_HOMEBREW = 200;
const REQUIRED = ["move", "melee", "def", "hits", "muster", "upkeep"] as const;
const ALIASES = { defense: "def", maintenance: "upkeep", extends: "unit" } as const;

const ratings = list(whole(0, 50), MAX_HITS).optional().describe("When fresh, then after each hit.");
const family = choice(FAMILIES, { pikes: "pikemen" });
export const improvement = choice(IMPROVEMENTS, { defense: "def" });

const STATS = {
  name: text().optional(),
  family: family.optional().describe('What it counts as, for others\' "+1 vs".'),
  move: whole(1, 10).optional(),
  melee: ratings,
  missile: ratings,
  charge: ratings,
  def: whole(0, 50).optional(),
  hits: whole(1, MAX_HITS).optional(),
  morale: choice(["poor", "average", "high"], { avg: "average" }).optional(),
  vs: words(family).optional().describe("Whom it attacks at +1."),
  save: whole(-10, 30).optional(),
  muster: decimal(0, 1000).optional(),
  upkeep: decimal(0, 1000).optional(),
  minProvince: whole(0, 10).optional(),
  minHolding: whole(0, 10).optional(),
  traits: words(choice(TRAITS)).optional(),
};

const homebrewEntry = fields({ id: text().optional(), unit: text().optional().describe("The unit to start from."), ...STATS }, ALIASES);
export const homebrewSchema = list(homebrewEntry, MAX_HOMEBREW).meta({ shorthand: true, description: "Your own units." }).optional();

const troopsEntry = fields(
  {
    unit: text(),
    count: whole(0, MAX_UNITS).optional(),
    ...STATS,
    improvements: words(improvement).optional().describe("Each is +1, or the scouts' ability (p. 47)."),
    damage: whole(0, MAX_HITS).optional().describe("Hits already taken."),
    inCastle: flag.optional(),
    spell: whole(1, 9)
      .optional()
      .describe(`The level of its battle spell, under ${theRuling("battleMagic")}.`),
    adventurers: flag.optional().describe(`Under ${theRuling("adventurersCard")}.`),
  },
  ALIASES,
);
export const armySchema = list(troopsEntry, MAX_UNITS).meta({ shorthand: true });

function indexOf(homebrew: readonly UnitStats[]): NameIndex<string> {
  const names = [...STANDARD_UNITS, ...homebrew].flatMap(({ id, name }) => [[name, id] as const, [id, id] as const]);
  return new NameIndex([...Object.entries(UNIT_NICKNAMES), ...names]);
}

export function unitNamed(name: string, homebrew: readonly UnitStats[]): UnitStats {
  const all = [...homebrew, ...STANDARD_UNITS];
  const wanted = indexOf(homebrew).find(name);
  const found = all.find(({ id }) => id === wanted);
  if (found === undefined) throw new InputError(`no unit '${name}'; ${hint(name, all.map(suggestionFor))}`);
  return found;
}

function checkCard({ melee, missile, charge, hits }: UnitStats, written: Partial<UnitStats>): void {
  if (melee.length === 0) throw new InputError("needs a rating; write 0 for a unit that can hardly fight", ["melee"]);
  const long = Object.entries({ melee, missile, charge }).find(([key, track]) => key in written && track.length > hits);
  if (long !== undefined) throw new InputError(`has more ratings than the unit's ${hits} hits; give one for each`, [long[0]]);
}

/** Each may start from a standard unit or an earlier one, and takes the place of a standard one of its name. */
export function resolveHomebrew(written: z.output<typeof homebrewSchema> = []): UnitStats[] {
  const homebrew: UnitStats[] = [];
  for (const [index, { unit, ...stats }] of written.entries()) {
    under(["units", index], () => {
      const base = unit === undefined ? undefined : under(["unit"], () => unitNamed(unit, homebrew));
      // With its base's name, it would be fielded wherever the base is asked for.
      const usualName = base !== undefined && stats.id !== undefined && stats.id !== base.id ? titleCase(stats.id) : base?.name;
      const { name = usualName, id = name && kebab(name) } = stats;
      const missing = base === undefined ? REQUIRED.filter((key) => stats[key] === undefined) : [];
      if (name === undefined || id === undefined) throw new InputError("a unit needs a 'name'");
      if (missing.length > 0)
        throw new InputError(`'${name}' needs ${listed(missing.map((key) => `'${key}'`))}, or a 'unit' to start from`);
      if (homebrew.some((other) => other.id === id)) throw new InputError(`there are two units named '${name}'; rename one`);
      const plain = {
        family: stats.traits?.includes("mounted") ? "cavalry" : "infantry",
        missile: [],
        charge: [],
        morale: "average",
        vs: [],
        save: 2,
        minProvince: 0,
        traits: [],
      };
      const card = { ...plain, ...base, ...stats, id, name } as UnitStats;
      checkCard(card, stats);
      // A base's ratings may outrun fewer hits.
      homebrew.push({
        ...card,
        melee: card.melee.slice(0, card.hits),
        missile: card.missile.slice(0, card.hits),
        charge: card.charge.slice(0, card.hits),
      });
    });
  }
  return homebrew;
}

export function resolveArmy(written: z.output<typeof armySchema>, homebrew: readonly UnitStats[], rules: CardRules): Troops[] {
  const army = written.map(({ unit, count = 1, ...changes }, index) =>
    under([index], (): Troops => {
      const troops = { unit: under(["unit"], () => unitNamed(unit, homebrew)).id, count, ...changes };
      const card = cardOf(troops, homebrew, rules);
      checkCard(card, changes);
      const lacking = changes.improvements?.find((each) => (each === "missile" || each === "charge") && card[each].length === 0);
      if (lacking !== undefined) throw new InputError(`${card.name} have no ${lacking} attack to improve`, ["improvements"]);
      const { hits } = kindOf(card, changes.improvements ?? [], rules);
      if ((changes.damage ?? 0) >= hits) throw new InputError(`must be less than its ${hits} hits`, ["damage"]);
      return troops;
    }),
  );
  const total = army.reduce((sum, { count }) => sum + count, 0);
  if (total > MAX_UNITS) throw new InputError(`has ${total} units, past the limit of ${MAX_UNITS}`);
  return army;
}

export function ineffectiveTroops(at: Path, army: readonly Troops[], homebrew: readonly UnitStats[], rules: CardRules): InputError[] {
  return army.flatMap((troops, index) => {
    const { name, traits } = cardOf(troops, homebrew, rules);
    const scouting = [...traits, ...(troops.improvements ?? [])].filter((each) => each === "scout");
    const repeats = scouting.length > 1 && troops.improvements?.includes("scout");
    return faultsAt([...at, index], { improvements: repeats && `${name} can scout already; remove 'scout'` });
  });
}

export function unitShorthand(homebrewNames: readonly string[]): Shorthand {
  const names = indexOf([]);
  for (const name of homebrewNames) names.set(name, name);
  return {
    example: '"2 knights, archers"',
    knows: (name) => names.find(name) !== undefined,
    entry({ name, count, level }) {
      if (level !== undefined) throw new InputError(`a unit has no level; for ${level} of them, write "${level} ${name}"`);
      return given({ unit: name, count });
    },
  };
}
