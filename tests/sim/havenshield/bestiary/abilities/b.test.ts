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

describe("Babau, p. 128", () => {
  const attributes = { str: 2, dex: 1 };

  test("Immunities: electricity, acid and poison, but not fire", () => {
    expect(["electric", "acid", "poison", "fire"].map((type) => exposed("babau", tenOf(type)).health("Babau"))).toEqual([75, 75, 75, 65]);
  });

  test("Protective Slime: DEX 13 or a plain weapon is destroyed", () => {
    const struck = (weapon, dice) => battle({ party: [hero({ weapon, attributes })], foes: "babau", dice });
    const fight = struck("mace", "5 5 hit, 5 6 fails by 1");
    expect([fight.saves(), fight.of("ruin").map(({ what }) => what), fight.damage()]).toEqual([["DEX 13"], ["weapon"], []]);
    expect(struck("mace", "5 5 hit, 6 6 passes").of("ruin")).toEqual([]);
    expect(struck("mace +1", "5 5 hit, 6 6 dodge").saves()).toEqual([]);
  });

  test("Protective Slime: DEX 13 or 6 for a bare hand", () => {
    const fight = battle({ party: [hero({ weapon: "unarmed", attributes })], foes: "babau", dice: "5 5 hit, 5 6 fails by 1" });
    expect([fight.saves(), fight.damage()]).toEqual([["DEX 13"], [6]]);
  });

  test("Demonic Claw: 20 even from the bite, and STA 14 or blind", () => {
    const party = [hero({ attributes: { sta: 2, dex: 1 } })];
    const fight = foesFirst("babau", "6 6, 6 6, 1 1 crit, 5 6 fails by 1, 1 2 3 miss", { party });
    expect([fight.damage(), fight.saves(), fight.conditions(), fight.harms()]).toEqual([[20], ["STA 14"], ["blind"], ["maimed"]]);
    expect(foesFirst("babau", "1 1 crit, 6 6 passes", { party }).conditions()).toEqual([]);
  });
});

describe("Balor, p. 129", () => {
  test("Death Throes: 70 within 15 yards, or 35 on DEX 18", () => {
    const party = [hero({ attributes: { str: 10, dex: 6 } }), hero({ name: "Rear", rank: "back", attributes: { dex: 6 } })];
    const fight = battle({ party, foes: { monster: "balor", health: 1 }, dice: "4 4 4 kills it, 5 6 fails by 1, 6 6 passes" });
    expect([fight.saves(), fight.damage(), fight.damage("Rear")]).toEqual([["DEX 18"], [10, 70, 5], [35]]);
  });

  test("Death Throes: nothing at 16 yards", () => {
    const party = [hero({ weapon: "long-bow", attributes: { dex: 10, per: 10 } })];
    const saves = (distance) =>
      battle({ party, foes: { monster: "balor", health: 1 }, distance, dice: `4 4 4, ${distance > 15 ? "" : "6 6"}` }).saves();
    expect([15, 16].map(saves)).toEqual([["DEX 18"], []]);
  });

  test("Fire Aura: 10 each round within 5 yards, and 5 for a melee attack", () => {
    const fight = battle({ party: RANKS, foes: "balor", dice: "1 2 2 miss" });
    expect([fight.damage(), fight.damage("Rear")]).toEqual([[10, 5], []]);
    const party = [hero({ attributes: { dex: 8 } })];
    expect(battle({ party, foes: "balor", dice: "1 2 2 miss, 6 6, 6 6" }).damage()).toEqual([10, 5, 10]);
  });

  test("Magic Resistance: Disadvantage on a spell, which cancels the Advantage of its size", () => {
    const party = [hero({ class: "mage", weapon: "dagger" })];
    expect(battle({ party, foes: "balor", dice: "1 2" }).of("attack")[0].edge).toBe("plain");
    expect(battle({ party, foes: "athach", dice: "1 2 2" }).of("attack")[0].edge).toBe("advantage");
  });

  test("Whip & Behead: 36, and death on failing both DEX 18 and STA 18", () => {
    const crit = (saves) => foesFirst("balor", `1 1, ${saves}`, { party: [hero({ attributes: { dex: 6, sta: 6 } })] });
    const fight = crit("5 6, 5 6");
    expect([fight.damage(), fight.saves(), fight.state()]).toEqual([[10, 36], ["DEX 18", "STA 18"], "dead"]);
    expect([crit("6 6").state(), crit("5 6, 6 6").state()]).toEqual(["standing", "standing"]);
  });
});

