import { describe, expect, test } from "vitest";
import { hero } from "../../../support/battle.ts";
import { ambusher, forcedCampaign, wound } from "./support.ts";

const HARMLESS = [ambusher()];
/** Drops only those with 20 health or less. */
const FELLS_THE_FRAIL = [ambusher(wound(20))];
const PAIR = [hero({ name: "Frail", health: 20 }), hero({ health: 2000 }), hero({ name: "Third", health: 2000 })];

describe("XP, pp. 28 and 42-43", () => {
  test.each([
    ["super-easy", 9, 0],
    ["easy", 10, 1],
    ["average", 40, 2],
    ["difficult", 100, 4],
  ])("a fight that is %s, with %i of 200 health lost, gives %i", (grade, damage, xp) => {
    const { party, of } = forcedCampaign({ foes: [ambusher(wound(damage))], campaign: { mostNights: 1 } });
    expect([of("fight")[0].grade, party[0].xp]).toEqual([grade, xp]);
  });

  test("a wipe gives 6", () => {
    const { party, of } = forcedCampaign({ face: 6, foes: [ambusher(wound(200))], campaign: { mostNights: 1 } });
    expect([of("wipe").length, party[0].xp]).toEqual([1, 6]);
  });

  test("at 10 a night, the levels come after nights 2, 5, 9, 14, 20, 27, 35, 45 and 60", () => {
    const { of, events } = forcedCampaign({ foes: HARMLESS, campaign: { otherXp: 10 } });
    const nightOf = (event) => events.slice(0, events.indexOf(event)).findLast(({ type }) => type === "night").night;
    expect(of("level").map(nightOf)).toEqual([2, 5, 9, 14, 20, 27, 35, 45, 60]);
    expect([of("night").length, of("ends")[0].how]).toEqual([60, "retired"]);
  });

  test("a party that starts later has the XP of its level", () => {
    expect(forcedCampaign({ party: [hero({ level: 9 })], foes: HARMLESS, campaign: { otherXp: 10 } }).of("night")).toHaveLength(15);
  });

  test("the best player's XP goes to one character", () => {
    const { party } = forcedCampaign({ party: PAIR, foes: HARMLESS, campaign: { bestPlayerXp: 2, mostNights: 1 } });
    expect(party.map(({ xp }) => xp).sort()).toEqual([0, 0, 2]);
  });

  test("it is given as the night ends, and may bring two levels", () => {
    const { arriving } = forcedCampaign({ foes: HARMLESS, campaign: { perNight: 2, otherXp: 50, mostNights: 2 } });
    expect(arriving("level")).toEqual([1, 1, 3, 3]);
    // Two Hit Dice of 3 at each level; STA is 0 until level 3 has added its health.
    expect(arriving("maxHealth")).toEqual([200, 200, 212, 212]);
  });
});

test("a Luck Point comes with each night and each level, and is kept, p. 41", () => {
  const { arriving } = forcedCampaign({ foes: HARMLESS, campaign: { luckPerNight: 1, otherXp: 10, mostNights: 4 } });
  expect(arriving("luck")).toEqual([1, 2, 4, 5]);
});

test("half a Luck Point a night is one every other night", () => {
  const { arriving } = forcedCampaign({ foes: HARMLESS, campaign: { luckPerNight: 0.5, mostNights: 4 } });
  expect(arriving("luck")).toEqual([0, 1, 1, 2]);
});

test("a Luck Stone gives its points once", () => {
  const party = [hero({ items: [{ item: "luck-stone", charges: 3 }] })];
  expect(forcedCampaign({ party, foes: HARMLESS, campaign: { perNight: 2, mostNights: 2 } }).arriving("luck")).toEqual([3, 3, 3, 3]);
});

describe("rests, p. 41", () => {
  test("a short one between fights, and a long one for each day between nights", () => {
    const { arriving } = forcedCampaign({ foes: [ambusher(wound(30))], campaign: { perNight: 2, downtime: 5, mostNights: 2 } });
    expect(arriving("health").slice(0, 3)).toEqual([200, 170 + 4, 144 + 5 * 3]);
  });

  test("a party below half of its health goes home", () => {
    const night = (damage) => forcedCampaign({ foes: [ambusher(wound(damage))], campaign: { perNight: 2, mostNights: 1 } }).of("fight");
    expect([night(104).length, night(105).length]).toEqual([2, 1]);
  });

  test("a written potion is used up for good, and a level's own is bought again", () => {
    const potions = (entry, item) =>
      forcedCampaign({
        party: [entry],
        foes: [ambusher(wound(1))],
        tactics: { party: { healAt: 1 } },
        campaign: { mostNights: 2 },
      }).arriving(item);
    const rogue = hero({ class: "rogue", level: 2, items: ["minor healing potion"] });
    expect(potions(rogue, "minor-healing-potion")).toEqual([1, 0]);
    expect(potions({ ...rogue, gear: "by-level" }, "minor-healing-potion")).toEqual([1, 1]);
  });
});

