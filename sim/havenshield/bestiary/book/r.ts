// Havenshield, pp. 193-195.
import type { BookMonster } from "../monster.ts";
import {
  ability,
  condition,
  crit,
  damage,
  EVERY_ENEMY,
  immune,
  MASSIVE_ATTACK,
  monster,
  on,
  onHit,
  partial,
  reading,
  routine,
  save,
  when,
} from "./patterns.ts";

const RUST_ENCHANTMENT = save({ sta: 12 }, { ruin: "enchantment" });

export const R: BookMonster[] = [
  monster("Rast", 193, {
    hd: 4,
    initiative: 12,
    health: 25,
    attacks: [[4, "claw", 6]],
    attk: 12,
    defense: 11,
    ap: 3,
    perception: 13,
    size: "M",
    move: 15,
    variants: { biting: routine([[1, "bite", 10]]) },
    special: [
      ability(
        "Paralyzing Gaze",
        on(
          "turn",
          { ...EVERY_ENEMY, if: { self: { holding: false } } },
          save({ sta: 9 }, condition("paralysed", { status: ["helpless"], rounds: 1 })),
        ),
      ),
      reading(onHit("Bite", { with: "bite" }, save({ dex: 11 }, damage(5, "drain"))), "Only the variant named biting uses its bite."),
    ],
    crit: crit(
      "Blood Drain",
      condition("being drained", {
        status: ["held", "helpless"],
        at: "source-turn",
        each: [{ damage: 5, type: ["drain"], feeds: true }],
        holder: { busy: true },
      }),
    ),
  }),
  monster("Ratfolk", 193, {
    hd: 1,
    initiative: 9,
    health: 12,
    attacks: [[2, "claw", 4]],
    attk: 10,
    defense: 10,
    ap: 0,
    perception: 10,
    size: "M",
    move: 11,
    tags: ["lowlight-vision"],
    variants: { armed: { ...routine([[1, "weapon", 7]]), ap: 3 } },
    special: [ability("Sneak", { ambush: { dn: 14, disadvantage: true } })],
    crit: MASSIVE_ATTACK,
  }),
  monster("Ro-Yethen", 194, {
    hd: 5,
    initiative: 13,
    health: 60,
    attacks: [[1, "weapon", 16]],
    attk: 13,
    defense: 10,
    ap: 2,
    perception: 12,
    size: "L",
    move: 10,
    special: [ability("Immune", immune("cold"))],
    crit: MASSIVE_ATTACK,
  }),
  monster("Rust Monster", 195, {
    hd: 5,
    initiative: 13,
    health: 30,
    attacks: [[2, "touch", 0]],
    attk: 11,
    defense: 11,
    ap: 5,
    perception: 9,
    size: "M",
    move: 11,
    special: [
      partial(
        ability(
          "Rust Metal",
          { if: { facing: ["metal-armor"] }, raise: { perception: 16 } },
          on(
            "hit",
            {},
            {
              if: { victim: { is: ["metal-armor"] } },
              so: [{ ruin: "armor-point" }],
              else: [
                when(
                  { victim: { is: ["metal-weapon"] } },
                  { if: { victim: { is: ["magic-weapon"] } }, so: [RUST_ENCHANTMENT], else: [{ ruin: "weapon" }] },
                ),
              ],
            },
          ),
        ),
        "The player gives up armour first, then the weapon; paying in coins is left out.",
      ),
    ],
    crit: crit("All Your Metal", { ruin: "metal" }, when({ victim: { is: ["magic-weapon"] } }, RUST_ENCHANTMENT)),
  }),
];
