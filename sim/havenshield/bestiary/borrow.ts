// Abilities by name: `troll/regenerate`, `Regenerate (Troll)`, or the name alone where it means only one thing.
import { InputError } from "../../errors.ts";
import { hint, listed, squash } from "../../names.ts";
import type { Ability } from "../vocabulary/types.ts";
import { MASSIVE_ATTACK } from "./book/patterns.ts";
import type { Monster } from "./monster.ts";

const PLAIN_DOUBLE = ["massiveattack", "doubledamage"];

export function borrow(written: string, isCrit: boolean, book: readonly Monster[], monsterNamed: (name: string) => Monster): Ability {
  if (isCrit && PLAIN_DOUBLE.includes(squash(written))) return MASSIVE_ATTACK;
  const parts = /^(?<owner>[^/]+)\/(?<name>.+)$/.exec(written)?.groups ?? /^(?<name>[^(]+)\((?<owner>[^)]+)\)$/.exec(written)?.groups;
  const name = parts?.name.trim() ?? written;
  const lenders = parts === undefined ? book : [monsterNamed(parts.owner.trim())];
  const offers = (crits: boolean): { owner: Monster; ability: Ability }[] =>
    lenders.flatMap((owner) => (crits ? owner.crit : owner.abilities).map((ability) => ({ owner, ability })));
  const isNamed = ({ ability }: { ability: Ability }): boolean => squash(ability.name) === squash(name);

  const matches = offers(isCrit).filter(isNamed);
  const distinct = matches.filter(
    ({ ability }, index) => matches.findIndex((other) => JSON.stringify(other.ability.rules) === JSON.stringify(ability.rules)) === index,
  );
  if (distinct.length === 1) return distinct[0].ability;
  if (distinct.length > 1) {
    const choices = distinct.slice(0, 4).map(({ owner, ability }) => `${ability.name} (${owner.name})`);
    throw new InputError(`'${name}' differs from one monster to another; say whose, as in ${listed(choices, "or")}`);
  }
  if (offers(!isCrit).some(isNamed))
    throw new InputError(`'${name}' is ${isCrit ? "no Crit; put it under 'abilities'" : "a Crit; put it under 'crit'"}`);
  const known = [...new Set(offers(isCrit).map(({ ability }) => ability.name))];
  const fix =
    parts === undefined || known.length === 0
      ? hint(name, known, "write it out, or borrow one as in Regenerate (Troll)")
      : hint(name, known);
  throw new InputError(`${parts === undefined ? "no" : `${lenders[0].name} has no`} ${isCrit ? "Crit" : "ability"} '${name}'; ${fix}`);
}
