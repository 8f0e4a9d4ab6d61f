import type { StanceNumber } from "../terms/edges.ts";
import { StatePart } from "../terms/state-part.ts";
import type { Combatant } from "./combatant.ts";

/** Those who are standing on one side, as listed. Charm moves a combatant from one to the other. */
export class Side extends StatePart {
  readonly standing: Combatant[] = [];
  count = 0;
  /** Those standing who are not here by charm. The fight ends when a side has none. */
  loyal = 0;
  inBack = 0;

  /** Melee attackers who have come at this side so far this round. */
  pressedBy = 0;
  enemy: Side = this;
  /** The tags of everyone it came with. */
  tags = 0;
  /** The stance in which its members begin. */
  readonly stance: StanceNumber;
  /** The health of its wall or dome. */
  barrier = 0;

  constructor(stance: StanceNumber) {
    super();
    this.stance = stance;
  }

  reset(): void {
    this.count = this.loyal = this.inBack = this.pressedBy = this.tags = this.barrier = 0;
  }

  add(combatant: Combatant): void {
    const { standing } = this;
    let index = this.count++;
    for (; index > 0 && standing[index - 1].slot > combatant.slot; index--) standing[index] = standing[index - 1];
    standing[index] = combatant;
    if (combatant.home === this) this.loyal++;
    if (combatant.back) this.inBack++;
  }

  remove(combatant: Combatant): void {
    const { standing } = this;
    const last = --this.count;
    let index = 0;
    while (standing[index] !== combatant) index++;
    for (; index < last; index++) standing[index] = standing[index + 1];
    if (combatant.home === this) this.loyal--;
    if (combatant.back) this.inBack--;
  }

  /** How many of this kind of creature are standing here. */
  kinOf(combatant: Combatant): number {
    let kin = 0;
    for (let index = 0; index < this.count; index++) {
      if (this.standing[index].kind.species === combatant.kind.species) kin++;
    }
    return kin;
  }
}
