// A character's turn: a Fast Action, then a Full Action (p. 44).
import { shareTaken } from "../abilities/traits.ts";
import { STA } from "../characters/attributes.ts";
import { MAGE } from "../characters/classes.ts";
import { attackRoll } from "../combat/attack-roll.ts";
import { type Combatant, DOWN, STATUS } from "../combat/combatant.ts";
import { heal, NATURAL } from "../combat/damage.ts";
import type { Fight } from "../combat/fight.ts";
import type { Hero, Strike } from "../combat/hero.ts";
import { spendLuck } from "../combat/luck.ts";
import { revive } from "../combat/out-of-action.ts";
import { closeIn } from "../combat/ranks.ts";
import { loseWeapon } from "../combat/weapon-handling.ts";
import { LUCK } from "./plan.ts";
import { attemptRescue } from "./rescue.ts";
import { chooseTarget } from "./targeting.ts";
import { pickBetterWeapon, readyWeapon } from "./weapon-choice.ts";

export function characterTurn(fight: Fight, who: Combatant, hero: Hero): void {
  if (fight.plan.luck & LUCK.revive && hero.luck > 0) reviveAFriend(fight, who);
  if (hero.surges > 0 && fight.fastAction && who.health <= fight.plan.healAt * who.maxHealth) healthSurge(fight, who, hero);
  if (!fight.fullAction) return;

  const blasts = hero.sheet.class === MAGE && hero.minorSpellsCast < fight.rules.minorSpellLimit && blastCanHurt(fight, who, hero);
  if (!blasts && !readyWeapon(fight, who, hero)) return;
  const strike = blasts ? hero.withBlast : hero.withWeapon;
  if (fight.afflicted > 0 && attemptRescue(fight, who, hero, strike)) expend(fight, who, hero, strike);
  else if ((who.status & STATUS.swallowed) === 0) attack(fight, who, hero, strike);
}

/** p. 17 */
function healthSurge(fight: Fight, who: Combatant, hero: Hero): void {
  const die = who.dice.die(6);
  const stamina = who.attribute(STA);
  hero.surges--;
  fight.fastAction = false;
  fight.recorder?.surge(who, die, stamina);
  heal(fight, who, die + stamina, NATURAL);
}

function reviveAFriend(fight: Fight, who: Combatant): void {
  for (const friend of fight.muster.characters) {
    if (friend.state !== DOWN || friend.hero === null) continue;
    if (spendLuck(fight, who, LUCK.revive)) revive(fight, friend, friend.hero);
    return;
  }
}

/** False only when every enemy is proof against it. */
function blastCanHurt(fight: Fight, who: Combatant, hero: Hero): boolean {
  if (!fight.compiler.anyResists) return true;
  const { standing, count } = who.side.enemy;
  for (let index = 0; index < count; index++) {
    if (shareTaken(standing[index], hero.withBlast.tags) > 0) return true;
  }
  return false;
}

function attack(fight: Fight, who: Combatant, hero: Hero, strike: Strike): void {
  const target = chooseTarget(fight, who, strike.tags, strike.range);
  if (target === null) {
    fight.recorder?.idle(who);
    return;
  }
  if (fight.distance > 0 && !closeIn(fight, who, target, strike.range)) return;
  if (target.kind.hardy && strike.weapon !== null) pickBetterWeapon(fight, who, hero, target);
  attackRoll(fight, who, strike, target, true);
  expend(fight, who, hero, strike);
}

function expend(fight: Fight, who: Combatant, hero: Hero, strike: Strike): void {
  if (strike.weapon === null) hero.minorSpellsCast++;
  else if (strike.range === 0) return;
  else if (strike.weapon.reload === "retrieve") loseWeapon(fight, who, hero);
  else hero.loaded = false;
}
