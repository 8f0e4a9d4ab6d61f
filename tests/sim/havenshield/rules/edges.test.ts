import { describe, expect, test } from "vitest";
import { battle, dummy, hero } from "../../../support/battle.ts";

const SCRIPT = { plain: "3 4", advantage: "2 4 6", disadvantage: "2 4 6" };
const KEPT = { plain: 7, advantage: 10, disadvantage: 6 };

const imposing = (target, status) => ({
  abilities: [{ name: "Trick", rules: [{ on: ["start"], target, do: [{ condition: status, status: [status] }] }] }],
});
const stances = (party, foes = "normal") => ({ tactics: { party: { stance: party }, foes: { stance: foes } } });

/** Plays the hero's Attack Roll and then its Defense Roll. A null is a roll that is not made. */
function check(_, { character, foe, ...more }, attack, defense) {
  const edges = [attack, defense].filter((edge) => edge !== null);
  const fight = battle({ party: [hero(character)], foes: [dummy(foe)], dice: edges.map((edge) => SCRIPT[edge]).join(","), ...more });
  const rolls = [...fight.of("attack"), ...fight.of("defense")];
  expect(rolls.map(({ edge, total, bonus }) => [edge, total - bonus])).toEqual(edges.map((edge) => [edge, KEPT[edge]]));
}

describe("Advantage and Disadvantage, on the Attack Roll and on the Defense Roll", () => {
  test.each([
    ["from horseback", { character: { mounted: true } }, "advantage", "advantage"],
    ["against a rider", { foe: { mounted: true } }, "disadvantage", "disadvantage"],
    ["from behind", { character: { fromBehind: true } }, "advantage", "plain"],
    ["against a prone foe", { foe: imposing("self", "prone") }, "advantage", "advantage"],
    ["while prone", { foe: imposing("enemies", "prone") }, "disadvantage", "disadvantage"],
    ["against a stunned foe", { foe: imposing("self", "stunned") }, "advantage", null],
    ["while stunned", { foe: imposing("enemies", "stunned") }, null, "disadvantage"],
    ["one size larger", { foe: { size: "L" } }, "plain", "plain"],
    ["two sizes larger", { foe: { size: "H" } }, "advantage", null],
    ["three sizes larger", { foe: { size: "G" } }, "advantage", null],
    ["two sizes larger than a Gnome", { character: { race: "gnome" }, foe: { size: "L" } }, "advantage", null],
    ["only two sizes smaller", { foe: { size: "T" } }, "plain", null],
    ["in fog", { scene: ["fog"] }, "disadvantage", "advantage"],
    ["against a flyer under open sky", { foe: { fly: 20 }, scene: ["open-sky"] }, "disadvantage", "plain"],
    ["against a flyer indoors", { foe: { fly: 20 } }, "plain", "plain"],
    ["against one that can only fly", { foe: { fly: 20, move: 0 } }, "disadvantage", "plain"],
    ["against an invisible foe", { foe: imposing("self", "invisible") }, "disadvantage", "disadvantage"],
    ["while invisible", { foe: imposing("enemies", "invisible") }, "advantage", "advantage"],
  ])("p. 47: %s", check);

  test.each([
    ["M", "3 4", "plain"],
    ["L", "2 4 6", "disadvantage"],
  ])("p. 47: an ally of size %s against a Tiny foe", (size, dice, edge) => {
    const fight = battle({ allies: [dummy({ name: "Ally", size })], foes: [dummy({ size: "T" })], dice: `1 2, ${dice}` });
    expect(fight.of("attack", "Ally")[0].edge).toBe(edge);
  });

  test.each([
    ["Full Attack", stances("full-attack"), "advantage", "disadvantage"],
    ["Defensive Fighting", stances("defensive"), "disadvantage", "advantage"],
    ["the foes' Full Attack", stances("normal", "full-attack"), "advantage", "disadvantage"],
    ["the foes' Defensive Fighting", stances("normal", "defensive"), "disadvantage", "advantage"],
    ["Full Attack with Magic Blast", { character: { class: "mage" }, ...stances("full-attack") }, "advantage", "disadvantage"],
    ["a stance holds before the character's turn", { first: "foes", ...stances("defensive") }, null, "advantage"],
  ])("stances, p. 47: %s", check);

  test.each([
    ["two Advantages are one", { character: { fromBehind: true }, ...stances("full-attack", "full-attack") }, "advantage", "disadvantage"],
    ["one of each is a plain roll", stances("full-attack", "defensive"), "plain", "plain"],
    ["two Advantages and a Disadvantage", { character: { fromBehind: true }, foe: { size: "H" }, scene: ["fog"] }, "plain", null],
    ["two Disadvantages and an Advantage", { character: { fromBehind: true }, scene: ["fog", "darkness"] }, "plain", "plain"],
  ])("cancelling: %s", check);

  test.each([
    ["a Rogue with a mace", { character: { class: "rogue" } }, "disadvantage", "plain"],
    ["an Orc Rogue with a mace", { character: { class: "rogue", race: "orc" } }, "plain", "plain"],
    ["a Rogue in leather", { character: { class: "rogue", weapon: "club", armor: "heavy-leather", shield: "light" } }, "plain", "plain"],
    ["a Rogue in mail", { character: { class: "rogue", weapon: "club", armor: "light-mail" } }, "disadvantage", "disadvantage"],
    ["a Rogue with a medium shield", { character: { class: "rogue", weapon: "club", shield: "medium" } }, "disadvantage", "disadvantage"],
  ])("training, p. 32: %s", check);

  test.each([
    ["a Human in darkness", { scene: ["darkness"] }, "disadvantage", "disadvantage"],
    ["a Mage in darkness", { character: { class: "mage" }, scene: ["darkness"] }, "disadvantage", "disadvantage"],
    ["an Elf in darkness", { character: { race: "adunaic-elf" }, scene: ["darkness"] }, "disadvantage", "disadvantage"],
    ["a Dwarf in darkness", { character: { race: "sun-dwarf" }, scene: ["darkness"] }, "plain", "plain"],
    ["a Human with a torch", { scene: ["darkness", "torchlight"] }, "plain", "plain"],
    ["a Human in dim light", { scene: ["dim-light"] }, "disadvantage", "disadvantage"],
    ["an Elf in dim light", { character: { race: "adunaic-elf" }, scene: ["dim-light"] }, "plain", "plain"],
  ])("vision, p. 62: %s", check);

  const allRolls = { rules: { primaryAdvantage: "all-rolls" } };
  test.each([
    ["skill-tests leaves combat alone", { character: { primary: ["str", "dex"] } }, "plain", "plain"],
    ["all-rolls, with STR", { character: { primary: ["str", "soc"] }, ...allRolls }, "advantage", "plain"],
    ["all-rolls, with DEX and a mace", { character: { primary: ["dex", "soc"] }, ...allRolls }, "plain", "advantage"],
    [
      "all-rolls, with DEX and a rapier",
      { character: { primary: ["dex", "soc"], weapon: "rapier" }, ...allRolls },
      "advantage",
      "advantage",
    ],
  ])("primaryAdvantage: %s", check);

  test("damage comes from the two dice kept", () => {
    expect(battle({ ...stances("full-attack"), dice: "2 4 6" }).damage("Dummy")).toEqual([10]);
    const rogue = [hero({ class: "rogue", weapon: "club" })];
    expect(battle({ party: rogue, ...stances("defensive"), dice: "3 4 6" }).damage("Dummy")).toEqual([4]);
  });
});
