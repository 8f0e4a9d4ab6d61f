import type { Studies } from "../../studies.ts";
import { answerDice } from "../exact/dice.ts";
import { solveDuel } from "../exact/duel.ts";
import type { HavenshieldScenario } from "../scenario.ts";
import type { WrittenScenario } from "../schema.ts";
import { probesOf } from "./probes.ts";
import { arena } from "./stage.ts";

export const studies: Studies<HavenshieldScenario> = {
  metrics: ["win", "anyDown", "anyDeath", "rounds", "healthLost"],
  swing: { spreads: ["rounds", "damageTaken"], rates: ["suddenDrop"] },
  probes: probesOf,
  dial: ({ encounters }) => `${encounters === undefined ? "" : "encounters.*."}foes.*.health=x0.10..x10`,
  arena,
  exact: solveDuel,
  dice: (input, question) => answerDice(input as WrittenScenario, question),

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
        { name: "If the beaten roll to survive", set: ["rules.afterWipe=roll"] },
        { name: "If the beaten die", set: ["rules.afterWipe=die"] },
      ],
      metrics: ["deaths", "anyDeath", "win", "escape", "loss"],
    };
  },
};
