import { webPlatform } from "../workers/web.ts";
import { labOn } from "./lab.ts";

export * from "./common.ts";

/** On Web Workers. */
export const { fight, shard, sweep, compare, compareFlight, compareBestiary, sensitivity, tune, suggest, rank, check, baseline } =
  labOn(webPlatform);
