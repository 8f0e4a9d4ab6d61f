// The encounter that is open, the pinned one, and the fight at the table. `edits.ts` changes them.

import { computed, signal } from "@preact/signals";
import { Subject } from "../../scenario/subject.ts";
import { attempt, InputError } from "../../sim/errors.ts";
import type { WrittenEncounter } from "../../sim/havenshield/file.ts";
import { Tables } from "../../sim/havenshield/powers/tables.ts";
import type { HavenshieldScenario } from "../../sim/havenshield/scenario.ts";
import { systemFor } from "../../sim/systems.ts";
import { castOf } from "../model/cast.ts";
import { encountersOf } from "../model/day.ts";
import type { Desk } from "../model/shelf.ts";
import { deskOf } from "../model/stored.ts";
import { FIRST_WORK } from "../model/work.ts";
import { Store } from "./store.ts";

export const deskStore = new Store<Desk>("havenlab-open", "The encounter that was open", deskOf, { work: FIRST_WORK });

export const work = computed(() => deskStore.current.value.work);
export const draft = computed(() => deskStore.current.value.draft);
export const pinned = computed(() => deskStore.current.value.pinned);
export const table = computed(() => deskStore.current.value.table);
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

const overrides = computed(() => file.value.overrides);
/** The classes, descriptors and races in force: the book's alone, while the overrides have a fault. */
export const tables = computed(() => attempt(() => new Tables(overrides.value)) ?? new Tables());

export const trialWords = computed(() => systemFor(file.value).words(opened.value.scenario));

export const chosenEncounter = signal(0);
export const encounters = computed(() => encountersOf(file.value));
/** The encounter of the day that the builder shows. */
export const encounterAt = computed(() => Math.min(chosenEncounter.value, encounters.value.length - 1));

export const encounter = computed(() => encounters.value[encounterAt.value]);
export const isDay = computed(() => file.value.encounters !== undefined);
/** Everyone in the encounter that the builder shows. */
export const cast = computed(() => castOf(file.value, isDay.value ? encounterAt.value : undefined));

/** The title of a part that each encounter of a day has for itself. */
export function ofEncounter(title: string): string {
  return isDay.value ? `${title} of encounter ${encounterAt.value + 1}` : title;
}

/** `visitors` are the allies of one encounter of a day. */
export type Side = "foes" | "allies" | "visitors";

export function groupsOf(side: Side): WrittenEncounter["foes"] {
  return side === "foes" ? encounter.value.foes : ((side === "allies" ? file.value : encounter.value).allies ?? []);
}
