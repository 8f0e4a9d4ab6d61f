// Objectives, waves and hazards: their names looked up, and what could not work refused.

import { InputError, under } from "../../errors.ts";
import { hint, listed, squash } from "../../names.ts";
import { given } from "../../schema.ts";
import type { Linker } from "../bestiary/link.ts";
import type { Listed } from "../characters/labels.ts";
import { thoseNamed } from "../characters/labels.ts";
import type { Group } from "../scenario.ts";
import type { Arrival, Objective } from "../terms/adventure.ts";
import type { Hazard } from "../terms/hazards.ts";
import { HAZARD_TRIGGERS } from "../terms/hazards.ts";
import type { Effect } from "../vocabulary/effects.ts";
import { effectEntry, effectsNamed, flatten, wordOf } from "../vocabulary/effects.ts";
import type { Rule } from "../vocabulary/types.ts";
import { checkAbility, checkAttackNames } from "../vocabulary/validate.ts";
import { needsSource } from "../vocabulary/walk.ts";

/** Throws unless the name is someone's. `what` says whose it should be. */
export function lookUp(among: readonly Listed[], name: string, what = "nobody"): Listed[] {
  const found = thoseNamed(among, name);
  if (found.length > 0) return found;
  const labels = among.map(({ label }) => label);
  throw new InputError(`${what} is named '${name}'${labels.length > 0 ? `; ${hint(name, labels)}` : ", since there are none"}`);
}

/** As results show it: one creature's label, or the name of several. */
function properName(among: readonly Listed[], name: string, what: string): string {
  const [first] = lookUp(among, name, what);
  return squash(first.label) === squash(name) ? first.label : first.family;
}

export function resolveObjective(written: Objective, everyone: readonly Listed[]): Objective {
  const named = (key: "slay" | "protect", areFoes: boolean, what: string): string[] | undefined => {
    const among = everyone.filter(({ side }) => (side === "foes") === areFoes);
    // A name may hold a comma, so a line is split only if it is nobody's.
    const names = written[key]?.flatMap((line) => (thoseNamed(among, line).length > 0 ? [line] : line.split(/\s*(?:[,;]|\sand\s)\s*/)));
    return names && [...new Set(names.map((name) => under([key], () => properName(among, name, what))))];
  };
  const { survive, within } = written;
  const objective = given({
    survive,
    slay: named("slay", true, "no foe"),
    protect: named("protect", false, "no character or ally"),
    within,
  });
  if (Object.keys(objective).length === 0) throw new InputError("is empty; give survive, slay, protect or within, as in { survive: 5 }");
  return objective;
}

/** `everyone` has the group's own members in it. */
export function resolveArrival(group: Group, everyone: readonly Listed[]): Arrival | undefined {
  const { arrives } = group;
  if (typeof arrives !== "object") return arrives;
  const others = everyone.filter((who) => who.group !== group);
  const named = (key: "falls" | "bloodied"): string | undefined =>
    arrives[key] && under([key], () => properName(others, arrives[key] ?? "", "nobody else"));
  const cues = { ...arrives, ...given({ falls: named("falls"), bloodied: named("bloodied") }) };
  if ((cues.escalation ?? cues.falls ?? cues.bloodied) !== undefined) return cues;
  if (cues.after !== undefined)
    throw new InputError("counts from a cue; add escalation, falls or bloodied, or give only the round", ["after"]);
  if (cues.round === undefined) throw new InputError("is empty; give a round, or one of escalation, falls and bloodied");
  return cues.round;
}

const NOT_FOR_HAZARDS = ["become", "rise", "bones", "hasten", "barrier", "handler", "avert"];

function faultOfHazard({ on = [], target, do: effects }: Rule): string | undefined {
  const all = flatten(effects);
  const trigger = on.find((each) => !HAZARD_TRIGGERS.some((known) => known === each));
  const word = all.map(wordOf).find((each) => NOT_FOR_HAZARDS.includes(each));
  if (effects === undefined) return "has a trait, which only a creature can have; give it 'target' and 'do'";
  if (trigger !== undefined) return `cannot happen on '${trigger}'; a hazard acts on ${listed(HAZARD_TRIGGERS, "or")}`;
  if (word !== undefined) return `has '${word}', which only a creature can do`;
  if ([target, ...effectsNamed("target", effects).map((each) => each.target)].some((each) => each === "self" || each === "kin"))
    return "is aimed at itself; its 'enemies' are the party, and its 'allies' the foes";
  if (effectsNamed("condition", effects).some(needsSource))
    return "has a condition that a creature must keep up; give it 'rounds' or 'escape'";
  if (all.some((each) => "feeds" in each)) return "has 'feeds', and no health to gain";
  return undefined;
}

/** A hazard's saves are against a trap unless they say otherwise, so a Rogue adds SKI (p. 24). */
function againstTraps(effects: Effect[]): Effect[] {
  return effects.map((given) => {
    const effect = effectEntry(given).nested?.(given, againstTraps) ?? given;
    return "save" in effect ? { ...effect, save: { ...effect.save, trap: effect.save.trap ?? true } } : effect;
  });
}

export function resolveHazard(hazard: Hazard, linker: Linker): Hazard {
  if ("hazard" in hazard) return hazard;
  const rules = hazard.rules.map(
    (rule): Rule => (rule.do === undefined ? rule : { ...rule, on: rule.on ?? ["start"], do: againstTraps(rule.do) }),
  );
  const fault = rules.map(faultOfHazard).find((each) => each !== undefined);
  if (fault !== undefined) throw new InputError(`the hazard '${hazard.name}' ${fault}`);
  const checked = checkAbility({ ...hazard, rules }, false);
  checkAttackNames(checked, [], true);
  return { ...hazard, rules: linker.linkRules(checked.rules) };
}
