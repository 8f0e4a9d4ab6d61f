import { describe, expect, test } from "vitest";
import { battle, dummy, hero } from "../../../../support/battle.ts";

const attacked = (foes, dice, more = {}) => battle({ foes, dice, first: "foes", ...more });
const edges = (fight, type, who = "Hero") => fight.of(type, who).map(({ edge }) => edge);
const summoned = (fight) => fight.of("summon").map(({ health }) => health);
/** Adds 6 to its Attack and Defense Rolls, and to STR, DEX and STA saves. */
const veteran = (more = {}) => hero({ attributes: { str: 5, dex: 6, sta: 6 }, ...more });
const VETERAN = { party: [veteran()] };

describe("Sahuagin, p. 196", () => {
  test("Blood Frenzy: Disadvantage on Defense Rolls below full health", () => {
    expect(edges(attacked("sahuagin", "2 2 bite, 6 6 6"), "defense")).toEqual(["plain", "disadvantage"]);
    expect(edges(attacked("sahuagin", "6 6 dodge, 6 6"), "defense")).toEqual(["plain", "plain"]);
  });

  test("Call Sharks: 12 with the bite and 16 with the weapon", () => {
    expect(attacked("sahuagin", "1 1, 1 1 6").damage()).toEqual([12, 16]);
  });
});

describe("Scarecrow, p. 196", () => {
  test("Fascination: STA 12, or no attacks on it and Disadvantage to defend, until it hits", () => {
    const fight = battle({ foes: "scarecrow", dice: "5 6 fails by 1, 2 2 6 hit, 6 6 fear, 6 6 dodge, 1 2 miss" });
    expect([fight.saves()[0], edges(fight, "defense")]).toEqual(["STA 12", ["disadvantage", "plain"]]);
    expect([fight.of("idle", "Hero").length, fight.of("attack").length]).toEqual([1, 1]);
    expect(battle({ foes: "scarecrow", dice: "6 6 passes" }).conditions()).toEqual([]);
  });

  test("Fear Touch: STA 12, or no action until STA 12 on a later turn", () => {
    const fight = attacked("scarecrow", "6 6, 6 6 dodge, 2 2 hit, 5 6 fails by 1, 5 6 again, 6 6, 6 6, 6 6 passes, 1 2 miss");
    expect([fight.saves().slice(1), fight.damage()]).toEqual([["STA 12", "STA 12", "STA 12"], [8]]);
    expect([fight.of("idle", "Hero").length, fight.of("attack").length]).toEqual([1, 1]);
  });

  test("Summon Murder: 1d6 × 5 ravens of 2 health, who attack everyone near at Attk 12 for 10", () => {
    const party = [hero(), hero({ name: "Archer", rank: "back", weapon: "short-bow" })];
    const dice =
      "6 6, 6 6, 1 1 crit, 3 for fifteen ravens, 6 6 fear, 6 6 dodge, 1 2, 1 2 misses, 6 6, 6 6 dodges, 1 2, 1 2 misses, 5 6, 5 6";
    const fight = attacked("scarecrow", dice, { party });
    expect([summoned(fight), fight.damage()]).toEqual([[30], [8, 10]]);
    expect([fight.attks("Archer"), fight.damage("Archer")]).toEqual([[12], [10]]);
  });
});

describe("Scorpidrake, p. 197", () => {
  test("Sting: STA 12 after the sting alone, or Disadvantage on all rolls", () => {
    const fight = attacked("scorpidrake", "2 2, 2 2, 2 2 sting, 5 6 fails by 1, 2 2 6 bite, 1 2 3 miss");
    expect([fight.damage(), fight.saves(), edges(fight, "attack")]).toEqual([[12, 12, 5, 16], ["STA 12"], ["disadvantage"]]);
    expect(attacked("scorpidrake", "6 6, 6 6, 2 2 sting, 6 6 passes").conditions()).toEqual([]);
  });

  test("Breath Weapon: on its turn after an escalation, everyone makes STA 12 or is poisoned", () => {
    const party = [hero(), hero({ name: "Friend" })];
    const dice = "6 6, 6 6, 6 6, 6 6, 1 2, 1 2, 5 6 fails by 1, 6 6 passes, 1 2 3, 1 2";
    const fight = attacked("scorpidrake", dice, { party, escalateAfter: [1] });
    expect([fight.saves(), fight.conditions(), fight.attks().length]).toEqual([["STA 12"], ["poisoned"], 4]);
    expect([fight.saves("Friend"), fight.conditions("Friend")]).toEqual([["STA 12"], []]);
  });

  test("Vicious Sting: 10, and poisoned with no save", () => {
    const fight = attacked("scorpidrake", "6 6, 6 6, 1 1 crit, 6 6 6 bite");
    expect([fight.damage(), fight.saves(), fight.conditions()]).toEqual([[10], [], ["poisoned"]]);
  });
});

