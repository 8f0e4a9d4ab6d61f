// Fitting a fight, or each room of a day, to another party, and confirming what was found.

import type { Authoring } from "../../sim/authoring.ts";
import { NO_CHANGE } from "../../sim/authoring.ts";
import { InputError } from "../../sim/errors.ts";
import type { Scenario } from "../../sim/system.ts";
import { systemNamed } from "../../sim/systems.ts";
import { estimateMetrics } from "../estimates.ts";
import type { Estimate } from "../intervals.ts";
import type { Label } from "../label.ts";
import { labelIn } from "../label.ts";
import type { Playable, StudyRunner } from "../study.ts";
import { trialOf } from "../study.ts";
import { refuseCampaign } from "../unused.ts";
import { Fitter } from "./fit.ts";
import { gapFrom, type Hardness, riskGap, type Yardstick } from "./likeness.ts";

/** A search's rough and close looks, as shares of the fights that confirm it. */
const ROUGH = 1 / 10;
const CLOSE = 1 / 2;
/** Over the square root of the fights, two standard errors of the difference between a search's gap and that of fresh fights. */
const NOISE = 34;
/** In fitting a whole day: how many rooms change again, by how many rungs at most, and the gap at which that stops. */
const ROOMS_THAT_GIVE = 3;
const MOST_STEPS = 5;
const NEAR = 0.7;
/** In easing a day, a room is left alone if it has under this share of the riskiest one's risk, and none goes further than this down its ladder. */
const LEAST_SHARE_OF_RISK = 1 / 4;
const MOST_EASED = 1 / 3;

export interface Scaled {
  /** In an author's words, such as "add two Orcs". */
  change: string;
  /** The foes with that change, as a scenario lists them, and in words. */
  foes: readonly object[];
  lineup: string;
  difficulty: string;
  metrics: Record<string, Estimate>;
  /** Fresh fights found the same label and about the same risk. Otherwise it is only the nearest that was found. */
  isKept: boolean;
}

export interface ScaledDay extends Scaled {
  /** For a day, whose own `foes` are empty: each encounter, as a fresh party would meet it. */
  encounters?: (Scaled & { name: string })[];
}

export function authoringOf(scenario: Scenario): Authoring {
  const { system } = scenario;
  refuseCampaign(scenario, "this");
  const { authoring } = systemNamed(system).studies;
  if (authoring === undefined)
    throw new InputError(`this is for Havenshield adventures, and the scenario is for ${system}; try tune or sweep`);
  return authoring;
}

/** One scenario, and the yardsticks by which its versions are judged. */
export class Scaler {
  private readonly authoring: Authoring;
  private readonly yardsticks = new Map<string, Promise<Yardstick>>();
  private readonly rooms: Scenario[] | undefined;

  constructor(
    private readonly study: StudyRunner,
    private readonly own: Playable,
    private readonly fights: number,
  ) {
    this.authoring = authoringOf(own.scenario);
    this.rooms = this.authoring.roomsOf(own.scenario);
  }

  /** A search has dice of its own, so that the seed's are fresh. */
  private async measure(scenario: Scenario, share: number, purpose?: string): Promise<Hardness> {
    const playable = { scenario, module: this.own.module };
    const fights = Math.ceil(share * this.fights);
    this.study.expectFights(fights);
    const tally = await this.study.play(playable, fights, { purpose, brief: false });
    const { measures } = trialOf(playable);
    const metrics = estimateMetrics(measures, tally);
    return { metrics, label: labelIn(scenario, measures, tally, metrics) as Label };
  }

  /** For the room at `index`, or for the whole. */
  yardstick(index?: number): Promise<Yardstick> {
    const { scenario } = this.own;
    const rest = { ...this.authoring.metrics, risk: systemNamed(scenario.system).grading?.risk ?? "", carriesOver: index !== undefined };
    const known =
      this.yardsticks.get(`${index}`) ?? this.measure(this.rooms?.[index ?? -1] ?? scenario, 1).then((target) => ({ target, ...rest }));
    this.yardsticks.set(`${index}`, known);
    return known;
  }

  private async fit(written: Scenario, leaning: number, index?: number): Promise<Scenario> {
    const measure = (fight: Scenario, close: boolean): Promise<Hardness> => this.measure(fight, close ? CLOSE : ROUGH, "search");
    return new Fitter(this.authoring, written, await this.yardstick(index), measure, leaning).fit();
  }

