// Adding a backup to what is kept.
import { given } from "../../sim/schema.ts";
import { type Desk, isSameWork, isSaved, type KeptWork, type Shelf, withAdded, withMonsters } from "./shelf.ts";
import type { Backup } from "./stored.ts";
import { titleOf } from "./work.ts";

export const DESK_PARTS = ["work", "pinned", "table"] as const;

/** A part of the desk as the shelf keeps it, if there is that part. */
export function keptFrom(desk: Desk, part: (typeof DESK_PARTS)[number]): KeptWork[] {
  const item = desk[part];
  const extra = { work: given({ draft: desk.draft }), pinned: {}, table: { fight: true as const } }[part];
  return item === undefined ? [] : [{ name: titleOf(item), item, ...extra }];
}

/** What was open goes among the saved encounters, where nothing pushes it out. Restoring twice changes nothing. */
export function restored(own: Shelf, { shelf, desk }: Backup): { shelf: Shelf; renamed: string[] } {
  const wasOpen = desk === undefined ? shelf.recent : DESK_PARTS.flatMap((part) => keptFrom(desk, part));
  const recent = desk === undefined ? [] : shelf.recent.filter((copy) => !own.recent.some((other) => isSameWork(other, copy)));
  const encounters = wasOpen.reduce(
    (list, work) => (isSaved({ ...own, encounters: list }, work) ? list : withAdded(list, work)),
    shelf.encounters.reduce(withAdded, own.encounters),
  );
  const parties = shelf.parties.reduce(withAdded, own.parties);
  return withMonsters({ ...own, parties, encounters, recent: [...own.recent, ...recent] }, shelf.monsters);
}
