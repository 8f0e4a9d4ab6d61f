// The classes, descriptor classes and races in force: the book's as they are overridden, and then those that a scenario adds.
import { InputError, under } from "../../errors.ts";
import { hint, listed, NameIndex, squash, titleCase, wordAmong } from "../../names.ts";
import type { Overrides } from "../schema/overrides.ts";
import type { Ladder } from "../terms/ladder.ts";
import { changedClass, changedDescriptor, changedRace } from "./changed.ts";
import { type CharacterClass, CLASS_IDS, CLASSES } from "./classes.ts";
import { BLANK_DESCRIPTOR, DESCRIPTOR_IDS, DESCRIPTORS, type Descriptor } from "./descriptors.ts";
import type { Origin } from "./origin.ts";
import { RACE_IDS, RACES, type Race } from "./races.ts";

/** Of each kind. A class's descriptors must fit in the bits of one integer. */
export const MAX_ADDED = 20;
/** Words that stand beside these ids in an entry, or in a power's `of`. */
export const KINDREDS = ["dwarf", "elf"];

export type Rows<Row> = Readonly<Record<string, Row>>;

/** Finds a row by its name as people type it. */
export function rowNamed<Row>(rows: Rows<Row>, name: string): Row {
  const found = Object.hasOwn(rows, name) ? rows[name] : new NameIndex(Object.entries(rows)).find(name);
  if (found === undefined) throw new InputError(`'${name}' is not a choice here; ${hint(name, Object.keys(rows))}`);
  return found;
}

interface Table<Row, Change> {
  key: string;
  noun: string;
  book: Rows<Row>;
  change(row: Row, change: Omit<Change, "like">): Row;
  /** Readies an added row for its changes. `base` is what it is like, and `place` counts from 0. */
  begin(base: Row | undefined, place: number, change: Change): Row | undefined;
}

function rowsOf<Row extends Origin<string>, Change extends { like?: string }>(
  table: Table<Row, Change>,
  changes: Rows<Change> = {},
): Rows<Row> {
  const { key, noun, book } = table;
  const ids = Object.keys(book);
  const added = Object.keys(changes).filter((id) => !ids.includes(id));
  if (added.length > MAX_ADDED) throw new InputError(`adds ${added.length}, past the limit of ${MAX_ADDED}`, ["overrides", key]);
  const rows = new Map(Object.entries(book));
  const rowOf = (id: string): Row => {
    const { like, ...change } = changes[id];
    const own = rows.get(id);
    if (own !== undefined && like !== undefined)
      throw new InputError(`is for a ${noun} of your own, and ${id} is the book's; give yours another name`, ["like"]);
    if (own !== undefined) return table.change(own, change);
    const base = like === undefined ? undefined : rows.get(under(["like"], () => wordAmong(`${noun} of the book's named`, like, ids)));
    const begun = table.begin(base, rows.size, changes[id]);
    if (begun === undefined)
      throw new InputError(
        `the book has no ${noun} '${id}'; ${hint(id, ids, `it has ${listed(ids)}.`)} To add one, say which it starts from, as in like: ${ids[0]}`,
      );
    return table.change({ ...begun, id, powers: [], without: [] }, change);
  };
  // The book's come first, so that an added one starts from the changed row.
  for (const id of [...ids.filter((each) => Object.hasOwn(changes, each)), ...added])
    rows.set(
      id,
      under(["overrides", key, id], () => rowOf(id)),
    );
  return Object.fromEntries(rows);
}

/** A power's `of` and the shorthand name all three kinds alike. */
function refuseSharedNames(overrides: Overrides): void {
  const taken = new Map([...CLASS_IDS, ...DESCRIPTOR_IDS, ...RACE_IDS, ...KINDREDS, "none"].map((id) => [squash(id), id]));
  for (const [key, book] of [
    ["classes", CLASSES],
    ["descriptors", DESCRIPTORS],
    ["races", RACES],
  ] as const) {
    for (const id of Object.keys(overrides[key] ?? {}).filter((each) => !Object.hasOwn(book, each))) {
      if (taken.has(squash(id)))
        throw new InputError(
          `the name '${id}' is already in use among the classes, descriptors and races; ${hint(id, Object.keys(book), "choose another")}`,
          ["overrides", key, id],
        );
      taken.set(squash(id), id);
    }
  }
}

export interface Origins {
  classes: Rows<CharacterClass>;
  descriptors: Rows<Descriptor>;
  races: Rows<Race>;
}

type ChangeOf<Key extends keyof Origins> = NonNullable<Overrides[Key]>[string];

/** The powers of the book's descriptors lean on their own classes, as a Cleric's do on a Mage's spells. */
function ownerOf(base: Descriptor | undefined, name: string, classes: Origins["classes"]): string {
  const { id, like } = rowNamed(classes, name);
  if (base !== undefined && base.class !== like)
    throw new InputError(
      `one that is like the ${titleCase(base.id)} is for the ${base.class}, or a class like it; leave out 'like', and list its 'powers'`,
    );
  return id;
}

export function originsOf(overrides: Overrides, ladder: Ladder): Origins {
  if ((overrides.classes ?? overrides.descriptors ?? overrides.races) === undefined)
    return { classes: CLASSES, descriptors: DESCRIPTORS, races: RACES };
  refuseSharedNames(overrides);
  const classes = rowsOf<CharacterClass, ChangeOf<"classes">>(
    {
      key: "classes",
      noun: "class",
      book: CLASSES,
      change: (row, change) => changedClass(row, change, ladder),
      begin: (base, index) => base && { ...base, index },
    },
    overrides.classes,
  );
  const descriptors = rowsOf<Descriptor, ChangeOf<"descriptors">>(
    {
      key: "descriptors",
      noun: "descriptor",
      book: DESCRIPTORS,
      change(row, change) {
        if (change.class !== undefined && row.page !== undefined) throw new InputError("is for a descriptor of your own", ["class"]);
        return changedDescriptor(row, change);
      },
      begin(base, place, { class: name = base?.class }) {
        if (name === undefined) return undefined;
        return {
          ...(base ?? BLANK_DESCRIPTOR),
          class: under(["class"], () => ownerOf(base, name, classes)),
          number: place + 1,
          page: undefined,
        };
      },
    },
    overrides.descriptors,
  );
  const races = rowsOf<Race, ChangeOf<"races">>(
    { key: "races", noun: "race", book: RACES, change: changedRace, begin: (base, index) => base && { ...base, index } },
    overrides.races,
  );
  if (Object.values(races).every(({ mayBeMage }) => !mayBeMage))
    throw new InputError("leaves no race that may be a Mage", ["overrides", "races"]);
  return { classes, descriptors, races };
}
