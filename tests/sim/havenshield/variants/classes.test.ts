import { describe, expect, test } from "vitest";
import { blueprintOf } from "../../../../sim/havenshield/characters/blueprint.ts";
import { generate } from "../../../../sim/havenshield/characters/generate.ts";
import { Sheet } from "../../../../sim/havenshield/characters/sheet.ts";
import { Rulebook } from "../../../../sim/havenshield/powers/rulebook.ts";
import { battle, dummy, hero, resolve } from "../../../support/battle.ts";
import { MISSES, sheet } from "./support.ts";

const rogues = (rogue, more = {}) => ({ classes: { rogue }, ...more });
const rogue = (changes = {}) => hero({ class: "rogue", weapon: "long-sword", attributes: { dex: 3 }, ...changes });

describe("a class's health", () => {
  const entry = { class: "rogue", level: 4, attributes: { sta: 0 } };
  const more = (changes, given = {}, rules = {}) =>
    sheet({ ...entry, ...given }, rogues(changes), { rules }).health - sheet({ ...entry, ...given }, undefined, { rules }).health;

  test("healthBonus comes once, and healthPerLevel at each later level, for a small race too", () => {
    expect([more({ healthBonus: 5 }), more({ healthPerLevel: 2 }), more({ healthPerLevel: 2 }, { race: "gnome" })]).toEqual([5, 6, 6]);
  });

  test("healthDie", () => {
    expect(more({ healthDie: 10 }, { level: 1 }, { startingHealth: "maximum" })).toBe(3 * (10 - 6));
    const sides = [];
    const dice = { die: (count) => sides.push(count) && 1, roll: () => 0, pick: () => 0 };
    const book = new Rulebook({ overrides: rogues({ healthDie: 10 }) });
    const rolled = (race) => {
      sides.length = 0;
      generate(blueprintOf({ class: "rogue", race, level: 3, count: 1 }, book, false), dice, new Sheet());
      // The first is for the race's table.
      return sides.slice(1);
    };
    expect(rolled("human")).toEqual([10, 10, 10, 10, 10]);
    expect(rolled("gnome")).toEqual([10, 10, 10, 6, 6]);
  });
});

describe("a class's numbers", () => {
  const attack = (changes) => battle({ party: [rogue({ level: 4 })], overrides: rogues(changes), dice: "3 5" });

  test("attackBonus, addsClassAttribute and damageBonus", () => {
    expect([{}, { attackBonus: 2 }, { addsClassAttribute: true }].map((each) => attack(each).of("attack")[0].bonus)).toEqual([0, 2, 3]);
    expect(attack({ damageBonus: 4 }).damage("Dummy")).toEqual([5 + 4]);
    expect(battle({ overrides: { classes: { warrior: { addsClassAttribute: false } } }, dice: "3 5" }).of("attack")[0].bonus).toBe(0);
  });

  test("defenseBonus", () => {
    expect(battle({ party: [rogue()], overrides: rogues({ defenseBonus: 2 }), first: "foes", dice: "2 3" }).damage()).toEqual([]);
    expect(battle({ party: [rogue()], first: "foes", dice: "2 3" }).damage()).toEqual([10]);
  });

  test("weapons", () => {
    const edge = (overrides, dice) => battle({ party: [rogue({ weapon: "mace" })], overrides, dice }).of("attack")[0].edge;
    expect([edge(undefined, "1 2 3"), edge(rogues({ weapons: "mace, bow" }), "1 2")]).toEqual(["disadvantage", "plain"]);
  });
});

