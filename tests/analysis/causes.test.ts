import { describe, expect, test } from "vitest";
import { dummy, hero } from "../support/battle.ts";
import { cell, simulate } from "../support/run.ts";
import { duel, expectNear, FIGHTS } from "./duels.ts";

const STING = "Dummy: Sting";
const ATTACKS = "Dummy: attacks";
const sting = (chance, ...effects) => [{ name: "Sting", rules: [{ on: ["hit"], if: { chance }, do: effects }] }];
/** It strikes once and never misses, and then falls to the first blow. */
const ONE_STRIKE = { initiative: 100, attk: 100, health: 1, defense: 0 };
const run = (scenario) => simulate(scenario, { fights: FIGHTS });

describe("ability statistics", () => {
  test("how often it fires, and its damage apart from the attack's", async () => {
    const result = await run(duel({}, { attk: 100, abilities: sting(2, { damage: 6 }) }, { maxRounds: 3 }));
    expectNear(cell(result, "causeFired", "Fights", STING), 1 - (2 / 3) ** 3);
    expectNear(cell(result, "causeUses", "Times", STING), 1);
    expectNear(cell(result, "causeDamage", "Damage", STING), 6);
    expect([cell(result, "causeUses", "Times", ATTACKS).value, cell(result, "causeDamage", "Damage", ATTACKS).value]).toEqual([3, 30]);
  });

  test("its drops and deaths, and how those fights ended", async () => {
    const result = await run(duel({ health: 15 }, { ...ONE_STRIKE, abilities: sting(2, { damage: 50 }) }));
    expectNear(cell(result, "killers", "Drops", STING), 1 / 3);
    expectNear(cell(result, "killers", "Dies", STING), 1 / 18);
    expectNear(cell(result, "causeDamage", "Damage", STING), 5 / 3);
    expect(cell(result, "killers", "Drops", ATTACKS).value).toBe(0);
    expect(cell(result, "whenFired", "Win", STING)).toMatchObject({ value: 0, fights: Math.round(result.metrics.loss.value * FIGHTS) });
    expectNear(cell(result, "whenFired", "Someone dies", STING), 1 / 6);
    expectNear(cell(result, "whenFired", "Win", ATTACKS), 2 / 3);
  });

  test("a Crit fires on double 1s, and is charged with its whole blow", async () => {
    const result = await run(duel({}, { ...ONE_STRIKE, crit: "massive-attack" }));
    expectNear(cell(result, "causeFired", "Fights", "Dummy: Massive Attack"), 1 / 36);
    expectNear(cell(result, "causeDamage", "Damage", "Dummy: Massive Attack"), 20 / 36);
    expectNear(cell(result, "causeDamage", "Damage", ATTACKS), (10 * 35) / 36);
  });

  test("ongoing damage is charged to the ability, which fired once", async () => {
    const abilities = [{ name: "Sting", rules: [{ on: ["hit"], uses: 1, do: [{ condition: "stung", each: [{ damage: 3 }] }] }] }];
    const result = await simulate(duel({}, { initiative: 100, attk: 100, abilities }, { maxRounds: 4 }), { fights: 40 });
    expect([cell(result, "causeUses", "Times", STING).value, cell(result, "causeDamage", "Damage", STING).value]).toEqual([1, 4 * 3]);
  });

  test("one that never fired has no outcome to show", async () => {
    const result = await simulate(duel({}, { health: 1, defense: 0, abilities: sting(2, { damage: 6 }) }), { fights: 40 });
    expect([cell(result, "causeFired", "Fights", STING).value, cell(result, "whenFired", "Win", STING)]).toEqual([0, undefined]);
  });

  test("foes of one kind share a row", async () => {
    const result = await run(duel({}, { count: 3, attk: 100, abilities: sting(3, { damage: 2 }) }, { maxRounds: 1 }));
    expectNear(cell(result, "causeUses", "Times", STING), 3 / 2);
    expectNear(cell(result, "causeFired", "Fights", STING), 7 / 8);
  });

  test("all the damage that the party takes has a cause", async () => {
    const scenario = { party: "2 warrior:5, rogue:5, mage:5", foes: "giant spider, owlbear, harpy, stirge", rules: { maxRounds: 3 } };
    const { breakdowns } = await simulate(scenario);
    const taken = breakdowns.damageByRound.rows.filter(({ series }) => series === "Taken by the party");
    const total = (rows) => Math.round(rows.reduce((sum, { value, fights }) => sum + value * fights, 0));
    expect(total(breakdowns.causeDamage.rows)).toBe(total(taken));
  });
});

describe("lasting harm", () => {
  test("an ability's harm counts in a fight that is won", async () => {
    const result = await run(duel({}, { ...ONE_STRIKE, abilities: sting(1, { harm: "disease" }) }));
    expect(result.metrics.win.value).toBe(1);
    expectNear(result.metrics.lastingHarm, 1 / 6);
    expectNear(cell(result, "lastingHarm", "Fights", "disease"), 1 / 6);
    expectNear(cell(result, "characters", "Lasting harm", "Hero"), 1 / 6);
    expect(cell(result, "lastingHarm", "Fights", "poison").value).toBe(0);
  });

  test("the dead carry no disease away, and only they rise again", async () => {
    const abilities = sting(6, { harm: "disease" }, { harm: "undeath", ifDies: true }, { takeOut: "down" });
    const result = await run(duel({}, { ...ONE_STRIKE, abilities }));
    expectNear(cell(result, "lastingHarm", "Fights", "disease"), 5 / 6);
    expect(cell(result, "lastingHarm", "Fights", "undeath").value).toBe(result.metrics.anyDeath.value);
  });

  test("two fallen characters roll apart on the table of p. 46, and a fight counts once", async () => {
    const party = ["Ana", "Bo"].map((name) => hero({ name, health: 1 }));
    const result = await run({ party, foes: [dummy({ ...ONE_STRIKE, damage: [10, 10] })] });
    for (const harm of ["maimed", "injury"]) expectNear(cell(result, "lastingHarm", "Fights", harm), 11 / 36);
    expectNear(result.metrics.lastingHarm, 1 - (4 / 6) ** 2);
    expectNear(result.metrics.anyDeath, 11 / 36);
    expectNear(result.metrics.deaths, 2 / 6);
    expectNear(cell(result, "characters", "Dies", "Bo"), 1 / 6);
  });
});
