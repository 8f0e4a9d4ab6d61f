// Compiles an outing for a party when it is first met, and keeps it for later nights and later campaigns.
import type { DiceBag } from "../../dice/dice.ts";
import { given } from "../../schema.ts";
import type { Blueprint } from "../characters/blueprint.ts";
import { characterLabel, labelCharacters } from "../characters/labels.ts";
import { partyCompilerFor } from "../compile/party-compiler.ts";
import type { CampaignScenario, HavenshieldScenario } from "../scenario.ts";
import type { CharacterEntry } from "../schema/characters.ts";
import { singly } from "../terms/adventure.ts";
import type { FightExtras } from "../trials/create-fight.ts";
import { Day } from "../trials/day.ts";
import type { Outing } from "./menu.ts";

/** Over all the scenarios in play, so that a study with many variants has a limit too. No result depends on what is kept. */
export const KEPT = { most: 2500, days: new Map<string, { day: Day; campaign: number }>() };
let made = 0;

/** One player's place at the table. */
export interface Seat {
  name: string;
  founder: CharacterEntry;
  /** Whoever takes a lost character's place is rolled anew (p. 63), in the same class. */
  heir: CharacterEntry;
  /** Nothing sets the founder's entry apart from an heir's. */
  isPlain: boolean;
}

function seatOf(entry: CharacterEntry, name: string): Seat {
  const isPlain = Object.keys(entry).every((key) => ["class", "gear", "count", "level", "luck"].includes(key));
  // In a fight an heir goes by the founder's name, which an objective may ask for.
  const kept = given({ name: isPlain ? undefined : characterLabel(entry), class: entry.class, gear: entry.gear });
  return { name, founder: { ...entry, count: 1 }, heir: { ...kept, count: 1, level: 1 }, isPlain };
}

export class Outings {
  readonly seats: Seat[];
  private readonly arePlain: boolean;
  private readonly id = made++;
  private readonly blueprints = new Map<string, Blueprint>();

  constructor(
    private readonly scenario: CampaignScenario,
    private readonly bag: DiceBag,
    private readonly extras: FightExtras,
  ) {
    const names = labelCharacters(scenario.party);
    this.seats = singly(scenario.party).map((entry, slot) => seatOf(entry, names[slot]));
    this.arePlain = this.seats.every(({ isPlain }) => isPlain);
  }

  /** A founder's, or with a level an heir's. Scenarios share them, and so share the powers that are compiled for their gear. */
  blueprintOf(slot: number, level?: number): Blueprint {
    const { founder, heir } = this.seats[slot];
    const key = `${slot} ${level}`;
    const entry = level === undefined ? founder : { ...heir, level };
    const blueprint = this.blueprints.get(key) ?? partyCompilerFor(this.scenario, 0).characterOf(entry).blueprint;
    this.blueprints.set(key, blueprint);
    return blueprint;
  }

  /** Players size a fight up for the party that these entries give, so they are of its level. The sheets come with each night. */
  private scenarioOf({ encounters, isOwn }: Outing, level: number, founders: readonly boolean[]): HavenshieldScenario {
    const { objective, take, hazards: _hazards, ...setting } = this.scenario;
    const party = this.seats.map(({ founder, heir, isPlain }, slot) => {
      if (isPlain || !founders[slot]) return { ...heir, level };
      const { sheetLevel = founder.level } = founder;
      return level > sheetLevel ? { ...founder, sheetLevel, level } : founder;
    });
    const isAdventure = isOwn && this.scenario.encounters !== undefined;
    return { ...setting, ...(isAdventure && given({ objective, take })), party, foes: [], encounters };
  }

  /** `founders` says which seats still have theirs. With `extras`, it is made anew and not kept. */
  dayOf(outing: Outing, level: number, founders: readonly boolean[], campaign: number, extras?: FightExtras): Day {
    const compile = (): Day => new Day(this.scenarioOf(outing, level, founders), this.bag, { ...this.extras, ...extras, spendsAll: false });
    if (extras !== undefined) return compile();
    const key = `${this.id} ${outing.id} ${level} ${this.arePlain ? "" : founders}`;
    const kept = KEPT.days.get(key);
    if (kept?.campaign === campaign) return kept.day;
    const day = kept?.day ?? compile();
    KEPT.days.delete(key);
    KEPT.days.set(key, { day, campaign });
    if (KEPT.days.size > KEPT.most) KEPT.days.delete(KEPT.days.keys().next().value as string);
    if (kept === undefined) for (const { policy } of day.fights) policy.plan.keepsRepertoires = false;
    return day;
  }
}
