import { ADVANTAGE, DISADVANTAGE, PLAIN } from "../../dice/pair.ts";
import { titleCase } from "../../names.ts";
import { compileEffects } from "../abilities/compile-effects.ts";
import type { Cause, Step } from "../abilities/compiled.ts";
import type { ConditionEffect, Effect } from "../abilities/vocabulary.ts";
import { DEX, PER } from "../characters/attributes.ts";
import { mayUseOptions } from "../tactics/options.ts";
import { Combatant } from "./combatant.ts";
import type { Fight } from "./fight.ts";
import { STREAM } from "./muster.ts";
import { isBehindTheFront } from "./ranks.ts";
import { skillTest } from "./saves.ts";

// The traps and hazards of p. 69.

export const HAZARDS = ["pit", "crushing-room", "slick-floor"] as const;

export const HAZARD_HELP: Readonly<Record<Hazard["hazard"], string>> = {
  pit: "One of the party's front rank saves or falls in (p. 69).",
  "crushing-room": "The walls close in on both sides, until someone works the release (p. 69).",
  "slick-floor": "The party fights with Disadvantage, and a miss risks a fall (p. 69).",
};

export interface Hazard {
  hazard: (typeof HAZARDS)[number];
  /** When the pit opens, or when the walls begin to crush. */
  round?: number;
}

/** A room of 35 yards, which loses 5 on each side a round. */
export const DEFAULT_ROUNDS = { pit: 1, "crushing-room": 3, "slick-floor": 1 } as const;
const RELEASE_DN = 12;

const FALLEN: ConditionEffect = { condition: "prone", status: ["prone"], escape: { save: { dex: 10 }, action: "fast" } };

const EFFECTS: Readonly<Record<Hazard["hazard"], Effect[]>> = {
  pit: [
    {
      save: { dex: 10, trap: true },
      fail: [
        { damage: 10, type: ["piercing"] },
        { condition: "in the pit", status: ["held", "idle"], escape: { save: { str: 8 }, action: "full" } },
      ],
    },
  ],
  "crushing-room": [{ damage: 20, type: ["blunt"] }],
  "slick-floor": [{ condition: "on a slick floor", disadvantage: "combat", missed: [{ save: { dex: 10 }, fail: [FALLEN] }] }],
};

export class Hazards {
  private readonly list: { hazard: Hazard["hazard"]; round: number; cause: Cause; run: Step }[];
  /** Owns their effects, and is never in the fight. */
  private readonly place: Combatant;
  /** Of the crushing room: rounds lost to fumbling, and how far its release has got. */
  private squeezed = 0;
  private release: "hidden" | "found" | "disabled" = "hidden";

  constructor(fight: Fight, hazards: readonly Hazard[]) {
    const { compiler } = fight;
    this.place = new Combatant(-1, fight.bag.stream(STREAM.hazards), "Hazard", compiler.character, fight.foes, fight.foeLedger, null);
    this.list = hazards.map(({ hazard, round = DEFAULT_ROUNDS[hazard] }) => {
      const cause = compiler.causeOf("Hazard", titleCase(hazard), true);
      return { hazard, round, cause, run: compileEffects(compiler.scopeOf(compiler.character, cause), EFFECTS[hazard]) };
    });
  }

  reset(): void {
    this.place.dice.rewind();
    this.squeezed = 0;
    this.release = "hidden";
  }

  private spring(fight: Fight, { cause, run }: Hazards["list"][number], victims: readonly Combatant[]): void {
    cause.fire();
    fight.recorder?.ability(this.place, cause);
    for (const victim of victims) run(fight, this.place, victim);
  }

  /** The foes know the ground, so the pit and the floor catch only the party. */
  roundBegins(fight: Fight): void {
    const round = fight.roundsBefore + fight.round;
    for (const each of this.list) {
      const party = fight.party.standing.slice(0, fight.party.count).filter((who) => !who.kind.airborne);
      const front = party.filter((who) => !isBehindTheFront(who));
      if (each.hazard === "pit" && round === each.round && front.length > 0)
        this.spring(fight, each, [front[this.place.dice.pick(front.length)]]);
      if (each.hazard === "slick-floor" && (round === each.round || (round > each.round && fight.round === 1)))
        this.spring(fight, each, party);
    }
  }

  roundEnds(fight: Fight): void {
    for (const each of this.list) {
      if (each.hazard === "crushing-room" && this.release !== "disabled" && fight.roundsBefore + fight.round + this.squeezed >= each.round)
        this.spring(fight, each, fight.everyone.slice(0, fight.present));
    }
  }

  /** Returns whether the Full Action went on the crushing room's release. It falls to the handiest character who can act. */
  occupies(fight: Fight, who: Combatant): boolean {
    if (this.release === "disabled" || fight.plan.rescue === "never" || !this.list.some(({ hazard }) => hazard === "crushing-room"))
      return false;
    const attribute = this.release === "hidden" ? PER : DEX;
    const skillOf = ({ hero }: Combatant): number => (hero?.sheet.class.id === "rogue" ? hero.classAttribute : 0);
    const knackOf = (one: Combatant): number => one.attribute(attribute) + skillOf(one);
    const able = fight.muster.characters.filter((one) => mayUseOptions(fight, one));
    if (able.find((one) => able.every((other) => knackOf(one) >= knackOf(other))) !== who) return false;

    if (this.release === "found") {
      if (skillTest(fight, who, "disable", DEX, RELEASE_DN, skillOf(who), PLAIN)) this.release = "disabled";
      else this.squeezed++;
    } else if (skillTest(fight, who, "search", PER, RELEASE_DN, skillOf(who), DISADVANTAGE | (skillOf(who) > 0 ? ADVANTAGE : PLAIN)))
      this.release = "found";
    return true;
  }
}
