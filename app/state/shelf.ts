// What is under Saved, and deleting and replacing it.
import { computed } from "@preact/signals";
import { EMPTY_SHELF, type KeptWork, type Named, type Shelf, withAdded, withRecent } from "../model/shelf.ts";
import { shelfOf } from "../model/stored.ts";
import { isSame } from "../model/work.ts";
import { History } from "./history.ts";
import { notify } from "./notices.ts";
import { Store } from "./store.ts";

export const shelfStore = new Store("havenlab-saved", "What you saved", shelfOf, EMPTY_SHELF);
export const shelf = computed(() => shelfStore.current.value);
export const savedMonsters = computed(() => shelf.value.monsters);

export type ListKey = Exclude<keyof Shelf, "monsters">;

/** An entry of a list, or the lack of it. */
interface Slot {
  key: ListKey;
  at: number;
  entry?: Named<unknown>;
}

function listOf(key: ListKey): Named<unknown>[] {
  return shelfStore.latest()[key];
}

function put({ key, at, entry }: Slot, from: Slot): void {
  const others = listOf(key).filter((other) => !isSame(other, from.entry));
  const added = entry === undefined ? [] : key === "recent" ? [entry] : withAdded(others, entry).slice(others.length);
  shelfStore.change({ [key]: others.toSpliced(at, 0, ...added) });
}

export const shelfHistory = new History<Slot>({
  holds: ({ key, entry }) => entry === undefined || listOf(key).some((other) => isSame(other, entry)),
  put,
});

export function deleteSaved(key: ListKey, entry: Named<unknown>): void {
  const at = listOf(key).findIndex((other) => isSame(other, entry));
  const step = { label: `delete ${entry.name}`, before: { key, at, entry }, after: { key, at } };
  put(step.after, step.before);
  shelfHistory.record(step);
  notify({ text: `Deleted ${entry.name}.`, action: { label: "Bring it back", run: () => shelfHistory.undo(step) } });
}

/** Returns whether it is stored; if not, nothing has changed. A copy is kept of an entry of the same name. */
export function save<Key extends "parties" | "encounters">(key: Key, entry: Shelf[Key][number]): boolean {
  const list = listOf(key);
  const at = list.findIndex(({ name }) => name === entry.name);
  if (at < 0) return shelfStore.commit({ [key]: [...list, entry] });
  const old = list[at];
  const copy = (key === "parties" ? { item: { scenario: old.item } } : old) as KeptWork;
  const changed = { ...shelfStore.current.peek(), [key]: list.with(at, entry) };
  if (isSame(old, entry)) return shelfStore.commit(changed);
  if (!shelfStore.commit(withRecent(changed, { ...copy, name: `${old.name}, as saved before` }))) return false;
  shelfHistory.record({ label: `replace ${entry.name}`, before: { key, at, entry: old }, after: { key, at, entry } });
  return true;
}
