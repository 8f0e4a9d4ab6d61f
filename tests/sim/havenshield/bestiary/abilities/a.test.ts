import { describe, expect, test } from "vitest";
import { battle, dummy, hero } from "../../../../support/battle.ts";

const foesFirst = (foes, dice, more = {}) => battle({ foes, first: "foes", dice, ...more });
const PAIR = [hero(), hero({ name: "Friend" })];
const RANKS = [hero(), hero({ name: "Rear", rank: "back" })];
const AT_THE_REAR = { party: RANKS, tactics: { foes: { target: "back-rank" } } };

/** Sets off an effect on the monster as the fight begins. */
function exposed(monster, effect) {
  const hazard = dummy({ abilities: [{ name: "Hazard", rules: [{ on: ["start"], target: "allies", do: [effect] }] }] });
  return battle({ foes: [{ monster }, hazard] });
}
const tenOf = (type) => ({ damage: 10, type: [type], ignoresAp: true });

describe("Aalosis, p. 120", () => {
  const party = [hero({ attributes: { str: 10 } })];
  const foes = { monster: "aalosis", health: 70 };
  const DODGES = "6 6, 6 6, 6 6";

  test("Per Head: a blow of 17 takes one head of 10", () => {
    expect(battle({ party, foes, dice: "4 5" }).health("Aalosis")).toBe(60);
  });

  test("Per Head: 1d6+4 heads", () => {
    expect(battle({ foes: "aalosis", dice: "1 heads" }).health("Aalosis")).toBe(50);
    expect(battle({ foes: "aalosis", dice: "6 heads" }).health("Aalosis")).toBe(100);
  });

  test("Regenerate: 1d3 heads at an escalation, up to those it began with", () => {
    const regrown = (die) => battle({ party, foes, escalateAfter: [2], dice: `4 5, ${DODGES}, 4 5, ${DODGES}, ${die}` }).health("Aalosis");
    expect([1, 2, 3].map(regrown)).toEqual([60, 70, 70]);
  });

  test("Mass Regenerate: double damage, and every head is back on its next turn", () => {
    const round = `4 5, ${DODGES}, 4 5, 1 1 crit, 6 6, 6 6`;
    const shedding = battle({ party, foes, dice: round });
    expect([shedding.damage(), shedding.health("Aalosis")]).toEqual([[20], 50]);
    expect(battle({ party, foes, dice: `${round}, 4 5` }).health("Aalosis")).toBe(70);
    expect(battle({ party, foes, dice: `${round}, 4 5, ${DODGES}, 4 5` }).health("Aalosis")).toBe(60);
  });
});

describe("Abolith, p. 121", () => {
  const party = [hero({ attributes: { sta: 5, dex: 2 } })];

  test("Enslave: one character saves at STA 17 or changes sides, for good if it wins", () => {
    const lost = battle({ party, foes: "abolith", dice: "5 6 fails by 1" });
    expect([lost.saves(), lost.outcome, lost.harms()]).toEqual([["STA 17"], "loss", ["enslaved"]]);
    expect(battle({ party, foes: "abolith", dice: "6 6" }).conditions()).toEqual([]);
  });

  test("Enslave: its death frees the puppet", () => {
    const fight = battle({
      party: [hero({ attributes: { str: 10 } }), hero({ name: "Friend" })],
      foes: { monster: "abolith", health: 1 },
      dice: "#1, 2 2 fails, 4 4 4 kills it",
    });
    expect([fight.saves(), fight.saves("Friend"), fight.conditions("Friend"), fight.harms("Friend")]).toEqual([[], ["STA 17"], [], []]);
  });

  test("Mucous: a melee attack under water brings STA 17, and on land nothing", () => {
    const fight = battle({ party, foes: "abolith", scene: ["underwater"], dice: "6 6 not enslaved, 1 2 2 miss, 5 6 fails by 1" });
    expect([fight.saves(), fight.conditions()]).toEqual([["STA 17", "STA 17"], ["unable to breathe air"]]);
    expect(battle({ party, foes: "abolith", dice: "6 6 not enslaved, 1 2 2 miss, 6 6 dodge" }).saves()).toEqual(["STA 17"]);
  });

  test("Psychic Drain: 40, and STA 12 or 10 for allies, through armour; it heals up to 110", () => {
    const three = ["Hero", "Friend", "Third"].map((name) =>
      hero({ name, armor: "heavy-plate", attributes: { str: 15, sta: name === "Hero" ? 5 : 0 } }),
    );
    const fight = battle({
      party: three,
      foes: "abolith",
      dice: "6 6 not enslaved, 1 4 6, 1 4 6, 1 4 6 deal 20 each, 1 1 crit, 5 6 fails by 1, 6 6 passes",
    });
    expect([fight.damage(), fight.damage("Friend"), fight.damage("Third")]).toEqual([[40], [10], []]);
    expect(fight.saves("Friend")).toEqual(["STA 12"]);
    expect(fight.health("Abolith")).toBe(110 - 3 * 20 + 40 + 10);
    expect(foesFirst("abolith", "6 6 not enslaved, 1 1 crit", { party }).health("Abolith")).toBe(110);
  });
});

