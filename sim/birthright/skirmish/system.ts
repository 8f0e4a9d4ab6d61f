import { GRADING } from "../../fights/outcomes.ts";
import { fightCharts } from "../../fights/presentation.ts";
import { fightVerdict } from "../../fights/verdict.ts";
import { theRuling } from "../../setting-words.ts";
import type { GameSystem } from "../../system.ts";
import { SKIRMISH } from "../../trial-words.ts";
import { CREDIT, refuseModule } from "../common.ts";
import { conciseOf } from "../rulings.ts";
import { catalogue } from "./catalogue.ts";
import { Fight } from "./combat/fight.ts";
import type { SkirmishEvent } from "./events.ts";
import { narrate } from "./narrate.ts";
import { fixedSheetsOf, resolveSkirmish, withoutBookStats } from "./resolve.ts";
import { playFight } from "./round.ts";
import { SKIRMISH_RULINGS, SKIRMISH_SWITCHES } from "./rulings.ts";
import { SIDES, type SkirmishScenario } from "./scenario.ts";
import { skirmishSchema, type WrittenSkirmish } from "./schema.ts";
import { shorthands } from "./shorthand.ts";
import { studies } from "./studies/studies.ts";
import { prepare } from "./trial.ts";
import { assumptionsOf } from "./words.ts";

export const birthrightSkirmish: GameSystem<SkirmishScenario, WrittenSkirmish, SkirmishEvent> = {
  id: "birthright-skirmish",
  credit: `${CREDIT} Combat follows the d20 System Reference Document (3.0), by Wizards of the Coast.`,
  words: () => SKIRMISH,
  schema: skirmishSchema,
  rulings: SKIRMISH_RULINGS,
  leadKey: "party",
  homebrewKeys: ["bestiary"],
  variantKeys: ["rules", "tactics"],
  catalogue,
  shorthands,
  editable: withoutBookStats,
  concise: (written) => conciseOf("birthright-skirmish", SKIRMISH_SWITCHES, written),
  resolve: resolveSkirmish,
  fixedSheets: fixedSheetsOf,
  prepare,
  assumptions: assumptionsOf,
  studies,

  replay(scenario, bag, number, module) {
    refuseModule(scenario.system, module);
    const events: SkirmishEvent[] = [];
    playFight(new Fight(scenario, bag, events), number);
    return { events, sections: narrate(events) };
  },

  verdict(scenario, figure, facts) {
    const scions = SIDES.map((side) => scenario[side].some(({ count, bloodline }) => count > 0 && typeof bloodline === "number"));
    const usurped = ` Its scions usurp ${figure("regency")} RP on average, and a derivation changes in ${figure("converted")}.`;
    const ruling = theRuling("afterWipe");
    const afterWipe = `After a wipe, the fallen and helpless are ${scenario.rules.afterWipe === "die" ? `killed, by ${ruling}` : `left to their own rolls; ${ruling} can have them killed`}.`;
    return `${fightVerdict(figure, facts, { words: SKIRMISH, retreats: false, afterWipe, scatteredBy: "fear or a charm" })}${scions.every(Boolean) ? usurped : ""}`;
  },

  grading: GRADING,
  headlines: () => ["win", "disaster", "anyDown", "anyDeath", "loss", "rounds"],

  charts: [
    ...fightCharts(),
    { id: "regency", breakdown: "regency", form: "bars" },
    { id: "bloodlines", breakdown: "bloodlines", form: "bars" },
  ],

  tables: [
    { title: "Difficulty", breakdowns: ["grades"], keepEmpty: true, detail: true },
    { title: "Who falls", breakdowns: ["characters"], keepEmpty: true },
    { title: "Who carries the skirmish", breakdowns: ["contributions"], keepEmpty: true },
    {
      title: "What the foes do",
      detail: true,
      breakdowns: ["causeUses", "causeDamage", "killers"],
      headings: ["Times", "Damage", "Drops", "Deaths"],
    },
    { title: "What the party uses", breakdowns: ["powerUses"], ranked: true, detail: true },
    { title: "Usurpation", breakdowns: ["regency", "bloodlines"] },
  ],
};
