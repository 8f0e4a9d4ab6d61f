// Common sense about realms: an advantage never costs its owner a province, and the order of a list never matters.
import { loadScenario } from "../../scenario/load.ts";
import { rehearsedPlansOf } from "../../sim/birthright/domain/council.ts";
import { realmsOf } from "../../sim/birthright/domain/realm.ts";
import { domainPower } from "../../sim/birthright/domain/revenue.ts";
import { playToTheEnd } from "../../sim/birthright/domain/season.ts";
import { plansOf } from "../../sim/birthright/domain/setting.ts";
import { SeededBag } from "../../sim/dice/dice.ts";
import { keyOf } from "../../sim/dice/seed.ts";
import { offenceOf, remembering, shareOf, weigh } from "./paired-cost.ts";
import { advantagesFor, drawsOf, randomRealm, shuffledRealm } from "./random-realms.ts";

const MOST_COST = 0.05;
const MOST_RUNS = 4000;
/** Dice go by name, so any order must give the very same runs, and a few are enough to show that it does not. */
const TO_COMPARE = 20;
/** For the stake that an offender did not harm, which shows whether it was a trade. */
const TO_GLANCE = 400;
const TRIES_FOR_A_CLOSE_WAR = 25;

const scenarioOf = (data) => loadScenario({ base: { data } }).scenario;

/** Gives the realm as run `number` leaves it. */
function runsOf(scenario, seed, planning = rehearsedPlansOf) {
  const [begin, plans] = [realmsOf(scenario, new SeededBag(keyOf(seed))), planning(scenario)];
  return (number) => playToTheEnd(begin(number, plans));
}

/** Gives the provinces that changed hands in run `number` on those dice. */
export function transfersOf(data, planning) {
  const scenario = scenarioOf(data);
  return remembering((dice) => {
    const play = runsOf(scenario, dice, planning);
    return (number) =>
      play(number).provinces.flatMap(({ name, spec, ruler }) =>
        ruler?.name === spec.ruler ? [] : [{ name, from: spec.ruler, to: ruler?.name }],
      );
  });
}

/** What A may gain and what it may lose are weighed apart, so that one cannot hide the other. Each is good for the regent that it `favours`. */
function stakesAt(prizes) {
  return [
    { what: `A's chance of taking ${prizes.join(" or ")}`, favours: "A", counts: ({ name, to }) => to === "A" && prizes.includes(name) },
    { what: "A's chance of losing a province", favours: "B", counts: ({ from }) => from === "A" },
  ];
}

function trialsOf(transfers, { counts }) {
  return (number, dice) => Number(transfers(number, dice).some(counts));
}

/** Whether a dozen runs do not all end alike, before any rehearsal. */
function looksClose(base, prizes) {
  const transfers = transfersOf(base, plansOf);
  return stakesAt(prizes).some((stake) => shareOf(trialsOf(transfers, stake), 12, "close") % 1 !== 0);
}

/** Everything that results are made from, by name. */
export function endingsOf(data, seed) {
  const play = runsOf(scenarioOf(data), seed);
  return Array.from({ length: TO_COMPARE }, (_, number) => {
    const realm = play(number);
    const regents = realm.regents.map((each) => [
      each.name,
      each.gold,
      each.regency,
      domainPower(realm, each),
      each.insolvent,
      each.rebelled,
    ]);
    return [...regents, ...realm.provinces.map(({ name, ruler, wasOccupied }) => [name, ruler?.name, wasOccupied])].map(String).sort();
  });
}

function isValid(data) {
  try {
    return loadScenario({ base: { data } }) !== undefined;
  } catch (error) {
    if (/can never apply/.test(error.message)) return false;
    throw error;
  }
}

/** A case hangs only on the seed and its number. One in five is at peace, every other one has a map, and most wars are close. */
export function caseOf(seed, number) {
  const draws = drawsOf(`${seed} ${number}`);
  const kind = { atWar: number % 5 !== 4, mapped: number % 2 === 1 };
  for (let tries = 0; ; tries++) {
    const { base, prizes } = randomRealm(draws, kind);
    if (!isValid(base)) continue;
    if (kind.atWar && tries < TRIES_FOR_A_CLOSE_WAR && !looksClose(base, prizes)) continue;
    const advantages = advantagesFor(base, prizes, draws).filter(({ changed }) => isValid(changed));
    return { base, prizes, advantages, shuffled: shuffledRealm(base, draws) };
  }
}

/** It excuses only an owner who gains more in the other stake than it loses in this one. */
const DETERRED = "that a beaten army is hurt or lost (p. 50), so an enemy who is put off a war keeps one that guards its land";

/** With the owner's enemies bound to march, whatever their chances. */
function undeterred(data, owner) {
  const bound = (order) => (order.do === "war" ? { with: 1, ...order } : order);
  return {
    ...data,
    regents: data.regents.map((each) => (each.name === owner ? each : { ...each, priorities: each.priorities.map(bound) })),
  };
}

/** An offender has a `rule` if it is harmless once that rule of the book is kept from biting. */
export function offendersIn({ base, prizes, advantages, shuffled }, seed) {
  const before = transfersOf(base);
  const offenders = advantages.flatMap(({ name, owner, at = prizes, changed, excuses }) => {
    const after = transfersOf(changed);
    const stakes = stakesAt(at);
    return stakes.flatMap((stake) => {
      const costOf = (rise) => (stake.favours === owner ? -rise : rise);
      const comparing = (one, other, limit) => ({ before: trialsOf(one, stake), after: trialsOf(other, stake), costOf, limit });
      const offence = offenceOf(comparing(before, after, MOST_COST), seed, MOST_RUNS);
      if (offence === undefined) return [];
      // A rule must account for most of the cost, or luck alone would excuse one that is just over the limit.
      const mostLeft = Math.min(MOST_COST, offence.cost / 2);
      const other = stakes.find((each) => each !== stake);
      const [from, to] = [before, after].map((runs) => shareOf(trialsOf(runs, other), TO_GLANCE, `${seed} again`));
      const isOutweighed = costOf(to - from) > offence.cost;
      const deterred = isOutweighed ? [{ rule: DETERRED, base: undeterred(base, owner), changed: undeterred(changed, owner) }] : [];
      const excuse = [...excuses, ...deterred].find((each) => {
        const excused = comparing(each.base ? transfersOf(each.base) : before, transfersOf(each.changed), mostLeft);
        return weigh(excused, `${seed} again`, MOST_RUNS).cost <= mostLeft;
      });
      return [
        {
          name: `${name} for ${owner}`,
          what: stake.what,
          besides: { what: other.what, from, to },
          base,
          changed,
          ...offence,
          rule: excuse?.rule,
        },
      ];
    });
  });
  const isSame = String(endingsOf(base, seed)) === String(endingsOf(shuffled, seed));
  return isSame ? offenders : [...offenders, { name: "another order", base, changed: shuffled }];
}
