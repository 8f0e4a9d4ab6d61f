import { describe, expect, test } from "vitest";
import { battle, dummy, hero } from "../../../../support/battle.ts";

const attacked = (foes, dice, more = {}) => battle({ foes, dice, first: "foes", ...more });
const edges = (fight, type, who = "Hero") => fight.of(type, who).map(({ edge }) => edge);
const MAGE = { party: [hero({ class: "mage", weapon: "staff" })] };
/** Adds 6 to its Attack and Defense Rolls, and to STR, DEX and STA saves. */
const veteran = (more = {}) => hero({ attributes: { str: 5, dex: 6, sta: 6 }, ...more });
const VETERAN = { party: [veteran()] };
/** An ally who opens the fight with 10 damage of each kind. */
function opensWith(...kinds) {
  const blows = kinds.map((kind) => ({ damage: 10, type: [kind], ignoresAp: true }));
  return { allies: [dummy({ abilities: [{ name: "Opening", rules: [{ on: ["start"], target: "enemies", do: blows }] }] })] };
}

describe("Naga, p. 184", () => {
  test("Immunity: poison does nothing, and fire its full damage", () => {
    expect(attacked("naga", "", opensWith("poison", "fire")).damage("Naga")).toEqual([0, 10]);
  });

  test("Poison: STA 16 or 30 more, through armour", () => {
    const party = [veteran({ armor: "heavy-mail" })];
    const fight = attacked("naga", "2 2 bite, 4 5 fails by 1", { party });
    expect([fight.saves(), fight.damage()]).toEqual([["STA 16"], [12 - 4, 30]]);
    expect(attacked("naga", "2 2 bite, 5 5 passes", { party }).damage()).toEqual([12 - 4]);
  });

  test("Constrict and Kill: STR 18, and then STA 16 or death", () => {
    const fight = attacked("naga", "1 1 crit, 5 6 fails by 1, 4 5 fails by 1", VETERAN);
    expect([fight.saves(), fight.state()]).toEqual([["STR 18", "STA 16"], "dead"]);
    const free = attacked("naga", "1 1 crit, 6 6 passes, 6 6 poison", VETERAN);
    expect([free.damage(), free.conditions()]).toEqual([[12], []]);
  });

  test("Constrict and Kill: a survivor takes 15 a round until STR 18", () => {
    const fight = attacked(
      "naga",
      "1 1 crit, 5 6, 5 5 lives, 6 6 poison, 5 6 still held, 1 2 miss, 6 6 dodge, 6 6 free, 1 2 miss",
      VETERAN,
    );
    expect(fight.saves().slice(3)).toEqual(["STR 18", "STR 18"]);
    expect([fight.damage(), fight.conditions()]).toEqual([[12, 15], []]);
  });

  test("Spellcasting: at level 8, an area spell on eight, against DN 7 + 8, for the mean of max+L", () => {
    const party = [hero({ count: 8 })];
    const fight = attacked("naga", `1 usage, ${"2 2,".repeat(8)}`, { party, tactics: { foes: { spells: "simple" } } });
    expect(fight.of("defense").map(({ against }) => against)).toEqual(Array(8).fill(15));
    expect(fight.of("damage").map(({ amount }) => amount)).toEqual(Array(8).fill(15));
    expect(fight.combatant("Naga").supplies.usage).toBe(5 - 1);
  });
});

describe("Nalfeshnee, p. 185", () => {
  test("Magic Resistance: a spell has Disadvantage, and a weapon has not", () => {
    expect(edges(battle({ ...MAGE, foes: "nalfeshnee", distance: 6, dice: "1 2 3" }), "attack")).toEqual(["disadvantage"]);
    expect(edges(battle({ ...VETERAN, foes: "nalfeshnee", dice: "6 6 horror, 1 2" }), "attack")).toEqual(["plain"]);
  });

  test("Horror: STA 14 or Disadvantage on all rolls, until one success makes the character immune", () => {
    const dice = "3 4 fails by 1, 3 4 6 fails again, 1 2 3 miss, 6 6 6, 6 6 6, 6 6 6, 4 4 6 passes, 1 2 miss, 6 6, 6 6, 6 6, 1 2 miss";
    const fight = battle({ ...VETERAN, foes: "nalfeshnee", dice });
    expect(fight.saves()).toEqual(["STA 14", "STA 14", "STA 14"]);
    expect(edges(fight, "attack")).toEqual(["disadvantage", "plain", "plain"]);
  });

  test("Horror: reaches 5 yards", () => {
    expect(battle({ foes: "nalfeshnee", distance: 5, dice: "6 6" }).saves()).toEqual(["STA 14"]);
    expect(attacked("nalfeshnee", "6 6", { distance: 6 }).saves()).toEqual([]);
  });

  test("Teleport: attacks at once from 40 yards, and not from 41", () => {
    expect(attacked("nalfeshnee", "2 2, 2 2, 2 2", { distance: 40 }).damage()).toEqual([15, 15, 20]);
    expect(attacked("nalfeshnee", "1 2 the character swings first", { distance: 41 }).damage()).toEqual([]);
  });

  test("Nightmare Death: STA 18 or death on the character's next turn", () => {
    const fight = attacked("nalfeshnee", "6 6 horror, 1 1 crit, 5 6 fails by 1, 6 6, 6 6", VETERAN);
    expect([fight.saves(), fight.attks().length, fight.state()]).toEqual([["STA 14", "STA 18"], 3, "dead"]);
  });

  test("Nightmare Death: a success leaves Disadvantage on all rolls", () => {
    const fight = attacked("nalfeshnee", "6 6 horror, 6 6, 6 6, 1 1 crit, 6 6 passes, 1 2 3 miss, 6 6 6", VETERAN);
    expect([fight.state(), edges(fight, "attack"), edges(fight, "defense").at(-1)]).toEqual(["standing", ["disadvantage"], "disadvantage"]);
  });
});

