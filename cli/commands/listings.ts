// The commands that list what a game has, and play nothing.

import type { Command } from "commander";
import { listCreatures, listOverrides, listPowers, rollCharacters } from "../../analysis/browse.ts";
import { FILTER_OPTIONS, SEED, text, type ValuesOf, wholeNumber } from "../../analysis/options.ts";
import { refuseOptions } from "../../analysis/unused.ts";
import type { Block } from "../../reports/document.ts";
import { characterSheets, creatureList, powerList, rulingList, statBlock } from "../../reports/listings.ts";
import { leverValue, overrideList } from "../../reports/overrides.ts";
import { toYaml } from "../../reports/yaml.ts";
import { scenarioJsonSchema } from "../../scenario/json-schema.ts";
import { InputError } from "../../sim/errors.ts";
import { given } from "../../sim/schema.ts";
import { catalogueOf, systemNamed } from "../../sim/systems.ts";
import { addCommand } from "../flags.ts";
import { HOMEBREW_FLAGS, type HomebrewOptions, homebrewInputs, RULES_FLAGS, SYSTEM_FLAG as system } from "../options.ts";
import { Output, type OutputOptions, outputFlags, toCsv, toJson, type Writers } from "../output.ts";

const FORMATS = ["table", "json", "yaml", "csv", "md"] as const;
const RULING_FORMATS = ["table", "json", "csv", "md"] as const;
const OUTPUT_FLAGS = outputFlags(FORMATS);

const ENTRY_FLAGS = {
  class: text("--class <class>", "warrior, rogue or mage; in Birthright, fighter, cleric and so on (default: any)"),
  race: text("--race <race>", "such as orc or sun-dwarf; human/orc is a half race (default: any)"),
  level: text("--level <level>", "1 to 10, or in Birthright to 20 (default: 1)"),
  descriptor: text("--descriptor <descriptor>", "such as paladin, or none (default: any that it qualifies for, from level 3)"),
  gear: text("--gear <preset>", "ordinary, starting or by-level; in Birthright, mundane or magic (default: the first)"),
  bloodline: text("--bloodline <score>", "in Birthright: 8 to 39 (default: none, unless its class needs one)"),
  mount: text("--mount <creature>", "in Birthright: such as warhorse or varsk (default: none)"),
  derivation: text("--derivation <god>", "in Birthright: such as azrai (default: its people's commonest)"),
};
const count = wholeNumber("--count <n>", "how many (default: 1)");
const party = text("--party <file>", "real sheets, to be grown to --level");
const CHARACTER_FLAGS = { ...ENTRY_FLAGS, party, count, system, seed: SEED, ...RULES_FLAGS, ...OUTPUT_FLAGS };
const BESTIARY_FLAGS = { hd: FILTER_OPTIONS.hd, kind: FILTER_OPTIONS.kind, system, ...HOMEBREW_FLAGS, ...OUTPUT_FLAGS };

const POWER_LISTS = [
  ["spells", "list the spells, or show one or a whole school"],
  ["items", "list the potions, poisons and magic items, or show one"],
  ["powers", "list the powers of classes, descriptors and races, or show one"],
] as const;

function writers(blocks: Block[], json: readonly object[], csv = json, yaml: object = json): Writers<(typeof FORMATS)[number]> {
  return { table: () => blocks, md: () => blocks, json: () => toJson(json), yaml: () => toYaml(yaml), csv: () => toCsv(csv) };
}

/** A party entry as one row of a sheet. */
function flattened(entry: object): object {
  const cell = (item: unknown): unknown => (typeof item === "object" ? JSON.stringify(item) : item);
  return Object.fromEntries(
    Object.entries(entry).flatMap(([key, value]) =>
      Array.isArray(value) ? [[key, value.map(cell).join(", ")]] : typeof value === "object" ? Object.entries(value) : [[key, value]],
    ),
  );
}

