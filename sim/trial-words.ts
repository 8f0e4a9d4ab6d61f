// What a game calls the thing that the lab plays many times. Code, flags and JSON keys call any of them a fight.

export interface TrialWords {
  one: string;
  many: string;
  /** What its replay has a section for. */
  step: string;
}

export const FIGHT: TrialWords = { one: "fight", many: "fights", step: "round" };
export const DAY: TrialWords = { one: "day", many: "days", step: "round" };
export const CAMPAIGN: TrialWords = { one: "campaign", many: "campaigns", step: "night" };
export const SKIRMISH: TrialWords = { one: "skirmish", many: "skirmishes", step: "round" };
export const BATTLE: TrialWords = { one: "battle", many: "battles", step: "round" };
export const RUN_OF_SEASONS: TrialWords = { one: "run", many: "runs", step: "season" };
