import { nodePlatform } from "../workers/node.ts";
import { labOn } from "./lab.ts";

export * from "./common.ts";

/** On worker threads. */
export const { fight, shard, sweep, compare, compareFlight, compareBestiary, sensitivity, tune, suggest, rank, check, baseline } =
  labOn(nodePlatform);
