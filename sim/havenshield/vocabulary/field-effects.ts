// The effects on who is on the field, and on the fight as a whole. They concern the owner, whomever the rule is aimed at.

import { maskOf } from "../../bits.ts";
import { PLAIN } from "../../dice/pair.ts";
import type { MonsterEntry } from "../bestiary/monster.ts";
import { RUNG } from "../estimates/blows.ts";
import { worthOfCreatures, worthOfRising } from "../estimates/creatures.ts";
import { deescalateFight, escalateFight } from "../rules/escalation.ts";
import { refresh } from "../rules/refresh.ts";
import { leaveBones, riseAgain } from "../rules/remains.ts";
import { becomeCreature, corpsesLeft, summonCreature, takeCorpse } from "../rules/summoning.ts";
import type { Fight } from "../state/fight.ts";
import { UNLIMITED } from "../terms/limits.ts";
import { ON } from "../terms/moments.ts";
import { RULING } from "../terms/open-rulings.ts";
import { SCENE, SCENE_TAGS, type SceneTag } from "../terms/scene.ts";
import { DEAD, STANDING } from "../terms/statuses.ts";
import { HARM, type HarmTag } from "../terms/tags.ts";
import { compileAmount, compileMean } from "./amounts.ts";
import type { EffectEntry } from "./effect-entry.ts";
import { amountWords, anyOf, creatureWords } from "./phrases.ts";
import { SCENES_OF_SIGHT, worthOfScene } from "./scene-worth.ts";
import type { Amount } from "./types.ts";

export const summon: EffectEntry<{ summon: string | MonsterEntry; count?: Amount; hostile?: boolean; fromCorpses?: boolean }> = {
  schema: ({ fields, optionals, creature, amount, flag }) =>
    fields({ summon: creature, ...optionals({ count: amount, hostile: flag, fromCorpses: flag }) }),
  compile(effect, { compiler, foe, level }) {
    const { hostile = false, fromCorpses = false } = effect;
    const kind = compiler.summonedKind(effect.summon, foe !== hostile);
    const count = compileAmount(effect.count ?? 1, level);
    return (fight, owner, subject) => {
      if (owner.summoned) fight.counts.rulings |= RULING.summonsSummon;
      if (owner.summoned && !compiler.rules.summonsSummon) return;
      // Once a fight is won, whatever a spell releases is a fight of its own.
      for (let left = count(fight, owner, subject); left > 0 && fight.party.loyal > 0 && !fight.ended; left--) {
        if (fromCorpses && !takeCorpse(fight)) return;
        if (summonCreature(fight, owner, kind, hostile ? owner.side.enemy : owner.side) === null) return;
      }
    };
  },
  worth(effect, { compiler, foe, level }) {
    const { hostile = false } = effect;
    const kind = compiler.summonedKind(effect.summon, foe !== hostile);
    const count = compileMean(effect.count ?? 1, level);
    return (fight, owner, subject) => {
      if (owner.summoned && !compiler.rules.summonsSummon) return 0;
      const number = Math.min(count(fight, owner, subject), effect.fromCorpses ? corpsesLeft(fight) : UNLIMITED);
      return worthOfCreatures(fight, kind, number, hostile ? owner.side.enemy : owner.side, owner);
    };
  },
  words: ({ summon: creature, count = 1, hostile, fromCorpses }) =>
    `it summons ${amountWords(count)} × ${creatureWords(creature)}${hostile ? ", against its own side" : ""}${fromCorpses ? ", as far as there are corpses" : ""}`,
  aimedAt: "owner",
  namesCreature: true,
};

export const become: EffectEntry<{ become: string | MonsterEntry }> = {
  schema: ({ fields, creature }) => fields({ become: creature }),
  compile(effect, { compiler, foe }) {
    const kind = compiler.summonedKind(effect.become, foe);
    return (fight, owner) => becomeCreature(fight, owner, kind);
  },
  worth(effect, { compiler, foe }) {
    const kind = compiler.summonedKind(effect.become, foe);
    return (fight, owner) => worthOfCreatures(fight, kind, 1, owner.side, owner) + fight.policy.outlook.worthOfDamage(owner, UNLIMITED);
  },
  words: (effect) => `it goes on as ${creatureWords(effect.become)}`,
  aimedAt: "owner",
  onlyFor: "monsters",
  namesCreature: true,
};

