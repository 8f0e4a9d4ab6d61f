import type { Path } from "../errors.ts";
import { GRADING } from "../fights/outcomes.ts";
import { fightCharts, OUTCOME_NAMES } from "../fights/presentation.ts";
import { squash } from "../names.ts";
import { isRecord } from "../schema.ts";
import type { GameSystem } from "../system.ts";
import { prepare } from "./campaign/prepare.ts";
import { catalogue } from "./catalogue.ts";
import { fileOf } from "./file.ts";
import { POWER_LISTS } from "./powers/power.ts";
import { boardAfter } from "./replay/board.ts";
import type { FightEvent } from "./replay/events.ts";
import { narrate } from "./replay/narrate.ts";
import { record } from "./replay/replay.ts";
import { resolve } from "./resolve/campaign.ts";
import { withoutMadeTitle } from "./resolve/title.ts";
import { checkModule } from "./rules/module-hooks.ts";
import type { HavenshieldScenario } from "./scenario.ts";
import { listLevers } from "./schema/levers.ts";
import { RULINGS } from "./schema/rulings.ts";
import { groupListsOf, scenarioSchema, type WrittenScenario } from "./schema/scenario.ts";
import { shorthands } from "./shorthand.ts";
import { studies } from "./studies/studies.ts";
import { AS_A_CAMPAIGN } from "./system-of-campaigns.ts";
import { USUAL_DIET, USUAL_TURN_BACK } from "./terms/campaign.ts";
import { withoutPresetSettings } from "./terms/presets.ts";
import { assumptionsOf } from "./words/assumptions.ts";
import { readingsTouched } from "./words/readings.ts";
import { afterWipe, notInDanger, trialWords, verdictOf } from "./words/verdict.ts";

export const havenshield: GameSystem<HavenshieldScenario, WrittenScenario, FightEvent> = {
  id: "havenshield",
  credit: "Havenshield is by D.S. Myers (2016), under CC BY 3.0.",
  schema: scenarioSchema,
  rulings: RULINGS,
  levers: listLevers,
  words: trialWords,
  catalogue,
  shorthands,
  resolve,
  concise: fileOf,
  prepare,
  assumptions: assumptionsOf,
  studies,
  kindOf: (scenario) => ("campaign" in scenario && scenario.campaign !== undefined ? AS_A_CAMPAIGN : undefined),
  campaignSetting: studies.arena?.reference,
  editable: (data) => withoutMadeTitle(isRecord(data.tactics) ? { ...data, tactics: withoutPresetSettings(data.tactics) } : data),

  fixedSheets(written) {
    const npcs = groupListsOf(written).map(([path, entries]) => [path, entries.map((entry) => (entry.npc ? entry : {}))] as const);
    const lists: (readonly [Path, { name?: string; level?: number; sheetLevel?: number; health?: number }[]])[] = [
      [["party"], written.party],
      ...npcs,
    ];
    return lists.flatMap(([path, entries]) =>
      entries.flatMap(({ name, level = 1, sheetLevel = level, health }, index) =>
        health === undefined
          ? []
          : [{ path: [...path, index], name, level: sheetLevel, key: "health", growsFrom: path[0] === "party" ? "sheetLevel" : undefined }],
      ),
    );
  },

  usualAt(path, data) {
    const written = path.map((key) => squash(String(key))).join(".");
    if (written === "campaign.diet" || written === "campaign.difficulty") return USUAL_DIET;
    const isCampaign = isRecord(data) && Object.keys(data).some((key) => squash(key) === "campaign");
    return isCampaign && written === "turnback" ? USUAL_TURN_BACK : undefined;
  },

  leadKey: "party",
  homebrewKeys: ["bestiary", ...POWER_LISTS],
  variantKeys: ["rules", "overrides", "tactics"],
  nesting: { key: "encounters", list: "foes", others: ["allies"], like: "foes" },

  replay(scenario, dice, fight, module) {
    const events = record(scenario, dice, fight, module === undefined ? undefined : checkModule(module));
    return { events, sections: narrate(events) };
  },

  board: ({ events }, lines) => boardAfter(events, lines),

  verdict: verdictOf,
  readings: readingsTouched,
  grading: GRADING,
  outlook: {
    rounds: "rounds",
    characters: "characters",
    killers: "killers",
    gradeWords: {
      "super-easy": "The party is hardly scratched.",
      easy: "It costs the party a little health.",
      average: "A real fight, but usually everyone stays up.",
      difficult: "Expect someone to drop, or half of the party's health to go.",
      "very-difficult": "Expect half of the party to drop, or worse.",
    },
    afterWipe,
    notInDanger,
    riskWords: "The usual fight is easier than this, but too many end in disaster.",
    setbackWords: "It is not so dangerous as that, but the party often fails.",
    outcomeWords: {
      loss: "It ends in a wipe more often than not.",
      draw: "Most fights reach the round limit with neither side beaten.",
      failed: "The party misses its objective more often than not.",
      escape: "The party runs, and gets away, more often than not.",
    },
  },

  headlines: () => ["win", "failed", "turnedBack", "disaster", "anyDown", "anyDeath", "loss", "rounds"],

  charts: [
    ...fightCharts(
      [
        { id: "through", breakdown: "through", form: "bars" },
        { id: "given-arrival", breakdown: "givenArrival", form: "bars" },
        { id: "breaks", breakdown: "breaks", form: "bars", shownAs: OUTCOME_NAMES },
        { id: "routes", breakdown: "routes", form: "bars" },
        { id: "on-arrival", breakdown: "onArrival", form: "bars" },
        { id: "left", breakdown: "left", form: "bars" },
      ],
      [{ id: "damage-by-escalation", breakdown: "damageByEscalation", form: "lines", beneath: "escalation" }],
    ),
    { id: "lasting-harm", breakdown: "lastingHarm", form: "ranked-bars" },
  ],

  tables: [
    { title: "Difficulty", breakdowns: ["grades"], keepEmpty: true, detail: true },
    {
      title: "The day",
      breakdowns: ["reached", "through", "givenArrival"],
      headings: ["Reaches it", "Rests after", "Gets through", "If it arrives", "Death if it arrives"],
      keepEmpty: true,
    },
    { title: "Where the day ends early", breakdowns: ["breaks"], shownAs: OUTCOME_NAMES },
    { title: "The routes compared", breakdowns: ["routes"], keepEmpty: true },
    { title: "What is left on arrival", breakdowns: ["onArrival"], headings: ["Health", "Usage", "Daily powers", "Luck", "Charges"] },
    {
      title: "What is left after each",
      breakdowns: ["left"],
      detail: true,
      headings: ["Health", "Usage", "Daily powers", "Luck", "Charges"],
    },
    { title: "Who falls", breakdowns: ["characters"], keepEmpty: true },
    { title: "Who comes", breakdowns: ["takesPart"], detail: true },
    { title: "Who carries the fight", breakdowns: ["contributions"], keepEmpty: true },
    {
      title: "What the foes do",
      detail: true,
      breakdowns: ["causeFired", "causeUses", "causeDamage", "killers", "whenFired"],
      headings: ["Fires in", "Times", "Damage", "Drops", "Deaths", "Win if fired", "Death if fired"],
    },
    { title: "What the party uses", breakdowns: ["powerUses"], ranked: true, detail: true },
    { title: "Lasting harm", breakdowns: ["lastingHarm"], detail: true },
  ],
};
