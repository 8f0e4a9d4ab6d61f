import { edgeOf, facesOf, HIGH, LOW, type Roll, SUM } from "../../dice/pair.ts";
import type { Option } from "../encounter/option.ts";
import type { Combatant } from "../state/combatant.ts";
import { REACTION } from "../terms/choices.ts";
import type { SceneTag } from "../terms/scene.ts";
import type { FightEvent, Flight, Rolled } from "./events.ts";

// The events of spells and powers, of flight, and of the time between fights.

export class PowerRecorder {
  readonly events: FightEvent[] = [];
  private hushed = false;

  protected add(event: FightEvent): void {
    if (!this.hushed) this.events.push(event);
  }

  hush(hushed: boolean): void {
    this.hushed = hushed;
  }

  use(who: Combatant, { name, power, isCast, reactions }: Option, targets: readonly Combatant[]): void {
    const kind = power.kind === "spell" && !isCast ? "power" : power.kind;
    this.add({
      type: "use",
      who: who.name,
      power: name,
      kind,
      cancels: (reactions & REACTION["sunder-shield"]) !== 0,
      targets: targets.map((target) => target.name),
    });
  }

  casting(who: Combatant, option: Option, roll: Roll, bonus: number, against: number, result: "success" | "failure" | "critical"): void {
    const number = option.against === undefined ? "DN" : option.against === "defense" ? "Defense" : "MAG Defense";
    this.add({ type: "casting", who: who.name, spell: option.casting !== null, against, number, result, ...rolled(roll, bonus) });
  }

  usage(who: Combatant, die: number): void {
    this.add({ type: "usage", who: who.name, die, left: who.supplies.usage });
  }

  dice(who: Combatant, roll: Roll): void {
    this.add({ type: "dice", who: who.name, dice: facesOf(roll) });
  }

  unaffected(who: Combatant): void {
    this.add({ type: "unaffected", who: who.name });
  }

  pushed(who: Combatant, yards: number): void {
    this.add({ type: "pushed", who: who.name, yards });
  }

  barrier(who: Combatant, damage: number, health: number): void {
    this.add({ type: "barrier", who: who.name, damage, health });
  }

  scene(tag: SceneTag): void {
    this.add({ type: "scene", tag });
  }

  stance(who: Combatant, stance: "full-attack" | "defensive"): void {
    this.add({ type: "stance", who: who.name, stance });
  }

  flight(who: Combatant, how: Flight): void {
    this.add({ type: "flight", who: who.name, how });
  }

  chase(who: Combatant, roll: Roll, dn: number, step: number): void {
    this.add({ type: "chase", who: who.name, dn, step, ...rolled(roll, who.current.speed) });
  }

  subdued(who: Combatant, rounds: number): void {
    this.add({ type: "subdued", who: who.name, rounds });
  }

  coupDeGrace(who: Combatant, victim: Combatant): void {
    this.add({ type: "coup-de-grace", who: who.name, victim: victim.name });
  }

  encounter(name: string, number: number): void {
    this.add({ type: "encounter", name, number });
  }

  rest(rest: "short" | "long"): void {
    this.add({ type: "rest", rest });
  }

  refill(who: Combatant, power: string): void {
    this.add({ type: "refill", who: who.name, power });
  }
}

export function rolled(roll: Roll, bonus: number): Rolled {
  return {
    dice: facesOf(roll),
    edge: (["plain", "advantage", "disadvantage"] as const)[edgeOf(roll)],
    kept: [LOW[roll], HIGH[roll]],
    bonus,
    total: SUM[roll] + bonus,
  };
}
