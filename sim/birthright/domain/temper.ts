// How readily a regent marches and gives battle. `council.ts` chooses one for each.

export interface Temper {
  /** At this chance it gives battle with everyone, whatever waiting might promise. */
  fightsAt: number;
  /** Below this chance it gives no battle that it can avoid. */
  leastToFight: number;
  /** It counts on its walls to buy time. */
  trustsWalls: boolean;
  /** Its garrison joins no battle outside, until the walls are about to fall. */
  keepsGarrisonIn: boolean;
  /** Whether it lays its terrain card, if that is not left to trial battles. */
  laysCard?: boolean;
  /** Below this chance it begins no war, unless its order says how many to march with. */
  leastToMarch: number;
  /** When it wins a battle's Strategy check it chooses to move first, and not second (p. 11). */
  movesFirst: boolean;
  /** It puts off a war while it hopes for better odds. */
  waits: boolean;
}

export const USUAL_TEMPER: Temper = {
  fightsAt: Infinity,
  leastToFight: 0,
  trustsWalls: true,
  keepsGarrisonIn: false,
  leastToMarch: 0,
  movesFirst: false,
  waits: true,
};
