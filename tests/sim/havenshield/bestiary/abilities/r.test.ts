import { describe, expect, test } from "vitest";
import { battle, dummy, hero } from "../../../../support/battle.ts";

const attacked = (foes, dice, more = {}) => battle({ foes, dice, first: "foes", ...more });
const edges = (fight, type, who = "Hero") => fight.of(type, who).map(({ edge }) => edge);
/** An ally who opens the fight with 10 damage of each kind. */
function opensWith(...kinds) {
  const blows = kinds.map((kind) => ({ damage: 10, type: [kind], ignoresAp: true }));
  return { allies: [dummy({ abilities: [{ name: "Opening", rules: [{ on: ["start"], target: "enemies", do: blows }] }] })] };
}

describe("Rast, p. 193", () => {
  test("Paralyzing Gaze: STA 9 each round, or every Defense Roll fails and the next turn is lost", () => {
    const fight = attacked("rast", "4 4 fails by 1, 6 6, 6 6, 6 6, 6 6, 4 5 passes, 6 6, 6 6, 6 6, 6 6, 1 2 miss");
    expect([fight.saves(), fight.damage()]).toEqual([
      ["STA 9", "STA 9"],
      [6, 6, 6, 6],
    ]);
    expect([fight.of("idle", "Hero").length, fight.of("attack").length]).toEqual([1, 1]);
  });

  test("Paralyzing Gaze: each Rast asks its own save", () => {
    const dice = "4 5 passes, 6 6, 6 6, 6 6, 6 6, 4 5 passes";
    expect(attacked("2 rasts", dice).saves()).toEqual(["STA 9", "STA 9"]);
    expect(attacked("2 rasts", dice, { rules: { groupSaves: "once" } }).saves()).toEqual(["STA 9"]);
  });

  test("Paralyzing Gaze: the roll for a Crit is plain, unless the paralysed count as stunned", () => {
    const edge = (dice, rules) => attacked("rast", `4 4 fails, ${dice}`, { rules }).of("defense")[0].edge;
    expect([edge("6 6", {}), edge("6 6 6", { helplessDefense: "disadvantage" })]).toEqual(["plain", "disadvantage"]);
  });

  test("Paralyzing Gaze: goes on while the foremost Rast feeds", () => {
    const party = [hero(), hero({ name: "Friend" })];
    const dice = "6 6, 6 6 both pass, 1 1 crit, #1, 6 6, 6 6, 6 6, 6 6, 1 2 miss, 6 6, 6 6 both pass";
    expect(attacked("2 rasts", dice, { party, rules: { groupSaves: "once" } }).saves("Friend")).toEqual(["STA 9", "STA 9"]);
  });

  test("Bite: 10, and DEX 11 or 5 more", () => {
    const biting = { monster: "rast", variant: "biting" };
    const fight = attacked(biting, "6 6 gaze, 2 2 bite, 5 5 fails by 1");
    expect([fight.saves(), fight.damage()]).toEqual([
      ["STA 9", "DEX 11"],
      [10, 5],
    ]);
    expect(attacked(biting, "6 6 gaze, 2 2 bite, 5 6 passes").damage()).toEqual([10]);
  });

  test("Blood Drain: 5 a round from a paralysed victim, which heals it up to 25, and no attacks meanwhile", () => {
    const fight = attacked({ monster: "rast", currentHealth: 17 }, "6 6 gaze, 1 1 crit, 6 6 gaze");
    expect([fight.damage(), fight.attks().length, fight.of("attack")]).toEqual([[6, 5, 5], 1, []]);
    expect(fight.of("heal", "Rast").map(({ health }) => health)).toEqual([22, 25]);
  });
});

describe("Ratfolk, p. 193", () => {
  test("Sneak: PER 14 with Disadvantage, or surprised", () => {
    const sneak = (dice) => battle({ party: [hero({ attributes: { per: 4 } })], foes: "ratfolk", scene: ["foes-sneak"], dice });
    const fight = sneak("4 5 6 fails by 1");
    expect([fight.saves(), edges(fight, "test"), fight.of("idle", "Hero").length]).toEqual([["PER 14"], ["disadvantage"], 1]);
    expect(sneak("5 5 6 passes").of("idle")).toEqual([]);
  });

  test("Massive Attack: 8 with a claw, 14 with a weapon", () => {
    expect(attacked("ratfolk", "1 1").damage()).toEqual([8]);
    expect(attacked({ monster: "ratfolk", variant: "armed" }, "1 1").damage()).toEqual([14]);
  });
});

describe("Ro-Yethen, p. 194", () => {
  test("Immune: cold does nothing", () => {
    expect(attacked("ro-yethen", "", opensWith("cold", "fire")).damage("Ro-Yethen")).toEqual([0, 10]);
  });

  test("Massive Attack: 32", () => {
    expect(attacked("ro-yethen", "1 1").damage()).toEqual([32]);
  });
});

describe("Rust Monster, p. 195", () => {
  const touched = (gear, dice) => attacked("rust-monster", dice, { party: [hero(gear)] });
  const weaponUsed = (fight) => fight.of("attack")[0].with;

  test("Rust Metal: each touch takes 1 AP from metal armour, and no health", () => {
    const fight = touched({ armor: "heavy-mail" }, "2 2, 2 2, 1 2 miss");
    expect([fight.combatant("Hero").current.ap, fight.health(), weaponUsed(fight)]).toEqual([4 - 2, 200, "mace"]);
  });

  test("Rust Metal: without metal armour, a metal weapon goes and a wooden one stays", () => {
    expect(weaponUsed(touched({}, "2 2, 6 6, 1 2 miss"))).toBe("unarmed");
    expect(weaponUsed(touched({ weapon: "club" }, "2 2, 6 6, 1 2 miss"))).toBe("club");
  });

  test("Rust Metal: a magic weapon takes STA 12 or loses its magic, and the next touch destroys it", () => {
    const magic = { weapon: "mace +1" };
    const fight = touched(magic, "2 2, 5 6 fails by 1, 2 2, 1 2 miss");
    expect([fight.saves(), weaponUsed(fight)]).toEqual([["STA 12"], "unarmed"]);
    expect(touched(magic, "2 2, 6 6 passes").of("ruin")).toEqual([]);
  });

  test("Rust Metal: Perception 16 against metal armour, and 9 otherwise", () => {
    const sneak = (armor) => battle({ party: [hero({ armor })], foes: "rust-monster", scene: ["party-sneaks"], dice: "1 2" }).saves();
    expect([sneak("light-mail"), sneak("heavy-leather")]).toEqual([["PER 16"], ["PER 9"]]);
  });

  test("All Your Metal: the armour and the weapon go at once", () => {
    const fight = touched({ armor: "heavy-plate" }, "1 1 crit, 6 6, 1 2 miss");
    expect([fight.combatant("Hero").current.ap, weaponUsed(fight), fight.saves()]).toEqual([0, "unarmed", []]);
  });

  test("All Your Metal: a magic weapon gets one STA 12, and outlasts the attack even if that fails", () => {
    const fight = touched({ armor: "heavy-plate", weapon: "mace +1" }, "1 1 crit, 5 6 fails by 1, 6 6, 1 2 miss");
    expect([fight.combatant("Hero").current.ap, fight.saves()]).toEqual([0, ["STA 12"]]);
    expect(fight.of("attack")).toMatchObject([{ with: "mace", bonus: 1 }]);
  });

  test("All Your Metal: a magic club has nothing to rust", () => {
    expect(touched({ weapon: "club +1" }, "1 1 crit, 6 6, 1 2 miss").of("attack")).toMatchObject([{ bonus: 2 }]);
  });
});
