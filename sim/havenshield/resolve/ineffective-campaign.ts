// What a scenario may validly say of a campaign, but which could have no effect.
import type { InputError } from "../../errors.ts";
import { listed } from "../../names.ts";
import { gradesOf } from "../campaign/diet.ts";
import { CAMPAIGN_METRICS } from "../campaign/measures.ts";
import { ownOutings } from "../campaign/menu.ts";
import type { CampaignScenario, HavenshieldScenario } from "../scenario.ts";
import { PLACING_KEYS } from "../terms/campaign.ts";
import { METRICS } from "../trials/metrics.ts";
import { errorsOf, type Finding } from "./ineffective-input.ts";

export function ineffectiveWithoutCampaign({ encounters = [], expect = {} }: HavenshieldScenario): InputError[] {
  const why = "is for a campaign; add the key 'campaign', or use havenlab campaign";
  return errorsOf(
    [],
    [
      ...encounters.flatMap((encounter, index) =>
        PLACING_KEYS.map((key): Finding => encounter[key] !== undefined && [["encounters", index, key], why]),
      ),
      ...Object.keys(expect).map((metric): Finding => metric in CAMPAIGN_METRICS && !(metric in METRICS) && [["expect", metric], why]),
    ],
  );
}

function outingFindings(scenario: CampaignScenario): Finding[] {
  const { encounters = [], campaign: plan } = scenario;
  return ownOutings(scenario).flatMap((outing) =>
    outing.encounters.flatMap((encounter, at): Finding[] => {
      const path = (key: string) => ["encounters", encounters.indexOf(encounter), key];
      const isAlone = outing.adventure === undefined && (outing.levels ?? outing.weight) !== undefined;
      const link = (["table", "route", "during"] as const).find((key) => encounter[key] !== undefined);
      return [
        ...(["levels", "weight"] as const).map(
          (key): Finding =>
            (encounter[key] ?? outing[key]) !== outing[key] && [path(key), `differs from the rest of '${outing.adventure}'; give it once`],
        ),
        Number.parseInt(encounter.levels ?? "1", 10) >= plan.toLevel && [
          path("levels"),
          `is never met, since the party retires at level ${plan.toLevel}`,
        ],
        isAlone && link !== undefined && [path(link), "ties it to other encounters; give them all one 'adventure'"],
        at === outing.encounters.length - 1 &&
          encounter.rest !== "none" && [
            path("rest"),
            "comes after the last encounter of its adventure, where campaign.rest says how the party rests",
          ],
      ];
    }),
  );
}

/** `ofDiet` is the levels that none of its own encounters is for. */
export function ineffectiveForCampaign(scenario: CampaignScenario, ofDiet: readonly number[]): InputError[] {
  const { campaign: plan, expect = {} } = scenario;
  const isEmpty = gradesOf({ ...plan, boss: undefined }).length === 0;
  const drawsNothing = ofDiet.length === 0 && plan.boss === undefined;
  const isOneOutingANight = drawsNothing && ownOutings(scenario).every(({ encounters }) => encounters.length >= (plan.perNight ?? 0));
  return errorsOf(
    [],
    [
      isOneOutingANight &&
        plan.rest !== "short" && [
          ["campaign", "rest"],
          "comes between two adventures, and a night here holds only one; give its encounters a 'rest', or raise 'perNight'",
        ],
      plan.diet !== undefined &&
        ofDiet.length === 0 && [
          ["campaign", "diet"],
          "is never met, since the scenario's own encounters are for every level; remove them, or give them 'levels'",
        ],
      ofDiet.length > 0 &&
        isEmpty &&
        plan.otherXp === 0 && [["campaign", "diet"], "holds no encounter; write one such as 2 average, 1 difficult"],
      plan.perNight !== undefined &&
        ownOutings(scenario).length === 0 && [
          ["campaign", "perNight"],
          "is for the scenario's own encounters; a diet gives its own numbers, as in 4 average",
        ],
      ...(["only", "without"] as const).map(
        (key): Finding => plan[key] !== undefined && drawsNothing && [["campaign", key], "narrows the diet, and none is met"],
      ),
      ...Object.keys(expect).map(
        (metric): Finding =>
          !(metric in CAMPAIGN_METRICS) && [
            ["expect", metric],
            `is not measured of a campaign, which has ${listed(Object.keys(CAMPAIGN_METRICS))}`,
          ],
      ),
      ...outingFindings(scenario),
    ],
  );
}
