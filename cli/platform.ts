// Most commands end while V8 is still optimising the engine, so it is asked for code that is quicker to make.
import { setFlagsFromString } from "node:v8";
import { nodePlatform } from "../workers/node.ts";
import type { Platform } from "../workers/thread.ts";

// V8 reads each of these once for a compilation. It reads --max-inlined-bytecode-size twice, and crashes if that has fallen in between.
const QUICK = "--no-turbo-loop-peeling --max-inlined-bytecode-size-cumulative=200";
const USUAL = "--max-inlined-bytecode-size-cumulative=920";

/** The flags hold for the whole process, so the library leaves them alone. A run that needs workers gets the usual inlining back. */
export function commandPlatform(): Platform {
  const platform = nodePlatform();
  let isQuick = true;
  setFlagsFromString(QUICK);
  function endQuick(): void {
    if (isQuick) setFlagsFromString(USUAL);
    isQuick = false;
  }
  return {
    ...platform,
    tuneForLongRun() {
      endQuick();
      platform.tuneForLongRun?.();
    },
    spawn(onDeath) {
      endQuick();
      return platform.spawn(onDeath);
    },
  };
}
