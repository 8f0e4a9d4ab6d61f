// A character as people write one, and what no character can be.
import { z } from "zod";
import { InputError, under } from "../../../errors.ts";
import { hint, idWords, listed, NameIndex, titleCase } from "../../../names.ts";
import { choice, fields, flag, whole } from "../../../schema.ts";
import { abilityName, BLOOD_ABILITIES, splitAbility } from "../blood/abilities.ts";
import { checkAbilities } from "../blood/choose.ts";
import { LEAST_BLOODLINE, TRUE_BLOODLINE } from "../blood/strength.ts";
import type { SkirmishRules } from "../rulings.ts";
import { CLASS_IDS, STYLES, USUAL_CLASS_IDS } from "./classes.ts";
import { reading, scoreKeys } from "./common-keys.ts";
import { type CharacterEntry, HIGHEST_LEVEL } from "./entry.ts";
import { ARMORS, BOWS, GEAR, LANCES, SHIELDS, WEAPONS } from "./gear.ts";
import { classLevelOf, derivationsFor, racesFor } from "./generate.ts";
import { RACE_IDS } from "./races.ts";

const MAX_PLUS = 5;
const MARKS = /\+\s*\d+|\b(masterwork|mw|tighmaevril|bloodsilver)\b/gi;
const KEY_OF_ITEM = new NameIndex(
  Object.entries({
    weapon: Object.keys(WEAPONS),
    bow: [...Object.keys(BOWS), "crossbow"],
    lance: [...Object.keys(LANCES), "lance"],
    armor: Object.keys(ARMORS),
    shield: ["shield", "large shield", "small shield", "buckler"],
  }).flatMap(([key, ids]) => ids.map((id) => [id, key] as const)),
);

const gearChoice = choice(GEAR);
const gear = reading((value) => {
  if (gearChoice.safeParse(value).success) return value;
  throw new InputError(
    "takes only mundane or magic; an item goes under 'weapon', 'offHand', 'bow', 'armor', 'shield' or 'cloak', as in weapon: longsword +1",
  );
}, gearChoice);

/** `Longsword +1`, `+1 long sword`, `masterwork rapier` or `bloodsilver dagger`, spelled as `itemOf` reads it. */
function item(what: string, ids: readonly string[], aliases: Readonly<Record<string, string>> = {}): z.ZodType<string> {
  const index = new NameIndex([...Object.entries(aliases), ...ids.map((id) => [id, id] as const)]);
  return reading((value) => {
    if (value === false || (typeof value === "string" && /^false$/i.test(value))) return "none";
    if (typeof value !== "string") return value;
    const name = value.slice(0, 80).replace(MARKS, "").trim();
    const id = index.find(name);
    const key = KEY_OF_ITEM.find(name);
    if (id === undefined)
      throw new InputError(`no ${what} '${name}'; ${key === undefined ? hint(name, ids.map(idWords)) : `write it under '${key}'`}`);
    const plus = Number(/\+\s*(\d+)/.exec(value)?.[1] ?? 0);
    if (plus > MAX_PLUS) throw new InputError(`an enhancement may be at most +${MAX_PLUS}`);
    const marks = [
      /tighmaevril|bloodsilver/i.test(value) && "tighmaevril",
      plus === 0 && /\b(masterwork|mw)\b/i.test(value) && "masterwork",
    ];
    return id === "none" ? id : [...marks, id, plus > 0 && `+${plus}`].filter(Boolean).join(" ");
  }, z.string());
}

/** The book's names for the weapons of 3.0, pp. 12-13. */
const CERILIAN = {
  broadsword: "longsword",
  claymore: "bastard-sword",
  cutlass: "scimitar",
  sabre: "scimitar",
  pike: "longspear",
  "main gauche": "dagger",
  mace: "heavy-mace",
};

export const CLASS_NAMES = { lord: "aristocrat", guilder: "aristocrat", noble: "aristocrat", priest: "cleric", skald: "bard" } as const;
const RACE_NAMES = {
  dwarven: "dwarf",
  dwarves: "dwarf",
  elven: "elf",
  elves: "elf",
  sidhelien: "elf",
  "half-elven": "half-elf",
} as const;

