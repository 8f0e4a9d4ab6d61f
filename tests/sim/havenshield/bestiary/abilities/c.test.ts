import { describe, expect, test } from "vitest";
import { battle, hero } from "../../../../support/battle.ts";

const foesFirst = (foes, dice, more = {}) => battle({ foes, first: "foes", dice, ...more });
const RANKS = [hero(), hero({ name: "Rear", rank: "back" })];

describe("Carnivorous Giraffe, p. 139", () => {
  test("Hide: PER 16 to notice it", () => {
    expect(battle({ foes: "carnivorous-giraffe", scene: ["foes-sneak"], dice: "6 6" }).saves()).toEqual(["PER 16"]);
  });

  test("Tenderize: knocked down for 30, or 15 on STA 13", () => {
    const crit = (save) => foesFirst("carnivorous-giraffe", `1 1, ${save}`, { party: [hero({ attributes: { sta: 1 } })] });
    expect([crit("5 6").saves(), crit("5 6").damage(), crit("6 6").damage()]).toEqual([["STA 13"], [30], [15]]);
    expect(crit("6 6").of("condition")).toMatchObject([{ condition: "prone" }]);
  });

  test("Track: chase rolls against DN 7 + 16 have Disadvantage", () => {
    const fight = battle({ foes: "carnivorous-giraffe", distance: 5, tactics: { party: { retreatInRound: 1 } }, dice: "2 3 6" });
    expect(fight.of("chase")).toMatchObject([{ dn: 23, edge: "disadvantage", total: 5 + 10, step: 0 }]);
  });
});

describe("Cavedevil, p. 140", () => {
  test("Poison Whips: STA 10 at each hit, or Disadvantage", () => {
    const fight = foesFirst("cavedevil", "2 2 hit, 5 5 passes, 2 2 hit, 4 5 fails by 1, 6 6 6 dodge");
    expect([fight.damage(), fight.saves(), fight.conditions()]).toEqual([[8, 8], ["STA 10", "STA 10"], ["poisoned"]]);
  });

  test("Massive Bite: 20 in place of the hit", () => {
    expect(foesFirst("cavedevil", "1 1").damage()).toEqual([20]);
  });
});

describe("Cavern Octopus, p. 140", () => {
  test("Tentacle Swarm: 1d6 blows of 8, and DEX 12 or 8 for allies within 3 yards", () => {
    const party = [...RANKS, hero({ name: "Friend" }), hero({ name: "Third" })];
    const fight = foesFirst("cavern-octopus", "1 1 crit, 3 tentacles, 5 6 fails by 1, 6 6 passes", { party });
    expect([fight.damage(), fight.damage("Friend"), fight.damage("Third")]).toEqual([[8, 8, 8], [8], []]);
    expect([fight.saves("Friend"), fight.saves("Rear")]).toEqual([["DEX 12"], []]);
  });
});

describe("Centaur, p. 141", () => {
  test("Charge: Attk 14 for 25, once, in the open only", () => {
    const fight = foesFirst("centaur", "6 6 lance, 1 2 miss, 6 6 dodge", { scene: ["open-sky"] });
    expect([fight.attks(), fight.damage()]).toEqual([[14, 11], [25]]);
    expect(foesFirst("centaur", "6 6").attks()).toEqual([11]);
  });

  test("Trample: 20 on top of the hit, and a Fast Action to get up", () => {
    const fight = foesFirst("centaur", "1 1 crit, 6 6 6, 6 6 6, 1 2 miss");
    expect(fight.damage()).toEqual([7, 20]);
    expect(fight.of("effort")).toMatchObject([{ condition: "prone", how: "fast" }]);
  });
});

