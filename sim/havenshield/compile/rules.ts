import { MOST_BITS, maskOf } from "../../bits.ts";
import { InputError } from "../../errors.ts";
import type { FiringRule, Step } from "../encounter/abilities.ts";
import { ANY_RANGE, FREE, SURE } from "../encounter/kind.ts";
import { ARMOR } from "../items/armor.ts";
import { familyMask } from "../items/weapons.ts";
import { edgesOf } from "../terms/edges.ts";
import { UNLIMITED } from "../terms/limits.ts";
import { ON } from "../terms/moments.ts";
import { SCENE } from "../terms/scene.ts";
import { FAVORED } from "../terms/schools.ts";
import { HARM } from "../terms/tags.ts";
import { compileModifiers } from "../vocabulary/amounts.ts";
import { resistOf } from "../vocabulary/conditions.ts";
import { compileEffects, effectsNamed, flatten, worthOfEffects } from "../vocabulary/effects.ts";
import { compileLikelihood, splitOdds } from "../vocabulary/guards.ts";
import type { Scope } from "../vocabulary/scope.ts";
import { compileAim } from "../vocabulary/targets.ts";
import type { Rule } from "../vocabulary/types.ts";
import { replacesTheHit } from "../vocabulary/walk.ts";
import { addSpells, guardOf } from "./powers.ts";

// One rule into a kind: a trait that is always at work, or one that fires.

const POSTHUMOUS: readonly string[] = ["death", "attacked", "struck"];

const RECURRING: readonly string[] = ["round", "round-end", "escalation", "turn", "action", "turn-end"];
const GROUPS: readonly Rule["target"][] = ["enemies", "everyone", "all", "area", "line"];

export function addTraits(scope: Scope, rule: Rule): void {
  const { compiler, kind, cause } = scope;
  if (rule.do !== undefined) return;
  const guard = guardOf(scope, rule.if);
  for (const stat of ["attk", "damage", "defense", "perception"] as const) {
    const atLeast = rule.raise?.[stat];
    const add = rule.add?.[stat];
    if (atLeast === undefined && add === undefined) continue;
    const when = scope.wielded === undefined ? splitOdds(compiler, rule.if) : { leastOdds: 0, guard };
    kind.boosts[stat].push({ leastOdds: when.leastOdds, guard: when.guard, atLeast: atLeast ?? -UNLIMITED, add: add ?? 0, cause });
    // The highest first, so that a lower step need not be tested.
    kind.boosts[stat].sort((a, b) => b.atLeast - a.atLeast);
  }
  if (rule.advantage !== undefined || rule.disadvantage !== undefined) kind.edgeTraits.push({ guard, edges: edgesOf(rule), cause });
  if (rule.modify !== undefined || rule.reloadsFree)
    kind.passives.push({ guard, modifiers: compileModifiers(rule.modify), reloadsFree: rule.reloadsFree ?? false });
  if (rule.casts !== undefined) addSpells(scope, rule.casts, guard);
  if (rule.empowers !== undefined) {
    const { schools, levels = 0, sure = false, free = false, anyRange = false } = rule.empowers;
    const bits = schools.reduce(
      (mask, name) => mask | (name === FAVORED ? 0 : compiler.book.schoolBit(compiler.book.schoolNamed(name))),
      0,
    );
    kind.empowers.push({
      guard,
      schools: bits,
      favored: schools.includes(FAVORED),
      levels,
      how: (sure ? SURE : 0) | (free ? FREE : 0) | (anyRange ? ANY_RANGE : 0),
    });
  }
  // The rest are settled here, so they may depend on the scene alone.
  if (rule.if?.scene === undefined || (compiler.scene & maskOf(SCENE, rule.if.scene)) !== 0) settleTraits(scope, rule);
}

