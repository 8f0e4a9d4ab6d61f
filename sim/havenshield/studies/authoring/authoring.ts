import type { Authoring, RoomSheet } from "../../../authoring.ts";
import { InputError } from "../../../errors.ts";
import { GRADES } from "../../../fights/outcomes.ts";
import { counted } from "../../../names.ts";
import { creatureCard } from "../../catalogue.ts";
import type { Group, HavenshieldScenario } from "../../scenario.ts";
import { fightsOf } from "../../scenario.ts";
import { singly } from "../../terms/adventure.ts";
import { citingNothing } from "../../terms/citations.ts";
import { XP_BY_GRADE } from "../../trials/metrics.ts";
import { arrivalWords } from "../../words/adventure.ts";
import { dayItems, placeItems, roomItems } from "../../words/assumptions.ts";
import { changeBetween, countLadders, fineLadder, healthLadder } from "./foes.ts";
import { levelChange, levelOf, partyWords, withPlayers } from "./party.ts";

function creatureOf(group: Group, isAlly: boolean): RoomSheet["creatures"][number] {
  const { count, name, page, arrives, rank, named, currentHealth } = group;
  // An adventure's readers have no use for the names of our rulings.
  const { stats, abilities } = creatureCard(group, citingNothing);
  const about = [
    arrives !== undefined && `Arrives ${arrivalWords(arrives)}.`,
    rank === "back" && "Back rank.",
    currentHealth !== undefined && `Starts with ${currentHealth} health.`,
    named && "No Lethal Attack kills it outright.",
  ];
  const source = [isAlly && "ally", page !== undefined && `p. ${page}`].filter(Boolean).join(", ");
  return {
    heading: `${counted(count, name)}${source && ` (${source})`}`,
    about: about.filter(Boolean).join(" "),
    card: { stats, abilities },
  };
}

function sheetOf(scenario: HavenshieldScenario, index: number): RoomSheet {
  const { encounters, bestiary } = scenario;
  const { foes, allies = [] } = encounters?.[index] ?? scenario;
  const summoned = bestiary.filter(
    ({ id }) => JSON.stringify([foes, fightsOf(scenario)[index].hazards]).includes(`"${id}"`) && !foes.some((foe) => foe.id === id),
  );
  return {
    notes: encounters?.[index].notes,
    facts: (encounters === undefined ? placeItems(scenario) : roomItems(encounters, index)).filter(({ isUsual }) => !isUsual),
    creatures: [
      ...foes.map((group) => creatureOf(group, false)),
      ...summoned.map((monster) => ({ ...creatureOf({ ...monster, count: 1, rank: "front" }, false), about: "Comes only by an ability." })),
      ...[...(encounters !== undefined && index === 0 ? scenario.allies : []), ...allies].map((group) => creatureOf(group, true)),
    ],
  };
}

export const authoring: Authoring<HavenshieldScenario> = {
  metrics: { win: "win", wear: "healthLost" },
  breakdowns: { reached: "reached", health: "onArrival", through: "givenArrival" },
  partyOf(scenario) {
    const { party, start, foes, encounters, hazards } = scenario;
    if (start !== undefined) throw new InputError("this is a fight in progress; leave out 'start' to take it from its beginning");
    if ((encounters ?? hazards ?? foes).length === 0) throw new InputError("this needs a fight, or a day of 'encounters'");
    return { players: singly(party).length, level: levelOf(party), words: partyWords(party), entries: party };
  },
  withPlayers,
  levelChange,
  roomsOf: (scenario) => scenario.encounters && fightsOf({ ...scenario, expect: undefined }),
  withFoesOf: (scenario, index, { foes }) =>
    scenario.encounters === undefined
      ? { ...scenario, foes }
      : { ...scenario, encounters: scenario.encounters.with(index, { ...scenario.encounters[index], foes }) },
  countLadders,
  healthLadder,
  fineLadder,
  foesOf: ({ foes }) => foes,
  changeBetween,
  sheetOf,
  factsOf: (scenario) => (scenario.encounters === undefined ? [] : dayItems(scenario)),
  xpOf: ({ foes }, label) => (foes.length === 0 ? 0 : XP_BY_GRADE[(GRADES as readonly string[]).indexOf(label)]),
};
