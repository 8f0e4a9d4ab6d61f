// Common sense about battles: an advantage never hurts its owner, and the order of a list never matters.
import { loadScenario } from "../../scenario/load.ts";
import { playBattle } from "../../sim/birthright/battle/round.ts";
import { CARDS, SIDES } from "../../sim/birthright/battle/scenario.ts";
import { battleOf } from "../../sim/birthright/battle/staging.ts";
import { prepare } from "../../sim/birthright/battle/trial.ts";
import { STANDARD_UNITS } from "../../sim/birthright/units/standard.ts";
import { SeededBag } from "../../sim/dice/dice.ts";
import { keyOf } from "../../sim/dice/seed.ts";
import { offenceOf, remembering } from "./paired-cost.ts";
import { drawsOf } from "./random-realms.ts";

/** In the attacker's chance of winning. */
const MOST_COST = 0.05;
const MOST_BY_ORDER = 0.03;
const MOST_BATTLES = 12_800;

const scenarioOf = (data) => loadScenario({ base: { data } }).scenario;

function randomUnit({ oneOf, chance }) {
  const { id, hits } = oneOf(STANDARD_UNITS);
  return {
    unit: id,
    ...(chance(0.1) && { improvements: [oneOf(["melee", "def", "move", "hit"])] }),
    ...(hits > 1 && chance(0.05) && { damage: 1 }),
  };
}

function randomBattle(draws, size) {
  const { between, oneOf, chance } = draws;
  const army = (count) => {
    const kinds = Array.from({ length: between(1, 6) }, () => randomUnit(draws));
    return Array.from({ length: count }, () => oneOf(kinds));
  };
  const commander = () => ({
    ...(chance(0.25) && { strategy: between(0, 15) }),
    ...(chance(0.25) && { leadership: between(0, 15) }),
    ...(chance(0.1) && { battlewise: true }),
    ...(chance(0.1) && { courage: true }),
  });
  const battle = {
    system: "birthright-battle",
    attacker: army(size),
    defender: army(Math.min(12, Math.max(1, size + between(-3, 2)))),
    terrain: draws.shuffled(CARDS).slice(0, oneOf([0, 0, 0, 1, 1, 2])),
    castle: chance(0.3) ? between(1, 9) : 0,
    commanders: { attacker: commander(), defender: commander() },
  };
  if (battle.castle > 0 && chance(0.7)) battle.attacker[0] = { unit: "artillerists" };
  else if (battle.castle > 0) battle.commanders.attacker.engineering = between(10, 25);
  return battle;
}

/** By a few battles with no plans, which are cheap. */
function looksClose(data) {
  const { battle, begin } = battleOf(scenarioOf(data), new SeededBag(keyOf("close")));
  let wins = 0;
  for (let number = 0; number < 30; number++) {
    begin(number);
    if (playBattle(battle) === "win") wins++;
  }
  return wins >= 8 && wins <= 22;
}

/** Each has the changed battle, and the side that it should not hurt. A change with no side should move nothing. */
function changesTo(base, draws) {
  const { between, oneOf, shuffled } = draws;
  const [reinforced, led] = [oneOf(SIDES), oneOf(SIDES)];
  const commander = base.commanders[led];
  const skill = oneOf(["strategy", "leadership", "battlewise", "courage"].filter((each) => commander[each] !== true));
  const better = { ...commander, [skill]: ["battlewise", "courage"].includes(skill) || (commander[skill] ?? 0) + between(5, 14) };
  const card = oneOf(CARDS.filter((each) => !base.terrain.includes(each)));
  const unit = randomUnit(draws);
  const castle = base.castle + between(1, 3);
  const storms = base.castle > 0 || base.attacker.some((each) => each.unit === "artillerists");
  return [
    { name: `one more unit of ${unit.unit}`, side: reinforced, change: { [reinforced]: [...base[reinforced], unit] } },
    { name: `more ${skill}`, side: led, change: { commanders: { ...base.commanders, [led]: better } } },
    { name: `a ${card}`, side: "defender", change: { terrain: [...base.terrain, card] } },
    ...(storms ? [{ name: `a castle of level ${castle}`, side: "defender", change: { castle } }] : []),
    {
      name: "another order",
      change: { attacker: shuffled(base.attacker), defender: shuffled(base.defender), terrain: base.terrain.toReversed() },
    },
  ].map(({ change, ...rest }) => ({ ...rest, changed: { ...base, ...change } }));
}

/** A case hangs only on the seed and its number. Four in five are close. */
export function caseOf(seed, number, mostUnits = 12) {
  const draws = drawsOf(`${seed} ${number}`);
  const [size, close] = [draws.between(1, mostUnits), draws.chance(0.8)];
  let base = randomBattle(draws, size);
  while (close && !looksClose(base)) base = randomBattle(draws, size);
  return { base, changes: changesTo(base, draws) };
}

/** Gives 1 if the attacker wins battle `number` on those dice, and else 0. */
export function winsOf(data) {
  const scenario = scenarioOf(data);
  return remembering((dice) => {
    const trial = prepare(scenario, new SeededBag(keyOf(dice)));
    return (number) => trial.play(number)[0];
  });
}

export function offendersIn({ base, changes }, seed) {
  const before = winsOf(base);
  return changes.flatMap(({ name, side, changed }) => {
    const costOf = side === undefined ? Math.abs : (rise) => (side === "attacker" ? -rise : rise);
    const offence = offenceOf(
      { before, after: winsOf(changed), costOf, limit: side === undefined ? MOST_BY_ORDER : MOST_COST },
      seed,
      MOST_BATTLES,
    );
    return offence === undefined ? [] : [{ name, side, base, changed, ...offence }];
  });
}
