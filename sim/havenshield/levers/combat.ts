// The levers of the rules of combat, pp. 44-47.
import { theRuling } from "../../setting-words.ts";
import { BATTLE_BONUSES, OUT_OF_ACTION_RESULTS } from "../terms/choices.ts";
import { EDGE_NAMES, type EdgeName } from "../terms/edges.ts";
import { MAX_DAMAGE, MAX_HEALTH, MAX_ROUNDS } from "../terms/limits.ts";
import { FLAG, listOf, oneOf, rule, someOf, wholeFrom, wholeOr } from "./lever.ts";

export const ESCALATION = {
  die: rule("Escalation die", "45", "The sides of the die that is rolled as each round ends.", wholeFrom(1, 100, [4, 12]), 6),
  schedule: rule(
    "Escalation schedule",
    "",
    "The rounds at whose end it escalates, in place of the die.",
    listOf(wholeFrom(1, MAX_ROUNDS), MAX_ROUNDS),
    undefined,
  ),
  startCount: rule("Count at the start", "45", "The die must show the count or less.", wholeFrom(0, 100, [0, 4]), 1),
  reset: rule("Count after an escalation", "45", "With never, the count stays where it is.", wholeOr("never", 0, 100, [0, 4]), 1),
  cap: rule("Highest step", "45", "Abilities still fire at each escalation past it.", wholeOr("none", 0, 100, [0, 6]), "none"),
  partySteps: rule("Rungs for each step", "45", "How far each step takes the characters up the ladder.", wholeFrom(0, 10, [0, 2]), 1),
  foeDamage: rule(
    "Foes' Dmg for each step",
    "45-46",
    `What a stat block gains for each step, in place of ${theRuling("escalationDamage")}.`,
    wholeFrom(0, MAX_DAMAGE, [0, 8]),
    4,
  ),
};

export const BATTLE_BONUS = {
  from: rule("Roll for a Battle Bonus", "46", "A hit earns one if its two dice come to this or more.", wholeFrom(2, 12, [9, 12]), 12),
  doubles: rule("Any double earns one", "", "Whether a hit on any double earns a Battle Bonus too.", FLAG, false),
  choices: rule("Battle Bonuses", "46", "Those that may be chosen.", someOf(BATTLE_BONUSES), [...BATTLE_BONUSES]),
  lethalTimes: rule(
    "Lethal Attack",
    "46",
    `What the dice are multiplied by. Whom it kills outright is set by ${theRuling("lethalKills")}.`,
    wholeFrom(1, 10, [1, 4]),
    2,
  ),
  secondAttacks: rule("Second Attack", "46", "How many more attacks it gives.", wholeFrom(1, 10, [1, 3]), 1),
  bypassAp: rule("Bypass Armor", "46", "How much AP it ignores.", wholeOr("all", 1, 100, [1, 6]), "all"),
  armorDamage: rule("Damage Armor", "46", "The AP that it takes off, before the attacker's size.", wholeFrom(1, 100, [1, 4]), 1),
  escalationSteps: rule("Escalate and Deescalate", "46", "The steps by which either moves the fight.", wholeFrom(1, 10, [1, 3]), 1),
};

function stance(name: string, attack: EdgeName, defense: EdgeName) {
  const bonus = wholeFrom(-20, 20, [-3, 3]);
  return {
    attack: rule(`${name}: Attack Rolls`, "47", "The edge that it gives them.", oneOf(EDGE_NAMES), attack),
    defense: rule(`${name}: Defense Rolls`, "47", "The edge that it gives them.", oneOf(EDGE_NAMES), defense),
    attackBonus: rule(`${name}: attack bonus`, "", "Added to Attack Rolls, or to a stat block's Attk.", bonus, 0),
    defenseBonus: rule(`${name}: Defense bonus`, "", "Added to Defense.", bonus, 0),
    damageBonus: rule(`${name}: damage bonus`, "", "Added to the damage of ordinary attacks.", wholeFrom(-100, 100, [-4, 6]), 0),
  };
}

export const STANCE_LEVERS = {
  "full-attack": stance("Full Attack", "advantage", "disadvantage"),
  defensive: stance("Defensive Fighting", "disadvantage", "advantage"),
};

export const OUT_OF_ACTION = {
  table: rule(
    "Out of Action table",
    "46-47",
    "The result of each roll from 1, from worst to best. The die has a side for each entry.",
    listOf(oneOf(OUT_OF_ACTION_RESULTS), 100),
    [...OUT_OF_ACTION_RESULTS],
  ),
  bonus: rule("Bonus to the Out of Action roll", "", "Added to every roll on the table.", wholeFrom(-100, 100, [-3, 3]), 0),
  coupDeGrace: rule("Coup de grace", "46", "Taken off the roll after one.", wholeFrom(0, 100, [0, 6]), 4),
  health: rule("Health on coming round", "47", "What a survivor rises with, up to its maximum.", wholeFrom(1, MAX_HEALTH, [1, 10]), 1),
};
