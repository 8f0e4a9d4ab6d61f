// One party, game night after game night, until it retires.

import type { Dice, DiceBag } from "../../dice/dice.ts";
import { STREAM } from "../encounter/encounter.ts";
import type { Recorder } from "../replay/recorder.ts";
import type { CampaignScenario } from "../scenario.ts";
import { HIGHEST_LEVEL } from "../terms/attributes.ts";
import { type CampaignPlan, levelOfParty, MOST_NIGHTS, XP_FOR_LEVEL } from "../terms/campaign.ts";
import { MAX_ENCOUNTERS } from "../terms/limits.ts";
import type { FightExtras } from "../trials/create-fight.ts";
import { Adventurer } from "./adventurer.ts";
import type { CampaignEvent, Ending } from "./events.ts";
import { BOSS_PLACE, type Draw, Menu } from "./menu.ts";
import { Night } from "./night.ts";
import { Outings } from "./outings.ts";

/** A level's boss comes once this much more XP each would end the level, which is about a night's worth. */
const BOSS_WITHIN_XP = 10;

/** The places of a night that are no outings: its draw, and its end. */
const DRAWING = BOSS_PLACE + 1;
const ENDING = BOSS_PLACE + 2;
const PLACES = BOSS_PLACE + 3;

// Each part of a campaign has dice of its own, keyed by what it is and never by what went before, so variants stay paired.

export function partOfNight(night: number, place: number): number {
  return (night * PLACES + place) * MAX_ENCOUNTERS;
}

/** Level 0 is a character's making. The founders are then the party that a fight of the same number has. */
export function partOfLife(generation: number, level: number): number {
  return generation + level === 0 ? 0 : partOfNight(MOST_NIGHTS + 1, 0) + generation * (HIGHEST_LEVEL + 1) + level;
}

/** The night whose fights are to be told roll by roll. */
export interface Opened {
  night: number;
  recorder: Recorder;
}

export class Campaign {
  readonly menu: Menu;
  readonly outings: Outings;
  private readonly plan: CampaignPlan;
  // Of the campaign in play.
  party: Adventurer[] = [];
  private events: CampaignEvent[] = [];
  private number = 0;
  private bossesMet = 0;

  constructor(
    private readonly scenario: CampaignScenario,
    private readonly bag: DiceBag,
    extras: FightExtras = {},
  ) {
    this.plan = scenario.campaign;
    this.menu = new Menu(scenario);
    this.outings = new Outings(scenario, bag, extras);
  }

  play(number: number, opened?: Opened): CampaignEvent[] {
    Object.assign(this, { number, events: [], bossesMet: 0 });
    this.party = this.outings.seats.map((_, slot) => this.recruit(slot, 0));
    let how: Ending | undefined;
    for (let night = 1; how === undefined && night <= this.plan.mostNights; night++)
      how = this.playNight(night, night === opened?.night ? { recorder: opened.recorder } : undefined);
    this.events.push({ type: "ends", how: how ?? "cut-off" });
    return this.events;
  }

  /** This takes the bag from whatever fight had it. */
  private diceOf(part: number, stream: number): Dice {
    const dice = this.bag.stream(stream);
    this.bag.beginFight(this.number, part);
    dice.rewind();
    return dice;
  }

  private tell(type: "joins" | "level", { name, sheet, generation, blueprint }: Adventurer): void {
    const { level, class: calling, race, descriptor } = sheet;
    const origins = { class: calling.id, race: race.id, secondRace: blueprint.secondRace?.id, descriptor: descriptor?.id };
    this.events.push({ type, who: name, level, ...origins, isFounder: generation === 0 });
  }

  private recruit(slot: number, generation: number, level?: number): Adventurer {
    const { name } = this.outings.seats[slot];
    const title = generation === 0 ? name : `${name}'s successor${generation > 1 ? ` ${generation}` : ""}`;
    const dice = this.diceOf(partOfLife(generation, 0), STREAM.generator + slot);
    const who = new Adventurer(this.outings.blueprintOf(slot, level), title, generation, dice);
    this.tell("joins", who);
    return who;
  }