describe("Chaos Beast, p. 141", () => {
  const TOUCHED = "2 2 hit, 5 6 fails by 1, 6 6 6 dodge";

  test("Touch Attack: STA 12 or Disadvantage, and the victim is lost if it outlives the fight", () => {
    const fight = foesFirst("chaos-beast", `${TOUCHED}, 1 2 3 miss`, { rules: { maxRounds: 1 } });
    expect([fight.damage(), fight.saves(), fight.state(), fight.harms()]).toEqual([[8], ["STA 12"], "dead", ["transformed"]]);
    expect(foesFirst("chaos-beast", "2 2 hit, 6 6 passes").conditions()).toEqual([]);
  });

  test("Touch Attack: killing it is the cure", () => {
    const fight = foesFirst({ monster: "chaos-beast", health: 1 }, `${TOUCHED}, 5 6 6 kills it`);
    expect([fight.outcome, fight.state(), fight.harms()]).toEqual(["win", "standing", []]);
  });

  test("Envelop: STA 14 each round or death, which adds the victim's health and makes its damage 14", () => {
    const party = [hero({ health: 50, attributes: { sta: 2 } }), hero({ name: "Friend" })];
    const rounds =
      "1 1 crit, 6 6 keeps shape, 6 6 dodge, 6 6 passes, 1 2 3 miss, 1 2 miss, 6 6, 6 6 dodges, 5 6 fails by 1, 1 2 miss, 2 2 hit";
    const fight = foesFirst("chaos-beast", rounds, { party });
    expect([fight.saves(), fight.state(), fight.of("attack", "Hero")[0].edge]).toEqual([
      ["STA 12", "STA 14", "STA 14"],
      "dead",
      "disadvantage",
    ]);
    expect([fight.health("Chaos Beast"), fight.damage("Friend")]).toEqual([65 + 50, [14]]);
  });
});

describe("Chimera, p. 142", () => {
  test("Breath Weapon: 30 through armour for every enemy, or 15 on DEX 15", () => {
    const build = { armor: "heavy-plate", attributes: { dex: 3 } };
    const party = [hero(build), hero({ ...build, name: "Rear", rank: "back" })];
    const fight = foesFirst("chimera", "1 1 crit, 5 6 fails by 1, 6 6 passes", { party });
    expect([fight.saves(), fight.damage(), fight.damage("Rear")]).toEqual([["DEX 15"], [30], [15]]);
  });
});

describe("Choker, p. 143", () => {
  const party = [hero({ armor: "heavy-plate" })];

  test("Choke: 6 through armour, and again each round until STR 11", () => {
    const fight = foesFirst("choker", "2 2 hit, 4 5 fails by 1, 1 2 miss, 5 5 breaks free", { party });
    expect([fight.damage(), fight.saves(), fight.attks(), fight.conditions()]).toEqual([[6, 6], ["STR 11", "STR 11"], [10], []]);
  });

  test("Crossface Chickenwing: 12 through armour, and again each round until STR 13", () => {
    const fight = foesFirst("choker", "1 1 crit, 5 6 fails by 1, 1 2 miss, 6 6 breaks free", { party });
    expect([fight.damage(), fight.saves(), fight.conditions()]).toEqual([[12, 12], ["STR 13", "STR 13"], []]);
  });
});

describe("Chuul, p. 143", () => {
  const party = [hero({ attributes: { dex: 1 } })];
  const IN_ITS_MOUTH = "2 2 hit, 5 6 fails by 1, 6 6 dodge, 5 6 stays";

  test("Paralytic: DEX 13 or its mouth, for 10 each round until STR 13", () => {
    const fight = foesFirst("chuul", `${IN_ITS_MOUTH}, 6 6 not paralysed, 1 2 miss, 6 6, 6 6 dodges, 6 6 breaks free`, { party });
    expect([fight.damage(), fight.saves(), fight.conditions()]).toEqual([[18, 10], ["DEX 13", "STR 13", "STA 12", "STR 13"], []]);
    expect(foesFirst("chuul", "2 2 hit, 6 6 passes", { party }).conditions()).toEqual([]);
  });

  test("Paralytic: STA 12 in its mouth, or the victim neither acts nor defends", () => {
    const fight = foesFirst("chuul", `${IN_ITS_MOUTH}, 5 6 fails by 1, 6 6, 6 6`, { party });
    expect([fight.damage(), fight.of("attack"), fight.conditions()]).toEqual([[18, 10, 18, 18, 10], [], ["in its mouth", "paralysed"]]);
  });

  test("Chop: 36, and DEX 14 or death", () => {
    const crit = (save) => foesFirst("chuul", `1 1, ${save}`, { party: [hero({ attributes: { dex: 2 } })] });
    expect([crit("5 6").saves(), crit("5 6").state(), crit("6 6").health()]).toEqual([["DEX 14"], "dead", 200 - 36]);
  });
});