describe("Barghest, p. 130", () => {
  test("Invisibility: Attack and Defense Rolls have Disadvantage", () => {
    const fight = battle({ foes: "barghest", dice: "1 2 6, 2 2 6" });
    expect([fight.of("attack")[0].edge, fight.of("defense")[0].edge]).toEqual(["disadvantage", "disadvantage"]);
  });

  test("Feed: STA 17 or death at level 5, and a normal hit at level 6", () => {
    const crit = (level, dice) => foesFirst("barghest", dice, { party: [hero({ level, attributes: { sta: 5 } })] });
    const eaten = crit(5, "1 1 6 crit, 5 6 fails by 1");
    expect([eaten.saves(), eaten.state()]).toEqual([["STA 17"], "dead"]);
    expect(crit(5, "1 1 6 crit, 6 6 passes").state()).toBe("standing");
    const spared = crit(6, "1 1 6 crit, 2 2 6 claw");
    expect([spared.saves(), spared.damage()]).toEqual([[], [8, 8]]);
  });
});

describe("Basilisk, p. 131", () => {
  const tactics = { party: { gaze: "face" } };

  test("Petrifying Gaze: looking away gives Disadvantage on Attack and Defense Rolls, and no save", () => {
    const fight = battle({ foes: "basilisk", dice: "1 2 6, 6 6 6" });
    expect([fight.of("attack")[0].edge, fight.of("defense")[0].edge, fight.saves()]).toEqual(["disadvantage", "disadvantage", []]);
  });

  test("Petrifying Gaze: facing it is DEX 11 each round, or stone in 1d6 rounds", () => {
    const gazed = "5 6 passes, 1 2 miss, 6 6 dodge, 5 5 fails by 1, 2 rounds, 1 2 3 miss, 6 6 6 dodge";
    expect(battle({ foes: "basilisk", tactics, dice: gazed }).state()).toBe("standing");
    const fight = battle({ foes: "basilisk", tactics, dice: `${gazed}, 1 2 3 miss` });
    expect([fight.saves(), fight.state(), fight.harms()]).toEqual([["DEX 11", "DEX 11"], "removed", ["petrified"]]);
  });

  test("Caught My Eye: the normal 15, and stone in 1d6 rounds with no save", () => {
    const fight = foesFirst("basilisk", "1 1 6 crit, 1 round, 1 2 3 miss");
    expect([fight.damage(), fight.saves(), fight.state()]).toEqual([[15], [], "removed"]);
  });
});

describe("Bearded, p. 132", () => {
  test("Teleport: it strikes the back rank, and from 20 yards but not 21", () => {
    expect(foesFirst("bearded", "6 6", AT_THE_REAR).attks("Rear")).toEqual([13]);
    const first = (distance) =>
      foesFirst("bearded", "1 2", { distance }).events.find(({ type }) => type === "attack" || type === "defense").type;
    expect([20, 21].map(first)).toEqual(["defense", "attack"]);
  });

  test("Infernal Wound: STA 12 or 3 each round, which a Health Surge does not stop", () => {
    const fight = foesFirst("bearded", "2 2 hit, 5 6 fails by 1, 4 surge, 1 2 miss, 6 6 dodge", {
      party: [hero({ health: 30, armor: "heavy-leather", attributes: { dex: 1 } })],
      tactics: { party: { healAt: 0.5 } },
    });
    expect([fight.saves(), fight.damage()]).toEqual([["STA 12"], [15 - 2, 3, 3]]);
    expect(foesFirst("bearded", "2 2 hit, 6 6 passes").conditions()).toEqual([]);
  });

  test("Beard: the normal 15, and STA 15 or a fever with Disadvantage", () => {
    const party = [hero({ attributes: { sta: 3 } })];
    const fight = foesFirst("bearded", "1 1 crit, 5 6 fails by 1, 6 6 6 no wound", { party });
    expect([fight.damage(), fight.saves(), fight.conditions(), fight.harms()]).toEqual([
      [15],
      ["STA 15", "STA 12"],
      ["feverish"],
      ["disease"],
    ]);
    expect(foesFirst("bearded", "1 1 crit, 6 6 passes", { party }).harms()).toEqual([]);
  });
});