async function character(options: ValuesOf<typeof CHARACTER_FLAGS>): Promise<void> {
  const opened: string[] = [];
  const output = new Output(options, FORMATS);
  const keys = Object.keys(ENTRY_FLAGS) as (keyof typeof ENTRY_FLAGS)[];
  const entry = given(Object.fromEntries(keys.map((key) => [key, options[key]])));
  const inputs = homebrewInputs(options, opened);
  const { level, gear, ...others } = entry;
  if (options.party !== undefined) refuseOptions(others, "does not go with --party, whose sheets say who they are");
  const changes = Object.entries(given({ level, gear })).map(([key, value]) => `party.*.${key}=${value}`);
  const grown = options.party === undefined ? {} : { lists: { party: options.party }, set: [...changes, ...(inputs.set ?? [])] };
  try {
    const cards = rollCharacters(entry, options.count, options.seed, { ...inputs, ...grown });
    output.protect(opened);
    const entries = cards.map((card) => card.entry);
    await output.write(writers(characterSheets(cards), entries, entries.map(flattened)));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The user typed flags, not the scenario that they were put into.
    const entryKey = new RegExp(`^party\\.0\\.(${keys.join("|")})`);
    throw new InputError(
      error.message
        .replace(/^--set party\.\*\.(level|gear)=/, "--$1 ")
        .replace(entryKey, "--$1")
        .replace(/^party\.0\.secondRace/, "--race"),
    );
  }
}

async function bestiary(words: string[], options: ValuesOf<typeof BESTIARY_FLAGS>): Promise<void> {
  const name = words.length === 0 ? undefined : words.join(" ");
  const opened: string[] = [];
  const cards = listCreatures({ name, hd: options.hd, kind: options.kind }, homebrewInputs(options, opened));
  const { listedStats } = catalogueOf(systemNamed(options.system));
  const blocks = name === undefined || cards.length === 0 ? creatureList(cards, listedStats) : statBlock(cards[0]);
  const all = (key: "summary" | "row" | "entry"): object[] => cards.map((card) => card[key]);
  await new Output(options, FORMATS, opened).write(writers(blocks, all("summary"), all("row"), all("entry")));
}

async function powers(list: string, words: string[], options: OutputOptions & HomebrewOptions): Promise<void> {
  const name = words.length === 0 ? undefined : words.join(" ");
  const opened: string[] = [];
  const cards = listPowers(list, name, homebrewInputs(options, opened));
  const summaries = cards.map(({ summary }) => summary);
  const homebrew = { [list]: cards.map(({ entry }) => entry) };
  await new Output(options, FORMATS, opened).write(writers(powerList(cards, list, name !== undefined), summaries, summaries, homebrew));
}

async function rulings(options: OutputOptions & HomebrewOptions): Promise<void> {
  const all = systemNamed(options.system).rulings;
  const rows = all.map((ruling) => ({ ...ruling, alternatives: ruling.alternatives.join(", ") }));
  await new Output(options, RULING_FORMATS).write(writers(rulingList(all), all, rows));
}

async function overrides(words: string[], options: OutputOptions & HomebrewOptions): Promise<void> {
  const opened: string[] = [];
  const levers = listOverrides(words.join(" "), homebrewInputs(options, opened));
  const rows = levers.map(({ path, label, book, value, range, page, about }) => ({
    path,
    label,
    book: leverValue(book),
    value: leverValue(value),
    range: range.join(", "),
    page,
    about,
  }));
  await new Output(options, RULING_FORMATS, opened).write(writers(overrideList(levers, words.length === 0), levers, rows));
}

export function addListings(program: Command): void {
  addCommand(program, "character", "roll characters, as sheets or as party entries", CHARACTER_FLAGS).action(character);
  addCommand(program, "bestiary", "list the monsters, or show one", BESTIARY_FLAGS)
    .addHelpText("after", "\nIts YAML and CSV can be edited, and read back with --bestiary.")
    .argument("[name...]", "one monster")
    .action(bestiary);
  for (const [list, about] of POWER_LISTS)
    addCommand(program, list, about, { ...RULES_FLAGS, ...OUTPUT_FLAGS })
      .argument("[name...]")
      .action((words, options) => powers(list, words, options));
  const rulingFlags = { system, ...outputFlags(RULING_FORMATS) };
  addCommand(program, "rulings", "list the rulings: how each unclear rule is read, and how else it can be", rulingFlags).action(rulings);
  const overrideFlags = { ...RULES_FLAGS, ...outputFlags(RULING_FORMATS) };
  addCommand(program, "overrides", "list the overrides: the book's numbers that a variant can change", overrideFlags)
    .argument("[words...]", "part of a path, such as rogue or rests.short")
    .action(overrides);
  addCommand(program, "schema", "print the JSON Schema of scenarios and of rules, homebrew and party files, for editors", {
    system: text("--system <id>", "for one game system alone (default: all of them)"),
  }).action((options: HomebrewOptions) => void process.stdout.write(toJson(scenarioJsonSchema(options.system), 0)));
}
