// The flags that give a scenario, and reading them.

import { dirname, isAbsolute, join } from "node:path";
import { pathToFileURL } from "node:url";
import { oneText, repeatable, SEED, text, type ValuesOf } from "../analysis/options.ts";
import { keyOfSet } from "../analysis/unused.ts";
import { refuseOverwritten } from "../scenario/complete-path.ts";
import type { Inputs } from "../scenario/load.ts";
import { importModule, type LoadedModule } from "../scenario/module.ts";
import { Subject } from "../scenario/subject.ts";
import { InputError } from "../sim/errors.ts";
import { listed } from "../sim/names.ts";
import { SYSTEM_IDS } from "../sim/systems.ts";
import { bestiariesIn, readSource } from "./files.ts";

export const SCENARIO_FILE = "a scenario in YAML or JSON, or a saved JSON result";
export const SYSTEM_FLAG = text("--system <id>", `${listed(SYSTEM_IDS, "or")}, where no file says (default: ${SYSTEM_IDS[0]})`);

export const RULES_FLAGS = {
  rules: repeatable("--rules <file>", "a variant: rules, overrides, tactics, and homebrew spells, items and powers"),
  set: repeatable("--set <path=value>", "change a value, as in foes.0.count=8 or rules.escalation=off"),
};

export const HOMEBREW_FLAGS = {
  bestiary: repeatable("--bestiary <file>", "homebrew monsters, in YAML, JSON, CSV or pasted text, or a folder of them"),
  ...RULES_FLAGS,
};

/** All of a scenario but its foes. */
export const SETTING_FLAGS = {
  party: oneText("--party <list>", 'as in "2 warrior:3, rogue:3, mage:3", or a party\'s file'),
  allies: oneText("--allies <list>", 'hirelings and animals, as in "warrior:1, 2 dogs"'),
  system: SYSTEM_FLAG,
  module: oneText("--module <file>", "your own JavaScript, for a rule that no setting can express; it is run as code"),
  ...HOMEBREW_FLAGS,
  seed: SEED,
};

export const SCENARIO_FLAGS = {
  foes: oneText("--foes <list>", 'as in "6 goblins, ogre"; "warrior:4" is an NPC'),
  attacker: oneText("--attacker <list>", 'for a Birthright battle, as in "2 knights, archers"'),
  defender: oneText("--defender <list>", "likewise"),
  ...SETTING_FLAGS,
};

export type ScenarioOptions = ValuesOf<typeof SCENARIO_FLAGS>;
export type HomebrewOptions = Pick<ScenarioOptions, "system" | "bestiary" | "rules" | "set">;

/** Whether the flags make a scenario with no file. */
export function hasBothSides({ party, foes, attacker, defender, set = [] }: ScenarioOptions): boolean {
  const isCampaign = set.some((text) => keyOfSet(text) === "campaign");
  return (party !== undefined && (foes !== undefined || isCampaign)) || (attacker !== undefined && defender !== undefined);
}

/** A file that the scenario names is found beside the scenario. `opened` collects the names of those read. */
export function homebrewInputs(
  { system, bestiary, rules, set }: HomebrewOptions,
  opened: string[],
  file = ".",
): Pick<Inputs, "system" | "bestiaries" | "rules" | "set" | "read"> {
  refuseOverwritten(set);
  return {
    system,
    bestiaries: bestiary && bestiariesIn(bestiary),
    rules,
    set,
    read(name, namedByBase) {
      const path = namedByBase && !isAbsolute(name) ? join(dirname(file), name) : name;
      opened.push(path);
      return readSource(path);
    },
  };
}

export function moduleFrom({ module }: { module?: string }, opened: string[]): Promise<LoadedModule | undefined> {
  if (module !== undefined) opened.push(module);
  return importModule(module && pathToFileURL(module));
}

/** Nothing is read but `file` until the subject is used. */
export async function settingFrom(file: string | undefined, options: ScenarioOptions, opened: string[]): Promise<Subject> {
  const { party, foes, allies, attacker, defender } = options;
  if (file !== undefined) opened.push(file);
  const base = file === undefined ? undefined : readSource(file);
  return new Subject(
    { base, lists: { party, foes, allies, attacker, defender }, ...homebrewInputs(options, opened, file) },
    await moduleFrom(options, opened),
  );
}

export function partyFrom(file: string | undefined, options: ScenarioOptions, opened: string[]): Promise<Subject> {
  if (file === undefined && options.party === undefined)
    throw new InputError('give a scenario file or --party, as in --party "2 warrior:3, rogue:3, mage:3"');
  return settingFrom(file, options, opened);
}

export function subjectFrom(file: string | undefined, options: ScenarioOptions, opened: string[]): Promise<Subject> {
  if (file === undefined && !hasBothSides(options)) {
    const both =
      (options.attacker ?? options.defender) === undefined
        ? '--party and --foes, as in --party "2 warrior:3, mage:3" --foes "6 goblins"'
        : "--attacker and --defender";
    throw new InputError(`give a scenario file, or both ${both}`);
  }
  return settingFrom(file, options, opened);
}
