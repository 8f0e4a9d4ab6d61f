// What classes, descriptor classes and races have in common: each may be the book's, or one that a scenario adds.

export interface Origin<Like extends string> {
  id: string;
  /** The one of the book's whose rules it follows. Each of the book's is like itself. */
  like: Like;
  /** The names of powers that it has besides, and of those that it goes without. */
  powers: readonly string[];
  without: readonly string[];
}

export function ofTheBook<Id extends string>(id: Id): Origin<Id> {
  return { id, like: id, powers: [], without: [] };
}

export function isAdded({ id, like }: Origin<string>): boolean {
  return id !== like;
}

/** It also answers to the name of what it is like. */
export function isAmong(ids: readonly string[], origin: Origin<string> | null): boolean {
  return origin !== null && (ids.includes(origin.id) || ids.includes(origin.like));
}
