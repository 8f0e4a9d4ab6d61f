// Parts of an ability that work for some owners, but not for the creature that has it.
import { InputError, type Path } from "../../errors.ts";
import { squash } from "../../names.ts";
import { Library } from "../bestiary/library.ts";
import type { Monster, MonsterEntry } from "../bestiary/monster.ts";
import type { HavenshieldScenario } from "../scenario.ts";
import type { WrittenScenario } from "../schema/scenario.ts";
import { type Effect, effectEntry, effectsNamed } from "../vocabulary/effects.ts";
import { bounds } from "../vocabulary/guards.ts";
import type { Rule } from "../vocabulary/types.ts";
import { WITH_A_VICTIM } from "../vocabulary/validate.ts";
import { abilitiesOf } from "../vocabulary/walk.ts";
import { objectsIn } from "./ineffective-abilities.ts";

/** A stat block has no rung on the ladder, and does not roll to sneak. */
const ONLY_FOR_CHARACTERS = ["step", "stealth"] as const;

/** `hits` counts attacks of one name. */
function mostHits(monster: Monster, only: string | undefined): number {
  const attacksMore = abilitiesOf(monster).some(({ rules }) => rules.some((rule) => effectsNamed("attack", rule.do).length > 0));
  const names = monster.attacks.map(squash).filter((name) => only === undefined || name === squash(only));
  return attacksMore ? Number.POSITIVE_INFINITY : Math.max(1, ...names.map((name) => names.filter((other) => other === name).length));
}

function hitsFault(rule: Rule, monster: Monster): string | undefined {
  const most = mostHits(monster, rule.with);
  const [least] = bounds(rule.if?.hits ?? {});
  return Math.ceil(least) > most
    ? `waits for more 'hits' than it can land: ${monster.name} makes at most ${most} of one attack in a turn`
    : undefined;
}

/** The effects that fall on the ability's owner. */
function onItself(effects: readonly Effect[], isOwnerSubject: boolean): Effect[] {
  return effects.flatMap((effect) => {
    const isOwn = "target" in effect ? effect.target === "self" : isOwnerSubject;
    const inner: Effect[] = [];
    effectEntry(effect).nested?.(effect, (list) => {
      inner.push(...list);
      return list;
    });
    return [...(isOwn ? [effect] : []), ...onItself(inner, isOwn)];
  });
}

function modifierFault({ do: effects = [], target, on = ["crit"] }: Rule): string | undefined {
  const isOwnerSubject = target === undefined ? !on.some((trigger) => WITH_A_VICTIM.includes(trigger)) : target === "self";
  const modifiers = onItself(effects, isOwnerSubject).map((effect) =>
    "change" in effect ? effect.change : "condition" in effect ? effect.modify : undefined,
  );
  const stat = ONLY_FOR_CHARACTERS.find((each) => modifiers.some((modifier) => modifier?.[each] !== undefined));
  return stat && `changes the monster's own '${stat}', which only a character has${stat === "step" ? "; use 'damage'" : ""}`;
}

function faultsOf(entry: MonsterEntry, monster: Monster, path: Path): InputError[] {
  return objectsIn([entry.abilities, entry.crit])
    .filter(([at]) => at.length === 4 && at[2] === "rules")
    .flatMap(([[list, ...rest], rule]) => {
      const fault = hitsFault(rule, monster) ?? modifierFault(rule);
      return fault === undefined ? [] : [new InputError(fault, [...path, list === 0 ? "abilities" : "crit", ...rest])];
    });
}

export function ineffectiveForOwner(written: WrittenScenario, { foes, allies, encounters = [] }: HavenshieldScenario): InputError[] {
  const lists: [Path, readonly MonsterEntry[], readonly Monster[]][] = [
    [["foes"], written.foes, foes],
    [["allies"], written.allies, allies],
    [["bestiary"], written.bestiary, written.bestiary.length === 0 ? [] : new Library(written.bestiary, written.rules.errata).homebrew],
    ...encounters.flatMap((encounter, index) =>
      (["foes", "allies"] as const).map((side): (typeof lists)[number] => [
        ["encounters", index, side],
        written.encounters?.[index][side] ?? [],
        encounter[side] ?? [],
      ]),
    ),
  ];
  return lists.flatMap(([path, entries, monsters]) =>
    entries.flatMap((entry, index) => faultsOf(entry, monsters[index], [...path, index])),
  );
}
