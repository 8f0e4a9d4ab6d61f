// An ability's text is made from its rules, so that the two cannot drift apart.

import { capitalised, listed, signed, titleCase } from "../../names.ts";
import type { Trigger } from "../terms/ability-words.ts";
import { citingByName } from "../terms/citations.ts";
import { FAVORED } from "../terms/schools.ts";
import { effectsWords } from "../vocabulary/effects.ts";
import { aimWords, guardWords } from "../vocabulary/guard-words.ts";
import { amountWords, anyOf, creatureWords, modifierWords, phrasesFor, ROLL_WORDS, statName } from "../vocabulary/phrases.ts";
import type { Ability, Boosts, Casts, Rule, Traits } from "../vocabulary/types.ts";
import { replacesTheHit } from "../vocabulary/walk.ts";
import { withConditionsApart } from "./conditions-apart.ts";

const TRIGGER_WORDS: Readonly<Record<Trigger, string>> = {
  start: "as the fight begins",
  round: "as each round begins",
  "round-end": "as each round ends",
  escalation: "at each escalation",
  turn: "before its attacks",
  action: "in place of its attacks",
  "turn-end": "after its attacks",
  "enemy-turn": "as an enemy's turn begins",
  hit: "on a hit",
  crit: "on a Crit",
  drop: "when it drops someone",
  attacked: "when it is attacked",
  struck: "when it is hit",
  "ally-struck": "when an ally is hit",
  death: "when it dies",
};

function boostWords(boosts: Boosts, show: (value: number) => string): string {
  return listed((Object.entries(boosts) as [keyof Boosts, number][]).map(([stat, value]) => `${statName(stat)} ${show(value)}`));
}

function castsWords({ spells = [], schools = [], known, ...how }: Casts): string {
  const sheet = known === undefined ? [] : [known === "minor" ? "the Minor Spells that it knows" : "the spells of its schools"];
  const details = phrasesFor(how, {
    level: (level) => (level === "level/2" ? "at half its level" : `at caster level ${amountWords(level)}`),
    addsMag: "adding MAG",
    usage: "risking Usage Points",
    sure: "with no roll against a DN",
    safe: "with no critical failure",
    cost: (cost) => `for ${cost} ${cost === 1 ? "charge" : "charges"}`,
    element: (element) => `with ${element} as the element`,
    attack: (attack) => `with a magical attack of ${attack}`,
    single: (amount) => `${amount} to a single target`,
    area: (amount) => `${amount} to an area`,
  });
  return [
    `casts ${listed([...sheet, ...spells.map(titleCase), ...schools.map((school) => `${titleCase(school)} spells`)]) || "no spells"}`,
    ...details,
  ].join(", ");
}

/** Only characters roll, so an enemy's attack is their defence. */
const OWN_ROLLS = {
  attack: "Defense Rolls",
  defense: "Attack Rolls",
  combat: "Attack and Defense Rolls",
  spell: "Defense Rolls against spells",
};

