// A validated scenario, with every name looked up and every default filled in.
import { InputError, under } from "../errors.ts";
import { listed } from "../names.ts";
import { Library } from "./bestiary/library.ts";
import { Linker } from "./bestiary/link.ts";
import type { Monster } from "./bestiary/monster.ts";
import type { GroupEntry } from "./bestiary/schema.ts";
import { GEAR_AND_BUILD, resolveCharacter } from "./characters/entry.ts";
import { npcBlock } from "./characters/npc.ts";
import { characterLabel } from "./labels.ts";
import { MAX_PER_SIDE } from "./limits.ts";
import type { Group, HavenshieldScenario } from "./scenario.ts";
import type { SceneTag } from "./scene.ts";
import type { WrittenScenario } from "./schema.ts";
import { warningsFor } from "./warnings.ts";

const CLASHING_SCENES: readonly (readonly SceneTag[])[] = [
  ["darkness", "dim-light", "sunlight"],
  ["foes-surprised", "party-sneaks"],
  ["party-surprised", "foes-sneak"],
];

function blockOf(entry: GroupEntry, library: Library): Monster {
  const { npc } = entry;
  if (npc === undefined) {
    const stray = Object.keys(GEAR_AND_BUILD).find((key) => key in entry);
    if (stray === undefined) return library.define(entry);
    throw new InputError(
      `'${stray}' is for NPCs; ${stray === "level" ? "a monster has 'hd'" : "change a monster's stats directly"}, or add npc: warrior, rogue or mage`,
      [stray],
    );
  }
  if (entry.monster !== undefined) throw new InputError("has both 'monster' and 'npc'; keep one");
  return library.define(entry, npcBlock({ ...entry, npc }));
}

function groupOf(entry: GroupEntry, block: Monster): Group {
  const { count = 1, named, mounted, currentHealth } = entry;
  if (currentHealth !== undefined && currentHealth > block.health)
    throw new InputError(`is above the maximum 'health' of ${block.health}`, ["currentHealth"]);
  const shoots = block.abilities.some(({ rules }) => rules.some((rule) => rule.with === undefined && (rule.strikes?.range ?? 0) > 0));
  return {
    ...block,
    count,
    rank: entry.rank ?? (shoots ? "back" : "front"),
    ...(named ? { named } : {}),
    ...(mounted ? { mounted } : {}),
    ...(currentHealth === undefined ? {} : { currentHealth }),
  };
}

function checkNumbers(key: "party" | "foes", own: readonly { count: number }[], others: readonly { count: number }[] = []): void {
  const total = [...own, ...others].reduce((sum, { count }) => sum + count, 0);
  if (own.length === 0)
    throw new InputError(
      `is empty; add at least one, such as ${key === "party" ? "{ class: warrior, level: 3 }" : "{ monster: goblin }"}`,
      [key],
    );
  if (total > MAX_PER_SIDE) throw new InputError(`has ${total} combatants, past the limit of ${MAX_PER_SIDE} on a side`, [key]);
}

function nameOf({ party, foes }: Pick<HavenshieldScenario, "party" | "foes">): string {
  const counted = (count: number, name: string): string => (count > 1 ? `${count} × ${name}` : name);
  const few = (names: string[]): string => listed(names.length > 5 ? [...names.slice(0, 4), "others"] : names);
  const levels = party.map(({ level }) => level);
  const span = [...new Set([Math.min(...levels), Math.max(...levels)])].join("-");
  return `${few(party.map((entry) => counted(entry.count, characterLabel(entry))))} (level ${span}) against ${few(foes.map(({ count, name }) => counted(count, name)))}`
    .slice(0, 200)
    .trim();
}

export function resolveScenario(written: WrittenScenario): { scenario: HavenshieldScenario; warnings: string[] } {
  const { distance, tactics, rules, expect } = written;
  const scene = [...new Set(written.scene)];
  for (const clashing of CLASHING_SCENES) {
    const present = clashing.filter((tag) => scene.includes(tag));
    if (present.length > 1) throw new InputError(`cannot have both ${listed(present.slice(0, 2))}; keep one`, ["scene"]);
  }

  const library = new Library(written.bestiary, rules.errata);
  const party = written.party.map((entry, index) => under(["party", index], () => resolveCharacter(entry)));
  const blocks = (key: "allies" | "foes"): Monster[] =>
    written[key].map((entry, index) => under([key, index], () => blockOf(entry, library)));
  const unlinked = { allies: blocks("allies"), foes: blocks("foes") };
  const linker = new Linker(library, [...unlinked.allies, ...unlinked.foes]);
  const groups = (key: "allies" | "foes"): Group[] =>
    written[key].map((entry, index) => under([key, index], () => groupOf(entry, linker.link(unlinked[key][index]))));
  const allies = groups("allies");
  const foes = groups("foes");
  checkNumbers("party", party, allies);
  checkNumbers("foes", foes);

  const scenario: HavenshieldScenario = {
    system: "havenshield",
    name: written.name ?? nameOf({ party, foes }),
    party,
    allies,
    foes,
    bestiary: linker.summonable,
    distance,
    scene,
    tactics,
    rules,
    ...(expect === undefined ? {} : { expect: expect as HavenshieldScenario["expect"] }),
  };
  return { scenario, warnings: warningsFor(scenario, written.party) };
}
