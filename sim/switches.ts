// A game system's rulings, as settings with a page and a default.

import { z } from "zod";
import { choice, fields, flag, whole } from "./schema.ts";
import { settingName, settingText, settingValue } from "./setting-words.ts";
import type { Probe } from "./studies.ts";
import type { Ruling } from "./system.ts";

export interface Switch<Value> {
  schema: z.ZodType<Value>;
  fallback: Value;
  page: string;
  about: string;
  basis?: Ruling["basis"];
  alternatives: string[];
  /** Its default is not filled in, since few scenarios have a use for it. */
  occasional?: boolean;
  /** The values that are worth trying in its place. */
  others(current: Value): Value[];
}

/** Tried for a limit that the book does not set. */
const TRIAL_LIMIT = 3;

/** The first option is the default. */
export function options<const Value extends string>(page: string, about: string, values: readonly Value[]): Switch<Value> {
  return { schema: choice(values), fallback: values[0], page, about, alternatives: values.slice(1), others: () => [...values] };
}

export function yesOrNo(page: string, about: string, fallback: boolean): Switch<boolean> {
  return { schema: flag, fallback, page, about, alternatives: [String(!fallback)], others: (current) => [!current] };
}

export function number(page: string, about: string, fallback: number, min: number, max: number): Switch<number> {
  const others = (current: number): number[] => [current + 1, current - 1].filter((value) => value >= min && value <= max);
  return { schema: whole(min, max), fallback, page, about, alternatives: [max === 1 ? "1" : `${min} to ${max}`], others };
}

export function limit<const Word extends string>(page: string, about: string, none: Word, min: number, max: number): Switch<Word | number> {
  const schema = z.union([whole(min, max), choice([none])], { error: `must be ${none}, or a whole number from ${min} to ${max}` });
  return { schema, fallback: none, page, about, alternatives: [`${min} to ${max}`], others: () => [none, TRIAL_LIMIT] };
}

export type Switches = Readonly<Record<string, Switch<unknown>>>;
export type Settings<All extends Switches> = { [Key in keyof All]: All[Key]["fallback"] };

export function schemaOf<All extends Switches>(switches: All): z.ZodType<Settings<All>> {
  const shape = Object.entries(switches).map(([key, { schema, fallback, about, occasional }]) => [
    key,
    (occasional ? schema.optional() : schema.default(fallback)).describe(about),
  ]);
  return fields(Object.fromEntries(shape)) as z.ZodType<Settings<All>>;
}

export function rulingsOf(switches: Switches): Ruling[] {
  return Object.entries(switches).map(([key, { page, about, fallback, alternatives, basis }]) => ({
    key,
    page,
    default: fallback,
    alternatives,
    about,
    ...(basis === undefined ? {} : { basis }),
  }));
}

/** Those that are not at their defaults. */
export function changedSettings(switches: Switches, settings: object): [key: string, value: unknown][] {
  return Object.entries(settings).filter(([key, value]) => switches[key].fallback !== value);
}

export function settingsLine(switches: Switches, settings: object): string {
  return (
    changedSettings(switches, settings)
      .map(([key, value]) => `“${settingName(key)}” set to ${settingValue(key, value)}`)
      .join(", ") || "the defaults"
  );
}

/** Every other reading of each, for `sensitivity`. */
export function rulingProbes(switches: Switches, settings: Readonly<Record<string, unknown>>): Probe[] {
  return Object.entries(switches).flatMap(([key, { others, page }]) => {
    const cited = page === "" ? "" : ` (p. ${page})`;
    return others(settings[key])
      .filter((value) => value !== settings[key])
      .map((value) => ({
        group: "Ruling",
        name: `${key}: ${value}${cited}`,
        label: `${settingText(key, value)}${cited}`,
        set: [`rules.${key}=${value}`],
      }));
  });
}
