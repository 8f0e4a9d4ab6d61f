// Objectives and cues name those who are in a fight. These keep the names true while the fight is edited.

import { attempt } from "../../sim/errors.ts";
import { Library } from "../../sim/havenshield/bestiary/library.ts";
import { everyoneIn, type Listed, thoseNamed } from "../../sim/havenshield/characters/labels.ts";
import type { ScenarioFile, WrittenEncounter } from "../../sim/havenshield/file.ts";
import { npcName } from "../../sim/havenshield/resolve/npc.ts";
import type { Group } from "../../sim/havenshield/scenario.ts";
import type { CharacterEntry } from "../../sim/havenshield/schema/characters.ts";
import type { GroupEntry } from "../../sim/havenshield/schema/monsters.ts";
import { type Arrival, type Cues, type Objective, singly } from "../../sim/havenshield/terms/adventure.ts";
import { listed, squash, titleCase } from "../../sim/names.ts";
import { given } from "../../sim/schema.ts";
import { type Changed, patched, unlessEmpty } from "./work.ts";

const LISTS = ["party", "allies", "visitors", "foes"] as const;

/** Someone in a fight, with the entry that it comes from. */
export interface Member extends Listed {
  list: (typeof LISTS)[number];
  entry: object;
}

/** With no `room`, they are the lists of the scenario itself. */
function listsOf(file: ScenarioFile, room?: number): Record<Member["list"], readonly object[]> {
  const own = room === undefined ? undefined : file.encounters?.[room];
  return { party: file.party, allies: file.allies ?? [], visitors: own?.allies ?? [], foes: (own ?? file).foes ?? [] };
}

/** Everyone in one encounter, by the names that results give them. It works on a scenario that has a fault, too. */
export function castOf(file: ScenarioFile, room?: number): Member[] {
  const library = attempt(() => new Library(file.bestiary));
  const nameOf = ({ name, monster = "", variant, npc, level }: GroupEntry): string =>
    name ?? (npc === undefined ? (attempt(() => library?.define({ monster, variant }).name) ?? titleCase(monster)) : npcName(npc, level));
  const lists = listsOf(file, room);
  const entries = LISTS.flatMap((list) => lists[list].map((entry) => ({ list, entry, count: (entry as GroupEntry).count ?? 1 })));
  // Labels need only a name and a count.
  const groups = (...keys: Member["list"][]): Group[] =>
    keys.flatMap((key) => lists[key].map((entry) => ({ count: 1, ...entry, name: nameOf(entry) }) as Group));
  const party = file.party.map((entry) => ({ count: 1, ...entry }) as CharacterEntry);
  const everyone = everyoneIn({ party, allies: groups("allies", "visitors"), foes: groups("foes") });
  return singly(entries).map(({ list, entry }, slot) => ({ ...everyone[slot], list, entry }));
}

/** Each family, and each one of a family of several whose number is known. */
export function namesAmong(cast: readonly Member[]): string[] {
  return [...new Set(cast.flatMap(({ family, label, group }) => (typeof group?.count === "string" ? [family] : [family, label])))];
}

/** Those whom a name could mean where it stands. */
type Among = (cast: readonly Member[]) => Member[];
/** What stands in the place of a name: itself, others, or none. */
type Renamer = (name: string, room: number | undefined, among: Among) => string[];

export const foesAmong: Among = (cast) => cast.filter(({ side }) => side === "foes");
export const friendsAmong: Among = (cast) => cast.filter(({ side }) => side !== "foes");

/** In its plainest form. A delay counts from a cue, so it goes with the last of them. */
export function arrivalOf(cues: Cues): Arrival | undefined {
  return (cues.escalation ?? cues.falls ?? cues.bloodied) === undefined ? cues.round : given(cues);
}