  /** Returns how the campaign ends, if it does. */
  private playNight(count: number, extras: FightExtras | undefined): Ending | undefined {
    const { party, plan, number } = this;
    const level = Math.min(plan.toLevel - 1, levelOfParty(party.map(({ sheet }) => sheet.level)));
    const dice = this.diceOf(partOfNight(count, DRAWING), STREAM.itinerary);
    const luck = Math.floor(count * plan.luckPerNight) - Math.floor((count - 1) * plan.luckPerNight);
    const { draws, boss } = this.menu.drawNight(level, dice);
    const sum = (of: (who: Adventurer) => number): number => party.reduce((total, who) => total + of(who), 0);
    for (const who of party) who.luck += luck;
    const totals = { levels: sum(({ sheet }) => sheet.level), health: sum(({ sheet }) => sheet.health), luck: sum((who) => who.luck) };
    this.events.push({ type: "night", night: count, level, ...totals });

    const night = new Night(this.scenario, party, this.events);
    const founders = party.map(({ generation }) => generation === 0);
    const meet = ({ outing, place }: Draw): boolean => {
      if (!night.goesOn()) return false;
      night.meet(
        outing,
        this.outings.dayOf(outing, level, founders, number, extras),
        number,
        partOfNight(count, place),
        place === BOSS_PLACE,
      );
      return true;
    };
    const isBossDue = (): boolean => {
      const gain = night.xp + plan.otherXp + BOSS_WITHIN_XP;
      const levels = party.map(({ xp }) => XP_FOR_LEVEL.filter((needed) => xp + gain >= needed).length);
      return this.bossesMet < level && ((level < plan.toLevel - 1 && levelOfParty(levels) > level) || this.retiresAt(levels));
    };
    if (draws.every(meet) && boss !== undefined && isBossDue() && meet(boss)) this.bossesMet = level;
    if (night.isWipe && plan.onWipe === "end") return "wiped";
    night.restUp();
    this.endNight(night, count);
    return this.retiresAt(party.map(({ sheet }) => sheet.level)) ? "retired" : undefined;
  }

  /** Whether the party would retire with its characters at these levels. */
  private retiresAt(levels: readonly number[]): boolean {
    const areDone = levels.map((level) => level >= this.plan.toLevel);
    return areDone.includes(true) && this.party.every((who, slot) => who.generation > 0 || areDone[slot]);
  }

  /** XP comes as the night ends (p. 42), and the lost are replaced one level lower (p. 63). */
  private endNight({ fight, xp, isWipe }: Night, count: number): void {
    const { party, plan } = this;
    const dice = this.diceOf(partOfNight(count, ENDING), STREAM.itinerary);
    const highest = Math.max(...party.map(({ sheet }) => sheet.level));
    const best = dice.pick(party.length);
    for (const [slot, who] of party.entries())
      if (fight !== null && !who.isLost) who.comeHome(fight, fight.characters[slot], plan.downtime, dice);
    for (const [slot, who] of party.entries()) {
      if (who.isLost || (isWipe && plan.onWipe === "new-party")) {
        if (!who.isLost) this.events.push({ type: "leaves", who: who.name });
        party[slot] = this.recruit(
          slot,
          who.generation + 1,
          Math.max(1, (plan.successors === "below-the-lost" ? who.sheet.level : highest) - 1),
        );
        continue;
      }
      who.xp += xp + plan.otherXp + (slot === best ? plan.bestPlayerXp : 0);
      if (who.injuries.length > 0 && (plan.cures === "each-night" || (plan.cures === "each-level" && who.isDueALevel))) {
        who.injuries = [];
        this.events.push({ type: "cured", who: who.name });
      }
      while (who.isDueALevel && who.sheet.level < plan.toLevel) {
        who.gainLevel(this.diceOf(partOfLife(who.generation, who.sheet.level + 1), STREAM.generator + slot));
        this.tell("level", who);
      }
    }
  }
}
