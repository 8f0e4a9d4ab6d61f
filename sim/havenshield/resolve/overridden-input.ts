// Input that is taken, but that something else in the scenario makes idle.

import { listed, titleCase } from "../../names.ts";
import { BOOK } from "../bestiary/book/index.ts";
import { isWrittenOut, Library } from "../bestiary/library.ts";
import type { Monster, MonsterEntry } from "../bestiary/monster.ts";
import { rowNamed } from "../characters/in-force.ts";
import { labelCharacters } from "../characters/labels.ts";
import { allowsShield } from "../items/weapons.ts";
import type { Rulebook } from "../powers/rulebook.ts";
import type { HavenshieldScenario } from "../scenario.ts";
import type { CharacterEntry } from "../schema/characters.ts";
import type { GroupEntry } from "../schema/monsters.ts";
import { type Rules, SWITCHES } from "../schema/rulings.ts";
import { groupListsOf, type WrittenScenario } from "../schema/scenario.ts";
import { restOf } from "../terms/adventure.ts";
import { statusNamedBy } from "../vocabulary/conditions.ts";
import { idleOverrides } from "./idle-overrides.ts";
import { objectsIn } from "./ineffective-abilities.ts";
import { npcKit } from "./npc-numbers.ts";
import { reachOf } from "./reach.ts";
import { SPENT_KEYS } from "./start.ts";

function conditionsNamedAsStatuses({
  allies,
  foes,
  encounters,
  hazards,
  bestiary,
  spells,
  items,
  powers,
  start,
}: WrittenScenario): string[] {
  return objectsIn([allies, foes, encounters, hazards, bestiary, spells, items, powers, start?.conditions]).flatMap(([, object]) => {
    const status = typeof object.condition === "string" ? statusNamedBy({ ...object, condition: object.condition }) : undefined;
    return status === undefined
      ? []
      : [
          `The condition '${object.condition}' does only what is written in it. Add status: ${status} for the usual meaning too, or status: [] for none.`,
        ];
  });
}

/** A saved result writes its monsters out, so that a change of ruling does not reach them. */
function erratumWarning(monster: Monster, errata: Rules["errata"]): string[] {
  const corrected = BOOK.find(({ id }) => id === monster.id);
  if (corrected?.printed === undefined) return [];
  const other = errata === "printed" ? corrected : corrected.printed;
  const keys = (Object.keys(corrected.printed) as (keyof typeof corrected.printed)[]).filter((key) => key !== "crit");
  const followsTheOther = keys.length > 0 && keys.every((key) => JSON.stringify(monster[key]) === JSON.stringify(other[key]));
  return followsTheOther ? [`${monster.name}'s ${listed(keys)} is written out, so errata: ${errata} does not change it.`] : [];
}

function npcWarnings({ npc, weapon, armor = "none", shield = "none" }: GroupEntry, book: Rulebook): string[] {
  if (npc === undefined) return [];
  const calling = rowNamed(book.classes, npc);
  const held = book.weapon(weapon ?? npcKit(calling).weapon);
  return [
    book.shieldNamed(shield).weight > 0 &&
      !allowsShield(held) &&
      `The NPC ${npc}'s shield adds nothing while the ${held.id} is in hand (pp. 33-34).`,
    calling.like === "mage" &&
      book.armorNamed(armor).weight > calling.heaviestArmor &&
      `The NPC ${npc} can cast no Major Spell in that armour (p. 51).`,
  ].filter((warning) => warning !== false);
}

/** These are not refused, since a variant may be laid over a scenario that has the other. */
function replacedSettings({ overrides, rules }: HavenshieldScenario): string[] {
  const { schedule, foeDamage, ...escalation } = overrides?.escalation ?? {};
  const ofTheDie = (["die", "startCount", "reset"] as const).filter((key) => escalation[key] !== undefined);
  const isBonusReplaced = foeDamage !== undefined && ![foeDamage, SWITCHES.escalationDamage.fallback].includes(rules.escalationDamage);
  return [
    schedule !== undefined && ofTheDie.length > 0 && `The escalation's schedule takes the place of its ${listed(ofTheDie)}.`,
    isBonusReplaced && "overrides.escalation.foeDamage takes the place of rules.escalationDamage.",
  ].filter((warning) => warning !== false);
}

function spentWarnings({ party, start }: HavenshieldScenario, book: Rulebook): string[] {
  const entries = party.flatMap((entry) => Array<CharacterEntry>(entry.count).fill(entry));
  return labelCharacters(party).flatMap((label, index) =>
    Object.keys(start?.spent?.[label] ?? {}).flatMap((id) =>
      SPENT_KEYS.some((key) => key === id) || reachOf(entries[index], book).some((power) => power.id === id)
        ? []
        : [`${label} has no ${titleCase(id)}, so spending it changes nothing.`],
    ),
  );
}

const REACH_NPCS = ["classes", "races", "weapons", "weaponGroups", "armor", "shields", "pinpoint", "ladder", "classAttribute"] as const;

/** A saved result writes its creatures out in full, so that nothing they were made from reaches them any more. */
function writtenOutWarnings(written: WrittenScenario): string[] {
  const reachesNpcs = REACH_NPCS.some((key) => written.overrides?.[key] !== undefined);
  const ownWork =
    written.bestiary.length === 0
      ? []
      : new Library(written.bestiary, written.rules.errata).homebrew.filter((_, index) => !("kind" in written.bestiary[index]));
  const statsOf = ({ hd, health, attk, damage, defense, ap, abilities = [], crit = [] }: MonsterEntry): string =>
    JSON.stringify([hd, health, attk, damage, defense, ap, abilities.length, crit.length]);
  return groupListsOf(written).flatMap(([, entries]) =>
    entries.filter(isWrittenOut).flatMap((entry) => {
      const namesake = ownWork.find(({ id }) => id === entry.id);
      const missed =
        namesake !== undefined && statsOf(namesake) !== statsOf(entry)
          ? "the homebrew of that name"
          : entry.kind === "npc" && reachesNpcs && "a change to the overrides";
      return missed
        ? [`${entry.name} is written out in full, as in a saved result, so ${missed} does not reach it; name it again, as with --foes.`]
        : [];
    }),
  );
}

export function overriddenInputWarnings(
  written: WrittenScenario,
  scenario: HavenshieldScenario,
  monsters: readonly Monster[],
  book: Rulebook,
): string[] {
  const lastRest = restOf(scenario.encounters?.at(-1) ?? {}).length;
  return [
    ...conditionsNamedAsStatuses(written),
    ...monsters.flatMap((monster) => erratumWarning(monster, scenario.rules.errata)),
    ...groupListsOf(written).flatMap(([, entries]) => entries.flatMap((entry) => npcWarnings(entry, book))),
    ...replacedSettings(scenario),
    ...idleOverrides(scenario, book),
    ...writtenOutWarnings(written),
    ...(lastRest === "none" ? [] : ["The rest after the last encounter changes nothing, since the day ends there."]),
    ...spentWarnings(scenario, book),
  ];
}
