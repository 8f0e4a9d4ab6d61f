// One fight's scenario into its compiled encounter.

import { maskOf } from "../../bits.ts";
import { ANIMALS } from "../bestiary/book/animals.ts";
import type { Listed } from "../characters/labels.ts";
import { everyoneIn } from "../characters/labels.ts";
import { isAdded } from "../characters/origin.ts";
import { CAMP, type CompiledEncounter, type CompiledStart, type Member, STREAM } from "../encounter/encounter.ts";
import { HouseRules } from "../encounter/house-rules.ts";
import type { Rulebook } from "../powers/rulebook.ts";
import type { RulesModule } from "../rules/module-hooks.ts";
import { AILMENTS } from "../rules/party-state.ts";
import type { HavenshieldScenario, Start } from "../scenario.ts";
import type { CharacterEntry } from "../schema/characters.ts";
import { singly } from "../terms/adventure.ts";
import { SCENE } from "../terms/scene.ts";
import { compileCondition } from "../vocabulary/conditions.ts";
import { Compiler } from "./compiler.ts";
import { partyCompilerFor } from "./party-compiler.ts";
import { compileHazards, compileObjective, compileWaves } from "./plot.ts";

function membersOf(scenario: HavenshieldScenario, everyone: readonly Listed[], compiler: Compiler): Member[] {
  const characters = singly(scenario.party).map((entry, slot): Member => {
    const character = compiler.party.characterOf(entry);
    const mounted = entry.mounted ?? false;
    return {
      name: everyone[slot].label,
      camp: CAMP.characters,
      stream: STREAM.party + slot,
      kind: compiler.character,
      mounted,
      character,
      group: null,
    };
  });
  const allies = singly(scenario.allies);
  const names = everyone.slice(characters.length).map(({ label }) => label);
  const wounds = new Map(Object.entries(scenario.start?.health ?? {}));
  const creatures = [...allies, ...singly(scenario.foes)].map((group, index): Member => {
    const foe = index >= allies.length;
    return {
      name: names[index],
      camp: foe ? CAMP.foes : CAMP.allies,
      stream: foe ? STREAM.foes + index - allies.length : STREAM.party + characters.length + index,
      kind: compiler.kindOf(group, foe),
      mounted: group.mounted ?? false,
      character: null,
      group: { named: group.named ?? false, rank: group.rank, currentHealth: wounds.get(names[index]) ?? group.currentHealth },
    };
  });
  return [...characters, ...creatures];
}

function compileStart(written: Start, members: readonly Member[], compiler: Compiler): CompiledStart {
  const slotOf = (name: string): number => members.findIndex((member) => member.name === name);
  return {
    written,
    order: written.order?.map(slotOf) ?? null,
    next: written.next === undefined ? null : (written.order?.indexOf(written.next) ?? null),
    down: written.down?.map(slotOf) ?? [],
    conditions: (written.conditions ?? []).map(({ who, is, from = who, rounds }) => {
      // An injury must be the rules' own, so that it outlasts the fight.
      const ailment = AILMENTS.find((key) => key === is.condition && compiler.common[key].cureDn === (is.cureDn ?? 0));
      const condition =
        ailment === undefined ? compileCondition(compiler.scopeOf(members[slotOf(from)].kind), is) : compiler.common[ailment];
      return { who: slotOf(who), from: slotOf(from), rounds, condition };
    }),
    spent: Object.entries(written.spent ?? {}).flatMap(([who, all]) =>
      Object.entries(all).map(([what, uses]) => ({ who: slotOf(who), what, uses })),
    ),
  };
}

function mayHaveMagic({ class: calling = "mage", descriptor, items, powers = [], sheetLevel }: CharacterEntry, book: Rulebook): boolean {
  const hasMore = [book.classes[calling], ...Object.values(book.races)].some((row) => isAdded(row) || row.powers.length > 0);
  return hasMore || sheetLevel !== undefined || calling === "mage" || descriptor !== "none" || items?.length !== 0 || powers.length > 0;
}

/** `visitors` is how many of the last allies are there for this encounter only. */
export function compileEncounter(scenario: HavenshieldScenario, hooks?: RulesModule, visitors = 0): CompiledEncounter {
  const scene = maskOf(SCENE, scenario.scene);
  const party = partyCompilerFor(scenario, scene);
  const compiler = new Compiler(scenario, party.book, scene, party);
  const everyone = everyoneIn(scenario);
  const members = membersOf(scenario, everyone, compiler);
  const hazards = compileHazards(scenario, compiler);
  const waves = compileWaves(scenario, everyone);
  const objective = compileObjective(scenario, everyone);
  const isEmpty = scenario.foes.length === 0;
  const module = hooks === undefined ? null : { hooks, cause: compiler.causeOf("Module", "its own rules", true) };
  const start = scenario.start === undefined ? null : compileStart(scenario.start, members, compiler);
  compiler.seal(scenario.party.some((entry) => mayHaveMagic(entry, party.book)));
  return {
    scenario,
    rules: new HouseRules(scenario, party.book),
    compiler,
    members,
    distance: scenario.distance,
    scene,
    roundsBefore: (scenario.start?.round ?? 1) - 1,
    start,
    hazards,
    waves,
    objective,
    isEmpty,
    hasPlot: hazards.length > 0 || waves.length > 0 || objective !== null || isEmpty,
    travellers: everyone.filter(({ side }) => side !== "foes").length - visitors,
    module,
    mountSpeed: ANIMALS.find(({ id }) => id === "horse")?.move ?? 0,
  };
}
