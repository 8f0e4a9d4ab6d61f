// Whatever a result leaves out, or had to make up.

import { listed, squash } from "../../names.ts";
import { blockOfHazard, wholeHazard } from "../bestiary/hazards.ts";
import type { Monster } from "../bestiary/monster.ts";
import { GAP } from "../bestiary/paste/abilities.ts";
import { COMMON_CONDITIONS } from "../compile/common-conditions.ts";
import { effectsOf, POWER_LISTS, type Power } from "../powers/power.ts";
import type { Rulebook } from "../powers/rulebook.ts";
import type { HavenshieldScenario } from "../scenario.ts";
import { fightsOf } from "../scenario.ts";
import type { WrittenScenario } from "../schema/scenario.ts";
import { citingByName } from "../terms/citations.ts";
import { flatten, isValued, wordOf } from "../vocabulary/effects.ts";
import type { Ability } from "../vocabulary/types.ts";
import { missingTrigger } from "../vocabulary/validate.ts";
import { abilitiesOf } from "../vocabulary/walk.ts";
import { characterWarnings, madeUp, rankWarnings } from "./character-warnings.ts";
import { plotWarnings } from "./ineffective-plot.ts";
import { overriddenInputWarnings } from "./overridden-input.ts";

function abilityWarning(monster: Monster, ability: Ability): string[] {
  const subject = `${monster.name}'s ${ability.name}`;
  const note = ability.note === undefined ? "" : ` ${citingByName(ability.note)}`;
  if (ability.name === GAP) return [`${monster.name}'s stat block has a gap.${note}`];
  if (ability.status === "not-simulated") return [`${subject} is not simulated.${note}`];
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

/** Tactics choose by worth, so an action whose point is one of these is not chosen for it. */
function unvaluedEffects({ name, actions }: Power): string[] {
  const chosen = actions.filter(({ reaction }) => reaction === undefined).flatMap((action) => flatten(action.do));
  const words = [...new Set(chosen.filter((effect) => !isValued(effect)).map((effect) => `'${wordOf(effect)}'`))];
  return words.length === 0
    ? []
    : [`Tactics give no worth to ${listed(words)} in ${name}, so nobody uses it for that unless a priority names it.`];
}

export function warningsFor(scenario: HavenshieldScenario, written: WrittenScenario, book: Rulebook): string[] {
  const { party, allies, foes, encounters = [], bestiary } = scenario;
  const hazards = fightsOf(scenario).flatMap((fight) => fight.hazards ?? []);
  const later = encounters.flatMap((encounter) => [...encounter.foes, ...(encounter.allies ?? [])]);
  const monsters = [...foes, ...later, ...allies, ...bestiary, ...hazards.map((hazard) => blockOfHazard(wholeHazard(hazard, true)))];
  return [
    ...new Set([
      ...monsters.flatMap((monster) => abilitiesOf(monster).flatMap((ability) => abilityWarning(monster, ability))),
      ...unknownConditions(monsters, book),
      ...POWER_LISTS.flatMap((key) => scenario[key] ?? []).flatMap(unvaluedEffects),
      ...overriddenInputWarnings(written, scenario, monsters, book),
      ...rankWarnings(scenario, book),
      ...plotWarnings(scenario),
      ...written.party.flatMap((entry, index) => madeUp(entry, party[index], book)),
      ...party.flatMap((entry) => characterWarnings(entry, book)),
    ]),
  ];
}
