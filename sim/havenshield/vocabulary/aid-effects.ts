// The effects that mend or shelter, which mostly come from spells.
import { PLAIN } from "../../dice/pair.ts";
import { expectedDamage } from "../estimates/blows.ts";
import { endAffliction } from "../rules/conditions.ts";
import { BEYOND_MAX, EXCEPT_FIRE, MAGICAL, NATURAL, raise, regainHealth } from "../rules/damage.ts";
import { curableOn } from "../state/affliction.ts";
import type { DiceWord } from "../terms/ability-words.ts";
import { MODIFIER } from "../terms/statuses.ts";
import { compileAmount, compileMean } from "./amounts.ts";
import { diceReader } from "./dice.ts";
import type { EffectEntry } from "./effect-entry.ts";
import { amountWords, withDice } from "./phrases.ts";
import { worthOfRelief } from "./relief-worth.ts";
import type { Amount } from "./types.ts";

/** Healing can wait, and damage dealt sooner spares more, so healing in a fight counts for this share, or less for one not at risk. */
const HEALING_NOW = 0.75;

/** The rounds for which a revived character counts, with the healing that it can then be given. Found by play. */
const REVIVED_ROUNDS = 3.5;

/** The health that is taken to be regained in each round behind a barrier. It is little, since the fight escalates meanwhile. */
const GAIN_BEHIND_A_BARRIER = 0.35;

/** What a Usage Point is worth, and a cure or a revival between fights. */
const WORTH_OF_A_RESOURCE = 12;

export const heal: EffectEntry<{ heal: Amount; dice?: DiceWord; beyondMax?: boolean; exceptFire?: boolean }> = {
  schema: ({ fields, optionals, amount, dice, flag }) =>
    fields({ heal: amount, ...optionals({ dice, beyondMax: flag, exceptFire: flag }) }),
  compile(effect, scope) {
    const amount = compileAmount(effect.heal, scope.level);
    const dice = effect.dice === undefined ? null : diceReader(scope, effect.dice);
    // A character heals by spell, potion or power; a monster's own healing is natural to it.
    const magical = scope.kind.block === null || scope.level !== undefined;
    const how = (effect.beyondMax ? BEYOND_MAX : NATURAL) | (effect.exceptFire ? EXCEPT_FIRE : NATURAL) | (magical ? MAGICAL : NATURAL);
    return (fight, owner, subject) => {
      const gained = regainHealth(fight, subject, amount(fight, owner, subject) + (dice?.rolled(fight, owner, null) ?? 0), how);
      if (!fight.ended) owner.healingGiven += gained;
    };
  },
  worth(effect, scope) {
    const amount = compileMean(effect.heal, scope.level);
    const dice = effect.dice === undefined ? null : diceReader(scope, effect.dice);
    return (fight, owner, subject) => {
      const { outlook } = fight.policy;
      const missing = subject.maxHealth - subject.modifiers[MODIFIER.unhealable] - subject.health;
      const gained = Math.max(0, Math.min(missing, amount(fight, owner, subject) + (dice === null ? 0 : dice.mean(fight, owner, null))));
      if (fight.ended) return outlook.worthOfChange(subject, 0, gained);
      const atRisk = (outlook.incoming(fight, subject, 0, 0, PLAIN) * outlook.rounds + subject.memory.blow) / subject.health;
      return outlook.worthOfChange(subject, 0, gained) * Math.min(HEALING_NOW, 0.2 + atRisk);
    };
  },
  words: ({ heal: amount, dice, beyondMax, exceptFire }) =>
    `gains ${withDice(amount, dice)} health${beyondMax ? ", even above the maximum" : ", up to the maximum"}${exceptFire ? ", but not what fire took" : ""}`,
  aimedAt: "owner",
  role: "healing",
  changes: () => (_, _owner, subject) => subject.health < subject.maxHealth,
  readsDice: ({ dice }) => dice !== undefined,
};

export const revive: EffectEntry<{ revive: true }> = {
  schema: ({ fields, literal }) => fields({ revive: literal(true) }),
  compile: () => (fight, _, subject) => raise(fight, subject, 1),
  // In each round a revived character has an even chance of a turn, and takes an attack meant for another.
  worth: () => (fight, _, subject) => {
    const { mark, ours } = fight.policy.outlook;
    if (mark === null) return WORTH_OF_A_RESOURCE;
    const attacks = subject.side.enemy.count * Math.max(1, mark.kind.attacks.length);
    return REVIVED_ROUNDS * (0.5 * expectedDamage(fight, subject, mark, 0, 0, PLAIN) + ours.output / attacks);
  },
  words: () => "rises with 1 health",
  role: "remedy",
};

export const cure: EffectEntry<{ cure: number }> = {
  schema: ({ fields, whole }) => fields({ cure: whole(1, 100) }),
  compile: (effect) => (fight, _, subject) => {
    const affliction = curableOn(subject, effect.cure);
    if (affliction === null) return;
    if (subject.hero !== null) subject.hero.lasting.harms &= ~affliction.condition.curedHarms;
    endAffliction(fight, affliction);
  },
  worth: (effect) => (fight, _, subject) => {
    const condition = curableOn(subject, effect.cure)?.condition;
    if (condition === undefined || fight.ended) return condition === undefined ? 0 : WORTH_OF_A_RESOURCE;
    return worthOfRelief(fight, subject, condition);
  },
  words: (effect) => `is cured of a condition${effect.cure < 100 ? ` of DN ${effect.cure} or less` : ""}`,
  role: "remedy",
  changes: (effect) => (_, _owner, subject) => curableOn(subject, effect.cure) !== null,
};

export const restore: EffectEntry<{ restore: Amount }> = {
  schema: ({ fields, amount }) => fields({ restore: amount }),
  compile(effect, { level }) {
    const amount = compileAmount(effect.restore, level);
    return (fight, owner, subject) => {
      const { supplies } = subject;
      supplies.usage = Math.min(supplies.maxUsage, supplies.usage + amount(fight, owner, subject));
      fight.recorder?.usage(subject, 0);
    };
  },
  worth: () => (_, _owner, subject) => (subject.supplies.usage === 0 && subject.supplies.maxUsage > 0 ? WORTH_OF_A_RESOURCE : 0),
  words: (effect) => `regains ${amountWords(effect.restore)} Usage`,
  changes: () => (_, _owner, subject) => subject.supplies.usage < subject.supplies.maxUsage,
};

export const barrier: EffectEntry<{ barrier: Amount }> = {
  schema: ({ fields, amount }) => fields({ barrier: amount }),
  compile(effect, { level }) {
    const amount = compileAmount(effect.barrier, level);
    return (fight, owner, subject) => {
      if (owner.side.barrier > 0) return;
      owner.side.barrier = amount(fight, owner, subject);
      fight.recorder?.barrier(owner, 0, owner.side.barrier);
    };
  },
  // It stops both sides, so all that it buys is time to heal.
  worth(effect, { level }) {
    const amount = compileMean(effect.barrier, level);
    return (fight, owner, subject) => {
      const { outlook } = fight.policy;
      const lasts = Math.min(3, amount(fight, owner, subject) / (2 * outlook.theirs.output));
      return 2 * subject.health > subject.maxHealth ? 0 : outlook.worthOfChange(subject, 0, Math.max(0, lasts - 1) * GAIN_BEHIND_A_BARRIER);
    };
  },
  words: (effect) => `is behind a barrier of ${amountWords(effect.barrier)} health`,
  aimedAt: "owner",
  changes: () => (_, owner) => owner.side.barrier === 0,
};
