// The rules on the Rules screen: a rules file as plain data, kept apart from any encounter.
import { batch, computed } from "@preact/signals";
import { z } from "zod";
import { openEdition } from "../../analysis/balance/editions.ts";
import { rulesOf } from "../../scenario/load.ts";
import { assign, parsePath } from "../../scenario/paths.ts";
import type { Source } from "../../scenario/source.ts";
import { Subject } from "../../scenario/subject.ts";
import { validate } from "../../scenario/validate.ts";
import { attempt, type Path } from "../../sim/errors.ts";
import { squash } from "../../sim/names.ts";
import { fields, isRecord } from "../../sim/schema.ts";
import { systemNamed } from "../../sim/systems.ts";
import type { Draft } from "../model/shelf.ts";
import { STORED_VERSION } from "../model/stored.ts";
import { isSame } from "../model/work.ts";
import { History } from "./history.ts";
import { tried } from "./notices.ts";
import { askToPersist } from "./persistence.ts";
import { Store } from "./store.ts";

export type Rules = Record<string, unknown>;

interface Kept {
  edition: Rules;
  draft?: Draft;
}

const keptSchema = fields({
  formatVersion: z.literal(STORED_VERSION, { error: "it is from a later havenlab than this one" }),
  edition: z.looseObject({}),
  draft: fields({ text: z.string(), base: z.looseObject({}) }).optional(),
});

function keptOf(data: unknown): Kept {
  const { formatVersion: _, ...kept } = validate(keptSchema, data) as Kept & { formatVersion: number };
  return kept;
}

export const editionStore = new Store<Kept>("havenlab-rules", "Your rules", keptOf, { edition: {} });
export const edition = computed(() => editionStore.current.value.edition);
export const isTheBook = computed(() => Object.keys(edition.value).length === 0);

export function sourceOf(rules: Rules): Source {
  return { name: "Your rules", text: JSON.stringify(rules) };
}

/** With no rules it is the book, and is compared with nothing. */
export function settingOf(rules: Rules): Subject {
  return new Subject({ rules: Object.keys(rules).length === 0 ? [] : [sourceOf(rules)] });
}

/** Throws an `InputError` unless it is a rules file that can be played. */
export function readRules(source: Source): Rules {
  const subject = new Subject({ rules: [source] });
  openEdition(subject, undefined);
  return rulesOf(subject.inputs);
}

/** The rules as they are played, or the book's while they have a fault. */
export const inForce = computed(
  () => (attempt(() => openEdition(settingOf(edition.value), undefined)) ?? openEdition(settingOf({}), undefined)).context,
);
export const levers = computed(() => systemNamed().levers?.(inForce.value.sample.scenario) ?? []);

export const editionHistory = new History<Kept>({
  holds: (kept) => isSame(editionStore.latest().edition, kept.edition),
  continues: (after, before) => isSame(after.edition, before.edition),
  put: (kept) => void editionStore.change(kept),
});

/** Rules that cannot be played are refused, with the reason. Returns whether they were taken. */
export function setEdition(label: string, rules: Rules): boolean {
  return tried("that change cannot be made", () => {
    const [before, after] = [editionStore.latest().edition, readRules(sourceOf(rules))];
    if (isSame(before, after)) return;
    batch(() => {
      editionHistory.record({ label, before: { edition: before }, after: { edition: after } });
      editionStore.change({ edition: after });
    });
    void askToPersist();
  });
}

export function discardText(): void {
  const { edition: rules, draft } = editionStore.latest();
  editionHistory.record({ label: "discard the text", before: { edition: rules, draft }, after: { edition: rules, draft: undefined } });
  editionStore.change({ draft: undefined });
}

/** Sets of keys that are left empty go too. */
function without(data: Rules, [key, ...rest]: Path): Rules {
  return Object.fromEntries(
    Object.entries(data).flatMap(([name, value]) => {
      if (squash(name) !== squash(String(key))) return [[name, value]];
      const left = rest.length > 0 && isRecord(value) ? without(value, rest) : {};
      return Object.keys(left).length === 0 ? [] : [[name, left]];
    }),
  );
}

/** Undefined gives it back its value in the book. */
export function setRule(label: string, path: string | Path, value: unknown): void {
  const [keys, rules] = [typeof path === "string" ? parsePath(path) : path, editionStore.latest().edition];
  setEdition(`change “${label}”`, value === undefined ? without(rules, keys) : (assign(rules, { path: keys, value }) as Rules));
}

/** Each value that the rules give, with its path. */
export function changesIn(data: Rules, above: Path = []): { path: Path; value: unknown }[] {
  return Object.entries(data).flatMap(([key, value]) =>
    isRecord(value) ? changesIn(value, [...above, key]) : [{ path: [...above, key], value }],
  );
}
