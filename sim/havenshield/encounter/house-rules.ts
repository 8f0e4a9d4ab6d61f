import { maskOf } from "../../bits.ts";
import { ESCALATION } from "../levers/combat.ts";
import { settled } from "../levers/lever.ts";
import type { RuleValues } from "../levers/rules.ts";
import type { Rulebook } from "../powers/rulebook.ts";
import type { HavenshieldScenario } from "../scenario.ts";
import type { Overrides } from "../schema/overrides.ts";
import type { Rules } from "../schema/rulings.ts";
import { LUCK } from "../terms/choices.ts";
import type { Ladder } from "../terms/ladder.ts";
import { UNLIMITED } from "../terms/limits.ts";
import { BattleBonusRules, OutOfActionRules, StanceRules } from "./combat-rules.ts";

const battleBonuses = new WeakMap<Rulebook, BattleBonusRules>();

/** Its tables are made once for a rulebook, which thousands of encounters may share. */
function battleBonusOf(book: Rulebook): BattleBonusRules {
  const known = battleBonuses.get(book) ?? new BattleBonusRules(book.values.battleBonus);
  battleBonuses.set(book, known);
  return known;
}

/** The rules in force: the tables, and the rulings that are read on every roll as flags and numbers. The rest are read from `written`. */
export class HouseRules {
  readonly written: Rules;

  readonly book: Rulebook;
  readonly ladder: Ladder;
  /** The highest rung that a character's damage can reach. */
  readonly topStep: number;
  readonly escalation: EscalationRules;
  readonly pinpointLead: number;
  readonly healthSurge: RuleValues["healthSurge"];
  readonly battleBonus: BattleBonusRules;
  /** No Attack Roll below this earns a Battle Bonus. */
  readonly leastForBonus: number;
  /** By the numbers of `STANCES`. */
  readonly stances: readonly StanceRules[];
  readonly outOfAction: OutOfActionRules;
  /** Bits of `LUCK`. */
  readonly luckUses: number;
  readonly moreUsage: number;
  readonly usageLostOn: number;
  readonly foesStrikeFatally: boolean;
  readonly onlyFirstAttackEscalates: boolean;
  readonly specialsEscalate: boolean;
  readonly primaryOnAllRolls: boolean;
  readonly initiativeEachRound: boolean;
  readonly oddsByKind: boolean;
  readonly sizeOnDefense: boolean;
  readonly escalates: boolean;
  readonly escalatesEveryRound: boolean;
  readonly minimumDamage: number;
  readonly maxRounds: number;
  readonly attackersPerTarget: number;
  readonly minorSpellLimit: number;

  constructor({ rules, overrides }: HavenshieldScenario, book: Rulebook) {
    this.written = rules;

    this.book = book;
    this.ladder = book.ladder;
    this.topStep = rules.fatalBlows === "never" ? book.ladder.topShortOfFatal : book.ladder.top;
    this.escalation = new EscalationRules(overrides?.escalation);
    this.pinpointLead = book.pinpointLead;
    const { values } = book;
    this.healthSurge = values.healthSurge;
    this.battleBonus = battleBonusOf(book);
    this.leastForBonus = values.battleBonus.doubles ? 2 : values.battleBonus.from;
    this.stances = [undefined, values.stances["full-attack"], values.stances.defensive].map((stance) => new StanceRules(stance));
    this.outOfAction = new OutOfActionRules(values);
    this.luckUses = maskOf(LUCK, values.luck.uses);
    this.moreUsage = values.usage.bonus;
    this.usageLostOn = values.usage.lostOn;
    this.foesStrikeFatally = rules.fatalBlows === "both";
    this.onlyFirstAttackEscalates = rules.escalationApplies === "first-attack";
    this.specialsEscalate = rules.escalationApplies === "all-damage";
    this.primaryOnAllRolls = rules.primaryAdvantage === "all-rolls";
    this.initiativeEachRound = rules.initiative === "each-round";
    this.oddsByKind = rules.packOdds === "kind";
    this.sizeOnDefense = rules.sizeEdges === "both";
    this.escalates = rules.escalation !== "off";
    this.escalatesEveryRound = rules.escalation === "every-round";
    this.minimumDamage = rules.minimumDamage;
    this.maxRounds = rules.maxRounds;
    this.attackersPerTarget = rules.attackersPerTarget === "unlimited" ? UNLIMITED : rules.attackersPerTarget;
    this.minorSpellLimit = rules.minorSpellLimit === "none" ? UNLIMITED : rules.minorSpellLimit;
  }
}

/** Escalation, p. 45, as a scenario's overrides have it. */
export class EscalationRules {
  readonly die: number;
  /** The rounds at whose end it escalates, or null to roll. */
  readonly schedule: readonly number[] | null;
  readonly startCount: number;
  /** −1 if the count is never reset. */
  readonly reset: number;
  readonly cap: number;
  readonly partySteps: number;

  constructor(written: Overrides["escalation"]) {
    const { die, schedule, startCount, reset, cap, partySteps } = settled(ESCALATION, written);
    this.die = die;
    this.schedule = schedule ?? null;
    this.startCount = startCount;
    this.reset = reset === "never" ? -1 : reset;
    this.cap = cap === "none" ? UNLIMITED : cap;
    this.partySteps = partySteps;
  }
}
