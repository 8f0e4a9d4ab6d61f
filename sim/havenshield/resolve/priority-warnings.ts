// Priorities that are taken, but that the character will not follow.

import { characterLabel } from "../characters/labels.ts";
import { POWER_LISTS } from "../powers/power.ts";
import type { Rulebook } from "../powers/rulebook.ts";
import type { CharacterEntry } from "../schema/characters.ts";
import { ANY_HEALING, PLAIN_ATTACK, WEAPON_ATTACK } from "../terms/choices.ts";
import { barredBy, usesOf } from "../terms/priorities.ts";
import { MAGIC_BLAST } from "../terms/schools.ts";
import { reachOf } from "./reach.ts";

export function takesAFullAction(use: string, book: Rulebook): boolean {
  const actions = POWER_LISTS.flatMap((key) => book.find(key, use)?.actions ?? []);
  return actions.length > 0 && actions.every(({ takes = "full" }) => takes === "full");
}

/** These are not refused as those after `attack` are, since a Mage can be kept from casting. */
function behindMagicBlast(entry: CharacterEntry, book: Rulebook): string[] {
  const priorities = usesOf(entry);
  const blast = priorities.findIndex(
    ({ use, if: guard, atLeast, below }) => use === MAGIC_BLAST && (guard ?? atLeast ?? below) === undefined,
  );
  if (!book.isMage(entry.class) || blast < 0) return [];
  return priorities.slice(blast + 1).flatMap(({ use }) => (takesAFullAction(use, book) ? [use] : []));
}

export function priorityWarnings(entry: CharacterEntry, book: Rulebook): string[] {
  const who = characterLabel(entry);
  const isLacked = (use: string): boolean =>
    use !== PLAIN_ATTACK &&
    use !== WEAPON_ATTACK &&
    !reachOf(entry, book).some(({ id, actions }) =>
      use === ANY_HEALING
        ? actions.some((action) => action.do?.some((effect) => "heal" in effect))
        : use === id || use.startsWith(`${id}-`),
    );
  const uses = usesOf(entry).map(({ use }) => use);
  const barred = barredBy(entry).filter(isLacked);
  return [
    ...[...uses.filter(isLacked), ...barred.map((id) => `never ${id}`)].map(
      (priority) => `${who}'s priority '${priority}' never applies: the character has no such spell, item or power.`,
    ),
    ...behindMagicBlast(entry, book).map(
      (use) => `${who}'s priority '${use}' comes after Magic Blast, which takes every turn on which it can be cast; put Magic Blast last.`,
    ),
  ];
}
