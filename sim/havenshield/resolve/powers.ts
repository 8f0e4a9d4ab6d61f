import { InputError, under } from "../../errors.ts";
import { kebab, squash } from "../../names.ts";
import type { Linker } from "../bestiary/link.ts";
import { parseWeapon } from "../items/weapon-names.ts";
import { BUILT_IN } from "../powers/built-in.ts";
import { type Action, isBuiltIn, isHostile, LIMITS, LIST_OF, misfitOf, type Power, type PowerList } from "../powers/power.ts";
import type { Rulebook } from "../powers/rulebook.ts";
import { ACTION_KEYS } from "../schema/powers.ts";
import { FAVORED } from "../terms/schools.ts";
import { effectEntry, effectsNamed } from "../vocabulary/effects.ts";
import type { Rule } from "../vocabulary/types.ts";
import { faultOf, faultOfOwner } from "../vocabulary/validate.ts";

// A user's spell, item or power made whole, and checked for what would quietly do nothing.

export type PowerEntry = Partial<Power> & Omit<Action, "name"> & { extends?: string };

/** Giving one drops the other, where that is inherited. */
const RIVALS: Readonly<Record<string, string>> = { dn: "against", against: "dn", count: "hd", hd: "count" };

function faultOfAction(action: Action, { kind, actions }: Power): string | undefined {
  const { reaction, target = "self", follows } = action;
  const many = target === "allies" || target === "enemies" || target === "everyone";
  const harms = (action.do ?? []).some((effect) => effectEntry(effect).role === "attack");
  const given = actions.flatMap((each) => effectsNamed("condition", each.do)).map(({ condition }) => squash(condition));
  if (reaction === undefined && action.do === undefined) return "has an action with no 'do'; say what it does";
  if (harms && action.target === undefined) return "does harm but has no 'target'; add one, such as target: enemy";
  if (action.dn !== undefined && action.against !== undefined) return "has both 'dn' and 'against'; keep one";
  if (action.against !== undefined && !isHostile(action)) return "has 'against', which needs target: enemy or enemies";
  if (action.count !== undefined && action.hd !== undefined) return "has both 'count' and 'hd'; keep one";
  if ((action.count !== undefined || action.hd !== undefined) && !many) return "has 'count' or 'hd', which needs target: enemies or allies";
  if (action.spread && (action.count === undefined || target !== "enemies")) return "has 'spread', which needs 'count' and target: enemies";
  if (action.backfire !== undefined && (kind !== "spell" || (action.dn ?? action.against) === undefined))
    return "has 'backfire', which only a spell with 'dn' or 'against' can suffer";
  if (follows !== undefined && !given.includes(squash(follows)))
    return `has an action that follows '${follows}', a condition that none of its actions gives`;
  return faultOfOwner({ do: [...(action.do ?? []), ...(action.backfire ?? [])] }, true);
}

function faultOfPower(power: Power, book: Rulebook): string | undefined {
  const { kind, rules, actions, status = "simulated" } = power;
  const misfit = misfitOf(power);
  const namesake = book.find(LIST_OF[kind], power.id);
  if (namesake !== undefined && isBuiltIn(namesake))
    return isBuiltIn(power) && String(power.of) === String(namesake.of)
      ? undefined
      : `cannot be replaced, but ${BUILT_IN[power.id]?.levers ?? "its rules are the engine's"}. Or give yours another name`;
  const limits = LIMITS.filter((key) => power[key] !== undefined);
  const isGear = (power.weapon ?? power.armor ?? power.shield ?? power.luck ?? power.holdsSpell) !== undefined;
  const endless = actions.some(({ takes, reaction }) => takes === "free" && reaction === undefined) && limits.length === 0;
  if (misfit !== undefined) return `has '${misfit}', which is not for ${kind === "item" ? "an" : "a"} ${kind}`;
  if (kind === "spell" && power.school === undefined) return "needs a 'school': minor, one of the book's, or a new one";
  if (kind === "spell" && rules.length > 0) return "has 'rules'; a spell has only actions, which may give a condition";
  if (limits.length > 1) return `has both '${limits[0]}' and '${limits[1]}'; keep one`;
  if (endless) return "takes a Free Action with no limit; add one, such as perRound: 1";
  if (rules.length + actions.length === 0 && !isGear && (status === "simulated" || status === "partial"))
    return "does nothing; give it 'do' or 'rules', or status: non-combat";
  return [
    ...rules.flatMap((rule) => [faultOf(rule), faultOfOwner(rule, true)]),
    ...actions.map((action) => faultOfAction(action, power)),
  ].find(Boolean);
}

/** `book` has the book's own, to extend. */
export function definePower(entry: PowerEntry, key: PowerList, book: Rulebook): Power {
  const { extends: baseName, ...written } = entry;
  const base = baseName === undefined ? undefined : under(["extends"], () => book.named(key, baseName));
  const isOfAction = ([field]: [string, unknown]): boolean => ACTION_KEYS.some((each) => each === field);
  const inline: Action = Object.fromEntries(Object.entries(written).filter(isOfAction));
  const own: Partial<Power> = Object.fromEntries(Object.entries(written).filter((field) => !isOfAction(field)));
  const kind = key.slice(0, -1) as Power["kind"];
  const name = own.name ?? base?.name;
  if (name === undefined) throw new InputError(`a ${kind} needs a 'name'`);
  if (own.kind !== undefined && own.kind !== kind)
    throw new InputError(`is listed under '${key}'; move it to '${LIST_OF[own.kind]}'`, ["kind"]);

  const { id: _, aliases: _aliases, page: _page, note: _note, ...inherited } = base ?? { rules: [], actions: [] as Action[] };
  if (LIMITS.some((limit) => own[limit] !== undefined)) for (const limit of LIMITS) Reflect.deleteProperty(inherited, limit);
  const [first, ...others] = inherited.actions;
  const changed = Object.keys(inline).length > 0;
  const kept = Object.fromEntries(Object.entries(first ?? {}).filter(([field]) => !(RIVALS[field] in inline)));
  const actions =
    own.actions === undefined
      ? changed
        ? [{ ...kept, ...inline }, ...others]
        : inherited.actions
      : [...(changed ? [inline] : []), ...own.actions];
  const school = own.school === undefined ? {} : { school: book.findSchool(own.school) ?? kebab(own.school) };
  const power: Power = { ...inherited, ...own, ...school, id: kebab(own.id ?? name), name, kind, actions };
  if (power.weapon !== undefined) under(["weapon"], () => parseWeapon(power.weapon ?? ""));
  const fault = faultOfPower(power, book);
  if (fault !== undefined) throw new InputError(`the ${kind} '${name}' ${fault}`);
  return power;
}

/** Whatever it summons is given an id among the scenario's creatures. */
export function linkPower(power: Power, linker: Linker): Power {
  const linked = (key: "do" | "backfire", action: Action): Action =>
    action[key] === undefined ? {} : { [key]: linker.linkEffects(action[key]) };
  return {
    ...power,
    rules: linker.linkRules(power.rules),
    actions: power.actions.map((action) => ({ ...action, ...linked("do", action), ...linked("backfire", action) })),
  };
}

/** Throws if they name a spell or a school that there is not. */
export function checkSpellNames(rules: readonly Rule[], book: Rulebook): void {
  for (const { casts, empowers } of rules) {
    for (const name of casts?.spells ?? []) book.named("spells", name);
    for (const name of [...(casts?.schools ?? []), ...(empowers?.schools ?? [])]) if (name !== FAVORED) book.schoolNamed(name);
  }
}
