// One action of a power, as a kind of combatant has it.
import { maskOf } from "../../bits.ts";
import { kebab } from "../../names.ts";
import type { Step } from "../encounter/abilities.ts";
import { AIM, NEED, type Option, POWER_USE, TAKES } from "../encounter/option.ts";
import { type Action, isHostile, type Power } from "../powers/power.ts";
import { WEAPON_IN_HAND } from "../terms/ability-words.ts";
import { REACTION } from "../terms/choices.ts";
import { IS, NATURE_TAGS } from "../terms/tags.ts";
import { type Effect, effectEntry, effectsNamed, flatten } from "../vocabulary/effects.ts";
import { bothHold, compileGuard } from "../vocabulary/guards.ts";
import type { Scope } from "../vocabulary/scope.ts";

function needOf(first: Effect | undefined, aim: number): number {
  const role = first && effectEntry(first).role;
  if (role === "healing") return NEED.healing;
  if (role === "remedy") return aim === AIM.fallen ? NEED.raising : NEED.curing;
  return first !== undefined && "fromCorpses" in first ? NEED.corpses : NEED.none;
}

/** `guard` is what the power asks besides the action's own `if`. */
export function compileOption(scope: Scope, power: Power, action: Action, guard: Step<boolean> | null): Option {
  const { compiler, kind } = scope;
  const { follows, where } = action;
  const first = flatten(action.do).find((effect) => effectEntry(effect).role !== "choice");
  const role = first && effectEntry(first).role;
  const name = action.name === undefined ? power.name : `${power.name} (${action.name})`;
  const takes = TAKES[action.takes ?? "full"];
  const aim = AIM[action.target ?? "self"];
  const [hurts, mends] = [role === "attack", role === "healing" || role === "remedy"];
  const stock = follows === undefined ? (scope.stock ?? -1) : -1;
  const limit = kind.stocks[stock]?.limit;
  const natures = where?.is ?? [];
  const usesWeapon = effectsNamed("strike", action.do).some(({ strike }) => strike === WEAPON_IN_HAND);
  const following = follows === undefined ? guard : compileGuard(compiler, { self: { has: [follows] } });
  return {
    power,
    action,
    name,
    id: kebab(name),
    cause: kind.block === null ? compiler.causeOfPower(power) : scope.cause,
    takes,
    aim,
    reactions: maskOf(REACTION, action.reaction),
    hurts,
    heals: role === "healing",
    mends,
    pushes: effectsNamed("push", action.do).length > 0,
    usesWeapon,
    follows: follows !== undefined,
    undoes: action.reaction === undefined && first !== undefined && "end" in first && first.end === follows,
    isAimed:
      action.against !== undefined ||
      (kind.block !== null && isHostile(action)) ||
      flatten(action.do).some((effect) => "attack" in effect || ("strike" in effect && !effect.sure)),
    need: needOf(first, aim),
    rolls: (action.dn ?? action.against) !== undefined,
    against: action.against,
    touch: action.touch ?? false,
    needsContact: action.touch === true && isHostile(action) && !usesWeapon,
    drawsBow: action.drawsBow ?? false,
    spread: action.spread ?? false,
    byHd: action.hd !== undefined,
    powerUse: action.knack ? POWER_USE.all : takes !== TAKES.free && (hurts || mends) ? POWER_USE.simple : POWER_USE.sensible,
    wantedTags: isHostile(action) && natures.every((tag) => NATURE_TAGS.some((nature) => nature === tag)) ? maskOf(IS, natures) : 0,
    isMissedLater: limit === "charges" || limit === "perDay",
    spendsCharges: limit === "charges",
    isEverydayAttack: hurts && limit === undefined && action.if === undefined && where === undefined,
    isCast: power.kind === "spell" && follows === undefined,
    stock,
    cost: action.cost ?? 1,
    guard: bothHold(following, action.if === undefined ? null : compileGuard(compiler, action.if)),
    follower: null,
    casting: null,
    school: 0,
    rank: 0,
    byLevel: [],
  };
}
