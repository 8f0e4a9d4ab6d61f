// Players size an encounter up before it begins. So its opening is weighed once, for a few parties rolled with dice of their own,
// and if it proves easy, every fight goes by what was found. It depends on no seed and no earlier fight.

import { SeededBag } from "../../dice/dice.ts";
import type { Kind } from "../encounter/kind.ts";
import { NEED, type Option } from "../encounter/option.ts";
import { lineUp } from "../rules/line-up.ts";
import { mayUse } from "../rules/options.ts";
import { arrive } from "../rules/waves.ts";
import type { CharacterEntry } from "../schema/characters.ts";
import type { Combatant } from "../state/combatant.ts";
import { Fight } from "../state/fight.ts";
import { TargetList } from "../state/scratch.ts";
import { AWAITED } from "../terms/statuses.ts";
import { netWorthOf } from "./options.ts";
import { planOf } from "./plan.ts";
import { policyOf } from "./policy.ts";
import { worthOfPlainTurn } from "./targeting.ts";

const PARTIES = 3;
/** A fight is easy if it will cost less than this share of the party's endurance. */
export const EASY = 0.3;

interface Mean {
  value: number;
  count: number;
}

/** What each option was worth, less its prices. Null stands for the ordinary attack. */
export type Worths = Map<Option | null, Mean>;

export interface Rehearsal {
  worths: Map<CharacterEntry, Worths>;
  /** Of each kind of creature. */
  menaces: Map<Kind, Mean>;
  /** The most that any of the parties was in. */
  danger: number;
}

const NO_REHEARSAL: Rehearsal = { worths: new Map(), menaces: new Map(), danger: Infinity };

function note<Key>(notes: Map<Key, Mean>, key: Key, seen: number): void {
  const { value, count } = notes.get(key) ?? { value: 0, count: 0 };
  notes.set(key, { value: (value * count + seen) / (count + 1), count: count + 1 });
}

function dependsOnTheMoment({ need, action: { where = {} } }: Option): boolean {
  return need !== NEED.none || ["has", "lacks", "health", "left"].some((key) => key in where);
}

function appraise(fight: Fight, who: Combatant, isGenerated: boolean, worths: Worths): void {
  const targets = new TargetList();
  fight.policy.outlook.survey(fight, who);
  note(worths, null, worthOfPlainTurn(fight, who));
  // One who is rolled anew for every fight may come to know any school.
  if (isGenerated) who.current.schools = -1;
  for (const option of who.kind.fullOptions)
    if (!dependsOnTheMoment(option) && mayUse(fight, who, option)) note(worths, option, netWorthOf(fight, who, option, targets, -Infinity));
  who.needsReset = true;
}

function rehearse({ encounter, policy }: Fight): Rehearsal {
  const rehearsal: Rehearsal = { worths: new Map(), menaces: new Map(), danger: 0 };
  const plan = { ...planOf(policy.plan, true), rehearsal: NO_REHEARSAL };
  const fight = new Fight(encounter, policyOf(plan), new SeededBag([0, 0, 0, 0]));
  for (let number = 0; number < PARTIES; number++) {
    lineUp(fight, number);
    // With all who could come, since habits must hold for the worst of it.
    for (const who of fight.everyone) if (who.state >= AWAITED) arrive(fight, who);
    // Toe to toe, which is where habits hold.
    for (const who of fight.listedFoes) who.advance = encounter.distance;
    fight.policy.outlook.survey(fight, fight.characters[0]);
    rehearsal.danger = Math.max(rehearsal.danger, fight.policy.outlook.danger);
    if (rehearsal.danger >= EASY) break;
    for (const who of fight.everyone.slice(0, fight.present)) {
      if (who.hero === null) note(rehearsal.menaces, who.kind, who.memory.menace);
      else if (who.kind.fullOptions.length > 0) {
        const { entry } = who.hero;
        const worths = rehearsal.worths.get(entry) ?? new Map();
        rehearsal.worths.set(entry, worths);
        appraise(fight, who, entry.schools === undefined, worths);
      }
    }
  }
  return rehearsal;
}

/** It is held when first wanted. A fight in progress has none, nor has one with an objective or no foes. */
export function rehearsalOf(fight: Fight): Rehearsal {
  const { start, objective, isEmpty } = fight.encounter;
  fight.policy.plan.rehearsal ??= start === null && objective === null && !isEmpty ? rehearse(fight) : NO_REHEARSAL;
  return fight.policy.plan.rehearsal;
}
