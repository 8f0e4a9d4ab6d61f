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

const mage = () => hero({ class: "mage", weapon: "dagger" });
const ALWAYS = { tactics: { foes: { alternatives: "always" } } };
const NEVER = { tactics: { foes: { alternatives: "never" } } };

describe("Harpy, p. 172", () => {
  test("Screech: at an escalation, STA 12 or lose one turn", () => {
    const dodges = "6 6, 6 6, 6 6";
    const screech = (dice) => attackedBy("harpy", `${dodges}, 1 2 miss, ${dice}`, { escalateAfter: [1] });
    const fight = screech(`5 6 fails by 1, ${dodges}, ${dodges}, 1 2 miss`);
    expect([fight.saves(), fight.of("idle", "Hero").length, fight.of("attack").length]).toEqual([["STA 12"], 1, 2]);
    expect(screech("6 6 passes").conditions()).toEqual([]);
  });

  test("Screech: one save for a flock, unless each creature asks its own", () => {
    const round = `${"6 6, ".repeat(6)} 1 2 miss`;
    const saves = (groupSaves, dice) => attackedBy("2 harpies", `${round}, ${dice}`, { escalateAfter: [1], rules: { groupSaves } }).saves();
    expect([saves("once", "6 6, 6 6 dodge"), saves("each-creature", "6 6, 6 6")]).toEqual([["STA 12"], ["STA 12", "STA 12"]]);
  });

  test("Screech Blast: the normal 6, deafness, and Disadvantage with no save", () => {
    const fight = attackedBy("harpy", "1 1 crit, 6 6 6, 6 6 6, 1 2 3 miss, 6 6 6");
    expect([fight.damage(), fight.saves(), fight.harms(), fight.conditions()]).toEqual([[6], [], ["maimed"], ["afraid"]]);
    expect(fight.of("attack")[0].edge).toBe("disadvantage");
  });
});

describe("Hezrou, p. 172", () => {
  const nimble = withScores({ dex: 1, sta: 2 });

  test("Magic Resistance: spells at it have Disadvantage", () => {
    expect(battle({ party: [mage()], foes: "hezrou", dice: "6 6 stench, 1 2 3" }).of("attack")[0].edge).toBe("disadvantage");
  });

  test("Stench: STA 12 each turn or Disadvantage until the next, and one success is enough", () => {
    const sick = "5 6 fails by 1, 1 2 3 miss, 6 6 6, 6 6 6, 6 6 6";
    const fight = battle({ ...withScores({ dex: 1 }), foes: "hezrou", dice: `${sick}, ${sick}, 6 6 passes, 1 2, 6 6, 6 6, 6 6, 1 2` });
    expect(fight.saves()).toEqual(["STA 12", "STA 12", "STA 12"]);
    expect(fight.of("attack").map(({ edge }) => edge)).toEqual(["disadvantage", "disadvantage", "plain", "plain"]);
  });

  test("Stench: when each Hezrou asks a save, passing the second does not undo the first", () => {
    const fight = battle({ foes: "2 hezrous", rules: { groupSaves: "each-creature" }, dice: "5 6 fails, 6 6 6 passes, 1 2 3 miss" });
    expect([fight.saves(), fight.of("attack")[0].edge]).toEqual([["STA 12", "STA 12"], "disadvantage"]);
  });

  test("Stench: it does not reach the back rank", () => {
    const party = [hero(), hero({ name: "Archer", weapon: "long-bow", rank: "back" })];
    const fight = battle({ party, foes: "hezrou", dice: "6 6 passes, 1 2 miss, 1 2 miss" });
    expect([fight.saves("Archer"), fight.of("attack", "Archer").length]).toEqual([[], 1]);
  });

  test("Crushing Blow: 24 or 30, and STA 14 or prone and winded", () => {
    const fight = attackedBy("hezrou", "1 1 claw, 5 6 fails by 1", nimble);
    expect([fight.damage(), fight.saves(), fight.conditions()]).toEqual([[24], ["STA 14"], ["prone", "winded"]]);
    const bitten = attackedBy("hezrou", "6 6, 6 6, 1 1 bite, 6 6 passes", nimble);
    expect([bitten.damage(), bitten.conditions()]).toEqual([[30], []]);
  });

  test("Crushing Blow: 25 or 30 as printed", () => {
    const dice = "1 1 claw, 6 6 passes, 6 6 dodge, 1 1 bite, 6 6 passes";
    expect(attackedBy("hezrou", dice, { ...nimble, rules: { errata: "printed" } }).damage()).toEqual([25, 30]);
  });
});

