// A command for each entry of library/studies.ts.
import type { Command } from "commander";
import { ALL_STUDIES, type AnyStudy, type Studies } from "../../library/studies.ts";
import { addCommand } from "../flags.ts";
import type { CommandName } from "../help.ts";
import { partyFrom, SCENARIO_FILE, SCENARIO_FLAGS, type ScenarioOptions, SETTING_FLAGS, settingFrom, subjectFrom } from "../options.ts";
import { PLAY_FLAGS } from "../report.ts";
import { reportStudy } from "../study-report.ts";
import { addAdvise } from "./advise.ts";
import { addBalance } from "./balance.ts";
import { addCheck } from "./check.ts";
import { addCompare } from "./compare.ts";
import { addExact } from "./exact.ts";
import { addRank } from "./rank.ts";

/** The studies whose commands are written by hand. Null is for one that is a flag of another's command. */
const OWN_COMMANDS = {
  compare: addCompare,
  compareFlight: null,
  compareBestiary: null,
  rank: addRank,
  balance: addBalance,
  advise: addAdvise,
  adviseOptions: null,
  exact: addExact,
  check: addCheck,
} satisfies Partial<Record<keyof Studies, ((program: Command) => void) | null>>;

function hasOwnCommand(name: string): name is keyof typeof OWN_COMMANDS {
  return name in OWN_COMMANDS;
}

const INPUTS = {
  scenario: { flags: SCENARIO_FLAGS, file: SCENARIO_FILE, read: subjectFrom },
  party: { flags: SETTING_FLAGS, file: "a party's file, or a scenario whose foes are set aside", read: partyFrom },
  setting: { flags: SETTING_FLAGS, file: undefined, read: settingFrom },
};

function addStudy(program: Command, name: CommandName, { question, input, options: declared, run }: AnyStudy): void {
  if (input === "custom") throw new Error(`${name} has custom input, so it needs a command in OWN_COMMANDS`);
  const { flags, file, read } = INPUTS[input];
  const command = addCommand(program, name, question, { ...flags, ...declared, ...PLAY_FLAGS });
  if (file !== undefined) command.argument("[file]", file);
  command.action(async () => {
    const opened: string[] = [];
    const options = command.opts<ScenarioOptions>();
    const subject = await read(command.args[0], options, opened);
    await reportStudy(options, opened, (runner, given) => run(subject, runner, given));
  });
}

export function addStudies(program: Command): void {
  for (const [name, study] of ALL_STUDIES) {
    if (hasOwnCommand(name)) OWN_COMMANDS[name]?.(program);
    else addStudy(program, name, study);
  }
}
