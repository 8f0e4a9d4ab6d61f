import { titleCase } from "../names.ts";
import type { GameSystem } from "../system.ts";
import { catalogue } from "./catalogue.ts";
import { narrate } from "./replay/narrate.ts";
import { record } from "./replay/replay.ts";
import { resolveScenario } from "./resolve.ts";
import { RULINGS } from "./rulings.ts";
import type { HavenshieldScenario } from "./scenario.ts";
import { scenarioSchema, type WrittenScenario } from "./schema.ts";
import { shorthands } from "./shorthand.ts";
import { prepare } from "./trial.ts";
import { assumptionsOf } from "./words/assumptions.ts";
import { capitalised } from "./words/phrases.ts";

export const havenshield: GameSystem<HavenshieldScenario> = {
  id: "havenshield",
  credit: "Havenshield is by D.S. Myers (2016), under CC BY 3.0.",
  schema: scenarioSchema,
  rulings: RULINGS,
  catalogue,
  shorthands,
  resolve: (input) => resolveScenario(input as WrittenScenario),
  prepare,
  assumptions: assumptionsOf,

  replay(scenario, dice, fight) {
    const events = record(scenario, dice, fight);
    return { events, sections: narrate(events) };
  },

  verdict: (figure, grade = "") =>
    `${capitalised(titleCase(grade).toLowerCase())}: the party wins ${figure("win")} of fights, in ${figure("rounds")} rounds on average; ` +
    `someone dies in ${figure("anyDeath")}, and the party is wiped out in ${figure("loss")}.`,

  headlines: ["win", "anyDown", "anyDeath", "loss", "rounds", "xp"],

  charts: [
    { id: "outcomes", breakdown: "outcomes", form: "bars" },
    { id: "difficulty", breakdown: "grades", form: "bars" },
    { id: "who-falls", breakdown: "characters", form: "bars" },
    { id: "killers", breakdown: "killers", form: "ranked-bars" },
    { id: "rounds", breakdown: "rounds", form: "columns" },
    { id: "rounds-to-kill", breakdown: "roundsToKill", form: "lines" },
    { id: "damage", breakdown: "damageByRound", form: "lines", beneath: "stillFighting" },
    { id: "damage-by-escalation", breakdown: "damageByEscalation", form: "lines", beneath: "escalation" },
    { id: "health", breakdown: "health", form: "lines" },
    { id: "lasting-harm", breakdown: "lastingHarm", form: "ranked-bars" },
  ],

  tables: [
    { title: "Difficulty", breakdowns: ["grades"], keepEmpty: true },
    { title: "Who falls", breakdowns: ["characters"], keepEmpty: true },
    {
      title: "What the foes do",
      breakdowns: ["causeFired", "causeUses", "causeDamage", "killers", "whenFired"],
      headings: ["Fires in", "Times", "Damage", "Drops", "Deaths", "Win if fired", "Death if fired"],
    },
    { title: "Lasting harm", breakdowns: ["lastingHarm"] },
  ],
};
