// A skirmish's events, in words.

import { signed, titleCase } from "../../names.ts";
import type { Replay } from "../../system.ts";
import type { Wording } from "../../wording.ts";
import { wordsFor } from "../../wording.ts";
import { type Change, CONFIRMING, type SkirmishEvent } from "./events.ts";

const CHANGES: Readonly<Record<Change, string>> = {
  shaken: "is shaken",
  stunned: "is stunned",
  blind: "is blinded",
  entangled: "is entangled",
  held: "is helpless",
  asleep: "falls asleep",
  frightened: "flees",
  charmed: "is charmed, and leaves the fight",
  paralysed: "cannot move, and is out of the fight",
  swallowed: "is swallowed",
  petrified: "is turned to stone",
  dead: "dies",
  disabled: "is disabled",
  staggered: "is staggered",
  dying: "is down, and dying",
  stable: "is unconscious, and stable",
  rises: "gets up",
  "passes-out": "passes out",
  returns: "is back in the fight",
  "cuts-free": "cuts a way out",
  freed: "is freed",
  doomed: "will die in a round, unless tended",
  rage: "rages",
  wrath: "is filled with Divine Wrath",
  berserk: "goes berserk",
  calms: "comes out of the fury",
  shadow: "becomes a shadow, and slips away",
  miscasts: "loses the spell",
  averts: "looks away in time",
  waits: "finds no room to fight",
  "massive-damage": "must save against massive damage",
  thrown: "falls from the saddle",
  dismounts: "is unhurt, and fights on foot",
  riderless: "has no rider, and leaves the fight",
  "shields-mount": "turns the blow from the mount",
  inspires: "has been heard, and every ally takes courage",
  "song-fades": "no longer inspires anyone",
};

const CHECKS = {
  fort: "Fortitude save",
  ref: "Reflex save",
  will: "Will save",
  heal: "Heal check",
  ride: "Ride check",
  concentration: "Concentration check",
  "spell-resistance": "check against spell resistance",
  bloodline: "Bloodline check",
};

const ENDINGS = ["The party wins.", "It is a wipe.", "It is a draw.", "What is left of the party gets away."];

const sum = (roll: number, bonus: number): string => `${roll} ${signed(bonus)} = ${roll + bonus}`;
const hp = (points: number): string => `${points < 0 ? `−${-points}` : points} hp`;

function attackLine({ who, target, with: weapon, roll, bonus, ac, hit, defence, notes }: SkirmishEvent & { type: "attack" }): string {
  const rolled = defence ? `${target} defends with ${sum(roll, ac - 10)} against ${bonus + 12}` : `${sum(roll, bonus)} against AC ${ac}`;
  if (notes[0] === CONFIRMING) return `A threat: ${rolled}, ${hit ? "a critical hit" : "not confirmed"}.`;
  return `${who} attacks ${target} (${[weapon, ...notes].join(", ")}): ${rolled}, ${hit ? "a hit" : "a miss"}.`;
}

const WORDS: Wording<Exclude<SkirmishEvent, { type: "round" }>> = {
  enter: (event) =>
    `${event.who}${event.about === "" ? "" : ` (${event.about})`}: ${hp(event.hp)}, AC ${event.ac}${event.roll === 0 ? "" : `, initiative ${sum(event.roll, event.initiative - event.roll)}`}.`,
  move: ({ who, charge, feet, target }) => `${who} ${charge ? "charges" : "moves"} ${feet} ft ${charge ? "at" : "towards"} ${target}.`,
  attack: attackLine,
  check: ({ who, passed, what, roll, bonus, dc }) =>
    `${who} ${passed ? "makes" : "fails"} a ${CHECKS[what]}: ${sum(roll, bonus)} against DC ${dc}.`,
  use: ({ who, power }) => `${who} uses ${power}.`,
  "coup-de-grace": ({ who, target }) => `${who} deals ${target} a coup de grace.`,
  unseen: ({ who, target }) => `${who} cannot see ${target} well enough, and misses after all.`,
  immune: ({ target }) => `It has no effect on ${target}.`,
  damage: (event) =>
    `${event.who} takes ${event.amount}${event.stopped === 0 ? "" : ` (${event.stopped} more is stopped)`}, and has ${hp(event.hp)}.`,
  heal: (event) => `${event.who} regains ${event.amount}, and has ${hp(event.hp)}.`,
  bleed: (event) => `${event.who} bleeds, and has ${hp(event.hp)}.`,
  wounds: ({ who, of, wounds, lethal }) =>
    `${who} has ${of === 0 ? "no wound points" : `${of - wounds} of ${of} wound points left`}${lethal === 0 ? "" : `, and ${lethal} lethal damage`}.`,
  drain: ({ who, amount, score }) => `${who} loses ${amount} ${titleCase(score)}.`,
  change: ({ who, change, rounds }) =>
    `${who} ${CHANGES[change]}${rounds === undefined ? "" : ` for ${rounds} ${rounds === 1 ? "round" : "rounds"}`}.`,
  release: ({ who, points }) => `The bloodline of ${who} bursts free, with ${points} RP.`,
  regency: ({ points, who }) => (points === 0 ? `${who} has too small a share to keep.` : `${who} absorbs ${points} RP.`),
  converted: ({ who, derivation }) => `${who} is now a scion of ${titleCase(derivation)}.`,
  blooded: ({ who, derivation, score }) => `${who} gains a bloodline of ${titleCase(derivation)}, of ${score}.`,
  end: ({ outcome }) => ENDINGS[outcome],
};

export function narrate(events: readonly SkirmishEvent[]): Replay["sections"] {
  const sections = [{ heading: "The combatants", lines: [] as string[] }];
  for (const event of events) {
    if (event.type === "round") sections.push({ heading: event.number === 0 ? "The surprise round" : `Round ${event.number}`, lines: [] });
    if (event.type === "end") sections.push({ heading: "The end", lines: [] });
    if (event.type !== "round") sections[sections.length - 1].lines.push(wordsFor(WORDS, event));
  }
  return sections;
}
