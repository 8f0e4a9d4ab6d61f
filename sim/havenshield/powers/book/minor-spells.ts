import { condition } from "../../bestiary/book/patterns.ts";
import { MINOR } from "../../terms/schools.ts";
import type { HarmTag } from "../../terms/tags.ts";
import type { Action, Power } from "../power.ts";
import { act, does, outsideFights, spell } from "./patterns.ts";

// The Minor Spells, p. 50.

const minor = (name: string, details: Parameters<typeof spell>[3]): Power => spell(MINOR, name, 50, details);

const ward = (name: HarmTag): Action =>
  act(
    { name, knack: true, if: { anyEnemy: { deals: [name] } }, target: "allies", count: "level+1" },
    condition("warded", { resist: { to: [name], takes: 0.5 }, rounds: "level" }),
  );

export const MINOR_SPELLS: Power[] = [
  minor("Animal Friendship", {
    note: "The charmed animals fight for the caster.",
    ...does(
      { target: "enemies", where: { is: ["animal"] }, count: "level" },
      condition("befriended", { type: ["charm"], status: ["controlled"] }),
    ),
  }),
  minor("Armor", does({ knack: true }, condition("magically armoured", { modify: { ap: 1 } }))),
  minor("Detect Magic", outsideFights("Senses magic nearby.")),
  minor("Disarm", {
    status: "partial",
    note: "The weapon is not taken away. The foe deals half damage for one turn, while it gets it back.",
    ...does(
      { knack: true, target: "enemy", against: "defense", where: { is: ["armed"], larger: { max: 0 } } },
      condition("disarmed", { status: ["weakened"], rounds: 1 }),
    ),
  }),
  minor("Disguise", outsideFights("Changes the caster's looks.")),
  minor("Flame", does({ target: "enemy", against: "mag-defense" }, { damage: "per", dice: "low", type: ["fire"] })),
  minor("Guide", outsideFights("Points the way.")),
  minor("Gust", does({ knack: true, target: "allies" }, condition("covered by a gust", { advantage: "defense", until: ["round"] }))),
  minor("Hide", {
    note: "As invisibility (pp. 62-63), until the caster attacks.",
    ...does({ knack: true }, condition("hidden", { status: ["invisible"], rounds: "level", until: ["attacks"] })),
  }),
  minor("Light", does({ if: { scene: ["darkness", "dim-light"] } }, { scene: "torchlight" })),
  minor("Magic Blast", {
    note: "A Mage's ordinary attack. Beyond 12 yards it has Disadvantage.",
    ...does({ target: "enemy", within: 12 }, { strike: "Magic Blast", bonus: "mag", deals: "per", dice: "high", type: ["ranged"] }),
  }),
  minor("Magic Hand", outsideFights("Lifts light things.")),
  minor("Minor Heal", does({ target: "ally", touch: true }, { heal: "1d6" })),
  minor("Minor Illusion", outsideFights("Deceives one sense, and forces nothing.")),
  minor("Read Magic", outsideFights("Reads magical writing.")),
  minor("Resist", {
    note: "The caster is taken to name the right subject.",
    ...does({ knack: true }, condition("resisting", { advantage: "save" })),
  }),
  minor("Shield", does({ knack: true, target: "ally" }, condition("shielded by magic", { modify: { defense: 1 } }))),
  minor("Thunder", {
    note: "With no limit on Minor Spells it can keep a lone foe stunned, so only expert tactics use it unbidden.",
    ...does(
      { knack: true, target: "enemy", against: "mag-defense" },
      condition("stunned", { type: ["sonic"], status: ["stunned"], rounds: 1 }),
    ),
  }),
  minor("True Strike", does({ knack: true, target: "ally" }, condition("sure of aim", { advantage: "attack", until: ["attacks"] }))),
  minor("Ward", {
    note: "The book does not say how much it protects. It halves the damage, as a Ring of Protection does (p. 77).",
    actions: (["ranged", "undead", "demon", "dragon", "elemental", "fire", "cold"] as const).map(ward),
  }),
];
