import type { Condition } from "../encounter/abilities.ts";
import { STATS } from "../terms/ability-words.ts";
import { StatePart } from "../terms/state-part.ts";
import { STATUS } from "../terms/statuses.ts";
import type { Combatant } from "./combatant.ts";

/** A condition on a combatant. */
export class Affliction extends StatePart {
  readonly bearer: Combatant;
  condition: Condition;
  source: Combatant;
  live = false;
  stacks = 0;
  /** −1 if it has no time limit. */
  roundsLeft = -1;
  bondHealth = 0;
  /** The fight's clock when it began. */
  since = 0;
  /** What it has added to the bearer's modifiers, to be taken back. Only its condition's own stats are kept up. */
  readonly applied = new Int32Array(STATS.length);

  constructor(bearer: Combatant, source: Combatant, condition: Condition) {
    super();
    this.bearer = bearer;
    this.source = source;
    this.condition = condition;
  }
}

export function findAffliction(bearer: Combatant, identity: number): Affliction | null {
  for (let index = 0; bearer.conditionCount > 0 && index < bearer.afflictions.length; index++) {
    const affliction = bearer.afflictions[index];
    if (affliction.live && affliction.condition.identity === identity) return affliction;
  }
  return null;
}

export function hasCondition(bearer: Combatant, nameIds: readonly number[]): boolean {
  for (let index = 0; bearer.conditionCount > 0 && index < bearer.afflictions.length; index++) {
    const { live, condition } = bearer.afflictions[index];
    if (live && nameIds.includes(condition.nameId)) return true;
  }
  return false;
}

/** The first condition that a cure of this strength would end. */
export function curableOn(bearer: Combatant, strength: number): Affliction | null {
  for (const affliction of bearer.afflictions) {
    if (affliction.live && affliction.condition.cureDn > 0 && affliction.condition.cureDn <= strength) return affliction;
  }
  return null;
}

export function isEntrancedBy(bearer: Combatant, other: Combatant): boolean {
  for (const { live, condition, source } of bearer.afflictions) {
    if (live && condition.status & STATUS.entranced && source.kind.species === other.kind.species) return true;
  }
  return false;
}
