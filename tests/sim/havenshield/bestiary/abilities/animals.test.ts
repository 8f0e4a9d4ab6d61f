import { describe, expect, test } from "vitest";
import { battle } from "../../../../support/battle.ts";

/** Every attack of one turn is a Crit. An animal has none of its own, and takes the double damage of a Battle Bonus (p. 45). */
function crits(foes, attacks) {
  const fight = battle({ foes, first: "foes", dice: "1 1, ".repeat(attacks) });
  return { attk: fight.attks()[0], damage: fight.damage() };
}

describe("Ape, p. 218", () => {
  test("Massive Attack: 16, 16 and 10", () => {
    expect(crits("ape", 3)).toEqual({ attk: 12, damage: [16, 16, 10] });
  });
});

describe("Black Bear, p. 218", () => {
  test("Massive Attack: 12, 12 and 8", () => {
    expect(crits("black-bear", 3)).toEqual({ attk: 10, damage: [12, 12, 8] });
  });
});

describe("Baboon, p. 218", () => {
  test("Massive Attack: 8", () => {
    expect(crits("baboon", 1)).toEqual({ attk: 9, damage: [8] });
  });
});

describe("Brown Bear, p. 218", () => {
  test("Massive Attack: 18, 18 and 22", () => {
    expect(crits("brown-bear", 3)).toEqual({ attk: 11, damage: [18, 18, 22] });
  });
});

describe("Bat, p. 218", () => {
  test("Massive Attack: 2", () => {
    expect(crits("bat", 1)).toEqual({ attk: 8, damage: [2] });
  });
});

describe("Polar Bear, p. 218", () => {
  test("Massive Attack: 24, 24 and 30", () => {
    expect(crits("polar-bear", 3)).toEqual({ attk: 12, damage: [24, 24, 30] });
  });
});

describe("Bison, p. 219", () => {
  test("Massive Attack: 40", () => {
    expect(crits("bison", 1)).toEqual({ attk: 12, damage: [40] });
  });
});

describe("Cat, p. 219", () => {
  test("Massive Attack: 4 and 4", () => {
    expect(crits("cat", 2)).toEqual({ attk: 9, damage: [4, 4] });
  });
});

describe("Boar, p. 219", () => {
  test("Massive Attack: 20", () => {
    expect(crits("boar", 1)).toEqual({ attk: 12, damage: [20] });
  });
});

describe("Crocodile, p. 219", () => {
  test("Massive Attack: 30", () => {
    expect(crits("crocodile", 1)).toEqual({ attk: 11, damage: [30] });
  });
});

describe("Camel, p. 219", () => {
  test("Massive Attack: 16", () => {
    expect(crits("camel", 1)).toEqual({ attk: 9, damage: [16] });
  });
});

describe("Dog, p. 219", () => {
  test("Massive Attack: 10", () => {
    expect(crits("dog", 1)).toEqual({ attk: 9, damage: [10] });
  });
});

describe("Riding Dog, p. 220", () => {
  test("Massive Attack: 12", () => {
    expect(crits("riding-dog", 1)).toEqual({ attk: 11, damage: [12] });
  });
});

describe("Elephant, p. 220", () => {
  test("Massive Attack: 40", () => {
    expect(crits("elephant", 1)).toEqual({ attk: 12, damage: [40] });
  });
});

describe("Donkey, p. 220", () => {
  test("Massive Attack: 12", () => {
    expect(crits("donkey", 1)).toEqual({ attk: 9, damage: [12] });
  });
});

describe("Horse, p. 220", () => {
  test("Massive Attack: 16 and 16", () => {
    expect(crits("horse", 2)).toEqual({ attk: 10, damage: [16, 16] });
  });
});

describe("Eagle, p. 220", () => {
  test("Massive Attack: 6, 6 and 4", () => {
    expect(crits("eagle", 3)).toEqual({ attk: 10, damage: [6, 6, 4] });
  });
});

describe("Lion, p. 220", () => {
  test("Massive Attack: 12, 12 and 16", () => {
    expect(crits("lion", 3)).toEqual({ attk: 11, damage: [12, 12, 16] });
  });
});

describe("Mule, p. 221", () => {
  test("Massive Attack: 18 and 18", () => {
    expect(crits("mule", 2)).toEqual({ attk: 8, damage: [18, 18] });
  });
});

describe("Raven, p. 221", () => {
  test("Massive Attack: 6", () => {
    expect(crits("raven", 1)).toEqual({ attk: 9, damage: [6] });
  });
});

describe("Pony, p. 221", () => {
  test("Massive Attack: 10 and 10", () => {
    expect(crits("pony", 2)).toEqual({ attk: 9, damage: [10, 10] });
  });
});

describe("Tiger, p. 221", () => {
  test("Massive Attack: 12, 12 and 16", () => {
    expect(crits("tiger", 3)).toEqual({ attk: 11, damage: [12, 12, 16] });
  });
});

describe("Rat, p. 221", () => {
  test("Massive Attack: 2", () => {
    expect(crits("rat", 1)).toEqual({ attk: 9, damage: [2] });
  });
});

describe("Wolf, p. 221", () => {
  test("Massive Attack: 12", () => {
    expect(crits("wolf", 1)).toEqual({ attk: 10, damage: [12] });
  });
});
