import type { z } from "zod";
import { choice, fields, share, words } from "../../schema.ts";

const stance = choice(["normal", "full-attack", "defensive"]).default("normal");

const party = fields({
  preset: choice(["typical"]).default("typical"),
  target: choice(["weakest", "random", "most-dangerous"]).default("weakest").describe("Whom to attack."),
  stance: stance.describe("Declared for every round (p. 47)."),
  battleBonus: choice(["lethal", "initiative-seize", "second-attack", "bypass-armor", "escalate", "deescalate", "damage-armor", "best"], {
    "lethal-attack": "lethal",
    "seize-initiative": "initiative-seize",
  })
    .default("lethal")
    .describe("What a hit on double 6s earns (p. 46)."),
  healAt: share.default(0.5).describe("A Warrior uses Health Surge at or below this share of health."),
  luck: words(choice(["reroll", "out-of-action", "advantage", "max-damage", "revive"]))
    .default(["reroll", "out-of-action"])
    .describe("What Luck Points are spent on (p. 41)."),
  gaze: choice(["avert", "face"]).default("avert").describe("Whether to look away from a gaze that can be avoided."),
  rescue: choice(["sensible", "always", "never"])
    .default("sensible")
    .describe("When to spend a turn cutting at webs, tongues and the like."),
});

const foes = fields({
  preset: choice(["typical"]).default("typical"),
  target: choice(["random", "spread", "weakest", "back-rank"]).default("random").describe("Whom to attack."),
  stance: stance.describe("Declared for every round (p. 47)."),
  alternatives: choice(["sometimes", "always", "never"])
    .default("sometimes")
    .describe("How often to use an attack that the book leaves to the GM's choice; sometimes is one turn in three."),
});

export const tacticsSchema = fields({ party: party.prefault({}), foes: foes.prefault({}) });

export type Tactics = z.output<typeof tacticsSchema>;
