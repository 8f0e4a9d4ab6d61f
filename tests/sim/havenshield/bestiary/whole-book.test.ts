import { describe, expect, test } from "vitest";
import { BOOK } from "../../../../sim/havenshield/bestiary/book/index.ts";
import { flatten } from "../../../../sim/havenshield/vocabulary/effects.ts";
import { abilitiesOf } from "../../../../sim/havenshield/vocabulary/walk.ts";
import { dummy } from "../../../support/battle.ts";
import { brokenInvariants, firedIn } from "../../../support/invariants.ts";

const partyAt = (level) => `2 warrior:${level}, rogue:${level}, mage:${level}`;
const EVERY_ELEMENT = dummy({
  abilities: { name: "Elements", strikes: { type: ["fire", "cold", "acid", "electric", "sonic", "poison", "illusion"] } },
});
const everyAbility = BOOK.flatMap((monster) => abilitiesOf(monster).map((ability) => ({ monster, ability })));
const withStatus = (status) => everyAbility.filter(({ ability }) => ability.status === status);
const fighting = everyAbility.filter(({ ability }) => ability.rules.length > 0);

test("the book has 137 monsters and 24 animals", () => {
  expect(BOOK.filter(({ kind }) => kind === "monster")).toHaveLength(137);
  expect(BOOK.filter(({ kind }) => kind === "animal")).toHaveLength(24);
  expect(new Set(BOOK.map(({ id }) => id)).size).toBe(161);
});

test("only the Slaver's Resurrect and the Spiked Golem's undescribed abilities are not simulated", () => {
  const owners = withStatus("not-simulated").map(({ monster }) => monster.id);
  expect(owners).toEqual(["slaver", "spiked-golem", "spiked-golem", "spiked-golem"]);
});

test("just these abilities are partial, and each says what is left out", () => {
  expect(withStatus("partial").map(({ monster, ability }) => `${monster.id}: ${ability.name}`)).toEqual([
    "achaerai: You're Food",
    "awakened-tree: Limb from Limb",
    "deep-goblin: Stonemeld",
    "doppelganger: Replace",
    "dragon: Magic Use",
    "eye-lord: Eye Attack",
    "forest-fey: Forest Lords",
    "girallon: Grab & Run",
    "homunculous: Massive Poison",
    "kraken: Fling",
    "naga: Spellcasting",
    "night-hag: Spellcasting",
    "rust-monster: Rust Metal",
    "sahuagin: Call Sharks",
    "sea-dragon: Massive Attack",
    "vrock: Spores",
    "wretch-zombie: Poison",
    "wretch-zombie: Spreading the Disease",
    "zombie: Spreading the Disease",
  ]);
  expect(withStatus("partial").filter(({ ability }) => !ability.note)).toEqual([]);
});

test("at most 25 abilities need a handler", () => {
  const handled = fighting.filter(({ ability }) => ability.rules.some((rule) => flatten(rule.do).some((effect) => "handler" in effect)));
  expect(handled.length).toBeLessThanOrEqual(25);
});

describe.each(BOOK)("$name", (monster) => {
  test("fights parties of levels 1, 5 and 10 with no broken invariant", () => {
    for (const level of [1, 5, 10]) {
      const count = Math.max(1, Math.min(6, Math.round((1.5 * level) / monster.hd)));
      expect(brokenInvariants({ party: partyAt(level), foes: { monster: monster.id, count } }, 25)).toEqual([]);
    }
  });

  test("has each combat ability fire in some fight", () => {
    const waiting = new Set(abilitiesOf(monster).flatMap(({ name, rules }) => (rules.length > 0 ? [name] : [])));
    const level = Math.max(1, Math.min(10, monster.hd | 0));
    const mixed = [
      { class: "warrior", level, weapon: "torch", tags: "evil" },
      { class: "warrior", level, weapon: "mace", race: "gnome" },
      { class: "rogue", level, rank: "back" },
      { class: "mage", level },
    ];
    const settings = [
      { party: mixed },
      { party: partyAt(1), scene: ["darkness", "forest", "leader", "foes-sneak"], distance: 20 },
      { party: mixed, scene: ["sunlight", "open-sky", "party-sneaks"], distance: 30 },
      { party: partyAt(10), scene: ["underwater"] },
      { party: partyAt(10), tactics: { party: { retreatInRound: 1 } } },
      { party: { class: "warrior", level, weapon: "unarmed" }, allies: EVERY_ELEMENT },
    ];
    for (const variant of [undefined, ...Object.keys(monster.variants ?? {})]) {
      for (const setting of settings) {
        for (const count of [1, 9]) {
          if (waiting.size > 0)
            for (const name of firedIn({ ...setting, foes: { monster: monster.id, variant, count } }, 300)) waiting.delete(name);
        }
      }
    }
    expect([...waiting]).toEqual([]);
  });
});
