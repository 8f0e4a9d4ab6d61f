// Events in words, with every sum shown so that a GM can check it against the book.
import { listed, titleCase } from "../../names.ts";
import type { Replay } from "../../system.ts";
import { HARM_WORDS, RUIN_WORDS, signed, statName } from "../vocabulary/phrases.ts";
import { sheetLine } from "../words/sheet.ts";
import type { FightEvent, Rolled, Working } from "./events.ts";
import { powerWords } from "./narrate-powers.ts";

const OUT_OF_ACTION = [
  "dead",
  "alive, with a limb lost or ruined",
  "alive, and injured for months",
  "alive, and badly beaten for days",
  "alive, and shaken for an hour",
  "only knocked out",
];
const FATES = { down: "is Out of Action", dead: "is dead", removed: "is out of the fight", fled: "is gone from the fight" };
const ENDINGS = {
  win: "The party wins.",
  loss: "The party is beaten.",
  draw: "The round limit is reached: a draw.",
  escape: "The party gets away.",
};
const LUCK_USES = {
  reroll: "to roll again",
  advantage: "for Advantage",
  "max-damage": "for maximum damage",
  revive: "to revive a friend",
  "out-of-action": "for +1 on the Out of Action table",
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
};
const EFFORTS = { fast: "spends a Fast Action to stop", full: "spends a Full Action to stop", tear: "tears free of" };

export function plus(value: number): string {
  return value === 0 ? "" : ` ${value < 0 ? "−" : "+"} ${Math.abs(value)}`;
}

