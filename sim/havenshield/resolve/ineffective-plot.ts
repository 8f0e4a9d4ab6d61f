// Waves, hazards, objectives and rests that are valid, but could never happen or never matter.

import type { Path } from "../../errors.ts";
import { InputError } from "../../errors.ts";
import { everyoneIn, thoseNamed } from "../characters/labels.ts";
import { EscalationRules } from "../encounter/house-rules.ts";
import type { Group, HavenshieldScenario } from "../scenario.ts";
import { fightsOf } from "../scenario.ts";
import { cuesOf, leastOf, restOf } from "../terms/adventure.ts";

type Finding = readonly [path: Path, message: string] | false;

/** The groups that are on the field at first or come by themselves, then those whom they can bring, and so on. */
function groupsThatCanCome(fight: HavenshieldScenario): Set<Group | undefined> {
  const everyone = everyoneIn(fight);
  const come = new Set<Group | undefined>([undefined]);
  for (let known = 0; known < come.size; ) {
    known = come.size;
    for (const group of [...fight.allies, ...fight.foes]) {
      const { round, escalation, falls, bloodied } = cuesOf(group.arrives ?? 1);
      const others = everyone.filter((who) => who.group !== group);
      const isBrought = [falls, bloodied].some((name) => name !== undefined && thoseNamed(others, name).some((who) => come.has(who.group)));
      if (isBrought || (round ?? escalation) !== undefined) come.add(group);
    }
  }
  return come;
}

/** `travellers` is how many of its allies are the day's, and not its own. */
function fightFindings(fight: HavenshieldScenario, travellers: number): Finding[] {
  const { start, rules, objective = {}, hazards = [], foes, allies, overrides } = fight;
  const { survive, within, slay = [] } = objective;
  const firstRound = start?.round ?? 1;
  const lastRound = firstRound - 1 + rules.maxRounds;
  const tooLate = `is after round ${lastRound}, where the fight is called a draw; raise rules.maxRounds`;
  const endsBy = within ?? (slay.length === 0 ? survive : undefined) ?? lastRound;
  const late = (path: Path, round = 1): Finding =>
    round > Math.min(endsBy, lastRound) && [
      path,
      round > lastRound ? tooLate : `is after round ${endsBy}, where the objective ends the fight`,
    ];
  const highestStep = rules.escalation === "off" ? 0 : new EscalationRules(overrides?.escalation).cap;
  const canCome = groupsThatCanCome(fight);

  const waveFindings = (group: Group, path: Path): Finding[] => {
    const { round, escalation = 0, falls } = cuesOf(group.arrives ?? 1);
    return [
      late(path, round),
      escalation > highestStep && [[...path, "escalation"], "is a step that the fight cannot reach under these rules"],
      !canCome.has(group) && [path, "waits for someone who is waiting in turn, so neither ever comes"],
      survive === undefined &&
        slay.length === 1 &&
        falls === slay[0] &&
        group.name !== falls && [
          [...path, "falls"],
          `never comes, since the objective is met when ${falls} falls; slay ${group.name} instead`,
        ],
    ];
  };
  const everyone = everyoneIn(fight);
  const mayBeMissing = (name: string): boolean =>
    thoseNamed(everyone, name).every((who) => {
      const place = everyone.filter(({ group }) => group === who.group).indexOf(who);
      return who.group !== undefined && place >= leastOf(who.group);
    });
  return [
    ...(["slay", "protect"] as const).flatMap((key) =>
      (objective[key] ?? []).map(
        (name): Finding =>
          mayBeMissing(name) && [
            ["objective", key],
            `names ${name}, whom the dice may leave out of the fight; make sure of one, as in 1d4 or 1d6+1`,
          ],
      ),
    ),
    ...foes.flatMap((group, index) => waveFindings(group, ["foes", index, "arrives"])),
    ...allies.slice(travellers).flatMap((group, index) => waveFindings(group, ["allies", index, "arrives"])),
    ...hazards.flatMap((hazard, index): Finding[] => [
      late(["hazards", index, "round"], hazard.round),
      "rules" in hazard &&
        (foes.length === 0 || highestStep === 0) &&
        hazard.rules.some(({ on }) => on?.includes("escalation")) && [
          ["hazards", index],
          "waits for an escalation, and nothing escalates here",
        ],
    ]),
    ...(["survive", "within"] as const).flatMap((key): Finding[] => [
      (objective[key] ?? 0) > lastRound && [["objective", key], tooLate],
      (objective[key] ?? firstRound) < firstRound && [
        ["objective", key],
        `is already past, since the fight is taken up in round ${firstRound}`,
      ],
    ]),
    survive !== undefined &&
      within !== undefined &&
      survive > within && [["objective", "survive"], `is after the deadline of round ${within}`],
    survive !== undefined &&
      within !== undefined &&
      slay.length === 0 && [
        ["objective", "within"],
        "changes nothing beside 'survive', which already ends the fight; add 'slay', or keep one",
      ],
  ];
}

export function ineffectivePlot(scenario: HavenshieldScenario): InputError[] {
  const { encounters, turnBack, allies } = scenario;
  const findings: Finding[] = [
    ...fightsOf(scenario).flatMap((fight, index) =>
      fightFindings(fight, encounters === undefined ? 0 : allies.length).map(
        (found): Finding => found && [[...(encounters === undefined ? [] : ["encounters", index]), ...found[0]], found[1]],
      ),
    ),
    ...(encounters ?? []).map((encounter, index): Finding => {
      const { length, below } = restOf(encounter);
      return (
        below !== undefined &&
        (length === "none" || below === 0) && [["encounters", index, "rest"], "is never taken; give a length, and a share above 0"]
      );
    }),
    turnBack !== undefined &&
      (encounters?.length ?? 0) < 2 && [
        ["turnBack"],
        "is for a day of two or more 'encounters'; to run from a fight, set tactics.party.retreatAt",
      ],
    turnBack !== undefined &&
      !Object.values(turnBack).some(Boolean) && [["turnBack"], "never applies; give below, usageBelow or deaths a value above 0"],
  ];
  return findings.filter((found) => found !== false).map(([path, message]) => new InputError(message, path));
}

/** What is allowed, since a variant or a draft may have it, but is likely to be a slip. */
export function plotWarnings(scenario: HavenshieldScenario): string[] {
  return fightsOf(scenario).flatMap(({ name, foes, hazards = [] }, index) => {
    const encounter = scenario.encounters?.[index];
    const isBare =
      encounter !== undefined &&
      hazards.length === 0 &&
      encounter.rest === "none" &&
      (encounter.route ?? encounter.table ?? encounter.notes) === undefined;
    return [
      foes.length === 0 && isBare && `Encounter ${index + 1}, ${name}, has no foes, hazards or rest, so nothing happens there.`,
      foes.length === 0 &&
        hazards.some((each) => "hazard" in each && each.hazard === "slick-floor") &&
        "A slick floor does no harm where there is no fight (p. 69).",
      encounter?.chance === 0 && `Encounter ${index + 1}, ${name}, has no chance of happening.`,
    ].filter((warning) => warning !== false);
  });
}
