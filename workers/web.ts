import type { Platform } from "./thread.ts";
import WebWorker from "./web.worker.ts?worker&inline";

export function webPlatform(): Platform {
  return {
    cores: navigator.hardwareConcurrency,
    spawn(onDeath) {
      const worker = new WebWorker();
      worker.addEventListener("error", (event) => onDeath(event.message ?? "it failed to load"));
      worker.addEventListener("messageerror", () => onDeath("its reply could not be read"));
      return { endpoint: worker, terminate: () => worker.terminate() };
    },
  };
}
