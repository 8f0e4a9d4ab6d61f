// A campaign is resolved as the fight or the day that it lists, and then given its plan.

import { InputError, type Path, under } from "../../errors.ts";
import { hint, listed, NameIndex, suggestionFor } from "../../names.ts";
import { given } from "../../schema.ts";
import type { Resolution } from "../../system.ts";
import { BOOK } from "../bestiary/book/index.ts";
import { Library } from "../bestiary/library.ts";
import type { Monster } from "../bestiary/monster.ts";
import { answersTo, courseOf, gradesOf, LARGEST_RATED_PARTY } from "../campaign/diet.ts";
import { ownOutings } from "../campaign/menu.ts";
import type { CampaignScenario, HavenshieldScenario } from "../scenario.ts";
import type { WrittenScenario } from "../schema/scenario.ts";
import { singly } from "../terms/adventure.ts";
import { type CampaignPlan, type Grade, isForLevel, levelOfParty, USUAL_DIET, USUAL_PER_NIGHT } from "../terms/campaign.ts";
import { idleWithoutRests } from "./idle-overrides.ts";
import { ineffectiveForCampaign, ineffectiveWithoutCampaign } from "./ineffective-campaign.ts";
import { resolveScenario } from "./scenario.ts";
import { madeTitle, titleOf } from "./title.ts";

type WrittenPlan = NonNullable<WrittenScenario["campaign"]>;

const BOOK_TAGS = [...new Set(BOOK.flatMap(({ tags = [] }) => tags))];

function filterOf(names: readonly string[] | undefined, path: Path): string[] | undefined {
  const [tags, book] = [new NameIndex(BOOK_TAGS.map((tag) => [tag, tag])), new Library()];
  return names?.map((name, index) => {
    const word = tags.find(name) ?? book.find(name)?.id;
    if (word !== undefined) return word;
    const known = [...BOOK_TAGS, ...BOOK.map(suggestionFor)];
    throw new InputError(`no tag or monster of the book is called '${name}'; ${hint(name, known, "write one such as undead or ogre")}`, [
      ...path,
      index,
    ]);
  });
}

/** The levels at which the party's own encounters leave it to the diet. */
function levelsOfDiet(scenario: HavenshieldScenario, toLevel: number): number[] {
  const own = ownOutings(scenario);
  return Array.from({ length: toLevel - 1 }, (_, index) => index + 1).filter((level) => !own.some((each) => isForLevel(each, level)));
}

function planOf({ diet, boss, only, without, perNight, ...settings }: WrittenPlan, scenario: HavenshieldScenario): CampaignPlan {
  const own = ownOutings(scenario);
  // A day, as it is written, is one night.
  const usual = own.length === 1 && scenario.encounters !== undefined && own[0].encounters.length > 1 ? 1 : USUAL_PER_NIGHT;
  return {
    ...given({
      diet: diet ?? (levelsOfDiet(scenario, settings.toLevel).length > 0 ? USUAL_DIET : undefined),
      boss: boss === "none" ? undefined : boss,
      only: filterOf(only, ["only"]),
      without: filterOf(without, ["without"]),
      perNight: perNight ?? (own.length > 0 ? usual : undefined),
    }),
    ...settings,
  };
}

/** Every label at every level that the party may meet from the bestiary. */
function coursesOf(scenario: CampaignScenario) {
  const { campaign: plan, party } = scenario;
  const ofDiet = levelsOfDiet(scenario, plan.toLevel);
  const isMet = (level: number, grade: Grade): boolean => grade === plan.boss || ofDiet.includes(level);
  return gradesOf(plan).flatMap((wanted) =>
    Array.from({ length: plan.toLevel - 1 }, (_, index) => index + 1)
      .filter((level) => isMet(level, wanted))
      .map((level) => {
        const course = courseOf(plan, singly(party).length, level, wanted);
        if (course === undefined) throw new InputError(`leaves no monster to meet at level ${level}`, ["campaign", "without"]);
        return { level, wanted, ...course };
      }),
  );
}