describe("Hobgoblin, p. 173", () => {
  test("Soldier: Attk 11 with a leader, and 9 without", () => {
    expect([attackedBy("hobgoblin", "6 6", { scene: ["leader"] }).attks(), attackedBy("hobgoblin", "6 6").attks()]).toEqual([[11], [9]]);
  });

  test("Massive Attack: 16 with a weapon, 10 unarmed", () => {
    expect(attackedBy("hobgoblin", "1 1").damage()).toEqual([16]);
    expect(attackedBy({ monster: "hobgoblin", variant: "unarmed" }, "1 1").damage()).toEqual([10]);
  });
});

describe("Homunculous, p. 173", () => {
  test("Immunity: to poison and charm, but not to fire or fear", () => {
    const tried = (harm, mood) =>
      exposed("Homunculous", { damage: 3, type: [harm] }, { condition: "moved", disadvantage: "mental", type: [mood] });
    expect([tried("poison", "charm"), tried("fire", "fear")]).toEqual([
      [5, []],
      [2, ["moved"]],
    ]);
  });

  test("Poison: after at least 1 damage, STA 10 or Disadvantage", () => {
    const wearing = (armor, dice) => attackedBy("homunculous", dice, { party: [hero({ armor })] });
    const fight = wearing("light-mail", "2 2 hit, 4 5 fails by 1, 1 2 3 miss");
    expect([fight.damage(), fight.saves(), fight.of("attack")[0].edge]).toEqual([[1], ["STA 10"], "disadvantage"]);
    expect(wearing("light-mail", "2 2 hit, 5 5 passes").conditions()).toEqual([]);
    expect(wearing("heavy-mail", "2 2 hit, 1 2 miss").saves()).toEqual([]);
  });

  test("Massive Poison: STA 10, or 15 past AP and unconscious", () => {
    const fight = attackedBy("homunculous", "1 1 crit, 4 5 fails by 1", { party: [hero({ armor: "light-mail" })] });
    expect([fight.saves(), fight.damage(), fight.state()]).toEqual([["STA 10"], [15], "removed"]);
    const spared = attackedBy("homunculous", "1 1 crit, 5 5 passes");
    expect([spared.damage(), spared.state()]).toEqual([[4], "standing"]);
  });
});

describe("Horned, p. 174", () => {
  test("Immunity: to poison, fire, and weapons that are neither magic nor silver", () => {
    const dealt = (weapon) => 145 - battle({ party: [hero({ weapon, backup: "none" })], foes: "horned", dice: "5 6" }).health("Horned");
    expect(["mace", "silvered mace", "mace +1"].map(dealt)).toEqual([0, 11 - 4, 12 - 4]);
    expect(["poison", "fire", "cold"].map((type) => exposed("Horned", { damage: 10, type: [type] })[0])).toEqual([145, 145, 139]);
  });

  test("Hurl Flame: Attk 15 for 25, in place of its three attacks", () => {
    for (const more of [ALWAYS, { ...NEVER, distance: 20 }]) {
      const fight = attackedBy("horned", "6 6 hit, 1 2 miss", { ...more, party: [hero({ weapon: "long-bow" })] });
      expect([fight.attks(), fight.damage()]).toEqual([[15], [25]]);
    }
  });

  test("Infernal Wound: the normal 15, Disadvantage, and 12 a round that Health Surge does not stop", () => {
    const dodges = "6 6 6, 6 6 6";
    const more = { ...withScores({ dex: 2 }), tactics: { ...NEVER.tactics, party: { healAt: 1 } } };
    const fight = attackedBy("horned", `1 1 crit, ${dodges}, 3 surge, 1 2 3 miss, 6 6 6, ${dodges}`, more);
    expect([fight.damage(), fight.harms(), fight.of("attack")[0].edge]).toEqual([[15, 12, 12], ["disease"], "disadvantage"]);
  });
});

describe("Inevitable, p. 175", () => {
  test("Fatal Punch: 0 health and Out of Action, but not dead", () => {
    const fight = attackedBy("inevitable", "1 1");
    expect([fight.health(), fight.state()]).toEqual([0, "down"]);
  });
});

