import type { Command } from "commander";
import { listRulings } from "../../analysis/browse.ts";
import { rulingList } from "../../reports/listings.ts";
import { scenarioJsonSchema } from "../../scenario/json-schema.ts";
import { addOutputOptions, Output, type OutputOptions, toJson } from "../output.ts";

const FORMATS = ["table", "json", "csv", "md"] as const;

async function rulings(options: OutputOptions): Promise<void> {
  const all = listRulings();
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
    program.command("rulings").description("list every rules switch, with its page, default and alternatives"),
    FORMATS,
  ).action(rulings);
  program
    .command("schema")
    .description("print the JSON Schema of a scenario, for editors")
    .action(() => {
      process.stdout.write(toJson(scenarioJsonSchema()));
    });
}
