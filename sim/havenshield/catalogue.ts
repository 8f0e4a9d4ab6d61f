import type { Catalogue, CharacterCard, CreatureCard, PowerCard } from "../catalogue.ts";
import { under } from "../errors.ts";
import { capitalised, listed, signed, squash, titleCase } from "../names.ts";
import { theRuling } from "../setting-words.ts";
import { Library } from "./bestiary/library.ts";
import { Linker } from "./bestiary/link.ts";
import type { BookMonster } from "./bestiary/monster.ts";
import { readBlocks } from "./bestiary/paste/read.ts";
import { rowOf, SHEET } from "./bestiary/sheet.ts";
import { statCells } from "./bestiary/stat-line.ts";
import { wholeEntryOf } from "./characters/roster.ts";
import { isOf } from "./compile/loadout.ts";
import { LIST_OF, type Power, type PowerList } from "./powers/power.ts";
import { Rulebook } from "./powers/rulebook.ts";
import { homebrewPowers, resolveScenario } from "./resolve/scenario.ts";
import { lineUp } from "./rules/line-up.ts";
import { listLevers } from "./schema/levers.ts";
import type { WrittenScenario } from "./schema/scenario.ts";
import type { Combatant } from "./state/combatant.ts";
import type { Fight } from "./state/fight.ts";
import type { Strike } from "./state/strike.ts";
import { citingByName } from "./terms/citations.ts";
import type { Ladder } from "./terms/ladder.ts";
import { createFight } from "./trials/create-fight.ts";
import { describeAbility } from "./words/abilities.ts";
import { describePower } from "./words/powers.ts";
import { attributeLine, callingOf, gearLine, schoolLine } from "./words/sheet.ts";

export function creatureCard({ variants, perHd, printed, ...monster }: BookMonster, noteWords = citingByName): CreatureCard {
  const { id, name, kind, page, hd, initiative, health, attk, damage, attacks, defense, ap, perception, size } = monster;
  const abilities = [...monster.abilities, ...monster.crit].map((ability) => ({
    name: ability.name,
    status: ability.status ?? "simulated",
    crit: monster.crit.includes(ability),
    text: describeAbility(ability, noteWords),
  }));
  const { magDefense = defense, move, fly, swim, climb, burrow } = monster;
  // One that never walks is listed by the Move that it has.
  const listedMove = move || fly || swim || 0;
  const { id: _id, page: _page, ...entry } = monster;
  return {
    id,
    name,
    kind,
    page,
    hd,
    tags: monster.tags ?? [],
    stats: statCells(monster),
    abilities,
    notes: [
      variants === undefined ? "" : `Also as variant: ${listed(Object.keys(variants), "or")}.`,
      perHd === undefined ? "" : `Give it another hd, and each HD adds ${perHd.health} Health, ${perHd.attk} Attk and ${perHd.damage} Dmg.`,
      printed === undefined ? "" : `A misprint is corrected; ${theRuling("errata")} can keep it.`,
    ].filter((note) => note !== ""),
    summary: {
      id,
      name,
      kind,
      page: page ?? null,
      hd,
      initiative,
      health,
      attk,
      damage,
      attacks,
      defense,
      magDefense,
      ap,
      perception,
      size,
      move: listedMove,
      fly,
      swim,
      climb,
      burrow,
      abilities,
    },
    entry,
    row: rowOf(monster),
  };
}

function strikeText({ bonus, step, damageBonus, range }: Strike, { names, top }: Ladder): string {
  const rung = names[Math.min(step, top)];
  return `attack ${signed(bonus)}, damage ${rung === "2" ? "both dice" : rung} ${signed(damageBonus)}${range > 0 ? `, range ${range}` : ""}`;
}

/** The derived numbers are read from a fight about to start, so that a sheet shows what the engine will use. */
function characterCard(fight: Fight, { hero, kind, current, supplies, level, maxHealth }: Combatant): CharacterCard {
  const { defense, ap, speed } = current;
  if (hero === null) throw new Error("one of the party is no character");
  const { book, ladder } = fight.rules;
  const entry = wholeEntryOf(hero, book);
  const powers = book.innate.filter(
    (power) => power.status !== "non-combat" && isOf(power, hero.sheet, null) && level >= (power.level ?? 1),
  );
  const stats: CharacterCard["stats"] = [
    ["Attributes", `${attributeLine(entry)}, ${hero.sheet.class.classAttribute} ${hero.classAttribute}`],
    ["Body", `Health ${maxHealth}, Defense ${signed(defense)}, AP ${ap}, Initiative ${signed(level)}, Move ${speed}, Luck ${entry.luck}`],
    ["Gear", gearLine(entry)],
    ["Weapon", strikeText(hero.attacks.weapon, ladder)],
    ["Magic Blast", hero.attacks.hasBlast ? strikeText(hero.attacks.blast, ladder) : ""],
    ["Schools", `${schoolLine(entry)}${kind.hasUsage ? `; ${supplies.maxUsage} Usage` : ""}`],
    ["Minor Spells", listed((entry.minorSpells ?? []).map(titleCase))],
    ["Powers", listed([...powers.map(({ name }) => name), ...(entry.powers ?? []).map(titleCase)])],
  ];
  return {
    entry,
    heading: `${entry.name === undefined ? "" : `${entry.name}: `}${capitalised(callingOf(entry))}`,
    stats: stats.filter(([, text]) => text !== ""),
  };
}

function powerCard(power: Power): PowerCard {
  const { id, name, kind, page, status = "simulated", school, of, level } = power;
  const group = school ?? (kind === "item" ? undefined : (of?.join(", ") ?? "anyone"));
  const { id: _id, page: _page, kind: _kind, ...entry } = power;
  return {
    summary: { id, name, kind, group: group ?? null, level: level ?? null, page: page ?? null, status, text: describePower(power) },
    entry,
  };
}

export const catalogue: Catalogue<WrittenScenario> = {
  sheet: SHEET,
  blocksIn: readBlocks,
  growsSheets: true,
  listedStats: ["HD", "Health", "Attk", "Defense", "AP"],

  creatures({ bestiary, rules }, name) {
    const library = new Library(bestiary, rules.errata);
    // Linking finds a summons that names no monster.
    for (const [index, monster] of library.homebrew.entries()) under(["bestiary", index], () => new Linker(library, []).link(monster));
    return (name === undefined ? library.all() : [library.get(name)]).map((monster) => creatureCard(monster));
  },

  characters(written, count, bag) {
    const { scenario } = resolveScenario({ ...written, foes: [{ monster: "rat" }] });
    const fight = createFight(scenario, bag);
    // Party n is that of fight n of the same seed.
    return Array.from({ length: count }, (_, number) => {
      lineUp(fight, number);
      return fight.characters.map((who) => characterCard(fight, who));
    }).flat();
  },

  levers: (written) => listLevers({ ...homebrewPowers(written), overrides: written.overrides, rules: written.rules }),

  powers(written, list, name) {
    const book = new Rulebook({ ...homebrewPowers(written), overrides: written.overrides });
    const all = book.powers.filter(({ kind }) => LIST_OF[kind] === list);
    if (name === undefined) return all.map(powerCard);
    const group = all.filter(({ school = "", of = [] }) =>
      [school, ...of, ...of.map((id) => id.replace(/.*-(?=elf|dwarf)/, ""))].some(
        (id) => id !== "" && [squash(name), book.findSchool(name)].includes(squash(id)),
      ),
    );
    return (group.length > 0 ? group : [book.named(list as PowerList, name)]).map(powerCard);
  },
};
