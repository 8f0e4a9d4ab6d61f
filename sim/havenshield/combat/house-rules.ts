import type { Rules } from "../rulings.ts";

/** The rulings that are read on every roll, as flags and numbers. The rest are read from `written`. */
export class HouseRules {
  readonly written: Rules;

  readonly charactersStrikeFatally: boolean;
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

  constructor(rules: Rules) {
    this.written = rules;

    this.charactersStrikeFatally = rules.fatalBlows !== "never";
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

export const UNLIMITED = 1_000_000;
