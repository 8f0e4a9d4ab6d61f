// A scenario may name files that were not chosen with it. What is saved already can often take their place.
import { type MissingFiles, type Opened, openBundle } from "../../scenario/bundle.ts";
import { parseSource, type Source } from "../../scenario/source.ts";
import { attempt } from "../../sim/errors.ts";
import type { ScenarioFile } from "../../sim/havenshield/file.ts";
import { listed, squash } from "../../sim/names.ts";
import { isRecord } from "../../sim/schema.ts";
import { neededBy } from "./homebrew.ts";
import { isNamesake, nameOf } from "./references.ts";
import type { Shelf } from "./shelf.ts";
import { patched } from "./work.ts";

/** A file's name with no folder and no extension, which is what a party from that file is saved as. */
export function stem(name: string): string {
  return name.replace(/^.*[/\\]|\.[^.]*$/g, "");
}

/** `told` names all that stood in, since it may differ from what the files hold. Undefined if what is saved is not enough. */
export function withStandIns(
  { source, names }: MissingFiles,
  sources: readonly Source[],
  { parties, monsters }: Shelf,
  current: object,
): { opened: Opened[]; told: string } | undefined {
  const { data } = parseSource(source);
  if (!isRecord(data)) return undefined;
  const isMissing = (name: unknown): name is string => names.includes(name as string);
  const { party: partyFile } = data;
  const party = isMissing(partyFile) ? parties.find(({ name }) => squash(name) === squash(stem(partyFile))) : undefined;
  const written = [data.bestiary ?? []].flat();
  const lent = written.some(isMissing) ? monsters : [];
  const bestiary = [...written.filter((entry) => !isMissing(entry)), ...lent];
  const text = JSON.stringify({ ...data, ...(party && { party: party.item.party }), ...(lent.length > 0 && { bestiary }) });
  const mended = sources.map((each) => (each === source ? { name: source.name, text } : each));
  const opened = attempt(() => openBundle(mended, current));
  const own = opened?.find(({ name }) => name === source.name);
  if (opened === undefined || own === undefined) return undefined;

  const { bestiary: all = [], ...users } = own.data as ScenarioFile;
  const borrowed = all.filter((monster) => lent.some((each) => isNamesake(each, monster)));
  const used = neededBy([users, all.filter((monster) => !borrowed.includes(monster))], borrowed);
  // Then the missing file may change a monster of the book, and the fight would be wrong without it.
  if (lent.length > 0 && used.length === 0) return undefined;
  const kept = all.filter((monster) => used.includes(monster) || !borrowed.includes(monster));
  const standIns = [...(party ? [`party “${party.name}”`] : []), ...used.map(nameOf)];
  return {
    opened: opened.map((each) => (each === own ? { ...own, data: patched(own.data as ScenarioFile, { bestiary: kept }) } : each)),
    told: `In place of ${listed(names)}, it uses your saved ${listed(standIns)}.`,
  };
}
