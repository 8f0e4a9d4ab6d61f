// A lever is one thing that `overrides` can change. Its declaration gives the schema, the listing, the refusals and the app's control.
// Declarations are plain data, so that a worker can read the book's values without loading the schemas.

/** What may be written. */
export type Form =
  /** `usual` is the range that is worth trying, and `or` is a word that may stand in place of a number. */
  | { type: "whole"; min: number; max: number; usual: Range; or?: string }
  /** The options of a choice run from least to most, where they have an order. */
  | { type: "choice" | "several"; options: readonly string[] }
  /** An amount is a number or a formula, as in an ability. */
  | { type: "flag" | "rung" | "amount" | "name" | "names" }
  /** A number for any of the six attributes. */
  | { type: "scores"; usual: Range }
  /** With `each`, it has exactly `most` entries, one for each such thing. */
  | { type: "list"; item: Form; most: number; each?: string };

type Range = readonly [low: number, high: number];

export interface Takes<Value> {
  form: Form;
  /** Never set. It carries the type. */
  value?: Value;
}

export interface Declared<Value = unknown> extends Takes<Value> {
  label: string;
  /** Empty where the book has no such rule. */
  page: string;
  about: string;
}

/** A lever of one rule. */
export interface RuleLever<Value = unknown, Book = Value> extends Declared<Value> {
  book: Book;
}

/** A lever that each row of a table has. */
export interface RowLever<Row, Value = unknown> extends Declared<Value> {
  /** Undefined where the lever does not fit the row. */
  read(row: Row, rungs: readonly string[]): Value | undefined;
}

export type Written<Levers> = { [Key in keyof Levers]?: Levers[Key] extends Declared<infer Value> ? Value : Written<Levers[Key]> };
export type Settled<Levers> = {
  readonly [Key in keyof Levers]: Levers[Key] extends RuleLever<infer Value, infer Book> ? Value | Book : Settled<Levers[Key]>;
};

export interface Tree<Leaf> {
  readonly [key: string]: Leaf | Tree<Leaf>;
}

export function isLever<Leaf extends Declared>(node: Leaf | Tree<Leaf>): node is Leaf {
  return typeof node.label === "string";
}

export const FLAG: Takes<boolean> = { form: { type: "flag" } };
export const RUNG: Takes<string> = { form: { type: "rung" } };
export const NAME: Takes<string> = { form: { type: "name" } };
export const NAMES: Takes<string[]> = { form: { type: "names" } };

export function wholeFrom(min: number, max: number, usual: Range = [min, max]): Takes<number> {
  return { form: { type: "whole", min, max, usual } };
}

export function wholeOr<const Word extends string>(or: Word, min: number, max: number, usual: Range): Takes<number | Word> {
  return { form: { type: "whole", min, max, usual, or } };
}

export function oneOf<const Option extends string>(options: readonly Option[]): Takes<Option> {
  return { form: { type: "choice", options } };
}

export function someOf<const Option extends string>(options: readonly Option[]): Takes<Option[]> {
  return { form: { type: "several", options } };
}

export function listOf<Item>({ form: item }: Takes<Item>, most: number, each?: string): Takes<Item[]> {
  return { form: { type: "list", item, most, each } };
}

export function rule<Value, Book extends Value | undefined>(
  label: string,
  page: string,
  about: string,
  { form }: Takes<Value>,
  book: Book,
): RuleLever<Value, undefined extends Book ? undefined : Value> {
  return { label, page, about, form, book: book as undefined extends Book ? undefined : Value };
}

/** Makes the levers of one table. */
export function columnOf<Row>() {
  return <Value>(
    label: string,
    page: string,
    about: string,
    { form }: Takes<Value>,
    read: RowLever<Row, NoInfer<Value>>["read"],
  ): RowLever<Row, Value> => ({ label, page, about, form, read });
}

/** Every lever's value: what is written, or else the book's. */
export function settled<Levers extends Tree<RuleLever>>(levers: Levers, written: Written<Levers> = {}): Settled<Levers> {
  const given: Readonly<Record<string, unknown>> = written;
  const values = Object.entries(levers).map(([key, node]) => [
    key,
    isLever(node) ? (given[key] ?? node.book) : settled(node, given[key] as Written<typeof node>),
  ]);
  return Object.fromEntries(values);
}
