// A duel as a Markov chain: the chance of every state, carried forward turn by turn.
import { InputError } from "../../errors.ts";
import type { ExactAnswer } from "../../studies.ts";
import { SHARE_PARTS } from "../../tally/measures.ts";
import { shareOf } from "../measures/metrics.ts";
import type { HavenshieldScenario } from "../scenario.ts";
import { LUCK } from "../tactics/plan.ts";
import { afterRound, type Chances } from "./chances.ts";
import { type Terms, termsOf } from "./terms.ts";
import { type State, Turns } from "./turns.ts";

/** About five seconds' work. */
const MOST_STATES = 1_500_000;
/** Less than a double can add to 1. */
const NEGLIGIBLE = 1e-17;
const ENDINGS = ["win", "loss", "draw"] as const;

type Ending = (typeof ENDINGS)[number];

class Chain {
  readonly metrics = { win: 0, loss: 0, draw: 0, escape: 0, rounds: 0, anyDown: 0, anyDeath: 0, healthLost: 0, lastingHarm: 0, deaths: 0 };
  readonly byRound: Record<Ending, number>[] = [];
  private live: Chances<State>;
  private visited = 0;
  private readonly terms: Terms;
  private readonly turns: Turns;

  constructor(terms: Terms) {
    const { fight, who, hero, foe } = terms;
    this.terms = terms;
    this.turns = new Turns(terms);
    const clock = { step: 0, count: fight.escalationRules.startCount };
    const sheet = { health: who.health, luck: hero.luck, surges: hero.surges, foeHealth: foe.health, foeAp: foe.ap };
    this.live = [[{ ...clock, ...sheet, leads: false, seized: false }, 1]];
  }

  /** On the Out of Action table a 1 kills, unless Luck makes it a 2; a 2 or a 3 lasts (p. 46). */
  private end(ending: Ending, { health, luck }: State, chance: number): void {
    const { metrics, byRound } = this;
    const { fight, who } = this.terms;
    metrics[ending] += chance;
    metrics.rounds += byRound.length * chance;
    metrics.healthLost += (shareOf(Math.max(0, who.startHealth - health), who.maxHealth) / SHARE_PARTS) * chance;
    byRound[byRound.length - 1][ending] += chance;
    if (ending !== "loss") return;
    const slain = fight.rules.written.afterWipe === "die";
    const lucky = luck > 0 && (fight.plan.luck & LUCK["out-of-action"]) !== 0;
    metrics.anyDown += chance;
    metrics.deaths = metrics.anyDeath += (slain ? 1 : lucky ? 0 : 1 / 6) * chance;
    metrics.lastingHarm += (slain ? 0 : lucky ? 3 / 6 : 2 / 6) * chance;
  }

  private advance(outcomesOf: (state: State) => Chances<State>, applies: (state: State) => boolean = () => true): void {
    const next = new Map<string, [State, number]>();
    this.visited += this.live.length;
    if (this.visited > MOST_STATES)
      throw new InputError(
        `this has no exact answer here, since it passes the limit of ${MOST_STATES} states. havenlab fight can simulate it`,
      );
    for (const [state, chance] of this.live) {
      for (const [after, share] of applies(state) ? outcomesOf(state) : ([[state, 1]] as Chances<State>)) {
        if (share === 0) continue;
        if (after.health === 0 || after.foeHealth === 0) this.end(after.health === 0 ? "loss" : "win", after, chance * share);
        else {
          const key = Object.values(after).join();
          const known = next.get(key);
          if (known === undefined) next.set(key, [after, chance * share]);
          else known[1] += chance * share;
        }
      }
    }
    this.live = [...next.values()];
  }

  private playRound(): void {
    const { turns } = this;
    const { fight, who, foe } = this.terms;
    const round = this.byRound.push({ win: 0, loss: 0, draw: 0 });
    const rolls = round === 1 || fight.rules.initiativeEachRound;
    this.advance((state) => {
      const lead = state.seized ? 1 : rolls ? turns.leadChance : Number(state.leads);
      return [true, false].map((leads) => [{ ...state, leads, seized: false }, leads ? lead : 1 - lead]);
    });
    // A polearm goes first in round 1 (p. 34).
    const first = ({ leads }: State): boolean => leads || (round === 1 && who.polearm);
    const characterTurn = (applies: (state: State) => boolean): void => {
      this.advance((state) => turns.surge(state), applies);
      this.advance((state) => turns.attack(state), applies);
    };
    characterTurn(first);
    for (const index of foe.kind.attacks.keys()) this.advance((state) => turns.defend(state, index));
    characterTurn((state) => !first(state));
    this.advance((state) =>
      afterRound(state, round, fight.rules.written.escalation, fight.escalationRules).map(([{ step, count }, chance]) => [
        { ...state, step, count },
        chance,
      ]),
    );
  }

  solve(): void {
    const { maxRounds } = this.terms.fight.rules;
    while (this.byRound.length < maxRounds && this.live.reduce((sum, [, chance]) => sum + chance, 0) > NEGLIGIBLE) this.playRound();
    if (this.byRound.length === maxRounds) for (const [state, chance] of this.live) this.end("draw", state, chance);
  }
}

export function solveDuel(scenario: HavenshieldScenario): ExactAnswer {
  const terms = termsOf(scenario);
  const chain = new Chain(terms);
  chain.solve();
  const { metrics, byRound } = chain;
  const rows = ENDINGS.filter((ending) => metrics[ending] > 0).flatMap((ending) =>
    byRound.map((chances, index) => ({
      series: ending.replace(/^./, (letter) => letter.toUpperCase()),
      at: index + 1,
      value: chances[ending],
    })),
  );
  const about = "The chance that the duel ends in each round, and how.";
  return {
    summary: `${terms.who.name} beats the ${terms.foe.name} ${(100 * metrics.win).toFixed(4)}% of the time, in ${metrics.rounds.toFixed(4)} rounds on average.`,
    metrics,
    tables: [{ id: "rounds", title: "How long it lasts", about, unit: "rate", axisLabel: "Round", valueLabel: "Chance", rows }],
  };
}
