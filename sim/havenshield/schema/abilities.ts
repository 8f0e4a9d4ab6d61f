// The vocabulary as users write it.

import { z } from "zod";
import { MAX_AMOUNT, parseFormula } from "../../dice/formula.ts";
import { InputError } from "../../errors.ts";
import { hint } from "../../names.ts";
import {
  choice,
  decimal,
  fields,
  flag,
  given,
  isRecord,
  list,
  openChoice,
  optionals,
  shareFromText,
  shown,
  text,
  whole,
  words,
} from "../../schema.ts";
import type { MonsterEntry } from "../bestiary/monster.ts";
import { CLASS_IDS } from "../characters/classes.ts";
import { DESCRIPTOR_IDS } from "../characters/descriptors.ts";
import { ARMOR_IDS } from "../items/armor.ts";
import { WEAPON_FAMILIES } from "../items/weapons.ts";
import { ABILITY_STATUSES, DICE_WORDS, STATS, TARGETS, TRIGGERS } from "../terms/ability-words.ts";
import { ATTRIBUTES } from "../terms/attributes.ts";
import { MAX_DAMAGE, MAX_EFFECTS } from "../terms/limits.ts";
import { SCENE_TAGS } from "../terms/scene.ts";
import { ELEMENTS } from "../terms/schools.ts";
import { CREATURE_TAGS, HARM_TAGS, SIZES, type Size } from "../terms/tags.ts";
import { AMOUNT_NAMES } from "../vocabulary/amounts.ts";
import { type Effect, effectEntries } from "../vocabulary/effects.ts";
import type { Ability, Amount, Check, ConditionEffect, Guard, Rule } from "../vocabulary/types.ts";
import { MONSTER_SWITCHES } from "./monster-rulings.ts";
import { monsterEntrySchema } from "./monsters.ts";

const MAX_RULES = 20;

function sameFor<Key extends string, Value>(keys: readonly Key[], schema: z.ZodType<Value>): Record<Key, z.ZodOptional<z.ZodType<Value>>> {
  return Object.fromEntries(keys.map((key) => [key, schema.optional()])) as Record<Key, z.ZodOptional<z.ZodType<Value>>>;
}

function amountFrom(min: number): z.ZodType<Amount> {
  const formula = z.string().superRefine((written, context) => {
    try {
      if (parseFormula(written, AMOUNT_NAMES) && min === 0 && /^\s*[-−]/.test(written)) throw new InputError("must not be negative");
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      context.addIssue({ code: "custom", message: error.message });
    }
  });
  return z.union([whole(min, MAX_AMOUNT), formula], {
    error: `must be a whole number from ${min} to ${MAX_AMOUNT}, or dice such as 1d6+4`,
  });
}

export const amountSchema = amountFrom(0).meta({ id: "Amount" });
export const sizeSchema: z.ZodType<Size> = choice(SIZES, {
  tiny: "T",
  small: "S",
  medium: "M",
  "man size": "M",
  large: "L",
  huge: "H",
  gargantuan: "G",
});

const yards = whole(0, 10_000);
const number = whole(0, 100);
const harmTags = words(choice(HARM_TAGS, { silvered: "silver", magical: "magic", lightning: "electric" })).meta({ id: "HarmTags" });
const creatureTags = words(choice(CREATURE_TAGS)).meta({ id: "CreatureTags" });
const BOUNDS = ["min", "max", "above", "below"] as const;
const range = fields(sameFor(BOUNDS, decimal(-MAX_AMOUNT, MAX_AMOUNT))).meta({ id: "Range" });
const rangeOfShares = fields(sameFor(BOUNDS, z.preprocess(shareFromText, decimal(-MAX_AMOUNT, MAX_AMOUNT)))).meta({ id: "RangeOfShares" });

export const checkSchema: z.ZodType<Check> = fields(
  optionals({
    is: creatureTags,
    isNot: creatureTags,
    has: list(text()),
    lacks: list(text()),
    own: flag,
    sizeAtMost: sizeSchema,
    level: range,
    levelsBelow: range,
    ap: range,
    dex: range,
    health: rangeOfShares,
    maxHealth: range,
    within: yards,
    holding: flag,
    flying: flag,
    left: range,
    larger: range,
    calling: words(openChoice([...CLASS_IDS, ...DESCRIPTOR_IDS])),
    deals: harmTags,
    owner: flag,
  }),
)
  .refine(({ own, has, lacks }) => own === undefined || (has ?? lacks) !== undefined, "has 'own', which needs 'has' or 'lacks' beside it")
  .meta({ id: "Check" });

export const guardSchema: z.ZodType<Guard> = z
  .lazy(() =>
    fields(
      optionals({
        scene: words(choice(SCENE_TAGS)),
        round: range,
        odds: range,
        escalated: flag,
        outOfReach: flag,
        facing: creatureTags,
        self: checkSchema,
        victim: checkSchema,
        anyEnemy: checkSchema,
        blowIs: harmTags,
        blowIsNot: harmTags,
        dealt: range,
        hits: range,
        firstAttack: flag,
        bowIs: harmTags,
        enemies: range,
        lethal: flag,
        chance: whole(1, 6),
        foremost: flag,
        feyCharm: MONSTER_SWITCHES.feyCharm.schema,
        any: list(guardSchema),
        not: guardSchema,
      }),
    ),
  )
  .meta({ id: "Guard" });

