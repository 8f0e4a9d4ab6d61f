// A scenario's encounters, and the waves, hazards and objective of each fight.

import { InputError, under } from "../../errors.ts";
import { listed } from "../../names.ts";
import { given } from "../../schema.ts";
import { wholeHazard } from "../bestiary/hazards.ts";
import type { Linker } from "../bestiary/link.ts";
import { characterLabel, everyoneIn } from "../characters/labels.ts";
import type { Rulebook } from "../powers/rulebook.ts";
import type { Encounter, Group, HavenshieldScenario, Rank } from "../scenario.ts";
import { fightsOf } from "../scenario.ts";
import type { CharacterEntry } from "../schema/characters.ts";
import { RULINGS_OF_THE_DAY } from "../schema/rulings.ts";
import type { WrittenScenario } from "../schema/scenario.ts";
import type { Count } from "../terms/adventure.ts";
import { singly } from "../terms/adventure.ts";
import type { Hazard } from "../terms/hazards.ts";
import { MAX_PER_SIDE } from "../terms/limits.ts";
import type { SceneTag } from "../terms/scene.ts";
import { CLASHING_SCENES } from "../terms/scene.ts";
import { checkLayout, withNamesAlike } from "./layout.ts";
import { resolveArrival, resolveHazard, resolveObjective } from "./plot.ts";
import { resolveTactics } from "./priorities.ts";
import { few, titleOf } from "./title.ts";

type Side = "allies" | "foes";

export function checkSize(key: "party" | "foes", groups: readonly { count: Count }[]): void {
  const total = singly(groups).length;
  const isRolled = groups.some(({ count }) => typeof count === "string");
  if (total > MAX_PER_SIDE)
    throw new InputError(`${isRolled ? "could have" : "has"} ${total} combatants, past the limit of ${MAX_PER_SIDE} on a side`, [key]);
}

export function sceneOf(written: readonly SceneTag[]): SceneTag[] {
  for (const clashing of CLASHING_SCENES) {
    const present = clashing.filter((tag) => written.includes(tag));
    if (present.length > 1) throw new InputError(`cannot have both ${listed(present.slice(0, 2))}; keep one`, ["scene"]);
  }
  return [...new Set(written)];
}

export function resolveHazards(written: readonly Hazard[] | undefined, linker: Linker): Hazard[] | undefined {
  return written?.map((hazard, index) => under(["hazards", index], () => resolveHazard(hazard, linker)));
}

/** Looks up the names in one fight's cues and objective. `travellers` are the allies of a whole day. */
export function resolveFight<Fight extends Pick<Encounter, Side | "objective">>(
  fight: Fight,
  party: CharacterEntry[],
  travellers: readonly Group[] = [],
): Fight {
  const { foes, allies = [], objective } = fight;
  checkSize("party", [...party, ...travellers, ...allies]);
  checkSize("foes", foes);
  const everyone = everyoneIn({ party, allies: [...travellers, ...allies], foes });
  const withCues = (side: Side, groups: readonly Group[]): Group[] =>
    groups.map((group, index) => ({
      ...group,
      ...given({ arrives: under([side, index, "arrives"], () => resolveArrival(group, everyone)) }),
    }));
  return {
    ...fight,
    foes: withCues("foes", foes),
    ...given({
      allies: withCues("allies", allies),
      objective: objective && under(["objective"], () => resolveObjective(objective, everyone)),
    }),
  };
}

function nameOfRoom(foes: readonly Group[], hazards: readonly Hazard[] = []): string {
  const traps = hazards.map((hazard) => ({ count: 1, name: wholeHazard(hazard, true).name }));
  return (
    few(foes.length > 0 ? foes : traps)
      .slice(0, 200)
      .trim() || "An empty room"
  );
}

interface DayParts {
  party: CharacterEntry[];
  travellers: Group[];
  /** The allies and the foes of each encounter. */
  sides: Record<Side, Group[]>[];
  linker: Linker;
  book: Rulebook;
}

function checkDay({ foes, encounters = [], allies, objective = {} }: WrittenScenario): void {
  if (foes.length > 0) throw new InputError("cannot go with 'encounters'; put these foes in one of them", ["foes"]);
  if (encounters.length === 0) throw new InputError("is empty; add at least one, such as { foes: 6 goblins }", ["encounters"]);
  const [ofOneFight] = Object.keys(objective).filter((key) => key !== "protect");
  if (ofOneFight !== undefined)
    throw new InputError("is about one fight, so it goes in an encounter's own 'objective'; a whole day can only protect", [
      "objective",
      ofOneFight,
    ]);
  for (const [index, { count, arrives }] of allies.entries())
    if (typeof count === "string" || arrives !== undefined)
      throw new InputError("is for an ally in one encounter; these go all the way, so move it to that encounter's own 'allies'", [
        "allies",
        index,
        arrives === undefined ? "count" : "arrives",
      ]);
}

export function resolveEncounters(written: WrittenScenario, { party, travellers, sides, linker, book }: DayParts): Encounter[] {
  checkDay(written);
  const shared = resolveHazards(written.hazards, linker);
  const encounters = (written.encounters ?? []).map((own, index) =>
    under(["encounters", index], (): Encounter => {
      const { foes, allies } = sides[index];
      const hazards = resolveHazards(own.hazards, linker) ?? shared;
      const ofTheDay = Object.keys(own.rules ?? {}).find((key) => RULINGS_OF_THE_DAY.includes(key));
      if (ofTheDay !== undefined)
        throw new InputError("holds for the whole day; move it to the scenario's own 'rules'", ["rules", ofTheDay]);
      const { hazards: _hazards, allies: _allies, ...kept } = own;
      const encounter = {
        ...kept,
        name: titleOf(own.name, nameOfRoom(foes, hazards)),
        foes,
        distance: own.distance ?? written.distance,
        scene: sceneOf(own.scene ?? written.scene),
        ...given({ allies, hazards, tactics: own.tactics && resolveTactics(own.tactics, book) }),
        rest: own.rest ?? "none",
      };
      return resolveFight(encounter, party, travellers);
    }),
  );
  if (encounters.every(({ foes, hazards }) => foes.length === 0 && hazards === undefined))
    throw new InputError("is empty; add at least one, such as { monster: goblin }", ["encounters", 0, "foes"]);
  const named = withNamesAlike(encounters);
  checkLayout(named, written.start !== undefined);
  return named;
}

/** Whoever is to be protected keeps to the back, unless its entry says otherwise. `written` is those entries. */
export function withWardsBehind(scenario: HavenshieldScenario, written: WrittenScenario): HavenshieldScenario {
  const wards = fightsOf(scenario).flatMap(({ objective }) => objective?.protect ?? []);
  const behind = <Entry extends { rank?: Rank }>(
    entries: Entry[],
    own: readonly { rank?: Rank }[],
    nameOf: (entry: Entry) => string,
  ): Entry[] =>
    entries.map((entry, index) => (own[index].rank === undefined && wards.includes(nameOf(entry)) ? { ...entry, rank: "back" } : entry));
  const allyName = ({ name }: Group): string => name;
  const encounters = scenario.encounters?.map((each, index) => ({
    ...each,
    ...given({ allies: behind(each.allies ?? [], written.encounters?.[index].allies ?? [], allyName) }),
  }));
  return {
    ...scenario,
    party: behind(scenario.party, written.party, characterLabel),
    allies: behind(scenario.allies, written.allies, allyName),
    ...given({ encounters }),
  };
}
