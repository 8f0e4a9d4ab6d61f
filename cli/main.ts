import "../workers/jitless.ts";
import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { printable } from "../reports/document.ts";
import { BadRows } from "../scenario/bad-rows.ts";
import { InputError } from "../sim/errors.ts";
import { addApp } from "./commands/app.ts";
import { addCampaign, addFight, addMerge } from "./commands/fight.ts";
import { addListings } from "./commands/listings.ts";
import { addReplay } from "./commands/replay.ts";
import { EXIT } from "./exit.ts";
import { fileFault } from "./files.ts";
import { groupHelp } from "./help.ts";
import { stopProgress } from "./progress.ts";
import { failOnShortWrites } from "./streams.ts";

function fail(error: unknown): void {
  stopProgress();
  // Commander has already said what was wrong, or printed the help that was asked for.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT.badInput;
  else {
    const bad = error instanceof InputError;
    const message = error instanceof Error ? error.message : String(error);
    const lines = error instanceof BadRows ? message.split("\n") : [message];
    process.stderr.write(`havenlab: ${bad ? "" : "internal failure: "}${lines.map(printable).join("\n")}\n`);
    if (process.env.HAVENLAB_DEBUG !== undefined) console.error(error);
    process.exitCode = bad ? EXIT.badInput : EXIT.internal;
  }
}

failOnShortWrites();
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A reader that has had enough, such as `head`, is no failure.
  if (error.code !== "EPIPE") fail(fileFault("stdout", "written", error));
});
// With stderr gone there is nowhere to complain, and the result on stdout still stands.
process.stderr.on("error", () => {});

const program = new Command("havenlab")
  .description("A Monte Carlo balance lab for tabletop role-playing games.")
  .version(manifest.version)
  .exitOverride()
  .configureOutput({ outputError: (message, write) => write(`havenlab: ${printable(message.replace(/^error: /, "")).trim()}\n`) });
groupHelp(program);

async function run(): Promise<void> {
  for (const add of [addFight, addCampaign, addReplay]) add(program);
  // These start sooner without the studies' code.
  if (!program.commands.some((command) => command.name() === process.argv[2])) (await import("./commands/studies.ts")).addStudies(program);
  for (const add of [addMerge, addListings, addApp]) add(program);
  await program.parseAsync();
}

let settled = false;
// If the work were ever left waiting with nothing running, Node would exit in silence; this keeps that from reading as success.
process.once("beforeExit", () => {
  if (!settled) fail(new Error("the work stopped before it was done"));
});
run()
  .catch(fail)
  .finally(() => {
    settled = true;
  });
