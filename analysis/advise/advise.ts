// Advice on how to play: a plan for a whole fight or day, or a move in a fight in progress.
import { z } from "zod";
import type { Subject } from "../../scenario/subject.ts";
import { type Coach, SIDES } from "../../sim/advice.ts";
import { InputError } from "../../sim/errors.ts";
import type { Runner } from "../../sim/job.ts";
import { systemNamed } from "../../sim/systems.ts";
import { onOff, optionOf, runOptions, text, type ValuesOf } from "../options.ts";
import { refuseCampaign, refuseOptions } from "../unused.ts";
import { adviseMove, type MoveResult } from "./move.ts";
import { advisePlan, type PlanResult } from "./plan.ts";

export const ADVISE_OPTIONS = {
  for: {
    ...optionOf(z.enum(SIDES))("--for <side>", "whom to advise (default: the side of start.next, or else the party)"),
    choices: SIDES,
  },
  who: text("--who <name>", "the best move on this combatant's next turn"),
  plan: onOff("--plan", "a plan for the rest of a fight in progress, in place of a move"),
  ...runOptions("fresh fights for each choice; the search grows with it"),
};

export type AdviseOptions = ValuesOf<typeof ADVISE_OPTIONS>;
export type AdviseResult = PlanResult | MoveResult;

export function coachOf(system: string | undefined): Coach {
  const { id, studies } = systemNamed(system);
  if (studies.coach === undefined) throw new InputError(`there is no advice for ${id}; 'havenlab sensitivity' tries other ways to play it`);
  return studies.coach;
}

export async function runAdvise({ loaded }: Subject, runner: Runner, options: AdviseOptions = {}): Promise<AdviseResult> {
  const { for: side, who, plan } = options;
  refuseCampaign(loaded.scenario, "advice");
  const coach = coachOf(loaded.scenario.system);
  if (plan) refuseOptions({ who }, "asks for a move, so it cannot go with --plan");
  const turn = plan ? undefined : coach.turn(loaded.scenario, { side, who });
  return turn === undefined
    ? advisePlan(loaded, coach, side ?? "party", runner, options)
    : adviseMove(loaded, coach, turn, runner, options);
}
