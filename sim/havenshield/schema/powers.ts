// Spells, items and class powers as users write them.

import type { z } from "zod";
import { choice, fields, flag, list, openChoice, optionals, text, whole, words } from "../../schema.ts";
import { CLASS_IDS } from "../characters/classes.ts";
import { DESCRIPTOR_IDS } from "../characters/descriptors.ts";
import { KINDREDS } from "../characters/in-force.ts";
import { RACE_IDS } from "../characters/races.ts";
import { ARMOR_IDS, SHIELD_IDS } from "../items/armor.ts";
import { ACTION_COSTS, ACTION_TARGETS } from "../powers/power.ts";
import type { PowerEntry } from "../resolve/powers.ts";
import { ABILITY_STATUSES } from "../terms/ability-words.ts";
import { REACTIONS } from "../terms/choices.ts";
import { amountSchema, checkSchema, effectsSchema, guardSchema, rulesOfAbility } from "./abilities.ts";

const MAX_ACTIONS = 20;
const OWNER_IDS = [...CLASS_IDS, ...DESCRIPTOR_IDS, ...RACE_IDS, ...KINDREDS];

const ACTION_FIELDS = optionals({
  /** A Full Action, unless given. */
  takes: choice(ACTION_COSTS),
  /** It is a reaction to these, and not an action on a turn. */
  reaction: words(choice(REACTIONS)),
  if: guardSchema,
  /** One roll, against a DN or against each target. A spell's adds KNO and MAG, and any other only `bonus`. */
  dn: amountSchema,
  against: choice(["defense", "mag-defense"]),
  bonus: amountSchema,
  target: choice(ACTION_TARGETS),
  /** It reaches only as far as the weapon in hand, or a hand. */
  touch: flag,
  /** It is shot from a bow, which takes the Fast Action to draw if it is stowed. */
  drawsBow: flag,
  within: amountSchema,
  where: checkSchema,
  /** At most this many targets, or this many HD of them. */
  count: amountSchema,
  hd: amountSchema,
  /** `count` is a number of shots, which may share a target. Each spends a charge, if it has charges. */
  spread: flag,
  do: effectsSchema,
  /** A spell's critical failure. */
  backfire: effectsSchema,
  /** It needs no casting and spends nothing, while the owner has this condition. */
  follows: text(),
  /** The uses or charges that it spends, if not 1. */
  cost: whole(1, 100),
  /** Only between fights. */
  between: flag,
  /** Only expert tactics think of it. */
  knack: flag,
});

/** Its `name` tells it from the other actions of its power. */
export const actionSchema = fields({ name: text().optional(), ...ACTION_FIELDS }).meta({ id: "Action" });

const small = whole(0, 100).optional();

/** A power of one action may be written with that action's keys beside its name. */
export const powerEntrySchema: z.ZodType<PowerEntry> = fields({
  ...optionals({
    name: text(),
    id: text(),
    extends: text().describe("The one of the same kind to start from."),
    aliases: list(text()),
    kind: choice(["spell", "item", "power"]),
    page: whole(1, 9999),
    status: choice(ABILITY_STATUSES),
    note: text(1000),
    school: text(),
    of: words(openChoice(OWNER_IDS)),
    level: whole(1, 10),
    perRound: amountSchema,
    perFight: amountSchema,
    perDay: amountSchema,
    charges: amountSchema,
    luck: flag,
    holdsSpell: flag,
    weapon: text(),
    armor: fields({ like: choice(ARMOR_IDS), ap: small, penalty: small }),
    shield: fields({ like: choice(SHIELD_IDS), defense: small, penalty: small }),
    rules: rulesOfAbility,
    actions: list(actionSchema, MAX_ACTIONS),
  }),
  ...ACTION_FIELDS,
}).meta({ id: "Power" });

export const ACTION_KEYS = Object.keys(ACTION_FIELDS) as (keyof typeof ACTION_FIELDS)[];
