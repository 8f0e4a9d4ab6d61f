// What a scenario may change in the book's rules and tables. The schema follows from the declarations in levers/.

import { z } from "zod";
import { choice, fields, flag, list, openRows, text, whole, words } from "../../schema.ts";
import { CLASS_IDS } from "../characters/classes.ts";
import { DESCRIPTOR_IDS } from "../characters/descriptors.ts";
import { RACE_IDS } from "../characters/races.ts";
import { ARMOR_IDS, SHIELD_IDS } from "../items/armor.ts";
import { GRIPS } from "../items/weapon-groups.ts";
import { WEAPON_IDS } from "../items/weapons.ts";
import { CLASS_LEVERS, DESCRIPTOR_LEVERS, RACE_LEVERS } from "../levers/characters.ts";
import { ARMOR_LEVERS, POWER_LEVERS, SHIELD_LEVERS, WEAPON_GROUP_LEVERS, WEAPON_LEVERS } from "../levers/gear.ts";
import { type Declared, type Form, isLever, type Tree, type Written } from "../levers/lever.ts";
import { RULE_LEVERS } from "../levers/rules.ts";
import { amountSchema } from "./abilities.ts";
import { RACE_NICKNAMES, scoresSchema } from "./characters.ts";

function schemaOf(form: Form): z.ZodType {
  switch (form.type) {
    case "whole": {
      const { min, max, or } = form;
      if (or === undefined) return whole(min, max);
      return z.union([whole(min, max), choice([or])], { error: `must be ${or}, or a whole number from ${min} to ${max}` });
    }
    case "choice":
      return choice(form.options);
    case "several":
      return words(choice(form.options));
    case "flag":
      return flag;
    case "rung":
    case "name":
      return text(60);
    case "amount":
      return amountSchema;
    case "names":
      return words(text());
    case "scores":
      return scoresSchema;
    case "list": {
      const { item, most, each } = form;
      const items = list(schemaOf(item), most);
      return each === undefined ? items : items.refine(({ length }) => length === most, `must have ${most} entries, one for each ${each}`);
    }
  }
}

/** A key that is refused is answered with all of those that can be changed. */
function listedFields<Keys extends z.ZodRawShape>(shape: Keys) {
  return fields(shape, {}, Number.POSITIVE_INFINITY);
}

type Shape<Levers> = { [Key in keyof Levers]: z.ZodOptional<z.ZodType<NonNullable<Written<Levers>[Key]>>> };

function shapeOf<Levers extends Tree<Declared>>(levers: Levers): Shape<Levers> {
  const entries = Object.entries(levers).map(([key, node]) => [
    key,
    isLever(node) ? schemaOf(node.form).optional().describe(node.about) : rowOf(node).optional(),
  ]);
  return Object.fromEntries(entries);
}

function rowOf<Levers extends Tree<Declared>>(levers: Levers): z.ZodType<Written<Levers>> {
  return listedFields(shapeOf(levers) as z.ZodRawShape) as z.ZodType<Written<Levers>>;
}

function byId<Levers extends Tree<Declared>, Id extends string>(ids: readonly Id[], levers: Levers) {
  const row = rowOf(levers).optional();
  return listedFields(Object.fromEntries(ids.map((id) => [id, row])) as Record<Id, typeof row>).optional();
}

const powerChanges = z.record(text(), rowOf(POWER_LEVERS)).optional();

export const overridesSchema = listedFields({
  classes: openRows(CLASS_IDS, rowOf(CLASS_LEVERS), ["like"]).optional(),
  descriptors: openRows(DESCRIPTOR_IDS, rowOf(DESCRIPTOR_LEVERS), ["like", "class"]).optional(),
  races: openRows(RACE_IDS, rowOf(RACE_LEVERS), ["like"], RACE_NICKNAMES).optional(),
  weapons: byId(WEAPON_IDS, WEAPON_LEVERS),
  weaponGroups: byId(GRIPS, WEAPON_GROUP_LEVERS),
  armor: byId(ARMOR_IDS, ARMOR_LEVERS),
  shields: byId(SHIELD_IDS, SHIELD_LEVERS),
  spells: powerChanges,
  items: powerChanges,
  powers: powerChanges,
  ...shapeOf(RULE_LEVERS),
});

export type Overrides = z.output<typeof overridesSchema>;
