// What the studies need of a campaign.
import { settingText } from "../../setting-words.ts";
import type { Probe, Studies } from "../../studies.ts";
import { rulingProbes } from "../../switches.ts";
import type { CampaignScenario } from "../scenario.ts";
import { SWITCHES } from "../schema/rulings.ts";
import type { WrittenScenario } from "../schema/scenario.ts";
import { CURES, SUCCESSORS, WIPE_CHOICES } from "../terms/campaign.ts";
import { dietWords } from "../words/campaign.ts";
import { tacticProbes } from "./probes.ts";
import { studies } from "./studies.ts";

/** A campaign is too dear to play under every ruling, so these are the ones about surviving. */
const RULINGS_TRIED = ["afterWipe", "minorSpellLimit", "startingHealth", "healingRevives", "escalation"];

function probes(scenario: CampaignScenario): Probe[] {
  const { campaign: plan, tactics, rules } = scenario;
  const others = <Key extends keyof typeof plan>(key: Key, values: readonly (typeof plan)[Key][]): Probe[] =>
    values.flatMap((value) =>
      value === plan[key]
        ? []
        : [{ group: "Campaign", name: `${key}: ${value}`, label: settingText(key, value), set: [`campaign.${key}=${value}`] }],
    );
  const retreatAt = tactics.party.retreatAt === 0 ? 0.25 : 0;
  return [
    ...rulingProbes(Object.fromEntries(Object.entries(SWITCHES).filter(([key]) => RULINGS_TRIED.includes(key))), rules),
    ...tacticProbes(scenario),
    {
      group: "Tactics",
      name: `Party: retreatAt ${retreatAt}`,
      label: settingText("retreatAt", retreatAt),
      set: [`tactics.party.retreatAt=${retreatAt}`],
    },
    ...others("luckPerNight", [0, 1]),
    ...others("cures", CURES),
    ...others("successors", SUCCESSORS),
    ...others("onWipe", WIPE_CHOICES),
    ...others("otherXp", [0, 4]),
  ];
}

export const campaignStudies: Studies<CampaignScenario, WrittenScenario> = {
  metrics: ["retire", "deaths", "gone", "wipes", "sessions"],
  swing: { spreads: ["deaths", "sessions"], rates: ["anyDeath"] },
  conditions: (scenario) => `${studies.conditions(scenario)} The party meets ${dietWords(scenario.campaign)}.`,
  probes,
};
