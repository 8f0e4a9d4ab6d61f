// Bringing a party or an encounter into a scenario, with the homebrew that it needs.

import type { ScenarioFile } from "../../sim/havenshield/file.ts";
import { POWER_LISTS } from "../../sim/havenshield/powers/power.ts";
import type { PowerEntry } from "../../sim/havenshield/resolve/powers.ts";
import { listed, squash } from "../../sim/names.ts";
import { given } from "../../sim/schema.ts";
import { withoutStaleNames } from "./cast.ts";
import { encountersOf, isBlank, mayTravel, withEncounters } from "./day.ts";
import { neededBy, renamingNote, sharingMonsters } from "./homebrew.ts";
import { type Changed, isSame, patched } from "./work.ts";

export const PARTY_KEYS = ["party", "gear", "allies", "bestiary", ...POWER_LISTS] as const;
export type Party = Pick<ScenarioFile, (typeof PARTY_KEYS)[number]>;

/** Where the allies of an added encounter fight. */
export type AlliesBrought = "nowhere" | "there" | "all day";

/** What a whole day shares, by what the builder calls it. */
const SHARED = {
  party: "party",
  gear: "gear",
  tactics: "tactics",
  rules: "rulings",
  overrides: "overrides",
  turnBack: "plan for turning back",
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
function joined(host: ScenarioFile, guest: ScenarioFile, winner: "host" | "guest"): Changed & { guest: ScenarioFile; clashes: string[] } {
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
export function withParty(file: ScenarioFile, party: Party): Changed {
  const { scenario, guest, clashes, told } = joined(patched(file, { allies: undefined, start: undefined }), party, "guest");
  if (clashes.length > 0) told.push(`The party's own ${listed(clashes)} took the place of the encounter's.`);
  if (file.gear === "by-level" && party.gear !== file.gear) told.push("The party has its own gear, not gear by level.");
  const whole = withoutStaleNames({ ...patched(scenario, { gear: party.gear, allies: guest.allies }), party: guest.party });
  return { scenario: whole.scenario, told: [...told, ...whole.told] };
}

/** The allies of `other` that do not go all the way in `file`. */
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
export function withDayExtended(file: ScenarioFile, name: string, other: ScenarioFile, where: AlliesBrought): Changed {
  const isOneFight = other.encounters === undefined;
  const missing = where === "nowhere" ? [] : missingAllies(file, other);
  const allies = missing.filter((ally) => !isOneFight || (where === "all day" && mayTravel(ally)));
  const visitors = given({ allies: missing.filter((ally) => !allies.includes(ally)) });
  const encounters = encountersOf(other).map((encounter) => (isOneFight ? { name, ...encounter, ...visitors } : encounter));
  const creatures = [encounters.map((encounter) => [encounter.foes, encounter.allies, encounter.hazards]), allies];
  const { bestiary = [] } = other;
  const lists = Object.fromEntries(POWER_LISTS.map((key) => [key, powersFor([creatures, neededBy(creatures, bestiary)], other[key])]));
  const brought = { party: [], encounters, allies, ...lists, bestiary: neededBy([creatures, lists], bestiary) };
  const { scenario, guest, clashes, told } = joined(file, brought, "host");
  const differing = Object.entries(SHARED).filter(([key]) => !isSame(file[key as keyof typeof SHARED], other[key as keyof typeof SHARED]));
  const own = [...differing.map(([, words]) => words), ...clashes];
  if (own.length > 0) told.push(`The day keeps its own ${listed(own)}, not those of ${name}.`);
  if (missingAllies(other, file).some(mayTravel)) told.push(`The day's allies fight in ${name} too.`);
  const day = withEncounters(scenario, [...encountersOf(scenario).filter((each) => !isBlank(each)), ...(guest.encounters ?? [])]);
  const escorted = isOneFight ? [] : (other.objective?.protect ?? []);
  if (escorted.length > 0) told.push(`The escort of ${listed(escorted)} is now for the whole day.`);
  const protect = [...new Set([...(day.objective?.protect ?? []), ...escorted])];
  const whole = withoutStaleNames(
    patched(day, {
      allies: [...(day.allies ?? []), ...(guest.allies ?? [])],
      take: [...new Set([...(day.take ?? []), ...(other.take ?? [])])],
      objective: protect.length === 0 ? undefined : { protect },
    }),
  );
  return { scenario: whole.scenario, told: [...told, ...whole.told] };
}
