import { condition, on } from "../../bestiary/book/patterns.ts";
import type { Effect } from "../../vocabulary/effects.ts";
import type { Power } from "../power.ts";
import { act, does, item, outsideFights } from "./patterns.ts";
import { PARALYSING_DOSE } from "./warriors.ts";

// Potions, poisons and herbs, pp. 36-37 and 79-80. Taking one is a Fast Action (p. 44).

const dose = (name: string, page: number, effect: Effect, details: Parameters<typeof item>[2] = {}): Power =>
  item(name, page, { charges: 1, ...does({ takes: "fast" }, effect), ...details });
const potion = (what: string, page: number, effect: Effect): Power =>
  dose(`${what} Potion`, page, effect, { aliases: [`Potion of ${what}`, `Potions of ${what}`] });

export const CONSUMABLES: Power[] = [
  potion("Minor Healing", 36, { heal: "1d6+sta" }),
  potion("Healing", 36, { heal: "2d6+sta" }),
  potion("Major Healing", 36, { heal: "3d6+sta" }),
  potion("Magic Usage", 36, { restore: 1 }),
  dose("Larathia Petal", 36, { heal: "3d6" }),
  item("Boneshiver", 36, outsideFights("Swallowed, it brings days of illness.")),
  item("Darkbrew", 37, {
    charges: 1,
    note: "The splash falls on the target's rank, and spares the thrower's side.",
    ...does(
      { target: "enemy", within: 6 },
      {
        strike: "Darkbrew",
        bonus: "dex+com",
        deals: "per",
        dice: "both",
        type: ["ranged", "poison"],
        ignoresAp: true,
        onHit: [{ target: "others", within: 2, do: [{ damage: 0, dice: "low", type: ["poison"] }] }],
      },
    ),
  }),
  item("Assassin's Tongue", 37, {
    charges: 1,
    note: "It is on the blade or the arrow already, and goes with the first piercing hit that draws blood.",
    rules: [
      on(
        "hit",
        { if: { blowIs: ["piercing"], dealt: { min: 1 }, victim: { isNot: ["down"], lacks: ["going numb", "paralysed"] } } },
        PARALYSING_DOSE,
      ),
    ],
  }),
  item("Holy Water", 35, outsideFights("The book gives it no use in a fight, but to wash a Wretch Zombie's wound.")),

  item("Bloodroot", 79, outsideFights("Shows the spirit world.")),
  item("Coriggan's Broth", 79, {
    charges: "10+1d6",
    note: "It must be warm, so it serves only between fights.",
    ...does({ target: "ally", between: true }, { heal: "5d6" }),
  }),
  item("Demonshade", 79, outsideFights("Brings visions.")),
  item("Goatwort", 79, outsideFights("Treats illness of the mind.")),
  dose("Mother's Milk", 79, condition("fortified", { modify: { sta: 2 } })),
  dose("Stonetree Bark", 80, condition("bark-skinned", { modify: { ap: 3 } })),
  item("Tears of the New Moon", 80, {
    charges: "1d6",
    note: "A charge is a drop. Two drops mend results 3 to 5 of the Out of Action table.",
    actions: [
      act({ takes: "fast" }, { heal: "6d6" }),
      act({ name: "two drops", cost: 2, target: "ally", between: true, where: { has: ["injured", "beaten", "shaken"] } }, { cure: 12 }),
    ],
  }),
  item("Wilting Daedic Flower", 80, outsideFights("Its tea detects magic.")),
  potion("Fire Resistance", 80, condition("proof against fire", { resist: { to: ["fire"], takes: 0.5 } })),
  potion("Heroic Strength", 80, condition("heroically strong", { modify: { str: "6-str" } })),
  potion("Invisibility", 80, condition("invisible", { status: ["invisible"] })),
  potion("Speed", 80, condition("quickened", { modify: { defense: 2, move: 5 } })),
  potion("Stoneskin", 80, condition("stone-skinned", { modify: { ap: 3 } })),
  dose("Dwarven Mead", 80, condition("full of mead", { modify: { sta: 1, str: 1 } })),
  item("Alchemical Potion", 59, {
    charges: 1,
    holdsSpell: true,
    note: "Write it as 'alchemical potion of heal'. Its spell takes a Full Action, at the bearer's level unless the entry gives one.",
  }),
];
