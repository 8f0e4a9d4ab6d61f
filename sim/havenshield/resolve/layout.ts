// The tables, forks and interruptions of a day, with their names made alike and what could not work refused.

import { InputError } from "../../errors.ts";
import { hint, listed, squash } from "../../names.ts";
import { given } from "../../schema.ts";
import type { Encounter } from "../scenario.ts";
import { restOf } from "../terms/adventure.ts";
import type { Layout, Stop } from "../terms/layout.ts";
import { hostOf, layoutOf } from "../terms/layout.ts";

/** Thirds that are written as 0.34 may add up to a hair over 1. */
const ROUNDING = 0.011;

/** "North" and "north" are one route. Each name is spelt as it first was. */
export function withNamesAlike(encounters: readonly Encounter[]): Encounter[] {
  const first = (key: "table" | "route", name: string | undefined): string | undefined =>
    name && encounters.map((each) => each[key]).find((other) => other !== undefined && squash(other) === squash(name));
  return encounters.map((each) => ({ ...each, ...given({ table: first("table", each.table), route: first("route", each.route) }) }));
}

function checkStop(layout: Layout, stop: Stop, encounters: readonly Encounter[]): void {
  const refuse = (row: number, key: string, message: string): never => {
    throw new InputError(message, ["encounters", row, key]);
  };
  const { rows, chances, interrupts } = stop;
  const [first] = rows;
  const { table, chance } = encounters[first];
  const total = chances.reduce((sum, each) => sum + each);
  if (total > 1 + ROUNDING)
    refuse(first, "table", `has chances that add up to ${Math.round(100 * total)}%; they must come to 100% at most`);
  const leftOut = rows.find((row, at) => chances[at] === 0 && encounters[row].chance === undefined);
  if (leftOut !== undefined) refuse(leftOut, "table", "never gives this encounter, since the chances of the others come to 100%");
  if (table !== undefined && rows.length === 1 && chance === undefined)
    refuse(first, "table", "has only this encounter; list its others straight after it, with the same 'route' and 'during'");
  if (!interrupts) return;
  const host = hostOf(layout, stop);
  if (host === undefined || host.rows.every((row) => restOf(encounters[row]).length === "none"))
    refuse(first, "during", "has no rest to interrupt; give the encounter before it a 'rest'");
  if (host?.route !== stop.route) refuse(first, "during", "must have the same 'route' as the encounter whose rest it interrupts");
}

export function checkLayout(encounters: readonly Encounter[], isInProgress: boolean): void {
  const layout = layoutOf(encounters);
  for (const stop of layout.stops) checkStop(layout, stop, encounters);
  for (const [at, routes] of layout.forks.entries()) {
    const path = ["encounters", layout.stops.find(({ fork }) => fork === at)?.rows[0] ?? 0, "route"];
    const again = routes.find((route) => layout.forks.slice(0, at).flat().includes(route));
    if (again !== undefined)
      throw new InputError(`'${again}' is a route of an earlier fork too; list a fork's encounters in a row, or rename it`, path);
    if (routes.length === 1)
      throw new InputError(
        `'${routes[0]}' is the only route of its fork; list another straight after it, or give a side room a 'chance'`,
        path,
      );
  }
  const [{ chances, fork }] = layout.stops;
  if (isInProgress && (chances[0] < 1 || fork >= 0))
    throw new InputError("takes up the first encounter, so that one can have no 'chance', 'table' or 'route'", ["start"]);
}

/** The routes that the party takes, as the encounters spell them. */
export function resolveTake(written: readonly string[], encounters: readonly Encounter[]): string[] {
  const { forks } = layoutOf(encounters);
  const routes = written.map((name) => {
    const found = forks.flat().find((route) => squash(route) === squash(name));
    if (found !== undefined) return found;
    throw new InputError(`no route '${name}'; ${forks.length === 0 ? "no encounter has a 'route'" : hint(name, forks.flat())}`);
  });
  const both = forks.map((fork) => fork.filter((route) => routes.includes(route))).find((taken) => taken.length > 1);
  if (both !== undefined) throw new InputError(`${listed(both)} are routes of one fork; keep one`);
  return routes;
}
