import { expect, test } from "vitest";
import { SeededBag } from "../../../../sim/dice/dice.ts";
import { keyOf } from "../../../../sim/dice/seed.ts";
import { prepare } from "../../../../sim/havenshield/trials/prepare.ts";
import { hero, resolve } from "../../../support/battle.ts";

const FIGHTS = 150;
const party = [
  hero({ name: "Thrower", health: 30, weapon: "throwing-axe", backup: "mace", luck: 2 }),
  hero({ name: "Archer", health: 30, weapon: "crossbow", backup: "dagger", luck: 1 }),
  { class: "mage", level: 3 },
  { class: "rogue", level: 3 },
];

test.each([
  ["damaged armour and revivals", { foes: "ogre", tactics: { party: { battleBonus: "damage-armor", luck: ["revive"] } } }],
  ["seized Initiative and ground covered", { foes: "5 orcs", distance: 30, tactics: { party: { battleBonus: "initiative-seize" } } }],
  ["surprise and spent spells", { foes: "5 orcs", scene: ["party-sneaks", "foes-sneak"], rules: { minorSpellLimit: 1 } }],
  ["holds and shared targets", { foes: "2 owlbears", allies: "wolf", tactics: { foes: { target: "spread" } } }],
])("a fight leaves nothing behind for the next: %s", (_, given) => {
  const { scenario } = resolve({ party, ...given });
  const fresh = () => prepare(scenario, new SeededBag(keyOf("reset")));
  const reused = fresh();
  for (let fight = 0; fight < FIGHTS; fight++) expect([fight, ...reused.play(fight)]).toEqual([fight, ...fresh().play(fight)]);
});
