// The game's options, each barred and favoured, for `advise --options`.

import type { OptionsOnTrial, OptionTrial } from "../../../advice.ts";
import { settled } from "../../levers/lever.ts";
import { RULE_LEVERS } from "../../levers/rules.ts";
import type { Power } from "../../powers/power.ts";
import { knows } from "../../rules/casting.ts";
import { lineUp } from "../../rules/line-up.ts";
import type { HavenshieldScenario } from "../../scenario.ts";
import { BATTLE_BONUSES, LUCK_TACTICS, LUCK_USES, useOfLuck } from "../../terms/choices.ts";
import { MAGIC_BLAST } from "../../terms/schools.ts";
import { createFight } from "../../trials/create-fight.ts";
import { favouring, withPriorities } from "./orders.ts";
import { withListed, withSetting } from "./settings.ts";
import { surveyDice } from "./survey.ts";
import { BONUS_NAMES, LUCK_NAMES } from "./words.ts";

type Trial = OptionTrial<HavenshieldScenario>;

const STANCES = { defensive: "Defensive Fighting", "full-attack": "Full Attack" } as const;
const LINE_UPS = 20;
/** An option is tried only on a character who nearly always has it, or it would look weaker than it is. */
const LEAST_SHARE = 0.8;

function ofTheParty(scenario: HavenshieldScenario): Trial[] {
  const { stance, battleBonus } = scenario.tactics.party;
  const { luck, battleBonus: inForce } = settled(RULE_LEVERS, scenario.overrides);
  const always = (key: string, value: string): HavenshieldScenario => withSetting(scenario, "party", key, value);
  return [
    ...(["defensive", "full-attack"] as const).map((id) => ({
      kind: "stance",
      name: STANCES[id],
      barred: stance === id ? always("stance", "normal") : { ...scenario, imposed: { noStance: id } },
      favoured: always("stance", id),
    })),
    ...LUCK_USES.filter((use) => luck.uses.includes(use)).map((use) => ({
      kind: "Luck",
      name: `Luck for ${LUCK_NAMES[use]}`,
      barred: LUCK_TACTICS.filter((tactic) => useOfLuck(tactic) === use).reduce(
        (each, tactic) => withListed(each, "party", "luck", tactic, false),
        scenario,
      ),
      favoured: withListed(scenario, "party", "luck", use, true),
    })),
    ...BATTLE_BONUSES.filter((bonus) => inForce.choices.includes(bonus)).map((bonus) => ({
      kind: "Battle Bonus",
      name: BONUS_NAMES[bonus],
      barred: battleBonus === "best" || battleBonus === bonus ? { ...scenario, imposed: { noBonus: bonus } } : scenario,
      favoured: always("battleBonus", bonus),
    })),
  ];
}

function ofTheLastMember(scenario: HavenshieldScenario): Trial[] {
  const fight = createFight(scenario, surveyDice());
  const who = fight.characters[fight.characters.length - 1];
  const counts = new Map<Power, number>();
  const takeATurn = new Set<Power>();
  for (let number = 0; number < LINE_UPS; number++) {
    lineUp(fight, number);
    const { fullOptions, quickOptions, reactingOptions } = who.kind;
    const known = [...fullOptions, ...quickOptions, ...reactingOptions].filter((option) => knows(who, option));
    for (const power of new Set(known.map((option) => option.power))) counts.set(power, (counts.get(power) ?? 0) + 1);
    for (const { power } of [...fullOptions, ...quickOptions]) takeATurn.add(power);
  }
  const index = scenario.party.length - 1;
  return [...counts]
    .filter(([{ kind, id }, count]) => count >= LEAST_SHARE * LINE_UPS && kind !== "item" && id !== MAGIC_BLAST)
    .map(([power]) => ({
      kind: power.kind,
      name: power.name,
      barred: withPriorities(scenario, index, (own) => [...own, { never: power.id }]),
      favoured: takeATurn.has(power) ? favouring(scenario, index, power.id) : scenario,
    }));
}

export const gameOptions: OptionsOnTrial<HavenshieldScenario> = {
  setting: { tactics: { party: { preset: "expert" } } },
  contests: ["schools", "classes", "descriptors"],
  ofTheParty,
  ofTheLastMember,
};