export const lanceKey = item("lance", ["none", ...Object.keys(LANCES)], {
  lance: "heavy-lance",
  heavy: "heavy-lance",
  light: "light-lance",
});

export const characterKeys = {
  class: choice(CLASS_IDS, CLASS_NAMES).optional(),
  race: choice(["human", ...RACE_IDS], RACE_NAMES).optional(),
  level: whole(1, HIGHEST_LEVEL).optional().describe("Class levels, and any level adjustment."),
  style: choice(STYLES).optional(),
  abilities: fields(scoreKeys).optional().describe("Final values."),
  gear: gear.optional(),
  weapon: item("weapon", Object.keys(WEAPONS), CERILIAN).optional(),
  offHand: item("weapon", ["none", ...Object.keys(WEAPONS)], CERILIAN).optional(),
  bow: item("bow", ["none", ...Object.keys(BOWS)], { crossbow: "light-crossbow" }).optional(),
  armor: item("armor", Object.keys(ARMORS), {
    "improved mail": "splint-mail",
    "cerilian half-plate": "breastplate",
    plate: "full-plate",
  }).optional(),
  shield: item("shield", Object.keys(SHIELDS), { "large shield": "large", "small shield": "small", buckler: "small" }).optional(),
  cloak: whole(0, MAX_PLUS).optional().describe("Its bonus to saves."),
  evil: flag.optional().describe("By default, a foe is and a member of the party is not."),
};

function checkBlood(entry: CharacterEntry, rules: SkirmishRules, isPlayer: boolean): void {
  const { bloodline = "none", derivation, bloodAbilities = [] } = entry;
  if (bloodline === "none") {
    if (derivation === undefined && bloodAbilities.length === 0) return;
    throw new InputError("needs a 'bloodline' score too", [derivation === undefined ? "bloodAbilities" : "derivation"]);
  }
  if (bloodline < LEAST_BLOODLINE || (isPlayer && bloodline >= TRUE_BLOODLINE))
    throw new InputError(`must be none, or from ${LEAST_BLOODLINE} to ${TRUE_BLOODLINE - 1}; only a foe may have more (p. 14)`, [
      "bloodline",
    ]);
  if (classLevelOf(entry, rules) < 1)
    throw new InputError(
      `a bloodline of ${bloodline} takes the place of a level (p. 14), so the level must be at least ${1 + entry.level - classLevelOf(entry, rules)}`,
      ["bloodline"],
    );
  under(["bloodAbilities"], () => {
    const formless = bloodAbilities.find((ability) => !(splitAbility(ability)[1] in BLOOD_ABILITIES[splitAbility(ability)[0]].ranks));
    if (formless !== undefined) throw new InputError(`the book has no ${abilityName(formless)}`);
    if (derivationsFor(entry).length === 0)
      throw new InputError(
        `no scion${derivation === undefined ? "" : ` of ${titleCase(derivation)}`} can have ${listed(bloodAbilities.map(abilityName))}`,
      );
    checkAbilities(bloodAbilities, bloodline);
  });
}

export function checkCharacter(entry: CharacterEntry, rules: SkirmishRules, isPlayer: boolean): void {
  checkBlood(entry, rules, isPlayer);
  if ([entry.shield, entry.offHand].every((held) => held !== undefined && held !== "none"))
    throw new InputError("cannot be held with a shield too", ["offHand"]);
  const classes = entry.class === undefined ? USUAL_CLASS_IDS : [entry.class];
  const isPossible = (tried: CharacterEntry): boolean => classes.some((id) => racesFor(tried, id).length > 0);
  if (isPossible(entry)) return;
  const { race, level, bloodline } = entry;
  if (!isPossible({ race, level })) throw new InputError(`the book has no ${race} ${entry.class} (pp. 3-8)`, ["race"]);
  if (!isPossible({ race, level, bloodline }))
    throw new InputError(`a ${entry.class} needs a bloodline or elven blood (p. 7)`, ["bloodline"]);
  const key = isPossible({ ...entry, bow: undefined }) ? "bow" : "weapon";
  throw new InputError(
    `is too big for ${race === undefined ? "anyone" : `a ${race}`} to use${key === "bow" ? "" : " with the rest of this gear"}`,
    [key],
  );
}
