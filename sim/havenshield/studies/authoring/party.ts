// A party of another size or level that is as like the written one as it can be.

import { InputError } from "../../../errors.ts";
import { counted, listed } from "../../../names.ts";
import { given } from "../../../schema.ts";
import { characterLabel } from "../../characters/labels.ts";
import type { HavenshieldScenario } from "../../scenario.ts";
import { fightsOf } from "../../scenario.ts";
import type { CharacterEntry } from "../../schema/characters.ts";
import { singly } from "../../terms/adventure.ts";
import { HIGHEST_LEVEL } from "../../terms/attributes.ts";
import { namesIn } from "./foes.ts";

/** The share of each class in the reference party, in the order in which equals are added. */
const USUAL_SHARES = { warrior: 0.5, rogue: 0.25, mage: 0.25 };

export function levelOf(party: readonly CharacterEntry[]): number {
  const levels = singly(party)
    .map(({ level }) => level)
    .sort((a, b) => a - b);
  return levels[(levels.length - 1) >> 1];
}

export function partyWords(party: readonly CharacterEntry[]): string {
  const isMixed = party.some(({ level }) => level !== party[0].level);
  return listed(party.map((entry) => `${counted(entry.count, characterLabel(entry))}${isMixed ? ` (level ${entry.level})` : ""}`));
}

function countOf(party: readonly CharacterEntry[], calling: string | undefined): number {
  return singly(party).filter((entry) => entry.class === calling).length;
}

/** One more of whichever kind has fallen furthest behind its share of the written party. A real sheet is never copied. */
function withOneMore(party: readonly CharacterEntry[], written: readonly CharacterEntry[]): CharacterEntry[] {
  const lag = (index: number): number => (party[index].count + 0.5) / written[index].count;
  const generated = [...written.keys()].filter((index) => written[index].name === undefined && written[index].health === undefined);
  if (generated.length === written.length) {
    const index = generated.reduce((best, each) => (lag(each) < lag(best) ? each : best));
    return party.with(index, { ...party[index], count: party[index].count + 1 });
  }
  const [calling] = Object.entries(USUAL_SHARES)
    .map(([id, share]) => [id, (countOf(party, id) + 0.5) / share] as const)
    .reduce((best, each) => (each[1] < best[1] ? each : best));
  const { gear, luck } = written[generated[0]] ?? {};
  return [...party, { class: calling, level: levelOf(written), count: 1, luck: luck ?? 1, ...given({ gear }) }];
}

/** The last of the commonest class stays at home, unless the adventure names that one. */
function withOneFewer(party: readonly CharacterEntry[], needed: readonly string[]): CharacterEntry[] {
  const spare = [...party.keys()].filter((index) => {
    const label = characterLabel(party[index]);
    return !needed.some((name) => name.startsWith(label) && (name !== label || party[index].count === 1));
  });
  if (spare.length === 0) throw new InputError("the party cannot be that small, since the objective or a wave names those who are left");
  const index = spare.reduce((best, each) => (countOf(party, party[each].class) >= countOf(party, party[best].class) ? each : best));
  return party[index].count === 1 ? party.toSpliced(index, 1) : party.with(index, { ...party[index], count: party[index].count - 1 });
}

export function withPlayers(scenario: HavenshieldScenario, players: number): HavenshieldScenario {
  const needed = fightsOf(scenario).flatMap(namesIn);
  let { party } = scenario;
  while (singly(party).length < players) party = withOneMore(party, scenario.party);
  while (singly(party).length > players) party = withOneFewer(party, needed);
  return { ...scenario, party };
}

/** Those of other levels keep their distance from the middle one. */
export function levelChange({ party }: HavenshieldScenario, level: number): string[] {
  const by = level - levelOf(party);
  return by === 0 ? [] : party.map((entry, index) => `party.${index}.level=${Math.max(1, Math.min(HIGHEST_LEVEL, entry.level + by))}`);
}
