// Dice arithmetic as books write it: `1d6+4`, `(1d6+4)*10`, `9 + kin/2`. Division rounds down.
import { InputError } from "../errors.ts";
import type { Dice } from "./dice.ts";

type Operator = "+" | "-" | "*" | "/";

export type Formula =
  | { kind: "number"; value: number }
  | { kind: "dice"; count: number; sides: number }
  | { kind: "name"; name: string }
  | { kind: "operation"; operator: Operator; left: Formula; right: Formula };

const MAX_LENGTH = 80;
const MAX_DICE = 100;
const MAX_SIDES = 1000;
/** Results are held within this, so that no product can leave the integers. */
export const MAX_AMOUNT = 100_000;

export function parseFormula(source: string, names: readonly string[]): Formula {
  const fail = (why: string): never => {
    throw new InputError(`'${source.slice(0, MAX_LENGTH)}' ${why}`);
  };
  if (source.length > MAX_LENGTH) fail(`is longer than the limit of ${MAX_LENGTH} characters`);
  const tokens =
    source
      .toLowerCase()
      .replace(/×|(?<=[\d)]\s*)x(?=\s*[\d(])/g, "*")
      .replace(/−/g, "-")
      .match(/\d*d\d+|\d+|[a-z.]+|\S/g) ?? [];
  const unreadable = (): never => fail("is not an amount; write a number, or dice such as 1d6+4");

  function factor(): Formula {
    const token = tokens.shift() ?? unreadable();
    if (token === "-") return { kind: "operation", operator: "-", left: { kind: "number", value: 0 }, right: factor() };
    if (token === "+") return factor();
    if (token === "(") {
      const inner = sum();
      return tokens.shift() === ")" ? inner : unreadable();
    }
    if (/^\d+$/.test(token)) {
      return Number(token) <= MAX_AMOUNT ? { kind: "number", value: Number(token) } : fail(`is past the limit of ${MAX_AMOUNT}`);
    }
    if (/^\d*d\d+$/.test(token)) {
      const [count, sides] = token.split("d").map((digits) => Number(digits || 1));
      if (count > MAX_DICE || sides > MAX_SIDES || sides < 1) fail(`is past the limit of ${MAX_DICE} dice of 1 to ${MAX_SIDES} sides`);
      return { kind: "dice", count, sides };
    }
    const name = names.find((known) => known.toLowerCase() === token);
    if (name !== undefined) return { kind: "name", name };
    return /^[a-z]/.test(token) && names.length > 0
      ? fail(`has the unknown word '${token}'; an amount may use ${names.join(", ")}`)
      : unreadable();
  }

  function chain(operators: readonly Operator[], operand: () => Formula): Formula {
    let left = operand();
    for (;;) {
      const operator = operators.find((candidate) => candidate === tokens[0]);
      if (operator === undefined) return left;
      tokens.shift();
      const right = operand();
      if (operator === "/" && right.kind === "number" && right.value === 0) fail("divides by 0");
      left = { kind: "operation", operator, left, right };
    }
  }
  const sum = (): Formula => chain(["+", "-"], () => chain(["*", "/"], factor));

  const formula = sum();
  return tokens.length === 0 ? formula : unreadable();
}

function operate(operator: Operator, left: number, right: number): number {
  const exact =
    operator === "+"
      ? left + right
      : operator === "-"
        ? left - right
        : operator === "*"
          ? left * right
          : right === 0
            ? 0
            : Math.floor(left / right);
  return Math.max(-MAX_AMOUNT, Math.min(MAX_AMOUNT, exact));
}

export type Evaluator<Context> = (dice: Dice, context: Context) => number;

export function compileFormula<Context>(formula: Formula, lookUp: (name: string) => (context: Context) => number): Evaluator<Context> {
  switch (formula.kind) {
    case "number":
      return () => formula.value;
    case "name": {
      const read = lookUp(formula.name);
      return (_, context) => read(context);
    }
    case "dice":
      return (dice) => {
        let sum = 0;
        for (let die = 0; die < formula.count; die++) sum += dice.die(formula.sides);
        return sum;
      };
    case "operation": {
      const left = compileFormula(formula.left, lookUp);
      const right = compileFormula(formula.right, lookUp);
      return (dice, context) => operate(formula.operator, left(dice, context), right(dice, context)) | 0;
    }
  }
}

/** A rough middle value, for tactics that must judge an amount before it is rolled. Names count as 1. */
export function typicalValue(formula: Formula): number {
  switch (formula.kind) {
    case "number":
      return formula.value;
    case "name":
      return 1;
    case "dice":
      return (formula.count * (formula.sides + 1)) / 2;
    case "operation":
      return operate(formula.operator, typicalValue(formula.left), typicalValue(formula.right));
  }
}

/** The least and the most that it can come to. Names count as 1. */
export function rangeOf(formula: Formula): [least: number, most: number] {
  if (formula.kind === "dice") return [formula.count, formula.count * formula.sides];
  if (formula.kind !== "operation") return [typicalValue(formula), typicalValue(formula)];
  const ends = rangeOf(formula.left).flatMap((left) => rangeOf(formula.right).map((right) => operate(formula.operator, left, right)));
  return [Math.min(...ends), Math.max(...ends)];
}
