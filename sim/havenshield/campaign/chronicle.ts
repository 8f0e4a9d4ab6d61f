// A campaign's events as a short story: a section for each level, with the nights that mattered.

import { ESCAPE, LOSS, WIN } from "../../fights/outcomes.ts";
import { idWords, listed, titleCase } from "../../names.ts";
import type { Replay } from "../../system.ts";
import { racesWords } from "../characters/labels.ts";
import { FATES } from "../terms/campaign.ts";
import { BETWEEN_FIGHTS, type CampaignEvent, type Ending } from "./events.ts";

type Of<Type> = Extract<CampaignEvent, { type: Type }>;
type NightOfEvents = { head: Of<"night">; events: CampaignEvent[] };

const ENDINGS: Readonly<Record<Ending, string>> = {
  retired: "The party retires.",
  wiped: "The wipe ends the campaign.",
  "cut-off": "The campaign is cut off here, unfinished.",
};

function callingOf({ level, race, secondRace, class: calling, descriptor }: Of<"joins">): string {
  return `a level ${level} ${racesWords(race, secondRace)} ${titleCase(descriptor ?? calling)}`;
}

function fightWords({ name, outcome, grade, isBoss }: Of<"fight">): string {
  const ending = outcome === WIN || outcome === LOSS ? "" : outcome === ESCAPE ? ", fled from" : ", not won";
  return `${isBoss ? "the boss, " : ""}${name} (proved ${idWords(grade)}${ending})`;
}

/** What is worth telling of an event, if anything. */
function newsOf(event: CampaignEvent, descriptors: Map<string, string | undefined>): string | undefined {
  if (event.type === "joins" || event.type === "level") {
    const isNew = event.type === "level" && event.descriptor !== descriptors.get(event.who);
    descriptors.set(event.who, event.descriptor);
    if (event.type === "joins") return `${event.who} joins, ${callingOf(event)}.`;
    return isNew ? `${event.who} takes the descriptor class ${titleCase(event.descriptor ?? "")}.` : undefined;
  }
  if (event.type === "harm") return `${event.who} takes lasting harm (${idWords(event.harm)}).`;
  if (event.type === "cured") return `${event.who} buys a Cure.`;
  if (event.type === "leaves") return `${event.who} survives, and gives up adventuring.`;
  if (event.type === "wipe") return "It is a wipe.";
  if (event.type !== "lost") return undefined;
  const cause = event.foe === BETWEEN_FIGHTS ? ", between fights" : event.by === undefined ? "" : ` (${event.by})`;
  return `${event.who} is lost: ${FATES[event.fate].replace(/^./, (letter) => letter.toLowerCase())}${cause}.`;
}

function nightLines({ head, events }: NightOfEvents, descriptors: Map<string, string | undefined>): string[] {
  const fights = events.flatMap((event) => (event.type === "fight" ? [event] : []));
  const news = events.flatMap((event) => newsOf(event, descriptors) ?? []);
  const isEventful =
    events.some(({ type }) => type === "harm" || type === "lost" || type === "wipe") ||
    fights.some((each) => each.isBoss || each.outcome !== WIN);
  const told = [...(isEventful ? [`${fights.map(fightWords).join("; ")}.`] : []), ...news];
  return told.length === 0 ? [] : [`Night ${head.night}: ${told.join(" ")}`];
}

function nightsIn(events: readonly CampaignEvent[]): NightOfEvents[] {
  const nights: NightOfEvents[] = [];
  for (const event of events) {
    if (event.type === "night") nights.push({ head: event, events: [] });
    else nights.at(-1)?.events.push(event);
  }
  return nights;
}

function lastWords(events: readonly CampaignEvent[], toLevel: number): string[] {
  const ending = events.find((event) => event.type === "ends");
  const retired = events.flatMap((event) => ("isFounder" in event && event.isFounder && event.level >= toLevel ? [event.who] : []));
  return [
    ...(ending === undefined ? [] : [ENDINGS[ending.how]]),
    retired.length === 0
      ? `No founder reached level ${toLevel}.`
      : `Of the founders, ${listed([...new Set(retired)])} reached level ${toLevel}.`,
  ];
}

export function chronicleOf(events: readonly CampaignEvent[], toLevel: number): Replay["sections"] {
  const descriptors = new Map<string, string | undefined>();
  const founding = events.slice(
    0,
    events.findIndex(({ type }) => type === "night"),
  );
  const opening = { heading: "The founders", lines: founding.flatMap((event) => newsOf(event, descriptors) ?? []) };
  const stretches: NightOfEvents[][] = [];
  for (const night of nightsIn(events)) {
    if (stretches.at(-1)?.[0].head.level === night.head.level) stretches.at(-1)?.push(night);
    else stretches.push([night]);
  }
  const levels = stretches.map((nights) => {
    const [{ head }] = nights;
    const fights = nights.flatMap((night) => night.events.filter(({ type }) => type === "fight")).length;
    const span = nights.length === 1 ? `night ${head.night}` : `nights ${head.night} to ${head.night + nights.length - 1}`;
    const start = `It begins with ${head.health} full health and ${head.luck} Luck in the party, and has ${fights} ${fights === 1 ? "fight" : "fights"}.`;
    return { heading: `Level ${head.level}, ${span}`, lines: [start, ...nights.flatMap((night) => nightLines(night, descriptors))] };
  });
  return [opening, ...levels, { heading: "The end", lines: lastWords(events, toLevel) }];
}
