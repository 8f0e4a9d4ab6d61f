// Changes to what a side never uses, and to each party entry's `priorities`.
import type { Side } from "../../../advice.ts";
import { counted, titleCase } from "../../../names.ts";
import { characterLabel } from "../../characters/labels.ts";
import { Rulebook } from "../../powers/rulebook.ts";
import type { HavenshieldScenario } from "../../scenario.ts";
import type { CharacterEntry } from "../../schema/characters.ts";
import { ANY_HEALING, STANCE_NAMES } from "../../terms/choices.ts";
import { barredBy, type Priority, type StancePriority, stancesOf, type UsePriority, usesOf } from "../../terms/priorities.ts";
import { type Change, listIn, withListed } from "./settings.ts";
import type { Sightings } from "./survey.ts";
import { STANCE_VERBS } from "./words.ts";

/** An option that fewer of an entry's characters have than this could gain too little to be seen. */
const LEAST_SHARE = 0.15;
const WHEN_HURT: StancePriority = { stance: "defensive", below: 0.5 };

export function withPriorities(scenario: HavenshieldScenario, index: number, change: (own: Priority[]) => Priority[]): HavenshieldScenario {
  const entry = scenario.party[index];
  return { ...scenario, party: scenario.party.with(index, { ...entry, priorities: change(entry.priorities ?? []) }) };
}

export function favouring(scenario: HavenshieldScenario, index: number, use: string): HavenshieldScenario {
  return withPriorities(scenario, index, (own) => [{ use, ifKnown: true }, ...own]);
}

/** "Mira", "2 × Warrior", or "Warrior (entry 2)" where that is needed to tell it from another. */
export function entryName(party: readonly CharacterEntry[], index: number): string {
  const label = characterLabel(party[index]);
  const name = counted(party[index].count, label);
  return party.filter((entry) => characterLabel(entry) === label).length > 1 ? `${name} (entry ${index + 1})` : name;
}

function saying({ party }: HavenshieldScenario, index: number, [one, several]: readonly [string, string], rest = ""): string {
  return `${entryName(party, index)} ${party[index].count === 1 ? one : several}${rest}`;
}

export function stanceChanges(scenario: HavenshieldScenario): Change[] {
  return scenario.party.flatMap((entry, index) => {
    const own = stancesOf(entry);
    const present = JSON.stringify(own.length === 0 ? [{ stance: scenario.tactics.party.stance }] : own);
    return [...STANCE_NAMES.map((stance): StancePriority => ({ stance })), WHEN_HURT]
      .filter((priority) => JSON.stringify([priority]) !== present)
      .map((priority) => ({
        key: `stance ${index}`,
        name: saying(scenario, index, STANCE_VERBS[priority.stance], priority === WHEN_HURT ? " below half health" : ""),
        apply: (each) => withPriorities(each, index, (all) => [...all.filter((other) => !("stance" in other)), priority]),
      }));
  });
}

export function barringChanges(scenario: HavenshieldScenario, side: Side, { used }: Sightings): Change[] {
  const barred = listIn(scenario, side, "never");
  const change = (id: string, name: string, isBarred: boolean): Change => ({
    key: `never ${id}`,
    name,
    apply: (each) => withListed(each, side, "never", id, isBarred),
  });
  return [
    ...barred.map((id) => change(id, `Use ${titleCase(id)} when it seems worth it`, false)),
    ...used[side].filter(({ id }) => !barred.includes(id)).map(({ id, name }) => change(id, `Never use ${name}`, true)),
  ];
}

/** What is sometimes used anyway comes first, as more likely to be of use in a fight. `healAt` says how readily to heal. */
export function favouringChanges(scenario: HavenshieldScenario, { known, used }: Sightings): Change[] {
  const changes = scenario.party.flatMap((entry, index) =>
    (known.get(entry) ?? [])
      .filter(({ option, share }) => share >= LEAST_SHARE && !option.mends && !usesOf(entry).some(({ use }) => use === option.id))
      .map(({ option: { id, name, power }, share }) => ({
        key: `use ${index} ${id}`,
        name: saying(scenario, index, ["uses", "use"], ` ${name} at every chance${share < 0.999 ? ", if known" : ""}`),
        apply: (each: HavenshieldScenario) => favouring(each, index, id),
        promise: share + Number(used.party.includes(power)),
      })),
  );
  return changes.sort((a, b) => b.promise - a.promise);
}

/** Doing without each of a character's own instructions. */
export function droppingChanges(scenario: HavenshieldScenario): Change[] {
  return scenario.party.flatMap((entry, index) => {
    const dropping = (key: string, name: string, isIt: (priority: Priority) => boolean): Change => ({
      key,
      name,
      apply: (each) => withPriorities(each, index, (all) => all.filter((priority) => !isIt(priority))),
    });
    const freed = (id: string): string => saying(scenario, index, ["uses", "use"], ` ${titleCase(id)} when it seems worth it`);
    return [
      ...barredBy(entry).map((id) => dropping(`never ${index} ${id}`, freed(id), (each) => "never" in each && each.never === id)),
      ...usesOf(entry)
        .filter((priority) => !shapesTheCharacter(scenario, entry, priority))
        .map(({ use }) =>
          dropping(
            `use ${index} ${use}`,
            saying(scenario, index, ["drops", "drop"], ` the priority “${titleCase(use)}”`),
            (each) => "use" in each && each.use === use,
          ),
        ),
    ];
  });
}

/** A priority may be why a character has a school or a power. Advice must not change who the characters are. */
function shapesTheCharacter(scenario: HavenshieldScenario, entry: CharacterEntry, { use, ifKnown }: UsePriority): boolean {
  if (ifKnown) return false;
  const book = new Rulebook(scenario);
  const power = book.find("powers", use);
  if (power !== undefined) return power.of === undefined && !entry.powers?.includes(use);
  return entry.schools === undefined && (use === ANY_HEALING || book.find("spells", use)?.school !== undefined);
}
