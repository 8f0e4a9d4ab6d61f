// Whether a scenario is a duel that can be solved, and if so, its numbers.
import { SeededBag } from "../../dice/dice.ts";
import { InputError } from "../../errors.ts";
import { listed } from "../../names.ts";
import type { Ability } from "../abilities/vocabulary.ts";
import { abilitiesOf } from "../abilities/walk.ts";
import { ATTRIBUTES } from "../characters/attributes.ts";
import type { Combatant } from "../combat/combatant.ts";
import { Fight } from "../combat/fight.ts";
import type { Hero, Strike } from "../combat/hero.ts";
import { resetFight } from "../combat/reset.ts";
import { ANY_SURPRISE } from "../combat/surprise.ts";
import type { Group, HavenshieldScenario } from "../scenario.ts";
import { usualStrike } from "../tactics/outlook.ts";
import { HARM } from "../tags.ts";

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

function shapeFaults({ party, allies, foes, encounters, start, hazards, distance }: HavenshieldScenario): string[] {
  const heads = (entries: readonly { count: number }[]): number => entries.reduce((sum, { count }) => sum + count, 0);
  return reasons([
    [encounters, "it is a day of fights"],
    [heads(party) + heads(allies) > 1, `the party's side has ${heads(party) + heads(allies)}, and a duel has one`],
    [heads(foes) > 1, `there are ${heads(foes)} foes, and a duel has one`],
    [start, "it is a fight in progress"],
    [hazards, "it has hazards"],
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

function characterFaults({ kind, adapts, name }: Combatant, hero: Hero, { plan, rules }: Fight): string[] {
  const { entry, blueprint } = hero;
  const open = reasons([
    ...(["class", "race", "health", "weapon"] as const).map((key) => [entry[key] === undefined, key] as const),
    [ATTRIBUTES.some((attribute) => entry.attributes?.[attribute] === undefined), "all six attributes"],
    [blueprint.descriptor === undefined, "descriptor (or none)"],
  ]);
  if (open.length > 0) return [`${name} is partly generated, and needs ${listed(open)}`];
  const chooses = kind.options.length > 0 && (plan.written.party.powers !== "never" || hero.orders.length > 0);
  const gifted = kind.triggers !== 0 || kind.hardy || kind.luckStocks.length > 0 || kind.companion !== null || (adapts && !hero.twoWeapons);
  const swings = !hero.blasts || hero.swings;
  return reasons([
    [chooses, `${name} may use spells, items or powers (tactics.party.powers: never rules them out)`],
    [gifted, `${name} has powers or items that act by themselves`],
    [hero.twoWeapons, `${name} fights with two weapons`],
    [swings && hero.weapon.range > 0, `${name} has a weapon to reload or retrieve`],
    [hero.blasts && (hero.orders.length > 0 || rules.written.minorSpellLimit !== "none"), `${name}'s Magic Blast is limited`],
  ]);
}

function tacticFaults({ plan, givenScene }: Fight, { startingLuck }: Hero): string[] {
  const { party, foes } = plan.written;
  const luck = party.luck.filter((use) => startingLuck > 0 && (use === "advantage" || use === "max-damage"));
  return reasons([
    [party.stance === "adaptive" || foes.stance === "adaptive", "a stance is adaptive"],
    [plan.retreats || foes.breakAt > 0, "a side may run"],
    [party.subdue || foes.subdue, "a side fights to subdue"],
    [luck.length > 0, `Luck is spent on ${listed(luck)}`],
    [givenScene & ANY_SURPRISE, "a side may be surprised"],
  ]);
}

export function termsOf(scenario: HavenshieldScenario): Terms {
  refuse(shapeFaults(scenario));
  const fight = new Fight(scenario, new SeededBag([0, 0, 0, 0]));
  resetFight(fight, 0);
  const [who] = fight.muster.characters;
  const hero = who.hero as Hero;
  refuse([
    ...characterFaults(who, hero, fight),
    ...foeFaults(scenario.foes[0], (hero.withWeapon.tags & HARM.fire) !== 0),
    ...tacticFaults(fight, hero),
  ]);
  const { criticalFail } = scenario.rules;
  return {
    fight,
    who,
    hero,
    strike: usualStrike(fight, hero),
    foe: fight.muster.foes[0],
    regains: scenario.foes[0].abilities.flatMap(regainOf),
    doublesOnCrit: criticalFail === "double-damage" || (criticalFail === "monster-crit" && scenario.foes[0].crit.some(isPlainDouble)),
  };
}