describe("Cloaker, p. 144", () => {
  const attributes = { sta: 2, dex: 1, str: 3 };
  const party = [hero({ attributes })];

  test("Hard to Spot: PER 18 to notice it", () => {
    expect(battle({ foes: "cloaker", scene: ["foes-sneak"], dice: "6 6" }).saves()).toEqual(["PER 18"]);
  });

  test("Unnerving Fear: STA 14 at the start and at an escalation, or Disadvantage", () => {
    const fight = battle({
      party,
      foes: "cloaker",
      escalateAfter: [1],
      dice: "6 6 passes, 1 2 miss, 6 6, 6 6, 5 6 fails by 1, 1 2 3 miss",
    });
    expect([fight.saves(), fight.conditions()]).toEqual([["STA 14", "STA 14"], ["afraid"]]);
  });

  test("Engulf: the victim only struggles, at STR 16, and it uses only its tail", () => {
    const fight = foesFirst("cloaker", "6 6 unafraid, 1 1 crit, 5 6 fails by 1, 6 6 dodge, 6 6 breaks free", { party });
    expect([fight.damage(), fight.saves(), fight.of("attack"), fight.conditions()]).toEqual([[12], ["STA 14", "STR 16", "STR 16"], [], []]);
    expect(fight.of("defense").map((roll) => roll.with)).toEqual(["tail", "tail"]);
  });

  test("Engulf: half of a blow against it goes to the victim", () => {
    const fight = foesFirst("cloaker", "6 6, 6 6 unafraid, 1 1 crit, 2 2 struggles, 4 5 deals 12", {
      party: [...party, hero({ name: "Friend", attributes })],
    });
    expect([fight.health("Cloaker"), fight.damage()]).toEqual([45 - 6, [12, 6]]);
  });
});

describe("Crowolf, p. 145", () => {
  test("Darkness: Disadvantage within 10 yards, except with darkvision", () => {
    const blinded = (more) =>
      battle({ foes: "crowolf", ...more })
        .conditions()
        .includes("in the dark");
    expect([{ distance: 10 }, { distance: 11 }, { party: [hero({ race: "stoneborn-dwarf" })] }].map(blinded)).toEqual([true, false, false]);
    const fight = battle({ foes: "crowolf", dice: "1 2 6, 6 6 6" });
    expect([fight.of("attack")[0].edge, fight.of("defense")[0].edge]).toEqual(["disadvantage", "disadvantage"]);
  });

  test("Darkness: a Mage dispels it at DN 12", () => {
    const fight = battle({ party: [hero({ class: "mage", weapon: "dagger" })], foes: "crowolf", dice: "5 6 6" });
    expect([fight.saves(), fight.conditions()]).toEqual([["KNO 12"], []]);
  });

  test("Howl: STA 10 at an escalation, or away for 1d6 rounds", () => {
    const party = [hero({ race: "stoneborn-dwarf" })];
    const howl = (dice) => battle({ party, foes: "crowolf", escalateAfter: [1], dice: `1 2 miss, 6 6, 6 6, 6 6, ${dice}` });
    const fight = howl("4 5 fails by 1, 3 rounds");
    expect(fight.saves()).toEqual(["STA 10"]);
    expect(fight.of("idle", "Hero")).toHaveLength(3);
    expect(howl("5 5 passes").of("condition")).toEqual([]);
  });

  test("Vicious Bite: 20 even from a talon, and DEX 11 or thrown", () => {
    const crit = (save) => foesFirst("crowolf", `6 6, 1 1, ${save}`, { party: [hero({ race: "stoneborn-dwarf" })] });
    const fight = crit("5 5");
    expect([fight.damage(), fight.saves(), fight.conditions(), crit("5 6").conditions()]).toEqual([[20], ["DEX 11"], ["prone"], []]);
  });
});

describe("Crypt Goblin, p. 145", () => {
  test("Stench: one save at STA 9, and 1 more for every 2 goblins", () => {
    const saves = (count) => battle({ foes: { monster: "crypt-goblin", count }, dice: "6 6 passes, 1 2 miss" }).saves();
    expect([1, 2, 3, 4].map(saves)).toEqual([["STA 9"], ["STA 10"], ["STA 10"], ["STA 11"]]);
  });

  test("Stench: Disadvantage until a save on the victim's turn", () => {
    const fight = battle({
      foes: "crypt-goblin",
      dice: "4 4 fails by 1, 4 4 6 fails by 1, 1 2 3 miss, 6 6 6 dodge, 4 5 6 recovers, 1 2 miss",
    });
    expect([fight.saves(), fight.conditions()]).toEqual([["STA 9", "STA 9", "STA 9"], []]);
  });

  test("Necrobite: the normal 5, and STA 12 or a disease", () => {
    const crit = (save) => foesFirst("crypt-goblin", `6 6 stench, 1 1, ${save}`);
    const fight = crit("5 6");
    expect([fight.damage(), fight.saves(), fight.harms(), crit("6 6").harms()]).toEqual([[5], ["STA 9", "STA 12"], ["disease"], []]);
  });
});
