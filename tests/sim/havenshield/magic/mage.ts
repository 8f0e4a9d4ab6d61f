// A Mage who casts one spell in round 1, and the checks that most spells share.
import { expect, test } from "vitest";
import { BOOK_POWERS } from "../../../../sim/havenshield/powers/book/index.ts";
import { battle, dummy, hero } from "../../../support/battle.ts";

/**
 * Level 3, so MAG 2: both dice on a single target, and H on an area. With KNO 1 its Spellcasting Roll is at +3. PER is 4.
 * After round 1 it attacks with Magic Blast.
 */
export function mage(spell, { attributes, ...changes } = {}) {
  const { name, school } = BOOK_POWERS.find(({ kind, name }) => kind === "spell" && spell.startsWith(name));
  const schools = school === "minor" ? ["heal", "holy"] : [school, school === "heal" ? "holy" : "heal"];
  return hero({
    class: "mage",
    level: 3,
    weapon: "staff",
    attributes: { kno: 1, per: 4, ...attributes },
    schools,
    minorSpells: school === "minor" && name !== "Magic Blast" ? [name] : [],
    ...(school === "elemental" ? { element: "fire" } : {}),
    priorities: `${spell} in round 1; attack`,
    ...changes,
  });
}

/** Defense 7, MAG Defense 9, AP 1, and one attack at Attk 10 for 10. */
export const foe = (changes = {}) => dummy({ magDefense: 9, ap: 1, ...changes });
export const crowd = (count, changes = {}) => [..."ABCDE"].slice(0, count).map((name) => foe({ name, ...changes }));
export const friend = (changes = {}) => hero({ name: "Friend", ...changes });

/** `caster` changes the Mage, `friends` come after it, and the rest is as for `battle`. */
export function cast(spell, dice, { caster, friends = [], ...more } = {}) {
  return battle({ party: [mage(spell, caster), ...friends], foes: [foe()], dice, ...more });
}

export const edges = (fight, type, who = "Hero") => fight.of(type, who).map(({ edge }) => edge);
export const bonuses = (fight, type, who = "Hero") => fight.of(type, who).map(({ bonus }) => bonus);
export const results = (fight) => fight.of("casting").map(({ result }) => result);
export const healed = (fight, who = "Hero") => fight.of("heal", who).map(({ amount }) => amount);
export const hurt = (fight) => fight.of("damage").map(({ who, amount }) => `${who} ${amount}`);
export const times = (count, dice) => Array(count).fill(dice).join(", ");

/** Each summoned creature's kind and HD, and whether it is on the caster's side. */
export function summoned({ fight }) {
  return fight.everyone
    .slice(0, fight.present)
    .filter((each) => each.summoned)
    .map(({ kind, side }) => ({ name: kind.block.name, hd: kind.block.hd, friendly: side === fight.party }));
}

/** Tests that the usual Mage's roll works at this total, and that at 1 less the spell does nothing. */
export function needs(spell, total, more = {}) {
  test(`works on ${total}, and fizzles on ${total - 1}`, () => {
    const [met, missed] = [total - 3, total - 4].map((sum) => cast(spell, `${sum >> 1} ${sum - (sum >> 1)}, 6 usage`, more));
    expect([met.of("casting")[0], missed.of("casting")[0]]).toMatchObject([
      { total, against: total, result: "success" },
      { total: total - 1, against: total, result: "failure" },
    ]);
    const afterwards = missed.events.slice(missed.events.indexOf(missed.of("casting")[0]));
    expect(afterwards.filter(({ type }) => ["damage", "heal", "condition", "summon", "barrier", "rise"].includes(type))).toEqual([]);
  });
}

/** Double 1s, then the usage die. */
export const FUMBLE = "1 1, 6";
/** A total of 12, whose dice read 4 for L, 5 for H and 9 for both; then the usage die. */
export const WORKS = "4 5, 6";
