// One party against any creature, at any level. It resolves each part once, since a ranking asks for thousands of matches.

import { sum } from "simple-statistics";
import { InputError } from "../../errors.ts";
import { counted, hint, listed } from "../../names.ts";
import type { Arena, Contest, Creature, Lineup, Stage, Troop } from "../../studies.ts";
import { Library } from "../bestiary/library.ts";
import type { Monster } from "../bestiary/monster.ts";
import { YARDSTICKS, type Yardstick, yardstickNear } from "../bestiary/yardstick.ts";
import { fitted } from "../characters/fit.ts";
import { characterLabel } from "../characters/labels.ts";
import { Tables } from "../powers/tables.ts";
import { resolveScenario } from "../resolve/scenario.ts";
import type { HavenshieldScenario } from "../scenario.ts";
import type { WrittenCharacter } from "../schema/characters.ts";
import type { GroupEntry } from "../schema/monsters.ts";
import type { WrittenScenario } from "../schema/scenario.ts";
import { HIGHEST_LEVEL } from "../terms/attributes.ts";
import { abilitiesOf } from "../vocabulary/walk.ts";
import { CONTESTS, standardFoes } from "./contests.ts";
import { Restraints, SPLIT, TRAPS } from "./restraints.ts";

type Resolved = ReturnType<typeof resolveScenario>;

/** To go without one of these is to have the yardstick's in its place. */
const STAT_TRAITS: Readonly<Record<string, (own: Monster, usual: Yardstick) => GroupEntry>> = {
  Health: (_, { health }) => ({ health }),
  Attk: (_, { attk }) => ({ attk }),
  Dmg: ({ damage }, usual) => ({
    damage: damage.map((each) => Math.round(sum(usual.damage) * (sum(damage) === 0 ? 1 / damage.length : each / sum(damage)))),
  }),
  "Defense and AP": (_, { defense, ap }) => ({ defense, magDefense: defense, ap }),
};

/** In yards: just clear of a Fungus's cloud (p. 161). */
const CLEAR_OF_A_HAZARD = 12;

function creatureOf(monster: Monster, homebrewAt: number, underwater: boolean): Creature {
  const { id, name, kind, hd, move, swim = 0, fly = 0 } = monster;
  const tags = (monster.tags ?? []).filter((tag) => !tag.endsWith("vision"));
  const outOfPlace = underwater ? swim === 0 : swim > 0 && move + fly === 0;
  const abilities = new Set(abilitiesOf(monster).flatMap((ability) => (ability.rules.length > 0 ? [ability.name] : [])));
  const traits = [
    ...[...abilities].map((each) => ({ name: each, isAbility: true })),
    ...Object.keys(STAT_TRAITS).flatMap((each) => (abilities.has(each) ? [] : [{ name: each, isAbility: false }])),
  ];
  const isHazard = monster.damage.length === 0 && move + swim + fly + (monster.climb ?? 0) + (monster.burrow ?? 0) === 0;
  return {
    id,
    name,
    kind,
    hd,
    label: hd,
    tags,
    outOfPlace,
    traits,
    ...(homebrewAt >= 0 && { homebrewAt }),
    ...(isHazard && { metAt: CLEAR_OF_A_HAZARD }),
  };
}

/** A real sheet grows to a later level. At an earlier one its health is rolled, and a descriptor class comes only at level 3. */
function atLevel(entry: WrittenCharacter, level: number | undefined, tables: Tables): WrittenCharacter {
  if (level === undefined || level === entry.level) return entry;
  const { health, currentHealth: _wounds, sheetLevel = entry.level ?? 1, ...kept } = entry;
  if (health !== undefined && level >= sheetLevel) return { ...kept, health, sheetLevel, level };
  return fitted({ ...kept, level }, tables);
}

class HavenshieldStage implements Stage<WrittenCharacter> {
  readonly creatures: Creature[];
  readonly yardsticks = YARDSTICKS.map(
    ({ id, name, hd }): Creature => ({ id, name, hd, label: hd, kind: "monster", tags: [], traits: [] }),
  );
  readonly partySize: number;
  readonly riskMetrics = ["win", "disaster", "anyDown", "anyDeath", "lastingHarm"];
  readonly party: string;
  readonly levelWarnings: string[];
  readonly ineffective: InputError[];
  private readonly written: WrittenScenario;
  private readonly library: Library;
  private readonly tables: Tables;
  private readonly restraints = new Restraints((hazards) => this.resolve({ hazards }).scenario.hazards);
  private readonly resolved = new Map<string, Resolved>();

