// What the Birthright systems share.
import type { Dice } from "../dice/dice.ts";
import { InputError } from "../errors.ts";
import type { Assumptions } from "../system.ts";

export const CREDIT = "Birthright's rules are from the unofficial d20 conversion edited by Travis Doom and Mike Spehar (2001).";

/** Gold is tallied in tenths of a bar. */
export const GOLD_PARTS = 10;

/** A skill check, a save or a morale check, which succeeds on meeting its DC. */
export function meets(dice: Dice, bonus: number, dc: number): boolean {
  return dice.die(20) + bonus >= dc;
}

export function refuseModule(system: string, module: object | undefined): void {
  if (module !== undefined) throw new InputError(`${system} takes no rules module`);
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function counted(count: number, name: string): string {
  return count > 1 ? `${count} × ${name}` : name;
}

export function sectionsOf(sections: Readonly<Record<string, Assumptions["items"]>>): Assumptions[] {
  return Object.entries(sections).flatMap(([heading, items]) => (items.length === 0 ? [] : [{ heading, items }]));
}