describe("Abyssal Guardian, p. 122", () => {
  test("Bloodmane: DEX 12 or 1d6 suckers, each draining 4 through armour", () => {
    const party = [hero({ armor: "heavy-leather" })];
    const fight = foesFirst("abyssal-guardian", "2 2 hit, 5 6 fails by 1, 3 suckers", { party });
    expect([fight.saves(), fight.damage()]).toEqual([["DEX 12"], [12 - 2, 4, 4, 4]]);
    expect(foesFirst("abyssal-guardian", "2 2 hit, 6 6 passes").damage()).toEqual([12]);
  });

  test("Bloodmane: a sucker has Defense 9 and 5 health", () => {
    const fight = foesFirst("abyssal-guardian", "2 2 hit, 2 2 fails, 2 suckers, 4 4 cuts one, 2 2 hit, 6 6 passes");
    expect(fight.of("attack")).toMatchObject([{ against: 9, hit: true }]);
    expect(fight.of("cut")[0].left).toBeLessThanOrEqual(0);
    expect(fight.damage()).toEqual([12, 4, 4, 12, 4]);
  });

  test("Bloodpounce: 30, prone, and 1d6 suckers that cannot be cut", () => {
    const fight = foesFirst("abyssal-guardian", "1 1 crit, 2 suckers, 6 6 avoids the mane, 1 2 miss", {
      tactics: { party: { rescue: "always" } },
    });
    expect(fight.damage()).toEqual([30, 4, 4]);
    expect(fight.of("condition")[0].condition).toBe("prone");
    expect(fight.of("attack")).toMatchObject([{ target: "Abyssal Guardian" }]);
  });
});

describe("Achaerai, p. 122", () => {
  test("Bite and Throw: one bite of 15, then STR 15 or 15 more", () => {
    const more = { party: [hero({ attributes: { str: 2 } })], tactics: { foes: { alternatives: "always" } } };
    const fight = foesFirst("achaerai", "2 2 hit, 5 6 fails by 1, 1 2 miss", more);
    expect([fight.attks(), fight.saves(), fight.damage()]).toEqual([[12], ["STR 15"], [15, 15]]);
    expect(foesFirst("achaerai", "2 2 hit, 6 6 passes", more).damage()).toEqual([15]);
  });

  test("You're Food: 30 even from a claw, and the better of STR or DEX 15 or a limb", () => {
    const tactics = { foes: { alternatives: "never" } };
    const strong = foesFirst("achaerai", "1 1 crit, 5 6 fails by 1", { party: [hero({ attributes: { str: 2 } })], tactics });
    expect([strong.damage(), strong.saves(), strong.harms()]).toEqual([[30], ["STR 15"], ["maimed"]]);
    const quick = foesFirst("achaerai", "1 1 crit, 6 6 passes", { party: [hero({ attributes: { dex: 3 } })], tactics });
    expect([quick.damage(), quick.saves(), quick.harms()]).toEqual([[30], ["DEX 15"], []]);
  });
});

describe("Angel, p. 123", () => {
  test("Immunities: cold, poison and petrification, but not fire", () => {
    expect(["cold", "poison", "fire"].map((type) => exposed("angel", tenOf(type)).health("Angel"))).toEqual([125, 125, 115]);
    expect(exposed("angel", { takeOut: "removed", type: ["petrification"] }).state("Angel")).toBe("standing");
  });

  test("Immunities: only a magic weapon hurts it", () => {
    const struck = (weapon) => battle({ party: [hero({ weapon, attributes: { str: 5 } })], foes: "angel", dice: "5 5" }).health("Angel");
    expect([struck("mace"), struck("mace +1")]).toEqual([125, 125 - (10 + 5 + 1 - 6)]);
  });

  test("Judgement: Attk 20 against the evil, and 15 otherwise", () => {
    expect(foesFirst("angel", "6 6", { party: [hero({ tags: ["evil"] })] }).attks()).toEqual([20]);
    expect(foesFirst("angel", "6 6").attks()).toEqual([15]);
  });

  test("Wrath of God: death with no save", () => {
    const fight = foesFirst("angel", "1 1");
    expect([fight.state(), fight.saves()]).toEqual(["dead", []]);
  });
});

