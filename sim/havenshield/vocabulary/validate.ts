// Mistakes that the schema cannot see, each of which would make an ability quietly do nothing, or the wrong thing.
import { InputError } from "../../errors.ts";
import { listed, squash } from "../../names.ts";
import type { Trigger } from "../terms/ability-words.ts";
import { type Effect, effectEntry, effectsNamed, flatten, innerOf, wordOf } from "./effects.ts";
import type { Ability, Rule } from "./types.ts";

export const WITH_A_VICTIM: readonly Trigger[] = ["hit", "crit", "drop", "attacked", "struck", "ally-struck", "enemy-turn", "death"];
const CHANGING_TRAITS = ["raise", "add", "advantage", "disadvantage", "modify", "casts", "empowers", "reloadsFree"] as const;
const SETTLED_TRAITS = [
  "resist",
  "strikes",
  "heads",
  "teleports",
  "leaps",
  "burrows",
  "ambush",
  "tracks",
  "savesWell",
  "trains",
  "companion",
] as const;
const FOR_CHARACTERS = ["modify", "trains", "reloadsFree", "companion"] as const;
const FOR_STAT_BLOCKS = ["strikes", "heads", "ambush", "tracks", "with", "optional"] as const;
const FIRING_KEYS = ["on", "target", "within", "where", "uses", "shared", "optional", "instead"] as const;

function needsATarget(effect: Effect): boolean {
  const { aimedAt } = effectEntry(effect);
  return aimedAt === "inner" ? innerOf(effect).some(needsATarget) : aimedAt === undefined;
}

function faultOfTrait(rule: Rule): string | undefined {
  const settled = SETTLED_TRAITS.find((key) => rule[key] !== undefined);
  const firing = FIRING_KEYS.find((key) => rule[key] !== undefined);
  if (settled === undefined && CHANGING_TRAITS.every((key) => rule[key] === undefined))
    return "does nothing; give it 'on' and 'do', or a trait such as 'resist'";
  if (firing !== undefined) return `has '${firing}' but no 'do'; a trait is always at work`;
  if (rule.with !== undefined && rule.strikes === undefined) return "has 'with', which among traits only 'strikes' takes";
  if (settled !== undefined && Object.keys(rule.if ?? {}).some((key) => key !== "scene"))
    return `has '${settled}', whose 'if' may test only the scene`;
  return undefined;
}

export function faultOf(rule: Rule): string | undefined {
  if (rule.do === undefined) return faultOfTrait(rule);
  const trait = [...CHANGING_TRAITS, ...SETTLED_TRAITS].find((key) => rule[key] !== undefined);
  const triggers = rule.on ?? [];
  const onBlows = triggers.every((trigger) => trigger === "hit" || trigger === "crit");
  if (trait !== undefined) return `has both 'do' and '${trait}'; make them two entries under 'rules'`;
  if (triggers.length === 0) return "does not say when it happens; add 'on', such as on: escalation";
  if (!onBlows && rule.with !== undefined) return "has 'with', which works only on: hit or on: crit";
  if (!onBlows && effectsNamed("hit", rule.do).length > 0)
    return "has a 'hit' effect, which works only on: crit or on: hit; use 'attack' to make an attack";
  if (rule.target === undefined && !triggers.every((trigger) => WITH_A_VICTIM.includes(trigger)) && rule.do.some(needsATarget)) {
    return "does not say whom it is aimed at; add 'target', such as target: enemies";
  }
  return undefined;
}

/** Some words mean nothing on the other kind of owner. */
export function faultOfOwner(rule: Rule, character: boolean): string | undefined {
  const key = (character ? FOR_STAT_BLOCKS : FOR_CHARACTERS).find((each) => rule[each] !== undefined);
  const trigger = rule.on?.find((each) => character && each === "action");
  const effect = flatten(rule.do).find((each) => effectEntry(each).onlyFor === (character ? "monsters" : "characters"));
  const word = key ?? trigger ?? (effect && wordOf(effect));
  return word === undefined
    ? undefined
    : `has '${word}', which works only for ${character ? "a monster" : "a character's powers and items"}`;
}

/** A Crit's rules happen on a Crit, unless they say otherwise. */
export function checkAbility(ability: Ability, isCrit: boolean): Ability {
  const rules = ability.rules.map(
    (rule): Rule => (isCrit && rule.do !== undefined && rule.on === undefined ? { on: ["crit"], ...rule } : rule),
  );
  const needsRules = ability.status === undefined || ability.status === "simulated" || ability.status === "partial";
  const faults = [
    ...rules.map(faultOf),
    ...rules.map((rule) => faultOfOwner(rule, false)),
    needsRules && rules.length === 0 ? "has no rules; write some, or give it status: non-combat" : undefined,
  ];
  const fault = faults.find((each) => each !== undefined);
  if (fault !== undefined) throw new InputError(`the ability '${ability.name}' ${fault}`);
  return { ...ability, rules };
}

function isAmong(name: string, attacks: readonly string[]): boolean {
  return attacks.some((attack) => squash(attack) === squash(name));
}

/** The attack that it waits for, if the routine has none that could set it off. */
export function missingTrigger({ rules }: Ability, attacks: readonly string[]): string | undefined {
  return rules.some((rule) => rule.with === undefined || isAmong(rule.with, attacks)) ? undefined : rules[0]?.with;
}

/** `ownWork` is false for an inherited ability, which may wait for an attack that this variant lacks. */
export function checkAttackNames(ability: Ability, attacks: readonly string[], ownWork: boolean): void {
  const used = ability.rules.flatMap((rule) => [
    ownWork ? rule.with : undefined,
    ...effectsNamed("hit", rule.do).map(({ of }) => of),
    ...effectsNamed("attack", rule.do).map(({ attack, attk }) => (attk === undefined ? attack : undefined)),
  ]);
  const missing = used.find((name) => name !== undefined && !isAmong(name, attacks));
  if (missing === undefined) return;
  const has = attacks.length > 0 ? `it has ${listed([...new Set(attacks)])}` : "it has none";
  throw new InputError(
    `the ability '${ability.name}' needs an attack named '${missing}', and ${has}; name one so in 'attacks', or give a new attack its own 'attk'`,
  );
}
