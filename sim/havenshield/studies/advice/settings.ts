// Changes to a side's `tactics`. The settings and their values are read from the schema.
import type { Preset, Side, Tweak } from "../../../advice.ts";
import type { Control } from "../../../controls.ts";
import { capitalised } from "../../../names.ts";
import { tacticControls } from "../../controls.ts";
import type { HavenshieldScenario } from "../../scenario.ts";
import { ownSettings, PRESETS } from "../../terms/presets.ts";
import { settingWords } from "./words.ts";

export type Change = Tweak<HavenshieldScenario>;

/** These say what the side wants from the fight, and not how well it fights. `compare --flee` weighs running. */
const AIMS = ["subdue", "retreatAt", "retreatInRound", "hopeless", "fallen", "breakAt", "pursue"];
const SELDOM_MATTER = ["battleBonus", "healAt", "gaze", "rescue"];
const SHARES: Readonly<Record<string, readonly number[]>> = { healAt: [0.25, 0.5, 0.75], holdBack: [0, 0.25, 0.5] };
/** Nothing is learnt by setting out from these. */
const WEAKEST_PRESETS = ["novice", "mindless"];

function valueIn({ tactics }: HavenshieldScenario, side: Side, key: string): unknown {
  return new Map(Object.entries(tactics[side])).get(key);
}

export function withSetting(scenario: HavenshieldScenario, side: Side, key: string, value: unknown): HavenshieldScenario {
  return { ...scenario, tactics: { ...scenario.tactics, [side]: { ...scenario.tactics[side], [key]: value } } };
}

export function listIn(scenario: HavenshieldScenario, side: Side, key: string): string[] {
  return (valueIn(scenario, side, key) ?? []) as string[];
}

/** Puts one word in a setting that is a list, or takes it out. */
export function withListed(scenario: HavenshieldScenario, side: Side, key: string, word: string, isIn: boolean): HavenshieldScenario {
  const words = listIn(scenario, side, key);
  if (words.includes(word) === isIn) return scenario;
  return withSetting(scenario, side, key, isIn ? [...words, word] : words.filter((other) => other !== word));
}

/** What it takes to give a setting this value. */
function changesTo(scenario: HavenshieldScenario, side: Side, { key, label, input }: Control, value: unknown): Change[] {
  if (input.type !== "several") {
    const name = settingWords(side, key, label, value);
    return valueIn(scenario, side, key) === value ? [] : [{ key, name, apply: (each) => withSetting(each, side, key, value) }];
  }
  return input.options.flatMap((word): Change[] => {
    const isIn = (value as string[]).includes(word);
    const name = settingWords(side, key, label, word, isIn);
    return listIn(scenario, side, key).includes(word) === isIn
      ? []
      : [{ key: `${key} ${word}`, name, apply: (each) => withListed(each, side, key, word, isIn) }];
  });
}

function valuesOf({ key, input }: Control): readonly unknown[] {
  if (input.type === "choice") return input.options;
  if (input.type === "several") return [input.options, []];
  return input.type === "flag" ? [true, false] : (SHARES[key] ?? []);
}

function settingsOf(side: Side): Control[] {
  return tacticControls(side).filter(({ key }) => key !== "preset");
}

/** Those that often matter, or else those that seldom do. */
export function settingChanges(scenario: HavenshieldScenario, side: Side, seldom: boolean): Change[] {
  return settingsOf(side)
    .filter(({ key }) => !AIMS.includes(key) && SELDOM_MATTER.includes(key) === seldom)
    .filter(({ key }) => key !== "holdBack" || scenario.encounters !== undefined || scenario.tactics.party.holdBack > 0)
    .flatMap((control) => valuesOf(control).flatMap((value) => changesTo(scenario, side, control, value)));
}

/** Each keeps the aims that the scenario sets. */
export function presetsOf(scenario: HavenshieldScenario, side: Side): Preset<HavenshieldScenario>[] {
  const own = ownSettings(side, scenario.tactics[side]);
  const controls = settingsOf(side).filter(({ key }) => !(AIMS.includes(key) && key in own));
  return Object.entries(PRESETS[side]).map(([name, values]) => ({
    name: `${capitalised(name)} ${side === "party" ? "players" : "foes"}`,
    isStart: !WEAKEST_PRESETS.includes(name),
    tweaks: controls.flatMap((control) => changesTo(scenario, side, control, new Map(Object.entries(values)).get(control.key))),
  }));
}
