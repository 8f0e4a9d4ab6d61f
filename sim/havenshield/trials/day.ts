// Several encounters, with rests between them.

import type { Dice, DiceBag } from "../../dice/dice.ts";
import { LOSS, TURNED_BACK, WIN } from "../../fights/outcomes.ts";
import { STREAM } from "../encounter/encounter.ts";
import { healForNothing, recover, takeRest, tendWounds } from "../rules/between-fights.ts";
import { lineUp } from "../rules/line-up.ts";
import type { PartyState } from "../rules/party-state.ts";
import { partyStateOf } from "../rules/party-state.ts";
import { beginFight, playOn } from "../rules/round.ts";
import type { Encounter, HavenshieldScenario } from "../scenario.ts";
import { scenarioOfEncounter } from "../scenario.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { TurnBack } from "../terms/adventure.ts";
import { restOf, singly } from "../terms/adventure.ts";
import type { Layout } from "../terms/layout.ts";
import { layoutOf, mayMeetBoth } from "../terms/layout.ts";
import { STANDING } from "../terms/statuses.ts";
import type { FightExtras } from "./create-fight.ts";
import { createFight } from "./create-fight.ts";
import type { Itinerary } from "./itinerary.ts";
import { isCertain, rollItinerary } from "./itinerary.ts";

export interface DayWatcher {
  /** The party is lined up, and nothing has happened yet. */
  arrived?(fight: Fight, index: number): void;
  /** The fight is over, and the party has not yet come round. */
  fightEnded(fight: Fight, index: number, outcome: number): void;
  /** It has come round, and not yet rested. */
  gotThrough?(fight: Fight, index: number): void;
}

/** For a day in a longer story: how the party stands, and the first of the `MAX_ENCOUNTERS` parts of the trial's dice that it may use. */
export interface Outset {
  party: PartyState | null;
  firstPart: number;
}

/** Those who are not standing have none. A party with none of it to lose has all of it. */
function shareLeft({ characters }: Fight, left: (who: Combatant) => number, full: (who: Combatant) => number): number {
  let most = 0;
  let sum = 0;
  for (const who of characters) {
    most += full(who);
    if (who.state === STANDING) sum += left(who);
  }
  return most === 0 ? 1 : sum / most;
}

function healthLeft(fight: Fight): number {
  return shareLeft(
    fight,
    ({ health }) => health,
    ({ maxHealth }) => maxHealth,
  );
}

function usageLeft(fight: Fight): number {
  return shareLeft(
    fight,
    ({ supplies }) => supplies.usage,
    ({ supplies }) => supplies.maxUsage,
  );
}

export function isSpent(fight: Fight, { below = 0, usageBelow = 0, deaths = Infinity }: TurnBack): boolean {
  let fallen = 0;
  for (const { state } of fight.characters) if (state !== STANDING) fallen++;
  return fallen >= deaths || (below > 0 && healthLeft(fight) < below) || (usageBelow > 0 && usageLeft(fight) < usageBelow);
}

export class Day {
  readonly fights: Fight[];
  readonly encounters: readonly Encounter[];
  readonly layout: Layout;
  // Of the day last played.
  /** The encounters that were played, by index. */
  played: number[] = [];
  /** The encounter whose fight holds the party as the day ends, and the one at which it ended. They differ if the party turned back. */
  last = 0;
  endedAt = 0;
  routes: readonly string[] = [];
  /** The encounters after which it rested. */
  rested: number[] = [];
  /** Whether unlimited healing filled anyone's health. */
  refilled = false;
  private readonly scenario: HavenshieldScenario;
  private readonly bag: DiceBag;
  /** Null where nothing is left to chance. */
  private readonly dice: Dice | null;
  private readonly regained = new Set<number>();

