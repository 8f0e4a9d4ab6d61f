// The few abilities that the vocabulary cannot say. Homebrew may call them by name.

import { PLAIN } from "../../dice/pair.ts";
import { meanHealth } from "../characters/classes.ts";
import type { Cause, Step } from "../encounter/abilities.ts";
import { chanceOf } from "../estimates/blows.ts";
import { defenseOf } from "../rules/attack-roll.ts";
import { afterAttack } from "../rules/blow.ts";
import { afflict } from "../rules/conditions.ts";
import { BEYOND_MAX, countDrop, MAGICAL, regainHealth, removeFromFight, wound } from "../rules/damage.ts";
import { yardsBetween } from "../rules/ranks.ts";
import { refresh } from "../rules/refresh.ts";
import { skillTest, testEdge } from "../rules/saves.ts";
import { classAttributeOf } from "../state/combatant.ts";
import { STA, STR } from "../terms/attributes.ts";
import { UNLIMITED } from "../terms/limits.ts";
import { ANSWERS_ATTACKS } from "../terms/moments.ts";
import { DEAD, DOWN, MODIFIER, REMOVED, STANDING } from "../terms/statuses.ts";
import { HARM, SIZES } from "../terms/tags.ts";

const SWOLLEN_DAMAGE = 14;
const AURA_YARDS = 10;
const AURA_LIMIT = 50;
const HOLDS_TO_WIN = 3;
const WAKING_DN = 11;
const MEAN_OF_A_DIE = 3.5;

/** The chance to win a grappling contest from this score, and the tests that it is expected to take. */
function contestFrom(chance: number, won: number, lost: number): { wins: number; turns: number } {
  if (won >= HOLDS_TO_WIN || lost >= HOLDS_TO_WIN) return { wins: Number(won >= HOLDS_TO_WIN), turns: 0 };
  const [up, down] = [contestFrom(chance, won + 1, lost), contestFrom(chance, won, lost + 1)];
  return { wins: chance * up.wins + (1 - chance) * down.wins, turns: 1 + chance * up.turns + (1 - chance) * down.turns };
}

export type Handler = "absorb" | "drain-level" | "healing-aura" | "grapple" | "spore-sleep";

