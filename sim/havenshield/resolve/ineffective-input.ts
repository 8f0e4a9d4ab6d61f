// What a scenario may validly say, but which could have no effect, or not the one that it seems to.

import { InputError, type Path } from "../../errors.ts";
import { hint } from "../../names.ts";
import { blueprintOf } from "../characters/blueprint.ts";
import { mostHealth } from "../characters/generate.ts";
import { type Action, carriedOf, isHostile, LIMITS, POWER_LISTS, type Power } from "../powers/power.ts";
import type { Rulebook } from "../powers/rulebook.ts";
import type { HavenshieldScenario } from "../scenario.ts";
import type { CharacterEntry } from "../schema/characters.ts";
import type { WrittenScenario } from "../schema/scenario.ts";
import { PLAIN_ATTACK, WEAPON_ATTACK } from "../terms/choices.ts";
import { stancesOf, type UsePriority, usesOf } from "../terms/priorities.ts";
import { effectEntry, flatten } from "../vocabulary/effects.ts";
import { ineffectiveAbilities, objectsIn } from "./ineffective-abilities.ts";
import { ineffectiveForOwner } from "./ineffective-for-owner.ts";
import { ineffectivePlot } from "./ineffective-plot.ts";
import { takesAFullAction } from "./priority-warnings.ts";

export type Finding = readonly [path: Path, message: string] | false;

export function errorsOf(under: Path, findings: readonly Finding[]): InputError[] {
  return findings.filter((finding) => finding !== false).map(([path, message]) => new InputError(message, [...under, ...path]));
}

function guardFindings(name: string, guard: UsePriority["if"]): Finding[] {
  return ineffectiveAbilities({ if: guard }).map(({ message, path }) => [["priorities"], `the '${path.at(-1)}' of '${name}' ${message}`]);
}

function stanceFindings(entry: CharacterEntry): Finding[] {
  const stances = stancesOf(entry);
  const lastHeeded = stances.findIndex(({ below, atLeast, if: guard }) => (below ?? atLeast ?? guard) === undefined);
  return stances.flatMap(({ stance, below, if: guard }, index): Finding[] => [
    below === 0 && [["priorities"], `'${stance}' waits for no health; give a share above 0`],
    lastHeeded >= 0 && index > lastHeeded && [["priorities"], `'${stance}' never applies, since the stance before it always does`],
    ...guardFindings(stance, guard),
  ]);
}

function priorityFindings(entry: CharacterEntry, book: Rulebook): Finding[] {
  const priorities = usesOf(entry);
  const isAttack = ({ use }: UsePriority): boolean => use === PLAIN_ATTACK || use === WEAPON_ATTACK;
  const lastHeeded = priorities.findIndex((priority) => isAttack(priority) && (priority.if ?? priority.atLeast) === undefined);
  return priorities.flatMap((priority, index): Finding[] => {
    const { use, on, below } = priority;
    const actions = POWER_LISTS.flatMap((key) => book.find(key, use)?.actions ?? []);
    const isAimedAtFoes = isAttack(priority) || (actions.length > 0 && actions.every(isHostile));
    const takesTheTurn = isAttack(priority) || takesAFullAction(use, book);
    const path = ["priorities"];
    return [
      on === "self" && isAimedAtFoes && [path, `'${use}' is aimed at foes, so it cannot be used on self`],
      below === 0 && [path, `'${use}' waits for a target with no health; give a share above 0`],
      below !== undefined &&
        isAttack(priority) && [path, `'${use}' goes where the party's 'target' tactic sends it, so it takes no share of health`],
      lastHeeded >= 0 &&
        index > lastHeeded &&
        takesTheTurn && [path, `'${use}' never applies, since the attack before it always does; put the attack last`],
      ...guardFindings(use, priority.if),
    ];
  });
}

