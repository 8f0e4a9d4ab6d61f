import { SeededBag } from "../../../../sim/dice/dice.ts";
import { keyOf } from "../../../../sim/dice/seed.ts";
import { Campaign } from "../../../../sim/havenshield/campaign/campaign.ts";
import { STREAM } from "../../../../sim/havenshield/encounter/encounter.ts";
import { dummy, hero, resolve } from "../../../support/battle.ts";
import { ForcedDice } from "../../../support/forced-dice.ts";

/** A foe that any attack kills, and that first does this to those of the party who fit `where`. */
export function ambusher(effects = [], where = undefined) {
  const rules = [{ on: ["start"], target: "enemies", ...(where && { where }), do: effects }];
  return dummy({ health: 1, defense: 0, damage: [0], abilities: effects.length === 0 ? [] : [{ name: "Opening", rules }] });
}

export const wound = (damage) => [{ damage, ignoresAp: true }];

/**
 * One campaign in which every die of a fight shows `face`, and every other die `between`. It has one encounter a night and no gifts of XP
 * or Luck, unless `campaign` says otherwise. `arrivals` is how each character stood as each fight began.
 */
export function forcedCampaign({ face = 3, between = 3, campaign = {}, ...given }) {
  const plan = { perNight: 1, bestPlayerXp: 0, luckPerNight: 0, cures: "never", ...campaign };
  const { scenario } = resolve({
    party: [hero()],
    gear: "ordinary",
    tactics: { party: { healAt: 0, powers: "never" } },
    ...given,
    campaign: plan,
  });
  const isOfAFight = (id) => id !== STREAM.itinerary && !(id >= STREAM.generator && id < STREAM.foes);
  const stream = (id) => Object.assign(new ForcedDice(), { constant: isOfAFight(id) ? face : between });
  const played = new Campaign(scenario, { beginFight() {}, stream });
  const arrivals = [];
  const { dayOf } = played.outings;
  played.outings.dayOf = (...what) => {
    const day = dayOf.apply(played.outings, what);
    const play = (number, night, outset) => {
      const arrived = (fight, index) => {
        arrivals.push(fight.characters.map(snapshot));
        night.arrived(fight, index);
      };
      return day.play(number, { arrived, fightEnded: night.fightEnded.bind(night) }, outset);
    };
    return new Proxy(day, { get: (target, key) => (key === "play" ? play : target[key]) });
  };
  const events = played.play(0);
  return {
    party: played.party,
    events,
    of: (type) => events.filter((event) => event.type === type),
    arriving: (key, slot = 0) => arrivals.map((all) => all[slot][key]),
  };
}

function snapshot({ health, maxHealth, level, hero: { lasting }, afflictions, kind, supplies }) {
  return {
    health,
    maxHealth,
    level,
    luck: lasting.luck,
    conditions: afflictions.flatMap(({ live, condition, stacks }) => (live ? Array(stacks).fill(condition.name) : [])).join(),
    ...Object.fromEntries(kind.stocks.map(({ power }, index) => [power.id, supplies.stock[index]])),
  };
}

export function seededCampaign(data) {
  return new Campaign(resolve(data).scenario, new SeededBag(keyOf("campaign")));
}
