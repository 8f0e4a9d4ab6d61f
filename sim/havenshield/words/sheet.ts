// A character in words.

import { listed, titleCase } from "../../names.ts";
import { racesWords } from "../characters/labels.ts";
import { type Carried, carriedOf } from "../powers/power.ts";
import type { WrittenCharacter } from "../schema/characters.ts";
import { ATTRIBUTES } from "../terms/attributes.ts";

export function callingOf({ level = 1, race, secondRace, class: calling, descriptor = "none" }: WrittenCharacter): string {
  return [
    `level ${level}`,
    racesWords(race, secondRace),
    titleCase(calling ?? "character"),
    descriptor === "none" ? "" : `(${titleCase(descriptor)})`,
  ]
    .filter((part) => part !== "")
    .join(" ");
}

/** Primary Attributes are starred. */
export function attributeLine({ attributes = {}, primary = [] }: WrittenCharacter): string {
  return ATTRIBUTES.flatMap((name) =>
    attributes[name] === undefined ? [] : [`${name.toUpperCase()} ${attributes[name]}${primary.includes(name) ? "*" : ""}`],
  ).join(", ");
}

export function itemWords(carried: string | Carried): string {
  const { item, count, charges, spell } = carriedOf(carried);
  return `${count === undefined ? "" : `${count} × `}${item}${spell === undefined ? "" : ` of ${spell}`}${charges === undefined ? "" : ` (${charges} charges)`}`;
}

export function schoolLine({ schools = [], element }: WrittenCharacter): string {
  return listed(schools.map((school) => `${titleCase(school)}${school === "elemental" && element !== undefined ? ` (${element})` : ""}`));
}

export function gearLine({ weapon, backup = "none", armor, shield, items = [] }: WrittenCharacter): string {
  const gear = [
    weapon,
    backup === "none" ? undefined : `a spare ${backup}`,
    armor === "none" ? "no armour" : armor,
    shield === undefined || shield === "none" ? undefined : /shield$/.test(shield) ? shield : `${shield} shield`,
    ...items.map(itemWords),
  ];
  // A sheet holds ids, such as `long-sword`.
  return listed(gear.flatMap((item) => item?.replace(/(?<=[a-z])-(?=[a-z])/g, " ") ?? []));
}

/** Only what the entry gives. */
export function sheetLine(entry: WrittenCharacter): string {
  return [
    callingOf(entry),
    attributeLine(entry),
    gearLine(entry),
    entry.schools?.length ? `schools ${schoolLine(entry)}` : "",
    entry.rank === "back" ? "back rank" : "",
  ]
    .filter((part) => part !== "")
    .join("; ");
}
