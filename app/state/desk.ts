// The encounter that is open, the pinned one, and the fight at the table.
import { batch, computed, signal } from "@preact/signals";
import { Subject } from "../../scenario/subject.ts";
import { attempt, InputError } from "../../sim/errors.ts";
import type { ScenarioFile, WrittenEncounter } from "../../sim/havenshield/file.ts";
import type { HavenshieldScenario } from "../../sim/havenshield/scenario.ts";
import { encountersOf, withEncounter } from "../model/day.ts";
import { withHomebrew } from "../model/homebrew.ts";
import { type Desk, deskOf, withRecent } from "../model/shelf.ts";
import { FIRST_WORK, isSame, patched, scenarioOf, type Work } from "../model/work.ts";
import { trying } from "./notices.ts";
import { changeShelf, savedMonsters, shelf } from "./shelf.ts";
import { Store } from "./store.ts";

const MOST_UNDONE = 200;
/** Changes this close together in one field are undone as one. */
const TYPING_MS = 1500;

const store = new Store<Desk>("havenlab-open", "The encounter that was open", deskOf, { work: FIRST_WORK });

store.followOtherTabs();

export const history = signal<readonly Desk[]>([]);
export const work = computed(() => store.current.value.work);
export const pinned = computed(() => store.current.value.pinned);
export const table = computed(() => store.current.value.table);
export const file = computed(() => work.value.scenario);

export function subjectOf(scenario: object): Subject {
  return new Subject({ base: { data: scenario } });
}

/** The open scenario ready to play, or what is wrong with it. */
export const opened = computed((): { subject?: Subject; scenario?: HavenshieldScenario; fault?: InputError } => {
  try {
    const subject = subjectOf(file.value);
    return { subject, scenario: subject.loaded.scenario as HavenshieldScenario };
  } catch (error) {
    if (error instanceof InputError) return { fault: error };
    throw error;
  }
});

export const chosenEncounter = signal(0);
export const encounters = computed(() => encountersOf(file.value));
/** The encounter of the day that the builder shows. */
export const encounterAt = computed(() => Math.min(chosenEncounter.value, encounters.value.length - 1));

export function titleOf({ scenario }: Work): string {
  return scenario.name ?? attempt(() => subjectOf(scenario).loaded.scenario.name) ?? "An unfinished encounter";
}

let lastEdit = { field: null as Element | null, at: 0 };

function continuesTyping(): boolean {
  const { activeElement: field } = document;
  const continues =
    field === lastEdit.field && field?.matches("input[type=text], textarea") === true && performance.now() - lastEdit.at < TYPING_MS;
  lastEdit = { field, at: performance.now() };
  return continues;
}

/** For a change to a saved monster, which is not the desk's to undo: it is made in every earlier state too. */
export function rewriteFiles(rewrite: (scenario: ScenarioFile) => ScenarioFile): void {
  const rewritten = (desk: Desk): Desk => ({ ...desk, work: { ...desk.work, scenario: rewrite(desk.work.scenario) } });
  batch(() => {
    history.value = history.value.map(rewritten);
    store.set(rewritten(store.current.value));
  });
}

export function openDesk(): Desk {
  return store.current.peek();
}

export function changeDesk(changes: Partial<Desk>): void {
  const before = store.current.value;
  const after = patched(before, changes);
  if (isSame(before, after)) return;
  batch(() => {
    if (!continuesTyping()) history.value = [...history.value.slice(-MOST_UNDONE), before];
    store.set(after);
  });
}

export function undo(): void {
  const before = history.value.at(-1);
  batch(() => {
    history.value = history.value.slice(0, -1);
    if (before !== undefined) store.set(before);
  });
}

/** What the schema refuses is not taken, since it could not be read back. */
export function setFile(scenario: ScenarioFile): void {
  void trying("that change cannot be made", () => {
    scenarioOf(scenario);
    changeDesk({ work: { ...work.value, scenario } });
  });
}

export function editFile(changes: Partial<ScenarioFile>): void {
  // An empty party stays, since the schema needs the key.
  setFile({ ...patched(file.value, changes), ...(changes.party && { party: changes.party }) });
}

export function editEncounter(changes: Partial<WrittenEncounter>): void {
  setFile(withEncounter(file.value, encounterAt.value, changes));
}

export type Side = "foes" | "allies";

export function groupsOf(side: Side): WrittenEncounter["foes"] {
  return side === "foes" ? encounters.value[encounterAt.value].foes : (file.value.allies ?? []);
}

export function setGroups(side: Side, groups: WrittenEncounter["foes"]): void {
  const changed =
    side === "foes" ? withEncounter(file.value, encounterAt.value, { foes: groups }) : patched(file.value, { allies: groups });
  const added = groups.filter((group) => !groupsOf(side).includes(group));
  setFile(withHomebrew(changed, savedMonsters.value, added));
}

/** Unsaved work that this takes the place of is kept among the recent. */
export function openWork(next: Work): void {
  batch(() => {
    if (!isSame(next, work.value)) changeShelf(withRecent(shelf.value, { name: titleOf(work.value), item: work.value }));
    changeDesk({ work: next });
    chosenEncounter.value = 0;
  });
}
