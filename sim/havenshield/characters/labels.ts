// A name for each combatant that no other in the fight has.

import { NameIndex, squash, titleCase } from "../../names.ts";
import type { Group, HavenshieldScenario, Start } from "../scenario.ts";
import type { CharacterEntry } from "../schema/characters.ts";
import { cuesOf, singly } from "../terms/adventure.ts";

function numbered(names: readonly string[], taken: readonly string[] = []): string[] {
  const used = new Set([...taken, ...names]);
  const next = new Map<string, number>();
  return names.map((name) => {
    if (!next.has(name) && names.indexOf(name) === names.lastIndexOf(name) && !taken.includes(name)) return name;
    let number = next.get(name) ?? 1;
    while (used.has(`${name} ${number}`)) number++;
    used.add(`${name} ${number}`);
    next.set(name, number + 1);
    return `${name} ${number}`;
  });
}

export function characterLabel(entry: Pick<CharacterEntry, "name" | "descriptor" | "class">): string {
  return entry.name ?? titleCase((entry.descriptor === "none" ? undefined : entry.descriptor) ?? entry.class ?? "character");
}

export function labelCharacters(party: readonly CharacterEntry[]): string[] {
  return numbered(party.flatMap((entry) => Array<string>(entry.count).fill(characterLabel(entry))));
}

/** Someone who could be in a fight. */
export interface Listed {
  label: string;
  /** Its entry's name, which stands for all who have that name. */
  family: string;
  side: "party" | "allies" | "foes";
  /** Undefined for a character. */
  group?: Group;
}

/** Characters, then allies, then foes, with as many of each as its dice could give. The place of each is its slot. */
export function everyoneIn({ party, allies, foes }: Pick<HavenshieldScenario, "party" | "allies" | "foes">): Listed[] {
  const characters = labelCharacters(party);
  const [friends, enemies] = [singly(allies), singly(foes)];
  const allyNames = friends.map(({ name }) => (foes.some((foe) => foe.name === name) ? `Allied ${name}` : name));
  const labels = numbered([...allyNames, ...enemies.map(({ name }) => name)], characters);
  return [
    ...singly(party).map((entry, index): Listed => ({ label: characters[index], family: characterLabel(entry), side: "party" })),
    ...[...friends, ...enemies].map(
      (group, index): Listed => ({ label: labels[index], family: group.name, side: index < friends.length ? "allies" : "foes", group }),
    ),
  ];
}

/** The one with this label, or else all of this family, in any letter case and in the plural too. */
export function thoseNamed(among: readonly Listed[], name: string): Listed[] {
  const one = among.find(({ label }) => squash(label) === squash(name));
  const family = new NameIndex(among.map((each) => [each.family, each.family])).find(name);
  return one === undefined ? among.filter((each) => each.family === family) : [one];
}

/** Whether it has yet to come, in a fight that is taken up at `start`. */
export function isAwaited({ group }: Listed, everyone: readonly Listed[], { round: now = 1, arrivals = {} }: Start): boolean {
  const first = everyone.find((each) => each.group === group)?.label ?? "";
  const { round = Infinity } = cuesOf(new Map(Object.entries(arrivals)).get(first) ?? group?.arrives ?? 1);
  return round > now;
}

/** As in "Human/Orc". */
export function racesWords(race: string | undefined, secondRace: string | undefined): string {
  return [race, secondRace].flatMap((id) => (id === undefined ? [] : [titleCase(id)])).join("/");
}
