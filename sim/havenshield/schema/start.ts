// A fight in progress, as users write it.

import { z } from "zod";
import { byName, fields, list, optionals, text, whole, words } from "../../schema.ts";
import { MAX_HEALTH, MAX_ROUNDS } from "../terms/limits.ts";
import { conditionSchema } from "./abilities.ts";

const names = words(text());

export const startSchema = fields(
  optionals({
    round: whole(1, MAX_ROUNDS).describe("The round about to be played, or under way."),
    escalation: whole(0, 100).describe("The step reached."),
    count: whole(0, 100).describe("What the next escalation roll must be at or under."),
    order: names.describe("Everyone, in turn order. Rolled if left out."),
    next: text().describe("Whose turn it is, in a round that is under way."),
    down: names,
    arrivals: byName(whole(1, MAX_ROUNDS)).describe("By name: the round in which a wave came or will come, once its cue has passed."),
    harmless: names.describe("Hazards that have been avoided, disarmed or released."),
    health: byName(whole(1, MAX_HEALTH)).describe("By creature: what it has left, where those of one entry differ."),
    conditions: list(
      fields({ who: text(), is: z.union([text(), conditionSchema]), from: text().optional(), rounds: whole(1, MAX_ROUNDS).optional() }),
    ),
    spent: byName(byName(whole(0, 1000))).describe(
      "By combatant: uses gone of usage, luck, health-surge, minor-spells, or anything by name.",
    ),
  }),
);
