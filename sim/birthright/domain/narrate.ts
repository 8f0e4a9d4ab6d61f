// A run's events in words, a section for each season.
import { capitalised, counted, signed } from "../../names.ts";
import type { Replay } from "../../system.ts";
import { narrate as narrateBattle } from "../battle/narrate.ts";
import type { DomainEvent } from "./events.ts";
import { GB } from "./tables.ts";

const WAR_WORDS = {
  marches: "marches on",
  besieges: "lays siege to the castle in",
  occupies: "occupies",
  storms: "storms the castle in",
  leaves: "takes the army home from",
};

function bars(gold: number): string {
  return `${gold / GB} GB`;
}

function checkWords(event: Extract<DomainEvent, { type: "check" }>): string {
  const { who, action, what, die, bonus, dc, passed, gold, regency, bids, byLieutenant, bungled } = event;
  const costs = [gold > 0 && bars(gold), regency > 0 && `${regency} RP`].filter(Boolean).join(" and ");
  const bidding = bids.map((bid) => ` ${bid.who} bids ${bid.regency} RP.`).join("");
  const outcome = passed ? "it succeeds" : bungled ? "the lieutenant, who lacks the craft, spoils it" : "it fails";
  return `${who}${byLieutenant ? "'s lieutenant" : ""}: ${action}, ${what}${costs && `, for ${costs}`}.${bidding} [${die}] ${signed(bonus)} = ${die + bonus} against DC ${dc}: ${outcome}.`;
}

function linesOf(event: Exclude<DomainEvent, { type: "season" | "month" }>): string[] {
  switch (event.type) {
    case "initiative":
      return [`Initiative: ${event.order.map(({ who, die, bonus }) => `${who} [${die}] ${signed(bonus)}`).join(", ")}.`];
    case "regency":
      return [
        `${event.who} gains ${event.gained} RP${event.gained < event.power ? `, all that the bloodline takes of ${event.power}` : ""}.`,
      ];
    case "income":
      return [`${event.who} takes ${bars(event.gold)} from ${event.source} in ${event.where}.`];
    case "claim":
      return [`  ${event.who}'s law claims ${bars(event.gold)} of it.`];
    case "administration":
      return [
        `${event.who} checks Administration: [${event.die}] ${signed(event.bonus)} against DC ${event.dc}${event.die + event.bonus >= event.dc ? ", and saves a quarter of the maintenance" : ", and fails"}.`,
      ];
    case "upkeep": {
      const loan = event.borrowed === 0 ? "" : ` ${event.borrowed > 0 ? "borrows" : "repays"} ${bars(Math.abs(event.borrowed))}, and`;
      return [
        `${event.who}${loan} ${event.paid < event.owed ? `owes ${bars(event.owed)} in upkeep, with only ${bars(event.paid)} to pay it` : `pays ${bars(event.owed)} in upkeep`}.`,
      ];
    }
    case "default":
      return [
        `  ${event.who} ${event.regency === undefined ? `loses ${event.what}` : `spends ${event.regency} RP to keep ${event.what}`}.`,
      ];
    case "loyalty":
      return [`Loyalty in ${event.where} is now ${event.grade}.`];
    case "check":
      return [checkWords(event)];
    case "level":
      return [`  ${capitalised(event.what)} is now level ${event.level}.`];
    case "work":
      return [
        `${event.who} puts ${bars(event.gold)} into ${event.what}${event.left === 0 ? ", which is finished" : `, with ${bars(event.left)} to go`}.`,
      ];
    case "muster":
      return [`${event.who} musters ${counted(event.count, event.unit)} for ${bars(event.gold)}.`];
    case "disband":
      return [`${event.who} disbands ${counted(event.count, event.unit)}.`];
    case "lieutenant":
      return [`${event.who} trains a lieutenant.`];
    case "bloodline":
      return [`${event.who}'s bloodline rises to ${event.bloodline}, for ${event.regency} RP.`];
    case "war":
      return [`${event.who} ${WAR_WORDS[event.step]} ${event.where}.`];
    case "battle":
      return [
        `${event.attacker} (A) attacks ${event.defender} (D) in ${event.where}.`,
        ...narrateBattle(event.events)
          .slice(1)
          .flatMap(({ heading, lines }) => [`  ${heading}:`, ...lines.map((line) => `    ${line.trim()}`)]),
      ];
    default:
      return event.regents.map(
        ({ who, gold, regency, bloodline, power, units }) =>
          `${who} ends the season with ${bars(gold)}, ${regency} RP, Bld ${bloodline}, domain power ${power} and ${units} ${units === 1 ? "unit" : "units"}.`,
      );
  }
}

export function narrate(events: readonly DomainEvent[]): Replay["sections"] {
  const sections: Replay["sections"] = [];
  let month = "";
  for (const event of events) {
    if (event.type === "season") sections.push({ heading: `Season ${event.number}`, lines: [] });
    else if (event.type === "month") month = `Month ${event.number}. `;
    else {
      const [first, ...rest] = linesOf(event);
      const ofSeason = event.type === "standing" || event.type === "bloodline" || first.startsWith(" ");
      sections[sections.length - 1].lines.push(`${ofSeason ? "" : month}${first}`, ...rest);
      month = "";
    }
  }
  return sections;
}
