// Skill Tests, which serve as saving throws: pp. 24, 38-40.
import { ADVANTAGE, DISADVANTAGE, type Edge, PLAIN, SUM, waysToReach } from "../../dice/pair.ts";
import type { CompiledSave } from "../encounter/abilities.ts";
import type { TestPurpose } from "../replay/events.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { PER, STR } from "../terms/attributes.ts";
import { LUCK, REACTION } from "../terms/choices.ts";
import { edgeOn, MENTAL_TEST, PHYSICAL_TEST, SAVE_ROLL } from "../terms/edges.ts";
import { spendLuck } from "./luck.ts";
import { REMEDY } from "./policy.ts";
import { react } from "./reactions.ts";

const FAILED = 0;
export const PASSED = 1;
/** Failed on double 1s. */
export const FUMBLED = 2;

export function testEdge(who: Combatant, attribute: number): Edge {
  const primary = who.hero !== null && (who.hero.sheet.primary & (1 << attribute)) !== 0;
  return edgeOn(who.current.edges, attribute < PER ? PHYSICAL_TEST : MENTAL_TEST) | (primary ? ADVANTAGE : PLAIN);
}

function rollTest(fight: Fight, who: Combatant, purpose: TestPurpose, attribute: number, dn: number, bonus: number, edge: Edge): number {
  const roll = who.dice.roll(edge);
  const passed = SUM[roll] + bonus >= dn;
  fight.recorder?.test(who, purpose, attribute, roll, bonus, dn, passed);
  return passed ? PASSED : SUM[roll] === 2 ? FUMBLED : FAILED;
}

export function skillTest(
  fight: Fight,
  who: Combatant,
  purpose: TestPurpose,
  attribute: number,
  dn: number,
  extra: number,
  edge: Edge,
): boolean {
  return rollTest(fight, who, purpose, attribute, dn, who.attribute(attribute) + extra, edge | testEdge(who, attribute)) === PASSED;
}

/** The Class Attribute counts on a Warrior's STR, a Mage's saves against spells and a Rogue's against traps (p. 24). */
function saveBonus(who: Combatant, attribute: number, save: CompiledSave): number {
  const { hero } = who;
  if (hero === null) return who.attribute(attribute);
  const { like } = hero.sheet.class;
  const trained = like === "warrior" ? attribute === STR : like === "mage" ? save.spell : save.trap;
  return who.attribute(attribute) + (trained ? hero.classAttribute : 0);
}

function savesWell({ kind, hero }: Combatant, { tags, schoolBit }: CompiledSave): boolean {
  return (kind.savesWell & tags) !== 0 || (kind.savesAgainstFavored && ((hero?.sheet.favored ?? 0) & schoolBit) !== 0);
}

/** `takesOut` says that failing would take the victim out of the fight. */
export function rollSave(
  fight: Fight,
  owner: Combatant,
  who: Combatant,
  save: CompiledSave,
  purpose: TestPurpose,
  takesOut: boolean,
  given: Edge = PLAIN,
): number {
  const circumstance =
    given | (save.disadvantage ? DISADVANTAGE : PLAIN) | edgeOn(who.current.edges, SAVE_ROLL) | (savesWell(who, save) ? ADVANTAGE : PLAIN);
  let attribute = 0;
  let dn = 0;
  let bestWays = -1;
  for (let index = 0; index < save.options.length; index++) {
    const option = save.options[index];
    const optionDn = option.dn(fight, owner, who);
    const ways = waysToReach(optionDn - saveBonus(who, option.attribute, save), circumstance | testEdge(who, option.attribute));
    if (ways <= bestWays) continue;
    bestWays = ways;
    attribute = option.attribute;
    dn = optionDn;
  }

  const bonus = saveBonus(who, attribute, save);
  const wanted = fight.policy.remediesForSave(takesOut, bestWays > 0, dn - bonus > 2);
  if (wanted & REMEDY.cancelByPower && react(fight, who, REACTION["pass-save"], who)) return PASSED;
  let edge = circumstance | testEdge(who, attribute);
  if (wanted & REMEDY.advantageByLuck && (edge & ADVANTAGE) === 0 && spendLuck(fight, who, LUCK.advantage)) edge |= ADVANTAGE;
  const result = rollTest(fight, who, purpose, attribute, dn, bonus, edge);
  if (result === PASSED) return PASSED;
  const byPower = wanted & REMEDY.rerollByPower && purpose === "save" && react(fight, who, REACTION["reroll-save"], who);
  const rerolls = byPower || (wanted & REMEDY.rerollByLuck && spendLuck(fight, who, LUCK.reroll));
  return rerolls ? rollTest(fight, who, purpose, attribute, dn, bonus, edge) : result;
}