export const HANDLERS: Readonly<Record<Handler, { words: string; compile(cause: Cause): Step; worth: Step<number> }>> = {
  /** The Chaos Beast, p. 141. */
  absorb: {
    words: "it gains the victim's maximum health, grows to size L and deals 14",
    compile: () => (fight, owner, victim) => {
      owner.needsReset = true;
      owner.maxHealth += victim.maxHealth;
      owner.size = Math.max(owner.size, SIZES.indexOf("L"));
      owner.modifiers[MODIFIER.damage] = Math.max(owner.modifiers[MODIFIER.damage], SWOLLEN_DAMAGE - (owner.kind.attacks[0]?.damage ?? 0));
      refresh(fight, owner);
      regainHealth(fight, owner, victim.maxHealth, BEYOND_MAX);
    },
    worth: (fight, owner, victim) => fight.policy.outlook.worthOfChange(owner, 0, victim.maxHealth),
  },

  /** The Deathknight, p. 147. The health that the level gave is not on the sheet, so its average goes. */
  "drain-level": {
    words: "loses a level",
    compile: (cause) => (fight, owner, victim) => {
      const { hero } = victim;
      if (hero === null || victim.level === 0) return;
      const { class: calling, race } = hero.sheet;
      const bonus = calling.like === "mage" ? victim.level : victim.attribute(STA);
      const dice = Math.floor(race.small ? Math.min(3, meanHealth(calling, 1)) : meanHealth(calling, calling.hitDice));
      const average = dice + (race.small ? Math.min(bonus, victim.attribute(STA)) : bonus) + calling.healthPerLevel;
      victim.needsReset = true;
      victim.level--;
      victim.maxHealth = Math.max(1, victim.maxHealth - Math.max(1, average));
      refresh(fight, victim);
      fight.recorder?.levelLost(victim);
      if (victim.health > victim.maxHealth) wound(fight, owner, victim, victim.health - victim.maxHealth, 0, cause);
    },
    worth: (fight, _, victim) =>
      victim.hero === null
        ? 0
        : fight.policy.outlook.worthOfDamage(victim, victim.health - victim.maxHealth * (1 - 1 / Math.max(1, victim.level))),
  },

  /** The Zaestra, p. 217. */
  "healing-aura": {
    words: "everyone else within 10 yards heals 1d6, and it dies as the next round begins if that comes to more than 50",
    compile: () => (fight, owner) => {
      let healed = 0;
      for (let index = 0; index < fight.present; index++) {
        const other = fight.everyone[index];
        const reachable = other.state === STANDING || (other.state === DOWN && fight.rules.written.healingRevives);
        if (other === owner || !reachable || other.health >= other.maxHealth || yardsBetween(fight, owner, other) > AURA_YARDS) continue;
        healed += regainHealth(fight, other, owner.dice.die(6), MAGICAL);
      }
      if (healed > AURA_LIMIT) afflict(fight, owner, owner, fight.encounter.compiler.common.burntOut);
    },
    worth(fight, owner) {
      let worth = 0;
      for (let index = 0; index < fight.present; index++) {
        const other = fight.everyone[index];
        if (other === owner || other.state !== STANDING || yardsBetween(fight, owner, other) > AURA_YARDS) continue;
        worth += fight.policy.outlook.worthOfChange(other, 0, Math.max(0, Math.min(MEAN_OF_A_DIE, other.maxHealth - other.health)));
      }
      return worth;
    },
  },

  /** The Fungus, p. 161. */
  "spore-sleep": {
    words: "a sleeper with no friend left to move it saves at STA 11 a day later, or is lost",
    compile: (cause) => (fight, _, victim) => {
      const { hero } = victim;
      if (hero === null || victim.state !== REMOVED || victim.home.loyal > 0 || fight.carryingTheFallen) return;
      if (skillTest(fight, victim, "save", STA, WAKING_DN, 0, PLAIN)) return;
      victim.state = DEAD;
      countDrop(fight, victim, hero, cause);
      fight.recorder?.fall(victim, DEAD);
    },
    // It comes a day after the fight is lost, and so decides nothing in it.
    worth: () => 0,
  },

  /** One test of a grappling contest, p. 48. The loser is knocked out. */
  grapple: {
    words: "is grappled: a STR test against its Defense, in which three successes knock it out and three failures knock out the grappler",
    compile: (cause) => (fight, owner, victim) => {
      const { hero } = owner;
      if (hero === null) return;
      const { grapple } = hero;
      if (grapple.opponent !== victim) grapple.reset(victim);
      if (skillTest(fight, owner, "grapple", STR, defenseOf(fight, victim, owner), classAttributeOf(owner, "warrior"), PLAIN))
        grapple.won++;
      else grapple.lost++;
      if (victim.kind.triggers & ANSWERS_ATTACKS) afterAttack(fight, owner, victim, HARM.weapon | HARM.melee | HARM.unarmed, true, 0);
      if (grapple.won === HOLDS_TO_WIN) removeFromFight(fight, owner, victim, REMOVED, cause);
      if (grapple.lost === HOLDS_TO_WIN) removeFromFight(fight, victim, owner, REMOVED, victim.kind.attackCause);
    },
    // What the contest will come to, shared among the turns that it will take.
    worth(fight, owner, victim) {
      if (owner.hero === null) return 0;
      const { outlook } = fight.policy;
      const { opponent, won, lost } = owner.hero.grapple;
      const needed = victim.current.defense - owner.attribute(STR) - classAttributeOf(owner, "warrior");
      const chance = chanceOf(needed, testEdge(owner, STR));
      const { wins, turns } = opponent === victim ? contestFrom(chance, won, lost) : contestFrom(chance, 0, 0);
      const stakes = wins * outlook.worthOfDamage(victim, UNLIMITED) + (1 - wins) * outlook.worthOfDamage(owner, UNLIMITED);
      return stakes / Math.max(1, turns);
    },
  },
};