describe("Ankheg, p. 123", () => {
  test("Scissor Grip: 11 each round until STR 11", () => {
    const fight = foesFirst("ankheg", "2 2 pincer, 6 6, 6 6, 4 5 fails by 1, 1 2 miss, 6 6, 6 6, 6 6, 5 5 breaks free");
    expect([fight.damage(), fight.saves(), fight.conditions()]).toEqual([[7, 11], ["STR 11", "STR 11"], []]);
  });

  test("Scissor Grip: the bite does not grip", () => {
    const fight = foesFirst("ankheg", "6 6, 6 6, 2 2 bite");
    expect([fight.damage(), fight.conditions()]).toEqual([[5], []]);
  });

  test("Scissor Grip: a friend's hit at Disadvantage earns a try with Advantage", () => {
    const fight = foesFirst("ankheg", "2 2 pincer, 6 6, 6 6, 2 2 fails, 1 2 miss, 5 5 6 hits the arm, 1 5 5 breaks free", {
      party: PAIR,
      tactics: { party: { rescue: "always" } },
    });
    expect(fight.of("attack", "Friend")).toMatchObject([{ edge: "disadvantage", against: 11, hit: true }]);
    expect([fight.of("test")[1].edge, fight.conditions()]).toEqual(["advantage", []]);
  });

  test("Burrow: it reaches the back rank", () => {
    // Its burrowing speed would take it there too.
    for (const burrow of [12, 0]) expect(foesFirst({ monster: "ankheg", burrow }, "6 6", AT_THE_REAR).attks("Rear")).toEqual([11]);
  });

  test("Massive Attack: 14 with a pincer, 10 with the bite", () => {
    expect(foesFirst("ankheg", "1 1, 6 6, 1 1").damage()).toEqual([14, 10]);
  });
});

describe("Arctic Goblin, p. 124", () => {
  test("Immunities: none from cold, double from fire", () => {
    const felt = (type) => exposed("arctic-goblin", tenOf(type)).damage("Arctic Goblin");
    expect(["cold", "fire", "acid"].map(felt)).toEqual([[0], [20], [10]]);
  });

  test("Pack Attack: Attk 9 below 2 to 1, then 11, and 13 at 3 to 1", () => {
    const attk = (count) => foesFirst({ monster: "arctic-goblin", count }, "6 6", { party: PAIR }).attks()[0];
    expect([3, 4, 5, 6].map(attk)).toEqual([9, 11, 11, 13]);
  });

  test("Second Attack: the normal 6, then Attk 11 for 10", () => {
    const fight = foesFirst("arctic-goblin", "1 1 crit, 5 5 fails by 1");
    expect([fight.attks(), fight.damage()]).toEqual([
      [9, 11],
      [6, 10],
    ]);
  });
});

describe("Ash Ghoul, p. 125", () => {
  test("Immunities: only a magic weapon hurts it", () => {
    const struck = (weapon) => battle({ party: [hero({ weapon })], foes: "ash-ghoul", dice: "5 5" }).health("Ash Ghoul");
    expect([struck("mace"), struck("mace +1")]).toEqual([35, 35 - 11]);
  });

  test("Ash Damage: 10 through armour, and STA 10 or Disadvantage until a later save", () => {
    const fight = foesFirst("ash-ghoul", "2 2 hit, 4 5 fails by 1, 4 5 6 fails by 1, 1 2 3 miss, 6 6 6 dodge, 5 5 6 recovers, 1 2 miss", {
      party: [hero({ armor: "heavy-plate" })],
    });
    expect([fight.damage(), fight.saves(), fight.conditions()]).toEqual([[10], ["STA 10", "STA 10", "STA 10"], []]);
  });

  test("Engulf: 30, or 15 on DEX 12", () => {
    const fight = foesFirst("ash-ghoul", "1 1 crit, 5 6 fails by 1");
    expect([fight.saves(), fight.damage(), fight.harms()]).toEqual([["DEX 12"], [30], []]);
    expect(foesFirst("ash-ghoul", "1 1 crit, 6 6 passes").damage()).toEqual([15]);
  });

  test("Engulf: one whom it kills rises as undead", () => {
    const fight = foesFirst("ash-ghoul", "1 1 crit, 2 2 fails", { party: [hero({ health: 30 })] });
    expect(fight.of("harm")).toMatchObject([{ harm: "undeath", ifDies: true }]);
  });
});

