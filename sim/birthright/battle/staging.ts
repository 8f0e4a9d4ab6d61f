// A scenario into a battle that is ready to play.
import { type Dice, type DiceBag, type Key, SeededBag } from "../../dice/dice.ts";
import { given } from "../../schema.ts";
import { hasArtillery, MAX_UNITS, soldiersOf } from "../units/kind.ts";
import { Battle } from "./battle.ts";
import type { BattleEvent } from "./events.ts";
import { ATTACKER, DEFENDER, Field } from "./field.ts";
import { armySetupOf } from "./muster.ts";
import type { Plans } from "./plan.ts";
import { type BattleScenario, SIDES } from "./scenario.ts";
import { engineeringDc, PASSED } from "./setup.ts";
import { choosePlans } from "./tactics/council.ts";
import { Rehearsal } from "./tactics/rehearsal.ts";

const STREAMS_A_SIDE = 512;
/** No seed changes these dice, so every seed and every worker plays the same plans. */
const REHEARSAL_KEY: Key = [1, 2, 3, 4];
const REHEARSALS_KEPT = 32;

export interface Staged {
  battle: Battle;
  /** Keys the dice to a battle's number. */
  begin(number: number): void;
}

/** Each unit has dice of its own, so a change to one leaves the others' alone. The commanders have their usual plans. */
export function battleOf(scenario: BattleScenario, bag: DiceBag, events: BattleEvent[] | null = null): Staged {
  const { rules, units = [], terrain, castle } = scenario;
  const streams: Dice[] = [];
  const facesGuns = hasArtillery(scenario.attacker, units, rules);
  const setups = SIDES.map((name, side) => {
    const soldiers = soldiersOf(scenario[name], units, rules);
    const diceAt = (place: number): Dice => streams[streams.push(bag.stream(side * STREAMS_A_SIDE + place)) - 1];
    const call = { side, soldiers, diceAt, castle: side === DEFENDER ? castle : 0, noRetreat: scenario.noRetreat.includes(name) };
    return armySetupOf({ ...call, facesGuns, commander: scenario.commanders[name] ?? {}, orders: scenario.tactics[name] }, rules);
  });
  const field = new Field(terrain, castle, rules);
  const swapped = rules.strategy === "role-swap" && castle === 0 ? new Field(terrain, castle, rules, ATTACKER) : field;
  return {
    battle: new Battle(setups, [swapped, field], rules, events),
    begin(number) {
      bag.beginFight(number);
      for (const dice of streams) dice.rewind();
    },
  };
}

/** Only an assault's engineer, and whether it can pass. So the plans are the same for a better commander, whom luck in rehearsal cannot set back. */
function inRehearsal({ commanders: { attacker = {} }, castle }: BattleScenario): BattleScenario["commanders"] {
  const canPass = castle > 0 && 20 + (attacker.engineering ?? -Infinity) >= engineeringDc(castle);
  return canPass ? { attacker: given({ engineering: PASSED, with: attacker.with }) } : {};
}

/** The latest last. What a plan scores hangs only on the key, so scenarios that differ in other ways share their battles. */
const rehearsals = new Map<string, Rehearsal>();

function rehearsalOf(scenario: BattleScenario): Rehearsal {
  const [attacker, defender] = SIDES.map((side) => scenario[side].toSorted((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1)));
  // Each plan brings its own terrain and walls, so the castle need only hold whoever is ordered into it.
  const ground = { terrain: [], castle: scenario.castle > 0 ? MAX_UNITS : 0 };
  const rehearsed = { ...scenario, attacker, defender, commanders: inRehearsal(scenario), ...ground, name: "", expect: undefined };
  const key = JSON.stringify(rehearsed);
  const rehearsal = rehearsals.get(key) ?? new Rehearsal(battleOf(rehearsed, new SeededBag(REHEARSAL_KEY)));
  rehearsals.delete(key);
  rehearsals.set(key, rehearsal);
  for (const oldest of rehearsals.keys()) if (rehearsals.size > REHEARSALS_KEPT) rehearsals.delete(oldest);
  return rehearsal;
}

/** The plans that the commanders choose for this scenario. */
export function plansFor(scenario: BattleScenario): Plans {
  return choosePlans({ inField: () => rehearsalOf({ ...scenario, castle: 0 }), atCastle: () => rehearsalOf(scenario) }, scenario);
}

export function plannedBattleOf(scenario: BattleScenario, bag: DiceBag, events: BattleEvent[] | null = null): Staged {
  const staged = battleOf(scenario, bag, events);
  staged.battle.plans = plansFor(scenario);
  return staged;
}
