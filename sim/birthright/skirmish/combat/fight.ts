// One scenario's combatants, set up again for each fight.

import type { Dice, DiceBag } from "../../../dice/dice.ts";
import { titleCase } from "../../../names.ts";
import type { Block } from "../block.ts";
import { BLOOD_SPECIAL_NAMES, withBlood } from "../blood/abilities.ts";
import { blockOf, rollHitPoints } from "../characters/build.ts";
import { Choices } from "../characters/choices.ts";
import { CLASS_SPECIAL_NAMES, classOf, keepsBack } from "../characters/classes.ts";
import type { Sheet } from "../characters/entry.ts";
import { generate } from "../characters/generate.ts";
import type { Change, SkirmishEvent } from "../events.ts";
import { groupLabels } from "../labels.ts";
import { SPELL_NAMES, spellsOf } from "../magic/spells.ts";
import type { SkirmishRules } from "../rulings.ts";
import { type Group, isCreatures, MAX_COMBATANTS, SIDES, type SkirmishScenario } from "../scenario.ts";
import { takeOpportunity } from "./attack.ts";
import { Combatant, Side } from "./combatant.ts";
import { Cause, Kind, type Power } from "./kind.ts";
import { releasePower } from "./powers.ts";

interface Build {
  kind: Kind;
  back: boolean;
  /** For a generated character. */
  sheet: Sheet | null;
  hitDie: number;
}

/** One combatant's place in the scenario. */
export interface Seat {
  who: Combatant;
  group: Group;
  builds: Choices<Build>;
  /** Apart from its combat dice, so that a change to the fight leaves the character alone. */
  generator: Dice;
  sheet: Sheet | null;
}

function specialNames(block: Block): string[] {
  const { specials, casting } = withBlood(block);
  return [...specials, ...(casting === undefined ? [] : spellsOf(casting).map(({ special }) => special))].map(({ name }) => name);
}

export class Fight {
  readonly rules: SkirmishRules;
  readonly party: Side;
  readonly foes: Side;
  readonly seats: Seat[] = [];
  /** In the order of initiative. */
  readonly order: Combatant[];
  /** Everything that either side can do, the party's first. A group's attacks have no `name`. */
  readonly causes: { label: string; ofParty: boolean; name: string | undefined }[] = [];
  /** Those that came into play in this fight. */
  readonly used: Cause[] = [];
  usedCount = 0;
  /** 0 is the surprise round. */
  round = 0;
  ranksHaveMet = false;

  constructor(
    readonly scenario: SkirmishScenario,
    private readonly bag: DiceBag,
    readonly events: SkirmishEvent[] | null = null,
  ) {
    this.rules = scenario.rules;
    this.party = new Side(scenario.tactics.party);
    this.foes = new Side(scenario.tactics.foes);
    this.party.enemy = this.foes;
    this.foes.enemy = this.party;
    const labels = groupLabels(scenario);
    for (const [number, name] of SIDES.entries()) {
      const side = this[name];
      for (const [index, group] of scenario[name].entries()) {
        const { label, names } = labels[name][index];
        const builds = this.buildsOf(group, label, side === this.party);
        for (const each of names) {
          const stream = 2 * (number * MAX_COMBATANTS + side.members.length);
          const generator = bag.stream(stream + 1);
          const who = new Combatant(each, side, bag.stream(stream), builds.draw(generator).kind);
          side.members.push(who);
          this.seats.push({ who, group, builds, generator, sheet: null });
        }
      }
    }
    this.order = this.seats.map(({ who }) => who);
  }

  private buildsOf(group: Group, label: string, ofParty: boolean): Choices<Build> {
    const names = isCreatures(group) ? specialNames(group) : [...SPELL_NAMES, ...BLOOD_SPECIAL_NAMES, ...CLASS_SPECIAL_NAMES];
    const causes = new Map(
      [undefined, ...new Set(names)].map((name) => {
        const count = this.causes.push({ label: `${label}: ${name ?? "attacks"}`, ofParty, name });
        return [name, new Cause(count - 1)];
      }),
    );
    const kindOf = (block: Block): Kind => new Kind(withBlood(block), (name) => causes.get(name) as Cause, this.scenario);
    return new Choices((pick): Build => {
      if (isCreatures(group)) return { kind: kindOf(group), back: group.rank === "back", sheet: null, hitDie: 0 };
      const sheet = generate({ evil: !ofParty, ...group }, this.scenario.gear, this.rules, pick);
      const { hitDie } = classOf(sheet.class, this.rules.revisedRanger);
      return { kind: kindOf(blockOf(sheet, this.rules)), back: sheet.rank === "back", sheet, hitDie };
    });
  }

  reset(number: number): void {
    const { seats, party, foes } = this;
    this.bag.beginFight(number);
    for (let index = 0; index < this.usedCount; index++) this.used[index].clear();
    this.round = this.usedCount = party.taken = foes.taken = 0;
    this.ranksHaveMet = party.hasAuras = party.hasGazes = foes.hasAuras = foes.hasGazes = false;
    let { light } = this.scenario;
    for (let index = 0; index < seats.length; index++) {
      const seat = seats[index];
      const { who, generator, group } = seat;
      who.dice.rewind();
      generator.rewind();
      const { kind, back, sheet, hitDie } = seat.builds.draw(generator);
      const most = sheet === null ? kind.block.hp : (sheet.hp ?? rollHitPoints(kind.block, hitDie, this.rules.fixedHp, generator));
      who.reset(kind, most, Math.min(most, group.currentHp ?? most));
      who.back = back;
      who.keepsBack = sheet !== null && keepsBack(sheet.style);
      who.side.hasAuras ||= kind.hasAura;
      who.side.hasGazes ||= kind.gazes.length > 0;
      if (kind.block.shinesAsSun) light = "sunlight";
      seat.sheet = sheet;
      this.order[index] = who;
    }
    for (let index = 0; index < seats.length; index++) {
      const { who } = seats[index];
      const { glare } = who.kind.block;
      if (glare !== undefined && light !== "dim") {
        who.glare = glare[light] ?? 0;
        who.glareOnSaves = glare.saves ? who.glare : 0;
      }
      who.flatFooted = this.rules.flatFooted;
      who.refresh();
    }
    party.recount();
    foes.recount();
  }

  get isOver(): boolean {
    return this.party.isBeaten || this.foes.isBeaten;
  }

  /** Who a generated character turned out to be. */
  describe(who: Combatant): string {
    const { sheet } = this.seats.find((seat) => seat.who === who) as Seat;
    return sheet === null ? "" : `${titleCase(sheet.race)} ${sheet.class} ${who.kind.hd}`;
  }

  // A wound can set off a power, and a fright an attack. Those rules call through here, since attacks and powers are built on them.
  releasePower(who: Combatant, power: Power): void {
    releasePower(this, who, power, null);
  }

  takeOpportunity(who: Combatant, mover: Combatant): void {
    takeOpportunity(this, who, mover);
  }

  credit(cause: Cause): void {
    if (cause.uses++ === 0) this.used[this.usedCount++] = cause;
  }

  tell(who: Combatant, change: Change, rounds?: number): void {
    this.events?.push({ type: "change", who: who.name, change, ...(rounds !== undefined && { rounds }) });
  }
}
