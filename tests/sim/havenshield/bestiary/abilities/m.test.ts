import { describe, expect, test } from "vitest";
import { battle, dummy, hero } from "../../../../support/battle.ts";

const attackedBy = (foes, dice, more = {}) => battle({ foes, first: "foes", dice, ...more });
const withScores = (attributes) => ({ party: [hero({ attributes })] });

/** The health and conditions of a foe after an ally has aimed these effects at it. */
function exposed(foe, ...effects) {
  const trick = { name: "Trick", rules: [{ on: ["start"], target: "enemies", do: effects }] };
  const fight = battle({ allies: [dummy({ abilities: [trick] })], foes: foe });
  return [fight.health(foe), fight.conditions(foe)];
}

const NEVER = { tactics: { foes: { alternatives: "never" } } };

describe("Maggot Hound, p. 178", () => {
  test("Stench: STA 9 as the fight begins, or Disadvantage on Attack and Defense Rolls", () => {
    const fight = battle({ foes: "maggot-hound", dice: "4 4 fails by 1, 1 2 3 miss, 6 6 6 dodge" });
    expect([fight.saves(), fight.of("attack")[0].edge, fight.of("defense")[0].edge]).toEqual([["STA 9"], "disadvantage", "disadvantage"]);
    expect(battle({ foes: "maggot-hound", dice: "4 5 passes" }).conditions()).toEqual([]);
  });

  test("Maggots: DEX 9 at each hit, or 1d6 maggots of 1 a round each", () => {
    const fight = attackedBy("maggot-hound", "6 6 stench, 2 2 hit, 4 4 fails by 1, 3 maggots, 2 2 hit, 4 5 passes, 1 2 miss");
    expect([fight.saves(), fight.damage()]).toEqual([
      ["STA 9", "DEX 9", "DEX 9"],
      [8, 8, 1, 1, 1],
    ]);
  });

  test("Maggots: a Full Action removes them all", () => {
    const fight = attackedBy("maggot-hound", "6 6 stench, 2 2 hit, 4 4 fails, 6 maggots, 6 6 dodge, 6 6 dodge");
    expect([fight.of("effort")[0].how, fight.of("attack"), fight.conditions()]).toEqual(["full", [], []]);
  });

  test("Infect: 16, or 20 as printed, and STA 12 or become a zombie", () => {
    const fight = attackedBy("maggot-hound", "6 6 stench, 1 1 crit, 5 6 fails by 1");
    expect([fight.damage(), fight.saves(), fight.harms()]).toEqual([[16], ["STA 9", "STA 12"], ["undeath"]]);
    const printed = attackedBy("maggot-hound", "6 6 stench, 1 1 crit, 6 6 passes", { rules: { errata: "printed" } });
    expect([printed.damage(), printed.harms()]).toEqual([[20], []]);
  });
});

describe("Magmin, p. 179", () => {
  test("Fire Touch: a Fast Action puts it out, and one who cannot act burns for 6", () => {
    const fight = attackedBy("magmin", "2 2 hit, 1 2 miss");
    expect([fight.damage(), fight.of("effort")[0].how, fight.conditions()]).toEqual([[5], "fast", []]);
    expect(attackedBy("magmin", "2 2 2 hit", { scene: ["party-surprised"] }).damage()).toEqual([5, 6]);
  });

  test("Death Burst: 15 within 5 yards, or 7 on DEX 10", () => {
    const party = [hero(), hero({ name: "Friend" }), hero({ name: "Far", rank: "back" })];
    const fight = battle({ party, foes: { monster: "magmin", health: 1 }, dice: "5 5 kills it, 4 5 fails by 1, 5 5 passes" });
    expect([fight.saves(), ...party.map(({ name }) => fight.damage(name))]).toEqual([["DEX 10"], [15], [7], []]);
  });

  test("Explode: STA 15 or death, 15 on a success, and the Magmin is gone", () => {
    const killed = attackedBy("magmin", "1 1 crit, 5 6 fails by 1", withScores({ sta: 3 }));
    expect([killed.saves(), killed.state(), killed.outcome]).toEqual([["STA 15"], "dead", "loss"]);
    const burnt = attackedBy("magmin", "1 1 crit, 6 6 passes", withScores({ sta: 3 }));
    expect([burnt.damage(), burnt.outcome]).toEqual([[15], "win"]);
  });
});

