// The effects that hurt, or change someone for the worse.

import { maskOf } from "../../bits.ts";
import { PLAIN } from "../../dice/pair.ts";
import type { Step } from "../encounter/abilities.ts";
import { RUNG } from "../estimates/blows.ts";
import { NATURAL, regainHealth, removeFromFight, wound } from "../rules/damage.ts";
import { partingBlows } from "../rules/retreat.ts";
import { type Ruin, ruinGear } from "../rules/ruin.ts";
import { shareTaken, shrugsOff } from "../rules/traits.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { type DiceWord, FATES, LASTING_HARMS, type LastingHarm, RUINS } from "../terms/ability-words.ts";
import { FATAL } from "../terms/ladder.ts";
import { UNLIMITED } from "../terms/limits.ts";
import { RULING } from "../terms/open-rulings.ts";

import { ELEMENT_TAGS, ELEMENTS } from "../terms/schools.ts";
import { DEAD, DOWN, FLED, GONE_FOR_GOOD, LASTING, REMOVED, STANDING } from "../terms/statuses.ts";
import { HARM, type HarmTag, PASSES_ARMOR } from "../terms/tags.ts";
import { compileAmount, compileMean } from "./amounts.ts";
import { diceReader } from "./dice.ts";
import type { EffectEntry } from "./effect-entry.ts";
import { HANDLERS, type Handler } from "./handlers.ts";
import { HARM_WORDS, RUIN_WORDS, withDice } from "./phrases.ts";
import { worthOfPush } from "./push-worth.ts";
import type { Scope } from "./scope.ts";
import type { Amount } from "./types.ts";

/** A spell's `elemental` harm is also of its caster's element. */
function tagsOfDamage({ tags: given = 0, element, level }: Scope, effect: Damage): Step<number> {
  const tags = maskOf(HARM, effect.type) | given;
  if ((tags & HARM.elemental) === 0 || level === undefined) return () => tags;
  return (_, owner) => tags | (element ?? ELEMENT_TAGS[owner.hero?.sheet.element ?? ELEMENTS.indexOf("fire")]);
}

function neverMeetsArmor(effect: Damage): boolean {
  return (effect.ignoresAp ?? false) || (maskOf(HARM, effect.type) & PASSES_ARMOR) !== 0;
}

function isSpecial({ level, kind }: Scope): boolean {
  return level === undefined && kind.block !== null;
}

function passesArmor(scope: Scope, effect: Damage): boolean {
  return neverMeetsArmor(effect) || (isSpecial(scope) && scope.compiler.rules.armorStopsSpecials === "none");
}

interface Damage {
  damage: Amount;
  dice?: DiceWord;
  best?: boolean;
  type?: HarmTag[];
  ignoresAp?: boolean;
  feeds?: boolean;
}

export const damage: EffectEntry<Damage> = {
  schema: ({ fields, optionals, amount, dice, flag, harmTags }) =>
    fields({ damage: amount, ...optionals({ dice, best: flag, type: harmTags, ignoresAp: flag, feeds: flag }) }),
  compile(effect, scope) {
    const { cause, level } = scope;
    const { feeds = false } = effect;
    const amount = compileAmount(effect.damage, scope.level);
    const dice = effect.dice === undefined ? null : diceReader(scope, effect.dice, effect.best);
    const tagsOf = tagsOfDamage(scope, effect);
    const ignoresAp = passesArmor(scope, effect);
    const armorRuling = isSpecial(scope) && !neverMeetsArmor(effect) ? RULING.armorStopsSpecials : 0;
    return (fight, owner, victim) => {
      if (victim.state !== STANDING) return;
      const base = amount(fight, owner, victim);
      const mayEscalate = dice === null && victim !== owner && owner.hero === null;
      const escalates = mayEscalate && fight.rules.specialsEscalate;
      if (mayEscalate && fight.escalation.step > 0) fight.counts.rulings |= RULING.escalationApplies;
      if (victim.current.ap > 0) fight.counts.rulings |= armorRuling;
      const bonus = dice?.rolled(fight, owner, victim) ?? (escalates ? fight.escalation.step * owner.kind.escalationDamage : 0);
      const ap = ignoresAp ? 0 : victim.current.ap;
      const through = bonus === FATAL ? FATAL : Math.max(fight.rules.minimumDamage, base + bonus - ap);
      if (dice === null) fight.recorder?.damage(base, bonus, 1, ap);
      else fight.recorder?.rung(fight.rules.ladder.names[dice.step], bonus, 1, base, false, ap);
      const lost = wound(fight, owner, victim, through, tagsOf(fight, owner, victim), cause);
      if (fight.scratch.blow.attack !== null) fight.scratch.blow.dealt += lost;
      else if (level !== undefined) fight.scratch.blow.dealt = lost;
      if (feeds) owner.healingGiven += regainHealth(fight, owner, lost, NATURAL);
    };
  },
  worth(effect, scope) {
    const amount = compileMean(effect.damage, scope.level);
    const dice = effect.dice === undefined ? null : diceReader(scope, effect.dice, effect.best);
    const tagsOf = tagsOfDamage(scope, effect);
    const ignoresAp = passesArmor(scope, effect);
    return (fight, owner, victim) => {
      const through = Math.max(
        0,
        amount(fight, owner, victim) + (dice === null ? 0 : dice.mean(fight, owner, victim)) - (ignoresAp ? 0 : victim.current.ap),
      );
      const felt = victim.current.modifiesIncomingDamage
        ? Math.min(through * shareTaken(victim, tagsOf(fight, owner, victim)), victim.kind.heads?.health ?? UNLIMITED)
        : through;
      return fight.policy.outlook.worthOfDamage(victim, felt);
    };
  },
  words({ damage: amount, dice, best, type = [], ignoresAp, feeds }) {
    const armor = ignoresAp || maskOf(HARM, type) & PASSES_ARMOR ? ", ignoring AP" : "";
    return `takes ${best ? "the most of " : ""}${withDice(amount, dice)} ${[...type, "damage"].join(" ")}${armor}${feeds ? ", which heals it" : ""}`;
  },
  role: "attack",
  readsDice: ({ dice, best }) => dice !== undefined && !best,
  fault: ({ dice, best = false }) => best && dice === undefined && ["best", "needs 'dice'"],
};

