// What the commanders settle before the first round.
import type { Kind } from "../units/kind.ts";
import { ATTACKER, DEFENDER, type Field } from "./field.ts";

export const ARM = { foot: 1, horse: 2, shooters: 4 } as const;
const ALL = ARM.foot | ARM.horse | ARM.shooters;

export function armOf({ shooter, mounted }: Kind): number {
  return shooter ? ARM.shooters : mounted ? ARM.horse : ARM.foot;
}

export interface Stance {
  /** Bits of `ARM`, for those who wait on their own line. */
  waits: number;
  /** Until the army is attacked, or those who lead are gone or idle. Without it, they wait to the end. */
  until?: "attacked" | "needed";
  /** Those who wait take any fight that comes within their reach, and not only a good one. */
  meets?: boolean;
}

export const STANCES = {
  advance: { waits: 0 },
  stand: { waits: ALL, until: "attacked" },
  hold: { waits: ALL },
  guard: { waits: ALL, meets: true },
  "shooters-first": { waits: ARM.foot | ARM.horse, until: "needed" },
  "horse-last": { waits: ARM.horse, until: "needed" },
  "foot-last": { waits: ARM.foot, until: "needed" },
} as const satisfies Record<string, Stance>;

export type StanceName = keyof typeof STANCES;

export interface ArmyPlan {
  stance: StanceName;
  /** The rank of a unit that is deployed before the rest, and so has the middle of the line. */
  centre?: number;
  /** The rank of a unit that is kept in the reserve until the lines have met. */
  keptBack?: number;
  /** The column, from 0, of the attacker's best guns, or of an assault's engineer. */
  wing?: number;
}

export interface Plan {
  field: Field;
  /** The side that lays the terrain and deploys first, and the one that moves first. */
  layer: number;
  firstMover: number;
  /** The ranks of the defenders who are stationed in the castle. Without it, those who were mustered there. */
  inside?: readonly number[];
  /** The attacker's, then the defender's. */
  armies: readonly ArmyPlan[];
}

/** The same for plans that play alike. */
export function keyOfPlan({ field, layer, firstMover, inside, armies }: Plan): string {
  return [
    field.ground,
    field.barred,
    // With no area walled, one castle is as good as another.
    field.walls === 0 ? field.castle > 0 : field.castle,
    layer,
    firstMover,
    inside,
    ...armies.map(({ stance, centre, keptBack, wing }) => [stance, centre, keptBack, wing]),
  ].join(";");
}

/** With nothing tried out: the attacker advances, and the defender stands until it is attacked. */
export function usualPlan(field: Field, firstMover = ATTACKER, layer = DEFENDER): Plan {
  return { field, layer, firstMover, armies: [{ stance: "advance" }, { stance: "stand" }] };
}

/** The plan if the attacker wins the Strategy check, if the defender does, and if neither does. */
export type Plans = readonly [attacker: Plan, defender: Plan, neither: Plan];
export const NEITHER = 2;

/** The winner moves second, and may have the defender's role. `fields` are as each side would lay them out. */
export function usualPlans(fields: readonly Field[], swapsRoles: boolean): Plans {
  const usual = usualPlan(fields[DEFENDER]);
  const layer = swapsRoles ? ATTACKER : DEFENDER;
  return [usualPlan(fields[layer], DEFENDER, layer), usual, usual];
}
