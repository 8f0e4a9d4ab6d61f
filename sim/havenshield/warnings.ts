// Whatever a result leaves out, or had to make up.

import { squash } from "../names.ts";
import { COMMON_CONDITIONS } from "./abilities/common-conditions.ts";
import { missingTrigger } from "./abilities/validate.ts";
import type { Ability } from "./abilities/vocabulary.ts";
import { abilitiesOf, flatten } from "./abilities/walk.ts";
import type { Monster } from "./bestiary/monster.ts";
import { characterWarnings, madeUp, rankWarnings } from "./characters/warnings.ts";
import { overriddenInputWarnings } from "./ineffective/warnings.ts";
import { effectsOf } from "./powers/power.ts";
import type { Rulebook } from "./rulebook.ts";
import type { HavenshieldScenario } from "./scenario.ts";
import type { WrittenScenario } from "./schema.ts";

function abilityWarning(monster: Monster, ability: Ability): string[] {
  const subject = `${monster.name}'s ${ability.name}`;
  const note = ability.note === undefined ? "" : ` ${ability.note}`;
  if (ability.status === "not-simulated") return [`${subject} is not-simulated.${note}`];
  if (ability.status === "partial") return [`${subject} is only partly simulated.${note}`];
  const awaited = missingTrigger(ability, monster.attacks);
  return awaited === undefined ? [] : [`${subject} never happens, since it has no attack named '${awaited}'.${note}`];
}

/** A misspelt condition in `has`, `lacks` or `end` would otherwise never match, in silence. */
function unknownConditions(monsters: readonly Monster[], book: Rulebook): string[] {
  const effects = [
    ...monsters.flatMap(abilitiesOf).flatMap(({ rules }) => rules.flatMap((rule) => flatten(rule.do))),
    ...book.powers.filter(({ page }) => page === undefined).flatMap(effectsOf),
    ...Object.values(COMMON_CONDITIONS),
  ];
  const given = new Set(effects.flatMap((effect) => ("condition" in effect ? [squash(effect.condition)] : [])));
  return monsters.flatMap((monster) =>
    abilitiesOf(monster).flatMap(({ name, rules }) => {
      const asked: string[] = [];
      JSON.stringify(rules, (key, value: string | string[]) => {
        if (key === "has" || key === "lacks" || key === "end") asked.push(...[value].flat());
        return value;
      });
      return asked
        .filter((each) => !given.has(squash(each)))
        .map((each) => `${monster.name}'s ${name} looks for the condition '${each}', which nothing in this fight gives.`);
    }),
  );
}

export function warningsFor(scenario: HavenshieldScenario, written: WrittenScenario, book: Rulebook): string[] {
  const { party, allies, foes, encounters = [], bestiary } = scenario;
  const monsters = [...foes, ...encounters.flatMap((encounter) => encounter.foes), ...allies, ...bestiary];
  return [
    ...new Set([
      ...monsters.flatMap((monster) => abilitiesOf(monster).flatMap((ability) => abilityWarning(monster, ability))),
      ...unknownConditions(monsters, book),
      ...overriddenInputWarnings(written, scenario, monsters, book),
      ...rankWarnings(scenario),
      ...written.party.flatMap((entry, index) => madeUp(entry, party[index])),
      ...party.flatMap((entry) => characterWarnings(entry, book)),
    ]),
  ];
}
