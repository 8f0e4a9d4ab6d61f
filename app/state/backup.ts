// Everything in one file, which is also the way out when the browser will not store it.
import { computed } from "@preact/signals";
import { backupText } from "../model/stored.ts";
import { deskStore } from "./desk.ts";
import { download } from "./download.ts";
import { edition, editionStore, isTheBook } from "./edition.ts";
import { notify } from "./notices.ts";
import { shelfStore } from "./shelf.ts";

const FILE_NAME = "havenlab-backup.json";
const stores = [shelfStore, deskStore, editionStore];

/** Why some changes are only in this tab, if any are. */
export const notStored = computed(() => stores.find(({ unstored }) => unstored.value)?.obstacle);

function everything(): string {
  return backupText({
    shelf: shelfStore.current.peek(),
    desk: deskStore.current.peek(),
    edition: isTheBook.peek() ? undefined : edition.peek(),
  });
}

export function exportBackup(): void {
  download(FILE_NAME, everything());
}

export function guardUnstoredWork(): void {
  addEventListener("beforeunload", (event) => notStored.peek() !== undefined && event.preventDefault());
  for (const store of stores)
    store.onOvertaken = () => {
      const text = everything();
      notify({
        text: "Another tab's changes took the place of some here that could not be stored.",
        fault: true,
        action: { label: "Download this tab's", run: () => download(FILE_NAME, text) },
      });
    };
}
