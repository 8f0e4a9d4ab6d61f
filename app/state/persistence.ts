// A browser may clear a site's storage: any when its disk is short, and Safari after seven days of use without a visit.
import { computed, signal } from "@preact/signals";
import { z } from "zod";
import { Store } from "./store.ts";

/** Chromium's offer to install the app. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

const stored = z.object({ advice: z.enum(["due", "given"]).optional() }).catch({});
const store = new Store<z.output<typeof stored>>("havenlab-advice", "A setting", (data) => stored.parse(data), {});

/** Whether the browser has promised not to clear the storage. Undefined until it says. */
export const persisted = signal<boolean | undefined>(undefined);
export const installOffer = signal<InstallOffer | undefined>(undefined);
export const isInstalled = matchMedia("(display-mode: standalone)").matches;
/** From the first refusal until the user answers it, and never again. */
export const adviceIsDue = computed(() => persisted.value === false && store.current.value.advice === "due");

/** A page that is not on HTTPS or loopback has no `navigator.storage`. */
async function ask(question: "persist" | "persisted"): Promise<void> {
  persisted.value = (await navigator.storage?.[question]?.().catch(() => false)) ?? false;
}

/** For when the user has made something worth keeping. It asks once, since Firefox puts the question to the user. */
export async function askToPersist(): Promise<void> {
  if (persisted.peek() === true || store.latest().advice !== undefined) return;
  store.change({ advice: "due" });
  persisted.value = undefined;
  await ask("persist");
}

export function dismissAdvice(): void {
  store.change({ advice: "given" });
}

export function install(): void {
  void installOffer.peek()?.prompt();
  installOffer.value = undefined;
}

/** Browsers promise more readily to an app that is installed. */
export function watchPersistence(): void {
  void ask(isInstalled ? "persist" : "persisted");
  addEventListener("appinstalled", () => ask("persist"));
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installOffer.value = event as InstallOffer;
  });
}
