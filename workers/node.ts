import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";
import type { Platform } from "./thread.ts";

const BUILT_WORKER = "./node.worker.cjs";

export function nodePlatform(script: URL = new URL(BUILT_WORKER, import.meta.url)): Platform {
  return {
    cores: availableParallelism(),
    // More inlining makes a long run a tenth faster, but takes so long to compile that a run of a few seconds is a fifth slower.
    tuneForLongRun: () => setFlagsFromString("--max-inlined-bytecode-size-cumulative=4000"),
    spawn(onDeath) {
      // Not the parent's flags: a worker refuses some, such as --input-type.
      const worker = new Worker(script, { execArgv: [] });
      worker.on("error", (error) => onDeath(error.message));
      worker.on("exit", (code) => onDeath(`it exited with code ${code}`));
      return {
        endpoint: nodeEndpoint(worker),
        terminate: () => void worker.terminate(),
        keepAlive: (busy) => (busy ? worker.ref() : worker.unref()),
      };
    },
  };
}
