// What the tests of powers and items share. The Class Attribute is 2 at level 3, 3 at level 4 or 5, 4 at level 6 and 5 at level 9.
import { battle, dummy, hero } from "../../../support/battle.ts";

/** One character, who acts first. A Dummy's attack takes a Defense Roll, which "6 6" passes and "2 2" fails. */
export const play = (changes, dice = "", more = {}) => battle({ party: [hero(changes)], dice, ...more });
export const against = (...changes) => ({ foes: changes.map((each) => dummy(each)) });
/** Foes named A, B, C and so on. */
export const several = (...changes) => against(...changes.map((each, index) => ({ name: "ABCDEF"[index], ...each })));
export const SENSIBLE = { tactics: { party: { powers: "sensible" } } };
/** A Mage takes up a weapon only when it has no Magic Blast left. */
export const NO_BLAST = { rules: { minorSpellLimit: 0 } };
export const times = (count, dice) => Array(count).fill(dice).join(", ");

/** A foe that does this to the party as the fight starts. */
export const opening = (effects, changes = {}) =>
  against({ abilities: [{ name: "Opening", rules: [{ on: ["start"], target: "enemies", do: effects }] }], ...changes });
/** 10 damage of each kind, past armour. */
export const tenOf = (...kinds) => kinds.map((kind) => ({ damage: 10, type: [kind].flat(), ignoresAp: true }));

export const bonuses = (fight, type = "attack", who = "Hero") => fight.of(type, who).map(({ bonus }) => bonus);
export const edges = (fight, type = "attack", who = "Hero") => fight.of(type, who).map(({ edge }) => edge);
export const healed = (fight, who = "Hero") => fight.of("heal", who).map(({ amount }) => amount);

/** The uses that the Hero began with, as "2 perDay". */
export function allowance(fight, name) {
  const {
    kind,
    supplies: { fullStock },
  } = fight.combatant("Hero");
  const index = kind.stocks.findIndex(({ power }) => power.name === name);
  return index < 0 ? undefined : `${fullStock[index]} ${kind.stocks[index].limit}`;
}

export function left(fight, name) {
  const {
    kind,
    supplies: { stock },
  } = fight.combatant("Hero");
  return stock[kind.stocks.findIndex(({ power }) => power.name === name)];
}