describe("Mandrillus, p. 180", () => {
  test("Howl: STA 11 at the start and at each escalation, or Disadvantage until the next", () => {
    const reeling = "1 2 3 miss, 6 6 6, 6 6 6";
    const dice = `5 5 fails by 1, ${reeling}, 5 5 fails again, ${reeling}, 5 6 passes, 1 2 miss`;
    const fight = battle({ foes: "mandrillus", escalateAfter: [1, 2], dice });
    expect(fight.saves()).toEqual(["STA 11", "STA 11", "STA 11"]);
    expect(fight.of("attack").map(({ edge }) => edge)).toEqual(["disadvantage", "disadvantage", "plain"]);
  });

  test("Howling Death: the normal 10, prone, and STA 12 or blind", () => {
    const fight = attackedBy("mandrillus", "6 6 howl, 1 1 crit, 5 6 fails by 1");
    expect([fight.damage(), fight.saves()]).toEqual([[10], ["STA 11", "STA 12"]]);
    expect([fight.conditions(), fight.harms()]).toEqual([["prone", "blind"], ["maimed"]]);
    expect(attackedBy("mandrillus", "6 6 howl, 1 1 crit, 6 6 passes").conditions()).toEqual(["prone"]);
  });
});

describe("Manticore, p. 181", () => {
  const dodges = "6 6, 6 6, 6 6";

  test("Spike Blast: once, on its turn after the first escalation, Attk 13 for 1d6 spikes of 10", () => {
    const party = [hero(), hero({ name: "Friend" })];
    const dice = `${dodges}, 1 2, 1 2, 6 6 hit, 3 spikes, 6 6 hit, 1 spike, 1 2, 1 2, ${dodges}`;
    const fight = attackedBy("manticore", dice, { party, escalateAfter: [1, 2] });
    expect([fight.attks(), fight.damage(), fight.damage("Friend")]).toEqual([[11, 11, 11, 13, 11, 11, 11], [10, 10, 10], [10]]);
  });

  test("Spike Blast: with its spikes gone, it flees at a quarter of its health", () => {
    const foes = { monster: "manticore", health: 20 };
    const struck = (blow, rest) =>
      attackedBy(foes, `${dodges}, ${blow}, 6 6 dodges the spikes, 4 4 hits for 9, ${rest}`, {
        ...withScores({ dex: 1 }),
        escalateAfter: [1],
      });
    const fled = struck("4 5 hits for 6", "1 2 parting blow");
    expect([fled.health("Manticore"), fled.state("Manticore")]).toEqual([5, "fled"]);
    const stayed = struck("4 4 hits for 5", dodges);
    expect([stayed.health("Manticore"), stayed.state("Manticore")]).toEqual([6, "standing"]);
  });

  test("Throwing Spikes: Attk 13 for 10, when nobody is in reach", () => {
    const fight = attackedBy("manticore", "6 6 hit", { distance: 30 });
    expect([fight.attks(), fight.damage()]).toEqual([[13], [10]]);
  });

  test("No Parachute: 30, or 15 on DEX 16", () => {
    const fight = attackedBy("manticore", "1 1 crit, 5 6 fails by 1", withScores({ dex: 4 }));
    expect([fight.saves(), fight.damage()]).toEqual([["DEX 16"], [30]]);
    expect(attackedBy("manticore", "1 1 crit, 6 6 passes", withScores({ dex: 4 })).damage()).toEqual([15]);
  });
});

