import { describe, expect, test } from "vitest";
import { battle, hero } from "../../../../support/battle.ts";

describe("Ogre, p. 187", () => {
  test("Angry Strength: 10 health at every escalation, even above 45", () => {
    const fight = battle({ foes: "ogre", escalateAfter: [1, 2], dice: "1 2 miss, 6 6 dodge, 1 2 miss, 6 6 dodge" });
    expect(fight.health("Ogre")).toBe(65);
  });

  test("Massive Attack: 40 with a club, 16 unarmed", () => {
    expect(battle({ foes: "ogre", first: "foes", dice: "1 1" }).damage()).toEqual([40]);
    expect(battle({ foes: { monster: "ogre", variant: "unarmed" }, first: "foes", dice: "1 1" }).damage()).toEqual([16]);
  });
});

describe("Orc, p. 189", () => {
  test("Nocturnal Savage: Attk 10 in darkness, and 9 otherwise", () => {
    expect(battle({ foes: "orc", first: "foes", scene: ["darkness", "torchlight"], dice: "6 6" }).attks()).toEqual([10]);
    expect(battle({ foes: "orc", first: "foes", dice: "6 6" }).attks()).toEqual([9]);
  });

  test("Escalate: the normal 8, and then the fight escalates at once", () => {
    const fight = battle({ foes: "2 orcs", first: "foes", dice: "1 1 crit, 2 2 hit" });
    expect(fight.damage()).toEqual([8, 8 + 4]);
  });
});

describe("Owlbear, p. 190", () => {
  test("Hug It Out: two claws bring a bite of 15, again each round until STR 12", () => {
    const fight = battle({
      foes: "owlbear",
      first: "foes",
      dice: "2 2 claw, 2 2 claw, 5 5 fails by 1, 1 2 miss, 5 6 breaks free, 1 2 miss",
    });
    expect(fight.damage()).toEqual([15, 15, 15, 15]);
    expect(fight.saves()).toEqual(["STR 12", "STR 12"]);
    expect(fight.conditions()).toEqual([]);
  });

  test("Hug It Out: not after one claw", () => {
    expect(battle({ foes: "owlbear", first: "foes", dice: "2 2 claw, 6 6 dodge" }).damage()).toEqual([15]);
  });

  test("Deathcrush: STA 16 or Out of Action, and 30 on a success", () => {
    const party = [hero({ attributes: { sta: 4 } })];
    const crushed = battle({ party, foes: "owlbear", first: "foes", dice: "1 1 crit, 5 6 fails by 1" });
    expect([crushed.saves(), crushed.state()]).toEqual([["STA 16"], "down"]);
    expect(battle({ party, foes: "owlbear", first: "foes", dice: "1 1 crit, 6 6 passes" }).damage()).toEqual([30]);
  });
});
