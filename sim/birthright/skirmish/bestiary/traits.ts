// Everything that a block has beside its numbers, by name and in words.

import { InputError } from "../../../errors.ts";
import { hint, listed, signed, squash, titleCase } from "../../../names.ts";
import { theRuling } from "../../../setting-words.ts";
import type { Block, Special, Traits } from "../block.ts";
import { abilityName, BLOOD_ABILITIES, fights, grantOf, splitAbility, withBlood } from "../blood/abilities.ts";
import { COUNTED_FEATS, MOUNTED_FEATS, UNPLAYED_FEATS } from "../characters/feats.ts";
import { spellsOf } from "../magic/spells.ts";
import { attackLine } from "./attack-line.ts";

export interface Trait {
  name: string;
  status: "simulated" | "partial" | "not-simulated" | "non-combat";
  text: string;
  /** What is missing from one that is partial. */
  leavesOut?: string;
  /** The block without it, where that changes anything. */
  removed?: Block;
}

const each = (values: object, write: (key: string, value: number) => string): string =>
  listed(Object.entries(values).map(([key, value]) => write(key, value)));

type Passive = keyof Traits | "rearAttack";

const PASSIVES: { [Key in Passive]?: readonly [name: string, text: (value: NonNullable<Block[Key]>) => string] } = {
  dr: ["Damage Reduction", ({ amount, plus }) => `${amount}/${plus === undefined ? "-" : `+${plus}`}`],
  shrugs: ["Major Resistance", (points) => `takes ${points} less from a blow that is not magical`],
  sr: ["Spell Resistance", (values) => each(values, (key, value) => (key === "spell" ? `${value}` : `${value} against ${key}`))],
  saveBonus: ["Save Bonuses", (values) => each(values, (key, value) => `${signed(value)} against ${key}`)],
  immune: ["Immunities", (dangers) => `immune to ${listed(dangers)}`],
  resists: ["Resistances", (values) => each(values, (key, value) => `ignores ${value} ${key} damage a round`)],
  vulnerable: ["Vulnerability", (dangers) => `takes 1 more for each die of ${listed(dangers)}`],
  regeneration: ["Regeneration", (points) => `regains ${points} hp a round`],
  invulnerable: ["Invulnerability", () => "rises from death on its next turn, if its side is still fighting"],
  halvesBlunt: ["Increased Density", () => "takes half from bludgeons"],
  wary: ["Dodge Bonus", (sorts) => `+2 AC against ${listed(sorts)}`],
  glare: [
    "Light Sensitivity",
    ({ sunlight, cloudy, saves }) =>
      `−${sunlight} to attacks${saves ? " and saves" : ""} in sunlight${cloudy ? `, −${cloudy} under cloud` : ""}`,
  ],
  sneakAttack: ["Sneak Attack", (dice) => `+${dice}d6`],
  evasion: ["Evasion", (kind) => `no damage on a Reflex save for half${kind === "improved" ? ", and half on a failure" : ""}`],
  uncannyDodge: [
    "Uncanny Dodge",
    (kind) => `keeps its Dexterity bonus when flat-footed${kind === "keeps-dex" ? "" : ", and cannot be flanked"}`,
  ],
  rage: ["Rage", (level) => `as a barbarian of level ${level}`],
  smite: ["Smite Evil", (level) => `once, with its Charisma bonus to hit and +${level} damage`],
  music: ["Inspire Courage", (uses) => `${uses} a day: its allies have +1 to attacks and damage, and +2 to save against fear and charms`],
  favored: ["Favored Enemies", (values) => each(values, (key, value) => `+${value} damage against ${key}`)],
  heartens: ["Aura of Courage", (bonus) => `its rank has +${bonus} to save against fear`],
  heartensAll: ["Great Courage", (bonus) => `its side has +${bonus} to save against fear`],
  wardsEvil: ["Protection from Evil", () => "its rank has +2 to AC and saves against evil"],
  wrath: ["Divine Wrath", () => `+6 Strength, +3 to saves and DR 1/-, when ${theRuling("wrath")} says`],
  berserk: ["Berserker's Blood", () => "at 0 hp it gains its Bloodline in hp and Wrath, and fights until it dies"],
  shadowForm: ["Shadow Form", () => "leaves the fight at a quarter of its hp"],
  shinesAsSun: ["Sunlight", () => "the fight is in sunlight"],
  hawkSight: ["Hawk's Sight", () => "its shots lose one range penalty"],
  rearAttack: ["Rear Attack", (attack) => `${attackLine(attack)}, free, on one who flanks it`],
};

const WHEN: Readonly<Record<Special["when"], string>> = {
  ...{ action: "an action", "full-round": "a full round", hit: "on a hit", critical: "on a critical hit" },
  ...{
    "sneak-attack": "on a sneak attack",
    touched: "when touched",
    presence: "as it first acts",
    gaze: "a gaze",
    wrath: "as wrath begins",
  },
};

