import { setFlagsFromString } from "node:v8";
import { parentPort } from "node:worker_threads";
import { expose } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";
import { createWorkerApi } from "./api.ts";

// A larger budget for inlining makes long runs a sixth faster and short ones slower. Only long ones start workers by default.
setFlagsFromString("--max-inlined-bytecode-size-cumulative=4000");

if (parentPort !== null) expose(createWorkerApi(), nodeEndpoint(parentPort));
