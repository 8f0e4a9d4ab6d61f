// The options that commands share.
import { dirname, isAbsolute, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { Filter } from "../analysis/rank/venue.ts";
import type { Inputs } from "../scenario/load.ts";
import { importModule, type LoadedModule } from "../scenario/module.ts";
import { parseRange } from "../scenario/range.ts";
import { Subject } from "../scenario/subject.ts";
import { DEFAULT_SEED } from "../sim/dice/seed.ts";
import { attempt, InputError } from "../sim/errors.ts";
import { listed } from "../sim/names.ts";
import { SYSTEMS } from "../sim/systems.ts";
import { bestiariesIn, readSource } from "./files.ts";

export interface HomebrewOptions {
  system?: string;
  bestiary?: string[];
  rules?: string[];
  set?: string[];
}

export interface ScenarioOptions extends HomebrewOptions {
  party?: string;
  foes?: string;
  allies?: string;
  attacker?: string;
  defender?: string;
  module?: string;
  seed?: string;
}

export interface SamplingOptions {
  fights?: number;
  precision?: number;
  workers?: number;
}

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** For an option of which a second would silently replace the first. */
export function once(value: string, earlier: string | undefined): string {
  if (earlier !== undefined) throw new InvalidArgumentError("It is given twice; put everything in one, with commas between.");
  return value;
}

/** `200000`, `200,000`, `200k` or `2e6`. */
export function wholeNumber(text: string): number {
  const [, digits, suffix] = /^(\d{1,3}(?:[,_]\d{3})+|\d+(?:\.\d+(?=[kme]))?(?:e\d+)?)([km]?)$/i.exec(text.trim()) ?? [];
  const value = Number(`${digits?.replace(/[,_]/g, "")}${{ k: "e3", m: "e6" }[suffix?.toLowerCase()] ?? ""}`);
  if (!Number.isInteger(value)) throw new InvalidArgumentError("It must be a whole number.");
  return value;
}

/** `3`, `3..6` or `1,5,10`. */
export function wholeNumbers(text: string): number[] {
  const values = attempt(() => parseRange(`n=${text}`).values);
  if (!values?.every(Number.isInteger)) throw new InvalidArgumentError("Write whole numbers, as in 4, 3..6 or 1,5,10.");
  return values as number[];
}

export function positiveNumber(text: string): number {
  const value = Number(text.replace(",", "."));
  if (!(value > 0 && Number.isFinite(value))) throw new InvalidArgumentError("It must be a number above 0.");
  return value;
}

export function hdRange(text: string): Filter["hd"] {
  const [, low, high = low] =
    /^(\d*\.?\d+)(?:\s*(?:\.\.|-)\s*(\d*\.?\d+))?$/.exec(
      text
        .trim()
        .replace(/1\/2|½/g, "0.5")
        .replace(/\+$/, "..100"),
    ) ?? [];
  if (low === undefined || Number(low) > Number(high)) throw new InvalidArgumentError("Write one HD or a range, as in 4, 1/2, 3..5 or 8+.");
  return { min: Number(low), max: Number(high) };
}

export function halfWidth(text: string): number {
  const [, digits, percent] = /^±?\s*(\d*[.,]?\d+)\s*(%?)$/.exec(text.trim()) ?? [];
  const value = Number(`${digits?.replace(",", ".")}${percent === "%" ? "e-2" : ""}`);
  if (Number.isNaN(value)) throw new InvalidArgumentError("Write a half-width, as 0.5% or 0.005.");
  if (percent === "" && value >= 0.1) throw new InvalidArgumentError(`Write ${digits}% if that is what you mean.`);
  return value;
}

export function addSystemOption(command: Command): Command {
  return command.option(
    "--system <id>",
    `${listed(
      SYSTEMS.map(({ id }) => id),
      "or",
    )}, where no file says (default: havenshield)`,
  );
}

export function addSeedOption(command: Command): Command {
  return command.option("--seed <seed>", `any text or number (default: ${DEFAULT_SEED})`);
}

export function addRulesOptions(command: Command, setHelp = "change a value, as in foes.0.count=8 or rules.escalation=off"): Command {
  return command
    .option("--rules <file>", "a variant: rules, overrides, tactics, and homebrew spells, items and powers (repeatable)", collect)
    .option("--set <path=value>", `${setHelp} (repeatable)`, collect);
}

export function addHomebrewOptions(command: Command, setHelp?: string): Command {
  return addRulesOptions(
    command.option("--bestiary <file>", "homebrew monsters, in YAML, JSON or CSV, or a folder of them (repeatable)", collect),
    setHelp,
  );
}

export function addModuleOption(command: Command): Command {
  return command.option("--module <file>", "your own JavaScript, for a rule that no setting can express; it is run as code", once);
}

/** All of a scenario but its foes. */
export function addSettingOptions(command: Command, setHelp?: string): Command {
  command
    .option("--party <list>", 'as in "2 warrior:3, rogue:3, mage:3", or a party\'s file', once)
    .option("--allies <list>", 'hirelings and animals, as in "warrior:1, 2 dogs"', once);
  return addSeedOption(addHomebrewOptions(addModuleOption(addSystemOption(command)), setHelp));
}

export function addFoeOptions(command: Command): Command {
  return command
    .option("--foes <list>", 'as in "6 goblins, ogre"; "warrior:4" is an NPC', once)
    .option("--attacker <list>", 'for a Birthright battle, as in "2 knights, archers"', once)
    .option("--defender <list>", "likewise", once);
}

export function addScenarioOptions(command: Command): Command {
  return addSettingOptions(addFoeOptions(command.argument("[file]", "a scenario in YAML or JSON, or a saved JSON result")));
}

/** Whether the flags make a scenario with no file. */
export function hasBothSides({ party, foes, attacker, defender }: ScenarioOptions): boolean {
  return (party !== undefined && foes !== undefined) || (attacker !== undefined && defender !== undefined);
}

export function addFilterOptions(command: Command): Command {
  return command
    .option("--hd <range>", "only creatures of these HD, as in 4 or 3..5", hdRange)
    .option("--kind <kind>", "only monster, animal, awnshegh, personality or homebrew")
    .option("--tag <tag>", "only undead, demon, dragon and the like");
}

export function addMetricOption(command: Command): Command {
  return command.option("--metric <id>", "the main measure, such as anyDeath or rounds (default: win, or a domain's treasury)");
}

export function addEffortOptions(command: Command, fightsHelp: string): Command {
  return command
    .option("--fights <n>", fightsHelp, wholeNumber)
    .option("--workers <n>", "worker threads (default: every core, for a run long enough to need them)", wholeNumber);
}

export function addSamplingOptions(
  command: Command,
  fightsHelp = "how many fights to play (default: 4000 to 40000, until the headline rates are within 0.5%)",
): Command {
  const precision = new Option("--precision <half-width>", "play until the main measure is this tight, as in 0.2%");
  return addEffortOptions(command, fightsHelp).addOption(precision.argParser(halfWidth).conflicts("fights"));
}

/** A factor such as x2 builds on the value before it; any other value replaces it. */
function refuseOverwrittenSet(set: readonly string[] = []): void {
  const pathOf = (text: string): string => text.split("=")[0].trim().toLowerCase();
  const again = set.find(
    (text, index) =>
      !/=\s*[x×][\d.]+$/i.test(text) && set.slice(0, index).some((earlier) => earlier !== text && pathOf(earlier) === pathOf(text)),
  );
  if (again !== undefined) throw new InputError(`--set: ${again.split("=")[0].slice(0, 80)} is given twice; keep one`);
}

/** A file that the scenario names is found beside the scenario. `opened` collects the names of those read. */
export function homebrewInputs(
  { system, bestiary, rules, set }: HomebrewOptions,
  opened: string[],
  file = ".",
): Pick<Inputs, "system" | "bestiaries" | "rules" | "set" | "read"> {
  refuseOverwrittenSet(set);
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