function settleTraits({ compiler, kind, cause }: Scope, rule: Rule): void {
  const { resist, strikes, ambush, savesWell = [], trains } = rule;
  if (resist !== undefined) kind.resists.push(resistOf(resist, cause));
  if (rule.heads !== undefined) kind.heads = { health: rule.heads, cause };
  if (rule.teleports !== undefined || rule.burrows) kind.reachesBack = true;
  if (rule.teleports !== undefined || rule.leaps !== undefined || rule.burrows) kind.movementCause = cause;
  if (rule.tracks) kind.trackingCause = cause;
  if (rule.companion !== undefined) kind.companion = { kind: compiler.summonedKind(rule.companion, false), cause };
  kind.stride = Math.max(kind.stride, rule.teleports ?? 0, rule.leaps ?? 0);
  kind.savesWell |= maskOf(
    HARM,
    savesWell.filter((word) => word !== FAVORED),
  );
  kind.savesAgainstFavored ||= savesWell.includes(FAVORED);
  kind.trainedArmor = Math.max(kind.trainedArmor, ARMOR[trains?.armor ?? "none"].weight);
  kind.trainedWeapons |= familyMask(trains?.weapons ?? []);
  if (ambush !== undefined) {
    kind.ambushDn = ambush.dn ?? kind.ambushDn;
    kind.hardToNotice = ambush.disadvantage ?? false;
    kind.ambushCause = cause;
  }
  if (strikes === undefined) return;
  for (const attack of kind.attacks) {
    if (rule.with !== undefined && attack.nameId !== compiler.intern(rule.with)) continue;
    attack.tags |= maskOf(HARM, strikes.type);
    attack.ignoresAp ||= strikes.ignoresAp ?? false;
    attack.minimum = Math.max(attack.minimum, strikes.minimum ?? 0);
    attack.area = strikes.area ?? attack.area;
    attack.range = strikes.range ?? attack.range;
    attack.cause = cause;
    if (attack.range > 0) attack.tags = (attack.tags & ~HARM.melee) | HARM.ranged;
    if (attack.tags & HARM.spell) attack.tags &= ~HARM.weapon;
    kind.polearm ||= strikes.first ?? false;
  }
}

function whenFirstWanted(compile: () => Step<number>): Step<number> {
  let step: Step<number> | undefined;
  return (fight, owner, subject) => {
    step ??= compile();
    return step(fight, owner, subject);
  };
}

export function addFiringRule(scope: Scope, rule: Rule): void {
  const { compiler, kind, cause } = scope;
  const { target, within, where, do: effects } = rule;
  if (effects === undefined) return;
  const triggers = rule.on ?? ["crit"];
  const acting = !triggers.some((trigger) => POSTHUMOUS.includes(trigger));
  const onBlow = triggers.every((trigger) => trigger === "hit" || trigger === "crit");
  const compiled: FiringRule = {
    cause,
    withAttack: rule.with === undefined ? -1 : compiler.intern(rule.with),
    guard: guardOf(scope, rule.if),
    aim: compileAim(compiler, rule),
    run: compileEffects({ ...scope, acting, onBlow, hasRolledDice: onBlow, inCrit: triggers.includes("crit") }, rule.do),
    chance: whenFirstWanted(() => compileLikelihood(compiler, rule.if ?? {})),
    worth: whenFirstWanted(() => worthOfEffects(scope, target === undefined ? effects : [{ target, within, where, do: effects }])),
    uses: rule.uses ?? 0,
    stock: scope.stock ?? -1,
    shared: (rule.shared ?? false) && compiler.rules.groupSaves === "once",
    onlySummons:
      !compiler.rules.summonsSummon &&
      flatten(rule.do).every((effect) => ["summon", "after", "repeat", "oneOf"].some((key) => key in effect)),
    optional: rule.optional ?? false,
    instead: replacesTheHit(rule),
  };
  const recurs = triggers.some((trigger) => RECURRING.includes(trigger));
  kind.strikesMany ||= recurs && GROUPS.includes(target);
  kind.enslaves ||= recurs && effectsNamed("condition", effects).some(({ status }) => status?.includes("controlled"));
  for (const trigger of triggers) {
    // `resolveCrit` keeps a bit for each.
    if (kind.rules[ON[trigger]].push(compiled) > MOST_BITS && trigger === "crit")
      throw new InputError(`${cause.owner} has more rules on a Crit than the limit of ${MOST_BITS}`);
    kind.triggers |= 1 << ON[trigger];
  }
}
