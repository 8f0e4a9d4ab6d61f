// What the GM must roll or decide before play goes on at the table, one thing at a time.

import type { Dice } from "../../sim/dice/dice.ts";
import { compileFormula, parseFormula, rangeOf } from "../../sim/dice/formula.ts";
import { thoseNamed } from "../../sim/havenshield/characters/labels.ts";
import { OutOfActionRules } from "../../sim/havenshield/encounter/combat-rules.ts";
import type { WrittenEncounter } from "../../sim/havenshield/file.ts";
import { Rulebook } from "../../sim/havenshield/powers/rulebook.ts";
import type { GroupEntry } from "../../sim/havenshield/schema/monsters.ts";
import { type Seat, seatsOf, type TableFile } from "../../sim/havenshield/table/seats.ts";
import { restOf } from "../../sim/havenshield/terms/adventure.ts";
import { OUT_OF_ACTION_RESULTS } from "../../sim/havenshield/terms/choices.ts";
import { layoutOf, type Stop } from "../../sim/havenshield/terms/layout.ts";
import { rowOf } from "../../sim/havenshield/trials/itinerary.ts";
import { percent, restWords } from "../../sim/havenshield/words/adventure.ts";
import { capitalised, idWords } from "../../sim/names.ts";
import { castOf, type Member, withNamesFollowed, withoutStaleNames } from "./cast.ts";
import { encountersOf, withEncounter } from "./day.ts";
import { enterRoom, isBetweenRooms, rosterOf, withPartyCarried, withRooms } from "./journey.ts";
import { type Answered, healthLeft, rested, withFate } from "./recovery.ts";
import { patched } from "./work.ts";

export interface Answer {
  label: string;
  /** The day's plan says this one. */
  planned?: boolean;
  give(): Answered;
}

export interface Question {
  text: string;
  note?: string;
  answers: Answer[];
  /** Lets the dice choose among the answers. */
  roll?(): Answer;
  isAboutRest?: boolean;
}

function quietly(label: string, file: () => TableFile, planned?: boolean): Answer {
  return { label, planned, give: () => ({ file: file(), told: [] }) };
}

/** A cue that names only those whom the dice left out has happened before the fight begins. */
function withCount(file: TableFile, entry: GroupEntry, count: number): TableFile {
  const cast = castOf(file, 0);
  const absent = cast.filter((who) => who.entry === entry).slice(count);
  const changed = (groups: readonly GroupEntry[] = []): GroupEntry[] =>
    groups.map((group) => {
      if (group === entry || typeof group.arrives !== "object") return group;
      const { falls, bloodied, after = 0, round = Infinity } = group.arrives;
      const others = cast.filter((who) => who.entry !== group);
      const isCued = [falls, bloodied].some(
        (name) => name !== undefined && thoseNamed(others, name).every((who) => absent.includes(who as Member)),
      );
      return isCued ? { ...group, arrives: Math.min(round, 1 + after) } : group;
    });
  const put = (into: TableFile, change: typeof changed): TableFile => {
    const [{ foes, allies }] = encountersOf(into);
    const room = withEncounter(into, 0, { foes: change(foes), allies: change(allies) });
    return (into.encounters ? room : patched(room, { allies: change(into.allies) })) as TableFile;
  };
  const cued = put(file, changed);
  const counted = put(cued, (groups = []) =>
    groups.flatMap((group) => (group !== entry ? [group] : count > 0 ? [{ ...group, count }] : [])),
  );
  return withoutStaleNames(withNamesFollowed(cued, counted)).scenario as TableFile;
}

function countQuestion(file: TableFile, dice: Dice): Question | undefined {
  const rolled = castOf(file, 0).find(({ group }) => typeof group?.count === "string");
  if (rolled === undefined) return undefined;
  const formula = parseFormula(String(rolled.group?.count), []);
  const [least, most] = rangeOf(formula).map((end) => Math.max(0, end));
  const answerOf = (count: number): Answer => quietly(String(count), () => withPartyCarried(file, withCount(file, rolled.entry, count)));
  return {
    text: `${rolled.family}: roll ${rolled.group?.count} for how many.`,
    answers: Array.from({ length: most - least + 1 }, (_, more) => answerOf(least + more)),
    roll: () => answerOf(Math.max(0, compileFormula<null>(formula, () => () => 0)(dice, null))),
  };
}

function fateQuestion(file: TableFile, seat: Seat, dice: Dice): Question {
  const table = new OutOfActionRules(new Rulebook(rosterOf(file)).values);
  const answers = OUT_OF_ACTION_RESULTS.map((fate) => ({
    label: capitalised(idWords(fate)),
    give: () => withFate(file, seat, fate),
  }));
  return {
    text: `What becomes of ${seat.name}?`,
    note: "Roll on the Out of Action table (pp. 46-47). If Luck or a coup de grace changes the roll, choose the result yourself.",
    answers,
    roll: () => answers[table.rowAt(dice.die(table.rows.length) + table.bonus) - 1],
  };
}

/** The rooms from `index` on, less any at their head that could only have interrupted a rest. */
function pastInterruptions(rooms: readonly WrittenEncounter[], index: number): WrittenEncounter[] {
  const next = rooms.findIndex(({ during }, at) => at >= index && during === undefined);
  return next < 0 ? [] : rooms.slice(next);
}

