// Bringing a party or an encounter into a scenario, with the homebrew that it needs.

import type { ScenarioFile } from "../../sim/havenshield/file.ts";
import { POWER_LISTS } from "../../sim/havenshield/powers/power.ts";
import type { PowerEntry } from "../../sim/havenshield/resolve/powers.ts";
import { listed, squash } from "../../sim/names.ts";
import { given } from "../../sim/schema.ts";
import { encountersOf, withEncounters } from "./day.ts";
import { neededBy, renamingNote, sharingMonsters } from "./homebrew.ts";
import { isSame, patched } from "./work.ts";

export const PARTY_KEYS = ["party", "gear", "allies", "bestiary", ...POWER_LISTS] as const;
export type Party = Pick<ScenarioFile, (typeof PARTY_KEYS)[number]>;

export interface Joined {
  scenario: ScenarioFile;
  /** Sentences on what could not be brought as it was. */
  told: string[];
}

/** What a whole day shares, by what the builder calls it. */
const SHARED = {
  party: "party",
  gear: "gear",
  tactics: "tactics",
  rules: "rulings",
  overrides: "overrides",
  start: "starting round",
  expect: "expectations",
} as const;

/** Every homebrew spell, item and power goes with it, since a character can come by one through its class, its schools or its gear. */
export function partyOf({ party, gear, allies, bestiary = [], spells, items, powers }: ScenarioFile): Party {
  const own = { allies, spells, items, powers };
  return { party, ...given({ gear, ...own, bestiary: neededBy(own, bestiary) }) };
}

function titleOf({ name, id, extends: base }: PowerEntry): string {
  return name ?? id ?? base ?? "";
}

/** Both, with one list of homebrew. Of two different spells, items or powers of one name, that of `winner` is kept. */
function joined(host: ScenarioFile, guest: ScenarioFile, winner: "host" | "guest"): Joined & { guest: ScenarioFile; clashes: string[] } {
  const all = sharingMonsters(host, guest);
  const clashes: string[] = [];
  const lists = POWER_LISTS.map((key) => {
    const [own = [], brought = []] = [all.host[key], all.guest[key]];
    const [first, second] = winner === "host" ? [own, brought] : [brought, own];
    const rival = (power: PowerEntry): PowerEntry | undefined =>
      first.find((other) => squash(other.id ?? titleOf(other)) === squash(power.id ?? titleOf(power)));
    clashes.push(...second.filter((power) => !isSame(rival(power) ?? power, power)).map(titleOf));
    return [key, [...first, ...second.filter((power) => rival(power) === undefined)]];
  });
  return {
    scenario: patched(all.host, Object.fromEntries(lists)),
    guest: all.guest,
    clashes,
    told: renamingNote(all.renamed),
  };
}

/** `party`, its gear and its allies take the place of the scenario's. */
export function withParty(file: ScenarioFile, party: Party): Joined {
  const { scenario, guest, clashes, told } = joined(patched(file, { allies: undefined, start: undefined }), party, "guest");
  if (clashes.length > 0) told.push(`The party's own ${listed(clashes)} took the place of the encounter's.`);
  if (file.gear === "by-level" && party.gear !== file.gear) told.push("The party has its own gear, not gear by level.");
  return { scenario: { ...patched(scenario, { gear: party.gear, allies: guest.allies }), party: guest.party }, told };
}

/** The allies of `other` that `file` lacks. Allies belong to a whole day, not to one of its encounters. */
export function missingAllies(file: ScenarioFile, other: ScenarioFile): NonNullable<ScenarioFile["allies"]> {
  const whole = (ally: object, { bestiary = [] }: ScenarioFile): object => [ally, neededBy(ally, bestiary)];
  return (other.allies ?? []).filter((ally) => !file.allies?.some((own) => isSame(whole(own, file), whole(ally, other))));
}

/** Creatures come by a power through its name, its school or their class. */
function powersFor(creatures: unknown, powers: readonly PowerEntry[] = []): PowerEntry[] {
  const text = squash(JSON.stringify(creatures));
  return powers.filter((power) =>
    [titleOf(power), power.id, power.school, power.aliases, power.of].flat().some((word) => word && text.includes(squash(word))),
  );
}

/** The encounters of `other` after those of `file`. */
export function withDayExtended(file: ScenarioFile, name: string, other: ScenarioFile, bringAllies: boolean): Joined {
  const encounters = encountersOf(other).map((encounter) => (other.encounters === undefined ? { name, ...encounter } : encounter));
  const allies = bringAllies ? missingAllies(file, other) : [];
  const creatures = [encounters.map(({ foes }) => foes), allies];
  const { bestiary = [] } = other;
  const lists = Object.fromEntries(POWER_LISTS.map((key) => [key, powersFor([creatures, neededBy(creatures, bestiary)], other[key])]));
  const brought = { party: [], encounters, allies, ...lists, bestiary: neededBy([creatures, lists], bestiary) };
  const { scenario, guest, clashes, told } = joined(file, brought, "host");
  const differing = Object.entries(SHARED).filter(([key]) => !isSame(file[key as keyof typeof SHARED], other[key as keyof typeof SHARED]));
  const own = [...differing.map(([, words]) => words), ...clashes];
  if (own.length > 0) told.push(`The day keeps its own ${listed(own)}, not those of ${name}.`);
  if (missingAllies(other, file).length > 0) told.push(`The day's allies fight in ${name} too.`);
  const day = [...encountersOf(scenario).filter(({ foes }) => foes.length > 0), ...(guest.encounters ?? [])];
  return { scenario: patched(withEncounters(scenario, day), { allies: [...(scenario.allies ?? []), ...(guest.allies ?? [])] }), told };
}