export function rollWords({ dice, edge, kept, bonus, total }: Rolled): string {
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

function damageWords({ who, amount, fatal, beforeResistance, health, working }: Extract<FightEvent, { type: "damage" }>): string {
  if (fatal) return `${who} takes a fatal blow.`;
  if (beforeResistance === undefined) return `${who} takes ${amount}${workingWords(working)}, and has ${health} left.`;
  const full = beforeResistance === "fatal" ? "a fatal blow" : `${beforeResistance}${workingWords(working)}`;
  return `${who} would take ${full}, but with its resistances takes ${amount}, and has ${health} left.`;
}

function words(event: Exclude<FightEvent, { type: "round" | "encounter" }>): string {
  switch (event.type) {
    case "character":
      return `${event.who}: ${sheetLine(event.sheet)}. Health ${event.health}, Defense ${signed(event.defense)}, AP ${event.ap}.`;
    case "creature":
      return `${event.who}${event.ally ? " (ally)" : ""}: Health ${event.health}, Attk ${event.attk}, Dmg ${event.damage.join("/") || "none"}, Defense ${event.defense}, AP ${event.ap}, Initiative ${event.initiative}.`;
    case "initiative":
      return `${event.who} rolls Initiative: ${rollWords(event)}.`;
    case "order":
      return `Order: ${event.order.join(", ")}.`;
    case "attack":
      return `${event.who} attacks ${event.target} (${event.with}): ${rollWords(event)} against Defense ${event.against}. ${!event.hit ? "Miss" : event.total < event.against ? "Helpless: hit" : "Hit"}.`;
    case "defense": {
      const hit = event.total < event.against ? "Hit" : event.kept[1] === 1 ? "Double 1s: hit" : "Helpless: hit";
      const result = event.result === "miss" ? "Avoided" : event.result === "crit" ? "Double 1s: a Crit" : hit;
      return `${event.attacker} attacks (${event.with}). ${event.who} defends: ${rollWords(event)} against Attk ${event.against}. ${result}.`;
    }
    case "test":
      return `${event.who} ${PURPOSES[event.purpose]} (${event.attribute.toUpperCase()} ${event.dn}): ${rollWords(event)}. ${event.passed ? "Passed" : "Failed"}.`;
    case "battle-bonus":
      return `Double 6s: ${event.who} takes the Battle Bonus ${event.bonus === "lethal" ? "Lethal Attack" : titleCase(event.bonus)}.`;
    case "damage":
      return damageWords(event);
    case "heal":
      return `${event.who} gains ${event.amount} health, and has ${event.health}.`;
    case "surge":
      return `${event.who} uses Health Surge: [${event.die}]${plus(event.stamina)}.`;
    case "fall":
      return `${event.who} ${FATES[event.fate]}.`;
    case "rise":
      return `${event.who} is up again${event.health > 0 ? `, with ${event.health} health` : ""}.`;
    case "luck":
      return `${event.who} spends a Luck Point ${LUCK_USES[event.use]}.`;
    case "move":
      return `${event.who} moves ${event.yards} yards toward ${event.toward}${event.gap > 0 ? `, ${event.gap} short` : ""}.`;
    case "draw":
      return `${event.who} switches to the ${event.weapon}.`;
    case "reload":
      return `${event.who} reloads, as a ${titleCase(event.takes)} Action.`;
    case "idle":
      return event.conditions.length === 0
        ? `${event.who} has nobody to attack.`
        : `${event.who} is ${listed(event.conditions)}, and cannot attack.`;
    case "ability":
      return `${event.who}: ${event.ability}.`;
    case "condition":
      return `${event.who} is ${event.condition}${event.stacks > 1 ? ` (× ${event.stacks})` : ""}${event.rounds === undefined ? "" : ` for ${event.rounds} round${event.rounds === 1 ? "" : "s"}`}.`;
    case "condition-ends":
      return `${event.who} is no longer ${event.condition}.`;
    case "ongoing":
      return `${event.who} is still ${event.condition}.`;
    case "effort":
      return `${event.who} ${EFFORTS[event.how]} being ${event.condition}.`;
    case "cut":
      return `${event.who} cuts at what has ${event.bearer} ${event.condition}${workingWords(event.working)}: ${event.left} to go.`;
    case "change":
      return `${event.who}: ${statName(event.stat)} ${signed(event.by)}.`;
    case "ruin":
      return `${event.who} loses ${RUIN_WORDS[event.what]}.`;
    case "harm":
      return `Lasting harm to ${event.who}${event.ifDies ? ", in the event of death" : ""}: ${HARM_WORDS[event.harm]}.`;
    case "delay":
      return `More will come of ${event.who}'s ${event.ability} at the end of round ${event.round}.`;
    case "summon":
      return `${event.summoned} joins the ${event.side}, with ${event.health} health.`;
    case "become":
      return `${event.who} goes on as ${event.creature}.`;
    case "escalation-roll":
      return `Escalation roll: [${event.die}] against a count of ${event.count}.${event.die > event.count ? " No change." : ""}`;
    case "escalation":
      return `The fight ${event.up ? "escalates" : "eases"} to step ${event.step}.`;
    case "end":
      return ENDINGS[event.outcome];
    case "out-of-action":
      return `${event.who} rolls on the Out of Action table: [${event.die}]${event.finished ? " − 4 for the coup de grace" : ""}${plus(event.result - event.die + (event.finished ? 4 : 0))}, ${OUT_OF_ACTION[Math.max(1, event.result) - 1]}.`;
    default:
      return powerWords(event);
  }
}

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
  const sections: Replay["sections"] = [{ heading: "Before the fight", lines: [] }];
  for (const event of events) {
    if (event.type === "encounter") {
      if (event.number === 1) sections.pop();
      sections.push({ heading: `Encounter ${event.number}: ${event.name}`, lines: [] });
    } else if (event.type === "round")
      sections.push({ heading: `Round ${event.round}${event.escalation > 0 ? `, escalation ${event.escalation}` : ""}`, lines: [] });
    else {
      if (event.type === "end") sections.push({ heading: "After the fight", lines: [] });
      const { lines } = sections[sections.length - 1];
      lines.push(`${CONSEQUENCES.includes(event.type) && lines.length > 0 ? "  " : ""}${words(event)}`);
    }
  }
  return sections;
}
