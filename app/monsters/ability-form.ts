// The common abilities as the values of a form, and back again.
import type { Trigger } from "../../sim/havenshield/terms/ability-words.ts";
import { ATTRIBUTES, type Attribute } from "../../sim/havenshield/terms/attributes.ts";
import type { HarmTag } from "../../sim/havenshield/terms/tags.ts";
import { type Effect, effectsNamed } from "../../sim/havenshield/vocabulary/effects.ts";
import type { Ability, Amount, ConditionEffect, Rule } from "../../sim/havenshield/vocabulary/types.ts";
import { given } from "../../sim/schema.ts";
import { isSame } from "../model/work.ts";

/** When an ability can happen, and the part of its rule that says so. */
export const TIMINGS = {
  hit: { label: "When it hits", rule: { on: ["hit"] } },
  crit: { label: "On a Crit", rule: { on: ["crit"] } },
  escalation: { label: "At each escalation", rule: { on: ["escalation"] } },
  afterEscalation: { label: "As its next action after an escalation", rule: { on: ["action"], if: { escalated: true } } },
  once: { label: "As its action, once a fight", rule: { on: ["action"], uses: 1 } },
  round: { label: "As each round begins", rule: { on: ["round"] } },
  start: { label: "Once, as the fight begins", rule: { on: ["start"] } },
} satisfies Record<string, { label: string; rule: Rule & { on: Trigger[] } }>;
export type Timing = keyof typeof TIMINGS;

export const AFFLICTIONS = {
  hampered: { label: "Has Disadvantage on all rolls", condition: { condition: "hampered", disadvantage: "all" } },
  distracted: { label: "Has Disadvantage on attacks", condition: { condition: "distracted", disadvantage: "attack" } },
  weakened: { label: "Deals half damage", condition: { condition: "weakened", status: ["weakened"] } },
  held: { label: "Is held, and cannot move", condition: { condition: "held", status: ["held"] } },
  stunned: { label: "Is stunned, and cannot act", condition: { condition: "stunned", status: ["stunned"] } },
  paralysed: { label: "Is paralysed, and cannot act or defend", condition: { condition: "paralysed", status: ["helpless"] } },
  suffering: { label: "Takes the damage again on each turn", condition: { condition: "suffering" } },
  down: { label: "Is Out of Action" },
  dead: { label: "Dies" },
} satisfies Record<string, { label: string; condition?: ConditionEffect }>;
export type Affliction = keyof typeof AFFLICTIONS;

export interface AbilityForm {
  kind: Kind;
  name: string;
  timing: Timing;
  /** Only for the attack of this name. */
  attack?: string;
  doubles?: boolean;
  within?: number;
  inLine?: boolean;
  /** Without it there is no save. */
  attribute?: Attribute;
  dn: number;
  /** Damage, or what it heals. */
  amount?: Amount;
  type?: HarmTag;
  ignoresAp?: boolean;
  halfOnSave?: boolean;
  affliction?: Affliction;
  rounds?: Amount;
  savesAgain?: boolean;
  exceptFire?: boolean;
}

export type Kind = "hit" | "crit" | "breath" | "aura" | "regeneration";

/** A new ability has the first of its `timings`. */
export const KINDS: Readonly<Record<Kind, { label: string; timings: Timing[]; start: Partial<AbilityForm> & { name: string } }>> = {
  hit: { label: "An effect on a hit", timings: ["hit"], start: { name: "Poison", attribute: "sta", amount: "1d6", type: "poison" } },
  crit: { label: "A Crit", timings: ["crit"], start: { name: "Stunning Blow", attribute: "sta", affliction: "stunned", rounds: 1 } },
  breath: {
    label: "A breath",
    timings: ["afterEscalation", "escalation", "once"],
    start: { name: "Breath Weapon", within: 15, attribute: "dex", amount: 20, type: "fire", ignoresAp: true, halfOnSave: true },
  },
  aura: { label: "An aura", timings: ["round", "start"], start: { name: "Fire Aura", within: 5, amount: 3, type: "fire" } },
  regeneration: { label: "Regeneration", timings: ["round", "escalation"], start: { name: "Regenerate", amount: 5 } },
};
export const KIND_IDS = Object.keys(KINDS) as Kind[];

const USUAL_DN = 12;

