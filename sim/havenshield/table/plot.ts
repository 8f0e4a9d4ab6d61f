// Waves, hazards and the objective at the table, judged as `state/plot.ts` judges them in a simulated fight.

import { wholeHazard } from "../bestiary/hazards.ts";
import { everyoneIn, isAwaited, type Listed, thoseNamed } from "../characters/labels.ts";
import type { Group, HavenshieldScenario } from "../scenario.ts";
import { cuesOf } from "../terms/adventure.ts";
import { MAX_ROUNDS } from "../terms/limits.ts";
import { isStanding, recordWith, type Seat, seatsOf, type TableFile, withStart } from "./seats.ts";

export interface DueWave {
  /** That of its first member, which `start.arrivals` knows it by. */
  label: string;
  group: Group;
  areFoes: boolean;
  /** Undefined while it waits for a cue. */
  round?: number;
}

/** Those that have yet to come. In all of these, `roster` is `file` resolved. */
export function wavesDue({ start = {} }: TableFile, roster: HavenshieldScenario): DueWave[] {
  const everyone = everyoneIn(roster);
  const settled = new Map(Object.entries(start.arrivals ?? {}));
  return [...roster.allies, ...roster.foes].flatMap((group) => {
    const first = everyone.find((who) => who.group === group) as Listed;
    const round = settled.get(first.label) ?? cuesOf(group.arrives ?? 1).round;
    return isAwaited(first, everyone, start) ? [{ label: first.label, group, areFoes: first.side === "foes", round }] : [];
  });
}

export function withArrival(file: TableFile, label: string, round: number | undefined): TableFile {
  return withStart(file, { arrivals: recordWith(file.start?.arrivals, label, round) });
}

function seatsNamed(seats: readonly Seat[], among: readonly Listed[], names: readonly (string | undefined)[] = []): Seat[] {
  const labels = names.flatMap((name) => (name === undefined ? [] : thoseNamed(among, name))).map(({ label }) => label);
  return seats.filter(({ name }) => labels.includes(name));
}

/**
 * Sets the round of each wave whose cue has come about in round `now`. A cue of an earlier round stands whatever happens later,
 * but one of this round is judged anew, so that a slip of the finger brings nobody.
 */
export function withCues(file: TableFile, roster: HavenshieldScenario, now: number): TableFile {
  const then = withStart(file, { round: now });
  const [seats, everyone] = [seatsOf(then, roster), everyoneIn(roster)];
  const settled = new Map(Object.entries(file.start?.arrivals ?? {}));
  return wavesDue(then, roster).reduce((changed, { label, group }) => {
    const { round = Infinity, escalation = Infinity, falls, bloodied, after = 0 } = cuesOf(group.arrives ?? 1);
    const soonest = Math.min(MAX_ROUNDS, now + 1 + after);
    const areDownTo = (name: string | undefined, share: number): boolean => {
      const others = everyone.filter((who) => who.group !== group);
      const come = seatsNamed(seats, others, [name]).filter(({ awaited }) => !awaited);
      return come.length > 0 && come.reduce((sum, { health, most }) => sum + health - share * most, 0) <= 0;
    };
    if ((settled.get(label) ?? soonest) !== soonest || round <= soonest) return changed;
    const isCued = (file.start?.escalation ?? 0) >= escalation || areDownTo(falls, 0) || areDownTo(bloodied, 0.5);
    return withArrival(changed, label, isCued ? soonest : undefined);
  }, file);
}

export function withHarmless(file: TableFile, name: string, isHarmless: boolean): TableFile {
  return withStart(file, { harmless: [...(file.start?.harmless ?? []).filter((other) => other !== name), ...(isHarmless ? [name] : [])] });
}

export interface Standing {
  /**
   * Undefined while the fight goes on. A party that is shut in has prevailed, and has yet to work a hazard's release.
   * One that is late has prevailed too, but the file cannot say whether that was before its deadline.
   */
  ending?: "wipe" | "won" | "missed" | "shut in" | "late";
  /** Those to be protected who are down. The fight is still fought out. */
  fallenWards: string[];
}

export function standingOf(file: TableFile, roster: HavenshieldScenario): Standing {
  const { round = 1, harmless = [] } = file.start ?? {};
  const { survive, slay, protect, within = Infinity } = roster.objective ?? {};
  const [seats, everyone] = [seatsOf(file, roster), everyoneIn(roster)];
  const [foes, friends] = [true, false].map((areFoes) => everyone.filter(({ side }) => (side === "foes") === areFoes));
  const fallenWards = seatsNamed(seats, friends, protect).flatMap(({ name, health }) => (health === 0 ? [name] : []));
  const standing = seats.filter(isStanding).map(({ side }) => side);
  const areSlain = seatsNamed(seats, foes, slay).every(({ health }) => health === 0);
  const hasHeldOut = round > (survive ?? Infinity) && standing.includes("party");
  const hasDoneEnough = areSlain && (survive === undefined ? slay !== undefined : hasHeldOut);
  const isDue = wavesDue(file, roster).some((wave) => wave.areFoes && wave.round !== undefined);
  const areBeaten = roster.foes.length > 0 && !standing.includes("foes") && !isDue;
  const isShutIn = roster.hazards?.map((each) => wholeHazard(each, true)).some(({ name, release }) => release && !harmless.includes(name));
  const endingOf = (): Standing["ending"] => {
    if (standing.every((side) => side === "foes")) return "wipe";
    if (!hasDoneEnough && !areBeaten) return round > within ? "missed" : undefined;
    if (isShutIn && !hasHeldOut) return "shut in";
    if (!areSlain || fallenWards.length > 0) return "missed";
    // Holding out is seen only as the next round begins.
    return round > Math.max(within, (survive ?? 0) + 1) ? "late" : "won";
  };
  return { ending: endingOf(), fallenWards };
}
