// People read names and sentences. Keys and ids are for JSON and CSV.

import { expect, test } from "vitest";
import { listCreatures, listPowers } from "../../analysis/browse.ts";
import { runFight } from "../../analysis/fight.ts";
import { pathWords } from "../../analysis/path-words.ts";
import { present } from "../../analysis/presentation.ts";
import { runSweep } from "../../analysis/sweep.ts";
import { runTune } from "../../analysis/tune/tune.ts";
import { reportOf } from "../../library/studies.ts";
import { chartsOf } from "../../reports/charts/specs.ts";
import { creatureList, powerList } from "../../reports/listings.ts";
import { toMarkdown } from "../../reports/markdown.ts";
import { columnNotes, fightSummary } from "../../reports/summary.ts";
import { runner, subject } from "../support/study.ts";

const FIGHT = { party: "2 warrior, rogue", foes: "2 goblins, troll, wolf, wolf" };
const DAY = { party: "warrior", encounters: [{ name: "The yard", foes: "goblin" }, { foes: "ogre" }] };
const BATTLE = { system: "birthright-battle", attacker: "knights", defender: "pikemen" };

test.each([
  [FIGHT, "foes.0.count", "Goblin count"],
  [FIGHT, "FOES.trolls.AP", "Troll AP"],
  [FIGHT, "foes.3.magDefense", "Wolf 2 MAG defense"],
  [FIGHT, "foes.*.health", "Foes' health"],
  [FIGHT, "party.*.level", "Party level"],
  [FIGHT, "party.1.level", "Rogue level"],
  [FIGHT, "foes.0.monster", "Foes entry 1 monster"],
  [FIGHT, "foes.1.abilities.regenerate.heal", "Troll Regenerate heal"],
  [FIGHT, "rules.escalationDamage", "Escalation damage"],
  [DAY, "encounters.0.foes.0.count", "The yard Goblin count"],
  [BATTLE, "attacker.0.count", "Attacker Knights count"],
])("a path is put in words: %#", (data, path, words) => {
  expect(pathWords(subject(data).loaded.scenario, path)).toBe(words);
});

test("a sweep and a tuning name what they vary in words, and keep its path in their data", async () => {
  const duel = subject({ party: "warrior", foes: "goblin" });
  const vary = "foes.0.count=1..4";
  const results = [
    await runSweep(duel, runner, { vary: [vary], fights: 40 }),
    await runTune(duel, runner, { vary, target: "win=50%", fights: 40 }),
  ];
  for (const { verdict, sections, charts, rows } of results.map(reportOf)) {
    for (const shown of [verdict, sections, charts]) expect(JSON.stringify(shown)).toMatch(/^(?!.*foes\.0).*Goblin count/);
    expect(JSON.stringify(rows)).toContain("foes.0.count");
  }
});

test("lists give names, and each name finds its entry", () => {
  const [monsters] = creatureList(listCreatures(), []);
  expect(monsters.rows.map(([name]) => name)).toContain("Beast of the Greenwood");
  const [items] = powerList(listPowers("items"), "items", false);
  expect(items.rows.map(([name]) => name)).toContain("Assassin's Tongue");
  expect([listCreatures({ name: "Beast of the Greenwood" }).length, listPowers("items", "Assassin's Tongue").length]).toEqual([1, 1]);
});

test("a chart gives the grades in words, and the result keeps their ids", async () => {
  const shown = present(await runFight(subject(FIGHT).loaded, runner, { fights: 4 }));
  const { views } = chartsOf(shown).find(({ id }) => id === "difficulty");
  expect([views[0].data.values.at(-1).at, shown.result.breakdowns.grades.rows.at(-1).at]).toEqual(["Very difficult", "very-difficult"]);
});

test("a system with no bestiary says so", () => {
  expect(() => listCreatures({}, { system: "birthright-battle" })).toThrow("birthright-battle has no bestiary");
});

