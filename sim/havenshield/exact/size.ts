// How much work a duel would be, found by a dry run that keeps only the mean and spread of the foe's health.
import { FATAL } from "../terms/ladder.ts";
import { type Advance, firstState, keyOf, NEGLIGIBLE, playRound, regained } from "./round.ts";
import type { Terms } from "./terms.ts";
import { type Outcome, type State, Turns } from "./turns.ts";

/** In additions, with a state counted as a hundred: several seconds' work. */
export const MOST_WORK = 1_500_000_000;
export const WORK_FOR_A_STATE = 100;

/** Past this, states of nearly the same health for the character are taken together, which keeps the dry run short. */
const MOST_SKETCHES = 1000;
/** Any wider, and most blows would not move the character from one sketch to another. */
const WIDEST = 16;

/** `sum` and `squares` are of the foe's health, and `own` of the character's, weighted by chance. */
interface Sketch {
  state: State;
  /** How many states it stands for. */
  states: number;
  chance: number;
  own: number;
  sum: number;
  squares: number;
  /** The most health that the foe can have. */
  top: number;
}

/** The highest health that is not negligible, if health is spread normally. */
function likelyTop({ states, chance, sum, squares, top }: Sketch): number {
  if (chance < NEGLIGIBLE * states) return 0;
  const mean = sum / chance;
  const variance = Math.max(0, squares / chance - mean * mean);
  return Math.min(top, mean + Math.sqrt(2 * variance * Math.log(chance / states / NEGLIGIBLE)));
}

class DryRun {
  work = 0;
  live: Sketch[];
  /** The span of the character's health in one sketch. */
  private width = 1;

  constructor(private readonly terms: Terms) {
    const { who, foe } = terms;
    const { health } = foe;
    this.live = [{ state: firstState(terms), states: 1, chance: 1, own: who.health, sum: health, squares: health * health, top: health }];
  }

  /** Adds one outcome of a sketch to its like among `next`, and returns that. */
  private carry(from: Sketch, { state, chance, damage = 0, escalates }: Outcome, next: Map<string, Sketch>): Sketch {
    const key = keyOf({ ...state, health: Math.ceil(state.health / this.width) });
    const into = next.get(key) ?? { state, states: 0, chance: 0, own: 0, sum: 0, squares: 0, top: 0 };
    next.set(key, into);
    const after = (before: number): number => (escalates ? regained(this.terms, before - damage) : before - damage);
    const mean = from.sum / from.chance;
    const shift = after(mean) - mean;
    into.chance += chance * from.chance;
    into.own += chance * from.chance * state.health;
    into.sum += chance * (from.sum + shift * from.chance);
    into.squares += chance * (from.squares + 2 * shift * from.sum + shift * shift * from.chance);
    into.top = Math.max(into.top, after(from.top));
    return into;
  }

  private settled(next: Map<string, Sketch>): Sketch[] {
    const likely = [...next.values()].filter((sketch) => likelyTop(sketch) > 0);
    return likely.map((sketch) => ({ ...sketch, state: { ...sketch.state, health: sketch.own / sketch.chance } }));
  }

  readonly advance: Advance = (outcomesOf, applies = () => true) => {
    const next = new Map<string, Sketch>();
    for (const from of this.live.filter(({ state }) => applies(state))) {
      const outcomes = outcomesOf(from.state).filter(({ state, chance }) => state.health > 0 && chance > 0);
      this.work += from.states * (outcomes.length * likelyTop(from) + new Set(outcomes.map(({ state }) => state)).size * WORK_FOR_A_STATE);
      for (const outcome of outcomes.filter(({ damage = 0 }) => damage < FATAL)) {
        const into = this.carry(from, outcome, next);
        into.states = Math.max(into.states, from.states);
      }
    }
    this.live = [...this.live.filter(({ state }) => !applies(state)), ...this.settled(next)];
  };

  coarsen(): void {
    if (this.live.length <= MOST_SKETCHES || this.width >= WIDEST) return;
    this.width *= 2;
    const next = new Map<string, Sketch>();
    for (const from of this.live) this.carry(from, { state: from.state, chance: 1 }, next).states += from.states;
    this.live = this.settled(next);
  }
}

/** It stops counting once past `MOST_WORK`. */
export function estimateWork(terms: Terms): number {
  const [turns, run] = [new Turns(terms), new DryRun(terms)];
  for (let round = 1; round <= terms.fight.rules.maxRounds && run.live.length > 0 && run.work <= MOST_WORK; round++) {
    playRound(terms, turns, round, run.advance);
    run.coarsen();
  }
  return run.work;
}
