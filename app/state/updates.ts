// The service worker holds one whole version of the app. A new one waits until the user accepts it, or every tab is closed.
import { signal } from "@preact/signals";
import { notStored } from "./backup.ts";

const WORKER = "./sw.js";

/** Set when the address serves another version than this tab runs. It changes over to that one. */
export const update = signal<(() => void) | undefined>(undefined);

function reload(): void {
  location.reload();
}

/** Once the worker has changed, this tab's own files are gone. Only work that is not stored is worth staying for. */
function followNewWorker(): void {
  if (notStored.peek() === undefined) reload();
  else update.value = reload;
}

function offerWaiting(registration: ServiceWorkerRegistration): void {
  if (registration.waiting !== null && registration.active !== null)
    update.value = () => (registration.waiting ? registration.waiting.postMessage({ type: "SKIP_WAITING" }) : reload());
}

/** A browser keeps a worker whose file has gone, which would hide whatever is served at this address in the app's place. */
async function check(registration: ServiceWorkerRegistration): Promise<void> {
  if (!navigator.onLine) return;
  const failed = await registration.update().then(
    () => false,
    () => true,
  );
  const reply = failed ? await fetch(WORKER, { cache: "no-store" }).catch(() => undefined) : undefined;
  if (reply?.status === 404) update.value = () => void registration.unregister().then(reload);
}

export async function watchUpdates(): Promise<void> {
  // There is none on plain HTTP beyond loopback, or under `npm run dev`.
  if (!("serviceWorker" in navigator) || import.meta.hot !== undefined) return;
  const { serviceWorker } = navigator;
  try {
    const known = await serviceWorker.getRegistration();
    // The first worker takes over the page that installed it, which is of the same version.
    let isFirst = known?.active?.scriptURL !== new URL(WORKER, location.href).href;
    serviceWorker.addEventListener("controllerchange", () => {
      if (!isFirst) followNewWorker();
      isFirst = false;
    });
    const registration = await serviceWorker.register(WORKER, { updateViaCache: "none" });
    const watch = (): void => registration.installing?.addEventListener("statechange", () => offerWaiting(registration));
    registration.addEventListener("updatefound", watch);
    watch();
    offerWaiting(registration);
    document.addEventListener("visibilitychange", () => document.hidden || check(registration));
    if (!isFirst) await check(registration);
  } catch {
    // A browser may forbid workers, as in a private window. The app works without one, while it is online.
  }
}
