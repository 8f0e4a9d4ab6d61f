// A validated scenario, with every name looked up and every default filled in.

import { InputError, under } from "../../errors.ts";
import { given } from "../../schema.ts";
import type { Resolution } from "../../system.ts";
import { Library } from "../bestiary/library.ts";
import { Linker } from "../bestiary/link.ts";
import type { Monster } from "../bestiary/monster.ts";
import type { Power, PowerList } from "../powers/power.ts";
import { Rulebook } from "../powers/rulebook.ts";
import { type Group, type HavenshieldScenario, hasObjective, scenarioOfEncounter } from "../scenario.ts";
import { GEAR_AND_BUILD, SPELLS_KNOWN } from "../schema/characters.ts";
import type { GroupEntry } from "../schema/monsters.ts";
import { groupListsOf, type WrittenScenario } from "../schema/scenario.ts";
import { withoutKept } from "../terms/presets.ts";
import { abilitiesOf, usualRank } from "../vocabulary/walk.ts";
import { resolveEncounters, resolveFight, resolveHazards, sceneOf, withWardsBehind } from "./adventure.ts";
import { resolveCharacter } from "./character.ts";
import { ineffectiveInput } from "./ineffective-input.ts";
import { resolveTake } from "./layout.ts";
import { npcBlock } from "./npc.ts";
import { npcRank } from "./npc-numbers.ts";
import { checkSpellNames, definePower, linkPower } from "./powers.ts";
import { resolveTactics } from "./priorities.ts";
import { resolveStart } from "./start.ts";
import { madeTitle, titleOf } from "./title.ts";
import { warningsFor } from "./warnings.ts";

function blockOf(entry: GroupEntry, library: Library, book: Rulebook): Monster {
  const { npc } = entry;
  if (npc === undefined) {
    const stray = Object.keys({ ...GEAR_AND_BUILD, ...SPELLS_KNOWN }).find((key) => key in entry);
    if (stray === undefined) return library.define(entry);
    throw new InputError(
      `'${stray}' is for NPCs; ${stray === "level" ? "a monster has 'hd'" : "change a monster's stats directly"}, or add npc: warrior, rogue or mage`,
      [stray],
    );
  }
  if (entry.monster !== undefined) throw new InputError("has both 'monster' and 'npc'; keep one");
  return library.define(entry, npcBlock({ ...entry, npc }, book));
}

function groupOf(entry: GroupEntry, block: Monster, book: Rulebook): Group {
  const { count = 1, arrives, named, mounted, currentHealth } = entry;
  if (currentHealth !== undefined && currentHealth > block.health)
    throw new InputError(`is above the maximum 'health' of ${block.health}`, ["currentHealth"]);
  return {
    ...block,
    count,
    ...given({ arrives }),
    rank: entry.rank ?? npcRank(entry.npc, book) ?? usualRank(block),
    ...(named ? { named } : {}),
    ...(mounted ? { mounted } : {}),
    ...(currentHealth === undefined ? {} : { currentHealth }),
  };
}

/** The user's spells, items and powers, made whole but not yet linked. */
export function homebrewPowers(written: WrittenScenario): Record<PowerList, Power[]> {
  const plain = new Rulebook();
  const define = (key: PowerList): Power[] => {
    const powers = (written[key] ?? []).map((entry, index) => under([key, index], () => definePower(entry, key, plain)));
    const twice = powers.findIndex(({ id }, index) => powers.findIndex((other) => other.id === id) < index);
    if (twice >= 0) throw new InputError(`there are two named '${powers[twice].name}'; rename one`, [key, twice]);
    return powers;
  };
  return { spells: define("spells"), items: define("items"), powers: define("powers") };
}

export function resolveScenario(written: WrittenScenario): Resolution<HavenshieldScenario> {
  const { distance, tactics, rules, overrides, expect, turnBack } = written;
  const isDay = written.encounters !== undefined;

  const homebrew = homebrewPowers(written);
  const book = new Rulebook({ ...homebrew, overrides, rules });
  const library = new Library(written.bestiary, rules.errata);
  const party = written.party.map((entry, index) => under(["party", index], () => resolveCharacter(entry, book, written.gear)));
  const lists = groupListsOf(written);
  const blocks = lists.map(([path, entries]) =>
    entries.map((entry, index) => under([...path, index], () => blockOf(entry, library, book))),
  );
  const linker = new Linker(library, blocks.flat());
  const [allies, foes, ...later] = lists.map(([path, entries], list) =>
    entries.map((entry, index) =>
      under([...path, index], () => {
        for (const ability of abilitiesOf(blocks[list][index])) checkSpellNames(ability.rules, book);
        return groupOf(entry, linker.link(blocks[list][index]), book);
      }),
    ),
  );
  const linked = (key: PowerList): Power[] =>
    homebrew[key].map((power, index) =>
      under([key, index], () => {
        checkSpellNames(power.rules, book);
        return linkPower(power, linker);
      }),
    );
  if (party.length === 0) throw new InputError("is empty; add at least one, such as { class: warrior, level: 3 }", ["party"]);
  const sides = (written.encounters ?? []).map((_, index) => ({ allies: later[2 * index], foes: later[2 * index + 1] }));
  const encounters = isDay ? resolveEncounters(written, { party, travellers: allies, sides, linker, book }) : undefined;
  const hazards = isDay ? undefined : resolveHazards(written.hazards, linker);
  if (!isDay && foes.length === 0 && !hazards?.length)
    throw new InputError("is empty; add at least one, such as { monster: goblin }", ["foes"]);
  const fight = resolveFight({ allies, foes, ...given({ objective: written.objective }) }, party);
  const take = written.take && under(["take"], () => resolveTake(written.take ?? [], encounters ?? []));

  const scenario = withWardsBehind(
    {
      system: "havenshield",
      name: titleOf(written.name, madeTitle({ party, foes, encounters, hazards })),
      party,
      ...fight,
      ...given({ encounters, turnBack, take, spells: linked("spells"), items: linked("items"), powers: linked("powers") }),
      bestiary: linker.summonable,
      distance,
      scene: sceneOf(written.scene),
      tactics: resolveTactics(hasObjective(written) ? tactics : withoutKept(tactics), book),
      rules,
      ...given({ hazards, overrides, expect }),
    },
    written,
  );
  const { start } = written;
  if (start !== undefined)
    scenario.start = under(["start"], () => resolveStart(start, isDay ? scenarioOfEncounter(scenario, 0) : scenario, book));
  return { scenario, warnings: warningsFor(scenario, written, book), ineffective: ineffectiveInput(written, scenario, book) };
}
