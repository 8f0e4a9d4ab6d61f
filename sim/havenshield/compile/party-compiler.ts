// Compiling a party's powers takes far longer than a fight, and they do not depend on the foes. So scenarios share the work.
import { Rulebook } from "../powers/rulebook.ts";
import type { HavenshieldScenario } from "../scenario.ts";
import { Compiler } from "./compiler.ts";

const MOST_KEPT = 16;
const kept = new Map<string, Compiler>();

/** The same one for all scenarios with the same rules, homebrew and scene. */
export function partyCompilerFor(scenario: HavenshieldScenario, scene: number): Compiler {
  const { rules, overrides, spells, items, powers } = scenario;
  // The book's own powers summon only the book's creatures.
  const bestiary = (spells ?? items ?? powers) === undefined ? [] : scenario.bestiary;
  const key = JSON.stringify([scene, rules, overrides, spells, items, powers, bestiary]);
  const compiler = kept.get(key) ?? new Compiler({ ...scenario, bestiary }, new Rulebook(scenario), scene, null);
  kept.delete(key);
  kept.set(key, compiler);
  for (const oldest of kept.keys()) if (kept.size > MOST_KEPT) kept.delete(oldest);
  return compiler;
}
