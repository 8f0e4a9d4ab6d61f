import { SeededBag } from "../../dice/dice.ts";
import { PLAIN, rollOf, THROWS } from "../../dice/pair.ts";
import { CLASS_IDS } from "../characters/classes.ts";
import type { DescriptorId } from "../characters/descriptors.ts";
import { compileEncounter } from "../compile/encounter.ts";
import { NEED, type Option } from "../encounter/option.ts";
import type { Action } from "../powers/power.ts";
import { lineUp } from "../rules/line-up.ts";
import { actionOf } from "../rules/options.ts";
import type { CharacterEntry } from "../schema/characters.ts";
import { Combatant } from "../state/combatant.ts";
import { Fight } from "../state/fight.ts";
import type { Hero } from "../state/hero.ts";
import { TargetList } from "../state/scratch.ts";
import { weigh } from "./aim.ts";
import { costOf } from "./options.ts";
import { type EntryPlan, planOf } from "./plan.ts";
import { policyOf } from "./policy.ts";
import type { Appraisal, Choices, Repertoire } from "./repertoire.ts";

// Most players size an encounter up once, and then go by habit. So each class's options are weighed once for a scenario, in the
// opening of a fight whose every die is average. That depends on no seed and no earlier fight.

export interface Rehearsal {
  /** Null is an option that is no use here. One that is absent has to be weighed when it comes up. */
  appraisals: ReadonlyMap<Action, Appraisal | null>;
  /** What each healing spell or power gains at best: when every friend is at death's door. */
  ceilings: ReadonlyMap<Action, number>;
  /** By the number of the kind. */
  repertoires: (Repertoire | undefined)[];
  choices: Map<readonly Option[], Choices>;
}

/** A pair shows 3 and 4, and a single d6 shows 4. */
const AVERAGE_BAG = new SeededBag([0, 0, 0, 0], (rollOf(PLAIN, 3, 4, 4) + 0.5) / THROWS);

function dependsOnTheMoment({ need, spendsCharges, action: { where = {} } }: Option): boolean {
  return need !== NEED.none || spendsCharges || ["has", "health", "left"].some((key) => key in where);
}

function averageOf(entry: CharacterEntry): CharacterEntry {
  return { race: "human", ...entry, count: 1 };
}

function rehearsalFightOf({ encounter, characters, policy }: Fight): Fight {
  const { start: _, hazards: _hazards, ...scenario } = encounter.scenario;
  const party = characters.flatMap(({ hero }) => (hero === null ? [] : [averageOf(hero.entry)]));
  const average = compileEncounter({ ...scenario, party, distance: 0 }, undefined, encounter.compiler.party);
  return new Fight(average, policyOf(planOf(policy.plan, false, true)), AVERAGE_BAG);
}

/** One of this class and descriptor stands in for its entry's first character. */
function rehearse(real: Fight, { entry, sheet }: Hero): Rehearsal {
  real.policy.plan.rehearsalFight ??= rehearsalFightOf(real);
  const fight = real.policy.plan.rehearsalFight;
  const slot = real.characters.findIndex(({ hero }) => hero?.entry === entry);
  const descriptor = (sheet.descriptor?.id ?? "none") as DescriptorId;
  const usual = fight.characters[slot];
  const character = fight.encounter.compiler.party.characterOf(averageOf({ ...entry, class: sheet.class.id, descriptor }));
  const who = new Combatant(slot, { ...usual.member, character }, fight.party, fight.bag);
  fight.characters[slot] = fight.everyone[slot] = who;
  lineUp(fight, 0);
  const targets = new TargetList();
  const appraisals = appraise(fight, who, targets);
  const ceilings = ceilingsOf(fight, who, targets);
  fight.characters[slot] = fight.everyone[slot] = usual;
  return { appraisals, ceilings, repertoires: [], choices: new Map() };
}

function appraise(fight: Fight, who: Combatant, targets: TargetList): Rehearsal["appraisals"] {
  const habits = new Map<Action, Appraisal | null>();
  fight.policy.outlook.survey(fight, who);
  for (const option of [...who.kind.fullOptions, ...who.kind.quickOptions].filter((each) => !dependsOnTheMoment(each))) {
    const compiled = actionOf(fight, who, option);
    const worth = weigh(fight, who, option, null, targets);
    const mostTargets = option.hurts && !option.spread ? targets.count : 1;
    habits.set(
      option.action,
      targets.count === 0 ? null : { worth: worth / mostTargets, mostTargets, cost: costOf(fight, who, option, compiled) },
    );
  }
  return habits;
}

/** A point of health is taken to be worth at least a point of damage, as it is once a fight turns bad. */
function ceilingsOf(fight: Fight, who: Combatant, targets: TargetList): Map<Action, number> {
  const ceilings = new Map<Action, number>();
  fight.policy.outlook.rate = Math.max(1, fight.policy.outlook.rate);
  for (const friend of fight.characters) friend.health = 1;
  for (const option of who.kind.fullOptions.filter(({ heals, spendsCharges }) => heals && !spendsCharges)) {
    const compiled = actionOf(fight, who, option);
    const worth = weigh(fight, who, option, null, targets);
    if (targets.count > 0) ceilings.set(option.action, worth - costOf(fight, who, option, compiled));
  }
  return ceilings;
}

/** The characters of one entry share theirs. */
export function rehearsalOf(fight: Fight, hero: Hero, { rehearsals }: EntryPlan): Rehearsal {
  const key = (hero.sheet.descriptor?.number ?? 0) * CLASS_IDS.length + hero.sheet.class.index;
  rehearsals[key] ??= rehearse(fight, hero);
  return rehearsals[key];
}
