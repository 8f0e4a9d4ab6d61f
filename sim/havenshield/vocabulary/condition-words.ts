// A condition in words.

import { listed, titleCase } from "../../names.ts";
import type { Ending, Status } from "../terms/ability-words.ts";
import { groupWords } from "./effects.ts";
import { amountWords, anyOf, modifierWords, phrasesFor, ROLL_WORDS, saveWords } from "./phrases.ts";
import type { Bond, ConditionEffect, Escape, Holder } from "./types.ts";
import { needsSource } from "./walk.ts";

const STATUS_WORDS: Readonly<Record<Status, string>> = {
  idle: "takes no action",
  stunned: "cannot act, and defends with Disadvantage",
  helpless: "cannot act, and fails Defense Rolls",
  held: "cannot move",
  swallowed: "is out of reach, and can only cut a way out",
  absent: "cannot act or be attacked",
  controlled: "fights for the other side",
  entranced: "will not attack the source",
  prone: "Disadvantage on Attack and Defense Rolls",
  invisible: "cannot be seen",
  slowed: "half Move",
  weakened: "deals half damage",
  "one-armed": "no shield or two-handed weapon",
  raging: "needs a rest afterwards",
  berserk: "only attacks, at random on either side",
  silenced: "casts no spells",
  sheltered: "cannot attack or be attacked until the barrier falls",
};

const ENDING_WORDS: Readonly<Record<Ending, string>> = {
  "source-dies": "the source dies",
  "kin-die": "the last of the source's kind dies",
  escalation: "the next escalation",
  round: "the round ends",
  turn: "the bearer's next turn",
  healed: "healed",
  "magic-healing": "healed by magic",
  hit: "hit",
  attacks: "the bearer attacks",
};

function escapeWords({ save, action, at }: Escape): string {
  const when = {
    "turn-end": "at the end of each turn",
    round: "at the start of each round",
    escalation: "at each escalation",
    damaged: "whenever hurt",
  };
  const cost = action === "fast" || action === "full" ? `a ${titleCase(action)} Action` : "";
  return save === undefined
    ? `ended by ${cost || "the bearer at will"}`
    : `ended by ${saveWords(save)} ${cost === "" ? (at === undefined ? "each turn" : when[at]) : `as ${cost}`}`;
}

function bondWords({ health, turns, defense, by, disadvantage, hurtsSource, loosens }: Bond): string {
  const who = by === "self" ? "the bearer" : by === "allies" ? "friends" : "anyone";
  const work =
    turns === undefined
      ? `${health} damage against ${defense === undefined ? "the source's Defense and AP" : `Defense ${defense}`}`
      : `${turns} Full Actions`;
  return `${who} may ${loosens ? "loosen" : "cut"} it with ${work}${disadvantage ? ", at Disadvantage" : ""}${hurtsSource ? ", which hurts the source too" : ""}${loosens ? ", for a try with Advantage" : ""}`;
}

function holderWords(holder: Holder): string {
  const meanwhile = phrasesFor(holder, {
    busy: "makes no attacks",
    inside: "is inside, out of reach",
    keeps: (attack) => `attacks only with its ${attack}`,
    sharesDamage: "passes half its damage to the victim",
    missesHitVictim: "turns others' misses on the victim",
  });
  return meanwhile.length === 0 ? "one victim at a time" : `meanwhile the source ${listed(meanwhile)}`;
}

export function conditionWords({ condition, at, ...rest }: ConditionEffect): string {
  const details = phrasesFor(rest, {
    type: () => "",
    status: (statuses) => listed(statuses.map((status) => STATUS_WORDS[status])),
    advantage: (rolls) => `Advantage on ${ROLL_WORDS[rolls]}`,
    disadvantage: (rolls) => `Disadvantage on ${ROLL_WORDS[rolls]}`,
    modify: modifierWords,
    each: (effects) =>
      `${at === "source-turn" ? "on each of the source's turns" : at === "round" ? "as each round starts" : "each turn"}, ${groupWords(effects)}`,
    rounds: (rounds) => `lasts ${amountWords(rounds)} round${rounds === 1 ? "" : "s"}`,
    finally: (effects) => `then ${groupWords(effects)}`,
    until: (endings) =>
      `until ${listed(
        endings.map((ending) => ENDING_WORDS[ending]),
        "or",
      )}`,
    escape: escapeWords,
    cut: bondWords,
    tearFree: (damage) => `may tear free for ${damage} damage`,
    dispel: (dn) => `a Mage dispels it at DN ${dn}`,
    holder: holderWords,
    resist: ({ to, unless, takes }) =>
      `takes ${takes === 0 ? "no" : takes === 0.5 ? "half" : `${takes} ×`} damage from anything ${anyOf(to)}${unless === undefined ? "" : `, unless ${anyOf(unless)}`}`,
    cureDn: (dn) => `cured at DN ${dn}`,
    missed: (effects) => `on missing an attack, ${groupWords(effects)}`,
    stacks: "several add up",
    perSource: "one for each source",
    atEnd: (effects) => `if this outlasts the fight, ${groupWords(effects)}`,
  });
  if (needsSource({ at, ...rest }) && !rest.until?.includes("source-dies")) details.push("ends if the source dies");
  return details.length === 0 ? `is marked as ${condition}` : `is ${condition} (${details.join("; ")})`;
}