describe("a class's kit", () => {
  test("it is given only what it is trained in", () => {
    const given = sheet({ class: "rogue" }, rogues({ weapons: ["spear"] }));
    expect([given.weapon, given.backup]).toEqual(["spear", undefined]);
    expect(sheet({ descriptor: "assassin", level: 3 }, rogues({ weapons: [] })).weapon).toBe("unarmed");
  });

  test("weapon, backup, startingArmor, startingShield and rank", () => {
    const kit = { weapon: "club", backup: "dagger", heaviestArmor: "heavy-mail", startingArmor: "light-mail", rank: "back" };
    expect(sheet({ class: "rogue" }, rogues({ ...kit, heaviestShield: "heavy", startingShield: "medium" }))).toMatchObject({
      weapon: "club",
      backup: "dagger",
      armor: "light-mail",
      shield: "medium",
      rank: "back",
    });
    expect(sheet({ class: "rogue", level: 2 }, rogues(kit)).armor).toBe("heavy-mail");
  });

  test("starting armour that it is not trained in is named", () => {
    const { warnings } = resolve({ party: "rogue", foes: "ogre", overrides: rogues({ startingArmor: "light-mail" }) });
    expect(warnings.join()).toContain("raise its heaviestArmor");
  });

  test("attributeOrder", () => {
    expect(sheet({ class: "rogue", level: 5 }, rogues({ attributeOrder: "soc, sta" })).primary).toEqual(["soc", "sta", "dex"]);
  });
});

describe("Pinpoint Attack, p. 19", () => {
  // On 3 and 5, H is 5, both dice are 8, and max is 12.
  const dealt = (overrides, hd, who = rogue()) =>
    battle({ party: [who], foes: [dummy({ hd })], overrides, dice: "3 5" }).damage("Dummy")[0];

  test("pinpointRungs, for any class", () => {
    expect([0, 1, 2].map((pinpointRungs) => dealt(rogues({ pinpointRungs }), 2))).toEqual([5, 8, 12]);
    expect(dealt({ classes: { warrior: { pinpointRungs: 1 } } }, 2, rogue({ class: "warrior" }))).toBe(12);
  });

  test("margin", () => {
    const at = (margin, ...hds) => hds.map((hd) => dealt({ pinpoint: { margin } }, hd));
    expect([at(1, 2, 3), at(0, 3, 4), at(-2, 5, 6), at(2, 1, 2)]).toEqual(Array(4).fill([8, 5]));
    expect(at("any", 20)).toEqual([8]);
  });

  test("weapons", () => {
    const overrides = { pinpoint: { weapons: ["ranged"] } };
    expect([dealt(overrides, 2), dealt(overrides, 2, rogue({ weapon: "long-bow" }))]).toEqual([5, 8]);
  });

  test("its entry among the powers says what is in force", () => {
    const book = new Rulebook({ overrides: rogues({ pinpointRungs: 2 }, { pinpoint: { margin: "any" } }) });
    expect(book.named("powers", "pinpoint attack").note).toBe("2 rungs up the ladder with small or one-handed weapons, against any foe.");
  });
});

describe("Health Surge, p. 17", () => {
  const hurt = { currentHealth: 5, level: 2, attributes: { sta: 1 } };
  const tactics = { party: { healAt: 0.5 } };

  test("healthSurges, for any class, one in a turn", () => {
    const fight = battle({
      party: [rogue(hurt)],
      overrides: rogues({ healthSurges: 2 }),
      tactics,
      dice: `4, ${MISSES}, 2, ${MISSES}, ${MISSES}`,
    });
    expect(fight.health()).toBe(5 + (4 + 1) + (2 + 1));
    expect(battle({ party: [hero(hurt)], overrides: { classes: { warrior: { healthSurges: 0 } } }, tactics, dice: MISSES }).health()).toBe(
      5,
    );
  });

  test("dice, bonus and perLevel", () => {
    const fight = battle({ party: [hero(hurt)], overrides: { healthSurge: { dice: 2, bonus: 10, perLevel: 3 } }, tactics, dice: "4, 6" });
    expect(fight.health()).toBe(5 + 10 + 1 + 10 + 3 * 2);
    expect(fight.story).toContain("Health Surge: [10 on 2d6] + 1 + 16.");
  });
});

