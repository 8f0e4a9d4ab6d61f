// Every change to the desk. An edit can be undone; a replacement can be too, and also leaves a copy under Saved.
import { batch } from "@preact/signals";
import type { ScenarioFile, WrittenEncounter } from "../../sim/havenshield/file.ts";
import { withNamesFollowed, withoutStaleNames } from "../model/cast.ts";
import { withEncounter } from "../model/day.ts";
import { withHomebrew } from "../model/homebrew.ts";
import { type Party, withParty } from "../model/joining.ts";
import { DESK_PARTS, keptFrom } from "../model/restore.ts";
import { type Desk, type Draft, withRecent } from "../model/shelf.ts";
import { hasBuilder, isSame, patched, scenarioOf, titleOf, type Work } from "../model/work.ts";
import { exportBackup } from "./backup.ts";
import { chosenEncounter, deskStore, encounterAt, file, groupsOf, type Side, work } from "./desk.ts";
import { History } from "./history.ts";
import { notify, tell, tried } from "./notices.ts";
import { savedMonsters, shelfStore } from "./shelf.ts";

type EncounterChanges = Partial<Pick<Desk, "work" | "draft" | "pinned">>;
type Changes = EncounterChanges | Pick<Desk, "table">;

interface Part {
  desk: Partial<Desk>;
  /** The encounter of the day that was shown. */
  shown: number;
}

function keysOf(changes: Partial<Desk>): (keyof Desk)[] {
  return Object.keys(changes) as (keyof Desk)[];
}

function deskHistory(): History<Part> {
  return new History<Part>({
    holds: ({ desk }) => keysOf(desk).every((key) => isSame(deskStore.latest()[key], desk[key])),
    continues: (after, before) => isSame(after.desk, before.desk),
    put({ desk, shown }) {
      deskStore.change(desk);
      if (desk.work !== undefined) chosenEncounter.value = shown;
    },
  });
}

export const encounterHistory = deskHistory();
export const tableHistory = deskHistory();

/** Only the parts that differ from the desk's. */
function differing(changes: Partial<Desk>): Partial<Desk> {
  const desk = deskStore.latest();
  return Object.fromEntries(keysOf(changes).flatMap((key) => (isSame(desk[key], changes[key]) ? [] : [[key, changes[key]]])));
}

function step(label: string, wanted: Partial<Desk>, show = encounterAt.peek()): void {
  const changes = differing(wanted);
  if (keysOf(changes).length === 0) return;
  const desk = deskStore.current.peek();
  const before = { desk: Object.fromEntries(keysOf(changes).map((key) => [key, desk[key]])), shown: encounterAt.peek() };
  batch(() => {
    ("table" in changes ? tableHistory : encounterHistory).record({ label, before, after: { desk: changes, shown: show } });
    deskStore.change(changes);
    chosenEncounter.value = show;
  });
}

interface Replacing {
  /** The encounter of the day to show. */
  show?: number;
  /** Runs once the work is replaced, which may be later or never. */
  onDone?(): void;
}

/** The one way to put something in the place of work. If no copy can be stored, it waits for the user to download one. */
export function replaceWork(label: string, changes: Changes, { show, onDone }: Replacing = {}): void {
  const changed = differing(changes);
  const [desk, shelf] = [deskStore.current.peek(), shelfStore.latest()];
  const going = DESK_PARTS.filter((part) => part in changed || (part === "work" && "draft" in changed));
  // A draft that stays on the desk needs no copy.
  const leaving = "draft" in changed ? desk : { ...desk, draft: undefined };
  const copies = going.flatMap((part) => (part === "pinned" && isSame(desk.pinned, desk.work) ? [] : keptFrom(leaving, part)));
  const kept = copies.reduce(withRecent, shelf);
  const replace = (): void =>
    batch(() => {
      step(label, changes, show);
      onDone?.();
    });
  const run = (): void => {
    exportBackup();
    replace();
  };
  if (kept === shelf || shelfStore.commit(kept)) replace();
  else
    notify({
      text: `Cannot ${label} yet: no copy of what it replaces can be kept, since ${shelfStore.obstacle}.`,
      fault: true,
      action: { label: "Download a backup and go on", run },
    });
}