describe("Marilith, p. 181", () => {
  test("Magic Resistance: spells at it have Disadvantage, and weapons do not", () => {
    const party = [hero({ class: "mage", weapon: "dagger" }), hero({ name: "Friend" })];
    const fight = battle({ party, foes: "marilith", dice: "1 2 3, 1 2" });
    expect(fight.of("attack").map(({ edge }) => edge)).toEqual(["disadvantage", "plain"]);
  });

  test("Teleport: it reaches the back rank at the cost of one attack", () => {
    const party = [hero(), hero({ name: "Far", rank: "back" })];
    const fight = attackedBy("marilith", `${"6 6, ".repeat(6)} 1 2 miss`, { party, tactics: { foes: { alternatives: "always" } } });
    expect([fight.damage(), fight.damage("Far")]).toEqual([[], [12, 12, 12, 12, 12, 20]]);
  });

  test("Death of 6 Cuts: 90, or 45 on DEX 18", () => {
    const more = { ...NEVER, ...withScores({ dex: 6 }) };
    const fight = attackedBy("marilith", "1 1 crit, 5 6 fails by 1", more);
    expect([fight.saves(), fight.damage()]).toEqual([["DEX 18"], [90]]);
    expect(attackedBy("marilith", "1 1 crit, 6 6 passes", more).damage()).toEqual([45]);
  });
});

describe("Maug, p. 182", () => {
  test("Pack Attack: Attk 12 from 2 to 1, and 13 from 3 to 1", () => {
    expect([1, 2, 3].map((count) => attackedBy(`${count} maugs`, "6 6").attks()[0])).toEqual([10, 12, 13]);
  });

  test("Massive Attack: 12 with a claw, 16 with the bite", () => {
    expect([attackedBy("maug", "1 1").damage(), attackedBy("maug", "6 6, 6 6, 1 1").damage()]).toEqual([[12], [16]]);
  });

  test("Blood Frenzy: the whole pack has 1 more Attk, claws of 8 and a bite of 10, and no more from a second Crit", () => {
    const fight = attackedBy("2 maugs", "1 1 crit, 2 2, 2 2, 1 1 crit, 2 2, 2 2");
    expect([fight.attks(), fight.damage()]).toEqual([
      [12, 13, 13, 13, 13, 13],
      [12, 8, 10, 16, 8, 10],
    ]);
  });
});

describe("Meat Golem, p. 182", () => {
  const struck = (weapon, dice, more) => battle({ party: [hero({ weapon, backup: "none" })], foes: "meat-golem", dice, ...more });

  test("Immunity: to charm, poison, and weapons that are neither magic nor silver", () => {
    expect(["mace", "silvered mace", "mace +1"].map((weapon) => struck(weapon, "5 5").health("Meat Golem"))).toEqual([60, 53, 52]);
    const tried = (harm, mood) =>
      exposed("Meat Golem", { damage: 10, type: [harm] }, { condition: "moved", disadvantage: "mental", type: [mood] });
    expect([tried("poison", "charm"), tried("fire", "fear")]).toEqual([
      [60, []],
      [53, ["moved"]],
    ]);
  });

  test("Regenerate: 10 at an escalation, up to 60", () => {
    const healed = (weapon) => struck(weapon, "5 5 hit, 6 6, 6 6", { escalateAfter: [1] }).health("Meat Golem");
    expect([healed("mace +8"), healed("silvered mace")]).toEqual([60 - (18 - 3) + 10, 60]);
  });

  test("Massive Attack: 20, and two more attacks besides its second", () => {
    const fight = attackedBy("meat-golem", "1 1 crit, 2 2, 2 2, 2 2, 1 2 miss");
    expect([fight.attks(), fight.damage()]).toEqual([
      [12, 12, 12, 12],
      [20, 10, 10, 10],
    ]);
  });
});

describe("Minotaur, p. 183", () => {
  test("Beheading: the normal 20, and the better of DEX 12 and STA 12 or death", () => {
    const fight = attackedBy("minotaur", "1 1 crit, 5 5 fails by 1", withScores({ dex: 1 }));
    expect([fight.damage(), fight.saves(), fight.state()]).toEqual([[20], ["DEX 12"], "dead"]);
    const spared = attackedBy("minotaur", "1 1 crit, 5 6 passes", withScores({ sta: 1 }));
    expect([spared.saves(), spared.state()]).toEqual([["STA 12"], "standing"]);
  });

  test("Expert Tracker: chase rolls against DN 7 + 16 have Disadvantage", () => {
    const fight = battle({ foes: "minotaur", distance: 5, tactics: { party: { retreatInRound: 1 } }, dice: "2 3 6" });
    expect(fight.of("chase")).toMatchObject([{ dn: 23, edge: "disadvantage", total: 5 + 10, step: 0 }]);
  });
});
