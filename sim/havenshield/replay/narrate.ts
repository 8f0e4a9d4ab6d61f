// Events in words, with every sum shown so that a GM can check it against the book.

import { idWords, listed, signed, titleCase } from "../../names.ts";
import type { Replay } from "../../system.ts";
import type { Wording } from "../../wording.ts";
import { wordsFor } from "../../wording.ts";
import { OUT_OF_ACTION as OUT_OF_ACTION_LEVERS } from "../levers/combat.ts";
import { HARM_WORDS, RUIN_WORDS, statName } from "../vocabulary/phrases.ts";
import { sheetLine } from "../words/sheet.ts";
import type { FightEvent, Rolled, Working } from "./events.ts";

const OUT_OF_ACTION = [
  "dead",
  "alive, with a limb lost or ruined",
  "alive, and injured for months",
  "alive, and badly beaten for days",
  "alive, and shaken for an hour",
  "only knocked out",
];
const COUP_DE_GRACE = OUT_OF_ACTION_LEVERS.coupDeGrace.book;
const FATES = { down: "is Out of Action", dead: "is dead", removed: "is out of the fight", fled: "is gone from the fight" };
const ENDINGS = {
  win: "The party wins.",
  loss: "It is a wipe.",
  draw: "The round limit is reached: a draw.",
  escape: "The party gets away.",
  failed: "The party has missed its objective.",
};
const LUCK_USES = {
  reroll: "to roll again",
  advantage: "for Advantage",
  "max-damage": "for maximum damage",
  revive: "to revive a friend",
};
const PURPOSES = {
  save: "saves",
  escape: "tries to be rid of it",
  stealth: "sneaks up",
  notice: "keeps watch",
  dispel: "casts a dispelling",
  grapple: "grapples",
  search: "looks for the release",
  disable: "works the release",
  "find-trap": "looks for traps",
  disarm: "tries to disarm it",
};
const JOURNEYS = {
  interrupted: "The party stops to rest, and is interrupted.",
  "turns back": "The party is spent, and turns back.",
  uneventful: "Nothing happens.",
};
const CHASE_GRAPH = ["Close", "Near", "Far", "Very Far", "Gone"];
const EFFORTS = { fast: "spends a Fast Action to stop", full: "spends a Full Action to stop", tear: "tears free of" };

function plus(value: number): string {
  return value === 0 ? "" : ` ${value < 0 ? "−" : "+"} ${Math.abs(value)}`;
}

function rollWords({ dice, edge, kept, bonus, total }: Rolled): string {
  const thrown = edge === "plain" ? `[${dice.join(" ")}]` : `[${dice.join(" ")} with ${titleCase(edge)}: ${kept.join(" ")}]`;
  return `${thrown}${plus(bonus)} = ${total}`;
}

function workingWords(working: Working | undefined): string {
  if (working === undefined) return "";
  const ap = working.ap === 0 ? "" : ` − ${working.ap} AP`;
  const times = working.times === 1 ? "" : ` × ${working.times}`;
  if (working.from === "ladder") {
    if (working.times === 0) return ` (${working.bonus}${ap})`;
    const source = working.step === "2" ? "both dice" : working.step;
    return working.step === "fatal blow"
      ? ""
      : ` (${source}: ${working.dice}${times}${plus(working.bonus)}${working.halved ? ", halved," : ""}${ap})`;
  }
  const escalated = working.escalation === 0 ? `${working.base}` : `${working.base} + ${working.escalation} for escalation`;
  const sum = `${working.escalation > 0 && times !== "" ? `[${escalated}]` : escalated}${times}${ap}`;
  return sum === `${working.base}` ? "" : ` (${sum})`;
}

function castingWords(event: Extract<FightEvent, { type: "casting" }>): string {
  const { spell, against, number, result, total } = event;
  const ending =
    result === "critical"
      ? "Double 1s: a critical failure"
      : result === "success"
        ? spell
          ? "It works"
          : "Hit"
        : total >= against
          ? "Double 1s: it fails"
          : "It fails";
  return `${spell ? "Spellcasting" : "Attack"} Roll: ${rollWords(event)} against ${number} ${against}. ${ending}.`;
}

function damageWords({ who, amount, fatal, beforeResistance, health, working }: Extract<FightEvent, { type: "damage" }>): string {
  if (fatal) return `${who} takes a fatal blow.`;
  if (beforeResistance === undefined) return `${who} takes ${amount}${workingWords(working)}, and has ${health} left.`;
  const full = beforeResistance === "fatal" ? "a fatal blow" : `${beforeResistance}${workingWords(working)}`;
  return `${who} would take ${full}, but with its resistances takes ${amount}, and has ${health} left.`;
}

