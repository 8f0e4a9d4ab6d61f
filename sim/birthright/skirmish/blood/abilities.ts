// The blood abilities, pp. 15-20.
import { titleCase } from "../../../names.ts";
import { withBonus } from "../amount.ts";
import { type Block, type Danger, DERIVATIONS, type Derivation, joinTraits, modifier, type Special, type Traits } from "../block.ts";
import { LARGE_AREA, likeSpell } from "../magic/spells.ts";
import { RANKS, type Rank } from "./strength.ts";

export interface Blood {
  score: number;
  derivation: Derivation;
}

interface Scion {
  rank: Rank;
  /** The Bloodline modifier, held within what the rank allows (p. 15). */
  bonus: number;
  dc: number;
  level: number;
  derivation: Derivation;
}

type Grant = Traits & { specials?: Special[]; leavesOut?: string };

interface BloodAbility {
  page: number;
  /** The derivations that may have it, at each rank that it comes in. */
  ranks: Partial<Record<Rank, readonly Derivation[]>>;
  /** Without it, the ability has no bearing on a fight. `built` is for one that only changes a character's numbers. */
  grant?: ((scion: Scion) => Grant) | "built";
}

const allBut = (...barred: Derivation[]): Derivation[] => DERIVATIONS.filter((each) => !barred.includes(each));
const atEvery = (derivations: readonly Derivation[]): BloodAbility["ranks"] => ({
  minor: derivations,
  major: derivations,
  great: derivations,
});
const fromMajor = (derivations: readonly Derivation[]): BloodAbility["ranks"] => ({ major: derivations, great: derivations });
const byRank = <Value>(rank: Rank, ...values: [Value, Value, Value]): Value => values[RANKS.indexOf(rank)];

/** "Subject to Fear" is read as the blood ability of that name, which is Cause Fear. */
function fear(name: string, { level, dc }: Scion, more: Partial<Special>): Special {
  return { ...likeSpell("Cause Fear", level, dc), name, ...more };
}

function wrath(scion: Scion): Special[] {
  return [fear("Divine Wrath", scion, { when: "wrath", targets: LARGE_AREA, tags: ["fear", "gaze"] })];
}

const RESISTED: Readonly<Record<Derivation, Danger>> = {
  ...{ anduiras: "enchantment", azrai: "necromancy", brenna: "restraint", vorynn: "evocation" },
  ...{ basaia: "fire", masela: "electricity", reynir: "cold" },
};

/** Those of the element's domain spells that are on the short list, by their level there. */
const DOMAIN_SPELLS: Partial<Record<Derivation, readonly [name: string, level: number][]>> = {
  basaia: [["Fire Storm", 7]],
  masela: [
    ["Ice Storm", 5],
    ["Cone of Cold", 6],
    ["Horrid Wilting", 8],
  ],
};

