// Changes to the saved monsters. The open encounter's copy of one follows them.
import { batch, computed, signal } from "@preact/signals";
import { InputError } from "../../sim/errors.ts";
import type { MonsterEntry } from "../../sim/havenshield/bestiary/monster.ts";
import { followEdit, merged, nameClash, neededBy, withEdit } from "../model/homebrew.ts";
import { isNamesake, keyOf, nameOf } from "../model/references.ts";
import { cardsOf, type Draft } from "../model/shelf.ts";
import { isSame } from "../model/work.ts";
import { deskStore, file } from "./desk.ts";
import { rewriteFiles } from "./edits.ts";
import { History } from "./history.ts";
import { notify, tried } from "./notices.ts";
import { askToPersist } from "./persistence.ts";
import { savedMonsters, shelfStore } from "./shelf.ts";

export const chosenMonster = signal(0);
const drafts = computed(() => deskStore.current.value.monsterDrafts ?? []);

/** A monster, or the lack of it, with its text that is not applied where a step changes that too. */
interface Slot {
  monster?: MonsterEntry;
  draft?: Draft;
}

function placeOf(monster: MonsterEntry): number {
  return shelfStore.latest().monsters.findIndex((other) => isSame(other, monster));
}

export function draftOf(monster: MonsterEntry): Draft | undefined {
  return drafts.value.find(({ name }) => name === keyOf(monster))?.item;
}

export function keepMonsterDraft(monster: MonsterEntry, item: Draft | undefined): void {
  if (isSame(item, draftOf(monster))) return;
  const others = drafts.value.filter(({ name }) => name !== keyOf(monster));
  deskStore.change({ monsterDrafts: item === undefined ? others : [...others, { name: keyOf(monster), item }] });
}

/** The saved monsters after an edit. Throws an `InputError` if the monster, one that leans on it, or the encounter would be harmed. */
export function checkedEdit(before: MonsterEntry, after: MonsterEntry): MonsterEntry[] {
  const monsters = withEdit(savedMonsters.value, before, after);
  const clash = nameClash(file.value, before, after);
  if (clash !== undefined) throw new InputError(`in the open encounter, ${clash}; choose another name`);
  cardsOf(monsters, keyOf(after));
  return monsters;
}

/** Returns the monster as it is kept, which follows its own new name where it summons its own kind. */
function change(before: MonsterEntry, after: MonsterEntry): MonsterEntry {
  const at = placeOf(before);
  if (at < 0) throw new InputError("another tab has changed this monster");
  const monsters = checkedEdit(before, after);
  const draft = draftOf(before);
  batch(() => {
    shelfStore.change({ monsters });
    rewriteFiles((scenario) => followEdit(scenario, before, after, monsters));
    if (keyOf(before) !== keyOf(after)) {
      keepMonsterDraft(before, undefined);
      keepMonsterDraft(after, draft);
    }
    chosenMonster.value = at;
  });
  return monsters[at];
}

function drop(monster: MonsterEntry): void {
  const monsters = shelfStore.latest().monsters.filter((other) => !isSame(other, monster));
  // Even one that would fall back on the book's monster of that name.
  const user = monsters.find((other) => neededBy(other, [monster]).length > 0);
  if (user !== undefined) throw new InputError(`${nameOf(user)} needs it`);
  shelfStore.change({ monsters });
  keepMonsterDraft(monster, undefined);
}

function add(added: readonly MonsterEntry[]): void {
  const { monsters } = merged(shelfStore.latest().monsters, { party: [], bestiary: [...added] });
  cardsOf(monsters);
  shelfStore.change({ monsters });
  chosenMonster.value = monsters.length - 1;
}

export const monsterHistory = new History<Slot>({
  holds: ({ monster, ...slot }) =>
    monster === undefined || (placeOf(monster) >= 0 && (!("draft" in slot) || isSame(slot.draft, draftOf(monster)))),
  continues: isSame,
  put({ monster, ...slot }, { monster: current }) {
    if (monster === undefined) drop(current as MonsterEntry);
    else if (current === undefined) add([monster]);
    else change(current, monster);
    if (monster !== undefined && "draft" in slot) keepMonsterDraft(savedMonsters.value[chosenMonster.value], slot.draft);
  },
});

/** Throws an `InputError`, and changes nothing, if `checkedEdit` does. */
export function editMonster(label: string, before: MonsterEntry, after: MonsterEntry): void {
  if (!isSame(before, after)) monsterHistory.record({ label, before: { monster: before }, after: { monster: change(before, after) } });
}

export function discardMonsterDraft(monster: MonsterEntry): void {
  const before = { monster, draft: draftOf(monster) };
  keepMonsterDraft(monster, undefined);
  monsterHistory.record({ label: "discard the text", before, after: { monster, draft: undefined } });
}

/** Returns whether they were kept. */
export function keepMonsters(monsters: readonly MonsterEntry[]): boolean {
  const before = savedMonsters.value;
  if (!tried("it cannot be kept", () => add(monsters))) return false;
  for (const monster of savedMonsters.value.filter((each) => !before.some((old) => isNamesake(old, each))))
    monsterHistory.record({ label: `add ${nameOf(monster)}`, before: {}, after: { monster } });
  void askToPersist();
  return true;
}

export function deleteMonster(monster: MonsterEntry): void {
  const step = { label: `delete ${nameOf(monster)}`, before: { monster, draft: draftOf(monster) }, after: {} };
  if (!tried(`${nameOf(monster)} is not deleted`, () => drop(monster))) return;
  monsterHistory.record(step);
  notify({ text: `Deleted ${nameOf(monster)}.`, action: { label: "Bring it back", run: () => monsterHistory.undo(step) } });
}
