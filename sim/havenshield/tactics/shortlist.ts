import { type Combatant, STATUS } from "../combat/combatant.ts";
import type { Fight } from "../combat/fight.ts";
import type { Option } from "../powers/option.ts";

// The options that a combatant thinks of unbidden. Like a player, it does not weigh again what it has just found wanting.

/** Bits in a mask. Any options past these are weighed every turn. */
const REMEMBERED = 30;

export class Shortlist {
  options: readonly Option[] = [];
  /** Scratch. */
  readonly gains: number[] = [0.5];
  private passed = 0;
  /** Those among them that do harm, which rank otherwise once the enemy's numbers change. */
  private harmful = 0;
  private friends = 0;
  private enemies = 0;
  private usage = 0;
  private afflicted = 0;

  reset(options: readonly Option[]): this {
    this.options = options;
    this.passed = this.harmful = 0;
    return this;
  }

  /** Everything is weighed again when a friend falls, or when ground, an ended condition or spent Usage Points may have changed the choice. */
  takeStock(fight: Fight, { side, usage, status, afflicted }: Combatant): void {
    if (
      afflicted < this.afflicted ||
      side.count < this.friends ||
      fight.apart ||
      fight.ended ||
      (usage === 0) !== (this.usage === 0) ||
      status & (STATUS.silenced | STATUS.sheltered)
    )
      this.passed = 0;
    else if (side.enemy.count !== this.enemies) this.passed &= ~this.harmful;
    this.friends = side.count;
    this.enemies = side.enemy.count;
    this.usage = usage;
    this.afflicted = afflicted;
  }

  passesOver(index: number): boolean {
    return index < REMEMBERED && (this.passed & (1 << index)) !== 0;
  }

  /** It gained less than an attack that can be made every turn. Need alone decides healing and charges. */
  passOver(index: number): void {
    const { tends, charged, hurts, needsCorpses } = this.options[index];
    if (index >= REMEMBERED || tends || charged) return;
    this.passed |= 1 << index;
    if (hurts || needsCorpses) this.harmful |= 1 << index;
  }
}
