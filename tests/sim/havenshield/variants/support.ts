import { battle } from "../../../support/battle.ts";

/** A generated character. The generator's dice all show 3. */
export function sheet(entry, overrides?, more = {}) {
  return battle({ party: [{ name: "Hero", race: "human", ...entry }], overrides, ...more }).of("character")[0].sheet;
}

/** A round in which the Hero and the Dummy both miss. */
export const MISSES = "1 2, 6 5";
