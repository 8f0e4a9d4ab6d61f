import { settingsText } from "../../setting-words.ts";
import type { Studies } from "../../studies.ts";
import { settingsLine } from "../../switches.ts";
import { answerDice } from "../exact/dice.ts";
import { solveDuel } from "../exact/duel.ts";
import type { HavenshieldScenario } from "../scenario.ts";
import { SWITCHES } from "../schema/rulings.ts";
import type { WrittenScenario } from "../schema/scenario.ts";
import { tacticsSchema } from "../schema/tactics.ts";
import { ownSettings } from "../terms/presets.ts";
import { coach } from "./advice/coach.ts";
import { authoring } from "./authoring/authoring.ts";
import { leversOf } from "./levers.ts";
import { probesOf } from "./probes.ts";
import { arena } from "./stage.ts";

function conditions({ tactics, rules, overrides }: HavenshieldScenario): string {
  const [party, foes] = (["party", "foes"] as const).map((side) => {
    const { preset, ...own } = ownSettings(side, tactics[side]);
    return Object.keys(own).length === 0 ? preset : `${preset} (${settingsText(Object.entries(own))})`;
  });
  return `The party's tactics are ${party}, and the foes' ${foes}. Rulings: ${settingsLine(SWITCHES, rules)}${overrides === undefined ? "" : ", with overrides"}.`;
}

export const studies: Studies<HavenshieldScenario, WrittenScenario> = {
  metrics: ["win", "disaster", "anyDown", "anyDeath", "rounds", "healthLost"],
  swing: {
    spreads: ["rounds", "damageTaken"],
    rates: ["suddenDrop"],
    notes: ["A drop from above half health is one within a single round."],
  },
  conditions,
  probes: probesOf,
  difficultyRange: ({ encounters }) => `${encounters === undefined ? "" : "encounters.*."}foes.*.health=x0.10..x10`,
  skillRange: (scenario) =>
    (["novice", "expert"] as const)
      .filter((preset) => preset !== scenario.tactics.party.preset)
      .map((preset) => {
        const { party } = tacticsSchema.parse({ party: { ...ownSettings("party", scenario.tactics.party), preset } });
        return { players: `${preset}s`, scenario: { ...scenario, tactics: { ...scenario.tactics, party } } };
      }),
  levers: leversOf,
  coach,
  authoring,
  arena,
  exact: solveDuel,
  dice: answerDice,

  flight({ start }) {
    // In a round that is under way, the first chance to run comes as the next begins.
    const now = (start?.round ?? 1) + (start?.next === undefined ? 0 : 1);
    const runningIn = (round: number): string[] => ["tactics.party.retreatAt=0", `tactics.party.retreatInRound=${round}`];
    return {
      choices: [
        { name: "Fight on", set: runningIn(0) },
        { name: "Flee now", set: runningIn(now) },
        { name: "Flee next round", set: runningIn(now + 1) },
      ],
      readings: [
        { name: "If a wipe means they roll to survive", set: ["rules.afterWipe=roll"] },
        { name: "If a wipe means they die", set: ["rules.afterWipe=die"] },
      ],
      metrics: ["disaster", "deaths", "anyDeath", "win", "escape", "loss"],
    };
  },
};
