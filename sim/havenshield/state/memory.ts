import type { Order } from "../tactics/orders.ts";
import type { EntryPlan } from "../tactics/plan.ts";
import type { Repertoire } from "../tactics/repertoire.ts";
import { StatePart } from "../terms/state-part.ts";

/** What a combatant's player has in mind. Only the policy reads or writes it, and it sets this up as the combatant joins a fight. */
export class Memory extends StatePart {
  entryPlan: EntryPlan | null = null;
  /** The options that it thinks of, and its priority list. */
  repertoire: Repertoire | null = null;
  orders: readonly Order[] = [];
  /** A bit for each of its quicker options that it is keeping for a harder fight. */
  kept = 0;
  /** A bit for each of its other options that it has used, and for each that has proved poor; and how the fight stood then. */
  used = 0;
  setAside = 0;
  situation = 0;
  // Within a turn: how far it has got with quick options, and which ordinary attack a priority asks for.
  nextOrder = 0;
  quickOptionsUsed = 0;
  orderedAttack: "blast" | "weapon" | null = null;
  /** What its abilities or its best spell add to its damage in a round. These start as fractions so that V8 stores them so. */
  menace = 0.5;
  /** How many enemies its best spell strikes at once. */
  spellTargets = 0.5;

  // The last survey's figures, which only the choice that it was made for may read.
  /** What it deals in a round; what it would lose in one if all its enemies attacked it; and what it loses to one hit. */
  output = 0.5;
  strain = 0.5;
  blow = 0.5;
  /** The rounds for which it will stand. */
  lifetime = 0.5;
  /** What each point of its health is worth, and what its fall is worth besides. */
  healthWorth = 0.5;
  fallWorth = 0.5;
  /** By what share harm to it is worth more to its enemies, or less, for what it does as it dies. */
  burst = 0.5;
}
