import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { castOf, withNamesFollowed, withoutStaleNames } from "../../app/model/cast.ts";
import { alone, encountersOf, withEncounter, withEncounters, withoutEncounter } from "../../app/model/day.ts";
import { followEdit } from "../../app/model/homebrew.ts";
import { withDayExtended, withParty } from "../../app/model/joining.ts";
import { backupOf, backupText } from "../../app/model/stored.ts";
import { FIRST_TRAP, formOfTrap, rulesOfTrap } from "../../app/model/trap.ts";
import { scenarioOf, workOf } from "../../app/model/work.ts";
import { packLink, unpackLink } from "../../scenario/share-link.ts";
import { everyoneIn } from "../../sim/havenshield/characters/labels.ts";
import { fightsOf } from "../../sim/havenshield/scenario.ts";
import { subject } from "../support/study.ts";

const resolved = (file) => subject(file).loaded.scenario;
const DUNGEON = scenarioOf(parse(readFileSync("examples/dungeon.yaml", "utf8")));
const RITUAL = scenarioOf({
  party: "2 warrior:3, mage:3",
  allies: [{ monster: "wolf" }, { monster: "boar", arrives: 2 }],
  foes: [{ monster: "ogre" }, { monster: "goblin", count: 3, arrives: { falls: "Ogre", round: 5 } }],
  hazards: "pit",
  objective: { slay: "Goblin 3", protect: "Mage" },
});

describe("no key of an adventure is lost", () => {
  test("in a link, a backup, or an edit of another encounter", async () => {
    const work = { scenario: DUNGEON };
    expect(workOf(await unpackLink(await packLink(work)))).toEqual(work);
    const shelf = { parties: [], encounters: [{ name: "Mill", item: work }], monsters: [], recent: [] };
    expect(backupOf(JSON.parse(backupText({ shelf, desk: { work } })))).toEqual({ shelf, desk: { work } });
    expect(withEncounter(DUNGEON, 2, {})).toEqual(DUNGEON);
    expect(withoutStaleNames(withNamesFollowed(DUNGEON, DUNGEON))).toEqual({ scenario: DUNGEON, told: [] });
  });

  test("an encounter alone is the fight that the engine plays in the day, with the same names", () => {
    const day = {
      ...DUNGEON,
      tactics: { foes: { preset: "cunning" } },
      allies: [{ monster: "orc", rank: "back" }],
      objective: { protect: ["Orc"] },
    };
    for (const [index, fight] of fightsOf(resolved(day)).entries()) {
      const { name: _, distance: _yards, scene: _scene, ...expected } = fight;
      expect(resolved(alone(day, index))).toMatchObject(expected);
      expect(castOf(day, index).map(({ label }) => label)).toEqual(everyoneIn(fight).map(({ label }) => label));
    }
  });

  test("one fight becomes a day, and then one fight again", () => {
    const day = withEncounters(RITUAL, [...encountersOf(RITUAL), { foes: [{ monster: "rat" }] }]);
    const { party, allies, foes, hazards, objective } = RITUAL;
    expect(day).toEqual({
      party,
      allies: [allies[0]],
      encounters: [{ foes, hazards, objective, allies: [allies[1]] }, { foes: [{ monster: "rat" }] }],
    });
    expect(resolved(day).encounters).toHaveLength(2);
    expect(withoutEncounter(day, 1)).toEqual({ scenario: RITUAL, told: [] });
  });

  test("the last encounter of a day keeps its notes and tactics, and what it cannot keep is told", () => {
    const fork = { ...DUNGEON, take: ["The loft"], encounters: DUNGEON.encounters.slice(4, 6) };
    const { scenario, told } = withoutEncounter(fork, 0);
    const { route: _, ...loft } = fork.encounters[1];
    expect(scenario).toEqual({ name: DUNGEON.name, party: DUNGEON.party, encounters: [loft] });
    expect(told.join()).toMatch(/its route and the plan to turn back/);
    expect(withEncounter(scenario, 0, { distance: 5 }).encounters).toEqual([{ ...loft, distance: 5 }]);
  });

  test("added to a day, a fight brings its objective, hazards and allies, and a day its rooms with no foes", () => {
    const { party, ...own } = RITUAL;
    expect(withDayExtended(DUNGEON, "Rite", RITUAL, "there").scenario.encounters).toEqual([
      ...DUNGEON.encounters,
      { name: "Rite", ...own },
    ]);
    expect(withDayExtended(DUNGEON, "Rite", RITUAL, "all day").scenario.allies).toEqual([own.allies[0]]);
    const { scenario, told } = withDayExtended({ party, hazards: own.hazards }, "Mill", { ...DUNGEON, take: ["The loft"] }, "nowhere");
    expect(scenario).toEqual({ party, take: ["The loft"], encounters: [{ foes: [], hazards: own.hazards }, ...DUNGEON.encounters] });
    expect(told.join()).toContain("plan for turning back");
  });
});

