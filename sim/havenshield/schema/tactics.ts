import type { z } from "zod";
import { choice, fields, flag, optionals, share, text, whole, words } from "../../schema.ts";
import { BATTLE_BONUSES, LUCK_TACTICS, STANCE_NAMES } from "../terms/choices.ts";
import { MAX_ROUNDS } from "../terms/limits.ts";
import type { FOE_PRESETS, PARTY_PRESETS } from "../terms/presets.ts";
import { PRESETS, spelledOut, YIELDING } from "../terms/presets.ts";

const stance = choice([...STANCE_NAMES, "adaptive"]).describe("Declared for every round (p. 47); adaptive chooses anew each round.");

const PARTY = {
  target: choice(["weakest", "random", "most-dangerous", "best"]).describe("Whom to attack."),
  stance,
  battleBonus: choice([...BATTLE_BONUSES, "best"], {
    "lethal-attack": "lethal",
    "seize-initiative": "initiative-seize",
  }).describe("What a hit on double 6s earns (p. 46)."),
  healAt: share.describe("Healing goes to those at or below this share of health."),
  powers: choice(["never", "simple", "sensible", "all"]).describe("Which spells, items and powers are used unbidden."),
  luck: words(choice(LUCK_TACTICS)).describe("What Luck Points are spent on (p. 41)."),
  holdBack: share.describe("The share of Usage Points, daily powers and charges kept for later, while nobody is down."),
  gaze: choice(["avert", "face"]).describe("Whether to look away from a gaze that can be avoided."),
  rescue: choice(["sensible", "always", "never"]).describe("When to spend a turn cutting at webs, tongues and the like."),
  subdue: flag.describe("Knock foes out in place of killing them (p. 48)."),
  retreatAt: share.describe("Run when the party's health is at or below this share; 0 is never (pp. 41-42)."),
  retreatInRound: whole(0, MAX_ROUNDS).describe("Run as this round begins; 0 is never (pp. 41-42)."),
  hopeless: choice(["retreat", "fight"]).describe("What the party does when it has no way left to hurt some foe."),
  fallen: choice(["carry", "leave"]).describe("What a retreat does with those who are down."),
};

const FOES = {
  target: choice(["random", "spread", "weakest", "back-rank"]).describe("Whom to attack."),
  stance,
  alternatives: choice(["sometimes", "always", "never"]).describe(
    "How often to use an attack that the book leaves to the GM's choice; sometimes is one turn in three.",
  ),
  spells: choice(["never", "simple", "sensible", "all"]).describe("Which spells casters use."),
  breakAt: share.describe("Run when the foes' health is at or below this share; 0 is never (pp. 41-42)."),
  finishOff: choice(["never", "named", "always"]).describe("Who deals a coup de grace to the fallen (p. 46)."),
  subdue: flag.describe("Knock characters out, to capture them (p. 48)."),
  pursue: flag.describe("Chase a party that runs (pp. 41-42)."),
};

type Values<Shape extends Record<string, z.ZodType>> = { [Key in keyof Shape]: z.output<Shape[Key]> };

export type PartySettings = Values<typeof PARTY>;
export type FoeSettings = Values<typeof FOES>;

/** A side as a file has it, with any of its preset's settings changed. */
export type WrittenSide = { preset?: string; spelledOutFrom?: string; never?: string[]; kept?: string[] } & Record<string, unknown>;

/**
 * `spelledOutFrom` is the preset that supplied whatever the scenario did not set. It lets an edit of a saved result's `preset` be seen.
 * `kept` names what the scenario set to the preset's own value, which then does not give way to an objective.
 */
type Side<Name, Settings> = { preset: Name; spelledOutFrom: Name; never?: string[]; kept?: string[] } & Settings;

export const TACTIC_SCHEMAS = { party: PARTY, foes: FOES };

function sideKeys(side: keyof Tactics) {
  return {
    preset: choice(Object.keys(PRESETS[side])).optional(),
    ...optionals(TACTIC_SCHEMAS[side]),
    never: words(text()).optional().describe("Spells, items and powers that the side does not use unbidden."),
  };
}

function wholeSide<Name extends keyof Tactics>(side: Name): z.ZodType<Tactics[Name]> {
  const { preset, ...settings } = sideKeys(side);
  return fields({
    preset,
    spelledOutFrom: preset.describe("In a saved result: the preset that gave the settings below."),
    ...settings,
    kept: words(choice(YIELDING)).optional().describe("In a saved result: the settings that do not give way to an objective."),
  })
    .transform((written) => spelledOut(side, written))
    .prefault({});
}

export const tacticsSchema = fields({ party: wholeSide("party"), foes: wholeSide("foes") });

/** What one encounter of a day changes. */
export type OwnTactics = { party?: WrittenSide; foes?: WrittenSide };
export const ownTacticsSchema: z.ZodType<OwnTactics> = fields(
  optionals({ party: fields(sideKeys("party")), foes: fields(sideKeys("foes")) }),
);

export type Tactics = { party: Side<keyof typeof PARTY_PRESETS, PartySettings>; foes: Side<keyof typeof FOE_PRESETS, FoeSettings> };
