// Objectives, waves, hazards and the way through a day, in words.

import { capitalised, listed } from "../../names.ts";
import { wholeHazard } from "../bestiary/hazards.ts";
import type { Encounter } from "../scenario.ts";
import type { Arrival, Objective, TurnBack } from "../terms/adventure.ts";
import { cuesOf, restOf } from "../terms/adventure.ts";
import type { BookHazard, Hazard } from "../terms/hazards.ts";
import { layoutOf } from "../terms/layout.ts";
import { ruleWords } from "./abilities.ts";

export function percent(share: number): string {
  return `${Number((100 * share).toFixed(share < 0.1 ? 1 : 0))}%`;
}

/** As an order, such as "slay Abbot by the end of round 6". */
export function objectiveWords({ survive, slay, protect, within }: Objective): string {
  const deeds = [slay && `slay ${listed(slay)}`, survive && `hold out for ${survive} round${survive === 1 ? "" : "s"}`];
  const main = listed(deeds.filter((deed) => typeof deed === "string")) || (within === undefined ? "win" : "beat the foes");
  return `${main}${within === undefined ? "" : ` by the end of round ${within}`}${protect === undefined ? "" : `, and keep ${listed(protect)} standing`}`;
}

/** As "as round 3 begins". */
export function arrivalWords(arrival: Arrival): string {
  const { round, escalation, falls, bloodied, after = 0 } = cuesOf(arrival);
  const cues = [
    escalation && `the fight reaches escalation ${escalation}`,
    falls && `${falls} is down`,
    bloodied && `${bloodied} is down to half health`,
  ];
  const cue = listed(
    cues.filter((each) => typeof each === "string"),
    "or",
  );
  const onCue = cue && `${after === 0 ? "the round after" : `${after + 1} rounds after`} ${cue}`;
  return round === undefined
    ? onCue
    : onCue === ""
      ? `as round ${round} begins`
      : `${onCue}, or as round ${round} begins if that is sooner`;
}

/** What the book's do, put more plainly than their rules would be. */
const BOOK_HAZARD_WORDS: Readonly<Record<BookHazard, string>> = {
  pit: "As the fight begins, one of the front rank saves at DEX 10, or falls in for 10 damage. Climbing out takes a Full Action and a STR 8 test.",
  "crushing-room": "As each round ends, everyone in the room takes 20 damage.",
  "slick-floor": "The party attacks and defends with Disadvantage. Whoever misses saves at DEX 10 or falls, and getting up takes another.",
};

export function hazardWords(written: Hazard, hasFoes: boolean): string {
  const { rules, round, notice, disarm, release } = wholeHazard(written, hasFoes);
  const opening = round === 1 ? "As the party enters" : `As round ${round} begins`;
  const isSprungOnce = rules.every(({ on }) => on?.join() === "start");
  return [
    notice !== undefined && `Found by a PER ${notice} test${disarm === undefined ? ", and then avoided" : ""}.`,
    disarm !== undefined && `Disarmed by a DEX ${disarm} test; a failure sets it off.`,
    round > 1 && !isSprungOnce && `It begins in round ${round}.`,
    ...("hazard" in written ? [BOOK_HAZARD_WORDS[written.hazard]] : rules.map((rule) => ruleWords(rule))).map((words) =>
      words
        .replace(/^As the fight begins/, opening)
        .replaceAll(
          /\b(an? )?enem(y|ies)\b/g,
          (_, article, ending) => `${article ? "a " : ""}${ending === "y" ? "member" : "members"} of the party`,
        )
        .replaceAll("attacked with its", "attacked with the"),
    ),
    release &&
      `It shuts the party in until its release is found (PER ${release.find}, with Disadvantage) and worked (DEX ${release.work}).`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function restWords(encounter: Pick<Encounter, "rest">): string {
  const { length, below } = restOf(encounter);
  return below === undefined ? length : `${length}, if the party has less than ${percent(below)} of its health`;
}

/** Empty for an encounter that always happens. */
export function occasionWords(encounters: readonly Encounter[], index: number): string {
  const { table, route, during } = encounters[index];
  const stop = layoutOf(encounters).stops.find(({ rows }) => rows.includes(index));
  const chance = stop?.chances[stop.rows.indexOf(index)] ?? 1;
  const parts = [
    route && `on the route “${route}”`,
    during && "if the party takes the rest before it, which is then lost",
    chance < 1 && `a ${percent(chance)} chance${table === undefined ? "" : ` on the table “${table}”`}`,
  ];
  return parts.some(Boolean) ? `${capitalised(parts.filter(Boolean).join("; "))}.` : "";
}

export function turnBackWords({ below, usageBelow, deaths }: TurnBack): string {
  const reasons = [
    below && `less than ${percent(below)} of its health`,
    usageBelow && `less than ${percent(usageBelow)} of its Usage Points`,
    deaths && `${deaths} dead or lost`,
  ];
  return `With ${listed(
    reasons.filter((each) => typeof each === "string"),
    "or",
  )}, after any rest and healing.`;
}
