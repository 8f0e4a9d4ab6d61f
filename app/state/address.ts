// The part of the address after #: a view's name, or a shared scenario. It never reaches a server.
import { signal } from "@preact/signals";
import { packLink, unpackLink } from "../../scenario/share-link.ts";
import { type Work, workOf } from "../model/work.ts";
import { openWork } from "./edits.ts";
import { notify, trying } from "./notices.ts";

export const VIEWS = {
  encounter: "Encounter",
  table: "At the table",
  campaign: "Campaign",
  monsters: "Monsters",
  rules: "Rules",
  saved: "Saved",
} as const;
export type View = keyof typeof VIEWS;
const SHARED = "#open=";

export const view = signal<View>("encounter");

export function show(next: View): void {
  view.value = next;
  location.hash = next;
}

export async function linkTo(work: Work): Promise<string> {
  return `${location.href.replace(/#.*/, "")}${SHARED}${await packLink(work)}`;
}

/** Mail and chat programs may escape the letters of a link, even twice. All of ours are ASCII. */
function unescaped(hash: string): string {
  return hash.replace(/%(?:25)*([2-7][\da-f])/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

export async function followAddress(): Promise<void> {
  const hash = unescaped(location.hash);
  if (hash.startsWith(SHARED)) {
    await trying("that link cannot be opened, and nothing was changed", async () => {
      const onDone = (): void => notify({ text: "Opened the shared encounter." });
      openWork(workOf(await unpackLink(hash.slice(SHARED.length))), { onDone });
    });
    // A reload must not open it again over later edits.
    history.replaceState(null, "", "#encounter");
  }
  view.value = (Object.keys(VIEWS) as View[]).find((name) => location.hash === `#${name}`) ?? "encounter";
}