const WORDS: Wording<Exclude<FightEvent, { type: "round" | "encounter" }>> = {
  character: ({ who, sheet, health, defense, ap }) =>
    `${who}: ${sheetLine(sheet)}. Health ${health}, Defense ${signed(defense)}, AP ${ap}.`,
  creature: ({ who, ally, health, attk, damage, defense, ap, initiative, arrives }) =>
    `${who}${ally ? " (ally)" : ""}${arrives ? " arrives" : ""}: Health ${health}, Attk ${attk}, Dmg ${damage.join("/") || "none"}, Defense ${defense}, AP ${ap}, Initiative ${initiative}.`,
  initiative: (event) => `${event.who} rolls Initiative: ${rollWords(event)}.`,
  order: ({ order }) => `Order: ${order.join(", ")}.`,
  attack: (event) =>
    `${event.who} attacks ${event.target} (${event.with}): ${rollWords(event)} against Defense ${event.against}. ${!event.hit ? "Miss" : event.total < event.against ? "Helpless: hit" : "Hit"}.`,
  defense(event) {
    const hit = event.total < event.against ? "Hit" : event.kept[1] === 1 ? "Double 1s: hit" : "Helpless: hit";
    const result = event.result === "miss" ? "Avoided" : event.result === "crit" ? "Double 1s: a Crit" : hit;
    return `${event.attacker} attacks (${event.with}). ${event.who} defends: ${rollWords(event)} against Attk ${event.against}. ${result}.`;
  },
  test: (event) =>
    `${event.who} ${PURPOSES[event.purpose]} (${event.attribute.toUpperCase()} ${event.dn}): ${rollWords(event)}. ${event.passed ? "Passed" : "Failed"}.`,
  "battle-bonus": ({ who, bonus, kept = [6, 6] }) =>
    `${kept[0] === kept[1] ? `Double ${kept[0]}s` : `A roll of ${kept[0] + kept[1]}`}: ${who} takes the Battle Bonus ${bonus === "lethal" ? "Lethal Attack" : titleCase(bonus)}.`,
  damage: damageWords,
  heal: ({ who, amount, health }) => `${who} gains ${amount} health, and has ${health}.`,
  surge: ({ who, die, stamina, dice, bonus = 0 }) =>
    `${who} uses Health Surge: [${die}${dice === undefined ? "" : ` on ${dice}d6`}]${plus(stamina)}${plus(bonus)}.`,
  fall: ({ who, fate }) => `${who} ${FATES[fate]}.`,
  rise: ({ who, health }) => `${who} is up again${health > 0 ? `, with ${health} health` : ""}.`,
  luck: ({ who, use, adds = 1 }) =>
    `${who} spends a Luck Point ${use === "out-of-action" ? `for +${adds} on the Out of Action table` : LUCK_USES[use]}.`,
  move: ({ who, yards, toward, gap }) => `${who} moves ${yards} yards toward ${toward}${gap > 0 ? `, ${gap} short` : ""}.`,
  draw: ({ who, weapon }) => `${who} switches to the ${weapon}.`,
  reload: ({ who, takes }) => `${who} reloads, as a ${titleCase(takes)} Action.`,
  idle: ({ conditions, who }) =>
    conditions.length === 0 ? `${who} has nobody to attack.` : `${who} is ${listed(conditions)}, and cannot attack.`,
  ability: ({ who, ability }) => `${who}: ${ability}.`,
  condition: ({ who, condition, stacks, rounds }) =>
    `${who} is ${condition}${stacks > 1 ? ` (× ${stacks})` : ""}${rounds === undefined ? "" : ` for ${rounds} round${rounds === 1 ? "" : "s"}`}.`,
  "condition-ends": ({ who, condition }) => `${who} is no longer ${condition}.`,
  ongoing: ({ who, condition }) => `${who} is still ${condition}.`,
  effort: ({ who, how, condition }) => `${who} ${EFFORTS[how]} being ${condition}.`,
  cut: ({ who, bearer, condition, working, left }) =>
    `${who} cuts at what has ${bearer} ${condition}${workingWords(working)}: ${left} to go.`,
  change: ({ who, stat, by }) => `${who}: ${statName(stat)} ${signed(by)}.`,
  ruin: ({ who, what }) => `${who} loses ${RUIN_WORDS[what]}.`,
  harm: (event) => `Lasting harm to ${event.who}${event.ifDies ? ", in the event of death" : ""}: ${HARM_WORDS[event.harm]}.`,
  delay: ({ who, ability, round }) => `More will come of ${who}'s ${ability} at the end of round ${round}.`,
  summon: ({ summoned, side, health }) => `${summoned} joins the ${side}, with ${health} health.`,
  become: ({ who, creature }) => `${who} goes on as ${creature}.`,
  "escalation-roll": ({ die, count }) => `Escalation roll: [${die}] against a count of ${count}.${die > count ? " No change." : ""}`,
  escalation: ({ up, step }) => `The fight ${up ? "escalates" : "eases"} to step ${step}.`,
  end: ({ outcome }) => ENDINGS[outcome],
  "out-of-action": ({ who, die, finished, result, row = Math.max(1, result), penalty = COUP_DE_GRACE }) =>
    `${who} rolls on the Out of Action table: [${die}]${finished ? ` − ${penalty} for the coup de grace` : ""}${plus(result - die + (finished ? penalty : 0))}, ${OUT_OF_ACTION[row - 1]}.`,

  // Spells and powers, flight, and the time between fights.
  use(event) {
    const targets = event.targets.length === 1 && event.targets[0] === event.who ? [] : event.targets;
    return `${event.who} ${event.kind === "spell" ? "casts" : "uses"} ${event.power}${targets.length === 0 ? "" : ` on ${listed(targets)}`}.${event.cancels ? " The shield is destroyed, and the hit does nothing." : ""}`;
  },
  casting: castingWords,
  usage({ die, who, left, lost = die === 1 }) {
    if (die === 0) return `${who} regains a Usage Point, and has ${left}.`;
    return `Usage check: [${die}].${lost ? ` ${who} loses a Usage Point, and has ${left}.` : ""}`;
  },
  dice: ({ who, dice }) => `${who} rolls [${dice.join(" ")}].`,
  unaffected: ({ who }) => `The roll is too low for ${who}.`,
  pushed: ({ who, yards }) => `${who} is pushed back ${yards} yards.`,
  barrier({ damage, health, who }) {
    if (damage === 0 && health > 0) return `A barrier of ${health} health stands between the sides.`;
    return `${who} strikes the barrier for ${damage}${health === 0 ? ", and it breaks" : `, which leaves ${health}`}.`;
  },
  scene: ({ tag }) => `The scene changes: ${idWords(tag)}.`,
  stance: ({ who, stance }) => `${who} declares ${stance === "defensive" ? "Defensive Fighting" : "a Full Attack"}.`,
  flight: ({ who, how }) =>
    ({
      breaks: `${who} turns to run, open to parting blows.`,
      retreats: "The party runs, and those toe to toe defend on the way out.",
      carries: "The party runs, carrying the fallen.",
      abandons: "The party runs, and leaves the fallen.",
      caught: "The party is caught, and must stand.",
    })[how],
  subdued: ({ who, rounds }) => `${who} is only knocked out, for ${rounds} rounds.`,
  chase: (event) =>
    `${event.who} rolls for the chase: ${rollWords(event)} against DN ${event.dn}. On the chase graph: ${CHASE_GRAPH[event.step]}.`,
  "coup-de-grace": ({ who, victim }) => `${who} deals ${victim} a coup de grace.`,
  hazard: ({ name, news }) => `The trap “${name}” ${news}.`,
  journey: ({ news }) => (typeof news === "string" ? JOURNEYS[news] : `At a fork, the party takes the route “${news.takes}”.`),
  rest: ({ rest }) => `The party takes a ${rest} rest.`,
  refill: ({ who, power }) => `${who} casts ${power} until everyone is whole.`,
};

