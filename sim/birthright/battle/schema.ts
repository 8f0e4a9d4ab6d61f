// A battle as people write it, and with every name looked up.

import { z } from "zod";
import { InputError, under } from "../../errors.ts";
import { expectKey, headKeys } from "../../scenario-keys.ts";
import { choice, fields, flag, given, share, text, whole, words } from "../../schema.ts";
import { theRuling } from "../../setting-words.ts";
import { schemaOf } from "../../switches.ts";
import type { Resolution } from "../../system.ts";
import { cardOf, hasArtillery, type Troops } from "../units/kind.ts";
import { armySchema, homebrewSchema, resolveArmy, resolveHomebrew, unitNamed } from "../units/schema.ts";
import type { UnitStats } from "../units/standard.ts";
import { armyLine } from "../units/words.ts";
import { Field, GROUND } from "./field.ts";
import { crowdingWarnings, engineerWarnings, ineffectiveIn } from "./ineffective.ts";
import { METRICS } from "./measures.ts";
import { BATTLE_SWITCHES, type BattleRules } from "./rulings.ts";
import { type BattleScenario, CARDS, type Commander, LINES, type Orders, SIDES, TACTICS, type Terrain } from "./scenario.ts";

/** The provinces' terrain that each card stands for, p. 48. */
const CARD_FOR = {
  hills: "hill",
  highlands: "hill",
  forest: "woods",
  wood: "woods",
  marsh: "bog",
  tundra: "bog",
  swamp: "bog",
  mountains: "cliff",
  foothills: "cliff",
} as const;

const bonus = whole(-10, 50).optional();

export const commanderSchema = fields({
  strategy: bonus.describe("The whole bonus, as for the other skills."),
  leadership: bonus,
  engineering: bonus,
  battlewise: flag.optional(),
  courage: flag.optional().describe("The great blood ability."),
  with: text().optional().describe("The unit that the commander rides with."),
});

export const ordersSchema = z.preprocess(
  (value) => (typeof value === "string" ? { preset: value } : value),
  fields({ preset: choice(TACTICS).optional(), withdrawAt: share.optional().describe("Of the enemy's hits; 0 is never.") }),
);

const terrain = z.preprocess(
  (value) => (typeof value === "string" ? { card: value } : value),
  fields({
    card: choice(["none", ...CARDS], { ...CARD_FOR, plains: "none" }),
    column: whole(1, 9).optional(),
    line: choice(LINES).optional(),
  }),
);

export const battleSchema = fields({
  ...headKeys("birthright-battle"),
  attacker: armySchema,
  defender: armySchema.optional(),
  units: homebrewSchema,
  terrain: words(terrain).meta({ shorthand: true }).optional(),
  magicPotential: whole(0, 20).optional().describe("For wild land: a card for every two levels, of each kind in turn."),
  castle: whole(0, 20).optional().describe("The level of the defender's castle or fortified holding."),
  commanders: fields({ attacker: commanderSchema.optional(), defender: commanderSchema.optional() }).optional(),
  noRetreat: words(choice(SIDES)).optional(),
  tactics: fields({ attacker: ordersSchema.optional(), defender: ordersSchema.optional() }).optional(),
  rules: schemaOf(BATTLE_SWITCHES).prefault({} as BattleRules),
  expect: expectKey(METRICS),
});

export type WrittenBattle = z.output<typeof battleSchema>;

export function resolveOrders(written: z.output<typeof ordersSchema> = {}): Orders {
  return { preset: "counter-pick", withdrawAt: 0, ...written };
}

export function resolveCommander(written: Commander, homebrew: readonly UnitStats[]): Commander {
  const { with: unit } = written;
  return unit === undefined ? written : { ...written, with: under(["with"], () => unitNamed(unit, homebrew)).id };
}

/** What the book leaves out, and whether these armies would have used it. */
export function omissions(armies: readonly Troops[], { battleMagic, adventurersCard }: BattleRules): string[] {
  const [casts, adventures] = [armies.some(({ spell }) => spell !== undefined), armies.some(({ adventurers }) => adventurers)];
  return [
    casts && !battleMagic ? `A unit has a battle spell, which does nothing while ${theRuling("battleMagic")} is off.` : "",
    adventures && !adventurersCard ? `A unit has adventurers, who do nothing while ${theRuling("adventurersCard")} is off.` : "",
    (casts && battleMagic) || (adventures && adventurersCard)
      ? "The book gives no battle spells and no stats for the adventurers card, so those in play here are our own invention."
      : "Battle spells and the adventurers card are left out, since the book gives no rules for them.",
  ].filter((warning) => warning !== "");
}

