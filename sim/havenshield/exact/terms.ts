// Whether a scenario is a duel that can be solved, and if so, its numbers.

import { SeededBag } from "../../dice/dice.ts";
import { InputError } from "../../errors.ts";
import { listed } from "../../names.ts";
import { prefersWeapon, usualStrike } from "../estimates/blows.ts";
import { lineUp } from "../rules/line-up.ts";
import type { Group, HavenshieldScenario } from "../scenario.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Hero } from "../state/hero.ts";
import type { Strike } from "../state/strike.ts";
import type { Count } from "../terms/adventure.ts";
import { singly } from "../terms/adventure.ts";
import { ATTRIBUTES } from "../terms/attributes.ts";
import { LUCK, useOfLuck } from "../terms/choices.ts";
import { usesOf } from "../terms/priorities.ts";
import { ANY_SURPRISE } from "../terms/scene.ts";
import { HARM } from "../terms/tags.ts";
import { createFight } from "../trials/create-fight.ts";
import type { Ability } from "../vocabulary/types.ts";
import { abilitiesOf } from "../vocabulary/walk.ts";

/** The fight is one about to start, so its numbers are those that a sheet shows. */
export interface Terms {
  fight: Fight;
  who: Combatant;
  hero: Hero;
  strike: Strike;
  foe: Combatant;
  doublesOnCrit: boolean;
  /** What the foe regains at each escalation. */
  regains: { health: number; beyondMax: boolean }[];
}

function isPlainDouble({ rules }: Ability): boolean {
  return JSON.stringify(rules) === JSON.stringify([{ on: ["crit"], do: [{ hit: 2 }] }]);
}

/** As a Troll or an Ogre has it. */
function regainOf({ rules }: Ability): Terms["regains"] {
  const [{ on, target, do: [effect, ...more] = [], ...rest } = {}, ...others] = rules;
  const plain = others.length + more.length + Object.keys(rest).length === 0 && on?.join() === "escalation" && target === "self";
  if (!plain || effect === undefined || !("heal" in effect) || typeof effect.heal !== "number" || effect.dice !== undefined) return [];
  return [{ health: effect.heal, beyondMax: effect.beyondMax === true }];
}

function reasons(checks: readonly (readonly [applies: unknown, reason: string])[]): string[] {
  return checks.flatMap(([applies, reason]) => (applies ? [reason] : []));
}

function refuse(found: readonly string[]): void {
  if (found.length > 0) throw new InputError(`this has no exact answer here, since ${found.join("; ")}. havenlab fight can simulate it`);
}

function shapeFaults({ party, allies, foes, encounters, start, hazards, distance, objective }: HavenshieldScenario): string[] {
  const heads = (entries: readonly { count: Count }[]): number => singly(entries).length;
  return reasons([
    [encounters, "it is a day of fights"],
    [heads(party) + heads(allies) > 1, `the party's side has ${heads(party) + heads(allies)}, and a duel has one`],
    [heads(foes) > 1, `there are ${heads(foes)} foes, and a duel has one`],
    [start, "it is a fight in progress"],
    [hazards, "it has hazards"],
    [objective, "it has an objective"],
    [foes.some(({ count, arrives }) => typeof count === "string" || arrives !== undefined), "a foe is rolled for, or comes late"],
    [distance > 0, "the sides start apart"],
  ]);
}

function foeFaults(foe: Group, burns: boolean): string[] {
  const active = abilitiesOf(foe).filter(({ rules }) => rules.length > 0);
  const special = active.filter((ability) => ability !== foe.crit.find(isPlainDouble) && (burns || regainOf(ability).length === 0));
  return reasons([
    [
      special.length > 0,
      `the ${foe.name} has ${listed(special.map(({ name }) => name))}, and only a double-damage Crit and healing at an escalation can be solved`,
    ],
    [foe.healthRoll, `the ${foe.name}'s health is rolled`],
  ]);
}

function characterFaults({ kind, current, name }: Combatant, hero: Hero, fight: Fight): string[] {
  const { rules, policy } = fight;
  const { entry, blueprint } = hero;
  const open = reasons([
    ...(["class", "race", "health", "weapon"] as const).map((key) => [entry[key] === undefined, key] as const),
    [ATTRIBUTES.some((attribute) => entry.attributes?.[attribute] === undefined), "all six attributes"],
    [blueprint.descriptor === undefined, "descriptor (or none)"],
  ]);
  if (open.length > 0) return [`${name} is partly generated, and needs ${listed(open)}`];
  const chooses = kind.options.length > 0 && (policy.plan.party.powers !== "never" || usesOf(entry).length > 0);
  const hasHitRules =
    kind.triggers !== 0 ||
    kind.modifiesIncomingDamage ||
    kind.luckStocks.length > 0 ||
    kind.companion !== null ||
    (current.rollsDependOnFoe && !hero.attacks.twoWeapons);
  const swings = !hero.attacks.hasBlast || prefersWeapon(fight, hero);
  return reasons([
    [chooses, `${name} may use spells, items or powers (tactics.party.powers: never rules them out)`],
    [hasHitRules, `${name} has powers or items that act by themselves`],
    [hero.attacks.twoWeapons, `${name} fights with two weapons`],
    [swings && hero.gear.weapon.range > 0, `${name} has a weapon to reload or retrieve`],
    [hero.attacks.hasBlast && (usesOf(entry).length > 0 || rules.written.minorSpellLimit !== "none"), `${name}'s Magic Blast is limited`],
  ]);
}

function tacticFaults({ policy, encounter, rules }: Fight, { blueprint }: Hero): string[] {
  const { party, foes } = policy.plan;
  const luck = party.luck
    .map(useOfLuck)
    .filter((use) => blueprint.luck > 0 && rules.luckUses & LUCK[use] && (use === "advantage" || use === "max-damage"));
  return reasons([
    [party.stance === "adaptive" || foes.stance === "adaptive", "a stance is adaptive"],
    [policy.plan.ordersStances, "a priority sets a stance"],
    [party.retreatAt > 0 || party.retreatInRound > 0 || foes.breakAt > 0, "a side may run"],
    [party.subdue || foes.subdue, "a side fights to subdue"],
    [luck.length > 0, `Luck is spent on ${listed(luck)}`],
    [rules.battleBonus.secondAttacks > 1, "overrides.battleBonus.secondAttacks is above 1"],
    [rules.battleBonus.escalationSteps > 1, "overrides.battleBonus.escalationSteps is above 1"],
    [encounter.scene & ANY_SURPRISE, "a side may be surprised"],
  ]);
}

export function termsOf(scenario: HavenshieldScenario): Terms {
  refuse(shapeFaults(scenario));
  const fight = createFight(scenario, new SeededBag([0, 0, 0, 0]));
  lineUp(fight, 0);
  const [who] = fight.characters;
  const hero = who.hero as Hero;
  refuse([
    ...characterFaults(who, hero, fight),
    ...foeFaults(scenario.foes[0], (hero.attacks.weapon.tags & HARM.fire) !== 0),
    ...tacticFaults(fight, hero),
  ]);
  const { criticalFail } = scenario.rules;
  return {
    fight,
    who,
    hero,
    strike: usualStrike(fight, who, hero, null),
    foe: fight.listedFoes[0],
    regains: scenario.foes[0].abilities.flatMap(regainOf),
    doublesOnCrit: criticalFail === "double-damage" || (criticalFail === "monster-crit" && scenario.foes[0].crit.some(isPlainDouble)),
  };
}
