import type { Command } from "commander";
import { rollCharacters } from "../../analysis/browse.ts";
import { characterSheets } from "../../reports/listings.ts";
import { toYaml } from "../../reports/yaml.ts";
import { InputError } from "../../sim/errors.ts";
import { given } from "../../sim/schema.ts";
import { addRulesOptions, addSeedOption, addSystemOption, homebrewInputs, wholeNumber } from "../options.ts";
import { addOutputOptions, Output, type OutputOptions, toJson } from "../output.ts";

const FORMATS = ["table", "json", "yaml", "csv", "md"] as const;
const KEYS = ["class", "race", "level", "descriptor", "gear", "bloodline", "derivation"] as const;

interface Options extends OutputOptions {
  class?: string;
  race?: string;
  level?: string;
  descriptor?: string;
  gear?: string;
  bloodline?: string;
  derivation?: string;
  system?: string;
  rules?: string[];
  count?: number;
  seed?: string;
  set?: string[];
}

function flat(entry: object): object {
  return Object.fromEntries(
    Object.entries(entry).flatMap(([key, value]) =>
      Array.isArray(value)
        ? [[key, value.map((item) => (typeof item === "object" ? JSON.stringify(item) : item)).join(", ")]]
        : typeof value === "object"
          ? Object.entries(value)
          : [[key, value]],
    ),
  );
}

async function character(options: Options): Promise<void> {
  const opened: string[] = [];
  const output = new Output(options, FORMATS);
  const entry = given(Object.fromEntries(KEYS.map((key) => [key, options[key]])));
  try {
    const cards = rollCharacters(entry, options.count, options.seed, homebrewInputs(options, opened));
    output.protect(opened);
    const entries = cards.map((card) => card.entry);
    await output.write({
      table: () => characterSheets(cards),
      md: () => characterSheets(cards),
      json: () => toJson(entries),
      yaml: () => toYaml(entries),
      csv: async () => (await import("../../reports/csv.ts")).toCsv(entries.map(flat)),
    });
  } catch (error) {
    // The user typed flags, not the scenario that they were put into.
    throw error instanceof InputError
      ? new InputError(
          error.message.replace(new RegExp(`^party\\.0\\.(${KEYS.join("|")})`), "--$1").replace(/^party\.0\.secondRace/, "--race"),
        )
      : error;
  }
}

export function addCharacter(program: Command): void {
  const command = program
    .command("character")
    .description("roll characters, as sheets or as party entries")
    .option("--class <class>", "warrior, rogue or mage; in Birthright, fighter, cleric and so on (default: any)")
    .option("--race <race>", "such as orc or sun-dwarf; human/orc is a half race (default: any)")
    .option("--level <level>", "1 to 10, or in Birthright to 20 (default: 1)")
    .option("--descriptor <descriptor>", "such as paladin, or none (default: any that it qualifies for, from level 3)")
    .option("--gear <preset>", "starting or by-level; in Birthright, mundane or magic (default: the first)")
    .option("--bloodline <score>", "in Birthright: 8 to 39 (default: none, unless its class needs one)")
    .option("--derivation <god>", "in Birthright: such as azrai (default: its people's commonest)")
    .option("--count <n>", "how many (default: 1)", wholeNumber);
  addOutputOptions(addRulesOptions(addSeedOption(addSystemOption(command))), FORMATS).action(character);
}
