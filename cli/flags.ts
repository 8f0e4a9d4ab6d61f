// Declared options, as a command's flags.
import { type Command, Option as Flag, InvalidArgumentError } from "commander";
import type { Option, Options } from "../analysis/options.ts";
import { InputError } from "../sim/errors.ts";
import { type CommandName, questionOf } from "./help.ts";

function addFlag(
  command: Command,
  key: string,
  { flag: syntax, help, parse, repeatable, required, choices, conflicts }: Option<unknown>,
): void {
  if (syntax === undefined) return;
  const flag = new Flag(syntax, help).makeOptionMandatory(required ?? false).conflicts(conflicts ?? []);
  // The value goes by the library's key, even where the flag's name differs.
  flag.attributeName = () => key;
  if (choices !== undefined) flag.choices(choices);
  if (parse !== undefined)
    flag.argParser((typed, earlier) => {
      try {
        return parse(typed, earlier);
      } catch (error) {
        throw error instanceof InputError ? new InvalidArgumentError(error.message) : error;
      }
    });
  command.addOption(flag);
  const values = new Set<unknown>();
  // Commander would let a second value silently replace the first.
  command.on(`option:${flag.name()}`, (value: unknown) => {
    if (!repeatable && values.add(value).size > 1) throw new InputError(`${flag.long} is given twice; keep one`);
  });
}

export function addCommand(program: Command, name: CommandName, description: string, flags: Options): Command {
  const command = program.command(name).description(description).helpGroup(questionOf(name));
  for (const [key, option] of Object.entries(flags)) addFlag(command, key, option);
  return command;
}
