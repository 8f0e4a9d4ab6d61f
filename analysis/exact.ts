// The exact answer, where one can be computed.

import { z } from "zod";
import { type Inputs, type Loaded, withInputs } from "../scenario/load.ts";
import { InputError } from "../sim/errors.ts";
import type { DiceQuestion, ExactTable } from "../sim/studies.ts";
import type { Scenario } from "../sim/system.ts";
import { systemNamed } from "../sim/systems.ts";
import type { Estimate } from "./intervals.ts";
import { optionOf, text, wholeNumbers } from "./options.ts";
import { FORMAT_VERSION } from "./record.ts";
import { type StudyResult, shownMeasures, tacticsNote, trialOf } from "./study.ts";
import { refuseCampaign, refuseOptions, refuseSetsBeyondRules } from "./unused.ts";

const MOST_TARGETS = 100;
const NO_SAMPLING = "Nothing is sampled: every throw of the dice is counted with its chance.";

const EDGES = ["advantage", "disadvantage"] as const;

const bonus = optionOf(z.number(), (typed) => {
  if (!/^[+−-]?\d+$/.test(typed.trim())) throw new InputError("It must be a whole number, as in 5 or -1.");
  return Number(typed.replace("−", "-"));
});

export const DICE_OPTIONS = {
  attack: bonus("--attack <bonus>", "dice: what is added to the Attack Roll (default: 0)"),
  damage: text("--damage <rung>", "dice: the rung that damage starts on, such as L, H or 2 (default: 2)"),
  damageBonus: bonus("--damage-bonus <bonus>", "dice: what is added to the damage (default: 0)"),
  edge: { schema: z.enum(EDGES), choices: EDGES, flag: "--edge <edge>", help: "dice: on the Attack Roll" },
  defense: wholeNumbers("--defense <range>", "dice: as in 11 or 9..12 (default: 10)"),
  ap: wholeNumbers("--ap <range>", "dice: as in 2 or 0,2,4 (default: 0)"),
} satisfies Record<keyof DiceQuestion, unknown>;

export interface ExactResult extends Omit<StudyResult<"exact">, "seed"> {
  /** `low` and `high` equal `value`. A dice question has none. */
  metrics: Record<string, Estimate>;
  tables: ExactTable[];
  scenario?: Scenario;
}

export function solveExactly(loaded: Loaded): ExactResult {
  const { scenario, warnings } = loaded;
  const { system, name } = scenario;
  refuseCampaign(scenario, "an exact answer");
  const { exact } = systemNamed(system).studies;
  if (exact === undefined) throw new InputError(`${system} has no exact answers; havenlab fight can simulate it`);
  if (loaded.module !== undefined)
    throw new InputError("this has no exact answer here, since a module changes the rules. havenlab fight can simulate it");
  const { summary, metrics, tables } = exact(scenario);
  return {
    formatVersion: FORMAT_VERSION,
    command: "exact",
    system,
    name,
    verdict: summary,
    warnings,
    notes: [NO_SAMPLING, tacticsNote(scenario)],
    measures: shownMeasures(system, trialOf(loaded).measures.metrics, undefined, Object.keys(metrics)),
    metrics: Object.fromEntries(Object.entries(metrics).map(([id, value]) => [id, { value, low: value, high: value }])),
    tables,
    scenario,
  };
}

/** `inputs` give the rules. */
export function answerDiceQuestion(question: DiceQuestion, inputs: Inputs = {}): ExactResult {
  const { attack = 0, damageBonus = 0, defense = [0], ap = [0] } = question;
  if (
    ![attack, damageBonus, ...defense, ...ap].every((number) => Number.isInteger(number) && Math.abs(number) <= 1000) ||
    ap.some((each) => each < 0)
  )
    throw new InputError("bonuses, Defense and AP must be whole numbers up to 1000, and AP at least 0");
  if (defense.length * ap.length === 0 || defense.length * ap.length > MOST_TARGETS)
    throw new InputError(`give from 1 to the limit of ${MOST_TARGETS} pairs of Defense and AP`);
  refuseOptions({ bestiary: inputs.bestiaries }, "does not go with a dice question; give the foe's --defense and --ap");
  refuseSetsBeyondRules(inputs.set, []);
  return withInputs({ base: { data: { party: [] } }, ...inputs }, ({ id, studies }, valid) => {
    if (studies.dice === undefined) throw new InputError(`${id} has no dice questions`);
    const { summary, tables } = studies.dice(valid, question);
    const head = { formatVersion: FORMAT_VERSION, command: "exact", system: id, name: "The dice" } as const;
    return { ...head, verdict: summary, warnings: [], notes: [NO_SAMPLING], measures: [], metrics: {}, tables };
  });
}
