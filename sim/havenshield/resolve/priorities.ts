// A priority list as people write it: "heal an ally below a third; Elemental Storm on three or more; else Magic Blast".

import { InputError, under } from "../../errors.ts";
import { hint, kebab, squash, suggestionFor } from "../../names.ts";
import { type Action, LIST_OF, POWER_LISTS } from "../powers/power.ts";
import type { Rulebook } from "../powers/rulebook.ts";
import type { WrittenPriority } from "../schema/priorities.ts";
import type { OwnTactics } from "../schema/tactics.ts";
import { ANY_HEALING, PLAIN_ATTACK, type Stance, WEAPON_ATTACK } from "../terms/choices.ts";
import { MAX_PER_SIDE, MAX_PRIORITIES } from "../terms/limits.ts";
import type { Priority } from "../terms/priorities.ts";
import { MAGIC_BLAST } from "../terms/schools.ts";

const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const FRACTIONS: Readonly<Record<string, number>> = { half: 1 / 2, third: 1 / 3, quarter: 1 / 4, fifth: 1 / 5, tenth: 1 / 10 };
const NUMBER = `(\\d+|${NUMBERS.join("|")})`;
const FOES = "(?: (?:foes|enemies|targets|allies))?";

function numberOf(word: string): number {
  return NUMBERS.includes(word) ? NUMBERS.indexOf(word) + 1 : Number(word);
}

/** Each takes its phrase off the end of a clause. */
const QUALIFIERS: readonly (readonly [RegExp, (...words: string[]) => WrittenPriority])[] = [
  [new RegExp(` (?:on|against|at|if|with|when) ${NUMBER}(?: or more| ?\\+)${FOES}$`), (count) => ({ atLeast: numberOf(count) })],
  [new RegExp(` (?:on|against|if|with|when) at least ${NUMBER}${FOES}$`), (count) => ({ atLeast: numberOf(count) })],
  [/ (?:when |if )?(?:below|under) (\d+(?:\.\d+)?) ?%(?: health)?$/, (percent) => ({ below: Number(percent) / 100 })],
  [/ (?:when |if )?(?:below|under) (\d+)\/(\d+)(?: health)?$/, (part, whole) => ({ below: Number(part) / Number(whole) })],
  [
    / (?:when |if )?(?:below|under) (?:(a|one|two|three)[ -])?(half|third|quarter|fifth|tenth)s?(?: health)?$/,
    (count = "one", fraction = "") => ({ below: (count === "a" ? 1 : numberOf(count)) * FRACTIONS[fraction] }),
  ],
  [new RegExp(` in round ${NUMBER}$`), (round) => ({ if: { round: { min: numberOf(round), max: numberOf(round) } } })],
  [new RegExp(` from round ${NUMBER}$`), (round) => ({ if: { round: { min: numberOf(round) } } })],
  [/ if known$/, () => ({ ifKnown: true })],
  [/ (?:on )?(?:self|myself|himself|herself|themselves)$/, () => ({ on: "self" })],
  [/ (?:on )?(?:an? |any )?(?:ally|allies|friend|friends|anyone|someone)$/, () => ({})],
];

const STANCE_PHRASES: readonly (readonly [RegExp, Stance])[] = [
  [/^(?:fight defensively|defensive(?: fighting)?)$/, "defensive"],
  [/^(?:make an? )?full[ -]attack$/, "full-attack"],
  [/^fight normally$/, "normal"],
];

const NEVER = /^never /i;

/** `heal` alone is any healing, and `cast Heal` the spell. */
function parseClause(clause: string, book: Rulebook): WrittenPriority {
  const isName = (name: string): boolean => POWER_LISTS.some((key) => book.find(key, name) !== undefined);
  let rest = clause
    .toLowerCase()
    .replace(/\.$/, "")
    .replace(/^(?:(?:else|otherwise|then|or),? )+/, "")
    .replace(NEVER, "")
    .replace(/^(?:cast|use|drink|throw) (?:an? |the )?/, "");
  const priority: WrittenPriority = {};
  for (let found = true; found; ) {
    found = false;
    for (const [pattern, meaning] of QUALIFIERS) {
      const match = isName(rest) ? null : pattern.exec(rest);
      if (match === null) continue;
      Object.assign(priority, meaning(...match.slice(1)));
      rest = rest.slice(0, match.index);
      found = true;
    }
  }
  const { below = 1, atLeast = 1 } = priority;
  if (!(below > 0 && below <= 1)) throw new InputError(`in '${clause}', the share of health must be above 0 and at most 100%`);
  if (atLeast < 1 || atLeast > MAX_PER_SIDE)
    throw new InputError(`in '${clause}', the number of targets must be from 1 to ${MAX_PER_SIDE}`);
  const name = rest === "heal" && !/\bcast\b/i.test(clause) ? ANY_HEALING : rest;
  if (/\bnever /i.test(clause) && !isName(clause)) return { never: name, ...priority };
  const stance = isName(rest) ? undefined : STANCE_PHRASES.find(([pattern]) => pattern.test(rest))?.[1];
  return stance === undefined ? { use: name, ...priority } : { stance, ...priority };
}

