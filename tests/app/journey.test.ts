import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { runFight } from "../../analysis/fight.ts";
import { begun, fightOf, isBetweenRooms, leaveRoom, playable, rosterOf, withFight } from "../../app/model/journey.ts";
import { questionOf } from "../../app/model/questions.ts";
import { scenarioOf } from "../../app/model/work.ts";
import { SeededBag } from "../../sim/dice/dice.ts";
import { keyOf } from "../../sim/dice/seed.ts";
import { resume } from "../../sim/havenshield/rules/in-progress.ts";
import { lineUp } from "../../sim/havenshield/rules/line-up.ts";
import { nextRound } from "../../sim/havenshield/table/clock.ts";
import { standingOf, wavesDue, withCues, withHarmless } from "../../sim/havenshield/table/plot.ts";
import { isStanding, seatsOf, withHealth, withSpent } from "../../sim/havenshield/table/seats.ts";
import { STANDING } from "../../sim/havenshield/terms/statuses.ts";
import { createFight } from "../../sim/havenshield/trials/create-fight.ts";
import { runner, subject } from "../support/study.ts";

const resolved = (file) => subject(file).loaded.scenario;
const start = (data) => scenarioOf(begun(scenarioOf(data), resolved(data)));
const DUNGEON = parse(readFileSync("examples/dungeon.yaml", "utf8"));
const seats = (file) => seatsOf(file, rosterOf(file));
const seat = (file, name) => seats(file).find((each) => each.name === name);
const always = (face) => ({ die: () => face, pick: () => 0 });

/** As the table's view makes a change. */
function edit(file, change) {
  const fight = fightOf(file);
  return scenarioOf(withFight(file, withCues(change(fight), rosterOf(file), fight.start.round)));
}
const hurt = (file, name, health) => edit(file, (fight) => withHealth(fight, seat(file, name), health));
const spend = (file, name, what, uses = 1) => edit(file, (fight) => withSpent(fight, seat(file, name), what, uses));
const turn = (file, escalates = false) => edit(file, (fight) => nextRound(fight, escalates));
const answer = (file, label, dice = always(3)) =>
  scenarioOf(
    questionOf(file, dice)
      .answers.find((each) => each.label.startsWith(label))
      .give().file,
  );
const due = (file) => wavesDue(file, rosterOf(file)).map(({ label, round }) => [label, round]);
const ending = (file) => standingOf(file, rosterOf(file)).ending;

describe("a fight at the table", () => {
  const { notes: _, ...millpond } = DUNGEON.encounters.at(-1);
  const pond = start({ party: DUNGEON.party, ...millpond });

  test("a wave comes the round after its cue, which a slip in the same round does not give and later healing does not undo", () => {
    const bloodied = hurt(pond, "Pond Witch", 25);
    expect([hurt(pond, "Pond Witch", 26), bloodied, hurt(bloodied, "Pond Witch", 30)].map((file) => due(file)[1][1])).toEqual([
      undefined,
      2,
      undefined,
    ]);
    for (const file of [hurt(turn(bloodied), "Pond Witch", 30), turn(pond, true)])
      expect(due(file)).toEqual([["The Thing Beneath", undefined]]);
  });

  test("it is not over while a wave is due, and ends by its objective", () => {
    const fallen = hurt(pond, "Pond Witch", 0);
    const late = Array(8)
      .fill(0)
      .reduce((file) => turn(file), pond);
    expect([fallen, hurt(turn(fallen), "The Thing Beneath", 0), late].map(ending)).toEqual([undefined, "won", "missed"]);
    const rite = start({ party: "warrior", foes: "rat", objective: { within: 1 } });
    expect([rite, turn(rite)].map((file) => ending(hurt(file, "Rat", 0)))).toEqual(["won", "late"]);
    const hold = start({ party: "warrior, mage", foes: "ogre", objective: { survive: 1, protect: "Mage" } });
    expect([hold, turn(hold), turn(hurt(hold, "Mage", 0))].map(ending)).toEqual([undefined, "won", "missed"]);
    const shut = hurt(start({ party: "warrior", foes: "rat", hazards: "crushing-room" }), "Rat", 0);
    expect([shut, withHarmless(shut, "Crushing Room", true)].map(ending)).toEqual(["shut in", "won"]);
  });

  test("a count of none is the cue of the wave that waited for them, as it is in the engine", () => {
    const data = {
      party: "warrior",
      foes: ["rat", { monster: "orc", count: "1d2-1" }, { monster: "ogre", arrives: { falls: "Orcs", after: 1 } }],
    };
    expect(["0", "1"].map((count) => due(answer(start(data), count)))).toEqual([[["Ogre", 2]], [["Ogre", undefined]]]);
    const fight = createFight(resolved(data), new SeededBag(keyOf("engine")));
    const rounds = Array.from({ length: 10 }, (_, number) => {
      lineUp(fight, number);
      return fight.everyone[2].state === STANDING ? [] : [fight.plot.arrivals[1]];
    });
    expect(new Set(rounds.flat())).toEqual(new Set([2]));
  });
});

