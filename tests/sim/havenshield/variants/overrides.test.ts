import { describe, expect, test } from "vitest";
import { battle, dummy, hero, resolve } from "../../../support/battle.ts";
import { MISSES, sheet } from "./support.ts";

const dealt = (overrides, more = {}) => battle({ overrides, dice: "3 5", ...more }).damage("Dummy")[0];
const mage = (changes = {}) => hero({ class: "mage", weapon: "staff", schools: ["elemental"], minorSpells: [], ...changes });

describe("characters", () => {
  test("a class's damage", () => {
    expect(["1 point", "L", "H", "2", "max+H"].map((damage) => dealt({ classes: { warrior: { damage } } }))).toEqual([1, 3, 5, 8, 17]);
  });

  test("a class's beginning dice and hit dice", () => {
    const entry = { class: "warrior", level: 2, attributes: { sta: 0 } };
    const more = (warrior) => sheet(entry, { classes: { warrior } }).health - sheet(entry).health;
    expect([more({ beginningDice: 4 + 2 }), more({ hitDice: 2 + 1 })]).toEqual([6, 3]);
  });

  test("a class's heaviest armour and shield", () => {
    const warnings = (overrides) => resolve({ party: [mage({ armor: "heavy-plate", shield: "heavy" })], foes: "ogre", overrides }).warnings;
    expect(warnings(undefined).join()).toContain("not trained");
    expect(warnings({ classes: { mage: { heaviestArmor: "heavy-plate", heaviestShield: "heavy" } } }).join()).not.toContain("not trained");
  });

  test("a class that may not wear its starting armour is not given it", () => {
    const overrides = { classes: { warrior: { heaviestArmor: "light-leather", heaviestShield: "none" } } };
    expect(sheet({ class: "warrior" }, overrides)).toMatchObject({ armor: "light-leather", shield: "none" });
  });

  test("a descriptor's requirements", () => {
    const entry = { class: "warrior", level: 3, descriptor: "barbarian" };
    expect(sheet(entry, { descriptors: { barbarian: { requires: { soc: 9 } } } }).attributes.soc).toBeGreaterThanOrEqual(9);
  });

  test("a race's bonuses and Move", () => {
    const entry = { class: "rogue", race: "gnome" };
    const soc = (bonus) => sheet(entry, { races: { gnome: { bonuses: { soc: bonus } } } }).attributes.soc;
    expect(soc(4) - soc(1)).toBe(3);
    expect(battle({ overrides: { races: { human: { move: 30 } } } }).combatant("Hero").current.speed).toBe(30);
  });

  test("attribute rolls", () => {
    const soc = (six) => sheet({ class: "warrior" }, { attributeRolls: [0, 0, 0, 0, six, 0, 0, 0, 0, 0, 0] }).attributes.soc;
    expect(soc(5) - soc(1)).toBe(4);
  });

  test("the class attribute", () => {
    const overrides = { classAttribute: [1, 5, 1, 1, 1, 1, 1, 1, 1, 1] };
    expect(battle({ party: [hero({ level: 2 })], overrides, dice: "1 2" }).of("attack")[0].bonus).toBe(5);
  });
});

describe("gear", () => {
  test("a weapon's attributes and bonus", () => {
    const overrides = { weapons: { mace: { attack: "per", damage: "soc", damageBonus: 10 } } };
    const fight = battle({ party: [hero({ attributes: { per: 2, soc: 3 } })], overrides, dice: "3 5" });
    expect([fight.of("attack")[0].bonus, fight.damage("Dummy")]).toEqual([1 + 2, [8 + 3 + 10]]);
  });

  test("a polearm's grip strikes first (p. 44)", () => {
    expect(dealt({ weapons: { mace: { grip: "polearm" } } }, { first: "foes" })).toBeGreaterThanOrEqual(8);
  });

  test("a weapon's range and reload", () => {
    const archer = (changes, more) =>
      battle({ party: [hero({ weapon: "long-bow", backup: "none" })], overrides: { weapons: { "long-bow": changes } }, ...more });
    const far = { distance: 900, rules: { maxRounds: 1 } };
    expect(archer({ range: 1000 }, { ...far, dice: "1 2" }).of("attack")[0].edge).toBe("plain");
    expect(archer({ range: 10 }, { ...far, dice: "1 2 3" }).of("attack")[0].edge).toBe("disadvantage");
    expect(archer({ reload: "full" }, { dice: `${MISSES}, 6 5` }).of("reload")[0].takes).toBe("full");
  });

  test("armour and shields", () => {
    const wearing = (penalty) =>
      battle({
        party: [hero({ armor: "light-leather", shield: "light" })],
        overrides: { armor: { "light-leather": { ap: 7, penalty } }, shields: { light: { defense: 4, penalty } } },
        first: "foes",
        dice: "1 2",
      });
    expect([wearing(0).damage(), wearing(0).of("defense")[0].bonus]).toEqual([[3], 4]);
    expect(wearing(0).combatant("Hero").current.speed - wearing(2).combatant("Hero").current.speed).toBe(4);
  });
});

