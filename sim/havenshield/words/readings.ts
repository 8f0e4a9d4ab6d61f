// Which of the lab's readings of the book a run touched.

import { settingName, settingValue } from "../../setting-words.ts";
import type { Facts, Reading } from "../../system.ts";
import { BOOK } from "../bestiary/book/index.ts";
import type { Monster } from "../bestiary/monster.ts";
import type { Power } from "../powers/power.ts";
import { Rulebook } from "../powers/rulebook.ts";
import { itemsIn } from "../resolve/reach.ts";
import type { HavenshieldScenario } from "../scenario.ts";
import { type Rules, SWITCHES } from "../schema/rulings.ts";
import { singly } from "../terms/adventure.ts";
import { citingByName } from "../terms/citations.ts";
import { effectsNamed } from "../vocabulary/effects.ts";
import type { Ability, Rule } from "../vocabulary/types.ts";
import { abilitiesOf } from "../vocabulary/walk.ts";

type Noted = Partial<Reading> & { name: string };

/** A foe that took part, with those of its abilities that came into play. */
interface Met {
  monster: Monster;
  abilities: Ability[];
  /** How many of it stood together, and whether others stood with them. */
  count: number;
  isMixed: boolean;
}

function foesMet({ foes, encounters, bestiary }: HavenshieldScenario, { leaders }: Facts): Met[] {
  const fired = leaders("causeFired").map(({ name }) => name);
  // A day puts the encounter's number before a cause.
  const sides = encounters?.map((encounter, index) => ({ groups: encounter.foes, prefix: `${index + 1}. ` })) ?? [
    { groups: foes, prefix: "" },
  ];
  return sides.flatMap(({ groups, prefix }) =>
    [...groups, ...bestiary].flatMap((monster) => {
      const owner = `${prefix}${monster.name}: `;
      if (!fired.some((cause) => cause.startsWith(owner))) return [];
      const kin = groups.filter(({ id }) => id === monster.id);
      const abilities = abilitiesOf(monster).filter(({ name }) => fired.includes(`${owner}${name}`));
      return [{ monster, abilities, count: singly(kin).length, isMixed: kin.length < groups.length }];
    }),
  );
}

function holdsAtNoStatedCost({ do: effects }: Rule): boolean {
  return effectsNamed("condition", effects).some(
    ({ status, escape: ways }) => status?.includes("held") && ways !== undefined && ways.action === undefined,
  );
}

/** The switches that bear only on certain monsters. */
function rulingsOf({ monster, abilities, count, isMixed }: Met): (keyof Rules | false)[] {
  const rules = abilities.flatMap((ability) => ability.rules);
  return [
    BOOK.some(({ id, printed }) => id === monster.id && printed !== undefined) && "errata",
    isMixed && abilitiesOf(monster).some((ability) => ability.rules.some((rule) => rule.if?.odds !== undefined)) && "packOdds",
    count > 1 && rules.some(({ shared }) => shared) && "groupSaves",
    rules.some(({ target }) => target === "line") && "breathLine",
    rules.some(holdsAtNoStatedCost) && "breakingFree",
  ];
}

function rulingReading(key: keyof Rules, rules: Rules): Reading {
  const { page, about } = SWITCHES[key];
  return {
    name: key,
    label: settingName(key),
    page: Number.parseInt(page, 10),
    note: `${about} Here it is “${settingValue(key, rules[key])}”.`,
  };
}

/** Such an item is at work all the time, or lends its bearer spells, so its own uses are never counted. */
function isPassive({ rules }: Power): boolean {
  return rules.some(({ modify, empowers, casts }) => (modify ?? empowers ?? casts) !== undefined);
}

function powersTouched(scenario: HavenshieldScenario, { leaders }: Facts): Power[] {
  const book = new Rulebook(scenario);
  // Two powers of one name have their kind after it.
  const used = new Set(leaders("powerUses").map(({ name }) => name));
  const carried = scenario.party.flatMap((entry) => itemsIn(entry, book)).filter(isPassive);
  // Its note is on Sun Dwarves, and `sunDwarvesResist` is named when one of them is hurt by magic.
  const counted = book.powers.filter(
    ({ id, name, kind }) => id !== "magic-resistance" && (used.has(name) || used.has(`${name} (${kind})`)),
  );
  return [...counted, ...carried];
}

export function readingsTouched(scenario: HavenshieldScenario, facts: Facts): Reading[] {
  const met = foesMet(scenario, facts);
  // What an ally does is not counted, so all of its abilities are named.
  const allies = [...scenario.allies, ...(scenario.encounters ?? []).flatMap((each) => each.allies ?? [])].map((monster) => ({
    monster,
    abilities: abilitiesOf(monster).filter(({ rules }) => rules.length > 0),
  }));
  const abilities = [...met, ...allies].flatMap(({ monster, abilities: own }) =>
    own.map(({ name, note }): Noted => ({ name: `${monster.name}'s ${name}`, page: monster.page, note })),
  );
  const keys = [...facts.leaders("rulings").map(({ name }) => name as keyof Rules), ...met.flatMap(rulingsOf)];
  const rulings = keys.flatMap((key) => (key === false ? [] : [rulingReading(key, scenario.rules)]));
  const noted = [...abilities, ...powersTouched(scenario, facts)].flatMap(({ name, page, note }) =>
    page === undefined || note === undefined ? [] : [{ name, page, note: citingByName(note) }],
  );
  return [...new Map([...noted, ...rulings].map((reading) => [reading.name, reading])).values()];
}