function traitWords(rule: Rule, character: boolean): string {
  const attacks = rule.with === undefined ? "its attacks" : `its ${rule.with} attacks`;
  const traits: Traits = rule;
  return phrasesFor(traits, {
    raise: (boosts) => boostWords(boosts, (value) => `rises to ${value}`),
    add: (boosts) => boostWords(boosts, signed),
    advantage: (rolls) => (character ? `it has Disadvantage on ${OWN_ROLLS[rolls]}` : `${ROLL_WORDS[rolls]} against it have Advantage`),
    disadvantage: (rolls) => (character ? `it has Advantage on ${OWN_ROLLS[rolls]}` : `${ROLL_WORDS[rolls]} against it have Disadvantage`),
    resist: ({ to, unless, takes }) =>
      `${takes === 0 ? "immune to" : `takes ${takes === 0.5 ? "half" : takes === 2 ? "double" : `${takes} ×`} damage from`} anything ${anyOf(to)}${unless === undefined ? "" : `, unless ${anyOf(unless)}`}`,
    strikes: (strikes) =>
      `${attacks} ${listed(
        phrasesFor(strikes, {
          type: (tags) => (tags.length === 0 ? "" : `count as ${listed(tags)}`),
          ignoresAp: "ignore AP",
          minimum: (least) => `deal at least ${least}`,
          area: (yards) => `fall on everyone within ${yards} yards of the target`,
          range: (yards) => `reach ${yards} yards`,
          first: "come first in round 1",
        }),
      )}`,
    heads: (health) => `each head has ${health} health, and no attack takes more than one`,
    teleports: (yards) => `it teleports ${yards >= 100 ? "anywhere in the fight" : `${yards} yards`}, and reaches the back rank`,
    leaps: (yards) => `it leaps ${yards} yards as a Fast Action`,
    burrows: "it burrows, and reaches the back rank",
    ambush: ({ dn, disadvantage }) =>
      `noticing it sneak up takes a PER test${dn === undefined ? "" : ` of ${dn}`}${disadvantage ? " with Disadvantage" : ""}`,
    tracks: "Chase Rolls to escape it have Disadvantage",
    casts: castsWords,
    empowers: ({ schools, ...how }) =>
      `${listed(schools.map(titleCase))} spells ${listed(
        phrasesFor(how, {
          levels: (levels) => `are cast ${levels} levels higher`,
          sure: "need no roll",
          free: "risk no Usage Points",
          anyRange: "reach anywhere in sight",
        }),
      )}`,
    savesWell: (tags) =>
      `Advantage on saves against ${anyOf(tags.map((tag) => (tag === FAVORED ? "spells of the favoured school" : tag)))}`,
    modify: modifierWords,
    trains: ({ armor, weapons = [] }) =>
      `trained in ${listed([...(armor === undefined ? [] : [`armour up to ${armor}`]), ...weapons.map((family) => `${family}s`)])}`,
    reloadsFree: "reloads a bow as a Free Action",
    companion: (creature) => `has a companion: ${creatureWords(creature)}`,
  }).join("; ");
}

export function ruleWords(rule: Rule, character = false): string {
  const guard =
    rule.if === undefined
      ? ""
      : `if ${guardWords(rule.if).replace(character && rule.do === undefined ? /the victim/g : /^$/, "the other")}`;
  if (rule.do === undefined) return `${capitalised([guard, traitWords(rule, character)].filter(Boolean).join(", "))}.`;
  const triggers = rule.on ?? [];
  const opening = [
    `${listed(triggers.map((trigger) => (character && trigger === "crit" ? "on a hit with double 6s" : TRIGGER_WORDS[trigger])))}${rule.with === undefined ? "" : ` with its ${rule.with}`}`,
    triggers.includes("crit") && !replacesTheHit(rule) && "besides the hit",
    rule.instead && "in place of the normal hit",
    rule.optional && "when the GM chooses",
    rule.uses !== undefined && (rule.uses === 1 ? "once a fight" : `${rule.uses} times a fight`),
    rule.shared && "once for the group",
    guard,
  ];
  const effects = effectsWords(rule.do);
  const answers =
    triggers.every((trigger) => trigger === "attacked" || trigger === "struck" || trigger === "ally-struck") && rule.target === undefined;
  const subject = rule.target === "self" ? "it" : answers ? "the attacker" : aimWords(rule);
  const hasOwnSubject =
    /^(it |the |each |an? |by a d|after |at the end)/.test(effects) || (rule.target === "self" && /^(\S+ times|every)/.test(effects));
  const joint = /^(if |\S+ times|[A-Z])/.test(effects) ? ", " : " ";
  const sentence = `${capitalised(opening.filter(Boolean).join(", "))}: ${hasOwnSubject ? "" : `${subject}${joint}`}${effects}.`;
  return withConditionsApart(sentence, rule.do);
}

export const STATUS_NOTES = {
  simulated: "",
  partial: "Partly simulated.",
  "not-simulated": "Not simulated.",
  "non-combat": "No effect on a fight.",
};

export function describeAbility({ rules, status = "simulated", note }: Ability, noteWords = citingByName): string {
  return [...rules.map((rule) => ruleWords(rule)), STATUS_NOTES[status], note && noteWords(note)].filter(Boolean).join(" ");
}
