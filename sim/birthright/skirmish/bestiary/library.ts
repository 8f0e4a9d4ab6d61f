// The book's blocks and a scenario's own, by name.

import { InputError, under } from "../../../errors.ts";
import { hint, kebab, listed, NameIndex, squash, suggestionFor } from "../../../names.ts";
import type { Block } from "../block.ts";
import type { SkirmishRules } from "../rulings.ts";
import { ANIMALS } from "./animals.ts";
import { AWNSHEGHLIEN } from "./awnsheghlien.ts";
import { MONSTERS } from "./monsters.ts";
import { PERSONALITIES } from "./personalities.ts";
import type { BlockEntry } from "./schema.ts";
import { without } from "./traits.ts";
import { completed, type WrittenBlock } from "./written.ts";

const BOOK = [...MONSTERS, ...AWNSHEGHLIEN, ...PERSONALITIES, ...ANIMALS];
const OTHER_NAMES = new Map([
  ["old-dragon", ["dragon", "cerilian dragon"]],
  ["heavy-warhorse", ["warhorse"]],
]);
const NEEDED = ["name", "hd", "hp", "ac", "melee"] as const;

/** The book's people answer to either of their names. */
function namesOf({ id, name, kind, page }: Block): string[] {
  const words = name.split(" ");
  const short = kind === "personality" && page !== undefined && words[0] !== "The" ? [words[0], words[words.length - 1]] : [];
  return [id, name, ...short, ...(OTHER_NAMES.get(id) ?? [])];
}

export function hasCorrections(id: string): boolean {
  return BOOK.some((block) => (block.id ?? kebab(block.name)) === id && block.corrected !== undefined);
}

function checkBlock(block: Block): Block {
  const { specials, melee, ranged, bloodline, derivation, bloodAbilities = [] } = block;
  if (bloodline !== undefined && derivation === undefined) throw new InputError("needs a 'derivation' too, such as azrai", ["bloodline"]);
  if (bloodline === undefined && bloodAbilities.length > 0) throw new InputError("needs a 'bloodline' score too", ["bloodAbilities"]);
  if (melee.length === 0) throw new InputError('needs an attack, such as "bite +4 1d6+2"', ["melee"]);
  const thrown = melee.findIndex(({ range }) => range !== undefined);
  if (thrown >= 0) throw new InputError("has a range; move it to 'ranged'", ["melee", thrown]);
  const known = {
    with: [...melee, ...(ranged === undefined ? [] : [ranged])].map(({ name }) => name),
    shares: specials.map(({ name }) => name),
  };
  for (const [index, special] of specials.entries()) {
    if (known.shares.indexOf(special.name) < index)
      throw new InputError("is the name of an earlier special too", ["specials", index, "name"]);
    for (const key of ["with", "shares"] as const) {
      const name = special[key];
      if (name !== undefined && !known[key].includes(name))
        throw new InputError(`it has no '${name}'; ${hint(name, known[key])}`, ["specials", index, key]);
    }
  }
  return ranged === undefined || ranged.range !== undefined ? block : { ...block, ranged: { ...ranged, range: 30 } };
}

const FEAT_BONUSES = [
  ["improved-initiative", "initiative", 4],
  ["great-fortitude", "fort", 2],
  ["lightning-reflexes", "ref", 2],
  ["iron-will", "will", 2],
] as const;

/** A number that is written counts its feat already. One that was worked out does not. */
function countFeats(block: Block, written: BlockEntry): void {
  for (const [feat, key, bonus] of FEAT_BONUSES) if (written[key] === undefined && block.feats.includes(feat)) block[key] += bonus;
}

export class Library {
  readonly homebrew: Block[] = [];
  private readonly book: Block[];
  private readonly index = new NameIndex<Block>();

  constructor(entries: readonly BlockEntry[] = [], errata: SkirmishRules["errata"] = "printed") {
    this.book = BOOK.map(({ corrected, ...block }) => completed({ ...block, ...(errata === "corrected" && corrected) }));
    for (const block of this.book) for (const name of namesOf(block)) this.index.set(name, block);
    for (const [at, entry] of entries.entries()) {
      under(["bestiary", at], () => {
        const { page: _, ...block } = this.blockOf(entry);
        if (this.homebrew.some(({ id }) => squash(id) === squash(block.id)))
          throw new InputError(`'${block.name}' is in the bestiary twice`);
        this.homebrew.push(block);
        for (const name of namesOf(block)) this.index.set(name, block);
      });
    }
  }

  /** Homebrew takes the place of the book's block of its name. */
  all(): Block[] {
    return [...this.book.filter((block) => this.index.find(block.id) === block), ...this.homebrew];
  }

  find(name: string): Block | undefined {
    return this.index.find(name);
  }

  get(name: string): Block {
    const found = this.find(name);
    if (found !== undefined) return found;
    const known = this.all().map(suggestionFor);
    throw new InputError(`no monster '${name}'; ${hint(name, known, "havenlab bestiary --system birthright-skirmish lists them")}`);
  }

  /** One that is written out, or a known one with changes. */
  blockOf({ monster, without: removed = [], ...entry }: BlockEntry): Block {
    const base = monster === undefined ? undefined : under(["monster"], () => this.get(monster));
    const lacking = base === undefined ? NEEDED.filter((key) => entry[key] === undefined) : [];
    if (lacking.length > 0)
      throw new InputError(`a new stat block needs ${listed(lacking.map((key) => `'${key}'`))}, or a 'monster' to start from`);
    const own = Object.fromEntries(Object.entries(entry).filter(([, value]) => value !== undefined));
    const renamed = entry.name === undefined ? {} : { id: kebab(entry.name) };
    const block = completed({ ...base, ...renamed, ...own } as WrittenBlock);
    if (base === undefined) countFeats(block, entry);
    return checkBlock(removed.reduce((left, name, at) => under(["without", at], () => without(left, name)), block));
  }
}
