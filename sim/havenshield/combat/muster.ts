// Makes a scenario's combatants, once.
import type { Kind } from "../abilities/kind.ts";
import type { CharacterEntry } from "../characters/entry.ts";
import { labelCharacters, labelCreatures } from "../labels.ts";
import { MAX_PER_SIDE } from "../limits.ts";
import type { Group, HavenshieldScenario } from "../scenario.ts";
import { compileOrders } from "../tactics/orders.ts";
import type { Rehearsal } from "../tactics/rehearsal.ts";
import { Combatant } from "./combatant.ts";
import type { Fight } from "./fight.ts";
import { Hero } from "./hero.ts";

/** Where each run of dice streams begins. They are fixed, so that adding a foe changes nobody else's dice. */
export const STREAM = {
  party: 0,
  generator: MAX_PER_SIDE,
  foes: 2 * MAX_PER_SIDE,
  summoned: 3 * MAX_PER_SIDE,
  escalation: 4 * MAX_PER_SIDE,
  hazards: 4 * MAX_PER_SIDE + 1,
  module: 4 * MAX_PER_SIDE + 2,
} as const;

export interface Posting {
  combatant: Combatant;
  kind: Kind;
  currentHealth: number | undefined;
}

export interface Muster {
  characters: Combatant[];
  /** Allies, then foes. */
  creatures: readonly Posting[];
  foes: readonly Combatant[];
  /** Allies and foes by Initiative, then as listed. */
  creaturesByInitiative: readonly Combatant[];
  /** Scratch, sorted anew for each roll of Initiative. */
  charactersByDex: Combatant[];
}

function each<Entry extends { count: number }>(entries: readonly Entry[]): Entry[] {
  return entries.flatMap((entry) => Array<Entry>(entry.count).fill(entry));
}

export function characterOf(fight: Fight, entry: CharacterEntry, slot: number, name: string, rehearsals: Rehearsal[]): Combatant {
  const { bag, compiler } = fight;
  const { blueprint, loadouts } = compiler.party.entryOf(entry);
  const hero = new Hero(
    entry,
    blueprint,
    bag.stream(STREAM.generator + slot),
    compileOrders(compiler, entry.priorities),
    loadouts,
    rehearsals,
  );
  const combatant = new Combatant(slot, bag.stream(STREAM.party + slot), name, compiler.character, fight.party, fight.partyLedger, hero);
  combatant.mounted = entry.mounted ?? false;
  return combatant;
}

export function muster(fight: Fight, scenario: HavenshieldScenario): Muster {
  const { bag, compiler } = fight;
  const characterNames = labelCharacters(scenario.party);
  const rehearsals = new Map(scenario.party.map((entry): [CharacterEntry, Rehearsal[]] => [entry, []]));
  const characters = each(scenario.party).map((entry, slot) =>
    characterOf(fight, entry, slot, characterNames[slot], rehearsals.get(entry) ?? []),
  );

  const allies = each(scenario.allies);
  const creatureNames = labelCreatures(scenario, characterNames);
  const wounds = new Map(Object.entries(scenario.start?.health ?? {}));
  const creatures = [...allies, ...each(scenario.foes)].map((group: Group, index): Posting => {
    const foe = index >= allies.length;
    const slot = characters.length + index;
    const dice = bag.stream(foe ? STREAM.foes + index - allies.length : STREAM.party + slot);
    const kind = compiler.kindOf(group, foe);
    const combatant = new Combatant(
      slot,
      dice,
      creatureNames[index],
      kind,
      foe ? fight.foes : fight.party,
      foe ? fight.foeLedger : fight.allyLedger,
      null,
    );
    combatant.named = group.named ?? false;
    combatant.mounted = group.mounted ?? false;
    combatant.back = group.rank === "back";
    combatant.polearm = kind.polearm;
    combatant.initiative = group.initiative;
    return { combatant, kind, currentHealth: wounds.get(creatureNames[index]) ?? group.currentHealth };
  });

  const combatants = creatures.map(({ combatant }) => combatant);
  return {
    characters,
    creatures,
    foes: combatants.slice(allies.length),
    creaturesByInitiative: combatants.toSorted((a, b) => b.initiative - a.initiative),
    charactersByDex: [...characters],
  };
}
