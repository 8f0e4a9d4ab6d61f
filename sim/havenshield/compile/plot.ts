// Hazards, waves and an objective, with everyone by slot.

import { compileFormula, parseFormula } from "../../dice/formula.ts";
import { blockOfHazard, wholeHazard } from "../bestiary/hazards.ts";
import type { Listed } from "../characters/labels.ts";
import { thoseNamed } from "../characters/labels.ts";
import type { CompiledHazard, CompiledObjective, Wave } from "../encounter/encounter.ts";
import type { HavenshieldScenario } from "../scenario.ts";
import type { Count } from "../terms/adventure.ts";
import { cuesOf } from "../terms/adventure.ts";
import { UNLIMITED } from "../terms/limits.ts";
import type { Compiler } from "./compiler.ts";

function slotsNamed(everyone: readonly Listed[], among: readonly Listed[], names: readonly (string | undefined)[] = []): number[] {
  return [...new Set(names.flatMap((name) => (name === undefined ? [] : thoseNamed(among, name))))].map((who) => everyone.indexOf(who));
}

export function compileHazards({ hazards = [], foes }: HavenshieldScenario, compiler: Compiler): CompiledHazard[] {
  return hazards.map((written) => {
    const hazard = wholeHazard(written, foes.length > 0);
    return { ...hazard, kind: compiler.kindOf(blockOfHazard(hazard), true) };
  });
}

function countRoller(count: Count): Wave["rollCount"] {
  if (typeof count === "number") return null;
  const roll = compileFormula<null>(parseFormula(count, []), () => () => 0);
  return (dice) => roll(dice, null);
}

export function compileWaves({ allies, foes, start }: HavenshieldScenario, everyone: readonly Listed[]): Wave[] {
  const known = new Map(Object.entries(start?.arrivals ?? {}));
  return [...allies, ...foes].flatMap((group): Wave[] => {
    if (typeof group.count === "number" && group.arrives === undefined) return [];
    const own = everyone.filter((who) => who.group === group);
    const others = everyone.filter((who) => who.group !== group);
    const settled = known.get(own[0].label);
    const { round = UNLIMITED, escalation = UNLIMITED, falls, bloodied, after = 0 } = cuesOf(settled ?? group.arrives ?? 1);
    return [
      {
        slots: own.map((who) => everyone.indexOf(who)),
        areFoes: own[0].side === "foes",
        rollCount: countRoller(group.count),
        ...{ round, escalation, after },
        falls: slotsNamed(everyone, others, [falls]),
        bloodied: slotsNamed(everyone, others, [bloodied]),
      },
    ];
  });
}

export function compileObjective({ objective }: HavenshieldScenario, everyone: readonly Listed[]): CompiledObjective | null {
  if (objective === undefined) return null;
  const { survive = 0, within = UNLIMITED, slay, protect } = objective;
  const [foes, friends] = [true, false].map((areFoes) => everyone.filter(({ side }) => (side === "foes") === areFoes));
  return { survive, within, slay: slotsNamed(everyone, foes, slay), protect: slotsNamed(everyone, friends, protect) };
}
