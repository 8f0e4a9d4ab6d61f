// Which of the lab's readings of the book a run touched.

import type { Facts, Reading } from "../../system.ts";
import { Rulebook } from "../powers/rulebook.ts";
import type { HavenshieldScenario } from "../scenario.ts";
import { abilitiesOf } from "../vocabulary/walk.ts";

const AFTER_WIPE = "The book can be read as letting a beaten party roll to survive, or as killing it (ruling afterWipe).";

export function readingsTouched(scenario: HavenshieldScenario, { leaders, value }: Facts): Reading[] {
  const { foes, encounters = [], bestiary } = scenario;
  // A day puts the encounter's number before a cause, and two powers of one name have their kind after it.
  const fired = new Set(leaders("causeFired").map(({ name }) => (encounters.length > 0 ? name.replace(/^\d+\. /, "") : name)));
  const used = new Set(leaders("powerUses").map(({ name }) => name));
  const abilities = [...foes, ...encounters.flatMap((encounter) => encounter.foes), ...bestiary].flatMap((monster) =>
    abilitiesOf(monster)
      .filter(({ name }) => fired.has(`${monster.name}: ${name}`))
      .map(({ name, note }) => ({ name: `${monster.name}'s ${name}`, page: monster.page, note })),
  );
  const powers = new Rulebook(scenario).powers.filter(({ name, kind }) => used.has(name) || used.has(`${name} (${kind})`));
  const wipes = value("loss") > 0 ? [{ name: "A beaten party", page: 46, note: AFTER_WIPE }] : [];
  const all = [...abilities, ...powers, ...wipes].flatMap(({ name, page, note }) =>
    page === undefined || note === undefined ? [] : [[name, { name, page, note }] as const],
  );
  return [...new Map(all).values()];
}
