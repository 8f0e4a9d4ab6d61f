import { blueprintOf } from "../../../../sim/havenshield/characters/blueprint.ts";
import { generate } from "../../../../sim/havenshield/characters/generate.ts";
import { entryOf } from "../../../../sim/havenshield/characters/roster.ts";
import { Rulebook } from "../../../../sim/havenshield/powers/rulebook.ts";
import { resolveCharacter } from "../../../../sim/havenshield/resolve/character.ts";
import { Hero } from "../../../../sim/havenshield/state/hero.ts";
import { ForcedDice } from "../../../support/forced-dice.ts";

/**
 * The character that these dice make. They fall in this order: the race's table, the six attributes, each die of
 * beginning health, and then for each level its Hit Dice and any checks of Primary Attributes.
 */
export function forcedSheet(entry, script, { maximumHealth = false } = {}) {
  const dice = new ForcedDice([script].flat().join(","));
  const book = new Rulebook();
  const resolved = resolveCharacter(entry, book);
  const hero = new Hero({ entry: resolved, blueprint: blueprintOf(resolved, book, maximumHealth) }, dice);
  generate(hero.blueprint, dice, hero.sheet);
  if (dice.groups.length > 0) throw new Error(`${dice.groups.length} rolls were left over`);
  return { ...entryOf(hero, book), gift: hero.sheet.gift };
}

/** Rolls that make every attribute 1, with a third die for a class's two Primary Attributes. */
export const ALL_ONES = {
  warrior: "3 3 3, 3 3, 3 3 3, 3 3, 3 3, 3 3",
  rogue: "3 3, 3 3 3, 3 3, 3 3 3, 3 3, 3 3",
  mage: "3 3, 3 3, 3 3, 3 3 3, 3 3 3, 3 3",
};

export const scores = (changes = {}) => ({ str: 1, dex: 1, sta: 1, per: 1, kno: 1, soc: 1, ...changes });
