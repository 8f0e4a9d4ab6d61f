// What happens in a campaign, in order. The tallies and the chronicle are both read from these.
import type { LastingHarm } from "../terms/ability-words.ts";
import type { Fate, Grade } from "../terms/campaign.ts";

interface Character {
  who: string;
  level: number;
  class: string;
  race: string;
  secondRace?: string;
  descriptor: string | undefined;
  isFounder: boolean;
}

/** `foe` is a monster of the diet, or the name of one of the scenario's own encounters. */
export type CampaignEvent =
  | ({ type: "joins" } & Character)
  | ({ type: "level" } & Character)
  /** `level` is the party's. The rest are added up over its characters. */
  | { type: "night"; night: number; level: number; levels: number; health: number; luck: number }
  | { type: "fight"; name: string; outcome: number; grade: Grade; hd: number; damageTaken: number; isBoss: boolean }
  | { type: "harm"; who: string; harm: LastingHarm; foe: string }
  | { type: "lost"; who: string; fate: Fate; foe: string; by: string | undefined }
  | { type: "wipe"; foe: string }
  | { type: "cured"; who: string }
  /** It survived a wipe, and a new party takes over. */
  | { type: "leaves"; who: string }
  | { type: "ends"; how: Ending };

export type Ending = "retired" | "wiped" | "cut-off";

/** Stands for the foe when a spell goes wrong between fights. */
export const BETWEEN_FIGHTS = "Between fights";