function characterFindings(entry: CharacterEntry, book: Rulebook): Finding[] {
  const { currentHealth, favoredSchool, schools } = entry;
  const most = currentHealth === undefined ? 0 : mostHealth(blueprintOf(entry, book, false));
  return [
    (currentHealth ?? 0) > most && [
      ["currentHealth"],
      `is above ${most}, the most that this character could have; give 'health' too, for a maximum of your own`,
    ],
    favoredSchool !== undefined &&
      schools?.includes(favoredSchool) === false && [
        ["favoredSchool"],
        `${favoredSchool} is not among the character's 'schools'; add it there, or favour one of them`,
      ],
    ...(entry.items ?? []).map(carriedOf).map(({ item, count = 1 }): Finding => {
      const power = book.named("items", item);
      return (
        count > 1 &&
        LIMITS.every((limit) => power[limit] === undefined) && [
          ["items"],
          `the ${power.name} is never used up, so a count changes nothing; list it once for each that is worn`,
        ]
      );
    }),
    ...priorityFindings(entry, book),
    ...stanceFindings(entry),
  ];
}

function powerFindings(power: Power): Finding[] {
  const isLimited = LIMITS.some((limit) => power[limit] !== undefined);
  const findingsOf = (action: Action): Finding[] => {
    const { reaction, dn, against, bonus, cost, between, target = "self" } = action;
    const unused = (["target", "dn", "against", "count", "hd", "touch", "where", "between"] as const).find(
      (key) => action[key] !== undefined,
    );
    const mends = flatten(action.do).some((effect) => ["healing", "remedy"].includes(effectEntry(effect).role ?? ""));
    return [
      bonus !== undefined && (dn ?? against) === undefined && [["bonus"], "adds to a roll, and there is none; give 'dn' or 'against'"],
      cost !== undefined && !isLimited && [["cost"], "spends uses, and there is no limit on them; add one, such as perDay: 3"],
      reaction !== undefined && unused !== undefined && [[unused], "does not go with 'reaction'"],
      between === true && !mends && [["between"], "is only for what heals, cures or revives"],
      reaction === undefined &&
        target === "self" &&
        (action.within ?? action.touch) !== undefined && [[], "has a range but no 'target', so it reaches only its user; add one"],
    ];
  };
  return [
    power.level !== undefined && power.of === undefined && [["level"], "says when those in 'of' gain it, and there is no 'of'"],
    power.luck === true && !isLimited && [["luck"], "makes Luck Points of its charges, and it has none; add 'charges'"],
    ...power.actions.flatMap(findingsOf),
  ];
}

function settingFindings({ rules, tactics, start }: WrittenScenario): Finding[] {
  const lastRound = (start?.round ?? 1) - 1 + rules.maxRounds;
  const tooLate = `is after round ${lastRound}, where the fight is called a draw; raise rules.maxRounds`;
  return [tactics.party.retreatInRound > lastRound && [["tactics", "party", "retreatInRound"], tooLate]];
}

/** The schema lets any name through, since a scenario may add classes. */
function callingFindings(parts: object, book: Rulebook): Finding[] {
  const known = [...Object.keys(book.classes), ...Object.keys(book.descriptors)];
  return objectsIn(parts).flatMap(([path, { calling }]) =>
    (Array.isArray(calling) ? calling : []).map(
      (id): Finding => !known.includes(id) && [[...path, "calling"], `'${id}' is not a choice here; ${hint(id, known)}`],
    ),
  );
}

export function ineffectiveInput(written: WrittenScenario, scenario: HavenshieldScenario, book: Rulebook): InputError[] {
  const { allies, foes, encounters = [], bestiary, spells, items, powers, start } = written;
  // The party's priorities are here for the conditions that they look for, and are judged once resolved.
  const priorities = scenario.party.map((entry) => entry.priorities);
  const abilities = ineffectiveAbilities({
    allies,
    foes,
    encounters,
    hazards: written.hazards,
    bestiary,
    spells,
    items,
    powers,
    start: { conditions: start?.conditions },
    priorities,
  });
  return [
    ...abilities.filter(({ path }) => path[0] !== "priorities"),
    ...errorsOf([], callingFindings({ ...written, party: scenario.party }, book)),
    ...ineffectiveForOwner(written, scenario),
    ...scenario.party.flatMap((entry, index) => errorsOf(["party", index], characterFindings(entry, book))),
    ...POWER_LISTS.flatMap((key) => (scenario[key] ?? []).flatMap((power, index) => errorsOf([key, index], powerFindings(power)))),
    ...errorsOf([], settingFindings(written)),
    ...ineffectivePlot(scenario),
  ];
}