describe("Scorpionfolk, p. 198", () => {
  test("Sting: STA 12 after the sting alone, or Disadvantage on Attack and Defense Rolls", () => {
    const fight = attacked("scorpionfolk", "2 2, 2 2, 2 2 sting, 5 6 fails by 1, 1 2 3 miss, 6 6 6");
    expect([fight.damage(), fight.saves()]).toEqual([[12, 12, 10], ["STA 12"]]);
    expect([edges(fight, "attack"), edges(fight, "defense").at(-1)]).toEqual([["disadvantage"], "disadvantage"]);
    expect(attacked("scorpionfolk", "6 6, 6 6, 2 2 sting, 6 6 passes").conditions()).toEqual([]);
  });

  test("Massive Attack: 24 with a claw and 20 with the sting", () => {
    expect(attacked("scorpionfolk", "1 1, 6 6, 1 1").damage()).toEqual([24, 20]);
  });

  test("Illusion: at level 6, an Apparition on six, against DN 7 + 6, for max", () => {
    const party = [hero({ count: 6 })];
    const fight = attacked("scorpionfolk", `1 usage, ${"2 2,".repeat(6)}`, { party, tactics: { foes: { spells: "simple" } } });
    expect(fight.of("defense").map(({ against }) => against)).toEqual(Array(6).fill(13));
    expect(fight.of("damage").map(({ amount }) => amount)).toEqual(Array(6).fill(12));
    expect(fight.combatant("Scorpionfolk").supplies.usage).toBe(4 - 1);
  });
});

describe("Sea Dragon, p. 199", () => {
  test("Swallow: no save, and 15 a round until 45 damage is done inside", () => {
    const party = [hero({ attributes: { str: 19, sta: 2 } })];
    const twice = (second) => attacked("sea-dragon", `2 2 bite, 5 6 for twenty-five, ${second}`, { party });
    const freed = twice("3 3 for twenty");
    expect([freed.saves(), freed.damage(), freed.conditions(), freed.health("Sea Dragon")]).toEqual([[], [20, 15, 15], [], 130 - 45]);
    expect(
      twice("2 3")
        .of("cut")
        .map(({ left }) => left),
    ).toEqual([20, 1]);
  });

  test("Swallow: the character drowns after 3 × STA rounds", () => {
    const fight = attacked("sea-dragon", `2 2 bite${", 1 2 miss".repeat(6)}`, { party: [hero({ attributes: { sta: 2 } })] });
    expect([fight.state(), fight.of("round").length]).toEqual(["dead", 6]);
  });

  test("Tail Slap: 15 to each of those within 10 yards of one another", () => {
    const fight = attacked("sea-dragon", "6 6 dodge, 2 2, 2 2", { party: [veteran(), veteran({ name: "Archer", rank: "back" })] });
    expect([fight.damage(), fight.damage("Archer")]).toEqual([[15], [15]]);
  });

  test("Breath Weapon: on its turn after an escalation, 50, or 25 with DEX 16", () => {
    const breathe = (save) => attacked("sea-dragon", `6 6, 6 6, 1 1 2 miss, ${save}`, { ...VETERAN, escalateAfter: [1] });
    expect([breathe("4 5").saves(), breathe("4 5").damage(), breathe("5 5").damage()]).toEqual([["DEX 16"], [50], [25]]);
  });

  test("Massive Attack: 40 with the bite and 30 with the tail", () => {
    expect(attacked("sea-dragon", "1 1", VETERAN).damage()[0]).toBe(40);
    expect(attacked("sea-dragon", "6 6, 1 1", VETERAN).damage()).toEqual([30]);
  });
});