function specialText(special: Special): string {
  const { when, uses, shares, recharge, range, targets = "1", save, dc, damage, onSave, condition, rounds, drain, points, later } = special;
  const lasting = (what: string, time?: string): string => `${what}${time === undefined ? "" : ` for ${time} rounds`}`;
  return [
    `${WHEN[when]}${special.with === undefined ? "" : ` with its ${special.with}`}`,
    uses !== undefined && (uses === 1 ? "once" : `${uses} times`),
    shares !== undefined && `in place of ${shares}`,
    recharge !== undefined && `every ${recharge} rounds`,
    special.touch && "by a touch attack",
    range !== undefined && range > 0 && `${range} ft`,
    special.hitDice === undefined ? targets !== "1" && `up to ${targets} targets` : `${special.hitDice} HD of targets`,
    special.maxHd !== undefined && `of up to ${special.maxHd} HD`,
    special.only !== undefined && `${special.only} only`,
    special.catchesAllies && "allies too",
    save !== undefined &&
      `${titleCase(save)}${special.secondSave === undefined ? "" : ` and then ${titleCase(special.secondSave)}`} DC ${dc}`,
    damage !== undefined && `${damage} damage`,
    onSave !== undefined && `${onSave} damage on a save`,
    condition !== undefined && lasting(condition, rounds),
    ...(special.lesser ?? []).map((other) => `${lasting(other.condition, other.rounds)} at up to ${other.maxHd} HD`),
    drain !== undefined && `${points ?? "as much"} ${titleCase(drain)}${later === undefined ? "" : `, and ${later} a minute later`}`,
    special.heal !== undefined && `heals ${special.heal}`,
  ]
    .filter(Boolean)
    .join(", ");
}

function passivesOf(block: Traits & Pick<Block, "rearAttack">): (readonly [key: Passive, name: string, text: string])[] {
  return Object.entries(PASSIVES).flatMap(([key, [name, write]]) => {
    const value = block[key as Passive];
    const where = key === "regeneration" && block.regeneratesOnlyInWater ? ", in water" : "";
    return value ? [[key as Passive, name, `${(write as (value: unknown) => string)(value)}${where}`] as const] : [];
  });
}

function bloodTraits(block: Block): Trait[] {
  const { bloodline: score, derivation, bloodAbilities = [], hd } = block;
  if (score === undefined || derivation === undefined) return [];
  return bloodAbilities.map((ability) => {
    const { specials = [], leavesOut, ...traits } = grantOf(ability, { score, derivation }, Math.ceil(hd));
    const [counts, { grant, page }] = [fights(ability, { score, derivation }, Math.ceil(hd)), BLOOD_ABILITIES[splitAbility(ability)[0]]];
    const texts = [
      ...passivesOf({ ...traits, regeneratesOnlyInWater: block.regeneratesOnlyInWater }).map(([, , text]) => text),
      ...specials.map(specialText),
    ];
    const status = leavesOut === undefined ? (counts ? "simulated" : "non-combat") : counts ? "partial" : "not-simulated";
    const removed =
      counts && grant !== "built" ? { ...block, bloodAbilities: bloodAbilities.filter((other) => other !== ability) } : undefined;
    return {
      name: abilityName(ability),
      status,
      text: [...(grant === "built" ? ["counted in its numbers"] : texts), `p. ${page}`].join("; "),
      leavesOut,
      removed,
    };
  });
}

function featTrait(block: Block, feat: string): Trait {
  const [counted, unplayed] = [COUNTED_FEATS, UNPLAYED_FEATS].map((some: readonly string[]) => some.includes(feat));
  const isIdle = MOUNTED_FEATS.some((each) => each === feat) && !("mount" in block);
  const removed = counted || unplayed || isIdle ? undefined : { ...block, feats: block.feats.filter((other) => other !== feat) };
  return {
    name: titleCase(feat),
    status: unplayed ? "not-simulated" : "simulated",
    text: counted ? "a feat, counted in its numbers" : "a feat",
    removed,
  };
}

/** Whether a special waits for something that the block cannot do. */
export function lacksTrigger(block: Block, { when }: Special): boolean {
  if (when === "sneak-attack") return block.sneakAttack === undefined;
  if (when !== "wrath") return false;
  const { wrath, berserk } = withBlood(block);
  return !wrath && !berserk;
}

/** A special that only this trait could set off goes with it. */
function withDependents(trait: Trait): Trait {
  const { removed } = trait;
  if (removed === undefined) return trait;
  const lost = removed.specials.filter((special) => lacksTrigger(removed, special)).map(({ name }) => name);
  const specials = removed.specials.filter(({ name, shares = name }) => !lost.includes(name) && !lost.includes(shares));
  return { ...trait, removed: { ...removed, specials } };
}

export function traitsOf(block: Block): Trait[] {
  const { casting, ...mute } = block;
  const spells = casting === undefined ? [] : spellsOf(casting).map(({ special }) => special.name);
  const traits: Trait[] = [
    ...block.specials.map((special): Trait => {
      const { name, leavesOut } = special;
      const specials = block.specials.filter((other) => other !== special && other.shares !== name);
      return {
        name,
        status: leavesOut === undefined ? "simulated" : "partial",
        text: specialText(special),
        leavesOut,
        removed: { ...block, specials },
      };
    }),
    ...passivesOf(block).map(([key, name, text]): Trait => {
      const { [key]: _, ...removed } = block;
      return { name, status: "simulated", text, removed: removed as Block };
    }),
    ...(casting === undefined
      ? []
      : [
          {
            name: "Spells",
            status: "partial",
            text: `caster level ${casting.level}, slots ${casting.slots.join("/")}: ${listed(spells) || "none on the short list"}`,
            removed: mute,
          } as const,
        ]),
    ...bloodTraits(block),
    ...[...new Set(block.feats)].map((feat) => featTrait(block, feat)),
    ...block.leavesOut.map((name): Trait => ({ name, status: "not-simulated", text: "" })),
  ];
  return traits.map(withDependents);
}

export function without(block: Block, name: string): Block {
  const traits = traitsOf(block).filter(({ removed }) => removed !== undefined);
  const found = traits.find((trait) => [trait.name, trait.name.replace(/ \(.*/, "")].some((known) => squash(known) === squash(name)));
  const names = traits.map((trait) => trait.name);
  if (found?.removed === undefined)
    throw new InputError(`${block.name} has no '${name}' to go without${names.length === 0 ? "" : `; ${hint(name, names)}`}`);
  return found.removed;
}
