// Whatever a result leaves out, or had to make up.
import { listed, squash } from "../names.ts";
import { missingTrigger } from "./abilities/validate.ts";
import type { Ability } from "./abilities/vocabulary.ts";
import { abilitiesOf, flatten } from "./abilities/walk.ts";
import type { Monster } from "./bestiary/monster.ts";
import { ATTRIBUTES } from "./characters/attributes.ts";
import { CLASSES } from "./characters/classes.ts";
import { DESCRIPTOR_LEVEL } from "./characters/descriptors.ts";
import type { CharacterEntry, WrittenCharacter } from "./characters/entry.ts";
import { THIRD_PRIMARY_LEVEL } from "./characters/generate.ts";
import { ARMOR, SHIELDS } from "./items/armor.ts";
import { FIGHTING_ITEMS } from "./items/minor-items.ts";
import { parseWeapon } from "./items/weapon-names.ts";
import { allowsShield } from "./items/weapons.ts";
import { characterLabel } from "./labels.ts";
import type { HavenshieldScenario } from "./scenario.ts";

const SHEET_KEYS = ["class", "level", "race", "health", "weapon", "armor", "shield", "luck"] as const;

function madeUp(written: WrittenCharacter): string[] {
  if (written.name === undefined) return [];
  const scores = ATTRIBUTES.filter((attribute) => written.attributes?.[attribute] === undefined);

  const missing = [
    ...SHEET_KEYS.filter((key) => written[key] === undefined).map((key) => (key === "level" || key === "luck" ? `${key} (1)` : key)),
    ...(scores.length === 0 ? [] : [scores.length === ATTRIBUTES.length ? "attributes" : `attributes (${scores.join(", ")})`]),
    ...((written.primary?.length ?? 0) < 2 ? ["primary"] : []),
  ];
  return missing.length === 0 ? [] : [`Made up for ${written.name}: ${listed(missing)}. Give them to fix the sheet.`];
}

function gearWarnings(entry: CharacterEntry): string[] {
  const who = characterLabel(entry);
  const { armor = "none", shield = "none", items = [], descriptor = "none" } = entry;
  const shieldless = entry.weapon !== undefined && !allowsShield(parseWeapon(entry.weapon));
  const calling = entry.class === undefined ? undefined : CLASSES[entry.class];
  const untrained =
    calling !== undefined && (ARMOR[armor].ap > calling.heaviestArmor || (!shieldless && SHIELDS[shield].defense > calling.heaviestShield));
  return [
    shieldless && shield !== "none" ? `${who}'s shield adds nothing while the ${entry.weapon} is in hand (pp. 33-34).` : "",
    untrained ? `${who} is not trained in that armour or shield, and has Disadvantage on every roll (p. 32).` : "",
    entry.level >= THIRD_PRIMARY_LEVEL && entry.primary?.length === 2
      ? `${who} has two Primary Attributes, where level ${entry.level} allows three (p. 25).`
      : "",
    descriptor === "none" ? "" : `${who}'s powers as a ${descriptor} are not simulated.`,
    ...items.filter((item) => FIGHTING_ITEMS.includes(item)).map((item) => `${who}'s ${item} is not simulated.`),
  ].filter((warning) => warning !== "");
}

function partyWarnings(party: readonly CharacterEntry[]): string[] {
  const leftOut = [
    party.some(({ level, descriptor }) => level >= DESCRIPTOR_LEVEL && descriptor === undefined) ? "descriptor classes" : "",
    party.some((entry) => (entry.class ?? "mage") === "mage" || entry.race === "gnome") ? "spells other than Magic Blast" : "",
  ].filter((part) => part !== "");
  return leftOut.length === 0 ? [] : [`The party's ${listed(leftOut)} are not simulated, so a real party will do better than this.`];
}

function abilityWarning(monster: Monster, ability: Ability): string[] {
  const subject = `${monster.name}'s ${ability.name}`;
  const note = ability.note === undefined ? "" : ` ${ability.note}`;
  if (ability.status === "not-simulated") return [`${subject} is not-simulated.${note}`];
  if (ability.status === "partial") return [`${subject} is only partly simulated.${note}`];
  const awaited = missingTrigger(ability, monster.attacks);
  return awaited === undefined ? [] : [`${subject} never happens, since it has no attack named '${awaited}'.${note}`];
}

/** A misspelt condition in `has`, `lacks` or `end` would otherwise never match, in silence. */
function unknownConditions(monsters: readonly Monster[]): string[] {
  const effects = monsters.flatMap(abilitiesOf).flatMap(({ rules }) => rules.flatMap((rule) => flatten(rule.do)));
  const given = new Set(
    ["surprised", "shaken", ...effects.flatMap((effect) => ("condition" in effect ? [effect.condition] : []))].map(squash),
  );
  return monsters.flatMap((monster) =>
    abilitiesOf(monster).flatMap(({ name, rules }) => {
      const asked: string[] = [];
      JSON.stringify(rules, (key, value: string | string[]) => {
        if (key === "has" || key === "lacks" || key === "end") asked.push(...[value].flat());
        return value;
      });
      return asked
        .filter((each) => !given.has(squash(each)))
        .map((each) => `${monster.name}'s ${name} looks for the condition '${each}', which nothing in this fight gives.`);
    }),
  );
}

export function warningsFor({ party, allies, foes, bestiary }: HavenshieldScenario, written: readonly WrittenCharacter[]): string[] {
  const monsters = [...foes, ...allies, ...bestiary];
  return [
    ...new Set([
      ...monsters.flatMap((monster) => abilitiesOf(monster).flatMap((ability) => abilityWarning(monster, ability))),
      ...unknownConditions(monsters),
      ...written.flatMap(madeUp),
      ...party.flatMap(gearWarnings),
      ...partyWarnings(party),
    ]),
  ];
}
