// Who has each power and may use each item, once overrides have added classes, descriptors and races, or moved their powers.
import { InputError, under } from "../../errors.ts";
import { hint, titleCase } from "../../names.ts";
import { KINDREDS } from "../characters/in-force.ts";
import { isAdded, type Origin } from "../characters/origin.ts";
import { BUILT_IN } from "./built-in.ts";
import { isBuiltIn, type Power } from "./power.ts";
import type { Rulebook } from "./rulebook.ts";

const KEYS = ["classes", "descriptors", "races"] as const;

/** Throws unless it may stand in a power's `of`. */
export function checkOwner(id: string, book: Rulebook): void {
  const known = [...KEYS.flatMap((key) => Object.keys(book[key])), ...KINDREDS];
  if (!known.includes(id)) throw new InputError(`'${id}' is not a choice here; ${hint(id, known)}`);
}

function movable(name: string, book: Rulebook): Power {
  const power = book.named("powers", name);
  if (isBuiltIn(power))
    throw new InputError(`${power.name} is changed elsewhere: ${BUILT_IN[power.id]?.levers ?? "it comes with a class"}`);
  if (power.page !== undefined && power.of === undefined) throw new InputError(`anyone can use ${power.name} already`);
  // Schools are learnt by what a character is, and not by what it has.
  if (power.rules.some(({ casts }) => casts?.known === "schools"))
    throw new InputError(`${power.name} comes with being a Mage or a Bard, and cannot be moved; use like: mage, or like: bard`);
  return power;
}

function grantTo({ id, like, powers, without }: Origin<string>, book: Rulebook): void {
  const setOwners = (power: Power, of: string[]): void => {
    book.powers[book.powers.indexOf(power)] = { ...power, of };
  };
  const give = (power: Power): void => setOwners(power, [...new Set([...(power.of ?? []), id])]);
  if (id !== like) for (const power of book.powers) if (power.of?.includes(like) && !isBuiltIn(power)) give(power);
  for (const [index, name] of powers.entries()) give(under(["powers", index], () => movable(name, book)));
  for (const [index, name] of without.entries()) {
    const power = under(["without", index], () => movable(name, book));
    if (!power.of?.includes(id)) throw new InputError(`the ${titleCase(id)} has no ${power.name} to go without`, ["without", index]);
    setOwners(
      power,
      power.of.filter((owner) => owner !== id),
    );
  }
}

/** Rewrites the `of` of the book's powers, which is all that the rest of the engine asks. */
export function grantPowers(book: Rulebook): void {
  for (const key of KEYS) {
    for (const row of Object.values<Origin<string>>(book[key]))
      if (isAdded(row) || row.powers.length + row.without.length > 0) under(["overrides", key, row.id], () => grantTo(row, book));
  }
}
