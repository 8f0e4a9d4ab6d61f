import type { z } from "zod";
import type { ArmorId, ShieldId } from "../items/armor.ts";
import type { actionSchema } from "../schema/powers.ts";
import type { AbilityStatus } from "../terms/ability-words.ts";
import { type Effect, flatten } from "../vocabulary/effects.ts";
import type { Amount, Rule } from "../vocabulary/types.ts";

// Spells, items and class powers share one form: a monster's rules, and actions that a tactic may choose.

export const POWER_LISTS = ["spells", "items", "powers"] as const;
export type PowerList = (typeof POWER_LISTS)[number];
export const LIST_OF = { spell: "spells", item: "items", power: "powers" } as const;

/** `ally` and `allies` include the owner; `everyone` leaves it out. */
export const ACTION_TARGETS = ["self", "ally", "allies", "enemy", "enemies", "fallen", "everyone"] as const;
export type ActionTarget = (typeof ACTION_TARGETS)[number];

export const ACTION_COSTS = ["full", "fast", "free"] as const;
export const LIMITS = ["perRound", "perFight", "perDay", "charges"] as const;
export type Limit = (typeof LIMITS)[number];

export type Action = z.output<typeof actionSchema>;

export interface Power extends Partial<Record<Limit, Amount>> {
  id: string;
  name: string;
  aliases?: string[];
  kind: keyof typeof LIST_OF;
  /** Absent for homebrew. */
  page?: number;
  status?: AbilityStatus;
  note?: string;
  /** A spell's: `minor`, or a school. */
  school?: string;
  /** The classes, descriptor classes or races that have a power, or can use an item. */
  of?: string[];
  level?: number;
  /** Its charges are Luck Points. */
  luck?: boolean;
  /** It holds a spell, which the entry names. */
  holdsSpell?: boolean;
  weapon?: string;
  armor?: { like: ArmorId; ap?: number; penalty?: number };
  shield?: { like: ShieldId; defense?: number; penalty?: number };
  rules: Rule[];
  actions: Action[];
}

/** Some number of one item, as a character carries it. */
export interface Carried {
  item: string;
  count?: number;
  charges?: number;
  /** The spell that it holds, and the level of its maker. */
  spell?: string;
  level?: number;
}

export function carriedOf(item: string | Carried): Carried {
  return typeof item === "string" ? { item } : item;
}

export function effectsOf({ rules, actions }: Power): Effect[] {
  return [
    ...rules.flatMap((rule) => flatten(rule.do)),
    ...actions.flatMap((action) => flatten([...(action.do ?? []), ...(action.backfire ?? [])])),
  ];
}

export function isHostile({ target }: Action): boolean {
  return target === "enemy" || target === "enemies" || target === "everyone";
}

const ONLY_FOR: Readonly<Partial<Record<keyof Power, readonly Power["kind"][]>>> = {
  school: ["spell"],
  of: ["item", "power"],
  level: ["power"],
  charges: ["item", "power"],
  perRound: ["item", "power"],
  luck: ["item", "power"],
  holdsSpell: ["item"],
  weapon: ["item"],
  armor: ["item"],
  shield: ["item"],
};

/** A key that means nothing for its kind. */
export function misfitOf(power: Power): string | undefined {
  return (Object.keys(ONLY_FOR) as (keyof Power)[]).find((key) => power[key] !== undefined && !ONLY_FOR[key]?.includes(power.kind));
}

/** Listed with the rest, but written in the rules of the round, as Health Surge is. */
export function isBuiltIn({ kind, rules, actions, status = "simulated" }: Power): boolean {
  return kind === "power" && status === "simulated" && rules.length + actions.length === 0;
}

/** It does something in a fight, by its own data. */
export function hasUses({ rules, actions, luck = false, holdsSpell = false }: Power): boolean {
  return rules.length + actions.length > 0 || luck || holdsSpell;
}
