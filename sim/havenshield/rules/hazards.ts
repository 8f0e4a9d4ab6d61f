// Finding, disarming and setting off traps and hazards (p. 69).

import type { Edge } from "../../dice/pair.ts";
import { ADVANTAGE, DISADVANTAGE, PLAIN } from "../../dice/pair.ts";
import type { CompiledHazard } from "../encounter/encounter.ts";
import type { TestPurpose } from "../replay/events.ts";
import type { Combatant } from "../state/combatant.ts";
import { classAttributeOf } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { DEX, PER } from "../terms/attributes.ts";
import { HARMLESS, HIDDEN, RELEASE_FOUND } from "../terms/hazards.ts";
import { ON } from "../terms/moments.ts";
import { skillTest } from "./saves.ts";
import { fire } from "./triggers.ts";

/** A Rogue adds SKI to whatever concerns traps (p. 24). */
function trapTest(fight: Fight, who: Combatant, purpose: TestPurpose, attribute: number, dn: number, edge: Edge = PLAIN): boolean {
  return skillTest(fight, who, purpose, attribute, dn, classAttributeOf(who, "rogue"), edge);
}

function avoids(fight: Fight, { notice, disarm }: CompiledHazard): boolean {
  const passes = (purpose: TestPurpose, attribute: number, dn: number | undefined): boolean => {
    if (dn === undefined) return true;
    const who = fight.policy.handiestAt(fight, attribute);
    return who !== null && trapTest(fight, who, purpose, attribute, dn);
  };
  return passes("find-trap", PER, notice) && passes("disarm", DEX, disarm);
}

/** Before the first round. Each test is tried once, by one character. */
export function searchForTraps(fight: Fight): void {
  for (const [index, hazard] of fight.encounter.hazards.entries()) {
    if ((hazard.notice ?? hazard.disarm) === undefined || fight.plot.stages[index] === HARMLESS) continue;
    fight.recorder?.hazard(hazard.name, "lies ahead");
    if (!avoids(fight, hazard)) continue;
    fight.plot.stages[index] = HARMLESS;
    fight.recorder?.hazard(hazard.name, hazard.disarm === undefined ? "is avoided" : "is disarmed");
  }
  fight.checkOver();
}

/** `trigger` is one of `HAZARD_TRIGGERS`, as a number. */
export function setOffHazards(fight: Fight, trigger: number): void {
  const { plot, tableRound, surroundings } = fight;
  for (const [index, { round, kind }] of fight.encounter.hazards.entries()) {
    const isDue = trigger === ON.start ? tableRound === round : tableRound + plot.roundsLost[index] >= round;
    if (!isDue || plot.stages[index] === HARMLESS || fight.over) continue;
    surroundings.owner.kind = kind;
    fire(fight, surroundings.owner, trigger, surroundings.owner);
  }
}

/** Returns whether the Full Action went on a hazard's release, which must first be found. A failure to work it loses a round. */
export function workOnRelease(fight: Fight, who: Combatant): boolean {
  const { plot } = fight;
  const index = plot.shutInBy(fight);
  const release = fight.encounter.hazards[index]?.release;
  const isHidden = plot.stages[index] === HIDDEN;
  if (release === undefined || !fight.policy.worksOnRelease(fight, who, isHidden ? PER : DEX)) return false;
  if (isHidden) {
    const edge = DISADVANTAGE | (classAttributeOf(who, "rogue") > 0 ? ADVANTAGE : PLAIN);
    if (trapTest(fight, who, "search", PER, release.find, edge)) plot.stages[index] = RELEASE_FOUND;
  } else if (trapTest(fight, who, "disable", DEX, release.work)) plot.stages[index] = HARMLESS;
  else plot.roundsLost[index]++;
  fight.checkOver();
  return true;
}