function parseSentence(sentence: string, book: Rulebook): WrittenPriority[] {
  // "never Flame, Shield" would otherwise ask for Shield.
  if (/\bnever [^;]*,(?! *(?:never|else|otherwise|then)\b)/i.test(sentence))
    throw new InputError(`in '${sentence}', write "never" before each name that it bars, or end it with a semicolon`);
  return sentence
    .split(/[;,]/)
    .map((clause) => clause.trim())
    .filter((clause) => !/^(else|otherwise|then|)$/i.test(clause))
    .map((clause) => parseClause(clause, book));
}

function takesATurn({ reaction, between }: Action): boolean {
  return reaction === undefined && !between;
}

/** The id of what a priority names: a whole power, or one of its actions. */
function idOf(name: string, book: Rulebook, isBarred = false): string {
  if (squash(name) === ANY_HEALING) return ANY_HEALING;
  if (squash(name) === WEAPON_ATTACK) return WEAPON_ATTACK;
  if (["attack", "fight"].includes(squash(name))) return PLAIN_ATTACK;
  const usable = book.powers.filter(({ actions, holdsSpell }) => holdsSpell || actions.some((action) => isBarred || takesATurn(action)));
  const power = POWER_LISTS.map((key) => book.find(key, name)).find(Boolean);
  const parts = usable.flatMap((each) =>
    each.actions.flatMap((action) => (action.name === undefined ? [] : [kebab(`${each.name} ${action.name}`)])),
  );
  const part = parts.find((id) => squash(id) === squash(name));
  if (power?.holdsSpell) throw new InputError(`name the spell that the ${power.name} holds, in place of the item`);
  if (power !== undefined && !usable.includes(power))
    throw new InputError(
      `${power.name} is nothing that ${isBarred ? "can be barred" : "a turn can be spent on"}; 'havenlab ${LIST_OF[power.kind]} ${power.id}' says what it does`,
    );
  if (power !== undefined || part !== undefined) return power?.id ?? part ?? "";
  const fix = hint(
    name,
    [ANY_HEALING, PLAIN_ATTACK, ...usable.map(suggestionFor)],
    isBarred
      ? "'havenlab spells', 'items' and 'powers' list them"
      : 'write a name, then any of "below a third", "on three or more", "on self" and "in round 1"',
  );
  throw new InputError(`no spell, item or power '${name}'; ${fix}`);
}

function barredIdOf(name: string, book: Rulebook): string {
  const id = idOf(name, book, true);
  if (id === MAGIC_BLAST) throw new InputError("Magic Blast is a Mage's ordinary attack; the priority 'weapon' takes its place");
  if (id === PLAIN_ATTACK || id === WEAPON_ATTACK)
    throw new InputError("the ordinary attack cannot be barred; name a spell, an item or a power");
  return id;
}

function resolvePriority({ use, never, stance, ...conditions }: WrittenPriority, book: Rulebook): Priority {
  if ([use, never, stance].filter((key) => key !== undefined).length > 1)
    throw new InputError("has more than one of 'use', 'never' and 'stance'; give each an entry of its own");
  if (use !== undefined) return { use: idOf(use, book), ...conditions };
  if (stance !== undefined) {
    if (conditions.on !== undefined) throw new InputError("a stance is always the character's own; leave out 'on self'");
    if (conditions.ifKnown !== undefined) throw new InputError("everyone knows the stances; leave out 'if known'");
    return { stance, ...conditions };
  }
  if (never === undefined) throw new InputError("needs one of 'use', 'never' and 'stance'");
  if (Object.keys(conditions).length > 0)
    throw new InputError(`'never' takes no conditions; bar ${never} outright, and add a priority for when it is to be used`);
  return { never: barredIdOf(never, book) };
}

export function resolvePriorities(written: readonly (string | WrittenPriority)[], book: Rulebook): Priority[] {
  const all = written.flatMap((item, index) =>
    under([index], () =>
      (typeof item === "string" ? parseSentence(item, book) : [item]).map((priority) => resolvePriority(priority, book)),
    ),
  );
  if (all.length > MAX_PRIORITIES) throw new InputError(`has more entries than the limit of ${MAX_PRIORITIES}`);
  return all;
}

/** With the ids of what each side never uses. */
export function resolveTactics<Sides extends OwnTactics>(tactics: Sides, book: Rulebook): Sides {
  const withIds = (key: keyof OwnTactics): OwnTactics => {
    const never = tactics[key]?.never?.map((name, index) => under(["tactics", key, "never", index], () => barredIdOf(name, book)));
    return never === undefined ? {} : { [key]: { ...tactics[key], never } };
  };
  return { ...tactics, ...withIds("party"), ...withIds("foes") };
}
