import type { Dice, DiceBag } from "../../dice/dice.ts";
import { rollOf } from "../../dice/pair.ts";
import { CLASS_IDS } from "../characters/classes.ts";
import type { DescriptorId } from "../characters/descriptors.ts";
import type { CharacterEntry } from "../characters/entry.ts";
import { Fight } from "../combat/fight.ts";
import type { Hero } from "../combat/hero.ts";
import { resetFight } from "../combat/reset.ts";
import { deedOf } from "../powers/compile-deed.ts";
import type { Option } from "../powers/option.ts";
import type { Action } from "../powers/power.ts";
import { takeAim, WEIGHING } from "./aim.ts";
import { costOf } from "./options.ts";
import type { Appraisal, Choices, Repertoire } from "./repertoire.ts";

// Most players size an encounter up once, and then go by habit. So each class's options are weighed once for a scenario, in the
// opening of a fight whose every die is average. That depends on no seed and no earlier fight.

export interface Rehearsal {
  /** Null is an option that is no use here. One that is absent has to be weighed when it comes up. */
  appraisals: ReadonlyMap<Action, Appraisal | null>;
  /** By the number of the kind. */
  repertoires: (Repertoire | undefined)[];
  choices: Map<readonly Option[], Choices>;
}

const AVERAGE_DICE: Dice = { rewind() {}, die: (sides) => (sides >> 1) + 1, roll: (edge) => rollOf(edge, 3, 4, 4), pick: () => 0 };
const AVERAGE_BAG: DiceBag = { stream: () => AVERAGE_DICE, beginFight() {} };

function dependsOnTheMoment({ tends, charged, needsCorpses, action: { where = {} } }: Option): boolean {
  return tends || charged || needsCorpses || ["has", "health", "left"].some((key) => key in where);
}

function rehearse(real: Fight, { entry, sheet }: Hero): Rehearsal["appraisals"] {
  const slot = real.muster.characters.findIndex(({ hero }) => hero?.entry === entry);
  const { start: _, hazards: _hazards, ...scenario } = real.scenario;
  const descriptor = (sheet.descriptor?.id ?? "none") as DescriptorId;
  const party = real.muster.characters.flatMap(({ hero }, index): CharacterEntry[] => {
    const average = {
      race: "human" as const,
      ...(index === slot ? { ...entry, class: sheet.class.id, descriptor } : hero?.entry),
      count: 1,
    };
    return [average as CharacterEntry];
  });
  const fight = new Fight({ ...scenario, party, distance: 0 }, AVERAGE_BAG, { rehearses: real });
  resetFight(fight, 0);
  const who = fight.muster.characters[slot];
  const habits = new Map<Action, Appraisal | null>();
  fight.outlook.survey(fight, who);
  for (const option of [...who.kind.fullOptions, ...who.kind.quickOptions].filter((each) => !dependsOnTheMoment(each))) {
    const deed = deedOf(fight, who, option);
    const worth = takeAim(fight, who, option, deed, null, WEIGHING);
    const mostTargets = option.hurts && !option.spread ? fight.top : 1;
    habits.set(option.action, fight.top === 0 ? null : { worth: worth / mostTargets, mostTargets, cost: costOf(fight, who, option, deed) });
    fight.top = 0;
  }
  return habits;
}

/** The characters of one entry share theirs. */
export function rehearsalOf(fight: Fight, hero: Hero): Rehearsal {
  const key = (hero.sheet.descriptor?.number ?? 0) * CLASS_IDS.length + hero.sheet.class.index;
  hero.rehearsals[key] ??= { appraisals: fight.compiler.party.uncounted(() => rehearse(fight, hero)), repertoires: [], choices: new Map() };
  return hero.rehearsals[key];
}