describe("Shadow Creeper, p. 199", () => {
  const PLAIN = { tactics: { foes: { alternatives: "never" } } };
  const trick = (dice, more) => attacked("shadow-creeper", dice, { tactics: { foes: { alternatives: "always" } }, ...more });

  test("Shadow Walk: attacks the back rank at once, from afar", () => {
    const party = [hero(), hero({ name: "Archer", rank: "back" })];
    const tactics = { foes: { alternatives: "never", target: "back-rank" } };
    expect(attacked("shadow-creeper", "2 2", { party, tactics, distance: 60 }).damage("Archer")).toEqual([10]);
  });

  test("Control Shadows: darkness gives Disadvantage to those without darkvision", () => {
    expect(edges(trick("1 darkness, 1 2 3"), "attack")).toEqual(["disadvantage"]);
    expect(edges(trick("1 darkness, 1 2", { party: [hero({ tags: ["darkvision"] })] }), "attack")).toEqual(["plain"]);
  });

  test("Control Shadows: trips against DEX 12, grapples against STR 12 and confuses against PER 12", () => {
    const outcome = (fight) => [...fight.saves(), ...fight.of("condition").map(({ condition }) => condition)];
    expect(outcome(trick("2, 5 6 fails by 1"))).toEqual(["DEX 12", "prone"]);
    expect(outcome(trick("3, 5 5 fails by 1"))).toEqual(["STR 12", "held by shadows"]);
    expect(outcome(trick("4, 5 6 fails by 1"))).toEqual(["PER 12", "confused"]);
    expect(edges(trick("4, 5 6 fails by 1, 1 2 3"), "attack")).toEqual(["disadvantage"]);
    expect(outcome(trick("4, 6 6 passes"))).toEqual(["PER 12"]);
  });

  test("Shadow Engulf: 20, and DEX 16 or no attacks and no defence", () => {
    const fight = attacked("shadow-creeper", "1 1 crit, 4 5 fails by 1, 6 6 hit all the same", { ...VETERAN, ...PLAIN });
    expect([fight.damage(), fight.saves(), fight.of("attack")]).toEqual([[20, 10], ["DEX 16"], []]);
    expect(attacked("shadow-creeper", "1 1 crit, 5 5 passes", { ...VETERAN, ...PLAIN }).conditions()).toEqual([]);
  });

  test("Shadow Engulf: a Mage dispels it at DN 15", () => {
    const party = [hero(), hero({ name: "Mage", class: "mage", weapon: "staff", attributes: { kno: 4 } })];
    const dispel = (dice) => attacked("shadow-creeper", `1 1 crit, 1 2 fails, ${dice}`, { party, ...PLAIN });
    expect([dispel("4 5").saves("Mage"), dispel("4 5").conditions()]).toEqual([["KNO 15"], ["wrapped in shadow"]]);
    expect(dispel("5 5").conditions()).toEqual([]);
  });
});