function dietWarnings(scenario: CampaignScenario, written: WrittenScenario, drawn: readonly string[]): string[] {
  const { campaign: plan, party } = scenario;
  const first = levelOfParty(singly(party).map(({ level }) => level));
  const size = singly(party).length;
  const courses = coursesOf(scenario).filter(({ level }) => level >= first);
  const levelWords = (levels: readonly number[]): string => `level${levels.length > 1 ? "s" : ""} ${listed(levels.map(String))}`;
  const byLabel = gradesOf(plan).flatMap((label) => {
    const all = courses.filter(({ wanted }) => wanted === label);
    const [missing, unfiltered] = [all.filter(({ grade }) => grade !== label), all.filter(({ isUnfiltered }) => isUnfiltered)];
    return [
      missing.length > 0 &&
        `No encounter was found that is ${label} for a party of ${size} at ${levelWords(missing.map(({ level }) => level))}, so the nearest label is met there.`,
      unfiltered.length > 0 &&
        `Nothing that 'only' names makes a rated ${label} encounter at ${levelWords(unfiltered.map(({ level }) => level))}, so any monster is met there.`,
    ];
  });
  const filled = levelsOfDiet(scenario, plan.toLevel).filter((level) => level >= first);
  const hasOwn = ownOutings(scenario).length > 0;
  const isUnmet = ({ id }: Monster): boolean => !drawn.includes(id) && !scenario.bestiary.some((monster) => monster.id === id);
  const unmet = hasOwn ? [] : new Library(written.bestiary).homebrew.filter(isUnmet);
  return [
    ...byLabel,
    ...(plan.without ?? []).map(
      (word) =>
        !coursesOf({ ...scenario, campaign: { ...plan, without: [] } }).some(({ helpings }) =>
          helpings.some(({ id }) => answersTo(id, [word])),
        ) && `The diet holds no ${word}, so 'without' has none to leave out.`,
    ),
    courses.length > 0 &&
      size > LARGEST_RATED_PARTY &&
      `Encounters were rated for parties of up to ${LARGEST_RATED_PARTY}. This one meets more foes in proportion, whose labels were not measured.`,
    courses.length > 0 &&
      size > 1 &&
      party.every(({ class: calling }) => calling === "warrior" || calling === "rogue") &&
      "The diet is rated for a party with a Mage. This one has none, so its fights may be far from their labels.",
    courses.length > 0 &&
      party.some(({ gear }) => gear !== "by-level") &&
      "The diet is rated for a party with gear by level. Without it, some monsters are much harder to hurt.",
    hasOwn && filled.length > 0 && `None of the scenario's encounters is for ${levelWords(filled)}, so the diet is met there.`,
    unmet.length > 0 &&
      `A campaign draws only the book's monsters by difficulty; to meet ${listed(unmet.slice(0, 5).map(({ name }) => name))}, give it encounters of your own.`,
  ].filter((warning) => warning !== false);
}

function resolveCampaign({ campaign, turnBack, ...rest }: WrittenScenario, writtenPlan: WrittenPlan): Resolution<CampaignScenario> {
  if (rest.start !== undefined) throw new InputError("is for a fight in progress, and does not go with a campaign", ["start"]);
  const party = rest.party.map((entry) => ({ ...entry, gear: entry.gear ?? rest.gear ?? "by-level" }));
  const written = { ...rest, party };
  const hasOwn = rest.encounters !== undefined || rest.foes.length > 0 || rest.hazards !== undefined;
  if (!hasOwn && rest.objective !== undefined)
    throw new InputError("needs 'foes' or 'encounters'; a diet has no objectives", ["objective"]);
  const against = (ids: readonly string[]): Resolution<HavenshieldScenario> =>
    resolveScenario({
      ...written,
      encounters: undefined,
      objective: undefined,
      take: hasOwn ? undefined : rest.take,
      foes: ids.map((monster) => ({ monster })),
    });
  const base = hasOwn ? resolveScenario(written) : against(["rat"]);
  const own = hasOwn ? base.scenario : { ...base.scenario, foes: [] };
  const plan = under(["campaign"], () => planOf(writtenPlan, own));
  if (own.party.every(({ level }) => level >= plan.toLevel))
    throw new InputError(`has already reached level ${plan.toLevel}, where the campaign ends; start it lower`, ["party"]);
  const planned = { ...own, name: titleOf(rest.name, madeTitle({ ...own, campaign: plan })), ...given({ turnBack }), campaign: plan };

  // Homebrew that takes a book monster's place does so in the diet too, in the same numbers.
  const drawn = [...new Set(coursesOf(planned).flatMap(({ helpings }) => helpings.map(({ id }) => id)))];
  const changed = new Library(rest.bestiary).homebrew.flatMap(({ id }) => (drawn.includes(id) ? [id] : []));
  const others = changed.length === 0 ? undefined : against(changed);
  const blocks = others?.scenario.foes.map(({ count: _, rank: _rank, ...block }) => block) ?? [];
  const all = [...own.bestiary, ...blocks, ...(others?.scenario.bestiary ?? [])];
  const bestiary = all
    .filter(({ id }, index) => all.findIndex((other) => other.id === id) === index)
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  const scenario = { ...planned, bestiary };
  return {
    scenario,
    warnings: [...new Set([...dietWarnings(scenario, written, drawn), ...base.warnings, ...(others?.warnings ?? [])])],
    ineffective: [...ineffectiveForCampaign(scenario, levelsOfDiet(scenario, plan.toLevel)), ...(base.ineffective ?? [])],
  };
}

/** Any scenario of Havenshield: a campaign, or else a fight or a day. */
export function resolve(written: WrittenScenario): Resolution<HavenshieldScenario> {
  if (written.campaign !== undefined) return resolveCampaign(written, written.campaign);
  const { ineffective = [], ...resolution } = resolveScenario(written);
  const warnings = [...resolution.warnings, ...idleWithoutRests(resolution.scenario)];
  return { ...resolution, warnings, ineffective: [...ineffectiveWithoutCampaign(resolution.scenario), ...ineffective] };
}
