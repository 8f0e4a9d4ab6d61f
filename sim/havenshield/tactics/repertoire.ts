// Which of a kind's options its owner knows and thinks of.
import type { Kind } from "../encounter/kind.ts";
import type { Option } from "../encounter/option.ts";
import { knows } from "../rules/casting.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Hero } from "../state/hero.ts";
import { barredBy, stancesOf, usesOf } from "../terms/priorities.ts";
import type { Opening } from "./opening.ts";
import { compileOrders, compileStanceOrders, isBarred } from "./orders.ts";
import type { EntryPlan } from "./plan.ts";

export interface Repertoire {
  /** Whose it is: the kind, and a number for the spells known. */
  kind: Kind;
  spells: number;
  /** Those that take a Full Action, and the quicker ones. */
  full: readonly Option[];
  quick: readonly Option[];
  /** Those of the first list that push an enemy away. */
  pushes: readonly Option[];
  /** The bits of `NEED` that each list waits on. */
  fullNeeds: number;
  quickNeeds: number;
  /** What the rehearsal says of the first list: null if nothing, and undefined until it is asked. */
  opening: Opening | null | undefined;
}

/** For each kind, by the spells that its owner knows. */
export type Repertoires = Map<Kind, Map<number, Repertoire>>;

/** More than anyone has room for. */
const MINOR_SPELLS = 128;

export function needsAmong(options: readonly Option[]): number {
  return options.reduce((bits, { need }) => bits | need, 0);
}

function newRepertoire(fight: Fight, who: Combatant, spells: number): Repertoire {
  const { plan } = fight.policy;
  const { kind } = who;
  const powerUse = who.home === fight.party ? plan.partyPowerUse : plan.foePowerUse;
  // Nobody changes back unbidden from a form that a priority asks for.
  const ordered = (who.memory.entryPlan?.orders ?? []).flatMap((order) => order.optionsOf(kind).full.map(({ power }) => power));
  const isThoughtOf = (option: Option): boolean =>
    powerUse >= option.powerUse &&
    knows(who, option) &&
    !isBarred(fight, who, option) &&
    !(option.undoes && ordered.includes(option.power));
  const full = kind.fullOptions.filter(isThoughtOf);
  const quick = kind.quickOptions.filter(isThoughtOf);
  const pushes = full.filter((option) => option.pushes);
  return { kind, spells, full, quick, pushes, fullNeeds: needsAmong(full), quickNeeds: needsAmong(quick), opening: undefined };
}

function repertoireOf(fight: Fight, who: Combatant): Repertoire {
  const { kind, current, hero, memory } = who;
  const { plan } = fight.policy;
  const spells = current.schools * MINOR_SPELLS + current.minorSpells;
  if (hero !== null && !plan.keepsRepertoires)
    return memory.repertoire?.kind === kind && memory.repertoire.spells === spells ? memory.repertoire : newRepertoire(fight, who, spells);
  const known = memory.entryPlan?.repertoires ?? (who.home === fight.party ? plan.repertoires : plan.foeRepertoires);
  const ofKind = known.get(kind) ?? new Map<number, Repertoire>();
  let repertoire = ofKind.get(spells);
  if (repertoire === undefined) {
    repertoire = newRepertoire(fight, who, spells);
    known.set(kind, ofKind.set(spells, repertoire));
  }
  return repertoire;
}

export function entryPlanOf({ policy: { plan }, encounter }: Fight, { entry }: Hero): EntryPlan {
  if (!plan.byEntry.has(entry))
    plan.byEntry.set(entry, {
      orders: compileOrders(encounter.compiler, usesOf(entry)),
      stances: compileStanceOrders(encounter.compiler, stancesOf(entry)),
      never: [...(plan.party.never ?? []), ...barredBy(entry)],
      repertoires: new Map(),
    });
  return plan.byEntry.get(entry) as EntryPlan;
}

/** Sets up what a combatant with powers has in mind. */
export function join(fight: Fight, who: Combatant): void {
  const { memory, hero } = who;
  if (hero !== null) memory.entryPlan ??= entryPlanOf(fight, hero);
  memory.repertoire = repertoireOf(fight, who);
  memory.kept = memory.used = memory.setAside = 0;
  memory.orders = memory.entryPlan?.orders ?? memory.orders;
}