/** These follow from the line before, and are set in beneath it. */
const CONSEQUENCES: readonly FightEvent["type"][] = [
  "test",
  "battle-bonus",
  "damage",
  "heal",
  "fall",
  "luck",
  "condition",
  "condition-ends",
  "cut",
  "change",
  "ruin",
  "harm",
  "delay",
  "summon",
  "become",
  "casting",
  "usage",
  "dice",
  "unaffected",
  "pushed",
  "scene",
  "subdued",
];

export function narrate(events: readonly FightEvent[]): Replay["sections"] {
  const sections: Replay["sections"] = [{ heading: events[0]?.type === "journey" ? "Setting out" : "Before the fight", lines: [] }];
  for (const event of events) {
    if (event.type === "encounter") {
      if (sections.length === 1 && sections[0].lines.length === 0) sections.pop();
      sections.push({ heading: `Encounter ${event.number}: ${event.name}`, lines: [] });
    } else if (event.type === "round")
      sections.push({ heading: `Round ${event.round}${event.escalation > 0 ? `, escalation ${event.escalation}` : ""}`, lines: [] });
    else {
      if (event.type === "end") sections.push({ heading: "After the fight", lines: [] });
      const { lines } = sections[sections.length - 1];
      lines.push(`${CONSEQUENCES.includes(event.type) && lines.length > 0 ? "  " : ""}${wordsFor(WORDS, event)}`);
    }
  }
  return sections;
}