export const BLOOD_ABILITIES: Readonly<Record<string, BloodAbility>> = {
  "berserkers-blood": { page: 19, ranks: { great: ["azrai", "vorynn"] }, grant: (scion) => ({ berserk: true, specials: wrath(scion) }) },
  "charm-aura": {
    page: 17,
    ranks: fromMajor(["azrai", "basaia", "brenna"]),
    grant: ({ rank, bonus, dc }) => ({
      specials: [
        {
          ...{ name: "Charm Aura", when: "action", uses: 3, range: 10 * bonus, targets: LARGE_AREA, only: "unblooded" },
          // One who is being fought has +5 to save against a charm.
          ...{ hitDice: `${byRank(rank, 0, 2, 3) * bonus}`, tags: ["enchantment"], save: "will", dc: dc - 5, condition: "charmed" },
        },
      ],
      ...(rank === "great" && { leavesOut: "its confusion" }),
    }),
  },
  courage: {
    page: 15,
    ranks: atEvery(["anduiras"]),
    grant: ({ rank, bonus }) => ({
      immune: ["fear"],
      heartens: rank === "major" ? 5 + bonus : 0,
      ...(rank === "great" && { heartensAll: bonus }),
    }),
  },
  "death-touch": {
    page: 15,
    ranks: { minor: ["azrai"], major: ["azrai"] },
    grant({ rank, bonus, dc }) {
      // The poison is the referee's choice, by price: sassone leaf at 300 gp, or else greenblood oil.
      const poison =
        byRank(rank, 100, 200, 200) * bonus >= 300 ? { damage: "2d12", points: "0", later: "1d6" } : { points: "1", later: "1d2" };
      return {
        specials: [
          { name: "Death Touch", when: "action", range: 0, touch: true, tags: ["poison"], save: "fort", dc, drain: "con", ...poison },
        ],
      };
    },
  },
  "detect-illusion": { page: 15, ranks: { minor: allBut("anduiras") }, grant: ({ bonus }) => ({ saveBonus: { illusion: 2 * bonus } }) },
  "divine-aura": {
    page: 17,
    ranks: fromMajor(allBut("brenna")),
    // Nobody in a fight can be enthralled, so only the great form counts.
    grant: (scion) =>
      scion.rank === "great"
        ? { specials: [fear("Divine Aura", scion, { uses: scion.bonus, targets: LARGE_AREA, hitDice: withBonus("2d4", scion.bonus) })] }
        : {},
  },
  "divine-wrath": {
    page: 17,
    ranks: { major: ["anduiras", "basaia", "masela"] },
    grant: (scion) => ({ wrath: true, specials: wrath(scion) }),
  },
  "elemental-control": {
    page: 19,
    ranks: { great: ["anduiras", "basaia", "masela", "reynir"] },
    grant: ({ derivation, level, dc }) => ({
      specials: (DOMAIN_SPELLS[derivation] ?? []).flatMap(([name, at]) =>
        level >= 2 * at - 1 ? [{ ...likeSpell(name, level, dc), uses: 1 }] : [],
      ),
      leavesOut: "its elemental, and the domain spells that are not on the short list",
    }),
  },
  "enhanced-sense": {
    page: 15,
    ranks: { minor: DERIVATIONS, major: allBut("brenna", "reynir") },
    grant: ({ derivation }) => (derivation === "basaia" ? { hawkSight: 1 } : {}),
  },
  fear: {
    page: 17,
    ranks: { major: ["azrai"] },
    grant: (scion) => ({ specials: [fear("Fear", scion, { uses: scion.bonus, range: 0, touch: true })] }),
  },
  healing: {
    page: 15,
    ranks: atEvery(["anduiras", "basaia", "reynir"]),
    grant: ({ rank, bonus }) => ({
      specials: byRank(rank, [1], [1, 2], [1, 2, 4]).map((dice, index) => ({
        ...{ name: `Healing (${RANKS[index]})`, when: "action", uses: 1 },
        ...{ heal: withBonus(`${dice}d8`, bonus), cureLevel: dice },
      })),
      ...(rank !== "minor" && { leavesOut: "its cures for blindness, paralysis and poison" }),
    }),
  },
  "heightened-ability": { page: 15, ranks: { minor: allBut("masela") }, grant: "built" },
  invulnerability: { page: 19, ranks: { great: ["azrai", "basaia", "vorynn"] }, grant: () => ({ invulnerable: true }) },
  "iron-will": { page: 16, ranks: { minor: ["anduiras", "reynir", "azrai"] }, grant: "built" },
  "light-of-reason": {
    page: 16,
    ranks: atEvery(["basaia"]),
    grant: ({ rank, level, dc }) => ({
      ...(rank === "great" && { shinesAsSun: true }),
      specials:
        rank === "minor"
          ? []
          : [
              {
                ...likeSpell("Color Spray", level, dc),
                name: "Light of Reason",
                uses: 1,
                range: 30,
                targets: LARGE_AREA,
                catchesAllies: true,
              },
            ],
    }),
  },
  "major-regeneration": { page: 19, ranks: { great: ["azrai", "reynir"] }, grant: () => ({ regeneration: 1 }) },
  "major-resistance-charm": {
    page: 16,
    ranks: { minor: ["azrai", "brenna", "reynir"] },
    grant: ({ bonus }) => ({ saveBonus: { enchantment: Math.max(1, bonus) } }),
  },
  "major-resistance-poison": {
    page: 17,
    ranks: { major: ["azrai", "basaia", "masela", "reynir"] },
    grant: ({ bonus }) => ({ saveBonus: { poison: bonus } }),
  },
  "major-resistance-magic": {
    page: 19,
    ranks: { great: ["anduiras", "azrai", "reynir", "vorynn"] },
    grant: ({ bonus }) => ({ sr: { spell: 5 + bonus } }),
  },
  "major-resistance-attacks": { page: 19, ranks: { great: ["azrai", "brenna", "masela"] }, grant: ({ bonus }) => ({ shrugs: bonus >> 1 }) },
  persuasion: { page: 17, ranks: { major: ["azrai", "brenna"] }, grant: () => ({ leavesOut: "its suggestion" }) },
  "protection-from-evil": { page: 17, ranks: { major: allBut("azrai") }, grant: () => ({ wardsEvil: true }) },
  resistance: {
    page: 16,
    ranks: atEvery(DERIVATIONS),
    grant({ rank, derivation }) {
      const against = RESISTED[derivation];
      if (!["basaia", "masela", "reynir"].includes(derivation))
        return { sr: { [against]: byRank(rank, 10, 15, 20) - (derivation === "vorynn" ? 2 : 0) } };
      return {
        resists: { [against]: byRank(rank, 5, 12, 12) },
        ...(rank === "great" && { leavesOut: "its daily protection from the element" }),
      };
    },
  },
  "shadow-form": { page: 20, ranks: { great: ["brenna", "azrai"] }, grant: () => ({ shadowForm: true }) },
  "wither-touch": {
    page: 18,
    ranks: fromMajor(["azrai"]),
    grant: ({ rank, bonus, level, dc }) => ({
      specials: [
        { name: "Wither Touch", when: "action", uses: 1, range: 0, touch: true, damage: withBonus("1d4", bonus >> 1), drain: "str" },
        ...(rank === "great" ? [{ ...likeSpell("Slay Living", level, dc), uses: 1 }] : []),
      ],
    }),
  },
  "animal-affinity": {
    page: 15,
    ranks: atEvery(DERIVATIONS),
    grant: ({ rank }) => (rank === "great" ? { leavesOut: "its animals and animal form" } : {}),
  },

  alertness: { page: 15, ranks: { minor: ["basaia", "brenna", "reynir", "azrai"] } },
  "alter-appearance": { page: 17, ranks: { major: ["brenna", "vorynn", "azrai"] } },
  battlewise: { page: 17, ranks: { major: ["anduiras", "azrai"] } },
  "blood-history": { page: 15, ranks: { minor: ["brenna", "masela", "vorynn"] } },
  bloodform: { page: 19, ranks: { great: ["azrai"] } },
  bloodmark: { page: 15, ranks: { minor: DERIVATIONS } },
  bloodtrait: { page: 19, ranks: { great: allBut("azrai") } },
  "character-reading": { page: 17, ranks: { major: ["basaia", "brenna", "vorynn"] } },
  "detect-lie": { page: 15, ranks: { minor: allBut("azrai") } },
  "detect-life": { page: 15, ranks: atEvery(DERIVATIONS) },
  "direction-sense": { page: 15, ranks: { minor: ["masela", "reynir"] } },
  "forest-walk": { page: 15, ranks: atEvery(["reynir"]) },
  "home-hearkening": { page: 17, ranks: fromMajor(["brenna"]) },
  "long-life": { page: 16, ranks: atEvery(DERIVATIONS) },
  "mebhaighl-sense": { page: 16, ranks: atEvery(["vorynn"]) },
  "poison-sense": { page: 16, ranks: { minor: ["azrai", "reynir"] } },
  regeneration: { page: 19, ranks: { great: ["anduiras", "reynir", "azrai"] } },
  "sea-song": { page: 18, ranks: { major: ["masela"] } },
  "touch-of-decay": { page: 20, ranks: { great: ["azrai"] } },
  travel: { page: 20, ranks: { great: allBut("anduiras", "reynir") } },
  "unreadable-thoughts": { page: 17, ranks: { minor: DERIVATIONS } },
};

