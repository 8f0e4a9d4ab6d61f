import { describe, expect, test } from "vitest";
import { battle, dummy, hero } from "../../../../support/battle.ts";

const attacked = (foes, dice, more = {}) => battle({ foes, dice, first: "foes", ...more });
const edges = (fight, type, who = "Hero") => fight.of(type, who).map(({ edge }) => edge);
/** Adds 6 to its Attack and Defense Rolls, and to STR, DEX and STA saves. */
const veteran = (more = {}) => hero({ attributes: { str: 5, dex: 6, sta: 6 }, ...more });
const VETERAN = { party: [veteran()] };
/** An ally who opens the fight with 10 damage of each kind. */
function opensWith(...kinds) {
  const blows = kinds.map((kind) => ({ damage: 10, type: [kind], ignoresAp: true }));
  return { allies: [dummy({ abilities: [{ name: "Opening", rules: [{ on: ["start"], target: "enemies", do: blows }] }] })] };
}

describe("Wererat, p. 214", () => {
  test("Immune: only magic and silver weapons hurt it", () => {
    const struck = (weapon) => battle({ party: [hero({ weapon })], foes: "wererat", dice: "5 5" }).damage("Wererat");
    expect([struck("mace"), struck("silvered mace"), struck("mace +1")]).toEqual([[0], [10 - 2], [11 - 2]]);
  });

  test("Immune: not to spells", () => {
    expect(attacked("wererat", "", opensWith("spell")).damage("Wererat")).toEqual([10]);
  });

  test("Infect: the normal 8, and STA 17 or a disease", () => {
    const fight = attacked("wererat", "1 1 crit, 5 5 fails by 1", VETERAN);
    expect([fight.damage(), fight.saves(), fight.harms()]).toEqual([[8], ["STA 17"], ["disease"]]);
    expect(attacked("wererat", "1 1 crit, 5 6 passes", VETERAN).harms()).toEqual([]);
  });

  test("Smell: chase rolls against DN 7 + 12 have Disadvantage", () => {
    const fight = battle({ foes: "wererat", distance: 5, tactics: { party: { retreatInRound: 1 } }, dice: "2 3 6" });
    expect(fight.of("chase")).toMatchObject([{ dn: 19, edge: "disadvantage", total: 5 + 10, step: 0 }]);
  });
});

describe("Wood Fey, p. 215", () => {
  test("Summon: 5 HD of animals, once", () => {
    const fight = attacked("wood-fey", "1 2 miss, 2 2");
    expect(fight.of("summon")).toMatchObject([{ summoned: "Brown Bear (summoned 1)", health: 50 }]);
    expect(fight.damage()).toEqual([14]);
  });

  test("Massive Attack: 28", () => {
    expect(attacked("wood-fey", "1 2 miss, 1 1 crit").damage()).toEqual([28]);
  });
});

describe("Wretch Zombie, p. 215", () => {
  test("Stench: STA 10, or Disadvantage on Attack and Defense Rolls until STA 10 on the character's turn", () => {
    const fight = battle({ foes: "wretch-zombie", dice: "4 5 fails by 1, 4 5 again, 1 2 3 miss, 6 6 6, 6 6 6, 5 5 passes, 1 2 miss, 6 6" });
    expect([fight.saves(), edges(fight, "attack")]).toEqual([Array(3).fill("STA 10"), ["disadvantage", "plain"]]);
    expect(edges(fight, "defense")).toEqual(["disadvantage", "disadvantage", "plain"]);
  });

  test("Poison: STA 9 or 3 a round, through armour", () => {
    const party = [hero({ armor: "heavy-mail" })];
    const fight = attacked("wretch-zombie", "6 6 stench, 2 2 hit, 4 4 fails by 1, 6 6, 1 2 miss, 6 6, 6 6", { party });
    expect([fight.saves()[1], fight.damage()]).toEqual(["STA 9", [8 - 4, 3, 3]]);
    expect(attacked("wretch-zombie", "6 6 stench, 2 2 hit, 4 5 passes, 6 6").damage()).toEqual([8]);
  });

  test("Spreading the Disease: the normal 8, and STA 15 or undeath", () => {
    const fight = attacked("wretch-zombie", "6 6 stench, 1 1 crit, 4 4 fails by 1", VETERAN);
    expect([fight.damage(), fight.saves()[1], fight.harms()]).toEqual([[8], "STA 15", ["undeath"]]);
    expect(attacked("wretch-zombie", "6 6 stench, 1 1 crit, 4 5 passes", VETERAN).harms()).toEqual([]);
  });
});

