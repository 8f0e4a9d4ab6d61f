// How the lab sees Havenshield when a scenario is a campaign.

import { InputError } from "../errors.ts";
import { theRuling } from "../setting-words.ts";
import type { GameSystem } from "../system.ts";
import { CAMPAIGN } from "../trial-words.ts";
import { Campaign } from "./campaign/campaign.ts";
import { chronicleOf } from "./campaign/chronicle.ts";
import type { CampaignEvent } from "./campaign/events.ts";
import type { FightEvent } from "./replay/events.ts";
import { narrate } from "./replay/narrate.ts";
import { Recorder } from "./replay/recorder.ts";
import { checkModule } from "./rules/module-hooks.ts";
import type { CampaignScenario } from "./scenario.ts";
import type { WrittenScenario } from "./schema/scenario.ts";
import { campaignStudies } from "./studies/campaign-studies.ts";
import { campaignAssumptions, campaignReadings, campaignVerdict } from "./words/campaign.ts";

export const AS_A_CAMPAIGN: Partial<GameSystem<CampaignScenario, WrittenScenario, CampaignEvent | FightEvent>> = {
  words: () => CAMPAIGN,
  usualFights: 1000,
  caveat: `A wipe is a fight that leaves the whole party down or helpless, but not always dead. The players' skill, their use of Luck and ${theRuling("afterWipe")} can each move the share who retire by 30 points or more. A sensitivity study measures that for this campaign.`,
  assumptions: campaignAssumptions,
  readings: campaignReadings,
  verdict: campaignVerdict,
  studies: campaignStudies,
  grading: undefined,
  outlook: undefined,
  board: undefined,

  replay(scenario, bag, number, module, night) {
    const campaign = new Campaign(scenario, bag, { module: module && checkModule(module) });
    const recorder = new Recorder();
    const events = campaign.play(number, night === undefined ? undefined : { night, recorder });
    if (night === undefined) return { events, sections: chronicleOf(events, scenario.campaign.toLevel) };
    const nights = events.filter(({ type }) => type === "night").length;
    if (!(Number.isInteger(night) && night >= 1 && night <= nights))
      throw new InputError(`campaign ${number} has no night ${night}; its nights run from 1 to ${nights}`);
    // Each of a night's outings counts its encounters from 1.
    let met = 0;
    const told = recorder.events.map((event) => (event.type === "encounter" ? { ...event, number: ++met } : event));
    return { events: told, sections: met === 0 ? [{ heading: `Night ${night}`, lines: ["Nothing is met."] }] : narrate(told) };
  },

  headlines: () => ["retire", "deaths", "gone", "wipes", "sessions"],

  levels: {
    reach: ["survival", "Everyone"],
    deaths: ["toll", "Deaths"],
    gone: ["toll", "Gone for good"],
    harms: ["toll", "Lasting harms"],
    wipes: ["toll", "Wipes"],
    sessions: ["nights", "Game nights"],
  },

  charts: [
    { id: "survival", breakdown: "survival", form: "lines" },
    { id: "toll", breakdown: "toll", form: "lines" },
    { id: "nights", breakdown: "nights", form: "columns" },
    { id: "losses", breakdown: "losses", form: "columns" },
    { id: "foes", breakdown: "foes", form: "ranked-bars" },
    { id: "fates", breakdown: "fates", form: "ranked-bars" },
    { id: "strength", breakdown: "strength", form: "lines" },
    { id: "reserves", breakdown: "reserves", form: "lines" },
  ],

  tables: [
    { title: "Who survives to each level", breakdowns: ["survival"], keepEmpty: true },
    {
      title: "Level by level",
      breakdowns: ["nights", "toll"],
      headings: ["Game nights", "Deaths", "Gone for good", "Lasting harms", "Wipes"],
    },
    { title: "What takes the toll", breakdowns: ["foes"], ranked: true },
    { title: "How characters are lost", breakdowns: ["fates"], ranked: true },
    {
      title: "The party against the bestiary",
      breakdowns: ["strength", "strain", "reserves"],
      headings: ["Foes' HD", "Party's levels", "Damage taken", "Health", "Luck Points"],
    },
    { title: "Lasting harm", breakdowns: ["harms"], ranked: true, detail: true },
    { title: "How the fights went", breakdowns: ["fightGrades"], keepEmpty: true, detail: true },
  ],
};