  constructor(scenario: HavenshieldScenario, bag: DiceBag, extras: FightExtras = {}) {
    this.scenario = scenario;
    this.bag = bag;
    this.encounters = scenario.encounters ?? [];
    this.layout = layoutOf(this.encounters);
    this.dice = isCertain(this.layout) ? null : bag.stream(STREAM.itinerary);
    const { stops } = this.layout;
    this.fights = stops.flatMap((stop, at) => {
      const spendsAll = extras.spendsAll ?? !stops.slice(at + 1).some((later) => mayMeetBoth(stop, later));
      return stop.rows.map((index) => {
        const visitors = singly(this.encounters[index].allies ?? []).length;
        return createFight(scenarioOfEncounter(scenario, index), bag, { ...extras, spendsAll, visitors });
      });
    });
  }

  private itineraryOf(number: number, part: number): Itinerary {
    if (this.dice === null) return { rooms: [...this.encounters.keys()], routes: [] };
    this.bag.beginFight(number, part);
    this.dice.rewind();
    return rollItinerary(this.layout, this.scenario.take ?? [], this.dice);
  }

  /** Returns how the day ended. Only a win, with a character left, goes on to the next encounter. The last is followed by no rest. */
  play(number: number, watcher: DayWatcher | null, { party, firstPart }: Outset = { party: null, firstPart: 0 }): number {
    const { rooms, routes } = this.itineraryOf(number, firstPart);
    const { turnBack } = this.scenario;
    this.played = [];
    this.rested = [];
    this.routes = routes;
    this.last = this.endedAt = 0;
    this.refilled = false;
    if (this.regained.size > 0) this.regained.clear();
    if (rooms.length === 0) {
      lineUp(this.fights[0], number, firstPart, party);
      this.fights[0].recorder?.journey("uneventful");
    }
    for (let state = party; rooms.length > 0; ) {
      const index = rooms.shift() as number;
      // The first encounter's dice make the party, so it is the same party whichever comes first.
      const outcome = this.meet(index, number, firstPart + (this.played.length === 0 ? 0 : index), state, watcher);
      if (outcome !== WIN || rooms.length === 0) return outcome;
      const fight = this.fights[index];
      this.pause(index, rooms);
      if (rooms.length > 0 && turnBack !== undefined && this.encounters[rooms[0]].during === undefined && isSpent(fight, turnBack)) {
        [this.endedAt] = rooms;
        fight.recorder?.journey("turns back");
        return TURNED_BACK;
      }
      state = partyStateOf(fight);
    }
    return WIN;
  }

  private meet(index: number, number: number, part: number, party: PartyState | null, watcher: DayWatcher | null): number {
    const fight = this.fights[index];
    const { name, route } = this.encounters[index];
    if (route !== undefined && route !== this.encounters[this.played.at(-1) ?? -1]?.route) fight.recorder?.journey({ takes: route });
    this.played.push(index);
    this.last = this.endedAt = index;
    fight.recorder?.encounter(name, index + 1);
    lineUp(fight, number, part, party);
    watcher?.arrived?.(fight, index);
    beginFight(fight, null);
    const outcome = playOn(fight, null);
    watcher?.fightEnded(fight, index, outcome);
    if (outcome !== WIN) return outcome;
    recover(fight);
    if (!fight.characters.some(({ state }) => state === STANDING)) return LOSS;
    watcher?.gotThrough?.(fight, index);
    return WIN;
  }

  /** Rests and tends wounds. If the party does not rest, whatever would have interrupted it is taken out of `ahead`. */
  private pause(index: number, ahead: number[]): void {
    const fight = this.fights[index];
    const { length, below } = restOf(this.encounters[index]);
    const interruptions = (): boolean => this.encounters[ahead[0]]?.during !== undefined;
    // What costs nothing is done before anyone asks whether to rest.
    if (below !== undefined) this.refilled = healForNothing(fight) || this.refilled;
    const rests = length !== "none" && (below === undefined || healthLeft(fight) < below);
    while (!rests && this.encounters[index].during === undefined && interruptions()) ahead.shift();
    if (rests && interruptions()) fight.recorder?.journey("interrupted");
    else if (rests) {
      this.rested.push(index);
      takeRest(fight, length, this.regained);
    }
    this.refilled = tendWounds(fight) || this.refilled;
  }
}
