import { describe, expect, test } from "vitest";
import { battle, hero } from "../../../../support/battle.ts";

const attackedBy = (foes, dice, more = {}) => battle({ foes, first: "foes", dice, ...more });
const withScores = (attributes) => ({ party: [hero({ attributes })] });

const suffered = (fight) => fight.of("condition", "Hero").map(({ condition }) => condition);

describe("Ghost, p. 162", () => {
  const brave = hero({ attributes: { per: 1 } });

  test("Fright Night: PER 13, or no action for 1d6 rounds", () => {
    const fight = battle({ party: [brave], foes: "ghost", dice: "5 6 fails by 1, 2 rounds, 6 6, 6 6, 1 2 3 miss" });
    expect([fight.saves(), fight.of("idle", "Hero").length, fight.of("attack").length]).toEqual([["PER 13"], 2, 1]);
    expect(battle({ party: [brave], foes: "ghost", dice: "6 6 passes" }).conditions()).toEqual([]);
  });

  test("Immunity: only a magic weapon hurts it", () => {
    const healthAfter = (changes) => {
      const party = [hero({ attributes: { per: 1, str: 2 }, backup: "none", ...changes })];
      return battle({ party, foes: "ghost", dice: "6 6 unafraid, 5 5 5 hit" }).health("Ghost");
    };
    expect(["mace", "silvered mace", "mace +1"].map((weapon) => healthAfter({ weapon }))).toEqual([85, 85, 85 - (10 + 2 + 1)]);
  });

  test("Immunity: a spell does nothing", () => {
    const allies = ["lesser-elemental"];
    const tactics = { foes: { alternatives: "always" } };
    const fight = battle({ party: [brave], allies, foes: "ghost", tactics, dice: "6 6 unafraid, 6 6 unafraid, 6 6 6 blast" });
    expect(fight.of("damage", "Ghost")).toMatchObject([{ beforeResistance: 12, amount: 0 }]);
  });

  test("Cold Touch: 15 through any armour", () => {
    const party = [{ ...brave, armor: "heavy-plate" }];
    expect(attackedBy("ghost", "6 6 unafraid, 2 2 hit", { party }).damage()).toEqual([15]);
  });

  test("Possession: its victim attacks friends until PER 14 or STA 15", () => {
    const possessed = (attributes, dice) => {
      const party = [hero({ attributes }), hero({ name: "Friend", attributes: { per: 1 } })];
      return attackedBy("ghost", `6 6, 6 6 both unafraid, 1 1 crit, ${dice}`, { party });
    };
    const fight = possessed({ per: 2 }, "5 6 fails by 1, 1 2 miss, 6 6 casts it out");
    expect([fight.damage(), fight.saves(), fight.conditions()]).toEqual([[15], ["PER 13", "PER 14", "PER 14"], []]);
    expect([fight.of("attack").map(({ target }) => target), fight.of("defense").length]).toEqual([["Friend"], 1]);
    expect(possessed({ per: 1, sta: 3 }, "6 6 casts it out").saves()).toEqual(["PER 13", "STA 15"]);
  });
});

describe("Gialandrig, p. 163", () => {
  test("Massive Kick: 30", () => {
    expect(attackedBy("gialandrig", "1 1").damage()).toEqual([30]);
  });
});

describe("Giant Tortoise, p. 163", () => {
  test("Stomp: one attack of 15 on both ranks", () => {
    const fight = attackedBy("giant-tortoise", "6 6, 6 6", { party: [hero(), hero({ name: "Friend", rank: "back" })] });
    for (const name of ["Hero", "Friend"]) expect([fight.attks(name), fight.damage(name)]).toEqual([[15], [15]]);
  });

  test("Bite: at an escalation, Attk 12 for 25 on the largest", () => {
    const party = [hero({ name: "Small", race: "halfling", health: 300 }), hero()];
    const fight = attackedBy("giant-tortoise", "6 6, 6 6, 1 1 2 miss, 1 1 2 miss, 5 6 bitten", { party, escalateAfter: [1] });
    expect([fight.attks(), fight.damage(), fight.damage("Small")]).toEqual([[15, 12], [15, 25], [15]]);
  });

  test("Swallow Whole: 20 once a round, or 10 on STA 15, until 40 damage cuts a way out", () => {
    const dice = "1 1 crit, 5 6 fails by 1, 5 5 cuts, 6 6 passes, 5 5 cuts";
    const fight = attackedBy("giant-tortoise", dice, withScores({ sta: 3, str: 16 }));
    expect([fight.damage(), fight.saves()]).toEqual([
      [20, 10],
      ["STA 15", "STA 15"],
    ]);
    expect([fight.of("cut").map(({ left }) => left), fight.conditions(), fight.health("Giant Tortoise")]).toEqual([[20, 0], [], 180]);
  });
});