  constructor({ encounters: _, campaign: _campaign, start: _start, expect: _expect, ...written }: WrittenScenario) {
    this.written = { ...written, name: written.name ?? "A match" };
    this.library = new Library(written.bestiary, written.rules.errata);
    this.tables = new Tables(written.overrides);
    const { homebrew } = this.library;
    this.creatures = this.library
      .all()
      .map((monster) => creatureOf(monster, homebrew.indexOf(monster), written.scene.includes("underwater")));
    // Now, so that a fault in the party or in homebrew is found while its line is known.
    for (const { id } of homebrew) this.match([{ id, count: 1 }]);
    const { scenario, ineffective = [] } = this.resolve({});
    this.ineffective = ineffective;
    const { party } = scenario;
    this.partySize = sum(party.map(({ count }) => count));
    const members = listed(party.map((entry) => counted(entry.count, characterLabel(entry))));
    this.party = `${members}, with ${written.gear === "by-level" ? "gear by level" : `${written.gear ?? "ordinary"} gear`} where none is given`;
    this.levelWarnings = party.flatMap((entry) =>
      entry.health === undefined || (entry.sheetLevel ?? entry.level) === 1
        ? []
        : [`${characterLabel(entry)}'s health is rolled below level ${entry.sheetLevel ?? entry.level}; the rest of the sheet stays.`],
    );
  }

  find(name: string): Creature {
    const monster = this.library.get(name);
    // A placeholder is in no list.
    return this.creatures.find(({ id }) => id === monster.id) ?? creatureOf(monster, -1, this.written.scene.includes("underwater"));
  }

  private entryOf({ id, without }: Troop): GroupEntry {
    const yardstick = YARDSTICKS.find((each) => each.id === id);
    if (yardstick !== undefined || without === undefined) return yardstick ?? { monster: id };
    const monster = this.library.get(id);
    const isAbility = abilitiesOf(monster).some(({ name }) => name === without);
    return { monster: id, ...(isAbility ? { without: [without] } : STAT_TRAITS[without](monster, yardstickNear(monster.hd))) };
  }

  private resolve(changes: Partial<WrittenScenario>): Resolved {
    const key = JSON.stringify(changes);
    const known = this.resolved.get(key) ?? resolveScenario({ ...this.written, foes: [YARDSTICKS[0]], ...changes });
    this.resolved.set(key, known);
    return known;
  }

  match(troops: readonly Troop[], { level, party = this.written.party, restraint }: Lineup<WrittenCharacter> = {}): Resolved {
    const ours = this.resolve({ party: party.map((entry) => atLevel(entry, level, this.tables)) });
    const theirs = this.resolve({ foes: troops.map((troop) => this.entryOf(troop)) });
    const foes = theirs.scenario.foes.map((group, index) => ({ ...group, count: troops[index].count }));
    // A hazard cannot come to the party. With no level the match is the user's own encounter, and keeps its distance.
    const metAt = level === undefined ? undefined : this.creatures.find(({ id }) => id === troops[0].id)?.metAt;
    const distance = theirs.scenario.distance || (metAt ?? 0);
    const scenario = { ...theirs.scenario, party: ours.scenario.party, foes, distance };
    return { scenario: restraint === undefined ? scenario : this.restraints.lay(restraint, scenario), warnings: theirs.warnings };
  }

  contest(id: string): Contest {
    if (!Object.hasOwn(CONTESTS, id))
      throw new InputError(`havenshield has no '${id}' to rank; ${hint(id, ["monsters", ...Object.keys(CONTESTS)])}`);
    return { ...CONTESTS[id](this.written.party, this.tables), foes: standardFoes, ...(id !== "races" && { split: SPLIT }), toll: TRAPS };
  }
}

export const arena: Arena<HavenshieldScenario, WrittenScenario> = {
  scale: { name: "HD", yardstick: "a plain creature with the book's usual stats for HD 5", foesPerCharacter: 1 },
  levels: Array.from({ length: HIGHEST_LEVEL }, (_, index) => index + 1),
  reference: { party: [{ class: "warrior", count: 2 }, { class: "rogue" }, { class: "mage" }], gear: "by-level" },
  companions: { party: [{ class: "warrior" }, { class: "rogue" }, { class: "mage" }], gear: "by-level" },
  contests: Object.keys(CONTESTS),

  open: (written) => new HavenshieldStage(written),

  firstFoe({ foes, encounters = [], bestiary, rules, overrides, spells, items, powers }) {
    const [first] = [...foes, ...encounters.flatMap((each) => each.foes)];
    if (first === undefined) throw new InputError("a rating is of the first foe, and this scenario has none");
    const { count: _, arrives: _cue, rank: _rank, named: _named, mounted: _mounted, currentHealth: _wounds, ...block } = first;
    const homebrew = [block, ...bestiary.filter(({ id }) => id !== block.id)];
    return { id: block.id, setting: { bestiary: homebrew, rules, overrides, spells, items, powers } };
  },
};
