import type { z } from "zod";
import { choice, fields, flag, isRecord, share, whole, words } from "../../schema.ts";
import { optionals } from "../abilities/schema.ts";
import { MAX_ROUNDS } from "../limits.ts";

const stance = choice(["normal", "full-attack", "defensive", "adaptive"]).describe(
  "Declared for every round (p. 47); adaptive chooses anew each round.",
);

const PARTY = {
  target: choice(["weakest", "random", "most-dangerous", "best"]).describe("Whom to attack."),
  stance,
  battleBonus: choice(["lethal", "initiative-seize", "second-attack", "bypass-armor", "escalate", "deescalate", "damage-armor", "best"], {
    "lethal-attack": "lethal",
    "seize-initiative": "initiative-seize",
  }).describe("What a hit on double 6s earns (p. 46)."),
  healAt: share.describe("Healing goes to those at or below this share of health."),
  powers: choice(["never", "simple", "sensible", "all"]).describe("Which spells, items and powers are used unbidden."),
  luck: words(choice(["reroll", "out-of-action", "advantage", "max-damage", "revive"])).describe("What Luck Points are spent on (p. 41)."),
  holdBack: share.describe("The share of Usage Points, daily powers and charges kept for later, while nobody is down."),
  gaze: choice(["avert", "face"]).describe("Whether to look away from a gaze that can be avoided."),
  rescue: choice(["sensible", "always", "never"]).describe("When to spend a turn cutting at webs, tongues and the like."),
  subdue: flag.describe("Knock foes out in place of killing them (p. 48)."),
  retreatAt: share.describe("Run when the party's health is at or below this share; 0 is never (pp. 41-42)."),
  retreatInRound: whole(0, MAX_ROUNDS).describe("Run as this round begins; 0 is never (pp. 41-42)."),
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

const TYPICAL_PARTY: Values<typeof PARTY> = {
  target: "weakest",
  stance: "normal",
  battleBonus: "lethal",
  healAt: 0.5,
  powers: "sensible",
  luck: ["reroll", "out-of-action"],
  holdBack: 0,
  gaze: "avert",
  rescue: "sensible",
  subdue: false,
  retreatAt: 0,
  retreatInRound: 0,
  fallen: "carry",
};

const PARTY_PRESETS: Readonly<Record<"novice" | "typical" | "expert", Values<typeof PARTY>>> = {
  novice: { ...TYPICAL_PARTY, target: "random", healAt: 0.25, powers: "simple", luck: ["out-of-action"], gaze: "face" },
  typical: TYPICAL_PARTY,
  expert: {
    ...TYPICAL_PARTY,
    target: "best",
    stance: "adaptive",
    battleBonus: "best",
    powers: "all",
    luck: ["reroll", "out-of-action", "revive"],
  },
};

const TYPICAL_FOES: Values<typeof FOES> = {
  target: "random",
  stance: "normal",
  alternatives: "sometimes",
  spells: "sensible",
  breakAt: 0,
  finishOff: "never",
  subdue: false,
  pursue: true,
};

const FOE_PRESETS: Readonly<Record<"mindless" | "typical" | "cunning", Values<typeof FOES>>> = {
  mindless: { ...TYPICAL_FOES, target: "spread", alternatives: "never", spells: "never" },
  typical: TYPICAL_FOES,
  cunning: { ...TYPICAL_FOES, target: "weakest", stance: "adaptive", spells: "all", finishOff: "named" },
};

/** A preset, with any of its settings changed. */
function preset<Name extends string, Shape extends Record<string, z.ZodType>>(
  presets: Readonly<Record<Name | "typical", Values<Shape>>>,
  shape: Shape,
): z.ZodType<{ preset: Name | "typical" } & Values<Shape>> {
  return fields({ preset: choice(Object.keys(presets) as Name[]).optional(), ...optionals(shape) })
    .transform((written) => {
      const { preset: name = "typical", ...given } = written as { preset?: Name };
      return { preset: name, ...presets[name], ...given } as { preset: Name | "typical" } & Values<Shape>;
    })
    .prefault({}) as z.ZodType<{ preset: Name | "typical" } & Values<Shape>>;
}

export const TACTIC_SCHEMAS = { party: PARTY, foes: FOES };

export const tacticsSchema = fields({ party: preset(PARTY_PRESETS, PARTY), foes: preset(FOE_PRESETS, FOES) });

export type Tactics = z.output<typeof tacticsSchema>;

export const PRESETS: Readonly<Record<keyof Tactics, Readonly<Record<string, object>>>> = { party: PARTY_PRESETS, foes: FOE_PRESETS };

/** Of a side with every setting spelled out, those that differ from its preset. Any other side is returned as it is. */
export function ownSettings(side: keyof Tactics, settings: Record<string, unknown>): Record<string, unknown> {
  const usual = new Map(Object.entries(Object.entries(PRESETS[side]).find(([name]) => name === settings.preset)?.[1] ?? {}));
  if (![...usual.keys()].every((key) => key in settings)) return settings;
  return Object.fromEntries(Object.entries(settings).filter(([key, value]) => JSON.stringify(usual.get(key)) !== JSON.stringify(value)));
}

/** A saved result spells out every setting, which would leave a change of preset nothing to decide. */
export function withoutPresetSettings(tactics: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(tactics).map(([side, given]) => [
      side,
      (side === "party" || side === "foes") && isRecord(given) ? ownSettings(side, given) : given,
    ]),
  );
}
