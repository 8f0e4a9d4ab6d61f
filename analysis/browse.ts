// The bestiary, generated characters and the rulings.

import { withSheetsGrowing } from "../scenario/level-change.ts";
import { type Inputs, withInputs } from "../scenario/load.ts";
import type { CharacterCard, CreatureCard, PowerCard } from "../sim/catalogue.ts";
import { SeededBag } from "../sim/dice/dice.ts";
import { DEFAULT_SEED, keyOf } from "../sim/dice/seed.ts";
import { InputError } from "../sim/errors.ts";
import type { Lever } from "../sim/levers.ts";
import { hint, kebab, listed, squash, wordAmong } from "../sim/names.ts";
import { catalogueOf, systemNamed } from "../sim/systems.ts";
import type { Filter } from "./options.ts";
import { ENCOUNTER_KEYS, refuseOptions, refuseSets, refuseSetsBeyondRules } from "./unused.ts";

const MAX_CHARACTERS = 10_000;

type Extras = Pick<Inputs, "system" | "bestiaries" | "rules" | "set" | "read" | "lists">;

type CreatureFilter = Omit<Filter, "tag"> & { name?: string };

/** Scenarios may name homebrew by an id that its name does not give, so its entry must keep that. */
function withOwnId(card: CreatureCard): CreatureCard {
  return card.page === undefined && card.id !== kebab(card.name) ? { ...card, entry: { id: card.id, ...card.entry } } : card;
}

/** A system with no catalogue is refused first, since it would not know the empty party that a listing is loaded with. */
function refuseUnlisted({ system: id, set }: Extras): void {
  const system = systemNamed(id);
  catalogueOf(system);
  refuseSetsBeyondRules(set, system.homebrewKeys);
}

export function listCreatures({ name, hd, kind }: CreatureFilter = {}, extras: Extras = {}): CreatureCard[] {
  if (name !== undefined) refuseOptions({ hd, kind }, `filters the list, so it does not go with the name '${name.slice(0, 60)}'`);
  refuseUnlisted(extras);
  const cards = withInputs({ ...extras, base: { data: { party: [], foes: [] } } }, (system, valid) =>
    catalogueOf(system).creatures(valid, name),
  );
  const kinds = ["monster", "animal", "homebrew", ...cards.map((card) => card.kind)];
  const wanted = kind === undefined ? undefined : wordAmong("kind", kind, kinds);
  const ofKind = (card: CreatureCard): boolean =>
    wanted === undefined || (wanted === "homebrew" ? (card.page ?? card.source) === undefined : card.kind === wanted);
  return cards.filter((card) => ofKind(card) && (hd === undefined || (card.hd >= hd.min && card.hd <= hd.max))).map(withOwnId);
}

/** `entry` is a party entry; what it leaves out is rolled. A party in `extras.lists` takes its place. */
export function rollCharacters(entry: object, count = 1, seed: string | number = DEFAULT_SEED, extras: Extras = {}): CharacterCard[] {
  if (!(Number.isInteger(count) && count >= 1 && count <= MAX_CHARACTERS))
    throw new InputError(`the count must be a whole number from 1 to the limit of ${MAX_CHARACTERS}`);
  refuseSets(extras.set, (key) => [...ENCOUNTER_KEYS, "allies", "name"].includes(key), "only characters are rolled here");
  const { growsSheets } = catalogueOf(systemNamed(extras.system));
  if (extras.lists?.party !== undefined && !growsSheets)
    throw new InputError(`--party: the sheets of ${systemNamed(extras.system).id} cannot grow`);
  return withInputs(withSheetsGrowing({ ...extras, base: { data: { party: [entry], foes: [] } } }), (system, valid) =>
    catalogueOf(system).characters(valid, count, new SeededBag(keyOf(String(seed)))),
  );
}

/** `list` is spells, items or powers. */
export function listPowers(list: string, name?: string, extras: Extras = {}): PowerCard[] {
  refuseUnlisted(extras);
  return withInputs({ ...extras, base: { data: { party: [] } } }, (system, valid) => catalogueOf(system).powers(valid, list, name));
}

/** Those whose path has each word of `filter`, as in `classes.rogue` or `rogue health`. */
export function listOverrides(filter = "", extras: Inputs = {}): Lever[] {
  refuseUnlisted(extras);
  const all = withInputs({ base: { data: { party: [] } }, ...extras }, (system, valid) => catalogueOf(system).levers?.(valid) ?? []);
  const words = filter.split(/[\s.]+/).filter((word) => word !== "");
  const found = all.filter(({ path }) => words.every((word) => squash(path).includes(squash(word))));
  if (found.length > 0) return found;
  const groups = [...new Set(all.map(({ group }) => group))];
  throw new InputError(
    `no override has '${filter.slice(0, 60)}' in its path; ${hint(filter, [...new Set(all.flatMap(({ path }) => path.split(".")))], `the groups are ${listed(groups)}`)}`,
  );
}
