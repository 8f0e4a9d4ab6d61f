import type { Actor } from "../checks.ts";
import type { Province, Realm, Regent } from "../realm.ts";
import type { Priority } from "../scenario.ts";
import type { HoldingType } from "../tables.ts";

/** Tries to act on a priority. Returns whether it found anything to do. */
export type ActionHandler = (realm: Realm, regent: Regent, priority: Priority, actor: Actor) => boolean;

export function isWithin(priority: Priority, { name }: Province): boolean {
  return priority.in === undefined || priority.in === name;
}

/** Levels of a type of holding that stand for the regent, and against it. Bystanders are neutral, and what is contested is silent. */
export function friendlyLevels(regent: Regent, province: Province, type: HoldingType): number {
  return province.levelsOf(type, ({ owner, contested }) => !contested && regent.isFriend(owner));
}

export function hostileLevels(regent: Regent, province: Province, type: HoldingType): number {
  return province.levelsOf(type, ({ owner, contested }) => !contested && regent.isRival(owner));
}

export function friendlyLand(regent: Regent, { ruler, level }: Province): number {
  return regent.isFriend(ruler) ? level : 0;
}

export function hostileLand(regent: Regent, { ruler, level }: Province): number {
  return regent.isRival(ruler) ? level : 0;
}
