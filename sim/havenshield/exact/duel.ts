// A duel as a Markov chain: the chance of every state, carried forward turn by turn.

import { sumSimple } from "simple-statistics";
import { InputError } from "../../errors.ts";
import { shareOf } from "../../fights/outcomes.ts";
import { OUTCOME_NAMES } from "../../fights/presentation.ts";
import { capitalised } from "../../names.ts";
import type { ExactAnswer } from "../../studies.ts";
import { SHARE_PARTS } from "../../tally/measures.ts";
import type { HavenshieldScenario } from "../scenario.ts";
import { LUCK } from "../terms/choices.ts";
import { firstState, keyOf, NEGLIGIBLE, playRound, regained } from "./round.ts";
import { estimateWork, MOST_WORK, WORK_FOR_A_STATE } from "./size.ts";
import { type Terms, termsOf } from "./terms.ts";
import { type Outcome, type State, Turns } from "./turns.ts";

/** A duel whose estimate fell a little short is solved all the same. */
const LEEWAY = 1.5;
const ENDINGS = ["win", "loss", "draw"] as const;

type Ending = (typeof ENDINGS)[number];

/** The chance of a state with the foe at each health. */
interface Spread {
  state: State;
  byHealth: number[];
}

function checkWork(work: number): void {
  if (work > MOST_WORK)
    throw new InputError("this has no exact answer here, since it has too many states to solve. havenlab fight can simulate it");
}

/** What comes of each side of the Out of Action die (p. 46). Luck is spent only to escape death, and no more than that takes. */
function fatesOf({ policy, rules }: Terms["fight"], luck: number): string[] {
  const { outOfAction, luck: points } = rules.book.values;
  const { table, bonus } = outOfAction;
  const usable = policy.luckUses & rules.luckUses & LUCK["out-of-action"] ? luck : 0;
  return table.map((_, index) => {
    const tries = Array.from({ length: usable + 1 }, (_, spent) => index + bonus + spent * points.outOfAction);
    return tries.map((at) => table[Math.max(0, Math.min(table.length - 1, at))]).find((fate) => fate !== "dead") ?? "dead";
  });
}

class Chain {
  readonly metrics = {
    win: 0,
    loss: 0,
    draw: 0,
    escape: 0,
    rounds: 0,
    anyDown: 0,
    anyDeath: 0,
    disaster: 0,
    healthLost: 0,
    lastingHarm: 0,
    deaths: 0,
  };
  readonly byRound: Record<Ending, number>[] = [];
  private live: Spread[];
  private work = 0;

  constructor(private readonly terms: Terms) {
    this.live = [{ state: firstState(terms), byHealth: [...Array<number>(terms.foe.health).fill(0), 1] }];
  }

  private end(ending: Ending, { health, luck }: State, chance: number): void {
    const { metrics, byRound } = this;
    const { fight, who } = this.terms;
    metrics[ending] += chance;
    metrics.rounds += byRound.length * chance;
    metrics.healthLost += (shareOf(Math.max(0, who.startHealth - health), who.maxHealth) / SHARE_PARTS) * chance;
    byRound[byRound.length - 1][ending] += chance;
    if (ending !== "loss") return;
    const slain = fight.rules.written.afterWipe === "die";
    const fates = slain ? ["dead"] : fatesOf(fight, luck);
    const share = (...some: string[]): number => fates.filter((fate) => some.includes(fate)).length / fates.length;
    metrics.anyDown = metrics.disaster += chance;
    metrics.deaths = metrics.anyDeath += share("dead") * chance;
    metrics.lastingHarm += share("maimed", "injured") * chance;
  }

  /** Adds one outcome of a spread to `into`, and ends the duels that it ends. */
  private carry(from: readonly number[], { state, chance, damage = 0, escalates }: Outcome, into: number[]): void {
    const heals = escalates === true && this.terms.regains.length > 0;
    const top = from.length - 1 - damage;
    while (top > 0 && into.length <= (heals ? regained(this.terms, top) : top)) into.push(0);
    let slain = 0;
    for (let health = 1; health < from.length; health++) {
      if (health <= damage) slain += from[health];
      else into[heals ? regained(this.terms, health - damage) : health - damage] += from[health] * chance;
    }
    if (slain > 0) this.end("win", state, slain * chance);
    this.work += from.length;
  }

  private advance(outcomesOf: (state: State) => Outcome[], applies: (state: State) => boolean = () => true): void {
    const next = new Map<string, Spread>();
    const waiting = this.live.filter(({ state }) => !applies(state));
    for (const { state, byHealth } of this.live.filter((spread) => applies(spread.state))) {
      let last: Spread | undefined;
      for (const outcome of outcomesOf(state)) {
        if (outcome.state.health === 0) this.end("loss", outcome.state, sumSimple(byHealth) * outcome.chance);
        else if (outcome.chance > 0) {
          if (last?.state !== outcome.state) {
            const key = keyOf(outcome.state);
            last = { state: outcome.state, byHealth: next.get(key)?.byHealth ?? [] };
            next.set(key, last);
            this.work += WORK_FOR_A_STATE;
          }
          this.carry(byHealth, outcome, last.byHealth);
        }
      }
      checkWork(this.work / LEEWAY);
    }
    for (const { byHealth } of next.values()) while (byHealth.length > 0 && byHealth[byHealth.length - 1] < NEGLIGIBLE) byHealth.pop();
    this.live = [...waiting, ...[...next.values()].filter(({ byHealth }) => byHealth.length > 0)];
  }

  solve(): void {
    const { terms, byRound } = this;
    const turns = new Turns(terms);
    while (byRound.length < terms.fight.rules.maxRounds && this.live.length > 0)
      playRound(terms, turns, byRound.push({ win: 0, loss: 0, draw: 0 }), (outcomesOf, applies) => this.advance(outcomesOf, applies));
    for (const { state, byHealth } of this.live) this.end("draw", state, sumSimple(byHealth));
  }
}

export function solveDuel(scenario: HavenshieldScenario): ExactAnswer {
  const terms = termsOf(scenario);
  checkWork(estimateWork(terms));
  const chain = new Chain(terms);
  chain.solve();
  const { metrics, byRound } = chain;
  const rows = ENDINGS.filter((ending) => metrics[ending] > 0).flatMap((ending) =>
    byRound.map((chances, index) => ({
      series: capitalised(ending),
      at: index + 1,
      value: chances[ending],
    })),
  );
  const about = "The chance that the duel ends in each round, and how.";
  return {
    summary: `${terms.who.name} beats the ${terms.foe.name} ${(100 * metrics.win).toFixed(4)}% of the time, in ${metrics.rounds.toFixed(4)} rounds on average.`,
    metrics,
    tables: [
      {
        id: "rounds",
        title: "How long it lasts",
        about,
        unit: "rate",
        axisLabel: "Round",
        valueLabel: "Chance",
        rows,
        shownAs: OUTCOME_NAMES,
      },
    ],
  };
}