describe("a day at the table", () => {
  const party = [
    { name: "Warrior", class: "warrior", descriptor: "paladin", level: 3, health: 30, count: 3 },
    { class: "mage", level: 3, health: 10 },
  ];
  const day = (rest) =>
    start({
      party,
      allies: "orc",
      turnBack: { below: 0.35, deaths: 2 },
      encounters: [{ foes: "orc", rest }, { foes: "rat" }, { foes: "rat" }],
    });

  test("wounds, injuries, deaths and what is spent are carried, under the same names", () => {
    let file = hurt(hurt(hurt(hurt(day("none"), "Warrior 1", 0), "Warrior 2", 0), "Warrior 3", 7), "Allied Orc", 4);
    file = spend(spend(spend(file, "Mage", "usage", 2), "Warrior 3", "luck"), "Warrior 3", "health-surge");
    file = answer(answer(answer(leaveRoom(file), "Dead"), "Injured"), "Go on");
    expect(seats(file).map(({ name, health, conditions, spent }) => [name, health, conditions, spent])).toEqual([
      ["Warrior 2", 1, ["injured"], {}],
      ["Warrior 3", 7, [], { luck: 1 }],
      ["Mage", 10, [], { usage: 2 }],
      ["Orc", 4, [], {}],
      ["Rat", expect.any(Number), [], {}],
    ]);
    // 35 of the whole party's 100 health is half of the 70 that the living have.
    expect(resolved(file).turnBack).toEqual({ below: 0.5, deaths: 1 });
  });

  test.each([
    ["short", 1 + 4 + 3, { usage: 2 }, { "paladins-rebuke": 1 }],
    ["long", 1 + 3 * 4, { usage: 1 }, {}],
  ])("a %s rest gives what p. 41 says, and ends being shaken", (rest, health, usage, daily) => {
    const worn = spend(spend(hurt(day(rest), "Warrior 1", 0), "Mage", "usage", 2), "Warrior 1", "paladins-rebuke");
    const file = answer(answer(leaveRoom(worn), "Shaken"), "Rest", always(4));
    const { conditions, spent, ...warrior } = seat(file, "Warrior 1");
    expect([warrior.health, conditions, spent, seat(file, "Mage").spent]).toEqual([health, [], daily, usage]);
  });

  test("the dungeon's rest, table and fork lead where the file says", () => {
    const hoist = answer(leaveRoom(answer(start(DUNGEON), "7")), "Go on");
    const pause = leaveRoom(hoist);
    const labels = (file) => questionOf(file, always(1)).answers.map(({ label, planned }) => (planned ? `${label}!` : label));
    expect(labels(pause)).toEqual(["Rest, undisturbed!", "Interrupted: Hounds (25%)", "Interrupted: The night watch (25%)", "No rest"]);
    const fork = leaveRoom(answer(pause, "Interrupted: The night"));
    expect(labels(fork)).toEqual(["The water", "The loft"]);
    expect(answer(fork, "The loft").encounters.map(({ name }) => name)).toEqual([
      "After The night watch",
      "The grain loft",
      "A straggler",
      "The cellar",
      "The millpond",
    ]);
  });

  test("at every step of random play, the engine takes up the file with the same combatants at the same health", () => {
    const bag = new SeededBag(keyOf("table"));
    const dice = bag.stream(0);
    const rooms = new Set();
    for (let number = 0; number < 3; number++) {
      bag.beginFight(number);
      dice.rewind();
      for (let file = start(DUNGEON); file.encounters.length > 1 || (!isBetweenRooms(file) && !ending(file)); ) {
        const question = questionOf(file, dice);
        if (question) file = scenarioOf((question.roll?.() ?? question.answers[dice.pick(question.answers.length)]).give().file);
        else if (ending(file) || rosterOf(file).foes.length === 0) file = leaveRoom(file);
        else {
          const fight = createFight(resolved(playable(fightOf(file))), new SeededBag(keyOf("engine")));
          lineUp(fight, 0);
          resume(fight, fight.encounter.start);
          const standing = seats(file).filter(isStanding);
          const engine = fight.everyone.slice(0, fight.encounter.members.length).filter(({ state }) => state === STANDING);
          expect([fight.over, engine.map(({ member, health }) => [member.name, health])]).toEqual([
            false,
            standing.map(({ name, health }) => [name, health]),
          ]);
          rooms.add(file.encounters[0].name);
          const struck = standing.filter(({ side }, slot) => (side === "foes" ? dice.pick(3) > 0 : slot > 0 && dice.pick(8) === 0));
          const wound = (each, who) => withHealth(each, who, who.health - 25);
          file = edit(file, (table) => nextRound(struck.reduce(wound, table), dice.pick(3) === 0));
        }
        if (isBetweenRooms(file) && file.encounters.length > 1) expect(resolved(file).party).toHaveLength(file.party.length);
      }
    }
    expect([...rooms]).toEqual(expect.arrayContaining(["The yard", "The wheel race", "The grain loft", "The cellar", "The millpond"]));
  });

  test("the odds after a room that can go only one way are the odds of the whole day", async () => {
    const darts = { name: "Darts", target: "enemies", do: { damage: 20, ignoresAp: true } };
    const whole = {
      party: [{ class: "warrior", level: 2, health: 30, count: 2, luck: 0 }],
      encounters: [{ hazards: [darts], rest: "short" }, { foes: "1d2+1 ogres" }],
    };
    const sprung = edit(hurt(hurt(start(whole), "Warrior 1", 10), "Warrior 2", 10), (fight) => withHarmless(fight, "Darts", true));
    const winIn = async (file) => (await runFight(subject(file).loaded, runner, { fights: 3000 })).metrics.win.value;
    const expected = await winIn(whole);
    // Three standard errors of the difference, at the most.
    for (const file of [sprung, leaveRoom(sprung)]) expect(Math.abs((await winIn(file)) - expected)).toBeLessThan(0.039);
    expect(await winIn({ ...whole, encounters: whole.encounters.slice(1) })).toBeGreaterThan(expected + 0.1);
  });
});
