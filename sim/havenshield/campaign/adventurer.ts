// One character's life between game nights: XP and levels, Luck Points, injuries and supplies.
import type { Dice } from "../../dice/dice.ts";
import { type Blueprint, healthAtStart } from "../characters/blueprint.ts";
import { generate, grow } from "../characters/generate.ts";
import { Sheet } from "../characters/sheet.ts";
import { brewedBy, treasureFor } from "../items/gear-preset.ts";
import type { TravellerState } from "../rules/party-state.ts";
import { ailmentsOf } from "../rules/party-state.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { Lasting } from "../state/hero.ts";
import { XP_FOR_LEVEL } from "../terms/campaign.ts";
import { STANDING } from "../terms/statuses.ts";

const DAYS_IN_A_MONTH = 30;

/** The results of the Out of Action table that outlast a night's rest, and for how many days (p. 46). */
const DAYS_OF = {
  maimed: (): number => Infinity,
  injured: (dice: Dice): number => DAYS_IN_A_MONTH * dice.die(6),
  beaten: (dice: Dice): number => dice.die(6),
};

type Injury = keyof typeof DAYS_OF;
const INJURIES = Object.keys(DAYS_OF) as Injury[];

export class Adventurer {
  readonly sheet = new Sheet();
  xp: number;
  luck: number;
  injuries: { kind: Injury; days: number }[] = [];
  /** It is dead, or gone for good. */
  isLost = false;
  /** The health and the Usage Points that it has not yet got back. */
  private wounds: number;
  private usageSpent = 0;
  /** For each level that was drained from it, the health that comes back with that level. */
  private readonly drained: number[] = [];
  private readonly charges = new Map<string, number>();

  /** `generation` is 0 for one of the founders, and one more for each who has had its place. */
  constructor(
    readonly blueprint: Blueprint,
    readonly name: string,
    readonly generation: number,
    dice: Dice,
  ) {
    generate(blueprint, dice, this.sheet);
    this.xp = XP_FOR_LEVEL[this.sheet.level - 1];
    this.luck = blueprint.luck;
    this.wounds = this.sheet.health - healthAtStart(blueprint, this.sheet.health);
  }

  get isDueALevel(): boolean {
    return this.xp >= (XP_FOR_LEVEL[this.sheet.level] ?? Infinity);
  }

  /** p. 27. A level that it had before is not rolled again. */
  gainLevel(dice: Dice): void {
    const regained = this.drained.pop();
    if (regained === undefined) grow(this.blueprint, dice, this.sheet);
    else Object.assign(this.sheet, { level: this.sheet.level + 1, health: this.sheet.health + regained });
    this.luck++;
  }

  /** A drained level is gone for good (p. 147), with the XP that it stood for. */
  private loseLevels({ level, maxHealth }: Combatant): void {
    const { sheet } = this;
    for (let left = sheet.level - Math.max(1, level); left > 0; left--) {
      const lost = Math.round((sheet.health - maxHealth) / left);
      this.drained.push(lost);
      sheet.health -= lost;
      this.xp = XP_FOR_LEVEL[--sheet.level - 1];
    }
  }

  /** How it stands as a game night begins. */
  setOut(): TravellerState {
    const { sheet, usageSpent, charges } = this;
    const lasting = new Lasting();
    lasting.reset(this.luck);
    return {
      state: STANDING,
      level: sheet.level,
      health: Math.max(1, sheet.health - this.wounds),
      maxHealth: sheet.health,
      modifiers: [],
      ailments: this.injuries.map(({ kind }) => kind),
      block: undefined,
      supplies: { usageSpent, charges },
      hero: { sheet, gear: null, lasting },
      companion: null,
    };
  }

  /** Takes over how `who` stands once it has rested for so many days. */
  comeHome(fight: Fight, who: Combatant, days: number, dice: Dice): void {
    const { supplies, kind, hero } = who;
    this.loseLevels(who);
    this.wounds = Math.max(0, who.maxHealth - who.health);
    this.usageSpent = supplies.maxUsage - supplies.usage;
    this.luck = hero?.lasting.luck ?? 0;
    kind.stocks.forEach(({ limit, power }, index) => {
      if (limit === "charges" && !this.restocks(power.id)) this.charges.set(power.id, supplies.stock[index]);
    });
    const ailments = ailmentsOf(fight, who);
    if (ailments.length + this.injuries.length === 0) return;
    this.injuries = INJURIES.flatMap((injury) => {
      const held = this.injuries.filter((each) => each.kind === injury);
      // Those that it no longer has were cured by the party.
      const now = ailments.filter((each) => each === injury).map((_, at) => held[at]?.days ?? DAYS_OF[injury](dice));
      return now.flatMap((left) => (left > days ? [{ kind: injury, days: left - days }] : []));
    });
  }

  /** The potions that its level brings are bought again, and its doses brewed again. Anything else is used up for good. */
  private restocks(item: string): boolean {
    const { class: calling, level, descriptor } = this.sheet;
    return treasureFor(this.blueprint.entry.gear, calling.like, level).items.includes(item) || brewedBy(descriptor?.id).includes(item);
  }
}
