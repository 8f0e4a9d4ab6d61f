// Who is in a fight at the table, and how each of them stands.

import { median } from "simple-statistics";
import { SeededBag } from "../../dice/dice.ts";
import { DEFAULT_SEED, keyOf } from "../../dice/seed.ts";
import { given } from "../../schema.ts";
import { everyoneIn, isAwaited, labelCharacters } from "../characters/labels.ts";
import type { ScenarioFile } from "../file.ts";
import { lineUp } from "../rules/line-up.ts";
import type { HavenshieldScenario, Start } from "../scenario.ts";
import { createFight } from "../trials/create-fight.ts";

/** Odd, so that the median is a whole number. */
const ROLLS_FOR_HEALTH = 101;

/** One encounter or what is left of a day, with an entry and a fixed health for each character. */
export interface TableFile extends Omit<ScenarioFile, "start"> {
  start?: Start;
}

export interface Seat {
  name: string;
  side: "party" | "allies" | "foes";
  /** 0 if it is down. */
  health: number;
  most: number;
  /** A character's place in the party. */
  entry?: number;
  /** It is in a wave that has yet to come. */
  awaited: boolean;
  conditions: string[];
  spent: Readonly<Record<string, number>>;
}

export function isStanding({ health, awaited }: Seat): boolean {
  return health > 0 && !awaited;
}

function typicalHealths(scenario: HavenshieldScenario): number[] {
  const fight = createFight(scenario, new SeededBag(keyOf(DEFAULT_SEED)));
  const rolls = Array.from({ length: ROLLS_FOR_HEALTH }, (_, number) => {
    lineUp(fight, number);
    return fight.characters.map(({ maxHealth }) => maxHealth);
  });
  return fight.characters.map((_, who) => median(rolls.map((healths) => healths[who])));
}

/** A character whose health was left to the dice gets the median. `scenario` is `file`, resolved. */
export function bringToTable(file: ScenarioFile, scenario: HavenshieldScenario): TableFile {
  const healths = typicalHealths(scenario);
  const singly = file.party.flatMap(({ count = 1, ...entry }) => Array.from({ length: count }, () => entry));
  const party = singly.map((entry, index) => ({ ...entry, health: entry.health ?? healths[index] }));
  const { expect: _, ...kept } = file;
  return { ...kept, party, start: { round: 1, ...scenario.start } };
}

/** `scenario` is `file` resolved, with or without its `start`. */
export function seatsOf({ start = {} }: TableFile, scenario: HavenshieldScenario): Seat[] {
  const [characters, everyone] = [labelCharacters(scenario.party), everyoneIn(scenario)];
  const awaited = everyone.filter((who) => isAwaited(who, everyone, start)).map(({ label }) => label);
  const [wounds, spent] = [new Map(Object.entries(start.health ?? {})), new Map(Object.entries(start.spent ?? {}))];
  const seat = (name: string, side: Seat["side"], most: number, current: number | undefined, entry?: number): Seat => ({
    name,
    side,
    health: start.down?.includes(name) ? 0 : (wounds.get(name) ?? current ?? most),
    most,
    entry,
    awaited: awaited.includes(name),
    conditions: (start.conditions ?? []).flatMap(({ who, is }) => (who === name ? [is.condition] : [])),
    spent: spent.get(name) ?? {},
  });
  return [
    ...scenario.party.map(({ health = 1, currentHealth }, index) => seat(characters[index], "party", health, currentHealth, index)),
    ...everyone.flatMap(({ label, side, group }) => (group === undefined ? [] : [seat(label, side, group.health, group.currentHealth)])),
  ];
}

export function withStart(file: TableFile, changes: Start): TableFile {
  return { ...file, start: given({ ...file.start, ...changes }) };
}

/** Undefined once it is empty. */
export function recordWith<Value>(
  record: Readonly<Record<string, Value>> = {},
  key: string,
  value?: Value,
): Record<string, Value> | undefined {
  const entries = Object.entries({ ...record, [key]: value }).filter((entry): entry is [string, Value] => entry[1] !== undefined);
  return entries.length === 0 ? undefined : Object.fromEntries(entries);
}

/** At 0 it is down. Only a character's maximum can change. */
export function withHealth(file: TableFile, { name, entry, ...seat }: Seat, wanted: number, most = seat.most): TableFile {
  const health = Math.max(0, Math.min(most, wanted));
  const down = [...(file.start?.down ?? []).filter((other) => other !== name), ...(health === 0 ? [name] : [])];
  if (entry === undefined) return withStart(file, { down, health: recordWith(file.start?.health, name, health || undefined) });
  const { currentHealth: _, ...character } = file.party[entry];
  const party = file.party.with(entry, { ...character, health: most, ...(health > 0 && health < most ? { currentHealth: health } : {}) });
  return withStart({ ...file, party }, { down });
}

export function withSpent(file: TableFile, { name, spent }: Seat, what: string, uses: number): TableFile {
  return withStart(file, { spent: recordWith(file.start?.spent, name, recordWith(spent, what, uses || undefined)) });
}

/** Ends the condition of that name if the seat has it, and otherwise gives it. */
export function toggleCondition(file: TableFile, { name }: Seat, is: NonNullable<Start["conditions"]>[number]["is"]): TableFile {
  const all = file.start?.conditions ?? [];
  const others = all.filter((each) => each.who !== name || each.is.condition !== is.condition);
  return withStart(file, { conditions: others.length < all.length ? others : [...all, { who: name, is, from: name }] });
}

/** Without a side, Initiative is rolled. */
export function withFirst(file: TableFile, seats: readonly Seat[], first: "party" | "foes" | undefined): TableFile {
  const isFirst = ({ side }: Seat): number => Number((side === "foes") === (first === "foes"));
  const order = first && seats.toSorted((a, b) => isFirst(b) - isFirst(a)).map(({ name }) => name);
  return withStart(file, { order, next: undefined });
}
