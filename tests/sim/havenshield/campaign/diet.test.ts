import { describe, expect, test } from "vitest";
import { loadScenario } from "../../../../scenario/load.ts";
import { GRADES } from "../../../../sim/fights/outcomes.ts";
import { Library } from "../../../../sim/havenshield/bestiary/library.ts";
import { LARGEST_RATED_PARTY, ratedFor } from "../../../../sim/havenshield/campaign/diet.ts";
import { hero, resolve } from "../../../support/battle.ts";
import { standardParty } from "../../../support/diet-rating.ts";
import { simulate } from "../../../support/run.ts";
import { ambusher, seededCampaign } from "./support.ts";

const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const PARTY = "2 warrior, rogue, mage";
const planned = (campaign, more = {}) => resolve({ party: PARTY, campaign, ...more });
const metAt = (campaign, level) =>
  seededCampaign({ party: PARTY, campaign }).menu.offers[level - 1].byGrade.average.map(({ encounters }) => encounters[0].foes[0]);

describe("the rated encounters", () => {
  test("name only the book's monsters, and offer a party of three to six a choice of every label", () => {
    const library = new Library();
    for (let size = 1; size <= LARGEST_RATED_PARTY; size++)
      for (const level of LEVELS)
        for (const grade of GRADES) {
          const helpings = ratedFor(size, level, grade);
          expect(helpings.filter(({ id, count }) => library.find(id)?.id !== id || !(count >= 1))).toEqual([]);
          if (size >= 3) expect(helpings.length, `${size} of level ${level}, ${grade}`).toBeGreaterThan(grade === "average" ? 4 : 0);
        }
  });

  // On other dice than those that chose them. When this fails, `npm run rate-diet` makes the table again.
  test.each([
    ["easy", 4, 500],
    ["average", 4, 1200],
    ["difficult", 5, 300],
  ])("that are %s for %i characters have that label in fight", async (grade, size, fights) => {
    const labels = [];
    for (const level of [1, 3, 5, 7]) {
      const [{ id, count }] = ratedFor(size, level, grade);
      labels.push((await simulate({ ...standardParty(size, level), foes: [{ monster: id, count }] }, { fights })).difficulty);
    }
    expect(labels.filter((label) => label === grade).length, labels.join()).toBeGreaterThanOrEqual(3);
  });
});

describe("a diet", () => {
  test.each([
    ["average", { average: 3 }],
    ["Very Difficult", { "very-difficult": 3 }],
    ["2 average, difficult", { average: 2, difficult: 1 }],
    ["1 easy and 0.25 very_difficult", { easy: 1, "very-difficult": 0.25 }],
  ])("may be written as %s", (diet, read) => expect(planned({ diet }).scenario.campaign.diet).toEqual(read));

  test("a quarter is one night in four", () => {
    const { menu } = seededCampaign({ party: PARTY, campaign: { diet: "1 easy, 0.25 difficult" } });
    const counts = [0, 249, 250, 999].map((roll) => menu.drawNight(1, { position: 0, pick: () => roll }).draws.length);
    expect(counts).toEqual([2, 2, 1, 1]);
  });

  test("a filter narrows it, and gives way where it would leave nothing", () => {
    const { warnings } = planned({ only: "Undead" });
    const isUndead = (level) => metAt({ only: "Undead" }, level).every(({ tags }) => tags?.includes("undead"));
    const others = LEVELS.filter((level) => !isUndead(level));
    expect(others.length).toBeLessThan(LEVELS.length);
    for (const level of others) expect(warnings[0]).toMatch(new RegExp(`^Nothing that 'only' names.*\\b${level}\\b`));
    const [first, ...rest] = metAt({}, 3);
    expect(metAt({ without: first.name }, 3)).toEqual(rest);
  });

  test("homebrew in a book monster's place is met in its numbers", () => {
    const [{ id, count }] = ratedFor(4, 2, "average");
    const { menu } = seededCampaign({ party: PARTY, campaign: {}, bestiary: [{ monster: id, health: 777 }] });
    expect(menu.offers[1].byGrade.average[0].encounters[0].foes).toMatchObject([{ id, count, health: 777 }]);
  });

  test("warns a party that is unlike the one it was rated for", () => {
    expect(planned({}).warnings).toEqual([]);
    expect(planned({}, { party: "2 warrior, rogue" }).warnings).toEqual([expect.stringContaining("with a Mage")]);
    expect(planned({}, { gear: "ordinary" }).warnings).toEqual([expect.stringContaining("gear by level")]);
  });

  test("a boss comes once in each level", () => {
    const events = seededCampaign({ party: "4 warrior:3", campaign: { diet: "1 super-easy", boss: "easy", otherXp: 5, toLevel: 6 } }).play(
      0,
    );
    const levelOf = (event) => events.slice(0, events.indexOf(event)).findLast(({ type }) => type === "night").level;
    expect(events.filter(({ isBoss }) => isBoss).map(levelOf)).toEqual([3, 4, 5]);
  });

  test("the boss of a party of mixed levels comes as the party's level ends", () => {
    // From 20 and 90 XP, the mean level passes 3.5 once both have gained 50. On night 8 they have gained 40 by its end.
    const party = [hero({ level: 2 }), hero({ level: 4 })];
    const campaign = { boss: "super-easy", otherXp: 5, bestPlayerXp: 0, perNight: 1, mostNights: 8 };
    const fights = seededCampaign({ party, foes: [ambusher()], campaign })
      .play(0)
      .filter(({ type }) => type === "fight");
    expect(fights.map(({ isBoss }) => isBoss)).toEqual([...Array(8).fill(false), true]);
  });
});