describe("Athach, p. 126", () => {
  const party = [hero({ attributes: { str: 8 } })];
  const attacksOf = (fight) => fight.of("defense").map((roll) => `${roll.attacker} ${roll.with}`);

  test("Bite: after a blow of 15, Attk 12 for 15, and STA 12 or poison", () => {
    const fight = battle({ party, foes: "athach", dice: "1 5 5 deals 15, 5 6 bitten, 5 6 fails by 1, 6 6 6, 6 6 6" });
    expect(attacksOf(fight)).toEqual(["Athach bite", "Athach club", "Athach club"]);
    expect([fight.attks()[0], fight.damage(), fight.saves(), fight.conditions()]).toEqual([12, [15], ["STA 12"], ["poisoned"]]);
  });

  test("Bite: not after a blow of 14", () => {
    expect(attacksOf(battle({ party, foes: "athach", dice: "1 4 5 deals 14, 6 6" }))).toEqual(["Athach club"]);
  });

  test("Bite: each of two answers the blow that it took", () => {
    const fight = battle({
      party: [...party, hero({ name: "Friend", attributes: { str: 8 } })],
      foes: "2 athach",
      tactics: { party: { target: "random" } },
      dice: "#0, 1 5 5, #1, 1 5 5, 6 6, 6 6, 6 6, 6 6",
    });
    expect(attacksOf(fight)).toEqual(["Athach 1 bite", "Athach 1 club", "Athach 1 club", "Athach 2 bite"]);
  });

  test("Bite: a distant archer gets a rock instead", () => {
    const archer = hero({ weapon: "long-bow", attributes: { str: 15, dex: 15, per: 15 } });
    const fight = battle({ party: [archer], foes: "athach", distance: 30, dice: "1 5 5, 6 6" });
    expect(fight.damage("Athach")[0]).toBeGreaterThanOrEqual(15);
    expect(attacksOf(fight)).toEqual(["Athach rock"]);
  });

  test("Rock Throw: one attack at Attk 10 for 20 when nobody is in reach", () => {
    const fight = foesFirst("athach", "4 5 fails by 1", { distance: 20 });
    expect([fight.attks(), fight.damage()]).toEqual([[10], [20]]);
  });

  test("Stomp & Trample: Out of Action, and DEX 11 or 15 for those near", () => {
    const fight = foesFirst("athach", "1 1 crit, 5 5 fails by 1, 5 6 passes", { party: [...RANKS, hero({ name: "Third" })] });
    expect([fight.state(), fight.saves("Rear"), fight.damage("Rear"), fight.damage("Third")]).toEqual(["down", ["DEX 11"], [15], []]);
  });
});

describe("Awakened Tree, p. 126", () => {
  const crit = (hd, level) => {
    const fight = foesFirst({ monster: "awakened-tree", hd }, "1 1", { party: [hero({ level })] });
    return [fight.damage(), fight.harms()];
  };

  test("Limb from Limb: 20 and a limb, if it is more than 2 HD above the victim", () => {
    expect(crit(4, 1)).toEqual([[20], ["maimed"]]);
    expect(crit(3, 1)).toEqual([[15], []]);
  });

  test("Limb from Limb: the 20 comes on top of a branch that deals more", () => {
    expect(crit(5, 2)).toEqual([[25, 20], ["maimed"]]);
    expect(crit(5, 3)).toEqual([[25], []]);
  });
});

describe("Demonic Awakened Tree, p. 127", () => {
  test("Raining Blood: death at level 5, and the normal 20 at level 6", () => {
    const crit = (level) => foesFirst("demonic-awakened-tree", "1 1", { party: [hero({ level })] });
    expect([crit(5).state(), crit(6).state(), crit(6).damage()]).toEqual(["dead", "standing", [20]]);
  });
});

describe("Azer, p. 128", () => {
  test("Body Heat: 3 on coming near, and 3 for a melee attack, even a miss", () => {
    expect(battle({ foes: "azer", dice: "1 2" }).damage()).toEqual([3, 3]);
    expect(battle({ foes: "azer", dice: "1 2, 6 6, 1 2" }).damage()).toEqual([3, 3, 3]);
    expect(battle({ foes: "2 azers", dice: "1 2" }).damage()).toEqual([3, 3, 3]);
    expect(battle({ party: [hero({ weapon: "long-bow" })], foes: "azer", distance: 3, dice: "1 2" }).damage()).toEqual([]);
  });

  test("Fire Hug: 20, and again in place of its attack until STR 13", () => {
    const fight = foesFirst("azer", "1 1 crit, 5 6 fails by 1, 1 2 miss, 6 6 breaks free");
    expect([fight.damage(), fight.saves(), fight.attks(), fight.conditions()]).toEqual([
      [3, 20, 3, 20],
      ["STR 13", "STR 13"],
      [11],
      ["near its heat"],
    ]);
  });
});
