// Copying a fight between turns. It goes through every field of every `StatePart`, so a new field needs no line here.

import { StatePart } from "../terms/state-part.ts";
import { Affliction } from "./affliction.ts";
import type { Fight } from "./fight.ts";

/** Each fight keeps its own of these. */
const NOT_STATE: ReadonlySet<string> = new Set(["policy", "bag", "recorder", "scratch"]);

/** For everything in `from` that other parts point at, its counterpart in `to`. */
function twinsOf(from: Fight, to: Fight): Map<unknown, object> {
  const twins = new Map<unknown, object>([
    [from.party, to.party],
    [from.foes, to.foes],
  ]);
  for (const who of [from.surroundings.owner, ...from.everyone]) {
    const twin = who === from.surroundings.owner ? to.surroundings.owner : to.inSlot(who.slot);
    twins.set(who, twin);
    for (const [index, affliction] of who.afflictions.entries())
      twins.set(affliction, twin.afflictions[index] ?? new Affliction(twin, twin, affliction.condition));
  }
  for (const delayed of from.delayed) twins.set(delayed, { ...delayed });
  return twins;
}

/**
 * Makes `to`, a fight of the same compiled encounter, stand exactly as `from` does.
 * With a bag of the same seed it plays on identically. With another seed, it rolls a future of its own.
 */
export function copyFight(from: Fight, to: Fight): void {
  if (from.encounter !== to.encounter) throw new Error("a fight can be copied only into one of the same compiled encounter");
  const twins = twinsOf(from, to);
  const twinOf = (value: unknown): unknown => twins.get(value) ?? value;

  function copyFields(source: object, target: object): void {
    for (const [key, value] of Object.entries(source)) {
      const own = Reflect.get(target, key);
      if (NOT_STATE.has(key)) continue;
      if (key === "dice") own.position = value.position;
      else if (key === "moduleMemory") Reflect.set(target, key, structuredClone(value));
      else if (value instanceof Int32Array) own.set(value);
      else if (value instanceof StatePart && !twins.has(value)) copyFields(value, own);
      else Reflect.set(target, key, Array.isArray(value) ? value.map(twinOf) : twinOf(value));
    }
  }

  for (const [source, target] of [[from, to], ...twins] as [object, object][]) copyFields(source, target);
  to.bag.beginFight(from.number, from.part);
}
