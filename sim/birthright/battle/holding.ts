// What an army must keep on the field, or lose the battle: pp. 48-49.
import type { Army, Battle, Unit } from "./battle.ts";
import { ATTACKER } from "./field.ts";

export function holdsField({ held }: Army): boolean {
  return held !== 0;
}

function carriesAssault({ engineered }: Army, unit: Unit): boolean {
  return unit.area >= 0 && (unit.kind.artillery || (engineered && unit.leads));
}

/** The guns or the engineer must be on the field throughout. */
export function mayAssault({ armies, field }: Battle): boolean {
  return field.castle === 0 || armies[ATTACKER].stormers.some((unit) => carriesAssault(armies[ATTACKER], unit));
}

/** The unit without which an assault would end, if there is only one. */
export function linchpinOf({ armies, field }: Battle): Unit | undefined {
  if (field.castle === 0) return undefined;
  const army = armies[ATTACKER];
  let found: Unit | undefined;
  for (const unit of army.stormers) {
    if (!carriesAssault(army, unit)) continue;
    if (found !== undefined) return undefined;
    found = unit;
  }
  return found;
}

export function isIndispensable(battle: Battle, unit: Unit): boolean {
  return unit === linchpinOf(battle) || battle.armies[unit.side].held === 1 << unit.area;
}
