import { describe, expect, test } from "vitest";
import { battle, dummy, hero } from "../../../support/battle.ts";
import { against, allowance, bonuses, edges, healed, opening, play, several, tenOf } from "./setup.ts";

const UNDEAD = { tags: ["undead"] };
const DRAGON = { tags: ["dragon"] };
/** The attack bonus and the damage of a roll of 3 and 4. A level 1 Warrior's plain weapon gives 1 and 7, and at level 3, 2 and 7. */
function swing(changes, foe = {}) {
  const fight = play(changes, "3 4", against(foe));
  return [...bonuses(fight), ...fight.damage("Dummy")];
}

describe.each([
  ["Elven Chain", 74, 4, 0],
  ["Mithril Light Mail", 74, 4, 0],
  ["Mithril Heavy Mail", 74, 5, 1],
  ["Mithril Light Plate", 74, 6, 2],
  ["Mithril Heavy Plate", 74, 7, 3],
  ["Holy Mail", 74, 5, 1],
])("%s, p. %i", (armor, _, ap, penalty) => {
  test(`AP ${ap}, and ${penalty} off Move`, () => {
    const fight = play({ armor }, "2 2", { first: "foes" });
    expect([fight.damage(), fight.combatant("Hero").current.speed]).toEqual([[10 - ap], 10 - penalty]);
  });

  test("hinders a Rogue, unless it is Elven Chain", () => {
    const elven = armor === "Elven Chain";
    expect(edges(play({ class: "rogue", weapon: "club", armor }, elven ? "3 4" : "3 4 5"))).toEqual([elven ? "plain" : "disadvantage"]);
  });
});

describe("Holy Mail, p. 74", () => {
  const armor = "Holy Mail";

  test("Advantage on Attack and Defense Rolls against undead", () => {
    const fight = play({ armor }, "1 3 4, 1 5 5", against(UNDEAD));
    expect([edges(fight), edges(fight, "defense")]).toEqual([["advantage"], ["advantage"]]);
  });

  test("makes holy ground on which the slain stay down, only near undead", () => {
    const scene = (foe) =>
      play({ armor }, "", against(foe))
        .of("scene")
        .map(({ tag }) => tag);
    expect([scene(UNDEAD), scene({})]).toEqual([["hallowed", "holy-ground"], []]);
  });

  test("Heal is 2 levels higher near undead", () => {
    const cleric = {
      class: "mage",
      descriptor: "cleric",
      level: 3,
      schools: ["heal", "holy"],
      armor,
      currentHealth: 9,
      priorities: "Heal",
    };
    expect([UNDEAD, {}].flatMap((foe) => healed(play(cleric, "3 4, 3", against(foe))))).toEqual([12 + 3, 7 + 2]);
  });
});

describe("Dragonwall Shield, p. 74", () => {
  const shield = "Dragonwall Shield";

  test("Defense +2, and +4 against a dragon, whose claws still hurt", () => {
    const fight = play({ shield }, "1 2, 2 2, 2 2", several({}, DRAGON));
    expect([bonuses(fight, "defense"), fight.damage()]).toEqual([
      [2, 4],
      [10, 10],
    ]);
  });

  test("stops a dragon's breath for the bearer's rank alone", () => {
    const abilities = [{ name: "Breath", rules: [{ on: ["action"], target: "enemies", do: tenOf("fire") }] }];
    const party = [hero({ shield }), hero({ name: "Near" }), hero({ name: "Far", rank: "back" })];
    const healths = (foe) => {
      const fight = battle({ party, foes: [dummy({ abilities, ...foe })], first: "foes" });
      return party.map(({ name }) => fight.health(name));
    };
    expect([healths(DRAGON), healths({})]).toEqual([
      [200, 200, 190],
      [190, 190, 190],
    ]);
  });
});

describe("Frost Shield, p. 74", () => {
  test("Defense +3, no penalty, and half damage from cold", () => {
    const fight = play({ shield: "Frost Shield" }, "1 2, 6 6", opening(tenOf("cold", "fire")));
    expect([bonuses(fight, "defense"), fight.combatant("Hero").current.speed, fight.damage()]).toEqual([[3], 10, [5, 10]]);
  });
});

