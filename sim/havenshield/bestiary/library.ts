// The book's monsters and the user's, by name, and entries turned into whole stat blocks.
import { parseFormula, typicalValue } from "../../dice/formula.ts";
import { InputError, under } from "../../errors.ts";
import { hint, kebab, listed, NameIndex, squash, suggestionFor } from "../../names.ts";
import type { Rules } from "../schema/rulings.ts";
import { AMOUNT_NAMES } from "../vocabulary/amounts.ts";
import type { Ability } from "../vocabulary/types.ts";
import { checkAbility, checkAttackNames } from "../vocabulary/validate.ts";
import { abilitiesOf } from "../vocabulary/walk.ts";
import { BOOK, OTHER_NAMES, WITHOUT_STAT_BLOCK } from "./book/index.ts";
import { borrow } from "./borrow.ts";
import type { BookMonster, Monster, MonsterEntry } from "./monster.ts";
import { statsOf } from "./stats.ts";
import { placeholderHd, placeholderNamed, YARDSTICKS } from "./yardstick.ts";

const NO_STAT_BLOCK = new NameIndex(Object.entries(WITHOUT_STAT_BLOCK));
const MAX_ANCESTORS = 50;

function isNone(item: string | Ability): boolean {
  return typeof item === "string" && squash(item) === "none";
}

/** Rolled health takes the place of `health`, so a `health` that is not its mean would change nothing. */
function withMeanHealth(entry: MonsterEntry): MonsterEntry {
  const { health, healthRoll } = entry;
  if (healthRoll === undefined) return entry;
  const mean = Math.max(1, typicalValue(parseFormula(healthRoll, AMOUNT_NAMES)));
  if (health === undefined || Math.abs(health - mean) < 1) return { ...entry, health: health ?? Math.round(mean) };
  throw new InputError(`has no effect beside 'healthRoll' (${healthRoll}); remove one of them, or set healthRoll to null`, ["health"]);
}

/** A saved result writes out its monsters in full, and so leaves nothing for another to supply. */
export function isWrittenOut(entry: MonsterEntry): boolean {
  return ["id", "kind", "health", "attacks", "crit", "count", "rank"].every((key) => key in entry);
}

export class Library {
  private readonly book: readonly BookMonster[];
  private readonly bookByName = new NameIndex<BookMonster>();
  private readonly entries: readonly MonsterEntry[];
  private readonly entryByName = new NameIndex<number>();
  private readonly defined = new Map<number, Monster>();
  private readonly defining: number[] = [];

  /** Homebrew takes the place of a book monster of the same name. Its errors have paths under `bestiary`. */
  constructor(homebrew: readonly MonsterEntry[] = [], errata: Rules["errata"] = "corrected") {
    this.book = errata === "printed" ? BOOK.map((monster) => ({ ...monster, ...monster.printed })) : BOOK;
    for (const monster of this.book) this.bookByName.set(monster.id, monster);
    for (const [name, id] of Object.entries(OTHER_NAMES)) this.bookByName.set(name, this.bookByName.find(id) as BookMonster);

    this.entries = homebrew;
    const taken = new Set<string>();
    for (const [index, { id, name, monster }] of homebrew.entries()) {
      const key = id ?? name ?? monster;
      if (key === undefined) throw new InputError("a monster needs a 'name'", ["bestiary", index]);
      if (taken.has(squash(key))) throw new InputError(`there are two monsters named '${key}'; rename one`, ["bestiary", index]);
      taken.add(squash(key));
      this.entryByName.set(key, index);
    }
    for (const [index, { name }] of homebrew.entries()) {
      if (name !== undefined && !taken.has(squash(name)) && this.bookByName.find(name) === undefined) this.entryByName.set(name, index);
    }
    for (const index of homebrew.keys()) this.homebrewAt(index);
  }

  get homebrew(): Monster[] {
    return this.entries.map((_, index) => this.homebrewAt(index));
  }

  /** The book's in its order, then homebrew. */
  all(): BookMonster[] {
    const { homebrew } = this;
    const replaced = new Set(homebrew.map(({ id }) => squash(id)));
    return [...this.book.filter(({ id }) => !replaced.has(squash(id))), ...homebrew];
  }

  find(name: string): BookMonster | undefined {
    const index = this.entryByName.find(name);
    // A homebrew Goblin that extends goblin means the book's.
    if (index !== undefined && index !== this.defining.at(-1)) return this.homebrewAt(index);
    const placeholder = placeholderNamed(name);
    return placeholder === undefined ? this.bookByName.find(name) : this.define(placeholder);
  }