  private async confirm(before: Scenario, after: Scenario, isOwn: boolean, index?: number): Promise<Scaled> {
    const yardstick = await this.yardstick(index);
    const { label, metrics } = isOwn ? yardstick.target : await this.measure(after, 1);
    const { words, foes } = this.authoring.changeBetween(before, after);
    const hasLabel = label.low <= yardstick.target.label.high && yardstick.target.label.low <= label.high;
    const isKept = hasLabel && Math.abs(riskGap(yardstick, { label, metrics })) <= 1 + NOISE / Math.sqrt(this.fights);
    return { change: words, foes: this.authoring.foesOf(after), lineup: foes, difficulty: label.grades[label.value], metrics, isKept };
  }

  /** Each room is fitted by itself. If the whole day then clearly misses, its riskiest rooms take turns to give a little more. */
  private async fitDay(day: Scenario, rooms: readonly Scenario[], leaning: number): Promise<Scenario[]> {
    const { authoring } = this;
    const fitted = await Promise.all(
      rooms.map((room, index) => (authoring.foesOf(room).length === 0 ? room : this.fit(room, leaning, index))),
    );
    const gapOf = async (each: readonly Scenario[]): Promise<number> =>
      gapFrom(await this.yardstick(), await this.measure(this.joined(day, each), CLOSE, "search"));
    const first = await gapOf(fitted);
    // A day that is now too hard for a stronger party, or too easy for a weaker, has had changes enough.
    if (Math.abs(first) <= 1 + NOISE / 4 / Math.sqrt(this.fights) || first * leaning > 0) return fitted;

    const direction = -Math.sign(first);
    const riskiest = await this.riskiestOf(rooms, direction < 0 ? LEAST_SHARE_OF_RISK : 0);
    const ladders = fitted.map((room) => authoring.fineLadder(room));
    const after = (steps: number): Scenario[] =>
      fitted.map((room, index) => {
        const [ladder, turn] = [ladders[index], riskiest.indexOf(index)];
        const from = ladder.indexOf(room);
        const rung = from + direction * Math.ceil((steps - turn) / riskiest.length);
        return turn < 0 ? room : ladder[Math.max(from - Math.floor(MOST_EASED * from), Math.min(ladder.length - 1, rung))];
      });
    let [short, far] = [0, MOST_STEPS * riskiest.length];
    while (far - short > 1) {
      const middle = (short + far) >> 1;
      if (direction * (await gapOf(after(middle))) < -NEAR) short = middle;
      else far = middle;
    }
    return after(far);
  }

  /** The indexes of the rooms with foes that put most at risk as they were written. */
  private async riskiestOf(rooms: readonly Scenario[], leastShare: number): Promise<number[]> {
    const risks = await Promise.all(
      rooms.map(async (_, index) => {
        const { target, risk, wear, win } = await this.yardstick(index);
        return target.metrics[risk].value + (1 - target.metrics[win].value) + target.metrics[wear].value / 10;
      }),
    );
    const withFoes = [...rooms.keys()].filter((index) => this.authoring.foesOf(rooms[index]).length > 0);
    const most = withFoes.sort((a, b) => risks[b] - risks[a]).slice(0, ROOMS_THAT_GIVE);
    return most.filter((index) => risks[index] >= leastShare * risks[most[0]]);
  }

  private joined(day: Scenario, rooms: readonly Scenario[]): Scenario {
    return rooms.reduce((whole, room, index) => this.authoring.withFoesOf(whole, index, room), day);
  }

  /** `scenario` has the other party, and the foes as they were written. `leaning` is as a `Fitter` takes it. */
  async scale(scenario: Scenario, isOwn: boolean, leaning: number): Promise<ScaledDay> {
    const rooms = this.authoring.roomsOf(scenario);
    if (rooms === undefined) return this.confirm(scenario, isOwn ? scenario : await this.fit(scenario, leaning), isOwn);
    const fitted = isOwn ? rooms : await this.fitDay(scenario, rooms, leaning);
    const [whole, ...each] = await Promise.all([
      this.confirm(scenario, this.joined(scenario, fitted), isOwn),
      ...rooms.map((room, index) => this.confirm(room, fitted[index], isOwn, index)),
    ]);
    const encounters = each.map((scaled, index) => ({ name: rooms[index].name, ...scaled }));
    const changes = encounters.flatMap(({ name, change }) => (change === NO_CHANGE ? [] : [`in ${name}, ${change}`]));
    return { ...whole, change: changes.join("; ") || NO_CHANGE, encounters };
  }
}
