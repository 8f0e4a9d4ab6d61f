import { capitalised } from "../../names.ts";
import type { League, Probe, Studies } from "../../studies.ts";
import { rulingProbes, settingsLine } from "../../switches.ts";
import { strictly } from "../common.ts";
import { cardOf, kindOf } from "../units/kind.ts";
import { resolveHomebrew } from "../units/schema.ts";
import { STANDARD_UNITS } from "../units/standard.ts";
import { BATTLE_SWITCHES } from "./rulings.ts";
import { type BattleScenario, type Orders, SIDES, TACTICS } from "./scenario.ts";
import { resolveBattle, type WrittenBattle } from "./schema.ts";

export function ordersLine({ preset, withdrawAt }: Orders): string {
  return withdrawAt === 0 ? preset : `${preset}, withdrawing at ${Math.round(100 * withdrawAt)}% of the enemy's hits`;
}

function probes(scenario: BattleScenario): Probe[] {
  const { rules, units = [], terrain, castle } = scenario;
  const probe = (group: string, name: string, ...set: string[]): Probe => ({ group, name, set });
  const sides = SIDES.flatMap((side) => {
    const who = capitalised(side);
    const troops = scenario[side].flatMap((entry, index) => {
      const { name, missile, charge } = cardOf(entry, units, rules);
      const at = `${side}.${index}`;
      const stats = ["melee", "def", ...(missile.length > 0 ? ["missile"] : []), ...(charge.length > 0 ? ["charge"] : [])];
      const alone = entry.count === 1 && scenario[side].length === 1;
      return [
        probe(who, `${who}'s ${name}: one more`, `${at}.count=${entry.count + 1}`),
        ...(entry.count === 0 || alone ? [] : [probe(who, `${who}'s ${name}: one fewer`, `${at}.count=${entry.count - 1}`)]),
        ...stats.map((stat) => probe(who, `${who}'s ${name}: ${stat} +1`, `${at}.improvements=[${[...(entry.improvements ?? []), stat]}]`)),
      ];
    });
    const tactics = TACTICS.filter((preset) => preset !== scenario.tactics[side].preset).map((preset) =>
      probe("Tactics", `${who}'s tactics: ${preset}`, `tactics.${side}=${JSON.stringify({ ...scenario.tactics[side], preset })}`),
    );
    const leaderless = scenario.commanders[side] === undefined ? [] : [probe(who, `${who}: no commander`, `commanders.${side}=null`)];
    return [...troops, ...tactics, ...leaderless];
  });
  return [
    ...rulingProbes(BATTLE_SWITCHES, rules),
    ...sides,
    ...(terrain.length === 0 ? [] : [{ group: "Field", name: "No terrain", scenario: { ...scenario, terrain: [] } }]),
    ...(castle === 0 ? [] : [1, -1].map((by) => probe("Field", `Castle ${by > 0 ? "+1" : "−1"}`, `castle=${castle + by}`))),
  ];
}

function openLeague(written: WrittenBattle): League {
  const units = resolveHomebrew(written.units);
  const cards = [...STANDARD_UNITS.filter(({ id }) => !units.some((own) => own.id === id)), ...units];
  const scenario = strictly(resolveBattle({ ...written, attacker: [{ unit: "artillerists" }], defender: [{ unit: "infantry" }] }));
  return {
    entrants: cards.map((card) => ({ id: card.id, name: card.name, price: kindOf(card, [], written.rules).price, upkeep: card.upkeep })),
    caveat:
      "Costs leave out the province level that Levies take, and the double price of Knights beyond those that a realm supports (pp. 46-47).",
    match: (attackers, defenders): BattleScenario => ({
      ...scenario,
      attacker: [{ unit: attackers.id, count: attackers.count }],
      defender: [{ unit: defenders.id, count: defenders.count }],
    }),
  };
}

export const studies: Studies<BattleScenario, WrittenBattle> = {
  metrics: ["win", "rounds", "attackerGold", "defenderGold"],
  swing: { spreads: ["rounds", "attackerGold"], rates: ["stalemate"] },
  conditions: ({ tactics, rules }) =>
    `The attacker's tactics are ${ordersLine(tactics.attacker)}, and the defender's ${ordersLine(tactics.defender)}. Rulings: ${settingsLine(BATTLE_SWITCHES, rules)}.`,
  probes,
  difficultyRange: () => "defender.0.count=1..30",
  league: { name: "units", setting: { attacker: [] }, open: openLeague },
};