export const rise: EffectEntry<{ rise: true }> = {
  schema: ({ fields, literal }) => fields({ rise: literal(true) }),
  compile: () => riseAgain,
  worth: () => (fight, owner) => (owner.state === STANDING ? 0 : worthOfCreatures(fight, owner.kind, 1, owner.side, owner)),
  words: () => "it rises at full health",
  aimedAt: "owner",
};

/** For a rule on `death`. */
export const bones: EffectEntry<{ bones: Amount; crushedBy?: HarmTag[] }> = {
  schema: ({ fields, amount, harmTags }) => fields({ bones: amount, crushedBy: harmTags.optional() }),
  compile(effect, { compiler, level, cause }) {
    const rounds = compileAmount(effect.bones, level);
    const { undeadRise } = compiler.rules;
    const crushing = undeadRise === "always" ? 0 : maskOf(HARM, effect.crushedBy);
    return (fight, owner, subject) => {
      if (undeadRise === "never" || owner.state !== DEAD || fight.scratch.blow.tags & crushing) return;
      leaveBones(fight, owner, rounds(fight, owner, subject), cause);
    };
  },
  worth(effect, { level }) {
    const rounds = compileMean(effect.bones, level);
    return (fight, owner, subject) => (owner.state === DEAD ? worthOfRising(fight, owner, rounds(fight, owner, subject)) : 0);
  },
  words: ({ bones: rounds, crushedBy }) =>
    `it rises at full health after ${amountWords(rounds)} rounds, unless ${crushedBy === undefined ? "" : `the last blow was ${anyOf(crushedBy)} or `}a Full Action destroys its bones`,
  aimedAt: "owner",
};

/** An escalation sets the count back to 1 (p. 45), so about half of what it brings would have come anyway. */
function worthOfEscalating(fight: Fight): number {
  const { outlook } = fight.policy;
  // An ability that answers an escalation may itself escalate.
  if (!fight.rules.escalates || outlook.weighsEscalation) return 0;
  outlook.weighsEscalation = true;
  let worth = 0;
  for (const who of fight.everyone.slice(0, fight.present)) {
    if (who.state !== STANDING) continue;
    const more = outlook.moreOutput(fight, who, 0, who.hero === null ? who.kind.escalationDamage : RUNG, PLAIN);
    worth += outlook.worthOfChange(who, more, 0) * Math.max(0, outlook.rounds - 0.5);
    // Harm to our side weighs as much more as its health does.
    const weight = who.side === outlook.side ? 1 : outlook.pressure;
    for (const rule of who.kind.rules[ON.escalation]) worth += weight * rule.chance(fight, who, who) * rule.worth(fight, who, who);
  }
  outlook.weighsEscalation = false;
  return 0.5 * worth;
}

export const escalate: EffectEntry<{ escalate: 1 | -1 }> = {
  schema: ({ fields, literal }) => fields({ escalate: literal([1, -1]) }),
  compile: (effect) => (effect.escalate > 0 ? escalateFight : deescalateFight),
  worth: (effect) => (fight) => effect.escalate * worthOfEscalating(fight),
  words: (effect) => (effect.escalate > 0 ? "the fight escalates" : "the fight eases by a step"),
  aimedAt: "owner",
};

export const hasten: EffectEntry<{ hasten: number }> = {
  schema: ({ fields, whole }) => fields({ hasten: whole(1, 6) }),
  compile: (effect) => (fight) => {
    fight.escalation.threshold += effect.hasten;
  },
  worth: (effect) => (fight) => (effect.hasten / fight.rules.escalation.die) * worthOfEscalating(fight),
  words: (effect) => `the escalation count rises by ${effect.hasten} more`,
  aimedAt: "owner",
};

export const scene: EffectEntry<{ scene: SceneTag }> = {
  schema: ({ fields, choice }) => fields({ scene: choice(SCENE_TAGS) }),
  compile: (effect) => (fight) => {
    if (fight.scene & SCENE[effect.scene]) return;
    fight.scene |= SCENE[effect.scene];
    fight.recorder?.scene(effect.scene);
    for (let index = 0; index < fight.present; index++) {
      fight.everyone[index].needsReset = true;
      refresh(fight, fight.everyone[index]);
    }
  },
  worth: (effect) => worthOfScene(effect.scene),
  words: (effect) => `the scene becomes ${effect.scene}`,
  aimedAt: "owner",
  isValued: (effect) => SCENES_OF_SIGHT.includes(effect.scene),
  changes: (effect) => (fight) => (fight.scene & SCENE[effect.scene]) === 0,
};
