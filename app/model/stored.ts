// The stored form of the shelf, the desk and a backup, in every version.
import { z } from "zod";
import { validate } from "../../scenario/validate.ts";
import { placed } from "../../sim/errors.ts";
import { fields, given } from "../../sim/schema.ts";
import type { Desk, KeptWork, Shelf } from "./shelf.ts";
import { scenarioOf, workOf } from "./work.ts";

export const STORED_VERSION = 2;

const formatVersion = z.literal([1, STORED_VERSION], { error: "it is from a later havenlab than this one" });
const name = z.string();
const draft = fields({ text: z.string(), base: z.looseObject({}) });
const works = z.array(fields({ name, item: z.unknown(), fight: z.literal(true).optional(), draft: draft.optional() }));
const shelfSchema = fields({
  formatVersion,
  parties: z.array(fields({ name, item: z.unknown() })),
  encounters: works,
  monsters: z.array(z.unknown()),
  recent: works,
});
const deskSchema = fields({
  formatVersion,
  work: z.unknown(),
  draft: draft.optional(),
  pinned: z.unknown().optional(),
  table: z.unknown().optional(),
  monsterDrafts: z.array(fields({ name, item: draft })).optional(),
});

/** A later version may have keys that this one lacks, so the version is judged first. */
function versionOf(data: unknown): number {
  return (validate(z.looseObject({ formatVersion }), data) as { formatVersion: number }).formatVersion;
}

export function shelfOf(data: unknown): Shelf {
  const version = versionOf(data);
  const { parties, encounters, monsters, recent } = validate(shelfSchema, data) as Shelf;
  const read = (kept: KeptWork): KeptWork => ({ ...kept, item: placed(kept.name, () => workOf(kept.item)) });
  return {
    // In version 1 a party is only its list of characters.
    parties: parties.map(({ name, item }) => ({ name, item: placed(name, () => scenarioOf(version === 1 ? { party: item } : item)) })),
    encounters: encounters.map(read),
    monsters: scenarioOf({ party: [], bestiary: monsters }).bestiary ?? [],
    recent: recent.map(read),
  };
}

export function deskOf(data: unknown): Desk {
  versionOf(data);
  const { work, draft, pinned, table, monsterDrafts } = validate(deskSchema, data) as Desk;
  return { work: workOf(work), ...given({ draft, pinned: pinned && workOf(pinned), table: table && workOf(table), monsterDrafts }) };
}

export interface Backup {
  shelf: Shelf;
  /** One of version 1 has none: what was open is among its recent work. */
  desk?: Desk;
  /** What is on the Rules screen, unless that is the book. It is checked as it is restored. */
  edition?: Record<string, unknown>;
}

export function backupText({ shelf: { parties, ...shelf }, desk, edition }: Backup): string {
  return JSON.stringify({ formatVersion: STORED_VERSION, parties, ...shelf, desk, edition });
}

/** A backup is known by how it starts, so that one that is cut short is still called a backup. */
export function isBackup(text: string): boolean {
  return /^\s*\{\s*"formatVersion":\s*\d+,\s*"parties":/.test(text);
}

export function backupOf(data: unknown): Backup {
  const version = versionOf(data);
  const { desk, edition, ...shelf } = data as { desk?: object; edition?: Backup["edition"] };
  return {
    shelf: shelfOf(shelf),
    desk: desk && placed("what was open", () => deskOf({ formatVersion: version, ...desk })),
    ...given({ edition }),
  };
}
