// A change to a character in the builder. What the new class or level does not allow is set aside, and comes back when it fits again.
import { fitted } from "../../sim/havenshield/characters/fit.ts";
import type { Tables } from "../../sim/havenshield/powers/tables.ts";
import type { WrittenCharacter } from "../../sim/havenshield/schema/characters.ts";
import { patched } from "./work.ts";

/** By the entry that it was taken from. It is no part of the file, so it lasts until the page is closed. */
const setAside = new WeakMap<WrittenCharacter, WrittenCharacter>();

export function changedCharacter(entry: WrittenCharacter, changes: Partial<WrittenCharacter>, tables: Tables): WrittenCharacter {
  const wanted = patched({ ...setAside.get(entry), ...entry }, changes);
  const fitting = fitted(wanted, tables);
  // The sheet has no field for it, so it must go with the descriptor that it is for.
  const favors = wanted.descriptor === undefined || tables.descriptors[fitting.descriptor ?? "none"]?.like === "arcanist";
  const next = favors ? fitting : patched(fitting, { favoredSchool: undefined });
  setAside.set(next, Object.fromEntries(Object.entries(wanted).filter(([key]) => !(key in next))));
  return next;
}

/** Whether the change from one to the other set something aside. */
export function setsAside(before: WrittenCharacter, after: WrittenCharacter): boolean {
  return Object.keys(setAside.get(after) ?? {}).some((key) => key in before);
}

/** The party with the first of a row of several in a row of its own. Nobody's place or label changes. */
export function withFirstApart(party: readonly WrittenCharacter[], index: number, tables: Tables): WrittenCharacter[] {
  const entry = party[index];
  const counts = [1, (entry.count ?? 1) - 1].filter((count) => count > 0);
  return party.toSpliced(index, 1, ...counts.map((count) => changedCharacter(entry, { count: count > 1 ? count : undefined }, tables)));
}
