import type { Command } from "commander";
import { listRulings } from "../../analysis/browse.ts";
import { rulingList } from "../../reports/listings.ts";
import { scenarioJsonSchema } from "../../scenario/json-schema.ts";
import { addSystemOption } from "../options.ts";
import { addOutputOptions, Output, type OutputOptions, toJson } from "../output.ts";

const FORMATS = ["table", "json", "csv", "md"] as const;

async function rulings(options: OutputOptions & { system?: string }): Promise<void> {
  const all = listRulings(options.system);
  await new Output(options, FORMATS).write({
    table: () => rulingList(all),
    md: () => rulingList(all),
    json: () => toJson(all),
    csv: async () =>
      (await import("../../reports/csv.ts")).toCsv(all.map((ruling) => ({ ...ruling, alternatives: ruling.alternatives.join(", ") }))),
  });
}

export function addReference(program: Command): void {
  addOutputOptions(
    addSystemOption(program.command("rulings")).description("list every rules switch, with its page, default and alternatives"),
    FORMATS,
  ).action(rulings);
  program
    .command("schema")
    .description("print the JSON Schema of scenarios and of rules, homebrew and party files, for editors")
    .option("--system <id>", "for one game system alone (default: all of them)")
    .action(({ system }: { system?: string }) => {
      process.stdout.write(toJson(scenarioJsonSchema(system), 0));
    });
}
