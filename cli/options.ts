// The options that commands share.
import { dirname, isAbsolute, join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Command, InvalidArgumentError, Option } from "commander";
import { DEFAULT_FIGHTS } from "../analysis/sampling.ts";
import { type Inputs, type Loaded, loadScenario } from "../scenario/load.ts";
import { withModule } from "../scenario/module.ts";
import { DEFAULT_SEED } from "../sim/dice/seed.ts";
import { InputError } from "../sim/errors.ts";
import { readSource } from "./files.ts";

export interface HomebrewOptions {
  bestiary?: string[];
  rules?: string[];
  set?: string[];
}

export interface ScenarioOptions extends HomebrewOptions {
  party?: string;
  foes?: string;
  allies?: string;
  module?: string;
  seed?: string;
}

export interface SamplingOptions {
  fights?: number;
  precision?: number;
  workers?: number;
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** For an option of which a second would silently replace the first. */
function once(value: string, earlier: string | undefined): string {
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

function halfWidth(text: string): number {
  const [, digits, percent] = /^±?\s*(\d*[.,]?\d+)\s*(%?)$/.exec(text.trim()) ?? [];
  const value = Number(`${digits?.replace(",", ".")}${percent === "%" ? "e-2" : ""}`);
  if (Number.isNaN(value)) throw new InvalidArgumentError("Write a half-width, as 0.5% or 0.005.");
  if (percent === "" && value >= 0.1) throw new InvalidArgumentError(`Write ${digits}% if that is what you mean.`);
  return value;
}

export function addSeedOption(command: Command): Command {
  return command.option("--seed <seed>", `any text or number (default: ${DEFAULT_SEED})`);
}

export function addSetOption(command: Command): Command {
  return command.option("--set <path=value>", "change a value, as in foes.0.count=8 or rules.escalation=off (repeatable)", collect);
}

export function addRulesOptions(command: Command): Command {
  return addSetOption(
    command.option("--rules <file>", "a variant: rules, overrides, and homebrew spells, items and powers (repeatable)", collect),
  );
}

export function addHomebrewOptions(command: Command): Command {
  return addRulesOptions(command.option("--bestiary <file>", "homebrew monsters, in YAML, JSON or CSV (repeatable)", collect));
}

export function addScenarioOptions(command: Command): Command {
  command
    .argument("[file]", "a scenario in YAML or JSON, or a saved JSON result")
    .option("--party <list>", 'as in "2 warrior:3, rogue:3, mage:3", or a party\'s file', once)
    .option("--foes <list>", 'as in "6 goblins, ogre"; "warrior:4" is an NPC', once)
    .option("--allies <list>", 'hirelings and animals, as in "warrior:1, 2 dogs"', once)
    .option("--module <file>", "your own JavaScript, for a rule that no setting can express; it is run as code", once);
  return addSeedOption(addHomebrewOptions(command));
}

export function addSamplingOptions(command: Command): Command {
  return command
    .option("--fights <n>", `how many fights to play (default: ${DEFAULT_FIGHTS})`, wholeNumber)
    .addOption(
      new Option("--precision <half-width>", "play until the win rate is this tight, as in 0.2%").argParser(halfWidth).conflicts("fights"),
    )
    .option("--workers <n>", "worker threads (default: every core, for a run long enough to need them)", wholeNumber);
}

/** A file that the scenario names is found beside the scenario. `opened` collects the names of those read. */
export function homebrewInputs(
  { bestiary, rules, set }: HomebrewOptions,
  opened: string[],
  file = ".",
): Pick<Inputs, "bestiaries" | "rules" | "set" | "read"> {
  return {
    bestiaries: bestiary,
    rules,
    set,
    read(name, namedByBase) {
      const path = namedByBase && !isAbsolute(name) ? join(dirname(file), name) : name;
      opened.push(path);
      return readSource(path);
    },
  };
}

export async function loadFrom(file: string | undefined, options: ScenarioOptions): Promise<Loaded & { opened: string[] }> {
  const { party, foes, allies, module } = options;
  if (file === undefined && (party === undefined || foes === undefined)) {
    throw new InputError('give a scenario file, or both --party and --foes, as in --party "2 warrior:3, mage:3" --foes "6 goblins"');
  }
  const opened = file === undefined ? [] : [file];
  const base = file === undefined ? undefined : readSource(file);
  const loaded = loadScenario({ base, lists: { party, foes, allies }, ...homebrewInputs(options, opened, file) });
  if (module !== undefined) opened.push(module);
  return { ...(await withModule(loaded, module && pathToFileURL(module))), opened };
}