test("no text of the book's monsters, spells, items or powers nests brackets deeper than two", () => {
  const texts = [
    ...listCreatures().flatMap(({ abilities }) => abilities),
    ...["spells", "items", "powers"].flatMap((list) => listPowers(list).map(({ summary }) => summary)),
  ].map(({ text }) => text);
  const withoutInnermost = (text) => text.replace(/\([^()]*\)/g, "");
  expect(texts.length).toBeGreaterThan(400);
  expect(texts.filter((text) => /[()]/.test(withoutInnermost(withoutInnermost(text))))).toEqual([]);
});

test("a condition that is taken out of its brackets loses nothing", () => {
  const [{ abilities }] = listCreatures({ name: "chuul" });
  expect(abilities.find(({ name }) => name === "Paralytic").text).toMatch(
    /DEX 13 \(on a failure, is in its mouth\)\. In its mouth means: cannot move;.*STA 12 \(on a failure, is paralysed\)\); ended by STR 13.*\. Paralysed means: cannot act/,
  );
});

test("a day's footnotes do not chain their headings", async () => {
  const { result, tables } = present(await runFight(subject(DAY).loaded, runner, { fights: 4 }));
  const notes = tables.flatMap((plan) => columnNotes(result, plan)).map(({ text }) => text);
  expect(notes).toContain(result.breakdowns.onArrival.about);
  expect(notes.join(" ")).not.toMatch(/ and [A-Z][\w ]* and [A-Z]/);
});

const summaryOf = async (data, medium) => {
  const presentation = present(await runFight(subject(data).loaded, runner, { fights: 100 }));
  return { presentation, text: toMarkdown(fightSummary(presentation, medium)) };
};
const DOOMED = {
  party: "warrior, mage:2",
  foes: "troll, 4 skeletons",
  rules: { escalation: "off" },
  tactics: { party: { retreatAt: 0.1 } },
};

test.each([
  ["fight", DOOMED],
  ["day", { ...DAY, encounters: [{ foes: "2 trolls", rules: { escalationDamage: 2 }, tactics: { foes: { finishOff: "never" } } }] }],
  ["skirmish", { system: "birthright-skirmish", party: "fighter", foes: "6 orogs" }],
])("a page on a %s names its rulings and tactics, and calls a wipe a wipe", async (_, data) => {
  const { presentation, text } = await summaryOf(data, "page");
  const shown = [text, ...chartsOf(presentation).flatMap(({ views }) => views[0].data.values.map((row) => `${row.series} ${row.at}`))];
  expect(shown.join(" ").match(/\b[a-z]+[A-Z]\w+|\(ruling \w+|\b[Ll]oss\b|\bbeaten\b/g)).toBeNull();
  expect(presentation.result.verdict).toContain("the ruling “After a wipe”");
});

test("a terminal gives a ruling's key beside its name, and programs still find a wipe as Loss", async () => {
  const { presentation, text } = await summaryOf(DOOMED, "terminal");
  expect(text).toContain("After a wipe (afterWipe)");
  expect(presentation.result.breakdowns.rounds.series).toContain("Loss");
});

test("a day's main threat comes with its encounter", async () => {
  const { presentation } = await summaryOf({ party: "warrior", encounters: [{ foes: [{ monster: "troll", name: "St. Grim" }] }] }, "page");
  expect(presentation.result.verdict).toMatch(/The main threat is “St\. Grim: [^”]+”, in encounter 1\./);
});

test("no spell, item, power or monster cites a ruling by its key", () => {
  const cards = [...["spells", "items", "powers"].flatMap((list) => listPowers(list)), ...listCreatures()];
  const texts = cards.flatMap((card) => card.abilities?.map(({ text }) => text) ?? card.summary.text).join(" ");
  expect(texts).toContain("(the ruling “Repeat summons”)");
  expect(texts).not.toContain("(ruling ");
});

test.each([
  [{ party: [{ class: "mage", items: ["ring of fire protecton"] }] }, "Ring of Fire Protection"],
  [{ party: [{ class: "warrior", weapon: "lnog sword" }] }, "long sword"],
  [{ foes: "ash goul" }, "Ash Ghoul"],
])("a slip in %j is answered with a name", (changes, name) => {
  expect(() => subject({ ...FIGHT, ...changes }).loaded).toThrow(`did you mean ${name}?`);
});