describe("Skeleton, p. 200", () => {
  test("Like Biscuits They Rise: at full health, 1d6 rounds after it dies, if nothing may stop it", () => {
    const foes = [{ monster: "skeleton" }, dummy()];
    const dice = "5 6 kills it, 1 round, 6 6, 1 2";
    expect(battle({ foes, rules: { undeadRise: "always" }, dice }).state("Skeleton")).toBe("dead");
    expect(battle({ foes, rules: { undeadRise: "always" }, dice: `${dice}, 6 6` }).health("Skeleton")).toBe(10);
  });

  const felled = (weapon, dice, more = {}, other = {}) =>
    battle({
      party: [hero({ weapon })],
      foes: [{ monster: "skeleton", currentHealth: 1 }, dummy(other)],
      dice: `5 6 kills it, ${dice}`,
      ...more,
    });

  test("Like Biscuits They Rise: not once a mace has crushed it, or by the ruling never", () => {
    for (const fight of [felled("mace", "6 6, 1 2, 6 6"), felled("long-sword", "6 6, 1 2, 6 6", { rules: { undeadRise: "never" } })])
      expect([fight.state("Skeleton"), fight.of("delay"), fight.of("attack").length]).toEqual(["dead", [], 2]);
  });

  test("Like Biscuits They Rise: after a sword, it takes a Full Action to keep it down", () => {
    const fight = felled("long-sword", "1 round, 6 6, 6 6");
    expect([fight.state("Skeleton"), fight.of("attack").length, fight.of("defense").length]).toEqual(["dead", 1, 2]);
  });

  test("Like Biscuits They Rise: nobody stops for the bones when one blow should end the fight", () => {
    expect(felled("long-sword", "1 round, 6 6, 1 2 miss, 6 6", {}, { health: 7 }).health("Skeleton")).toBe(10);
  });

  test("Don't Stab Me: half from a blade or a point, and all from a mace", () => {
    const struck = (weapon) => battle({ party: [hero({ weapon })], foes: "skeleton", dice: "4 5" }).damage("Skeleton");
    expect([struck("long-sword"), struck("spear"), struck("mace")]).toEqual([[4], [4], [9 - 1]]);
  });

  test("Massive Attack: 16 and 6, or the page's 14 and 12 as printed", () => {
    const crits = (errata) =>
      ["skeleton", { monster: "skeleton", variant: "unarmed" }].flatMap((foes) => attacked(foes, "1 1", { rules: { errata } }).damage());
    expect([crits("corrected"), crits("printed")]).toEqual([
      [16, 6],
      [14, 12],
    ]);
  });
});

describe("Slaver, p. 200", () => {
  test("Energy Whip: 10 either way, and STA 12 or the next turn is lost", () => {
    const fight = attacked("slaver", "2 2, 3 3 passes, 2 2, 2 3 fails by 1, 6 6, 6 6, 1 2 miss", VETERAN);
    expect([fight.damage(), fight.saves()]).toEqual([
      [10, 10],
      ["STA 12", "STA 12"],
    ]);
    expect([fight.of("idle", "Hero").length, fight.of("attack").length]).toEqual([1, 1]);
  });

  test("Summon: 1d3 Slavers come after 1d3 rounds", () => {
    const fight = attacked("slaver", "1 1 crit, 1 round, 6 6 whip, 6 6, 1 2 miss, 6 6, 6 6, 1 2 miss, 3 slavers", VETERAN);
    expect([fight.damage(), summoned(fight)]).toEqual([[10], [80, 80, 80]]);
  });
});

describe("Snap Jaw, p. 202", () => {
  // Too little health to think of tearing free.
  const frail = { party: [veteran({ health: 45 })] };

  test("Clamp: DEX 12, or a sure talon of 8 each round and attacks with Disadvantage, until STR 16", () => {
    const dice = "6 6, 6 6, 2 2 bite, 2 3 fails by 1, 4 5 fails by 1, 1 2 3 miss, 6 6, 6 6 talons, 5 5 passes, 1 2 miss";
    const fight = attacked("snap-jaw", dice, frail);
    expect([fight.damage(), fight.saves()]).toEqual([
      [15, 8],
      ["DEX 12", "STR 16", "STR 16"],
    ]);
    expect(edges(fight, "attack")).toEqual(["disadvantage", "plain"]);
    expect(attacked("snap-jaw", "6 6, 6 6, 2 2 bite, 3 3 passes", frail).conditions()).toEqual([]);
  });

  test("Clamp: tearing free costs 15", () => {
    const fight = attacked("snap-jaw", "6 6, 6 6, 2 2 bite, 2 3 fails, 4 5 fails", VETERAN);
    expect([fight.of("effort")[0].how, fight.damage(), fight.conditions()]).toEqual(["tear", [15, 15], []]);
  });

  test("Vicious Clamp: 30, and clamped with no save", () => {
    const fight = attacked("snap-jaw", "6 6, 6 6, 1 1 crit");
    expect([fight.damage(), fight.saves(), fight.conditions()]).toEqual([[30], [], ["clamped in its jaws"]]);
  });
});

