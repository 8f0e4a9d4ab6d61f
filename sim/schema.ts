// Zod building blocks that read files as people type them, and say how to mend what they refuse.
import { z } from "zod";
import { hint, kebab, NameIndex, squash } from "./names.ts";

/** What a schema reads besides its plain form, for the published JSON Schema. Blocks set these, and `.meta()` can add to them. */
export type Forms = {
  /** Set by `lenient`, which says that the rest is complete. */
  block?: boolean;
  /** Of keys, which may also be in any letter case. */
  aliases?: Readonly<Record<string, string>>;
  /** Of a choice. */
  spellings?: readonly string[];
  /** Of a choice or of rows, to which users may add. A row of their own must have one of the keys in `ownRowsHave`. */
  ids?: readonly string[];
  ownRowsHave?: readonly string[];
  /** Two of those ids, as in `human/orc`. */
  orPair?: boolean;
  scalar?: "number" | "share" | "text";
  orSingle?: boolean;
  /** One line of these words, or of any if there are none. */
  orLine?: readonly string[];
  orText?: boolean;
  /** Text that is expanded before the schema sees it. */
  shorthand?: boolean;
};

/** Hands `strict` what `read` makes of a value. `forms` says what that lets in. */
export function lenient<Value>(
  forms: Forms,
  read: (value: unknown, context: z.RefinementCtx) => unknown,
  strict: z.ZodType<Value>,
): z.ZodType<Value> {
  const schema = z.preprocess(read, strict);
  z.globalRegistry.add(schema, { ...forms, block: true });
  return schema;
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A value, as a message quotes it. */
export function shown(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  if (isRecord(value)) return "a set of keys and values";
  return typeof value === "string" ? JSON.stringify(value.slice(0, 60)) : String(value ?? "blank");
}

const MOST_KEYS_LISTED = 10;
const MAX_ID = 60;

function unknownKey(key: string, known: readonly string[], mostListed: number): string {
  const tooMany = known.length > mostListed ? "remove it, or see the manual for the keys that go here" : undefined;
  // YAML reads { count:6 } as one long key.
  const fix = /^\w+:\S/.test(key) ? "put a space after the colon" : hint(key, known, tooMany);
  return `unknown key '${key.trim().slice(0, 60)}'; ${fix}`;
}

function isLiteral(schema: unknown): boolean {
  return (schema instanceof z.ZodOptional ? schema.unwrap() : schema) instanceof z.ZodLiteral;
}

/** A file's `+1` and `True` arrive as text, in case they are names. */
function literalFromText(value: unknown): unknown {
  return typeof value === "string" && /^(true|false)$/i.test(value) ? value.toLowerCase() === "true" : numberFromText(value);
}

/** An object with only these keys, in any letter case. A key left blank counts as absent. */
export function fields<Shape extends z.ZodRawShape>(
  shape: Shape,
  aliases: Readonly<Record<string, keyof Shape & string>> = {},
  mostListed = MOST_KEYS_LISTED,
): z.ZodType<z.output<z.ZodObject<Shape, z.core.$strict>>> {
  const known = Object.keys(shape);
  const spellings = new Map([...known.map((key) => [key, key]), ...Object.entries(aliases)].map(([typed, key]) => [squash(typed), key]));
  const strict = z.strictObject(shape, {
    error: (issue) => (issue.code === "unrecognized_keys" ? unknownKey(issue.keys[0], known, mostListed) : undefined),
  });
  return lenient(
    { aliases },
    (value, context) => {
      if (!isRecord(value)) return value;
      const respelt = new Map<string, unknown>();
      for (const [typed, field] of Object.entries(value)) {
        // Zod passes over a key named __proto__, which must be refused like any other unknown key.
        const key = spellings.get(squash(typed)) ?? (typed === "__proto__" ? "__proto__ " : typed);
        if (respelt.has(key)) context.addIssue({ code: "custom", path: [typed], message: `'${key}' is given twice; keep one` });
        if ((field !== null && field !== undefined) || !known.includes(key))
          respelt.set(key, isLiteral(shape[key]) ? literalFromText(field) : field);
      }
      return Object.fromEntries(respelt);
    },
    strict,
  );
}

export function choice<const Value extends string>(
  values: readonly Value[],
  aliases: Readonly<Record<string, Value>> = {},
): z.ZodType<Value> {
  const off = values.filter((value) => value === "off").flatMap((value) => [["false", value] as const, ["no", value] as const]);
  const spellings = [...off, ...Object.entries(aliases), ...values.map((value) => [value, value] as const)];
  const index = new NameIndex<Value>(spellings);
  const exact = z.enum(values, {
    error({ input }) {
      if (input === undefined) return undefined;
      const typed = (typeof input === "object" ? JSON.stringify(input) : String(input)).slice(0, 60);
      return `'${typed}' is not a choice here; ${hint(typed, values)}`;
    },
  });
  return lenient(
    { spellings: spellings.map(([typed]) => typed) },
    (value) => (typeof value === "object" ? value : (index.find(String(value)) ?? value)),
    exact,
  );
}

function idAmong(values: readonly string[], aliases: Readonly<Record<string, string>>): (typed: string) => string {
  const index = new NameIndex([...Object.entries(aliases), ...values.map((value) => [value, value] as const)]);
  return (typed) => index.find(typed) ?? kebab(typed);
}

/** One of these, or the id of one that the user has added, which is for `resolve` to look up. */
export function openChoice(values: readonly string[], aliases: Readonly<Record<string, string>> = {}): z.ZodType<string> {
  const idOf = idAmong(values, aliases);
  const error = ({ input }: { input?: unknown }): string | undefined =>
    input === undefined ? undefined : `must be a name, such as ${values[0]}, not ${shown(input)}`;
  return lenient(
    { ids: [...values, ...Object.keys(aliases)] },
    (value) => (typeof value === "string" ? idOf(value) : value),
    z.union([z.enum(values), z.string({ error }).min(1, { error }).max(MAX_ID, { error })], { error }),
  );
}

/** Rows under these ids, or under ids of the user's own. `ownRowsHave` is for editors, since `resolve` checks that. */
export function openRows<Row>(
  ids: readonly string[],
  row: z.ZodType<Row>,
  ownRowsHave: readonly string[],
  aliases: Readonly<Record<string, string>> = {},
): z.ZodType<Record<string, Row>> {
  const idOf = idAmong(ids, aliases);
  return lenient(
    { ids: [...ids, ...Object.keys(aliases)], ownRowsHave },
    (written, context) => {
      if (!isRecord(written)) return written;
      const rows = new Map<string, unknown>();
      for (const [typed, value] of Object.entries(written)) {
        const id = idOf(typed);
        const refuse = (message: string): void => context.addIssue({ code: "custom", path: [typed], message });
        if (!/^\p{L}/u.test(id) || id.length > MAX_ID) refuse(`must be a name that begins with a letter, of at most ${MAX_ID} characters`);
        if (rows.has(id)) refuse(`'${id}' is given twice; keep one`);
        rows.set(id, value ?? {});
      }
      return Object.fromEntries(rows);
    },
    z.record(z.string(), row),
  );
}

/** Any of YAML's spellings, such as `007`, `+3`, `.5`, `6E+00` and `0x10`. Anything else is left as it is. */
export function numberFromText(value: unknown): unknown {
  if (typeof value !== "string") return value;
  const text = value.trim().replace("−", "-");
  return /^([+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?|0x[\da-f]+|0o[0-7]+)$/i.test(text) ? Number(text) : value;
}

/** `1.000` and `1,200`: a thousand in one country, and a fraction in the next. */
export function mayBeThousands(value: unknown): boolean {
  return typeof value === "string" && /^[1-9]\d{0,2}[.,]\d{3}$/.test(value.trim());
}

export function thousandsFault(written: unknown): string {
  return `'${written}' could be a thousand or a fraction; write it with digits alone`;
}

export function whole(min: number, max: number): z.ZodType<number> {
  const error = ({ input }: { input?: unknown }): string | undefined => {
    if (input === undefined) return undefined;
    return mayBeThousands(input) ? thousandsFault(input) : `must be a whole number from ${min} to ${max}, not ${shown(input)}`;
  };
  return lenient(
    { scalar: "number" },
    (value) => (mayBeThousands(value) ? value : numberFromText(value)),
    z.number({ error }).int({ error }).min(min, { error }).max(max, { error }),
  );
}

export function decimal(min: number, max: number): z.ZodType<number> {
  const error = ({ input }: { input?: unknown }): string | undefined =>
    input === undefined ? undefined : `must be a number from ${min} to ${max}, not ${shown(input)}`;
  return lenient({ scalar: "number" }, numberFromText, z.number({ error }).min(min, { error }).max(max, { error }));
}

/** Reads `50%`, `1/2`, `½`, `1 in 2` and `half` as 0.5, and leaves anything else as it is. */
export function shareFromText(value: unknown): unknown {
  if (typeof value !== "string") return value;
  const text = value.normalize("NFKC").replace(/\s/g, "").replace(",", ".");
  const parts = ["half", "third", "quarter", "fifth"].indexOf(text.toLowerCase().replace(/^(a|one)-?/, ""));
  if (parts >= 0) return 1 / (parts + 2);
  if (/^\d*\.?\d+%$/.test(text)) return Number.parseFloat(text) / 100;
  const [, above, below] = /^(\d+)(?:[/⁄]|-?in-?)([1-9]\d*)$/i.exec(text) ?? [];
  return above === undefined ? value : Number(above) / Number(below);
}

function shareFault({ input }: { input?: unknown }): string | undefined {
  if (input === undefined) return undefined;
  const meant = typeof input === "number" && input > 1 && input <= 100 ? `; did you mean ${input}%?` : "";
  return `must be a number from 0 to 1, or a share such as 50% or 1/2, not ${shown(input)}${meant}`;
}

/** A number from 0 to 1, which may be written as a percentage or a fraction. */
export const share: z.ZodType<number> = lenient(
  { scalar: "share" },
  (value) => numberFromText(shareFromText(value)),
  z.number({ error: shareFault }).min(0, { error: shareFault }).max(1, { error: shareFault }),
);

const ANSWER_WORDS = { true: true, yes: true, on: true, false: false, no: false, off: false };
const ANSWERS = new NameIndex<boolean>(Object.entries(ANSWER_WORDS));

export const flag: z.ZodType<boolean> = lenient(
  { spellings: Object.keys(ANSWER_WORDS) },
  (value) => (typeof value === "string" ? (ANSWERS.find(value) ?? value) : value),
  z.boolean({ error: "must be true or false" }),
);

/** One line, whatever breaks and odd spaces it was pasted with. */
export function text(maxLength = 120): z.ZodType<string> {
  return lenient(
    { scalar: "text" },
    (value) => (["string", "number", "boolean"].includes(typeof value) ? String(value).replace(/\s+/g, " ") : value),
    z.string().trim().min(1, "must not be empty").max(maxLength, `must be at most ${maxLength} characters long`),
  );
}

/** A list, of which a lone item may stand without brackets. */
export function list<Item>(item: z.ZodType<Item>, maxLength = 250): z.ZodType<Item[]> {
  return lenient(
    { orSingle: true },
    (value, context) => {
      if (!Array.isArray(value)) return value === undefined ? value : [value];
      // Zod would check every entry before it counted them.
      if (value.length > maxLength) context.addIssue({ code: "custom", message: `must have at most ${maxLength} entries` });
      return value;
    },
    z.array(item).max(maxLength),
  );
}

/** Values under names of the user's own. */
export function byName<Value>(value: z.ZodType<Value>): z.ZodType<Record<string, Value>> {
  return lenient(
    {},
    (written, context) => {
      // Zod would drop it without a word.
      if (isRecord(written) && Object.keys(written).some((name) => name.trim() === "__proto__"))
        context.addIssue({ code: "custom", message: "the name '__proto__' cannot be used here; choose another" });
      return written;
    },
    z.record(text(), value),
  );
}

/** A list of words, which may also be typed as one line: `str, sta`. */
export function words<Item>(item: z.ZodType<Item>, maxLength?: number): z.ZodType<Item[]> {
  return lenient(
    { orLine: (item.meta() as Forms | undefined)?.spellings ?? [] },
    (value) => (typeof value === "string" ? value.split(/[,;]/).filter((word) => word.trim() !== "") : value),
    list(item, maxLength),
  );
}

/** Keys and values, for which a line of text or a number may stand. */
export function lineOrKeys<Value>(read: (line: string) => unknown, keys: z.ZodType<Value>): z.ZodType<Value> {
  return lenient({ orText: true }, (value) => (["string", "number"].includes(typeof value) ? read(String(value)) : value), keys);
}

/** Leaves out the keys that have no value, or an empty list. */
export function given<Values extends object>(values: Values): Partial<Values> {
  return Object.fromEntries(
    Object.entries(values).filter(([, value]) => value !== undefined && !(Array.isArray(value) && value.length === 0)),
  ) as Partial<Values>;
}

/** The same keys, none of them required. */
export function optionals<Shape extends Record<string, z.ZodType>>(shape: Shape): { [Key in keyof Shape]: z.ZodOptional<Shape[Key]> } {
  return Object.fromEntries(Object.entries(shape).map(([key, schema]) => [key, schema.optional()])) as {
    [Key in keyof Shape]: z.ZodOptional<Shape[Key]>;
  };
}