export function newForm(kind: Kind): AbilityForm {
  return { kind, timing: KINDS[kind].timings[0], dn: USUAL_DN, ...KINDS[kind].start };
}

/** Whether it is a condition, which can run out. */
export function lasts(affliction: Affliction | undefined): affliction is Exclude<Affliction, "down" | "dead"> {
  return affliction !== undefined && "condition" in AFFLICTIONS[affliction];
}

/** A switch that is off is left out, as a file would leave it. */
function written<Values extends object>(values: Values): Values {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined && value !== false)) as Values;
}

function effectsOf(form: AbilityForm): Effect[] {
  const { attribute, dn, amount, ignoresAp, affliction, rounds } = form;
  const type = form.type && [form.type];
  const save = attribute && { [attribute]: dn };
  const damage = (dealt: Amount | undefined): Effect[] => (dealt === undefined ? [] : [written({ damage: dealt, type, ignoresAp })]);
  const fail = damage(amount);
  if (lasts(affliction)) {
    const each = affliction === "suffering" ? damage(amount) : undefined;
    const retry = form.savesAgain && save ? { save } : undefined;
    fail.push(written({ ...AFFLICTIONS[affliction].condition, type, each, rounds, escape: retry }));
  } else if (affliction !== undefined) fail.push(written({ takeOut: affliction, type }));
  if (save === undefined || fail.length === 0) return fail;
  const half = typeof amount === "number" ? Math.floor(amount / 2) : amount && `(${amount})/2`;
  return [{ save, fail, ...given({ pass: form.halfOnSave ? damage(half) : [] }) }];
}

function ruleOf(form: AbilityForm): Rule {
  const { kind, within, exceptFire } = form;
  const { rule } = TIMINGS[form.timing];
  if (kind === "regeneration") return { ...rule, target: "self", do: [written({ heal: form.amount ?? 0, exceptFire })] };
  if (kind === "breath" || kind === "aura")
    return written({ ...rule, target: kind === "breath" && form.inLine ? "line" : "enemies", within, do: effectsOf(form) });
  return written({ ...rule, with: form.attack, do: [...(kind === "crit" && form.doubles ? [{ hit: 2 }] : []), ...effectsOf(form)] });
}

export function abilityFrom(form: AbilityForm): Ability {
  return { name: form.name, rules: [ruleOf(form)] };
}

/** Why it would do nothing, if it would. */
export function lackIn(form: AbilityForm): string | undefined {
  if (form.kind === "regeneration") return form.amount ? undefined : "Say how much it heals.";
  if (form.affliction === "suffering" && !form.amount) return "Give the damage that the victim takes again.";
  return form.amount || form.affliction || form.doubles ? undefined : "Give it damage or an effect.";
}

/** The form that makes exactly this ability. One that says more than a form can has none. */
export function formOf(ability: Ability, isCrit: boolean): AbilityForm | undefined {
  const [rule = {}] = ability.rules;
  const [[save], [damage], [heal], [condition], [takeOut]] = [
    effectsNamed("save", rule.do),
    effectsNamed("damage", rule.do),
    effectsNamed("heal", rule.do),
    effectsNamed("condition", rule.do),
    effectsNamed("takeOut", rule.do),
  ] as const;
  const attribute = ATTRIBUTES.find((each) => typeof save?.save[each] === "number");
  const values = written({
    name: ability.name,
    attack: rule.with,
    doubles: effectsNamed("hit", rule.do).length > 0,
    within: typeof rule.within === "number" ? rule.within : undefined,
    inLine: rule.target === "line",
    attribute,
    dn: Number((attribute && save.save[attribute]) ?? USUAL_DN),
    amount: damage?.damage ?? heal?.heal,
    type: (damage ?? condition ?? takeOut)?.type?.[0],
    ignoresAp: damage?.ignoresAp,
    halfOnSave: save?.pass !== undefined,
    affliction: (Object.keys(AFFLICTIONS) as Affliction[]).find((id) => id === (condition?.condition ?? takeOut?.takeOut)),
    rounds: condition?.rounds,
    savesAgain: condition?.escape !== undefined,
    exceptFire: heal?.exceptFire,
  });
  return KIND_IDS.filter((kind) => (kind === "crit") === isCrit)
    .flatMap((kind) => KINDS[kind].timings.map((timing): AbilityForm => ({ ...values, kind, timing })))
    .find((form) => isSame(abilityFrom(form), ability));
}
