// What must hold of any fight, whoever is in it.

import { SeededBag } from "../../sim/dice/dice.ts";
import { keyOf } from "../../sim/dice/seed.ts";
import { narrate } from "../../sim/havenshield/replay/narrate.ts";
import { Recorder } from "../../sim/havenshield/replay/recorder.ts";
import { playFight } from "../../sim/havenshield/rules/round.ts";
import { DEAD, DOWN, STANDING } from "../../sim/havenshield/terms/statuses.ts";
import { createFight } from "../../sim/havenshield/trials/create-fight.ts";
import { resolve } from "./battle.ts";

const fightOf = (scenario, recorder) => createFight(scenario, new SeededBag(keyOf("invariants")), { recorder });
const presentIn = (fight) => fight.everyone.slice(0, fight.present);
const ending = (fight) =>
  JSON.stringify([fight.round, fight.escalation.step, presentIn(fight).map(({ health, state }) => [health, state])]);

function faultsOfState(fight) {
  const present = presentIn(fight);
  const live = (who) => who.afflictions.filter((affliction) => affliction.live).length;
  const listed = (side) => side.standing.slice(0, side.count).map(({ slot }) => slot);
  const standing = (side) => present.filter((who) => who.state === STANDING && who.side === side).map(({ slot }) => slot);
  return [
    present.some(({ health }) => !Number.isInteger(health) || health < 0) && "health is negative or not whole",
    present.some(({ state, health }) => state === STANDING && health === 0) && "someone stands with no health",
    present.some(({ state, health, hero }) => health > 0 && (state === DOWN || (state === DEAD && !hero))) && "someone is down with health",
    [fight.party, fight.foes].some((side) => `${listed(side)}` !== `${standing(side)}`) && "a side's list is not those standing",
    present.some((who) => live(who) !== who.conditionCount) && "a count of conditions is off",
    present.reduce((sum, who) => sum + live(who), 0) !== fight.inPlay.conditions && "the fight's count of conditions is off",
    present.some(({ hero }) => hero?.lasting.luck < 0) && "Luck was overspent",
    !fight.scratch.isIdle && "an ability did not finish",
    fight.round > fight.rules.maxRounds && "it ran past the round limit",
  ].filter(Boolean);
}

function faultsOfStory(events) {
  const fallen = new Set();
  const faults = [];
  for (const event of events) {
    if (event.type === "fall") fallen.add(event.who);
    if (event.type === "rise") fallen.delete(event.who);
    if (["attack", "defense", "damage"].includes(event.type) && fallen.has(event.who))
      faults.push(`${event.who}: ${event.type} after falling`);
  }
  const garbled = narrate(events)
    .flatMap(({ lines }) => lines)
    .find((line) => /undefined|NaN|\[object/.test(line));
  return garbled === undefined ? faults : [...faults, garbled];
}

/** The same fights are also played backwards and unrecorded, which shows that none leaves anything behind for the next. */
export function brokenInvariants(data, fights) {
  const { scenario } = resolve(data);
  const recorder = new Recorder();
  const recorded = fightOf(scenario, recorder);
  const faults = [];
  const endings = [];
  for (let number = 0; number < fights; number++) {
    recorder.events.length = 0;
    const watcher = {
      fightBegan() {},
      roundEnded: () => faults.push(...faultsOfState(recorded).map((fault) => `fight ${number}: ${fault}`)),
    };
    playFight(recorded, number, watcher);
    faults.push(...faultsOfStory(recorder.events).map((fault) => `fight ${number}: ${fault}`));
    endings.push(ending(recorded));
  }
  const plain = fightOf(scenario, null);
  for (let number = fights - 1; number >= 0; number--) {
    playFight(plain, number, null);
    if (ending(plain) !== endings[number]) faults.push(`fight ${number} depends on the fight before it, or on the recorder`);
  }
  return faults;
}

/** The names of the foes' abilities that came into play. */
export function firedIn(data, fights) {
  const fight = fightOf(resolve(data).scenario, null);
  const fired = Array.from({ length: fights }, (_, number) => {
    playFight(fight, number, null);
    return fight.encounter.compiler.causes.filter(({ index }) => fight.counts.uses[index] > 0).map(({ ability }) => ability);
  });
  return [...new Set(fired.flat())];
}