describe("injuries, p. 46", () => {
  /** Frail drops on the first night only, since the encounter is for level 1. */
  const after = (face, campaign) =>
    forcedCampaign({
      face,
      between: 2,
      party: PAIR,
      encounters: [
        { foes: FELLS_THE_FRAIL, levels: 1 },
        { foes: HARMLESS, levels: "2..9" },
      ],
      campaign: { otherXp: 20, mostNights: 5, ...campaign },
    }).arriving("conditions");

  test("beaten lasts 1d6 days", () => expect(after(4, { downtime: 1 })).toEqual(["", "beaten", "", "", ""]));
  test("injured lasts 1d6 months", () => expect(after(3, { downtime: 20 })).toEqual(["", "injured", "injured", "", ""]));
  test("maimed lasts for ever", () => expect(after(2, { downtime: 365 })).toEqual(["", "maimed", "maimed", "maimed", "maimed"]));
  test("one who is maimed twice in a night takes two harms", () => {
    const { of, party } = forcedCampaign({ face: 2, party: PAIR, foes: FELLS_THE_FRAIL, campaign: { perNight: 2, mostNights: 1 } });
    expect([of("harm").map(({ harm }) => harm), party[0].injuries.length]).toEqual([["maimed", "maimed"], 2]);
  });
  test("a Cure is bought with a level", () => expect(after(2, { cures: "each-level" })).toEqual(["", "", "", "", ""]));

  test.each([
    [3, "maimed", 3],
    [4, "injured", 3],
    [9, "", 7],
  ])("with %i Luck Points, a roll of 2 is bought up as far as leaves 3", (luck, left, kept) => {
    const party = PAIR.with(0, { ...PAIR[0], luck });
    const { arriving } = forcedCampaign({ face: 2, party, foes: FELLS_THE_FRAIL, campaign: { mostNights: 2 } });
    expect([arriving("conditions")[1], arriving("luck")[1]]).toEqual([left, kept]);
  });

  test("until then, injuries add up", () => {
    const conditions = (cures) =>
      forcedCampaign({ face: 2, party: PAIR, foes: FELLS_THE_FRAIL, campaign: { cures, mostNights: 3 } }).arriving("conditions");
    expect(conditions("each-level")).toEqual(["", "maimed", "maimed,maimed"]);
    expect(conditions("each-night")).toEqual(["", "", ""]);
  });
});

test("a drained level stays lost until it is earned again, p. 147", () => {
  const encounters = [
    { foes: [ambusher([{ handler: "drain-level" }])], levels: 4 },
    { foes: HARMLESS, levels: "1..3" },
  ];
  const { arriving } = forcedCampaign({ party: [hero({ level: 4 })], encounters, campaign: { otherXp: 20, toLevel: 5, mostNights: 3 } });
  expect(arriving("level")).toEqual([4, 3, 4]);
  expect(arriving("maxHealth")).toEqual([200, 193, 200]);
});

describe("the lost, p. 63", () => {
  const party = [
    hero({ name: "Frail", level: 3, health: 20 }),
    hero({ level: 7, health: 2000 }),
    hero({ name: "Third", level: 7, health: 2000 }),
  ];
  const killing = (campaign) =>
    forcedCampaign({
      party,
      foes: [ambusher([{ takeOut: "dead" }], { level: { max: 3 } })],
      campaign: { perNight: 3, mostNights: 1, ...campaign },
    });

  test("the night ends, and one of the same class joins a level lower, with none of the night's XP", () => {
    const { of, party: now } = killing();
    expect(of("lost")).toMatchObject([{ who: "Frail", fate: "outright", by: "Opening" }]);
    expect(of("joins").at(-1)).toMatchObject({ who: "Frail's successor", class: "warrior", level: 2, isFounder: false });
    expect([of("fight").length, now.map(({ xp }) => xp)]).toEqual([1, [20, 274, 274]]);
  });

  test("or a level below the party", () => expect(killing({ successors: "below-the-party" }).of("joins").at(-1).level).toBe(6));

  test("one who is turned to stone is replaced too", () => {
    const { of } = forcedCampaign({ party, foes: [ambusher([{ harm: "petrified" }], { level: { max: 3 } })], campaign: { mostNights: 1 } });
    expect([of("lost")[0].fate, of("joins").length, of("harm")]).toEqual(["petrified", 4, []]);
  });

  test.each([
    ["regroup", "roll", ["Hero"], "cut-off"],
    ["regroup", "die", ["Hero", "Hero's successor", "Hero's successor 2"], "cut-off"],
    ["new-party", "roll", ["Hero", "Hero's successor", "Hero's successor 2"], "cut-off"],
    ["end", "roll", ["Hero"], "wiped"],
  ])("onWipe %s, where the fallen %s", (onWipe, afterWipe, joiners, ending) => {
    const { of } = forcedCampaign({ face: 6, foes: [ambusher(wound(200))], rules: { afterWipe }, campaign: { onWipe, mostNights: 2 } });
    expect([of("joins").map(({ who }) => who), of("ends")[0].how]).toEqual([joiners, ending]);
    expect(of("lost").map(({ fate }) => fate)).toEqual(afterWipe === "die" ? ["left", "left"] : []);
  });
});
