import type { DiceBag } from "../../dice/dice.ts";
import { LOSS, WIN } from "../../fights/outcomes.ts";
import { recover, takeRest, tendWounds } from "../rules/between-fights.ts";
import { lineUp } from "../rules/line-up.ts";
import { type PartyState, partyStateOf } from "../rules/party-state.ts";
import { beginFight, playOn } from "../rules/round.ts";
import { type Encounter, type HavenshieldScenario, scenarioOfEncounter } from "../scenario.ts";
import type { Fight } from "../state/fight.ts";
import { STANDING } from "../terms/statuses.ts";
import { createFight, type FightExtras } from "./create-fight.ts";

// Several encounters, with rests between them.

export interface DayWatcher {
  /** The fight is over, and the party has not yet come round. */
  fightEnded(fight: Fight, index: number, outcome: number): void;
  /** It has come round, and not yet rested. */
  gotThrough(fight: Fight, index: number): void;
}

export class Day {
  readonly fights: Fight[] = [];
  readonly encounters: readonly Encounter[];
  /** Of the day last played: how far it got, and whether unlimited healing filled anyone's health. */
  last = 0;
  refilled = false;
  private readonly regained = new Set<number>();

  constructor(scenario: HavenshieldScenario, bag: DiceBag, extras: FightExtras = {}) {
    this.encounters = scenario.encounters ?? [];
    for (const index of this.encounters.keys()) {
      const spendsAll = index === this.encounters.length - 1;
      this.fights.push(createFight(scenarioOfEncounter(scenario, index), bag, { ...extras, spendsAll }));
    }
  }

  /** Returns the outcome of the last fight played. Only a win, with a character left, goes on to the next. */
  play(number: number, watcher: DayWatcher | null): number {
    this.refilled = false;
    this.regained.clear();
    let party: PartyState | null = null;
    for (this.last = 0; ; this.last++) {
      const fight = this.fights[this.last];
      const { name, rest } = this.encounters[this.last];
      fight.recorder?.encounter(name, this.last + 1);
      lineUp(fight, number, this.last, party);
      beginFight(fight, null);
      let outcome = playOn(fight, null);
      watcher?.fightEnded(fight, this.last, outcome);
      if (outcome === WIN) recover(fight);
      if (outcome === WIN && !fight.characters.some(({ state }) => state === STANDING)) outcome = LOSS;
      if (outcome === WIN) watcher?.gotThrough(fight, this.last);
      if (outcome !== WIN || this.last === this.fights.length - 1) return outcome;
      takeRest(fight, rest, this.regained);
      this.refilled = tendWounds(fight) || this.refilled;
      party = partyStateOf(fight);
    }
  }
}