/** What the schema refuses is not taken, since it could not be read back. */
function isStorable(scenario: ScenarioFile): boolean {
  return tried("that change cannot be made", () => scenarioOf(scenario));
}

/** For a change that takes much of the encounter away at once. */
export function replaceFile(label: string, scenario: ScenarioFile, options?: Replacing): void {
  if (isStorable(scenario)) replaceWork(label, { work: { ...work.value, scenario } }, options);
}

/** Text that is not applied goes with the encounter that it belongs to. */
export function openWork(
  next: Work,
  { label = `open ${titleOf(next)}`, ...options }: Replacing & { label?: string; draft?: Draft } = {},
): void {
  const stays = options.draft === undefined && isSame(next, work.value);
  replaceWork(label, stays ? {} : { work: next, draft: options.draft }, { show: 0, ...options });
}

export function takeParty(name: string, party: Party, onDone?: () => void): void {
  const { scenario, told } = withParty(hasBuilder(file.value) ? file.value : { party: [] }, party);
  const label = `use the party ${name}`;
  const finish = (): void => {
    onDone?.();
    tell(told);
  };
  if (hasBuilder(file.value)) replaceFile(label, withHomebrew(scenario, savedMonsters.value), { onDone: finish });
  else openWork({ scenario }, { label, onDone: finish });
}

/** Returns whether the change was made. */
export function setFile(label: string, scenario: ScenarioFile, show?: number): boolean {
  if (!isStorable(scenario)) return false;
  step(label, { work: { ...work.value, scenario } }, show);
  return true;
}

/** For an edit that may rename or remove someone whom an objective or an arrival names. */
export function editCast(label: string, edited: ScenarioFile, put: typeof replaceFile = setFileThen): void {
  if (!isStorable(edited)) return;
  const { scenario, told } = withoutStaleNames(withNamesFollowed(file.value, edited));
  put(label, scenario, { onDone: () => tell(told) });
}

function setFileThen(label: string, scenario: ScenarioFile, { onDone }: Replacing = {}): void {
  if (setFile(label, scenario)) onDone?.();
}

export function editFile(label: string, changes: Partial<ScenarioFile>): void {
  const edited = patched(file.value, changes);
  // An empty party stays, since the schema needs the key.
  if (changes.party) editCast(label, { ...edited, party: changes.party });
  else setFile(label, edited);
}

export function editEncounter(label: string, changes: Partial<WrittenEncounter>): void {
  setFile(label, withEncounter(file.value, encounterAt.value, changes));
}

export function editDice(label: string, changes: Omit<Work, "scenario">): void {
  step(label, { work: patched(work.value, changes) });
}

/** The open scenario with these foes or allies, and the saved monsters that they need. */
export function withGroups(side: Side, groups: WrittenEncounter["foes"]): ScenarioFile {
  const changed =
    side === "allies"
      ? patched(file.value, { allies: groups })
      : withEncounter(file.value, encounterAt.value, side === "foes" ? { foes: groups } : { allies: groups });
  const added = groups.filter((group) => !groupsOf(side).includes(group));
  return withHomebrew(changed, savedMonsters.value, added);
}

export function setGroups(label: string, side: Side, groups: WrittenEncounter["foes"]): void {
  editCast(label, withGroups(side, groups));
}

export function editFight(label: string, fight: object): void {
  tried("that change cannot be made", () => step(label, { table: { ...deskStore.latest().table, scenario: scenarioOf(fight) } }));
}

/** Typing that is not applied is no step, since it changes nothing but the text. */
export function keepDraft(draft: Draft | undefined): void {
  if (!isSame(draft, deskStore.latest().draft)) deskStore.change({ draft });
}

export function discardDraft(): void {
  step("discard the text", { draft: undefined });
}

/** For a change to a saved monster, which is not the encounter's to undo: it is made in every earlier state too. */
export function rewriteFiles(rewrite: (scenario: ScenarioFile) => ScenarioFile): void {
  const rewritten = (each: Work): Work => ({ ...each, scenario: rewrite(each.scenario) });
  batch(() => {
    encounterHistory.rewrite((part) => (part.desk.work ? { ...part, desk: { ...part.desk, work: rewritten(part.desk.work) } } : part));
    deskStore.change({ work: rewritten(deskStore.latest().work) });
  });
}
