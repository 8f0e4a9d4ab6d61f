// Which encounters one day holds. They are rolled before it begins, with the same draws whatever the chances, so variants stay paired.

import type { Dice } from "../../dice/dice.ts";
import { fraction } from "../../dice/dice.ts";
import type { Layout, Stop } from "../terms/layout.ts";

export interface Itinerary {
  /** Encounters by index. An interruption among them happens only if the party does rest. */
  rooms: number[];
  /** The route taken at each fork. */
  routes: string[];
}

/** Undefined if nothing happens there. */
export function rowOf({ rows, chances }: Stop, dice: Dice): number | undefined {
  let roll = fraction(dice);
  return rows.find((_, at) => {
    roll -= chances[at];
    return roll < 0;
  });
}

export function isCertain({ stops, forks }: Layout): boolean {
  return forks.length === 0 && stops.every(({ chances }) => chances[0] === 1);
}

/** `take` names the routes that the party has settled on. */
export function rollItinerary(layout: Layout, take: readonly string[], dice: Dice): Itinerary {
  const rows = layout.stops.map((stop) => rowOf(stop, dice));
  const routes = layout.forks.map((fork) => {
    const picked = fork[dice.pick(fork.length)];
    return fork.find((route) => take.includes(route)) ?? picked;
  });
  let isHostMet = false;
  const rooms = layout.stops.flatMap(({ fork, route, interrupts }, at) => {
    const row = routes[fork] === route && (isHostMet || !interrupts) ? rows[at] : undefined;
    if (!interrupts) isHostMet = row !== undefined;
    return row ?? [];
  });
  return { rooms, routes };
}
