// A character held back, or a trap in the way, to see where a worth comes from.
import type { Split, Toll } from "../../studies.ts";
import { labelCharacters } from "../characters/labels.ts";
import type { Power } from "../powers/power.ts";
import { Rulebook } from "../powers/rulebook.ts";
import type { HavenshieldScenario } from "../scenario.ts";
import { hazardsSchema } from "../schema/hazards.ts";
import type { Hazard } from "../terms/hazards.ts";
import { effectEntry, flatten } from "../vocabulary/effects.ts";

const IDLE = "idle";
const NO_SUPPORT = "no-support";

export const SPLIT: Split = {
  about:
    "Staying up is what a character adds by only standing there and drawing blows. Damage is what it adds to that by attacking, with weapons and harmful spells. Support is what it then adds with spells, items and powers that do no damage: healing, wards, control and summons. One who falls early loses damage and support too.",
  causes: [{ name: "staying up", restraint: IDLE }, { name: "damage", restraint: NO_SUPPORT }, { name: "support" }],
};

export const TRAPS: Toll = {
  name: "traps",
  about:
    "Traps come on top of the rating: it is what the class would add if a trap came before every fight, for two Warriors and a Mage. The health that it spares them is turned into foes, by what lost health costs in a fight.",
  metric: "healthLost",
  companions: [{ class: "warrior", count: 2 }, { class: "mage" }],
  room: "trap",
  paid: "sprung-trap",
  paidThenFight: "sprung-trap-and-foes",
};

/** It takes a quarter to a third of everyone's health, and its DNs keep up with their attributes. */
function trapFor(level: number, isSprung: boolean): Hazard[] {
  const harm = { damage: 3 + 2 * level, ignoresAp: true };
  const harder = Math.floor(level / 2);
  const terms = isSprung ? { do: harm } : { notice: 11 + harder, disarm: 10 + harder, do: { save: { dex: 9 + harder }, fail: harm } };
  return hazardsSchema.parse([{ name: "Trap", target: "enemies", ...terms }]);
}

/** A power that only its owner gains by, such as a rage, is a part of how it attacks. */
function isSupport({ kind, actions }: Power): boolean {
  const harms = actions.some((action) => flatten(action.do).some((effect) => effectEntry(effect).role === "attack"));
  return !harms && actions.some(({ target = "self" }) => kind !== "power" || target !== "self");
}

/** For scenarios that share their rules and homebrew. */
export class Restraints {
  private support: string[] | undefined;

  constructor(private readonly resolved: (hazards: Hazard[]) => Hazard[] | undefined) {}

  lay(restraint: string, scenario: HavenshieldScenario): HavenshieldScenario {
    const { party } = scenario;
    if ([TRAPS.room, TRAPS.paid, TRAPS.paidThenFight].includes(restraint)) {
      const hazards = this.resolved(trapFor(party[0].level, restraint !== TRAPS.room));
      // With no foes there would be time to heal, which the fight that follows a trap does not leave.
      const tactics = { ...scenario.tactics, party: { ...scenario.tactics.party, powers: "never", healAt: 0 } } as const;
      return restraint === TRAPS.paidThenFight ? { ...scenario, hazards } : { ...scenario, hazards, tactics, foes: [] };
    }
    if (restraint === IDLE) {
      const [who] = labelCharacters(party).slice(-1);
      return { ...scenario, start: { conditions: [{ who, is: { condition: "Standing by", status: ["idle"] } }] } };
    }
    this.support ??= new Rulebook(scenario).powers.filter(isSupport).map(({ id }) => id);
    const last = party[party.length - 1];
    const priorities = [...(last.priorities ?? []), ...this.support.map((never) => ({ never }))];
    return { ...scenario, party: party.with(-1, { ...last, priorities }) };
  }
}