describe("Night Hag, p. 186", () => {
  test("Magic Resistance: a spell has Disadvantage", () => {
    expect(edges(battle({ ...MAGE, foes: "night-hag", dice: "1 2 3" }), "attack")).toEqual(["disadvantage"]);
  });

  test("Murder: 0 health and Out of Action, with no save", () => {
    const fight = attacked("night-hag", "1 1");
    expect([fight.health(), fight.state(), fight.saves()]).toEqual([0, "down", []]);
  });

  test("Spellcasting: at level 8, an area spell on eight, against DN 7 + 8, for the mean of max+L", () => {
    const party = [hero({ count: 8 })];
    const fight = attacked("night-hag", `1 usage, ${"2 2,".repeat(8)}`, { party, tactics: { foes: { spells: "simple" } } });
    expect(fight.of("defense").map(({ against }) => against)).toEqual(Array(8).fill(15));
    expect(fight.of("damage").map(({ amount }) => amount)).toEqual(Array(8).fill(15));
    expect(fight.combatant("Night Hag").supplies.usage).toBe(5 - 1);
  });
});

describe("Octospine, p. 186", () => {
  test("Fear: STA 10 or Disadvantage against it, and against nothing else", () => {
    const foes = [{ monster: "octospine" }, dummy({ health: 1 })];
    const fight = attacked(foes, "4 5 fails by 1, 6 6 6, 6 6 6, 6 6 6, 6 6 dummy, 4 4 kills it, 6 6 6, 6 6 6, 6 6 6, 1 2 3");
    expect(fight.saves()).toEqual(["STA 10"]);
    expect(edges(fight, "defense").slice(2, 4)).toEqual(["disadvantage", "plain"]);
    expect(edges(fight, "attack")).toEqual(["plain", "disadvantage"]);
    expect(attacked("octospine", "5 5 passes").conditions()).toEqual([]);
  });

  test("Rise: at full health, 1d6 rounds after it dies, if its bones are let be", () => {
    const foes = [{ monster: "octospine", currentHealth: 1 }, dummy()];
    const dice = "6 6 fear, 5 6 kills it, 2 rounds, 6 6, 1 2, 6 6, 1 2";
    expect(battle({ foes, rules: { undeadRise: "always" }, dice }).state("Octospine")).toBe("dead");
    expect(battle({ foes, rules: { undeadRise: "always" }, dice: `${dice}, 6 6` }).health("Octospine")).toBe(45);
  });

  test("Rise: a mace does not stop it, but a Full Action on its bones does", () => {
    const foes = [{ monster: "octospine", currentHealth: 1 }, dummy()];
    const fight = battle({ foes, dice: "6 6 fear, 5 6 kills it, 1 round, 6 6, 6 6, 1 2 miss, 6 6" });
    expect([fight.state("Octospine"), fight.of("attack").length, fight.of("defense").length]).toEqual(["dead", 2, 3]);
    expect(fight.story).toContain("Hero: a Full Action to destroy the bones of Octospine.");
  });

  test("Massive Whip: 16, and STR 16 or prone until a Fast Action", () => {
    const fight = attacked("octospine", "6 6 fear, 6 6, 6 6, 1 1 crit, 4 5 fails by 1, 1 2 miss", VETERAN);
    expect([fight.damage(), fight.saves()]).toEqual([[16], ["STA 10", "STR 16"]]);
    expect(fight.of("effort")).toMatchObject([{ condition: "prone", how: "fast" }]);
    expect(attacked("octospine", "6 6 fear, 1 1 crit, 5 5 passes", VETERAN).conditions()).toEqual([]);
  });
});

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

