import type { Expectations } from "../scenario-keys.ts";
import { given } from "../schema.ts";
import type { Monster } from "./bestiary/monster.ts";
import type { Power } from "./powers/power.ts";
import type { CharacterEntry } from "./schema/characters.ts";
import type { Overrides } from "./schema/overrides.ts";
import type { Rules } from "./schema/rulings.ts";
import type { OwnTactics, Tactics } from "./schema/tactics.ts";
import type { Arrival, Count, Objective, RestOnCondition, TurnBack } from "./terms/adventure.ts";
import type { CampaignPlan, Placing } from "./terms/campaign.ts";
import type { BattleBonus, Rest, Stance } from "./terms/choices.ts";
import type { Hazard } from "./terms/hazards.ts";
import { ownSettings, spelledOut } from "./terms/presets.ts";
import type { SceneTag } from "./terms/scene.ts";
import type { ConditionEffect } from "./vocabulary/types.ts";

export type Rank = "front" | "back";

/** Some number of one stat block, on either side. */
export interface Group extends Monster {
  count: Count;
  arrives?: Arrival;
  rank: Rank;
  /** No Lethal Attack kills it outright (p. 46). */
  named?: boolean;
  mounted?: boolean;
  currentHealth?: number;
}

export interface Encounter extends Placing {
  name: string;
  notes?: string;
  foes: Group[];
  /** Besides the day's, for this encounter only. */
  allies?: Group[];
  distance: number;
  scene: SceneTag[];
  hazards?: Hazard[];
  objective?: Objective;
  /** Laid over the day's. */
  tactics?: OwnTactics;
  rules?: Partial<Rules>;
  // Whether the party meets it. `trials/itinerary.ts` rolls these.
  chance?: number;
  table?: string;
  route?: string;
  during?: "rest";
  /** After it. */
  rest: Rest | RestOnCondition;
}

/** Itself a valid scenario file, which resolves to itself. */
export interface HavenshieldScenario {
  system: "havenshield";
  name: string;
  party: CharacterEntry[];
  allies: Group[];
  /** Empty in a day, which has `encounters`. */
  foes: Group[];
  encounters?: Encounter[];
  /** In a day, only whom to protect all the way. */
  objective?: Objective;
  turnBack?: TurnBack;
  take?: string[];
  /** With it, the foes or the encounters are what the party meets night after night, and there need be none. */
  campaign?: CampaignPlan;
  /** Whatever can be summoned, or turned into. */
  bestiary: Monster[];
  distance: number;
  scene: SceneTag[];
  hazards?: Hazard[];
  start?: Start;
  spells?: Power[];
  items?: Power[];
  powers?: Power[];
  overrides?: Overrides;
  tactics: Tactics;
  rules: Rules;
  expect?: Expectations;
  /** Only `advise` sets this, on scenarios that it plays and never shows. */
  imposed?: Imposed;
}

export type CampaignScenario = HavenshieldScenario & { campaign: CampaignPlan };

export function isCampaign(scenario: HavenshieldScenario): scenario is CampaignScenario {
  return scenario.campaign !== undefined;
}

/** What is laid over the tactics, to see what comes of it. */
export interface Imposed {
  move?: Move;
  /** Whoever in the party would choose one of these does without. */
  noStance?: Stance;
  noBonus?: BattleBonus;
}

/** One turn of a fight in progress. */
export interface Move {
  who: string;
  /** Counted from where the fight is taken up, as `Fight.round` is. */
  round: number;
  does: "option" | "weapon" | "blast" | "other attack" | "rescue";
  option?: string;
  target?: string;
}

/** With every combatant under its label, and every condition written out. */
export interface Start {
  round?: number;
  escalation?: number;
  count?: number;
  order?: string[];
  next?: string;
  down?: string[];
  /** By the name of a wave: the round in which it came, or will. */
  arrivals?: Record<string, number>;
  harmless?: string[];
  /** By creature, in place of its entry's `currentHealth`. */
  health?: Record<string, number>;
  conditions?: { who: string; is: ConditionEffect; from?: string; rounds?: number }[];
  /** By combatant, then by one of `SPENT_KEYS` or the id of a power, a spell or an item. */
  spent?: Record<string, Record<string, number>>;
}

export function hasObjective({
  objective,
  encounters = [],
}: {
  objective?: Objective;
  encounters?: readonly { objective?: Objective }[];
}): boolean {
  return objective !== undefined || encounters.some((each) => each.objective !== undefined);
}

function tacticsWith(tactics: Tactics, own: OwnTactics = {}): Tactics {
  const laid = <Side extends keyof Tactics>(side: Side): Tactics[Side] =>
    own[side] === undefined ? tactics[side] : spelledOut(side, { ...ownSettings(side, tactics[side]), ...own[side] });
  return { party: laid("party"), foes: laid("foes") };
}

/** One encounter of a day, as a fight of its own. */
export function scenarioOfEncounter(scenario: HavenshieldScenario, index: number): HavenshieldScenario {
  const { encounters = [], start, imposed, objective: escort, turnBack: _turnBack, take: _take, ...day } = scenario;
  const { name, foes, allies = [], distance, scene, hazards, objective: own, tactics, rules } = encounters[index];
  const protect = [...(escort?.protect ?? []), ...(own?.protect ?? [])];
  return {
    ...day,
    ...{ name, foes, allies: [...day.allies, ...allies], distance, scene },
    tactics: tacticsWith(day.tactics, tactics),
    rules: { ...day.rules, ...rules },
    ...given({ hazards, objective: (own ?? escort) && { ...own, ...given({ protect }) } }),
    // A move is made in the first encounter only.
    ...(index === 0 ? given({ start, imposed }) : {}),
  };
}

/** Its fights: each encounter of a day, or else itself. */
export function fightsOf(scenario: HavenshieldScenario): HavenshieldScenario[] {
  return scenario.encounters?.map((_, index) => scenarioOfEncounter(scenario, index)) ?? [scenario];
}