describe("Soul Eater, p. 202", () => {
  test("Devour Life Force: its damage cannot be healed, though other damage can", () => {
    const surge = { party: [veteran({ currentHealth: 197 })], tactics: { party: { healAt: 1 } } };
    const fight = attacked("soul-eater", "2 2, 2 2, 6 a surge of twelve", surge);
    expect([fight.damage(), fight.health()]).toEqual([[15, 15], 200 - 30]);
  });

  test("Devour Life Force: healing works again once it is dead", () => {
    const foes = [{ monster: "soul-eater", currentHealth: 1 }, dummy()];
    const party = [veteran({ health: 50 })];
    const fight = attacked(foes, "2 2, 6 6, 6 6 dummy, 4 4 kills it, 1 2 dummy hits, 6 a surge of twelve", {
      party,
      tactics: { party: { healAt: 0.5 } },
    });
    expect(fight.health()).toBe(50 - 15 - 10 + 12);
  });

  test("Massive Attack: 30", () => {
    expect(attacked("soul-eater", "1 1").damage()).toEqual([30]);
  });
});

describe("Giant Spider, p. 203", () => {
  const party = [hero({ attributes: { str: 3 } }), hero({ name: "Friend", attributes: { str: 4 } })];

  test("Web: the bite's 6, and no turns until STR 14", () => {
    const fight = attacked("giant-spider", "1 1 crit, 4 5 fails by 1, 6 6 dodge, 5 5 passes, 1 2 miss", { party: [party[0]] });
    expect([fight.damage(), fight.saves()]).toEqual([[6], ["STR 14", "STR 14"]]);
    expect([fight.of("idle", "Hero").length, fight.of("attack").length]).toEqual([1, 1]);
  });

  test("Web: a friend cuts it with 20 damage against Defense 7", () => {
    const dice = "1 1 crit, 1 2 fails, 5 6 for fifteen, 6 6 dodge, 1 2 fails, 1 1 for six";
    const fight = attacked("giant-spider", dice, { party, tactics: { party: { rescue: "always" } } });
    expect([fight.of("attack").map(({ against }) => against), fight.of("cut")[0].left, fight.conditions()]).toEqual([[7, 7], 5, []]);
  });
});

describe("Spider Troll, p. 203", () => {
  const alone = { monster: "spider-troll", without: ["Summon Spiders"] };
  const PLAIN = { tactics: { foes: { alternatives: "never" } } };

  test("Web: in place of its attacks, DEX 12 within 5 yards, or Disadvantage until 30 damage is done to it", () => {
    const party = [hero(), hero({ name: "Friend" }), hero({ name: "Archer", rank: "back" })];
    const tactics = { party: { rescue: "always" }, foes: { alternatives: "always" } };
    const fight = attacked(alone, "5 6 fails by 1, 6 6 passes, 4 4 6 for eight", { party, tactics });
    expect([fight.saves(), fight.saves("Friend"), fight.saves("Archer"), fight.attks()]).toEqual([["DEX 12"], ["DEX 12"], [], []]);
    expect([fight.conditions("Friend"), edges(fight, "attack"), fight.of("cut")[0].left]).toEqual([[], ["disadvantage"], 30 - 8]);
  });

  test("Summon Spiders: 1d6 Giant Spiders, once, at no cost to its attacks", () => {
    const fight = attacked("spider-troll", "2 spiders, 2 2, 2 2, 2 2, 1 2 miss, 2 2", PLAIN);
    expect([summoned(fight), fight.damage()]).toEqual([
      [20, 20],
      [8, 8, 12, 8],
    ]);
  });

  test("Mummify: DEX 16, or no attacks and no defence until STR 16", () => {
    const dice = "6 6, 6 6, 1 1 crit, 4 5 fails by 1, 4 5 fails by 1, 6 6, 6 6, 6 6, 5 5 passes, 1 2 miss";
    const fight = attacked(alone, dice, { ...VETERAN, ...PLAIN });
    expect([fight.saves(), fight.damage(), fight.of("attack").length]).toEqual([["DEX 16", "STR 16", "STR 16"], [12, 8, 8, 12], 1]);
    expect(attacked(alone, "1 1 crit, 5 5 passes", { ...VETERAN, ...PLAIN }).conditions()).toEqual([]);
  });

  test("Mummify: a friend cuts the victim free in 3 rounds", () => {
    const round = "6 6, 6 6, 6 6, 1 2 fails";
    const party = [hero(), hero({ name: "Friend" })];
    const fight = attacked(alone, `6 6, 6 6, 1 1 crit, 1 2 fails, 1 2 fails, ${round}, ${round}`, { party, ...PLAIN });
    expect([fight.of("cut").map(({ left }) => left), fight.conditions()]).toEqual([[2, 1, 0], []]);
  });
});