describe("Axe of Storms, p. 75", () => {
  const weapon = "Axe of Storms";

  test("+2, and proof against lightning and thunder", () => {
    expect(swing({ weapon })).toEqual([3, 9]);
    expect(play({ weapon }, "", opening(tenOf("electric", "sonic", "fire"))).damage()).toEqual([0, 0, 10]);
  });

  test("Elemental Storm on a foe a level, STA times a day", () => {
    const fight = play({ weapon, level: 2, attributes: { sta: 2 }, priorities: "Elemental Storm" }, "3 5", several({}, {}, {}));
    expect([fight.of("damage").map(({ amount }) => amount), allowance(fight, weapon)]).toEqual([[5, 5], "2 perDay"]);
  });

  test("a Rogue gets its immunity only as a Dwarf", () => {
    const shocked = (race) => play({ weapon, class: "rogue", race }, "", opening(tenOf("electric"))).damage();
    expect([shocked("sun-dwarf"), shocked("human")]).toEqual([[0], [10]]);
  });

  test("a human Rogue gets no bonus from it", () => {
    expect(bonuses(play({ weapon, class: "rogue" }, "3 4 5"))).toEqual([0]);
  });
});

describe("Deadscourge, p. 75", () => {
  const wielder = (descriptor) => ({ weapon: "Deadscourge", level: 3, descriptor });

  test.each([
    ["none", { ...UNDEAD, hd: 1 }, 1, 1],
    ["paladin", { hd: 1 }, 2, 2],
    ["paladin", { ...UNDEAD, hd: 3 }, 3, 6],
  ])("descriptor %s against %j: +%i to hit and +%i damage", (descriptor, foe, attack, damage) => {
    expect(swing(wielder(descriptor), foe)).toEqual([2 + attack, 7 + damage]);
  });

  test("gives a Rogue nothing", () => {
    const fight = play({ class: "rogue", weapon: "Deadscourge" }, "4 5 6");
    expect([fight.of("attack")[0].bonus, fight.damage("Dummy")]).toEqual([0, [5]]);
  });

  test("a Paladin's hit destroys undead of lower HD", () => {
    expect(play(wielder("paladin"), "3 4", against({ ...UNDEAD, hd: 2 })).state("Dummy")).toBe("dead");
  });
});

describe("Dwarven Hammer, p. 75", () => {
  const weapon = "Dwarven Hammer";

  test("+1 for a Dwarf or a half Dwarf alone", () => {
    expect(["sun-dwarf", "human/sun-dwarf", "human"].map((race) => swing({ weapon, race }))).toEqual([
      [2, 8],
      [2, 8],
      [1, 7],
    ]);
  });

  test("is thrown 10 yards with STR, and comes back", () => {
    const dwarf = { weapon, race: "sun-dwarf", attributes: { str: 2 }, priorities: weapon };
    const fight = play(dwarf, "3 4, 3 4", { ...against({ move: 0 }), distance: 10 });
    expect([bonuses(fight), fight.damage("Dummy"), fight.of("move", "Hero")]).toEqual([[4, 4], [10, 10], []]);
    expect(play(dwarf, "", { distance: 11 }).uses()).toEqual([]);
  });
});

describe("Mace of Holy Might, p. 75", () => {
  test.each([
    ["none", ["undead"], 0],
    ["paladin", [], 1],
    ["paladin", ["undead"], 3],
    ["paladin", ["demon"], 3],
  ])("descriptor %s against %j: +%i", (descriptor, tags, plus) => {
    expect(swing({ weapon: "Mace of Holy Might", level: 3, descriptor }, { tags })).toEqual([2 + plus, 7 + plus]);
  });

  test("gives nothing while it is stowed", () => {
    expect(swing({ backup: "Mace of Holy Might", level: 3, descriptor: "paladin" })).toEqual([2, 7]);
  });
});

describe("Shieldbane, p. 75", () => {
  const wielder = { weapon: "Shieldbane", priorities: "Shieldbane; attack" };

  test("+1", () => {
    expect(swing(wielder)).toEqual([2, 8]);
  });

  test("a special hit does no damage, and takes the shield's Defense away", () => {
    const fight = play(wielder, "4 4, 6 6, 3 3", against({ defense: 10, shieldBonus: 2 }));
    expect([fight.of("attack").map((roll) => roll.against), fight.damage("Dummy")]).toEqual([[10, 8], [7]]);
  });
});

describe("Wyrmslayer, p. 75", () => {
  const wielder = { weapon: "Wyrmslayer", attributes: { str: 1 } };
  const BONUS = 1 + 2 + 3;

  test("a two-handed +3, whose dice are doubled against anyone while a dragon is present", () => {
    expect(swing(wielder)).toEqual([5, 7 + BONUS]);
    expect(play(wielder, "3 4", several({}, DRAGON)).damage("A")).toEqual([14 + BONUS]);
  });

  test("double 6s kill a dragon", () => {
    expect(play(wielder, "6 6", against(DRAGON)).state("Dummy")).toBe("dead");
  });

  test("double 6s on the dragon's henchman still earn a Battle Bonus", () => {
    expect(play(wielder, "6 6", several({}, DRAGON)).of("battle-bonus")).toHaveLength(1);
  });
});