/** What it costs to lose this share of a character for good. Foes do not look beyond the fight. */
function worthOfLoss({ policy: { outlook } }: Fight, who: Combatant, share: number): number {
  return who.hero !== null && who.side === outlook.side ? -share * outlook.worthOfALife() : 0;
}

/** Of a character's life: a harm that leaves it playable. */
const LESSER_HARM = 0.25;

const FATE = { down: DOWN, dead: DEAD, removed: REMOVED, fled: FLED } as const;

const FATE_WORDS = { down: "drops to 0 health", dead: "dies", removed: "is out of the fight", fled: "flees" };

export const takeOut: EffectEntry<{ takeOut: (typeof FATES)[number]; type?: HarmTag[] }> = {
  schema: ({ fields, choice, harmTags }) => fields({ takeOut: choice(FATES), type: harmTags.optional() }),
  compile(effect, scope) {
    const fate = FATE[effect.takeOut];
    const tags = maskOf(HARM, effect.type) | (scope.hostile ? (scope.tags ?? 0) : 0);
    return (fight, owner, subject) => {
      if (shrugsOff(fight, subject, tags)) return;
      if (fate === FLED && subject.home === fight.foes) partingBlows(fight, subject);
      removeFromFight(fight, owner, subject, fate, scope.cause);
    };
  },
  worth(effect, scope) {
    const tags = maskOf(HARM, effect.type) | (scope.hostile ? (scope.tags ?? 0) : 0);
    return (fight, _, subject) => {
      if (subject.state !== STANDING || shareTaken(subject, tags) === 0) return 0;
      return fight.policy.outlook.worthOfDamage(subject, UNLIMITED) + (effect.takeOut === "dead" ? worthOfLoss(fight, subject, 1) : 0);
    };
  },
  words: (effect) => FATE_WORDS[effect.takeOut],
  takesOut: () => true,
  reachesTheFallen: (effect) => effect.takeOut !== "down",
};

export const harm: EffectEntry<{ harm: LastingHarm; ifDies?: boolean }> = {
  schema: ({ fields, choice, flag }) => fields({ harm: choice(LASTING_HARMS), ifDies: flag.optional() }),
  compile({ harm: which, ifDies = false }) {
    const key = ifDies ? "harmsIfDead" : "harms";
    return (fight, _, subject) => {
      if (subject.hero === null || subject.hero.lasting[key] & LASTING[which]) return;
      subject.hero.lasting[key] |= LASTING[which];
      fight.recorder?.harm(subject, which, ifDies);
    };
  },
  worth: (effect) => (fight, _, subject) =>
    effect.ifDies ? 0 : worthOfLoss(fight, subject, LASTING[effect.harm] & GONE_FOR_GOOD ? 1 : LESSER_HARM),
  words: (effect) => `suffers lasting harm${effect.ifDies ? " if dead" : ""}: ${HARM_WORDS[effect.harm]}`,
  reachesTheFallen: () => true,
};

export const ruin: EffectEntry<{ ruin: Ruin }> = {
  schema: ({ fields, choice }) => fields({ ruin: choice(RUINS) }),
  compile: (effect) => (fight, _, subject) => ruinGear(fight, subject, effect.ruin),
  worth: (effect) => (fight, _, subject) => {
    const { outlook } = fight.policy;
    const gear = subject.hero?.gear;
    if (gear === undefined) return 0;
    const ap =
      effect.ruin === "armor-point" ? Math.min(1, gear.armorAp) : effect.ruin === "armor" || effect.ruin === "metal" ? gear.armorAp : 0;
    const force =
      effect.ruin === "enchantment" ? Math.min(1, gear.weapon.plus) : effect.ruin === "weapon" || effect.ruin === "metal" ? RUNG : 0;
    const less = outlook.incoming(fight, subject, 0, 0, PLAIN) - outlook.incoming(fight, subject, 0, ap, PLAIN);
    return outlook.worthOfChange(subject, outlook.moreOutput(fight, subject, 0, -force, PLAIN), less) * outlook.span(subject, UNLIMITED);
  },
  words: (effect) => `loses ${RUIN_WORDS[effect.ruin]}`,
};

export const push: EffectEntry<{ push: number }> = {
  schema: ({ fields, yards }) => fields({ push: yards }),
  compile: (effect) => (fight, owner, subject) => {
    if (subject.state !== STANDING || subject.home === owner.home) return;
    subject.advance -= effect.push;
    fight.inPlay.distance = fight.inPlay.needsFullTargetSearch = true;
    fight.inPlay.review();
    fight.recorder?.pushed(subject, effect.push);
  },
  worth: (effect, { cause }) => worthOfPush(effect.push, cause),
  words: (effect) => `is pushed back ${effect.push} yards`,
};

export const handler: EffectEntry<{ handler: Handler }> = {
  schema: ({ fields, choice }) => fields({ handler: choice(Object.keys(HANDLERS) as Handler[]) }),
  compile: (effect, { cause }) => HANDLERS[effect.handler].compile(cause),
  worth: (effect) => HANDLERS[effect.handler].worth,
  words: (effect) => HANDLERS[effect.handler].words,
};
