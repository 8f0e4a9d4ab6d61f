import { describe, expect, test } from "vitest";
import { battle, dummy, hero } from "../../../support/battle.ts";
import { tryChanges, winCounter } from "../../../support/common-sense.ts";
import { simulate } from "../../../support/run.ts";

const winRate = (data) => winCounter(data, "common sense")(2000);
const mage = (level, ...schools) => ({ class: "mage", level, health: 8 + 5 * level, descriptor: "none", schools });
const rogue = (level) => ({ class: "rogue", level, health: 8 + 5 * level, weapon: "long-sword" });
const immuneToWeapons = { abilities: [{ name: "Ghostly", rules: [{ resist: { to: ["weapon"], unless: ["magic"], takes: 0 } }] }] };

describe("a harmless change does not move the win rate the wrong way", () => {
  test.each([0, 1, 2, 3, 4, 5])("in random close fight %i", (number) => {
    const wrong = tryChanges(`test ${number}`, 5, [200, 800, 3000]).filter(({ points }) => points > 5);
    expect(wrong.map(({ name, base }) => ({ name, base }))).toEqual([]);
  });

  test("a dog among the foes, unless Animal Friendship turns it (p. 50)", () => {
    const tactics = { party: { never: ["Animal Friendship"] } };
    const [party, foes] = [[mage(8, "unholy"), mage(8, "divination")], "5 manticores, scorpionfolk"];
    expect(winRate({ party, foes: `${foes}, dog`, tactics })).toBeLessThan(winRate({ party, foes, tactics }) + 0.03);
  });

  test("learning Nature", () => {
    const knowing = (...schools) => winRate({ party: [rogue(3), mage(3, ...schools)], foes: "3 maugs, mule" });
    expect(knowing("necromancy", "nature")).toBeGreaterThan(knowing("necromancy") - 0.03);
  });

  test("learning Nature, where Blight would clear the field", () => {
    const knowing = (...schools) =>
      winCounter(
        { party: ["rogue:3", { class: "mage", level: 3, descriptor: "none", schools }], foes: "12 eagles, skeleton" },
        "common sense",
      )(500);
    expect(knowing("heal", "necromancy", "nature")).toBeGreaterThan(knowing("heal", "necromancy") - 0.05);
  });

  test("expert players, who take a stance before a howl and size up the foes after it", () => {
    const setting = { party: [mage(7, "summoning"), mage(7, "summoning", "holy")], gear: "by-level", foes: "18 mandrillus, babau" };
    const playing = (preset) => winCounter({ ...setting, tactics: { party: { preset } } }, "common sense")(300);
    expect(playing("expert")).toBeGreaterThan(playing("typical"));
  });

  test("expert players", () => {
    const playing = (preset) =>
      winRate({ party: [rogue(5), rogue(5)], foes: "beast of the greenwood, awakened tree", tactics: { party: { preset } } });
    expect(playing("expert")).toBeGreaterThan(playing("typical"));
  });
});

describe("what once cost a close fight 10 points or more", () => {
  const rate = (data) => winCounter(data, "common sense")(400);
  const expert = { tactics: { party: { preset: "expert" } } };

  test.each([
    [
      "a hold and a push work together",
      { party: [mage(10, "nature", "elemental"), mage(10, "protection")], foes: "5 eye lords, ettercap" },
    ],
    [
      "a breath counts while it is still out of range",
      { party: [mage(8, "divination", "elemental"), mage(8, "unholy", "elemental"), "warrior:8"], foes: "5 behirs, crowolf", distance: 20 },
    ],
  ])("experts do no worse, since %s", (_, fight) => {
    expect(rate({ ...fight, ...expert })).toBeGreaterThan(rate(fight) - 0.03);
  });

  test.each([
    ["animals are not called only to be charmed", [mage(6, "holy", "unholy")], mage(6, "illusions"), "nature", "6 forest fey, manticore"],
    ["a blessing is no guard against breath", ["warrior:7", mage(7, "unholy")], mage(7, "summoning"), "divination", "4 behirs, ooze"],
    ["raving is too slow for the outmatched", [mage(4, "holy")], mage(4, "summoning", "heal"), "necromancy", "8 boggards, black bear"],
  ])("another school does no harm, since %s", (_, friends, learner, school, foes) => {
    const knowing = (...more) => rate({ party: [...friends, { ...learner, schools: [...learner.schools, ...more] }], foes });
    expect(knowing(school)).toBeGreaterThan(knowing() - 0.05);
  });
});

test("abilities that go off together do so by Initiative, however their owners are listed", () => {
  const shouting = (name, initiative) =>
    dummy({ name, initiative, abilities: [{ name: `${name} shout`, rules: [{ on: "start", target: "enemies", do: [{ damage: 1 }] }] }] });
  const [slow, quick] = [shouting("Slow", 1), shouting("Quick", 2)];
  const order = (...foes) =>
    battle({ foes, first: "foes", dice: "6 6" })
      .of("ability")
      .map(({ who }) => who);
  expect([order(slow, quick), order(quick, slow)]).toEqual([
    ["Quick", "Slow"],
    ["Quick", "Slow"],
  ]);
});