describe("a name in an objective or a cue", () => {
  const edited = (changes) => withoutStaleNames(withNamesFollowed(RITUAL, { ...RITUAL, ...changes }));
  const [ogre, goblins] = RITUAL.foes;

  test("follows a renaming, of a foe, a character or a saved monster", () => {
    const foes = [
      { ...ogre, name: "Abbot" },
      { ...goblins, name: "Monk" },
    ];
    expect(edited({ foes, party: RITUAL.party.with(1, { class: "rogue", name: "Ann" }) }).scenario).toMatchObject({
      objective: { slay: ["Monk 3"], protect: ["Ann"] },
      foes: [{}, { arrives: { falls: "Abbot", round: 5 } }],
    });
    const [imp, spark] = ["Imp", "Spark"].map((name) => ({ name, monster: "goblin" }));
    const file = scenarioOf({ party: "mage", foes: "2 imps", bestiary: [imp], objective: { slay: "Imps" } });
    expect(followEdit(file, imp, spark, [spark]).objective).toEqual({ slay: ["Spark"] });
  });

  test("goes with its bearer, which is told, and never passes to another", () => {
    const { scenario, told } = edited({ foes: [{ ...goblins, count: 2 }] });
    expect([scenario.objective, scenario.foes[0].arrives]).toEqual([{ protect: ["Mage"] }, 5]);
    expect(told.join()).toMatch(/Goblin 3 and Ogre are gone/);
    const twins = scenarioOf({ party: "mage", foes: "orc, orc, orc", objective: { slay: "Orc 2" } });
    const without = (index) => withNamesFollowed(twins, { ...twins, foes: twins.foes.toSpliced(index, 1) }).objective;
    expect([0, 1, 2].map(without)).toEqual([{ slay: ["Orc 1"] }, undefined, { slay: ["Orc 2"] }]);
  });

  test("does not block the verdict when another party is used", () => {
    expect(resolved(withParty(RITUAL, { party: [{ class: "rogue" }] }).scenario).objective).toEqual({ slay: ["Goblin 3"] });
  });
});

test("the trap form reads back what it writes, and declines what it could not write", () => {
  const read = (hazard) => formOfTrap(scenarioOf({ party: [], hazards: [{ name: "Trap", ...hazard }] }).hazards[0].rules);
  for (const form of [
    FIRST_TRAP,
    { target: "all", on: "round", damage: "2d6", type: "fire", condition: "caught" },
    { ...FIRST_TRAP, damage: undefined, condition: "prone" },
  ])
    expect(read({ rules: rulesOfTrap(form) })).toEqual(form);
  for (const richer of [
    { do: { save: { dex: 9 }, fail: { damage: 8 }, pass: { damage: 4 } } },
    { do: { damage: 3, ignoresAp: true } },
    { do: { damage: 3 }, uses: 2 },
  ])
    expect(read({ target: "enemies", ...richer })).toBeUndefined();
});
