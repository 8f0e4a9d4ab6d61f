// The Cerilian races and human cultures, pp. 3-5.
import type { Derivation, Save, Size, Sort, Traits } from "../block.ts";
import type { Scores } from "../point-buy.ts";

export interface Race {
  human?: true;
  /** It may work true magic without a bloodline. */
  elven?: true;
  size: Size;
  speed: number;
  scores: Partial<Scores>;
  saves?: Partial<Record<Save, number>>;
  /** Added to initiative and Reflex in light armour or none. */
  quickness?: number;
  tags?: Sort[];
  traits?: Traits;
  /** Weapons that it can use whatever its class. */
  weapons?: readonly string[];
  /** The commonest among its scions, p. 13. */
  derivation?: Derivation;
}

function human(derivation: Derivation, more: Partial<Race> = {}): Race {
  return { human: true, size: "medium", speed: 30, scores: {}, derivation, ...more };
}

function goblin(size: Size, scores: Race["scores"]): Race {
  return {
    size,
    speed: 30,
    scores,
    tags: ["goblinoid"],
    weapons: ["shortspear", "longspear", "longsword", "shortbow"],
    derivation: "azrai",
  };
}

export const ELVEN_TRAITS: Traits = { immune: ["sleep"], saveBonus: { enchantment: 2 } };
export const DWARVEN_TRAITS: Traits = { halvesBlunt: true, wary: ["orog", "ogre"], saveBonus: { poison: 2, spell: 2 } };

export const RACES = {
  anuirean: human("anduiras", { saves: { will: 1 } }),
  brecht: human("brenna", { quickness: 1 }),
  khinasi: human("basaia"),
  rjurik: human("reynir", { saves: { fort: 1 } }),
  vos: human("azrai"),
  dwarf: { size: "medium", speed: 20, scores: { con: 2, dex: -2 }, traits: DWARVEN_TRAITS },
  elf: {
    ...{ elven: true, size: "medium", speed: 30, scores: { dex: 2, cha: 2, str: -2, con: -2 }, traits: ELVEN_TRAITS, derivation: "azrai" },
    weapons: ["longsword", "shortbow", "longbow", "composite-shortbow", "composite-longbow"],
  },
  "half-elf": { elven: true, size: "medium", speed: 30, scores: { dex: 2, con: -2 }, traits: ELVEN_TRAITS },
  halfling: {
    size: "small",
    speed: 20,
    scores: { dex: 2, str: -2 },
    saves: { fort: 1, ref: 1, will: 1 },
    traits: { saveBonus: { fear: 2 } },
  },
  goblin: goblin("small", { dex: 2, str: -2, cha: -2 }),
  hobgoblin: goblin("medium", { str: 1, dex: -2 }),
  bugbear: goblin("large", { str: 2, dex: -2, int: -2 }),
} satisfies Record<string, Race>;

export type RaceId = keyof typeof RACES;
export const RACE_IDS = Object.keys(RACES) as RaceId[];
export const HUMANS = RACE_IDS.filter((id) => "human" in RACES[id]);
export const GOBLINS: readonly RaceId[] = ["goblin", "hobgoblin", "bugbear"];