test("revive-sparingly spends a Luck Point on a friend only where a reroll would do little", () => {
  const revivals = (attk, luck) => {
    const party = [hero({ name: "Fallen", luck: 0 }), hero({ name: "Friend", luck: 1 })];
    const fight = battle({
      party,
      foes: [dummy({ attk })],
      start: { down: ["Fallen"] },
      tactics: { party: { luck } },
      dice: "",
    });
    return fight.of("luck").filter(({ use }) => use === "revive").length;
  };
  // Only double 1s fail against Attk 1, and no roll meets Attk 30.
  expect([revivals(1, ["revive-sparingly"]), revivals(30, ["revive-sparingly"]), revivals(1, ["revive"])]).toEqual([0, 1, 1]);
});

describe("the weakest foe", () => {
  const attacked = (...foes) => battle({ foes, dice: "1 2" }).of("attack")[0].target;
  const [mild, fierce] = [dummy({ name: "Mild", health: 10, damage: [2] }), dummy({ name: "Fierce", health: 10, damage: [20] })];

  test("is the one whose fall helps most, of equals in any order", () => {
    expect([attacked(mild, fierce), attacked(fierce, mild)]).toEqual(["Fierce", "Fierce"]);
  });

  test("is not one that the attacker cannot hit", () => {
    expect(attacked(dummy({ name: "Elusive", health: 5, defense: 20 }), fierce)).toBe("Fierce");
  });
});

describe("a party that cannot hurt a foe", () => {
  const outcomes = async (party, more = {}) => {
    const { metrics } = await simulate({ party, foes: [dummy({ move: 1, damage: [1], ...immuneToWeapons })], ...more }, { fights: 40 });
    return [metrics.escape.value, metrics.rounds.value < 5];
  };

  test("retreats, and soon", async () => {
    expect(await outcomes([hero()])).toEqual([1, true]);
  });

  test("does not run from a foe that it could never outrun", () => {
    // DN 7 + 30, against 2d6 + Move (pp. 41-42).
    const fight = battle({
      foes: [dummy({ move: 30, ...immuneToWeapons })],
      tactics: { party: { hopeless: "retreat" } },
      dice: "1 2, 6 6, 1 2",
    });
    expect(fight.of("attack")).toHaveLength(2);
  });

  test("stays if anyone has the means, or if told to", async () => {
    expect((await outcomes([hero(), hero({ weapon: "mace +1" })]))[0]).toBe(0);
    expect((await outcomes([hero()], { tactics: { party: { hopeless: "fight" } } }))[0]).toBe(0);
  });
});

describe("a Mage", () => {
  const usesOf = async (member, foes, more = {}) => {
    const { breakdowns } = await simulate({ party: [{ class: "warrior", level: 3, count: 2 }, member], foes, ...more }, { fights: 200 });
    return breakdowns.powerUses.rows.map(({ at }) => at);
  };

  test("risks The Wrath of Gods on nine ogres, and not on six goblins", async () => {
    // At +3, double 1s miss DN 10 and carry the party off (p. 55).
    const holy = { ...mage(3, "holy"), attributes: { kno: 1 } };
    const tactics = { party: { never: ["Blessings Bestowed"] } };
    expect(await usesOf(holy, "9 ogres", { tactics })).toContain("The Wrath of Gods");
    expect(await usesOf(holy, "6 goblins", { tactics })).not.toContain("The Wrath of Gods");
  });

  test("does not conjure a weapon that it will not swing from the back rank", async () => {
    const party = [{ class: "warrior", level: 3, count: 3, health: 900 }, mage(3, "holy")];
    expect(await usesOf(mage(3, "holy"), "9 ogres", { party })).not.toContain("Weapon of Faith");
  });

  test("does not escalate a fight against Treants, which awaken trees at each escalation (p. 207)", async () => {
    const party = [{ class: "warrior", level: 9, count: 3, health: 900 }, mage(1, "unholy")];
    expect(await usesOf(mage(1, "unholy"), "4 treants", { party })).not.toContain("Demon Warrior");
  });

  test("changes back from a form whose attacks do nothing", () => {
    const druid = hero({ ...mage(3, "nature"), weapon: "staff", attributes: { kno: 4, per: 4 } });
    const start = { conditions: [{ who: "Hero", is: { condition: "in animal form", status: ["silenced"] } }] };
    const fight = battle({ party: [druid], foes: [dummy(immuneToWeapons)], start, tactics: { party: { powers: "sensible" } } });
    expect(fight.uses()[0]).toMatch(/Animal Form/);
    expect(fight.conditions()).toEqual([]);
  });

  test.each([
    ["weakest", ["Frail", "Mild"]],
    ["most-dangerous", ["Fierce", "Frail"]],
  ])("aims an area spell by target: %s", (target, names) => {
    const foes = [
      dummy({ name: "Mild", health: 30, damage: [1] }),
      dummy({ name: "Fierce", health: 90, damage: [30] }),
      dummy({ name: "Frail", health: 20, damage: [9] }),
    ];
    const caster = hero({ ...mage(2, "illusions"), weapon: "staff", priorities: "Apparition" });
    expect(
      battle({ party: [caster], foes, tactics: { party: { target } } })
        .of("use")[0]
        .targets.sort(),
    ).toEqual(names);
  });
});