describe("weapons by group, pp. 33-34", () => {
  const swing = (weapon, weaponGroups, more = {}) =>
    battle({ party: [hero({ weapon })], overrides: { weaponGroups }, dice: "3 5", ...more });

  test("attackBonus, damageBonus and rungs", () => {
    const fight = swing("claymore", { "two-handed": { attackBonus: -1, damageBonus: 5, rungs: 1 } });
    expect([fight.of("attack")[0].bonus, fight.damage("Dummy")]).toEqual([0, [12 + 5]]);
    expect(swing("knife", { small: { rungs: 0 } }).damage("Dummy")).toEqual([8]);
  });

  test("a weapon's own change comes after its group's", () => {
    const overrides = { weaponGroups: { polearm: { damageBonus: 5 } }, weapons: { mace: { grip: "polearm" }, glaive: { damageBonus: 1 } } };
    expect(["mace", "glaive"].map((weapon) => swing(weapon, {}, { overrides }).damage("Dummy")[0])).toEqual([13, 9]);
  });

  test("initiative and strikesFirst", () => {
    expect(swing("mace", { "one-handed": { initiative: "advantage" } }, { first: "rolled", dice: "1 2 3" }).of("initiative")[0].edge).toBe(
      "advantage",
    );
    expect(swing("mace", { "one-handed": { strikesFirst: true } }, { first: "foes" }).damage("Dummy")).toEqual([8]);
    expect(swing("glaive", { polearm: { strikesFirst: false } }, { first: "foes" }).damage("Dummy")).toEqual([]);
  });

  test("a generated character takes up what has become best", () => {
    const { weapon } = sheet({ class: "warrior" }, { weaponGroups: { polearm: { rungs: 4 } } });
    expect(["glaive", "military-spear"]).toContain(weapon);
  });
});

describe("an NPC follows its class, p. 66", () => {
  // STR, STA and PER are 0, and DEX is 3.
  const attributes = { str: 0, dex: 3, sta: 0, per: 0 };
  const npc = (overrides, more = {}) =>
    resolve({ party: "warrior", foes: [{ npc: "rogue", level: 3, attributes, ...more }], overrides }).scenario.foes[0];
  const pinpoint = (block) => block.abilities.find(({ name }) => name === "Pinpoint Attack")?.rules[0];

  test("in health, as the means of its dice", () => {
    const changes = [{}, { beginningDice: 4, hitDice: 2 }, { healthDie: 8 }, { healthBonus: 3, healthPerLevel: 1 }];
    expect(changes.map((each) => npc(rogues(each)).health)).toEqual([10 + 2 * 4, 14 + 2 * 7, 13 + 2 * 5, 13 + 2 * 5]);
  });

  test("in Attk, Dmg, Defense and gear", () => {
    const changes = {
      damage: "2",
      damageBonus: 1,
      attackBonus: 1,
      addsClassAttribute: true,
      defenseBonus: 2,
      heaviestArmor: "light-leather",
    };
    expect(npc(rogues(changes))).toMatchObject({ attk: 7 + 3 + 1 + 2, damage: [7 + 1], defense: 7 + 3 + 2, ap: 1 });
    expect(npc(rogues({ weapon: "club", rank: "back" }))).toMatchObject({ attacks: ["club"], rank: "back" });
  });

  test("in Pinpoint Attack", () => {
    expect(pinpoint(npc(rogues({ pinpointRungs: 2 }, { pinpoint: { margin: 0 } })))).toMatchObject({
      if: { victim: { dex: { below: 4 } } },
      add: { damage: 12 - 4 },
    });
    expect([pinpoint(npc(rogues({ pinpointRungs: 0 }))), pinpoint(npc({ pinpoint: { weapons: ["small"] } }))]).toEqual([
      undefined,
      undefined,
    ]);
  });

  test("in its weapon's group", () => {
    expect(npc(undefined, { weapon: "dagger" })).toMatchObject({ damage: [2], defense: 13 });
    expect(npc({ weaponGroups: { small: { rungs: 0, initiative: "plain" } } }, { weapon: "dagger" })).toMatchObject({
      damage: [4],
      defense: 10,
    });
  });
});