describe("Beast of the Greenwood, p. 132", () => {
  const BEAST = "beast-of-the-greenwood";

  test("Hide: PER 18 to notice it, in a forest only", () => {
    expect(battle({ foes: BEAST, scene: ["foes-sneak", "forest"], dice: "6 6" }).saves()).toEqual(["PER 18"]);
    expect(battle({ foes: BEAST, scene: ["foes-sneak"], dice: "6 6" }).saves()).not.toEqual(["PER 18"]);
  });

  test("Charge: Attk 14 for 20 at an escalation", () => {
    const fight = battle({ foes: BEAST, escalateAfter: [1], dice: "1 2 miss, 6 6 dodge, 6 6 charged" });
    expect([fight.attks(), fight.damage()]).toEqual([[11, 14], [20]]);
  });

  test("Gore: 30, then 10 each round until STR 12, attacking at Disadvantage for half", () => {
    const fight = foesFirst(BEAST, "1 1 crit, 5 5 fails by 1, 5 5 fails by 1, 5 5 6 hit, 6 6 dodge, 5 6 breaks free");
    expect([fight.damage(), fight.saves(), fight.conditions()]).toEqual([[30, 10], ["STR 12", "STR 12", "STR 12"], []]);
    expect(fight.damage("Beast of the Greenwood")).toEqual([10 / 2 - 2]);
    expect(foesFirst(BEAST, "1 1 crit, 5 6 passes").conditions()).toEqual([]);
  });
});

describe("Behir, p. 133", () => {
  test("Immunity: electricity, but not fire", () => {
    expect(["electric", "fire"].map((type) => exposed("behir", tenOf(type)).health("Behir"))).toEqual([95, 85]);
  });

  test("Breath Weapon: 30 through armour at an escalation, or 15 on DEX 14", () => {
    const party = [hero({ armor: "heavy-plate", attributes: { dex: 2 } })];
    const breath = (save) => battle({ party, foes: "behir", escalateAfter: [1], dice: `1 2 2 miss, 6 6 dodge, ${save}` });
    expect([breath("5 6").saves(), breath("5 6").damage(), breath("6 6").damage()]).toEqual([["DEX 14"], [30], [15]]);
  });

  test("Constrict & Swallow: 20, then STR 17 or 15 each round until 40 damage cuts a way out", () => {
    const party = [hero({ attributes: { str: 13 } })];
    const fight = foesFirst("behir", "1 1 crit, 1 1 fails by 1, 5 5 deals 20, 5 5 deals 20", { party });
    expect([fight.saves(), fight.damage(), fight.conditions(), fight.health("Behir")]).toEqual([["STR 17"], [20, 15, 15], [], 95 - 40]);
    expect(foesFirst("behir", "1 1 crit, 1 1 fails, 5 5 deals 20, 4 5 deals 19", { party }).conditions()).toEqual(["swallowed"]);
    expect(foesFirst("behir", "1 1 crit, 1 2 passes", { party }).damage()).toEqual([20]);
  });
});

