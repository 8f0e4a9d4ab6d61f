// `havenlab --help` lists the commands under the question that each answers.
import { type Command, Help } from "commander";

/** A command that is not named here does not compile. */
const QUESTIONS = {
  "How will it go?": ["fight", "replay", "advise", "campaign", "app"],
  "What should the party meet?": ["suggest", "tune", "scale", "handout"],
  "What does a change do?": ["compare", "sweep", "sensitivity", "exact"],
  "Is it balanced?": ["rank", "balance", "check"],
  "What is in the game?": ["bestiary", "character", "spells", "items", "powers", "rulings", "overrides"],
  "For scripts and editors:": ["merge", "schema"],
} as const;

export type CommandName = (typeof QUESTIONS)[keyof typeof QUESTIONS][number];

const PLACES = Object.entries(QUESTIONS).flatMap(([question, names]) => names.map((name: string) => ({ name, question })));

function placeOf(name: string): number {
  return PLACES.findIndex((place) => place.name === name);
}

export function questionOf(name: CommandName): string {
  return PLACES[placeOf(name)].question;
}

const EXAMPLE = 'havenlab fight --party "2 warrior:3, rogue:3, mage:3" --foes "6 goblins, ogre" --out report.html';

export function groupHelp(program: Command): void {
  const usual = new Help();
  program
    .configureHelp({
      subcommandTerm: (command) => command.name(),
      visibleCommands: ({ commands }) => commands.toSorted((a, b) => placeOf(a.name()) - placeOf(b.name())),
      // Commander would order the groups as their commands were added.
      groupItems: (_, visible, groupOf) => usual.groupItems(visible, visible, groupOf),
    })
    .addHelpText("after", `\nhavenlab COMMAND --help lists a command's options.\nTry: ${EXAMPLE}`);
}
