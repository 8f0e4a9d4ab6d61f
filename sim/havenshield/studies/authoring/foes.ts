// The changes that an author makes to a fight's foes, and their words.

import type { Authoring } from "../../../authoring.ts";
import { NO_CHANGE } from "../../../authoring.ts";
import { counted, listed, plural, withThe } from "../../../names.ts";
import type { Group, HavenshieldScenario } from "../../scenario.ts";
import { countWith, cuesOf, mostOf, singly, usualCount } from "../../terms/adventure.ts";
import { MAX_HEALTH, MAX_PER_SIDE } from "../../terms/limits.ts";
import { arrivalWords } from "../../words/adventure.ts";

type Fight = HavenshieldScenario;

const NUMBER_WORDS = "no one two three four five six seven eight nine ten eleven twelve".split(" ");
/** A ladder of counts ends at this many times the written number, or this many more if that is further. */
const MOST_TIMES = 5;
const MOST_MORE = 12;
/** Past this many entries, they are changed only all together. */
const MOST_SINGLED_OUT = 4;
const CROWD = 4;
/** In twentieths, from a quarter to four times as much. Further than that it is another monster. */
const HEALTH_FACTORS = Array.from({ length: 76 }, (_, step) => (5 + step) / 20);
/** A change of health counts for more than any that only adds or removes a few foes. */
const SIZE_OF_HEALTH = 100;

/** Whom its objective and its waves' cues name. */
export function namesIn({ objective, foes, allies }: Fight): string[] {
  const cues = [...foes, ...allies].map(({ arrives = 1 }) => cuesOf(arrives));
  return [
    ...(objective?.slay ?? []),
    ...(objective?.protect ?? []),
    ...cues.flatMap(({ falls, bloodied }) => [falls ?? [], bloodied ?? []].flat()),
  ];
}

/** There is only one of it, or the story points at one of them in particular. */
function hasFixedCount(fight: Fight, { name, count, named }: Group): boolean {
  const names = namesIn(fight);
  return (count === 1 && (named === true || names.includes(name))) || names.some((each) => each !== name && each.startsWith(`${name} `));
}

/** `more` has a number for each entry. Undefined if the story could not go on without those that it takes away. */
function withMore(fight: Fight, more: readonly number[]): Fight | undefined {
  if (more.every((each) => each === 0)) return fight;
  const counts = fight.foes.map(({ count }, index) => countWith(count, more[index]));
  const isLost = fight.foes.some(({ name }, index) => counts[index] === undefined && (more[index] > 0 || namesIn(fight).includes(name)));
  const foes = fight.foes.flatMap((group, index) => (counts[index] === undefined ? [] : [{ ...group, count: counts[index] }]));
  return isLost || !foes.some(({ arrives }) => typeof arrives !== "object") || singly(foes).length > MAX_PER_SIDE
    ? undefined
    : { ...fight, foes };
}

/** `own` is the number that leads the change, and `moreAt` says what each entry gains when that gains so many. */
function countLadder(fight: Fight, own: number, moreAt: (more: number) => number[]): Fight[] {
  const length = Math.max(MOST_TIMES * own, own + MOST_MORE) + 1;
  return Array.from({ length }, (_, count) => withMore(fight, moreAt(count - own))).filter((each) => each !== undefined);
}

export function countLadders(fight: Fight): Fight[][] {
  const usual = fight.foes.map((group) => (hasFixedCount(fight, group) ? 0 : usualCount(group.count)));
  const free = [...usual.keys()].filter((index) => usual[index] > 0);
  const largest = Math.max(...usual);
  const together =
    free.length > 1 ? [countLadder(fight, largest, (more) => usual.map((count) => Math.round((count * more) / largest)))] : [];
  const singled = free.length > MOST_SINGLED_OUT ? [] : free;
  return [...singled.map((at) => countLadder(fight, usual[at], (more) => usual.map((_, index) => (index === at ? more : 0)))), ...together];
}

export function healthLadder(fight: Fight): Fight[] {
  const open = fight.foes.filter(({ healthRoll, currentHealth }) => healthRoll === undefined && currentHealth === undefined);
  const [boss] = open.toSorted((a, b) => b.health - a.health);
  if (boss === undefined) return [];
  const healths = new Set(HEALTH_FACTORS.map((factor) => Math.max(1, Math.min(MAX_HEALTH, Math.round(boss.health * factor)))));
  return [...healths].map((health) =>
    health === boss.health ? fight : { ...fight, foes: fight.foes.map((group) => (group === boss ? { ...group, health } : group)) },
  );
}

/** By the number of its most numerous foe, if that is a crowd, and otherwise by health. */
export function fineLadder(fight: Fight): Fight[] {
  const counts = fight.foes.map((group) => (hasFixedCount(fight, group) ? 0 : usualCount(group.count)));
  const most = Math.max(0, ...counts);
  const at = counts.indexOf(most);
  const ladder =
    most < CROWD ? healthLadder(fight) : countLadder(fight, most, (more) => counts.map((_, index) => (index === at ? more : 0)));
  return ladder.length === 0 ? [fight] : ladder;
}

function several(count: number, name: string): string {
  return `${NUMBER_WORDS[count] ?? count} ${count === 1 ? name : plural(name)}`;
}

/** Entries keep their order, so each is the first that is left of its name and its cue. */
function twinsOf(before: readonly Group[], after: readonly Group[]): (Group | undefined)[] {
  const left = [...after];
  const identity = ({ name, id, arrives, rank }: Group): string => JSON.stringify([name, id, arrives, rank]);
  return before.map((group) => (left.length > 0 && identity(left[0]) === identity(group) ? left.shift() : undefined));
}

interface Change {
  verb: string;
  what: string;
  size: number;
}

function changesOf(was: Group, now: Group | undefined, isAmbiguous: boolean): Change[] {
  const where = isAmbiguous ? (was.arrives === undefined ? " (at the start)" : ` (arriving ${arrivalWords(was.arrives)})`) : "";
  if (now === undefined)
    return [{ verb: "leave out", what: `${withThe(was.count === 1 ? was.name : plural(was.name))}${where}`, size: usualCount(was.count) }];
  const more = mostOf(now) - mostOf(was);
  const dice = typeof now.count === "string" ? ` (making ${now.count})` : "";
  const whom = now.count !== 1 ? `each ${was.name}` : was.named ? was.name : withThe(was.name);
  const changes = [
    more !== 0 && { verb: more > 0 ? "add" : "remove", what: `${several(Math.abs(more), was.name)}${where}${dice}`, size: Math.abs(more) },
    now.health !== was.health && {
      verb: "give",
      what: `${whom}${where} ${now.health} health in place of ${was.health}`,
      size: SIZE_OF_HEALTH + Math.abs(now.health / was.health - 1),
    },
  ];
  return changes.filter((change) => change !== false);
}

export function changeBetween(before: Fight, after: Fight): ReturnType<Authoring["changeBetween"]> {
  const twins = twinsOf(before.foes, after.foes);
  const changes = before.foes.flatMap((was, index) =>
    changesOf(was, twins[index], before.foes.filter(({ name }) => name === was.name).length > 1),
  );
  const clauses = [...new Set(changes.map(({ verb }) => verb))].map(
    (verb) => `${verb} ${listed(changes.filter((change) => change.verb === verb).map(({ what }) => what))}`,
  );
  return {
    words: clauses.join(", and ") || NO_CHANGE,
    foes: listed(after.foes.map(({ count, name }) => counted(count, name))),
    size: changes.reduce((sum, { size }) => sum + size, 0),
  };
}
