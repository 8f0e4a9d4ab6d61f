import { settingsText } from "../../../setting-words.ts";
import type { Studies } from "../../../studies.ts";
import { settingsLine } from "../../../switches.ts";
import { USUAL_TACTICS } from "../resolve.ts";
import { SKIRMISH_SWITCHES } from "../rulings.ts";
import { isCreatures, SIDES, type SkirmishScenario, type Tactics } from "../scenario.ts";
import type { WrittenSkirmish } from "../schema.ts";
import { probesOf } from "./probes.ts";
import { arena } from "./stage.ts";

function conditions({ tactics, rules }: SkirmishScenario): string {
  const [party, foes] = SIDES.map((side) => {
    const changed = Object.entries(tactics[side]).filter(
      ([key, value]) => key === "target" || USUAL_TACTICS[side][key as keyof Tactics] !== value,
    );
    return `the usual (${settingsText(changed)})`;
  });
  return `The party's tactics are ${party}, and the foes' ${foes}. Rulings: ${settingsLine(SKIRMISH_SWITCHES, rules)}.`;
}

export const studies: Studies<SkirmishScenario, WrittenSkirmish> = {
  metrics: ["win", "disaster", "anyDown", "anyDeath", "rounds", "healthLost"],
  swing: { spreads: ["rounds", "damageTaken"], rates: [] },
  conditions,
  probes: probesOf,
  // A wounded foe starts with its currentHp, whatever its maximum.
  difficultyRange: ({ foes }) =>
    foes.every((group) => isCreatures(group) && group.currentHp === undefined) ? "foes.*.hp=x0.10..x10" : "foes.0.count=1..30",
  arena,
};
