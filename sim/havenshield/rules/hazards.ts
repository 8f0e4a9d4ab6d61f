// When the traps and hazards of p. 69 go off.
import { ADVANTAGE, DISADVANTAGE, PLAIN } from "../../dice/pair.ts";
import type { CompiledHazard } from "../encounter/encounter.ts";
import { type Combatant, classAttributeOf } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { DEX, PER } from "../terms/attributes.ts";
import { isBehindTheFront } from "./ranks.ts";
import { skillTest } from "./saves.ts";

const RELEASE_DN = 12;

function spring(fight: Fight, { cause, run }: CompiledHazard, victims: readonly Combatant[]): void {
  const { owner } = fight.surroundings;
  fight.counts.addUse(cause);
  fight.recorder?.ability(owner, cause);
  for (const victim of victims) run(fight, owner, victim);
}

/** The foes know the ground, so the pit and the floor catch only the party. */
export function hazardsAtRoundStart(fight: Fight): void {
  const round = fight.tableRound;
  for (const each of fight.encounter.hazards) {
    const party = fight.party.standing.slice(0, fight.party.count).filter((who) => !who.kind.airborne);
    const front = party.filter((who) => !isBehindTheFront(who));
    if (each.hazard === "pit" && round === each.round && front.length > 0)
      spring(fight, each, [front[fight.surroundings.owner.dice.pick(front.length)]]);
    if (each.hazard === "slick-floor" && (round === each.round || (round > each.round && fight.round === 1))) spring(fight, each, party);
  }
}

export function hazardsAtRoundEnd(fight: Fight): void {
  const { release, roundsLost } = fight.surroundings;
  for (const each of fight.encounter.hazards) {
    if (each.hazard === "crushing-room" && release !== "disabled" && fight.tableRound + roundsLost >= each.round)
      spring(fight, each, fight.everyone.slice(0, fight.present));
  }
}

/** Returns whether the Full Action went on the crushing room's release, which must first be found. */
export function workOnRelease(fight: Fight, who: Combatant): boolean {
  const room = fight.surroundings;
  if (room.release === "disabled" || !fight.encounter.hazards.some(({ hazard }) => hazard === "crushing-room")) return false;
  if (!fight.policy.worksOnRelease(fight, who, room.release === "hidden" ? PER : DEX)) return false;
  const skill = classAttributeOf(who, "rogue");
  if (room.release === "found") {
    if (skillTest(fight, who, "disable", DEX, RELEASE_DN, skill, PLAIN)) room.release = "disabled";
    else room.roundsLost++;
  } else if (skillTest(fight, who, "search", PER, RELEASE_DN, skill, DISADVANTAGE | (skill > 0 ? ADVANTAGE : PLAIN)))
    room.release = "found";
  return true;
}