describe("Blinkdog, p. 133", () => {
  test("Teleport: it strikes the back rank, from 20 yards", () => {
    expect(foesFirst("blinkdog", "6 6", { ...AT_THE_REAR, distance: 20 }).attks("Rear")).toEqual([12]);
  });

  test("Blink Death: STA 16 or Out of Action, and 30 on a success", () => {
    const crit = (save) => foesFirst("blinkdog", `1 1, ${save}`, { party: [hero({ attributes: { sta: 4 } })] });
    expect([crit("5 6").saves(), crit("5 6").state(), crit("6 6").damage()]).toEqual([["STA 16"], "down", [30]]);
  });
});

describe("Bodak, p. 134", () => {
  const party = [hero({ attributes: { sta: 3, dex: 1 } })];

  test("Vulnerable: 5 each round in sunlight, and none otherwise", () => {
    const health = (scene) => battle({ party, foes: "bodak", scene, dice: "1 2 miss, 6 6 dodge" }).health("Bodak");
    expect([health(["sunlight"]), health([])]).toEqual([60 - 2 * 5, 60]);
  });

  test("Death Gaze: STA 15 or Out of Action at an escalation", () => {
    const gaze = (save) => battle({ party, foes: "bodak", escalateAfter: [1], dice: `1 2 miss, 6 6 dodge, ${save}` });
    expect([gaze("5 6").saves(), gaze("5 6").state(), gaze("6 6").health()]).toEqual([["STA 15"], "down", 200]);
  });

  test("Critical Gaze: the normal 12, and STA 15 or death and undeath", () => {
    const fight = foesFirst("bodak", "1 1 crit, 5 6 fails by 1", { party });
    expect([fight.saves(), fight.state(), fight.harms()]).toEqual([["STA 15"], "dead", ["undeath"]]);
    expect(foesFirst("bodak", "1 1 crit, 6 6 passes", { party }).health()).toBe(200 - 12);
  });
});

describe("Boggard, p. 135", () => {
  const STUCK = "6 6 dodge, 1 2 miss, 6 6 tongue, 5 6 fails by 1";

  test("Sticky Tongue: Attk 14 on its turn after an escalation, for no damage but Defense −4 until STR 13", () => {
    const fight = foesFirst("boggard", `${STUCK}, 1 2 miss, 6 6 hit, 6 6 breaks free`, { escalateAfter: [1] });
    expect([fight.attks(), fight.of("defense")[2].bonus]).toEqual([[11, 14, 11], -4]);
    expect([fight.damage(), fight.saves(), fight.conditions()]).toEqual([[12 + 4], ["STR 13", "STR 13"], []]);
  });

  test("Sticky Tongue: a hit against Defense 10 cuts it", () => {
    const fight = foesFirst("boggard", `${STUCK}, 4 5 cuts`, { escalateAfter: [1] });
    expect([fight.of("attack")[1].against, fight.conditions(), fight.health("Boggard")]).toEqual([10, [], 25]);
  });

  test("Poison Skin: STA 13 or poison for an unarmed attack only", () => {
    const party = [hero({ weapon: "unarmed", attributes: { sta: 1 } })];
    const fight = battle({ party, foes: "boggard", dice: "1 2 miss, 5 6 fails by 1, 6 6 6 dodge" });
    expect([fight.saves(), fight.conditions()]).toEqual([["STA 13"], ["poisoned"]]);
    expect(battle({ foes: "boggard", dice: "1 2 miss, 6 6 dodge" }).saves()).toEqual([]);
  });

  test("Croak: the normal 12, and STA 12 or fear until the next escalation", () => {
    const croak = (escalateAfter) =>
      foesFirst("boggard", "1 1 crit, 5 6 fails by 1, 6 6 passes, 1 2 3 miss, 1 2 miss", { party: PAIR, escalateAfter });
    const fight = croak([]);
    expect([fight.damage(), fight.saves(), fight.conditions(), fight.conditions("Friend")]).toEqual([[12], ["STA 12"], ["afraid"], []]);
    expect(croak([1]).conditions()).toEqual([]);
  });
});

