import { capitalised, listed, titleCase } from "../../names.ts";
import { ARMOR, SHIELDS } from "../items/armor.ts";
import { type Action, LIMITS, type Limit, type Power } from "../powers/power.ts";
import type { Reaction } from "../terms/choices.ts";
import { citingByName } from "../terms/citations.ts";
import { type Effect, effectsWords } from "../vocabulary/effects.ts";
import { checkWords, guardWords } from "../vocabulary/guard-words.ts";
import { amountWords } from "../vocabulary/phrases.ts";
import { ruleWords, STATUS_NOTES } from "./abilities.ts";
import { withConditionsApart } from "./conditions-apart.ts";

// A spell's, an item's or a power's text, made from its data.

const REACTION_WORDS: Readonly<Record<Reaction, string>> = {
  "reroll-attack": "rerolls a failed Attack Roll",
  "reroll-defense": "rerolls a failed Defense Roll",
  "reroll-save": "rerolls a failed save",
  "reroll-ally-defense": "lets anyone on its side reroll a failed Defense Roll",
  "pass-save": "passes a save that would take it out of the fight",
  "lend-shield": "adds its shield to an ally's Defense Roll",
  "sunder-shield": "gives up its shield to cancel a hit",
  evade: "gets away from a chase",
};

const LIMIT_WORDS: Readonly<Record<Limit, string>> = {
  perRound: "Uses a round",
  perFight: "Uses a fight",
  perDay: "Uses a day",
  charges: "Charges",
};

function targetWords({ target = "self", touch, within, where, count, hd, spread }: Action): string {
  const who = {
    self: "The user",
    ally: "An ally or the user",
    allies: "Each ally, and the user",
    enemy: "An enemy",
    enemies: spread ? "An enemy for each shot" : "Each enemy",
    fallen: "One who has fallen",
    everyone: "Everyone else",
  }[target];
  const limit =
    count === undefined
      ? hd !== undefined && `(most HD in all: ${amountWords(hd)})`
      : `(${spread ? "shots" : "most targets"}: ${amountWords(count)})`;
  return [
    who,
    touch && "in reach",
    within !== undefined && `within ${amountWords(within)} yards`,
    where && `who ${checkWords(where)}`,
    limit,
  ]
    .filter(Boolean)
    .join(" ");
}

/** A monster's text calls its owner "it". */
function ofTheUser(effects: readonly Effect[]): string {
  return effectsWords(effects).replace(/(^|[;(,:] ?|\) )it /g, "$1the user ");
}

function actionWords(action: Action): string {
  const { name, takes = "full", reaction, dn, against, bonus, follows, cost } = action;
  const opening = [
    name,
    reaction !== undefined ? "" : action.between ? "between fights" : `${titleCase(takes)} Action`,
    action.drawsBow && "with a bow, which a Fast Action may draw",
    follows && `while ${follows}`,
    cost !== undefined && `for ${cost} charges`,
    action.if && `if ${guardWords(action.if)}`,
    dn !== undefined && `DN ${amountWords(dn)}`,
    against && `against ${against === "defense" ? "Defense" : "MAG Defense"}`,
    bonus !== undefined && `adding ${amountWords(bonus)}`,
  ].filter(Boolean);
  const what =
    reaction === undefined
      ? `${targetWords(action)}: ${ofTheUser(action.do ?? [])}`
      : `${listed(
          reaction.map((each) => REACTION_WORDS[each]),
          "or",
        )}${action.within === undefined ? "" : `, within ${amountWords(action.within)} yards`}`;
  const backfire = action.backfire === undefined ? "" : ` On a critical failure, to the target: ${ofTheUser(action.backfire)}.`;
  const text = `${opening.length === 0 ? "" : `${capitalised(opening.join(", "))}. `}${capitalised(what)}.${backfire}`;
  return withConditionsApart(text, action);
}

function gearWords({ weapon, armor, shield }: Power): string {
  if (weapon !== undefined) return `A magic ${weapon}.`;
  if (armor !== undefined)
    return `As ${armor.like}, with AP ${armor.ap ?? ARMOR[armor.like].ap} and a penalty of ${armor.penalty ?? ARMOR[armor.like].penalty}.`;
  return shield === undefined
    ? ""
    : `A ${shield.like} shield, with Defense +${shield.defense ?? SHIELDS[shield.like].defense} and a penalty of ${shield.penalty ?? SHIELDS[shield.like].penalty}.`;
}

export function describePower(power: Power): string {
  const { kind, of, level, rules, actions, status = "simulated", note } = power;
  return [
    gearWords(power),
    kind === "item" && of !== undefined && `For a ${listed(of.map(titleCase), "or")}.`,
    level !== undefined && `From level ${level}.`,
    ...LIMITS.map((limit) => power[limit] !== undefined && `${LIMIT_WORDS[limit]}: ${amountWords(power[limit])}.`),
    power.luck && "Each is a Luck Point.",
    power.holdsSpell && "It holds a spell, which needs no roll against a DN and cannot fail critically.",
    ...rules.map((rule) => ruleWords(rule, true)),
    ...actions.map(actionWords),
    STATUS_NOTES[status],
    note && citingByName(note),
  ]
    .filter(Boolean)
    .join(" ");
}
