import { rulingItems, sectionsOf } from "../../assumptions.ts";
import { capitalised, listed, signed } from "../../names.ts";
import type { Assumptions, GameSystem } from "../../system.ts";
import { BATTLE } from "../../trial-words.ts";
import { CREDIT, refuseModule } from "../common.ts";
import { conciseOf } from "../rulings.ts";
import { unitShorthand } from "../units/schema.ts";
import { troopsItem } from "../units/words.ts";
import type { BattleEvent } from "./events.ts";
import { narrate } from "./narrate.ts";
import { playBattle } from "./round.ts";
import { BATTLE_RULINGS, BATTLE_SWITCHES } from "./rulings.ts";
import type { BattleScenario, Commander, SIDES } from "./scenario.ts";
import { battleSchema, resolveBattle, type WrittenBattle } from "./schema.ts";
import { plannedBattleOf } from "./staging.ts";
import { ordersLine, studies } from "./studies.ts";
import { prepare } from "./trial.ts";

export function commanderLine(commander: Commander): string {
  const words = Object.entries(commander).map(([key, value]) =>
    typeof value === "number" ? `${capitalised(key)} ${signed(value)}` : key === "with" ? `with the ${value}` : value && capitalised(key),
  );
  return words.filter(Boolean).join(", ");
}

function assumptions(scenario: BattleScenario): Assumptions[] {
  const { units = [], rules, terrain, castle, commanders, tactics, noRetreat } = scenario;
  const army = (side: (typeof SIDES)[number]): Assumptions["items"] => [
    ...scenario[side].filter(({ count }) => count > 0).map((troops) => troopsItem(troops, units, rules)),
    ...(commanders[side] === undefined ? [] : [{ term: "Commander", text: commanderLine(commanders[side]) }]),
    {
      term: `${capitalised(side)}'s tactics`,
      text: `${ordersLine(tactics[side])}${noRetreat.includes(side) ? "; nowhere to withdraw to" : ""}`,
    },
  ];
  return sectionsOf({
    Attacker: army("attacker"),
    Defender: army("defender"),
    "The field": [
      {
        term: "Terrain",
        text: listed([...terrain.map(({ card }) => card), ...(castle > 0 ? [`a castle of level ${castle}`] : [])]) || "Open ground.",
      },
    ],
    Rulings: rulingItems(BATTLE_SWITCHES, rules),
  });
}

export const birthrightBattle: GameSystem<BattleScenario, WrittenBattle, BattleEvent> = {
  id: "birthright-battle",
  credit: CREDIT,
  words: () => BATTLE,
  schema: battleSchema,
  rulings: BATTLE_RULINGS,
  leadKey: "attacker",
  homebrewKeys: ["units"],
  variantKeys: ["rules", "tactics"],
  shorthands: (names) => ({ attacker: unitShorthand(names), defender: unitShorthand(names) }),
  editable: (data) => data,
  concise: (written) => conciseOf("birthright-battle", BATTLE_SWITCHES, written),
  resolve: resolveBattle,
  prepare,
  assumptions,
  studies,

  replay(scenario, bag, number, module) {
    refuseModule(scenario.system, module);
    const events: BattleEvent[] = [];
    const { battle, begin } = plannedBattleOf(scenario, bag, events);
    begin(number);
    playBattle(battle);
    return { events, sections: narrate(events) };
  },

  verdict: (_, figure) =>
    `The attacker wins ${figure("win")} of battles and the defender ${figure("loss")}, in ${figure("rounds")} rounds on average. The attacker loses ${figure("attackerGold")} GB of units, and the defender ${figure("defenderGold")}.`,

  headlines: () => ["win", "loss", "draw", "stalemate", "rounds", "attackerGold", "defenderGold"],

  charts: [
    { id: "outcomes", breakdown: "outcomes", form: "bars" },
    { id: "rounds", breakdown: "rounds", form: "columns" },
    { id: "losses", breakdown: "losses", form: "bars" },
    { id: "gold", breakdown: "gold", form: "bars" },
    { id: "strength", breakdown: "strength", form: "lines" },
    { id: "hits", breakdown: "dealt", form: "bars" },
  ],

  tables: [
    { title: "Losses", breakdowns: ["losses", "gold"], headings: ["In battle", "In retreat", "GB"], keepEmpty: true },
    { title: "Hits dealt", breakdowns: ["dealt"] },
  ],
};
