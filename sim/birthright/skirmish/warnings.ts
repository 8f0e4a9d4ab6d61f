// What a skirmish touches that is not simulated, or only partly.

import { idWords, listed, titleCase } from "../../names.ts";
import { Amount } from "./amount.ts";
import { animalsOf, mountOf } from "./animals.ts";
import type { BlockEntry } from "./bestiary/schema.ts";
import { traitsOf } from "./bestiary/traits.ts";
import { type Attack, type Block, SCORES } from "./block.ts";
import { abilityName, grantOf } from "./blood/abilities.ts";
import { type CharacterClass, CLASSES, keepsBack } from "./characters/classes.ts";
import type { CharacterEntry } from "./characters/entry.ts";
import { COUNTED_FEATS, UNPLAYED_FEATS } from "./characters/feats.ts";
import { itemOf } from "./characters/gear.ts";
import { derivationsFor } from "./characters/generate.ts";
import { forbiddenItems } from "./characters/oath.ts";
import { labelOf } from "./labels.ts";
import type { SkirmishRules } from "./rulings.ts";
import { type Group, isCreatures, SIDES, type SkirmishScenario } from "./scenario.ts";

const SHORT_LIST =
  "Casters use only a short list of combat spells, with every slot unspent and open to any of them. They cast nothing beforehand but Mage Armor, and a few spells lack their lesser effects, so one who prepares well is stronger than this.";
const FIRST_SPELLS = 4;
const MOUNT_LEVEL = 5;
const WILD_SHAPE_LEVEL = 5;
const GREATNESS_LEVEL = 9;
const DRUID_LACKS =
  "summoning; a sling; Flaming Sphere after its first round; and that Entangle needs plants, roots its victims, can be broken and catches friends";

function casts(group: Group): boolean {
  if (isCreatures(group)) return group.casting !== undefined;
  if (group.class === undefined) return true;
  const characterClass: CharacterClass = CLASSES[group.class];
  return characterClass.casts !== undefined && (!characterClass.casts.halfLevel || group.level >= FIRST_SPELLS);
}

function missingFromBlock(block: Block): string[] {
  return traitsOf(block).flatMap(({ name, status, leavesOut }) =>
    leavesOut === undefined ? (status === "not-simulated" ? [name] : []) : [`${name}: ${leavesOut}`],
  );
}

function missingFromCharacter(entry: CharacterEntry): string[] {
  const { bloodline: score = "none", bloodAbilities, feats = [], level } = entry;
  const blood =
    score === "none"
      ? []
      : (bloodAbilities ?? []).flatMap((ability) => {
          const { leavesOut } = grantOf(ability, { score, derivation: derivationsFor(entry)[0] }, level);
          return leavesOut === undefined ? [] : [`${abilityName(ability)}: ${leavesOut}`];
        });
  return [
    ...feats.filter((feat) => (UNPLAYED_FEATS as readonly string[]).includes(feat)).map(titleCase),
    ...blood,
    ...([entry.armor, entry.shield].some((item = "none") => itemOf(item).masterwork)
      ? ["the lesser check penalty of masterwork armour"]
      : []),
    ...(entry.class === "paladin" && level >= MOUNT_LEVEL
      ? [mountOf(entry) === undefined ? "the mount" : "a special mount's added powers"]
      : []),
    ...(entry.class === "cleric" ? ["domain powers and turning"] : []),
    ...(entry.class === "bard"
      ? [`countersong, fascination and suggestion${level >= GREATNESS_LEVEL ? "; inspiring greatness" : ""}`]
      : []),
    ...(entry.class === "druid" ? [`${level >= WILD_SHAPE_LEVEL ? "wild shape; " : ""}${DRUID_LACKS}`] : []),
  ];
}