describe("spells, items and powers", () => {
  const casting = (spell, overrides, dice, more = {}) => battle({ party: [mage({ priorities: [spell] })], overrides, dice, ...more });
  const stock = (fight, id) => {
    const {
      kind,
      supplies: { stock },
    } = fight.combatant("Hero");
    return stock[kind.stocks.findIndex(({ power }) => power.id === id)];
  };

  test("dn", () => {
    const fight = casting("elemental-armor", { spells: { "Elemental Armor": { dn: 30 } } }, "4 5, 4");
    expect(fight.of("casting")[0]).toMatchObject({ against: 30, result: "failure" });
  });

  test("count", () => {
    const fight = casting("elemental-storm", { spells: { "elemental-storm": { count: 3 } } }, "", { foes: [dummy({ count: 5 })] });
    expect(fight.of("use")[0].targets).toHaveLength(3);
  });

  test("within", () => {
    const powers = [{ name: "Shout", perFight: 1, target: "enemies", within: 5, do: [{ damage: 9 }] }];
    const party = [hero({ powers: ["shout"], priorities: ["shout"] })];
    const shout = (within) => dealt({ powers: { shout: { within } } }, { powers, party, distance: 200, dice: "", rules: { maxRounds: 1 } });
    expect([shout(5), shout(300)]).toEqual([undefined, 9]);
  });

  test("limits and levels", () => {
    const party = [hero({ level: 4, descriptor: "knight", attributes: { str: 2, soc: 2 }, items: ["wand-of-healing"] })];
    const overrides = {
      powers: { "knights-strike": { level: 4, perDay: "level" }, "knights-resolve": { perFight: 3 } },
      items: { "wand-of-healing": { charges: 17 } },
    };
    const fight = battle({ party, overrides });
    expect(["knights-strike", "knights-resolve", "wand-of-healing"].map((id) => stock(fight, id))).toEqual([4, 3, 17]);
  });

  test("spell damage", () => {
    const spellDamage = { single: Array(6).fill("max"), area: Array(6).fill("double max"), blast: "max+L" };
    const cast = (spell, dice) => casting(spell, { spellDamage }, dice).damage("Dummy")[0];
    expect([cast("elemental-blast", "4 5, 4"), cast("elemental-storm", "4 5, 4")]).toEqual([12, 24]);
    expect(dealt({ spellDamage }, { party: [mage()] })).toBe(12 + 3);
  });

  test("a key that is not for its kind is refused, as it is in homebrew", () => {
    expect(() => resolve({ party: "mage:1", foes: "ogre", overrides: { spells: { heal: { level: 3 } } } })).toThrow(/level/);
  });
});

describe("the ladder and escalation", () => {
  const steps = (escalation, rounds, more = {}) =>
    battle({ overrides: { escalation }, dice: Array(rounds).fill(MISSES).join(), ...more })
      .of("round")
      .map((round) => round.escalation);
  const counts = (escalation, ...dice) =>
    battle({ overrides: { escalation }, escalateAfter: "rolled", dice: dice.map((die) => `${MISSES}, ${die}`).join() })
      .of("escalation-roll")
      .map(({ count }) => count);

  test("classes keep their places, and stop at the top", () => {
    const ladder = ["1 point", "L", "H", "H+L+5 points", "max+H+H"];
    expect([0, 1, 5].map((escalation) => dealt({ ladder }, { start: { escalation } }))).toEqual([13, 22, 22]);
  });

  test("a ladder too short for a class or a spell gives its top", () => {
    const ladder = ["L", "7 points"];
    expect([dealt({ ladder }), dealt({ ladder }, { party: [mage()] })]).toEqual([7, 7]);
  });

  test("die, startCount and reset", () => {
    expect(counts({ die: 20, startCount: 3 }, 20, 4, 2)).toEqual([3, 4, 1]);
    expect(counts({ reset: 5 }, 1, 6)).toEqual([1, 5]);
    expect(counts({ reset: "never" }, 6, 2, 6)).toEqual([1, 2, 2]);
  });

  test("schedule and cap", () => {
    expect(steps({ schedule: [2, 3] }, 4)).toEqual([0, 0, 1, 2, 2]);
    expect(steps({ cap: 2 }, 4, { escalateAfter: [1, 2, 3, 4] })).toEqual([0, 1, 2, 2, 2]);
  });

  test("partySteps and foeDamage", () => {
    const fight = battle({ overrides: { escalation: { partySteps: 3, foeDamage: 9 } }, start: { escalation: 1 }, dice: "3 5, 1 2" });
    expect([fight.damage("Dummy"), fight.damage()]).toEqual([[12 + 5], [10 + 9]]);
  });
});

test.each([
  [{ ladder: ["L"] }, /overrides\.ladder: needs at least two rungs/],
  [{ ladder: ["L", "Q"] }, /overrides\.ladder\.1: cannot read the rung 'Q'/],
  [{ ladder: ["fatal blow", "L"] }, /nothing can follow a fatal blow/],
  [{ classes: { warior: {} } }, /did you mean warrior/],
  [{ classes: { rogue: { damage: "huge" } } }, /overrides\.classes\.rogue\.damage: the ladder has no rung 'huge'/],
  [{ spells: { hael: { dn: 3 } } }, /no spell 'hael'; did you mean heal/],
  [{ spells: { flame: { dn: 3 } } }, /Flame has no 'dn' to change/],
  [{ spells: { "elemental-storm": { dn: 3 } } }, /has no 'dn' to change; change its .*count/],
  [{ powers: { "health-surge": { perFight: 2 } } }, /overrides\.classes\.warrior\.healthSurges gives its uses/],
  [{ powers: { "Pinpoint Attack": { level: 2 } } }, /overrides\.classes\.rogue\.pinpointRungs/],
  [
    { classes: { mage: { weapon: "claymore" } } },
    /overrides\.classes\.mage\.weapon: .*not trained in the claymore; add sword to its 'weapons'/,
  ],
  [{ weapons: { mace: { reload: "fast" } } }, /overrides\.weapons\.mace\.reload: is not for a melee weapon/],
  [{ attributeRolls: [1, 2] }, /must have 11 entries/],
  [{ spellDamage: { area: ["L"] } }, /must have 6 entries/],
  [{ escalation: { reset: "sometimes" } }, /must be never, or a whole number/],
])("%j is refused", (overrides, message) => {
  expect(() => resolve({ party: "warrior:1", foes: "ogre", overrides })).toThrow(message);
});
