// How the encounters of a day hang together: tables, forks, and what can interrupt a rest.
import type { Encounter } from "../scenario.ts";

type Placed = Pick<Encounter, "chance" | "table" | "route" | "during">;

/** A place where one encounter may happen: a room, or a table to roll on. Encounters are given by index. */
export interface Stop {
  rows: number[];
  /** That of each row. They add up to 1 at most. */
  chances: number[];
  /** The index of its fork, or −1. */
  fork: number;
  route: string | undefined;
  interrupts: boolean;
}

export interface Layout {
  stops: Stop[];
  /** The routes of each fork. */
  forks: string[][];
}

/** The rows of a table that give no chance share what the others leave. */
function chancesOf(rows: readonly Placed[]): number[] {
  const left = Math.max(0, 1 - rows.reduce((sum, { chance = 0 }) => sum + chance, 0));
  const open = rows.filter(({ chance }) => chance === undefined).length;
  return rows.map(({ chance }) => chance ?? left / open);
}

export function layoutOf(encounters: readonly Placed[]): Layout {
  const layout: Layout = { stops: [], forks: [] };
  for (const [index, { table, route, during }] of encounters.entries()) {
    const before: Placed | undefined = encounters[index - 1];
    if (route !== undefined && before?.route === undefined) layout.forks.push([]);
    const fork = route === undefined ? -1 : layout.forks.length - 1;
    if (route !== undefined && !layout.forks[fork].includes(route)) layout.forks[fork].push(route);
    if (table === undefined || table !== before?.table || route !== before.route || during !== before.during)
      layout.stops.push({ rows: [], chances: [], fork, route, interrupts: during !== undefined });
    layout.stops[layout.stops.length - 1].rows.push(index);
  }
  for (const stop of layout.stops) stop.chances = chancesOf(stop.rows.map((row) => encounters[row]));
  return layout;
}

/** Whether one day can have both. */
export function mayMeetBoth(one: Stop, other: Stop): boolean {
  return one.fork !== other.fork || one.route === other.route;
}

/** The stop whose rest this one interrupts. */
export function hostOf({ stops }: Layout, stop: Stop): Stop | undefined {
  return stops.slice(0, stops.indexOf(stop)).findLast(({ interrupts }) => !interrupts);
}
