// Exact answers about one Attack Roll, and about when escalation arrives.
import { ADVANTAGE, DISADVANTAGE, PLAIN, SUM } from "../../dice/pair.ts";
import { signed } from "../../names.ts";
import type { DiceQuestion, ExactAnswer, ExactTable } from "../../studies.ts";
import { EscalationRules } from "../encounter/house-rules.ts";
import { Tables } from "../powers/tables.ts";
import type { WrittenScenario } from "../schema/scenario.ts";
import { FATAL, STEP } from "../terms/ladder.ts";
import { afterRound, type Chances, type Clock, gathered, rollsWith } from "./chances.ts";

const ROUNDS = 15;
const STEPS = [0, 1, 2, 3, 4, 5];
const DEFENSES = [7, 8, 9, 10, 11, 12, 13, 14, 15, 16];
const USUAL_DEFENSE = 10;

function escalationTables({ rules, overrides }: WrittenScenario): ExactTable[] {
  const escalation = new EscalationRules(overrides?.escalation);
  let clocks: Chances<Clock> = [[{ step: 0, count: escalation.startCount }, 1]];
  const rows = Array.from({ length: ROUNDS }, (_, index) => {
    const merged = new Map<string, [Clock, number]>();
    for (const [clock, chance] of clocks) {
      for (const [next, share] of afterRound(clock, index + 1, rules.escalation, escalation)) {
        const key = `${next.step} ${next.count}`;
        merged.set(key, [next, (merged.get(key)?.[1] ?? 0) + chance * share]);
      }
    }
    clocks = [...merged.values()];
    return STEPS.slice(1).map((step) => ({
      series: `Step ${step}`,
      at: index + 1,
      value: clocks.reduce((sum, [clock, chance]) => sum + (clock.step >= step ? chance : 0), 0),
    }));
  }).flat();
  const about = "The chance that each step has been reached by the end of the round, if the fight lasts and nothing else escalates it.";
  return [{ id: "escalation", title: "When escalation arrives", about, unit: "rate", axisLabel: "Round", valueLabel: "Reached", rows }];
}

export function answerDice(written: WrittenScenario, question: DiceQuestion): Omit<ExactAnswer, "metrics"> {
  const { rules, overrides } = written;
  const { attack = 0, damage, damageBonus = 0, edge, defense: defenses = [USUAL_DEFENSE], ap: armors = [0] } = question;
  const { ladder } = new Tables(overrides, rules.maxPlusTwo === "flat");
  const foot = damage === undefined ? Math.min(STEP.both, ladder.top) : ladder.stepNamed(damage);
  const rolls = rollsWith(edge === "advantage" ? ADVANTAGE : edge === "disadvantage" ? DISADVANTAGE : PLAIN);
  const { cap, partySteps } = new EscalationRules(overrides?.escalation);
  const rungAt = (step: number): number =>
    Math.min(foot + step * partySteps, rules.fatalBlows === "never" ? ladder.topShortOfFatal : ladder.top);
  const reached = STEPS.filter((step) => step <= (rules.escalation === "off" ? 0 : cap));
  const steps = reached.filter((step) => ladder.value(rungAt(step), 0) !== FATAL);
  const fatal = steps.length < reached.length ? ` From step ${steps.length} a hit is a fatal blow.` : "";

  const hitChance = (defense: number): number =>
    rolls.reduce((sum, [roll, chance]) => sum + (SUM[roll] + attack >= defense ? chance : 0), 0);
  const damages = (step: number, defense: number, ap: number): Chances<number> =>
    gathered(
      rolls.map(([roll, chance]) => [
        SUM[roll] + attack >= defense ? Math.max(rules.minimumDamage, ladder.value(rungAt(step), roll) + damageBonus - ap) : 0,
        chance,
      ]),
    );
  const targets = defenses.flatMap((defense) => armors.map((ap) => ({ defense, ap, name: `Defense ${defense}, AP ${ap}` })));
  const noBonus = `A miss counts as 0, and any Battle Bonus is left out.${fatal}`;
  const tables: ExactTable[] = [
    {
      id: "hit",
      title: "Chance to hit",
      about: "2d6 and the attack bonus must meet the Defense.",
      unit: "rate",
      axisLabel: "Defense",
      valueLabel: "Hits",
      rows: [...new Set([...DEFENSES, ...defenses])].sort((a, b) => a - b).map((at) => ({ series: "Hits", at, value: hitChance(at) })),
    },
    {
      id: "mean-damage",
      title: "Mean damage of an attack",
      about: noBonus,
      unit: "number",
      axisLabel: "Escalation step",
      valueLabel: "Mean damage",
      rows: targets.flatMap(({ defense, ap, name }) =>
        steps.map((at) => ({
          series: name,
          at,
          value: damages(at, defense, ap).reduce((sum, [dealt, chance]) => sum + dealt * chance, 0),
        })),
      ),
    },
    ...targets.map(
      ({ defense, ap, name }): ExactTable => ({
        id: `damage-${defense}-${ap}`,
        title: `Damage against ${name}`,
        distribution: true,
        about: noBonus,
        unit: "rate",
        axisLabel: "Damage",
        valueLabel: "Chance",
        rows: steps.flatMap((step) => damages(step, defense, ap).map(([at, value]) => ({ series: `Step ${step}`, at, value }))),
      }),
    ),
    ...escalationTables(written),
  ];
  const strike = `An attack at ${signed(attack)}${edge === undefined ? "" : ` with ${edge}`}, dealing ${ladder.names[foot] === "2" ? "both dice" : ladder.names[foot]} ${signed(damageBonus)},`;
  return { summary: `${strike} hits Defense ${defenses[0]} ${(100 * hitChance(defenses[0])).toFixed(2)}% of the time.`, tables };
}
