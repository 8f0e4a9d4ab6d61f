// The title that a scenario gets when it gives none.

import { counted, listed } from "../../names.ts";
import { isRecord } from "../../schema.ts";
import { characterLabel } from "../characters/labels.ts";
import type { HavenshieldScenario } from "../scenario.ts";
import type { CharacterEntry } from "../schema/characters.ts";
import type { Count } from "../terms/adventure.ts";

export function few(entries: readonly { count: Count; name: string }[]): string {
  const names = entries.map(({ count, name }) => counted(count, name));
  return listed(names.length > 5 ? [...names.slice(0, 4), "others"] : names);
}

function nameOf(party: readonly CharacterEntry[], against: string): string {
  const levels = party.map(({ level }) => level);
  const span = [...new Set([Math.min(...levels), Math.max(...levels)])].join("-");
  return `${few(party.map((entry) => ({ count: entry.count, name: characterLabel(entry) })))} (level ${span}) ${against}`
    .slice(0, 200)
    .trim();
}

/** A saved result holds the title that was made for it, which must follow when its counts or levels are edited. */
export function titleOf(given: string | undefined, made: string): string {
  const withoutNumbers = (title: string): string => title.replace(/[\dd+*/()-]+ × |\(level [\d-]+\)/g, "");
  return given === undefined || (given !== withoutNumbers(given) && withoutNumbers(given) === withoutNumbers(made)) ? made : given;
}

export function madeTitle({
  party,
  foes,
  encounters,
  hazards,
  campaign,
}: Pick<HavenshieldScenario, "party" | "foes" | "encounters" | "hazards" | "campaign">): string {
  if (campaign !== undefined) return nameOf(party, "in a campaign");
  const against = foes.length === 0 && hazards !== undefined ? (hazards.length > 1 ? "traps" : "a trap") : few(foes);
  return nameOf(party, encounters === undefined ? `against ${against}` : `through ${encounters.length} encounters`);
}

/** A saved result less a title that was made for it, so that one is made anew once flags have changed its sides. */
export function withoutMadeTitle(data: Record<string, unknown>): Record<string, unknown> {
  const isResolved = (list: unknown): boolean =>
    Array.isArray(list) && list.every((entry) => isRecord(entry) && (Number.isInteger(entry.count) || typeof entry.count === "string"));
  const isText = (value: unknown): boolean => value === undefined || typeof value === "string";
  const sides = [data.party, data.foes];
  if (
    !sides.every(isResolved) ||
    !(sides.flat() as Record<string, unknown>[]).every((entry) => [entry.name, entry.class, entry.descriptor].every(isText))
  )
    return data;
  const { name, ...rest } = data;
  return name === madeTitle(data as unknown as HavenshieldScenario) ? rest : data;
}