describe("Girallon, p. 164", () => {
  test("Rend: after any two fists, STR 13 or a broken limb", () => {
    const fight = attackedBy("girallon", "2 2 hit, 6 6 dodge, 2 2 hit, 5 6 fails by 1, 6 6 6 dodge");
    expect([fight.saves(), fight.harms(), fight.of("defense").at(-1).edge]).toEqual([["STR 13"], ["injury"], "disadvantage"]);
    const whole = attackedBy("girallon", "2 2, 2 2, 6 6 passes, 2 2, 2 2, 2 2 bite");
    expect([whole.saves(), whole.harms(), whole.damage()]).toEqual([["STR 13"], [], [8, 8, 8, 8, 12]]);
  });

  test("Grab & Run: the normal 8, and neither attacks until STR 16", () => {
    const fight = attackedBy("girallon", "1 1 crit, 5 6 fails by 1, 6 6 breaks free", withScores({ str: 3 }));
    expect([fight.damage(), fight.saves(), fight.conditions()]).toEqual([[8], ["STR 16", "STR 16"], []]);
    expect([fight.of("defense").length, fight.of("attack").length]).toEqual([1, 0]);
  });
});

describe("Glabrezu, p. 165", () => {
  test("Behead: death with no save", () => {
    const fight = attackedBy("glabrezu", "1 1");
    expect([fight.state(), fight.saves()]).toEqual(["dead", []]);
  });
});

describe("Glug, p. 166", () => {
  test("Immunity: illusions do nothing to it, and other harm does", () => {
    const casting = (type) => {
      const trick = { name: "Trick", rules: [{ on: ["start"], target: "enemies", do: [{ damage: 6, type: [type] }] }] };
      return battle({ allies: [{ monster: "goblin", abilities: [trick] }], foes: "glug" }).health("Glug");
    };
    expect([casting("illusion"), casting("fire")]).toEqual([20, 20 - (6 - 1)]);
  });

  test("Massive Bite: 24, and DEX 13 or lose a possession", () => {
    const fight = attackedBy("glug", "1 1 crit, 5 6 fails by 1", withScores({ dex: 1 }));
    expect([fight.damage(), fight.saves(), fight.harms()]).toEqual([[24], ["DEX 13"], ["ruined-gear"]]);
    expect(attackedBy("glug", "1 1 crit, 6 6 passes", withScores({ dex: 1 })).harms()).toEqual([]);
  });
});

describe("Gnoll, p. 167", () => {
  test("Ferocious Attack: 8 and 4 with AP taken once, and STA 12 or bleed 4 a round past AP", () => {
    const more = { party: [hero({ armor: "light-leather" })] };
    const fight = attackedBy("gnoll", "1 1 crit, 5 6 fails by 1, 1 2 miss, 6 6 dodge", more);
    expect([fight.saves(), fight.damage()]).toEqual([["STA 12"], [8 - 1, 4, 4, 4]]);
    expect(attackedBy("gnoll", "1 1 crit, 6 6 passes").damage()).toEqual([8, 4]);
  });

  test("Ferocious Attack: healing stops the bleeding", () => {
    const fight = attackedBy("gnoll", "1 1 crit, 5 6 fails, 3 surge", { tactics: { party: { healAt: 1 } } });
    expect([suffered(fight), fight.conditions()]).toEqual([["bleeding"], []]);
  });
});

describe("Goblin, p. 167", () => {
  test("Pack Attack: Attk 10 from 2 to 1, and 12 only above 3 to 1", () => {
    expect([1, 2, 3, 4].map((count) => attackedBy(`${count} goblins`, "6 6").attks()[0])).toEqual([8, 10, 10, 12]);
  });

  test("Massive Attack: 10", () => {
    expect(attackedBy("goblin", "1 1").damage()).toEqual([10]);
  });
});

describe("Goblindog, p. 168", () => {
  test("Fleas: STA 9 on coming near and at each melee attack, or Disadvantage", () => {
    const fight = battle({ foes: "goblindog", dice: "4 5 passes, 1 2 miss, 4 5 passes, 6 6 dodge, 1 2 miss, 4 4 fails by 1, 6 6 6 dodge" });
    expect([fight.saves(), fight.of("defense").at(-1).edge]).toEqual([["STA 9", "STA 9", "STA 9"], "disadvantage"]);
  });

  test("Fleas: an archer is spared until it is bitten", () => {
    const party = [hero({ weapon: "long-bow" })];
    const fight = battle({ party, foes: "goblindog", distance: 5, dice: "1 2 miss, 2 2 bitten, 4 4 fails" });
    expect([fight.damage(), fight.saves()]).toEqual([[8], ["STA 9"]]);
    expect(fight.conditions()).toContain("itching");
  });

  test("Massive Bite: 16", () => {
    expect(attackedBy("goblindog", "6 6 no fleas, 1 1").damage()).toEqual([16]);
  });
});

