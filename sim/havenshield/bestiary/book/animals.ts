// Havenshield, pp. 218-221.
import type { BookMonster } from "../monster.ts";
import { MASSIVE_ATTACK, monster } from "./patterns.ts";

type Animal = Pick<
  Parameters<typeof monster>[2],
  "hd" | "health" | "attacks" | "attk" | "defense" | "size" | "move" | "fly" | "swim" | "climb"
>;

/** The pages give no Initiative, AP, Perception, Size or Crit. Initiative is by p. 44, and the Battle Bonus of p. 45 is double damage. */
function animal(name: string, page: number, stats: Animal): BookMonster {
  return {
    ...monster(name, page, {
      ...stats,
      initiative: 7 + Math.floor(stats.hd),
      ap: 0,
      perception: 12,
      tags: ["animal"],
      crit: MASSIVE_ATTACK,
    }),
    kind: "animal",
  };
}

export const ANIMALS: BookMonster[] = [
  animal("Ape", 218, {
    hd: 4,
    health: 40,
    attacks: [
      [2, "claw", 8],
      [1, "bite", 5],
    ],
    attk: 12,
    defense: 10,
    size: "M",
    move: 10,
    climb: 10,
  }),
  animal("Black Bear", 218, {
    hd: 3,
    health: 20,
    attacks: [
      [2, "claw", 6],
      [1, "bite", 4],
    ],
    attk: 10,
    defense: 9,
    size: "M",
    move: 13,
  }),
  animal("Baboon", 218, { hd: 1, health: 6, attacks: [[1, "bite", 4]], attk: 9, defense: 9, size: "S", move: 12, climb: 8 }),
  animal("Brown Bear", 218, {
    hd: 5,
    health: 50,
    attacks: [
      [2, "claw", 9],
      [1, "bite", 11],
    ],
    attk: 11,
    defense: 9,
    size: "L",
    move: 13,
  }),
  animal("Bat", 218, { hd: 0.5, health: 1, attacks: [[1, "bite", 1]], attk: 8, defense: 10, size: "T", move: 0, fly: 14 }),
  animal("Polar Bear", 218, {
    hd: 7,
    health: 80,
    attacks: [
      [2, "claw", 12],
      [1, "bite", 15],
    ],
    attk: 12,
    defense: 10,
    size: "L",
    move: 14,
  }),
  animal("Bison", 219, { hd: 4, health: 45, attacks: [[1, "gore", 20]], attk: 12, defense: 9, size: "L", move: 14 }),
  animal("Cat", 219, { hd: 0.5, health: 3, attacks: [[2, "claw", 2]], attk: 9, defense: 10, size: "T", move: 10 }),
  animal("Boar", 219, { hd: 2, health: 25, attacks: [[1, "gore", 10]], attk: 12, defense: 10, size: "M", move: 12 }),
  animal("Crocodile", 219, { hd: 3, health: 30, attacks: [[1, "bite", 15]], attk: 11, defense: 10, size: "L", move: 8, swim: 12 }),
  animal("Camel", 219, { hd: 3, health: 28, attacks: [[1, "bite", 8]], attk: 9, defense: 10, size: "L", move: 14 }),
  animal("Dog", 219, { hd: 1, health: 7, attacks: [[1, "bite", 5]], attk: 9, defense: 9, size: "S", move: 8 }),
  animal("Riding Dog", 220, { hd: 2, health: 15, attacks: [[1, "bite", 6]], attk: 11, defense: 9, size: "M", move: 15 }),
  animal("Elephant", 220, { hd: 7, health: 60, attacks: [[1, "gore", 20]], attk: 12, defense: 9, size: "H", move: 13 }),
  animal("Donkey", 220, { hd: 2, health: 20, attacks: [[1, "bite", 6]], attk: 9, defense: 9, size: "M", move: 12 }),
  animal("Horse", 220, { hd: 3, health: 30, attacks: [[2, "hoof", 8]], attk: 10, defense: 9, size: "L", move: 15 }),
  animal("Eagle", 220, {
    hd: 1,
    health: 9,
    attacks: [
      [2, "talon", 3],
      [1, "bite", 2],
    ],
    attk: 10,
    defense: 12,
    size: "S",
    move: 4,
    fly: 15,
  }),
  animal("Lion", 220, {
    hd: 5,
    health: 50,
    attacks: [
      [2, "claw", 6],
      [1, "bite", 8],
    ],
    attk: 11,
    defense: 10,
    size: "L",
    move: 14,
  }),
  animal("Mule", 221, { hd: 3, health: 22, attacks: [[2, "hoof", 9]], attk: 8, defense: 9, size: "L", move: 12 }),
  animal("Raven", 221, { hd: 0.5, health: 3, attacks: [[1, "bite", 3]], attk: 9, defense: 11, size: "T", move: 4, fly: 14 }),
  animal("Pony", 221, { hd: 2, health: 12, attacks: [[2, "hoof", 5]], attk: 9, defense: 9, size: "M", move: 13 }),
  animal("Tiger", 221, {
    hd: 5,
    health: 45,
    attacks: [
      [2, "claw", 6],
      [1, "bite", 8],
    ],
    attk: 11,
    defense: 10,
    size: "L",
    move: 15,
  }),
  animal("Rat", 221, { hd: 0.5, health: 2, attacks: [[1, "bite", 1]], attk: 9, defense: 10, size: "T", move: 8 }),
  animal("Wolf", 221, { hd: 2, health: 15, attacks: [[1, "bite", 6]], attk: 10, defense: 11, size: "M", move: 15 }),
];
