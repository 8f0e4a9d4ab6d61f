// Tiny skirmishes, on forced dice.
import { rollCharacters } from "../../../../analysis/browse.ts";
import { blockOf } from "../../../../sim/birthright/skirmish/characters/build.ts";
import { aftermath } from "../../../../sim/birthright/skirmish/combat/aftermath.ts";
import { Fight } from "../../../../sim/birthright/skirmish/combat/fight.ts";
import { narrate } from "../../../../sim/birthright/skirmish/narrate.ts";
import { playRound, takeTurn } from "../../../../sim/birthright/skirmish/round.ts";
import { ForcedDice } from "../../../support/forced-dice.ts";
import { resolved } from "../support.ts";

export const SYSTEM = "birthright-skirmish";
const STATES = ["standing", "dying", "stable", "dead", "away", "senseless", "swallowed"];

/** It has no feats, and saves of +0. */
export const dummy = (name, more = {}) => ({ name, hd: 1, hp: 100, ac: 15, tags: ["humanoid"], melee: "longsword +5 1d8+2", ...more });
export const A = (more) => dummy("A", more);
export const Z = (more) => dummy("Z", more);
/** In the back rank, with a blade so poor that it shoots even with nobody in front. */
export const SHOOTER = { rank: "back", melee: "dagger -10 1" };
export const scion = (derivation, bloodline, ...bloodAbilities) => ({ derivation, bloodline, bloodAbilities });

/** Everyone starts in reach, and nobody flat-footed, unless `more` says otherwise. Each script must be used up exactly. */
export function skirmish(party, foes, { rules, ...more } = {}) {
  const dice = new ForcedDice();
  const events = [];
  const fight = new Fight(
    resolved({ system: SYSTEM, party, foes, distance: 0, rules: { flatFooted: false, ...rules }, ...more }),
    dice,
    events,
  );
  fight.reset(0);
  fight.round = 1;
  const who = (name) => fight.order.find((each) => each.name === name);
  const scripted = (script, play) => {
    dice.groups = new ForcedDice(script).groups;
    events.length = 0;
    play();
    if (dice.groups.length > 0) throw new Error(`dice were left over: ${dice.groups.join(", ")}`);
    return game;
  };
  const game = {
    fight,
    who,
    scripted,
    hp: (name) => who(name).hp,
    state: (name) => STATES[who(name).state],
    /** Each attack roll of the last script, as `A +5 v 15`. */
    attacks: () =>
      events.filter(({ type }) => type === "attack").map(({ who: by, bonus, ac }) => `${by} ${bonus < 0 ? "" : "+"}${bonus} v ${ac}`),
    /** Each save or check, as `Z will +0 v 15`. */
    checks: () =>
      events
        .filter(({ type }) => type === "check")
        .map(({ who: by, what, bonus, dc }) => `${by} ${what} ${bonus < 0 ? "" : "+"}${bonus} v ${dc}`),
    used: () => events.filter(({ type }) => type === "use").map(({ power }) => power),
    told: () => narrate(events).flatMap(({ lines }) => lines),
    turn: (name, script = "", partial = false) => scripted(script, () => takeTurn(fight, who(name), partial)),
    /** In the order listed. */
    round(script = "") {
      scripted(script, () => playRound(fight));
      return game.next();
    },
    next() {
      fight.round++;
      return game;
    },
    /** 0 is a win, and 1 a loss. */
    after: (outcome, script = "") => scripted(script, () => aftermath(fight, outcome)),
  };
  return game;
}

export const times = (count, face) => Array(count).fill(face).join(", ");

export const sheetsOf = (entry, count = 1, set = []) =>
  rollCharacters(entry, count, "test", { system: SYSTEM, set }).map((card) => card.entry);

const TENS = { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 };

/** A Khinasi with scores of 10, a longsword, and no feats or armour, but for what `entry` says. */
export function built({ abilities, ...entry }, rules = {}) {
  const plain = {
    class: "fighter",
    race: "khinasi",
    level: 1,
    feats: [],
    weapon: "longsword",
    armor: "none",
    shield: "none",
    offHand: "none",
  };
  const set = Object.entries(rules).map(([key, value]) => `rules.${key}=${value}`);
  const [sheet] = sheetsOf({ ...plain, ...entry, abilities: { ...TENS, ...abilities } }, 1, set);
  return blockOf(sheet, resolved({ system: SYSTEM, party: [sheet], foes: "orog", rules }).rules);
}