describe("Bone, p. 135", () => {
  const attributes = { sta: 2, dex: 1 };
  const party = [hero({ attributes })];

  test("Fear: STA 14 or Disadvantage", () => {
    const fight = battle({ party, foes: "bone", dice: "5 6 fails by 1, 1 2 3 miss" });
    expect([fight.saves(), fight.conditions()]).toEqual([["STA 14"], ["afraid"]]);
    expect(battle({ party, foes: "bone", dice: "6 6" }).conditions()).toEqual([]);
  });

  test("Sting: the strongest faces Attk 14 for 18, then STA 14 or 6 each round through armour", () => {
    const fight = battle({
      party: [hero({ name: "Friend", health: 100, attributes }), hero({ armor: "heavy-leather", attributes })],
      foes: "bone",
      escalateAfter: [1],
      dice: "6 6, 6 6 unafraid, 1 2, 1 2 misses, 6 6, 6 6, 6 6 dodges, 6 6 stung, 5 6 fails by 1, 1 2, 1 2 3 misses",
    });
    expect([fight.attks(), fight.saves(), fight.damage()]).toEqual([[14], ["STA 14", "STA 14"], [18 - 2, 6]]);
  });

  test("Summon: the normal hit, and another Bone at the end of the round", () => {
    const dice = "6 6 unafraid, 1 1 crit, 6 6, 6 6";
    expect(foesFirst("bone", dice, { party }).of("summon")).toEqual([]);
    const fight = foesFirst("bone", `${dice}, 1 2 miss`, { party });
    expect([fight.damage(), fight.of("summon").map(({ health }) => health)]).toEqual([[11], [95]]);
  });
});

describe("Bugbear, p. 137", () => {
  test("Violence: at 2 to 1 the escalation count goes in twos", () => {
    const counts = (bugbears) => {
      const round = `1 2 miss, ${"6 6, ".repeat(bugbears)} 6 no escalation`;
      const fight = battle({ foes: { monster: "bugbear", count: bugbears }, escalateAfter: "rolled", dice: `${round}, ${round}` });
      return fight.of("escalation-roll").map(({ count }) => count);
    };
    expect([1, 2, 3].map(counts)).toEqual([
      [1, 2],
      [2, 4],
      [2, 4],
    ]);
  });

  test("Eye Rake: the normal 12, an eye and 1 PER", () => {
    const fight = foesFirst("bugbear", "1 1");
    expect([fight.damage(), fight.harms()]).toEqual([[12], ["maimed"]]);
    expect(fight.of("change")).toMatchObject([{ stat: "per", by: -1 }]);
  });
});

describe("Buggane, p. 137", () => {
  test("Earth Move: it reaches the back rank", () => {
    expect(foesFirst("buggane", "6 6", AT_THE_REAR).attks("Rear")).toEqual([12]);
  });

  test("Smash: STA 14 or Out of Action, and 15 on a success", () => {
    const crit = (save) => foesFirst("buggane", `1 1, ${save}`, { party: [hero({ attributes: { sta: 2 } })] });
    expect([crit("5 6").saves(), crit("5 6").state(), crit("6 6").damage()]).toEqual([["STA 14"], "down", [15]]);
  });
});

describe("Bulette, p. 138", () => {
  test("Creeping Death: PER 14 to notice it, and it reaches the back rank", () => {
    expect(battle({ foes: "bulette", scene: ["foes-sneak"], dice: "6 6" }).saves()).toEqual(["PER 14"]);
    expect(foesFirst("bulette", "6 6", AT_THE_REAR).attks("Rear")).toEqual([13]);
  });

  test("Leaping Death: 48, or 24 on DEX 15", () => {
    const crit = (save) => foesFirst("bulette", `1 1, ${save}`, { party: [hero({ attributes: { dex: 3 } })] });
    expect([crit("5 6").saves(), crit("5 6").damage(), crit("6 6").damage()]).toEqual([["DEX 15"], [48], [24]]);
  });
});
