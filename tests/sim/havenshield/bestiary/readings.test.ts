// Readings that several pages of the bestiary share.
import { expect, test } from "vitest";
import { battle, hero, resolve } from "../../../support/battle.ts";

const dodges = (count) => "6 6, ".repeat(count);
const nimble = [hero({ attributes: { dex: 3, sta: 3 } })];

test.each([
  ["2 deathknights", "STA 14", 2],
  ["2 dretches", "STA 8", 2],
  ["2 nalfeshnees", "STA 14", 2],
  ["2 fungus", "STA 11", 2],
  ["2 wretch-zombies", "STA 10", 1],
  ["2 crypt-goblins", "STA 10", 1],
])("%s ask for %s %i times as they are met, and once if groups save once", (foes, save, times) => {
  const saves = (count, rules) => battle({ party: nimble, foes, rules, dice: `${dodges(count)} 1 2 miss` }).saves();
  expect([saves(times, {}), saves(1, { groupSaves: "once" })]).toEqual([Array(times).fill(save), [save]]);
});

test.each([
  ["2 crowolves", "STA 10", 6, 0],
  ["2 vrocks", "STA 12", 4, 1],
])("%s each ask for %s at an escalation, unless groups save once", (foes, save, attacks, spores) => {
  const party = [hero({ race: "orc", attributes: { dex: 3, sta: 3 } })];
  const saves = (count, rules) => {
    const dice = `${dodges(spores * count + attacks)} 1 2 miss, ${dodges(count)}`;
    const fight = battle({ party, foes, rules, first: "foes", escalateAfter: [1], dice });
    return fight.saves().slice(spores * count);
  };
  expect([saves(2, {}), saves(1, { groupSaves: "once" })]).toEqual([[save, save], [save]]);
});

test.each([
  ["glug", 1, ", 6 6", 2 * (12 + 4)],
  ["goblindog", 3, "", 2 * (8 + 4)],
  ["beast-of-the-greenwood", 1, "", 2 * (15 + 4)],
  ["shadow-creeper", 1, "", 2 * (10 + 4)],
  ["lammasu", 2, "", 2 * (15 + 4)],
  ["meat-golem", 2, "", 2 * (10 + 4)],
])("the Crit of a %s is double its escalated Dmg", (foes, rolls, after, damage) => {
  const tactics = { foes: { alternatives: "never" } };
  const round = foes === "goblindog" ? "6 6 fleas, 6 6, 1 2 miss, 6 6 fleas," : `${dodges(rolls)} 1 2 miss,`;
  const fight = battle({ party: nimble, foes, tactics, first: "foes", escalateAfter: [1], dice: `${round} 1 1 crit${after}` });
  expect(fight.damage()).toEqual([damage]);
});

test("a Behir's Crit escalates as its bite does", () => {
  const fight = battle({ party: nimble, foes: "behir", first: "foes", escalateAfter: [1], dice: "6 6, 1 1 2 miss, 6 6 breath, 1 1 crit" });
  expect(fight.damage()).toEqual([15, 20 + 4]);
});

test.each([
  ["behir", 1, "1 1 2"],
  ["polar-behir", 5, "1 2"],
])("a %s's line of breath catches one of a rank, or by the ruling everyone", (foes, attacks, miss) => {
  const party = ["Hero", "Friend"].map((name) => hero({ name, attributes: { dex: 3 } }));
  const caught = (count, rules) =>
    battle({ party, foes, rules, first: "foes", escalateAfter: [1], dice: `${dodges(attacks)} ${miss}, ${miss}, ${dodges(count)}` }).of(
      "test",
    ).length;
  expect([caught(1, {}), caught(2, { breathLine: "everyone" })]).toEqual([1, 2]);
});

test("only 1 point of a Stirge's escalated hit passes heavy armour", () => {
  const party = [hero({ armor: "heavy-plate", attributes: { str: 4, dex: 3 } })];
  const fight = battle({ party, foes: "stirge", first: "foes", escalateAfter: [1], dice: "6 6, 1 1 2 miss, 1 2 hit" });
  expect(fight.damage()[0]).toBe(1);
});

test("a Boggard's tongue halves its victim's Move, and does not pin", () => {
  const fight = battle({ foes: "boggard", first: "foes", escalateAfter: [1], dice: "6 6, 1 2 miss, 2 2 tongue" });
  expect(fight.conditions()).toEqual(["stuck to the tongue"]);
  expect(fight.combatant("Hero").current.speed).toBe(battle({}).combatant("Hero").current.speed >> 1);
});

test.each([
  ["dragon", "Magic Use"],
  ["naga", "Spellcasting"],
  ["night-hag", "Spellcasting"],
])("a fight with a %s says that its schools are a guess, unless it goes without %s", (monster, ability) => {
  const guesses = (foe) => resolve({ party: [hero()], foes: [foe] }).warnings.filter((warning) => warning.includes("our guess"));
  expect([guesses({ monster }).length, guesses({ monster, without: ability }).length]).toEqual([1, 0]);
});
