import { counted, listed } from "../../names.ts";
import { type CardRules, cardOf, kindOfTroops, type Troops } from "./kind.ts";
import type { UnitStats } from "./standard.ts";

export function armyLine(army: readonly Troops[], homebrew: readonly UnitStats[], rules: CardRules): string {
  return listed(army.filter(({ count }) => count > 0).map((troops) => counted(troops.count, cardOf(troops, homebrew, rules).name)));
}

export function troopsItem(troops: Troops, homebrew: readonly UnitStats[], rules: CardRules): { term: string; text: string } {
  const { card, move, melee, missile, charge, def, hits, price, upkeep, improvements } = kindOfTroops(troops, homebrew, rules);
  const attacks = Object.entries({ Melee: melee, Missile: missile, Charge: charge }).map(
    ([name, track]) => track.length > 0 && `${name} ${track.join("/")}`,
  );
  const parts = [
    `Move ${move}`,
    ...attacks,
    `Def ${def}`,
    `Hits ${hits}${troops.damage ? ` (${troops.damage} taken)` : ""}`,
    `${card.morale} morale`,
    card.vs.length > 0 && `+1 against ${listed(card.vs)}`,
    ...card.traits,
    improvements.length > 0 && `improved in ${listed(improvements)}`,
    `${price} GB, and ${upkeep} a season`,
  ];
  return { term: counted(troops.count, card.name), text: `${parts.filter(Boolean).join("; ")}.` };
}
