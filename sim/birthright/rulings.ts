import { changedSettings, number, options, type Switches, yesOrNo } from "../switches.ts";
import type { Ruling } from "../system.ts";

type Basis = NonNullable<Ruling["basis"]>;

/** The makers of switches whose defaults are not simply the book's. */
function switchesWith(basis: Basis): { options: typeof options; yesOrNo: typeof yesOrNo; number: typeof number } {
  return {
    options: (...declared) => ({ ...options(...declared), basis }),
    yesOrNo: (...declared) => ({ ...yesOrNo(...declared), basis }),
    number: (...declared) => ({ ...number(...declared), basis }),
  };
}

export const inferred = switchesWith("inferred");
export const outside = switchesWith("outside");
export const invented = switchesWith("invented");

/** A value that no switch changes, listed because the book does not plainly give it. */
export function fixed(key: string, basis: Basis, page: string, value: string, about: string): Ruling {
  return { key, page, default: value, alternatives: [], about, basis };
}

/** Only the rulings are filled in by a Birthright schema, so only they need leaving out again. */
export function conciseOf(system: string, switches: Switches, written: { rules: object; $schema?: string; formatVersion?: 1 }): object {
  const { rules, $schema: _, formatVersion: _version, ...rest } = written;
  const changed = changedSettings(switches, rules);
  return { system, ...rest, ...(changed.length === 0 ? {} : { rules: Object.fromEntries(changed) }) };
}