function resolveTerrain({ terrain: written = [], magicPotential = 0, castle = 0, rules }: WrittenBattle): Terrain[] {
  const cards = written.filter((each): each is Terrain => each.card !== "none");
  const wide = cards.findIndex(({ column = 1 }) => column > rules.battleMap);
  if (wide >= 0) throw new InputError(`is off the map, which has ${rules.battleMap} columns`, ["terrain", wide, "column"]);
  const wild = CARDS.filter((kind) => kind !== "river" && cards.some(({ card }) => card === kind));
  if (magicPotential > 0 && wild.length === 0) throw new InputError("needs a 'terrain' card to repeat", ["magicPotential"]);
  const all = [
    ...cards,
    ...Array.from({ length: Math.floor(magicPotential / 2) - 1 }, (_, index) => ({ card: wild[index % wild.length] })),
  ];
  const { ground, columns } = new Field(all, castle, rules);
  if (ground.slice(-columns).every((area) => area === GROUND.cliff))
    throw new InputError("has cliffs along the defender's whole line, which nobody could reach; lay fewer", ["terrain"]);
  return all;
}

function checkCastle({ attacker, defender, castle, units = [], rules }: BattleScenario): void {
  const inside = defender.filter(({ inCastle }) => inCastle);
  const count = inside.reduce((sum, troops) => sum + troops.count, 0);
  const rider = inside.find((troops) => cardOf(troops, units, rules).traits.includes("mounted"));
  if (attacker.some(({ inCastle }) => inCastle)) throw new InputError("only the defender has a castle", ["attacker"]);
  if (count > castle)
    throw new InputError(`has ${count} units in a castle of level ${castle}, which holds one for each level`, ["defender"]);
  if (rider !== undefined)
    throw new InputError("a mounted unit cannot fight in a castle", ["defender", defender.indexOf(rider), "inCastle"]);
}

export function resolveBattle(written: WrittenBattle): Resolution<BattleScenario> {
  const { rules, castle = 0, noRetreat = [], expect } = written;
  const units = resolveHomebrew(written.units);
  const [attacker, defender] = SIDES.map((side) => {
    const army = under([side], () => resolveArmy(written[side] ?? [], units, rules));
    if (army.every(({ count }) => count === 0) && (side === "attacker" || castle === 0))
      throw new InputError("is empty; add at least one, such as { unit: infantry, count: 2 }", [side]);
    return army;
  });
  const commanders = Object.fromEntries(
    Object.entries(written.commanders ?? {}).map(([side, commander]) =>
      under(["commanders", side], () => {
        const resolved = resolveCommander(commander, units);
        if (
          resolved.with !== undefined &&
          !(side === "attacker" ? attacker : defender).some(({ unit, count }) => unit === resolved.with && count > 0)
        )
          throw new InputError(`the ${side} has no such unit`, ["with"]);
        return [side, resolved];
      }),
    ),
  );
  const held = [armyLine(defender, units, rules), castle > 0 ? `a castle (${castle})` : ""].filter(Boolean).join(" in ");
  const scenario: BattleScenario = {
    system: "birthright-battle",
    name: written.name ?? `${armyLine(attacker, units, rules)} against ${held}`.slice(0, 200).trim(),
    attacker,
    defender,
    terrain: resolveTerrain(written),
    castle,
    commanders,
    noRetreat,
    tactics: { attacker: resolveOrders(written.tactics?.attacker), defender: resolveOrders(written.tactics?.defender) },
    rules,
    ...given({ units, expect }),
  };
  checkCastle(scenario);
  const armed = commanders.attacker?.engineering !== undefined || hasArtillery(attacker, units, rules);
  const unarmed =
    castle > 0 && !armed ? ["The attacker has no artillerists and no engineer, so it cannot storm the castle at all (p. 48)."] : [];
  return {
    scenario,
    warnings: [...unarmed, ...engineerWarnings(scenario), ...crowdingWarnings(scenario), ...omissions([...attacker, ...defender], rules)],
    ineffective: ineffectiveIn(scenario, written.terrain, written.castle !== undefined),
  };
}
