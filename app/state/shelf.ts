import { computed } from "@preact/signals";
import { EMPTY_SHELF, type Shelf, shelfOf } from "../model/shelf.ts";
import { Store } from "./store.ts";

const shelfStore = new Store("havenlab-saved", "What you saved", shelfOf, EMPTY_SHELF);
shelfStore.followOtherTabs();

export const shelf = computed(() => shelfStore.current.value);
export const savedMonsters = computed(() => shelf.value.monsters);

export function changeShelf(changes: Partial<Shelf>): void {
  shelfStore.set({ ...shelf.value, ...changes });
}