describe("Ogre Rat, p. 187", () => {
  test("Leap: Disadvantage against the first claw of every round", () => {
    const fight = attacked("ogre-rat", "6 6 6, 6 6, 1 2 miss, 6 6 6, 6 6");
    expect(edges(fight, "defense")).toEqual(["disadvantage", "plain", "disadvantage", "plain"]);
  });

  test("Leap: attacks at once from 15 yards, and not from 16", () => {
    expect(attacked("ogre-rat", "2 2 2", { distance: 15 }).damage()).toEqual([15]);
    expect(attacked("ogre-rat", "1 2 the character swings first", { distance: 16 }).damage()).toEqual([]);
  });

  test("Leap and Crush: 30, or 15 with STA 14", () => {
    const fight = attacked("ogre-rat", "1 1 6 crit, 3 4 fails by 1", VETERAN);
    expect([fight.saves(), fight.damage()]).toEqual([["STA 14"], [30]]);
    expect(attacked("ogre-rat", "1 1 6 crit, 4 4 passes", VETERAN).damage()).toEqual([15]);
  });
});

describe("Ooze, p. 188", () => {
  test("Metal Is Dead: each hit takes 1 AP from metal armour, and none from leather", () => {
    const twoHits = (armor) => attacked("ooze", "2 2 hit, 1 2 miss, 2 2 hit", { party: [hero({ armor })] }).damage();
    expect(twoHits("heavy-mail")).toEqual([8 - 4, 8 - 3]);
    expect(twoHits("heavy-leather")).toEqual([8 - 2, 8 - 2]);
  });

  test("Metal Is Dead: a metal weapon that hits it lasts 1d3 more rounds, and a wooden one is safe", () => {
    const used = (fight) => fight.of("attack").map((attack) => attack.with);
    const misses = "6 6, 1 2, 6 6, 1 2, 6 6, 1 2";
    expect(used(battle({ foes: "ooze", dice: `3 3 hit, 2 rounds, ${misses}` }))).toEqual(["mace", "mace", "mace", "unarmed"]);
    expect(used(battle({ party: [hero({ weapon: "club" })], foes: "ooze", dice: `3 3 hit, ${misses}` }))).toEqual(Array(4).fill("club"));
  });

  test("Immunity: fire, cold and spells do nothing", () => {
    expect(attacked("ooze", "", opensWith("fire", "cold", "spell", "electric")).damage("Ooze")).toEqual([0, 0, 0, 10]);
  });

  test("Engulf: 20, the loss of all metal, and attacks with Disadvantage until STR 14", () => {
    const party = [veteran({ armor: "heavy-mail" })];
    const fight = attacked([{ monster: "ooze", health: 200 }], "1 1 crit, 3 4 fails by 1, 1 2 3, 1 2 hit, 4 4 passes, 1 2", { party });
    expect([fight.damage(), fight.saves()]).toEqual([
      [20 - 4, 8],
      ["STR 14", "STR 14"],
    ]);
    expect(fight.of("attack")).toMatchObject([
      { with: "unarmed", edge: "disadvantage" },
      { with: "unarmed", edge: "plain" },
    ]);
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

describe("Parasitic Undead, p. 190", () => {
  test("Parasitic Bite: STA 12 after the bite alone, or a disease that outlasts the fight", () => {
    const foes = [{ monster: "parasitic-undead", without: ["Two Bodies"] }];
    const fight = attacked(foes, "2 2, 2 2, 2 2 bite, 2 3 fails by 1, 5 6 kills it", VETERAN);
    expect([fight.damage(), fight.saves(), fight.harms()]).toEqual([[6, 6, 4], ["STA 12"], ["disease"]]);
    expect(attacked(foes, "2 2, 2 2, 2 2 bite, 3 3 passes, 5 6 kills it", VETERAN).harms()).toEqual([]);
  });

  test("Two Bodies: the parasite fights on with 25 health, Defense 11 and only its bite", () => {
    const fight = battle({ ...VETERAN, foes: "parasitic-undead", dice: "3 4 for twelve, 2 2 bite, 6 6 saves, 5 6, 6 6 dodge, 2 3" });
    expect(fight.of("attack").map(({ against }) => against)).toEqual([9, 11, 11]);
    expect(fight.of("damage", "Parasitic Undead").map(({ health }) => health)).toEqual([0, 25 - 16, 0]);
    expect([fight.damage(), fight.outcome]).toEqual([[4], "win"]);
  });

  test("Infect: STA 16 with Disadvantage, or Disadvantage for 1d6 rounds and then undeath", () => {
    const dice = "1 1 crit, 4 5 6 fails by 1, 2 rounds, 6 6 6, 6 6 6, 1 1 2 miss, 6 6 6, 6 6 6, 6 6 6";
    expect(attacked("parasitic-undead", dice, VETERAN).state()).toBe("standing");
    const fight = attacked("parasitic-undead", `${dice}, 1 1 2 miss`, VETERAN);
    expect([fight.saves(), edges(fight, "test")]).toEqual([["STA 16"], ["disadvantage"]]);
    expect([edges(fight, "attack"), fight.state(), fight.harms()]).toEqual([["disadvantage", "disadvantage"], "dead", ["undeath"]]);
    expect(attacked("parasitic-undead", "1 1 crit, 5 5 6 passes", VETERAN).conditions()).toEqual([]);
  });
});

describe("Polar Behir, p. 191", () => {
  test("Immune: cold does nothing", () => {
    expect(attacked("polar-behir", "", opensWith("cold", "fire")).damage("Polar Behir")).toEqual([0, 10]);
  });

  test("Breath Weapon: 30 through armour at an escalation, or 15 with DEX 14", () => {
    const party = [veteran({ armor: "heavy-mail" })];
    const breathe = (save) => attacked("polar-behir", `6 6, 6 6, 6 6, 6 6, 6 6, 1 2 miss, ${save}`, { party, escalateAfter: [1] });
    expect([breathe("3 4").saves(), breathe("3 4").damage(), breathe("4 4").damage()]).toEqual([["DEX 14"], [30], [15]]);
  });

  test("Maul: four more attacks, defended with Disadvantage, at 18 a claw and 30 the bite", () => {
    const fight = attacked("polar-behir", "1 1 crit, 2 2 6, 2 2 6, 1 1 6 no second crit, 2 2 6");
    expect(fight.damage()).toEqual([12, 18, 18, 18, 30]);
    expect(edges(fight, "defense").slice(1)).toEqual(Array(4).fill("disadvantage"));
    const bitten = attacked("polar-behir", "6 6, 6 6, 6 6, 6 6, 1 1 crit, 2 2 6, 2 2 6, 2 2 6, 2 2 6", VETERAN);
    expect(bitten.damage()).toEqual([20, 18, 18, 18, 18]);
  });
});

describe("Purple Worm, p. 192", () => {
  test("Burrow: comes up under the back rank", () => {
    const party = [hero(), hero({ name: "Archer", rank: "back" })];
    const tactics = { foes: { target: "back-rank" } };
    // Its burrowing speed would take it there too.
    for (const burrow of [10, 0])
      expect(attacked({ monster: "purple-worm", burrow }, "2 2", { party, tactics }).damage("Archer")).toEqual([22]);
  });

  test("Bite: DEX 14 or swallowed, for 16 a round until 50 damage is done inside", () => {
    const party = [hero({ attributes: { str: 19, dex: 6 } })];
    const twice = (second) => attacked("purple-worm", `2 2 bite, 3 4 fails by 1, 5 6 for twenty-five, ${second}`, { party });
    const freed = twice("5 6");
    expect([freed.saves(), freed.damage(), freed.conditions()]).toEqual([["DEX 14"], [22, 16, 16], []]);
    expect(freed.health("Purple Worm")).toBe(220 - 50);
    expect(
      twice("5 5")
        .of("cut")
        .map(({ left }) => left),
    ).toEqual([25, 1]);
    expect(attacked("purple-worm", "2 2 bite, 4 4 passes", { party }).conditions()).toEqual([]);
  });

  test("Sting: 20 and 25 of poison, or 12 with STA 16", () => {
    const fight = attacked("purple-worm", "6 6 dodge, 2 2 sting, 4 5 fails by 1", VETERAN);
    expect([fight.saves(), fight.damage()]).toEqual([["STA 16"], [20, 25]]);
    expect(attacked("purple-worm", "6 6 dodge, 2 2 sting, 5 5 passes", VETERAN).damage()).toEqual([20, 12]);
  });

  test("Scoop and Swallow: everyone within 10 yards makes DEX 16 or is swallowed", () => {
    const party = [veteran(), veteran({ name: "Archer", rank: "back" })];
    const fight = attacked("purple-worm", "6 6 dodge, 1 1 crit, 5 5 passes, 4 5 fails by 1", { party });
    expect([fight.saves(), fight.conditions()]).toEqual([["DEX 16"], []]);
    expect([fight.saves("Archer"), fight.conditions("Archer")]).toEqual([["DEX 16"], ["swallowed"]]);
  });
});
