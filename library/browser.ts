import { webPlatform } from "../workers/web.ts";
import { labOn, type OpenLab, openLabOn } from "./lab.ts";

export * from "./common.ts";

/** On Web Workers. */
export const {
  fight,
  campaign,
  shard,
  sweep,
  compare,
  compareFlight,
  compareBestiary,
  sensitivity,
  tune,
  suggest,
  scale,
  handout,
  advise,
  adviseOptions,
  rank,
  balance,
  check,
  baseline,
} = labOn(webPlatform);

/** The same functions on workers that stay, for many calls. By default one for each core. */
export function openLab(options: { workers?: number } = {}): OpenLab {
  return openLabOn(webPlatform(), options);
}
