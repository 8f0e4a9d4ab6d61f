// Whether the party has any way to harm a foe.
import { maskOf } from "../../bits.ts";
import { isHostile } from "../powers/power.ts";
import { damageOf } from "../rules/attack-roll.ts";
import { knows, mayCast } from "../rules/casting.ts";
import { shareTaken } from "../rules/traits.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Strike } from "../state/strike.ts";
import { BEST_ROLL } from "../terms/ladder.ts";
import { HARM } from "../terms/tags.ts";
import { flatten } from "../vocabulary/effects.ts";

/** Whether its best roll, at the top of the ladder that it could climb, would take any health. */
function couldWound(fight: Fight, who: Combatant, strike: Strike, tags: number, foe: Combatant): boolean {
  if (shareTaken(foe, tags) === 0 || 12 + strike.bonus < foe.current.defense) return false;
  const climb = fight.rules.escalates ? fight.rules.escalation.cap * fight.rules.escalation.partySteps : 0;
  const step = Math.min(fight.rules.topStep, strike.step + Math.max(1, strike.pinpointRungs) + climb);
  return damageOf(fight, who, strike, step, BEST_ROLL, fight.rules.battleBonus.lethalTimes, foe.current.ap) > 0;
}

/** By a spell, an item or a power. Unless `now`, it need have no uses left. */
function hasMeansAgainst(fight: Fight, who: Combatant, foe: Combatant, now: boolean): boolean {
  return who.kind.options.some((option) => {
    const { power, action, casting, stock, cost } = option;
    if (
      !knows(who, option) ||
      (now && ((stock >= 0 && who.supplies.stock[stock] < cost) || (casting !== null && !mayCast(fight, who, casting))))
    )
      return false;
    if (now && "handler" in (action.do?.[0] ?? {}))
      return who.memory.orders.some((order) => order.optionsOf(who.kind).full.includes(option));
    const magic = power.kind === "spell" ? HARM.spell | HARM.magic : 0;
    return (
      isHostile(action) &&
      flatten(action.do).some(
        (effect) =>
          ("damage" in effect || "strike" in effect || (now && "takeOut" in effect)) &&
          shareTaken(foe, maskOf(HARM, effect.type) | (magic || HARM.weapon)) > 0,
      )
    );
  });
}

/** With `now`, only those who are standing count, with what they have left. */
export function partyCanHurt(fight: Fight, foe: Combatant, now = false): boolean {
  const members = now ? fight.party.standing : fight.everyone;
  const count = now ? fight.party.count : fight.present;
  for (let index = 0; index < count; index++) {
    const who = members[index];
    const { hero, kind } = who;
    if (!now && who.home !== fight.party) continue;
    if (hero === null) {
      if (kind.attacks.some(({ tags }) => shareTaken(foe, tags | kind.nature) > 0)) return true;
      continue;
    }
    const { weapon, blast, hasBlast } = hero.attacks;
    const [first, second] = now ? [hero.gear.weapon, hero.gear.stowed] : [hero.sheet.weapon, hero.sheet.backup];
    if (couldWound(fight, who, weapon, first.tags, foe) || (second !== null && couldWound(fight, who, weapon, second.tags, foe)))
      return true;
    if (hasBlast && couldWound(fight, who, blast, blast.tags, foe)) return true;
  }
  for (let index = 0; index < count; index++)
    if ((now || members[index].home === fight.party) && hasMeansAgainst(fight, members[index], foe, now)) return true;
  return false;
}

/** Some foe that must be beaten is beyond all that the party has left. A foe's conditions may pass, and a charmed friend come back, so it waits for those. */
export function cannotWin(fight: Fight): boolean {
  const { standing, count } = fight.foes;
  const { survive = 0, slay = [] } = fight.encounter.objective ?? {};
  if (fight.foes.count > fight.foes.loyal || (survive > 0 && slay.length === 0)) return false;
  if (slay.length > 0)
    return standing.slice(0, count).some((foe) => slay.includes(foe.slot) && foe.conditionCount === 0 && !partyCanHurt(fight, foe, true));
  for (let index = 0; index < count; index++) {
    const foe = standing[index];
    if (foe.conditionCount === 0 && (index === 0 || standing[index - 1].kind !== foe.kind) && !partyCanHurt(fight, foe, true)) return true;
  }
  return false;
}
