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
  /** A bit for each habit that still has something to do in this fight, and the bit of the one being used. */
  habits = 0;
  habitInUse = 0;
  quickHabits = 0;
  quickHabitInUse = 0;
  // Within a turn: how far it has got with quick options, and which ordinary attack a priority asks for.
  nextOrder = 0;
  quickOptionsUsed = 0;
  orderedAttack: "blast" | "weapon" | null = null;
  /** Its damage in a round, as last estimated. It starts as a fraction so that V8 stores it as one. */
  output = 0.5;
}