describe("Kobold, p. 175", () => {
  test("Gnomekiller: Attk 9, Dmg 5 and Defense 9 against any party with a Gnome", () => {
    const numbers = (race) => {
      const fight = attackedBy("kobold", "2 2 hit, 1 2 miss", { party: [hero(), hero({ name: "Friend", race })] });
      return [fight.attks()[0], fight.damage()[0], fight.of("attack")[0].against];
    };
    expect([numbers("gnome"), numbers("human")]).toEqual([
      [9, 5, 9],
      [8, 4, 8],
    ]);
  });

  test("Massive Attack: 8", () => {
    expect(attackedBy("kobold", "1 1").damage()).toEqual([8]);
  });
});

describe("Kraken, p. 176", () => {
  test("Fling: in place of one tentacle, 2 for each of 3d6 yards", () => {
    const fight = attackedBy("kraken", "6 6, 6 6, 6 6 flung, 2, 3, 4", ALWAYS);
    expect([fight.attks(), fight.damage()]).toEqual([
      [16, 16, 16],
      [20, 20, 18],
    ]);
    expect(fight.of("condition", "Hero")[0].condition).toBe("prone");
  });

  test("Lightning: at an escalation, 24 on everyone, or 12 on DEX 14", () => {
    const party = [hero({ attributes: { dex: 4 } }), hero({ name: "Friend", attributes: { dex: 2 } })];
    const dice = "6 6, 6 6, 6 6, 1 1 2 miss, 1 1 2 miss, 5 5 passes, 5 6 fails by 1";
    const fight = attackedBy("kraken", dice, { ...NEVER, party, escalateAfter: [1] });
    expect([fight.saves(), fight.damage(), fight.damage("Friend")]).toEqual([["DEX 14"], [12], [24]]);
  });

  test("Tear in Half: death with no save", () => {
    const fight = attackedBy("kraken", "1 1", NEVER);
    expect([fight.state(), fight.saves()]).toEqual(["dead", []]);
  });
});

describe("Lammasu, p. 177", () => {
  test("Massive Claw: 30, and death to the evil", () => {
    expect(attackedBy("lammasu", "1 1").damage()).toEqual([30]);
    expect(attackedBy("lammasu", "1 1", { party: [hero({ tags: ["evil"] })] }).state()).toBe("dead");
  });

  test("Spellcasting: at level 7, an area spell on seven, against DN 17, for 10", () => {
    const party = [hero({ count: 7 })];
    const fight = attackedBy("lammasu", `1 usage, ${"2 2,".repeat(7)}`, { party, tactics: { foes: { spells: "simple" } } });
    expect(fight.of("defense").map(({ against }) => against)).toEqual(Array(7).fill(17));
    expect(fight.of("damage").map(({ amount }) => amount)).toEqual(Array(7).fill(10));
    expect(fight.combatant("Lammasu").supplies.usage).toBe(4 - 1);
  });
});

describe("Leechrat, p. 178", () => {
  test("Blood Drain: at least 1, then 3 a round past AP until it has had 21", () => {
    const dice = `2 2 hit, ${"1 2 miss, ".repeat(8)} 2 2 hit, 1 2 miss, 6 6 dodge`;
    const fight = attackedBy("leechrat", dice, { party: [hero({ armor: "light-mail" })] });
    expect(fight.damage()).toEqual([1, 3, 3, 3, 3, 3, 3, 3, 1]);
  });

  test("Blood Drain: a friend's miss strikes the host", () => {
    const fight = attackedBy("leechrat", "2 2 hit, 1 2 miss, 2 3 the friend misses", { party: [hero(), hero({ name: "Friend" })] });
    expect(fight.damage()).toEqual([2, 5, 3]);
  });

  test("Disease: STA 11 after the fight, for the bitten", () => {
    const fight = attackedBy("leechrat", "2 2 hit, 5 5 kills it, 5 5 fails by 1");
    expect([fight.outcome, fight.saves(), fight.harms()]).toEqual(["win", ["STA 11"], ["disease"]]);
    expect(attackedBy("leechrat", "2 2 hit, 5 5 kills it, 5 6 passes").harms()).toEqual([]);
  });

  test("Attach: 10 to cut it off, and Disadvantage against the disease", () => {
    const fight = attackedBy("leechrat", "1 1 crit, 5 5 kills it, 5 5 6 fails");
    expect([fight.damage(), fight.saves(), fight.harms()]).toEqual([[2, 10], ["STA 11"], ["disease"]]);
  });
});
