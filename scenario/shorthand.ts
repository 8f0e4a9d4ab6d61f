// "2 warrior:3, rogue:3" and "6 goblins, ogre", in the ways that people type them.
import { attempt, InputError } from "../sim/errors.ts";
import { isRecord } from "../sim/schema.ts";
import type { Shorthand, ShorthandTerm } from "../sim/system.ts";

const MAX_LENGTH = 10_000;
const COUNT_FIRST = /^(\d+)\s*(?:[x×*](?=\s|$)|[×*])?\s*(.*)$/is;
/** `1d6+2 goblins`, `d4 wolves` or `(2d6 − 1) × rats`. */
const DICE_FIRST = /^\(?(\d*d\d+(?:\s?[+\-−–]\s?\d+(?:d\d+)?)*)\)?(?:\s?[x×*])?\s(.*)$/is;
/** A plus sign parts two terms, but not in dice. */
const BETWEEN_TERMS = /[,;\n]|(?<!(?:^|[\s\d(,;+])d\d+\s?)\+/i;
const COUNT_LAST = /^(.*\S)(?:\s+[x×*]\s*(\d+)|\s*\(\s*(?:[x×]\s*(\d+)|(\d+)\s*[x×])\s*\))$/is;
/** `goblin 3` or `Goblin (3)`, which does not say what the number is. */
const BARE_NUMBER = /^(.*\S)(?:\s+(\d+)|\s*\(\s*(\d+)\s*\))$/s;
/** `level 3`, `lvl. 3`, `L3`, `3rd-level` and `(level 3)`, wherever it stands. */
const LEVEL =
  /(?:^|\s|(?=\())(?:(?:of|at)\s)?\(?(?:(?:level|lvl|lv|l)[\s.:-]{0,2}(\d+)|(\d+)(?:st|nd|rd|th)[\s-](?:level|lvl))\)?(?=\s|$)/i;
/** As in `fighter:3 on a warhorse`. */
const LEVEL_BEFORE_MOUNT = /(:\s*\d+)(\s(?:on|mounted|riding)\s[^:]*)$/i;
const UNITS =
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";
const COUNT_WORDS = new Map([
  ...UNITS.split(" ").map((word, index) => [word, index + 1] as const),
  ...Object.entries({ thirty: 30, forty: 40, fifty: 50, "a pair of": 2, "a couple of": 2, "half a dozen": 6, "a dozen": 12 }),
]);
const COUNT_WORD = new RegExp(`^(${[...COUNT_WORDS.keys()].join("|")})\\s`, "i");
const QUOTED = /^\s*[“”„‘’«»]\s*|\s*[“”‘’«»]\s*$/g;

/** `worded` is true of a level in words, which may be meant for a whole list. */
type Term = ShorthandTerm & { worded: boolean };

function parseTerm(written: string, { example, knows, entry }: Shorthand): Term {
  // A name of the user's own may hold anything, as "Three Sisters" and "Level 3 Guard" do.
  const isOwnName = (text: string): boolean => knows(text) && Object.values(attempt(() => entry({ name: text })) ?? {}).includes(text);
  const counted = isOwnName(written)
    ? written
    : written.replace(COUNT_WORD, (_, word: string) => `${COUNT_WORDS.get(word.toLowerCase())} `);
  const worded = isOwnName(counted.replace(/^\d+\s/, "")) ? null : LEVEL.exec(counted);
  const text = worded === null ? counted : counted.replace(LEVEL, " ").replace(/\s+/g, " ").trim();
  const dice = isOwnName(text) ? null : DICE_FIRST.exec(text);
  const first = dice ?? COUNT_FIRST.exec(text);
  const last = first === null ? COUNT_LAST.exec(text) : null;
  const count = first?.[1] ?? last?.[2] ?? last?.[3] ?? last?.[4];
  const [name, ...levels] = (first?.[2] ?? last?.[1] ?? text)
    .replace(/^an?\s+/i, "")
    .replace(LEVEL_BEFORE_MOUNT, "$2$1")
    .split(":")
    .map((part) => part.replace(QUOTED, "").trim());
  if (worded !== null) levels.push(worded[1] ?? worded[2]);
  const [level] = levels;
  if (!/^[\p{L}<"']/u.test(name) || levels.length > 1 || (level !== undefined && !/^\d+$/.test(level))) {
    throw new InputError(`cannot read '${written.slice(0, 60)}'; write a count and a name, as in ${example}`);
  }
  return {
    name,
    worded: worded !== null,
    ...(count === undefined ? {} : { count: dice === null ? Number(count) : count.replace(/[−–]/g, "-") }),
    ...(level === undefined ? {} : { level: Number(level) }),
  };
}

function takesLevel(name: string, shorthand: Shorthand): boolean {
  return attempt(() => shorthand.entry({ name, level: 1 })) !== undefined;
}

/** In brackets after a monster, a number is its count. Anywhere else it could be a level, or part of a name such as Goblin 2. */
function withBareNumberRead(term: ShorthandTerm, shorthand: Shorthand): ShorthandTerm {
  const [, name, spaced, bracketed] = BARE_NUMBER.exec(term.name) ?? [];
  if (name === undefined || shorthand.knows(term.name)) return term;
  if (!shorthand.knows(name)) return { ...term, name };
  const number = spaced ?? bracketed;
  const mayBeLevel = term.level === undefined && takesLevel(name, shorthand);
  if (bracketed !== undefined && !mayBeLevel && term.count === undefined) return { ...term, name, count: Number(number) };
  if (term.count !== undefined)
    throw new InputError(
      mayBeLevel
        ? `'${term.name}' has a second number; for a level, write "${term.count} ${name}:${number}"`
        : `'${term.name}' has two counts; keep one`,
    );
  throw new InputError(
    mayBeLevel
      ? `'${term.name}' could mean a count or a level; write "${number} ${name}" or "${name}:${number}"`
      : `'${term.name}' ends in a number; for ${number} of them, write "${number} ${name}${term.level === undefined ? "" : `:${term.level}`}"`,
  );
}

export function expandShorthand(text: string, shorthand: Shorthand): Record<string, unknown>[] {
  if (text.length > MAX_LENGTH) throw new InputError(`is longer than the limit of ${MAX_LENGTH} characters`);
  const pieces = text
    .replace(/[^\S\n]+/g, " ")
    .split(BETWEEN_TERMS)
    .map((piece) => piece.replace(QUOTED, ""))
    .flatMap((piece) => (shorthand.knows(piece.replace(/^\s*\d+/, "").trim()) ? [piece] : piece.split(/(?:^|\s)(?:and|&)\s/i)));
  const terms: Term[] = [];
  for (const piece of pieces.map((each) => each.replace(QUOTED, "").trim()).filter((each) => each !== "")) {
    const term = parseTerm(piece, shorthand);
    const last = terms.at(-1);
    // "Spider, Giant" is one monster; "Rat, Ogre" is two.
    const name = `${last?.name}, ${term.name}`;
    const isKnown = (each: string): boolean => shorthand.knows(each.replace(BARE_NUMBER, "$1"));
    const open =
      last !== undefined && last.level === undefined && !/^\d/.test(piece) && (last.count === undefined || term.count === undefined);
    if (open && !isKnown(term.name) && isKnown(name)) Object.assign(last, term, { name });
    else terms.push(term);
  }
  const read = terms.map(({ worded: _, ...term }) => withBareNumberRead(term, shorthand));
  const level = terms.find(({ worded }) => worded)?.level;
  const bare = level === undefined ? undefined : read.find((term) => term.level === undefined && takesLevel(term.name, shorthand));
  if (bare !== undefined)
    throw new InputError(
      `level ${level} may or may not be meant for '${bare.name}' too; give each its level, as in "${bare.name}:${level}"`,
    );
  return read.map((term) => shorthand.entry(term));
}

/** YAML reads `3: Goblin`, `Goblin: 3` and `2 warriors: 3` as keys and values. Returns them as a line of shorthand, if that is what they are. */
export function shorthandOfKeys(data: unknown, shorthand: Shorthand): string | undefined {
  const pieces = Object.entries(isRecord(data) ? data : {}).map(([key, value]) => {
    if (/^\d+x?$/i.test(key) && typeof value === "string") return `${key} ${value}`;
    const term = attempt(() => parseTerm(key, shorthand));
    if (term === undefined || !Number.isInteger(value) || !shorthand.knows(term.name)) return undefined;
    return term.level === undefined && takesLevel(term.name, shorthand) ? `${key}:${value}` : `${value} ${key}`;
  });
  return pieces.length === 0 || pieces.includes(undefined) ? undefined : pieces.join(", ");
}
