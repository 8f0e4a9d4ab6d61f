import type { Dice } from "../../dice/dice.ts";
import { type Formula, parseFormula } from "../../dice/formula.ts";
import { InputError } from "../../errors.ts";

function constantOf(formula: Formula): number | undefined {
  return formula.kind === "number" ? formula.value : undefined;
}

/** Dice of one kind and a bonus, as every d20 amount is: 2d6+3, 1d8 or 5. */
export class Amount {
  readonly count: number;
  readonly sides: number;
  readonly bonus: number;
  readonly mean: number;

  constructor(text: string) {
    const formula = parseFormula(text, []);
    const isSum = formula.kind === "operation" && (formula.operator === "+" || formula.operator === "-");
    const dice = isSum ? formula.left : formula;
    const added = isSum ? constantOf(formula.right) : (constantOf(formula) ?? 0);
    if (added === undefined || !(dice.kind === "dice" || formula.kind === "number"))
      throw new InputError(`'${text}' must be a number, or one kind of dice and a bonus, such as 2d6+3`);
    this.count = dice.kind === "dice" ? dice.count : 0;
    this.sides = dice.kind === "dice" ? dice.sides : 0;
    this.bonus = isSum && formula.operator === "-" ? -added : added;
    this.mean = (this.count * (this.sides + 1)) / 2 + this.bonus;
  }

  get least(): number {
    return this.count + this.bonus;
  }

  get most(): number {
    return this.count * this.sides + this.bonus;
  }

  roll(dice: Dice): number {
    let sum = this.bonus;
    for (let die = 0; die < this.count; die++) sum += dice.die(this.sides);
    return sum;
  }

  toString(): string {
    return this.count === 0 ? String(this.bonus) : withBonus(`${this.count}d${this.sides}`, this.bonus);
  }
}

export function withBonus(dice: string, bonus: number): string {
  return bonus === 0 ? dice : `${dice}${bonus > 0 ? "+" : ""}${bonus}`;
}
