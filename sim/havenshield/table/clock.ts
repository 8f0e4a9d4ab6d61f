// Rounds and escalation at the table (p. 45), where the GM rolls the die.
import { EscalationRules } from "../encounter/house-rules.ts";
import { type TableFile, withStart } from "./seats.ts";

export interface Clock {
  round: number;
  escalation: number;
  /** What the die must be at or under. */
  count: number;
  die: number;
  /** What happens as this round ends. */
  due: "roll" | "escalates" | "nothing";
  escalates: boolean;
}

/** A round that ends with nobody to fight does not escalate. */
export function clockOf({ start = {}, rules, overrides }: TableFile, hasFoes = true): Clock {
  const { die, schedule, startCount } = new EscalationRules(overrides?.escalation);
  const { round = 1, escalation = 0, count = startCount } = start;
  const escalates = rules?.escalation !== "off";
  const skips = !escalates || !hasFoes || (schedule !== null && !schedule.includes(round));
  const due = skips ? "nothing" : schedule !== null || rules?.escalation === "every-round" ? "escalates" : "roll";
  return { round, escalation, count, die, due, escalates };
}

/** From any cause. */
export function escalated(file: TableFile): TableFile {
  const { reset, cap } = new EscalationRules(file.overrides?.escalation);
  const { escalation, count, escalates } = clockOf(file);
  return escalates ? withStart(file, { escalation: Math.min(cap, escalation + 1), count: reset < 0 ? count : reset }) : file;
}

/** `rolledUnder` is whether the escalation die came up at or under the count. The sides are taken to have met. */
export function nextRound({ distance: _, ...file }: TableFile, rolledUnder: boolean, hasFoes = true): TableFile {
  const { round, count, due } = clockOf(file, hasFoes);
  const escalates = due === "escalates" || (due === "roll" && rolledUnder);
  const conditions = file.start?.conditions?.flatMap((condition) => {
    const rounds = condition.rounds ?? condition.is.rounds;
    return typeof rounds !== "number" ? [condition] : rounds > 1 ? [{ ...condition, rounds: rounds - 1 }] : [];
  });
  const ended = escalates ? escalated(file) : withStart(file, { count: due === "roll" ? count + 1 : count });
  return withStart(ended, { round: round + 1, next: undefined, conditions });
}
