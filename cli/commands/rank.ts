import type { Command } from "commander";
import { type AnyRankOptions, RANKED, rankingOf } from "../../analysis/rank/rank.ts";
import { STUDIES } from "../../library/studies.ts";
import { listed } from "../../sim/names.ts";
import { addCommand } from "../flags.ts";
import { type ScenarioOptions, SETTING_FLAGS, settingFrom } from "../options.ts";
import { PLAY_FLAGS } from "../report.ts";
import { reportStudy } from "../study-report.ts";

async function rank(typed: string, words: string[], flags: ScenarioOptions & AnyRankOptions): Promise<void> {
  const options = { ...flags, name: words.join(" ") || undefined };
  const { what, system } = rankingOf(typed, options);
  const opened: string[] = [];
  const subject = await settingFrom(undefined, { system, ...options }, opened);
  await reportStudy(options, opened, (runner, given) => STUDIES.rank.run(subject, what, runner, given));
}

export function addRank(program: Command): void {
  addCommand(program, "rank", STUDIES.rank.question, { ...SETTING_FLAGS, ...STUDIES.rank.options, ...PLAY_FLAGS })
    .argument("[what]", listed(RANKED, "or"), "monsters")
    .argument("[name...]", "one monster, in depth")
    .action(rank);
}
