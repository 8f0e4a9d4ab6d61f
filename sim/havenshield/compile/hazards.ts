// What the traps and hazards of p. 69 do.

import { titleCase } from "../../names.ts";
import type { CompiledHazard } from "../encounter/encounter.ts";
import { DEFAULT_ROUNDS, type Hazard } from "../terms/hazards.ts";
import { compileEffects, type Effect } from "../vocabulary/effects.ts";
import type { ConditionEffect } from "../vocabulary/types.ts";
import type { Compiler } from "./compiler.ts";

const FALLEN: ConditionEffect = { condition: "prone", status: ["prone"], escape: { save: { dex: 10 }, action: "fast" } };

const EFFECTS: Readonly<Record<Hazard["hazard"], Effect[]>> = {
  pit: [
    {
      save: { dex: 10, trap: true },
      fail: [
        { damage: 10, type: ["piercing"] },
        { condition: "in the pit", status: ["held", "idle"], escape: { save: { str: 8 }, action: "full" } },
      ],
    },
  ],
  "crushing-room": [{ damage: 20, type: ["blunt"] }],
  "slick-floor": [{ condition: "on a slick floor", disadvantage: "combat", missed: [{ save: { dex: 10 }, fail: [FALLEN] }] }],
};

export function compileHazard(compiler: Compiler, { hazard, round = DEFAULT_ROUNDS[hazard] }: Hazard): CompiledHazard {
  const cause = compiler.causeOf("Hazard", titleCase(hazard), true);
  return { hazard, round, cause, run: compileEffects(compiler.scopeOf(compiler.character, cause), EFFECTS[hazard]) };
}