export function splitAbility(ability: string): [id: string, rank: Rank] {
  const colon = ability.indexOf(":");
  return [ability.slice(0, colon), ability.slice(colon + 1) as Rank];
}

export function abilityName(ability: string): string {
  const [id, rank] = splitAbility(ability);
  return `${titleCase(id)} (${rank})`;
}

export function bonusAt(rank: Rank, score: number): number {
  const [least, most] = byRank(rank, [0, 4], [1, 8], [1, Infinity]);
  return Math.max(least, Math.min(most, modifier(score)));
}

export function grantOf(ability: string, { score, derivation }: Blood, level: number): Grant {
  const [id, rank] = splitAbility(ability);
  const { grant } = BLOOD_ABILITIES[id];
  const dc = byRank(rank, 12, 14, 16) + modifier(score);
  return typeof grant === "function" ? grant({ rank, bonus: bonusAt(rank, score), dc, level, derivation }) : {};
}

/** Whether it does anything in a fight for this scion. */
export function fights(ability: string, bloodline: Blood, level: number): boolean {
  const { specials = [], leavesOut: _, ...traits } = grantOf(ability, bloodline, level);
  return BLOOD_ABILITIES[splitAbility(ability)[0]].grant === "built" || specials.length + Object.keys(traits).length > 0;
}

/** The block with what its blood abilities add. Its hit points, scores and saves already count them. */
export function withBlood(block: Block): Block {
  const { bloodline: score, derivation, bloodAbilities = [], hd } = block;
  if (score === undefined || derivation === undefined) return block;
  return bloodAbilities.reduce((whole, ability) => {
    const { specials = [], leavesOut: _, ...traits } = grantOf(ability, { score, derivation }, Math.ceil(hd));
    // Wrath and Berserker's Blood bring the same gaze.
    const added = specials.filter(({ name }) => !whole.specials.some((special) => special.name === name));
    return { ...joinTraits(whole, traits), specials: [...whole.specials, ...added] };
  }, block);
}

/** The names of every special that a blood ability can give. */
export const BLOOD_SPECIAL_NAMES = [
  ...["Charm Aura", "Death Touch", "Divine Aura", "Divine Wrath", "Fear", "Light of Reason", "Wither Touch"],
  ...RANKS.map((rank) => `Healing (${rank})`),
];
