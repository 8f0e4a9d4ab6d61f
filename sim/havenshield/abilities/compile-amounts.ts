import { compileFormula, parseFormula, typicalValue } from "../../dice/formula.ts";
import { ATTRIBUTES } from "../characters/attributes.ts";
import { type Combatant, MODIFIER } from "../combat/combatant.ts";
import type { Fight } from "../combat/fight.ts";
import type { CompiledModifier, CompiledSave, Step } from "./compiled.ts";
import { type Amount, type Modifiers, type Save, STATS } from "./vocabulary.ts";

const READERS = new Map<string, Step<number>>([
  ["hd", (_, owner) => owner.level],
  ["maxHealth", (_, owner) => owner.maxHealth],
  ["kin", (_, owner) => owner.side.kinOf(owner)],
  ["dealt", (fight) => fight.blow.dealt],
  ["escalation", (fight) => fight.escalation],
  ["victim.level", (_, _owner, victim) => victim.level],
  ["victim.maxHealth", (_, _owner, victim) => victim.maxHealth],
  ...ATTRIBUTES.map((name, index): [string, Step<number>] => [`victim.${name}`, (_, _owner, victim) => victim.attribute(index)]),
]);

export const AMOUNT_NAMES: readonly string[] = [...READERS.keys()];

interface Reading {
  fight: Fight;
  owner: Combatant;
  subject: Combatant;
}

/** The owner's stream rolls any dice. */
export function compileAmount(amount: Amount): Step<number> {
  if (typeof amount === "number") return () => amount;
  const evaluate = compileFormula<Reading>(parseFormula(amount, AMOUNT_NAMES), (name) => {
    const read = READERS.get(name) ?? (() => 0);
    return ({ fight, owner, subject }) => read(fight, owner, subject);
  });
  let reading: Reading | null = null;
  return (fight, owner, subject) => {
    reading ??= { fight, owner, subject };
    reading.owner = owner;
    reading.subject = subject;
    return evaluate(owner.dice, reading);
  };
}

export function typicalAmount(amount: Amount): number {
  return typeof amount === "number" ? amount : typicalValue(parseFormula(amount, AMOUNT_NAMES));
}

export function compileSave(save: Save): CompiledSave {
  const options = ATTRIBUTES.flatMap((name, attribute) => (save[name] === undefined ? [] : [{ attribute, dn: compileAmount(save[name]) }]));
  return { options, spell: save.spell ?? false, disadvantage: save.disadvantage ?? false };
}

export function compileModifiers(modifiers: Modifiers = {}): CompiledModifier[] {
  return STATS.flatMap((stat) => (modifiers[stat] === undefined ? [] : [{ stat: MODIFIER[stat], amount: compileAmount(modifiers[stat]) }]));
}
