// What the editor's controls change in a monster's entry. `whole` is the monster with all that it inherits and borrows.
import { InputError } from "../../sim/errors.ts";
import type { Monster, MonsterEntry } from "../../sim/havenshield/bestiary/monster.ts";
import type { Ability } from "../../sim/havenshield/vocabulary/types.ts";
import { squash } from "../../sim/names.ts";

type Written = string | Ability;
type Changes = Partial<MonsterEntry>;

/** An ability of the monster, and which of its two lists has it. */
export interface Held {
  ability: Ability;
  isCrit: boolean;
}

/** An ability as it was written, or as `troll/regenerate` or `Regenerate (Troll)` borrows it. */
function isNamed(written: Written, name: string): boolean {
  return (typeof written === "string" ? written.split(/[/()]/) : [written.name]).some((part) => squash(part) === squash(name));
}

/** One for each of `whole.crit`, since a `crit` key takes the place of all that are inherited. */
function writtenCrits(entry: MonsterEntry, whole: Monster): Written[] {
  return entry.crit?.filter((each) => typeof each !== "string" || squash(each) !== "none") ?? whole.crit;
}

export function withoutAbility(entry: MonsterEntry, whole: Monster, { ability, isCrit }: Held): Changes {
  if (isCrit) {
    const others = writtenCrits(entry, whole).filter((_, index) => whole.crit[index].name !== ability.name);
    return { crit: others.length > 0 ? others : ["none"] };
  }
  const { abilities = [], without = [] } = entry;
  const others = abilities.filter((each) => !isNamed(each, ability.name));
  return others.length < abilities.length ? { abilities: others } : { without: [...without, ability.name] };
}

/** A new Crit takes the place of those that it had. */
export function withAbility(entry: MonsterEntry, whole: Monster, { ability, isCrit }: Held, old?: Held): Changes {
  if (isCrit && old?.isCrit)
    return { crit: writtenCrits(entry, whole).map((each, index) => (whole.crit[index].name === old.ability.name ? ability : each)) };
  const removal = old === undefined ? {} : withoutAbility(entry, whole, old);
  if (isCrit) return { crit: [ability], ...removal };
  const replaced = old?.isCrit === false ? old.ability.name : undefined;
  if (whole.abilities.some(({ name }) => name !== replaced && squash(name) === squash(ability.name)))
    throw new InputError(`it already has an ability named ${ability.name}; choose another name`);
  const { abilities = [] } = entry;
  const at = abilities.findIndex((each) => replaced !== undefined && isNamed(each, replaced));
  return at < 0 ? { abilities: [...abilities, ability], ...removal } : { abilities: abilities.with(at, ability) };
}

/** It takes the place of one of the same name, such as the note that a pasted block left of it. */
export function withBorrowed(entry: MonsterEntry, whole: Monster, written: string): Changes {
  const name = written.replace(/^.*\/|\(.*/g, "");
  const old = whole.abilities.find((each) => squash(each.name) === squash(name));
  const removal = old === undefined ? {} : withoutAbility(entry, whole, { ability: old, isCrit: false });
  return { ...removal, abilities: [...(removal.abilities ?? entry.abilities ?? []), written] };
}

/** An ability of its own that waits for the attack follows it to its new name, unless another attack keeps the old one. */
export function withAttackNamed(entry: MonsterEntry, whole: Monster, index: number, name: string): Changes {
  const [old, attacks] = [squash(whole.attacks[index]), whole.attacks.with(index, name)];
  if (attacks.some((attack) => squash(attack) === old)) return { attacks };
  const follow = (written: Written): Written =>
    typeof written === "string"
      ? written
      : {
          ...written,
          rules: written.rules.map((rule) => (rule.with !== undefined && squash(rule.with) === old ? { ...rule, with: name } : rule)),
        };
  return {
    attacks,
    ...(entry.abilities?.length ? { abilities: entry.abilities.map(follow) } : {}),
    ...(entry.crit?.length ? { crit: entry.crit.map(follow) } : {}),
  };
}