describe("Stirge, p. 205", () => {
  test("Blood Drain: 1 through armour, then 5 on each of two turns in place of attacks", () => {
    const fight = attacked("stirge", "2 2 hit, 1 1 2, 1 1 2, 1 1 2 misses, 6 6 dodge", { party: [hero({ armor: "heavy-plate" })] });
    expect([fight.damage(), fight.attks().length, fight.conditions()]).toEqual([[1, 5, 5], 2, []]);
  });

  test("Blood Drain: the victim or a friend pulls it off with a Full Action", () => {
    const own = attacked("stirge", "2 2 hit", { party: [hero({ health: 8 })] });
    expect([own.of("effort")[0].how, own.of("attack"), own.damage()]).toEqual(["full", [], [1]]);
    const party = [hero(), hero({ name: "Friend" })];
    const helped = attacked("stirge", "2 2 hit, 1 1 2 miss", { party, tactics: { party: { rescue: "always" } } });
    expect([helped.of("cut", "Friend").length, helped.damage(), helped.conditions()]).toEqual([1, [1], []]);
  });

  test("Swarm: 1d6 more come in each of the next 1d6 rounds", () => {
    const dice = "1 1 crit, 2 rounds, 1 1 2 miss, 1 1 2 miss, 1 stirge, 6 6 dodge, 1 1 2 miss, 3 stirges";
    const fight = attacked("stirge", `${dice}, 6 6, 6 6, 6 6, 6 6, 6 6, 1 1 2 miss, 6 6`);
    expect([summoned(fight).length, fight.of("round").length]).toEqual([1 + 3, 5]);
  });

  test("Swarm: Attk 11 at 3 to 1, and 9 at 2 to 1", () => {
    expect([attacked("3 stirges", "6 6").attks(), attacked("2 stirges", "6 6").attks()]).toEqual([[11], [9]]);
  });
});

describe("Succubus, p. 206", () => {
  const party = [veteran(), veteran({ name: "Friend", health: 100 })];

  test("Charm: STA 14 as the fight begins, or the victim attacks a friend", () => {
    const fight = battle({ party, foes: "succubus", dice: "3 4 fails by 1, 1 2" });
    expect([fight.saves(), fight.saves("Friend"), fight.of("attack")[0].target]).toEqual([["STA 14"], [], "Friend"]);
  });

  test("Charm: a success gives immunity, so at the escalation she tries another", () => {
    const fight = battle({ party, foes: "succubus", escalateAfter: [1], dice: "4 4 passes, 1 2, 1 2, 6 6 dodge, 3 4 fails by 1" });
    expect([fight.saves(), fight.saves("Friend"), fight.conditions("Friend")]).toEqual([["STA 14"], ["STA 14"], ["charmed"]]);
  });

  test("Charm: damage earns another STA 14", () => {
    const blast = { name: "Blast", rules: [{ on: ["round"], target: "everyone", do: [{ damage: 1 }] }] };
    const fight = battle({ party, foes: [{ monster: "succubus" }, dummy({ abilities: [blast] })], dice: "3 4 fails, 4 4 passes" });
    expect([fight.saves(), fight.conditions()]).toEqual([["STA 14", "STA 14"], []]);
  });

  test("Kiss: 30 through armour, or 15 with STA 16, and none of it can be healed", () => {
    const more = { party: [veteran({ armor: "heavy-mail" })], tactics: { party: { healAt: 1 } } };
    const kissed = (save) => attacked("succubus", `6 6 charm, 1 1 crit, ${save}, 6 surge`, more);
    expect([kissed("4 5").saves()[1], kissed("4 5").health(), kissed("5 5").health()]).toEqual(["STA 16", 200 - 30, 200 - 15]);
  });
});