function withNames(file: ScenarioFile, rename: Renamer): ScenarioFile {
  const inFight = <Fight extends Partial<Pick<WrittenEncounter, "foes" | "allies" | "objective">>>(fight: Fight, room?: number): Fight => {
    const { objective } = fight;
    const all = (names: string[] = [], among: Among): string[] => [...new Set(names.flatMap((name) => rename(name, room, among)))];
    const cued = (list: Member["list"], groups: GroupEntry[] = []): GroupEntry[] =>
      groups.map((group) => {
        const { arrives } = group;
        if (typeof arrives !== "object") return group;
        const others: Among = (cast) => cast.filter((who) => who.list !== list || who.entry !== group);
        const [falls, bloodied] = [arrives.falls, arrives.bloodied].map((name) => name && rename(name, room, others)[0]);
        const isKept = falls === arrives.falls && bloodied === arrives.bloodied;
        return isKept ? group : patched(group, { arrives: arrivalOf({ ...arrives, falls, bloodied }) });
      });
    const renamed: Objective = { slay: all(objective?.slay, foesAmong), protect: all(objective?.protect, friendsAmong) };
    return {
      ...patched(fight, { objective: objective && unlessEmpty(patched(objective, renamed)) } as Partial<Fight>),
      ...given({ foes: cued("foes", fight.foes), allies: cued(room === undefined ? "allies" : "visitors", fight.allies) }),
    };
  };
  return { ...inFight(file), ...given({ encounters: file.encounters?.map(inFight) }) };
}

/** After an edit to who is there, which leaves the encounters where they were: whatever named someone names the same one. */
export function withNamesFollowed(before: ScenarioFile, after: ScenarioFile): ScenarioFile {
  return withNames(after, (name, room, among) => {
    const [old, now] = [among(castOf(before, room)), among(castOf(after, room))];
    const [oldLists, newLists] = [listsOf(before, room), listsOf(after, room)];
    const meant = thoseNamed(old, name) as Member[];
    if (meant.length === 0) return [name];
    const heirs = now.filter((heir) =>
      meant.some(({ list, entry, label }) => {
        // In a list of the same length an entry has been edited in its place. Otherwise one has been added or removed.
        const successor = oldLists[list].length === newLists[list].length ? newLists[list][oldLists[list].indexOf(entry)] : entry;
        if (heir.list !== list || heir.entry !== successor) return false;
        const [oldKin, newKin] = [old.filter((who) => who.entry === entry), now.filter((who) => who.entry === successor)];
        return oldKin.every((who) => meant.includes(who)) || oldKin.findIndex((who) => who.label === label) === newKin.indexOf(heir);
      }),
    );
    const meansThem = (each: string): boolean =>
      thoseNamed(now, each).length === heirs.length && thoseNamed(now, each).every((who) => heirs.includes(who as Member));
    // A name that has lost its bearer is left for `withoutStaleNames` to tell of, unless it would now mean someone else.
    if (heirs.length === 0) return thoseNamed(now, name).length === 0 ? [name] : [];
    const shared = [name, heirs[0].family].find(meansThem);
    return shared === undefined ? heirs.map(({ label }) => label) : [shared];
  });
}

/** Takes out the names of those who are not there, and the routes that no encounter has. */
export function withoutStaleNames(file: ScenarioFile): Changed {
  const stale = new Set<string>();
  const kept = withNames(file, (line, room, among) => {
    const cast = among(castOf(file, room));
    const isThere = (name: string): boolean => thoseNamed(cast, name).length > 0;
    // A file may have several names on one line.
    const names = isThere(line) ? [line] : line.split(/\s*(?:[,;]|\sand\s)\s*/);
    for (const name of names.filter((each) => !isThere(each))) stale.add(name);
    return names.every(isThere) ? [line] : names.filter(isThere);
  });
  const take = file.take?.filter((name) => file.encounters?.some(({ route = "" }) => squash(route) === squash(name)));
  const gone = (file.take ?? []).filter((name) => !take?.includes(name));
  const told = [
    stale.size > 0 && `${listed([...stale])} ${stale.size > 1 ? "are" : "is"} gone, and no longer part of any objective or arrival.`,
    gone.length > 0 && `No encounter is on the route ${listed(gone, "or")} now, so the party no longer takes it.`,
  ];
  return { scenario: patched(kept, { take }), told: told.filter((words) => words !== false) };
}