const save = fields({ ...sameFor(ATTRIBUTES, amountSchema), ...optionals({ spell: flag, trap: flag, disadvantage: flag }) })
  .refine((given) => ATTRIBUTES.some((attribute) => given[attribute] !== undefined), "needs an attribute and its DN, such as { dex: 12 }")
  .meta({ id: "Save" });
const modifiers = fields(sameFor(STATS, amountFrom(-MAX_AMOUNT))).meta({ id: "Modifiers" });
export const effectsSchema: z.ZodType<Effect[]> = z.lazy(() => list(effect, MAX_EFFECTS)).meta({ id: "Effects" });
const aim = optionals({ within: amountSchema, where: checkSchema });
const dice = choice(DICE_WORDS, { L: "low", H: "high", "2": "both" });
const resistance = fields({ to: harmTags, unless: harmTags.optional(), takes: z.preprocess(shareFromText, decimal(0, 10)) });
const creature: z.ZodType<string | MonsterEntry> = z.lazy(() => z.union([text(), monsterEntrySchema]));

export const conditionSchema: z.ZodType<ConditionEffect> = z.lazy(() => EFFECTS.get("condition") as z.ZodType<ConditionEffect>);

/** What an effect's entry makes its schema of. */
const PARTS = {
  ...{ fields, optionals, choice, list, words, text, whole, decimal, flag, literal: z.literal },
  ...{
    amount: amountSchema,
    yards,
    dice,
    harmTags,
    save,
    modifiers,
    resistance,
    aim,
    guard: guardSchema,
    creature,
    condition: conditionSchema,
    effects: effectsSchema,
  },
  listsOfEffects: z.array(effectsSchema).min(1).max(MAX_EFFECTS),
};
export type SchemaParts = typeof PARTS;

const EFFECTS: ReadonlyMap<string, z.ZodType<Effect>> = new Map([...effectEntries()].map(([word, entry]) => [word, entry.schema(PARTS)]));
export const EFFECT_WORDS: readonly string[] = [...EFFECTS.keys()];

const effect: z.ZodType<Effect> = z
  .union([...EFFECTS.values()], {
    error: ({ input }) => {
      if (isRecord(input) && Object.keys(input).length === 0) return "is empty; write an effect, such as { damage: 10 }";
      const [word = typeof input === "object" ? shown(input) : String(input)] = isRecord(input) ? Object.keys(input) : [];
      return `no effect '${word}'; ${hint(word, EFFECT_WORDS)}${isRecord(input) ? "" : " Write it with its value, as { damage: 10 }"}`;
    },
  })
  .meta({ id: "Effect" });

const boosts = fields(sameFor(["attk", "damage", "defense", "perception"], whole(-100, MAX_DAMAGE))).meta({ id: "Boosts" });
const rollsAgainst = choice(["attack", "defense", "combat", "spell"]);

const RULE_FIELDS = {
  ...aim,
  ...optionals({
    on: words(choice(TRIGGERS)),
    with: text(),
    if: guardSchema,
    target: choice(TARGETS),
    do: effectsSchema,
    uses: whole(1, 1000),
    shared: flag,
    optional: flag,
    instead: flag,
    raise: boosts,
    add: boosts,
    advantage: rollsAgainst,
    disadvantage: rollsAgainst,
    resist: resistance,
    strikes: fields(optionals({ type: harmTags, ignoresAp: flag, minimum: whole(0, MAX_DAMAGE), area: yards, range: yards, first: flag })),
    heads: whole(1, MAX_DAMAGE),
    teleports: yards,
    leaps: yards,
    burrows: flag,
    ambush: fields(optionals({ dn: number, disadvantage: flag })),
    tracks: flag,
    casts: fields(
      optionals({
        spells: words(text()),
        schools: words(text()),
        known: choice(["minor", "schools"]),
        level: amountSchema,
        addsMag: flag,
        usage: flag,
        sure: flag,
        safe: flag,
        cost: whole(1, 100),
        element: choice(ELEMENTS),
        attack: number,
        single: whole(1, MAX_DAMAGE),
        area: whole(1, MAX_DAMAGE),
      }),
    ),
    empowers: fields({ schools: words(text()), ...optionals({ levels: whole(1, 9), sure: flag, free: flag, anyRange: flag }) }),
    savesWell: words(choice([...HARM_TAGS, "favored"])),
    modify: modifiers,
    trains: fields(optionals({ armor: choice(ARMOR_IDS), weapons: words(choice(WEAPON_FAMILIES)) })),
    reloadsFree: flag,
    companion: creature,
  }),
};

export const rulesOfAbility: z.ZodType<Rule[]> = list(fields(RULE_FIELDS).meta({ id: "Rule" }), MAX_RULES);

/** An ability of one rule may be written with that rule's keys beside its name. */
export const ABILITY_FIELDS = {
  name: text(),
  ...optionals({ status: choice(ABILITY_STATUSES), note: text(1000), rules: rulesOfAbility }),
  ...RULE_FIELDS,
};

export function abilityOf({ name, status, note, rules = [], ...inline }: Rule & Partial<Ability> & { name: string }): Ability {
  return { name, ...given({ status, note }), rules: Object.keys(inline).length > 0 ? [inline, ...rules] : rules };
}

export const abilitySchema: z.ZodType<Ability> = fields(ABILITY_FIELDS).meta({ id: "Ability" }).transform(abilityOf);