describe("Golem, p. 169", () => {
  test("Slam: after both fists, thrown for 20, or 10 on DEX 13", () => {
    const fight = attackedBy("golem", "2 2, 2 2, 5 6 fails by 1", withScores({ dex: 1 }));
    expect([fight.saves(), fight.damage(), suffered(fight)]).toEqual([["DEX 13"], [20, 20, 20], ["prone"]]);
    expect(attackedBy("golem", "2 2, 2 2, 6 6 passes", withScores({ dex: 1 })).damage()).toEqual([20, 20, 10]);
    expect(attackedBy("golem", "2 2, 6 6 dodge, 1 2 miss").saves()).toEqual([]);
  });

  test("Crush: 15 on top of the fist, and STA 14 or -2 PER, KNO and SOC", () => {
    const fight = attackedBy("golem", "1 1 crit, 5 6 fails by 1", withScores({ sta: 2 }));
    expect([fight.damage(), fight.saves(), fight.harms()]).toEqual([[20, 15], ["STA 14"], ["maimed"]]);
    expect(fight.of("change").map(({ stat, by }) => `${stat} ${by}`)).toEqual(["per -2", "kno -2", "soc -2"]);
    expect(attackedBy("golem", "1 1 crit, 6 6 passes", withScores({ sta: 2 })).of("change")).toEqual([]);
  });
});

describe("Gorgon, p. 169", () => {
  const nimble = withScores({ dex: 2 });

  test("Trample: Attk 14 for 20 on the largest, before anyone acts", () => {
    const fight = battle({ party: [hero({ name: "Small", race: "halfling", health: 300 }), hero()], foes: "gorgon", dice: "6 6" });
    expect([fight.attks(), fight.damage(), fight.of("attack")]).toEqual([[14], [20], []]);
  });

  test("Petrifying Breath: at an escalation STA 12, and again after the next turn, or stone", () => {
    const dodges = "6 6, 6 6, 6 6";
    const breathe = (dice) => attackedBy("gorgon", `6 6 trample, ${dodges}, 1 2 miss, ${dice}`, { ...nimble, escalateAfter: [1] });
    const fight = breathe(`5 6 fails by 1, ${dodges}, 1 2 miss, 5 6 fails by 1`);
    expect([fight.saves(), fight.state(), fight.harms()]).toEqual([["STA 12", "STA 12"], "removed", ["petrified"]]);
    const saved = breathe(`5 6 fails by 1, ${dodges}, 1 2 miss, 6 6 passes`);
    expect([saved.state(), saved.conditions(), suffered(breathe("6 6 passes"))]).toEqual(["standing", [], []]);
  });

  test("Knock Prone: 25, prone, and STA 12 against the gas", () => {
    const fight = attackedBy("gorgon", "6 6 trample, 1 1 crit, 5 6 fails by 1", nimble);
    expect([fight.damage(), fight.saves(), fight.conditions()]).toEqual([[25], ["STA 12"], ["prone", "stiffening"]]);
  });
});

describe("Grick, p. 170", () => {
  test("Camouflage: noticing it takes PER 17", () => {
    expect(attackedBy("grick", "6 6", { scene: ["foes-sneak"] }).saves()).toEqual(["PER 17"]);
  });

  test("Hit & Bite: each hit brings a bite of Attk 11 for 6", () => {
    const fight = attackedBy("grick", "2 2 tentacle, 5 5 bitten, 2 2 tentacle, 5 6 dodge, 1 2 miss");
    expect([fight.attks(), fight.damage()]).toEqual([
      [11, 11, 11, 11],
      [10, 6, 10],
    ]);
  });

  test("Tentacle Swarm: 1d3+1 tentacles of 10, then the bite", () => {
    expect(attackedBy("grick", "1 1 crit, 1, 2 2 bitten").damage()).toEqual([10, 10, 6]);
    expect(attackedBy("grick", "1 1 crit, 3, 2 2 bitten").damage()).toEqual([10, 10, 10, 10, 6]);
  });
});

describe("Grim, p. 171", () => {
  test("Jury: one more Grim at every escalation", () => {
    const fight = attackedBy("grim", "6 6, 1 2 miss, 6 6, 6 6, 1 2 miss", { escalateAfter: [1, 2] });
    expect(fight.of("summon").map(({ who, health }) => [who, health])).toEqual([
      ["Grim", 76],
      ["Grim", 76],
    ]);
  });

  test("Executioner: death with no save", () => {
    const fight = attackedBy("grim", "1 1");
    expect([fight.state(), fight.saves()]).toEqual(["dead", []]);
  });
});
