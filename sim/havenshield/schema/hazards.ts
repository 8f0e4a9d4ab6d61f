// Traps and hazards, as users write them.

import { z } from "zod";
import { choice, fields, given, lineOrKeys, optionals, whole, words } from "../../schema.ts";
import type { Hazard } from "../terms/hazards.ts";
import { HAZARDS } from "../terms/hazards.ts";
import { MAX_ROUNDS } from "../terms/limits.ts";
import { ABILITY_FIELDS, abilityOf } from "./abilities.ts";

const MAX_HAZARDS = 20;

const dn = whole(0, 100);
const TERMS = optionals({
  round: whole(1, MAX_ROUNDS).describe("The first round in which it acts."),
  notice: dn.describe("The DN of the PER test to find it beforehand."),
  disarm: dn.describe("The DN of the DEX test to disarm it beforehand."),
  release: fields({ find: dn, work: dn }).describe("It shuts the party in until this is found by PER, and worked by DEX."),
});

const bookHazard = lineOrKeys((hazard) => ({ hazard }), fields({ hazard: choice(HAZARDS, { "pit trap": "pit" }), ...TERMS }));

const ownHazard = fields({ ...ABILITY_FIELDS, ...TERMS }).transform(({ round, notice, disarm, release, ...ability }) => ({
  ...abilityOf(ability),
  ...given({ round, notice, disarm, release }),
}));

export const hazardsSchema: z.ZodType<Hazard[]> = words(
  z.union([bookHazard, ownHazard], { error: "must be a hazard's name, such as pit, or one written out" }),
  MAX_HAZARDS,
).meta({
  id: "Hazards",
  shorthand: true,
  description: "The traps and hazards of p. 69 by name, or abilities of the room, whose enemies are the party.",
});