function missingFromAnimals(group: Group, rules: SkirmishRules): string[] {
  return animalsOf(group, rules).flatMap(({ role, block }) => {
    const acts =
      block.casting !== undefined ||
      block.ranged !== undefined ||
      block.specials.some(({ when }) => when === "action" || when === "full-round");
    const ofMount = role === "mount" ? ["barding", "overrunning", ...(acts ? ["spells, shots and special actions"] : [])] : [];
    const missing = [...ofMount, ...missingFromBlock(block)];
    return missing.length === 0 ? [] : [`its ${role}'s ${listed(missing)}`];
  });
}

function oathWarnings(group: Group): string[] {
  const items = isCreatures(group) ? [] : forbiddenItems(group).map((id) => idWords(id));
  return items.length === 0 ? [] : [`${labelOf(group)} casts no spells, since a druid's oath forbids its ${listed(items)}.`];
}

/** Changes to a known block from which a reader might expect its other numbers to follow. */
export function unspreadChanges(entry: BlockEntry, base: Block): string[] {
  const changed = (key: keyof Block): boolean => (entry[key] ?? base[key]) !== base[key];
  const gained = COUNTED_FEATS.filter((feat) => entry.feats?.includes(feat) && !base.feats.includes(feat));
  const changes = [
    ...(SCORES.some(changed) ? ["a changed ability score"] : []),
    ...(changed("hd") && !changed("hp") ? ["changed Hit Dice"] : []),
    ...(changed("size") && !changed("ac") ? ["a changed size"] : []),
    ...gained.map(titleCase),
  ];
  const stays = `attacks, AC, saves${gained.includes("improved-initiative") ? ", initiative" : ""} and hit points`;
  return changes.length === 0
    ? []
    : [`${entry.name ?? base.name} has ${listed(changes)}, but a stat block's ${stays} stay as they are given. Change those too.`];
}

/** Whether it is put in the back rank with a bow that is not its best weapon. */
function isHeldBack(group: Group): boolean {
  if (group.rank !== "back") return false;
  if (isCreatures(group)) return group.ranged !== undefined && meanDamage(group.melee) > meanDamage([group.ranged]);
  const styles = group.style === undefined ? CLASSES[group.class ?? "fighter"].styles : [group.style];
  // A class with archers gives one to the back rank, unless it is handed another weapon.
  const archer = group.weapon === undefined && styles.some((style) => style === "archer");
  const { kit }: CharacterClass = CLASSES[group.class ?? "fighter"];
  return (group.bow ?? kit?.bow) !== "none" && !archer && !styles.every(keepsBack);
}

function meanDamage(attacks: readonly Attack[]): number {
  return attacks.reduce((sum, { bonus, damage }) => sum + bonus.length * new Amount(damage).mean, 0);
}

function heldBackWarnings(side: readonly Group[]): string[] {
  const present = side.filter(({ count }) => count > 0);
  return present.every(({ rank }) => rank === "back")
    ? []
    : present
        .filter(isHeldBack)
        .map(
          (group) =>
            `${labelOf(group)} is in the back rank, so it shoots, and draws its melee weapon only when it is attacked hand to hand or nobody is in front.`,
        );
}

export function warningsAbout(scenario: SkirmishScenario): string[] {
  const groups = SIDES.flatMap((side) => scenario[side]).filter(({ count }) => count > 0);
  const drawsAbilities = (group: Group): boolean =>
    !isCreatures(group) && Number(group.bloodline) >= 10 && group.bloodAbilities === undefined;
  return [
    ...SIDES.flatMap((side) => heldBackWarnings(scenario[side])),
    ...groups.flatMap(oathWarnings),
    ...(groups.some(casts) ? [SHORT_LIST] : []),
    ...groups.flatMap((group) => {
      const missing = [
        ...(isCreatures(group) ? missingFromBlock(group) : missingFromCharacter(group)),
        ...missingFromAnimals(group, scenario.rules),
      ];
      return missing.length === 0 ? [] : [`Not simulated for ${labelOf(group)}: ${missing.join("; ")}.`];
    }),
    ...(groups.some(drawsAbilities)
      ? ["A generated scion draws its blood abilities from those that fight, and a few of the greater ones are only partly simulated."]
      : []),
  ];
}
