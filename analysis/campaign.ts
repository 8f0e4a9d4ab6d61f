// How do levels 1 to 10 go? A campaign is a scenario like any other, so this only makes sure that the scenario is one.
import { placeOfSet, systemOf } from "../scenario/assemble.ts";
import { valueAt } from "../scenario/paths.ts";
import { parseSource } from "../scenario/source.ts";
import { Subject } from "../scenario/subject.ts";
import { InputError } from "../sim/errors.ts";
import { FIGHT_OPTIONS, type FightResult } from "./fight.ts";
import { oneText, type ValuesOf } from "./options.ts";

const AS_IT_COMES = "campaign={}";

export const DIFFICULTY = oneText(
  "--difficulty <diet>",
  'what a game night holds: a label for three such fights, or as in "2 average, 1 difficult" (default: average)',
);

export const CAMPAIGN_OPTIONS = {
  difficulty: DIFFICULTY,
  ...FIGHT_OPTIONS,
  fights: { ...FIGHT_OPTIONS.fights, help: "how many campaigns to play (default: 1000)" },
};

export type CampaignOptions = ValuesOf<typeof CAMPAIGN_OPTIONS>;
export type CampaignResult = FightResult & Required<Pick<FightResult, "levels">>;

/** With no party, it is the one that monsters are rated against. */
export function asCampaign({ inputs, module }: Subject, difficulty?: string): Subject {
  const data = inputs.base === undefined ? {} : "data" in inputs.base ? inputs.base.data : parseSource(inputs.base).data;
  const scenario = valueAt(data, ["scenario"]) ?? data;
  const { id, campaignSetting } = systemOf(scenario, inputs);
  if (campaignSetting === undefined) throw new InputError(`${id} has no campaigns`);
  const diet = difficulty === undefined ? [] : [`campaign.diet=${JSON.stringify(difficulty)}`];
  const added = [...((valueAt(scenario, ["campaign"]) ?? null) === null ? [AS_IT_COMES] : []), ...diet];
  const base = inputs.base ?? { data: campaignSetting };
  const subject = new Subject({ ...inputs, base, set: [...added, ...(inputs.set ?? [])] }, module, [...diet, ...(inputs.set ?? [])]);
  try {
    subject.loaded;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The user typed neither of these changes.
    const names = added.map((text) => [placeOfSet(text), text === AS_IT_COMES ? "campaign" : "--difficulty"]);
    const named = names.find(([place]) => error.message.startsWith(place));
    throw named === undefined ? error : new InputError(error.message.replace(named[0], named[1]));
  }
  return subject;
}
