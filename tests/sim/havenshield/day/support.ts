// A day with forced dice.
import { STREAM } from "../../../../sim/havenshield/encounter/encounter.ts";
import { narrate } from "../../../../sim/havenshield/replay/narrate.ts";
import { Recorder } from "../../../../sim/havenshield/replay/recorder.ts";
import { Day } from "../../../../sim/havenshield/trials/day.ts";
import { dummy, hero, resolve } from "../../../support/battle.ts";
import { ForcedDice } from "../../../support/forced-dice.ts";

class OutOfDice extends Error {}

/** An encounter with a foe that any hit kills. It opens with these effects on the party, or on those of it that fit `where`. */
export function ambush(effects = [], { where, ...more } = {}) {
  const rules = [{ on: ["start"], target: "enemies", ...(where && { where }), do: effects }];
  return { foes: [dummy({ health: 1, abilities: effects.length === 0 ? [] : [{ name: "Opening", rules }] })], ...more };
}

export const wound = (damage) => [{ damage, ignoresAp: true }];

/** As `battle`, with the party always first and no escalation. `arrivals` is how each of its side stood as each encounter began. */
export function day({ dice: script = "", ...given }) {
  const tactics = { party: { healAt: 0, powers: "never", ...given.tactics }, foes: { spells: "never" } };
  const { scenario } = resolve({ party: [hero()], ...given, tactics });
  const dice = new ForcedDice(script);
  dice.onEmpty = () => {
    throw new OutOfDice();
  };
  const threes = Object.assign(new ForcedDice(), { constant: 3 });
  const calm = { rewind() {}, die: () => 100 };
  const stream = (id) => (id >= STREAM.generator && id < STREAM.foes ? threes : id === STREAM.escalation ? calm : dice);

  const arrivals = [];
  const recorder = new Recorder();
  const { begin, order } = recorder;
  recorder.begin = (fight) => {
    begin.call(recorder, fight);
    const side = fight.everyone.slice(0, fight.present).filter(({ home }) => home === fight.party);
    arrivals.push(Object.fromEntries(side.map((who) => [who.name, snapshot(who)])));
    dice.constant = 3;
  };
  recorder.order = (fight) => {
    order.call(recorder, fight);
    dice.constant = undefined;
  };

  const { events } = recorder;
  const story = () =>
    narrate(events)
      .flatMap(({ heading, lines }) => [heading, ...lines])
      .join("\n");
  let outcome: string | undefined;
  try {
    outcome = ["win", "loss", "draw", "escape"][new Day(scenario, { beginFight() {}, stream }, { recorder }).play(0, null)];
  } catch (error) {
    if (!(error instanceof OutOfDice)) throw Object.assign(error, { message: `${error.message}\n\n${story()}` });
  }
  if (dice.groups.length > 0) throw new Error(`the day ended with dice left over: ${dice.groups.join("; ")}\n\n${story()}`);
  return {
    outcome,
    story: story(),
    of: (type) => events.filter((event) => event.type === type),
    /** One value for each encounter reached. */
    arriving: (key, name = "Hero") => arrivals.map((side) => side[name][key]),
  };
}

function snapshot({ health, supplies: { usage, stock }, hero, state, afflictions, kind }) {
  return {
    health,
    usage,
    luck: hero?.lasting.luck,
    state: ["standing", "down", "dead", "removed", "fled"][state],
    conditions: afflictions.flatMap(({ live, condition }) => (live ? [condition.name] : [])),
    ...Object.fromEntries(kind.stocks.map(({ power }, index) => [power.id, stock[index]])),
  };
}
