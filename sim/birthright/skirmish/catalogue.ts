import type { Catalogue, CharacterCard, CreatureCard } from "../../catalogue.ts";
import { InputError } from "../../errors.ts";
import { listed, titleCase } from "../../names.ts";
import { given } from "../../schema.ts";
import { theRuling } from "../../setting-words.ts";
import { strictly } from "../common.ts";
import { hasCorrections, Library } from "./bestiary/library.ts";
import { rowOf, SHEET } from "./bestiary/sheet.ts";
import { traitsOf } from "./bestiary/traits.ts";
import type { Block } from "./block.ts";
import { blockOf } from "./characters/build.ts";
import { Fight } from "./combat/fight.ts";
import { resolveSkirmish } from "./resolve.ts";
import type { WrittenSkirmish } from "./schema.ts";
import { animalStats, gearLine, statsOf } from "./words.ts";

function creatureCard(block: Block, isOfThirdEdition: boolean): CreatureCard {
  const { id, name, kind, page, hd, tags } = block;
  const abilities = traitsOf(block).map(({ name: trait, status, text, leavesOut }) => ({
    name: trait,
    status,
    crit: false,
    text: [text, status === "not-simulated" ? "not simulated" : leavesOut && `not simulated: ${leavesOut}`].filter(Boolean).join("; "),
  }));
  const { page: _, ...entry } = block;
  return {
    id,
    name,
    kind,
    page,
    ...(isOfThirdEdition && { source: "from the 3.0 rules" }),
    hd,
    tags,
    stats: statsOf(block),
    abilities,
    notes:
      page !== undefined && hasCorrections(id)
        ? [`The printed numbers do not all add up; ${theRuling("errata")} chooses printed or corrected.`]
        : [],
    summary: { ...block, page: page ?? null, cr: block.cr ?? null, abilities: abilities.map(({ crit: _crit, ...ability }) => ability) },
    entry,
    row: rowOf(block),
  };
}

/** An animal that is as the bestiary has it needs only its id. */
function byName(animal: Block | "none" | undefined): Block | string | undefined {
  return typeof animal === "object" && JSON.stringify(new Library().find(animal.id)) === JSON.stringify(animal) ? animal.id : animal;
}

/** It is read from a fight about to start, so that a sheet shows what the engine will use. */
function characterCard(fight: Fight, number: number): CharacterCard {
  fight.reset(number);
  const [{ who, sheet, group }] = fight.seats;
  if (sheet === null) throw new InputError("is a stat block, not a character to roll", ["party", 0]);
  const block = { ...blockOf(sheet, fight.rules), hp: who.maxHealth };
  const { count: _, ...entry } = { count: 1, ...sheet, hp: who.maxHealth };
  const powers = traitsOf({ ...block, feats: [] }).map(({ name, text }): [string, string] => [name, text]);
  return {
    entry: {
      ...given({ ...entry, mount: byName(entry.mount), companion: byName(entry.companion) }),
      feats: sheet.feats,
      ...(sheet.bloodAbilities && { bloodAbilities: sheet.bloodAbilities }),
    },
    heading: `${sheet.name === undefined ? "" : `${sheet.name}: `}${titleCase(sheet.race)} ${sheet.class}, level ${block.hd}${block.hd < sheet.level ? ` (counts as ${sheet.level})` : ""}`,
    stats: [
      ...statsOf(block).filter(([label]) => label !== "HD"),
      ["Gear", gearLine(sheet)],
      ...animalStats(group, fight.rules, block.ride),
      ["Feats", listed(sheet.feats.map(titleCase))],
      ...powers,
    ],
  };
}

export const catalogue: Catalogue<WrittenSkirmish> = {
  sheet: SHEET,
  listedStats: ["CR", "HD", "hp", "AC"],

  creatures({ bestiary, rules }, name) {
    const library = new Library(bestiary, rules.errata);
    return (name === undefined ? library.all() : [library.get(name)]).map((block) =>
      creatureCard(block, block.page === undefined && !library.homebrew.includes(block)),
    );
  },

  characters(written, count, bag) {
    const fight = new Fight(strictly(resolveSkirmish({ ...written, foes: [{ monster: "goblin" }] })), bag);
    // Character n is the first of the party in fight n of the same seed.
    return Array.from({ length: count }, (_, number) => characterCard(fight, number));
  },

  powers() {
    throw new InputError("birthright-skirmish lists its spells and blood abilities in the manual, and on each character and stat block");
  },
};
