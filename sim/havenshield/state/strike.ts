import type { Edge } from "../../dice/pair.ts";
import type { Weapon } from "../items/weapons.ts";
import { StatePart } from "../terms/state-part.ts";

/** A character's way of attacking, with its sums already done. */
export class Strike extends StatePart {
  /** Null for a spell or the like, which has a `name`. */
  weapon: Weapon | null = null;
  name = "Magic Blast";
  /** The other of two weapons, when that is the one that made the Attack Roll. */
  aimedWith: Weapon | null = null;
  bonus = 0;
  damageBonus = 0;
  step = 0;
  /** Escalation moves it up the ladder. */
  climbs = true;
  times = 1;
  ignoresAp = false;
  tags = 0;
  range = 0;
  edge: Edge = 0;
  /** Pinpoint Attack adds its rungs against an HD or a DEX below this, which is −1 if it does not apply. */
  pinpointDex = -1;
  pinpointRungs = 0;

  copy(other: Strike): this {
    this.weapon = other.weapon;
    this.name = other.name;
    this.aimedWith = null;
    this.bonus = other.bonus;
    this.damageBonus = other.damageBonus;
    this.step = other.step;
    this.climbs = other.climbs;
    this.times = other.times;
    this.ignoresAp = other.ignoresAp;
    this.tags = other.tags;
    this.range = other.range;
    this.edge = other.edge;
    this.pinpointDex = other.pinpointDex;
    this.pinpointRungs = other.pinpointRungs;
    return this;
  }
}
