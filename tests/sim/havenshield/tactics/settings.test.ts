import { describe, expect, test } from "vitest";
import { battle, dummy, hero, resolve } from "../../../support/battle.ts";

const tacticsOf = (tactics) => resolve({ party: [hero()], foes: [dummy()], tactics }).scenario.tactics;

describe("presets", () => {
  const typical = tacticsOf({});

  test("typical is the default, under which nobody flees, subdues or finishes off", () => {
    expect(tacticsOf({ party: { preset: "typical" }, foes: { preset: "typical" } })).toEqual(typical);
    expect(typical.party).toMatchObject({ target: "weakest", stance: "normal", battleBonus: "lethal", healAt: 0.5, powers: "sensible" });
    expect(typical.party).toMatchObject({ retreatAt: 0, retreatInRound: 0, subdue: false, holdBack: 0, fallen: "carry" });
    expect(typical.foes).toMatchObject({
      target: "random",
      spells: "sensible",
      breakAt: 0,
      finishOff: "never",
      subdue: false,
      pursue: true,
    });
  });

  test.each([
    ["party", "novice", { target: "random", healAt: 0.25, powers: "simple", luck: ["out-of-action"], gaze: "face" }],
    [
      "party",
      "expert",
      {
        target: "best",
        stance: "adaptive",
        battleBonus: "best",
        powers: "all",
        healAt: 0.75,
        luck: ["reroll", "out-of-action", "revive-sparingly"],
      },
    ],
    ["foes", "mindless", { target: "spread", alternatives: "never", spells: "never" }],
    ["foes", "cunning", { target: "weakest", stance: "adaptive", spells: "all", finishOff: "named" }],
  ])("%s: %s changes only its own settings", (side, preset, changes) => {
    expect(tacticsOf({ [side]: { preset } })).toEqual({
      ...typical,
      [side]: { ...typical[side], preset, spelledOutFrom: preset, ...changes },
    });
  });

  test.each([
    ["party", "expert", { stance: "normal", luck: [] }],
    ["party", "novice", { healAt: 0 }],
    ["foes", "cunning", { finishOff: "never", pursue: false }],
  ])("a setting given beside %s: %s overrides it, and the rest stay", (side, preset, given) => {
    expect(tacticsOf({ [side]: { ...given, preset } })[side]).toEqual({ ...tacticsOf({ [side]: { preset } })[side], ...given });
  });

  test("one side's preset is refused for the other", () => {
    expect(() => tacticsOf({ party: { preset: "cunning" } })).toThrow(/novice/);
  });
});

describe("an adaptive stance, p. 47", () => {
  const PARTY = { party: { stance: "adaptive" } };
  const FOES = { foes: { stance: "adaptive" } };
  const stances = (fight) => fight.of("stance").map(({ who, stance }) => `${who} ${stance}`);
  const edges = (fight) => [...fight.of("attack"), ...fight.of("defense")].map(({ edge }) => edge);

  test("is a Full Attack against a foe whose blows the armour stops", () => {
    const fight = battle({ party: [hero({ armor: "heavy-mail" })], foes: [dummy({ damage: [4] })], tactics: PARTY, dice: "1 3 4, 4 5 6" });
    expect([stances(fight)[0], edges(fight)]).toEqual(["Hero full-attack", ["advantage", "disadvantage"]]);
  });

  test("is Defensive Fighting against a foe that cannot be hit", () => {
    const fight = battle({ foes: [dummy({ defense: 20 })], tactics: PARTY, dice: "1 3 4, 4 5 6" });
    expect([stances(fight)[0], edges(fight)]).toEqual(["Hero defensive", ["disadvantage", "advantage"]]);
  });

  test("is chosen anew each round", () => {
    const foes = [dummy({ name: "Soft", health: 7, damage: [1] }), dummy({ defense: 20, damage: [1] })];
    const party = [hero({ armor: "heavy-mail" })];
    const fight = battle({ party, foes, tactics: PARTY, escalateAfter: [1], dice: "1 3 4 kills Soft, 6 6 6" });
    expect(stances(fight)).toEqual(["Hero full-attack", "Hero defensive"]);
  });

  test("a foe that cannot be hit makes a Full Attack", () => {
    const fight = battle({ foes: [dummy({ defense: 20 })], tactics: FOES, dice: "1 3 4, 4 5 6" });
    expect([stances(fight)[0], edges(fight)]).toEqual(["Dummy full-attack", ["advantage", "disadvantage"]]);
  });

  test("a foe that can do no harm fights defensively", () => {
    const fight = battle({ party: [hero({ armor: "heavy-mail" })], foes: [dummy({ damage: [4] })], tactics: FOES, dice: "1 3 4, 4 5 6" });
    expect([stances(fight)[0], edges(fight)]).toEqual(["Dummy defensive", ["disadvantage", "advantage"]]);
  });
});

describe("target: best", () => {
  const picked = (target, other, better) =>
    battle({
      foes: [dummy({ name: "Other", ...other }), dummy({ name: "Better", ...better })],
      tactics: { party: { target } },
      dice: "1 2",
    }).of("attack")[0].target;

  test.each([
    ["a little more health and ten times the damage", "weakest", { health: 20, damage: [3] }, { health: 30, damage: [30] }],
    ["half the damage and a twentieth of the health", "most-dangerous", { health: 200, damage: [20] }, { health: 10, damage: [10] }],
    ["more health and a Defense that is easily met", "weakest", { health: 15, defense: 13 }, { health: 20 }],
    ["more health and no armour", "weakest", { health: 20, ap: 7 }, { health: 30 }],
  ])("prefers a foe with %s, where %s does not", (_, rival, other, better) => {
    expect([picked("best", other, better), picked(rival, other, better)]).toEqual(["Better", "Other"]);
  });
});
