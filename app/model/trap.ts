// A trap of one's own, as far as a form can say it.

import { COMMON_CONDITIONS } from "../../sim/havenshield/compile/common-conditions.ts";
import { ATTRIBUTES } from "../../sim/havenshield/terms/attributes.ts";
import type { HAZARD_TRIGGERS } from "../../sim/havenshield/terms/hazards.ts";
import type { HarmTag } from "../../sim/havenshield/terms/tags.ts";
import type { Effect } from "../../sim/havenshield/vocabulary/effects.ts";
import type { Amount, ConditionEffect, Rule } from "../../sim/havenshield/vocabulary/types.ts";
import { given } from "../../sim/schema.ts";
import { isSame } from "./work.ts";

export const TRAP_TARGETS = { enemies: "The whole party", random: "One of the party", all: "Everyone, foes too" } as const;

export const TRAP_CONDITIONS = {
  prone: COMMON_CONDITIONS.prone,
  stunned: COMMON_CONDITIONS.stunned,
  // As in the book's pit (p. 69).
  caught: { condition: "caught", status: ["held", "idle"], escape: { save: { str: 8 }, action: "full" } },
} satisfies Record<string, ConditionEffect>;

export interface TrapForm {
  target: keyof typeof TRAP_TARGETS;
  on: (typeof HAZARD_TRIGGERS)[number];
  save?: { attribute: (typeof ATTRIBUTES)[number]; dn: number };
  damage?: Amount;
  type?: HarmTag;
  condition?: keyof typeof TRAP_CONDITIONS;
}

export const FIRST_TRAP: TrapForm = { target: "enemies", on: "start", save: { attribute: "dex", dn: 10 }, damage: 10 };

export function rulesOfTrap({ target, on, save, damage, type, condition }: TrapForm): Rule[] {
  const harm: Effect[] = [
    ...(damage === undefined ? [] : [{ damage, ...given({ type: type && [type] }) }]),
    ...(condition === undefined ? [] : [TRAP_CONDITIONS[condition]]),
  ];
  return [{ ...(on !== "start" && { on: [on] }), target, do: save ? [{ save: { [save.attribute]: save.dn }, fail: harm }] : harm }];
}

/** Undefined unless the form can say all that these rules do. */
export function formOfTrap(rules: readonly Rule[]): TrapForm | undefined {
  if (rules.length !== 1) return undefined;
  const { on = ["start"], ...rule } = rules[0];
  const [first] = rule.do ?? [];
  const roll = first !== undefined && "save" in first ? first : undefined;
  const harm = (roll ? roll.fail : rule.do) ?? [];
  const attribute = ATTRIBUTES.find((each) => typeof roll?.save[each] === "number");
  const blow = harm.find((effect) => "damage" in effect);
  const form = {
    target: rule.target,
    on: on[0],
    save: attribute && { attribute, dn: roll?.save[attribute] },
    damage: blow?.damage,
    type: blow?.type?.[0],
    condition: Object.entries(TRAP_CONDITIONS).find(([, is]) => harm.some((effect) => isSame(effect, is)))?.[0],
  } as TrapForm;
  return on.length === 1 && form.target in TRAP_TARGETS && isSame(rulesOfTrap({ ...form, on: "start" }), [rule]) ? form : undefined;
}
