// A day at the table. Its file is what is left of the day: the first encounter is where the party is, and `start` how it stands.
// Between two rooms, the first encounter is the one just left, emptied of all but its rest. The engine can play on from any of these.

import { withInputs } from "../../scenario/load.ts";
import type { ScenarioFile, WrittenEncounter } from "../../sim/havenshield/file.ts";
import { Rulebook } from "../../sim/havenshield/powers/rulebook.ts";
import { AILMENTS } from "../../sim/havenshield/rules/party-state.ts";
import { fightsOf, type HavenshieldScenario, type Start } from "../../sim/havenshield/scenario.ts";
import { bringToTable, type TableFile } from "../../sim/havenshield/table/seats.ts";
import { layoutOf } from "../../sim/havenshield/terms/layout.ts";
import { given } from "../../sim/schema.ts";
import { castOf } from "./cast.ts";
import { alone, encountersOf, withEncounter, withEncounters } from "./day.ts";
import { patched, unlessEmpty } from "./work.ts";

export function isBetweenRooms(file: TableFile): boolean {
  const [{ foes, hazards }] = encountersOf(file);
  return foes.length === 0 && hazards === undefined;
}

/** The room that the party is in, as a fight of its own. */
export function fightOf(file: TableFile): TableFile {
  const fight = alone(file, 0) as TableFile;
  const { tactics } = fight;
  // Nothing is held back in a day's last fight.
  const spendsAll = file.encounters?.length === 1 && tactics?.party?.holdBack;
  return spendsAll ? { ...fight, tactics: { ...tactics, party: { ...tactics.party, holdBack: 0 } } } : fight;
}

/** With what has happened in `fight`, which came from `fightOf`. */
export function withFight(file: TableFile, { party, start, distance }: TableFile): TableFile {
  return { ...withEncounter(file, 0, { distance }), party, start };
}

const rosters = new WeakMap<TableFile, HavenshieldScenario>();

/** Who is in that fight, resolved. A fight that is over does not resolve, and nor does an empty one. */
export function rosterOf(file: TableFile): HavenshieldScenario {
  const known = rosters.get(file);
  if (known !== undefined) return known;
  const data = patched(fightOf(file), { start: undefined, ...(isBetweenRooms(file) && { hazards: [{ hazard: "pit" }] }) });
  const resolved = withInputs({ base: { data } }, (system, valid) => system.resolve(valid).scenario as HavenshieldScenario);
  const roster = isBetweenRooms(file) ? patched(resolved, { hazards: undefined }) : resolved;
  rosters.set(file, roster);
  return roster;
}

/** As the engine takes it up. A time that has been held out is no longer asked for. */
export function playable(file: TableFile): TableFile {
  const [{ objective = {} }] = encountersOf(file);
  const isPast = (objective.survive ?? Infinity) < (file.start?.round ?? 1);
  return isPast ? (withEncounter(file, 0, { objective: unlessEmpty(patched(objective, { survive: undefined })) }) as TableFile) : file;
}

/** `scenario` is `file` resolved, which is one fight or a day. */
export function begun(file: ScenarioFile, scenario: HavenshieldScenario): TableFile {
  const seated = bringToTable(file, fightsOf(scenario)[0]);
  if (scenario.encounters === undefined) return seated;
  // The resolved day has the made-up names, one spelling of each route, and its wards in the back rank all the way.
  const { encounters, take, party, allies } = scenario;
  const rooms = encountersOf(file).map((room, at) => ({
    ...room,
    ...given({ name: encounters[at].name, route: encounters[at].route, table: encounters[at].table }),
  }));
  const ranks = party.flatMap(({ count, rank }) => Array<typeof rank>(count).fill(rank));
  const [{ chances, fork }] = layoutOf(rooms).stops;
  const outset: WrittenEncounter[] = chances[0] < 1 || fork >= 0 ? [{ name: "Setting out", foes: [] }] : [];
  return patched(withEncounters(seated, [...outset, ...rooms]) as TableFile, {
    take,
    party: seated.party.map((entry, at) => ({ ...entry, ...given({ rank: ranks[at] }) })),
    allies: file.allies?.map((entry, at) => ({ ...entry, rank: allies[at].rank })),
  });
}

/** What is kept of one list by name, under the names that `rename` gives. */
function byNewName<Value>(record: Record<string, Value> = {}, rename: (name: string) => string[]): Record<string, Value> | undefined {
  return unlessEmpty(Object.fromEntries(Object.entries(record).flatMap(([name, value]) => rename(name).map((to) => [to, value]))));
}

/** `next` has other foes, or fewer characters, so labels may differ. `gone` is the place of a character that it lacks. */
export function withPartyCarried(file: TableFile, next: TableFile, gone = -1): TableFile {
  const [before, after] = [file, next].map((each) => castOf(each, 0).filter(({ list }) => list === "party" || list === "allies"));
  const labels = before.filter((_, slot) => slot !== gone).map(({ label }) => label);
  const rename = (name: string): string[] => (labels.includes(name) ? [after[labels.indexOf(name)].label] : []);
  const { down, health, spent, conditions = [] } = file.start ?? {};
  const start: Start = {
    down: down?.flatMap(rename),
    health: byNewName(health, rename),
    spent: byNewName(spent, rename),
    conditions: conditions.flatMap(({ who, is }) =>
      AILMENTS.some((ailment) => ailment === is.condition) ? rename(who).map((name) => ({ who: name, is, from: name })) : [],
    ),
  };
  return { ...next, start: { round: 1, ...given(start) } };
}

/** With what each has spent changed. `left` gives how many uses are still gone. */
export function withSpentChanged(file: TableFile, left: (what: string, uses: number) => number): TableFile {
  const all = Object.entries(file.start?.spent ?? {}).flatMap(([who, spent]) => {
    const still = Object.entries(spent).flatMap(([what, uses]) => (left(what, uses) > 0 ? [[what, left(what, uses)] as const] : []));
    return still.length === 0 ? [] : [[who, Object.fromEntries(still)] as const];
  });
  return { ...file, start: patched(file.start ?? {}, { spent: unlessEmpty(Object.fromEntries(all)) }) };
}

/** The day with these encounters left, less any plan that they have no use for. */
export function withRooms(file: TableFile, rooms: readonly WrittenEncounter[]): TableFile {
  const take = file.take?.filter((name) => rooms.some(({ route }) => route === name));
  return patched(withEncounters(file, rooms) as TableFile, { take, turnBack: rooms.length > 1 ? file.turnBack : undefined });
}

/** All that lasts only for a fight ends, as in `rules/between-fights.ts`. */
export function leaveRoom(file: TableFile): TableFile {
  const [{ name, rest }, ...ahead] = encountersOf(file);
  const book = new Rulebook(rosterOf(file));
  const lasts = (what: string): boolean =>
    ["usage", "luck", "minor-spells"].includes(what) ||
    book.powers.some(({ id, perDay, charges }) => id === what && (perDay ?? charges) !== undefined);
  const pause = { name: `After ${name}`.slice(0, 200), foes: [], ...given({ rest }) };
  return withSpentChanged(withPartyCarried(file, withRooms(file, [pause, ...ahead])), (what, uses) => (lasts(what) ? uses : 0));
}

/** Into the next room, which must be certain by now. */
export function enterRoom(file: TableFile): TableFile {
  return withPartyCarried(file, withRooms(file, encountersOf(file).slice(1)));
}
