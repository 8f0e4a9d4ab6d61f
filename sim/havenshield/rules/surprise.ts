// Surprise and stealth, p. 62.
import { ADVANTAGE, DISADVANTAGE, PLAIN } from "../../dice/pair.ts";
import { type Combatant, classAttributeOf } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { PER } from "../terms/attributes.ts";
import { ANY_SURPRISE, SCENE } from "../terms/scene.ts";
import { MODIFIER, STANDING } from "../terms/statuses.ts";
import { afflict } from "./conditions.ts";
import { skillTest } from "./saves.ts";
import { boosted, countUse } from "./traits.ts";

export function settleSurprise(fight: Fight): void {
  if ((fight.scene & ANY_SURPRISE) === 0 || fight.foes.count === 0) return;
  if (fight.scene & SCENE["party-sneaks"] && sneaksUp(fight)) fight.scene |= SCENE["foes-surprised"];
  const { surprised, surprising } = fight.encounter.compiler.common;
  for (let index = 0; index < fight.present; index++) {
    const who = fight.everyone[index];
    if (who.state !== STANDING) continue;
    const foesSurprised = (fight.scene & SCENE["foes-surprised"]) !== 0;
    if (who.home === fight.foes ? foesSurprised : isCaughtUnaware(fight, who)) afflict(fight, who, who, surprised);
    else if (foesSurprised) afflict(fight, who, who, surprising);
  }
}

function foesOnTheField({ foes }: Fight): Combatant[] {
  return foes.standing.slice(0, foes.count);
}

function sneaksUp(fight: Fight): boolean {
  let perception = 0;
  for (const foe of foesOnTheField(fight)) {
    perception = Math.max(perception, boosted(fight, foe, foe, foe.kind.boosts.perception, foe.kind.perception));
  }
  for (const character of fight.characters) {
    const { hero } = character;
    const skill = classAttributeOf(character, "rogue");
    const gear = character.modifiers[MODIFIER.stealth];
    // A light gives the party away (p. 68).
    const edge =
      (hero?.sheet.race.like === "halfling" || gear > 0 ? ADVANTAGE : PLAIN) | (fight.scene & SCENE.torchlight ? DISADVANTAGE : PLAIN);
    if (character.state === STANDING && !skillTest(fight, character, "stealth", PER, perception, skill + gear, edge)) return false;
  }
  return true;
}

/** It is enough to notice the clumsiest of the foes. */
function isCaughtUnaware(fight: Fight, who: Combatant): boolean {
  if (fight.scene & SCENE["party-surprised"]) return true;
  if ((fight.scene & SCENE["foes-sneak"]) === 0) return false;
  const clumsiest = foesOnTheField(fight).reduce((least, foe) => (foe.kind.ambushDn < least.kind.ambushDn ? foe : least));
  const { ambushCause, ambushDn, hardToNotice } = clumsiest.kind;
  if (ambushCause !== null) countUse(fight, clumsiest, ambushCause);
  return !skillTest(fight, who, "notice", PER, ambushDn, 0, hardToNotice ? DISADVANTAGE : PLAIN);
}