function certain(room: WrittenEncounter): WrittenEncounter {
  return patched(room, { chance: undefined, table: undefined, during: undefined });
}

function withChance(rooms: readonly WrittenEncounter[], { rows, chances }: Stop, row: number): string {
  return `${rooms[row].name} (${percent(chances[rows.indexOf(row)])})`;
}

function restQuestion(file: TableFile, length: "short" | "long", dice: Dice, healingDice: Dice | undefined): Question {
  const rooms = encountersOf(file);
  const [pause, ahead] = [patched(rooms[0], { rest: undefined }), pastInterruptions(rooms, 1)];
  const stops = layoutOf(rooms).stops.filter(({ rows }) => rows[0] > 0 && rows[0] < rooms.length - ahead.length);
  const { below = Infinity } = restOf(rooms[0]);
  const isDue = healthLeft(file) < below;
  const onward = withRooms(file, [pause, ...ahead]);
  const rest = {
    label: stops.length === 0 ? "Rest" : "Rest, undisturbed",
    planned: isDue,
    give: () => rested(onward, length, healingDice),
  };
  const interruption = (stop: Stop, row: number): Answer => {
    // Any later interruption of this rest may still come, straight afterwards.
    const later = rooms.slice(Math.max(...stop.rows) + 1, rooms.length - ahead.length).map((room) => patched(room, { during: undefined }));
    return quietly(`Interrupted: ${withChance(rooms, stop, row)}`, () =>
      enterRoom(withRooms(file, [pause, certain(rooms[row]), ...later, ...ahead])),
    );
  };
  const roll = (): Answer => stops.flatMap((stop) => [rowOf(stop, dice) ?? []].flat().map((row) => interruption(stop, row)))[0] ?? rest;
  return {
    text: `Does the party take a ${length} rest?`,
    note: below === Infinity ? undefined : `The plan is ${restWords({ rest: restOf(rooms[0]) })}. It has ${percent(healthLeft(file))}.`,
    answers: [rest, ...stops.flatMap((stop) => stop.rows.map((row) => interruption(stop, row))), quietly("No rest", () => onward, !isDue)],
    roll: stops.length === 0 ? undefined : roll,
    isAboutRest: true,
  };
}

function wayQuestion(file: TableFile, dice: Dice): Question | undefined {
  const rooms = encountersOf(file);
  const { stops, forks } = layoutOf(rooms);
  const [pause, stop] = [rooms[0], stops[1]];
  if (stop === undefined) return undefined;
  // A row of a table may have no rest for these to interrupt.
  if (stop.interrupts) return wayQuestion(withRooms(file, [pause, ...pastInterruptions(rooms, 1)]), dice);
  if (stop.fork >= 0) {
    const end = 1 + stops.filter(({ fork }) => fork === stop.fork).flatMap(({ rows }) => rows).length;
    // Its tables stay apart from any of the same name beyond the fork.
    const onRoute = (route: string): WrittenEncounter[] =>
      rooms
        .slice(1, end)
        .flatMap((room) =>
          room.route === route ? [patched(room, { route: undefined, table: room.table && `${room.table}, ${route}`.slice(0, 120) })] : [],
        );
    const take = (route: string): Answer =>
      quietly(route, () => withRooms(file, [pause, ...onRoute(route), ...rooms.slice(end)]), file.take?.includes(route));
    return { text: "Which way does the party go?", answers: forks[stop.fork].map(take) };
  }
  const after = Math.max(...stop.rows) + 1;
  const meet = (row: number): TableFile => {
    const ahead = restOf(rooms[row]).length === "none" ? pastInterruptions(rooms, after) : rooms.slice(after);
    return enterRoom(withRooms(file, [pause, certain(rooms[row]), ...ahead]));
  };
  if (stop.chances[0] === 1) return { text: `Next: ${rooms[1].name}`, answers: [quietly("Go on", () => meet(1), true)] };
  const answers = stop.rows.map((row) => quietly(withChance(rooms, stop, row), () => meet(row)));
  const nothing = quietly("Nothing", () => withRooms(file, [pause, ...pastInterruptions(rooms, after)]));
  return {
    text: "What does the party meet?",
    answers: [...answers, nothing],
    roll: () => answers[stop.rows.indexOf(rowOf(stop, dice) ?? -1)] ?? nothing,
  };
}

/** Undefined in a fight, and at the end of a day. With `rollsHealing`, the dice give a rest's healing too. */
export function questionOf(file: TableFile, dice: Dice, rollsHealing = true): Question | undefined {
  const count = countQuestion(file, dice);
  if (count !== undefined || !isBetweenRooms(file) || file.encounters === undefined) return count;
  const fallen = seatsOf(file, rosterOf(file)).find(({ side, health }) => side === "party" && health === 0);
  if (fallen !== undefined) return fateQuestion(file, fallen, dice);
  const { length } = restOf(file.encounters[0]);
  const isLast = file.encounters.length === 1;
  return length === "none" || isLast ? wayQuestion(file, dice) : restQuestion(file, length, dice, rollsHealing ? dice : undefined);
}
