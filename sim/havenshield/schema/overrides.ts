// What a scenario may change in the book's tables.

import { z } from "zod";
import { choice, fields, list, text, whole } from "../../schema.ts";
import { CLASS_IDS } from "../characters/classes.ts";
import { DESCRIPTOR_IDS } from "../characters/descriptors.ts";
import { RACE_IDS } from "../characters/races.ts";
import { ARMOR_IDS, SHIELD_IDS } from "../items/armor.ts";
import { WEAPON_IDS } from "../items/weapons.ts";
import { ATTRIBUTES } from "../terms/attributes.ts";
import { MAX_DAMAGE, MAX_ROUNDS } from "../terms/limits.ts";
import { amountSchema } from "./abilities.ts";
import { scoresSchema } from "./characters.ts";

const attribute = choice(ATTRIBUTES).optional();
const small = whole(0, 100).optional();
const rung = text(60);

function byId<Shape extends z.ZodRawShape, Id extends string>(ids: readonly Id[], shape: Shape) {
  const row = fields(shape).optional();
  return fields(Object.fromEntries(ids.map((id) => [id, row])) as Record<Id, typeof row>).optional();
}

function exactly<Item>(count: number, item: z.ZodType<Item>, what: string) {
  return list(item, count)
    .refine((items) => items.length === count, `must have ${count} entries, one for each ${what}`)
    .optional();
}

const scores = scoresSchema.optional();

const powerChanges = z
  .record(
    text(),
    fields({
      dn: small,
      level: whole(1, 10).optional(),
      perFight: amountSchema.optional(),
      perDay: amountSchema.optional(),
      charges: amountSchema.optional(),
      count: amountSchema.optional(),
      within: amountSchema.optional(),
    }),
  )
  .optional();

export const overridesSchema = fields({
  classes: byId(CLASS_IDS, {
    damage: rung.optional().describe("The rung of the ladder on which it starts."),
    beginningDice: whole(1, 20).optional(),
    hitDice: whole(1, 20).optional(),
    heaviestArmor: choice(ARMOR_IDS).optional(),
    heaviestShield: choice(SHIELD_IDS).optional(),
  }),
  descriptors: byId(DESCRIPTOR_IDS, { requires: scores }),
  races: byId(RACE_IDS, { bonuses: scores, move: small }),
  weapons: byId(WEAPON_IDS, {
    attack: attribute,
    damage: attribute,
    damageBonus: whole(-100, 100).optional(),
    grip: choice(["small", "one-handed", "two-handed", "polearm"]).optional(),
    range: whole(1, 1000).optional(),
    reload: choice(["fast", "full", "retrieve"]).optional(),
  }),
  armor: byId(ARMOR_IDS, { ap: small, penalty: small }),
  shields: byId(SHIELD_IDS, { defense: small, penalty: small }),
  spells: powerChanges,
  items: powerChanges,
  powers: powerChanges,
  ladder: list(rung, 40)
    .refine((rungs) => rungs.length >= 2, "needs at least two rungs")
    .optional()
    .describe("From the foot. Classes and spells keep their places in it."),
  spellDamage: fields({ single: exactly(6, rung, "MAG"), area: exactly(6, rung, "MAG"), blast: rung.optional() }).optional(),
  attributeRolls: exactly(11, whole(-5, 20), "roll from 2 to 12"),
  classAttribute: exactly(10, whole(1, 6), "level"),
  escalation: fields({
    die: whole(1, 100).optional(),
    schedule: list(whole(1, MAX_ROUNDS), MAX_ROUNDS).optional().describe("The rounds at whose end it escalates, in place of the die."),
    startCount: small,
    reset: z.union([whole(0, 100), choice(["never"])], { error: "must be never, or the count after an escalation" }).optional(),
    cap: small.describe("The highest step."),
    partySteps: whole(0, 10).optional().describe("Rungs that the characters climb for each step."),
    foeDamage: whole(0, MAX_DAMAGE).optional().describe("Dmg that a stat block gains for each step."),
  }).optional(),
});

export type Overrides = z.output<typeof overridesSchema>;
