import { describe, expect, test } from "vitest";
import { battle, dummy, hero } from "../../../support/battle.ts";

const rolls = (fight) =>
  fight.events.filter(({ type }) => type === "attack" || type === "defense").map(({ type, edge }) => `${type} ${edge}`);

describe("surprise, p. 62", () => {
  test("surprised foes give a free round with Advantage, and then the fight is as usual", () => {
    const fight = battle({ scene: ["foes-surprised"], first: "foes", dice: "1 4 4, 6 6, 3 4" });
    expect(rolls(fight)).toEqual(["attack advantage", "defense plain", "attack plain"]);
  });

  test("a surprised party loses round 1, and defends with Disadvantage until round 2", () => {
    const fight = battle({ scene: ["party-surprised"], first: "foes", dice: "4 5 6, 6 6, 3 4" });
    expect([rolls(fight), fight.damage()]).toEqual([["defense disadvantage", "defense plain", "attack plain"], [10]]);
  });

  test("if both are surprised, nobody acts in round 1", () => {
    const fight = battle({ scene: ["party-surprised", "foes-surprised"], rules: { maxRounds: 1 } });
    expect([rolls(fight), fight.outcome]).toEqual([[], "draw"]);
  });
});

describe("the party sneaks up, p. 62", () => {
  const foes = [dummy({ perception: 5 }), dummy({ name: "Lookout", perception: 11 })];
  const sneak = (party, dice) => battle({ party, foes, scene: ["party-sneaks"], dice });

  test("2d6 + PER must meet the best Perception", () => {
    const party = [hero({ attributes: { per: 2 } })];
    expect(sneak(party, "4 5").conditions("Dummy")).toEqual(["surprised"]);
    expect(sneak(party, "4 4").conditions("Dummy")).toEqual([]);
  });

  test("a Rogue adds SKI", () => {
    expect(sneak([hero({ class: "rogue", level: 4 })], "4 4").of("test")).toMatchObject([{ total: 11, dn: 11, passed: true }]);
  });

  test("one failure gives everyone away", () => {
    expect(sneak([hero(), hero({ name: "Friend" })], "6 6, 5 5").conditions("Dummy")).toEqual([]);
  });
});

describe("the foes sneak up, p. 62", () => {
  test("only those who fail a PER test are surprised", () => {
    const foes = [dummy({ abilities: [{ name: "Lurk", rules: [{ ambush: { dn: 12 } }] }] })];
    const party = [hero({ attributes: { per: 2 } }), hero({ name: "Friend", attributes: { per: 2 } })];
    const fight = battle({ party, foes, scene: ["foes-sneak"], dice: "5 5, 4 5" });
    expect([fight.saves(), fight.conditions(), fight.conditions("Friend")]).toEqual([["PER 12"], [], ["surprised"]]);
  });

  test("an NPC's DN is 7 + its DEX", () => {
    expect(battle({ foes: [{ npc: "rogue", attributes: { dex: 5 } }], scene: ["foes-sneak"], dice: "5 5" }).saves()).toEqual(["PER 12"]);
  });
});