describe("a scenario's own encounters", () => {
  const room = (name, more) => ({ name, foes: [ambusher()], ...more });
  const namesMet = (encounters, campaign) =>
    seededCampaign({ party: [hero()], encounters, campaign: { otherXp: 20, toLevel: 3, bestPlayerXp: 0, ...campaign } })
      .play(0)
      .flatMap(({ type, name }) => (type === "night" ? ["|"] : type === "fight" ? [name] : []))
      .join("");

  test("a day is played whole, once a night", () => expect(namesMet([room("a"), room("b")])).toBe("|ab|ab|ab"));

  test("tables and adventures go by level", () => {
    const encounters = [room("a", { levels: 1 }), room("b", { adventure: "Keep", levels: "2-9" }), room("c", { adventure: "Keep" })];
    expect(namesMet(encounters)).toBe("|aaa|bcbc|bcbc");
  });

  test("are drawn by weight", () => {
    const met = namesMet([room("a", { weight: 3 }), room("b", { weight: 1 })], { otherXp: 0, perNight: 20, mostNights: 50 });
    expect(Math.abs(met.replace(/[^b]/g, "").length - 250)).toBeLessThan(3 * Math.sqrt((1000 * 3) / 16));
  });
});

test.each([
  [{ diet: "hard" }, {}, "unknown key 'hard'"],
  [{ diet: "7 average" }, {}, "from 0 to 6"],
  [{ diet: "0 average" }, {}, "holds no encounter"],
  [{ diet: "easy" }, { foes: "ogre" }, "is never met"],
  [{ perNight: 4 }, {}, "a diet gives its own numbers"],
  [{ rest: "long" }, { encounters: [{ foes: "ogre" }, { foes: "orc" }] }, "a night here holds only one"],
  [{ only: "gobbledygook" }, {}, "no tag or monster"],
  [{}, { party: "warrior:10" }, "has already reached level 10"],
  [{}, { start: { round: 2 } }, "does not go with a campaign"],
  [{}, { expect: { win: { min: 0.5 } } }, "is not measured of a campaign"],
  [{ toLevel: 3 }, { encounters: [{ foes: "ogre", levels: "3..4" }] }, "retires at level 3"],
  [{}, { encounters: [{ foes: "ogre", levels: "4..2" }] }, "a run of them such as 1..3"],
  [undefined, { encounters: [{ foes: "ogre", levels: 1 }] }, "is for a campaign"],
  [undefined, { foes: "ogre", expect: { retire: { min: 0.5 } } }, "is for a campaign"],
])("%j with %j is refused", (campaign, more, fault) => expect(() => planned(campaign, more)).toThrow(fault));

test("setting one part of a diet or of turnBack that is not written keeps the rest of its default", () => {
  const changed = (set, more = {}) =>
    loadScenario({ base: { data: { party: "warrior, mage", campaign: {}, ...more } }, set: [set] }).scenario;
  expect(changed("campaign.diet.difficult=1").campaign.diet).toEqual({ average: 3, difficult: 1 });
  expect(changed("Campaign.Difficulty.easy=1").campaign.diet).toEqual({ easy: 1, average: 3 });
  expect(changed("campaign.diet.average=2").campaign.diet).toEqual({ average: 2 });
  expect(changed("campaign.diet.difficult=1", { campaign: { diet: "2 easy" } }).campaign.diet).toEqual({ easy: 2, difficult: 1 });
  expect(changed("campaign.diet.difficult=1", { campaign: { difficulty: "2 easy" } }).campaign.diet).toEqual({ easy: 2, difficult: 1 });
  expect(changed("turnBack.below=0.25").turnBack).toEqual({ below: 0.25, deaths: 1 });
});
