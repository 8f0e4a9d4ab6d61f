import { Combatant, DEAD } from "../combat/combatant.ts";
import { raise } from "../combat/damage.ts";
import type { Fight } from "../combat/fight.ts";
import { STREAM } from "../combat/muster.ts";
import { admit, embody, enter, forget } from "../combat/reset.ts";
import type { Side } from "../combat/side.ts";
import { MAX_SUMMONED } from "../limits.ts";
import type { Kind } from "./kind.ts";

/** Brings a creature to a side, in a slot that later fights reuse. Null past the limit. */
export function summon(fight: Fight, summoner: Combatant, kind: Kind, side: Side, companion = false): Combatant | null {
  const { everyone, muster } = fight;
  const slot = fight.present;
  const number = slot - muster.characters.length - muster.creatures.length;
  if (number >= MAX_SUMMONED || kind.block === null) return null;
  const ledger = side === fight.foes ? fight.foeLedger : fight.allyLedger;
  everyone[slot] ??= new Combatant(slot, fight.bag.stream(STREAM.summoned + number), "", kind, side, ledger, null);

  const newcomer = everyone[fight.present++];
  forget(newcomer);
  newcomer.home = newcomer.side = side;
  newcomer.ledger = ledger;
  newcomer.stance = side.stance;
  newcomer.summoned = true;
  newcomer.initiative = kind.initiative;
  newcomer.engagedBy = newcomer.pickedBy = 0;
  newcomer.dice.rewind();
  embody(fight, newcomer, kind);
  newcomer.startHealth = newcomer.maxHealth;
  enter(fight, newcomer);
  newcomer.advance = summoner.home === side ? summoner.advance : 0;
  newcomer.escalationsSeen = fight.escalations;
  fight.countSides();
  fight.recorder?.summon(summoner, newcomer, companion ? 0 : number + 1);
  return newcomer;
}

export function corpsesLeft({ everyone, present, corpsesRaised }: Fight): number {
  let corpses = -corpsesRaised;
  for (let index = 0; index < present; index++)
    if (everyone[index].state === DEAD && everyone[index].hero === null && !everyone[index].summoned) corpses++;
  return corpses;
}

export function takeCorpse(fight: Fight): boolean {
  if (corpsesLeft(fight) <= 0) return false;
  fight.corpsesRaised++;
  return true;
}

/** Goes on as another creature, at its full health, even from death. */
export function become(fight: Fight, who: Combatant, kind: Kind): void {
  who.altered = true;
  embody(fight, who, kind);
  if (kind.busy) admit(fight, who);
  fight.recorder?.become(who);
  who.health = who.maxHealth;
  raise(fight, who, who.maxHealth);
}
