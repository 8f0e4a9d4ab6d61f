import type { Command } from "commander";
import { MOST_PROPOSALS } from "../../analysis/balance/even/search.ts";
import { runBalanceShard } from "../../analysis/balance/shards.ts";
import { text, type ValuesOf } from "../../analysis/options.ts";
import { refuseOptions } from "../../analysis/unused.ts";
import { STUDIES } from "../../library/studies.ts";
import { rulesFileOf } from "../../reports/studies/balance-even.ts";
import { InputError } from "../../sim/errors.ts";
import { checkDistinct, readSource } from "../files.ts";
import { addCommand } from "../flags.ts";
import { SETTING_FLAGS, settingFrom } from "../options.ts";
import { Output, toJson, warn } from "../output.ts";
import { PLAY_FLAGS, shardOutput, withProgress } from "../report.ts";
import { SUMMARY_FLAG, writeStudy } from "../study-report.ts";

const { balance } = STUDIES;

/** It begins with many short runs of code that is still cold, at a tenth of its later pace. */
const WARM_UP_MS = 20_000;

const FLAGS = {
  ...SETTING_FLAGS,
  ...balance.options,
  baseline: text("--baseline <file>", "compare with this in place of the book: a rules file, or a saved JSON report"),
  save: text("--save <file>", "with --even: write the first proposal's rules here, and the others beside it, as FILE-2.yaml"),
  summary: SUMMARY_FLAG,
  ...PLAY_FLAGS,
};

function filesFor(save: string): string[] {
  if (!/\.ya?ml$/i.test(save)) throw new InputError("--save writes rules files, so its name must end in .yaml");
  return Array.from({ length: MOST_PROPOSALS }, (_, index) => (index === 0 ? save : save.replace(/\.ya?ml$/i, `-${index + 1}$&`)));
}

async function run(flags: ValuesOf<typeof FLAGS>): Promise<void> {
  const { even, shard, save, summary, out } = flags;
  if (even === undefined) refuseOptions({ save }, "is for a search, so it needs --even");
  const opened = [flags.baseline, ...(flags.rules ?? [])].filter((name) => name !== undefined);
  const subject = await settingFrom(undefined, flags, opened);
  const baseline = flags.baseline === undefined ? undefined : readSource(flags.baseline);
  if (shard !== undefined && even === undefined) {
    refuseOptions({ summary }, "does not go with --shard; havenlab merge --format md writes the Markdown");
    const output = shardOutput(flags, opened);
    const part = await withProgress(flags, (runner, given) => runBalanceShard(subject, runner, shard, { ...given, baseline }), WARM_UP_MS);
    await output.write({ json: () => toJson(part, 0) });
    return warn(part.head.warnings);
  }
  const files = (save === undefined ? [] : filesFor(save)).map((name) => {
    checkDistinct({ save: name, out, summary });
    return new Output({ out: name }, ["yaml"], opened);
  });
  const result = await writeStudy(flags, opened, () =>
    withProgress(flags, (runner, given) => balance.run(subject, runner, { ...given, baseline }), WARM_UP_MS),
  );
  if (result.command !== "balance-even" || save === undefined) return;
  for (const [index, proposal] of result.proposals.entries())
    await files[index].write({ yaml: () => rulesFileOf(result, proposal, index) });
  if (result.proposals.length === 0) warn([`There is no proposal, so ${save} was not written.`]);
}

export function addBalance(program: Command): void {
  addCommand(program, "balance", balance.question, FLAGS).action(run);
}