describe("Yeti, p. 216", () => {
  const gazeless = { monster: "yeti", without: ["Chilling Gaze"] };

  test("Fear of Fire: Advantage against it through its turn in the next round", () => {
    const flame = { attack: "flame", attk: 7, deals: 1, type: ["fire"] };
    const opening = { name: "Flame", rules: [{ on: ["start"], target: "enemies", do: [flame] }] };
    const allies = [dummy({ attk: 0, abilities: [opening] })];
    const favoured = "1 1 2 miss, 1 1 2 the ally misses, 6 6 6, 6 6 6";
    const fight = battle({ foes: gazeless, allies, dice: `1 2 the flame misses, ${favoured}, ${favoured}, 1 2 miss` });
    expect(edges(fight, "attack")).toEqual(["advantage", "advantage", "plain"]);
    expect(edges(fight, "defense")).toEqual(Array(4).fill("advantage"));
  });

  test("Fear of Fire: a torch brings it on, and a mace does not", () => {
    expect(edges(battle({ party: [hero({ weapon: "torch" })], foes: "yeti", dice: "1 2 miss, 6 6 6" }), "defense")).toEqual(["advantage"]);
    expect(edges(battle({ foes: "yeti", dice: "1 2 miss, 6 6" }), "defense")).toEqual(["plain"]);
  });

  test("Snow Camo: Disadvantage on the test to spot it", () => {
    expect(battle({ foes: "yeti", scene: ["foes-sneak"], dice: "6 6 6" }).of("test")).toMatchObject([
      { attribute: "per", edge: "disadvantage" },
    ]);
  });

  test("Chilling Gaze: STA 12, or 10 and paralysis until STA 12 at the end of a turn, and never again", () => {
    const fight = attacked("yeti", "6 6, 6 6, 5 6 fails by 1, 5 6 again, 6 6, 6 6, 6 6 passes, 6 6, 6 6, 1 2 miss");
    expect([fight.saves(), fight.damage()]).toEqual([Array(3).fill("STA 12"), [10, 10, 10]]);
    expect([fight.of("idle", "Hero").length, fight.of("attack").length]).toEqual([2, 1]);
  });

  test("Chilling Gaze: a success gives immunity", () => {
    const fight = attacked("yeti", "6 6, 6 6, 6 6 passes, 1 2 miss, 6 6, 6 6, 1 2 miss");
    expect([fight.saves(), fight.damage()]).toEqual([["STA 12"], []]);
  });

  test("Crush and Throw: 20, and DEX 14 or thrown", () => {
    const fight = attacked("yeti", "1 1 crit, 3 4 fails by 1", VETERAN);
    expect([fight.damage(), fight.saves(), fight.conditions()]).toEqual([[20], ["DEX 14"], ["prone"]]);
    expect(attacked("yeti", "1 1 crit, 4 4 passes", VETERAN).conditions()).toEqual([]);
  });
});

describe("Zaestra, p. 217", () => {
  test("Teleport: attacks at once from any distance", () => {
    expect(attacked("zaestra", "2 2", { distance: 200 }).damage()).toEqual([3]);
  });

  test("Heal: 1d6 a round for friend and foe within 10 yards", () => {
    const wounded = { party: [hero({ currentHealth: 100 })], foes: [{ monster: "zaestra" }, dummy({ currentHealth: 100 })] };
    const near = battle({ ...wounded, distance: 10, dice: "4, 5" });
    const far = battle({ ...wounded, first: "foes", distance: 11, dice: "5" });
    expect([near.health(), near.health("Dummy"), far.health(), far.health("Dummy")]).toEqual([104, 105, 100, 105]);
  });

  /** It heals nine who lack 6 each, and nobody attacks but the character. */
  function healsNine(last, dice) {
    const foes = [{ monster: "zaestra", damage: [] }, dummy({ count: 9, currentHealth: 194, damage: [] })];
    return battle({ foes, dice: `${"6, ".repeat(8)}${last}, ${dice}` }).state("Zaestra");
  }

  test("Heal: it dies of healing 51 in a round, and not of 50", () => {
    expect([healsNine(2, "1 2 miss"), healsNine(3, "1 2 miss")]).toEqual(["standing", "dead"]);
  });

  test("Heal: it lives until the next round begins", () => {
    expect(healsNine(3, "")).toBe("standing");
  });

  test("Teleport Other: the character is lost, with no save", () => {
    const fight = attacked("zaestra", "1 1");
    expect([fight.state(), fight.saves()]).toEqual(["dead", []]);
  });
});

describe("Zombie, p. 217", () => {
  const hardy = (health) => ({ party: [hero({ health, attributes: { sta: 6 } })] });

  test("Spreading the Disease: the normal 6 on a Crit, and STA 15 or undeath", () => {
    const fight = attacked("zombie", "1 1 crit, 4 4 fails by 1", hardy(200));
    expect([fight.damage(), fight.saves(), fight.harms()]).toEqual([[6], ["STA 15"], ["undeath"]]);
    expect(attacked("zombie", "1 1 crit, 4 5 passes", hardy(200)).harms()).toEqual([]);
  });

  test("Spreading the Disease: one whom it drops makes STA 15, or rises if dead", () => {
    const fight = attacked("zombie", "2 2 hit, 4 4 fails by 1", hardy(6));
    expect([fight.saves(), fight.of("harm")]).toMatchObject([["STA 15"], [{ harm: "undeath", ifDies: true }]]);
    expect(attacked("zombie", "2 2 hit, 4 5 passes", hardy(6)).harms()).toEqual([]);
  });
});
