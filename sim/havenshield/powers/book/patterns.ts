import { kebab } from "../../../names.ts";
import type { Monster, MonsterEntry } from "../../bestiary/monster.ts";
import type { MINOR, School } from "../../terms/schools.ts";
import type { HarmTag } from "../../terms/tags.ts";
import type { Effect, EffectNamed } from "../../vocabulary/effects.ts";
import type { Check, Guard, Rule } from "../../vocabulary/types.ts";
import type { Action, Power } from "../power.ts";

// Short ways to write what many spells, items and powers have in common.

type Details = Partial<Omit<Power, "id" | "name" | "kind" | "page">>;

function entry(kind: Power["kind"], name: string, page: number, { rules = [], actions = [], ...details }: Details): Power {
  return { id: kebab(name), name, kind, page, ...details, rules, actions };
}

export const item = (name: string, page: number, details: Details): Power => entry("item", name, page, details);
export const power = (of: string | string[], name: string, page: number, details: Details): Power =>
  entry("power", name, page, { of: [of].flat(), ...details });
export const anyonesPower = (name: string, page: number, details: Details): Power => entry("power", name, page, details);
export const spell = (school: School | typeof MINOR, name: string, page: number, details: Details): Power =>
  entry("spell", name, page, { school, ...details });

/** Epic Powers come at level 9 (p. 28). */
export const epic = (of: string | string[], name: string, page: number, details: Details): Power =>
  power(of, name, page, { level: 9, ...details });
export const outsideFights = (note: string): Details => ({ status: "non-combat", note });
export const does = (action: Action, ...effects: Effect[]): Details => ({ actions: [act(action, ...effects)] });
export const act = (action: Action, ...effects: Effect[]): Action => ({ ...action, do: effects });
export const traits = (...rules: Rule[]): Details => ({ rules });

export const byLevel = (...rows: (readonly [from: number, ...effects: Effect[]])[]): Effect => ({
  byLevel: rows.map(([from, ...effects]) => ({ from, do: effects })),
});
export const everyLevel = (effects: (level: number) => Effect[]): Effect =>
  byLevel(...Array.from({ length: 10 }, (_, index) => [index + 1, ...effects(index + 1)] as const));

export const ifSelf = (check: Check): Guard => ({ self: check });
export const IN_LIGHT_ARMOR = ifSelf({ is: ["light-armor"] });
export const UNARMORED = ifSelf({ is: ["unarmored"] });
export const BARE_HANDED = ifSelf({ is: ["bare-handed"] });
export const UNDEAD: Check = { is: ["undead"] };

/** "As a caster of 1/2 his level", so many times a day. */
export const dabbles = (...spells: string[]): Details => ({ perDay: "level", rules: [{ casts: { spells, level: "level/2" } }] });
export const halves = (...to: HarmTag[]): Rule => ({ resist: { to, takes: 0.5 } });
export const DOUBLE_MAX: EffectNamed<"strike"> = { strike: "weapon", sure: true, dice: "max", times: 2, best: true, deals: "str" };

/** The book's stat blocks for HD 3 and 8 (p. 155), and the line through them for the rest. */
export function elementalOf(hd: number): MonsterEntry {
  if (hd === 3 || hd === 8) return { monster: hd === 3 ? "lesser-elemental" : "greater-elemental" };
  const more = hd - 3;
  const slowly = Math.round(0.6 * more);
  const stats = {
    hd,
    initiative: 8 + hd,
    health: 25 + 7 * more,
    damage: [10 + 3 * more],
    attk: 10 + slowly,
    defense: 9 + slowly,
    magDefense: 10 + slowly,
    ap: 2 + slowly,
  };
  return {
    monster: hd < 8 ? "lesser-elemental" : "greater-elemental",
    name: "Elemental",
    ...stats,
    ...(hd < 3 ? { without: ["Elemental Attacks"] } : {}),
  };
}

/** A book creature's routine, made by a character in its shape. */
export function attacksOf(creature: Pick<Monster, "attacks" | "attk" | "damage">): Effect[] {
  return creature.attacks.map((name, index) => ({ attack: name, attk: creature.attk, deals: creature.damage[index], escalates: true }));
}
export const DIES: Effect = { takeOut: "dead" };
