// Health Surge and Pinpoint Attack are played by the round itself. Their entries in the list of powers say what is in force.
import { listed, signed } from "../../names.ts";
import type { CharacterClass } from "../characters/classes.ts";
import { isBuiltIn, type Power } from "./power.ts";
import type { Tables } from "./tables.ts";

interface BuiltIn {
  /** Where it is changed. */
  levers: string;
  amountOf(calling: CharacterClass): number;
  note(tables: Tables, amounts: string): string;
}

export const BUILT_IN: Readonly<Partial<Record<string, BuiltIn>>> = {
  "health-surge": {
    levers: "overrides.classes.warrior.healthSurges gives its uses in a fight, and overrides.healthSurge has its dice, bonus and perLevel",
    amountOf: ({ healthSurges }) => healthSurges,
    note({ values }, amounts) {
      const { dice, bonus, perLevel } = values.healthSurge;
      const more = `${bonus === 0 ? "" : ` ${signed(bonus)}`}${perLevel === 0 ? "" : ` +${perLevel} for each level`}`;
      return `${amounts === "1" ? "Once" : `${amounts} times`} a fight, as a Fast Action, heals ${dice}d6 + STA${more}. Used at the tactics' healAt.`;
    },
  },
  "pinpoint-attack": {
    levers: "overrides.classes.rogue.pinpointRungs gives its rungs, and overrides.pinpoint has its margin and weapons",
    amountOf: ({ pinpointRungs }) => pinpointRungs,
    note({ values }, amounts) {
      const { margin, weapons } = values.pinpoint;
      const when =
        margin === "any"
          ? "against any foe"
          : `if DEX is ${margin === 1 ? "above" : margin > 1 ? `at least ${margin} above` : `at most ${-margin} below`} the foe's HD or DEX`;
      return `${amounts === "1" ? "One rung" : `${amounts} rungs`} up the ladder with ${listed(weapons, "or") || "no"} weapons, ${when}.`;
    },
  },
};

/** With the classes that have it, and its numbers. */
export function asInForce(power: Power, tables: Tables): Power {
  const builtIn = isBuiltIn(power) ? BUILT_IN[power.id] : undefined;
  if (builtIn === undefined) return power;
  const owners = Object.values(tables.classes).filter((calling) => builtIn.amountOf(calling) > 0);
  const amounts = [...new Set(owners.map(builtIn.amountOf))];
  const words =
    amounts.length > 1
      ? listed(
          owners.map((calling) => `${builtIn.amountOf(calling)} (${calling.id})`),
          "or",
        )
      : String(amounts[0] ?? 0);
  return { ...power, of: owners.map(({ id }) => id), note: builtIn.note(tables, words) };
}