  get(name: string): BookMonster {
    const found = this.find(name);
    if (found !== undefined) return found;
    if (this.entryByName.find(name) !== undefined) throw new InputError(`'${name}' extends or borrows from itself; name another monster`);
    if (placeholderHd(name) !== undefined)
      throw new InputError(
        `no placeholder '${name}'; its HD may be ${listed(
          YARDSTICKS.map(({ hd }) => String(hd)),
          "or",
        )}`,
      );
    const reason = NO_STAT_BLOCK.find(name);
    const known = [...this.book.map(suggestionFor), ...this.entries.map(({ id, name: title, monster }) => title ?? id ?? monster ?? "")];
    throw new InputError(
      `no monster '${name}'; ${reason === undefined ? hint(name, known, "'havenlab bestiary' lists them all") : `${reason}, so write your own`}`,
    );
  }

  private homebrewAt(index: number): Monster {
    const known = this.defined.get(index);
    if (known !== undefined) return known;
    const entry = this.entries[index];
    const label = entry.name ?? entry.id ?? entry.monster;
    if (this.defining.includes(index)) throw new InputError(`'${label}' extends or borrows from itself, by way of another monster`);
    if (this.defining.length > MAX_ANCESTORS)
      throw new InputError(`monsters extend one another more than the limit of ${MAX_ANCESTORS} deep`);
    this.defining.push(index);
    try {
      const monster = this.define({ ...entry, id: entry.id ?? (entry.name === undefined ? undefined : kebab(entry.name)) });
      // One that takes a book monster's place keeps its variants and its growth by HD.
      const { variants, perHd } = this.book.find(({ id }) => id === monster.id) ?? {};
      const whole: BookMonster = { ...monster, variants, perHd };
      this.defined.set(index, whole);
      return whole;
    } catch (error) {
      // The fault lies where it was first met, not in whatever extends that monster.
      if (!(error instanceof InputError)) throw error;
      const first = error.path.indexOf("bestiary");
      throw new InputError(error.message, first < 0 ? ["bestiary", index, ...error.path] : error.path.slice(first));
    } finally {
      this.defining.pop();
    }
  }

  /** Anything that it summons is left as written. */
  define(entry: MonsterEntry, given?: BookMonster): Monster {
    const { monster: baseName } = entry;
    const base = given ?? (baseName === undefined ? undefined : under(["monster"], () => this.get(baseName)));
    if (baseName !== undefined && entry.id !== base?.id && isWrittenOut(entry))
      throw new InputError(`changes none of the stats of '${entry.name}', which are all written out; replace the whole entry`, ["monster"]);
    const name = entry.name ?? base?.name;
    if (name === undefined) throw new InputError("needs 'monster', to take one from the bestiary, or a 'name' and stats of its own");
    const id = entry.id ?? base?.id ?? kebab(name);
    const page = entry.page ?? (id === base?.id ? base.page : undefined);
    const stats = statsOf(withMeanHealth(entry), name, base);

    const kept = this.withoutSome(base, entry.without ?? []);
    const added = this.written(entry.abilities, "abilities", stats.attacks);
    const crit = entry.crit === undefined ? kept.crit : this.written(entry.crit, "crit", stats.attacks);
    const replacement = (old: Ability): Ability => added.find((ability) => squash(ability.name) === squash(old.name)) ?? old;
    const afresh = entry.abilities?.length === 0 || entry.abilities?.some(isNone);
    const abilities = afresh ? added : [...new Set([...kept.abilities.map(replacement), ...added])];
    for (const ability of [...abilities, ...crit]) checkAttackNames(ability, stats.attacks, false);
    return { id, name, kind: entry.kind ?? base?.kind ?? "monster", ...(page === undefined ? {} : { page }), ...stats, abilities, crit };
  }

  private withoutSome(base: Monster | undefined, names: readonly string[]): Pick<Monster, "abilities" | "crit"> {
    const { abilities = [], crit = [] } = base ?? {};
    const known = abilitiesOf({ abilities, crit }).map(({ name }) => name);
    for (const [index, name] of names.entries()) {
      if (known.some((each) => squash(each) === squash(name))) continue;
      throw new InputError(`it has no ability '${name}' to take away; ${known.length > 0 ? hint(name, known) : "it has none"}`, [
        "without",
        index,
      ]);
    }
    const stays = (ability: Ability): boolean => !names.some((name) => squash(name) === squash(ability.name));
    return { abilities: abilities.filter(stays), crit: crit.filter(stays) };
  }

  private written(items: readonly (string | Ability)[] = [], key: "abilities" | "crit", attacks: readonly string[]): Ability[] {
    return items.flatMap((item, index) =>
      under([key, index], () => {
        if (isNone(item)) return [];
        const ability =
          typeof item === "string" ? borrow(item, key === "crit", this.book, (name) => this.get(name)) : checkAbility(item, key === "crit");
        // A note marks a wait for another routine's attack as meant, as the Rast's is.
        checkAttackNames(ability, attacks, ability.note === undefined);
        return [ability];
      }),
    );
  }
}
