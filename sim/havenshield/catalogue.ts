import type { Catalogue, CharacterCard, CreatureCard } from "../catalogue.ts";
import type { DiceBag } from "../dice/dice.ts";
import { under } from "../errors.ts";
import { listed } from "../names.ts";
import { Library } from "./bestiary/library.ts";
import { Linker } from "./bestiary/link.ts";
import type { BookMonster } from "./bestiary/monster.ts";
import { rowOf, SHEET } from "./bestiary/sheet.ts";
import { classAttributeAt } from "./characters/attributes.ts";
import { CLASSES, MAGE } from "./characters/classes.ts";
import { resolveCharacter, type WrittenCharacter } from "./characters/entry.ts";
import { rollCharacters } from "./characters/roster.ts";
import { Fight } from "./combat/fight.ts";
import type { Strike } from "./combat/hero.ts";
import { STEP_NAMES } from "./combat/ladder.ts";
import { resetFight } from "./combat/reset.ts";
import { resolveScenario } from "./resolve.ts";
import type { WrittenScenario } from "./schema.ts";
import { describeAbility } from "./words/abilities.ts";
import { capitalised, signed } from "./words/phrases.ts";
import { attributeLine, callingOf, gearLine } from "./words/sheet.ts";
import { statCells } from "./words/stat-block.ts";

function creatureCard({ variants, perHd, printed, ...monster }: BookMonster): CreatureCard {
  const {
    id,
    name,
    kind,
    page,
    hd,
    initiative,
    health,
    attk,
    damage,
    attacks,
    defense,
    magDefense = defense,
    ap,
    perception,
    size,
    move,
  } = monster;
  const abilities = [...monster.abilities, ...monster.crit].map((ability) => ({
    name: ability.name,
    status: ability.status ?? "simulated",
    crit: monster.crit.includes(ability),
    text: describeAbility(ability),
  }));
  const { fly, swim, climb, burrow } = monster;
  // One that never walks is listed by the Move that it has.
  const listedMove = move || fly || swim || 0;
  const { id: _id, page: _page, ...entry } = monster;
  return {
    id,
    name,
    kind,
    page,
    hd,
    stats: statCells(monster),
    abilities,
    notes: [
      variants === undefined ? "" : `Also as variant: ${listed(Object.keys(variants), "or")}.`,
      perHd === undefined ? "" : `Give it another hd, and each HD adds ${perHd.health} Health, ${perHd.attk} Attk and ${perHd.damage} Dmg.`,
      printed === undefined ? "" : "A misprint is corrected; rules.errata=printed keeps it.",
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

function strikeText({ bonus, step, damageBonus, range }: Strike): string {
  return `attack ${signed(bonus)}, damage ${step === 3 ? "both dice" : STEP_NAMES[step]} ${signed(damageBonus)}${range > 0 ? `, range ${range}` : ""}`;
}

/** The derived numbers are read from a fight about to start, so that a sheet shows what the engine will use. */
function characterCard(entry: WrittenCharacter, written: WrittenScenario, bag: DiceBag): CharacterCard {
  const fight = new Fight(resolveScenario({ ...written, party: [entry], foes: [{ monster: "rat" }] }).scenario, bag);
  resetFight(fight, 0);
  const [{ hero, defense, ap, speed, level, maxHealth }] = fight.muster.characters;
  const stats: CharacterCard["stats"] = [
    ["Attributes", `${attributeLine(entry)}, ${CLASSES[entry.class ?? "warrior"].classAttribute} ${classAttributeAt(level)}`],
    ["Body", `Health ${maxHealth}, Defense ${signed(defense)}, AP ${ap}, Initiative ${signed(level)}, Move ${speed}, Luck ${entry.luck}`],
    ["Gear", gearLine(entry)],
  ];
  if (hero !== null) stats.push(["Weapon", strikeText(hero.withWeapon)]);
  if (hero?.sheet.class === MAGE) stats.push(["Magic Blast", strikeText(hero.withBlast)]);
  return { entry, heading: `${entry.name === undefined ? "" : `${entry.name}: `}${capitalised(callingOf(entry))}`, stats };
}

export const catalogue: Catalogue = {
  sheet: SHEET,

  creatures(input, name) {
    const { bestiary, rules } = input as WrittenScenario;
    const library = new Library(bestiary, rules.errata);
    // Linking finds a summons that names no monster.
    for (const [index, monster] of library.homebrew.entries()) under(["bestiary", index], () => new Linker(library, []).link(monster));
    return (name === undefined ? library.all() : [library.get(name)]).map(creatureCard);
  },

  characters(input, count, bag) {
    const written = input as WrittenScenario;
    const entry = under(["party", 0], () => resolveCharacter(written.party[0]));
    return rollCharacters(entry, count, bag, written.rules.startingHealth === "maximum").map((rolled) =>
      characterCard(rolled, written, bag),
    );
  },
};
