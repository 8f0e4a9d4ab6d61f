import { Combatant } from "../combat/combatant.ts";
import { raise } from "../combat/damage.ts";
import type { Fight } from "../combat/fight.ts";
import { STREAM } from "../combat/muster.ts";
import { embody, enter, forget } from "../combat/reset.ts";
import { MAX_SUMMONED } from "../limits.ts";
import type { Kind } from "./compiled.ts";

/** Brings a creature to the summoner's side, in a slot that later fights reuse. Returns false past the limit. */
export function summon(fight: Fight, summoner: Combatant, kind: Kind): boolean {
  const { everyone, muster } = fight;
  const slot = fight.present;
  const number = slot - muster.characters.length - muster.creatures.length;
  if (number >= MAX_SUMMONED || kind.block === null) return false;
  const { side } = summoner;
  const ledger = side === fight.foes ? fight.foeLedger : fight.allyLedger;
  everyone[slot] ??= new Combatant(slot, fight.bag.stream(STREAM.summoned + number), "", kind, side, ledger, null);

  const newcomer = everyone[fight.present++];
  forget(newcomer);
  newcomer.home = newcomer.side = side;
  newcomer.ledger = ledger;
  newcomer.summoned = true;
  newcomer.initiative = kind.block.initiative;
  newcomer.engagedBy = newcomer.pickedBy = 0;
  newcomer.dice.rewind();
  embody(fight, newcomer, kind);
  newcomer.startHealth = newcomer.maxHealth;
  enter(newcomer);
  newcomer.advance = summoner.home === side ? summoner.advance : 0;
  newcomer.escalationsSeen = fight.escalations;
  fight.countSides();
  fight.recorder?.summon(summoner, newcomer, number + 1);
  return true;
}

/** Goes on as another creature, at its full health, even from death. */
export function become(fight: Fight, who: Combatant, kind: Kind): void {
  who.altered = true;
  embody(fight, who, kind);
  fight.recorder?.become(who);
  who.health = who.maxHealth;
  raise(fight, who, who.maxHealth);
}
